#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "StandinDuellistComponent.h"
#include "StandinPaddleGame.generated.h"

/** A sample: place it at chest height, and try to touch it. It is drawn with debug shapes. */
UCLASS()
class STANDIN_API AStandinPaddleGame : public AActor
{
	GENERATED_BODY()

public:
	AStandinPaddleGame();

	/** Any actor or scene component. Without one, a scripted hand plays. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FStandinAnchor Hand;

	/** A round starts once the hand is this far away. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float StartDistance = 80.f;

	/** It has the settings, the dial and the points. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Standin")
	TObjectPtr<UStandinDuellistComponent> Duellist;

	virtual void Tick(float DeltaSeconds) override;

protected:
	virtual void BeginPlay() override;

private:
	UFUNCTION()
	void HandleBlock();

	UFUNCTION()
	void HandleTouch();

	void EndRound(bool bPlayerWon);
	FVector GetScriptedGoal() const;
	void MoveScriptedHand(float DeltaSeconds);

	UPROPERTY()
	TObjectPtr<USceneComponent> ScriptedHand;

	int32 Leg = 0;
};

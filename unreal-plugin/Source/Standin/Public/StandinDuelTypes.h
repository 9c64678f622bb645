#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "StandinDuelTypes.generated.h"

/** A place that moves: a scene component, one of its sockets, or an actor. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinAnchor
{
	GENERATED_BODY()

	/** Used without a component. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TObjectPtr<AActor> Actor = nullptr;

	/** Such as a motion controller, or a mesh. */
	UPROPERTY(BlueprintReadWrite, Category = "Standin")
	TObjectPtr<USceneComponent> Component = nullptr;

	/** A socket or bone of the component. */
	UPROPERTY(BlueprintReadWrite, Category = "Standin")
	FName Socket;

	bool IsSet() const { return IsValid(Component.Get()) || IsValid(Actor.Get()); }

	/** It must be set. */
	FVector GetLocation() const
	{
		return IsValid(Component.Get()) ? Component->GetSocketLocation(Socket) : Actor->GetActorLocation();
	}
};

/** Where a duellist's hand or sword should be, for a rig to follow. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinDuelPose
{
	GENERATED_BODY()

	/** In world space. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FVector Location = FVector::ZeroVector;

	/** Relative to the target. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FVector Velocity = FVector::ZeroVector;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FName Move;

	/** From 0 to 1 as an attack winds up, and 1 while it is made; otherwise 0. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float WindUp = 0.f;
};

/** How a duellist is doing. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinDuelInfo
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 PointsWon = 0;

	/** The player's points. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 PointsLost = 0;

	/** The share of its speed that the dial lets it use. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Effort = 0.f;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 WeightedStates = 0;

	/** In its model of the player. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 ModelledStates = 0;

	/** Searched for the decision under way. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Nodes = 0;

	/** How many decisions ahead that search is complete. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Depth = 0;
};

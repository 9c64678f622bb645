#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "StandinLearnerComponent.generated.h"

/**
 * An opponent that learns as the game runs. It runs on clients too, and replicates nothing. Until play begins, and
 * without the native library, its functions do nothing. One that fails logs why, and returns false.
 */
UCLASS(Abstract, ClassGroup = "Standin")
class STANDIN_API UStandinLearnerComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** TOML, read when play begins and by Forget. Empty gives the defaults. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (MultiLine = true))
	FString Settings;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	int32 Seed = 0;

	UFUNCTION(BlueprintPure, Category = "Standin")
	virtual bool IsRunning() const { return false; }

	/** Its whole state, for a saved game. Empty unless it is running. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	virtual TArray<uint8> SaveState() const { return TArray<uint8>(); }

	/** Goes on from a saved game, with the settings that were saved. It may come before play begins. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	bool RestoreState(const TArray<uint8>& Saved);

	/** Starts again from Settings and Seed, having learned nothing. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	bool Forget();

protected:
	virtual void BeginPlay() override;

	/** Replaces the native object with a saved one, or with a new one. A failure leaves it as it was. */
	virtual bool Open(const TArray<uint8>* /*Saved*/) { return false; }
};

#pragma once

#include "Async/Future.h"
#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "StandinTraining.generated.h"

class UStandinLessonSet;
class UStandinPolicy;
class UStandinSchema;
struct FStandinTrainingState;

/** Trains on a thread of its own, in the editor or in a game. Keep it in a variable, and poll it. */
UCLASS(BlueprintType)
class STANDIN_API UStandinTraining : public UObject
{
	GENERATED_BODY()

public:
	/** Without a schema, the policy gets that of the last recording. Size is a letter from A to F. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Training")
	static UStandinTraining* StartTraining(const TArray<FString>& Recordings, UStandinSchema* Schema,
	                                       const FString& Size = TEXT("A"), int32 Epochs = 30, int32 Threads = 1);

	/** Teaches a network what lessons do. The recordings should show them playing. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Training")
	static UStandinTraining* StartDistilling(UStandinLessonSet* Lessons, const TArray<FString>& Recordings,
	                                         const FString& Size = TEXT("A"), int32 Epochs = 30, int32 Threads = 1);

	/** From 0 to 1. */
	UFUNCTION(BlueprintPure, Category = "Standin|Training")
	float GetFraction() const;

	UFUNCTION(BlueprintPure, Category = "Standin|Training")
	bool IsDone() const;

	/** Ends soon, with the best epoch so far. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Training")
	void StopEarly();

	/** Once it is done: the score and any advice in words, or why it failed. */
	UFUNCTION(BlueprintPure, Category = "Standin|Training")
	FString GetOutcome() const;

	/** Null unless it is done and has succeeded. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Training")
	UStandinPolicy* CreatePolicy() const;

	/** Writes a .standin file that can be trained further. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Training")
	bool SavePolicy(const FString& Path) const;

	virtual void BeginDestroy() override;

private:
	static UStandinTraining* Start(const TArray<FString>& Recordings, const FString& Toml, const TArray<uint8>& Lessons,
	                               const FString& Size, int32 Epochs, int32 Threads);

	TSharedPtr<FStandinTrainingState> State;
	TFuture<void> Work;
};

#pragma once

#include "Async/Future.h"
#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "StandinTraining.generated.h"

class UStandinLessonSet;
class UStandinPolicy;
class UStandinSchema;
struct FStandinTrainingState;

/** How to train. The defaults suit an hour or two of play. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinTrainingSettings
{
	GENERATED_BODY()

	/** A letter from A to F. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FString Size = TEXT("A");

	/** A .standin file to train further, which keeps its own size and schema. Assets are stripped, so cannot serve. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FString StartFromFile;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = "1"))
	int32 Epochs = 30;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = "1"))
	int32 Threads = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	int64 Seed = 0;

	/** More reacts more sharply and predicts a little worse; 0 is plain cloning. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = "0"))
	float Guidance = 0.4f;

	/** The share of the large layers' weights to remove, for a policy that is faster and smaller. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = "0"))
	float Prune = 0;

	/** Trains without sight, hearing and bearings: a twin that the real policy should beat. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bBlind = false;
};

/** Trains on a thread of its own, in the editor or in a game. Keep it in a variable, and poll it. */
UCLASS(BlueprintType)
class STANDIN_API UStandinTraining : public UObject
{
	GENERATED_BODY()

public:
	/** Without a schema, the policy gets that of the last recording. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Training", meta = (AutoCreateRefTerm = "Settings"))
	static UStandinTraining* StartTraining(const TArray<FString>& Recordings, UStandinSchema* Schema,
	                                       const FStandinTrainingSettings& Settings);

	/**
	 * Teaches a network what lessons do. The recordings should show them playing or, when it starts from a file,
	 * hold what that policy must not forget.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin|Training", meta = (AutoCreateRefTerm = "Settings"))
	static UStandinTraining* StartDistilling(UStandinLessonSet* Lessons, const TArray<FString>& Recordings,
	                                         const FStandinTrainingSettings& Settings);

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
	                               const FStandinTrainingSettings& Settings);

	TSharedPtr<FStandinTrainingState> State;
	TFuture<void> Work;
};

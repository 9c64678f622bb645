#pragma once

#include "Async/Future.h"
#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "StandinPracticeComponent.generated.h"

class FStandinAgent;
class UStandinAgentComponent;
class UStandinPolicy;
struct FStandinPracticeState;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FStandinPracticeEvent);

/** The play that one round of practice learned from. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinPracticeRound
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Episodes = 0;

	/** The mean of an episode's summed rewards. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double Reward = 0;

	/** The standard error of that. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double RewardError = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double RewardPerMinute = 0;

	/** From the clone, in nats a decision. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double Distance = 0;
};

/**
 * While Practise is set, every bot that plays its Clone is recorded, and takes each policy that is learned from that.
 * Give rewards with the agent's Record Event. The learning is done on a thread of its own.
 */
UCLASS(Blueprintable, ClassGroup = "Standin", meta = (BlueprintSpawnableComponent))
class STANDIN_API UStandinPracticeComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UStandinPracticeComponent();

	/** Clearing it loses the round under way. A failure clears it, and logs why. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bPractise = true;

	/** The policy to improve. It is never changed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TObjectPtr<UStandinPolicy> Clone;

	/** The .standin file that it was imported from, since an asset is stripped. From the project's folder. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FString CloneFile;

	/** What each event is worth, as in kill=1,death=-1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FString Rewards = TEXT("reward=1");

	/** The penalty for straying from the clone. More stays more like it, and less grows stronger. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = "0"))
	float Likeness = 0.02f;

	/** The play in each round, over all the bots. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = "0"))
	float RoundMinutes = 20.f;

	/** Names the file that practice is kept in, and goes on from. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FString Label = TEXT("practised");

	/** Draws the reward curve in the world, above its actor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bDrawCurve = true;

	/** The policy that the bots play. Null until the first of them runs. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Standin")
	TObjectPtr<UStandinPolicy> Newest;

	/** The reward curve. The first is the clone's own play. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Standin")
	TArray<FStandinPracticeRound> Rounds;

	/** A round has been learned and saved. */
	UPROPERTY(BlueprintAssignable, Category = "Standin")
	FStandinPracticeEvent OnRoundLearned;

	/** How much of this round has been played, from 0 to 1. */
	UFUNCTION(BlueprintPure, Category = "Standin|Practice")
	float GetFraction() const;

	/** Import it to keep the result, or delete it to start again. */
	UFUNCTION(BlueprintPure, Category = "Standin|Practice")
	FString GetFilePath() const;

	virtual void TickComponent(float DeltaTime, ELevelTick TickType,
	                           FActorComponentTickFunction* TickFunction) override;

protected:
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	/** These return why they could not; empty on success. */
	FString Advance();
	FString Open();
	FString Enrol(UStandinAgentComponent& Component);
	FString Record(FStandinAgent& Agent);
	void HandOut();
	void Close();
	void DrawCurve() const;

	TSharedPtr<FStandinPracticeState> State;
	TWeakObjectPtr<UStandinPolicy> OpenedClone;
	TFuture<void> Learning;
	TFuture<void> Flush;
};

#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "StandinTryoutComponent.generated.h"

class UStandinAgentComponent;
class UStandinPolicy;
class UStandinTraining;
struct FStandinTryoutState;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FStandinTryoutEvent);

/** A round for the game to play. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinTryoutRound
{
	GENERATED_BODY()

	/** 0 if there is no round to play. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Ticket = 0;

	/** Its place in Get Standings. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Candidate = 0;

	/** Counts each candidate's rounds from 0, for a game that has a list of them. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Number = 0;

	/** Set the round up from it. It is the same for each candidate's round of this number. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Seed = 0;
};

/** How one candidate has done. Errors are standard errors, and negative until there are two scores. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinTryoutStanding
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FString Name;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Temperature = 0.f;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Rounds = 0;

	/** Its mean in a round. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double Score = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double ScoreError = 0;

	/** Its mean score less the default's, in the rounds that both have played. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double Lead = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double LeadError = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bDropped = false;

	/** It is the one to keep, on the scores so far. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bBest = false;
};

/**
 * Chooses a policy and its temperature by the game's own score. Call Begin Round and End Round around each round.
 * Once it has chosen, and without the native library, they do nothing. One that fails logs why.
 */
UCLASS(Blueprintable, ClassGroup = "Standin", meta = (BlueprintSpawnableComponent))
class STANDIN_API UStandinTryoutComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** The first is kept unless another is clearly better. With none, it plays the candidates of the last training. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TArray<TObjectPtr<UStandinPolicy>> Policies;

	/** Each policy plays at its own temperature, and at each of these. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TArray<float> Temperatures = {1.f, 0.5f, 0.25f};

	/** The most to play, over all candidates. 0 gives 25 for each, and at least 200. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = "0"))
	int32 Rounds = 0;

	/** Decides the rounds' seeds. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	int32 Seed = 0;

	/** The best policy, with its temperature stored. Null until it finishes or stops. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Standin")
	TObjectPtr<UStandinPolicy> Chosen;

	/** Where that policy was saved. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Standin")
	FString FilePath;

	/** It has played every round, and saved its choice. */
	UPROPERTY(BlueprintAssignable, Category = "Standin")
	FStandinTryoutEvent OnFinished;

	/**
	 * Gives the agent the next candidate, and clears its memory. Set the round up from the result's Seed. Its Ticket is
	 * 0 if there is no round to play, as while other agents finish a heat.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin|Tryout")
	FStandinTryoutRound BeginRound(UStandinAgentComponent* Agent);

	/** Says how a round went. Higher is better. A round whose Ticket is 0 is ignored. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Tryout")
	void EndRound(const FStandinTryoutRound& Round, double Score);

	/** Gives back a round that could not be played, to be handed out again. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Tryout")
	void AbandonRound(const FStandinTryoutRound& Round);

	/** Ends it, and saves the best so far. So does the end of play. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Tryout")
	void StopEarly();

	/** From 0 to 1. */
	UFUNCTION(BlueprintPure, Category = "Standin|Tryout")
	float GetFraction() const;

	/** The first is the default. Empty before the first round. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin|Tryout")
	TArray<FStandinTryoutStanding> GetStandings() const;

	/** The standings as text, and the verdict on a last line. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin|Tryout")
	FString GetTable() const;

	/**
	 * Replaces the candidates that a tryout plays when it lists none, with the checkpoints of these trainings. They
	 * must be done. The first one's policy is the default.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin|Tryout")
	static bool SaveCandidates(const TArray<UStandinTraining*>& Trainings);

	/** The newest policy that a tryout chose, or empty. Its table is beside it, with .txt added to the name. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Tryout")
	static FString FindLatestChoice();

protected:
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	bool IsOpen() const;
	bool Open();
	bool Give(UStandinAgentComponent& Agent, int32 Candidate);

	/** By candidate, and null until it plays. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<UStandinPolicy>> Assets;

	TSharedPtr<FStandinTryoutState> State;
	bool bStopped = false;
};

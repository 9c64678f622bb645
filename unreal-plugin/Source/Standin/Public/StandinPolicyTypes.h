// The values that policies and training give.
#pragma once

#include "CoreMinimal.h"
#include "StandinPolicyTypes.generated.h"

/** What a policy is. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinPolicyInfo
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Parameters = 0;

	/** A hash of its weights and temperature, by which saved states name it. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Fingerprint = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 MemoryBytes = 0;

	/** That of the recordings that it learned from. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float SensingDelaySeconds = 0.f;

	/** What it plays at, which an agent's handicap multiplies. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Temperature = 0.f;

	/** An imported graph, which ONNX Runtime runs. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bIsOnnx = false;

	/** It picks exact turns and axes within its grid's cells. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bHasHand = false;
};

/** How well a policy predicts recordings, in nats a decision. Lower is better. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinScore
{
	GENERATED_BODY()

	/** 0 if nothing was scored. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Steps = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double Nll = 0.0;

	/** That of a baseline which senses nothing. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double MarginalNll = 0.0;

	/** That of a baseline which knows only the previous action. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double RepeatNll = 0.0;
};

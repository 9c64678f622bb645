#pragma once

#include "CoreMinimal.h"
#include "StandinNormTypes.generated.h"

/** How far an actor has come with the resource that it wants. */
UENUM(BlueprintType)
enum class EStandinPhase : uint8
{
	Idle,
	Approaching,
	Waiting,
	/** It is its turn, and it is going in. */
	Engaging,
	/** It is using the resource, until it leaves. */
	Engaged
};

/** Where an actor stands while it waits. */
UENUM(BlueprintType)
enum class EStandinWaitingStyle : uint8
{
	InLine,
	Crowding,
	InPlace
};

/** A number that norms may name. A trait is a fact of 1. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinFact
{
	GENERATED_BODY()

	// Norms mind the case of a name, which an FName does not keep.
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FString Name;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	double Value = 1.0;
};

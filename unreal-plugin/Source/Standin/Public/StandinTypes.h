#pragma once

#include "CoreMinimal.h"
#include "StandinTypes.generated.h"

/** Who acts for an agent. */
UENUM(BlueprintType)
enum class EStandinControl : uint8
{
	/** A person while a player controls the pawn, and otherwise the policy. */
	Automatic,
	Human,
	Script,
	Policy
};

/** A ready-made handicap. Hard plays as it was taught. */
UENUM(BlueprintType)
enum class EStandinDifficulty : uint8
{
	Easy,
	Normal,
	Hard
};

UENUM(BlueprintType)
enum class EStandinShape : uint8
{
	Sphere,
	Capsule,
	Box
};

/** The parts of a bot's action that the game dictates. The bot decides the rest. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinDictation
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bTurn = false;

	/** Yaw and pitch for each decision. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FRotator Turn = FRotator::ZeroRotator;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TMap<FName, bool> Buttons;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TMap<FName, uint8> Choices;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TMap<FName, float> Axes;
};

/** The work of the last frame. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinFrameCounts
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Agents = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Rays = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Decisions = 0;

	/** The agents that a cap put off to a later frame. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Deferred = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 MemoryBytes = 0;
};

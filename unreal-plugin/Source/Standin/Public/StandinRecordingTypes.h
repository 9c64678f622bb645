// The values that recorders and recordings give.
#pragma once

#include "CoreMinimal.h"
#include "StandinRecordingTypes.generated.h"

/** Who took a recorded step. */
UENUM(BlueprintType)
enum class EStandinSource : uint8
{
	Human,
	Script,
	Policy,
	Lesson
};

/** What a recorder has taken in. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinRecorderStats
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Steps = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Episodes = 0;

	/** Lost to a full buffer. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 DroppedSteps = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 DroppedEvents = 0;
};

/** What a recording holds. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinRecordingInfo
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Steps = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Episodes = 0;

	/** The total length of its episodes. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double PlayerSeconds = 0.0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float SensingDelaySeconds = 0.f;

	/** Skipped, for being cut short or failing their checksum. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 DamagedBytes = 0;

	/** Lost to the recorder's full buffer. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 DroppedSteps = 0;

	/** False after a crash, when its end may be missing. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bClosed = false;

	/** 0 unless its recorder kept the world. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 WorldBytes = 0;
};

/** How far Sense Again has come. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinResenseReport
{
	GENERATED_BODY()

	/** The recorded steps of its level. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 RecordedSteps = 0;

	/** Those that it has sensed again. In the end, the rest lacked their world, as after a crash. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 FoundSteps = 0;

	/** The steps of the new recording. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Steps = 0;

	/** The share of the rays in both schemas that end where they did. Negative if none could be compared. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Agreement = -1.f;

	/** The rate is new, and the recording's entities and features change only when an agent decides. They are sensed up
	 * to one decision late. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bStale = false;

	/** Why it failed, or empty. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FString Problem;
};

/** What Record Event was told. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinRecordedEvent
{
	GENERATED_BODY()

	/** On the same clock as the steps'. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double Seconds = 0.0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FString Name;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Value = 0.f;
};

/** One agent's unbroken run of decisions. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinEpisode
{
	GENERATED_BODY()

	/** The same in each of one agent's episodes. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int64 Agent = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Team = 0;

	/** 0 if it holds only events. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Steps = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	TMap<FString, FString> Tags;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	TArray<FStandinRecordedEvent> Events;
};

/** One recorded decision. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinStep
{
	GENERATED_BODY()

	/** When it sensed, from when the world's first agent began play. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	double Seconds = 0.0;

	/** In Unreal's axes and centimetres, whichever engine recorded it. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FVector Location = FVector::ZeroVector;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FRotator View = FRotator::ZeroRotator;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	EStandinSource Source = EStandinSource::Human;

	/** Yaw and pitch, until the next decision. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FRotator Turn = FRotator::ZeroRotator;

	/** Those that were down. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	TArray<FName> Buttons;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	TMap<FName, uint8> Choices;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	TMap<FName, float> Axes;

	/** The controls, and "aim", that an override left to the bot. Source is then that of the others. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	TArray<FName> Undictated;
};

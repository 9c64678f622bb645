#pragma once

#include "CoreMinimal.h"
#include "StandinWorld.h"

class UStandinPlayStyle;
class UStandinPolicy;

/** A line to draw or, with a radius, a ball at its end. */
struct FStandinMark
{
	FVector From;
	FVector To;
	float Radius;
	FColor Color;
};

/** One native agent, and the action of whoever controls it. */
class FStandinAgent
{
public:
	FStandinAgent(const TSharedPtr<FStandinWorld>& InWorld, StandinAgent InId, const AActor* Actor);
	~FStandinAgent();

	/** Waits for a step on the worker first. */
	standin::Agent Get() const { return standin::Agent(World->GetContext().get(), Id); }
	bool IsBot() const { return Source == STANDIN_SOURCE_POLICY; }

	void SetSource(uint32 NewSource);
	void SetPolicy(UStandinPolicy* Asset);
	void StopRecordingFor(const void* Owner);
	/** The asset outranks the name. Either waits for a policy. */
	void SetStyle(UStandinPlayStyle* Asset, const FString& Name);
	void SetButton(int32 Button, bool bDown);
	void AddTurn(const FRotator& Turn);
	/** Sends this frame's input, with any key that went down and up within it. */
	void SendInput();

	/** Presses the four movement buttons for a direction in the view's frame. */
	void SetMovement(const FVector& Local);
	FVector GetMovement() const;

	/** What it sees, what it hears and where it turns to. */
	TArray<FStandinMark> ListMarks(const AActor& Actor) const;
	void DrawDebug(const AActor& Actor) const;
	/** Only while the Visual Logger records. */
	void LogVisually(const AActor& Actor) const;
	TArray<float> GetObservation() const;

	const TSharedPtr<FStandinWorld> World;
	StandinAction Action{};
	StandinMask Mask{};
	TSharedPtr<standin::Lessons> Lessons;
	uint32 Source = STANDIN_SOURCE_POLICY;
	/** The buttons that OnButtonPressed has announced. */
	uint64 Announced = 0;
	bool bTurnIsDictated = false;
	/** Set it after whatever changes the library's style for the agent, as another policy or a snapshot does. */
	bool bStyleIsDue = false;
	/** The length of the frame that the action is for. */
	float FrameSeconds = 0.f;
	/** Only compared, to tell which recorder has it. */
	const void* RecordedBy = nullptr;

private:
	const StandinAgent Id;
	const uint64 Entity;
	uint64 Taps = 0;
	/** Forward, right, back and left; INDEX_NONE where the schema has none. */
	int32 MoveButtons[4];
	TWeakObjectPtr<UStandinPolicy> PolicyAsset;
	int32 PolicyRevision = 0;
	TSharedPtr<standin::Policy> Policy;
	TWeakObjectPtr<UStandinPlayStyle> StyleAsset;
	/** -1 without an asset. */
	int32 StyleRevision = -1;
	FString StyleName;
};

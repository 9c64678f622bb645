#include "StandinPracticeComponent.h"

#include "Async/Async.h"
#include "DrawDebugHelpers.h"
#include "HAL/FileManager.h"
#include "Misc/Paths.h"
#include "StandinAgent.h"
#include "StandinAgentComponent.h"
#include "StandinLearning.h"
#include "StandinLines.h"
#include "StandinRecorderComponent.h"
#include "StandinSubsystem.h"

#include <atomic>

struct FStandinPracticeState
{
	/** While the worker learns, nobody else touches these three. */
	standin::Practice Practice;
	TArray<uint8> File;
	FString Problem;
	std::atomic<bool> bStopping{false};

	TSharedPtr<standin::Recorder> Recorder;
	FString Label;
	FString RecordingPath;
	int32 Recordings = 0;
	double StepsPerMinute = 0;
	uint64 FlushedSteps = 0;

	FString Learn(const standin::Recorder& Full, const FString& Played, const FString& Saved)
	{
		TArray<standin::Recording> Loaded;
		FString Why = StandinGlue::ToString(Full.close().message());
		Why = Why.IsEmpty() ? StandinGlue::LoadRecordings({Played}, Loaded) : Why;
		Why = Why.IsEmpty() ? StandinGlue::ToString(Practice.begin_round(StandinGlue::ToSpan(Loaded)).message()) : Why;
		while (Why.IsEmpty() && !bStopping)
		{
			const standin::Result<StandinPracticeProgress> Progress = Practice.advance(2000);
			Why = StandinGlue::ToString(Progress.message());
			if (Progress->finished)
			{
				File = StandinGlue::ToArray(Practice.save());
				return StandinGlue::ToString(
				    standin::write_file(TCHAR_TO_UTF8(*Saved), StandinGlue::ToSpan(File)).message());
			}
		}
		return Why;
	}
};

UStandinPracticeComponent::UStandinPracticeComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
}

FString UStandinPracticeComponent::GetFilePath() const
{
	return UStandinRecorderComponent::GetRecordingsFolder() / TEXT("Practice") /
	       (FPaths::MakeValidFileName(Label) + TEXT(".standin"));
}

float UStandinPracticeComponent::GetFraction() const
{
	if (!State.IsValid() || !State->Recorder.IsValid())
	{
		return 0.f;
	}
	const double Steps = static_cast<double>(State->Recorder->stats()->steps);
	return static_cast<float>(FMath::Min(1.0, Steps / FMath::Max(1.0, RoundMinutes * State->StepsPerMinute)));
}

void UStandinPracticeComponent::TickComponent(float DeltaTime, ELevelTick TickType,
                                              FActorComponentTickFunction* TickFunction)
{
	Super::TickComponent(DeltaTime, TickType, TickFunction);
	if (const FString Problem = bPractise && Clone ? Advance() : FString(); !Problem.IsEmpty())
	{
		StandinGlue::LogOnce(TEXT("Practice stopped: ") + Problem);
		bPractise = false;
	}
	if (!bPractise)
	{
		Close();
	}
	if (bDrawCurve)
	{
		DrawCurve();
	}
}

FString UStandinPracticeComponent::Advance()
{
	UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this);
	if (!Subsystem)
	{
		return FString();
	}
	if (Newest && OpenedClone.Get() != Clone)
	{
		Close();
		Newest = nullptr;
	}
	if (State.IsValid() && !State->Label.Equals(Label))
	{
		Close();
	}
	const bool bLearned = Learning.IsValid() && Learning.IsReady();
	if (bLearned)
	{
		Learning = TFuture<void>();
		if (!State->Problem.IsEmpty())
		{
			return State->Problem;
		}
		HandOut();
	}
	if (!Learning.IsValid() && GetFraction() >= 1)
	{
		Learning = Async(EAsyncExecution::Thread,
		                 [Shared = State, Full = State->Recorder, Played = State->RecordingPath,
		                  Saved = GetFilePath()] { Shared->Problem = Shared->Learn(*Full, Played, Saved); });
		State->Recorder.Reset();
	}
	for (const TWeakObjectPtr<UStandinAgentComponent>& Agent : Subsystem->Agents)
	{
		if (const FString Problem = Agent.IsValid() ? Enrol(*Agent.Get()) : FString(); !Problem.IsEmpty())
		{
			return Problem;
		}
	}
	// By steps and not by time, since practice often runs faster than the clock.
	const uint64 Steps = State.IsValid() && State->Recorder.IsValid() ? State->Recorder->stats()->steps : 0;
	if (Steps > 0 && Steps - State->FlushedSteps >= 100 && (!Flush.IsValid() || Flush.IsReady()))
	{
		State->FlushedSteps = Steps;
		// A failure shows again when the recording is closed.
		Flush = Async(EAsyncExecution::ThreadPool, [Recorder = State->Recorder] { (void)Recorder->flush(); });
	}
	if (bLearned)
	{
		OnRoundLearned.Broadcast();
	}
	return FString();
}

FString UStandinPracticeComponent::Enrol(UStandinAgentComponent& Component)
{
	FStandinAgent& Agent = *Component.Native;
	if (!Agent.IsBot() || !Component.Policy || (Component.Policy != Clone && Component.Policy != Newest))
	{
		Agent.StopRecordingFor(this);
		return FString();
	}
	if (Agent.RecordedBy && Agent.RecordedBy != this)
	{
		return Component.GetOwner()->GetName() + TEXT(" has a Recorder of its own; clear its Record.");
	}
	if (const FString Problem = State.IsValid() ? FString() : Open(); !Problem.IsEmpty())
	{
		return Problem;
	}
	Component.Policy = Newest;
	Agent.SetPolicy(Newest);
	return Record(Agent);
}

FString UStandinPracticeComponent::Open()
{
	TArray<uint8> Whole, Saved;
	const FString Path = FPaths::IsRelative(CloneFile) ? FPaths::ProjectDir() / CloneFile : CloneFile;
	if (const FString Problem = StandinGlue::LoadBytes(Path, Whole); !Problem.IsEmpty())
	{
		return TEXT("Clone File: ") + Problem;
	}
	auto Def = standin::defaults<StandinPracticeDef>();
	Def.likeness = Likeness;
	standin::Result<standin::Practice> Made =
	    standin::Practice::create(StandinGlue::ToSpan(Whole), TCHAR_TO_UTF8(*Rewards), Def);
	if (!Made)
	{
		return StandinGlue::ToString(Made.message());
	}
	if (static_cast<int64>(Made->policy()->info()->fingerprint) != Clone->GetInfo().Fingerprint)
	{
		return TEXT("Clone File holds another policy than Clone, or has another temperature.");
	}
	if (FPaths::FileExists(GetFilePath()))
	{
		FFileHelper::LoadFileToArray(Saved, *GetFilePath());
		if (const standin::Status Resumed = Made->resume(StandinGlue::ToSpan(Saved)); !Resumed)
		{
			return TEXT("it cannot go on from ") + GetFilePath() + TEXT("; delete that or change the Label: ") +
			       StandinGlue::ToString(Resumed.message());
		}
	}
	State = MakeShared<FStandinPracticeState>();
	State->Practice = MoveTemp(*Made);
	State->Label = Label;
	OpenedClone = Clone.Get();
	State->File = StandinGlue::ToArray(State->Practice.save());
	HandOut();
	return FString();
}

FString UStandinPracticeComponent::Record(FStandinAgent& Agent)
{
	if (!State->Recorder.IsValid())
	{
		IFileManager::Get().MakeDirectory(*(UStandinRecorderComponent::GetRecordingsFolder() / TEXT("Practice")), true);
		// The round before is still being read.
		State->RecordingPath = GetFilePath() + (++State->Recordings % 2 ? TEXT(".a.rec") : TEXT(".b.rec"));
		State->StepsPerMinute = 60 * Agent.World->GetSchema().info()->decisions_per_second;
		State->FlushedSteps = 0;
		auto Def = standin::defaults<StandinRecorderDef>();
		Def.overwrite = 1;
		Def.buffer_bytes *= 8;
		standin::Result<standin::Recorder> Made =
		    Agent.World->GetContext().create_recorder(TCHAR_TO_UTF8(*State->RecordingPath), Def);
		if (!Made)
		{
			return StandinGlue::ToString(Made.message());
		}
		State->Recorder = MakeShared<standin::Recorder>(MoveTemp(*Made));
	}
	Agent.RecordedBy = this;
	return StandinGlue::ToString(Agent.Get().set_recorder(*State->Recorder).message());
}

void UStandinPracticeComponent::HandOut()
{
	if (!Newest)
	{
		Newest = NewObject<UStandinPolicy>();
		Newest->bIsPractising = true;
	}
	StandinGlue::Logged(Newest->SetFile(State->File));
	for (const FString& Warning : StandinGlue::ToList<FString>(State->Practice.warnings()))
	{
		StandinGlue::Warn(Warning);
	}
	Rounds.Reset();
	for (uint32 Index = 0; Index < *State->Practice.round_count(); ++Index)
	{
		const StandinPracticeRound Found = *State->Practice.round(Index);
		FStandinPracticeRound Round;
		Round.Episodes = static_cast<int64>(Found.episodes);
		Round.Reward = Found.reward;
		Round.RewardError = Found.reward_error;
		Round.RewardPerMinute = Found.reward_per_minute;
		Round.Distance = Found.distance;
		Rounds.Add(Round);
	}
}

void UStandinPracticeComponent::DrawCurve() const
{
	double Least = 0, Most = 0;
	for (const FStandinPracticeRound& Round : Rounds)
	{
		Least = FMath::Min(Least, Round.Reward);
		Most = FMath::Max(Most, Round.Reward);
	}
	// Four metres wide and two high, over a line at no reward.
	const auto Point = [&](int32 Index, double Reward) {
		const double Height = (Reward - Least) / FMath::Max(Most - Least, 1e-9);
		return GetOwner()->GetActorLocation() + FVector(0, 400.0 * Index / (Rounds.Num() - 1), 200 + 200 * Height);
	};
	for (int32 Index = 1; Index < Rounds.Num(); ++Index)
	{
		DrawDebugLine(GetWorld(), Point(Index - 1, 0), Point(Index, 0), FColor::White);
		DrawDebugLine(GetWorld(), Point(Index - 1, Rounds[Index - 1].Reward), Point(Index, Rounds[Index].Reward),
		              FColor::Green);
	}
}

void UStandinPracticeComponent::Close()
{
	if (!State.IsValid())
	{
		return;
	}
	State->bStopping = true;
	for (TFuture<void>* Work : {&Learning, &Flush})
	{
		if (Work->IsValid())
		{
			Work->Wait();
		}
		*Work = TFuture<void>();
	}
	if (const UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		for (const TWeakObjectPtr<UStandinAgentComponent>& Agent : Subsystem->Agents)
		{
			if (Agent.IsValid())
			{
				Agent->Native->StopRecordingFor(this);
			}
		}
	}
	State.Reset();
}

void UStandinPracticeComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Close();
	Super::EndPlay(EndPlayReason);
}

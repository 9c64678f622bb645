#include "StandinTryoutComponent.h"

#include "HAL/FileManager.h"
#include "Misc/DateTime.h"
#include "Misc/Guid.h"
#include "Misc/Paths.h"
#include "StandinAgent.h"
#include "StandinAgentComponent.h"
#include "StandinRecorderComponent.h"
#include "StandinTrainingState.h"

struct FStandinTryoutState
{
	standin::Tryout Tryout;
};

namespace
{
FString StandinCandidatesFolder()
{
	return UStandinRecorderComponent::GetRecordingsFolder() / TEXT("Candidates");
}

FString StandinChoicesFolder()
{
	return UStandinRecorderComponent::GetRecordingsFolder() / TEXT("Chosen");
}

TArray<FString> FindStandinPolicies(const FString& Folder)
{
	TArray<FString> Files;
	IFileManager::Get().FindFiles(Files, *Folder, TEXT(".standin"));
	Files.Sort();
	return Files;
}

bool WriteStandinFile(const FString& Folder, const FString& Name, standin::Bytes Bytes)
{
	IFileManager::Get().MakeDirectory(*Folder, true);
	return StandinGlue::Logged(standin::write_file(TCHAR_TO_UTF8(*(Folder / Name)), Bytes));
}
} // namespace

bool UStandinTryoutComponent::SaveCandidates(const TArray<UStandinTraining*>& Trainings)
{
	bool bReady = Trainings.Num() > 0;
	for (const UStandinTraining* Training : Trainings)
	{
		bReady = bReady && Training && Training->IsDone() && Training->State->Candidates.Num() > 0;
	}
	if (!bReady)
	{
		StandinGlue::LogOnce(TEXT("Save Candidates needs trainings that are done, and have succeeded."));
		return false;
	}
	TArray<FString> Stale = FindStandinPolicies(StandinCandidatesFolder());
	int32 Number = 0;
	for (const UStandinTraining* Training : Trainings)
	{
		for (const FStandinTrainingState::FCandidate& Candidate : Training->State->Candidates)
		{
			const FString Name =
			    FString::Printf(TEXT("%02d %s.standin"), ++Number, *FPaths::MakeValidFileName(Candidate.Name));
			if (!WriteStandinFile(StandinCandidatesFolder(), Name, StandinGlue::ToSpan(Candidate.File)))
			{
				return false;
			}
			Stale.Remove(Name);
		}
	}
	bool bDeleted = true;
	for (const FString& Name : Stale)
	{
		bDeleted &= IFileManager::Get().Delete(*(StandinCandidatesFolder() / Name));
	}
	return bDeleted;
}

FString UStandinTryoutComponent::FindLatestChoice()
{
	const TArray<FString> Files = FindStandinPolicies(StandinChoicesFolder());
	return Files.Num() > 0 ? StandinChoicesFolder() / Files.Last() : FString();
}

bool UStandinTryoutComponent::IsOpen() const
{
	return State.IsValid() && !bStopped;
}

bool UStandinTryoutComponent::Open()
{
	auto Def = standin::defaults<StandinTryoutDef>();
	Def.rounds = static_cast<uint32>(FMath::Max(0, Rounds));
	Def.seed = static_cast<uint64>(Seed);
	// The library refuses too many, and says why.
	Def.temperature_count = static_cast<uint32>(Temperatures.Num());
	for (int32 At = 0; At < FMath::Min(Temperatures.Num(), STANDIN_MAX_TEMPERATURES); ++At)
	{
		Def.temperatures[At] = Temperatures[At];
	}
	standin::Result<standin::Tryout> Made = standin::Tryout::create(Def);
	bool bSound = StandinGlue::Logged(Made);
	const auto Add = [&](const FString& Name, const TArray<uint8>& File) {
		bSound = bSound && StandinGlue::Logged(Made->add(TCHAR_TO_UTF8(*Name), StandinGlue::ToSpan(File)));
	};
	for (const UStandinPolicy* Policy : Policies)
	{
		Policy ? Add(Policy->GetName(), Policy->File) : Add(TEXT("An empty place in Policies"), TArray<uint8>());
	}
	for (const FString& Name : Policies.Num() == 0 ? FindStandinPolicies(StandinCandidatesFolder()) : TArray<FString>())
	{
		// The library names a file that could not be read, as it does a damaged one.
		TArray<uint8> File;
		FFileHelper::LoadFileToArray(File, *(StandinCandidatesFolder() / Name));
		Add(FPaths::GetBaseFilename(Name), File);
	}
	if (bSound)
	{
		Assets.SetNumZeroed(static_cast<int32>(Made->progress()->candidates));
		State = MakeShared<FStandinTryoutState>();
		State->Tryout = MoveTemp(*Made);
	}
	return bSound;
}

bool UStandinTryoutComponent::Give(UStandinAgentComponent& Agent, int32 Candidate)
{
	// At once, so that a policy which does not fit is never scored on another's play.
	const standin::Result<standin::Policy> Policy = State->Tryout.policy(static_cast<uint32>(Candidate));
	if (!StandinGlue::Logged(Policy) || !StandinGlue::Logged(Agent.Native->Get().set_policy(*Policy)))
	{
		return false;
	}
	if (!Assets[Candidate])
	{
		Assets[Candidate] = NewObject<UStandinPolicy>();
		Assets[Candidate]->SetFile(StandinGlue::ToArray(State->Tryout.file(static_cast<uint32>(Candidate))));
	}
	Agent.Policy = Assets[Candidate];
	Agent.Native->bStyleIsDue = true;
	Agent.ResetEpisode();
	return true;
}

FStandinTryoutRound UStandinTryoutComponent::BeginRound(UStandinAgentComponent* Agent)
{
	FStandinTryoutRound Round;
	if (bStopped || !FStandinModule::IsAvailable())
	{
		return Round;
	}
	if (Agent && Agent->IsRunning())
	{
		Agent->Configure();
	}
	if (!Agent || !Agent->IsRunning() || !Agent->Native->IsBot())
	{
		StandinGlue::LogOnce(TEXT("A tryout's round needs an agent that has begun play, and that a policy controls."));
		return Round;
	}
	if (!State.IsValid() && !Open())
	{
		bStopped = true;
		return Round;
	}
	const standin::Result<StandinTryoutRound> Next = State->Tryout.next_round();
	if (!StandinGlue::Logged(Next) || (Next->ticket != 0 && !Give(*Agent, static_cast<int32>(Next->candidate))))
	{
		StopEarly();
		return Round;
	}
	Round.Ticket = static_cast<int64>(Next->ticket);
	Round.Candidate = static_cast<int32>(Next->candidate);
	Round.Number = static_cast<int32>(Next->number);
	Round.Seed = static_cast<int32>(Next->seed);
	return Round;
}

void UStandinTryoutComponent::EndRound(const FStandinTryoutRound& Round, double Score)
{
	if (!IsOpen() || Round.Ticket == 0)
	{
		return;
	}
	const standin::Status Reported = State->Tryout.report(static_cast<uint64>(Round.Ticket), Score);
	if (!StandinGlue::Logged(Reported) && Reported.code() != STANDIN_ERROR_STALE_ID)
	{
		// Otherwise its heat would wait for ever.
		AbandonRound(Round);
	}
	if (State->Tryout.progress()->finished)
	{
		StopEarly();
		OnFinished.Broadcast();
	}
}

void UStandinTryoutComponent::AbandonRound(const FStandinTryoutRound& Round)
{
	if (IsOpen() && Round.Ticket != 0)
	{
		StandinGlue::Logged(State->Tryout.abandon(static_cast<uint64>(Round.Ticket)));
	}
}

void UStandinTryoutComponent::StopEarly()
{
	const bool bPlayed = IsOpen() && State->Tryout.progress()->played > 0;
	bStopped = true;
	Assets.Reset();
	if (!bPlayed)
	{
		return;
	}
	const TArray<uint8> Best = StandinGlue::ToArray(State->Tryout.best());
	Chosen = NewObject<UStandinPolicy>();
	Chosen->SetFile(Best);
	const FString Name = FString::Printf(TEXT("%s-%08x.standin"), *FDateTime::Now().ToString(), FGuid::NewGuid().A);
	if (WriteStandinFile(StandinChoicesFolder(), Name + TEXT(".txt"), *State->Tryout.table()) &&
	    WriteStandinFile(StandinChoicesFolder(), Name, StandinGlue::ToSpan(Best)))
	{
		FilePath = StandinChoicesFolder() / Name;
	}
}

float UStandinTryoutComponent::GetFraction() const
{
	const StandinTryoutProgress Progress = State.IsValid() ? *State->Tryout.progress() : StandinTryoutProgress{};
	return Progress.played > 0 ? static_cast<float>(Progress.played) / static_cast<float>(Progress.rounds) : 0.f;
}

TArray<FStandinTryoutStanding> UStandinTryoutComponent::GetStandings() const
{
	const StandinTryoutProgress Progress = State.IsValid() ? *State->Tryout.progress() : StandinTryoutProgress{};
	TArray<FStandinTryoutStanding> Standings;
	for (uint32 Candidate = 0; Candidate < Progress.candidates; ++Candidate)
	{
		const StandinTryoutStanding Found = *State->Tryout.standing(Candidate);
		FStandinTryoutStanding Standing;
		Standing.Name = StandinGlue::ToString(Found.name);
		Standing.Temperature = Found.temperature;
		Standing.Rounds = static_cast<int32>(Found.rounds);
		Standing.Score = Found.score;
		Standing.ScoreError = Found.score_error;
		Standing.Lead = Found.lead;
		Standing.LeadError = Found.lead_error;
		Standing.bDropped = Found.dropped != 0;
		Standing.bBest = Candidate == Progress.best;
		Standings.Add(Standing);
	}
	return Standings;
}

FString UStandinTryoutComponent::GetTable() const
{
	FString Text;
	if (State.IsValid())
	{
		const standin::Lines Table = *State->Tryout.table();
		FFileHelper::BufferToString(Text, Table.data(), static_cast<int32>(Table.size()));
	}
	return Text;
}

void UStandinTryoutComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	StopEarly();
	Super::EndPlay(EndPlayReason);
}

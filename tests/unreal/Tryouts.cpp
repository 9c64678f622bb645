// Choosing by play, in a component and from the editor's menu.
#include "StandinTryoutComponent.h"
#include "Support.h"

#include <set>

static UStandinAgentComponent* SpawnCandidate(UWorld* World, const TCHAR* Preset)
{
	return Attach<UStandinAgentComponent>(SpawnPawn<AStandinAIController>(World),
	                                      [&](auto& It) { It.Preset = Preset, It.Seed = 1; });
}

static UStandinTryoutComponent* SpawnTryout(UWorld* World)
{
	return Attach<UStandinTryoutComponent>(World->SpawnActor<AActor>(), [](auto& It) {
		It.Policies = {Untrained}, It.Temperatures = {0.f}, It.Rounds = 12;
	});
}

static void TheSteadiestCandidateIsChosen()
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false);
	UStandinTryoutComponent* Tryout = SpawnTryout(World);
	UStandinAgentComponent* Bot = SpawnCandidate(World, TEXT("tactical-shooter"));
	// With nothing to sense, an untrained network has no likeliest action.
	Bot->SetFeature("health", 50);
	int32 Finishes = 0;
	Tryout->OnFinished.AddLambda([&] { ++Finishes; });
	Tryout->AbandonRound(Tryout->BeginRound(Bot));
	Tryout->EndRound(Tryout->BeginRound(Bot), NAN);
	CHECK(LoggedOnly(TEXT("score is NaN")) && Tryout->GetFraction() == 0);
	std::set<int32> Seeds;
	for (FStandinTryoutRound Round; (Round = Tryout->BeginRound(Bot)).Ticket != 0; Seeds.insert(Round.Seed))
	{
		// The score is what the agent really does: the fewer different turns, the better.
		std::set<double> Turns;
		for (int32 Frame = 0; Frame < 160; ++Frame)
		{
			Play(World, 1);
			Turns.insert(Bot->GetTurn().Yaw);
		}
		Tryout->EndRound(Round, -static_cast<double>(Turns.size()));
	}
	const FStandinTryoutStanding Best = Tryout->GetStandings()[1];
	CHECK(Finishes == 1 && Seeds.size() == 6 && Tryout->GetFraction() == 1);
	CHECK(Best.bBest && Best.Rounds == 6 && Best.Lead > 5 && Best.LeadError < 2 && Best.Temperature == 0);
	CHECK(Tryout->Chosen->GetInfo().Temperature == 0 && Tryout->GetTable().Contains(TEXT("Chosen after 12 rounds")));
	World->DestroyWorld(false);
}

static void NoRoundIsScoredOnAnothersPlay()
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false);
	UStandinTryoutComponent* Tryout = SpawnTryout(World);
	UStandinAgentComponent* Bot = SpawnCandidate(World, TEXT("deathmatch"));
	Bot->Control = EStandinControl::Script;
	CHECK(Tryout->BeginRound(Bot).Ticket == 0 && LoggedOnly(TEXT("that a policy controls")));
	Bot->Control = EStandinControl::Automatic;
	CHECK(Tryout->BeginRound(Bot).Ticket == 0 && LoggedOnly(TEXT("schema")) && !Bot->Policy && !Tryout->Chosen);
	World->DestroyWorld(false);
}

static void TheMenuTrainsCandidatesAndImportsTheChoice()
{
	std::filesystem::remove_all(TCHAR_TO_UTF8(*UStandinRecorderComponent::GetRecordingsFolder()));
	Double::Menu.FindRef("StandinImportChosen")();
	CHECK(Double::Dialogs.Last().Contains(TEXT("No tryout has chosen")));
	CHECK(!UStandinTryoutComponent::SaveCandidates({nullptr}) && LoggedOnly(TEXT("that are done")));

	UStandinSchema* Schema = SmallSchema();
	Schema->Toml = TEXT("previous_action = true\n") + Schema->Toml;
	UWorld* World = UWorld::CreateWorld(EWorldType::PIE, false);
	APawn* Pawn = SpawnPawn<AStandinAIController>(World);
	UStandinAgentComponent* Bot = Attach<UStandinAgentComponent>(
	    Pawn, [&](auto& It) { It.Schema = Schema, It.Control = EStandinControl::Script; });
	UStandinRecorderComponent* Recorder = Attach<UStandinRecorderComponent>(Pawn);
	Play(World, 128);
	Recorder->bRecord = false;
	Play(World, 1);
	Double::Menu.FindRef("StandinTrainCandidates")();
	CHECK(Double::Dialogs.Last().Contains(TEXT("A Standin Tryout will play")));

	Bot->Control = EStandinControl::Automatic;
	UStandinTryoutComponent* Tryout =
	    Attach<UStandinTryoutComponent>(Pawn, [](auto& It) { It.Temperatures = {0.125f}; });
	while (Tryout->GetFraction() < 0.9f)
	{
		const FStandinTryoutRound Round = Tryout->BeginRound(Bot);
		const FStandinTryoutStanding Playing = Tryout->GetStandings()[Round.Candidate];
		Tryout->EndRound(Round, Playing.Name.Contains(TEXT("no previous action")) && Playing.Temperature == 0.125f);
	}
	World->DestroyWorld(false);
	Double::Menu.FindRef("StandinImportChosen")();
	UStandinPolicy* Imported = NewObject<UStandinPolicy>();
	CHECK(Double::Dialogs.Last().Contains(TEXT("Best after")) && Imported->LoadFromFile(Double::Imported[0]).IsEmpty());
	CHECK(Imported->GetInfo().Temperature == 0.125f &&
	      Imported->GetInfo().Fingerprint == Tryout->Chosen->GetInfo().Fingerprint);

	FStandinTrainingSettings Settings;
	Settings.Epochs = 1;
	CHECK(UStandinTryoutComponent::SaveCandidates(
	    {Finished(UStandinTraining::StartTraining({Recorder->FilePath}, nullptr, Settings))}));
	TArray<FString> Kept;
	IFileManager::Get().FindFiles(Kept, *(UStandinRecorderComponent::GetRecordingsFolder() / TEXT("Candidates")),
	                              TEXT(".standin"));
	CHECK(Kept.Num() == 1);
}

void TestTryouts()
{
	TheSteadiestCandidateIsChosen();
	NoRoundIsScoredOnAnothersPlay();
	TheMenuTrainsCandidatesAndImportsTheChoice();
}

void TestTryoutsAreIdle(UStandinAgentComponent* Agent)
{
	UStandinTryoutComponent* Tryout = SpawnTryout(Agent->GetWorld());
	Tryout->EndRound(Tryout->BeginRound(Agent), 1);
	CHECK(Tryout->GetStandings().Num() == 0 && Tryout->GetTable().IsEmpty() && !SmallSchema()->SeesPreviousAction());
}

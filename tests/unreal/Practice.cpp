// Practice in a component.
#include "StandinPracticeComponent.h"
#include "Support.h"

#include <fstream>
#include <random>

/** Of a script that fires half of the time, for no reason. It is also saved as practising.standin. */
static UStandinPolicy* CloneOfAWaster()
{
	std::filesystem::remove_all(TCHAR_TO_UTF8(*UStandinRecorderComponent::GetRecordingsFolder()));
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false);
	APawn* Pawn = SpawnPawn<AStandinAIController>(World);
	UStandinAgentComponent* Teacher = Attach<UStandinAgentComponent>(
	    Pawn, [](auto& It) { It.Schema = SmallSchema(), It.Control = EStandinControl::Script; });
	const UStandinRecorderComponent* Recorder = Attach<UStandinRecorderComponent>(Pawn);
	std::minstd_rand Random;
	for (int32 Turn = 0; Turn < 300; ++Turn)
	{
		Teacher->SetButton("fire", Random() % 2 == 0);
		Teacher->SetFeature("alarm", static_cast<float>(Random() % 2));
		Play(World, 8);
	}
	World->DestroyWorld(false);
	FStandinTrainingSettings Settings;
	Settings.Epochs = 10, Settings.Temperature = 1;
	Settings.bCustomLayers = true, Settings.Before = {128}, Settings.Lstm = {32}, Settings.After = {128};
	UStandinPolicy* Clone = NewObject<UStandinPolicy>();
	CHECK(Finished(UStandinTraining::StartTraining({Recorder->FilePath}, nullptr, Settings))
	          ->SavePolicy(TEXT("practising.standin")));
	CHECK(Clone->LoadFromFile(TEXT("practising.standin")).IsEmpty() && !Clone->GetInfo().bHasHand);
	return Clone;
}

void TestPractice()
{
	UStandinPolicy* Clone = CloneOfAWaster();
	FScene Scene;
	TArray<UStandinAgentComponent*> Bots;
	for (int32 Seed = 1; Seed <= 8; ++Seed)
	{
		Bots.Add(Attach<UStandinAgentComponent>(SpawnPawn<AStandinAIController>(Scene.World), [&](auto& It) {
			It.Schema = SmallSchema(), It.Policy = Clone, It.Seed = Seed;
		}));
	}
	UStandinPracticeComponent* Practice =
	    Attach<UStandinPracticeComponent>(Scene.World->SpawnActor<AActor>(), [&](auto& It) {
		    It.Clone = Clone, It.CloneFile = TEXT("absent.standin"), It.Rewards = TEXT("shot=-1"), It.RoundMinutes = 1;
	    });
	Play(Scene.World, 2);
	CHECK(LoggedOnly(TEXT("could not be read")) && !Practice->bPractise && Bots[0]->Policy == Clone);
	CHECK(Practice->Likeness == standin::defaults<StandinPracticeDef>().likeness);

	Practice->CloneFile = FPaths::ConvertRelativePathToFull(TEXT("practising.standin"));
	Practice->bPractise = true;
	int32 Learned = 0;
	Practice->OnRoundLearned.AddLambda([&] { ++Learned; });
	for (int32 Frame = 0; Learned < 25 && Practice->bPractise; ++Frame)
	{
		Play(Scene.World, 1);
		for (UStandinAgentComponent* Bot : Bots)
		{
			Bot->GetButton("fire") ? Bot->RecordEvent("shot", 1) : void();
			Bot->SetFeature("alarm", static_cast<float>(Frame / 16 % 2));
			Frame % 16 == 15 ? Bot->ResetEpisode() : void();
		}
		FPlatformProcess::Sleep(Practice->GetFraction() < 1 ? 0.f : 0.001f);
	}
	CHECK(Practice->Rounds.Num() == 25 && Bots[7]->Policy == Practice->Newest);
	CHECK(Practice->Rounds[0].Reward < -4 && Practice->Rounds.Last().Reward > Practice->Rounds[0].Reward / 2);
	CHECK(Drew(FColor::White, FVector(0, 400, 400)));

	Bots[0]->Policy = Clone;
	Practice->bPractise = false;
	Play(Scene.World, 1);
	Bots[0]->Policy = Untrained;
	Play(Scene.World, 16);
	for (int32 Frame = 0; Frame < 100; ++Frame)
	{
		Play(Scene.World, 1);
		CHECK(!Bots[0]->GetButton("fire"));
	}
	CHECK(LoggedOnly(TEXT("schema has not")));
	Practice->Rounds.Reset();
	Practice->bPractise = true;
	Play(Scene.World, 1);
	CHECK(Practice->Rounds.Num() >= 25);

	Practice->bPractise = false;
	Play(Scene.World, 1);
	std::ofstream(TCHAR_TO_UTF8(*Practice->GetFilePath())) << "precious";
	Practice->bPractise = true;
	Play(Scene.World, 1);
	CHECK(LoggedOnly(TEXT("change the Label")) &&
	      std::filesystem::file_size(TCHAR_TO_UTF8(*Practice->GetFilePath())) == 8);
}

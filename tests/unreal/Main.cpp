// unreal-tests PLUGIN POLICY MODE, where the mode is `all`, `parity`, or `disabled WORDS`.
#include "../parity/scene.h"
#include "Support.h"

#include <clocale>
#include <fstream>

IModuleInterface& StandinModule();
IModuleInterface& StandinEditorModule();

/** The scene of tests/parity/scene.h, through the components. */
static void PrintParity()
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false);
	World->GetSubsystem<UStandinSubsystem>()->bStepOnWorker = true;
	for (const double Side : {-1, 1})
	{
		SpawnBlock(World, FVector(2100 * Side, 0, 0), FVector(100, 9900, 9900));
		SpawnBlock(World, FVector(0, 1600 * Side, 0), FVector(9900, 100, 9900));
		SpawnBlock(World, FVector(0, 0, 400 + 500 * Side), FVector(9900, 9900, 100));
	}
	APawn* Pawn = SpawnPawn<AStandinAIController>(World);
	Pawn->BaseEyeHeight = 50;
	AActor* Foe = World->SpawnActor<AActor>();
	Attach<UStandinEntityComponent>(Pawn, [](auto& It) { It.Team = 1; });
	Attach<UStandinEntityComponent>(Foe, [](auto& It) { It.Team = 2, It.Extent = FVector(50, 50, 100); });
	UStandinAgentComponent* Bot = Attach<UStandinAgentComponent>(Pawn, [](auto& It) {
		It.Preset = TEXT("tactical-shooter"), It.Policy = Untrained, It.Seed = SCENE_SEED,
		It.Temperature = SCENE_TEMPERATURE;
	});

	int32 Frame = 0;
	World->DoubleAfterPhysics = [&] {
		uint64 Buttons = 0, Bit = 0;
		for (const FName Button : {"forward", "left", "back", "right", "jump", "use", "drop", "reload", "main_ability",
		                           "secondary_ability", "fire"})
		{
			Buttons |= static_cast<uint64>(Bot->GetButton(Button)) << Bit++;
		}
		if (Frame > 0)
		{
			print_action(static_cast<float>(Bot->GetTurn().Yaw), static_cast<float>(Bot->GetTurn().Pitch), Buttons);
		}
		const SceneFrame Now = scene_frame(Frame++);
		Pawn->SetActorLocation(FVector(Now.bot[0], Now.bot[1], Now.bot[2]) * 100);
		Pawn->GetController()->SetControlRotation(FRotator(Now.pitch_deg, Now.yaw_deg, 0));
		Foe->SetActorLocation(FVector(Now.foe[0], Now.foe[1], Now.foe[2]) * 100);
		Bot->SetFeature("health", Now.health);
		if (Now.foe_shoots)
		{
			World->GetSubsystem<UStandinSubsystem>()->ReportSound("shot", Foe->GetActorLocation(), 0, Foe);
		}
	};
	Play(World, SCENE_FRAMES + 1);
	World->DestroyWorld(false);
}

/** Without a usable native library there is one message, and nothing calls into it. */
static void TestDisabled(const FString& Words)
{
	UWorld* World = UWorld::CreateWorld(EWorldType::PIE, false);
	APawn* Pawn = SpawnPawn<AStandinPlayerController>(World);
	UStandinAgentComponent* Agent = Attach<UStandinAgentComponent>(Pawn, [](auto& It) { It.Policy = Untrained; });
	Attach<UStandinEntityComponent>(Pawn);
	Attach<UStandinRecorderComponent>(Pawn);
	Agent->SetButton("fire", true);
	Agent->Dictate({});
	Agent->GoTo(FVector::ZeroVector);
	CHECK(Agent->GetOrderStatus().State == EStandinOrderState::Waiting);
	UStandinNavComponent* Nav = Attach<UStandinNavComponent>(Pawn);
	UStandinRouteComponent* Route = Attach<UStandinRouteComponent>(Pawn);
	Route->GoTo(FVector::ZeroVector);
	CHECK(!Nav->AddLevelNavMesh() && Nav->SaveMap().Num() == 0 && Route->GetWaypoints().Num() == 0);
	World->GetSubsystem<UStandinSubsystem>()->ReportSound("shot", FVector::ZeroVector);
	World->GetSubsystem<UStandinSubsystem>()->RayCaster = EStandinRayCaster::BuiltIn;
	World->GetSubsystem<UStandinSubsystem>()->AddBlocker(Pawn);
	TestOpponentsAreIdle(World);
	TestNormsAreIdle(World);
	TestReadingIsIdle();
	TestTryoutsAreIdle(Agent);
	TestStylesAreIdle();
	TestResensingIsIdle(World);
	Play(World, 10);
	Double::Menu.FindRef("StandinTrain")();
	CHECK(!Agent->IsRunning() && !Agent->StandIn() && Agent->SaveState().Num() == 0 &&
	      Agent->ListButtons().Num() == 0 && NewObject<UStandinSchema>()->FindProblem().IsEmpty());
	World->DestroyWorld(false);
	CHECK(LoggedOnly(Words) && Double::Dialogs.Last().Contains(TEXT("disabled")));
}

int main(int, char** Arguments)
{
	CHECK(std::setlocale(LC_CTYPE, "C.UTF-8"));
	std::atexit([] {
		std::for_each(Double::Logged.begin(), Double::Logged.end(),
		              [](const FString& Line) { std::fprintf(stderr, "Logged: %ls\n", *Line); });
	});
	Double::PluginDir = Arguments[1];
	Double::NewSubsystem = [](UWorld* World) -> UTickableWorldSubsystem* {
		return NewObject<UStandinSubsystem>(World);
	};
	StandinModule().StartupModule();
	StandinEditorModule().StartupModule();
	std::ifstream Stream(Arguments[2], std::ios::binary);
	const std::vector<uint8> File(std::istreambuf_iterator<char>(Stream), {});
	Untrained = NewObject<UStandinPolicy>();
	CHECK(Untrained->SetFile(TArray<uint8>(File.data(), static_cast<int32>(File.size()))).IsEmpty());

	if (const std::string Mode = Arguments[3]; Mode == "parity")
	{
		PrintParity();
	}
	else if (Mode == "disabled")
	{
		TestDisabled(Arguments[4]);
	}
	else
	{
		TestPlaying();
		TestPaths();
		TestStreaming();
		TestOpponents();
		TestNorms();
		TestRecordingAndTraining();
		TestReading();
		TestTryouts();
		TestPractice();
		TestSenses();
		TestSightLevels();
		TestScenery();
		TestPawns();
		TestHandover();
		TestSchemas();
		TestOrders();
		TestStyles();
		TestResensing();
		TestTasks();
		TestDebugging();
		TestSample();
		TestReimport();
		CHECK(FAutomationTestBase::All.Num() == 1 && FAutomationTestBase::All[0]->RunTest(FString()));
	}
	StandinEditorModule().ShutdownModule();
	StandinModule().ShutdownModule();
	Double::CollectEverything();
	return Double::Logged.Num();
}

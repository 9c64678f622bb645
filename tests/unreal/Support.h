// What the tests of the plugin share.
#pragma once

#include "../cpp/check.hpp"
#include "StandinAgentComponent.h"
#include "StandinAssets.h"
#include "StandinControllers.h"
#include "StandinEntityComponent.h"
#include "StandinFactories.h"
#include "StandinNavComponent.h"
#include "StandinRecorderComponent.h"
#include "StandinRouteComponent.h"
#include "StandinSubsystem.h"
#include "StandinTraining.h"

inline UStandinPolicy* Untrained;
/** Places in an observation of the deathmatch schema. */
constexpr int32 WallAhead = 4 * 15 + 7, FoeAhead = 9 * 15 + WallAhead, Shots = 2 * 9 * 15;

inline void Play(UWorld* World, int32 Frames)
{
	for (int32 Frame = 0; Frame < Frames; ++Frame)
	{
		World->Tick(LEVELTICK_All, 1.f / 64);
	}
}

/** Sets a component up before it begins play, as loading a level does. */
template <class T, class F = void (*)(T&)> T* Attach(AActor* Actor, F SetUp = [](T&) {})
{
	T* Component = NewObject<T>(Actor);
	SetUp(*Component);
	Component->RegisterComponent();
	return Component;
}

template <class ControllerType> APawn* SpawnPawn(UWorld* World)
{
	APawn* Pawn = World->SpawnActor<ACharacter>();
	World->SpawnActor<ControllerType>()->Possess(Pawn);
	return Pawn;
}

/** A bot that holds these buttons, and turns so for each decision. */
inline void Order(UStandinAgentComponent* Bot, std::initializer_list<FName> Buttons, FRotator Turn = {0, 0, 0})
{
	FStandinDictation Dictation;
	Dictation.bTurn = true;
	Dictation.Turn = Turn;
	for (const FName& Button : Buttons)
	{
		Dictation.Buttons.Add(Button, true);
	}
	Bot->Dictate(Dictation);
}

/** A game world for one test. */
struct FScene
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false);
	UStandinSubsystem* Subsystem = World->GetSubsystem<UStandinSubsystem>();
	~FScene() { World->DestroyWorld(false); }
};

/** The preset that can pitch and jump, and that the untrained policy is for. */
inline void Tactical(UStandinAgentComponent& It)
{
	It.Preset = TEXT("tactical-shooter");
}

inline AActor* SpawnBlock(UWorld* World, const FVector& Center, const FVector& Half)
{
	AActor* Block = World->SpawnActor<AActor>(Center);
	Block->DoubleBlocks = Half;
	return Block;
}

inline bool Near(double Found, double Expected, double Tolerance = 0.001)
{
	return std::abs(Found - Expected) <= Tolerance;
}

inline bool Drew(FColor Color, FVector Place)
{
	return std::any_of(Double::Drawn.begin(), Double::Drawn.end(),
	                   [&](auto& It) { return It.first == Color && (It.second - Place).Size() < 2; });
}

/** Whether exactly one thing was logged, with these words. It then forgets it. */
inline bool LoggedOnly(const FString& Words)
{
	return Double::Logged.Num() == 1 && Double::Logged[0].Contains(*Words) && (Double::Logged.Reset(), true);
}

template <class FactoryType> UObject* Import(const std::string& Bytes)
{
	UFactory* Factory = NewObject<FactoryType>();
	FFeedbackContext Feedback;
	const uint8* Buffer = reinterpret_cast<const uint8*>(Bytes.data());
	return Factory->FactoryCreateBinary(Factory->SupportedClass, nullptr, "Asset", RF_NoFlags, nullptr, TEXT(""),
	                                    Buffer, Buffer + Bytes.size(), &Feedback);
}

inline UStandinSchema* SmallSchema()
{
	return Cast<UStandinSchema>(Import<UStandinSchemaFactory>(
	    "decisions_per_second = 16\nfeatures = [{ name = 'alarm' }]\naim = { yaws = [-4, 0, 4] }\n"
	    "buttons = [{ name = 'forward' }, { name = 'left' }, { name = 'fire' }]\n"
	    "choices = [{ name = 'gun', options = ['a', 'b'] }]\naxes = [{ name = 'lean' }]"));
}

inline UStandinTraining* Finished(UStandinTraining* Training)
{
	while (!Training->IsDone())
	{
		FPlatformProcess::Sleep(0.01f);
	}
	return Training;
}

void TestDebugging();
void TestHandover();
void TestNorms();
void TestNormsAreIdle(UWorld* World);
void TestOpponents();
void TestOpponentsAreIdle(UWorld* World);
void TestOrders();
void TestPaths();
void TestPawns();
void TestPlaying();
void TestPractice();
void TestReading();
void TestReadingIsIdle();
void TestRecordingAndTraining();
void TestReimport();
void TestResensing();
void TestResensingIsIdle(UWorld* World);
void TestSample();
void TestScenery();
void TestSchemas();
void TestSenses();
void TestSightLevels();
void TestStreaming();
void TestStyles();
void TestStylesAreIdle();
void TestTasks();
void TestTryouts();
void TestTryoutsAreIdle(UStandinAgentComponent* Agent);

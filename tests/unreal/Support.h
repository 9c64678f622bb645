// What the tests of the plugin share.
#pragma once

#include "../cpp/check.hpp"
#include "StandinAgentComponent.h"
#include "StandinAssets.h"
#include "StandinControllers.h"
#include "StandinEntityComponent.h"
#include "StandinNavComponent.h"
#include "StandinRecorderComponent.h"
#include "StandinRouteComponent.h"
#include "StandinSubsystem.h"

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

void TestNorms();
void TestNormsAreIdle(UWorld* World);
void TestOpponents();
void TestOpponentsAreIdle(UWorld* World);
void TestPaths();
void TestPlaying();
void TestRecordingAndTraining();

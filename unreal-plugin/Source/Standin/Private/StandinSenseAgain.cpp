#include "StandinSenseAgain.h"

#include "CollisionQueryParams.h"
#include "Containers/Ticker.h"
#include "Engine/World.h"
#include "Misc/Paths.h"
#include "StandinAgentComponent.h"
#include "StandinEntityComponent.h"
#include "StandinLearning.h"
#include "StandinRecording.h"
#include "StandinScenery.h"
#include "StandinSubsystem.h"
#include "StandinWorld.h"

namespace
{
/** Doors and the like stand elsewhere than they did, so a few rays differ even in the right level. */
constexpr float StandinLeastAgreement = 0.8f;

/** Leaves out these components' actors and what they carry, since the recording has its own. */
template <class T> void IgnoreStandinOwners(const TArray<TWeakObjectPtr<T>>& Components, FCollisionQueryParams& Query)
{
	TArray<AActor*> Actors;
	for (const TWeakObjectPtr<T>& Component : Components)
	{
		if (AActor* Actor = Component.IsValid() ? Component->GetOwner() : nullptr)
		{
			Actor->GetAttachedActors(Actors, true, true);
			Actors.Add(Actor);
			Query.AddIgnoredActors(Actors);
		}
	}
}
} // namespace

UStandinSenseAgain* UStandinSenseAgain::SenseAgain(UObject* WorldContextObject, UStandinRecording* Recording,
                                                   UStandinSchema* Schema, const FString& Path, const FString& Level,
                                                   int32 TracesPerFrame)
{
	UStandinSenseAgain* Node = NewObject<UStandinSenseAgain>();
	Node->Played = WorldContextObject ? WorldContextObject->GetWorld() : nullptr;
	// The engine and the library may start a relative path from different folders.
	Node->NewPath = Path.IsEmpty() ? Path : FPaths::ConvertRelativePathToFull(Path);
	Node->Budget = FMath::Max(1, TracesPerFrame);
	Node->SoFar.Problem = Node->Begin(Recording, Schema, Level);
	Node->RegisterWithGameInstance(WorldContextObject);
	return Node;
}

UStandinSubsystem* UStandinSenseAgain::FindSubsystem() const
{
	return Played.IsValid() ? UStandinSubsystem::Find(Played.Get()) : nullptr;
}

FString UStandinSenseAgain::Begin(const UStandinRecording* Recording, const UStandinSchema* Schema,
                                  const FString& Level)
{
	if (!FStandinModule::IsAvailable())
	{
		return StandinGlue::WhyDisabled();
	}
	if (!FindSubsystem())
	{
		return TEXT("Sense Again needs the level to be in play, and not as a client.");
	}
	if (!Recording || !Recording->Native.IsValid() || !Schema || NewPath.IsEmpty())
	{
		return TEXT("Sense Again needs a loaded recording, a schema and a path.");
	}
	// The new file does not hold the world, so it must never replace the old.
	if (FPaths::FileExists(NewPath))
	{
		return NewPath + TEXT(" is there already, and Sense Again replaces no file.");
	}
	const standin::Result<standin::Schema> Parsed = StandinGlue::ParseSchema(Schema, FString());
	if (!Parsed)
	{
		return StandinGlue::ToString(Parsed.message());
	}
	const FString Wanted = Level.IsEmpty() ? StandinGlue::LevelName(*Played.Get()) : Level;
	const bool bIsUntagged = Level.IsEmpty() && Recording->GetInfo().Episodes > 0 &&
	                         Recording->GetEpisode(0).Tags.FindRef(TEXT("level")).IsEmpty();
	standin::Result<standin::Resensing> Made =
	    bIsUntagged ? standin::Resensing::create(*Recording->Native, *Parsed, nullptr)
		            : standin::Resensing::create(*Recording->Native, *Parsed, TCHAR_TO_UTF8(*Wanted));
	Native = MakeShared<standin::Resensing>(MoveTemp(*Made));
	return StandinGlue::ToString(Made.message());
}

void UStandinSenseAgain::Activate()
{
	FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateUObject(this, &UStandinSenseAgain::Poll));
}

FString UStandinSenseAgain::TraceSlice(bool& bRaysAreLeft)
{
	const UStandinSubsystem* Subsystem = FindSubsystem();
	if (!Subsystem)
	{
		return TEXT("Play ended before the recording was sensed again.");
	}
	FCollisionQueryParams Query(SCENE_QUERY_STAT(StandinSenseAgain), false, nullptr);
	Query.MobilityType =
	    Subsystem->RayCaster == EStandinRayCaster::BuiltIn ? EQueryMobilityType::Static : EQueryMobilityType::Any;
	IgnoreStandinOwners(Subsystem->Agents, Query);
	IgnoreStandinOwners(Subsystem->Entities, Query);
	const FVector Origin = Subsystem->Scenery->FindOrigin(*Played.Get());
	TArray<StandinHit> Hits;
	for (int64 Traced = 0; Traced < Budget; Traced += Hits.Num())
	{
		const auto Rays = Native->list_rays();
		bRaysAreLeft = Rays->size() > 0;
		if (!bRaysAreLeft)
		{
			return StandinGlue::ToString(Rays.message());
		}
		StandinGlue::TraceNow(*Played.Get(), *Rays, Origin, Subsystem->TraceChannel, Query, Hits);
		if (const standin::Status Taken = Native->submit_hits(StandinGlue::ToSpan(Hits)); !Taken)
		{
			return StandinGlue::ToString(Taken.message());
		}
	}
	return FString();
}

FString UStandinSenseAgain::WriteFile()
{
	const standin::Result<standin::Buffer> Made = Native->finish();
	if (!Made)
	{
		return StandinGlue::ToString(Made.message());
	}
	if (SoFar.Agreement >= 0 && SoFar.Agreement < StandinLeastAgreement)
	{
		StandinGlue::Warn(FString::Printf(
		    TEXT(
		        "%s: only %.0f%% of the rays end where they did. Is this the level that was played, all of it loaded?"),
		    *NewPath, 100.0 * SoFar.Agreement));
	}
	if (SoFar.FoundSteps < SoFar.RecordedSteps)
	{
		StandinGlue::Warn(FString::Printf(TEXT("%s: %lld steps lacked their world, and are left out."), *NewPath,
		                                  SoFar.RecordedSteps - SoFar.FoundSteps));
	}
	return StandinGlue::ToString(standin::write_file(TCHAR_TO_UTF8(*NewPath), *Made).message());
}

bool UStandinSenseAgain::Poll(float)
{
	bool bRaysAreLeft = false;
	if (SoFar.Problem.IsEmpty())
	{
		SoFar.Problem = TraceSlice(bRaysAreLeft);
		const StandinResensingProgress Found = *Native->progress();
		SoFar.RecordedSteps = static_cast<int64>(Found.recorded_steps);
		SoFar.FoundSteps = static_cast<int64>(Found.found_steps);
		SoFar.Steps = static_cast<int64>(Found.steps);
		SoFar.Agreement = static_cast<float>(Found.agreement);
		SoFar.bStale = Found.stale != 0;
	}
	if (SoFar.Problem.IsEmpty())
	{
		if (bRaysAreLeft)
		{
			OnProgress.Broadcast(SoFar);
			return true;
		}
		SoFar.Problem = WriteFile();
	}
	Native.Reset();
	const bool bWritten = FStandinModule::IsAvailable() && StandinGlue::Logged(SoFar.Problem);
	(bWritten ? OnDone : OnFailed).Broadcast(SoFar);
	SetReadyToDestroy();
	return false;
}

#include "StandinSubsystem.h"

#include "Engine/World.h"
#include "StandinAgent.h"
#include "StandinAgentComponent.h"
#include "StandinAssets.h"
#include "StandinModule.h"
#include "StandinRecorderComponent.h"
#include "Stats/Stats.h"

DECLARE_STATS_GROUP(TEXT("Standin"), STATGROUP_Standin, STATCAT_Advanced);
DECLARE_CYCLE_STAT(TEXT("Sense"), STAT_StandinSense, STATGROUP_Standin);
DECLARE_CYCLE_STAT(TEXT("Step"), STAT_StandinStep, STATGROUP_Standin);
DECLARE_CYCLE_STAT(TEXT("Act"), STAT_StandinAct, STATGROUP_Standin);
DECLARE_DWORD_COUNTER_STAT(TEXT("Agents"), STAT_StandinAgents, STATGROUP_Standin);
DECLARE_DWORD_COUNTER_STAT(TEXT("Rays"), STAT_StandinRays, STATGROUP_Standin);
DECLARE_DWORD_COUNTER_STAT(TEXT("Decisions"), STAT_StandinDecisions, STATGROUP_Standin);
DECLARE_DWORD_COUNTER_STAT(TEXT("Deferred"), STAT_StandinDeferred, STATGROUP_Standin);
DECLARE_DWORD_COUNTER_STAT(TEXT("Kilobytes"), STAT_StandinKilobytes, STATGROUP_Standin);

UStandinSubsystem* UStandinSubsystem::Find(const UObject* Component)
{
	const UWorld* World = Component->GetWorld();
	const bool bRunsBots = World && World->GetNetMode() != NM_Client && FStandinModule::IsAvailable();
	return bRunsBots ? World->GetSubsystem<UStandinSubsystem>() : nullptr;
}

bool UStandinSubsystem::DoesSupportWorldType(const EWorldType::Type WorldType) const
{
	return WorldType == EWorldType::Game || WorldType == EWorldType::PIE;
}

void UStandinSubsystem::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	if (const FString Problem =
	        OnnxRuntimePath.IsEmpty() ? FString() : UStandinPolicy::LoadOnnxRuntime(OnnxRuntimePath);
	    !Problem.IsEmpty())
	{
		StandinGlue::LogOnce(Problem);
	}
	BeforeActorsTick = FWorldDelegates::OnWorldPreActorTick.AddUObject(this, &UStandinSubsystem::HandOutActions);
}

void UStandinSubsystem::Deinitialize()
{
	FWorldDelegates::OnWorldPreActorTick.Remove(BeforeActorsTick);
	Native.Reset();
	Super::Deinitialize();
}

TStatId UStandinSubsystem::GetStatId() const
{
	RETURN_QUICK_DECLARE_CYCLE_STAT(UStandinSubsystem, STATGROUP_Tickables);
}

void UStandinSubsystem::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	if (!Native.IsValid())
	{
		return;
	}
	{
		SCOPE_CYCLE_COUNTER(STAT_StandinSense);
		Native->CollectTraces(*GetWorld());
		for (const TWeakObjectPtr<UStandinAgentComponent>& Agent : Agents)
		{
			if (Agent.IsValid())
			{
				Agent->Report();
			}
		}
		for (const TWeakObjectPtr<UStandinRecorderComponent>& Recorder : Recorders)
		{
			if (Recorder.IsValid())
			{
				Recorder->Update(*this, DeltaTime);
			}
		}
		Native->ReportEntities(Entities);
		StandinGlue::Logged(
		    Native->GetContext().set_caps(FMath::Max(0, MaxDecisionsPerFrame), FMath::Max(0, MaxRaysPerFrame)));
		Native->StartTraces(*GetWorld(), TraceChannel);
	}
	SCOPE_CYCLE_COUNTER(STAT_StandinStep);
	Native->Step(DeltaTime, bStepOnWorker);
	bStepped = true;
}

void UStandinSubsystem::HandOutActions(UWorld* Ticking, ELevelTick, float DeltaTime)
{
	if (Ticking != GetWorld() || !bStepped)
	{
		return;
	}
	SCOPE_CYCLE_COUNTER(STAT_StandinAct);
	bStepped = false;
	// A copy, since a handler may spawn or destroy agents.
	for (const TWeakObjectPtr<UStandinAgentComponent>& Agent : TArray<TWeakObjectPtr<UStandinAgentComponent>>(Agents))
	{
		if (Agent.IsValid() && Agent->IsRunning())
		{
			Agent->Act(DeltaTime);
		}
	}
	if (const StandinWarning Polled = *Native->GetContext().poll_warning(); Polled.kind != STANDIN_WARNING_NONE)
	{
		UE_LOG(LogStandin, Warning, TEXT("%s"), *StandinGlue::ToString(Polled.message));
	}
#if STATS
	const FStandinFrameCounts Counts = GetCounts();
	INC_DWORD_STAT_BY(STAT_StandinAgents, Counts.Agents);
	INC_DWORD_STAT_BY(STAT_StandinRays, Counts.Rays);
	INC_DWORD_STAT_BY(STAT_StandinDecisions, Counts.Decisions);
	INC_DWORD_STAT_BY(STAT_StandinDeferred, Counts.Deferred);
	INC_DWORD_STAT_BY(STAT_StandinKilobytes, Counts.MemoryBytes / 1000);
#endif
}

bool UStandinSubsystem::IsStandinAvailable()
{
	return FStandinModule::IsAvailable();
}

bool UStandinSubsystem::HasStandinCapability(EStandinCapability Capability)
{
	const uint32 Bits[] = {STANDIN_CAPABILITY_TRAIN,   STANDIN_CAPABILITY_ONNX, STANDIN_CAPABILITY_NAV,
	                       STANDIN_CAPABILITY_WEAPONS, STANDIN_CAPABILITY_DUEL, STANDIN_CAPABILITY_NORMS};
	return IsStandinAvailable() && Capability <= EStandinCapability::Norms &&
	       (standin_capabilities() & Bits[static_cast<int32>(Capability)]) != 0;
}

void UStandinSubsystem::ReportSound(FName Sound, FVector Location, float Range, AActor* Source)
{
	if (StandinSound Made; Native.IsValid() && Native->Describe(Sound, Location, Made))
	{
		Made.range = Range;
		Made.source = StandinGlue::EntityId(Source);
		StandinGlue::Logged(Native->GetContext().add_sounds({&Made, 1}));
	}
}

FStandinFrameCounts UStandinSubsystem::GetCounts() const
{
	const StandinCounters Counters = Native.IsValid() ? *Native->GetContext().counters() : StandinCounters{};
	FStandinFrameCounts Counts;
	Counts.Agents = static_cast<int32>(Counters.agents);
	Counts.Rays = static_cast<int32>(Counters.rays);
	Counts.Decisions = static_cast<int32>(Counters.decisions);
	Counts.Deferred = static_cast<int32>(Counters.deferred);
	Counts.UnansweredRays = static_cast<int32>(Counters.unanswered_rays);
	Counts.MemoryBytes = static_cast<int64>(Counters.memory_bytes + Counters.policy_bytes);
	return Counts;
}

FString UStandinSubsystem::GetKernel() const
{
	return Native.IsValid() ? StandinGlue::ToString(standin_kernel_name(*Native->GetContext().kernel())) : FString();
}

void UStandinSubsystem::ShiftOrigin(FVector NewOrigin)
{
	if (Native.IsValid())
	{
		StandinGlue::Logged(Native->GetContext().shift_origin(NewOrigin.X, NewOrigin.Y, NewOrigin.Z));
	}
}

TArray<uint8> UStandinSubsystem::SaveWorld()
{
	if (!Native.IsValid())
	{
		return TArray<uint8>();
	}
	// The snapshot then holds their answers, which the engine would have dropped by the time it is restored.
	Native->CollectTraces(*GetWorld());
	return StandinGlue::ToArray(Native->GetContext().save());
}

bool UStandinSubsystem::RestoreWorld(const TArray<uint8>& Snapshot)
{
	if (!Native.IsValid())
	{
		return false;
	}
	Native->CollectTraces(*GetWorld());
	return StandinGlue::Logged(Native->GetContext().restore(StandinGlue::ToSpan(Snapshot)));
}

#include "StandinRouteComponent.h"

#include "DrawDebugHelpers.h"
#include "Misc/Guid.h"
#include "StandinAgentComponent.h"
#include "StandinNavComponent.h"
#include "StandinPaths.h"
#include "StandinSubsystem.h"

static_assert(static_cast<int32>(EStandinSearch::Incremental) == STANDIN_SEARCH_INCREMENTAL);
static_assert(static_cast<int32>(EStandinPathShape::ByRules) == STANDIN_PATH_BY_RULES);
static_assert(static_cast<int32>(EStandinRouteStatus::GoalOffMap) == STANDIN_ROUTE_GOAL_OFF_MAP);
static_assert(static_cast<int32>(EStandinMovement::Jump) == STANDIN_MOVEMENT_JUMP);

namespace
{
/** Negative if there is none. */
float MetresToStandinEnemy(const FStandinNativeMap& Map, const FVector& Feet)
{
	float Nearest = -1;
	for (const standin::Point& Enemy : Map.Enemies)
	{
		const float Metres = static_cast<float>((FVector(Enemy[0], Enemy[1], Enemy[2]) - Feet).Size() / 100);
		Nearest = Nearest < 0 ? Metres : FMath::Min(Nearest, Metres);
	}
	return Nearest;
}
} // namespace

UStandinRouteComponent::UStandinRouteComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
}

void UStandinRouteComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	Stop();
	PointBearing(FName());
	Native.Reset();
}

void UStandinRouteComponent::GoTo(FVector Location)
{
	Stop();
	Goal = Location;
	bHasGoal = true;
}

void UStandinRouteComponent::Chase(AActor* Quarry)
{
	if (bHasGoal || Chased.Get() != Quarry)
	{
		Stop();
		Chased = Quarry;
	}
}

void UStandinRouteComponent::Stop()
{
	Chased = nullptr;
	bHasGoal = false;
	Halt();
}

void UStandinRouteComponent::Halt()
{
	if (Native.IsValid())
	{
		StandinGlue::Logged(Native->Route.stop());
	}
	Steering = FStandinSteering();
	bStartIsDue = true;
}

void UStandinRouteComponent::SetSituation(bool bUnderFire, bool bHurrying, int32 OwnBits)
{
	Situation = static_cast<uint32>((bUnderFire ? STANDIN_SITUATION_UNDER_FIRE : 0) |
	                                (bHurrying ? STANDIN_SITUATION_HURRYING : 0) | OwnBits);
}

void UStandinRouteComponent::TickComponent(float DeltaTime, ELevelTick TickType,
                                           FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	const bool bHadArrived = Steering.bArrived;
	if (!(bHasGoal || Chased.IsValid()) || !JoinMap() || !Follow())
	{
		Halt();
	}
	const bool bHasPath =
	    Steering.Status >= EStandinRouteStatus::Searching && Steering.Status <= EStandinRouteStatus::Unreachable;
	PointBearing(bHasPath ? Bearing : FName());
	if (APawn* Pawn = bMovePawn && bHasPath ? Cast<APawn>(GetOwner()) : nullptr)
	{
		Pawn->AddMovementInput(Steering.Direction);
	}
	if (bDrawDebug)
	{
		DrawPath();
	}
	// Last, since a handler may destroy the pawn.
	if (Steering.bArrived && !bHadArrived)
	{
		OnArrived.Broadcast();
	}
}

bool UStandinRouteComponent::JoinMap()
{
	const UStandinNavComponent* Wanted = Nav ? Nav.Get() : UStandinNavComponent::FindFirst(this);
	if (!Wanted || !Wanted->Native.IsValid())
	{
		Native.Reset();
		if (UStandinSubsystem::Find(this))
		{
			StandinGlue::LogOnce(TEXT("A route has a goal, but no Standin Nav component is running."));
		}
		return false;
	}
	if (Native.IsValid() && Native->On.Get() == Wanted->Native.Get())
	{
		return true;
	}
	Native = MakeShared<FStandinNativeRoute>();
	Native->On = Wanted->Native;
	Native->OwnSeed = FGuid::NewGuid().A;
	standin::Result<standin::Route> Created = Native->On->Map.create_route();
	Native->Route = MoveTemp(*Created);
	bStartIsDue = true;
	TArray<StandinPathRule> Table;
	for (const FStandinPathRule& Rule : Rules)
	{
		Table.Add(StandinPathRule{static_cast<uint32>(Rule.When), static_cast<uint32>(Rule.Unless),
		                          StandinGlue::ToMetres(Rule.EnemyWithin), Rule.bSmooth ? 1u : 0u});
	}
	return StandinGlue::Logged(Created) &&
	       (Table.Num() == 0 || StandinGlue::Logged(Native->Route.set_rules(StandinGlue::ToSpan(Table))));
}

bool UStandinRouteComponent::Follow()
{
	using StandinGlue::Logged;
	standin::Route& Route = Native->Route;
	const FVector Place = StandinGlue::FeetOf(*GetOwner());
	const standin::Point Feet = StandinGlue::ToPoint(Place);
	// A character that set out in mid-air may have landed since.
	const bool bStarts = bHasGoal && (bStartIsDue || Steering.Status == EStandinRouteStatus::StartOffMap);
	if (!Logged(
	        Route.set_def(StandinGlue::ToPathDef(Settings, Seed != 0 ? static_cast<uint32>(Seed) : Native->OwnSeed))) ||
	    !Logged(Route.set_heading(static_cast<float>(GetOwner()->GetActorRotation().Yaw))) ||
	    !Logged(Route.set_situation(Situation, MetresToStandinEnemy(*Native->On, Place))) ||
	    (bStarts && !Logged(Route.start(Feet, StandinGlue::ToPoint(Goal)))))
	{
		return false;
	}
	bStartIsDue = false;
	const uint32 Slice = static_cast<uint32>(FMath::Max(1, Budget));
	const standin::Result<StandinRouteInfo> Info =
	    bHasGoal ? Route.advance(Slice)
		         : Route.chase(Feet, StandinGlue::ToPoint(StandinGlue::FeetOf(*Chased.Get())), Slice);
	const standin::Result<StandinSteering> Now = Route.steer(Feet);
	Steering.Status = static_cast<EStandinRouteStatus>(Info->status);
	Steering.Bound = Info->bound;
	Steering.Target = StandinGlue::ToVector(Now->target);
	Steering.Direction = StandinGlue::ToVector(Now->direction);
	Steering.Remaining = Now->remaining;
	Steering.Movement = static_cast<EStandinMovement>(Now->movement);
	Steering.bArrived = Now->arrived != 0;
	return Logged(Info) && Logged(Now);
}

void UStandinRouteComponent::PointBearing(FName Wanted)
{
	if (Wanted.IsNone() && PointedBearing.IsNone())
	{
		return;
	}
	UStandinAgentComponent* Agent = GetOwner()->FindComponentByClass<UStandinAgentComponent>();
	if (Agent && !PointedBearing.IsNone() && PointedBearing != Wanted)
	{
		Agent->ClearTarget(PointedBearing);
	}
	PointedBearing = Wanted;
	if (Wanted.IsNone())
	{
		return;
	}
	if (Agent)
	{
		Agent->SetTarget(Wanted, Steering.Target);
	}
	else
	{
		StandinGlue::LogOnce(TEXT("A route's bearing needs a Standin Agent on its actor: ") + GetOwner()->GetName());
	}
}

TArray<FStandinWaypoint> UStandinRouteComponent::GetWaypoints()
{
	TArray<FStandinWaypoint> Waypoints;
	if (Native.IsValid())
	{
		const auto Points = Native->Route.waypoints();
		StandinGlue::Logged(Points);
		for (const StandinWaypoint& Point : *Points)
		{
			FStandinWaypoint Made;
			Made.Location = StandinGlue::ToVector(Point.position);
			Made.Distance = Point.distance;
			Made.Movement = static_cast<EStandinMovement>(Point.movement);
			Waypoints.Add(Made);
		}
	}
	return Waypoints;
}

float UStandinRouteComponent::GetClearance()
{
	return Native.IsValid() ? *Native->Route.clearance() * 100 : 0.f;
}

void UStandinRouteComponent::DrawPath()
{
	const TArray<FStandinWaypoint> Points = GetWaypoints();
	for (int32 At = 1; At < Points.Num(); ++At)
	{
		DrawDebugLine(GetWorld(), Points[At - 1].Location, Points[At].Location,
		              Points[At].Movement == EStandinMovement::Walk ? FColor::Green : FColor::Yellow);
	}
}

// An agent's orders, which it holds until the library can take them.
#include "StandinAgent.h"
#include "StandinAgentComponent.h"
#include "StandinEntityComponent.h"
#include "StandinScenery.h"
#include "StandinSubsystem.h"

static_assert(static_cast<int32>(EStandinOrder::Stop) == STANDIN_ORDER_STOP);
static_assert(static_cast<int32>(EStandinOrderState::NoWay) == STANDIN_ORDER_STATE_NO_WAY);

namespace
{
bool IsStandinErrand(EStandinOrder Order)
{
	return Order != EStandinOrder::Roam && Order != EStandinOrder::Stop;
}

/** The library follows only what is reported to it, and cannot say why an actor is not. */
void CheckStandinLeader(const AActor& Leader, const FStandinWorld& Context)
{
	const UStandinEntityComponent* Body = Leader.FindComponentByClass<UStandinEntityComponent>();
	if (!Body || !(Body->EntityClass.IsNone() || Context.GetNames(STANDIN_FIELD_CLASS).Contains(Body->EntityClass)))
	{
		StandinGlue::LogOnce(TEXT("To be followed, an actor needs a Standin Entity of a class in the bot's schema: ") +
		                     Leader.GetName());
	}
}
} // namespace

void UStandinAgentComponent::GoTo(FVector Location, float Radius)
{
	GiveOrder(EStandinOrder::GoTo, Location, nullptr, Radius);
}

void UStandinAgentComponent::Follow(AActor* Leader, float Radius)
{
	if (!IsValid(Leader))
	{
		StandinGlue::LogOnce(TEXT("Follow was given no actor, so the bot roams."));
		return Roam();
	}
	GiveOrder(EStandinOrder::Follow, FVector::ZeroVector, Leader, Radius);
}

void UStandinAgentComponent::Hold(FVector Location, float Radius)
{
	GiveOrder(EStandinOrder::Hold, Location, nullptr, Radius);
}

void UStandinAgentComponent::Roam()
{
	GiveOrder(EStandinOrder::Roam, FVector::ZeroVector, nullptr, 0.f);
}

void UStandinAgentComponent::Stop()
{
	GiveOrder(EStandinOrder::Stop, FVector::ZeroVector, nullptr, 0.f);
}

FStandinOrderStatus UStandinAgentComponent::GetOrderStatus() const
{
	FStandinOrderStatus Status;
	if (Told.bPending || !IsRunning())
	{
		Status.Order = Told.Order;
		if (IsStandinErrand(Told.Order))
		{
			Status.State = Told.bRefused ? EStandinOrderState::NoWay : EStandinOrderState::Waiting;
		}
		return Status;
	}
	const StandinOrderStatus Found = *Native->Get().order_status();
	Status.Order = static_cast<EStandinOrder>(Found.order);
	Status.State = static_cast<EStandinOrderState>(Found.state);
	Status.Remaining = Found.remaining;
	Status.Seconds = Found.seconds;
	Status.bIsHeading = Found.has_goal != 0;
	Status.Goal = StandinGlue::ToVector(Found.goal);
	return Status;
}

FVector UStandinAgentComponent::GetShiftedOrigin() const
{
	const UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this);
	return Subsystem ? Subsystem->Scenery->GetShifted() : FVector::ZeroVector;
}

void UStandinAgentComponent::GiveOrder(EStandinOrder Order, const FVector& Location, AActor* Leader, float Radius)
{
	Told = FOrder{Order, Location + GetShiftedOrigin(), Leader, Radius, true, false};
	++OrdersGiven;
	if (IsRunning())
	{
		Configure();
		// The game may yet set another policy, or add an entity, in this frame.
		PassOnOrder(false);
	}
	// Or an order that ends as the last one did, within one decision, would never be announced.
	bOrderIsNews = bOrderIsNews || GetOrderStatus().State != AnnouncedState;
}

void UStandinAgentComponent::PassOnOrder(bool bLogFaults)
{
	if (Told.Order == EStandinOrder::Follow && !Told.Leader.IsValid())
	{
		// The engine will give its id to another object.
		Told = FOrder();
		Told.bPending = true;
	}
	if (bLogFaults && Told.Leader.IsValid())
	{
		CheckStandinLeader(*Told.Leader.Get(), *Native->World);
	}
	Told.bRefused = false;
	if (!Told.bPending || (IsStandinErrand(Told.Order) && !Policy))
	{
		return;
	}
	const standin::Agent Agent = Native->Get();
	const standin::Status Taken = [&]() -> standin::Status {
		const standin::Point Place = StandinGlue::ToPoint(Told.Place - GetShiftedOrigin());
		switch (Told.Order)
		{
		case EStandinOrder::GoTo:
			return Agent.go_to(Place, Told.Radius);
		case EStandinOrder::Follow:
			return Agent.follow(StandinGlue::EntityId(Told.Leader.Get()), Told.Radius);
		case EStandinOrder::Hold:
			return Agent.hold(Place, Told.Radius);
		case EStandinOrder::Stop:
			return Agent.stop();
		default:
			return Agent.roam();
		}
	}();
	Told.bPending = Told.bRefused = !Taken;
	if (Told.bRefused)
	{
		// The order before it has ended all the same.
		StandinGlue::Logged(Agent.roam());
		if (bLogFaults)
		{
			StandinGlue::Logged(Taken);
		}
	}
}

void UStandinAgentComponent::AnnounceOrder()
{
	if (const EStandinOrderState State = GetOrderStatus().State; bOrderIsNews || State != AnnouncedState)
	{
		bOrderIsNews = false;
		AnnouncedState = State;
		OnOrderStateChanged.Broadcast(State);
	}
}

void UStandinAgentComponent::TakeUpRestoredOrder(bool bActorsAreTheSame)
{
	if (bActorsAreTheSame || Native->Get().order_status()->order != STANDIN_ORDER_FOLLOW)
	{
		Told = FOrder();
		return;
	}
	// The snapshot has the leader's id, which in another play is that of anything.
	if (Told.Order != EStandinOrder::Follow)
	{
		StandinGlue::Warn(TEXT("A saved state cannot name whom the bot followed. Call Follow before Restore State."));
		Told = FOrder();
	}
	Told.bPending = true;
	PassOnOrder(false);
}

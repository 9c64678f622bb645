#include "StandinActorComponent.h"

#include "StandinNative.h"
#include "StandinSocietyComponent.h"
#include "StandinSubsystem.h"

static_assert(static_cast<int32>(EStandinPhase::Engaged) == STANDIN_PHASE_ENGAGED);
static_assert(static_cast<int32>(EStandinWaitingStyle::InPlace) == STANDIN_WAITING_IN_PLACE);

UStandinActorComponent::UStandinActorComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
}

bool UStandinActorComponent::Request(UStandinResourceComponent* Resource)
{
	return RequestAny({Resource});
}

bool UStandinActorComponent::RequestAny(const TArray<UStandinResourceComponent*>& Resources)
{
	if (!Join())
	{
		return false;
	}
	// The engine's uint64 is another type on some platforms.
	TArray<std::uint64_t> Wanted;
	for (UStandinResourceComponent* Resource : Resources)
	{
		if (!Meets(Resource))
		{
			return false;
		}
		Wanted.Add(Resource->Id);
	}
	return StandinGlue::Logged(Joined->request_any(Id, StandinGlue::ToSpan(Wanted)));
}

void UStandinActorComponent::Leave()
{
	if (Joined.IsValid())
	{
		StandinGlue::Logged(Joined->leave(Id));
	}
}

bool UStandinActorComponent::SetPairFact(UStandinActorComponent* Behind, const FString& Name, double Value)
{
	return Join() && Meets(Behind) &&
	       StandinGlue::Logged(Joined->set_pair_fact(Id, Behind->Id, TCHAR_TO_UTF8(*Name), Value));
}

bool UStandinActorComponent::Perceive(UStandinActorComponent* Seen)
{
	return Join() && Meets(Seen) && StandinGlue::Logged(Joined->perceive(Id, Seen->Id));
}

TArray<UStandinActorComponent*> UStandinActorComponent::GetQueue(UStandinResourceComponent* Resource)
{
	TArray<UStandinActorComponent*> Queue;
	if (Join() && Meets(Resource))
	{
		for (const uint64 Believed : *Joined->queue(Id, Resource->Id))
		{
			if (UStandinActorComponent* Actor = Cast<UStandinActorComponent>(Home->Members.FindRef(Believed).Get()))
			{
				Queue.Add(Actor);
			}
		}
	}
	return Queue;
}

EStandinPhase UStandinActorComponent::GetPhase() const
{
	return Joined.IsValid() ? static_cast<EStandinPhase>(Joined->status(Id)->phase) : EStandinPhase::Idle;
}

UStandinResourceComponent* UStandinActorComponent::GetResource() const
{
	return Home.IsValid() ? Cast<UStandinResourceComponent>(Home->Members.FindRef(Joined->status(Id)->resource).Get())
	                      : nullptr;
}

int32 UStandinActorComponent::GetPlace() const
{
	return Joined.IsValid() ? static_cast<int32>(Joined->status(Id)->place) : 0;
}

FVector UStandinActorComponent::GetDestination() const
{
	return GetPhase() != EStandinPhase::Idle ? StandinGlue::ToVector(Joined->status(Id)->destination)
	                                         : StandinGlue::FeetOf(*GetOwner());
}

void UStandinActorComponent::TickComponent(float DeltaTime, ELevelTick TickType,
                                           FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	if (bOwesIdle)
	{
		Announce(EStandinPhase::Idle, nullptr);
	}
}

void UStandinActorComponent::Announce(EStandinPhase Phase, UStandinResourceComponent* Resource)
{
	bAnnouncedBusy = Phase != EStandinPhase::Idle;
	bOwesIdle = false;
	OnPhaseChanged.Broadcast(Phase, Resource);
}

bool UStandinActorComponent::Join()
{
	const bool bJoined = Sync();
	if (!bJoined && UStandinSubsystem::Find(this))
	{
		StandinGlue::LogOnce(TEXT("A Standin Actor is not active, or no Standin Society component is running."));
	}
	return bJoined;
}

bool UStandinActorComponent::Meets(UStandinSocietyMemberComponent* Other) const
{
	const bool bMeets = IsValid(Other) && Other->Sync() && Other->Home == Home;
	if (!bMeets)
	{
		StandinGlue::LogOnce(
		    TEXT("A Standin Actor was given an actor or a resource that is missing, inactive or in another society."));
	}
	return bMeets;
}

void UStandinActorComponent::ReadNorms()
{
	if (Parsed.IsValid() && Presets.Equals(ReadPresets) && Norms.Equals(ReadText))
	{
		return;
	}
	ReadPresets = Presets;
	ReadText = Norms;
	const bool bPresetsOnly = Norms.TrimStartAndEnd().IsEmpty() && !Presets.TrimStartAndEnd().IsEmpty();
	standin::Result<standin::Norms> Read =
	    bPresetsOnly ? standin::Norms::preset(TCHAR_TO_UTF8(*Presets)) : standin::Norms::parse(TCHAR_TO_UTF8(*Norms));
	if (StandinGlue::Logged(Read) || !Parsed.IsValid())
	{
		Parsed = MakeShared<standin::Norms>(MoveTemp(*Read));
	}
}

bool UStandinActorComponent::Describe(standin::Society& Native, uint64 As)
{
	ReadNorms();
	auto Def = standin::defaults<StandinActorDef>();
	Def.style = static_cast<uint32>(WaitingStyle);
	Def.untagged = bUntagged;
	if (!StandinGlue::Logged(*Parsed ? Native.set_actor(As, *Parsed, Def) : Native.set_actor(As, Def)))
	{
		return false;
	}
	StandinGlue::Logged(Native.set_position(As, StandinGlue::ToPoint(StandinGlue::FeetOf(*GetOwner()))));
	return true;
}

void UStandinActorComponent::SendFact(standin::Society& Native, const FString& Name, double Value)
{
	StandinGlue::Logged(Native.set_actor_fact(Id, TCHAR_TO_UTF8(*Name), Value));
}

void UStandinActorComponent::Remove(standin::Society& Native)
{
	StandinGlue::Logged(Native.remove_actor(Id));
	// Handlers must not run while a level is torn down, so they hear of it in its next tick.
	bOwesIdle = bAnnouncedBusy;
}

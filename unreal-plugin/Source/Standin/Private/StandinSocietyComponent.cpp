#include "StandinSocietyComponent.h"

#include "StandinActorComponent.h"
#include "StandinNative.h"
#include "StandinSubsystem.h"

UStandinSocietyComponent::UStandinSocietyComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
	bWantsInitializeComponent = true;
}

void UStandinSocietyComponent::InitializeComponent()
{
	Super::InitializeComponent();
	UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this);
	if (!Subsystem)
	{
		return;
	}
	auto Def = standin::defaults<StandinSocietyDef>();
	Def.units_per_metre = 100;
	Def.sight_range = StandinGlue::ToMetres(SightRange);
	Def.memory = Memory;
	Def.think_interval = ThinkInterval;
	Def.patience = Patience;
	Def.turn_limit = TurnLimit;
	if (standin::Result<standin::Society> Created = standin::Society::create(Def); StandinGlue::Logged(Created))
	{
		Native = MakeShared<standin::Society>(MoveTemp(*Created));
		Subsystem->Societies.Add(this);
	}
}

void UStandinSocietyComponent::UninitializeComponent()
{
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Subsystem->Societies.Remove(this);
	}
	const auto Leaving = Members;
	for (const auto& Entry : Leaving)
	{
		if (UStandinSocietyMemberComponent* Member = Entry.Value.Get())
		{
			Member->Depart();
		}
	}
	Native.Reset();
	Super::UninitializeComponent();
}

void UStandinSocietyComponent::TickComponent(float DeltaTime, ELevelTick TickType,
                                             FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	const UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this);
	if (!Subsystem || !Native.IsValid())
	{
		return;
	}
	// Components tick in no set order, and nobody may think before every resource is known.
	for (const TWeakObjectPtr<UStandinSocietyMemberComponent>& Listed : Subsystem->SocietyMembers)
	{
		UStandinSocietyMemberComponent* Member = Listed.Get();
		if (Member && (Member->Home.Get() == this || Member->FindSociety() == this))
		{
			Member->Sync();
		}
	}
	StandinGlue::Logged(Native->step(StandinGlue::ToMicroseconds(DeltaTime)));
	AnnounceChanges();
}

void UStandinSocietyComponent::AnnounceChanges()
{
	// What handlers change is announced in the next frame, so they cannot keep this one from ending.
	TArray<StandinPhaseChange> Changes;
	for (StandinPhaseChange Next = *Native->poll_event(); Next.actor != 0; Next = *Native->poll_event())
	{
		Changes.Add(Next);
	}
	for (const StandinPhaseChange& Change : Changes)
	{
		if (UStandinActorComponent* Actor = Cast<UStandinActorComponent>(Members.FindRef(Change.actor).Get()))
		{
			Actor->Announce(static_cast<EStandinPhase>(Change.phase),
			                Cast<UStandinResourceComponent>(Members.FindRef(Change.resource).Get()));
		}
	}
}

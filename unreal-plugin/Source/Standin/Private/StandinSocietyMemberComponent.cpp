#include "StandinSocietyMemberComponent.h"

#include "StandinNative.h"
#include "StandinSocietyComponent.h"
#include "StandinSubsystem.h"

UStandinSocietyMemberComponent::UStandinSocietyMemberComponent()
{
	bAutoActivate = true;
	// A whole level is initialised before any of it begins play, so a Blueprint's Begin Play can make requests.
	bWantsInitializeComponent = true;
}

void UStandinSocietyMemberComponent::InitializeComponent()
{
	Super::InitializeComponent();
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Subsystem->SocietyMembers.Add(this);
		bListed = true;
	}
}

void UStandinSocietyMemberComponent::UninitializeComponent()
{
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Subsystem->SocietyMembers.Remove(this);
	}
	bListed = false;
	Depart();
	Super::UninitializeComponent();
}

void UStandinSocietyMemberComponent::SetFact(const FString& Name, double Value)
{
	// Of two with one name, the later counts.
	for (int32 Index = Facts.Num() - 1; Index >= 0; --Index)
	{
		if (Facts[Index].Name.Equals(Name))
		{
			Facts[Index].Value = Value;
			return;
		}
	}
	FStandinFact Fact;
	Fact.Name = Name;
	Fact.Value = Value;
	Facts.Add(Fact);
}

UStandinSocietyComponent* UStandinSocietyMemberComponent::FindSociety() const
{
	const UStandinSubsystem* Subsystem = bListed && IsActive() ? UStandinSubsystem::Find(this) : nullptr;
	if (!Subsystem || Subsystem->Societies.Num() == 0)
	{
		return nullptr;
	}
	UStandinSocietyComponent* Wanted = IsValid(Society.Get()) ? Society.Get() : Subsystem->Societies[0].Get();
	return Wanted && Wanted->Native.IsValid() ? Wanted : nullptr;
}

bool UStandinSocietyMemberComponent::Sync()
{
	UStandinSocietyComponent* Wanted = FindSociety();
	if (!Wanted || Wanted != Home.Get())
	{
		Depart();
	}
	if (!Wanted)
	{
		return false;
	}
	const uint64 As = Joined.IsValid() ? Id : ++Wanted->LastId;
	if (Describe(*Wanted->Native, As) && !Joined.IsValid())
	{
		Home = Wanted;
		Joined = Wanted->Native;
		Id = As;
		Wanted->Members.Add(Id, this);
	}
	if (Joined.IsValid())
	{
		SendFacts(*Joined);
	}
	return Joined.IsValid();
}

void UStandinSocietyMemberComponent::SendFacts(standin::Society& Native)
{
	bool bSame = Facts.Num() == SentFacts.Num();
	for (int32 Index = 0; bSame && Index < Facts.Num(); ++Index)
	{
		bSame = Facts[Index].Name.Equals(SentFacts[Index].Name) && Facts[Index].Value == SentFacts[Index].Value;
	}
	if (bSame)
	{
		return;
	}
	for (const FStandinFact& Old : SentFacts)
	{
		SendFact(Native, Old.Name, 0);
	}
	for (const FStandinFact& Fact : Facts)
	{
		SendFact(Native, Fact.Name, Fact.Value);
	}
	SentFacts = Facts;
}

void UStandinSocietyMemberComponent::Depart()
{
	if (!Joined.IsValid())
	{
		return;
	}
	Remove(*Joined);
	if (Home.IsValid())
	{
		Home->Members.Remove(Id);
	}
	Home = nullptr;
	Joined.Reset();
	SentFacts.Reset();
	Id = 0;
}

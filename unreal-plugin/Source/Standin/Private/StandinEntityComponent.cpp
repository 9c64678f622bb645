#include "StandinEntityComponent.h"

#include "StandinSubsystem.h"

void UStandinEntityComponent::BeginPlay()
{
	Super::BeginPlay();
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Subsystem->Entities.Add(this);
	}
}

void UStandinEntityComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Subsystem->Entities.Remove(this);
	}
	Super::EndPlay(EndPlayReason);
}

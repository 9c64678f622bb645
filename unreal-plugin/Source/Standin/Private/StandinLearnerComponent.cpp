#include "StandinLearnerComponent.h"

#include "StandinModule.h"

bool UStandinLearnerComponent::RestoreState(const TArray<uint8>& Saved)
{
	return FStandinModule::IsAvailable() && Open(&Saved);
}

bool UStandinLearnerComponent::Forget()
{
	return FStandinModule::IsAvailable() && Open(nullptr);
}

void UStandinLearnerComponent::BeginPlay()
{
	// Before Super, so that a Blueprint's Begin Play can use it.
	if (!IsRunning())
	{
		Forget();
	}
	Super::BeginPlay();
}

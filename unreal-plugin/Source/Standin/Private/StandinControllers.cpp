#include "StandinControllers.h"

#include "GameFramework/Pawn.h"
#include "StandinAgentComponent.h"

void AStandinAIController::UpdateControlRotation(float DeltaTime, bool bUpdatePawn)
{
	if (bUpdatePawn && GetPawn())
	{
		GetPawn()->FaceRotation(GetControlRotation(), DeltaTime);
	}
}

void AStandinPlayerController::PawnLeavingGame()
{
	UStandinAgentComponent* Agent = GetPawn() ? GetPawn()->FindComponentByClass<UStandinAgentComponent>() : nullptr;
	if (!Agent || !Agent->Policy || !Agent->StandIn())
	{
		Super::PawnLeavingGame();
	}
}

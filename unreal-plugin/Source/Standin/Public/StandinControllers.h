#pragma once

#include "AIController.h"
#include "CoreMinimal.h"
#include "GameFramework/PlayerController.h"
#include "StandinControllers.generated.h"

/** Keeps the aim that an agent gives it. A plain AI controller drops the pitch every tick. */
UCLASS()
class STANDIN_API AStandinAIController : public AAIController
{
	GENERATED_BODY()

public:
	virtual void UpdateControlRotation(float DeltaTime, bool bUpdatePawn = true) override;
};

/** When its player leaves, a bot stands in. With another base class, call Stand In from PawnLeavingGame. */
UCLASS()
class STANDIN_API AStandinPlayerController : public APlayerController
{
	GENERATED_BODY()

public:
	virtual void PawnLeavingGame() override;
};

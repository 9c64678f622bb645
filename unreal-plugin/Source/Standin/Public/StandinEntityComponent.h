#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "StandinTypes.h"
#include "StandinEntityComponent.generated.h"

/** Makes an actor something that agents see and take bearings on. It needs no collision; an actor takes one. */
UCLASS(ClassGroup = "Standin", meta = (BlueprintSpawnableComponent))
class STANDIN_API UStandinEntityComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** One of the schema's classes. While it is None, the actor is not reported. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FName EntityClass = TEXT("player");

	/** Entities of the viewer's team are friends. Team 0 has no friends. An agent on this actor shares it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	int32 Team = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	EStandinShape Shape = EStandinShape::Capsule;

	/** Half the size, whatever the actor's scale. For a sphere or a capsule, X is the radius. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FVector Extent = FVector(34, 34, 88);

	/** From the actor's location to the centre, in the actor's frame. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FVector Offset = FVector::ZeroVector;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
};

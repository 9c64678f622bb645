#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "StandinNormTypes.h"
#include "StandinSocietyMemberComponent.generated.h"

namespace standin
{
class Society;
}
class UStandinSocietyComponent;

/**
 * An actor or a resource. It is in its society while it is active, and its properties may change at any time. A node
 * that fails logs why, once, and returns false.
 */
UCLASS(Abstract)
class STANDIN_API UStandinSocietyMemberComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UStandinSocietyMemberComponent();

	/** Without one, the world's first is used. */
	UPROPERTY(BlueprintReadWrite, Category = "Standin")
	TObjectPtr<UStandinSocietyComponent> Society;

	/** What norms may name, such as elderly = 1. One that is not listed is 0. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TArray<FStandinFact> Facts;

	/** Adds to Facts, or changes one. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	void SetFact(const FString& Name, double Value = 1.0);

	virtual void InitializeComponent() override;
	virtual void UninitializeComponent() override;

private:
	friend class UStandinActorComponent;
	friend class UStandinResourceComponent;
	friend class UStandinSocietyComponent;

	/** Adds it to the society or updates it there. False if the society refused. */
	virtual bool Describe(standin::Society&, uint64 /*As*/) { return false; }
	virtual void SendFact(standin::Society&, const FString& /*Name*/, double /*Value*/) {}
	virtual void Remove(standin::Society&) {}

	/** The running society that it should be in, or null. */
	UStandinSocietyComponent* FindSociety() const;
	/** Joins the society if need be, and tells it what has changed. False if it is in none. */
	bool Sync();
	void SendFacts(standin::Society& Native);
	void Depart();

	TWeakObjectPtr<UStandinSocietyComponent> Home;
	/** Its home's, and null while it has none. */
	TSharedPtr<standin::Society> Joined;
	TArray<FStandinFact> SentFacts;
	uint64 Id = 0;
	bool bListed = false;
};

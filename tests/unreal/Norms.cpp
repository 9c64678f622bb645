// Actors that queue for a door.
#include "StandinActorComponent.h"
#include "StandinSocietyComponent.h"
#include "Support.h"

namespace Queues
{
/** A door at the origin that faces +Y, and actors a, b and c, at 150, 200 and 250 cm from it. */
struct FDoorway
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false);
	UStandinResourceComponent* Door =
	    Attach<UStandinResourceComponent>(World->SpawnActor<AActor>(FVector(0, -40, 100), FRotator(0, 90, 0)),
		                                  [](auto& It) { It.bTwoSided = true, It.Offset = FVector(40, 0, -100); });
	UStandinActorComponent *A = Enter('a', 150), *B = Enter('b', 200), *C = Enter('c', 250);
	UStandinSocietyComponent* Society;
	/** A letter for each that passed, and a digit for each phase that b announced, with a d if it was at the door. */
	std::string Order, Heard;

	explicit FDoorway(float SightRange = 1500)
	{
		Society = Attach<UStandinSocietyComponent>(World->SpawnActor<AActor>(),
		                                           [&](auto& It) { It.SightRange = SightRange; });
		B->OnPhaseChanged.AddLambda([this](EStandinPhase Phase, UStandinResourceComponent* Resource) {
			Heard += std::to_string(static_cast<int32>(Phase)) + (Resource == Door ? "d" : "");
		});
	}
	~FDoorway() { World->DestroyWorld(false); }

	UStandinActorComponent* Enter(char Letter, double Y)
	{
		auto* Actor = Attach<UStandinActorComponent>(World->SpawnActor<ACharacter>(FVector(0, Y, 64)));
		Actor->OnPhaseChanged.AddLambda([=, this](EStandinPhase Phase, UStandinResourceComponent*) {
			if (Phase == EStandinPhase::Engaged)
			{
				Order += Letter;
				Actor->Leave();
			}
		});
		return Actor;
	}

	bool RequestAll() { return A->Request(Door) && B->Request(Door) && C->Request(Door); }

	/** As c believes it after half a second, with a p for anyone else. */
	std::string Queue()
	{
		Play(World, 32);
		std::string Letters;
		for (const UStandinActorComponent* Actor : C->GetQueue(Door))
		{
			Letters += Actor == A ? 'a' : Actor == B ? 'b' : Actor == C ? 'c' : 'p';
		}
		return Letters;
	}

	std::string OrderOfPassing()
	{
		for (int32 Frame = 0; Frame < 1000; ++Frame)
		{
			Play(World, 1);
			for (const UStandinActorComponent* Actor : {A, B, C})
			{
				APawn* Pawn = Cast<APawn>(Actor->GetOwner());
				const FVector Way = Actor->GetDestination() - Pawn->GetNavAgentLocation();
				Pawn->AddMovementInput(Way * (1 / std::max(2.0, Way.Size())), 0.2f);
			}
		}
		return Order;
	}
};

void AnElderGoesFirst()
{
	FDoorway Scene;
	Scene.A->Presets = Scene.B->Presets = Scene.C->Presets = "arrival, elders-first";
	Scene.C->SetFact("elderly");
	CHECK(Scene.RequestAll() && Scene.OrderOfPassing() == "cab" && Scene.Heard == "12d3d4d0");
}

void ChangesWhileActorsWait()
{
	FDoorway Scene;
	auto* Player =
	    Attach<UStandinActorComponent>(Scene.World->SpawnActor<AActor>(), [](auto& It) { It.bUntagged = true; });
	CHECK(Scene.RequestAll() && Scene.Queue() == "pabc" && Player->GetPhase() == EStandinPhase::Engaged);
	CHECK(Scene.C->GetPlace() == 3 && Scene.C->GetResource() == Scene.Door);
	CHECK((Scene.A->GetDestination() - FVector(80, 130, 0)).Size() < 0.1);

	Scene.A->Norms = Scene.B->Norms = Scene.C->Norms =
	    "facts = ['owes', 'strict']\n[[norms]]\npair = 'pair.owes and resource.strict'";
	Scene.Door->SetFact("strict", 0);
	CHECK(Scene.B->SetPairFact(Scene.C, "owes") && Scene.Queue() == "pabc");
	Scene.Door->SetFact("strict");
	CHECK(Scene.Queue() == "pacb" && Scene.Door->Facts.Num() == 1);
	Scene.Door->Facts.Reset();
	CHECK(Scene.Queue() == "pabc");

	Scene.Door->SetFact("strict");
	Scene.C->Norms = "[[norms]]\nrank = 'actor.age'";
	Scene.C->WaitingStyle = EStandinWaitingStyle::Crowding;
	CHECK(Scene.Queue() == "pacb" && Near(Scene.C->GetDestination().Size(), 130, 0.1));
	CHECK(LoggedOnly("line 2: there is no actor fact `age`"));
	Player->GetOwner()->Destroy();
	CHECK(Scene.Queue() == "acb" && Scene.OrderOfPassing() == "acb");
}

void WhatVanishesLeavesTheSociety()
{
	FDoorway Scene;
	for (UActorComponent* Part : std::initializer_list<UActorComponent*>{Scene.Door, Scene.B})
	{
		CHECK(Scene.RequestAll() && Scene.Queue() == "abc");
		Part->Deactivate();
		Play(Scene.World, 32);
		Part->Activate();
		Play(Scene.World, 1);
		CHECK(std::exchange(Scene.Heard, "") == "12d0" && Scene.B->GetPhase() == EStandinPhase::Idle);
	}
	// A handler may end the society, and the next one takes its members.
	const FDelegateHandle Ending = Scene.B->OnPhaseChanged.AddLambda(
	    [&](EStandinPhase, UStandinResourceComponent*) { Scene.Society->GetOwner()->Destroy(); });
	CHECK(Scene.RequestAll());
	Play(Scene.World, 2);
	CHECK(Scene.Heard == "10" && !Scene.B->GetResource() && Scene.B->OnPhaseChanged.Remove(Ending));
	CHECK(!Scene.A->Request(Scene.Door) && LoggedOnly("no Standin Society"));
	Attach<UStandinSocietyComponent>(Scene.Door->GetOwner());
	CHECK(Scene.RequestAll());
	Scene.A->Deactivate();
	CHECK(Scene.OrderOfPassing() == "bc");
}

void AnActorKnowsOnlyWhomItIsShown()
{
	FDoorway Scene(0);
	CHECK(Scene.A->RequestAny({}) && Scene.C->RequestAny({}) && Scene.Queue() == "c");
	Scene.Door->bDrawDebug = true;
	CHECK(Scene.C->Perceive(Scene.A) && Scene.C->GetQueue(Scene.Door).Num() == 2);
	CHECK(Drew(FColor::Green, {0, 0, 0}) && Drew(FColor::Yellow, {0, 300, 0}));
	Double::Drawn.clear();
}

void Mistakes()
{
	FDoorway Scene;
	AActor* Other = Scene.World->SpawnActor<AActor>();
	Attach<UStandinSocietyComponent>(Other, [](auto& It) { It.Patience = -1; });
	CHECK(LoggedOnly("patience"));
	auto* Elsewhere = Attach<UStandinResourceComponent>(
	    Other, [&](auto& It) { It.Society = Attach<UStandinSocietyComponent>(Other); });
	CHECK(!Scene.A->Request(Elsewhere) && !Scene.A->Request(nullptr) && LoggedOnly("in another society"));
	Scene.B->bUntagged = true;
	CHECK(!Scene.B->Request(Scene.Door) && LoggedOnly("untagged"));
	Scene.B->bUntagged = false;
	Scene.C->Presets = "rudeness";
	CHECK(Scene.RequestAll() && Scene.OrderOfPassing() == "abc" && LoggedOnly("no preset `rudeness`"));
}
} // namespace Queues

void TestNorms()
{
	Queues::AnElderGoesFirst();
	Queues::ChangesWhileActorsWait();
	Queues::WhatVanishesLeavesTheSociety();
	Queues::AnActorKnowsOnlyWhomItIsShown();
	Queues::Mistakes();

	UWorld* Client = UWorld::CreateWorld(EWorldType::Game, false);
	Client->DoubleNetMode = NM_Client;
	TestNormsAreIdle(Client);
	Client->DestroyWorld(false);
}

void TestNormsAreIdle(UWorld* World)
{
	AActor* Holder = World->SpawnActor<AActor>(FVector(7, 0, 0));
	Attach<UStandinSocietyComponent>(Holder);
	auto* Door = Attach<UStandinResourceComponent>(Holder);
	auto* Actor = Attach<UStandinActorComponent>(Holder);
	Actor->Leave();
	CHECK(!Actor->Request(Door) && Actor->GetQueue(Door).Num() == 0 && Actor->GetDestination().X == 7);
	Play(World, 2);
	CHECK(Actor->GetPhase() == EStandinPhase::Idle);
}

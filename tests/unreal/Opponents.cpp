// Weapon choice, the duel, and the paddle game.
#include "StandinPaddleGame.h"
#include "StandinWeaponChooserComponent.h"
#include "Support.h"

namespace Opponents
{
const TArray<float> Close = {2, 1};

bool IsAt(const FVector& Found, double X, double Y, double Z)
{
	return (Found - FVector(X, Y, Z)).Size() < 0.1;
}

/** A duellist at the origin, and a hand a metre ahead of it. Events holds a letter for each that fired. */
struct FBout
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game, false);
	AActor* Glove = World->SpawnActor<AActor>(FVector(100, 0, 0));
	UStandinDuellistComponent* Duellist;
	std::string Events;

	explicit FBout(const char* Settings)
	{
		Duellist = Attach<UStandinDuellistComponent>(World->SpawnActor<AActor>(),
		                                             [&](auto& It) { It.Settings = Settings, It.Hand.Actor = Glove; });
		Duellist->OnWindingUp.AddLambda([this] { Events += 'w'; });
		Duellist->OnBlocked.AddLambda([this] { Events += 'b'; });
		Duellist->OnTouched.AddLambda([this] { Events += 't'; });
	}
	~FBout() { World->DestroyWorld(false); }

	void Visit(std::initializer_list<FVector> Places)
	{
		for (const FVector& Place : Places)
		{
			Glove->SetActorLocation(Place);
			Play(World, 3);
		}
	}

	bool WinsDownTo(float Effort) { return Duellist->Score(false), Near(Duellist->GetInfo().Effort, Effort); }
};

void Choosing()
{
	FBout Bout("");
	auto* Chooser = Attach<UStandinWeaponChooserComponent>(Bout.Glove, [](auto& It) { It.Settings = "vigilence = 1"; });
	CHECK(LoggedOnly("`vigilence`") && !Chooser->IsRunning() && Chooser->Choose(Close, {"rifle"}).Option.IsNone());
	Chooser->Settings = "exploration = 0";
	CHECK(Chooser->Forget() && Chooser->StateNames[1] == "enemy_speed" && Chooser->Options.Num() == 4);
	CHECK(Chooser->GetRules().Num() == 0 && Chooser->Observe(Close, "Knife", Chooser->ShotReward(1, 0.5f)));
	const FStandinWeaponChoice Best = Chooser->Choose(Close, Chooser->Options);
	const FStandinWeaponChoice Forced = Chooser->Choose(Close, {"shotgun"});
	CHECK(Best.Option == "knife" && Best.Expected == 0.5f && !Best.bExplores);
	CHECK(Forced.Option == "shotgun" && Forced.Expected < 0 && Forced.bExplores);

	auto* Loaded = Attach<UStandinWeaponChooserComponent>(
	    Bout.Glove, [&](auto& It) { CHECK(It.RestoreState(Chooser->SaveState())); });
	CHECK(Loaded->Reward(Forced.Ticket, 1) && Loaded->Choose(Close, Loaded->Options).Option == "shotgun");
	CHECK(!Loaded->Reward(Forced.Ticket, 1) && !Loaded->Reward(99, 1) && LoggedOnly("has had its reward"));
	CHECK(Loaded->Choose(Close, {"bow"}).Ticket == 0 && !Loaded->Observe(Close, "bow", 1) && LoggedOnly("`bow`"));
	CHECK(Loaded->Choose(Close, {}).Option.IsNone() && LoggedOnly("none of the 4"));
	CHECK(!Loaded->RestoreState(Bout.Duellist->SaveState()) && LoggedOnly("duel"));
	CHECK(Loaded->GetRules().Num() == 2 && Loaded->GetRules()[1].Contains(TEXT("knife earns 0.50")));
}

void Contacts()
{
	FBout Bout("stage = 'stop'");
	UStandinDuellistComponent& It = *Bout.Duellist;
	It.Paddle = Attach<USceneComponent>(It.GetOwner());
	Bout.Visit({{100, 0, 0}, {30, 0, 0}});
	CHECK(IsAt(It.Paddle->GetComponentLocation(), 30, 0, 0) && It.Pose.Move == "stop");
	for (const bool bPaused : {true, false})
	{
		It.bPaused = bPaused;
		Play(Bout.World, 2);
	}
	Bout.Visit({{0, 100, 0}, {0, 0, 0}});
	CHECK(Bout.Events == "bt" && It.GetInfo().PointsLost == 0);

	// A destroyed hand ends the round. The next is a sword's tip, against another target.
	Bout.Glove->Destroy();
	Play(Bout.World, 1);
	It.Target.Actor = Bout.World->SpawnActor<AActor>(FVector(500, 0, 100));
	It.Hand.Component = Attach<USceneComponent>(It.GetOwner());
	It.Hand.Component->DoubleSockets.Add(It.Hand.Socket = "tip", FVector(600, 0, 100));
	Play(Bout.World, 1);
	CHECK(IsAt(It.Pose.Location, 530, 0, 100));
	It.GetOwner()->DoubleRotation.Yaw = 90;
	Play(Bout.World, 1);
	CHECK(IsAt(It.Pose.Location, 500, 30, 100));
}

void Attacking()
{
	FBout First("stage = 'attack'\nwind_up = 0.25"), Second("");
	Play(First.World, 8);
	CHECK(Near(First.Duellist->Pose.WindUp, 0.5) && Second.Duellist->RestoreState(First.Duellist->SaveState()));
	Play(First.World, 18);
	Play(Second.World, 18);
	const FStandinDuelPose Pose = First.Duellist->Pose;
	CHECK(First.Events == "w" && Pose.Velocity.X > 100 && Pose.Location.X > 40);
	CHECK(IsAt(Second.Duellist->Pose.Location, Pose.Location.X, 0, 0));
}

void TheDial()
{
	FBout Bout("player_success = 0.25");
	const TArray<uint8> Fresh = Bout.Duellist->SaveState();
	CHECK(Bout.WinsDownTo(0.97f));
	Bout.Duellist->bHoldPlayerSuccess = true;
	CHECK(Bout.WinsDownTo(0.91f) && Bout.Duellist->RestoreState(Fresh) && Bout.WinsDownTo(0.94f));
	Bout.Duellist->bHoldPlayerSuccess = false;
	CHECK(Bout.WinsDownTo(1) && Bout.Duellist->GetInfo().PointsWon == 2);
	Bout.Duellist->State = Close;
	Play(Bout.World, 3);
	CHECK(LoggedOnly("must have 0"));
}

void ThePaddleGame()
{
	FBout Bout("stage = 'stop'");
	AStandinPaddleGame* Game = Bout.World->SpawnActor<AStandinPaddleGame>(FVector(0, 0, 100));
	UStandinDuellistComponent& It = *Game->Duellist;
	Play(Bout.World, 2000);
	CHECK(It.GetInfo().PointsWon >= 10 && It.GetInfo().ModelledStates > 5 && Drew(FColor::Green, {0, 0, 100}));

	Game->Hand.Actor = Bout.Glove;
	It.Settings = "stage = 'stop'", It.bPaused = true;
	CHECK(It.Forget());
	// The second touch comes before the hand has drawn back.
	Bout.Visit({{100, 0, 100}, {0, 100, 100}, {0, 0, 100}, {0, 50, 100}, {0, 0, 100}});
	CHECK(It.GetInfo().PointsLost == 1 && It.GetInfo().PointsWon == 0 && It.bPaused);
	Double::Drawn.clear();
}
} // namespace Opponents

void TestOpponents()
{
	Opponents::Choosing();
	Opponents::Contacts();
	Opponents::Attacking();
	Opponents::TheDial();
	Opponents::ThePaddleGame();
}

void TestOpponentsAreIdle(UWorld* World)
{
	UStandinDuellistComponent* Duellist = World->SpawnActor<AStandinPaddleGame>()->Duellist;
	auto* Chooser = Attach<UStandinWeaponChooserComponent>(Duellist->GetOwner());
	Duellist->Score(true);
	CHECK(!Duellist->RestoreState({}) && Duellist->SaveState().Num() == 0 && Duellist->GetInfo().PointsLost == 0);
	CHECK(Chooser->Choose({}, {}).Option.IsNone() && !Chooser->Reward(1, 1) && Chooser->ShotReward(1, 1) == 0);
}

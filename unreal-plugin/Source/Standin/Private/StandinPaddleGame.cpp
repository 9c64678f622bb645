#include "StandinPaddleGame.h"

#include "DrawDebugHelpers.h"

namespace StandinTrick
{
constexpr double Speed = 300;
constexpr int32 Legs = 4;
/** From rest, a feint to one side, and then in from the other. */
constexpr double Places[Legs][3] = {{150, 0, 0}, {60, 50, 0}, {20, -60, 20}, {0, 0, 0}};
} // namespace StandinTrick

AStandinPaddleGame::AStandinPaddleGame()
{
	PrimaryActorTick.bCanEverTick = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Block"));
	ScriptedHand = CreateDefaultSubobject<USceneComponent>(TEXT("ScriptedHand"));
	ScriptedHand->SetupAttachment(RootComponent);
	Duellist = CreateDefaultSubobject<UStandinDuellistComponent>(TEXT("Duellist"));
	Duellist->bPaused = true;
}

void AStandinPaddleGame::BeginPlay()
{
	Super::BeginPlay();
	Duellist->OnBlocked.AddDynamic(this, &AStandinPaddleGame::HandleBlock);
	Duellist->OnTouched.AddDynamic(this, &AStandinPaddleGame::HandleTouch);
	ScriptedHand->SetWorldLocation(GetScriptedGoal());
}

void AStandinPaddleGame::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	Duellist->Hand = Hand;
	if (!Hand.IsSet())
	{
		Duellist->Hand.Component = ScriptedHand;
		MoveScriptedHand(DeltaSeconds);
	}
	const FVector HandPlace = Duellist->Hand.GetLocation();
	if (Duellist->bPaused && (HandPlace - GetActorLocation()).Size() >= StartDistance)
	{
		Duellist->NewRound();
		Duellist->bPaused = false;
	}
	const FStandinDuelPose& Pose = Duellist->Pose;
	DrawDebugSphere(GetWorld(), GetActorLocation(), 8.f, 12, FColor::Green);
	DrawDebugSphere(GetWorld(), Pose.Location, 8.f, 12, Pose.WindUp > 0.f ? FColor::Red : FColor::White);
	DrawDebugSphere(GetWorld(), HandPlace, 2.f, 8, FColor::Yellow);
}

void AStandinPaddleGame::HandleBlock()
{
	EndRound(false);
}

void AStandinPaddleGame::HandleTouch()
{
	EndRound(true);
}

void AStandinPaddleGame::EndRound(bool bPlayerWon)
{
	Duellist->Score(bPlayerWon);
	Duellist->bPaused = true;
	Leg = 0;
}

FVector AStandinPaddleGame::GetScriptedGoal() const
{
	const double* Place = StandinTrick::Places[Leg];
	return GetActorLocation() + GetActorRotation().RotateVector(FVector(Place[0], Place[1], Place[2]));
}

void AStandinPaddleGame::MoveScriptedHand(float DeltaSeconds)
{
	const FVector From = ScriptedHand->GetComponentLocation(), Way = GetScriptedGoal() - From;
	const double Stride = StandinTrick::Speed * DeltaSeconds;
	const bool bArrives = Way.Size() <= Stride;
	ScriptedHand->SetWorldLocation(From + Way * (bArrives ? 1 : Stride / Way.Size()));
	Leg = (Leg + (bArrives ? 1 : 0)) % StandinTrick::Legs;
}

#include "StandinDuellistComponent.h"

#include "StandinLines.h"

UStandinDuellistComponent::UStandinDuellistComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
}

bool UStandinDuellistComponent::Open(const TArray<uint8>* Saved)
{
	auto Def = standin::defaults<StandinDuelDef>();
	Def.units_per_metre = 100;
	Def.seed = static_cast<uint32>(Seed);
	standin::Result<standin::Duel> Made = Saved ? standin::Duel::from_memory(StandinGlue::ToSpan(*Saved), Def)
	                                            : standin::Duel::create(TCHAR_TO_UTF8(*Settings), Def);
	if (!StandinGlue::Logged(Made))
	{
		return false;
	}
	Native = MakeShared<standin::Duel>(MoveTemp(*Made));
	Moves = StandinGlue::ToList<FName>(Native->move_names());
	Pose.WindUp = 0.f;
	LastContact = STANDIN_CONTACT_NONE;
	return true;
}

TArray<uint8> UStandinDuellistComponent::SaveState() const
{
	return IsRunning() ? StandinGlue::ToArray(Native->save()) : TArray<uint8>();
}

void UStandinDuellistComponent::SetDial()
{
	// One that was never set leaves a share from the settings or a saved game alone.
	if (bHoldPlayerSuccess || bWasHolding)
	{
		StandinGlue::Logged(Native->set_player_success(bHoldPlayerSuccess ? PlayerSuccess : -1.f));
	}
	bWasHolding = bHoldPlayerSuccess;
}

void UStandinDuellistComponent::Score(bool bPlayerWon)
{
	if (IsRunning())
	{
		SetDial();
		StandinGlue::Logged(Native->score(bPlayerWon));
	}
}

void UStandinDuellistComponent::NewRound()
{
	if (IsRunning())
	{
		StandinGlue::Logged(Native->new_round());
		Pose.WindUp = 0.f;
		LastContact = STANDIN_CONTACT_NONE;
	}
}

FStandinDuelInfo UStandinDuellistComponent::GetInfo() const
{
	const StandinDuelInfo Found = IsRunning() ? *Native->info() : StandinDuelInfo{};
	FStandinDuelInfo Info;
	Info.PointsWon = static_cast<int64>(Found.points_won);
	Info.PointsLost = static_cast<int64>(Found.points_lost);
	Info.Effort = Found.effort;
	Info.WeightedStates = static_cast<int32>(Found.weighted_states);
	Info.ModelledStates = static_cast<int32>(Found.modelled_states);
	Info.Nodes = static_cast<int32>(Found.nodes);
	Info.Depth = static_cast<int32>(Found.depth);
	return Info;
}

void UStandinDuellistComponent::TickComponent(float DeltaTime, ELevelTick TickType,
                                              FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	if (IsRunning() && Hand.IsSet())
	{
		SetDial();
		Step(bPaused ? 0.f : DeltaTime);
	}
	else
	{
		// Or the next hand would seem to have leapt from where the last one was.
		NewRound();
	}
}

void UStandinDuellistComponent::Step(float Seconds)
{
	standin::DuelView View;
	View.hand = StandinGlue::ToPoint(Hand.GetLocation());
	View.target = StandinGlue::ToPoint(Target.IsSet() ? Target.GetLocation() : GetOwner()->GetActorLocation());
	View.yaw_deg = static_cast<float>(GetOwner()->GetActorRotation().Yaw);
	View.state = StandinGlue::ToSpan(State);
	const uint64 ElapsedUs = StandinGlue::ToMicroseconds(Seconds);
	const standin::Result<StandinDuelPose> Next = Native->step(View, ElapsedUs);
	if (!StandinGlue::Logged(Next))
	{
		return;
	}
	const bool bWindsUp = Pose.WindUp == 0.f && Next->wind_up > 0.f;
	// A pause reports no contact, which must not make a lasting one seem new.
	const bool bChanged = ElapsedUs > 0 && Next->contact != LastContact;
	LastContact = bChanged ? Next->contact : LastContact;
	Pose.Location = StandinGlue::ToVector(Next->position);
	Pose.Velocity = StandinGlue::ToVector(Next->velocity);
	Pose.Move = Moves[static_cast<int32>(Next->chosen)];
	Pose.WindUp = Next->wind_up;
	if (IsValid(Paddle.Get()))
	{
		Paddle->SetWorldLocation(Pose.Location);
	}

	if (bWindsUp)
	{
		OnWindingUp.Broadcast();
	}
	if (bChanged && Next->contact != STANDIN_CONTACT_NONE)
	{
		(Next->contact == STANDIN_CONTACT_BLOCKED ? OnBlocked : OnTouched).Broadcast();
	}
}

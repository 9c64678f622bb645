#include "StandinAgent.h"

#include "DrawDebugHelpers.h"
#include "StandinAssets.h"
#include "StandinModule.h"
#include "StandinPlayStyle.h"
#include "VisualLogger/VisualLogger.h"

FStandinAgent::FStandinAgent(const TSharedPtr<FStandinWorld>& InWorld, StandinAgent InId, const AActor* Actor)
    : World(InWorld), Action(*InWorld->GetSchema().idle_action()), Mask(standin::defaults<StandinMask>()), Id(InId),
      Entity(StandinGlue::EntityId(Actor))
{
	const TCHAR* const Names[] = {TEXT("forward"), TEXT("right"), TEXT("back"), TEXT("left")};
	for (int32 Way = 0; Way < 4; ++Way)
	{
		MoveButtons[Way] = World->GetNames(STANDIN_FIELD_BUTTON).Find(FName(Names[Way]));
	}
}

FStandinAgent::~FStandinAgent()
{
	StandinGlue::Logged(Get().destroy());
	World->Viewers.Remove(Entity);
}

void FStandinAgent::SetSource(uint32 NewSource)
{
	if (NewSource != Source && StandinGlue::Logged(Get().set_control(NewSource)))
	{
		Source = NewSource;
		Action = *World->GetSchema().idle_action();
		Taps = 0;
	}
}

void FStandinAgent::SetPolicy(UStandinPolicy* Asset)
{
	if (!Policy.IsValid() || PolicyAsset.Get() != Asset || (Asset ? Asset->Revision != PolicyRevision : !!*Policy))
	{
		const bool bGoesOn = Asset && Asset->bIsPractising && PolicyAsset.Get() == Asset;
		PolicyAsset = Asset;
		PolicyRevision = Asset ? Asset->Revision : 0;
		Policy = World->Load(Asset);
		if (!bGoesOn || !Get().replace_policy(*Policy))
		{
			// A policy that is refused must not leave the one before it playing.
			if (!StandinGlue::Logged(Get().set_policy(*Policy)))
			{
				StandinGlue::Logged(Get().set_policy(standin::Policy()));
			}
			bStyleIsDue = true;
		}
	}
}

void FStandinAgent::StopRecordingFor(const void* Owner)
{
	if (RecordedBy == Owner)
	{
		StandinGlue::Logged(Get().set_recorder(standin::Recorder()));
		RecordedBy = nullptr;
	}
}

void FStandinAgent::SetStyle(UStandinPlayStyle* Asset, const FString& Name)
{
	const int32 Revision = Asset ? Asset->Revision : -1;
	if (!bStyleIsDue && StyleAsset.Get() == Asset && StyleRevision == Revision && StyleName.Equals(Name))
	{
		return;
	}
	bStyleIsDue = false;
	StyleAsset = Asset;
	StyleRevision = Revision;
	StyleName = Name;
	// First, so that a style which is refused does not leave the one before it.
	StandinGlue::Logged(Get().set_style(standin::Style()));
	if (*Policy && (Asset || !Name.IsEmpty()))
	{
		const standin::Result<standin::Style> Wanted =
		    Asset ? standin::Style::from_memory(StandinGlue::ToSpan(Asset->File))
			      : standin::Style::named(TCHAR_TO_UTF8(*Name));
		if (StandinGlue::Logged(Wanted))
		{
			StandinGlue::Logged(Get().set_style(*Wanted));
		}
	}
}

void FStandinAgent::SetButton(int32 Button, bool bDown)
{
	const uint64 Bit = Button == INDEX_NONE || IsBot() ? 0 : uint64(1) << Button;
	Action.buttons = bDown ? Action.buttons | Bit : Action.buttons & ~Bit;
	Taps |= bDown ? Bit : 0;
}

void FStandinAgent::AddTurn(const FRotator& Turn)
{
	if (!IsBot())
	{
		Action.turn_right_deg += static_cast<float>(Turn.Yaw);
		Action.turn_up_deg += static_cast<float>(Turn.Pitch);
	}
}

void FStandinAgent::SendInput()
{
	StandinAction Input = Action;
	Input.buttons |= Taps;
	Taps = 0;
	Action.turn_right_deg = Action.turn_up_deg = 0;
	StandinGlue::Logged(Get().set_input(Input, STANDIN_INPUT_AFTER_MOVEMENT));
}

void FStandinAgent::SetMovement(const FVector& Local)
{
	// The sine of 22.5 degrees splits the circle into eight equal directions.
	const FVector Way = Local.GetSafeNormal2D();
	const double Along[] = {Way.X, Way.Y, -Way.X, -Way.Y};
	for (int32 Index = 0; Index < 4; ++Index)
	{
		SetButton(MoveButtons[Index], Along[Index] > 0.383);
	}
}

FVector FStandinAgent::GetMovement() const
{
	const auto Held = [this](int32 Way) {
		return MoveButtons[Way] != INDEX_NONE && (Action.buttons >> MoveButtons[Way] & 1) ? 1.0 : 0.0;
	};
	return FVector(Held(0) - Held(2), Held(1) - Held(3), 0).GetSafeNormal2D();
}

TArray<float> FStandinAgent::GetObservation() const
{
	TArray<float> Values;
	Values.SetNumZeroed(static_cast<int32>(World->GetSchema().info()->observation_length));
	StandinGlue::Logged(Get().observation({Values.GetData(), static_cast<size_t>(Values.Num())}));
	return Values;
}

TArray<FStandinMark> FStandinAgent::ListMarks(const AActor& Actor) const
{
	TArray<FStandinMark> Marks;
	FVector Eye;
	FRotator View;
	Actor.GetActorEyesViewPoint(Eye, View);
	const auto Line = [&](double Pitch, double Yaw, double Length, const FColor& Color) {
		Marks.Add(FStandinMark{Eye, Eye + View.RotateVector(FRotator(Pitch, Yaw, 0).Vector()) * Length, 0.f, Color});
	};
	const StandinSchemaInfo Info = *World->GetSchema().info();
	const standin::Span<const float> Yaws = *World->GetSchema().angles(STANDIN_ANGLES_SIGHT_YAW);
	const standin::Span<const float> Pitches = *World->GetSchema().angles(STANDIN_ANGLES_SIGHT_PITCH);
	const size_t Cells = Yaws.size() * Pitches.size();
	const TArray<float> Observation = GetObservation();
	const float* Seen = Observation.GetData();
	for (size_t At = 0; At < Info.hearing_start; ++At)
	{
		if (Seen[At] < 1)
		{
			Line(Pitches[At % Cells / Yaws.size()], Yaws[At % Yaws.size()], Seen[At] * Info.sight_range * 100,
			     At < Cells ? FColor::White : FColor::Red);
		}
	}
	for (uint32 At = 0; At < Info.bearings_start - Info.hearing_start; ++At)
	{
		if (const float Loudness = Seen[Info.hearing_start + At]; Loudness > 0)
		{
			const FVector Way = FRotator(0, View.Yaw + 360.0 * At / Info.hearing_directions, 0).Vector();
			Marks.Add(FStandinMark{Eye, Eye + Way * 150, 40 * Loudness, FColor::Yellow});
		}
	}
	const double Frames = 1 / (FMath::Max(FrameSeconds, 1e-4f) * Info.decisions_per_second);
	Line(Action.turn_up_deg * Frames, Action.turn_right_deg * Frames, 500, FColor::Green);
	return Marks;
}

void FStandinAgent::DrawDebug(const AActor& Actor) const
{
	for (const FStandinMark& Mark : ListMarks(Actor))
	{
		if (Mark.Radius > 0)
		{
			DrawDebugSphere(Actor.GetWorld(), Mark.To, Mark.Radius, 8, Mark.Color);
		}
		else
		{
			DrawDebugLine(Actor.GetWorld(), Mark.From, Mark.To, Mark.Color);
		}
	}
}

void FStandinAgent::LogVisually([[maybe_unused]] const AActor& Actor) const
{
#if ENABLE_VISUAL_LOG
	for (const FStandinMark& Mark : FVisualLogger::IsRecording() ? ListMarks(Actor) : TArray<FStandinMark>())
	{
		if (Mark.Radius > 0)
		{
			UE_VLOG_LOCATION(&Actor, LogStandin, Log, Mark.To, static_cast<uint16>(Mark.Radius), Mark.Color, TEXT(""));
		}
		else
		{
			UE_VLOG_SEGMENT(&Actor, LogStandin, Log, Mark.From, Mark.To, Mark.Color, TEXT(""));
		}
	}
#endif
}

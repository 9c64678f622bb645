// The agent's life, and its part in each frame.
#include "StandinAgentComponent.h"

#include "Engine/World.h"
#include "EnhancedInputComponent.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Pawn.h"
#include "InputAction.h"
#include "Misc/Guid.h"
#include "Perception/AIPerceptionComponent.h"
#include "Perception/AISenseConfig_Hearing.h"
#include "Perception/AISense_Hearing.h"
#include "StandinAgent.h"
#include "StandinAssets.h"
#include "StandinControllers.h"
#include "StandinEntityComponent.h"
#include "StandinSubsystem.h"

void UStandinAgentComponent::BeginPlay()
{
	// Before Super, so that a Blueprint's Begin Play finds the agent running.
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		standin::Result<standin::Schema> Wanted = Schema ? standin::Schema::parse(TCHAR_TO_UTF8(*Schema->Toml))
		                                                 : standin::Schema::preset(TCHAR_TO_UTF8(*Preset));
		TSharedPtr<FStandinWorld>& Shared = Subsystem->Native;
		if (!Shared.IsValid())
		{
			Shared = FStandinWorld::Create(MoveTemp(Wanted), Subsystem->SensingDelaySeconds);
		}
		else if (StandinGlue::Logged(Wanted) && FCStringAnsi::Strcmp(*Wanted->text(), *Shared->GetSchema().text()) != 0)
		{
			StandinGlue::LogOnce(TEXT("A world's agents share one schema. This one uses the first agent's: ") +
			                     GetOwner()->GetName());
		}
		if (Shared.IsValid())
		{
			auto Def = standin::defaults<StandinAgentDef>();
			Def.seed = Seed != 0 ? static_cast<uint64>(Seed) : FGuid::NewGuid().A;
			Def.feeds_sight = bFeedsSight;
			Def.aim_source = bAimFromInput ? STANDIN_AIM_FROM_INPUT : STANDIN_AIM_FROM_POSE;
			const standin::Result<standin::Agent> Created = Shared->GetContext().create_agent(Def);
			if (StandinGlue::Logged(Created))
			{
				Native = MakeShared<FStandinAgent>(Shared, Created->id(), GetOwner());
				Shared->Viewers.Add(StandinGlue::EntityId(GetOwner()), GetOwner());
				Subsystem->Agents.Add(this);
				Configure();
				Listen();
			}
		}
	}
	Super::BeginPlay();
}

void UStandinAgentComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Subsystem->Agents.Remove(this);
	}
	KeepLesson();
	if (EndPlayReason == EEndPlayReason::Destroyed && Teacher.IsValid() && TeachersPawn.IsValid())
	{
		Teacher->Possess(TeachersPawn.Get());
	}
	Native.Reset();
}

void UStandinAgentComponent::Listen()
{
	if (!bHearNoiseEvents || Native->World->GetNames(STANDIN_FIELD_SOUND).Num() == 0)
	{
		return;
	}
	// On the pawn and not its controller, so that a recorded person hears as a bot does.
	UAIPerceptionComponent* Ears = NewObject<UAIPerceptionComponent>(GetOwner());
	UAISenseConfig_Hearing* Hearing = NewObject<UAISenseConfig_Hearing>(Ears);
	Hearing->HearingRange = Native->World->GetSchema().info()->hearing_range * 100;
	Hearing->DetectionByAffiliation.bDetectEnemies = true;
	Hearing->DetectionByAffiliation.bDetectNeutrals = true;
	Hearing->DetectionByAffiliation.bDetectFriendlies = true;
	Ears->ConfigureSense(*Hearing);
	Ears->OnTargetPerceptionUpdated.AddDynamic(this, &UStandinAgentComponent::OnNoise);
	Ears->RegisterComponent();
}

void UStandinAgentComponent::OnNoise(AActor* Maker, FAIStimulus Stimulus)
{
	const bool bHeard = Stimulus.Type == UAISense::GetSenseID<UAISense_Hearing>() && Stimulus.WasSuccessfullySensed();
	if (bHeard && Maker != GetOwner() && IsRunning() &&
	    Native->World->GetNames(STANDIN_FIELD_SOUND).Contains(Stimulus.Tag))
	{
		Hear(Stimulus.Tag, Stimulus.StimulusLocation);
	}
}

void UStandinAgentComponent::Configure()
{
	const APawn* Pawn = Cast<APawn>(GetOwner());
	ConfigureLessons();
	const bool bPerson = Control == EStandinControl::Human || (bBeingTaught && Control != EStandinControl::Script) ||
	                     (Control == EStandinControl::Automatic && Pawn && Pawn->IsPlayerControlled());
	Native->SetSource(bPerson                              ? STANDIN_SOURCE_HUMAN
	                  : Control == EStandinControl::Script ? STANDIN_SOURCE_SCRIPT
	                                                       : STANDIN_SOURCE_POLICY);
	Native->SetPolicy(Policy);

	auto Handicap = standin::defaults<StandinHandicap>();
	Handicap.reaction_delay_us = static_cast<uint32>(FMath::Clamp(ReactionSeconds, 0.f, 2.f) * 1e6 + 0.5);
	Handicap.aim_noise_deg = AimNoiseDegrees;
	Handicap.temperature = Temperature;
	const UStandinEntityComponent* Body = GetOwner()->FindComponentByClass<UStandinEntityComponent>();
	const standin::Agent Agent = Native->Get();
	StandinGlue::Logged(Agent.set_handicap(Handicap));
	StandinGlue::Logged(
	    Agent.set_identity(StandinGlue::EntityId(GetOwner()), Body ? static_cast<uint32>(Body->Team) : 0));
	StandinGlue::Logged(Agent.set_decision_interval(static_cast<uint32>(DecisionInterval)));
	StandinGlue::Logged(Agent.set_active(bInPlay));
}

void UStandinAgentComponent::ReadPlayerInput()
{
	const APawn* Pawn = Cast<APawn>(GetOwner());
	if (Pawn && bMovePawn)
	{
		// A server learns of a remote player's keys only through the acceleration in their moves.
		const UCharacterMovementComponent* Movement = Cast<UCharacterMovementComponent>(Pawn->GetMovementComponent());
		const FVector Way = Movement && !Pawn->IsLocallyControlled() ? Movement->GetCurrentAcceleration()
		                                                             : Pawn->GetLastMovementInputVector();
		Native->SetMovement(FRotator(0, Pawn->GetViewRotation().Yaw, 0).UnrotateVector(Way));
	}
	if (UEnhancedInputComponent* Input = Cast<UEnhancedInputComponent>(GetOwner()->InputComponent))
	{
		for (const auto& Binding : ButtonActions)
		{
			if (Binding.Value && BoundInput.Get() != Input)
			{
				Input->BindActionValue(Binding.Value);
			}
			Native->SetButton(Native->World->Find(STANDIN_FIELD_BUTTON, Binding.Key),
			                  Binding.Value && Input->GetBoundActionValue(Binding.Value).IsNonZero());
		}
		BoundInput = Input;
	}
}

void UStandinAgentComponent::Report()
{
	Configure();
	FVector Eye;
	FRotator View;
	GetOwner()->GetActorEyesViewPoint(Eye, View);
	StandinPose Pose{};
	StandinGlue::Store(GetOwner()->GetActorLocation(), Pose.position);
	StandinGlue::Store(Eye - GetOwner()->GetActorLocation(), Pose.eye_offset);
	StandinGlue::Store(GetOwner()->GetVelocity(), Pose.velocity);
	Pose.yaw_deg = static_cast<float>(FRotator::NormalizeAxis(View.Yaw));
	Pose.pitch_deg = static_cast<float>(FRotator::NormalizeAxis(View.Pitch));
	StandinGlue::Logged(Native->Get().set_pose(Pose));
	if (!Native->IsBot())
	{
		ReadPlayerInput();
		Native->SendInput();
	}
}

void UStandinAgentComponent::Act(float DeltaTime)
{
	// A handler may destroy the pawn.
	const TSharedPtr<FStandinAgent> Agent = Native;
	const StandinFrameAction Frame = *Agent->Get().action();
	APawn* Pawn = Cast<APawn>(GetOwner());
	if (Agent->IsBot())
	{
		Agent->Action = Frame.action;
	}
	if (AController* Controller = Pawn && Agent->IsBot() && bInPlay ? Pawn->GetController() : nullptr)
	{
		if (Cast<AAIController>(Controller) && !Cast<AStandinAIController>(Controller))
		{
			StandinGlue::LogOnce(
			    TEXT("Set the pawn's AI Controller Class to StandinAIController, or a bot cannot keep its aim."));
		}
		FRotator Aim = Controller->GetControlRotation() + GetTurn();
		Aim.Pitch = FMath::Clamp(FRotator::NormalizeAxis(Aim.Pitch), -89.0, 89.0);
		Aim.Yaw = FRotator::NormalizeAxis(Aim.Yaw);
		Controller->SetControlRotation(Aim);
		if (bMovePawn)
		{
			Pawn->AddMovementInput(FRotator(0, Aim.Yaw, 0).RotateVector(Agent->GetMovement()));
		}
	}
	if (bDrawDebug)
	{
		Agent->DrawDebug(*GetOwner(), DeltaTime);
	}

	// Under a person the action is idle, which releases what the bot held.
	const uint64 Changed = Frame.action.buttons ^ Agent->Announced;
	Agent->Announced = Frame.action.buttons;
	const TArray<FName>& Buttons = Agent->World->GetNames(STANDIN_FIELD_BUTTON);
	for (int32 Button = 0; Button < Buttons.Num() && IsRunning(); ++Button)
	{
		if (Changed >> Button & 1)
		{
			(Frame.action.buttons >> Button & 1 ? OnButtonPressed : OnButtonReleased).Broadcast(Buttons[Button]);
		}
	}
	if (Frame.decided && IsRunning())
	{
		OnDecided.Broadcast();
	}
}

AStandinAIController* UStandinAgentComponent::StandIn()
{
	APawn* Pawn = Cast<APawn>(GetOwner());
	AStandinAIController* Bot = Pawn && IsRunning() ? GetWorld()->SpawnActor<AStandinAIController>() : nullptr;
	if (Bot)
	{
		const FRotator Aim = Pawn->GetViewRotation();
		if (AController* Leaving = Pawn->GetController())
		{
			Leaving->UnPossess();
		}
		Bot->Possess(Pawn);
		Bot->SetControlRotation(Aim);
		Control = EStandinControl::Automatic;
		Configure();
	}
	return Bot;
}

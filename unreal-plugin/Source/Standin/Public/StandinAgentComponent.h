#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "Perception/AIPerceptionTypes.h"
#include "StandinCallTypes.h"
#include "StandinOrderTypes.h"
#include "StandinTypes.h"
#include "Templates/SubclassOf.h"
#include "StandinAgentComponent.generated.h"

class AAIController;
class AController;
class APawn;
class AStandinAIController;
class FStandinAgent;
class UAIPerceptionComponent;
class UInputAction;
class UInputComponent;
class UStandinLessonSet;
class UStandinPlayStyle;
class UStandinPolicy;
class UStandinSchema;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FStandinEvent);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FStandinButtonEvent, FName, Button);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FStandinOrderEvent, EStandinOrderState, State);

/**
 * Lets a person, a script or a policy play a pawn. It records and plays aim and movement by itself. Until
 * play begins, on clients, and without the native library, its functions do nothing, but an order is kept. The editor
 * adds UStandinDefaultAgentComponent, which differs only in its first sight level.
 */
UCLASS(Blueprintable, ClassGroup = "Standin")
class STANDIN_API UStandinAgentComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UStandinAgentComponent();

	/** Without one, the preset is used. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin")
	TObjectPtr<UStandinSchema> Schema;

	/** tactical-shooter or deathmatch. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin")
	FString Preset = TEXT("deathmatch");

	/** It also runs under a person, so that it can stand in with its memory warm. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TObjectPtr<UStandinPolicy> Policy;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	EStandinControl Control = EStandinControl::Automatic;

	/** How the policy plays. It outranks Style Name, and holds when the policy changes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Style")
	TObjectPtr<UStandinPlayStyle> Style;

	/** One of the styles that the policy learned. Empty is none. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Style", meta = (GetOptions = "ListStyles"))
	FString StyleName;

	/** The bot follows these before its policy, and each take-over adds one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Teaching")
	TObjectPtr<UStandinLessonSet> Lessons;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Teaching")
	EStandinFallback Fallback = EStandinFallback::Network;

	/** Clear it while the character is dead. A pawn that has lost its controller is out of play too. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bInPlay = true;

	/** 0 takes a different one each time. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin")
	int32 Seed = 0;

	/** Ties the schema's buttons forward, back, left and right to the pawn's movement input. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Input")
	bool bMovePawn = true;

	/** Ties the schema's buttons jump and crouch, where it has them, to the character's own. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Input")
	bool bJumpAndCrouch = false;

	/** Records a local player's input actions as the schema's buttons, which are down while the action triggers. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin|Input", meta = (GetKeyOptions = "ListButtons"))
	TMap<FName, TObjectPtr<UInputAction>> ButtonActions;

	/** Records a person's aim from Add Turn, for games where recoil or vehicles also move the view. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin|Input")
	bool bAimFromInput = false;

	/** Hears AI noise events that have an instigator, and whose tag is one of the schema's sounds. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin|Senses")
	bool bHearNoiseEvents = true;

	/** The game calls Feed Sight, and no traces are run. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin|Senses")
	bool bFeedsSight = false;

	/** Below Full, the world is filled in from a few rays. Foes are seen all the same. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Senses")
	EStandinSightLevel SightLevel = EStandinSightLevel::Full;

	/** Draws what it sees, what it hears and where it turns to. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Senses")
	bool bDrawDebug = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Difficulty", meta = (ClampMin = 0, ClampMax = 2))
	float ReactionSeconds = 0.f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Difficulty", meta = (ClampMin = 0, ClampMax = 20))
	float AimNoiseDegrees = 0.f;

	/** Multiplies the policy's own temperature. More is more erratic. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Difficulty", meta = (ClampMin = 0, ClampMax = 3))
	float Temperature = 1.f;

	/** Raise it for distant bots, which then decide less often. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin|Difficulty", meta = (ClampMin = 1, ClampMax = 64))
	int32 DecisionInterval = 1;

	/** A bot has pressed a button, be it one for movement. Switch on its name, and do what a player's key would. */
	UPROPERTY(BlueprintAssignable, Category = "Standin")
	FStandinButtonEvent OnButtonPressed;

	UPROPERTY(BlueprintAssignable, Category = "Standin")
	FStandinButtonEvent OnButtonReleased;

	/** A bot has made a new decision. Read its choices and axes now. */
	UPROPERTY(BlueprintAssignable, Category = "Standin")
	FStandinEvent OnDecided;

	/** It fires before actors tick. A handler may give the next order. */
	UPROPERTY(BlueprintAssignable, Category = "Standin|Orders")
	FStandinOrderEvent OnOrderStateChanged;

	UFUNCTION(BlueprintPure, Category = "Standin")
	bool IsRunning() const { return Native.IsValid(); }

	/** Whether it is a bot, and in play. */
	UFUNCTION(BlueprintPure, Category = "Standin")
	bool IsBotInControl() const;

	/** The names of its schema's buttons. It works before play, too. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin|Action")
	TArray<FString> ListButtons() const;

	/** The names of the styles that its policy learned. It works before play, too. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin|Style")
	TArray<FString> ListStyles() const;

	/** Sends the bot to a place, where it then stays. Its policy must have been trained with Goals. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Orders")
	void GoTo(FVector Location, float Radius = 150.f);

	/** Has it keep near an actor that has a Standin Entity. Once that is destroyed, it roams. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Orders")
	void Follow(AActor* Leader, float Radius = 150.f);

	/** Has it keep near a place. Unlike after Go To, it is under way again whenever it has left. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Orders")
	void Hold(FVector Location, float Radius = 150.f);

	/** Ends its order, so that it goes wherever its policy likes. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Orders")
	void Roam();

	/** Has it do nothing until its next order. It goes on sensing. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Orders")
	void Stop();

	UFUNCTION(BlueprintPure, Category = "Standin|Orders")
	FStandinOrderStatus GetOrderStatus() const;

	/** It grows with each order, so whoever gave one can tell whether it has been replaced. */
	uint32 CountOrders() const { return OrdersGiven; }

	/** Of whoever is in control. */
	UFUNCTION(BlueprintPure, Category = "Standin|Action")
	bool GetButton(FName Button) const;

	UFUNCTION(BlueprintPure, Category = "Standin|Action")
	uint8 GetChoice(FName Choice) const;

	UFUNCTION(BlueprintPure, Category = "Standin|Action")
	float GetAxis(FName Axis) const;

	/** A bot's turn for this frame, which its controller has already made. */
	UFUNCTION(BlueprintPure, Category = "Standin|Action")
	FRotator GetTurn() const;

	/** Reports a person's key, which stands until it is set again. A bot ignores it. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Input")
	void SetButton(FName Button, bool bDown);

	UFUNCTION(BlueprintCallable, Category = "Standin|Input")
	void SetChoice(FName Choice, uint8 Option);

	UFUNCTION(BlueprintCallable, Category = "Standin|Input")
	void SetAxis(FName Axis, float Value);

	/** Adds to a person's yaw and pitch for this frame. It needs Aim From Input, and turns nothing. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Input")
	void AddTurn(FRotator Turn);

	UFUNCTION(BlueprintCallable, Category = "Standin|Senses")
	void SetFeature(FName Feature, float Value);

	UFUNCTION(BlueprintCallable, Category = "Standin|Senses")
	void SetTarget(FName Bearing, FVector Location);

	/** Gives a bearing back to the nearest entity of its classes. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Senses")
	void ClearTarget(FName Bearing);

	/** Has only this agent hear a sound. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Senses")
	void Hear(FName Sound, FVector Location);

	/** Whether it senses in this frame. Feed Sight is needed only then. */
	UFUNCTION(BlueprintPure, Category = "Standin|Senses")
	bool IsDue() const;

	/** What its latest decision was made on. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin|Senses")
	TArray<float> GetObservation() const;

	UFUNCTION(BlueprintCallable, Category = "Standin|Action")
	void ForbidButton(FName Button, bool bForbidden);

	UFUNCTION(BlueprintCallable, Category = "Standin|Action")
	void ForbidOption(FName Choice, uint8 Option, bool bForbidden);

	/** Sets the reaction time, the aim noise and the temperature. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Difficulty")
	void SetDifficulty(EStandinDifficulty Difficulty);

	/** Dictates parts of a bot's action, as in a cutscene. An empty dictation ends that. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Action", meta = (AutoCreateRefTerm = "Dictation"))
	void Dictate(const FStandinDictation& Dictation);

	/** Takes the pawn from its player, and gives it to a bot that looks the same way. Null if it cannot. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	AStandinAIController* StandIn();

	/**
	 * The same with the game's own controller, or the plugin's for none. It joins the player's team, and can get a
	 * player state with a copy of their name, their score and whatever else Copy Properties carries.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	AAIController* StandInWith(TSubclassOf<AAIController> ControllerClass, bool bKeepPlayerState = true);

	/** Gives a player the pawn, the score and the team of the bot that stands in, and destroys its controller. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	bool HandBack(AController* Player);

	/** The input from now on becomes its newest lesson. A player, if given, possesses the pawn meanwhile. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Teaching")
	bool TakeOver(AController* Player = nullptr);

	/** Gives everyone their pawn back. Returns the lesson's id, or 0 if no decision was shown. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Teaching")
	int64 LetGo();

	UFUNCTION(BlueprintPure, Category = "Standin|Teaching")
	bool IsBeingTaught() const { return bBeingTaught; }

	UFUNCTION(BlueprintPure, Category = "Standin|Teaching")
	FStandinReason Explain() const;

	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	TArray<uint8> SaveState() const;

	/** It must have the policy that it was saved with. It takes the saved order, and keeps its present style. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	bool RestoreState(const TArray<uint8>& Snapshot);

	// Generated from include/standin.h by tools/bindings/generate.py, down to the end mark. Do not edit.
	// clang-format off
	/**
	 * Copies one of the outputs that an agent's imported graph gave for its latest decision, before any sampling. It
	 * may be any that the policy's mapping reads, recurrent state included.
	 */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin|Action")
	TArray<float> GetOnnxOutput(const FString& Output) const;

	/**
	 * Starts a new episode, as after a respawn or a teleport: the agent forgets what it sensed and planned. Call it
	 * before reporting the new episode's first input or buffers.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	void ResetEpisode();

	/**
	 * Resets an agent whose game could have gone on, as when a practice level is changed on a timer. Practice then
	 * counts on the rewards that were still to come, which it does not after any other reset. False if that failed.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	bool CutEpisode();

	/** Sets every feature, in the schema's order. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Senses")
	void SetFeatures(const TArray<float>& Values);

	/**
	 * Hands over a finished sight buffer for an agent created with feeds_sight: distances in the host's units by layer,
	 * pitch and yaw, and negative for nothing. It serves one decision.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin|Senses")
	void FeedSight(const TArray<float>& Distances);

	/**
	 * Adds a finished audio buffer to what an agent has heard since its last decision: distances in the host's units by
	 * sound and direction, clockwise from ahead, and negative for silence.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin|Senses")
	void FeedHearing(const TArray<float>& Distances);

	/**
	 * Labels an agent's recorded episodes from now on, as with "side" and "attack". A change starts a new episode in
	 * the recording, and an empty value removes the tag.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin|Recording")
	void SetRecordingTag(const FString& Key, const FString& Value);

	/** Adds a named event, such as "kill", to an agent's recording if it has one. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Recording")
	void RecordEvent(const FString& Event, float Value = 1.f);
	// clang-format on
	// End of what is generated.

	virtual void TickComponent(float DeltaTime, ELevelTick TickType,
	                           FActorComponentTickFunction* ThisTickFunction) override;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	friend class FStandinDebuggerCategory;
	friend class UStandinPracticeComponent;
	friend class UStandinRecorderComponent;
	friend class UStandinSubsystem;
	friend class UStandinTryoutComponent;

	UFUNCTION()
	void OnNoise(AActor* Maker, FAIStimulus Stimulus);

	/** Passes on changes to the properties. */
	void Configure();
	void ConfigureLessons();
	int64 KeepLesson();
	void Listen();
	bool IsPlaying() const;
	void OnTriggered(FName Button);
	void ReadPlayerInput();
	void ReadJumpAndCrouch();
	void Steer(APawn& Pawn, AController& Controller, float DeltaTime);
	void JumpOrCrouch(FName Button, bool bDown);
	/** Follows the tick of an AI controller that would drop the aim, or of none. */
	void GuardAim(AAIController* Controller);
	void Report();
	void Act(float DeltaTime);
	/** How far Shift Origin has moved the world's origin. */
	FVector GetShiftedOrigin() const;
	void GiveOrder(EStandinOrder Order, const FVector& Location, AActor* Leader, float Radius);
	void PassOnOrder(bool bLogFaults);
	void AnnounceOrder();
	void TakeUpRestoredOrder(bool bActorsAreTheSame);

	struct FOrder
	{
		EStandinOrder Order = EStandinOrder::Roam;
		/** Around the world's first origin, so that a shift does not move it. */
		FVector Place = FVector::ZeroVector;
		TWeakObjectPtr<AActor> Leader;
		float Radius = 0.f;
		/** The library has yet to take it. A refused one is offered again, since the policy may change. */
		bool bPending = false;
		bool bRefused = false;
	};

	TSharedPtr<FStandinAgent> Native;
	TWeakObjectPtr<UInputComponent> BoundInput;
	/** The buttons whose input actions have triggered in this frame. */
	TArray<FName> Triggered;
	int32 JumpsSeen = 0;
	TWeakObjectPtr<UAIPerceptionComponent> Ears;
	TWeakObjectPtr<AAIController> Guarded;
	FRotator GuardedAim = FRotator::ZeroRotator;
	/** As of the last frame's end, so that passing a pawn between controllers does not start a new episode. */
	bool bHadController = false;
	bool bLostController = false;
	TWeakObjectPtr<UStandinLessonSet> FollowedLessons;
	bool bBeingTaught = false;
	/** Who had which pawn before a take-over. */
	TWeakObjectPtr<AController> Teacher;
	TWeakObjectPtr<AController> OwnController;
	TWeakObjectPtr<APawn> TeachersPawn;
	FOrder Told;
	uint32 OrdersGiven = 0;
	EStandinOrderState AnnouncedState = EStandinOrderState::Idle;
	bool bOrderIsNews = false;
};

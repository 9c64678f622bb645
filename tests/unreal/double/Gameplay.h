// Part of the test double: worlds, actors, traces, perception and input. Members with Double in
// their names are for tests, and header_tool.py refuses a plugin that names one.
#pragma once

#include <utility>

enum ELevelTick
{
	LEVELTICK_All = 2
};
enum ENetMode
{
	NM_Standalone,
	NM_DedicatedServer,
	NM_ListenServer,
	NM_Client
};
enum ECollisionChannel
{
	ECC_Visibility = 3
};
enum class EAsyncTraceType : uint8
{
	Test,
	Single,
	Multi
};
namespace EWorldType
{
enum Type
{
	None,
	Game,
	Editor,
	PIE
};
} // namespace EWorldType
namespace EEndPlayReason
{
enum Type
{
	Destroyed,
	Quit
};
} // namespace EEndPlayReason
inline uint64 GFrameCounter = 0;

class AActor;
class AController;

struct FActorComponentTickFunction
{
	bool bCanEverTick = false;
};

class UActorComponent : public UObject
{
public:
	FActorComponentTickFunction PrimaryComponentTick;
	virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
	AActor* GetOwner() const;
	void RegisterComponent();
	virtual void InitializeComponent() {}
	virtual void BeginPlay() {}
	virtual void EndPlay(const EEndPlayReason::Type) {}
	virtual void UninitializeComponent() {}
	bool IsActive() const { return bDoubleActive; }
	virtual void Activate(bool /*bReset*/ = false) { bDoubleActive = bDoubleTicks = true; }
	virtual void Deactivate() { bDoubleActive = bDoubleTicks = false; }
	bool bAutoActivate = false, bWantsInitializeComponent = false;
	bool bDoubleActive = false, bDoubleTicks = true;
};

/** It stays where it is put, whatever it is attached to. */
class USceneComponent : public UActorComponent
{
public:
	void SetupAttachment(USceneComponent*) {}
	void SetWorldLocation(FVector NewLocation) { DoubleLocation = NewLocation; }
	FVector GetComponentLocation() const { return DoubleLocation; }
	virtual FVector GetSocketLocation(FName InSocketName) const
	{
		return InSocketName.IsNone() ? DoubleLocation : DoubleLocation + DoubleSockets.FindRef(InSocketName);
	}
	FVector DoubleLocation{0, 0, 0};
	TMap<FName, FVector> DoubleSockets;
};

class UInputAction : public UObject
{
};
class UInputComponent : public UActorComponent
{
};

struct FInputActionValue
{
	bool IsNonZero() const { return bDoubleValue; }
	bool bDoubleValue;
};

class UEnhancedInputComponent : public UInputComponent
{
public:
	void BindActionValue(const UInputAction* Action) { DoubleBound.Add(Action); }
	FInputActionValue GetBoundActionValue(const UInputAction* Action) const
	{
		return {DoubleBound.Contains(Action) && DoubleDown == Action};
	}
	TArray<const UInputAction*> DoubleBound;
	const UInputAction* DoubleDown = nullptr;
};

class AActor : public UObject
{
public:
	TObjectPtr<UInputComponent> InputComponent;
	TObjectPtr<USceneComponent> RootComponent;
	FActorComponentTickFunction PrimaryActorTick;
	FVector GetActorLocation() const { return DoubleLocation; }
	FRotator GetActorRotation() const { return DoubleRotation; }
	bool SetActorLocation(const FVector& NewLocation) { return DoubleLocation = NewLocation, true; }
	virtual FVector GetVelocity() const { return DoubleVelocity; }
	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const
	{
		OutLocation = DoubleLocation, OutRotation = DoubleRotation;
	}
	virtual void Tick(float) {}
	virtual void BeginPlay()
	{
		std::for_each(DoubleComponents.begin(), DoubleComponents.end(), std::mem_fn(&UActorComponent::BeginPlay));
	}

	template <class T> T* CreateDefaultSubobject(FName)
	{
		T* Part = NewObject<T>(this);
		return DoubleComponents.Add(Part), Part;
	}

	template <class T> T* FindComponentByClass() const
	{
		const auto Found = std::find_if(DoubleComponents.begin(), DoubleComponents.end(),
		                                [](UActorComponent* Part) { return Cast<T>(Part); });
		return Found == DoubleComponents.end() ? nullptr : Cast<T>(*Found);
	}

	bool Destroy()
	{
		for (UActorComponent* Part : bGarbage ? TArray<UActorComponent*>() : DoubleComponents)
		{
			Part->EndPlay(EEndPlayReason::Destroyed);
			Part->bWantsInitializeComponent ? Part->UninitializeComponent() : void();
			Part->bGarbage = true;
		}
		return bGarbage = true;
	}

	TArray<UActorComponent*> DoubleComponents;
	FVector DoubleLocation{0, 0, 0}, DoubleVelocity{0, 0, 0};
	FRotator DoubleRotation{0, 0, 0};
	/** Half the size of a box that blocks traces. Stock pawns have none. */
	FVector DoubleBlocks{0, 0, 0};
};

inline AActor* UActorComponent::GetOwner() const
{
	return Cast<AActor>(Outer);
}
inline void UActorComponent::RegisterComponent()
{
	GetOwner()->DoubleComponents.Add(this);
	bAutoActivate ? Activate(true) : void();
	bWantsInitializeComponent ? InitializeComponent() : void();
	BeginPlay();
}

class UPawnMovementComponent : public UActorComponent
{
};
class UCharacterMovementComponent : public UPawnMovementComponent
{
public:
	FVector GetCurrentAcceleration() const { return DoubleAcceleration; }
	FVector DoubleAcceleration{0, 0, 0};
};

class APawn : public AActor
{
public:
	float BaseEyeHeight = 64;
	AController* GetController() const { return DoubleController; }
	virtual FVector GetNavAgentLocation() const { return DoubleLocation - FVector(0, 0, BaseEyeHeight); }
	virtual bool IsPlayerControlled() const;
	virtual bool IsLocallyControlled() const;
	virtual FRotator GetViewRotation() const;
	virtual UPawnMovementComponent* GetMovementComponent() const
	{
		return FindComponentByClass<UPawnMovementComponent>();
	}
	virtual void AddMovementInput(FVector WorldDirection, float ScaleValue = 1, bool = false)
	{
		DoubleInput = DoubleInput + WorldDirection * ScaleValue;
	}
	FVector GetLastMovementInputVector() const { return DoubleLastInput; }
	virtual void FaceRotation(FRotator NewControlRotation, float = 0) { DoubleRotation.Yaw = NewControlRotation.Yaw; }
	void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const override
	{
		OutLocation = DoubleLocation + FVector(0, 0, BaseEyeHeight), OutRotation = GetViewRotation();
	}

	/** Input is consumed every frame. */
	void Tick(float DeltaSeconds) override
	{
		DoubleLastInput = std::exchange(DoubleInput, FVector::ZeroVector);
		DoubleVelocity = DoubleLastInput * 600;
		DoubleLocation = DoubleLocation + DoubleVelocity * DeltaSeconds;
	}

	AController* DoubleController = nullptr;
	FVector DoubleInput{0, 0, 0}, DoubleLastInput{0, 0, 0};
};

class ACharacter : public APawn
{
};

class AController : public AActor
{
public:
	APawn* GetPawn() const { return DoublePawn; }
	virtual FRotator GetControlRotation() const { return DoubleAim; }
	virtual void SetControlRotation(const FRotator& NewRotation) { DoubleAim = NewRotation; }
	void Possess(APawn* InPawn)
	{
		for (AController* Holder : {this, InPawn->GetController()})
		{
			if (Holder && Holder->DoublePawn)
			{
				Holder->UnPossess();
			}
		}
		DoublePawn = InPawn, InPawn->DoubleController = this, DoubleAim = InPawn->GetActorRotation();
	}
	void UnPossess() { std::exchange(DoublePawn, nullptr)->DoubleController = nullptr; }

	APawn* DoublePawn = nullptr;
	FRotator DoubleAim{0, 0, 0};
	bool bDoubleRemote = false;
};

class APlayerController : public AController
{
public:
	virtual void PawnLeavingGame() { GetPawn()->Destroy(); }
};

class AAIController : public AController
{
public:
	/** The engine's drops the pitch. */
	virtual void UpdateControlRotation(float, bool = true)
	{
		DoubleAim = FRotator(0, DoublePawn ? DoublePawn->GetActorRotation().Yaw : 0, 0);
	}
	void Tick(float DeltaSeconds) override { UpdateControlRotation(DeltaSeconds); }
};

inline bool APawn::IsPlayerControlled() const
{
	return Cast<APlayerController>(DoubleController);
}
inline bool APawn::IsLocallyControlled() const
{
	return DoubleController && !DoubleController->bDoubleRemote;
}
inline FRotator APawn::GetViewRotation() const
{
	return DoubleController ? DoubleController->GetControlRotation() : DoubleRotation;
}

struct FAISenseID
{
	int32 Index;
	bool operator==(const FAISenseID&) const = default;
};

struct FAIStimulus
{
	FAISenseID Type;
	FVector StimulusLocation;
	FName Tag;
	bool WasSuccessfullySensed() const { return true; }
};

class UAISense : public UObject
{
public:
	template <class> static FAISenseID GetSenseID() { return {1}; }
};

class UAISenseConfig : public UObject
{
};
class UAISenseConfig_Hearing : public UAISenseConfig
{
public:
	float HearingRange = 3000;
	struct
	{
		bool bDetectEnemies = true, bDetectNeutrals = false, bDetectFriendlies = false;
	} DetectionByAffiliation;
};

class UAIPerceptionComponent : public UActorComponent
{
public:
	void ConfigureSense(UAISenseConfig& SenseConfig) { DoubleHearing = Cast<UAISenseConfig_Hearing>(&SenseConfig); }
	TMulticastDelegate<AActor*, FAIStimulus> OnTargetPerceptionUpdated;
	UAISenseConfig_Hearing* DoubleHearing = nullptr;
};

class UAISense_Hearing : public UAISense
{
public:
	/** Everyone is neutral. */
	static void ReportNoiseEvent(UObject* WorldContextObject, FVector NoiseLocation, float, AActor* Instigator, float,
	                             FName Tag)
	{
		for (const auto& Object : Double::Objects)
		{
			const UAIPerceptionComponent* Ears = Cast<UAIPerceptionComponent>(Object.get());
			if (Ears && !Ears->bGarbage && Ears->GetWorld() == WorldContextObject->GetWorld() &&
			    Ears->DoubleHearing->DetectionByAffiliation.bDetectNeutrals &&
			    (Ears->GetOwner()->GetActorLocation() - NoiseLocation).Size() <= Ears->DoubleHearing->HearingRange)
			{
				Ears->OnTargetPerceptionUpdated.Broadcast(Instigator,
				                                          {GetSenseID<UAISense_Hearing>(), NoiseLocation, Tag});
			}
		}
	}
};

#define SCENE_QUERY_STAT(Name) FName(#Name), TStatId()
struct FCollisionQueryParams
{
	FCollisionQueryParams() {}
	FCollisionQueryParams(FName, const TStatId&, bool, const AActor* InIgnoreActor) : DoubleIgnored(InIgnoreActor) {}
	const AActor* DoubleIgnored = nullptr;
};

struct FHitResult
{
	float Distance;
	bool bBlockingHit;
	AActor* GetActor() const { return DoubleActor; }
	AActor* DoubleActor;
};

struct FTraceHandle
{
	uint64 DoubleFrame;
	int32 DoubleIndex;
};
struct FTraceDatum
{
	TArray<FHitResult> OutHits;
};
class FSubsystemCollectionBase
{
};

class UTickableWorldSubsystem : public UObject
{
public:
	virtual void Initialize(FSubsystemCollectionBase&) { bDoubleTicks = true; }
	virtual void Deinitialize() { bDoubleTicks = false; }
	virtual void Tick(float) {}
	virtual TStatId GetStatId() const = 0;
	virtual bool DoesSupportWorldType(const EWorldType::Type) const { return true; }
	bool bDoubleTicks = false;
};

struct FWorldDelegates
{
	static inline TMulticastDelegate<UWorld*, ELevelTick, float> OnWorldPreActorTick;
};

struct FURL
{
};
class AWorldSettings : public AActor
{
public:
	virtual void NotifyBeginPlay() {}
};

namespace Double
{
/** Tests set it, in place of reflection. */
inline UTickableWorldSubsystem* (*NewSubsystem)(UWorld*);
inline std::vector<std::pair<FColor, FVector>> Drawn;
} // namespace Double

class UWorld : public UObject
{
public:
	static UWorld* CreateWorld(const EWorldType::Type InWorldType, bool)
	{
		UWorld* World = NewObject<UWorld>();
		if (UTickableWorldSubsystem* Subsystem = Double::NewSubsystem(World);
		    Subsystem->DoesSupportWorldType(InWorldType))
		{
			FSubsystemCollectionBase Collection;
			(World->DoubleSubsystem = Subsystem)->Initialize(Collection);
		}
		return World;
	}

	void DestroyWorld(bool)
	{
		std::for_each(DoubleActors.begin(), DoubleActors.end(), std::mem_fn(&AActor::Destroy));
		DoubleSubsystem ? std::exchange(DoubleSubsystem, nullptr)->Deinitialize() : void();
	}

	UWorld* GetWorld() const override { return const_cast<UWorld*>(this); }
	ENetMode GetNetMode() const { return DoubleNetMode; }
	template <class T> T* GetSubsystem() const { return Cast<T>(DoubleSubsystem); }
	AWorldSettings* GetWorldSettings() { return SpawnActor<AWorldSettings>(); }
	void InitializeActorsForPlay(const FURL&) {}
	void BeginPlay() {}

	template <class T>
	T* SpawnActor(const FVector& Location = FVector::ZeroVector, const FRotator& Rotation = FRotator::ZeroRotator)
	{
		T* Actor = NewObject<T>(this);
		Actor->DoubleLocation = Location;
		Actor->DoubleRotation = Rotation;
		DoubleActors.Add(Actor);
		static_cast<AActor*>(Actor)->BeginPlay();
		return Actor;
	}

	void Tick(ELevelTick TickType, float DeltaSeconds)
	{
		FWorldDelegates::OnWorldPreActorTick.Broadcast(this, TickType, DeltaSeconds);
		for (AActor* Actor : TArray<AActor*>(DoubleActors))
		{
			Actor->bGarbage ? void() : Actor->Tick(DeltaSeconds);
			for (UActorComponent* Part : TArray<UActorComponent*>(Actor->DoubleComponents))
			{
				if (!Part->bGarbage && Part->PrimaryComponentTick.bCanEverTick && Part->bDoubleTicks)
				{
					Part->TickComponent(DeltaSeconds, TickType, &Part->PrimaryComponentTick);
				}
			}
		}
		DoubleAfterPhysics ? DoubleAfterPhysics() : void();
		DoubleSubsystem && DoubleSubsystem->bDoubleTicks ? DoubleSubsystem->Tick(DeltaSeconds) : void();
		DoubleAnswered = std::exchange(DoubleAsked, {});
		++DoubleFrame;
	}

	FTraceHandle AsyncLineTraceByChannel(EAsyncTraceType, const FVector& Start, const FVector& End,
	                                     ECollisionChannel Channel, const FCollisionQueryParams& Params)
	{
		FTraceDatum Datum;
		if (FHitResult Hit; LineTraceSingleByChannel(Hit, Start, End, Channel, Params))
		{
			Datum.OutHits = {Hit};
		}
		return {DoubleFrame, DoubleAsked.Add(Datum)};
	}

	bool LineTraceSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End, ECollisionChannel,
	                              const FCollisionQueryParams& Params) const
	{
		OutHit = {};
		double Nearest = 1;
		for (AActor* Actor : DoubleActors)
		{
			double Enter = 0, Leave = Nearest;
			for (int32 Axis = 0; Axis < 3; ++Axis)
			{
				const double Way = Actor->DoubleLocation[Axis] - Start[Axis], Half = Actor->DoubleBlocks[Axis],
				             Span = End[Axis] - Start[Axis];
				Enter = std::max(Enter, std::min((Way - Half) / Span, (Way + Half) / Span));
				Leave = std::min(Leave, std::max((Way - Half) / Span, (Way + Half) / Span));
			}
			if (Enter < Leave && Actor->DoubleBlocks.X > 0 && Actor != Params.DoubleIgnored && !Actor->bGarbage)
			{
				OutHit = {static_cast<float>((Nearest = Enter) * (End - Start).Size()), true, Actor};
			}
		}
		return OutHit.bBlockingHit;
	}

	/** A result exists only in the frame after its trace began. */
	bool QueryTraceData(const FTraceHandle& Handle, FTraceDatum& OutData)
	{
		return Handle.DoubleFrame + 1 == DoubleFrame && !bDoubleLosesTraces &&
		       (OutData = DoubleAnswered[Handle.DoubleIndex], true);
	}

	UObject* DoubleNavigation = nullptr;
	ENetMode DoubleNetMode = NM_Standalone;
	bool bDoubleLosesTraces = false;
	std::function<void()> DoubleAfterPhysics;
	UTickableWorldSubsystem* DoubleSubsystem = nullptr;
	TArray<AActor*> DoubleActors;
	TArray<FTraceDatum> DoubleAsked, DoubleAnswered;
	uint64 DoubleFrame = 0;
};

struct FWorldContext
{
	void SetCurrentWorld(UWorld*) {}
};

struct UEngine
{
	FWorldContext& CreateNewWorldContext(EWorldType::Type)
	{
		static FWorldContext Context;
		return Context;
	}
	void DestroyWorldContext(UWorld*) {}
};
inline UEngine DoubleEngine, *GEngine = &DoubleEngine;

inline void DrawDebugLine(const UWorld*, const FVector&, const FVector& LineEnd, const FColor& Color)
{
	Double::Drawn.emplace_back(Color, LineEnd);
}
inline void DrawDebugSphere(const UWorld*, const FVector& Center, float, int32, const FColor& Color)
{
	Double::Drawn.emplace_back(Color, Center);
}

#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineBaseTypes.h"
#include "Engine/EngineTypes.h"
#include "StandinCallTypes.h"
#include "StandinPathTypes.h"
#include "StandinTypes.h"
#include "Subsystems/WorldSubsystem.h"
#include "StandinSubsystem.generated.h"

class AController;
class AGameModeBase;
class APlayerController;
class FStandinScenery;
class FStandinWorld;
class UStandinAgentComponent;
class UStandinEntityComponent;
class UStandinNavComponent;
class UStandinRecorderComponent;
class UStandinSocietyComponent;
class UStandinSocietyMemberComponent;

/**
 * Runs the agents of one world. After physics it senses, starts the traces and steps; before the next
 * frame's actors tick, it hands out the actions. Agents that share a schema are stepped together.
 * Project Settings > Plugins > Standin edits its defaults.
 */
UCLASS(Config = Game, DefaultConfig)
class STANDIN_API UStandinSubsystem : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	UStandinSubsystem();

	/** What blocks sight. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin")
	TEnumAsByte<ECollisionChannel> TraceChannel = ECC_Visibility;

	/** The built-in caster works on a copy of the levels' collision. Record and play with the same setting. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin")
	EStandinRayCaster RayCaster = EStandinRayCaster::Engine;

	/** From sensing to acting: at least a frame, and at most one decision's length. A schema's first agent reads it. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float SensingDelaySeconds = 0.f;

	/** Runs the networks on the thread pool, between frames. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bStepOnWorker = false;

	/** For each schema. 0 is no cap. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin")
	int32 MaxDecisionsPerFrame = 0;

	/** For each schema. 0 is no cap. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin")
	int32 MaxRaysPerFrame = 0;

	/** For orders and routed bearings, and for each schema: about how many states to expand in a frame. 0 is no cap. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin|Ways", meta = (ClampMin = 0))
	int32 WayStatesPerFrame = 2000;

	/** They start as the shortest way. With routed bearings, record and play with the same ones. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin|Ways")
	FStandinPathSettings WaySettings;

	/** The map that ways are found on. Without one, the world's first is used. */
	UPROPERTY(Transient, BlueprintReadWrite, Category = "Standin|Ways")
	TObjectPtr<UStandinNavComponent> WayNav;

	/** Calls Hand Back for each player who logs in. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bHandBackOnLogin = false;

	/** ONNX Runtime's shared library, from the project's folder. Only policies imported from other trainers need it. */
	UPROPERTY(Config, EditAnywhere, BlueprintReadOnly, Category = "Standin")
	FString OnnxRuntimePath;

	/** False if the native library is missing or too old. The plugin then does nothing. */
	UFUNCTION(BlueprintPure, Category = "Standin")
	static bool IsStandinAvailable();

	/** Whether the native library is available, and was built with this part. */
	UFUNCTION(BlueprintPure, Category = "Standin")
	static bool HasStandinCapability(EStandinCapability Capability);

	/** Makes a sound that every agent hears but the source's own. A range of 0 is as far as the schema hears. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	void ReportSound(FName Sound, FVector Location, float Range = 0.f, AActor* Source = nullptr);

	/**
	 * If a bot stands in for this player, known by their controller or their unique net id, gives them its pawn, its
	 * score and its team, and destroys it. False if there is none.
	 */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	bool HandBack(AController* Player);

	UFUNCTION(BlueprintPure, Category = "Standin")
	FStandinFrameCounts GetCounts() const;

	/** The code that runs the networks, such as avx2. Empty until an agent has begun play. */
	UFUNCTION(BlueprintPure, Category = "Standin")
	FString GetKernel() const;

	/** Says that the world's origin has moved to this point, given in the old coordinates. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	void ShiftOrigin(FVector NewOrigin);

	/** Gives an actor a part of its own in the built-in caster, even if it is Movable. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Sight")
	void AddBlocker(AActor* Actor);

	/** Copies an actor again once it has changed. Unless it was added or spawned, that copies its whole level. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Sight")
	void RefreshBlocker(AActor* Actor);

	/** Leaves an actor out of the built-in caster, until it is added. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Sight")
	void RemoveBlocker(AActor* Actor);

	/** For rolling back while the same agents are in play. For a save game, save each agent. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	TArray<uint8> SaveWorld();

	UFUNCTION(BlueprintCallable, Category = "Standin")
	bool RestoreWorld(const TArray<uint8>& Snapshot);

	// Generated from include/standin.h by tools/bindings/generate.py, down to the end mark. Do not edit.
	// End of what is generated.

	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void Deinitialize() override;
	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const override;

private:
	friend class UStandinActorComponent;
	friend class UStandinAgentComponent;
	friend class UStandinEntityComponent;
	friend class UStandinNavComponent;
	friend class UStandinPracticeComponent;
	friend class UStandinRecorderComponent;
	friend class UStandinRouteComponent;
	friend class UStandinSenseAgain;
	friend class UStandinSocietyComponent;
	friend class UStandinSocietyMemberComponent;

	/** Null on clients, which run no bots, and where the library is unavailable. */
	static UStandinSubsystem* Find(const UObject* Component);
	void HandOutActions(UWorld* Ticking, ELevelTick TickType, float DeltaTime);
	void OnLogin(AGameModeBase* GameMode, APlayerController* Player);
	void OnSpawned(AActor* Actor);
	/** Null where the engine casts every ray. */
	FStandinScenery* UpdateScenery();
	void FindWays(FStandinWorld& Context) const;
	/** The context of an agent's schema, made if need be. Null after a failure, which it logs. */
	TSharedPtr<FStandinWorld> Join(const UStandinAgentComponent& Agent);
	/** Logs a name that no schema has. */
	void CheckName(uint32 Field, FName Name) const;

	struct FStandIn
	{
		TWeakObjectPtr<AController> Bot;
		TWeakObjectPtr<AController> Player;
		FString NetId;
	};

	/** One for each schema, in the order of their first agents. */
	TArray<TSharedPtr<FStandinWorld>> Natives;
	TSharedPtr<FStandinScenery> Scenery;
	TArray<FStandIn> StandIns;
	TArray<TWeakObjectPtr<UStandinAgentComponent>> Agents;
	TArray<TWeakObjectPtr<UStandinEntityComponent>> Entities;
	TArray<TWeakObjectPtr<UStandinNavComponent>> Navs;
	TArray<TWeakObjectPtr<UStandinRecorderComponent>> Recorders;
	TArray<TWeakObjectPtr<UStandinSocietyComponent>> Societies;
	TArray<TWeakObjectPtr<UStandinSocietyMemberComponent>> SocietyMembers;
	FDelegateHandle BeforeActorsTick;
	FDelegateHandle AfterLogin;
	FDelegateHandle AfterSpawn;
	bool bStepped = false;
};

// The values that maps and routes take and give. Lengths and costs are centimetres.
#pragma once

#include "CoreMinimal.h"
#include "StandinPathTypes.generated.h"

UENUM(BlueprintType)
enum class EStandinSearch : uint8
{
	Automatic,
	Best,
	Weighted,
	Anytime,
	Incremental
};

UENUM(BlueprintType)
enum class EStandinPathShape : uint8
{
	Raw,
	Straight,
	Smooth,
	ByRules
};

UENUM(BlueprintType)
enum class EStandinRouteStatus : uint8
{
	Idle,
	Searching,
	Improving,
	Found,
	Unreachable,
	StartOffMap,
	GoalOffMap
};

UENUM(BlueprintType)
enum class EStandinMovement : uint8
{
	Walk,
	Crouch,
	Jump
};

UENUM(BlueprintType)
enum class EStandinMapLayer : uint8
{
	None,
	Edges,
	Regions,
	Visibility,
	Exposure,
	Frags
};

/** A jump or a drop, in world space. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinLink
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FVector From = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	FVector To = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bBothWays = false;
};

/** How a map is set up. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinMapSettings
{
	GENERATED_BODY()

	/** About how large a region is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float RegionSquareMetres = 2.f;

	/** Edges connect if their heights differ by no more than this. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float StepHeight = 50.f;

	/** Vertices and edges this close are taken to meet. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float Weld = 1.f;

	/** How far from the ground a point may be. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float Reach = 200.f;

	/** How far regions see each other. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float SightRange = 4000.f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float EyeHeight = 160.f;
};

/** What a path should avoid, and how it is found. The defaults are the library's tactical ones. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinPathSettings
{
	GENERATED_BODY()

	/** Extra cost for each unit walked on the map's most visible ground. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float VisibilityWeight = 1.5f;

	/** The same, in full view of a known enemy. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float ExposureWeight = 2.5f;

	/** The same, where there have been only deaths. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float FragWeight = 2.f;

	/** The same, crouched. Negative never crouches. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float CrouchWeight = 1.f;

	/** The same, against the heading at the start. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float HeadingWeight = 0.f;

	/** Multiplies what Set Costs charges. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float RegionWeight = 1.f;

	/** For each jump. Negative never jumps. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float JumpCost = 200.f;

	/** For turning right round. It makes a search several times slower. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float CurvatureCost = 0.f;

	/** Counts only being seen from Threat Yaw. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bHasThreat = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	float ThreatYaw = 0.f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	EStandinPathShape Shape = EStandinPathShape::ByRules;

	/** From the ground's edges, beyond the radius that the navmesh allows for. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float Clearance = 0.f;

	/** How far a smooth path may stray to either side. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float Variation = 50.f;

	/** How far along the path steering aims. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 2))
	float Lookahead = 150.f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	EStandinSearch Search = EStandinSearch::Automatic;

	/** The first path costs at most this many times the best. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 1))
	float Epsilon = 1.5f;

	/** How much tighter that bound gets with each better path. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0.01))
	float EpsilonStep = 0.25f;

	/** In a chase, the share of a path that is walked before searching again. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0, ClampMax = 1))
	float ReplanShare = 0.25f;
};

/** The first rule that fits picks the shape, and with none the path is smooth. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinPathRule
{
	GENERATED_BODY()

	/** The bits that the situation must have: 1 under fire, 2 hurrying, and the rest the game's own. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	int32 When = 0;

	/** The bits that it must lack. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	int32 Unless = 0;

	/** An enemy must be this near. 0 always fits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin", meta = (ClampMin = 0))
	float EnemyWithin = 0.f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Standin")
	bool bSmooth = false;
};

/** What a map holds. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinMapInfo
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Parts = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 Regions = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 BakedRegions = 0;

	/** Left out for having no area. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 SkippedPolygons = 0;

	/** Not used, since an end is off the ground. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	int32 LooseLinks = 0;
};

/** What a map knows of a place. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinRegion
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FVector Center = FVector::ZeroVector;

	/** The square metres that see it from each eighth of the compass, rightwards from X. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	TArray<float> Visibility;

	/** 1 for each known enemy that sees all of it. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Exposure = 0.f;

	/** From 0 for a place to kill from, to 1 for a place to die in. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Danger = 0.5f;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bCrouch = false;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bNoWay = false;
};

/** A point of a path. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinWaypoint
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FVector Location = FVector::ZeroVector;

	/** Along the path from its start. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Distance = 0.f;

	/** How it is reached. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	EStandinMovement Movement = EStandinMovement::Walk;
};

/** What a character should do to follow its path. */
USTRUCT(BlueprintType)
struct STANDIN_API FStandinSteering
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	EStandinRouteStatus Status = EStandinRouteStatus::Idle;

	/** The point to head for. During a jump, it is the landing. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FVector Target = FVector::ZeroVector;

	/** Level and of unit length, or zero with nowhere to go. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	FVector Direction = FVector::ZeroVector;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Remaining = 0.f;

	/** The path costs at most this many times the best; 0 unless it arrives. */
	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	float Bound = 0.f;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	EStandinMovement Movement = EStandinMovement::Walk;

	UPROPERTY(BlueprintReadOnly, Category = "Standin")
	bool bArrived = false;
};

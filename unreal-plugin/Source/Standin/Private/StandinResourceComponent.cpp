#include "StandinResourceComponent.h"

#include "DrawDebugHelpers.h"
#include "StandinNative.h"

bool UStandinResourceComponent::Describe(standin::Society& Native, uint64 As)
{
	const FRotator Rotation = GetOwner()->GetActorRotation();
	const FVector Location = GetOwner()->GetActorLocation() + Rotation.RotateVector(Offset);
	if (bDrawDebug)
	{
		const FVector Facing = FRotator(0, Rotation.Yaw, 0).Vector();
		DrawDebugSphere(GetWorld(), Location, UseRadius, 12, FColor::Green);
		DrawDebugSphere(GetWorld(), Location, WaitingRadius, 24, FColor::Yellow);
		DrawDebugLine(GetWorld(), Location, Location + Facing * WaitingRadius, FColor::Yellow);
	}
	auto Def = standin::defaults<StandinResourceDef>();
	StandinGlue::Store(Location, Def.position);
	Def.yaw_deg = static_cast<float>(Rotation.Yaw);
	Def.capacity = static_cast<uint32>(FMath::Max(0, Capacity));
	Def.two_sided = bTwoSided;
	Def.waiting_radius = StandinGlue::ToMetres(WaitingRadius);
	Def.use_radius = StandinGlue::ToMetres(UseRadius);
	Def.spacing = StandinGlue::ToMetres(Spacing);
	return StandinGlue::Logged(Native.set_resource(As, Def));
}

void UStandinResourceComponent::SendFact(standin::Society& Native, const FString& Name, double Value)
{
	StandinGlue::Logged(Native.set_resource_fact(Id, TCHAR_TO_UTF8(*Name), Value));
}

void UStandinResourceComponent::Remove(standin::Society& Native)
{
	StandinGlue::Logged(Native.remove_resource(Id));
}

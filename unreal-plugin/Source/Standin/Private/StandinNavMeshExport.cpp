#include "StandinNavMeshExport.h"

#include "Engine/World.h"
#include "Misc/EngineVersionComparison.h"
#include "NavMesh/RecastNavMesh.h"
#include "NavigationSystem.h"

namespace
{
/** By tile, since a query by box stops at 256 polygons. */
auto ListStandinTiles(const ARecastNavMesh& Mesh)
{
#if UE_VERSION_OLDER_THAN(5, 5, 0)
	TArray<int32> Tiles;
	for (int32 Tile = 0; Tile < Mesh.GetNavMeshTilesCount(); ++Tile)
	{
		Tiles.Add(Tile);
	}
#else
	TArray<FNavTileRef> Tiles;
	Mesh.GetAllNavMeshTiles(Tiles);
#endif
	return Tiles;
}
} // namespace

bool FStandinNavMeshExport::IsBeingBuilt(UWorld* World)
{
	UNavigationSystemV1* System = FNavigationSystem::GetCurrent<UNavigationSystemV1>(World);
	return System && System->IsNavigationBuildInProgress();
}

FStandinNavMeshExport::FStandinNavMeshExport(UWorld* World, const UClass* CrouchArea)
{
	UNavigationSystemV1* System = FNavigationSystem::GetCurrent<UNavigationSystemV1>(World);
	const ARecastNavMesh* Mesh =
	    System ? Cast<ARecastNavMesh>(System->GetDefaultNavDataInstance(FNavigationSystem::DontCreate)) : nullptr;
	if (!Mesh)
	{
		return;
	}
	TArray<FNavPoly> Polygons;
	TArray<FVector> Corners;
	for (const auto Tile : ListStandinTiles(*Mesh))
	{
		Polygons.Reset();
		if (!Mesh->GetNavMeshTileBounds(Tile).IsValid || !Mesh->GetPolysInTile(Tile, Polygons))
		{
			continue;
		}
		for (const FNavPoly& Polygon : Polygons)
		{
			Corners.Reset();
			if (!Mesh->GetPolyVerts(Polygon.Ref, Corners) || Corners.Num() < 3)
			{
				continue;
			}
			for (const FVector& Corner : Corners)
			{
				Indices.Add(static_cast<uint32>(Vertices.Add(StandinGlue::ToPoint(Corner))));
			}
			Sizes.Add(static_cast<uint32>(Corners.Num()));
			const UClass* Area = Mesh->GetAreaClass(static_cast<uint8>(Mesh->GetPolyAreaID(Polygon.Ref)));
			Crouch.Add(CrouchArea && Area == CrouchArea ? 1 : 0);
		}
	}
}

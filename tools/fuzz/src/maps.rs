//! Saved maps, alone and as parts of one that is in use.

use crate::Target;
use crate::frames::mended;
use anyhow::Result;
use standin::*;

pub const TARGETS: [Target; 2] = [
    Target { name: "navmap", seeds: || navmap_seeds().unwrap(), run: navmap },
    Target {
        name: "streaming",
        seeds: || vec![(0..=255u8).map(|it| it.wrapping_mul(37)).collect()],
        run: streaming,
    },
];

fn wall() -> Result<Scene> {
    Ok(Scene::new(&[[2.0, -1.0, 0.0], [2.0, 1.0, 0.0], [2.0, 0.0, 9.0]], &[[0, 1, 2]])?)
}

fn navmap_seeds() -> Result<Vec<Vec<u8>>> {
    let mut config = NavConfig::default();
    config.region_area = 6.0;
    let (mut on_mesh, mut on_grid) = (NavMap::new(&config)?, NavMap::new(&config)?);
    let links = [NavLink { from: [0.5, 0.5, 0.0], to: [2.5, 2.5, 0.0], both_ways: 1, reserved: 0 }];
    let corners = [[0, 0], [4, 0], [4, 4], [0, 1], [3, 1]].map(|[x, y]| [x.into(), y.into(), 0.0]);
    let mut mesh = NavMesh::new(&corners, &[0, 1, 4, 1, 2, 4, 0, 4, 3]);
    let mut grid = NavGrid::new(3, &[1, 1, 1, 1, 0, 2, 1, 1, 1]);
    (mesh.links, mesh.crouch, grid.links) = (&links, &[0, 1, 0], &links);
    on_mesh.add_mesh(1, &mesh).and(on_grid.add_grid(1, &grid))?;
    let baked = |mut map: NavMap| {
        map.bake_with(&wall()?, 10_000)?;
        Ok(map.to_bytes(None)?)
    };
    [on_mesh, on_grid].into_iter().map(baked).collect()
}

fn navmap(bytes: &[u8]) -> Result<()> {
    let mut map = NavMap::from_bytes(&NavConfig::default(), &mended(bytes))?;
    let (from, to) = ([0.5, 0.5, 0.0], [3.0, 2.9, 0.0]);
    map.set_enemies(&[to]).and(map.record_kill(Some(from), Some(to)))?;
    let mut wide = PathQuery::tactical();
    (wide.clearance, wide.curvature_cost) = (0.2, 1.0);
    for query in [PathQuery::default(), PathQuery::tactical(), wide] {
        let mut route = Route::new(&query)?;
        route.chase(&mut map, from, to, 1000)?;
        assert!(route.steer(&mut map, from)?.target.iter().all(|part| part.is_finite()));
        map.prepare(16_000);
    }
    map.debug_lines(DebugLayer::Visibility);
    map.bake_with(&wall()?, 100)?;
    Ok(())
}

/// Each eight bytes add or remove a tile, set a cost or a goal, and then play a frame. The first byte picks grids or meshes.
fn streaming(bytes: &[u8]) -> Result<()> {
    let (is_grid, mut map) =
        (bytes.first().is_some_and(|it| it % 2 == 1), NavMap::new(&NavConfig::default())?);
    let mut wide = PathQuery::tactical();
    (wide.clearance, wide.curvature_cost) = (0.2, 1.0);
    let mut routes = [Route::new(&PathQuery::default())?, Route::new(&wide)?];
    // Some places are within welding of each other.
    let place = |byte: u8| {
        [
            f64::from(byte % 8) + f64::from(byte / 128) * 0.007,
            f64::from(byte / 8 % 8),
            f64::from(byte / 64 % 2) * 0.4,
        ]
    };
    let mut ends = [[0.0; 3]; 2];
    for &[what, id, a, b, c, d, e, budget] in bytes.as_chunks().0.iter().take(64) {
        let (id, links) = (
            u32::from(id % 6),
            [NavLink { from: place(d), to: place(e), both_ways: (what / 128).into(), reserved: 0 }],
        );
        let (corners, kinds) = ([a, b, c, d].map(place), [a, b, c, d, e, what].map(|it| it % 3));
        let (mut mesh, mut grid) =
            (NavMesh::new(&corners, &[0, 1, 2, 0, 2, 3]), NavGrid::new(3, &kinds));
        (mesh.links, grid.links, grid.origin, grid.cell_size) = (&links, &links, place(a), 2.0);
        match what % 8 {
            0..4 if is_grid => drop(map.add_grid(id, &grid)),
            0..4 => drop(map.add_mesh(id, &mesh)),
            4 | 5 => drop(map.remove_part(id)),
            6 => {
                let regions = map.regions_near(place(a), 1.0)?;
                map.set_costs(
                    &regions,
                    &RegionCosts { base: (b % 3).into(), entry: 0.0, no_way: (c % 2).into() },
                )?
            }
            _ => ends = [a, b].map(place),
        }
        map.prepare((budget / 16).into());
        map.set_enemies(&ends[1..])?;
        map.bake_with(&wall()?, budget.into())?;
        for route in &mut routes {
            route.chase(&mut map, ends[0], ends[1], (budget % 16).into())?;
            assert!(route.steer(&mut map, ends[0])?.target.iter().all(|part| part.is_finite()));
        }
    }
    let saved = NavMap::from_bytes(&NavConfig::default(), &map.to_bytes(None)?)
        .expect("a saved map opens")
        .info();
    assert_eq!(saved.regions, map.info().regions);
    anyhow::ensure!(bytes.len().is_multiple_of(8), "the last frame is cut short");
    Ok(())
}

//! Saving and loading a map's parts, with their regions, baked visibility, costs and frags.

use super::config::NavConfig;
use super::ground::input::{Grid, Ground, MAX_GRID_CELLS};
use super::ground::polygons::{Polygons, Vertex};
use super::ground::region::{Region, RegionId, Seen, Sight};
use super::map::NavMap;
use super::parts::Part;
use crate::error::{Result, ensure, error, within};
use crate::stored::{Store, navmap};

fn is_near(values: &[f64]) -> bool {
    values.iter().all(|value| value.abs() <= 1e10)
}

fn store_polygons(polygons: &Polygons) -> navmap::Polygons {
    let (ends, crouch) = polygons.ends.iter().map(|&(end, crouch)| (end, u8::from(crouch))).unzip();
    let points = polygons.vertices.iter().flat_map(|vertex| vertex.point.to_array()).collect();
    let walls = polygons.vertices.iter().map(|vertex| vertex.wall.into()).collect();
    navmap::Polygons { points, walls, ends, crouch }
}

fn restore_polygons(stored: &navmap::Polygons) -> Option<Polygons> {
    let navmap::Polygons { points, walls, ends, crouch } = stored;
    let fits = points.len() == 3 * walls.len() && ends.len() == crouch.len();
    let is_whole = ends.is_sorted_by(|a, b| a < b)
        && ends.first() > Some(&0)
        && ends.last() == Some(&(walls.len() as u32));
    let vertices = points.as_chunks().0.iter().zip(walls);
    let vertices = vertices.map(|(&point, &wall)| Vertex { point: point.into(), wall: wall != 0 });
    let ends = ends.iter().zip(crouch).map(|(&end, &crouch)| (end, crouch != 0));
    (fits && is_whole && is_near(points))
        .then(|| Polygons { vertices: vertices.collect(), ends: ends.collect() })
}

fn store_ground(ground: &Ground) -> navmap::Ground {
    match ground {
        Ground::Mesh { polygons, regions } => navmap::Ground::Mesh {
            polygons: store_polygons(polygons),
            regions: store_polygons(regions),
        },
        Ground::Grid(grid) => navmap::Ground::Grid(grid.store()),
    }
}

fn restore_ground(stored: &navmap::Ground) -> Option<Ground> {
    match stored {
        navmap::Ground::Mesh { polygons, regions } => Some(Ground::Mesh {
            polygons: restore_polygons(polygons)?,
            regions: restore_polygons(regions)?,
        }),
        navmap::Ground::Grid(grid) => {
            let open = grid.kinds.iter().filter(|&&kind| kind != 0).count();
            let fits = grid.columns > 0
                && grid.kinds.len() <= MAX_GRID_CELLS
                && grid.regions.len() == open;
            let is_sound = is_near(&grid.origin)
                && grid.steps.as_flattened().iter().all(|step| step.abs() <= 1e4);
            (fits && is_sound && grid.regions.iter().all(|&region| (region as usize) < open))
                .then(|| Ground::Grid(Grid::restore(grid)))
        }
    }
}

/// Leaves out all sight of the region `unfinished`, which will be baked again.
fn store_region(region: &Region, id: RegionId, unfinished: Option<RegionId>) -> navmap::Region {
    let &Region { costs, kills, deaths, baked, .. } = region;
    let store = |seen: &Seen| {
        let mut stored: navmap::Seen = seen.store();
        stored.regions.retain(|packed| {
            ![id, Region::id(seen.part, packed / 4)].map(Some).contains(&unfinished)
        });
        (!stored.regions.is_empty()).then_some(stored)
    };
    let seen = region.seen().iter().filter_map(store).collect();
    navmap::Region { costs: costs.store(), kills, deaths, baked, seen }
}

fn restore_part(stored: navmap::Part) -> Result<Part> {
    let broken = || error!(InvalidFile, "part {} of the map does not fit together", stored.id);
    let ground = restore_ground(&stored.ground)
        .filter(|_| stored.jumps.iter().all(|jump| is_near(jump.ends.as_flattened())))
        .ok_or_else(broken)?;
    let mut part =
        Part::new(stored.id, ground, Store::restore(&stored.jumps), stored.skipped_polygons);
    ensure!(part.regions.len() == stored.regions.len(), InvalidFile, "{}", broken());
    for (region, facts) in part.regions.iter_mut().zip(stored.regions) {
        let navmap::Region { costs, kills, deaths, baked, seen } = facts;
        (region.costs, region.kills, region.deaths, region.baked) =
            (Store::restore(&costs), kills, deaths, baked);
        let counts = within("kills", kills, 0.0, 1e9).and(within("deaths", deaths, 0.0, 1e9));
        counts.and(region.costs.check()).map_err(|_| broken())?;
        part.sees.extend(seen.iter().map(|seen| seen.part));
        region.sight = (!seen.is_empty())
            .then(|| Sight { seen: Store::restore(&seen), ..Sight::default() }.into());
    }
    part.listed = part.regions.iter().take_while(|region| region.baked).count() as u32;
    Ok(part)
}

impl NavMap {
    /// The bytes of a `.navmap` file with one part, or with all. Positions are in Standin's own axes, so any host
    /// can load it.
    pub fn to_bytes(&self, part: Option<u32>) -> Result<Vec<u8>> {
        part.map(|id| self.parts.slot_of(id)).transpose()?;
        let chosen = self.parts.iter().filter(|each| part.is_none_or(|id| id == each.id));
        let unfinished = self.half_baked().map(|at| self.parts.id_of(at));
        let store = |part: &Part| navmap::Part {
            id: part.id,
            ground: store_ground(&part.ground),
            jumps: part.jumps.store(),
            skipped_polygons: part.skipped_polygons,
            regions: (part.regions.iter().zip(0..))
                .map(|(region, at)| store_region(region, Region::id(part.id, at), unfinished))
                .collect(),
        };
        Ok(navmap::write(&navmap::Map { parts: chosen.map(store).collect() }))
    }

    /// Adds the parts in the bytes of a `.navmap` file, under the ids that they were saved with.
    pub fn add_saved(&mut self, bytes: &[u8]) -> Result<()> {
        let stored = navmap::read(bytes)?.parts.into_iter();
        let parts = stored.map(restore_part).collect::<Result<Vec<_>>>()?;
        self.check_room(&parts)?;
        parts.into_iter().for_each(|part| self.insert(part));
        Ok(())
    }

    /// A new map with the parts in the bytes of a `.navmap` file.
    pub fn from_bytes(config: &NavConfig, bytes: &[u8]) -> Result<Self> {
        let mut map = Self::new(config)?;
        map.add_saved(bytes).map(|()| map)
    }
}

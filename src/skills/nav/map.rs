//! The ground of a level, in parts that come and go.

use super::config::{MAX_REGIONS, NavConfig};
use super::ground::input::{Ground, NavGrid, NavMesh};
use super::parts::{Part, Parts};
use super::search::corners::Corners;
use super::search::lattice::Lattice;
use super::tactics::state::{Baking, Enemies, LEAST_VISIBLE};
use crate::error::{Result, ensure, within};
use glam::DVec3;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

/// A search can outlast this many changes of parts.
const CHANGES_KEPT: usize = 256;
/// Looking round from a corner takes about this many steps, each as much work as looking at a cell.
const STEPS_PER_CORNER: u64 = 64;
/// Landmarks for more nodes than this would take seconds to place, and over 64 MB.
const MOST_NODES_PREPARED: u32 = 1 << 20;

/// What a map holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NavMapInfo {
    /// The parts that are loaded.
    pub parts: u32,
    /// Their regions.
    pub regions: u32,
    /// The regions whose visibility is baked.
    pub baked_regions: u32,
    /// The polygons that were left out for having no area.
    pub skipped_polygons: u32,
    /// The links with an end that is not on the ground, which are not used.
    pub loose_links: u32,
}

/// Counts the changes to each thing that a search may depend on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Revisions {
    pub costs: u64,
    pub visibility: u64,
    pub exposure: u64,
    pub frags: u64,
}

/// Where characters can walk, and what each place costs.
#[derive(Clone)]
pub struct NavMap {
    pub(super) config: NavConfig,
    pub(super) parts: Parts,
    /// Empty for grids.
    pub(super) corners: Corners,
    pub(super) lattice: Lattice,
    /// Tells routes whether their cells and nodes are still the map's.
    pub(super) token: Arc<()>,
    /// The tokens since which no node's number has been used again, the oldest first.
    pub(super) past: VecDeque<Arc<()>>,
    pub(super) revisions: Revisions,
    /// The most that any region is seen from one direction, and from all.
    pub(super) most_visible: [f32; 2],
    pub(super) enemies: Enemies,
    pub(super) baking: Baking,
}

impl NavMap {
    /// A map with no parts.
    pub fn new(config: &NavConfig) -> Result<Self> {
        within("region_area", config.region_area, 0.01, 1e12)?;
        within("step_height", config.step_height, 0.0, 100.0)?;
        within("weld", config.weld, 1e-5, 1.0)?;
        within("reach", config.reach, 0.0, 1000.0)?;
        within("sight_range", config.sight_range, 0.0, 1000.0)?;
        within("eye_height", config.eye_height, 0.01, 100.0)?;
        Ok(Self {
            config: *config,
            parts: Parts::default(),
            corners: Corners::default(),
            lattice: Lattice::default(),
            token: Arc::default(),
            past: VecDeque::new(),
            revisions: Revisions::default(),
            most_visible: [LEAST_VISIBLE; 2],
            enemies: Enemies::default(),
            baking: Baking::default(),
        })
    }

    /// Adds a navmesh as the part `id`. It connects to the other parts wherever their edges meet.
    pub fn add_mesh(&mut self, id: u32, mesh: &NavMesh) -> Result<()> {
        let ((ground, skipped_polygons), jumps) =
            (self.config.read_mesh(mesh)?, self.config.read_links(mesh.links)?);
        self.add_new(Part::new(id, ground, jumps, skipped_polygons))
    }

    /// Adds a grid as the part `id`. A map holds either grids or meshes.
    pub fn add_grid(&mut self, id: u32, grid: &NavGrid) -> Result<()> {
        let (ground, jumps) = (self.config.read_grid(grid)?, self.config.read_links(grid.links)?);
        self.add_new(Part::new(id, ground, jumps, 0))
    }

    fn add_new(&mut self, part: Part) -> Result<()> {
        self.check_room(std::slice::from_ref(&part))?;
        self.insert(part);
        Ok(())
    }

    pub(super) fn check_room(&self, new: &[Part]) -> Result<()> {
        let (mut ids, first) = (BTreeSet::new(), self.parts.iter().chain(new).next());
        for Part { id, ground, .. } in new {
            ensure!(
                !self.parts.slots.contains_key(id) && ids.insert(id),
                InvalidArgument,
                "the map already has a part {id}; remove it first"
            );
            ensure!(
                first.is_none_or(|first| first.ground.cell_size() == ground.cell_size()),
                InvalidArgument,
                "a map holds either meshes, or grids of one cell size"
            );
        }
        let count = self.parts.counts.all + new.iter().map(|new| new.regions.len()).sum::<usize>();
        ensure!(
            count <= MAX_REGIONS,
            InvalidArgument,
            "the map would have {count} regions; the limit is {MAX_REGIONS}"
        );
        Ok(())
    }

    pub(super) fn insert(&mut self, part: Part) {
        self.stop_baking(|map, eye| part.has_region_within(eye, map.config.sight_range.into()));
        self.begin_change();
        self.forget_sight_of(&part);
        let (id, slot) = (part.id, self.parts.insert(part));
        let Self { config, parts, corners, lattice, .. } = self;
        let Part { ground, jumps, .. } = &parts[slot];
        let change = match ground {
            Ground::Mesh { polygons, regions } => {
                let change = corners.surface.add_polygons(slot, (polygons, &[]), config);
                corners.relink(&change, jumps, config);
                lattice.surface.add_polygons(slot, (regions, &polygons.vertices), config)
            }
            Ground::Grid(grid) => lattice.surface.add_grid(slot, grid, config),
        };
        lattice.is_grid = ground.cell_size().is_some();
        lattice.relink(&change, jumps, config);
        self.end_change(id);
    }

    /// Takes a part away, with its costs and its frags.
    pub fn remove_part(&mut self, id: u32) -> Result<()> {
        let slot = self.parts.slot_of(id)?;
        self.stop_baking(|map, eye| {
            map.parts[slot].has_region_within(eye, map.config.sight_range.into())
        });
        self.begin_change();
        self.parts.remove(slot);
        let Self { config, corners, lattice, .. } = self;
        if self.parts.slots.is_empty() {
            (*corners, *lattice, self.past) = Default::default();
        } else {
            if !lattice.is_grid {
                let change = corners.surface.remove(slot, config);
                corners.relink(&change, &[], config);
            }
            let change = lattice.surface.remove(slot, config);
            lattice.relink(&change, &[], config);
        }
        self.end_change(id);
        Ok(())
    }

    fn begin_change(&mut self) {
        self.clear_exposure();
        self.past.push_back(std::mem::take(&mut self.token));
        self.corners.nodes.begin_change();
        self.lattice.nodes.begin_change();
    }

    fn end_change(&mut self, id: u32) {
        let Self { corners, lattice, past, .. } = self;
        while past.len() > CHANGES_KEPT || corners.nodes.is_crowded() || lattice.nodes.is_crowded()
        {
            past.pop_front();
            corners.jumps.forget(corners.nodes.release_oldest());
            lattice.jumps.forget(lattice.nodes.release_oldest());
        }
        self.count_visibility(id);
        self.count_exposure();
    }

    /// Says that the host's origin has moved to this point, given in the old coordinates.
    pub fn shift_origin(&mut self, new_origin: [f64; 3]) -> Result<()> {
        self.config.origin = self.config.inward("the new origin", new_origin)?;
        Ok(())
    }

    /// What it holds.
    pub fn info(&mut self) -> NavMapInfo {
        let jumps = if self.lattice.is_grid { &self.lattice.jumps } else { &self.corners.jumps };
        let links: usize = self.parts.iter().map(|part| part.jumps.len()).sum();
        let skipped = self.parts.iter().map(|part| part.skipped_polygons);
        NavMapInfo {
            parts: self.parts.slots.len() as u32,
            regions: self.parts.counts.all as u32,
            baked_regions: self.parts.counts.baked as u32,
            skipped_polygons: skipped.fold(0, u32::saturating_add),
            loose_links: (links - jumps.joined) as u32,
        }
    }

    /// Makes searches on a mesh faster, a slice at a time. Each call does about the work of looking round from
    /// `budget` corners. Returns whether nothing is left. Call it after parts change, and once there are costs.
    pub fn prepare(&mut self, budget: u32) -> bool {
        let (mut steps, counts) = (u64::from(budget) * STEPS_PER_CORNER, self.parts.counts);
        let needs_regions = counts.costed + counts.crouched + counts.baked > 0
            && !self.lattice.is_grid
            && self.lattice.nodes.len() <= MOST_NODES_PREPARED;
        self.corners.prepare(&mut steps) && (!needs_regions || self.lattice.prepare(&mut steps))
    }

    /// The nearest ground, if there is any within the map's reach.
    pub fn nearest_point(&mut self, point: [f64; 3]) -> Result<Option<[f64; 3]>> {
        let (config, point) = (self.config, self.config.inward("point", point)?);
        Ok(self.ground_near(point, config.reach.into()).map(|ground| config.outward(ground)))
    }

    pub(super) fn ground_near(&self, point: DVec3, reach: f64) -> Option<DVec3> {
        let surface =
            if self.lattice.is_grid { &self.lattice.surface } else { &self.corners.surface };
        surface.locate(point, reach).map(|spot| spot.point)
    }
}

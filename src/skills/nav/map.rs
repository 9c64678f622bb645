//! The ground of a level, in parts that come and go.

use super::config::{MAX_REGIONS, NavConfig};
use super::ground::buckets::Buckets;
use super::ground::input::{Ground, Jump, NavGrid, NavMesh};
use super::ground::polygons::{Vertex, measure};
use super::ground::region::{Region, RegionFacts};
use super::ground::surface::{Surface, SurfacePoint};
use super::search::corners::Corners;
use super::search::landmarks::{self, Landmarks};
use super::search::lattice::Lattice;
use crate::error::{Result, ensure, error, within};
use crate::sense::Ray;
use crate::skills::plain::RegionCosts;
use glam::DVec3;
use std::sync::Arc;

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

#[derive(Clone)]
pub(super) struct Part {
    pub id: u32,
    pub ground: Ground,
    pub jumps: Vec<Jump<[f64; 3]>>,
    pub skipped_polygons: u32,
    /// Its place among the map's regions.
    pub regions: std::ops::Range<usize>,
}

/// Counts the changes to each thing that a search may depend on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Revisions {
    pub costs: u64,
    pub visibility: u64,
    pub exposure: u64,
    pub frags: u64,
}

/// What follows from the parts, built when first needed.
#[derive(Clone, Default)]
pub(super) struct Derived {
    pub corners: Option<Corners>,
    pub landmarks: Landmarks,
    pub lattice: Option<Lattice>,
    /// For each cell of the lattice.
    pub region_of: Vec<u32>,
    pub centers: Option<Buckets>,
    /// The most that any region is seen from one direction and from all; `None` while visibility is out of date.
    pub most_visible: Option<[f32; 2]>,
    pub exposure_is_current: bool,
    /// How many corners [`NavMap::prepare`] has done.
    pub prepared: u32,
    /// Tells routes whether their cells and nodes are still the map's.
    pub token: Arc<()>,
}

/// The rays from some unbaked regions to those before them and to all that are baked.
#[derive(Clone, Default)]
pub(super) struct BakeSlice {
    /// Every region before this one is baked.
    pub next: usize,
    /// Where the listed slice ends.
    pub end: usize,
    pub pairs: Vec<[usize; 2]>,
    pub rays: Vec<Ray>,
}

/// Where characters can walk, and what each place costs.
#[derive(Clone)]
pub struct NavMap {
    pub(super) config: NavConfig,
    /// By id.
    pub(super) parts: Vec<Part>,
    pub(super) regions: Vec<Region>,
    pub(super) derived: Derived,
    pub(super) revisions: Revisions,
    /// How many regions have costs.
    pub(super) costed: usize,
    pub(super) has_crouch: bool,
    pub(super) enemies: Vec<DVec3>,
    pub(super) baking: BakeSlice,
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
            parts: Vec::new(),
            regions: Vec::new(),
            derived: Derived::default(),
            revisions: Revisions::default(),
            costed: 0,
            has_crouch: false,
            enemies: Vec::new(),
            baking: BakeSlice::default(),
        })
    }

    /// Adds a navmesh as the part `id`. It connects to the other parts wherever their edges meet.
    pub fn add_mesh(&mut self, id: u32, mesh: &NavMesh) -> Result<()> {
        let ((ground, skipped_polygons), jumps) =
            (self.config.read_mesh(mesh)?, self.config.read_links(mesh.links)?);
        self.add_new(Part { id, ground, jumps, skipped_polygons, regions: 0..0 })
    }

    /// Adds a grid as the part `id`. A map holds either grids or meshes.
    pub fn add_grid(&mut self, id: u32, grid: &NavGrid) -> Result<()> {
        let (ground, jumps) = (self.config.read_grid(grid)?, self.config.read_links(grid.links)?);
        self.add_new(Part { id, ground, jumps, skipped_polygons: 0, regions: 0..0 })
    }

    fn add_new(&mut self, part: Part) -> Result<()> {
        let (id, regions) = (part.id, part.regions_of_ground());
        self.insert(vec![(part, regions)])?;
        // Whatever had this id before was other ground.
        self.regions.iter_mut().for_each(|region| region.facts.seen.retain(|seen| seen.part != id));
        Ok(())
    }

    pub(super) fn insert(&mut self, new: Vec<(Part, Vec<Region>)>) -> Result<()> {
        let mut all: Vec<_> = self.parts.iter().chain(new.iter().map(|new| &new.0)).collect();
        all.sort_by_key(|part| part.id);
        for pair in all.windows(2) {
            ensure!(
                pair[0].id != pair[1].id,
                InvalidArgument,
                "the map already has a part {}; remove it first",
                pair[0].id
            );
            ensure!(
                pair[0].cell_size() == pair[1].cell_size(),
                InvalidArgument,
                "a map holds either meshes, or grids of one cell size"
            );
        }
        let count = self.regions.len() + new.iter().map(|new| new.1.len()).sum::<usize>();
        ensure!(
            count <= MAX_REGIONS,
            InvalidArgument,
            "the map would have {count} regions; the limit is {MAX_REGIONS}"
        );
        for (mut part, regions) in new {
            let first = self.regions.partition_point(|region| Region::place(region.id).0 < part.id);
            part.regions = 0..regions.len();
            self.regions.splice(first..first, regions);
            self.parts.insert(self.parts.partition_point(|other| other.id < part.id), part);
        }
        self.parts_changed();
        Ok(())
    }

    /// Takes a part away, with its costs and its frags.
    pub fn remove_part(&mut self, id: u32) -> Result<()> {
        let part = self.parts.remove(self.find_part(id)?);
        self.regions.drain(part.regions);
        self.parts_changed();
        Ok(())
    }

    pub(super) fn find_part(&self, id: u32) -> Result<usize> {
        self.parts
            .binary_search_by_key(&id, |part| part.id)
            .map_err(|_| error!(StaleId, "the map has no part {id}"))
    }

    fn parts_changed(&mut self) {
        let mut first = 0;
        for part in &mut self.parts {
            part.regions = first..first + part.regions.len();
            first = part.regions.end;
        }
        self.costed = self
            .regions
            .iter()
            .filter(|region| region.facts.costs != RegionCosts::default())
            .count();
        self.has_crouch = self.regions.iter().any(|region| region.crouch);
        (self.derived, self.baking) = Default::default();
    }

    /// Says that the host's origin has moved to this point, given in the old coordinates.
    pub fn shift_origin(&mut self, new_origin: [f64; 3]) -> Result<()> {
        self.config.origin = self.config.inward("the new origin", new_origin)?;
        Ok(())
    }

    /// What it holds.
    pub fn info(&mut self) -> NavMapInfo {
        let joined =
            if self.is_grid() { self.lattice().jumps.len() } else { self.corners().jumps.len() };
        NavMapInfo {
            parts: self.parts.len() as u32,
            regions: self.regions.len() as u32,
            baked_regions: self.regions.iter().filter(|region| region.facts.baked).count() as u32,
            skipped_polygons: self
                .parts
                .iter()
                .map(|part| part.skipped_polygons)
                .fold(0, u32::saturating_add),
            loose_links: (self.parts.iter().map(|part| part.jumps.len()).sum::<usize>() - joined)
                as u32,
        }
    }

    /// Makes searches faster, a slice at a time. It joins the parts, looks round from up to `budget` corners in
    /// each call, and then places a landmark for every thousand of `budget`. Returns whether nothing is left. Call
    /// it after parts change.
    pub fn prepare(&mut self, budget: u32) -> bool {
        self.lattice();
        if self.is_grid() {
            return true;
        }
        self.corners();
        let Derived { corners: Some(corners), landmarks, prepared, .. } = &mut self.derived else {
            return true;
        };
        let end = prepared.saturating_add(budget).min(corners.len());
        (std::mem::replace(prepared, end)..end).for_each(|corner| _ = corners.hops(corner));
        for _ in 0..(landmarks::COUNT - landmarks.placed).min(budget.div_ceil(1000) as usize) {
            if end == corners.len() {
                landmarks.place_one(corners);
            }
        }
        landmarks.placed == landmarks::COUNT
    }

    /// The nearest ground, if there is any within the map's reach.
    pub fn nearest_point(&mut self, point: [f64; 3]) -> Result<Option<[f64; 3]>> {
        let (config, point) = (self.config, self.config.inward("point", point)?);
        Ok(self.ground_near(point, config.reach.into()).map(|ground| config.outward(ground)))
    }

    pub(super) fn ground_near(&mut self, point: DVec3, reach: f64) -> Option<DVec3> {
        let surface =
            if self.is_grid() { &self.lattice().surface } else { &self.corners().surface };
        surface.locate(point, reach).map(|spot| spot.point)
    }

    pub(super) fn is_grid(&self) -> bool {
        self.parts.first().is_some_and(|part| part.cell_size().is_some())
    }

    pub(super) fn corners(&mut self) -> &Corners {
        let Self { parts, config, derived, .. } = self;
        derived.corners.get_or_insert_with(|| {
            let meshes = parts.iter().filter_map(|part| match &part.ground {
                Ground::Mesh { polygons, .. } => Some(polygons),
                Ground::Grid(_) => None,
            });
            let surface = Surface::new(&meshes.collect::<Vec<_>>(), config);
            let jumps = landed(parts, &surface, config);
            Corners::new(surface, jumps)
        })
    }

    pub(super) fn lattice(&mut self) -> &mut Lattice {
        let (is_grid, Self { parts, config, derived, .. }) = (self.is_grid(), self);
        derived.lattice.get_or_insert_with(|| {
            let cells: Vec<_> = parts.iter().map(Part::cells).collect();
            derived.region_of = parts
                .iter()
                .flat_map(|part| {
                    part.region_of_cells().map(|region| part.regions.start as u32 + region)
                })
                .collect();
            let surface =
                Surface::new(&cells.iter().map(|cells| &**cells).collect::<Vec<_>>(), config);
            let jumps = landed(parts, &surface, config);
            Lattice::new(surface, jumps, is_grid)
        })
    }
}

/// The jumps that have ground at both ends.
fn landed(parts: &[Part], surface: &Surface, config: &NavConfig) -> Vec<Jump<SurfacePoint>> {
    let land = |jump: &Jump<[f64; 3]>| {
        let [from, to] = jump.ends.map(|end| surface.locate(end.into(), config.reach.into()));
        Some(Jump { ends: [from?, to?], both_ways: jump.both_ways })
    };
    parts.iter().flat_map(|part| &part.jumps).filter_map(land).collect()
}

impl Part {
    fn cell_size(&self) -> Option<f32> {
        match &self.ground {
            Ground::Mesh { .. } => None,
            Ground::Grid(grid) => Some(DVec3::from(grid.steps[0]).length() as f32),
        }
    }

    fn cells(&self) -> std::borrow::Cow<'_, super::ground::polygons::Polygons> {
        match &self.ground {
            Ground::Mesh { regions, .. } => std::borrow::Cow::Borrowed(regions),
            Ground::Grid(grid) => std::borrow::Cow::Owned(grid.squares()),
        }
    }

    fn region_of_cells(&self) -> impl Iterator<Item = u32> {
        let (own, listed) = match &self.ground {
            Ground::Mesh { regions, .. } => (regions.len() as u32, &[][..]),
            Ground::Grid(grid) => (0, &grid.regions[..]),
        };
        (0..own).chain(listed.iter().copied())
    }

    pub(super) fn regions_of_ground(&self) -> Vec<Region> {
        let count = self.region_of_cells().max().map_or(0, |last| last + 1);
        let blank = |index| Region {
            id: Region::id(self.id, index),
            facts: RegionFacts::default(),
            ..Region::default()
        };
        let (mut regions, mut sums): (Vec<_>, Vec<_>) =
            (0..count).map(|index| (blank(index), (0.0, DVec3::ZERO, f64::MAX))).unzip();
        let cells = self.cells();
        // A cell that is wound the wrong way would make visibility, and so a step's cost, negative.
        let size = |cell: &[Vertex]| {
            Some(measure(cell))
                .filter(|size| size.0 > 0.0)
                .unwrap_or((0.0, cell.first().map_or(DVec3::ZERO, |first| first.point)))
        };
        let measured =
            || cells.iter().map(|(cell, crouch)| (size(cell), crouch)).zip(self.region_of_cells());
        for (((area, center), _), region) in measured() {
            let sum = &mut sums[region as usize];
            (sum.0, sum.1) = (sum.0 + area, sum.1 + center * area);
        }
        // The middle of several grid cells may be in a wall, so it is that of the nearest one.
        for (((_, center), crouch), region) in measured() {
            let ((area, moment, least), region) =
                (&mut sums[region as usize], &mut regions[region as usize]);
            let distance = center.distance(*moment / area.max(1e-12));
            if distance < *least {
                (*least, region.center, region.area, region.crouch) =
                    (distance, center, *area as f32, crouch);
            }
        }
        regions
    }
}

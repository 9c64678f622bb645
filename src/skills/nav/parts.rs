//! The parts of a map, with their regions.

use super::ground::buckets::Buckets;
use super::ground::input::{Ground, Jump};
use super::ground::polygons::{Vertex, measure};
use super::ground::region::{Region, RegionAt, RegionId};
use crate::error::{Result, error};
use glam::DVec3;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

#[derive(Clone, Default)]
pub(crate) struct Part {
    pub id: u32,
    pub ground: Ground,
    pub jumps: Vec<Jump>,
    pub skipped_polygons: u32,
    pub regions: Vec<Region>,
    pub centers: Buckets,
    /// The ids of the parts that its regions see.
    pub sees: BTreeSet<u32>,
    /// The most that any of its regions is seen from one direction, and from all.
    pub most_visible: [f32; 2],
    /// The regions before this one are baked, or are being.
    pub listed: u32,
}

impl Part {
    pub fn new(id: u32, ground: Ground, jumps: Vec<Jump>, skipped_polygons: u32) -> Self {
        let regions = regions_of(&ground);
        let centers = Buckets::of_points(regions.iter().map(|region| region.center.truncate()));
        Self { id, ground, jumps, skipped_polygons, regions, centers, ..Self::default() }
    }

    pub fn has_region_within(&self, point: DVec3, radius: f64) -> bool {
        let mut near = self.centers.around(point.truncate(), radius);
        near.any(|index| self.regions[index as usize].center.distance(point) <= radius)
    }
}

fn regions_of(ground: &Ground) -> Vec<Region> {
    let mut regions = vec![Region::default(); ground.region_count()];
    let mut sums = vec![(0.0, DVec3::ZERO, f64::MAX); regions.len()];
    // A piece that is wound the wrong way would make visibility, and so a step's cost, negative.
    let size = |piece: &[Vertex]| {
        Some(measure(piece))
            .filter(|size| size.0 > 0.0)
            .unwrap_or((0.0, piece.first().map_or(DVec3::ZERO, |first| first.point)))
    };
    ground.visit_pieces(|piece, region, _| {
        let ((area, center), sum) = (size(piece), &mut sums[region as usize]);
        (sum.0, sum.1) = (sum.0 + area, sum.1 + center * area);
    });
    // The middle of several grid cells may be in a wall, so it is that of the nearest one.
    ground.visit_pieces(|piece, region, crouch| {
        let ((area, moment, least), center) = (&mut sums[region as usize], size(piece).1);
        let (region, distance) =
            (&mut regions[region as usize], center.distance(*moment / area.max(1e-12)));
        if distance < *least {
            (*least, region.center, region.area, region.crouch) =
                (distance, center, *area as f32, crouch);
        }
    });
    regions
}

/// How many regions there are, and how many of each kind.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub all: usize,
    pub baked: usize,
    pub costed: usize,
    pub crouched: usize,
}

impl Counts {
    fn combine(&mut self, regions: &[Region], sum: fn(usize, usize) -> usize) {
        let count = |test: fn(&&Region) -> bool| regions.iter().filter(test).count();
        *self = Self {
            all: sum(self.all, regions.len()),
            baked: sum(self.baked, count(|region| region.baked)),
            costed: sum(self.costed, count(|region| region.has_costs())),
            crouched: sum(self.crouched, count(|region| region.crouch)),
        };
    }
}

/// A part keeps its slot for as long as it is loaded. A vacant slot has no regions.
#[derive(Clone, Default)]
pub(crate) struct Parts {
    pub in_slots: Vec<Part>,
    /// By id.
    pub slots: BTreeMap<u32, u32>,
    vacant: Vec<u32>,
    pub counts: Counts,
}

impl Parts {
    pub fn insert(&mut self, part: Part) -> u32 {
        let slot = self.vacant.pop().unwrap_or_else(|| {
            self.in_slots.push(Part::default());
            self.in_slots.len() as u32 - 1
        });
        self.slots.insert(part.id, slot);
        self.counts.combine(&part.regions, usize::wrapping_add);
        self[slot] = part;
        slot
    }

    pub fn remove(&mut self, slot: u32) {
        let part = std::mem::take(&mut self[slot]);
        self.slots.remove(&part.id);
        self.counts.combine(&part.regions, usize::wrapping_sub);
        self.vacant.push(slot);
    }

    /// By id.
    pub fn iter(&self) -> impl Iterator<Item = &Part> {
        self.slots.values().map(|&slot| &self[slot])
    }

    pub fn slot_of(&self, id: u32) -> Result<u32> {
        self.slots.get(&id).copied().ok_or_else(|| error!(StaleId, "the map has no part {id}"))
    }

    pub fn find(&self, part: u32, index: u32) -> Option<RegionAt> {
        let slot = *self.slots.get(&part)?;
        ((index as usize) < self[slot].regions.len()).then_some(RegionAt { slot, index })
    }

    pub fn id_of(&self, at: RegionAt) -> RegionId {
        Region::id(self[at.slot].id, at.index)
    }
}

impl Index<u32> for Parts {
    type Output = Part;

    fn index(&self, slot: u32) -> &Part {
        &self.in_slots[slot as usize]
    }
}

impl IndexMut<u32> for Parts {
    fn index_mut(&mut self, slot: u32) -> &mut Part {
        &mut self.in_slots[slot as usize]
    }
}

impl Index<RegionAt> for Parts {
    type Output = Region;

    fn index(&self, at: RegionAt) -> &Region {
        &self[at.slot].regions[at.index as usize]
    }
}

impl IndexMut<RegionAt> for Parts {
    fn index_mut(&mut self, at: RegionAt) -> &mut Region {
        &mut self[at.slot].regions[at.index as usize]
    }
}

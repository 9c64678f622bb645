//! A small patch of ground, and all that is known of it.

use crate::error::{Result, within};
use crate::skills::plain::RegionCosts;
use crate::stored::{self, stored_as};
use glam::DVec3;

pub(crate) const MAX_COST: f32 = 1e6;
pub(crate) const DIRECTIONS: usize = 8;

/// Names a region for as long as its part is loaded, and again when that part comes back. Never 0.
pub type RegionId = u64;

stored_as!(RegionCosts => stored::navmap::Costs { base, entry, no_way });

impl RegionCosts {
    pub(crate) fn check(&self) -> Result<()> {
        within("base", self.base, 0.0, MAX_COST)?;
        within("entry", self.entry, 0.0, MAX_COST)
    }
}

/// What a map knows of a region.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegionInfo {
    /// Its id.
    pub id: RegionId,
    /// A point on it, near its middle.
    pub center: [f64; 3],
    /// In square metres.
    pub area: f32,
    /// The square metres of ground that see it, from each eighth of the compass, rightwards from forward.
    pub visibility: [f32; 8],
    /// How much of it the known enemies see: 1 for each that sees all of it.
    pub exposure: f32,
    /// From 0 for a place to kill from, through 0.5, to 1 for a place to die in.
    pub danger: f32,
    /// As last set.
    pub costs: RegionCosts,
    /// Whether it must be crouched through.
    pub crouch: bool,
}

/// Where a map keeps a region, for as long as its part is loaded.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct RegionAt {
    pub slot: u32,
    pub index: u32,
}

/// The regions of one part that a region sees.
#[derive(Clone)]
pub(crate) struct Seen {
    pub part: u32,
    /// Each one's index times four, plus how many of the three rays between them were clear.
    pub regions: Vec<u32>,
    /// Their share of the visibility, which is none while that part is not loaded.
    pub visibility: [f32; DIRECTIONS],
}

stored_as!(Seen => stored::navmap::Seen { part, regions } unsaved { visibility });

#[derive(Clone, Default)]
pub(crate) struct Sight {
    pub visibility: [f32; DIRECTIONS],
    pub seen: Vec<Seen>,
}

#[derive(Clone, Default)]
pub(crate) struct Region {
    pub center: DVec3,
    pub area: f32,
    pub crouch: bool,
    pub exposure: f32,
    pub costs: RegionCosts,
    pub kills: f32,
    pub deaths: f32,
    pub baked: bool,
    /// Apart, since a large map is seldom baked.
    pub sight: Option<Box<Sight>>,
}

impl Region {
    pub fn id(part: u32, index: u32) -> RegionId {
        u64::from(part) << 32 | (u64::from(index) + 1)
    }

    /// Its part, and its index in that.
    pub fn place(id: RegionId) -> (u32, u32) {
        ((id >> 32) as u32, (id as u32).wrapping_sub(1))
    }

    pub fn danger(&self) -> f32 {
        (self.deaths + 1.0) / (self.deaths + self.kills + 2.0)
    }

    pub fn has_costs(&self) -> bool {
        self.costs != RegionCosts::default()
    }

    pub fn visibility(&self) -> [f32; DIRECTIONS] {
        self.sight.as_ref().map_or([0.0; DIRECTIONS], |sight| sight.visibility)
    }

    pub fn seen(&self) -> &[Seen] {
        self.sight.as_ref().map_or(&[], |sight| &sight.seen)
    }
}

/// The eighth of the compass that an offset points into.
pub(crate) fn direction_of(offset: DVec3) -> usize {
    const SLOPE: f64 = std::f64::consts::SQRT_2 - 1.0;
    let sign = |own: f64, other: f64| {
        if own.abs() <= SLOPE * other.abs() { 1 } else { 2 * usize::from(own > 0.0) }
    };
    [[5, 4, 3], [6, 0, 2], [7, 0, 1]][sign(offset.x, offset.y)][sign(offset.y, offset.x)]
}

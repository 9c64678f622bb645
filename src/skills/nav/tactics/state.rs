//! What a map keeps of its enemies, and of a bake that is under way.

use crate::sense::Ray;
use crate::skills::nav::ground::region::RegionAt;
use glam::DVec3;
use std::collections::VecDeque;

/// No map is less visible than this, so that it can be divided by.
pub(crate) const LEAST_VISIBLE: f32 = 1e-6;

#[derive(Clone, Default)]
pub(crate) struct Enemies {
    pub feet: Vec<DVec3>,
    /// The regions that have any exposure.
    pub exposed: Vec<RegionAt>,
}

/// A region whose rays are being cast.
#[derive(Clone)]
pub(crate) struct Pending {
    pub own: RegionAt,
    /// Those that it has no answers for yet.
    pub others: VecDeque<RegionAt>,
}

#[derive(Clone, Default)]
pub(crate) struct Baking {
    /// All regions of the parts before this id are baked, or pending.
    pub part: u32,
    pub pending: VecDeque<Pending>,
    pub rays: Vec<Ray>,
}

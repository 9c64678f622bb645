//! Where a goal cannot be reached: the nearest place to it that can. A search only knows its nodes, and open ground
//! has none.

use super::legs::Walker;
use crate::skills::nav::ground::input::Jump;
use crate::skills::nav::ground::surface::SurfacePoint;
use foldhash::{HashMap, HashSet};
use glam::DVec3;

/// A cell is far less work than a state of a search.
const CELLS_PER_EXPANSION: u64 = 4;
/// The place keeps this many metres from an edge, so that it is plainly on the ground.
const INSET: f64 = 0.01;

#[derive(Clone)]
pub(crate) struct Flood {
    goal: DVec3,
    seen: HashSet<u32>,
    pending: Vec<u32>,
    /// The cells that can be jumped to from each.
    jumps: HashMap<u32, Vec<u32>>,
    nearest: SurfacePoint,
}

impl Flood {
    pub fn new(start: SurfacePoint, goal: DVec3, allowed: &[Jump<SurfacePoint>]) -> Self {
        let mut jumps = HashMap::<u32, Vec<u32>>::default();
        for (jump, end) in allowed.iter().flat_map(|jump| [(jump, 0), (jump, 1)]) {
            if jump.leaves_from(end as u32) {
                jumps.entry(jump.ends[end].cell).or_default().push(jump.ends[1 - end].cell);
            }
        }
        let seen = HashSet::from_iter([start.cell]);
        Self { goal, seen, pending: vec![start.cell], jumps, nearest: start }
    }

    /// Takes what it spends from `budget`. Gives the place once it has been everywhere.
    pub fn advance(&mut self, walker: &Walker, budget: &mut u64) -> Option<SurfacePoint> {
        let (surface, mut visited) = (walker.surface, 0u64);
        while let Some(cell) = self.pending.pop_if(|_| visited / CELLS_PER_EXPANSION < *budget) {
            let spot = surface.nearest_within(cell, self.goal.truncate(), INSET);
            if spot.point.distance(self.goal) < self.nearest.point.distance(self.goal) - INSET {
                self.nearest = spot;
            }
            let landings = self.jumps.get(&cell).into_iter().flatten().copied();
            let is_open =
                |&next: &u32| walker.prices.is_none_or(|prices| prices.allows(cell, next));
            let onward = surface.neighbours(cell).chain(landings).filter(is_open);
            self.pending.extend(onward.filter(|&next| self.seen.insert(next)));
            visited += 1;
        }
        *budget -= visited / CELLS_PER_EXPANSION;
        self.pending.is_empty().then_some(self.nearest)
    }
}

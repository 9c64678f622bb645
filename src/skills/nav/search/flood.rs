//! Where a goal cannot be reached: the nearest place to it that can. A search only knows its nodes, and open ground
//! has none.

use super::jumps::Jumps;
use super::legs::Walker;
use crate::skills::nav::ground::surface::SurfacePoint;
use glam::DVec3;

/// A cell is less work than a state of a search.
const CELLS_PER_EXPANSION: u64 = 2;
/// The place keeps this many metres from an edge, so that it is plainly on the ground.
const INSET: f64 = 0.01;

#[derive(Clone)]
pub(crate) struct Flood {
    goal: DVec3,
    /// A bit for each cell.
    seen: Vec<u64>,
    pending: Vec<u32>,
    nearest: SurfacePoint,
}

impl Flood {
    pub fn new(walker: &Walker, start: SurfacePoint, goal: DVec3) -> Self {
        let seen = vec![0; walker.surface.cell_count().div_ceil(64) as usize];
        let mut flood = Self { goal, seen, pending: Vec::new(), nearest: start };
        flood.reach(start.cell);
        flood
    }

    fn reach(&mut self, cell: u32) {
        let (word, bit) = (&mut self.seen[cell as usize / 64], 1 << (cell % 64));
        self.pending.extend((*word & bit == 0).then_some(cell));
        *word |= bit;
    }

    /// Takes what it spends from `budget`. Gives the place once it has been everywhere.
    pub fn advance(
        &mut self,
        walker: &Walker,
        jumps: Option<&Jumps>,
        budget: &mut u64,
    ) -> Option<SurfacePoint> {
        let (surface, mut visited) = (walker.surface, 0u64);
        while let Some(cell) = self.pending.pop_if(|_| visited / CELLS_PER_EXPANSION < *budget) {
            let spot = surface.nearest_within(cell, self.goal.truncate(), INSET);
            if spot.point.distance(self.goal) < self.nearest.point.distance(self.goal) - INSET {
                self.nearest = spot;
            }
            let landings = jumps.into_iter().flat_map(|jumps| jumps.landings(cell));
            let is_open =
                |&next: &u32| walker.prices.is_none_or(|prices| prices.allows(cell, next));
            let onward = surface.neighbours(cell).chain(landings).filter(is_open);
            onward.for_each(|next| self.reach(next));
            visited += 1;
        }
        *budget -= visited / CELLS_PER_EXPANSION;
        self.pending.is_empty().then_some(self.nearest)
    }
}

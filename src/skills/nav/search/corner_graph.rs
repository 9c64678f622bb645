//! A map's corners as one search sees them.

use super::ara::{GOAL, START, SearchGraph};
use super::corners::Corners;
use super::ends::{Ends, FIRST, Places};
use super::landmarks::Hop;
use super::legs::Walker;
use super::query::{PathQuery, SearchKind};
use crate::skills::nav::ground::surface::SurfacePoint;

pub(crate) struct CornerGraph<'a> {
    pub corners: &'a Corners,
    pub walker: &'a Walker<'a>,
    pub ends: &'a Ends,
    pub query: &'a PathQuery,
}

impl CornerGraph<'_> {
    fn leave(&self, corner: u32, hops: &[Hop], mut visit: impl FnMut(u32, f64)) {
        let Ends { goal, traces_exits, .. } = *self.ends;
        let traced = || {
            (traces_exits && self.corners.may_leave_for(corner, goal))
                .then(|| self.walker.toll(self.corners.spot(corner), goal))?
        };
        self.ends.exit(corner).or_else(traced).inspect(|&cost| visit(GOAL, cost));
        hops.iter().for_each(|hop| visit(FIRST + hop.to, hop.length.into()));
        self.jump(corner, true, visit);
    }

    /// The jump that leaves a corner, or the one that arrives there.
    fn jump(&self, corner: u32, leaving: bool, mut visit: impl FnMut(u32, f64)) {
        if let Some((leap, cost)) = self.corners.leap(corner).zip(self.query.jump_cost)
            && if leaving { leap.leaves } else { leap.arrives }
        {
            visit(FIRST + leap.to.node, leap.length + f64::from(cost));
        }
    }
}

impl SearchGraph for CornerGraph<'_> {
    fn charge(&self, budget: &mut u64) {
        self.walker.surface.charge(budget);
    }

    fn estimate(&self, state: u32) -> f64 {
        let corner = state - FIRST;
        self.ends.estimate(&self.corners.landmarks, corner, self.corners.spot(corner).point)
    }

    fn distance(&self, state: u32) -> f64 {
        self.corners.spot(state - FIRST).point.distance(self.ends.goal.point)
    }

    fn successors(&self, state: u32, mut visit: impl FnMut(u32, f64)) {
        if state != START {
            return self.leave(state - FIRST, self.corners.hops(state - FIRST), visit);
        }
        self.ends.direct.inspect(|&cost| visit(GOAL, cost));
        self.ends.entries.iter().for_each(|hop| visit(FIRST + hop.to, hop.length.into()));
    }

    fn onward(&self, state: u32, parent: u32, visit: impl FnMut(u32, f64)) {
        match self.query.search {
            SearchKind::Best => self.leave(
                state - FIRST,
                self.corners.taut_hops(state - FIRST, self.spot(parent).flat()),
                visit,
            ),
            _ => self.successors(state, visit),
        }
    }

    fn predecessors(&self, state: u32, mut visit: impl FnMut(u32, f64)) {
        if state == GOAL {
            return self.ends.visit_exits(visit);
        }
        self.corners
            .hops(state - FIRST)
            .iter()
            .for_each(|hop| visit(FIRST + hop.to, hop.length.into()));
        self.jump(state - FIRST, false, visit);
    }
}

impl Places for CornerGraph<'_> {
    fn spot(&self, state: u32) -> SurfacePoint {
        match state {
            START => self.ends.start,
            GOAL => self.ends.goal,
            _ => self.corners.spot(state - FIRST),
        }
    }

    fn jumps(&self, from: u32, to: u32) -> bool {
        from.min(to) >= FIRST
            && self.corners.jumps.connects(from - FIRST, to - FIRST)
            && self.corners.hops(from - FIRST).iter().all(|hop| FIRST + hop.to != to)
    }
}

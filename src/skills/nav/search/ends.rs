//! A search's start and goal, joined on to a map's corners or its lattice.

use super::ara::SearchGraph;
use super::corners::Corners;
use super::landmarks::{GoalBounds, Hop, Landmarks};
use super::lattice::{Lattice, LatticeNode};
use super::legs::{Prices, Walker};
use super::query::{PathQuery, SearchKind};
use crate::skills::nav::ground::surface::SurfacePoint;
use glam::DVec3;
use smallvec::SmallVec;

/// The number of the state of node 0.
pub(super) const FIRST: u32 = 2;
/// Among so few, a search expands too little to be worth looking round from its goal.
const FEW_CORNERS: usize = 128;

#[derive(Clone, Default)]
pub(crate) struct Ends {
    pub start: SurfacePoint,
    pub goal: SurfacePoint,
    /// Zero if unknown.
    pub heading: DVec3,
    /// What it costs to each node from the start, and from each to the goal, in the nodes' order.
    pub entries: Vec<Hop>,
    exits: Vec<Hop>,
    pub direct: Option<f64>,
    goal_bounds: Option<GoalBounds>,
    /// Whether exits are not listed, but traced from each corner that is expanded.
    pub traces_exits: bool,
}

impl Ends {
    pub fn exit(&self, node: u32) -> Option<f64> {
        let is_near = self.exits.first()?.to <= node && node <= self.exits.last()?.to;
        let found = is_near.then(|| self.exits.binary_search_by_key(&node, |exit| exit.to))?;
        Some(self.exits[found.ok()?].length.into())
    }

    pub fn visit_exits(&self, mut visit: impl FnMut(u32, f64)) {
        self.exits.iter().for_each(|exit| visit(FIRST + exit.to, exit.length.into()));
    }

    /// At most what it costs from a node to the goal.
    pub fn estimate(&self, landmarks: &Landmarks, node: u32, point: DVec3) -> f64 {
        let around =
            self.goal_bounds.as_ref().map_or(0.0, |bounds| landmarks.estimate(node, bounds));
        point.distance(self.goal.point).max(around.into())
    }

    pub fn join_corners(&mut self, corners: &Corners, walker: &Walker, query: &PathQuery) {
        self.direct = walker.toll(self.start, self.goal);
        self.traces_exits =
            query.search == SearchKind::Best && corners.nodes.in_use() <= FEW_CORNERS;
        self.entries.clear();
        self.exits.clear();
        if self.direct.is_none() || corners.jumps.joined > 0 {
            corners.in_view(self.start, &mut self.entries);
            if !self.traces_exits {
                corners.in_view(self.goal, &mut self.exits);
            }
        }
        self.goal_bounds = corners.landmarks.goal_bounds(&self.exits);
    }

    /// `by_cells` joins each end only to its own cell, so that a path on a grid is made of whole moves.
    pub fn join_lattice(&mut self, lattice: &Lattice, walker: &Walker, by_cells: bool) {
        let near = |end: SurfacePoint| {
            let mut cells = SmallVec::<[u32; 32]>::from_slice(&[end.cell]);
            for _ in 0..if by_cells { 0 } else { 1 + usize::from(walker.clearance > 0.0) } {
                let ring: SmallVec<[u32; 32]> =
                    cells.iter().flat_map(|&cell| lattice.surface.neighbours(cell)).collect();
                cells.extend(ring);
            }
            let mut nodes: SmallVec<[u32; 64]> =
                cells.iter().flat_map(|&cell| lattice.nodes_of(cell)).collect();
            nodes.sort_unstable();
            nodes.dedup();
            nodes.into_iter().map(|node| (node, open_side(&lattice.nodes[node], walker)))
        };
        let hop = |to, toll: Option<f64>| Some(Hop { to, length: (toll? as f32).next_up() });
        self.entries.clear();
        self.entries.extend(
            near(self.start).filter_map(|(node, spot)| hop(node, walker.toll(self.start, spot))),
        );
        self.exits.clear();
        // Like any edge from a portal, the last one pays for entering its cell, whichever of the two that is.
        self.exits.extend(near(self.goal).filter_map(|(node, spot)| {
            let [first, second] = lattice.nodes[node].cells;
            let is_other = |prices: Prices| first != second && !prices.is_closed(second);
            let other = walker
                .prices
                .is_some_and(is_other)
                .then_some(SurfacePoint { cell: second, ..spot });
            let tolls =
                other.into_iter().chain([spot]).filter_map(|from| walker.toll(from, self.goal));
            hop(node, tolls.reduce(f64::max))
        }));
        self.direct = (!by_cells || self.start.cell == self.goal.cell)
            .then(|| walker.toll(self.start, self.goal))
            .flatten();
        self.goal_bounds = lattice.landmarks.goal_bounds(&self.exits);
    }
}

/// A node on the edge of closed ground is outside it.
pub(super) fn open_side(node: &LatticeNode, walker: &Walker) -> SurfacePoint {
    let is_closed =
        walker.prices.is_some_and(|prices| !node.is_gone() && prices.is_closed(node.cells[0]));
    SurfacePoint { point: node.point, cell: node.cells[usize::from(is_closed)] }
}

/// A graph whose states are places.
pub(crate) trait Places: SearchGraph {
    fn spot(&self, state: u32) -> SurfacePoint;
    /// Whether the step between two states of a path is a jump.
    fn jumps(&self, from: u32, to: u32) -> bool;
}

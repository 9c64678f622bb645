//! A map as one search sees it: its corners or its lattice, with a start and a goal joined on.

use super::ara::{GOAL, START, SearchGraph};
use super::corners::{Corners, Hop};
use super::landmarks::{GoalBounds, Landmarks};
use super::lattice::{Edge, Lattice, LatticeNode, Way};
use super::legs::{Prices, Walker, squeeze_cost};
use super::query::{PathQuery, SearchKind};
use super::sectors::{self, SECTORS};
use crate::skills::nav::ground::geometry::turn_between;
use crate::skills::nav::ground::surface::SurfacePoint;
use glam::DVec3;
use smallvec::SmallVec;

/// The number of the state of node 0.
const FIRST: u32 = 2;
/// Among so few, a search expands too little to be worth looking round from its goal.
const FEW_CORNERS: usize = 128;
/// How far from the start the heading counts.
const HEADING_REACH: f64 = 4.0;

#[derive(Clone, Default)]
pub(crate) struct Ends {
    pub start: SurfacePoint,
    pub goal: SurfacePoint,
    /// Zero if unknown.
    pub heading: DVec3,
    /// What it costs to each node from the start, and from each to the goal, in the nodes' order.
    entries: Vec<Hop>,
    exits: Vec<Hop>,
    direct: Option<f64>,
    goal_bounds: Option<GoalBounds>,
    /// Whether exits are not listed, but traced from each corner that is expanded.
    traces_exits: bool,
}

impl Ends {
    fn exit(&self, node: u32) -> Option<f64> {
        let is_near = self.exits.first()?.to <= node && node <= self.exits.last()?.to;
        let found = is_near.then(|| self.exits.binary_search_by_key(&node, |exit| exit.to))?;
        Some(self.exits[found.ok()?].length.into())
    }

    fn visit_exits(&self, mut visit: impl FnMut(u32, f64)) {
        self.exits.iter().for_each(|exit| visit(FIRST + exit.to, exit.length.into()));
    }

    /// At most what it costs from a node to the goal.
    fn estimate(&self, landmarks: &Landmarks, node: u32, point: DVec3) -> f64 {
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
fn open_side(node: &LatticeNode, walker: &Walker) -> SurfacePoint {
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

/// With a cost for curvature, a node has a state for each direction that it can be entered in.
pub(crate) struct LatticeGraph<'a> {
    pub lattice: &'a Lattice,
    pub ends: &'a Ends,
    pub query: &'a PathQuery,
    pub walker: &'a Walker<'a>,
    /// Where the goal's cell has its node, if every move is to one of a grid's eight neighbours.
    pub last_cell: Option<DVec3>,
}

/// What a metre costs on an edge, and what entering its cell does.
type Tariff = (f64, f64);

impl LatticeGraph<'_> {
    fn curves(&self) -> bool {
        self.query.curvature_cost > 0.0
    }

    /// Its node, and the sector that it is entered in.
    fn parts_of(&self, state: u32) -> (u32, u32) {
        let own = state - FIRST;
        if self.curves() { (own / SECTORS, own % SECTORS) } else { (own, sectors::NONE) }
    }

    fn point(&self, state: u32) -> DVec3 {
        self.lattice.nodes[self.parts_of(state).0].point
    }

    /// `None` where the ground is closed.
    fn tariff(&self, from: u32, Edge { cell, way, .. }: Edge) -> Option<Tariff> {
        let Some(prices) = &self.walker.prices else { return Some((1.0, 0.0)) };
        let (cells, surface) = (self.lattice.nodes[from].cells, &self.lattice.surface);
        let before = cells[usize::from(cells[0] == cell)];
        let cuts_closed = |side| {
            !prices.allows(before, side) && surface.neighbours(side).any(|other| other == cell)
        };
        let is_open = prices.allows(before, cell)
            && !(way == Way::Diagonal && surface.neighbours(before).any(cuts_closed));
        let rate = match way {
            Way::Within => prices.rate(cell),
            _ => prices.rate(cell).midpoint(prices.rate(before)),
        };
        is_open.then(|| (rate, prices.entry(before, cell)))
    }

    #[inline(always)]
    fn cost(&self, from: u32, edge: Edge, (rate, entry): Tariff) -> Option<f64> {
        let cost = f64::from(edge.length) * rate + entry;
        match (edge.way, self.query.clearance) {
            (Way::Jump { leaves, .. }, _) => {
                Some(cost + f64::from(self.query.jump_cost.filter(|_| leaves)?))
            }
            (_, 0.0) => Some(cost),
            (_, wanted) => Some(
                cost + squeeze_cost(
                    self.lattice.clearance(from, edge.to, wanted).into(),
                    wanted.into(),
                ),
            ),
        }
    }

    /// The sector of a step, and what it costs for its direction, given the sector of the step before.
    fn turn(&self, before: u32, from: DVec3, to: DVec3) -> (u32, f64) {
        let near_start =
            (HEADING_REACH - from.distance(self.ends.start.point)).clamp(0.0, from.distance(to));
        let against = near_start * turn_between(self.ends.heading, to - from);
        let after =
            Some(sectors::of(to - from)).filter(|&it| it != sectors::NONE).unwrap_or(before);
        let cost = f64::from(self.query.curvature_cost) * sectors::turn(before, after)
            + f64::from(self.query.heading_cost) * against;
        (after, cost)
    }
}

impl SearchGraph for LatticeGraph<'_> {
    fn charge(&self, budget: &mut u64) {
        self.walker.surface.charge(budget);
    }

    fn estimate(&self, state: u32) -> f64 {
        match self.last_cell {
            Some(_) => self.distance(state),
            None => self.ends.estimate(
                &self.lattice.landmarks,
                self.parts_of(state).0,
                self.point(state),
            ),
        }
    }

    fn distance(&self, state: u32) -> f64 {
        let point = self.point(state);
        let Some(last) = self.last_cell else { return point.distance(self.ends.goal.point) };
        let offset = (last - point).truncate().abs();
        offset.max_element() + (std::f64::consts::SQRT_2 - 1.0) * offset.min_element()
    }

    fn successors(&self, state: u32, mut visit: impl FnMut(u32, f64)) {
        let (ends, turns) = (self.ends, self.curves() || self.query.heading_cost > 0.0);
        let (here, sector) = match state {
            START => (ends.start.point, sectors::of(ends.heading)),
            _ => (self.point(state), self.parts_of(state).1),
        };
        // To a node, or else to the goal.
        let mut step = |to: Option<u32>, cost: f64| {
            if !turns {
                return visit(to.map_or(GOAL, |to| FIRST + to), cost);
            }
            let there = to.map_or(ends.goal.point, |to| self.lattice.nodes[to].point);
            let (sector, extra) = self.turn(sector, here, there);
            let state = |to| FIRST + if self.curves() { to * SECTORS + sector } else { to };
            visit(to.map_or(GOAL, state), cost + extra);
        };
        if state == START {
            ends.direct.inspect(|&cost| step(None, cost));
            return ends.entries.iter().for_each(|hop| step(Some(hop.to), hop.length.into()));
        }
        let (node, mut known) = (self.parts_of(state).0, None);
        ends.exit(node).inspect(|&cost| step(None, cost));
        self.lattice.visit_edges(node, |edge| {
            // The edges within a cell come together.
            let kind = (edge.cell, edge.way);
            known = known.filter(|known: &(_, _)| known.0 == kind);
            let tariff = known.get_or_insert_with(|| (kind, self.tariff(node, edge))).1;
            if let Some(cost) = tariff.and_then(|tariff| self.cost(node, edge, tariff)) {
                step(Some(edge.to), cost);
            }
        });
    }

    /// A search whose costs depend on direction is never reused, so never asks.
    fn predecessors(&self, state: u32, mut visit: impl FnMut(u32, f64)) {
        if state == GOAL {
            return self.ends.visit_exits(visit);
        }
        let node = state - FIRST;
        self.lattice.visit_edges(node, |Edge { to: from, length, cell, way }| {
            let (cell, way) = match (self.lattice.nodes[node].cells[0], way) {
                (_, Way::Within) => (cell, way),
                (own, Way::Jump { leaves, arrives }) => {
                    (own, Way::Jump { leaves: arrives, arrives: leaves })
                }
                (own, _) => (own, way),
            };
            let back = Edge { to: node, length, cell, way };
            if let Some(cost) =
                self.tariff(from, back).and_then(|tariff| self.cost(from, back, tariff))
            {
                visit(FIRST + from, cost);
            }
        });
    }
}

impl Places for LatticeGraph<'_> {
    fn spot(&self, state: u32) -> SurfacePoint {
        match state {
            START => self.ends.start,
            GOAL => self.ends.goal,
            _ => open_side(&self.lattice.nodes[self.parts_of(state).0], self.walker),
        }
    }

    fn jumps(&self, from: u32, to: u32) -> bool {
        let is_apart = |[a, b]: [u32; 2]| {
            let [here, there] = [a, b].map(|node| self.lattice.nodes[node]);
            self.lattice.jumps.connects(a, b) && (here.cells != there.cells || here.is_gone())
        };
        from.min(to) >= FIRST && is_apart([from, to].map(|state| self.parts_of(state).0))
    }
}

//! A map's lattice as one search sees it, with that search's costs.

use super::ara::{GOAL, START, SearchGraph};
use super::ends::{Ends, FIRST, Places, open_side};
use super::lattice::{Edge, Lattice, Way};
use super::legs::{Walker, squeeze_cost};
use super::query::PathQuery;
use super::sectors::{self, SECTORS};
use crate::skills::nav::ground::geometry::turn_between;
use crate::skills::nav::ground::surface::SurfacePoint;
use glam::DVec3;

/// How far from the start the heading counts.
const HEADING_REACH: f64 = 4.0;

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

//! From two points to a path, in slices: which graph is searched, and what is done when the goal is out of reach.

use super::ara::{START, Search};
use super::basis::Basis;
use super::corner_graph::CornerGraph;
use super::ends::{Ends, Places};
use super::flood::Flood;
use super::lattice_graph::LatticeGraph;
use super::legs::{Walker, Walks};
use super::query::PathQuery;
use crate::skills::nav::ground::surface::SurfacePoint;
use crate::skills::nav::map::NavMap;
use glam::DVec3;
use std::cell::RefCell;

/// Where a route's search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteStatus {
    /// It has no goal.
    #[default]
    Idle,
    /// The path only leads towards the goal so far.
    Searching,
    /// The path arrives, and a better one may follow.
    Improving,
    /// The path arrives, and the search is over.
    Found,
    /// No path arrives. This one leads to the nearest place that can be reached.
    Unreachable,
    /// There is no ground within the map's reach of the start, and no path.
    StartOffMap,
    /// There is no ground within the map's reach of the goal, and no path.
    GoalOffMap,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Trip {
    pub from: DVec3,
    pub to: DVec3,
}

/// What a search is for.
#[derive(Clone, Default, PartialEq)]
enum Aim {
    /// The shortest path, which is also the best if it meets no cost.
    Shortest,
    #[default]
    Goal,
    /// The goal cannot be reached. While there is a flood, the nearest place to it is yet to be found.
    Nearest,
}

/// What has to be done before a search can go on.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Begin,
    /// Its ends have moved.
    Follow,
    /// The parts have changed under its ends.
    Rejoin,
}

/// What a slice came to.
#[derive(Default)]
pub(crate) struct Report {
    pub status: RouteStatus,
    /// A new path, and whether it is whole.
    pub path: Option<(Walks, bool)>,
    /// Whether it has found that nothing reaches the goal.
    pub is_cut_off: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Planner {
    trip: Trip,
    pub ends: Ends,
    pub search: Search,
    aim: Aim,
    cue: Option<Cue>,
    flood: Option<Box<Flood>>,
    /// Whether the search is on the corners, where paths are tight.
    pub on_corners: bool,
}

impl Planner {
    /// With `reuses`, it starts from what the last search found, if it can.
    pub fn set_out(&mut self, trip: Trip, heading: DVec3, basis: &Basis, reuses: bool) {
        let follows = reuses && self.aim == Aim::Goal;
        self.aim = if basis.tries_corners && !follows { Aim::Shortest } else { Aim::Goal };
        self.cue = Some(if follows { Cue::Follow } else { Cue::Begin });
        (self.trip, self.ends.heading, self.flood) = (trip, heading, None);
    }

    /// Readies it to go on after the parts have changed. Returns whether it can.
    pub fn rejoin(&mut self) -> bool {
        self.cue = Some(Cue::Rejoin);
        matches!(self.aim, Aim::Goal | Aim::Shortest)
    }

    pub fn advance(
        &mut self,
        (map, basis): (&NavMap, &Basis),
        query: &PathQuery,
        crossed: &RefCell<Vec<(u32, f64)>>,
        budget: &mut u64,
    ) -> Report {
        let walker = basis.walker(map, query, crossed);
        walker.surface.take_visits();
        let mut report = Report { status: RouteStatus::Searching, ..Report::default() };
        if self.aim == Aim::Shortest {
            let shortest = self.advance_on((map, &basis.on_corners()), query, crossed, budget);
            let free = shortest.path.map(|(walks, arrives)| {
                let (free, is_all) = walker.until_charged(&walks);
                (free, arrives && is_all)
            });
            walker.surface.charge(budget);
            report.path = free.filter(|free| !free.0.is_empty());
            if report.path.as_ref().is_some_and(|path| path.1) {
                return Report { status: RouteStatus::Found, ..report };
            } else if shortest.status == RouteStatus::Searching {
                return report;
            }
            report.path = None;
            (self.aim, self.cue) = (Aim::Goal, Some(Cue::Begin));
        }
        loop {
            if let Some(flood) = &mut self.flood {
                let jumps = if basis.on_corners { &map.corners.jumps } else { &map.lattice.jumps };
                let Some(nearest) = flood.advance(&walker, query.jump_cost.map(|_| jumps), budget)
                else {
                    return report;
                };
                self.ends.goal = walker.clear_of_walls(nearest);
                (self.cue, self.flood) = (Some(Cue::Begin), None);
            }
            let Report { status, path, .. } = self.advance_on((map, basis), query, crossed, budget);
            report.path = path.filter(|path| path.1 || self.aim == Aim::Goal).or(report.path);
            report.status = match (&self.aim, status) {
                (Aim::Nearest, _) if self.search.finished => RouteStatus::Unreachable,
                (Aim::Nearest, _) => RouteStatus::Searching,
                _ => status,
            };
            // A search that the ground has changed under proves nothing.
            if self.aim != Aim::Goal || status != RouteStatus::Unreachable || basis.is_outlived() {
                return report;
            }
            self.flood = Some(Flood::new(&walker, self.ends.start, self.ends.goal.point).into());
            (self.aim, report.status, report.is_cut_off) =
                (Aim::Nearest, RouteStatus::Searching, true);
        }
    }

    /// A slice of one search.
    fn advance_on(
        &mut self,
        (map, basis): (&NavMap, &Basis),
        query: &PathQuery,
        crossed: &RefCell<Vec<(u32, f64)>>,
        budget: &mut u64,
    ) -> Report {
        let query = &PathQuery { search: basis.search(query), ..*query };
        let (walker, cue) = (&basis.walker(map, query, crossed), self.cue.take());
        walker.surface.take_visits();
        if cue.is_some() && self.aim != Aim::Nearest {
            let locate = |point| walker.surface.locate(point, map.config.reach.into());
            let [start, goal] =
                [self.trip.from, self.trip.to].map(|end| Some(walker.clear_of_walls(locate(end)?)));
            let Some(both) = start.zip(goal) else {
                self.search.path.clear();
                let status = start.map_or(RouteStatus::StartOffMap, |_| RouteStatus::GoalOffMap);
                return Report { status, ..Report::default() };
            };
            (self.ends.start, self.ends.goal) = both;
        }
        self.on_corners = basis.on_corners;
        let (Self { ends, search, .. }, NavMap { corners, lattice, .. }) = (&mut *self, map);
        let walks = if basis.on_corners {
            cue.inspect(|_| ends.join_corners(corners, walker, query));
            run(search, &CornerGraph { corners, walker, ends, query }, query, cue, budget)
        } else {
            let by_cells = lattice.is_grid && query.clearance == 0.0;
            cue.inspect(|_| ends.join_lattice(lattice, walker, by_cells));
            let last =
                lattice.middle(ends.goal.cell).filter(|_| by_cells && lattice.jumps.joined == 0);
            let last_cell = last.map(|&node| lattice.nodes[node].point);
            run(
                search,
                &LatticeGraph { lattice, ends, query, walker, last_cell },
                query,
                cue,
                budget,
            )
        };
        let arrives = search.bound.is_finite();
        let status = match (arrives, search.finished) {
            (false, false) => RouteStatus::Searching,
            (true, false) => RouteStatus::Improving,
            (true, true) => RouteStatus::Found,
            (false, true) => RouteStatus::Unreachable,
        };
        Report { status, path: walks.map(|walks| (walks, arrives)), is_cut_off: false }
    }
}

impl Walker<'_> {
    fn clear_of_walls(&self, spot: SurfacePoint) -> SurfacePoint {
        self.surface.step_from_walls(spot, self.clearance, &mut self.crossed.borrow_mut())
    }
}

/// Returns the path if it has changed.
fn run(
    search: &mut Search,
    graph: &impl Places,
    query: &PathQuery,
    cue: Option<Cue>,
    budget: &mut u64,
) -> Option<Walks> {
    match cue {
        Some(Cue::Follow) => search.follow(graph, query),
        Some(Cue::Begin) => search.begin(graph, query),
        // With a change in every frame, paying for it could leave nothing to search with.
        Some(Cue::Rejoin) => graph.charge(&mut 0),
        None => {}
    }
    (search.advance(graph, query, budget) || cue.is_some()).then(|| {
        let (mut walks, mut walk, mut before) =
            (Vec::new(), Vec::with_capacity(search.path.len() + 1), START);
        walk.push(graph.spot(START));
        for &state in &search.path {
            if graph.jumps(before, state) {
                walks.push(std::mem::take(&mut walk));
            }
            walk.extend(
                Some(graph.spot(state))
                    .filter(|spot| walk.last().is_none_or(|last| last.point != spot.point)),
            );
            before = state;
        }
        walks.push(walk);
        walks
    })
}

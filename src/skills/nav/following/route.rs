//! One character's way to a goal: its search, and the path that comes of it.

use super::waypoints::{Point, Waypoint, lay};
use crate::error::{Result, finite, within};
use crate::math::stream;
use crate::skills::nav::ground::geometry::direction;
use crate::skills::nav::ground::surface::SurfacePoint;
use crate::skills::nav::map::NavMap;
use crate::skills::nav::search::ara::{START, Search};
use crate::skills::nav::search::basis::Basis;
use crate::skills::nav::search::flood::Flood;
use crate::skills::nav::search::graphs::{CornerGraph, Ends, LatticeGraph, Places};
use crate::skills::nav::search::legs::Walker;
use crate::skills::nav::search::query::{PathQuery, PathShape, SearchKind};
use crate::skills::plain::PathRule;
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

/// How a search has gone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RouteInfo {
    /// Where it stands.
    pub status: RouteStatus,
    /// The path costs at most this many times the best; `None` unless it arrives.
    pub bound: Option<f32>,
    /// At most what the path as searched costs, in metres; 0 unless it arrives.
    pub cost: f32,
    /// The states expanded since the search last began or moved.
    pub expansions: u64,
    /// How many searches have begun or moved.
    pub searches: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Trip {
    pub from: DVec3,
    pub to: DVec3,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    /// Where the character was last.
    pub position: Option<DVec3>,
    /// The point of the path that it is heading for; `None` on a new path.
    pub index: Option<usize>,
    /// How far it has gone since the search began, and how long that search's path was.
    pub walked: f64,
    pub planned: Option<f64>,
}

/// What a search is for.
#[derive(Clone)]
enum Aim {
    Goal,
    /// The goal cannot be reached, and the nearest place to it is being looked for.
    Unknown(Box<Flood>),
    Nearest,
}

/// A search and its path. Each call takes the map, which may have changed since the last.
#[derive(Clone)]
pub struct Route {
    pub(crate) query: PathQuery,
    rules: Vec<PathRule>,
    situation: (u32, f64),
    heading: DVec3,
    pub(crate) trip: Option<Trip>,
    /// Whether the trip has changed since the search began, and if the search may be reused.
    moved: Option<bool>,
    basis: Option<Basis>,
    pub(crate) status: RouteStatus,
    searches: u64,
    ends: Ends,
    search: Search,
    aim: Aim,
    /// The search's path, cut at its jumps.
    pub(crate) walks: Vec<Vec<SurfacePoint>>,
    /// Empty until it is wanted.
    pub(crate) points: Vec<Point>,
    pub(crate) progress: Progress,
    /// While `points` are still those of an earlier search, whether they reach the goal.
    pub(crate) kept: Option<bool>,
    /// The two ends of the jump that the character was last steered along.
    pub(crate) leap: Option<[DVec3; 2]>,
    /// Where the target of a chase now is, for any search that a change of the map begins.
    pub(crate) quarry: Option<DVec3>,
    crossed: RefCell<Vec<(u32, f64)>>,
}

impl Route {
    /// A route with no goal.
    pub fn new(query: &PathQuery) -> Result<Self> {
        query.check()?;
        Ok(Self {
            query: *query,
            rules: PathRule::USUAL.into(),
            situation: (0, f64::INFINITY),
            heading: DVec3::ZERO,
            trip: None,
            moved: None,
            basis: None,
            status: RouteStatus::Idle,
            searches: 0,
            ends: Ends::default(),
            search: Search::default(),
            aim: Aim::Goal,
            kept: None,
            leap: None,
            quarry: None,
            walks: Vec::new(),
            points: Vec::new(),
            progress: Progress::default(),
            crossed: RefCell::default(),
        })
    }

    /// Changes what is wanted. If that differs, the next [`Self::advance`] searches again.
    pub fn set_query(&mut self, query: &PathQuery) -> Result<()> {
        query.check()?;
        if std::mem::replace(&mut self.query, *query) != *query {
            self.moved = Some(false);
        }
        Ok(())
    }

    /// The way that the character faces, for the next search and the start of a smooth path.
    pub fn set_heading(&mut self, yaw_deg: Option<f32>) -> Result<()> {
        finite("yaw_deg", yaw_deg.as_slice())?;
        self.heading = yaw_deg.map_or(DVec3::ZERO, direction);
        Ok(())
    }

    /// Replaces the table for [`PathShape::ByRules`]. The usual one is straight under fire, in a hurry, or
    /// within 8 m of an enemy.
    pub fn set_rules(&mut self, rules: &[PathRule]) -> Result<()> {
        rules.iter().try_for_each(|rule| within("enemy_within", rule.enemy_within, 0.0, 1e9))?;
        self.reshaping(|route| route.rules = rules.to_vec());
        Ok(())
    }

    /// Gives the rules their facts: a set of bits, and how many metres away the nearest enemy is.
    pub fn set_situation(&mut self, bits: u32, enemy_metres: Option<f32>) -> Result<()> {
        within("enemy_metres", enemy_metres.unwrap_or(0.0), 0.0, 1e9)?;
        self.reshaping(|route| {
            route.situation = (bits, enemy_metres.map_or(f64::INFINITY, f64::from))
        });
        Ok(())
    }

    fn reshaping(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.shape();
        change(self);
        if self.shape() != before && self.kept.is_none() {
            self.points.clear();
        }
    }

    fn shape(&self) -> PathShape {
        let rule = || self.rules.iter().find(|rule| rule.fits(self.situation.0, self.situation.1));
        match self.query.shape {
            PathShape::ByRules if rule().is_some_and(|rule| rule.smooth == 0) => {
                PathShape::Straight
            }
            PathShape::ByRules => PathShape::Smooth,
            shape => shape,
        }
    }

    /// Sets out for a goal. Nothing is searched until [`Self::advance`].
    pub fn start(&mut self, map: &NavMap, from: [f64; 3], to: [f64; 3]) -> Result<()> {
        self.set_trip(
            Trip { from: map.config.inward("from", from)?, to: map.config.inward("to", to)? },
            false,
        );
        Ok(())
    }

    pub(crate) fn set_trip(&mut self, trip: Trip, may_reuse: bool) {
        (self.trip, self.status, self.progress) =
            (Some(trip), RouteStatus::Searching, Progress::default());
        self.quarry = None;
        self.moved = Some(may_reuse && self.moved != Some(false));
        self.set_walks(Vec::new());
    }

    /// Forgets the goal and the path.
    pub fn stop(&mut self) {
        (self.trip, self.status, self.leap) = (None, RouteStatus::Idle, None);
        self.set_walks(Vec::new());
    }

    fn set_walks(&mut self, walks: Vec<Vec<SurfacePoint>>) {
        (self.walks, self.progress.index, self.kept) = (walks, None, None);
        self.points.clear();
    }

    /// Expands at most `budget` states. If the map's parts or costs have changed, it starts again from where the
    /// character was last steered, and that keeps its path until there is a new one. A change of costs waits for the
    /// search under way to find a path, so that constant changes cannot starve it.
    pub fn advance(&mut self, map: &mut NavMap, mut budget: u64) -> RouteInfo {
        let is_under_way = self.status == RouteStatus::Searching && self.moved.is_none();
        let basis = Basis::of(map, &self.query);
        let old = self.basis.clone().filter(|old| old.fits(map) && !old.is(&basis));
        if let Some(old) = old.filter(|_| is_under_way) {
            self.search(map, &old, None, &mut budget);
            if self.status == RouteStatus::Searching {
                return self.info();
            }
        }
        let Some(trip) = self.trip else { return self.info() };
        let is_current = self.basis.as_ref().is_some_and(|known| known.is(&basis));
        let turns = self.query.curvature_cost > 0.0 || self.query.heading_cost > 0.0;
        let is_same_trip = self.moved.is_none();
        let reuses = self.moved.take().or((!is_current).then_some(false)).map(|may| {
            let is_reusable = is_current && !turns && matches!(self.aim, Aim::Goal);
            may && is_reusable && basis.search(&self.query) == SearchKind::Incremental
        });
        if reuses.is_some() {
            self.set_out(map, trip, is_same_trip);
        }
        if matches!(self.status, RouteStatus::Searching | RouteStatus::Improving) {
            self.basis = Some(basis.clone());
            self.search(map, &basis, reuses, &mut budget);
        }
        self.info()
    }

    /// Readies a new search, from where the character is or will land.
    fn set_out(&mut self, map: &mut NavMap, trip: Trip, is_same_trip: bool) {
        let whole = (self.status != RouteStatus::Searching).then_some(self.info().bound.is_some());
        let position = self.progress.position;
        if let Some(arrives) = self.kept.or(whole).filter(|_| is_same_trip) {
            self.shape_path(map);
            self.walks.clear();
            self.kept = (!self.points.is_empty()).then_some(arrives);
        } else {
            self.set_walks(Vec::new());
        }
        self.progress = Progress { index: self.progress.index, position, ..Progress::default() };
        let here = position.unwrap_or(trip.from);
        let from = self.landing_from(map, here).unwrap_or(here);
        (self.trip, self.searches) =
            (Some(Trip { from, to: self.quarry.take().unwrap_or(trip.to) }), self.searches + 1);
        (self.status, self.aim) = (RouteStatus::Searching, Aim::Goal);
    }

    /// `reuses` is set if the search is to begin, or to move.
    fn search(
        &mut self,
        map: &mut NavMap,
        basis: &Basis,
        mut reuses: Option<bool>,
        budget: &mut u64,
    ) {
        let visibility = basis.build(map, &self.query);
        let query = &PathQuery { search: basis.search(&self.query), ..self.query };
        let (map, crossed) = (&*map, self.crossed.take().into());
        let walker = basis.walker(map, query, visibility, &crossed);
        let clear = |spot| {
            walker.surface.step_from_walls(spot, walker.clearance, &mut crossed.borrow_mut())
        };
        if let Some(trip) = self.trip.filter(|_| reuses.is_some()) {
            let locate = |point| walker.surface.locate(point, map.config.reach.into()).map(clear);
            let [start, goal] = [trip.from, trip.to].map(locate);
            let Some(both) = start.zip(goal) else {
                self.search.path.clear();
                self.set_walks(Vec::new());
                self.status = start.map_or(RouteStatus::StartOffMap, |_| RouteStatus::GoalOffMap);
                return;
            };
            ((self.ends.start, self.ends.goal), self.ends.heading) = (both, self.heading);
        }
        self.status = loop {
            if let Aim::Unknown(flood) = &mut self.aim {
                let Some(nearest) = flood.advance(&walker, budget) else {
                    break RouteStatus::Searching;
                };
                (self.ends.goal, self.aim, reuses) = (clear(nearest), Aim::Nearest, Some(false));
            }
            let walks = self.expand((map, basis), (&walker, query), reuses.take(), budget);
            let (arrives, is_for_goal) =
                (self.search.bound.is_finite(), matches!(self.aim, Aim::Goal));
            if let Some(walks) = walks.filter(|_| arrives || (is_for_goal && self.kept.is_none())) {
                self.set_walks(walks);
            }
            match (is_for_goal, arrives, self.search.finished) {
                (_, false, false) | (false, true, false) => break RouteStatus::Searching,
                (true, true, false) => break RouteStatus::Improving,
                (true, true, true) => break RouteStatus::Found,
                (false, _, true) => break RouteStatus::Unreachable,
                (true, false, true) => {
                    let jumps = if query.jump_cost.is_some() { basis.jumps(map) } else { &[] };
                    self.aim = Aim::Unknown(
                        Flood::new(self.ends.start, self.ends.goal.point, jumps).into(),
                    );
                    if self.kept == Some(true) {
                        self.set_walks(Vec::new());
                    }
                }
            }
        };
        self.crossed = crossed;
    }

    /// Returns the path if it has changed.
    fn expand(
        &mut self,
        (map, basis): (&NavMap, &Basis),
        (walker, query): (&Walker, &PathQuery),
        reuses: Option<bool>,
        budget: &mut u64,
    ) -> Option<Vec<Vec<SurfacePoint>>> {
        let Self { ends, search, .. } = self;
        match (&map.derived.corners, &map.derived.lattice) {
            (Some(corners), _) if basis.on_corners => {
                let landmarks = &map.derived.landmarks;
                reuses.inspect(|_| ends.join_corners((corners, landmarks), walker, query));
                run(
                    search,
                    &CornerGraph { corners, landmarks, walker, ends, query },
                    query,
                    reuses,
                    budget,
                )
            }
            (_, Some(lattice)) => {
                let by_cells = map.is_grid() && query.clearance == 0.0;
                reuses.inspect(|_| ends.join_lattice(lattice, walker, by_cells));
                let last_cell = (by_cells && lattice.jumps.is_empty())
                    .then(|| lattice.nodes[ends.goal.cell as usize].point);
                run(
                    search,
                    &LatticeGraph { lattice, ends, query, walker, last_cell },
                    query,
                    reuses,
                    budget,
                )
            }
            _ => unreachable!("the basis has built its graph"),
        }
    }

    /// How the search has gone.
    pub fn info(&self) -> RouteInfo {
        let arrives = matches!(self.status, RouteStatus::Improving | RouteStatus::Found);
        RouteInfo {
            status: self.status,
            bound: arrives.then_some(self.search.bound as f32),
            cost: if arrives { self.search.cost as f32 } else { 0.0 },
            expansions: self.search.expansions,
            searches: self.searches,
        }
    }

    /// The best path so far, from its start. It is empty if the map's parts have changed since the last advance.
    pub fn waypoints(&mut self, map: &mut NavMap) -> impl ExactSizeIterator<Item = Waypoint> {
        let count = if self.shape_path(map) { self.points.len() } else { 0 };
        let config = map.config;
        self.points[..count].iter().map(move |&Point { point, distance, movement }| Waypoint {
            position: config.outward(point),
            distance: config.host_length(distance),
            movement,
        })
    }

    /// How near the path comes to the ground's edge, in metres, or the query's clearance if that is less. It
    /// falls short only where the search found no wider way.
    pub fn clearance(&mut self, map: &mut NavMap) -> f32 {
        let wanted = self.query.clearance.into();
        let least = self.with_walker(map, |route, walker| {
            let lines: Vec<_> = route
                .walks
                .iter()
                .enumerate()
                .map(|(at, walk)| route.shaped(walker, walk, at))
                .collect();
            let pairs = lines.iter().flat_map(|line| line.windows(2));
            pairs
                .map(|pair| walker.surface.clearance(pair[0], pair[1].flat(), wanted))
                .fold(wanted, f64::min)
        });
        least.unwrap_or(wanted) as f32
    }

    /// `None` unless the route's cells are still the map's.
    pub(crate) fn with_walker<R>(
        &self,
        map: &mut NavMap,
        work: impl FnOnce(&Self, &Walker) -> R,
    ) -> Option<R> {
        let basis = self.basis.as_ref().filter(|basis| basis.fits(map))?;
        let visibility = basis.build(map, &self.query);
        Some(work(self, &basis.walker(map, &self.query, visibility, &self.crossed)))
    }

    /// Returns whether the path is one of the map as it now is.
    pub(crate) fn shape_path(&mut self, map: &mut NavMap) -> bool {
        let mut points = std::mem::take(&mut self.points);
        let is_current = self.with_walker(map, |route, walker| {
            if points.is_empty() {
                for (at, walk) in route.walks.iter().enumerate() {
                    lay(walker, &route.shaped(walker, walk, at), &mut points);
                }
            }
        });
        self.points = points;
        is_current.is_some()
    }

    fn shaped<'a>(
        &self,
        walker: &Walker,
        walk: &'a [SurfacePoint],
        number: usize,
    ) -> std::borrow::Cow<'a, [SurfacePoint]> {
        // A path between corners is tight already, and the best one has no corner to spare.
        let on_corners = self.basis.as_ref().is_some_and(|basis| basis.on_corners);
        let line = match self.shape() {
            PathShape::Raw => walk.into(),
            _ if on_corners && self.search.bound == 1.0 => walk.into(),
            _ if on_corners => walker.cut_short(walk).into(),
            _ => walker.straighten(walk).into(),
        };
        if self.shape() != PathShape::Smooth {
            return line;
        }
        let heading = if number == 0 { self.ends.heading.truncate() } else { glam::DVec2::ZERO };
        walker
            .smooth(
                &line,
                heading,
                self.query.variation.into(),
                &mut stream(&[self.query.seed, number as u64]),
            )
            .into()
    }
}

/// Returns the path if it has changed.
fn run(
    search: &mut Search,
    graph: &impl Places,
    query: &PathQuery,
    reuses: Option<bool>,
    budget: &mut u64,
) -> Option<Vec<Vec<SurfacePoint>>> {
    match reuses {
        Some(true) => search.follow(graph, query),
        Some(false) => search.begin(graph, query),
        None => {}
    }
    (search.advance(graph, query, budget) || reuses.is_some()).then(|| {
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

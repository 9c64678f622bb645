//! One character's way to a goal: its search, and the path that comes of it.

use super::waypoints::{Point, Waypoint, lay};
use crate::error::{Result, finite, within};
use crate::math::stream;
use crate::skills::nav::ground::geometry::direction;
use crate::skills::nav::ground::surface::SurfacePoint;
use crate::skills::nav::map::NavMap;
use crate::skills::nav::search::basis::Basis;
use crate::skills::nav::search::legs::{Walker, Walks, carry_over};
use crate::skills::nav::search::planner::{Planner, Report, RouteStatus, Trip};
use crate::skills::nav::search::query::{PathQuery, PathShape, SearchKind};
use crate::skills::plain::PathRule;
use glam::DVec3;
use std::cell::RefCell;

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
    /// How much of its budgets it lets pass before it searches on.
    delay: u64,
    planner: Planner,
    /// The path as it was searched.
    pub(crate) walks: Walks,
    /// Whether its cells may not be those of the basis.
    is_adrift: bool,
    /// Empty until it is wanted.
    pub(crate) points: Vec<Point>,
    pub(crate) progress: Progress,
    /// While the path is still that of an earlier search, whether it reaches the goal.
    pub(crate) kept: Option<bool>,
    /// The two ends of the jump that the character was last steered along.
    pub(crate) leap: Option<[DVec3; 2]>,
    /// Where the target of a chase now is, for any search that a change of the map begins.
    pub(crate) quarry: Option<DVec3>,
    /// So many places of each walk are shaped. Shaping all of a long one takes as long as many slices.
    pub(crate) shaped_places: usize,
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
            delay: 0,
            planner: Planner::default(),
            is_adrift: false,
            kept: None,
            leap: None,
            quarry: None,
            shaped_places: usize::MAX,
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
        if self.shape() != before {
            self.points.clear();
            self.progress.index = None;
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
        (self.quarry, self.delay) = (None, 0);
        self.moved = Some(may_reuse && self.moved != Some(false));
        self.set_walks(Vec::new());
    }

    /// Forgets the goal and the path.
    pub fn stop(&mut self) {
        (self.trip, self.status, self.leap) = (None, RouteStatus::Idle, None);
        self.set_walks(Vec::new());
    }

    fn set_walks(&mut self, walks: Walks) {
        (self.walks, self.progress.index, self.kept) = (walks, None, None);
        self.points.clear();
    }

    /// Does about the work of expanding `budget` states. If the map's parts or costs have changed, it starts again
    /// from where the character was last steered, and that keeps its path until there is a new one. A search under
    /// way first goes on until it has a path, so that constant changes cannot starve it.
    pub fn advance(&mut self, map: &mut NavMap, mut budget: u64) -> RouteInfo {
        self.spend(map, &mut budget)
    }

    /// Like [`Self::advance`], and leaves what it has not used of the budget.
    pub(crate) fn spend(&mut self, map: &mut NavMap, budget: &mut u64) -> RouteInfo {
        let Some(trip) = self.trip else { return self.info() };
        let basis = Basis::of(map, &self.query);
        let is_current = self.basis.as_ref().is_some_and(|known| known.is(&basis));
        let is_under_way = self.status == RouteStatus::Searching && self.moved.is_none();
        if is_under_way && !is_current && self.carry_on(map) {
            self.search(map, budget);
            if self.status == RouteStatus::Searching {
                return self.info();
            }
            // A change cut it off. Starting again at once could meet a regular change at the same place for ever.
            if self.status == RouteStatus::Unreachable
                && self.basis.as_ref().is_some_and(Basis::is_outlived)
            {
                self.delay = self.planner.search.expansions * (self.searches % 16) / 16;
            }
        }
        if self.moved.is_some() || !is_current {
            let turns = self.query.curvature_cost > 0.0 || self.query.heading_cost > 0.0;
            let is_incremental = basis.search(&self.query) == SearchKind::Incremental;
            let reuses = self.moved == Some(true) && is_current && !turns && is_incremental;
            let trip = self.set_out(map, trip);
            self.planner.set_out(trip, self.heading, &basis, reuses);
            (self.basis, self.moved) = (Some(basis), None);
        }
        if matches!(self.status, RouteStatus::Searching | RouteStatus::Improving) {
            self.search(map, budget);
        }
        self.info()
    }

    /// Returns whether the search can go on, though the map has changed.
    fn carry_on(&mut self, map: &NavMap) -> bool {
        // Moving a search needs the edges that it was made with.
        if !self.planner.search.is_expanding() {
            return false;
        }
        let Some(old) = self.basis.as_ref().filter(|old| !old.fits(map)) else {
            return self.basis.is_some();
        };
        let Some(carried) = old.carried_to(map).filter(|_| self.planner.rejoin()) else {
            return false;
        };
        (self.basis, self.is_adrift) = (Some(carried), true);
        true
    }

    /// Returns the trip of a new search, from where the character is or will land.
    fn set_out(&mut self, map: &NavMap, trip: Trip) -> Trip {
        let arrives = self.kept.unwrap_or(self.info().bound.is_some());
        let is_outlived = self.basis.as_ref().is_some_and(Basis::is_outlived);
        let is_final = self.status != RouteStatus::Searching && !is_outlived;
        let is_whole = self.kept.is_some() || arrives || is_final;
        if is_whole && self.moved.is_none() && !self.walks.is_empty() {
            (self.kept, self.is_adrift) = (Some(arrives), true);
        } else {
            self.set_walks(Vec::new());
        }
        let Progress { index, position, .. } = self.progress;
        self.progress = Progress { index, position, ..Progress::default() };
        let here = position.unwrap_or(trip.from);
        let from = self.landing_from(map, here).unwrap_or(here);
        (self.status, self.searches) = (RouteStatus::Searching, self.searches + 1);
        *self.trip.insert(Trip { from, to: self.quarry.take().unwrap_or(trip.to) })
    }

    fn search(&mut self, map: &NavMap, budget: &mut u64) {
        let Some(basis) = &self.basis else { return };
        let (is_outlived, passed) = (basis.is_outlived(), self.delay.min(*budget));
        (self.delay, *budget) = (self.delay - passed, *budget - passed);
        let Report { status, path, is_cut_off } =
            self.planner.advance((map, basis), &self.query, &self.crossed, budget);
        let is_off_map = matches!(status, RouteStatus::StartOffMap | RouteStatus::GoalOffMap);
        self.status = status;
        if let Some((walks, _)) = path.filter(|&(_, is_whole)| is_whole || self.kept.is_none()) {
            self.set_walks(walks);
            self.is_adrift = is_outlived;
        } else if (is_off_map && !is_outlived) || (is_cut_off && self.kept == Some(true)) {
            self.set_walks(Vec::new());
        }
    }

    /// How the search has gone.
    pub fn info(&self) -> RouteInfo {
        let arrives = matches!(self.status, RouteStatus::Improving | RouteStatus::Found);
        let search = &self.planner.search;
        RouteInfo {
            status: self.status,
            bound: arrives.then_some(search.bound as f32),
            cost: if arrives { search.cost as f32 } else { 0.0 },
            expansions: search.expansions,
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
        self.find_walks_again(map);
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
        map: &NavMap,
        work: impl FnOnce(&Self, &Walker) -> R,
    ) -> Option<R> {
        let basis = self.basis.as_ref().filter(|basis| basis.fits(map))?;
        Some(work(self, &basis.walker(map, &self.query, &self.crossed)))
    }

    /// Puts a path on the ground as it now is. It ends where that has gone.
    fn find_walks_again(&mut self, map: &NavMap) {
        let found = |route: &Self, walker: &Walker| {
            carry_over(&route.walks, |_, spot| walker.surface.find_again(spot, walker.step_height))
        };
        if let Some((walks, is_whole)) =
            self.is_adrift.then(|| self.with_walker(map, found)).flatten()
        {
            let kept = self.kept.filter(|_| !walks.is_empty());
            (self.walks, self.kept, self.is_adrift) = (walks, kept.map(|it| it && is_whole), false);
        }
    }

    /// Returns whether the path is one of the map as it now is.
    pub(crate) fn shape_path(&mut self, map: &NavMap) -> bool {
        if self.points.is_empty() {
            self.find_walks_again(map);
        }
        let mut points = std::mem::take(&mut self.points);
        let is_current = self.with_walker(map, |route, walker| {
            if points.is_empty() {
                for (at, walk) in route.walks.iter().enumerate() {
                    let (near, far) = walk.split_at(walk.len().min(route.shaped_places));
                    let mut line = route.shaped(walker, near, at);
                    if !far.is_empty() {
                        line.to_mut().extend(far);
                    }
                    lay(walker, &line, &mut points);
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
        let (on_corners, bound) = (self.planner.on_corners, self.planner.search.bound);
        let line = match self.shape() {
            PathShape::Raw => walk.into(),
            _ if on_corners && bound == 1.0 => walk.into(),
            _ if on_corners => walker.cut_short(walk).into(),
            _ => walker.straighten(walk).into(),
        };
        if self.shape() != PathShape::Smooth {
            return line;
        }
        let heading =
            if number == 0 { self.planner.ends.heading.truncate() } else { glam::DVec2::ZERO };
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

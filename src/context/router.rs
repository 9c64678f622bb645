//! The one search that all of a context's ways take turns with.

use super::agent::{Turn, Way};
use crate::error::Result;
use crate::sense::Space;
use crate::skills::nav::{NavMap, PathQuery, Route, RouteStatus};

/// A search that changes of the map have sent back to its start this often lets the others go first.
const MOST_RESTARTS: u64 = 3;
/// An agent seldom goes further between searches.
const SHAPED_PLACES: usize = 100;

/// Searches for one way at a time, so its memory does not grow with the agents.
pub(super) struct Router {
    route: Route,
    /// The route's count of searches before this way's.
    searches: u64,
}

impl Router {
    pub fn new(query: &PathQuery) -> Result<Self> {
        let mut route = Route::new(query)?;
        route.shaped_places = SHAPED_PLACES;
        Ok(Self { route, searches: 0 })
    }

    /// Goes on until the way has its path, or the budget is spent. A search keeps the query that it began with.
    pub fn search(
        &mut self,
        (from, way): ([f64; 3], &mut Way),
        (map, query, space): (&mut NavMap, &PathQuery, &Space),
        budget: &mut u64,
    ) -> Result<()> {
        let route = &mut self.route;
        if let Turn::Waiting { to } = way.turn() {
            route.set_query(query)?;
            route.start(map, space.point_to_host(from), space.point_to_host(to))?;
            self.searches = route.info().searches;
            way.begin_search(to);
        }
        let info = route.spend(map, budget);
        let restarts = (info.searches - self.searches).saturating_sub(1);
        match info.status {
            RouteStatus::Searching if route.kept.is_none() => {
                if restarts >= MOST_RESTARTS {
                    way.abandon_search();
                }
                return Ok(());
            }
            // Going from one rough path to another could make a bot dither.
            RouteStatus::Improving if restarts == 0 && !way.is_lost() => return Ok(()),
            _ => route.shape_path(map),
        };
        // A path is kept if the map has changed since it was found.
        let arrives = route.kept.unwrap_or(info.bound.is_some());
        let is_gone = info.status == RouteStatus::StartOffMap
            || (info.status == RouteStatus::Searching && route.kept.is_none());
        let waypoints = route.waypoints(map);
        *budget = budget.saturating_sub(1 + waypoints.len() as u64);
        let points = waypoints.filter_map(|it| space.point("", it.position).ok());
        way.end_search((!is_gone).then_some((points, arrives)));
        Ok(())
    }
}

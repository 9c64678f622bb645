//! Finds the ways that orders and routed bearings follow. Searching allocates, so it is no part of the step.

use super::Context;
use super::agent::Agent;
use super::router::Router;
use crate::error::Result;
use crate::sense::nearest_entities;
use crate::skills::nav::{NavMap, PathQuery};

impl Context {
    /// Searches `map` for the agents' ways: to where their orders send them, and to the targets of their routed
    /// bearings. Call it in each frame, after reporting and before listing the rays.
    ///
    /// It does about the work of expanding `budget` states, and a longer search goes on in the next call. Each way is
    /// searched twice a second if the budget allows, and is followed meanwhile. The map is in the context's axes and
    /// units.
    pub fn find_ways(
        &mut self,
        map: &mut NavMap,
        query: &PathQuery,
        mut budget: u64,
    ) -> Result<()> {
        let router = match &mut self.router {
            Some(router) => router,
            none => none.insert(Router::new(query)?),
        };
        query.check()?;
        let (mut trips, world) = (Vec::new(), &mut self.sensors.world);
        for agent in self.agents.values_mut() {
            let is_due = agent.is_due(&self.clock);
            let Agent { sensing, errand, .. } = agent;
            let at = sensing.placement;
            if is_due {
                errand.way.want(errand.destination(world));
            }
            if is_due && sensing.targets.are_routed() {
                let nearest =
                    nearest_entities(&self.schema, world.around(sensing.identity, at.eye));
                sensing.targets.routed(&nearest).for_each(|(_, to, way)| way.want(to));
            }
            let ways = [&mut errand.way].into_iter().chain(sensing.targets.ways());
            trips.extend(ways.filter_map(|way| Some((way.urgency()?, at.position, way))));
        }
        trips.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, from, way) in trips {
            if budget == 0 {
                break;
            }
            router.search((from, way), (map, query, &self.sensors.space), &mut budget)?;
            if way.urgency().is_some() {
                break;
            }
        }
        Ok(())
    }
}

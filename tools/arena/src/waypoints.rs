//! The teacher's knowledge of the level: which way to walk, from anywhere to anywhere.

use crate::body::STEP_HEIGHT;
use crate::level::Level;
use glam::{DVec3, Vec2};
use standin::{NavConfig, NavMap, PathQuery, Route, SearchKind};
use standin_navmesh::{Walker, bake};
use std::sync::Mutex;

/// How far from walls the teacher likes to keep. It leaves the narrowest passages open.
const CLEARANCE: f32 = 0.7;

/// Made when a teacher first walks.
#[derive(Default)]
pub struct Waypoints(Mutex<Option<(NavMap, Route)>>);

impl Level {
    /// The ground that can be reached on foot by someone who keeps `radius` from walls.
    pub fn map(config: &NavConfig, radius: f32) -> NavMap {
        let (mut map, (vertices, triangles)) =
            (NavMap::new(config).expect("the tools' settings are in range"), Self::mesh());
        let walker = Walker {
            radius,
            step_height: STEP_HEIGHT,
            largest_only: true,
            is_coarse: true,
            ..Walker::default()
        };
        bake(&mut map, 0, (&vertices, &triangles), &config.coordinates, &walker)
            .expect("the level is fixed");
        map
    }
}

impl Waypoints {
    /// The place to head for on the way to `goal`. It depends on no history, so a learner can copy it.
    pub fn next(&self, from: Vec2, goal: Vec2) -> Vec2 {
        let mut held = self.0.lock().expect("nothing panics under this lock");
        let (map, route) = held.get_or_insert_with(|| {
            let (mut config, mut query) = (NavConfig::default(), PathQuery::default());
            (config.reach, query.search) = (4.0, SearchKind::Best);
            (Level::map(&config, CLEARANCE), Route::new(&query).expect("the query is fixed"))
        });
        let [start, end] =
            [from, goal].map(|place| place.extend(Level::ground(place, 0.0)).as_dvec3().into());
        route.start(map, start, end).expect("places in the arena are finite");
        route.advance(map, u64::MAX);
        // The mesh stops short of walls, so the last stretch is straight to the goal.
        let path: Vec<_> = route
            .waypoints(map)
            .map(|point| DVec3::from(point.position).truncate().as_vec2())
            .collect();
        let corners = path.get(1..path.len().saturating_sub(1)).unwrap_or_default();
        corners.iter().copied().find(|corner| corner.distance(from) > CLEARANCE).unwrap_or(goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Block, Random};
    use rand::SeedableRng;

    #[test]
    fn following_the_waypoints_leads_from_anywhere_to_anywhere() {
        let (waypoints, mut random) = (Waypoints::default(), Random::seed_from_u64(0));
        let anywhere = Block { min: Vec2::ZERO, max: Level::SIZE, height: 0.0 };
        for _ in 0..300 {
            let [start, goal] = [(); 2].map(|()| anywhere.free_spot(&mut random).truncate());
            let mut place = start;
            for _ in 0..300 {
                place = place.move_towards(waypoints.next(place, goal), 0.3);
                assert!(
                    Level::ground(place, 0.0) < 2.0,
                    "{start} to {goal} crosses a wall at {place}"
                );
            }
            assert!(place.distance(goal) < 0.01, "{start} to {goal} ends at {place}");
        }
    }
}

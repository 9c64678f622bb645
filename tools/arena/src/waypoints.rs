//! The teacher's knowledge of the level: which way to walk, from anywhere to anywhere.

use crate::body::{RADIUS, STEP_HEIGHT};
use crate::level::{Level, WAYPOINTS};
use glam::Vec2;

const COUNT: usize = WAYPOINTS.len();
/// How far from walls the teacher likes to keep.
const CLEARANCE: f32 = 0.9;
/// The least that it leaves between itself and a wall when it sets out.
const BRUSH: f32 = 0.3;

pub struct Waypoints {
    places: [Vec2; COUNT],
    /// The walking distance between each two.
    distances: [[f32; COUNT]; COUNT],
}

fn can_walk(from: Vec2, to: Vec2) -> bool {
    is_open(from, to, BRUSH)
}

/// The margin narrows towards both ends, so that places beside a wall can be left and reached.
fn is_open(from: Vec2, to: Vec2, end_margin: f32) -> bool {
    let ((back, length), mut ground) =
        ((from - to).normalize_and_length(), Level::ground(from, RADIUS));
    // Counting samples from the far end keeps them in place as the walker nears it.
    (0..(length / 0.4).ceil() as usize).rev().map(|sample| sample as f32 * 0.4).all(|left| {
        let margin = (end_margin + 0.25 * left.min(length - left)).min(CLEARANCE);
        let next = Level::ground(to + back * left, margin);
        next <= std::mem::replace(&mut ground, next) + STEP_HEIGHT
    })
}

impl Default for Waypoints {
    fn default() -> Self {
        let places = Level::waypoints();
        let mut distances = places.map(|from| {
            places.map(
                |to| if is_open(from, to, CLEARANCE) { from.distance(to) } else { f32::INFINITY },
            )
        });
        for via in 0..COUNT {
            for from in 0..COUNT {
                for to in 0..COUNT {
                    distances[from][to] =
                        distances[from][to].min(distances[from][via] + distances[via][to]);
                }
            }
        }
        Self { places, distances }
    }
}

impl Waypoints {
    /// The place to head for on the way to `goal`. It depends on no history, so a learner can copy it.
    pub fn next(&self, from: Vec2, goal: Vec2) -> Vec2 {
        if can_walk(from, goal) {
            return goal;
        }
        let exits: Vec<usize> =
            (0..COUNT).filter(|&exit| can_walk(self.places[exit], goal)).collect();
        let length = |entry: &usize| {
            let through = exits
                .iter()
                .map(|&exit| self.distances[*entry][exit] + self.places[exit].distance(goal));
            // The discount makes it look past a waypoint that is on the way in any case.
            0.99 * from.distance(self.places[*entry]) + through.fold(f32::INFINITY, f32::min)
        };
        let entries = (0..COUNT).filter(|&entry| can_walk(from, self.places[entry]));
        entries
            .min_by(|a, b| length(a).total_cmp(&length(b)))
            .map_or(goal, |entry| self.places[entry])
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

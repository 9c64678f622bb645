//! Bearings that show where the player is going, as a goal does. A network that may trust either one goes after its
//! usual objective when it is sent elsewhere. So while a goal is shown, those point anywhere.

use crate::math::{sin_cos_degrees, stream, uniform};
use crate::schema::{Schema, codes};
use crate::sense::NO_BEARING;

/// The least mean cosine between a rival and the goal.
const LEAST_AGREEMENT: f32 = 0.4;
/// It is there in at least this share of the steps that have a goal.
const LEAST_PRESENCE: f32 = 0.1;
/// A target this near keeps its direction, so that a bot still deals with what is on its way.
const NEAR_METRES: f32 = 3.0;
const TURN_SECONDS: f64 = 2.0;
/// Only play without a goal then teaches the objective, so this share of the goals is taken away, for so many turns.
const DROPPED: f32 = 0.5;
const DROPPED_TURNS: u64 = 4;

/// The indexes of such bearings.
#[derive(Clone, Default)]
pub(super) struct Rivals(Vec<usize>);

/// The ahead and right parts of the way to a target that is not near.
fn far_way(schema: &Schema, bearings: &[[u16; 3]], at: usize) -> Option<[f32; 2]> {
    let [distance, ahead, right] = Some(bearings[at]).filter(|&it| it != NO_BEARING)?;
    let metres = codes::to_share(distance) * schema.spec().bearings[at].range;
    (metres > NEAR_METRES).then(|| [ahead, right].map(codes::to_signed))
}

impl Rivals {
    /// From the codes of some steps, with their goals.
    pub fn find(schema: &Schema, samples: impl Iterator<Item = Vec<u16>>) -> Self {
        let spec = schema.spec();
        let Some(goal) = spec.hindsight_goal().filter(|_| spec.bearings.len() > 1) else {
            return Self::default();
        };
        let mut sums = vec![(0.0, 0.0); spec.bearings.len()];
        for sensed in samples {
            let bearings = sensed[schema.layout().bearings.clone()].as_chunks().0;
            let Some(went) = far_way(schema, bearings, goal) else { continue };
            for (at, (cosines, count)) in sums.iter_mut().enumerate() {
                if let Some(way) = far_way(schema, bearings, at) {
                    (*cosines, *count) =
                        (*cosines + way[0] * went[0] + way[1] * went[1], *count + 1.0);
                }
            }
        }
        let is_rival = |&at: &usize| {
            at != goal
                && sums[at].1 >= LEAST_PRESENCE * sums[goal].1
                && sums[at].0 > LEAST_AGREEMENT * sums[at].1
        };
        Self((0..sums.len()).filter(is_rival).collect())
    }

    /// Turns them by any angle, if the `sensed` codes of the step `index` hold a goal.
    pub fn mislead(&self, schema: &Schema, (index, draw): (usize, u64), sensed: &mut [u16]) {
        let bearings = sensed[schema.layout().bearings.clone()].as_chunks_mut().0;
        let is_contested = |&goal: &usize| !self.0.is_empty() && bearings[goal] != NO_BEARING;
        let Some(goal) = schema.spec().hindsight_goal().filter(is_contested) else { return };
        let stretch = (index as f64 / schema.decisions_per_second() / TURN_SECONDS) as u64;
        if uniform(&mut stream(&[draw, 2, stretch / DROPPED_TURNS])) < DROPPED {
            bearings[goal] = NO_BEARING;
            return;
        }
        for &at in &self.0 {
            let Some([ahead, right]) = far_way(schema, bearings, at) else { continue };
            let (sin, cos) =
                sin_cos_degrees(360.0 * uniform(&mut stream(&[draw, 3 + at as u64, stretch])));
            let turned = [ahead * cos - right * sin, ahead * sin + right * cos];
            bearings[at][1..].copy_from_slice(&turned.map(codes::from_signed));
        }
    }
}

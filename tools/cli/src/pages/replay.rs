//! A stretch of one episode, as a page plays it.

use super::decimetres;
use serde_json::{Value, json};
use standin::{Episode, Field, Recording, Step};
use std::ops::Range;

/// One rate for all, so that a recording's own does not give it away.
const FRAME_US: u64 = 62_500;

/// Shows only what all the recordings hold.
pub struct Camera<'a> {
    foes: Option<&'a str>,
}

impl<'a> Camera<'a> {
    pub fn new<'r>(foes: &'a str, mut all: impl Iterator<Item = &'r Recording>) -> Self {
        let seen = all.all(|recording| recording.schema().index(Field::Layer, foes).is_ok());
        if !seen {
            crate::output::say!(
                "replays show no foes, as not every recording has the sight layer `{foes}`; name theirs with --foes"
            );
        }
        Self { foes: seen.then_some(foes) }
    }

    /// Each frame is a place in decimetres, a yaw, and the bearing and range of each foe in sight.
    /// `span_us` counts from the first step.
    pub fn film(&self, episode: &Episode, span_us: Range<u64>) -> Value {
        let steps: Vec<Step> = episode.steps().collect();
        let since_start = |step: &Step| step.time_us.saturating_sub(steps[0].time_us);
        let needed = steps.partition_point(|step| since_start(step) <= span_us.end);
        let foes: Vec<_> =
            episode.observations().take(needed).map(|seen| self.foes(episode, &seen)).collect();
        let frames = span_us.step_by(FRAME_US as usize).map_while(|time_us| {
            let at = steps.partition_point(|step| since_start(step) <= time_us).checked_sub(1)?;
            let (now, next) = (&steps[at], steps.get(at + 1)?);
            let gap_us = since_start(next).checked_sub(since_start(now))?.max(1);
            let share = time_us.checked_sub(since_start(now))? as f64 / gap_us as f64;
            let along = |axis: usize| {
                decimetres(now.position[axis] + share * (next.position[axis] - now.position[axis]))
            };
            let turn = (next.yaw_deg - now.yaw_deg + 180.0).rem_euclid(360.0) - 180.0;
            let yaw = (now.yaw_deg + share as f32 * turn).round().rem_euclid(360.0) as i32;
            Some(json!([along(0), along(1), yaw, foes.get(at)?]))
        });
        json!({"frameSeconds": FRAME_US as f64 / 1e6, "frames": frames.collect::<Vec<_>>()})
    }

    /// Neighbouring columns that see something count as one foe.
    fn foes(&self, episode: &Episode, observation: &[f32]) -> Vec<[i64; 2]> {
        let schema = episode.schema();
        let Some(Ok(layer)) = self.foes.map(|name| schema.index(Field::Layer, name)) else {
            return Vec::new();
        };
        let (yaws, pitches) = schema.sight_angles();
        let cells = yaws.len() * pitches.len();
        let grid = &observation[layer as usize * cells..][..cells];
        let nearest =
            |column| grid[column..].iter().step_by(yaws.len()).copied().fold(1.0, f32::min);
        let columns: Vec<(f32, f32)> = (0..yaws.len()).map(|at| (yaws[at], nearest(at))).collect();
        let runs = columns.split(|column| column.1 >= 1.0).filter(|run| !run.is_empty());
        runs.map(|run| run[run.len() / 2])
            .map(|(yaw, share)| [yaw as i64, decimetres(f64::from(share * schema.sight_range()))])
            .collect()
    }
}

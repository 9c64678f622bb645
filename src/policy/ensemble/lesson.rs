//! One take-over, as a Markov ensemble: a model for each resolution and each length of history.

use super::binning::{Binning, Cells, then_did};
use super::cue::Cue;
use crate::error::Result;
use crate::math::{Random, uniform};
use crate::record::{Cursor, Recording};
use crate::schema::{Action, ActionTranslation, Observation, ObservationTranslation, Schema};
use std::ops::RangeInclusive;

/// Shows `visit` each step's episode, observation and action, as `schema` has them.
pub(super) fn translate(
    recording: &Recording,
    schema: &Schema,
    mut visit: impl FnMut(usize, (&[u16], &[f32]), Action),
) -> Result<()> {
    let (from, to) = ((recording.schema(), "the recorded steps"), (schema, "the lessons' schema"));
    let (senses, actions) =
        (ObservationTranslation::new(from, to)?, ActionTranslation::new(from, to)?);
    let (mut cursor, mut seen) = (Cursor::default(), Observation::empty(schema));
    for (number, episode) in recording.episodes().iter().enumerate() {
        for (index, step) in episode.steps().enumerate() {
            let (codes, features) = cursor.observation(episode, index);
            senses.apply(codes, features, &mut seen);
            visit(number, (&seen.codes, &seen.features), actions.apply(&step.action));
        }
    }
    Ok(())
}

/// What was shown.
pub(super) struct Demonstration {
    /// A whole `.rec` file, so that other cues or a network can learn from it later.
    pub recording: Vec<u8>,
    /// By step, then cue.
    pub values: Vec<f32>,
    pub actions: Vec<Action>,
    /// Of each step. History does not reach across episodes.
    episodes: Vec<usize>,
}

impl Demonstration {
    pub fn new(recording: Vec<u8>, schema: &Schema, cues: &[Cue]) -> Result<Self> {
        let (mut values, mut actions, mut episodes) = (Vec::new(), Vec::new(), Vec::new());
        translate(&Recording::from_bytes(&recording)?, schema, |episode, seen, action| {
            values.extend(cues.iter().map(|cue| cue.read(schema, seen)));
            actions.push(action);
            episodes.push(episode);
        })?;
        Ok(Self { recording, values, actions, episodes })
    }
}

pub(super) struct Lesson {
    pub id: u64,
    pub name: String,
    pub muted: bool,
    pub shown: Demonstration,
    pub binning: Binning,
    /// Each step under the key of each of its extended states, in order.
    occurrences: Vec<(u64, u32)>,
    /// The keys without history that it answers to, from the roughest resolution to 0.
    pub reach: Vec<u64>,
}

/// Which of a lesson's models answered, and with what.
pub(crate) struct Recalled {
    pub lesson: u64,
    pub resolution: i32,
    pub history: u32,
    pub action: Action,
}

impl Lesson {
    pub fn new(
        id: u64,
        shown: Demonstration,
        binning: Binning,
        (schema, cues, rough_levels): (&Schema, &[Cue], u32),
    ) -> Self {
        let (mut occurrences, mut reach) = (Vec::new(), Vec::new());
        for (step, values) in shown.values.chunks(cues.len()).enumerate() {
            let cells = binning.cells(cues, values);
            for resolution in -(rough_levels as i32)..=binning.finer_levels as i32 {
                let mut key = binning.key(&cells, resolution);
                reach.extend((resolution <= 0).then_some(key));
                occurrences.push((key, step as u32));
                let past =
                    (0..step).rev().take_while(|&at| shown.episodes[at] == shown.episodes[step]);
                for before in past.take(binning.history as usize) {
                    key = then_did(key, schema, &shown.actions[before], resolution);
                    occurrences.push((key, step as u32));
                }
            }
        }
        occurrences.sort_unstable();
        reach.sort_unstable();
        reach.dedup();
        Self { id, name: format!("Lesson {id}"), muted: false, shown, binning, occurrences, reach }
    }

    fn find(&self, key: u64) -> Option<&[(u64, u32)]> {
        let rest = &self.occurrences[self.occurrences.partition_point(|entry| entry.0 < key)..];
        (rest.first()?.0 == key).then(|| &rest[..rest.partition_point(|entry| entry.0 == key)])
    }

    /// The finest resolution that knows the state, then the longest history, then any of the steps that
    /// had both. `recent` ends with the latest action.
    pub fn recall(
        &self,
        (schema, cells, recent): (&Schema, &Cells, &[Action]),
        resolutions: RangeInclusive<i32>,
        random: &mut Random,
    ) -> Option<Recalled> {
        let (resolution, mut key, mut steps) = resolutions.rev().find_map(|resolution| {
            let key = self.binning.key(cells, resolution);
            Some((resolution, key, self.find(key)?))
        })?;
        // A history matches only if every shorter one does.
        let mut history = 0;
        for action in recent.iter().rev().take(self.binning.history as usize) {
            key = then_did(key, schema, action, resolution);
            let Some(longer) = self.find(key) else { break };
            (steps, history) = (longer, history + 1);
        }
        let step = steps[((uniform(random) * steps.len() as f32) as usize).min(steps.len() - 1)].1;
        Some(Recalled {
            lesson: self.id,
            resolution,
            history,
            action: self.shown.actions[step as usize],
        })
    }
}

//! Finds the action that answered each observation.
//!
//! Unity's recorder writes a record before the agent decides, so the action in it answered the
//! observation of that agent's record before.

use super::file::{Age, File, Record};
use crate::import::demos::demo::{Step, columns};
use crate::import::layout::Kind;
use std::collections::HashMap;

pub struct Pairing<'a> {
    file: &'a File,
    /// For each record, the index of the same agent's next one.
    next: Vec<Option<usize>>,
    /// Whether a `done` record shows the next episode's start, not this one's end.
    done_starts: bool,
    /// Whether the action in a `done` record is only the zeroes that a reset left.
    done_is_wiped: bool,
}

impl<'a> Pairing<'a> {
    pub fn new(file: &'a File) -> Self {
        let (records, mut later) = (&file.records, HashMap::new());
        let mut next = vec![None; records.len()];
        for (index, record) in records.iter().enumerate().rev() {
            next[index] = later.insert(record.info.id, index);
        }
        let acts = |index: usize| records[index].action.iter().any(|&value| value != 0.0);
        let done = || (0..records.len()).filter(|&index| records[index].info.done);
        Self {
            file,
            // Old versions reset the agent and then had it decide. Later ones clear the action.
            done_starts: file.age != Age::Current && done().filter_map(|at| next[at]).any(acts),
            done_is_wiped: file.age == Age::Bare && !done().any(acts),
            next,
        }
    }

    /// How many records after its observation an action lies, and how that is known.
    pub fn likely_shift(&self) -> (u8, &'static str) {
        let lacks_action = |record: &Record| record.action.is_empty();
        let records = &self.file.records;
        if records.last().is_some_and(lacks_action) && !lacks_action(&records[0]) {
            (0, "the last record has no action, so a converter has already moved them")
        } else if self.forbidden(1) > 0 && self.forbidden(0) == 0 {
            (0, "only then does every action obey its mask")
        } else {
            (1, "Unity's recorder stores the previous decision with each observation")
        }
    }

    /// The indices of the records that hold each step's observation and its action.
    fn pairs(&self, shift: u8) -> impl Iterator<Item = (usize, usize)> {
        let records = &self.file.records;
        (0..records.len()).filter_map(move |seen| {
            let answer = if shift == 0 { seen } else { self.next[seen]? };
            let ended = records[seen].info.done && !self.done_starts;
            let wiped = records[answer].info.done && self.done_is_wiped;
            (!ended && !wiped && !records[answer].action.is_empty()).then_some((seen, answer))
        })
    }

    /// How many steps pick an option that their mask forbids.
    pub fn forbidden(&self, shift: u8) -> usize {
        let File { records, layout, .. } = self.file;
        let breaks_mask = |&(seen, answer): &(usize, usize)| {
            let (mask, mut start) = (&records[seen].info.mask, 0);
            let branches = columns(layout).zip(&records[answer].action);
            branches.filter(|((part, _), _)| part.kind == Kind::Discrete).any(
                |((part, _), &pick)| {
                    let options = mask.get(start..start + part.size).unwrap_or_default();
                    start += part.size;
                    options.get(pick as usize) == Some(&true)
                },
            )
        };
        self.pairs(shift).filter(breaks_mask).count()
    }

    /// In the order in which they began, with the numbers of the given sensors.
    pub fn episodes(&self, shift: u8, sensors: &[usize]) -> Vec<Vec<Step>> {
        let (records, mut episodes) = (&self.file.records, Vec::<Vec<Step>>::new());
        // For a record that carries an episode on, which episode.
        let mut continues = HashMap::new();
        for (seen, answer) in self.pairs(shift) {
            let info = &records[seen].info;
            let episode = continues.remove(&seen).unwrap_or_else(|| {
                episodes.push(Vec::new());
                episodes.len() - 1
            });
            let mut events = Vec::new();
            // What came before an episode's first decision is that decision's to carry.
            if episodes[episode].is_empty() && !info.done {
                events.extend(outcome(&records[seen]));
            }
            if let Some(next) = self.next[seen] {
                events.extend(outcome(&records[next]));
                match self.next[next] {
                    _ if records[next].info.done => {}
                    // The step between is lost, but not what it won.
                    Some(end) if self.done_is_wiped && shift == 1 && records[end].info.done => {
                        events.extend(outcome(&records[end]));
                    }
                    _ => drop(continues.insert(next, episode)),
                }
            }
            let numbers = sensors.iter().flat_map(|&at| &info.observations[at].floats.values);
            let (observation, action) =
                (numbers.copied().collect(), records[answer].action.clone());
            episodes[episode].push(Step { observation, action, events });
        }
        episodes
    }
}

fn outcome(Record { info, .. }: &Record) -> impl Iterator<Item = (&'static str, f32)> {
    let all = [
        ("reward", info.reward),
        ("group_reward", info.group_reward),
        ("done", info.done.into()),
        ("max_step_reached", info.max_step_reached.into()),
    ];
    all.into_iter().filter(|(_, value)| *value != 0.0 && value.is_finite())
}

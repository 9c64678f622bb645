//! A round's play: which steps the policy drew, and what followed each.

use crate::error::{Result, ensure};
use crate::policy::Policy;
use crate::record::{Conduct, Ending, Episode, Recording, Source};
use crate::train::dataset::Dataset;
use ndarray::Array1;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A colder bot tries nothing, and so cannot learn.
const LEAST_TEMPERATURE: f32 = 0.05;
/// Fewer do not show how much episodes vary.
pub(super) const FEWEST_EPISODES: u64 = 10;
/// The standard deviation of results, in rewards, of a bot that loses one time in five.
const FULL_SPREAD: f32 = 0.4;
const LEAST_VARIETY: f32 = 0.03;

/// An episode's steps so far, and how many events it has had, pooled by a hash of their names.
pub(super) type Progress = [f32; 17];

#[derive(Clone)]
pub(super) struct Stretch {
    /// Among all of the round's.
    pub steps: Range<usize>,
    /// Whether the game could have gone on after them.
    goes_on: bool,
    /// Unless its recording just stopped.
    pub is_whole: bool,
}

#[derive(Clone)]
pub(super) struct Experience {
    pub data: Dataset,
    pub episodes: Vec<Stretch>,
    /// For each step.
    pub rewards: Vec<f32>,
    pub progress: Vec<Progress>,
    /// The fingerprints that may have drawn a step: the policy's own, and that of the round before.
    pub players: [u64; 2],
    /// The steps that each of those drew.
    pub drawn: [usize; 2],
    /// Those that other policies drew.
    pub foreign: usize,
    pub events: BTreeSet<String>,
}

impl Experience {
    /// `earlier` has the policies of earlier rounds, oldest first, to explain a refusal by.
    pub fn new(
        policy: &Policy,
        (before, earlier): (Option<u64>, &[u64]),
        recordings: &[Recording],
        weights: &BTreeMap<String, f32>,
    ) -> Result<Self> {
        for (number, recording) in (1..).zip(recordings) {
            let rates = [recording.schema(), policy.schema()].map(|it| it.decisions_per_second());
            ensure!(
                rates[0] == rates[1],
                SchemaMismatch,
                "recording {number} has {} decisions a second and the policy {}, so it is not that policy's play",
                rates[0],
                rates[1]
            );
        }
        let mut data =
            Dataset::new((policy.schema(), "the policy"), recordings, &[Source::Policy])?;
        data.as_played = true;
        let players = [policy.fingerprint(), before.unwrap_or(policy.fingerprint())];
        let (mut drawn, mut others, mut keep) = ([0; 2], BTreeMap::new(), Vec::new());
        for episode in (0..data.episodes()).map(|at| data.episode(at)) {
            let before = drawn;
            for conduct in (0..episode.len()).filter_map(|index| episode.conduct(index)) {
                match player(players, conduct) {
                    Some(player) => drawn[player] += 1,
                    None => *others.entry(conduct.policy).or_insert(0) += 1,
                }
                ensure!(
                    !players.contains(&conduct.policy) || conduct.style.fits(Some(policy)),
                    InvalidFile,
                    "a recording holds a style that does not fit its policy"
                );
            }
            keep.push(drawn != before);
        }
        ensure!(drawn != [0; 2], InvalidArgument, "{}", refusal(policy, earlier, &others));
        data.retain(&keep);

        let has_endings = Vec::from_iter(recordings.iter().map(|recording| {
            recording.episodes().iter().any(|episode| episode.ending().is_some())
        }));
        let (mut episodes, mut rewards, mut events) = (Vec::new(), Vec::new(), BTreeSet::new());
        let mut progress = Vec::new();
        for at in 0..data.episodes() {
            let (episode, start) = (data.episode(at), rewards.len());
            let (own, counts) = outcomes(episode, weights);
            rewards.extend(own);
            progress.extend(counts);
            events.extend(episode.events().map(|event| event.name.clone()));
            // Many hosts end a round only by ending its recording.
            let seems_cut = has_endings[data.place(at).0] && rewards[rewards.len() - 1] == 0.0;
            let goes_on = episode.ending().map_or(seems_cut, |ending| ending == Ending::CutShort);
            let is_whole = episode.ending().is_some() || !goes_on;
            episodes.push(Stretch { steps: start..rewards.len(), goes_on, is_whole });
        }
        ensure!(
            rewards.iter().all(|reward| reward.abs() < 1e12),
            NotFinite,
            "a step's reward is too large"
        );
        let foreign = others.values().sum();
        Ok(Self { data, episodes, rewards, progress, players, drawn, foreign, events })
    }

    pub fn largest_reward(&self) -> f32 {
        self.rewards.iter().fold(0.0, |most, reward| reward.abs().max(most))
    }

    /// Each episode's summed rewards. One that two recordings share counts once, where it ends.
    pub fn results(&self) -> Array1<f64> {
        let any_whole = self.episodes.iter().any(|episode| episode.is_whole);
        let counted = self.episodes.iter().filter(|episode| episode.is_whole || !any_whole);
        counted
            .map(|it| self.rewards[it.steps.clone()].iter().copied().map(f64::from).sum())
            .collect()
    }

    /// How much the episodes' results differ, up to 1. Where they are all alike, a full step would follow noise.
    pub fn variety(&self) -> f32 {
        let results = self.results();
        if (results.len() as u64) < FEWEST_EPISODES {
            return 1.0;
        }
        let spread = results.std(0.0) as f32 / self.largest_reward().max(f32::MIN_POSITIVE);
        (spread / FULL_SPREAD).powi(2).clamp(LEAST_VARIETY, 1.0)
    }

    /// A step's place among all, how it was drawn, and by which of the players.
    pub fn drawing(&self, episode: usize, index: usize) -> (usize, Option<(&Conduct, usize)>) {
        let conduct = self.data.episode(episode).conduct(index);
        (
            self.episodes[episode].steps.start + index,
            conduct.and_then(|it| Some((it, player(self.players, it)?))),
        )
    }

    /// For each step, by how much things went better than `values` expected, as in "High-Dimensional Continuous
    /// Control Using Generalized Advantage Estimation". Later surprises fade by `trace` a step, and `usual` is taken
    /// from each.
    pub fn advantages(&self, values: &[f32], discount: f32, trace: f32, usual: f32) -> Vec<f32> {
        let mut advantages = vec![0.0; values.len()];
        for Stretch { steps, goes_on, .. } in &self.episodes {
            let (mut next, mut later) = (if *goes_on { values[steps.end - 1] } else { 0.0 }, 0.0);
            for at in steps.clone().rev() {
                later = self.rewards[at] + discount * (next + trace * later) - values[at] - usual;
                (advantages[at], next) = (later, values[at]);
            }
        }
        advantages
    }
}

fn player(players: [u64; 2], conduct: &Conduct) -> Option<usize> {
    let explores = (LEAST_TEMPERATURE..=1e4).contains(&conduct.temperature);
    players.iter().position(|&player| player == conduct.policy).filter(|_| explores)
}

/// Each step's reward, and the progress before it. An event belongs to the last step that was sensed before it.
fn outcomes(episode: &Episode, weights: &BTreeMap<String, f32>) -> (Vec<f32>, Vec<Progress>) {
    let times_us = Vec::from_iter(episode.steps().map(|step| step.time_us));
    let mut rewards = vec![0.0; times_us.len()];
    let mut progress = vec![Progress::default(); times_us.len()];
    for event in episode.events() {
        let step = times_us.partition_point(|&time_us| time_us < event.time_us).saturating_sub(1);
        rewards[step] += weights.get(&event.name).map_or(0.0, |weight| weight * event.value);
        let pools = &mut progress[step][1..];
        pools[crc32fast::hash(event.name.as_bytes()) as usize % pools.len()] += 1.0;
    }
    let mut sums = Progress::default();
    for own in &mut progress {
        own[0] = 1.0;
        sums.iter_mut().zip(own).for_each(|(sum, own)| (*own, *sum) = (*sum, *sum + *own));
    }
    (rewards, progress)
}

fn refusal(policy: &Policy, earlier: &[u64], others: &BTreeMap<u64, usize>) -> String {
    let own = policy.fingerprint();
    let Some((&other, _)) = others.iter().max_by_key(|other| other.1) else {
        return "the recordings hold no step that a policy drew. Record the bot as it plays; people's play, and a bot's \
                from release 0.1, cannot be practised on"
            .into();
    };
    match earlier.iter().rposition(|&policy| policy == other) {
        _ if others.contains_key(&own) => format!(
            "the bot played at a temperature under {LEAST_TEMPERATURE}, so it tried nothing to learn from"
        ),
        Some(round) => format!(
            "the recordings are of the policy that played round {}, and practice has had {} since. Record its newest \
             policy, or start again from the clone",
            round + 1,
            earlier.len() - round
        ),
        None => format!(
            "the recordings are of another policy, with the fingerprint {other:016x}. Record the one that is \
             practising, which has {own:016x}"
        ),
    }
}

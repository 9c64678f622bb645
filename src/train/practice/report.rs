//! How practice is going.

use super::experience::{Experience, FEWEST_EPISODES};
use crate::stored::{self, stored_as};
use crate::typed::no_such;
use serde::Serialize;
use std::collections::BTreeMap;

/// A bot has got worse if this many latest rounds are this many standard errors below its first.
const LATEST_ROUNDS: usize = 3;
const SURE: f64 = 2.5;

/// The play that one round of practice learned from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PracticeRound {
    /// The fingerprint of the policy that the round began with.
    #[serde(skip)]
    pub policy: u64,
    /// The episodes that it played.
    pub episodes: u64,
    /// The decisions that it drew.
    pub steps: u64,
    /// The mean of an episode's summed rewards.
    pub reward: f64,
    /// The standard error of that.
    pub reward_error: f64,
    /// For games in which an episode is no fixed task.
    pub reward_per_minute: f64,
    /// Its divergence from the clone, in nats a decision.
    pub distance: f64,
}

stored_as!(PracticeRound => stored::policy::Round {
    policy, episodes, steps, reward, reward_error, reward_per_minute, distance,
});

impl PracticeRound {
    pub(super) fn new(experience: &Experience, summed_distance: f64) -> Self {
        let (sums, total) =
            (experience.results(), experience.rewards.iter().copied().map(f64::from).sum::<f64>());
        let (count, steps) = (sums.len() as f64, experience.drawn[0] + experience.drawn[1]);
        let minutes =
            experience.rewards.len() as f64 / experience.data.schema.decisions_per_second() / 60.0;
        Self {
            policy: experience.players[0],
            episodes: sums.len() as u64,
            steps: steps as u64,
            reward: total / count,
            reward_error: sums.std(0.0) / (count - 1.0).max(1.0).sqrt(),
            reward_per_minute: total / minutes,
            distance: summed_distance / steps as f64,
        }
    }
}

/// Of the last of `rounds`, which learned from `experience`. A warm policy plays above the clone's temperature.
pub(super) fn warnings(
    experience: &Experience,
    rewards: &BTreeMap<String, f32>,
    (rounds, is_warm): (&[PracticeRound], bool),
) -> Vec<String> {
    let known = Vec::from_iter(&experience.events);
    // A bot may well learn to avoid a penalty altogether.
    let expected = rewards.iter().filter(|(_, weight)| **weight > 0.0 || rounds.len() == 1);
    let absent = expected.map(|it| it.0).filter(|event| !experience.events.contains(*event));
    let mut warnings = Vec::from_iter(absent.map(|event| {
        format!(
            "a reward never occurs in this play, so it teaches nothing: {}",
            no_such("event", event, &known)
        )
    }));
    if experience.foreign > 0 {
        warnings.push(format!(
            "{} steps were left out, since another policy drew them or the temperature was too low",
            experience.foreign
        ));
    }
    if let [first, later @ ..] = rounds
        && let Some(latest) = later.last_chunk::<LATEST_ROUNDS>()
        && latest.iter().chain([first]).all(|round| round.episodes >= FEWEST_EPISODES)
    {
        let mean = |read: fn(&PracticeRound) -> f64| {
            latest.iter().map(read).sum::<f64>() / LATEST_ROUNDS as f64
        };
        let (reward, variance) =
            (mean(|round| round.reward), mean(|round| round.reward_error.powi(2)));
        if first.reward - reward
            > SURE * (first.reward_error.powi(2) + variance / LATEST_ROUNDS as f64).sqrt()
        {
            let remedy = match is_warm {
                true => "It is still trying things at a higher temperature, so go on",
                false => {
                    "Unless its game has got harder, start again with more play in each round, or a higher likeness"
                }
            };
            warnings.push(format!(
                "the bot has got worse: an episode earns {reward:.2}, and earned {:.2} at first. {remedy}",
                first.reward
            ));
        }
    }
    warnings
}

//! The cognitive field of "FALCON: a fusion architecture for learning, cognition, and navigation".

use super::settings::{MAX_NODES, Settings};
use crate::stored::{self, stored_as};

/// Among nodes that hold an input, the choice function prefers the tightest.
const CHOICE_BIAS: f32 = 0.1;
const REWARD_VIGILANCE: f32 = 0.5;
/// A node predicts for states this much less alike than those that it learns from.
const GENERALISATION: f32 = 0.08;
/// A node's mean forgets at least this fast, so that it follows a game that changes.
const LEAST_RATE: f32 = 0.25;

/// Each value with its complement, so that a node's weights are a box.
pub(super) type Coded = [f32; 2];

pub(super) fn code(share: f32) -> Coded {
    [share, 1.0 - share]
}

#[derive(Clone, Default)]
pub(super) struct Category {
    pub sensory: Vec<Coded>,
    /// The motor field is one-hot at a vigilance of 1, so its weights are just this.
    pub option: u32,
    pub feedback: Coded,
    pub mean_reward: f32,
    pub successes: u32,
    pub failures: u32,
    pub zeros_in_a_row: u32,
    /// For the bandit: its uses, each counting less as it ages.
    pub votes: f32,
}

stored_as!(Category => stored::weapons::Category {
    sensory, option, feedback, mean_reward, successes, failures, zeros_in_a_row, votes,
});

fn size(weights: &[Coded]) -> f32 {
    weights.as_flattened().iter().sum()
}

fn overlap(input: &[Coded], weights: &[Coded]) -> f32 {
    input
        .as_flattened()
        .iter()
        .zip(weights.as_flattened())
        .map(|(input, weight)| input.min(*weight))
        .sum()
}

fn activation(input: &[Coded], weights: &[Coded]) -> f32 {
    overlap(input, weights) / (CHOICE_BIAS + size(weights))
}

pub(super) fn likeness(input: &[Coded], weights: &[Coded]) -> f32 {
    overlap(input, weights) / input.len() as f32
}

impl Category {
    /// One that has not been used yet.
    pub fn new(state: &[Coded], option: u32, reward: f32) -> Self {
        Self { sensory: state.into(), option, feedback: code(reward), ..Self::default() }
    }

    /// The mean follows the reward at `least_rate` or faster.
    pub fn count(&mut self, reward: f32, least_rate: f32) {
        let tally = if reward > 0.0 { &mut self.successes } else { &mut self.failures };
        *tally = tally.saturating_add(1);
        self.zeros_in_a_row = if reward > 0.0 { 0 } else { self.zeros_in_a_row.saturating_add(1) };
        let rate = (1.0 / (self.successes as f32 + self.failures as f32)).max(least_rate);
        self.mean_reward += rate * (reward - self.mean_reward);
        // Keeps a fading mean from becoming subnormal, which hosts treat differently.
        self.mean_reward = if self.mean_reward < 1e-9 { 0.0 } else { self.mean_reward };
    }
}

#[derive(Clone, Default)]
pub(super) struct Field {
    pub nodes: Vec<Category>,
}

stored_as!(Field => stored::weapons::Field { nodes });

impl Field {
    /// The node that speaks for an option in a state, if any is alike enough.
    pub fn winner(&self, settings: &Settings, state: &[Coded], option: u32) -> Option<usize> {
        self.best(option, |node| {
            (likeness(state, &node.sensory) >= settings.vigilance - GENERALISATION)
                .then(|| activation(state, &node.sensory))
        })
    }

    /// The newest wins a tie.
    pub fn best(&self, option: u32, rank: impl Fn(&Category) -> Option<f32>) -> Option<usize> {
        let own = self.nodes.iter().enumerate().filter(|(_, node)| node.option == option);
        own.filter_map(|(at, node)| Some((at, rank(node)?)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|best| best.0)
    }

    fn resonant(
        &self,
        settings: &Settings,
        state: &[Coded],
        option: u32,
        feedback: &[Coded],
    ) -> Option<usize> {
        let mut vigilance = settings.vigilance;
        loop {
            let rank = |node: &Category| {
                activation(state, &node.sensory) + activation(feedback, &[node.feedback])
            };
            let at = self.best(option, |node| {
                (likeness(state, &node.sensory) >= vigilance).then(|| rank(node))
            })?;
            if likeness(feedback, &[self.nodes[at].feedback]) >= REWARD_VIGILANCE {
                return Some(at);
            }
            // It expected another reward here, so only a closer node may try.
            vigilance = likeness(state, &self.nodes[at].sensory) + 1e-4;
        }
    }

    pub fn learn(&mut self, settings: &Settings, state: &[Coded], option: u32, reward: f32) {
        let (winner, feedback) = (self.winner(settings, state, option), [code(reward)]);
        let learns = reward > 0.0 || !settings.positive_only;
        let resonant = learns.then(|| self.resonant(settings, state, option, &feedback)).flatten();
        if let Some(node) = resonant.map(|at| &mut self.nodes[at]) {
            let pairs =
                node.sensory.iter_mut().zip(state).chain([(&mut node.feedback, &feedback[0])]);
            for (weight, input) in
                pairs.flat_map(|(weights, inputs)| weights.iter_mut().zip(inputs))
            {
                *weight -= settings.learning_rate * (*weight - input).max(0.0);
            }
            node.count(reward, LEAST_RATE);
        }
        // The node that advised this answers for it, unless the state was outside what it can learn and gets its own.
        let answers = |&at: &usize| {
            Some(at) != resonant
                && (!learns || likeness(state, &self.nodes[at].sensory) >= settings.vigilance)
        };
        if let Some(at) = winner.filter(answers) {
            self.nodes[at].count(reward, LEAST_RATE);
        }
        self.nodes.retain(|node| {
            let fails = settings.drop_failing && node.failures > node.successes;
            !fails && !(1..=node.zeros_in_a_row).contains(&settings.drop_after_zeros)
        });
        if learns && resonant.is_none() {
            self.add(settings, state, option, reward);
        }
    }

    fn add(&mut self, settings: &Settings, state: &[Coded], option: u32, reward: f32) {
        if settings.max_nodes > 0 && self.nodes.len() >= settings.max_nodes as usize {
            let worst = (0..self.nodes.len())
                .min_by(|&a, &b| self.nodes[a].mean_reward.total_cmp(&self.nodes[b].mean_reward));
            self.nodes.remove(worst.unwrap_or(0));
        }
        if self.nodes.len() < MAX_NODES as usize {
            let mut node = Category::new(state, option, reward);
            node.count(reward, LEAST_RATE);
            self.nodes.push(node);
        }
    }
}

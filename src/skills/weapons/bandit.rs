//! The field as a contextual bandit: nearby nodes vote on what an option earns, and it tries the options that few
//! speak for. This is the upper confidence bound of "On Upper-Confidence Bound Policies for Switching Bandit
//! Problems", smoothed over states.

use super::field::{Category, Coded, Field, likeness};
use super::settings::{MAX_NODES, Settings};

/// A node's vote is a sixteenth at this distance in each value, where a value's range is 1.
const REACH: f32 = 0.33;
/// What each use leaves of every vote.
const KEPT: f32 = 0.996;
/// With one vote for it, an option is hoped to earn this share of the best one's reward more than it has.
const OPTIMISM: f32 = 0.3;
/// The votes that an option has where nothing is known of it.
const LEAST_VOTES: f32 = 0.04;
/// What an outcome that is all surprise leaves of its option's votes.
const DOUBT: f32 = 0.96;

/// How much a node's vote counts in a state.
fn nearness(state: &[Coded], node: &Category) -> f32 {
    let apart = |(own, [low, rest]): (&Coded, &Coded)| own[0] - low.midpoint(1.0 - rest);
    let squared: f32 = state.iter().zip(&node.sensory).map(apart).map(|it| it * it).sum();
    let spread = 1.0 + squared / (REACH * REACH * state.len() as f32);
    1.0 / (spread * spread * spread * spread)
}

impl Field {
    /// The votes on an option, and the reward that they expect.
    fn poll(&self, state: &[Coded], option: u32) -> (f32, f32) {
        let own = self.nodes.iter().filter(|node| node.option == option);
        let (votes, sum) = own.fold((0.0, 0.0), |(votes, sum), node| {
            let vote = node.votes * nearness(state, node);
            (votes + vote, sum + vote * node.mean_reward)
        });
        (votes, sum / votes.max(1e-9))
    }

    /// The option with the most hope, what it is expected to earn, and whether another is expected to earn more.
    pub fn most_hoped(
        &self,
        settings: &Settings,
        state: &[Coded],
        options: &[u32],
    ) -> (u32, Option<f32>, bool) {
        let polls =
            Vec::from_iter(options.iter().map(|&option| (option, self.poll(state, option))));
        let best = polls.iter().map(|poll| poll.1.1).fold(0.0, f32::max);
        let optimism = if settings.exploration > 0.0 { OPTIMISM * best.max(1e-3) } else { 0.0 };
        let hope = |(votes, mean): (f32, f32)| mean + optimism / (votes + LEAST_VOTES).sqrt();
        let chosen = polls.into_iter().rev().max_by(|a, b| hope(a.1).total_cmp(&hope(b.1)));
        let (option, (votes, mean)) = chosen.unwrap_or_default();
        (option, (votes >= LEAST_VOTES).then_some(mean), mean < best || votes < LEAST_VOTES)
    }

    pub fn vote(&mut self, settings: &Settings, state: &[Coded], option: u32, reward: f32) {
        let expected = self.poll(state, option).1;
        let surprise = (reward - expected).abs() / (reward + expected).max(1e-6);
        for node in &mut self.nodes {
            node.votes *= KEPT
                * if node.option == option {
                    1.0 - (1.0 - DOUBT) * surprise * surprise
                } else {
                    1.0
                };
        }
        // This also keeps votes from becoming subnormal, which hosts treat differently.
        self.nodes.retain(|node| node.votes > 1e-3);
        let alike = |node: &Category| {
            Some(likeness(state, &node.sensory)).filter(|&it| it >= settings.vigilance)
        };
        let at = self.best(option, alike).unwrap_or_else(|| {
            let most = if settings.max_nodes > 0 { settings.max_nodes } else { MAX_NODES };
            if self.nodes.len() >= most as usize {
                let votes = |at: usize| self.nodes[at].votes;
                let weakest = (0..self.nodes.len()).min_by(|&a, &b| votes(a).total_cmp(&votes(b)));
                self.nodes.remove(weakest.unwrap_or(0));
            }
            self.nodes.push(Category::new(state, option, reward));
            self.nodes.len() - 1
        });
        let node = &mut self.nodes[at];
        let bounds = node.sensory.as_flattened_mut().iter_mut().zip(state.as_flattened());
        bounds.for_each(|(bound, own)| *bound = bound.min(*own));
        node.votes += 1.0;
        node.count(reward, 1.0 / node.votes);
    }
}

//! A round's second stage: how much better than expected each step went.

use super::learner::Learner;
use super::play::Play;
use super::value::Critic;
use crate::math::Random;
use ndarray::{Array2, Axis, aview1, s};
use rand::seq::SliceRandom;

/// Passes of the value head over a round's steps. A new one takes more, before it is used.
const PASSES: [usize; 2] = [3, 10];
const BATCH: usize = 256;
/// A batch, in steps of training.
pub(super) const BATCH_WORTH: usize = BATCH / 8;
/// A step is credited with the surprises of about this long, and the value head learns from those of this long.
const CREDIT_SECONDS: [f32; 2] = [1.0, 4.0];
/// Smaller advantages than this share of a reward are the value head's own noise.
const LEAST_SPREAD: f32 = 0.02;

/// Each pass values every step, and then learns from them all.
pub(super) struct Valuing {
    /// These run by step.
    states: Array2<f32>,
    values: Vec<f32>,
    targets: Vec<f32>,
    order: Vec<usize>,
    /// The batches that are done, of both halves of every pass.
    done: usize,
    is_critic_new: bool,
}

impl Valuing {
    /// `None` until there has been a reward.
    pub fn new(states: Array2<f32>, play: &Play, learner: &mut Learner) -> Option<Self> {
        let unit = play.experience.largest_reward();
        let (is_critic_new, steps) = (learner.critic.is_none(), states.nrows());
        if is_critic_new && unit.is_normal() {
            learner.critic = Some(Critic::new(&states, unit));
        }
        let (values, order) = (vec![0.0; steps], (0..steps).collect());
        let begun = Self { states, values, targets: Vec::new(), order, done: 0, is_critic_new };
        learner.critic.is_some().then_some(begun)
    }

    /// Does one batch, and returns whether that was the last.
    pub fn advance(&mut self, play: &mut Play, learner: &mut Learner, random: &mut Random) -> bool {
        let (steps, passes) = (self.values.len(), PASSES[usize::from(self.is_critic_new)]);
        let critic = learner.critic.as_mut().expect("this stage needs one");
        let batches = steps.div_ceil(BATCH);
        let (pass, next) = (self.done / (2 * batches), self.done % (2 * batches));
        let batch = next % batches * BATCH..steps.min((next % batches + 1) * BATCH);
        if next >= batches {
            let chosen = &self.order[batch];
            let targets = Vec::from_iter(chosen.iter().map(|&step| self.targets[step]));
            critic.learn(self.states.select(Axis(0), chosen).view(), &targets);
        } else {
            let values = critic.values(self.states.slice(s![batch.clone(), ..]));
            self.values[batch].iter_mut().zip(values).for_each(|(kept, value)| *kept = value);
        }

        if next + 1 == batches {
            let seconds = 1.0 / play.experience.data.schema.decisions_per_second() as f32;
            let discount = 0.5f32.powf(seconds / learner.half_life_seconds);
            let [brief, long] = CREDIT_SECONDS.map(|span| (-seconds / span).exp());
            let surprises =
                |trace, usual| play.experience.advantages(&self.values, discount, trace, usual);
            // A head that expects too little would otherwise favour whatever makes an episode longer.
            let usual = aview1(&surprises(0.0, 0.0)).mean().unwrap_or(0.0);
            let (advantages, errors) = (surprises(brief, usual), surprises(long, 0.0));
            // A head that has learned from these steps knows in part how each turned out, which hides the surprises.
            if pass == if self.is_critic_new { passes - 1 } else { 0 } {
                let all = aview1(&advantages);
                let spread = all.std(0.0).max(LEAST_SPREAD * critic.head.unit);
                let mean = all.mean().unwrap_or(0.0);
                for (assessed, advantage) in play.assessed.iter_mut().zip(&advantages) {
                    assessed.advantage = (advantage - mean) / spread;
                }
            }
            self.targets = errors.iter().zip(&self.values).map(|(error, it)| error + it).collect();
            self.order.shuffle(random);
        }
        self.done += 1;
        self.done == 2 * batches * passes
    }
}

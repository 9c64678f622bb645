//! One round of learning, in slices: assess the play, fit the value head, move the policy, and measure how far.

use super::assessing::Assessing;
use super::experience::Experience;
use super::improving::Improving;
use super::learner::Learner;
use super::measuring::Measuring;
use super::objective::Assessed;
use super::play::{LANES, Play, WINDOW};
use super::valuing::{BATCH_WORTH, Valuing};
use crate::math::Random;
use crate::train::tape::Tape;
use ndarray::Array2;

pub(super) enum Stage {
    Assessing(Assessing),
    Valuing(Valuing),
    Improving(Improving),
    Measuring(Measuring),
    /// With how far the policy moved, in nats a decision, if it did.
    Done(Option<f32>),
}

pub(super) struct Round {
    pub play: Play,
    pub stage: Stage,
    random: Random,
}

impl Round {
    pub fn new(experience: Experience, learner: &Learner, mut random: Random) -> Self {
        let steps = experience.rewards.len();
        let play = Play {
            tape: Tape::shuffled(&experience.data, LANES, WINDOW, &mut random).into(),
            cloned: Array2::zeros((steps, learner.topology().heads().outputs)),
            assessed: vec![Assessed::default(); steps],
            distance: 0.0,
            likeness: learner.config.likeness,
            max_kl: learner.config.max_kl * experience.variety(),
            experience,
        };
        Self { play, stage: Stage::Assessing(Assessing::new(steps, learner)), random }
    }

    /// Does one window or batch, and returns about how many steps of training that was worth.
    pub fn advance(&mut self, learner: &mut Learner) -> usize {
        let Self { play, stage, random } = self;
        let (steps, next) = match stage {
            Stage::Assessing(own) => {
                let states = own.advance(play, learner);
                let valuing = states.map(|states| Valuing::new(states, play, learner));
                // With no reward so far, there is nothing to learn.
                (LANES * WINDOW, valuing.map(|it| it.map_or(Stage::Done(None), Stage::Valuing)))
            }
            Stage::Valuing(own) => {
                let is_done = own.advance(play, learner, random);
                (BATCH_WORTH, is_done.then(|| Stage::Improving(Improving::new(learner))))
            }
            Stage::Improving(own) => {
                let is_done = own.advance(play, learner);
                (LANES * WINDOW, is_done.then(|| Stage::Measuring(Measuring::default())))
            }
            Stage::Measuring(own) => {
                (LANES * WINDOW / 2, own.advance(play, learner).map(|far| Stage::Done(Some(far))))
            }
            Stage::Done(_) => (0, None),
        };
        if let Some(next) = next {
            *stage = next;
        }
        steps
    }
}

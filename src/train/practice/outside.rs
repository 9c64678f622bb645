//! Lets a trainer outside the library, such as PyTorch, move a round's policy.

use super::Practice;
use super::improving::EPOCHS;
use super::play::WINDOW;
use super::round::Stage;
use crate::error::{Result, ensure, error, finite};
use crate::train::course::Course;
use crate::train::plan::{Plan, Rules};
use crate::train::{Feed, TrainConfig};
use std::sync::Arc;

fn no_round() -> crate::Error {
    error!(InvalidArgument, "no round is under way; begin one first")
}

impl Practice {
    /// Works through the round's first stages, and gives the batches to learn from.
    pub(crate) fn feed(&mut self) -> Result<Feed> {
        let (round, learner) = (self.under_way.as_mut().ok_or_else(no_round)?, &mut self.learner);
        while matches!(round.stage, Stage::Assessing(_) | Stage::Valuing(_)) {
            round.advance(learner);
        }
        let (play, about) = (round.play.clone(), &learner.clone.about);
        let config = TrainConfig {
            architecture: about.topology.architecture.clone(),
            epochs: if matches!(round.stage, Stage::Done(_)) { 0 } else { EPOCHS as u32 },
            batch: play.tape.lanes() as u32,
            window: WINDOW as u32,
            learning_rate: Some(learner.rate),
            seed: learner.config.seed,
            weight_decay: 0.0,
            dropout: 0.0,
            patience: 0,
            ..TrainConfig::without_fitting()
        };
        let plan = Plan { config, rules: Rules::default() };
        let course = Course::bare(plan, about.topology.clone(), play.experience.data.clone());
        Ok(Feed {
            course: Arc::new(course),
            weights: learner.weights.clone(),
            train_tape: (0, play.tape.clone()).into(),
            play: Some(play),
        })
    }

    /// Ends the round with these weights.
    pub(crate) fn end_with(&mut self, weights: &[f32]) -> Result<()> {
        let (given, wanted) = (weights.len(), self.learner.weights.len());
        ensure!(given == wanted, WrongLength, "count is {given}; the policy has {wanted} weights");
        finite("weights", weights)?;
        let round = self.under_way.as_mut().ok_or_else(no_round)?;
        match round.stage {
            Stage::Improving(_) | Stage::Measuring(_) => {
                round.stage = Stage::Measuring(Default::default());
                self.learner.weights.copy_from_slice(weights);
            }
            Stage::Done(_) => {}
            _ => {
                return Err(error!(InvalidArgument, "the round's data set has not been taken yet"));
            }
        }
        self.advance(u64::MAX).map(drop)
    }

    /// Of the batch that the round under way last learned from, as a mean over its rows.
    pub(crate) fn gradient(&self) -> Result<Vec<f32>> {
        let round = self.under_way.as_ref().ok_or_else(no_round)?;
        let has_learned = match &round.stage {
            Stage::Improving(own) => own.updates > 0,
            stage => matches!(stage, Stage::Measuring(_)),
        };
        ensure!(has_learned, InvalidArgument, "the round has not learned from a batch yet");
        let rows = (round.play.tape.lanes() * WINDOW) as f32;
        Ok(self.learner.workers[0].policy.gradient.iter().map(|sum| sum / rows).collect())
    }
}

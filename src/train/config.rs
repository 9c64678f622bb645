//! A trainer's settings.

use crate::error::{Result, ensure, within};
use crate::policy::Architecture;
use crate::record::Source;
use serde::{Deserialize, Serialize};

/// How to train. The defaults suit an hour or two of play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrainConfig {
    /// The network's widths.
    pub architecture: Architecture,
    /// The most passes over the data. The learning rate decays over this many.
    pub epochs: u32,
    /// Stops after this many epochs without a better validation score; 0 never stops early.
    pub patience: u32,
    /// The sequences in each update.
    pub batch: u32,
    /// The steps of each sequence that gradients flow back through.
    pub window: u32,
    /// Adam's highest rate. `None` takes 0.002, and less for layers wider than 256.
    pub learning_rate: Option<f32>,
    /// Each update shrinks the weights by this, times the learning rate.
    pub weight_decay: f32,
    /// The share of units dropped on the way into and out of the memory.
    pub dropout: f32,
    /// How much more the senses count than the likeliest fit would have it, where the schema has
    /// `previous_action`. More reacts more sharply and predicts a little worse; 0 is plain cloning.
    pub guidance: f32,
    /// The share of the large layers' weights to remove, for a policy that is faster and smaller.
    pub prune: f32,
    /// The share of steps held out, as whole episodes, when no validation recordings are given.
    pub validation_share: f32,
    /// Whether to swap left and right at random, where the schema declares `mirror`.
    pub mirror: bool,
    /// Trains without sight, hearing and bearings: a twin that the real policy should beat.
    pub blind: bool,
    /// Whose steps to imitate. Other steps only feed the memory.
    pub learn_from: Vec<Source>,
    /// The same seed, data and thread count give the same policy on the same processor.
    pub seed: u64,
    /// How many threads a slice of training may use.
    pub threads: u32,
}

impl Default for TrainConfig {
    fn default() -> Self {
        Self {
            architecture: Architecture::default(),
            epochs: 30,
            patience: 10,
            batch: 12,
            window: 64,
            learning_rate: None,
            weight_decay: 0.3,
            dropout: 0.2,
            guidance: 0.4,
            prune: 0.0,
            validation_share: 0.1,
            mirror: true,
            blind: false,
            learn_from: vec![Source::Human, Source::Script, Source::Lesson],
            seed: 0,
            threads: 1,
        }
    }
}

impl TrainConfig {
    pub(super) fn check(&self) -> Result<()> {
        within("epochs", self.epochs, 1, 1_000_000)?;
        within("batch", self.batch, 1, 1024)?;
        within("window", self.window, 1, 1024)?;
        within("batch times window", self.batch * self.window, 1, 65_536)?;
        within("learning_rate", self.peak_rate(), 1e-9, 1.0)?;
        within("weight_decay", self.weight_decay, 0.0, 1.0)?;
        within("dropout", self.dropout, 0.0, 0.95)?;
        within("guidance", self.guidance, 0.0, 4.0)?;
        within("prune", self.prune, 0.0, 0.95)?;
        within("validation_share", self.validation_share, 0.0, 0.5)?;
        within("threads", self.threads, 1, 1024)?;
        ensure!(
            !self.learn_from.is_empty(),
            InvalidArgument,
            "learn_from names nobody to learn from"
        );
        Ok(())
    }

    /// The learning rate at one update of `total`.
    pub(super) fn rate_at(&self, update: u64, total: u64) -> f32 {
        self.peak_rate() * super::adam::schedule(update, total)
    }

    pub(super) fn peak_rate(&self) -> f32 {
        let Architecture { before, lstm, after, .. } = &self.architecture;
        let widest =
            before.iter().chain(lstm).chain(after).fold(256, |widest, &width| width.max(widest));
        self.learning_rate.unwrap_or(0.002 * 256.0 / widest as f32)
    }
}

//! All that stays the same through a run: its settings, its network and its data.

use super::dataset::Dataset;
use super::guidance::Guide;
use super::plan::Plan;
use super::scaling::Scaling;
use super::standardise::{self, can_scale_senses};
use super::tape::Tape;
use super::{TrainConfig, filters, hand, mismatch, temperature};
use crate::error::{Result, ensure};
use crate::policy::net::Topology;
use crate::policy::{Baselines, PolicyFile, TrainingSummary};
use crate::record::Recording;
use crate::schema::{Mirror, Schema};

/// Half of a new LSTM's cells start out remembering for up to a window, within these numbers of steps.
/// A shorter window needs none.
const SPANS: [u32; 2] = [16, 64];

pub(super) struct Course {
    pub plan: Plan,
    pub topology: Topology,
    /// For training, and for validation.
    pub recordings: [Vec<Recording>; 2],
    pub train: Dataset,
    pub validation: Dataset,
    pub validation_tape: Tape,
    pub baselines: Baselines,
    /// Those that count in one epoch.
    pub steps: u64,
    pub mirror: Option<Mirror>,
    pub guide: Option<Guide>,
}

/// The steps to train on and to validate on.
pub(super) fn datasets(
    schema: &Schema,
    config: &TrainConfig,
    recordings: [&[Recording]; 2],
) -> Result<[Dataset; 2]> {
    let dataset = |recordings, purpose| {
        Dataset::new((schema, "the training schema"), recordings, &config.learn_from)?
            .require_steps(purpose)
    };
    // Runs with different seeds can be compared only on the same episodes.
    let split = if config.unfitted { config.seed } else { 0 };
    let mut train = dataset(recordings[0], "to train on")?;
    let validation = match recordings[1] {
        [] => train.hold_out(config.validation_share, split),
        given => dataset(given, "to validate on").map_err(|error| error.within("validation"))?,
    };
    Ok([train, validation])
}

impl Course {
    /// Without a `scaling`, it fits one if the plan asks for that.
    pub fn new(
        plan: Plan,
        scaling: Option<Scaling>,
        recordings: [&[Recording]; 2],
        [mut train, mut validation]: [Dataset; 2],
    ) -> Result<Self> {
        let (config, schema) = (&plan.config, &train.schema.clone());
        let topology = Topology::new(schema, &config.architecture)?;
        let mirror = Mirror::new(schema).filter(|_| config.mirror);
        train.blind = config.blind;
        let fit = || config.standardise.then(|| standardise::fit(&train, &plan, mirror.as_ref()));
        train.scaling = scaling.or_else(fit).unwrap_or_default();
        ensure!(
            train.scaling.fits(topology.inputs.width()),
            InvalidFile,
            "the checkpoint does not fit its own settings"
        );
        if !config.previous_action {
            train.scaling.hide_previous_action(&topology.inputs);
        }
        validation.scaling = train.scaling.clone();
        let guided = config.previous_action && !config.blind;
        let (baselines, steps) = train.baselines();
        if plan.rules.escapes {
            train.teach_escapes();
        }
        Ok(Self {
            guide: Guide::new(schema, if guided { config.guidance } else { 0.0 })?,
            validation_tape: Tape::whole(
                &validation,
                config.batch as usize,
                config.window as usize,
            ),
            recordings: recordings.map(<[Recording]>::to_vec),
            plan,
            topology,
            train,
            validation,
            baselines,
            steps,
            mirror,
        })
    }

    /// One that only holds `train` as it is, with nothing fitted and nothing held out.
    pub fn bare(plan: Plan, topology: Topology, train: Dataset) -> Self {
        let (mut validation, (baselines, steps)) = (train.clone(), train.baselines());
        validation.retain(&vec![false; train.episodes()]);
        Self {
            validation_tape: Tape::whole(&validation, 1, 1),
            recordings: Default::default(),
            plan,
            topology,
            train,
            validation,
            baselines,
            steps,
            mirror: None,
            guide: None,
        }
    }

    /// Random weights. No gradient reaches a cue that every cell forgets at once, so some start out slow,
    /// as in "Can Recurrent Neural Networks Warp Time?".
    pub fn initial_weights(&self) -> Vec<f32> {
        let mut weights = self.topology.initial_weights(self.plan.config.seed);
        if self.plan.config.standardise && can_scale_senses(&self.train, &self.plan) {
            filters::fit(&self.train, &self.topology, &mut weights);
        }
        let span = self.plan.config.window.min(SPANS[1]);
        if self.plan.config.unfitted || span < SPANS[0] {
            return weights;
        }
        for layer in &self.topology.stack {
            let (cells, biases) = (layer.recurrent(), &mut weights[layer.bias.clone()]);
            let slow = cells / 2;
            for cell in 0..slow {
                let keep = (2.0 + span as f32 * cell as f32 / slow as f32).ln();
                (biases[cell], biases[cells + cell]) = (-keep, keep);
            }
        }
        weights
    }

    /// The order of an epoch, counted from 0.
    pub fn tape(&self, epoch: usize) -> Tape {
        Tape::of_epoch(&self.train, &self.plan, self.mirror.is_some(), epoch)
    }

    /// The held-out episodes, or the training ones if there are none.
    pub fn scored_data(&self) -> &Dataset {
        if self.validation_tape.windows() > 0 { &self.validation } else { &self.train }
    }

    /// The network and its weights, with a hand if that is wanted and of use.
    fn with_hand(&self, weights: &[f32]) -> (Topology, Vec<f32>) {
        let topology = self.topology.with_hand(true).ok().filter(|_| self.plan.config.hand);
        let fit =
            || hand::fit((&self.train, &self.plan, self.mirror.as_ref()), &self.topology, weights);
        match topology.and_then(|topology| Some((topology, fit()?))) {
            Some((topology, hand)) => (topology, self.topology.weights_with_hand(weights, &hand)),
            None => (self.topology.clone(), weights.to_vec()),
        }
    }

    /// The policy with these weights, which have had `epochs` passes.
    pub fn policy(&self, weights: &[f32], epochs: u32, val_nll: Option<f64>) -> PolicyFile {
        let (topology, mut weights) = self.with_hand(weights);
        self.train.scaling.fold(&topology, &mut weights);
        let sensing_delay_us = mismatch::usual_delay_us(&self.recordings[0]);
        let summary = TrainingSummary { steps: self.steps, epochs, val_nll };
        let about = (sensing_delay_us, self.baselines.clone(), summary);
        let file = PolicyFile::new(&self.train.schema, topology, weights, about);
        let temperature = match self.plan.config.temperature {
            // Weights that have diverged do not load, and whoever loads them is told.
            TrainConfig::FITTED => {
                file.policy().map_or(1.0, |policy| temperature::fit(&policy, self.scored_data()))
            }
            given => given,
        };
        file.with_temperature(temperature).expect("the temperature is within its range")
    }
}

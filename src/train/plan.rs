//! Fits the settings that the user left open to the recordings. `docs/training.md` gives the reasons.

use super::TrainConfig;
use super::dataset::Dataset;
use crate::error::{Result, ensure};
use crate::stored::{self, stored_as};

/// A run has at least this many updates, and at least this many passes over its data.
const LEAST_UPDATES: f64 = 2000.0;
const LEAST_EPOCHS: f64 = 30.0;
/// A window covers this long, within these numbers of steps.
const WINDOW_SECONDS: f64 = 6.4;
const WINDOW_STEPS: [f64; 2] = [16.0, 64.0];
/// An update learns from more steps as the data grows.
const UPDATE_STEPS: [f64; 2] = [512.0, 768.0];
/// Up to this much play is scarce, and needs the whole of the remedies below.
const SCARCE_MINUTES: f64 = 20.0;
const ACTION_NOISE: f32 = 0.15;
/// An axis moves so smoothly that its last value all but gives the next away, however much was recorded.
const AXIS_NOISE: f32 = 0.3;
/// These slow learning down, so a brief run on much play goes without them.
const MORE_GUIDANCE: f32 = 0.2;
const MORE_DROPOUT: f32 = 0.1;
/// A free memory learns scarce episodes by heart. Its cells still hold a cue with those weights near zero.
const RECURRENT_DECAY: f32 = 5.0;
/// What a checkpoint may hold, however the decay above is tuned.
const MOST_STORED_DECAY: f32 = 100.0;
const COARSE_SIGHT: f32 = 0.6;
const STALLS: f32 = 0.15;
const LEAST_SEGMENT: u32 = 128;
/// Play keeps improving after the held-out score has turned, until that has risen by about this much.
const SLACK: f32 = 0.1;
/// Stalls raise that score too, since they hide why a teacher stood still: by up to this many times their share.
const STALL_SLACK: f32 = 2.0;

/// A run's settings, with none left open but the temperature, which needs the trained weights.
#[derive(Clone)]
pub(super) struct Plan {
    pub config: TrainConfig,
    pub rules: Rules,
}

/// What no setting says. The default is that of an unfitted run.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Rules {
    /// The memory runs on for at least this many steps, however short the window.
    pub least_segment: u32,
    /// The share of steps that are stalls.
    pub stalls: f32,
    /// A later epoch is kept while its held-out score is within this many nats of the best.
    pub slack: f32,
    /// More weight decay, for the weights by which the policy's LSTMs read their own last output.
    pub recurrent_decay: f32,
    /// Whether a step at which the teacher was blocked teaches how it got away.
    pub escapes: bool,
}

stored_as!(Rules => stored::checkpoint::Rules { least_segment, stalls, slack, recurrent_decay, escapes });

fn is_thorough(epochs: u32) -> bool {
    f64::from(epochs) >= LEAST_EPOCHS
}

impl Plan {
    /// `data` is what is trained on.
    pub fn fit(given: &TrainConfig, data: &Dataset) -> Self {
        let fixed = TrainConfig::without_fitting();
        let mut config = if given.unfitted { given.or(&fixed) } else { given.clone() };
        config.standardise &= !given.unfitted;
        config.hand &= !given.unfitted;

        let steps = data.steps().max(1) as f64;
        let count = |given: u32, fitted: f64| if given > 0 { given } else { fitted.ceil() as u32 };
        let within = |value: f64, [least, most]: [f64; 2]| value.clamp(least, most);
        // A window is of no use past the end of the longest episode.
        let longest = data.lengths().max().unwrap_or(1) as f64;
        let window = within(WINDOW_SECONDS * data.schema.decisions_per_second(), WINDOW_STEPS);
        let window = count(config.window, window.min(longest));
        let per_update =
            within(steps * LEAST_EPOCHS / LEAST_UPDATES, UPDATE_STEPS).min(steps / 4.0);
        // Where the epochs are given, larger batches would leave fewer updates.
        let most_lanes = if config.epochs > 0 { fixed.batch } else { u32::MAX };
        let batch = count(config.batch, (per_update / f64::from(window)).min(most_lanes.into()));
        let per_epoch = (steps / f64::from(batch * window)).ceil();
        let updates = count(config.updates, (LEAST_EPOCHS * per_epoch).max(LEAST_UPDATES));
        let epochs = count(config.epochs, (f64::from(updates) / per_epoch).min(1e6));

        let mut fitted = TrainConfig { epochs, batch, window, coarse_sight: COARSE_SIGHT, ..fixed };
        let mut rules = Rules { least_segment: LEAST_SEGMENT, ..Rules::default() };
        if config.guidance == TrainConfig::FITTED {
            let minutes = steps / data.schema.decisions_per_second() / 60.0;
            let (spec, scarcity) =
                (data.schema.spec(), (SCARCE_MINUTES / minutes).min(1.0).powi(2) as f32);
            let care = if is_thorough(epochs) { 1.0 } else { scarcity };
            fitted.guidance += MORE_GUIDANCE * care;
            fitted.dropout += MORE_DROPOUT * care;
            fitted.action_noise =
                if spec.axes.is_empty() { ACTION_NOISE * scarcity } else { AXIS_NOISE };
            fitted.temperature = TrainConfig::FITTED;
            rules.escapes = true;
            // Decay wears away what a few steps showed, such as a narrow escape, so it moves to the memory.
            if config.weight_decay == TrainConfig::FITTED {
                fitted.weight_decay *= 1.0 - scarcity / 2.0;
                rules.recurrent_decay = RECURRENT_DECAY * scarcity;
            }
            // The agent can only be shown frozen by what it knows of itself.
            if spec.velocity.is_some() || (spec.previous_action && config.previous_action) {
                rules.stalls = STALLS * scarcity;
            }
        }
        if given.epochs == 0 {
            rules.slack = SLACK + STALL_SLACK * rules.stalls;
        }
        Self {
            config: TrainConfig { updates: 0, ..config }.or(&fitted),
            rules: if given.unfitted { Rules::default() } else { rules },
        }
    }

    /// Whether it makes as many passes as a fitted budget would.
    pub fn is_thorough(&self) -> bool {
        is_thorough(self.config.epochs)
    }

    /// For a plan that comes from a file.
    pub fn check(&self) -> Result<()> {
        let (config, Rules { stalls, slack, recurrent_decay, .. }) = (&self.config, self.rules);
        config.check()?;
        let counts = [config.epochs, config.batch, config.window];
        let shares = [
            config.weight_decay,
            config.dropout,
            config.guidance,
            config.action_noise,
            config.coarse_sight,
            slack,
        ];
        ensure!(
            !counts.contains(&0)
                && shares.iter().all(|&share| share >= 0.0)
                && (0.0..=1.0).contains(&stalls)
                && (0.0..=MOST_STORED_DECAY).contains(&recurrent_decay),
            InvalidFile,
            "the checkpoint leaves a setting open"
        );
        Ok(())
    }
}

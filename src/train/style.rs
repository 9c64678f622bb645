//! Fits a style to a little of one person's play, with the network frozen.
//!
//! A shipped policy has only int8 weights, so nothing is differentiated. Each named style is nudged in turn, which
//! shows how it moves the outputs. Near the present style those are linear, and their loss is convex.

use super::adam::Adam;
use super::dataset::Dataset;
use super::guidance::logits;
use super::loss::Loss;
use super::score::replay;
use super::tape::Tape;
use crate::error::Result;
use crate::policy::style::MOST_WEIGHT;
use crate::policy::{Policy, Style};
use crate::record::{AppliedStyle, Recording, Source};
use crate::schema::{Action, ActionParts, Schema};
use ndarray::{Array1, Array2, aview1};

/// More play than this adds little, and takes longer.
const MOST_STEPS: usize = 6000;
/// The most floats that the nudged outputs may take.
const MOST_SLOPES: usize = 32 << 20;
/// Far above the rounding of int8.
const NUDGE: f32 = 0.4;
const ROUNDS: usize = 2;
const UPDATES: usize = 100;
const RATE: f32 = 0.05;
/// Hold a weight and an offset near their start, in nats for each square. Steps depend on each other, so few minutes
/// show less than their number of steps suggests.
const WEIGHT_PRIOR: f32 = 10.0;
const OFFSET_PRIOR: f32 = 20.0;

type Target = (Action, ActionParts);

/// The network near one style.
struct Linear {
    /// What was done at each step.
    targets: Vec<Target>,
    /// By step, then output.
    outputs: Array1<f32>,
    /// By named style, then as `outputs`.
    slopes: Array2<f32>,
}

/// What was done at each step, and the network's outputs there.
fn run(
    policy: &Policy,
    data: &mut Dataset,
    tape: &Tape,
    weights: Vec<f32>,
) -> (Vec<Target>, Array1<f32>) {
    let (mut targets, mut all) = (Vec::new(), Vec::new());
    data.style = Some(AppliedStyle { weights, offsets: Vec::new() });
    replay(policy, data, tape, |example, outputs| {
        if example.counts {
            targets.push((example.action, example.shown));
            all.extend(outputs);
        }
    });
    (targets, all.into())
}

/// The weights of the named style that predicts best, or of none. A network's memory soon guesses a style from the
/// person's own actions, so the loss alone pulls too weakly towards the right one.
fn nearest_style(policy: &Policy, data: &mut Dataset, tape: &Tape) -> Vec<f32> {
    let (schema, count) = (policy.schema(), policy.schema().spec().style_names().len());
    let (mut slopes, mut chances) = (vec![0.0; schema.outputs()], Vec::new());
    let scored = (0..=count).map(|own| {
        let weights = Vec::from_iter((0..count).map(|at| f32::from(at == own)));
        let ((targets, outputs), mut loss) =
            (run(policy, data, tape, weights.clone()), Loss::default());
        for (outputs, target) in outputs.to_vec().chunks(slopes.len()).zip(&targets) {
            loss.add(schema, outputs, target, &mut slopes, &mut chances);
        }
        (loss.nll, weights)
    });
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1).unwrap_or_default()
}

impl Linear {
    fn new(policy: &Policy, data: &mut Dataset, tape: &Tape, weights: &[f32]) -> Self {
        let mut run = |nudged: Option<usize>| {
            let mut weights = weights.to_vec();
            nudged.inspect(|&at| weights[at] += NUDGE);
            run(policy, data, tape, weights)
        };
        let (targets, outputs) = run(None);
        let mut slopes = Array2::zeros((weights.len(), outputs.len()));
        for (at, mut row) in slopes.rows_mut().into_iter().enumerate() {
            row.assign(&((run(Some(at)).1 - &outputs) / NUDGE));
        }
        Self { targets, outputs, slopes }
    }

    /// The slope of the summed loss, for each weight and then each offset, after the weights have `moved`.
    fn gradient(&self, schema: &Schema, moved: &[f32], offsets: &[f32]) -> Vec<f32> {
        let mut outputs = self.outputs.clone();
        for (row, &by) in self.slopes.rows().into_iter().zip(moved) {
            outputs.scaled_add(by, &row);
        }
        let (mut outputs, width) = (outputs.to_vec(), offsets.len());
        let (mut slopes, mut sums) = (vec![0.0; outputs.len()], vec![0.0; width]);
        let (mut loss, mut chances) = (Loss::default(), Vec::new());
        let rows = outputs.chunks_mut(width).zip(slopes.chunks_mut(width));
        for ((outputs, slopes), target) in rows.zip(&self.targets) {
            outputs.iter_mut().zip(offsets).for_each(|(output, offset)| *output += offset);
            loss.add(schema, outputs, target, slopes, &mut chances);
            logits(schema).for_each(|at| sums[at] += slopes[at]);
        }
        [self.slopes.dot(&aview1(&slopes)).to_vec(), sums].concat()
    }
}

impl Style {
    /// The style in which `policy` best predicts the person or the script in `recordings`. Two minutes of play
    /// are enough. The policy may be stripped, and need not have learned any styles, though it fits better if it has.
    pub fn fit(policy: &Policy, recordings: &[Recording]) -> Result<Self> {
        policy.native()?;
        let (schema, sources) = (policy.schema(), [Source::Human, Source::Script]);
        let mut data = Dataset::new((schema, "the policy"), recordings, &sources)?
            .require_steps("to fit a style to")?;
        let (names, outputs) = (schema.spec().style_names(), schema.outputs());
        let steps = MOST_STEPS.min(MOST_SLOPES / (outputs * (names.len() + 1)));
        let tape = Tape::whole(&data, 16, 1).cut_to(steps);

        let first = [nearest_style(policy, &mut data, &tape), vec![0.0; outputs]].concat();
        let mut fitted = first.clone();
        for _ in 0..if names.is_empty() { 1 } else { ROUNDS } {
            let start = fitted[..names.len()].to_vec();
            let (linear, mut adam) =
                (Linear::new(policy, &mut data, &tape, &start), Adam::new(fitted.len()));
            for update in 0..UPDATES {
                let (weights, offsets) = fitted.split_at(names.len());
                let moved =
                    Vec::from_iter(weights.iter().zip(&start).map(|(now, then)| now - then));
                let mut gradient = linear.gradient(schema, &moved, offsets);
                for (at, (slope, value)) in gradient.iter_mut().zip(&fitted).enumerate() {
                    let prior = if at < names.len() { WEIGHT_PRIOR } else { OFFSET_PRIOR };
                    *slope += prior * (value - first[at]);
                }
                let rate = RATE * (1.0 - update as f32 / UPDATES as f32);
                adam.update(
                    &mut fitted,
                    &mut [&mut gradient],
                    linear.targets.len().max(1) as u64,
                    (rate, 0.0),
                );
            }
        }
        let mut values = fitted.into_iter().map(|value| value.clamp(-MOST_WEIGHT, MOST_WEIGHT));
        Ok(Self::fitted(schema, names.iter().cloned().zip(values.by_ref()).collect(), values))
    }
}

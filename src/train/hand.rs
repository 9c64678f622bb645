//! Fits a hand to a trained network: for each cell of each dial, a linear read-out of what the heads read.
//!
//! The network stays as it is, so a hand costs its other outputs nothing, and any trainer's weights can have one.

use super::adam::{Adam, schedule};
use super::dataset::Dataset;
use super::plan::Plan;
use super::product::{flat_mut, row};
use super::tape::Tape;
use super::worker::{Job, Worker};
use crate::act::Grip;
use crate::math::stream;
use crate::policy::net::Topology;
use crate::schema::{CELL_OUTPUTS, Mirror};
use ndarray::{Array1, Array2, Axis, aview1, s};
use rand::seq::IndexedRandom;

/// More steps add little, and an editor waits for them.
const MOST_STEPS: usize = 24_000;
/// The most floats that those steps' features may take.
const MOST_FEATURES: usize = 16 << 20;
/// A teacher who leaves the grid less often than this has nothing to teach a hand.
const LEAST_OFF_GRID: f32 = 0.01;
/// Fewer values than this are a keyboard's or a script's own, and closer ones differ only by rounding.
const FEWEST_STEPS: usize = 24;
const ROUNDING: f32 = 1e-3;
const UPDATES: u64 = 300;
const BATCH: usize = 96;
const RATE: f32 = 0.08;
/// Features are scaled to this length, on average.
const LENGTH: f32 = 2.0;
/// Hold weights near 0, and biases near their start, in nats for each square.
const WEIGHT_PRIOR: f32 = 20.0;
const BIAS_PRIOR: f32 = 0.3;
/// A cell that was never seen is mostly played at its anchor.
const UNSEEN: [f32; CELL_OUTPUTS] = [2.0, 0.0, 0.0, 0.0, 0.0, 0.0];

/// What the network was trained on, and how.
type Training<'a> = (&'a Dataset, &'a Plan, Option<&'a Mirror>);

/// What the teacher did in a cell, at the step with this row of features.
struct Sample {
    row: usize,
    grip: Grip,
    value: f32,
}

/// The hand's weights by input and then output, with the biases last. `None` if the teacher keeps to the grid.
pub(super) fn fit(training: Training, topology: &Topology, weights: &[f32]) -> Option<Vec<f32>> {
    let schema = &training.0.schema;
    let outputs = Some(schema.hand_outputs()).filter(|&outputs| outputs > 0)?;
    let (features, cells) = gather(training, topology, weights);
    let off_grid = cells.iter().flatten().filter(|it| !it.grip.cell.is_anchor(it.value)).count();
    if off_grid as f32 <= LEAST_OFF_GRID * features.nrows() as f32 {
        return None;
    }
    // One gain for all, so that no quiet feature gets a weight that drowns the rest in int8.
    let gain = LENGTH / features.var_axis(Axis(0), 0.0).sum().sqrt().max(1e-3);
    let mut hand = Array2::zeros((features.ncols() + 1, outputs));
    let mut columns = hand.axis_chunks_iter_mut(Axis(1), CELL_OUTPUTS);
    for dial in schema.dials() {
        let cells = &cells[dial.outputs.start / CELL_OUTPUTS..][..dial.cells.len()];
        let step = stored_step(cells);
        for (samples, mut own) in cells.iter().zip(&mut columns) {
            own.assign(&fit_cell((&features, gain), samples, step).t());
        }
    }
    Some(hand.into_iter().collect())
}

/// What the heads read at some steps, and those steps' samples for each cell of each dial.
fn gather(
    (data, plan, mirror): Training,
    topology: &Topology,
    weights: &[f32],
) -> (Array2<f32>, Vec<Vec<Sample>>) {
    let (schema, width) = (&data.schema, topology.heads().inputs);
    let mut plan = plan.clone();
    (plan.config.action_noise, plan.rules.stalls) = (0.0, 0.0);
    let tape = Tape::of_epoch(data, &plan, mirror.is_some(), 0)
        .cut_to(MOST_STEPS.min(MOST_FEATURES / width));
    let mut cells = Vec::from_iter((0..schema.hand_outputs() / CELL_OUTPUTS).map(|_| Vec::new()));
    let (mut worker, mut features) = (Worker::default(), Array2::zeros((0, width)));
    let mut memories = vec![0.0; tape.lanes() * topology.memory_width];
    for window in 0..tape.windows() {
        let job = Job { topology, weights, data, mirror, tape: &tape, window };
        worker.read(job, 0..tape.lanes());
        worker.run(topology, weights, &mut memories);
        for (at, target) in worker.targets().iter().enumerate() {
            let place = tape.place(at % tape.lanes(), window * tape.window + at / tape.lanes());
            let (Some((action, shown)), Some(place)) = (target, place) else { continue };
            let previous =
                data.previous(place.episode, place.index, mirror.filter(|_| place.mirrored));
            for dial in schema.dials().iter().filter(|dial| shown.holds(&schema.heads()[dial.head]))
            {
                let cell = dial.cell_of(schema.heads()[dial.head].class_of(schema.spec(), action));
                let grip = Grip::new(dial.cells[cell], dial.value(&previous));
                let (row, value) = (features.nrows(), dial.value(action));
                cells[dial.outputs.start / CELL_OUTPUTS + cell].push(Sample { row, grip, value });
            }
            features.push_row(worker.features().row(at)).expect("the rows are as wide");
        }
    }
    (features, cells)
}

/// The step in which a dial's values were stored, as a mouse's counts or a replay's angles are. Equal values are then
/// often chance, and learning them as repeats would make a bot too steady.
fn stored_step(cells: &[Vec<Sample>]) -> f32 {
    let mut values = Vec::from_iter(cells.iter().flatten().map(|sample| sample.value));
    values.sort_unstable_by(f32::total_cmp);
    let gaps = values.windows(2).map(|pair| pair[1] - pair[0]);
    let mut gaps = Vec::from_iter(gaps.filter(|&gap| gap > ROUNDING));
    gaps.sort_unstable_by(f32::total_cmp);
    let is_stepped =
        gaps.len() >= FEWEST_STEPS && gaps[gaps.len() / 2] < 1.1 * gaps[gaps.len() / 10];
    if is_stepped { gaps[gaps.len() / 2] } else { 0.0 }
}

/// By output, then feature, with the bias last.
fn fit_cell((features, gain): (&Array2<f32>, f32), samples: &[Sample], step: f32) -> Array2<f32> {
    let width = features.ncols();
    let mut start = Array2::zeros((CELL_OUTPUTS, width + 1));
    start.column_mut(width).assign(&aview1(&UNSEEN));
    let own = features.select(Axis(0), &Vec::from_iter(samples.iter().map(|sample| sample.row)));
    let Some(centre) = own.mean_axis(Axis(0)) else { return start };
    let resting = samples.iter().filter(|it| it.grip.cell.is_anchor(it.value)).count() as f32;
    start[[0, width]] = ((resting + 0.1) / (samples.len() as f32 - resting + 0.1)).ln();
    let mut inputs = Array2::ones((samples.len(), width + 1));
    inputs.slice_mut(s![.., ..width]).assign(&((own - &centre) * gain));

    let mut priors = Array1::from_elem(width + 1, WEIGHT_PRIOR);
    priors[width] = BIAS_PRIOR;
    let (mut fitted, mut adam, mut random) = (start.clone(), Adam::new(start.len()), stream(&[6]));
    let (all, batch) = (Vec::from_iter(0..samples.len()), BATCH.min(samples.len()));
    for update in 0..UPDATES {
        let mut gradient = (&fitted - &start) * &priors * (batch as f32 / samples.len() as f32);
        for &at in all.sample(&mut random, batch) {
            let (input, sample) = (aview1(row(&inputs, at)), &samples[at]);
            let outputs = std::array::from_fn(|output| fitted.row(output).dot(&input));
            let slopes = sample.grip.loss(outputs, sample.grip.cell.around(sample.value, step)).1;
            for (mut sums, slope) in gradient.rows_mut().into_iter().zip(slopes) {
                sums.scaled_add(slope, &input);
            }
        }
        let pace = (RATE * schedule(update, UPDATES), 0.0);
        adam.update(flat_mut(&mut fitted), &mut [flat_mut(&mut gradient)], batch as u64, pace);
    }
    for mut weights in fitted.rows_mut() {
        weights.slice_mut(s![..width]).map_inplace(|weight| *weight *= gain);
        weights[width] -= weights.slice(s![..width]).dot(&centre);
    }
    fitted
}

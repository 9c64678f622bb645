//! Int8 matrices in the layout that every kernel reads.

use super::prefetch;
use crate::error::{Result, ensure};
use crate::memory::held;

/// The outputs that one cache line of weights serves.
pub(super) const PANEL: usize = 16;
/// The panels that are read side by side, since several streams come from memory faster than one.
pub(super) const STREAMS: usize = 4;
pub(crate) const GROUP_OUTPUTS: usize = STREAMS * PANEL;
/// The inputs that one 32-bit lane sums at a time.
pub(super) const QUAD: usize = 4;
/// The quads that a kernel may sum in 16 bits before it widens them.
pub(super) const RUN_QUADS: usize = 8;
pub(crate) const RUN_INPUTS: usize = RUN_QUADS * QUAD;
pub(super) const MAX_ACTIVATION: i32 = 127;
/// The most that the weights of one sign in a 16-bit sum may add up to.
pub(crate) const RUN_LIMIT: i32 = i16::MAX as i32 / MAX_ACTIVATION;
/// Stands for zero among signed activations.
pub(super) const ZERO_POINT: i32 = 64;

/// One cache line: a quad of weights for each output of a panel.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Line(pub [[i8; QUAD]; PANEL]);

pub(super) type Run = [Line; RUN_QUADS];

/// What turns a panel's integer sums into floats.
#[derive(Clone, Copy, Default)]
pub(super) struct Finish {
    /// What the zero point adds to each sum.
    excess: [i32; PANEL],
    scales: [f32; PANEL],
}

impl Finish {
    #[inline(always)]
    pub fn add_to(&self, sums: &mut [f32; PANEL], totals: [i32; PANEL], row_scale: f32) {
        let mut added = *sums;
        for lane in 0..PANEL {
            added[lane] += totals[lane].wrapping_sub(self.excess[lane]) as f32
                * (self.scales[lane] * row_scale);
        }
        *sums = added;
    }
}

/// The weights of [`GROUP_OUTPUTS`] outputs.
pub(super) struct Group<'a> {
    /// Which runs of inputs have weights. A pruned block has none.
    pub inputs: &'a [u32],
    /// For each panel, as `inputs`.
    pub weights: [&'a [Run]; STREAMS],
    pub finishes: &'a [Finish],
}

pub(crate) struct Matrix {
    /// In streams: every group's first panel, then every group's second, and so on.
    weights: Vec<Run>,
    inputs: Vec<u32>,
    /// Where each group starts among `inputs`, and where the last one ends.
    starts: Vec<usize>,
    finishes: Vec<Finish>,
    input_runs: usize,
    /// Whether its inputs may be negative. If not, it clamps them at zero, which is the ReLU.
    pub(super) signed: bool,
}

/// The largest sum of weights of one sign that meet in a 16-bit lane, over one output's run. The
/// first two inputs of each quad share one lane, and the last two another.
pub(crate) fn heaviest_run(weights: &[i8]) -> i32 {
    let mut sums = [0; 4];
    for (input, &weight) in weights.iter().enumerate() {
        sums[(input & 2) + usize::from(weight < 0)] += i32::from(weight).abs();
    }
    sums.into_iter().fold(0, i32::max)
}

impl Matrix {
    /// `weights` run by input, then output.
    pub fn pack(weights: &[i8], scales: &[f32], outputs: usize, signed: bool) -> Result<Self> {
        let blocks: Vec<&[i8]> = weights.chunks(RUN_INPUTS * outputs).collect();
        let (mut inputs, mut starts) = (Vec::new(), vec![0]);
        for first in (0..outputs).step_by(GROUP_OUTPUTS) {
            let used =
                |row: &[i8]| row[first..].iter().take(GROUP_OUTPUTS).any(|&weight| weight != 0);
            inputs.extend(
                (0..)
                    .zip(&blocks)
                    .filter(|(_, rows)| rows.chunks(outputs).any(used))
                    .map(|(run, _)| run),
            );
            starts.push(inputs.len());
        }
        let mut matrix = Self {
            weights: vec![[Line([[0; QUAD]; PANEL]); RUN_QUADS]; inputs.len() * STREAMS],
            finishes: vec![Finish::default(); (starts.len() - 1) * STREAMS],
            input_runs: blocks.len(),
            inputs,
            starts,
            signed,
        };
        for (panel, scales) in scales.chunks(PANEL).enumerate() {
            let (start, end) = (matrix.starts[panel / STREAMS], matrix.starts[panel / STREAMS + 1]);
            let (runs, finish) = (
                &mut matrix.weights[panel % STREAMS * matrix.inputs.len() + start..],
                &mut matrix.finishes[panel],
            );
            finish.scales[..scales.len()].copy_from_slice(scales);
            for (run, &input) in runs.iter_mut().zip(&matrix.inputs[start..end]) {
                for lane in 0..scales.len() {
                    let (rows, output) = (blocks[input as usize], panel * PANEL + lane);
                    let column: [i8; RUN_INPUTS] = std::array::from_fn(|input| {
                        rows.get(input * outputs + output).copied().unwrap_or(0)
                    });
                    ensure!(
                        heaviest_run(&column) <= RUN_LIMIT,
                        InvalidFile,
                        "the weights of output {output} are too large"
                    );
                    run.iter_mut()
                        .zip(column.as_chunks().0)
                        .for_each(|(line, quad)| line.0[lane] = *quad);
                    if signed {
                        finish.excess[lane] += ZERO_POINT
                            * column.iter().map(|&weight| i32::from(weight)).sum::<i32>();
                    }
                }
            }
        }
        Ok(matrix)
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.weights, self.inputs, self.starts, self.finishes)
    }

    /// Its tables, and the start of each stream.
    pub fn prefetch(&self) {
        prefetch(&self.starts);
        prefetch(&self.inputs[..self.inputs.len().min(256)]);
        prefetch(&self.finishes[..self.finishes.len().min(32)]);
        self.weights.chunks(self.inputs.len().max(1)).for_each(|stream| prefetch(&stream[..1]));
    }

    pub fn padded_inputs(&self) -> usize {
        self.input_runs * RUN_INPUTS
    }

    pub fn padded_outputs(&self) -> usize {
        self.finishes.len() * PANEL
    }

    #[inline(always)]
    pub(super) fn group(&self, index: usize) -> Option<Group<'_>> {
        let (start, end) = (self.starts[index], *self.starts.get(index + 1)?);
        let stream = |panel: usize| &self.weights[panel * self.inputs.len()..][start..end];
        let (weights, finishes) = (
            [stream(0), stream(1), stream(2), stream(3)],
            &self.finishes[index * STREAMS..][..STREAMS],
        );
        Some(Group { inputs: &self.inputs[start..end], weights, finishes })
    }
}

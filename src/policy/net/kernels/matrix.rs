//! Int8 matrices in the layout that every kernel reads, and the scalar product that they must match.

use crate::error::{Result, ensure};
use crate::math::ROUNDER;
use crate::memory::held;

/// The outputs that are computed together.
pub(super) const PANEL: usize = 16;
/// The inputs that one 32-bit lane sums at a time.
pub(super) const QUAD: usize = 4;
/// The quads that a kernel may sum in 16 bits before it widens them.
pub(super) const RUN_QUADS: usize = 8;
pub(crate) const RUN_INPUTS: usize = RUN_QUADS * QUAD;
const MAX_ACTIVATION: i32 = 127;
/// The most that the weights of one sign in a 16-bit sum may add up to.
pub(crate) const RUN_LIMIT: i32 = i16::MAX as i32 / MAX_ACTIVATION;
/// Stands for zero among signed activations.
const ZERO_POINT: i32 = 64;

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
    pub fn add_to(&self, sums: &mut [f32], totals: [i32; PANEL], row_scale: f32) {
        let sums = &mut sums[..PANEL];
        let terms: [f32; PANEL] = std::array::from_fn(|i| {
            totals[i].wrapping_sub(self.excess[i]) as f32 * (self.scales[i] * row_scale)
        });
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
    }
}

pub(crate) struct Matrix {
    /// By panel, then input.
    runs: Vec<Run>,
    pub(super) runs_per_panel: usize,
    pub(super) finishes: Vec<Finish>,
    /// Whether its inputs may be negative. If not, it clamps them at zero, which is the ReLU.
    signed: bool,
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
        let (runs_per_panel, panels) =
            ((weights.len() / outputs).div_ceil(RUN_INPUTS), outputs.div_ceil(PANEL));
        let mut runs = vec![[Line([[0; QUAD]; PANEL]); RUN_QUADS]; panels * runs_per_panel];
        let mut finishes = vec![Finish::default(); panels];
        for (index, rows) in weights.chunks(RUN_INPUTS * outputs).enumerate() {
            for (output, &scale) in scales.iter().enumerate() {
                let (panel, lane) = (output / PANEL, output % PANEL);
                let column: [i8; RUN_INPUTS] = std::array::from_fn(|input| {
                    rows.get(input * outputs + output).copied().unwrap_or(0)
                });
                ensure!(
                    heaviest_run(&column) <= RUN_LIMIT,
                    InvalidFile,
                    "the weights of output {output} are too large"
                );
                for (line, quad) in
                    runs[panel * runs_per_panel + index].iter_mut().zip(column.as_chunks().0)
                {
                    line.0[lane] = *quad;
                }
                if signed {
                    finishes[panel].excess[lane] +=
                        ZERO_POINT * column.iter().map(|&weight| i32::from(weight)).sum::<i32>();
                }
                finishes[panel].scales[lane] = scale;
            }
        }
        Ok(Self { runs, runs_per_panel, finishes, signed })
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.runs, self.finishes)
    }

    pub fn padded_inputs(&self) -> usize {
        self.runs_per_panel * RUN_INPUTS
    }

    pub fn padded_outputs(&self) -> usize {
        self.finishes.len() * PANEL
    }

    #[inline(always)]
    pub(super) fn panel(&self, index: usize) -> &[Run] {
        &self.runs[index * self.runs_per_panel..][..self.runs_per_panel]
    }
}

/// Each agent's inputs to one matrix, as `0..=127`, with a scale of its own.
pub(crate) struct Activations {
    values: Vec<[[u8; QUAD]; RUN_QUADS]>,
    pub(super) scales: Vec<f32>,
}

impl Activations {
    pub fn heap_bytes(&self) -> usize {
        held!(self.values, self.scales)
    }

    pub fn new(rows: usize, most_inputs: usize) -> Self {
        Self {
            values: vec![Default::default(); rows * most_inputs / RUN_INPUTS],
            scales: vec![0.0; rows],
        }
    }

    #[inline(always)]
    pub(super) fn row(&self, reader: &Matrix, row: usize) -> &[[[u8; QUAD]; RUN_QUADS]] {
        &self.values[row * reader.runs_per_panel..][..reader.runs_per_panel]
    }
}

/// Whatever is left in the padding meets weights of zero.
#[inline(always)]
pub(super) fn quantise(values: &[f32], reader: &Matrix, into: &mut Activations, row: usize) {
    // Floats that are not negative order as their bits do, and an integer maximum vectorises.
    let (sign_mask, steps, zero) = if reader.signed {
        (i32::MAX, ZERO_POINT - 1, ZERO_POINT)
    } else {
        (-1, MAX_ACTIVATION, 0)
    };
    let floor = 1e-6f32.to_bits().cast_signed();
    let largest = values
        .iter()
        .fold(floor, |largest, value| largest.max(value.to_bits().cast_signed() & sign_mask));
    let largest = f32::from_bits(largest.cast_unsigned());
    into.scales[row] = largest / steps as f32;
    let (per_step, origin) = (steps as f32 / largest, ROUNDER.to_bits().cast_signed() - zero);
    let runs = &mut into.values[row * reader.runs_per_panel..][..reader.runs_per_panel];
    for (byte, value) in runs.as_flattened_mut().as_flattened_mut().iter_mut().zip(values) {
        let steps = value * per_step;
        let steps = if steps > -128.0 { steps } else { -128.0 };
        *byte = ((steps + ROUNDER).to_bits().cast_signed().wrapping_sub(origin))
            .clamp(0, MAX_ACTIVATION) as u8;
    }
}

pub(super) fn multiply(
    matrix: &Matrix,
    activations: &Activations,
    sums: &mut [f32],
    stride: usize,
) {
    for (panel, finish) in matrix.finishes.iter().enumerate() {
        for (row, sums) in sums.chunks_mut(stride).enumerate() {
            let mut totals = [0i32; PANEL];
            for (run, quads) in matrix.panel(panel).iter().zip(activations.row(matrix, row)) {
                let mut partial = [[0i16; QUAD]; PANEL];
                for (line, quad) in run.iter().zip(quads) {
                    for (partial, weights) in partial.iter_mut().zip(&line.0) {
                        for i in 0..QUAD {
                            partial[i] = partial[i]
                                .wrapping_add(i16::from(weights[i]).wrapping_mul(quad[i].into()));
                        }
                    }
                }
                for (total, partial) in totals.iter_mut().zip(partial) {
                    *total = partial
                        .into_iter()
                        .fold(*total, |total, part| total.wrapping_add(part.into()));
                }
            }
            finish.add_to(&mut sums[panel * PANEL..], totals, activations.scales[row]);
        }
    }
}

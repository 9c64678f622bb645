//! A batch's inputs to one matrix, rounded to `0..=127`, with a scale for each agent.

use super::matrix::{MAX_ACTIVATION, Matrix, QUAD, RUN_INPUTS, RUN_QUADS, ZERO_POINT};
use crate::math::ROUNDER;
use crate::memory::held;

pub(super) type Quads = [[u8; QUAD]; RUN_QUADS];

/// Keeps rows of a round length from all falling on the same sets of the cache.
const SPARE_RUNS: usize = 2;

pub(crate) struct Activations {
    values: Vec<Quads>,
    pub(super) scales: Vec<f32>,
}

impl Activations {
    pub fn new(rows: usize, most_inputs: usize) -> Self {
        Self {
            values: vec![Quads::default(); rows * (most_inputs / RUN_INPUTS + SPARE_RUNS)],
            scales: vec![0.0; rows],
        }
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.values, self.scales)
    }

    #[inline(always)]
    pub(super) fn row(&self, reader: &Matrix, row: usize) -> &[Quads] {
        &self.values[row * (reader.input_runs + SPARE_RUNS)..][..reader.input_runs]
    }
}

/// Whatever is left in the padding meets weights of zero.
#[inline(always)]
pub(super) fn quantise(values: &[f32], reader: &Matrix, into: &mut Activations, row: usize) {
    let (sign_mask, steps, zero) = if reader.signed {
        (i32::MAX, ZERO_POINT - 1, ZERO_POINT)
    } else {
        (-1, MAX_ACTIVATION, 0)
    };
    // Floats that are not negative order as their bits do, and an integer maximum vectorises.
    let mut largest = 1e-6f32.to_bits().cast_signed();
    for value in values {
        largest = largest.max(value.to_bits().cast_signed() & sign_mask);
    }
    let largest = f32::from_bits(largest.cast_unsigned());
    into.scales[row] = largest / steps as f32;
    let (per_step, origin) = (steps as f32 / largest, ROUNDER.to_bits().cast_signed() - zero);
    let runs = &mut into.values[row * (reader.input_runs + SPARE_RUNS)..][..reader.input_runs];
    for (byte, value) in runs.as_flattened_mut().as_flattened_mut().iter_mut().zip(values) {
        let steps = value * per_step;
        let steps = if steps > -128.0 { steps } else { -128.0 };
        *byte = ((steps + ROUNDER).to_bits().cast_signed().wrapping_sub(origin))
            .clamp(0, MAX_ACTIVATION) as u8;
    }
}

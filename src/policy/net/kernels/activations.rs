//! A batch's inputs to one matrix, rounded to `0..=127`, with a scale for each agent.

use super::matrix::{MAX_ACTIVATION, Matrix, QUAD, RUN_INPUTS, RUN_QUADS, ZERO_POINT};
use crate::math::ROUNDER;
use crate::memory::held;

pub(super) type Quads = [[u8; QUAD]; RUN_QUADS];

/// Keeps the runs of a round number of rows from all falling on the same sets of the cache.
const SPARE_ROWS: usize = 2;

pub(crate) struct Activations {
    /// By run, then row, so that a tile's inputs lie together.
    values: Vec<Quads>,
    pitch: usize,
    pub(super) scales: Vec<f32>,
}

impl Activations {
    pub fn new(rows: usize, most_inputs: usize) -> Self {
        let pitch = if rows < 16 { rows } else { rows + SPARE_ROWS };
        Self {
            values: vec![Quads::default(); pitch * most_inputs / RUN_INPUTS],
            pitch,
            scales: vec![0.0; rows],
        }
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.values, self.scales)
    }

    #[inline(always)]
    pub(super) fn run<const ROWS: usize>(&self, run: usize, first_row: usize) -> &[Quads; ROWS] {
        self.values[run * self.pitch + first_row..].first_chunk().expect("the batch has these rows")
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
    let round = |bytes: &mut Quads, values: &[f32]| {
        for (byte, value) in bytes.as_flattened_mut().iter_mut().zip(values) {
            let steps = value * per_step;
            let steps = if steps > -128.0 { steps } else { -128.0 };
            *byte = ((steps + ROUNDER).to_bits().cast_signed().wrapping_sub(origin))
                .clamp(0, MAX_ACTIVATION) as u8;
        }
    };
    let (whole, rest) = values.as_chunks::<RUN_INPUTS>();
    for (run, values) in whole.iter().enumerate() {
        // A local copy tells the compiler that the bytes do not overlap the floats.
        let mut bytes = Quads::default();
        round(&mut bytes, values);
        into.values[run * into.pitch + row] = bytes;
    }
    if !rest.is_empty() {
        round(&mut into.values[whole.len() * into.pitch + row], rest);
    }
}

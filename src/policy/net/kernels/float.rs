//! The float steps between products, written so that the compiler vectorises them.

use super::GROUP_OUTPUTS;
use crate::memory::held;

/// Smaller numbers count as zero, so that hosts which flush subnormals get the same bits.
const TINY: f32 = 1e-12;
/// The inputs that are sorted into zeros and others at a time.
const PASS_INPUTS: usize = 128;

/// Int8 weights with a scale for each input.
pub(crate) struct Rows {
    /// By input, then output.
    weights: Vec<[i8; GROUP_OUTPUTS]>,
    scales: Vec<f32>,
}

impl Rows {
    /// `weights` run by input, then output.
    pub fn new(weights: &[i8], scales: &[f32], outputs: usize) -> Self {
        let groups = outputs.div_ceil(GROUP_OUTPUTS);
        let mut padded = vec![[0; GROUP_OUTPUTS]; scales.len() * groups];
        for (to, from) in padded.chunks_mut(groups).zip(weights.chunks(outputs)) {
            to.as_flattened_mut()[..outputs].copy_from_slice(from);
        }
        Self { weights: padded, scales: scales.to_vec() }
    }

    pub fn inputs(&self) -> usize {
        self.scales.len()
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.weights, self.scales)
    }
}

/// Most vector inputs are zero most of the time, and their rows are never read. `sums` has whole groups.
#[inline(always)]
pub(super) fn add_rows(rows: &Rows, factors: &[f32], sums: &mut [f32]) {
    let sums = sums.as_chunks_mut::<GROUP_OUTPUTS>().0;
    for (pass, factors) in factors.chunks(PASS_INPUTS).enumerate() {
        let (mut used, mut count) = ([(0u32, 0.0); PASS_INPUTS], 0);
        for (input, &factor) in (pass * PASS_INPUTS..).zip(factors) {
            used[count] = ((input * sums.len()) as u32, factor * rows.scales[input]);
            count += usize::from(factor.abs() >= TINY);
        }

        for (group, sums) in sums.iter_mut().enumerate() {
            let mut totals = *sums;
            for &(row, factor) in &used[..count] {
                for (total, &weight) in totals.iter_mut().zip(&rows.weights[row as usize + group]) {
                    *total += f32::from(weight) * factor;
                }
            }
            *sums = totals;
        }
    }
}

/// Lambert's continued fraction to its seventh term, within 1e-4 of the real thing.
#[inline(always)]
fn tanh(x: f32) -> f32 {
    let x = x.clamp(-4.97, 4.97);
    let square = x * x;
    let above = x * (135_135.0 + square * (17_325.0 + square * (378.0 + square)));
    above / (135_135.0 + square * (62_370.0 + square * (3_150.0 + square * 28.0)))
}

#[inline(always)]
fn sigmoid(x: f32) -> f32 {
    0.5 + 0.5 * tanh(0.5 * x)
}

/// `gates` holds the sums of the input, forget, cell and output gates.
#[inline(always)]
pub(super) fn advance_lstm(gates: &[f32], output: &mut [f32], cells: &mut [f32]) {
    let width = output.len();
    let gate = |index: usize| &gates[index * width..][..width];
    let (input, forget, candidate, reveal, cells) =
        (gate(0), gate(1), gate(2), gate(3), &mut cells[..width]);
    for i in 0..width {
        let cell = sigmoid(forget[i]) * cells[i] + sigmoid(input[i]) * tanh(candidate[i]);
        cells[i] = if cell.abs() < TINY { 0.0 } else { cell };
    }
    for i in 0..width {
        output[i] = sigmoid(reveal[i]) * tanh(cells[i]);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn tanh_is_close_and_never_leaves_its_range() {
        for x in (-2000..2000).map(|hundredths| hundredths as f32 / 100.0) {
            assert!(
                (super::tanh(x) - x.tanh()).abs() < 1e-4 && super::tanh(x).abs() <= 1.0,
                "at {x}"
            );
        }
    }
}

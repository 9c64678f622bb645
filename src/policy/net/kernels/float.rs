//! The float steps between products, written so that the compiler vectorises them.

/// Int8 weights by input and then output, with a scale for each input.
pub(crate) struct Rows {
    pub weights: Vec<i8>,
    pub scales: Vec<f32>,
}

/// Smaller numbers count as zero, so that hosts which flush subnormals get the same bits.
const TINY: f32 = 1e-12;

/// Most vector inputs are zero most of the time, and their rows are never read.
#[inline(always)]
pub(super) fn add_rows(rows: &Rows, factors: &[f32], sums: &mut [f32]) {
    for ((weights, scale), factor) in
        rows.weights.chunks_exact(sums.len()).zip(&rows.scales).zip(factors)
    {
        if factor.abs() >= TINY {
            let factor = factor * scale;
            sums.iter_mut()
                .zip(weights)
                .for_each(|(sum, &weight)| *sum += f32::from(weight) * factor);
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

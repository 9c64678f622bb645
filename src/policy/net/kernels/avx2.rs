//! The int8 product on AVX2. A run of products is summed in 16 bits, which the quantiser has made
//! safe, so that most of the work is one multiply and one add for 32 weights.

use super::matrix::{Activations, Line, Matrix, PANEL, RUN_QUADS};
use std::arch::x86_64::*;

/// As many agents as leave registers for the weights.
const MOST_ROWS: usize = 5;

#[target_feature(enable = "avx2")]
pub(super) fn multiply(
    matrix: &Matrix,
    activations: &Activations,
    sums: &mut [f32],
    stride: usize,
) {
    let (rows, panels) = (sums.len() / stride, matrix.finishes.len());
    let mut work = Work { matrix, activations, sums, stride };
    let mut panel = 0;
    // Few agents are bound by memory, which is faster when read in several streams.
    while rows == 1 && panel + 4 <= panels {
        work.tile::<1, 4>(0, panel);
        panel += 4;
    }
    while rows == 2 && panel + 2 <= panels {
        work.tile::<2, 2>(0, panel);
        panel += 2;
    }
    for panel in panel..panels {
        let mut row = 0;
        for tiles_left in (1..=rows.div_ceil(MOST_ROWS)).rev() {
            let count = (rows - row).div_ceil(tiles_left);
            match count {
                1 => work.tile::<1, 1>(row, panel),
                2 => work.tile::<2, 1>(row, panel),
                3 => work.tile::<3, 1>(row, panel),
                4 => work.tile::<4, 1>(row, panel),
                _ => work.tile::<MOST_ROWS, 1>(row, panel),
            }
            row += count;
        }
    }
}

struct Work<'a> {
    matrix: &'a Matrix,
    activations: &'a Activations,
    sums: &'a mut [f32],
    stride: usize,
}

impl Work<'_> {
    #[target_feature(enable = "avx2")]
    fn tile<const ROWS: usize, const PANELS: usize>(
        &mut self,
        first_row: usize,
        first_panel: usize,
    ) {
        let Self { matrix, activations, .. } = *self;
        let panels: [_; PANELS] = std::array::from_fn(|panel| matrix.panel(first_panel + panel));
        let rows: [_; ROWS] = std::array::from_fn(|row| activations.row(matrix, first_row + row));
        let zeros = [[[_mm256_setzero_si256(); 2]; PANELS]; ROWS];
        let mut totals = zeros;
        for run in 0..matrix.runs_per_panel {
            let mut partial = zeros;
            for quad in 0..RUN_QUADS {
                for panel in 0..PANELS {
                    let weights = halves(&panels[panel][run][quad]);
                    for row in 0..ROWS {
                        let inputs = _mm256_set1_epi32(i32::from_le_bytes(rows[row][run][quad]));
                        for (sum, weights) in partial[row][panel].iter_mut().zip(weights) {
                            *sum = _mm256_adds_epi16(*sum, _mm256_maddubs_epi16(inputs, weights));
                        }
                    }
                }
            }
            let partial = partial.as_flattened().as_flattened();
            for (total, partial) in
                totals.as_flattened_mut().as_flattened_mut().iter_mut().zip(partial)
            {
                *total =
                    _mm256_add_epi32(*total, _mm256_madd_epi16(*partial, _mm256_set1_epi16(1)));
            }
        }
        for (row, totals) in (first_row..).zip(totals) {
            for (panel, totals) in (first_panel..).zip(totals) {
                // SAFETY: both types are 64 bytes of plain integers.
                let totals = unsafe { std::mem::transmute::<[__m256i; 2], [i32; PANEL]>(totals) };
                let sums = &mut self.sums[row * self.stride + panel * PANEL..];
                matrix.finishes[panel].add_to(sums, totals, activations.scales[row]);
            }
        }
    }
}

#[inline(always)]
fn halves(line: &Line) -> [__m256i; 2] {
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { std::mem::transmute::<Line, [__m256i; 2]>(*line) }
}

//! The int8 product on x86-64.
#![allow(clippy::needless_range_loop, reason = "constant indices keep the sums in registers")]

use super::matrix::{Line, RUN_QUADS};
use super::tiles::{Tile, Totals, registers, tiled, totals};
use std::arch::x86_64::*;

/// How many lines to ask memory for ahead of time, over all of a tile's streams.
const LINES_AHEAD: usize = 128;

/// The processor's own prefetching stops at each page, and falls behind while it multiplies.
#[inline]
#[target_feature(enable = "sse")]
fn load<T: Copy, const STREAMS: usize>(line: &Line) -> T {
    _mm_prefetch(std::ptr::from_ref(line).wrapping_add(LINES_AHEAD / STREAMS).cast(), _MM_HINT_T0);
    registers(line)
}

/// A run is summed in 16 bits, which the quantiser has made safe, so that most of the work is one
/// multiply and one add for 32 weights.
pub mod avx2 {
    use super::*;

    tiled!(#[target_feature(enable = "avx2")] tile: 1 x 4, 2 x 2, 3 x 1, 4 x 1, 5 x 1);

    #[target_feature(enable = "avx2")]
    fn tile<const ROWS: usize, const PANELS: usize>(
        tile: &Tile<ROWS, PANELS>,
    ) -> Totals<ROWS, PANELS> {
        let zeros = [[[_mm256_setzero_si256(); 2]; PANELS]; ROWS];
        let mut sums = zeros;
        for run in 0..tile.runs() {
            let (operands, mut partial) = (tile.operands(run), zeros);
            for quad in 0..RUN_QUADS {
                for panel in 0..PANELS {
                    let weights: [__m256i; 2] = load::<_, PANELS>(&operands.weights[panel][quad]);
                    for row in 0..ROWS {
                        let inputs =
                            _mm256_set1_epi32(i32::from_le_bytes(operands.inputs[row][quad]));
                        for (sum, weights) in partial[row][panel].iter_mut().zip(weights) {
                            // It never saturates, but the compiler would reorder a plain add out of the registers.
                            *sum = _mm256_adds_epi16(*sum, _mm256_maddubs_epi16(inputs, weights));
                        }
                    }
                }
            }
            for (sum, partial) in sums
                .as_flattened_mut()
                .as_flattened_mut()
                .iter_mut()
                .zip(partial.as_flattened().as_flattened())
            {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(*partial, _mm256_set1_epi16(1)));
            }
        }
        totals(&sums)
    }
}

pub mod avx_vnni {
    use super::*;

    tiled!(#[target_feature(enable = "avx2,avxvnni")] tile: 1 x 4, 2 x 2, 3 x 1, 4 x 1, 5 x 1, 6 x 1);

    #[target_feature(enable = "avx2,avxvnni")]
    fn tile<const ROWS: usize, const PANELS: usize>(
        tile: &Tile<ROWS, PANELS>,
    ) -> Totals<ROWS, PANELS> {
        let mut sums = [[[_mm256_setzero_si256(); 2]; PANELS]; ROWS];
        for run in 0..tile.runs() {
            let operands = tile.operands(run);
            for quad in 0..RUN_QUADS {
                for panel in 0..PANELS {
                    let weights: [__m256i; 2] = load::<_, PANELS>(&operands.weights[panel][quad]);
                    for row in 0..ROWS {
                        let inputs =
                            _mm256_set1_epi32(i32::from_le_bytes(operands.inputs[row][quad]));
                        for (sum, weights) in sums[row][panel].iter_mut().zip(weights) {
                            *sum = _mm256_dpbusd_avx_epi32(*sum, inputs, weights);
                        }
                    }
                }
            }
        }
        totals(&sums)
    }
}

pub mod avx512_vnni {
    use super::*;

    tiled!(#[target_feature(enable = "avx512bw,avx512vl,avx512vnni")] tile: 1 x 4, 2 x 4, 3 x 4, 4 x 4, 5 x 4, 6 x 4,
        7 x 2, 8 x 2, 9 x 2, 10 x 2, 11 x 2, 12 x 2, 13 x 2);

    #[target_feature(enable = "avx512bw,avx512vl,avx512vnni")]
    fn tile<const ROWS: usize, const PANELS: usize>(
        tile: &Tile<ROWS, PANELS>,
    ) -> Totals<ROWS, PANELS> {
        let mut sums = [[_mm512_setzero_si512(); PANELS]; ROWS];
        for run in 0..tile.runs() {
            let operands = tile.operands(run);
            for quad in 0..RUN_QUADS {
                let mut weights = [_mm512_setzero_si512(); PANELS];
                for panel in 0..PANELS {
                    weights[panel] = load::<_, PANELS>(&operands.weights[panel][quad]);
                }
                for row in 0..ROWS {
                    let inputs = _mm512_set1_epi32(i32::from_le_bytes(operands.inputs[row][quad]));
                    for panel in 0..PANELS {
                        sums[row][panel] =
                            _mm512_dpbusd_epi32(sums[row][panel], inputs, weights[panel]);
                    }
                }
            }
        }
        totals(&sums)
    }
}

//! The int8 product on 64-bit Arm. Activations stay under 128, so they multiply as signed bytes.
#![allow(clippy::needless_range_loop, reason = "constant indices keep the sums in registers")]

use super::matrix::{QUAD, RUN_QUADS};
use super::tiles::{Tile, Totals, registers, tiled, totals};
use std::arch::aarch64::*;

#[inline]
#[target_feature(enable = "neon")]
fn repeated(quad: [u8; QUAD]) -> int8x16_t {
    vreinterpretq_s8_s32(vdupq_n_s32(i32::from_le_bytes(quad)))
}

/// A run is summed in 16 bits, which the quantiser has made safe.
pub mod neon {
    use super::*;

    tiled!(#[target_feature(enable = "neon")] tile: 1 x 2, 2 x 1);

    #[target_feature(enable = "neon")]
    fn tile<const ROWS: usize, const PANELS: usize>(
        tile: &Tile<ROWS, PANELS>,
    ) -> Totals<ROWS, PANELS> {
        let mut sums = [[[vdupq_n_s32(0); 4]; PANELS]; ROWS];
        for run in 0..tile.runs() {
            let (operands, mut partial) =
                (tile.operands(run), [[[[vdupq_n_s16(0); 2]; 4]; PANELS]; ROWS]);
            for quad in 0..RUN_QUADS {
                for panel in 0..PANELS {
                    let weights: [int8x16_t; 4] = registers(&operands.weights[panel][quad]);
                    for row in 0..ROWS {
                        let inputs = repeated(operands.inputs[row][quad]);
                        for ([low, high], weights) in partial[row][panel].iter_mut().zip(weights) {
                            *low = vmlal_s8(*low, vget_low_s8(weights), vget_low_s8(inputs));
                            *high = vmlal_high_s8(*high, weights, inputs);
                        }
                    }
                }
            }
            for (sum, &[low, high]) in sums
                .as_flattened_mut()
                .as_flattened_mut()
                .iter_mut()
                .zip(partial.as_flattened().as_flattened())
            {
                *sum = vpadalq_s16(*sum, vpaddq_s16(low, high));
            }
        }
        totals(&sums)
    }
}

pub mod neon_dot {
    use super::*;

    tiled!(#[target_feature(enable = "neon,dotprod")] tile: 1 x 4, 2 x 2, 3 x 2, 4 x 1, 5 x 1, 6 x 1);

    /// Rust's own `vdotq_s32` is not yet stable.
    #[inline]
    #[target_feature(enable = "neon,dotprod")]
    fn sdot(mut sum: int32x4_t, a: int8x16_t, b: int8x16_t) -> int32x4_t {
        // SAFETY: the function's features include the instruction, which touches only these registers.
        unsafe {
            std::arch::asm!("sdot {0:v}.4s, {1:v}.16b, {2:v}.16b", inout(vreg) sum, in(vreg) a, in(vreg) b, options(pure, nomem, nostack, preserves_flags));
        }
        sum
    }

    #[target_feature(enable = "neon,dotprod")]
    fn tile<const ROWS: usize, const PANELS: usize>(
        tile: &Tile<ROWS, PANELS>,
    ) -> Totals<ROWS, PANELS> {
        let mut sums = [[[vdupq_n_s32(0); 4]; PANELS]; ROWS];
        for run in 0..tile.runs() {
            let operands = tile.operands(run);
            for quad in 0..RUN_QUADS {
                for panel in 0..PANELS {
                    let weights: [int8x16_t; 4] = registers(&operands.weights[panel][quad]);
                    for row in 0..ROWS {
                        let inputs = repeated(operands.inputs[row][quad]);
                        for (sum, weights) in sums[row][panel].iter_mut().zip(weights) {
                            *sum = sdot(*sum, weights, inputs);
                        }
                    }
                }
            }
        }
        totals(&sums)
    }
}

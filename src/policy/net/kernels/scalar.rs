//! The int8 product in plain code, which every other kernel must match.

use super::matrix::{PANEL, QUAD};
use super::tiles::{Tile, Totals, tiled};

tiled!(tile: 1 x 1);

fn tile<const ROWS: usize, const PANELS: usize>(tile: &Tile<ROWS, PANELS>) -> Totals<ROWS, PANELS> {
    let mut totals = [[[0i32; PANEL]; PANELS]; ROWS];
    for run in 0..tile.runs() {
        let operands = tile.operands(run);
        for (totals, quads) in totals.iter_mut().zip(operands.inputs) {
            for (totals, lines) in totals.iter_mut().zip(operands.weights) {
                let mut partial = [[0i16; QUAD]; PANEL];
                for (line, quad) in lines.iter().zip(quads) {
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
        }
    }
    totals
}

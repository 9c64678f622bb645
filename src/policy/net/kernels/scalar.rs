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
                let mut partial = [0i16; PANEL * QUAD];
                for (line, quad) in lines.iter().zip(quads) {
                    let inputs = [quad.map(i16::from); PANEL];
                    for ((partial, &weight), &input) in
                        partial.iter_mut().zip(line.0.as_flattened()).zip(inputs.as_flattened())
                    {
                        *partial = partial.wrapping_add(i16::from(weight).wrapping_mul(input));
                    }
                }
                for (total, partial) in totals.iter_mut().zip(partial.as_chunks::<QUAD>().0) {
                    *total =
                        partial.iter().fold(*total, |total, &part| total.wrapping_add(part.into()));
                }
            }
        }
    }
    totals
}

//! The convolution over the sight grid. A ray that met nothing reads as zero, so a layer with few
//! hits costs only those.

use crate::memory::held;
use crate::policy::net::{Grid, closeness};
use crate::schema::NOTHING;

const LANES: usize = 8;
const WINDOW: usize = Grid::WINDOW;
/// The canvas has this many spare rows and columns, so that a hit at the edge needs no test.
const MARGIN: usize = WINDOW - 1;
/// A layer with hits in more than one cell of this many is swept whole.
const DENSE_ONE_IN: usize = 5;

/// One number for each of eight filters.
type Lanes = [f32; LANES];
type Taps = [[Lanes; WINDOW]; WINDOW];

pub(crate) struct Convolution {
    grid: Grid,
    filters: usize,
    /// By layer, then group of filters. Taps outside a narrowed window are zero.
    taps: Vec<Taps>,
    bias: Vec<Lanes>,
}

impl Convolution {
    /// `weights` run by layer, window row, window column and filter.
    pub fn new(grid: Grid, weights: &[f32], bias: &[f32]) -> Self {
        let (filters, groups, (rows, columns)) =
            (bias.len(), bias.len().div_ceil(LANES), grid.window());
        let mut taps = vec![Taps::default(); grid.layers * groups];
        for (tap, weights) in weights.chunks(filters).enumerate() {
            let (layer, row, column) =
                (tap / (rows * columns), tap / columns % rows, tap % columns);
            for (group, weights) in weights.chunks(LANES).enumerate() {
                taps[layer * groups + group][row][column][..weights.len()].copy_from_slice(weights);
            }
        }
        let mut padded = vec![Lanes::default(); groups];
        padded.as_flattened_mut()[..filters].copy_from_slice(bias);
        Self { grid, filters, taps, bias: padded }
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.taps, self.bias)
    }

    pub fn outputs(&self) -> usize {
        self.grid.places().0 * self.grid.places().1 * self.filters
    }
}

/// Working space for one convolution.
#[derive(Default)]
pub(crate) struct Canvas {
    /// By group of filters, then place, after the margin.
    sums: Vec<Lanes>,
    /// One layer's closeness, with spare zeros at its end.
    plane: Vec<f32>,
}

impl Canvas {
    pub fn heap_bytes(&self) -> usize {
        held!(self.sums, self.plane)
    }

    pub fn new(Convolution { grid, bias, .. }: &Convolution) -> Self {
        let places = (grid.rows + MARGIN) * (grid.columns + MARGIN);
        Self { sums: vec![Lanes::default(); bias.len() * places], plane: vec![0.0; places] }
    }
}

#[inline(always)]
fn add_product(sums: Lanes, weights: &Lanes, value: f32) -> Lanes {
    std::array::from_fn(|lane| sums[lane] + weights[lane] * value)
}

/// Writes the sums before the ReLU, by place and then filter.
#[inline(always)]
pub(super) fn convolve(
    convolution: &Convolution,
    sight: &[u16],
    canvas: &mut Canvas,
    out: &mut [f32],
) {
    let Convolution { grid, filters, taps, bias } = convolution;
    let (pitch, (rows, columns)) = (grid.columns + MARGIN, grid.places());
    let (area, corner) = (pitch * (grid.rows + MARGIN), MARGIN * pitch + MARGIN);
    canvas.sums.chunks_mut(area).zip(bias).for_each(|(sums, bias)| sums.fill(*bias));

    for (codes, taps) in sight.chunks(grid.rows * grid.columns).zip(taps.chunks(bias.len())) {
        let hits: u16 =
            codes.iter().fold(0, |hits, &code| hits.wrapping_add((code != NOTHING).into()));
        if usize::from(hits) * DENSE_ONE_IN > codes.len() {
            canvas.plane.iter_mut().zip(codes).for_each(|(value, &code)| *value = closeness(code));
            for (sums, taps) in canvas.sums.chunks_mut(area).zip(taps) {
                for row in 0..rows {
                    let sums = &mut sums[corner + row * pitch..][..columns];
                    sweep(taps, &canvas.plane[row * grid.columns..], grid.columns, sums);
                }
            }
        } else if hits > 0 {
            for (cell, &code) in codes.iter().enumerate().filter(|(_, code)| **code != NOTHING) {
                let first = cell + cell / grid.columns * MARGIN;
                for (sums, taps) in canvas.sums.chunks_mut(area).zip(taps) {
                    scatter(taps, closeness(code), &mut sums[first..], pitch);
                }
            }
        }
    }

    for (group, sums) in canvas.sums.chunks(area).enumerate() {
        let lanes = LANES.min(filters - group * LANES);
        for (row, out) in out.chunks_mut(columns * filters).enumerate() {
            for (out, sums) in out.chunks_mut(*filters).zip(&sums[corner + row * pitch..]) {
                match out[group * LANES..].first_chunk_mut() {
                    Some(whole) => *whole = *sums,
                    None => out[group * LANES..].copy_from_slice(&sums[..lanes]),
                }
            }
        }
    }
}

/// Slides the window along one row.
#[inline(always)]
fn sweep(taps: &Taps, plane: &[f32], plane_pitch: usize, sums: &mut [Lanes]) {
    let lines: [&[f32]; WINDOW] =
        std::array::from_fn(|row| &plane[row * plane_pitch..][..sums.len() + MARGIN]);
    for (column, sums) in sums.iter_mut().enumerate() {
        let mut total = *sums;
        for (taps, line) in taps.iter().zip(lines) {
            for (tap, weights) in taps.iter().enumerate() {
                total = add_product(total, weights, line[column + tap]);
            }
        }
        *sums = total;
    }
}

/// Adds one hit to the nine places whose window covers it.
#[inline(always)]
fn scatter(taps: &Taps, value: f32, sums: &mut [Lanes], pitch: usize) {
    for (row, taps) in taps.iter().rev().enumerate() {
        for (sums, weights) in sums[row * pitch..][..WINDOW].iter_mut().zip(taps.iter().rev()) {
            *sums = add_product(*sums, weights, value);
        }
    }
}

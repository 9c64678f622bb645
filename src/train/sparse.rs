//! A matrix product that skips the zeros of its left side. ReLUs and dropout make over half of the
//! largest products' inputs zero, which a general library would multiply all the same.

use crate::policy::net::kernels::{Arithmetic, widest};
use ndarray::{ArrayView2, ArrayViewMut2, Axis, s};

/// The rows and the columns of a block. It stays in the first cache, and one row fits in registers.
const SIDE: usize = 64;
/// The rows of the left side that pass over a block before the next is fetched.
const BAND: usize = 96;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([f32; SIDE]);

const ZEROS: Line = Line([0.0; SIDE]);

/// Works out products with one right side, and keeps its memory for the next.
#[derive(Default)]
pub(super) struct Multiplier {
    rows: usize,
    columns: usize,
    /// The right side by strip of columns, then row, padded to whole blocks.
    right: Vec<Line>,
    /// One band of the left side by strip of columns, then row, and which values are not zero.
    left: Vec<Line>,
    masks: Vec<u64>,
    sums: Vec<Line>,
}

impl Multiplier {
    pub fn by(&mut self, right: ArrayView2<f32>) -> &mut Self {
        (self.rows, self.columns) = right.dim();
        widest(
            #[inline(always)]
            |_| cut(right, self.rows.next_multiple_of(SIDE), &mut self.right),
        );
        self
    }

    /// `out = left right`
    pub fn set(&mut self, left: ArrayView2<f32>, out: ArrayViewMut2<f32>) {
        self.multiply(left, out, false);
    }

    /// `out += left right`
    pub fn add(&mut self, left: ArrayView2<f32>, out: ArrayViewMut2<f32>) {
        self.multiply(left, out, true);
    }

    fn multiply(&mut self, left: ArrayView2<f32>, mut out: ArrayViewMut2<f32>, adding: bool) {
        assert_eq!((left.ncols(), out.dim()), (self.rows, (left.nrows(), self.columns)));
        let bands = left.axis_chunks_iter(Axis(0), BAND);
        for (left, out) in bands.zip(out.axis_chunks_iter_mut(Axis(0), BAND)) {
            widest(
                #[inline(always)]
                |arithmetic| self.band(arithmetic, left, out, adding),
            );
        }
    }

    #[inline(always)]
    fn band(
        &mut self,
        arithmetic: Arithmetic,
        left: ArrayView2<f32>,
        mut out: ArrayViewMut2<f32>,
        adding: bool,
    ) {
        let height = left.nrows();
        cut(left, height, &mut self.left);
        self.masks.resize(self.left.len(), 0);
        for (mask, line) in self.masks.iter_mut().zip(&self.left) {
            *mask = not_zero(line);
        }
        let strips = self.right.chunks(self.rows.next_multiple_of(SIDE));
        for (strip, mut out) in strips.zip(out.axis_chunks_iter_mut(Axis(1), SIDE)) {
            self.sums.clear();
            self.sums.resize(height, ZEROS);
            let lefts = self.left.chunks(height).zip(self.masks.chunks(height));
            for (block, (factors, masks)) in strip.as_chunks::<SIDE>().0.iter().zip(lefts) {
                for ((sums, factors), &mask) in self.sums.iter_mut().zip(factors).zip(masks) {
                    let (mut total, mut mask) = (sums.0, mask);
                    while mask != 0 {
                        let at = mask.trailing_zeros() as usize;
                        total = arithmetic.add_scaled(total, &block[at].0, factors.0[at]);
                        mask &= mask - 1;
                    }
                    sums.0 = total;
                }
            }
            for (out, sums) in out.outer_iter_mut().zip(&self.sums) {
                let out = out.into_slice().expect("outputs run by row");
                for (out, sum) in out.iter_mut().zip(&sums.0) {
                    *out = if adding { *out + sum } else { *sum };
                }
            }
        }
    }
}

/// Cuts a matrix, stored by row or by column, into strips of `height` lines padded with zeros.
#[inline(always)]
fn cut(matrix: ArrayView2<f32>, height: usize, lines: &mut Vec<Line>) {
    lines.resize(height * matrix.ncols().div_ceil(SIDE), ZEROS);
    for (strip, lines) in matrix.axis_chunks_iter(Axis(1), SIDE).zip(lines.chunks_mut(height)) {
        let (rows, width) = strip.dim();
        lines[if width == SIDE { rows } else { 0 }..].fill(ZEROS);
        if strip.row(0).is_standard_layout() {
            for (row, line) in strip.outer_iter().zip(lines) {
                let row = row.to_slice().expect("it runs by row");
                match row.first_chunk() {
                    Some(whole) => line.0 = *whole,
                    None => line.0[..width].copy_from_slice(row),
                }
            }
            continue;
        }
        for (first, lines) in (0..rows).step_by(SIDE).zip(lines.chunks_mut(SIDE)) {
            let block = strip.slice(s![first..rows.min(first + SIDE), ..]).reversed_axes();
            for (at, column) in block.outer_iter().enumerate() {
                let column = column.to_slice().expect("it runs by column");
                lines.iter_mut().zip(column).for_each(|(line, &value)| line.0[at] = value);
            }
        }
    }
}

#[inline(always)]
fn not_zero(line: &Line) -> u64 {
    let (mut flags, mut bits) = ([0u8; SIDE], 0);
    for (flag, &value) in flags.iter_mut().zip(&line.0) {
        *flag = u8::from(value != 0.0);
    }
    for (index, &eight) in flags.as_chunks().0.iter().enumerate() {
        // The product gathers the low bit of each byte into the top byte.
        bits |=
            (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{stream, uniform};
    use ndarray::{Array2, ShapeBuilder};

    #[test]
    fn products_match_ndarray_at_every_edge_and_in_both_layouts() {
        let (mut multiplier, mut random) = (Multiplier::default(), stream(&[1]));
        for (rows, inner, columns) in [(200, 130, 129), (1, 1, 1), (96, 64, 64), (5, 63, 70)] {
            for by_column in [false, true] {
                let mut matrix = |shape: (usize, usize), by_column| {
                    let draw = || (uniform(&mut random) - 0.4).max(0.0);
                    Array2::from_shape_simple_fn(shape.set_f(by_column), draw)
                };
                let left = matrix((rows, inner), by_column);
                let right = matrix((inner, columns), by_column) - 0.1;
                let mut out = matrix((rows, columns), false);
                multiplier.by(right.view()).set(left.view(), out.view_mut());
                multiplier.add(left.view(), out.view_mut());
                let errors = out - 2.0 * left.dot(&right);
                assert!(errors.iter().all(|error| error.abs() < 1e-4), "{rows} x {inner}");
            }
        }
    }
}

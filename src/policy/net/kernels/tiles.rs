//! Cuts a product into tiles of a few agents by a few panels, whose sums stay in registers.

use super::activations::{Activations, Quads};
use super::matrix::{Group, Matrix, PANEL, Run, STREAMS};

/// Adds each row of activations, times the matrix, to its row of `sums`.
pub(super) struct Product<'a> {
    pub matrix: &'a Matrix,
    pub activations: &'a Activations,
    pub sums: &'a mut [f32],
    pub stride: usize,
}

pub(super) struct Tile<'a, const ROWS: usize, const PANELS: usize> {
    inputs: &'a [u32],
    panels: [&'a [Run]; PANELS],
    activations: &'a Activations,
    first_row: usize,
}

/// What one run of a tile multiplies.
pub(super) struct Operands<'a, const ROWS: usize, const PANELS: usize> {
    pub weights: [&'a Run; PANELS],
    pub inputs: &'a [Quads; ROWS],
}

impl<'a, const ROWS: usize, const PANELS: usize> Tile<'a, ROWS, PANELS> {
    #[inline(always)]
    pub fn runs(&self) -> usize {
        self.inputs.len()
    }

    #[inline(always)]
    pub fn operands(&self, run: usize) -> Operands<'a, ROWS, PANELS> {
        let mut weights = [&self.panels[0][run]; PANELS];
        for (weights, panel) in weights.iter_mut().zip(self.panels) {
            *weights = &panel[run];
        }
        Operands {
            weights,
            inputs: self.activations.run(self.inputs[run] as usize, self.first_row),
        }
    }
}

/// Where a tile lies in its product.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub group: usize,
    pub first_panel: usize,
    pub first_row: usize,
}

impl<'a> Product<'a> {
    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.sums.len() / self.stride
    }

    #[inline(always)]
    pub fn tile<const ROWS: usize, const PANELS: usize>(
        &self,
        group: &Group<'a>,
        at: Place,
    ) -> Tile<'a, ROWS, PANELS> {
        let panels = *group.weights[at.first_panel..].first_chunk().expect("tiles divide a group");
        Tile {
            inputs: group.inputs,
            panels,
            activations: self.activations,
            first_row: at.first_row,
        }
    }

    #[inline(always)]
    pub fn finish<const ROWS: usize, const PANELS: usize>(
        &mut self,
        group: &Group,
        at: Place,
        totals: &[[[i32; PANEL]; PANELS]; ROWS],
    ) {
        let first = at.group * STREAMS + at.first_panel;
        for (row, totals) in (at.first_row..).zip(totals) {
            let sums = &mut self.sums[row * self.stride..].as_chunks_mut().0[first..][..PANELS];
            for (panel, sums) in sums.iter_mut().enumerate() {
                group.finishes[at.first_panel + panel].add_to(
                    sums,
                    totals[panel],
                    self.activations.scales[row],
                );
            }
        }
    }
}

/// Defines a kernel's `multiply` from its function for one tile. Each pair is a number of rows, from
/// 1 up, and the panels that fit in the registers beside them.
macro_rules! tiled {
    ($(#[$features:meta])* $tile:ident: $($rows:literal x $panels:literal),+) => {
        $(#[$features])*
        pub(in crate::policy::net::kernels) fn multiply(mut product: $crate::policy::net::kernels::tiles::Product) {
            use $crate::policy::net::kernels::{matrix::STREAMS, tiles::Place};
            let (rows, most_rows, mut index) = (product.rows(), [$($rows),+].len(), 0);
            while let Some(group) = product.matrix.group(index) {
                let mut first_row = 0;
                for tiles_left in (1..=rows.div_ceil(most_rows)).rev() {
                    let count = (rows - first_row).div_ceil(tiles_left);
                    $(if count == $rows {
                        for first_panel in (0..STREAMS).step_by($panels) {
                            let at = Place { group: index, first_panel, first_row };
                            let totals = $tile::<$rows, $panels>(&product.tile(&group, at));
                            product.finish(&group, at, &totals);
                        }
                    })+
                    first_row += count;
                }
                index += 1;
            }
        }
    };
}

pub(super) use tiled;

/// The integer sums of a tile, by row and panel.
pub(super) type Totals<const ROWS: usize, const PANELS: usize> = [[[i32; PANEL]; PANELS]; ROWS];

/// Reads a kernel's registers as [`Totals`].
#[inline(always)]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) fn totals<T: Copy, const ROWS: usize, const PANELS: usize>(
    registers: &[[T; PANELS]; ROWS],
) -> Totals<ROWS, PANELS> {
    const { assert!(size_of::<T>() == size_of::<[i32; PANEL]>()) };
    // SAFETY: the sizes are equal, and kernels pass only vectors of integers.
    unsafe { std::mem::transmute_copy(registers) }
}

/// Reads a line as a kernel's registers.
#[inline(always)]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) fn registers<T: Copy>(line: &super::matrix::Line) -> T {
    const { assert!(size_of::<T>() == size_of::<super::matrix::Line>()) };
    // SAFETY: the sizes are equal, and kernels ask only for vectors of integers.
    unsafe { std::mem::transmute_copy(line) }
}

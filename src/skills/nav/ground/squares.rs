//! A grid's cells, whose outlines and neighbours are worked out and not stored.

use super::geometry::{Area, bounds};
use super::stitch::{Side, WALL};
use glam::{DMat2, DVec2, DVec3};

/// Where the squares lie. They are numbered row after row.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    origin: DVec3,
    /// From one column to the next, and one row to the next.
    steps: [DVec3; 2],
    columns: u32,
    /// Whether columns and rows run the other way round to an outline.
    is_mirrored: bool,
    /// From the middle of a square to that of the next, and of the next across a corner.
    pub strides: [f32; 2],
}

impl Layout {
    pub fn new(origin: DVec3, steps: [DVec3; 2], columns: u32) -> Self {
        let is_mirrored = steps[0].truncate().perp_dot(steps[1].truncate()) < 0.0;
        let strides = [steps[0], steps[0] + steps[1]].map(|step| step.length() as f32);
        Self { origin, steps, columns, is_mirrored, strides }
    }

    pub fn corners(&self, square: u32) -> [DVec3; 4] {
        let order = match self.is_mirrored {
            false => [[0, 0], [1, 0], [1, 1], [0, 1]],
            true => [[0, 1], [1, 1], [1, 0], [0, 0]],
        };
        order.map(|[right, down]: [u32; 2]| {
            self.origin
                + self.steps[0] * f64::from(square % self.columns + right)
                + self.steps[1] * f64::from(square / self.columns + down)
        })
    }
}

#[derive(Clone)]
pub(crate) struct Squares {
    pub layout: Layout,
    /// For each square; [`WALL`] where it is blocked.
    pub cells: Vec<u32>,
}

impl Squares {
    /// The cell beyond each side of a square, and then beyond the corner where each side ends.
    pub fn around(&self, square: u32) -> [[u32; 4]; 2] {
        let Layout { columns, is_mirrored, .. } = self.layout;
        let (column, up) = (square % columns, if is_mirrored { 1 } else { -1 });
        let cell = |[right, down]: [i64; 2]| {
            let at = i64::from(square) + right + down * i64::from(columns);
            let is_in_row = (0..i64::from(columns)).contains(&(i64::from(column) + right));
            self.cells.get(at as usize).copied().filter(|_| is_in_row).unwrap_or(WALL)
        };
        [[[0, up], [1, 0], [0, -up], [-1, 0]], [[1, up], [1, -up], [-1, -up], [-1, up]]]
            .map(|offsets| offsets.map(cell))
    }

    pub fn outline(&self, square: u32) -> [Side; 4] {
        let (corners, [beyond, _]) = (self.layout.corners(square), self.around(square));
        std::array::from_fn(|at| Side { beyond: beyond[at], ..Side::loose(corners[at], false) })
    }

    /// Shows `visit` every cell that reaches into an area.
    pub fn visit_within(&self, [low, high]: Area, visit: &mut impl FnMut(u32)) {
        let Layout { origin, steps: [column, row], columns, .. } = self.layout;
        let inverse = DMat2::from_cols(column.truncate(), row.truncate()).inverse();
        let corners = [low, high, DVec2::new(low.x, high.y), DVec2::new(high.x, low.y)];
        let [first, last] = bounds(corners.map(|corner| inverse * (corner - origin.truncate())));
        let rows = self.cells.chunks(columns as usize);
        for row in rows.take((last.y + 1.0) as usize).skip(first.y as usize) {
            let cells = row.iter().take((last.x + 1.0) as usize).skip(first.x as usize);
            cells.filter(|&&cell| cell != WALL).for_each(|&cell| visit(cell));
        }
    }
}

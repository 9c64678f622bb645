//! Convex cells that know their neighbours, and finding a place on them.

use super::buckets::Buckets;
use super::geometry::{Area, EPSILON, grown, lies_on, ring, share_along};
use super::marks::Marks;
use super::region::RegionAt;
use super::squares::Squares;
use super::stitch::{Side, WALL};
use glam::{DVec2, DVec3};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};
use std::cell::{Cell, RefCell};
use std::num::NonZeroU32;
use std::ops::{ControlFlow, Deref};

/// Looking at this many cells is about as much work as expanding a state of a search.
const VISITS_PER_EXPANSION: u64 = 8;

/// A place on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SurfacePoint {
    pub point: DVec3,
    pub cell: u32,
}

impl SurfacePoint {
    pub fn flat(&self) -> DVec2 {
        self.point.truncate()
    }
}

#[derive(Clone, Default)]
pub(super) struct SurfaceCell {
    /// Empty if it is vacant, or a grid's square that touches no other part.
    pub sides: Box<[Side]>,
    pub region: RegionAt,
    /// In its grid, counted from 1.
    pub square: Option<NonZeroU32>,
    pub crouch: bool,
}

#[derive(Clone)]
pub(super) enum Cells {
    /// With the cell of each box.
    Polygons(Buckets, Vec<u32>),
    Grid(Squares),
}

/// The cells of one part.
#[derive(Clone)]
pub(super) struct Tile {
    pub area: Area,
    /// The least and the greatest.
    pub heights: [f64; 2],
    pub has_crouch: bool,
    pub cells: Cells,
}

impl Tile {
    /// Shows `visit` every cell that reaches into an area, and some others. A cell may come more than once.
    pub fn visit_within(&self, area: Area, visit: &mut impl FnMut(u32)) {
        match &self.cells {
            Cells::Polygons(buckets, cells) => {
                buckets.within(area).for_each(|at| visit(cells[at as usize]))
            }
            Cells::Grid(squares) => squares.visit_within(area, visit),
        }
    }
}

pub(crate) enum Outline<'a> {
    Stored(&'a [Side]),
    Square([Side; 4]),
}

impl Deref for Outline<'_> {
    type Target = [Side];

    fn deref(&self) -> &[Side] {
        match self {
            Self::Stored(sides) => sides,
            Self::Square(sides) => sides,
        }
    }
}

impl Outline<'_> {
    /// Each side's two ends, and the cell beyond it.
    pub fn sides(&self) -> impl Iterator<Item = (DVec2, DVec2, u32)> {
        ring(self).map(|(side, next)| (side.from.truncate(), next.from.truncate(), side.beyond))
    }
}

/// A cell keeps its number for as long as its part is loaded.
#[derive(Clone, Default)]
pub(crate) struct Surface {
    pub(super) cells: Vec<SurfaceCell>,
    pub(super) vacant: Vec<u32>,
    /// By the slot of their part.
    pub(super) tiles: Vec<Option<Tile>>,
    pub(super) slots: RTree<GeomWithData<Rectangle<[f64; 2]>, u32>>,
    /// Whether all of it is at one height, with nowhere to crouch.
    pub is_plain: bool,
    pub(super) marks: RefCell<Marks>,
    visits: Cell<u64>,
}

impl Surface {
    /// Vacant ones too.
    pub fn cell_count(&self) -> u32 {
        self.cells.len() as u32
    }

    pub fn region_of(&self, cell: u32) -> RegionAt {
        self.cells[cell as usize].region
    }

    pub fn is_crouched(&self, cell: u32) -> bool {
        self.cells[cell as usize].crouch
    }

    /// A cell's grid and its square in that, if those say all that there is to know of it.
    pub fn square_of(&self, cell: u32) -> Option<(&Squares, u32)> {
        let cell = &self.cells[cell as usize];
        let square = cell.square.filter(|_| cell.sides.is_empty())?;
        match &self.tiles[cell.region.slot as usize].as_ref()?.cells {
            Cells::Grid(squares) => Some((squares, square.get() - 1)),
            Cells::Polygons(..) => None,
        }
    }

    #[inline(always)]
    pub fn outline(&self, cell: u32) -> Outline<'_> {
        match self.square_of(cell) {
            Some((squares, square)) => Outline::Square(squares.outline(square)),
            None => Outline::Stored(&self.cells[cell as usize].sides),
        }
    }

    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        let stored = self.cells[cell as usize].sides.iter().map(|side| side.beyond);
        let square = self.square_of(cell).map(|(squares, square)| squares.around(square)[0]);
        stored.chain(square.into_iter().flatten()).filter(|&beyond| beyond != WALL)
    }

    /// Shows `visit` the slot of each part whose bounds reach into an area.
    pub fn visit_slots(&self, [low, high]: Area, mut visit: impl FnMut(u32)) {
        if low.x > high.x {
            return;
        }
        let area = AABB::from_corners(low.into(), high.into());
        _ = self.slots.locate_in_envelope_intersecting_int(area, |slot| {
            visit(slot.data);
            ControlFlow::<()>::Continue(())
        });
    }

    /// Like [`Tile::visit_within`], for all parts.
    pub fn visit_within(&self, area: Area, mut visit: impl FnMut(u32)) {
        self.visit_slots(area, |slot| {
            self.tiles[slot as usize].iter().for_each(|tile| tile.visit_within(area, &mut visit))
        });
    }

    /// The same cells, each once and in order.
    pub fn cells_within(&self, area: Area) -> Vec<u32> {
        let mut cells = Vec::new();
        self.visit_within(area, |cell| cells.push(cell));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn count_visits(&self, cells: u64) {
        self.visits.set(self.visits.get().wrapping_add(cells));
    }

    /// How many cells have been looked at since this was last asked.
    pub fn take_visits(&self) -> u64 {
        self.visits.take()
    }

    /// Takes those from a search's budget.
    pub fn charge(&self, budget: &mut u64) {
        let visits = self.visits.get();
        self.visits.set(visits % VISITS_PER_EXPANSION);
        *budget = budget.saturating_sub(visits / VISITS_PER_EXPANSION);
    }

    /// Counts crossings, since welding may have left a cell slightly concave.
    fn encloses(&self, cell: u32, point: DVec2) -> bool {
        let crosses = |&(a, b, _): &(DVec2, DVec2, u32)| {
            (a.y > point.y) != (b.y > point.y) && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y)
        };
        self.outline(cell).sides().filter(crosses).count() % 2 == 1
    }

    pub(super) fn contains(&self, cell: u32, point: DVec2) -> bool {
        self.encloses(cell, point)
            || self.outline(cell).sides().any(|(a, b, _)| lies_on(point, a, b))
    }

    /// A point of a cell, at the ground's height.
    pub fn spot(&self, cell: u32, point: DVec2) -> SurfacePoint {
        let outline = self.outline(cell);
        let first = outline.first().map_or(DVec3::ZERO, |side| side.from);
        if outline.iter().all(|side| side.from.z == first.z) {
            return SurfacePoint { point: point.extend(first.z), cell };
        }
        // Ground need not be flat, so this is the plane of the triangle that holds the point best.
        let (offset, mut best) = (point - first.truncate(), (f64::MIN, None));
        for pair in outline[1..].windows(2) {
            let (a, b) = (pair[0].from - first, pair[1].from - first);
            let area = a.truncate().perp_dot(b.truncate());
            let (along_a, along_b) =
                (offset.perp_dot(b.truncate()) / area, a.truncate().perp_dot(offset) / area);
            let inside = along_a.min(along_b).min(1.0 - along_a - along_b);
            if area > EPSILON && inside > best.0.max(-0.1) {
                best = (inside, Some(first.z + along_a * a.z + along_b * b.z));
            }
        }
        SurfacePoint {
            point: point.extend(best.1.unwrap_or_else(|| self.nearest_on_outline(cell, point).z)),
            cell,
        }
    }

    fn nearest_on_outline(&self, cell: u32, point: DVec2) -> DVec3 {
        let outline = self.outline(cell);
        let each = ring(&outline).map(|(a, b)| {
            a.from + (b.from - a.from) * share_along(point, a.from.truncate(), b.from.truncate())
        });
        let distance = |on: &DVec3| on.truncate().distance_squared(point);
        each.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(DVec3::MAX)
    }

    /// A cell's nearest point. One on its outline is moved `inset` towards the middle.
    pub fn nearest_within(&self, cell: u32, point: DVec2, inset: f64) -> SurfacePoint {
        if self.encloses(cell, point) {
            return self.spot(cell, point);
        }
        let (outline, edge) = (self.outline(cell), self.nearest_on_outline(cell, point).truncate());
        let middle =
            outline.iter().map(|side| side.from).sum::<DVec3>() / outline.len().max(1) as f64;
        self.spot(cell, edge.move_towards(middle.truncate(), inset))
    }

    /// The nearest ground within `reach`.
    pub fn locate(&self, point: DVec3, reach: f64) -> Option<SurfacePoint> {
        // Where cells touch at a point but do not connect, a nudge decides as it would on a grid.
        let (flat, nudged) = (point.truncate(), point.truncate() + DVec2::new(0.3, 0.2) * EPSILON);
        let mut nearest: Option<(f64, SurfacePoint)> = None;
        let offer = |nearest: &mut Option<(f64, _)>, spot: SurfacePoint| {
            let distance = spot.point.distance(point);
            if distance <= reach && nearest.is_none_or(|known| distance < known.0) {
                *nearest = Some((distance, spot));
            }
        };
        self.visit_within([nudged; 2], |cell| {
            if self.encloses(cell, nudged) {
                offer(&mut nearest, self.spot(cell, flat));
            }
        });
        // Feet are seldom exactly on the ground, so ground within a step or two needs no rival.
        if nearest.is_none_or(|below| below.0 > 1.0) {
            self.visit_within(grown([flat; 2], reach + EPSILON), |cell| {
                offer(
                    &mut nearest,
                    SurfacePoint { point: self.nearest_on_outline(cell, flat), cell },
                )
            });
        }
        nearest.map(|found| found.1)
    }

    /// The same place, after the ground has changed or on a map's other surface.
    pub fn find_again(&self, spot: SurfacePoint, step: f64) -> Option<SurfacePoint> {
        // At the end of a thin wall, only its own cell says which side it is on.
        let own = (spot.cell < self.cell_count() && self.contains(spot.cell, spot.flat()))
            .then(|| self.spot(spot.cell, spot.flat()));
        own.filter(|own| (own.point.z - spot.point.z).abs() <= step)
            .or_else(|| self.locate(spot.point, step.max(0.05)))
    }
}

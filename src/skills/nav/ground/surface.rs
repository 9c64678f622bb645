//! Convex cells that know their neighbours: finding a place on them, and walking a straight line over them.

use super::buckets::Buckets;
use super::geometry::{EPSILON, bounds, gap_between, lies_on, nearest_on, ring, share_along};
use super::polygons::Polygons;
use super::stitch::{Side, WALL, stitch};
use crate::skills::nav::config::NavConfig;
use glam::{DVec2, DVec3};
use std::cell::RefCell;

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

#[derive(Clone)]
pub(crate) struct Surface {
    sides: Vec<Side>,
    starts: Vec<u32>,
    pub crouch: Vec<bool>,
    /// Whether all of it is at one height, with nowhere to crouch.
    pub is_plain: bool,
    buckets: Buckets,
    marks: RefCell<Marks>,
}

/// The cells that one walk has been to.
#[derive(Clone, Default)]
struct Marks {
    stamps: Vec<u32>,
    now: u32,
    pending: Vec<u32>,
}

impl Marks {
    fn begin(&mut self, cell: u32) {
        self.now = self.now.checked_add(1).unwrap_or_else(|| {
            self.stamps.fill(0);
            1
        });
        self.stamps[cell as usize] = self.now;
    }

    fn is_new(&self, cell: u32) -> bool {
        cell != WALL && self.stamps[cell as usize] != self.now
    }
}

impl Surface {
    pub fn new(parts: &[&Polygons], config: &NavConfig) -> Self {
        let all = || parts.iter().flat_map(|part| part.iter());
        let (sides, starts) =
            stitch(all().map(|polygon| polygon.0), config.weld.into(), config.step_height.into());
        let boxes: Vec<_> = all()
            .map(|(polygon, _)| bounds(polygon.iter().map(|vertex| vertex.point.truncate())))
            .collect();
        let marks = RefCell::new(Marks { stamps: vec![0; boxes.len()], ..Marks::default() });
        let is_plain = sides.iter().all(|side| side.from.z == sides[0].from.z)
            && !all().any(|polygon| polygon.1);
        Self {
            sides,
            starts,
            is_plain,
            crouch: all().map(|polygon| polygon.1).collect(),
            buckets: Buckets::new(&boxes),
            marks,
        }
    }

    pub fn cells(&self) -> u32 {
        self.crouch.len() as u32
    }

    pub fn outline(&self, cell: u32) -> &[Side] {
        &self.sides[self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize]
    }

    /// Each side of a cell: its two ends, and the cell beyond it.
    pub fn sides(&self, cell: u32) -> impl Iterator<Item = (DVec2, DVec2, u32)> {
        ring(self.outline(cell))
            .map(|(side, next)| (side.from.truncate(), next.from.truncate(), side.beyond))
    }

    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        self.outline(cell).iter().map(|side| side.beyond).filter(|&beyond| beyond != WALL)
    }

    /// Counts crossings, since welding may have left a cell slightly concave.
    fn encloses(&self, cell: u32, point: DVec2) -> bool {
        let crosses = |&(a, b, _): &(DVec2, DVec2, u32)| {
            (a.y > point.y) != (b.y > point.y) && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y)
        };
        self.sides(cell).filter(crosses).count() % 2 == 1
    }

    fn contains(&self, cell: u32, point: DVec2) -> bool {
        self.encloses(cell, point) || self.sides(cell).any(|(a, b, _)| lies_on(point, a, b))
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
        let each = ring(self.outline(cell)).map(|(a, b)| {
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
        let under = self.buckets.around(nudged, 0.0).filter(|&cell| self.encloses(cell, nudged));
        let distance = |spot: &SurfacePoint| spot.point.distance(point);
        let closer = |a: &SurfacePoint, b: &SurfacePoint| distance(a).total_cmp(&distance(b));
        let below = under
            .map(|cell| self.spot(cell, flat))
            .min_by(closer)
            .filter(|spot| distance(spot) <= reach);
        // Feet are seldom exactly on the ground, so ground within a step or two needs no rival.
        if below.is_some_and(|spot| distance(&spot) <= 1.0) {
            return below;
        }
        let beside = self
            .buckets
            .around(flat, reach)
            .map(|cell| SurfacePoint { point: self.nearest_on_outline(cell, flat), cell });
        below.into_iter().chain(beside).min_by(closer).filter(|spot| distance(spot) <= reach)
    }

    /// Walks a straight line, and lists each cell with how far along it is entered. It may graze corners and
    /// walls. `may_enter` is asked with the cell before. Returns the last cell, if it arrives.
    pub fn trace(
        &self,
        from: SurfacePoint,
        to: DVec2,
        may_enter: impl Fn(u32, u32) -> bool,
        crossed: &mut Vec<(u32, f64)>,
    ) -> Option<u32> {
        let (start, marks) = (from.flat(), &mut *self.marks.borrow_mut());
        let length = start.distance(to);
        let along = if length > 0.0 { (to - start) / length } else { DVec2::X };
        marks.begin(from.cell);
        crossed.clear();
        crossed.push((from.cell, 0.0));
        // At a vertex the line touches several cells, of which only some lead on.
        while let Some(&(cell, entered)) = crossed.last() {
            let mut exit = (WALL, entered - EPSILON);
            for (a, b, beyond) in self.sides(cell) {
                let (off_a, off_b) = (along.perp_dot(a - start), along.perp_dot(b - start));
                if off_a.min(off_b) > EPSILON
                    || off_a.max(off_b) < -EPSILON
                    || !marks.is_new(beyond)
                {
                    continue;
                }
                let (at_a, at_b) = (along.dot(a - start), along.dot(b - start));
                let at = match (off_a - off_b).abs() <= 2.0 * EPSILON {
                    true => at_a.max(at_b),
                    false => at_a + (at_b - at_a) * (off_a / (off_a - off_b)).clamp(0.0, 1.0),
                };
                if at >= exit.1 && may_enter(cell, beyond) {
                    exit = (beyond, at);
                }
            }
            if (exit.0 == WALL || exit.1 >= length - EPSILON) && self.contains(cell, to) {
                return Some(cell);
            }
            if exit.0 == WALL || exit.1 > length + EPSILON {
                crossed.pop();
            } else {
                marks.stamps[exit.0 as usize] = marks.now;
                crossed.push((exit.0, exit.1.max(entered)));
            }
        }
        None
    }

    /// Shows `visit` the walls that may be within `reach` of a line that starts in `cell`.
    fn walls_near(
        &self,
        cell: u32,
        line: [DVec2; 2],
        reach: f64,
        mut visit: impl FnMut(DVec2, DVec2, f64),
    ) {
        let marks = &mut *self.marks.borrow_mut();
        marks.begin(cell);
        marks.pending.push(cell);
        while let Some(cell) = marks.pending.pop() {
            for (a, b, beyond) in self.sides(cell) {
                if beyond == WALL {
                    visit(a, b, gap_between(line, [a, b]));
                } else if marks.is_new(beyond) && gap_between(line, [a, b]) < reach {
                    marks.stamps[beyond as usize] = marks.now;
                    marks.pending.push(beyond);
                }
            }
        }
    }

    /// How near a line comes to a wall, or `most` if that is less.
    pub fn clearance(&self, from: SurfacePoint, to: DVec2, most: f64) -> f64 {
        let mut least = most;
        if most > 0.0 {
            self.walls_near(from.cell, [from.flat(), to], most, |_, _, gap| least = least.min(gap));
        }
        least
    }

    /// A place nearby with this clearance, or with as much as there is.
    pub fn step_from_walls(
        &self,
        mut spot: SurfacePoint,
        clearance: f64,
        crossed: &mut Vec<(u32, f64)>,
    ) -> SurfacePoint {
        let mut best = (-1.0, spot);
        for _ in 0..if clearance > 0.0 { 12 } else { 0 } {
            let (point, mut nearest) = (spot.flat(), (clearance, DVec2::ZERO));
            self.walls_near(spot.cell, [point; 2], clearance, |a, b, gap| {
                if gap < nearest.0 {
                    let away = if gap > EPSILON {
                        point - nearest_on(point, a, b)
                    } else {
                        (b - a).perp()
                    };
                    nearest = (gap, away.normalize_or_zero());
                }
            });
            if nearest.0 > best.0 {
                best = (nearest.0, spot);
            }
            let to = point + nearest.1 * (1.02 * clearance - nearest.0);
            match self.trace(spot, to, |_, _| true, crossed).filter(|_| nearest.0 < clearance) {
                Some(cell) => spot = self.spot(cell, to),
                None => break,
            }
        }
        best.1
    }
}

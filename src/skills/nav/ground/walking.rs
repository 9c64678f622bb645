//! Walking a straight line over the ground, and keeping clear of its walls.

use super::geometry::{EPSILON, gap_between, nearest_on};
use super::stitch::WALL;
use super::surface::{Surface, SurfacePoint};
use glam::DVec2;

impl Surface {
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
            self.count_visits(1);
            let mut exit = (WALL, entered - EPSILON);
            for (a, b, beyond) in self.outline(cell).sides() {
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
            self.count_visits(3);
            for (a, b, beyond) in self.outline(cell).sides() {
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

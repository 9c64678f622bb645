//! What can be walked to in a straight line from a point: cones that narrow at each portal.

use super::geometry::lies_on;
use super::stitch::WALL;
use super::surface::{Outline, Surface, SurfacePoint};
use glam::DVec2;
use smallvec::SmallVec;

/// A cross product below this is rounding.
pub(crate) const COLLINEAR: f64 = 1e-9;

/// The directions in which a cell is seen. Both are zero in a cell that holds the point.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cone {
    right: DVec2,
    left: DVec2,
}

impl Cone {
    pub fn holds(&self, offset: DVec2) -> bool {
        (self.right.perp_dot(offset) >= -COLLINEAR) & (offset.perp_dot(self.left) >= -COLLINEAR)
    }
}

impl Surface {
    /// The cells that hold a spot: several, if it lies on a portal or a vertex.
    pub fn homes(&self, spot: SurfacePoint) -> SmallVec<[u32; 8]> {
        let (mut homes, mut next) = (SmallVec::from_slice(&[spot.cell]), 0);
        while let Some(&cell) = homes.get(next) {
            for (a, b, beyond) in self.outline(cell).sides() {
                if beyond != WALL && lies_on(spot.flat(), a, b) && !homes.contains(&beyond) {
                    homes.push(beyond);
                }
            }
            next += 1;
        }
        homes
    }

    /// Shows `visit` each cell of a mesh that is in view, once for every cone that reaches it. A cone is given up
    /// once neither of its edges `is_wanted`.
    pub fn visit_visible(
        &self,
        spot: SurfacePoint,
        is_wanted: impl Fn(DVec2) -> bool,
        mut visit: impl FnMut(u32, Cone),
    ) {
        let (eye, homes) = (spot.flat(), self.homes(spot));
        let mut pending: SmallVec<[_; 32]> =
            homes.iter().map(|&cell| (cell, Cone::default())).collect();
        // Overlapping polygons could otherwise send a cone round for ever.
        for _ in 0..64 * u64::from(self.cell_count()) {
            let Some((cell, cone)) = pending.pop() else { break };
            visit(cell, cone);
            self.count_visits(1);
            for (a, b, beyond) in Outline::Stored(&self.cells[cell as usize].sides).sides() {
                let (a, b) = (a - eye, b - eye);
                if beyond == WALL || a.perp_dot(b) <= COLLINEAR {
                    continue;
                }
                let right = if cone.right.perp_dot(a) >= 0.0 { a } else { cone.right };
                let left = if b.perp_dot(cone.left) >= 0.0 { b } else { cone.left };
                // A line that squeezes past on both sides passes a corner, and goes on from there.
                if right.perp_dot(left) > COLLINEAR
                    && (is_wanted(right) || is_wanted(left))
                    && !homes.contains(&beyond)
                {
                    pending.push((beyond, Cone { right, left }));
                }
            }
        }
    }
}

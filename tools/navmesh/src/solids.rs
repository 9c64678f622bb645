//! A level's solids are only shells, so the floor under a large crate looks like a small room.

use glam::{DVec2, DVec3, Vec3Swizzles};

const DIRECTIONS: u32 = 8;

/// Whether a point lies within a solid: whichever way it looks along the ground, it leaves more shells than it has
/// entered. Triangles have y up, and `faces_out` is whether they run anticlockwise from outside.
pub fn encloses(triangles: &[[DVec3; 3]], faces_out: bool, point: DVec3) -> bool {
    let walls = Vec::from_iter(triangles.iter().filter_map(|&triangle| {
        let crossing = |rises: bool| {
            let sides = (0..3).map(|at| [triangle[at], triangle[(at + 1) % 3]]);
            let [from, to] = { sides }
                .find(|[from, to]| (from.y < point.y) == rises && (to.y < point.y) != rises)?;
            Some((from.lerp(to, (point.y - from.y) / (to.y - from.y)) - point).xz())
        };
        Some([crossing(faces_out)?, crossing(!faces_out)?])
    }));
    (0..DIRECTIONS).all(|turn| {
        let way = DVec2::from_angle(
            0.1 + f64::from(turn) * std::f64::consts::TAU / f64::from(DIRECTIONS),
        );
        let mut met = Vec::from_iter(walls.iter().filter_map(|&[from, to]| {
            let leaves = way.perp_dot(to) > 0.0;
            let distance = from.perp_dot(to) / way.perp_dot(to - from);
            // Where two solids touch, one is entered before the other is left.
            let distance = distance + if leaves { 1e-3 } else { 0.0 };
            (leaves != (way.perp_dot(from) > 0.0) && distance > 0.0)
                .then_some((distance, if leaves { 1 } else { -1 }))
        }));
        met.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut depth = 0;
        met.into_iter().any(|(_, step)| {
            depth += step;
            depth > 0
        })
    })
}

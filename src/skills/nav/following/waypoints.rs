//! A path as the host gets it: points that follow the ground, and how each is reached.

use crate::skills::nav::ground::surface::SurfacePoint;
use crate::skills::nav::search::legs::Walker;
use glam::DVec3;

/// How a waypoint is reached from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Movement {
    #[default]
    Walk,
    Crouch,
    Jump,
}

/// A point of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// On the ground.
    pub position: [f64; 3],
    /// Along the path from its start, in the host's units.
    pub distance: f32,
    /// How it is reached.
    pub movement: Movement,
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub point: DVec3,
    /// In metres.
    pub distance: f64,
    pub movement: Movement,
}

/// Appends a line, with a point wherever crouching starts or ends, or the ground leaves the straight line.
pub(crate) fn lay(walker: &Walker, line: &[SurfacePoint], points: &mut Vec<Point>) {
    let mut push = |point: DVec3, movement| {
        let distance = points.last().map_or(0.0, |last| last.distance + last.point.distance(point));
        points.push(Point {
            point,
            distance,
            movement: if points.is_empty() { Movement::Walk } else { movement },
        });
    };
    let (surface, crossed) = (walker.surface, &mut *walker.crossed.borrow_mut());
    let gait =
        |cell: u32| if surface.is_crouched(cell) { Movement::Crouch } else { Movement::Walk };
    push(line[0].point, Movement::Jump);
    for pair in line.windows(2) {
        let ([from, to], length) = ([pair[0], pair[1]], pair[0].flat().distance(pair[1].flat()));
        if surface.is_plain || surface.trace(from, to.flat(), |_, _| true, crossed).is_none() {
            push(to.point, gait(to.cell));
            continue;
        }
        let (mut last, mut movement) = ((from.point, 0.0), gait(from.cell));
        let exits = crossed[1..].iter().map(|next| next.1).chain([length]);
        for (&(cell, entered), _) in
            crossed.iter().zip(exits).filter(|((_, entered), left)| left - entered > 1e-3)
        {
            let point = surface.spot(cell, from.flat().lerp(to.flat(), entered / length)).point;
            let expected =
                last.0.z + (to.point.z - last.0.z) * (entered - last.1) / (length - last.1);
            if entered > 1e-3 && (gait(cell) != movement || (point.z - expected).abs() > 0.1) {
                push(point, movement);
                last = (point, entered);
            }
            movement = gait(cell);
        }
        push(to.point, movement);
    }
}

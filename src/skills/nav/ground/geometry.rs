//! Plane geometry in metres. Polygons run so that `perp_dot` is positive inside them.

use glam::{DVec2, DVec3};

/// Points this close are the same point.
pub(crate) const EPSILON: f64 = 1e-6;

/// How far from `a` to `b` the point nearest to `point` lies, from 0 to 1.
pub(crate) fn share_along(point: DVec2, a: DVec2, b: DVec2) -> f64 {
    let length_squared = a.distance_squared(b);
    if length_squared == 0.0 {
        0.0
    } else {
        ((point - a).dot(b - a) / length_squared).clamp(0.0, 1.0)
    }
}

pub(crate) fn nearest_on(point: DVec2, a: DVec2, b: DVec2) -> DVec2 {
    a + (b - a) * share_along(point, a, b)
}

pub(crate) fn lies_on(point: DVec2, a: DVec2, b: DVec2) -> bool {
    let is_near_line = (b - a).perp_dot(point - a).abs() <= EPSILON * (b - a).abs().element_sum();
    is_near_line && nearest_on(point, a, b).distance_squared(point) <= EPSILON * EPSILON
}

pub(crate) fn gap_between([a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) -> f64 {
    let straddles = |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    if straddles([a, b], [c, d]) && straddles([c, d], [a, b]) {
        return 0.0;
    }
    let ends = [(a, c, d), (b, c, d), (c, a, b), (d, a, b)];
    ends.map(|(point, a, b)| nearest_on(point, a, b).distance_squared(point))
        .into_iter()
        .fold(f64::MAX, f64::min)
        .sqrt()
}

/// Each item with the next, and the last with the first.
pub(crate) fn ring<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> + Clone {
    let onward = move |(at, item): (usize, _)| (item, items.get(at + 1).unwrap_or(&items[0]));
    items.iter().enumerate().map(onward)
}

/// The least and the greatest of each coordinate.
pub(crate) type Area = [DVec2; 2];

pub(crate) const NOWHERE: Area = [DVec2::MAX, DVec2::MIN];

pub(crate) fn bounds(points: impl IntoIterator<Item = DVec2>) -> Area {
    points.into_iter().fold(NOWHERE, with_point)
}

pub(crate) fn with_point([low, high]: Area, point: DVec2) -> Area {
    [low.min(point), high.max(point)]
}

pub(crate) fn grown([low, high]: Area, margin: f64) -> Area {
    [low - margin, high + margin]
}

pub(crate) fn overlap(a: Area, b: Area) -> bool {
    a[0].cmple(b[1]).all() && b[0].cmple(a[1]).all()
}

/// 0 for going straight on, and 1 for turning back.
pub(crate) fn turn_between(before: DVec3, after: DVec3) -> f64 {
    let units = before.truncate().try_normalize().zip(after.truncate().try_normalize());
    units.map_or(0.0, |(before, after)| (0.5 - 0.5 * before.dot(after)).max(0.0))
}

pub(crate) fn direction(yaw_deg: f32) -> DVec3 {
    let (sin, cos) = crate::math::sin_cos_degrees(yaw_deg);
    DVec3::new(cos.into(), sin.into(), 0.0)
}

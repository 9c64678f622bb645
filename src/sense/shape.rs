//! Where a ray meets an entity.

use super::Shape;
use crate::coordinates::Coordinates;
use crate::error::{Result, finite};
use crate::math::{Vector, dot, sin_cos_degrees, wrap_degrees};
use serde::{Deserialize, Serialize};

/// A [`Shape`] in metres.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Solid {
    /// All within `radius` of an upright segment, which has no length in a sphere.
    Capsule {
        radius: f32,
        half_segment: f32,
    },
    Box {
        half_extents: Vector,
        sin_yaw: f32,
        cos_yaw: f32,
    },
}

impl Solid {
    pub fn new(shape: Shape, coordinates: &Coordinates) -> Result<Self> {
        let capsule = |radius, half_height| {
            let radius = coordinates.checked_length("radius", radius)?;
            let half_height = coordinates.checked_length("half_height", half_height)?;
            Ok(Self::Capsule { radius, half_segment: (half_height - radius).max(0.0) })
        };
        match shape {
            Shape::Sphere { radius } => capsule(radius, 0.0),
            Shape::Capsule { radius, half_height } => capsule(radius, half_height),
            Shape::Box { half_extents, yaw_deg } => {
                finite("yaw_deg", &[yaw_deg])?;
                let half_extents = coordinates.checked_vector("half_extents", half_extents)?;
                let (sin_yaw, cos_yaw) = sin_cos_degrees(wrap_degrees(yaw_deg));
                Ok(Self::Box { half_extents: half_extents.map(f32::abs), sin_yaw, cos_yaw })
            }
        }
    }

    pub fn bounding_radius(&self) -> f32 {
        match *self {
            Self::Capsule { radius, half_segment } => radius + half_segment,
            Self::Box { half_extents, .. } => dot(half_extents, half_extents).sqrt(),
        }
    }

    /// How far a ray from the origin travels to the solid at `center`: 0 if it starts inside.
    pub fn distance(&self, center: Vector, direction: Vector) -> Option<f32> {
        match *self {
            Self::Capsule { radius, half_segment } => {
                capsule(center, direction, radius, half_segment)
            }
            Self::Box { half_extents, sin_yaw, cos_yaw } => {
                let unturn =
                    |[x, y, z]: Vector| [cos_yaw * x + sin_yaw * y, cos_yaw * y - sin_yaw * x, z];
                slabs(unturn(center), unturn(direction), half_extents)
            }
        }
    }
}

/// `direction` need not have unit length; the result is in multiples of it.
fn sphere(center: Vector, direction: Vector, radius: f32) -> Option<f32> {
    if dot(center, center) <= radius * radius {
        return Some(0.0);
    }
    let length_squared = dot(direction, direction);
    let closest = dot(center, direction) / length_squared;
    // Measuring the miss distance directly stays precise for small, distant spheres.
    let miss: Vector = std::array::from_fn(|i| center[i] - closest * direction[i]);
    let depth_squared = (radius * radius - dot(miss, miss)) / length_squared;
    (closest > 0.0 && depth_squared >= 0.0).then(|| (closest - depth_squared.sqrt()).max(0.0))
}

fn capsule(center: Vector, direction: Vector, radius: f32, half_segment: f32) -> Option<f32> {
    let flat = |[x, y, _]: Vector| [x, y, 0.0];
    let side = sphere(flat(center), flat(direction), radius)?;
    let height = side * direction[2] - center[2];
    if height.abs() <= half_segment {
        return Some(side);
    }
    sphere([center[0], center[1], center[2] + half_segment.copysign(height)], direction, radius)
}

fn slabs(center: Vector, direction: Vector, half_extents: Vector) -> Option<f32> {
    let (mut enter, mut leave) = (0f32, f32::INFINITY);
    for axis in 0..3 {
        if direction[axis].abs() < 1e-9 {
            if center[axis].abs() > half_extents[axis] {
                return None;
            }
            continue;
        }
        let half = half_extents[axis].copysign(direction[axis]);
        enter = enter.max((center[axis] - half) / direction[axis]);
        leave = leave.min((center[axis] + half) / direction[axis]);
    }
    (enter <= leave).then_some(enter)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Basis, stream, uniform};

    fn contains(solid: &Solid, [x, y, z]: Vector) -> bool {
        match *solid {
            Solid::Capsule { radius, half_segment } => {
                let beyond = (z.abs() - half_segment).max(0.0);
                x * x + y * y + beyond * beyond <= radius * radius
            }
            Solid::Box { half_extents, sin_yaw, cos_yaw } => {
                let local =
                    Basis::new(sin_yaw.atan2(cos_yaw).to_degrees(), 0.0).localise([x, y, z]);
                (0..3).all(|axis| local[axis].abs() <= half_extents[axis])
            }
        }
    }

    #[test]
    fn distances_agree_with_marching_along_the_ray() {
        let shapes = [
            Shape::Sphere { radius: 1.5 },
            Shape::Capsule { radius: 1.0, half_height: 2.0 },
            Shape::Box { half_extents: [2.0, 0.5, 1.0], yaw_deg: 30.0 },
        ];
        let (mut random, mut hits) = (stream(&[1]), 0);
        for trial in 0..3000 {
            let solid = Solid::new(shapes[trial % 3], &Coordinates::default()).unwrap();
            let mut signed = || 2.0 * uniform(&mut random) - 1.0;
            let center = [3.0 * signed(), 3.0 * signed(), 3.0 * signed()];
            let pitch = if trial % 10 == 0 { 90.0 } else { 90.0 * signed() };
            let direction = Basis::new(180.0 * signed(), pitch).0[0];
            let marched = (0..20_000).map(|step| step as f32 * 0.0005).find(|along| {
                contains(&solid, std::array::from_fn(|i| along * direction[i] - center[i]))
            });
            match (solid.distance(center, direction), marched) {
                (Some(exact), Some(marched)) if (exact - marched).abs() < 0.002 => hits += 1,
                (None, None) => {}
                other => panic!("{solid:?} at {center:?} along {direction:?}: {other:?}"),
            }
        }
        assert!(hits > 300);
    }
}

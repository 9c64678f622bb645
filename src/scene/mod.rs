//! A ray caster over a triangle mesh, for tools and for hosts without one.

use crate::error::{Result, ensure, error, finite};
use crate::math::offset;
use crate::sense::{Hit, Ray};
use parry3d::math::Vector;
use parry3d::query::RayCast;
use parry3d::shape::TriMesh;
use std::sync::Arc;

/// Static geometry in any axes and units. Both sides of a triangle block. Immutable, and cheap to clone.
#[derive(Clone)]
pub struct Scene {
    mesh: Arc<TriMesh>,
    /// Vertices are stored relative to this, so a level far from the origin keeps its precision.
    center: [f64; 3],
}

impl Scene {
    /// Builds a scene from vertices, and triangles that index them.
    pub fn new(vertices: &[[f64; 3]], triangles: &[[u32; 3]]) -> Result<Self> {
        ensure!(!triangles.is_empty(), InvalidArgument, "a scene needs at least one triangle");
        finite("vertices", vertices.as_flattened())?;
        for (at, &index) in triangles.as_flattened().iter().enumerate() {
            ensure!(
                (index as usize) < vertices.len(),
                InvalidArgument,
                "triangle {} names vertex {index}; there are {}",
                at / 3,
                vertices.len()
            );
        }
        let far = vertices.as_flattened().iter().find(|value| value.abs() > 1e12);
        ensure!(
            far.is_none(),
            InvalidArgument,
            "a vertex lies at {:e}; the limit is 1e12",
            far.unwrap_or(&0.0)
        );
        let center = std::array::from_fn(|axis| {
            let along = || vertices.iter().map(|vertex| vertex[axis]);
            along().fold(f64::MAX, f64::min).midpoint(along().fold(f64::MIN, f64::max))
        });
        let local = vertices.iter().map(|&vertex| Vector::from(offset(center, vertex))).collect();
        let mesh = TriMesh::new(local, triangles.to_vec())
            .map_err(|cause| error!(InvalidArgument, "the mesh is unusable: {cause}"))?;
        Ok(Self { mesh: Arc::new(mesh), center })
    }

    /// The distance to the first triangle within `length`. `direction` has unit length.
    pub fn distance(&self, origin: [f64; 3], direction: [f32; 3], length: f32) -> Option<f32> {
        let ray = parry3d::query::Ray::new(offset(self.center, origin).into(), direction.into());
        self.mesh.cast_local_ray(&ray, length, true)
    }

    /// The answers to a list of rays, ready for [`crate::Context::submit_hits`].
    pub fn cast(&self, rays: &[Ray]) -> impl Iterator<Item = Hit> {
        let answer = |(ray, index): (&Ray, u32)| {
            Hit::world(index, self.distance(ray.origin, ray.direction, ray.length))
        };
        rays.iter().zip(0..).map(answer)
    }
}

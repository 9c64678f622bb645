//! The ray caster for C.
#![cfg_attr(not(feature = "scene"), allow(unused))]

use super::call::{StandinError, StandinResult, call, with_feature};
use super::pointers::{give, required, slice, slice_mut};
use crate::error::finite;
use crate::{Hit, Ray};

/// Static triangles to cast rays against, for a host without a ray caster of its own. Immutable, and
/// safe on any number of threads.
pub struct StandinScene(#[cfg(feature = "scene")] pub(super) crate::Scene);

/// Creates a scene in the host's axes and units, from three doubles for each vertex and three vertex
/// indices for each triangle. Both sides of a triangle block.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_scene_create(
    vertices: *const f64,
    vertex_count: usize,
    triangles: *const u32,
    triangle_count: usize,
    out_scene: Option<&mut *mut StandinScene>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("scene", {
            // SAFETY: the host keeps the header's rule for arrays.
            let (vertices, triangles) = unsafe {
                (
                    slice("vertices", vertices.cast(), vertex_count)?,
                    slice("triangles", triangles.cast(), triangle_count)?,
                )
            };
            give(
                required("out_scene", out_scene)?,
                StandinScene(crate::Scene::new(vertices, triangles)?),
            )
        })
    })
}

/// Frees a scene.
#[unsafe(no_mangle)]
pub extern "C" fn standin_scene_destroy(scene: Option<Box<StandinScene>>) {
    drop(scene);
}

/// Casts `count` rays and writes as many hits, ready for `standin_context_submit_hits`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_scene_cast(
    scene: Option<&StandinScene>,
    rays: *const Ray,
    count: usize,
    out_hits: *mut Hit,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("scene", {
            // SAFETY: the host keeps the header's rule for arrays.
            let (rays, hits) =
                unsafe { (slice("rays", rays, count)?, slice_mut("out_hits", out_hits, count)?) };
            let scene = required("scene", scene)?;
            for (at, ray) in rays.iter().enumerate() {
                let checked = finite("origin", &ray.origin)
                    .and(finite("direction", &ray.direction))
                    .and(finite("length", &[ray.length]));
                checked.map_err(|error| error.within(format_args!("rays[{at}]")))?;
            }
            hits.iter_mut().zip(scene.0.cast(rays)).for_each(|(out, hit)| *out = hit);
            Ok(())
        })
    })
}

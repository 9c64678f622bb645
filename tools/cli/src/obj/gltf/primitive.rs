//! One primitive of a glTF mesh as plain triangles.

use super::accessor::Accessor;
use super::buffers::Buffers;
use crate::obj::mesh::Mesh;
use anyhow::{Result, bail, ensure};
use glam::DVec3;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::{Invalid, Valid};
use std::collections::HashMap;

/// How many triangles it lists. Points and lines give none.
pub fn count(primitive: &Primitive, buffers: &Buffers) -> Result<usize> {
    let Some(positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else {
        return Ok(0);
    };
    let listed = || match primitive.indices {
        Some(indices) => Accessor::<1>::new(buffers, indices.value()).map(|it| it.count),
        None => Accessor::<3>::new(buffers, positions.value()).map(|it| it.count),
    };
    Ok(match primitive.mode {
        Valid(Mode::Triangles) => listed()? / 3,
        Valid(Mode::TriangleStrip | Mode::TriangleFan) => listed()?.saturating_sub(2),
        _ => 0,
    })
}

/// With its morph targets at these `weights`.
pub fn triangles(primitive: &Primitive, weights: &[f32], buffers: &Buffers) -> Result<Mesh> {
    let mut mesh = Mesh::default();
    let corners: fn(usize) -> [usize; 3] = match primitive.mode {
        Valid(Mode::Triangles) => |at| [3 * at, 3 * at + 1, 3 * at + 2],
        // Every other triangle of a strip is wound backwards.
        Valid(Mode::TriangleStrip) => |at| [at, at + 1 + at % 2, at + 2 - at % 2],
        Valid(Mode::TriangleFan) => |at| [0, at + 1, at + 2],
        Valid(_) => return Ok(mesh),
        Invalid => bail!("a primitive's mode is not one of glTF's"),
    };
    let Some(positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else {
        return Ok(mesh);
    };
    let positions = Accessor::<3>::new(buffers, positions.value())?;
    let indices =
        primitive.indices.map(|at| Accessor::<1>::new(buffers, at.value())).transpose()?;
    let mut targets = Vec::new();
    for (target, &weight) in primitive.targets.iter().flatten().zip(weights) {
        if let Some(shifts) = target.positions.filter(|_| weight != 0.0) {
            let shifts = Accessor::<3>::new(buffers, shifts.value())?;
            ensure!(
                shifts.count == positions.count,
                "a morph target and its mesh differ in length"
            );
            targets.push((shifts, f64::from(weight)));
        }
    }
    // Primitives may share one long list of vertices, so each keeps only its own.
    let mut kept = HashMap::new();
    for triangle in 0..count(primitive, buffers)? {
        let corners =
            corners(triangle).map(|at| indices.as_ref().map_or(at, |own| own.get(at)[0] as usize));
        if let Some(missing) = corners.iter().find(|&&corner| corner >= positions.count) {
            bail!("a triangle names vertex {missing}, and there are {}", positions.count);
        }
        // Strips are joined by triangles with no area.
        if (0..3).any(|at| corners[at] == corners[(at + 1) % 3]) {
            continue;
        }
        mesh.triangles.push(corners.map(|corner| {
            *kept.entry(corner).or_insert_with(|| {
                let shifts = targets
                    .iter()
                    .map(|(shifts, weight)| DVec3::from(shifts.get(corner)) * *weight);
                mesh.vertices
                    .push((DVec3::from(positions.get(corner)) + shifts.sum::<DVec3>()).to_array());
                mesh.vertices.len() as u32 - 1
            })
        }));
    }
    Ok(mesh)
}

//! Bakes a navmesh from bare geometry with rerecast. A game's engine has its own.

mod holes;

use anyhow::{Context, Result, ensure};
use glam::{DVec3, Vec3A, Vec3Swizzles};
use rerecast::{AreaType, BuildContoursFlags, HeightfieldBuilder, PolygonNavmesh, TriMesh};
use standin::{Coordinates, NavMap, NavMesh};

const CELL_HEIGHT: f32 = 0.05;
const MAX_COLUMNS: f32 = 16e6;
const CROUCH: AreaType = AreaType(1);

/// Who is to walk on it, in metres.
#[derive(Clone, Copy, Debug)]
pub struct Walker {
    /// The mesh keeps this far from walls.
    pub radius: f32,
    /// Standing.
    pub height: f32,
    /// Ground with less headroom than `height`, but at least this much, is marked for crouching.
    pub crouch_height: f32,
    /// The highest ledge that needs no jump.
    pub step_height: f32,
    /// The steepest ground.
    pub slope_deg: f32,
    /// Leaves out all but the largest connected ground, and so the tops of walls.
    pub largest_only: bool,
}

impl Default for Walker {
    fn default() -> Self {
        Self {
            radius: 0.4,
            height: 1.7,
            crouch_height: 1.1,
            step_height: 0.45,
            slope_deg: 45.0,
            largest_only: false,
        }
    }
}

/// Adds the ground of a level to `map` as a part. A triangle can be stood on from its front only.
pub fn bake(
    map: &mut NavMap,
    part: u32,
    (vertices, triangles): (&[[f64; 3]], &[[u32; 3]]),
    coordinates: &Coordinates,
    walker: &Walker,
) -> Result<()> {
    let Walker { radius, height, crouch_height, step_height, .. } = *walker;
    let sizes = [radius, height, crouch_height, step_height];
    ensure!(
        sizes.iter().all(|size| (0.0..=10.0).contains(size)),
        "a walker's sizes must be from 0 to 10 metres"
    );
    // Recast has y up, and single precision.
    let metres = |&vertex: &[f64; 3]| DVec3::from(coordinates.to_metres(vertex));
    let low = vertices.iter().map(metres).reduce(DVec3::min).context("the level is empty")? - 1.0;
    let local = |vertex| Vec3A::from((metres(vertex) - low).as_vec3().to_array()).xzy();
    let up = DVec3::from(coordinates.to_host([0.0, 0.0, 1.0])).normalize();
    let area = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|corner| DVec3::from(vertices[corner as usize]));
        let is_ground = (b - a).cross(c - a).normalize_or_zero().dot(up)
            > f64::from(walker.slope_deg.to_radians().cos());
        if is_ground { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE }
    };
    let level = TriMesh {
        vertices: vertices.iter().map(local).collect(),
        indices: triangles.iter().map(|&corners| corners.into()).collect(),
        area_types: triangles.iter().map(area).collect(),
    };
    let baked = polygons(level, walker)?;

    let scale =
        DVec3::new(baked.cell_size.into(), baked.cell_height.into(), baked.cell_size.into());
    // A vertex is at the top of its voxel, and one more above.
    let host = |vertex: DVec3| {
        coordinates
            .to_host(((baked.aabb.min.as_dvec3() + (vertex - DVec3::Y) * scale).xzy() + low).into())
    };
    let corners: Vec<_> = baked.vertices.iter().map(|vertex| host(vertex.as_dvec3())).collect();
    let all: Vec<Vec<u32>> =
        baked.polygons().map(|polygon| polygon.map(u32::from).collect()).collect();
    let kept =
        if walker.largest_only { largest_island(&baked, &all) } else { (0..all.len()).collect() };
    ensure!(
        !kept.is_empty(),
        "nothing in the level can be walked on; check which axis is up, its units, and which way its faces point"
    );
    let indices: Vec<_> = kept.iter().flat_map(|&at| all[at].iter().copied()).collect();
    let (sizes, crouch): (Vec<_>, Vec<_>) =
        kept.iter().map(|&at| (all[at].len() as u32, u8::from(baked.areas[at] == CROUCH))).unzip();
    let mut mesh = NavMesh::new(&corners, &indices);
    (mesh.sizes, mesh.crouch) = (&sizes, &crouch);
    Ok(map.add_mesh(part, &mesh)?)
}

fn polygons(level: TriMesh, walker: &Walker) -> Result<PolygonNavmesh> {
    let (mut aabb, cell_size) = (
        level.compute_aabb().context("the level is empty")?,
        (walker.radius / 3.0).clamp(0.1, 0.2),
    );
    (aabb.min, aabb.max) = (aabb.min - 0.5, aabb.max + 0.5);
    let size = aabb.max - aabb.min;
    ensure!(
        size.x * size.z <= MAX_COLUMNS * cell_size * cell_size && size.max_element() <= 3000.0,
        "the level is {:.0} by {:.0} metres and {:.0} high, which is too large to bake in one piece; check its units",
        size.x,
        size.z,
        size.y
    );
    let voxels = |metres: f32| (metres / CELL_HEIGHT).round() as u16;
    let (standing, climb) = (voxels(walker.height), voxels(walker.step_height));
    let lowest = voxels(walker.crouch_height).min(standing);
    let mut field = HeightfieldBuilder { aabb, cell_size, cell_height: CELL_HEIGHT }.build()?;
    field.populate_from_trimesh(level, lowest, climb)?;
    let mut field = field.into_compact(lowest, climb)?;
    field.erode_walkable_area((walker.radius / cell_size).round() as u16);
    for (span, area) in field.spans.iter().zip(&mut field.areas) {
        if *area != AreaType::NOT_WALKABLE && u16::from(span.height()) < standing {
            *area = CROUCH;
        }
    }
    field.build_distance_field();
    field.build_regions(0, 64, 400)?;
    // Simplifying can make an outline cross itself, which a closer one does not.
    let outlined = |error| {
        let mut outlines = field.build_contours(error, 0, BuildContoursFlags::default());
        holes::join(&mut outlines.contours);
        outlines.into_polygon_mesh(6)
    };
    Ok(outlined(1.1).or_else(|_| outlined(0.8)).or_else(|_| outlined(0.4))?)
}

fn largest_island(baked: &PolygonNavmesh, polygons: &[Vec<u32>]) -> Vec<usize> {
    let area = |&at: &usize| {
        let points: Vec<_> = polygons[at]
            .iter()
            .map(|&index| baked.vertices[index as usize].as_dvec3().xz())
            .collect();
        points
            .windows(2)
            .map(|pair| (pair[0] - points[0]).perp_dot(pair[1] - points[0]).abs() as u64)
            .sum::<u64>()
    };
    let (mut seen, width) =
        (vec![false; polygons.len()], usize::from(baked.max_vertices_per_polygon));
    let islands = (0..polygons.len()).map(|first| {
        let (mut island, mut pending) = (Vec::new(), vec![first]);
        while let Some(at) = pending.pop() {
            if seen.get_mut(at).is_some_and(|seen| !std::mem::replace(seen, true)) {
                island.push(at);
                pending.extend(
                    baked.polygon_neighbors[at * width..][..width]
                        .iter()
                        .map(|&next| usize::from(next)),
                );
            }
        }
        island
    });
    islands.max_by_key(|island| island.iter().map(area).sum::<u64>()).unwrap_or_default()
}

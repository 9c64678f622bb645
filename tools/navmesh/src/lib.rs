//! Bakes a navmesh from bare geometry with rerecast. A game's engine has its own.

mod grain;
mod holes;
mod relief;
mod solids;

use anyhow::{Context, Result, ensure};
use glam::{DVec3, Vec3A, Vec3Swizzles};
use grain::{Grain, MAX_COLUMNS};
use relief::Relief;
use rerecast::{
    AreaType, BuildContoursFlags, CompactHeightfield, HeightfieldBuilder, PolygonNavmesh, TriMesh,
};
use standin::{Coordinates, NavMap, NavMesh};

const CELL_HEIGHT: f32 = 0.05;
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
    /// For a level of large boxes: coarse cells, few polygons, and room to spare at walls. Narrow doors may close.
    pub is_coarse: bool,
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
            is_coarse: false,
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
    let shells = Vec::from_iter(
        level
            .indices
            .iter()
            .map(|corners| corners.to_array().map(|at| level.vertices[at as usize].as_dvec3())),
    );
    let (field, baked) = polygons(level, walker)?;

    let scale =
        DVec3::new(baked.cell_size.into(), baked.cell_height.into(), baked.cell_size.into());
    // A vertex is at the top of its voxel, and one more above.
    let placed = |vertex: DVec3| baked.aabb.min.as_dvec3() + (vertex - DVec3::Y) * scale;
    let outline = |polygon| {
        Vec::from_iter(Iterator::map(polygon, |at: u16| baked.vertices[usize::from(at)].as_dvec3()))
    };
    let all = Vec::from_iter(baked.polygons().map(outline));
    let [x, y, z] = DVec3::AXES.map(|axis| DVec3::from(coordinates.to_host(axis.xzy().into())));
    let is_buried = |island: &[usize]| {
        let middle = all[island[0]].iter().sum::<DVec3>() / all[island[0]].len() as f64;
        let chest = placed(middle) + DVec3::Y * f64::from(crouch_height.min(height)) * 0.9;
        solids::encloses(&shells, x.cross(y).dot(z) > 0.0, chest)
    };
    let islands = islands(&baked, &all).into_iter().enumerate();
    let islands =
        islands.filter(|(rank, island)| *rank == 0 || !(walker.largest_only || is_buried(island)));
    let mut kept = Vec::from_iter(islands.flat_map(|island| island.1));
    kept.sort_unstable();
    ensure!(
        !kept.is_empty(),
        "nothing in the level can be walked on; check which axis is up, its units, and which way its faces point"
    );
    let (mut pieces, mut crouch) = (Vec::new(), Vec::new());
    for at in kept {
        if walker.is_coarse {
            pieces.push(all[at].clone());
        } else {
            Relief { field: &field, region: baked.regions[at] }.fit(all[at].clone(), &mut pieces);
        }
        crouch.resize(pieces.len(), u8::from(baked.areas[at] == CROUCH));
    }
    let host = |&corner: &DVec3| coordinates.to_host((placed(corner).xzy() + low).into());
    let corners = Vec::from_iter(pieces.iter().flatten().map(host));
    let indices = Vec::from_iter(0..corners.len() as u32);
    let sizes = Vec::from_iter(pieces.iter().map(|piece| piece.len() as u32));
    let mut mesh = NavMesh::new(&corners, &indices);
    (mesh.sizes, mesh.crouch) = (&sizes, &crouch);
    Ok(map.add_mesh(part, &mesh)?)
}

fn polygons(level: TriMesh, walker: &Walker) -> Result<(CompactHeightfield, PolygonNavmesh)> {
    let mut aabb = level.compute_aabb().context("the level is empty")?;
    (aabb.min, aabb.max) = (aabb.min - 0.5, aabb.max + 0.5);
    let size = aabb.max - aabb.min;
    let Grain { cell_size, margin, ledge_steps, least_cells } = if walker.is_coarse {
        Grain::coarse(walker.radius)
    } else {
        Grain::fine(walker.radius, size.x * size.z)
    };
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
    field.rasterize_triangles(&level, climb)?;
    field.filter_low_hanging_walkable_obstacles(climb);
    field.filter_ledge_spans(lowest, ledge_steps * climb);
    field.filter_walkable_low_height_spans(lowest);
    let mut field = field.into_compact(lowest, climb)?;
    field.erode_walkable_area(margin);
    for (span, area) in field.spans.iter().zip(&mut field.areas) {
        if *area != AreaType::NOT_WALKABLE && u16::from(span.height()) < standing {
            *area = CROUCH;
        }
    }
    field.build_distance_field();
    field.build_regions(0, least_cells[0], least_cells[1])?;
    // Simplifying can make an outline cross itself, which a closer one does not.
    let outlined = |error| {
        let mut outlines = field.build_contours(error, 0, BuildContoursFlags::default());
        holes::join(&mut outlines.contours);
        outlines.into_polygon_mesh(6)
    };
    let baked = outlined(1.1).or_else(|_| outlined(0.8)).or_else(|_| outlined(0.4))?;
    Ok((field, baked))
}

/// The polygons that are connected, with the largest ground first.
fn islands(baked: &PolygonNavmesh, polygons: &[Vec<DVec3>]) -> Vec<Vec<usize>> {
    let area = |&at: &usize| {
        let points: Vec<_> = polygons[at].iter().map(|corner| corner.xz()).collect();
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
    let mut islands = Vec::from_iter(islands.filter(|island| !island.is_empty()));
    islands.sort_by_cached_key(|island| std::cmp::Reverse(island.iter().map(area).sum::<u64>()));
    islands
}

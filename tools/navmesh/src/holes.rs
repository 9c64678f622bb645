//! rerecast leaves a hole in a region as an outline of its own, which it then cannot triangulate.

use glam::{I64Vec2, Vec3Swizzles};
use rerecast::Contour;

fn points(contour: &Contour) -> Vec<I64Vec2> {
    contour.vertices.iter().map(|(vertex, _)| vertex.xz().as_i64vec2()).collect()
}

fn sides(points: &[I64Vec2]) -> impl Iterator<Item = [I64Vec2; 2]> {
    (0..points.len()).map(|at| [points[at], points[(at + 1) % points.len()]])
}

fn is_hole(contour: &Contour) -> bool {
    sides(&points(contour)).map(|[from, to]| from.perp_dot(to)).sum::<i64>() > 0
}

fn cross(first: [I64Vec2; 2], second: [I64Vec2; 2]) -> bool {
    let splits = |[from, to]: [I64Vec2; 2], ends: [I64Vec2; 2]| {
        ends.iter().map(|&end| (to - from).perp_dot(end - from).signum()).product::<i64>() < 0
    };
    splits(first, second) && splits(second, first)
}

/// Whether `target` lies within the outline's corner. An earlier cut leaves two corners in one place.
fn faces(outline: &[I64Vec2], corner: usize, target: I64Vec2) -> bool {
    let [before, here, after] =
        [outline.len() - 1, 0, 1].map(|step| outline[(corner + step) % outline.len()]);
    let is_right = |from: I64Vec2, to: I64Vec2, point| (to - from).perp_dot(point - from) <= 0;
    let inside = [is_right(before, here, target), is_right(here, after, target)];
    if is_right(before, here, after) { inside == [true; 2] } else { inside != [false; 2] }
}

/// Joins each hole to its region's outline by the shortest cut that crosses nothing.
pub fn join(contours: &mut Vec<Contour>) {
    let mut holes: Vec<_> = contours.extract_if(.., |contour| is_hole(contour)).collect();
    for outline in contours {
        let mut own: Vec<_> = holes.extract_if(.., |hole| hole.region == outline.region).collect();
        while let Some((corner, hole, start)) = shortest_cut(outline, &own) {
            let mut round = own.swap_remove(hole).vertices;
            round.rotate_left(start);
            round.extend([round[0], outline.vertices[corner]]);
            outline.vertices.splice(corner + 1..corner + 1, round);
        }
    }
}

/// The outline's corner, the hole, and its corner.
fn shortest_cut(outline: &Contour, holes: &[Contour]) -> Option<(usize, usize, usize)> {
    let (outline, holes) = (points(outline), holes.iter().map(points).collect::<Vec<_>>());
    let mut cuts = Vec::new();
    for (hole, round) in holes.iter().enumerate() {
        for (start, &end) in round.iter().enumerate() {
            let corners = (0..outline.len()).filter(|&corner| faces(&outline, corner, end));
            cuts.extend(corners.map(|corner| ([outline[corner], end], (corner, hole, start))));
        }
    }
    cuts.sort_by_key(|([from, to], _)| from.distance_squared(*to));
    let walls = || holes.iter().chain([&outline]).flat_map(|points| sides(points));
    cuts.into_iter().find(|&(cut, _)| !walls().any(|wall| cross(cut, wall))).map(|found| found.1)
}

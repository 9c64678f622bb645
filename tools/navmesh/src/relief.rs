//! Recast's polygons only have heights at their corners, and so cut through hills. This splits them until they follow
//! the ground.

use glam::{DVec2, DVec3, Vec3Swizzles};
use rerecast::{CompactHeightfield, RegionId};

/// In metres: how far a polygon may lie from the ground, and how narrow it may become for that.
const MOST_ERROR: f64 = 0.2;
const LEAST_SIZE: f64 = 0.6;
/// Heights are compared this many metres apart.
const SAMPLE_SPACING: f64 = 0.3;

/// One region's ground. Places are in voxels, with y up.
pub struct Relief<'a> {
    pub field: &'a CompactHeightfield,
    pub region: RegionId,
}

impl Relief<'_> {
    /// Of the ground at a place or just beside it, since an outline is simplified.
    fn height(&self, place: DVec3) -> Option<f64> {
        let rings = [(0, 0), (-1, 0), (0, -1), (-1, -1), (1, 0), (0, 1), (1, 1), (-2, 0), (0, -2)];
        rings.into_iter().find_map(|(right, down)| {
            let [x, z] = [(place.x, right), (place.z, down)]
                .map(|(at, by)| (at as u16).saturating_add_signed(by));
            let cell = self.field.get_cell_at(x, z).filter(|_| x < self.field.width)?;
            let own = self.field.spans[cell.index_range()]
                .iter()
                .filter(|span| span.region == self.region);
            own.map(|span| f64::from(span.y))
                .min_by(|a, b| (a - place.y).abs().total_cmp(&(b - place.y).abs()))
        })
    }

    /// Whether each triangle of its fan lies on the ground.
    fn is_followed_by(&self, polygon: &[DVec3]) -> bool {
        let (spacing, limit) = (
            SAMPLE_SPACING / f64::from(self.field.cell_size),
            MOST_ERROR / f64::from(self.field.cell_height),
        );
        polygon[1..].windows(2).all(|pair| {
            let sides = [pair[0] - polygon[0], pair[1] - polygon[0]];
            let counts = sides.map(|side| (side.xz().length() / spacing) as u32 + 1);
            let shares = (0..=counts[0]).flat_map(|a| (0..=counts[1]).map(move |b| [a, b]));
            let shares =
                shares.map(|at| [0, 1].map(|side| f64::from(at[side]) / f64::from(counts[side])));
            shares.filter(|[a, b]| a + b <= 1.0).all(|[a, b]| {
                let place = polygon[0] + a * sides[0] + b * sides[1];
                self.height(place).is_none_or(|height| (height - place.y).abs() <= limit)
            })
        })
    }

    /// Adds a convex polygon to `pieces`, whole or halved again and again.
    pub fn fit(&self, polygon: Vec<DVec3>, pieces: &mut Vec<Vec<DVec3>>) {
        let flat = || polygon.iter().map(|corner| corner.xz());
        let (low, high) =
            (flat().fold(DVec2::MAX, DVec2::min), flat().fold(DVec2::MIN, DVec2::max));
        let size = high - low;
        if size.max_element() * f64::from(self.field.cell_size) <= LEAST_SIZE
            || self.is_followed_by(&polygon)
        {
            return pieces.push(polygon);
        }
        // Corners lie on whole voxels, so a cut between those leaves no sliver.
        let (axis, middle) = (size.max_position(), low.midpoint(high).floor() + 0.5);
        let beyond = |corner: DVec3| corner.xz()[axis] - middle[axis];
        let mut halves = [Vec::new(), Vec::new()];
        for (at, &from) in polygon.iter().enumerate() {
            let to = polygon[(at + 1) % polygon.len()];
            halves[usize::from(beyond(from) > 0.0)].push(from);
            if (beyond(from) > 0.0) != (beyond(to) > 0.0) {
                let cut = from.lerp(to, beyond(from) / (beyond(from) - beyond(to)));
                halves
                    .iter_mut()
                    .for_each(|half| half.push(cut.with_y(self.height(cut).unwrap_or(cut.y))));
            }
        }
        halves.into_iter().filter(|half| half.len() >= 3).for_each(|half| self.fit(half, pieces));
    }
}

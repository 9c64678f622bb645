//! The ray grid. Entities are drawn into it when the rays are listed, and those that the host's
//! answers do not show to be in clear view are rubbed out before anyone acts on it.

use super::{Identity, Near, Ray, Space};
use crate::file::bytes;
use crate::math::{self, Basis, Vector, atan2_degrees, bits, sin_cos_degrees};
use crate::memory::held;
use crate::schema::{NOTHING, Schema, codes};
use serde::{Deserialize, Serialize};

/// The reach of a ray that the host has not answered.
const UNANSWERED: u32 = u32::MAX;

/// A ray aimed at one important entity.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Extra {
    entity: u64,
    layers: u32,
    cell: u32,
    distance: u16,
}

/// What one look still waits for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Glimpse {
    /// For each cell, the layers that an entity was drawn into.
    #[serde(with = "bytes")]
    drawn: Vec<u32>,
    /// For each ray, grid rays first: the distance code up to which it is known to be clear.
    #[serde(with = "bytes")]
    reach: Vec<u32>,
    extras: Vec<Extra>,
}

impl Glimpse {
    pub fn heap_bytes(&self) -> usize {
        held!(self.drawn, self.reach, self.extras)
    }

    pub fn rays(&self) -> usize {
        self.reach.len()
    }

    /// For a look that lists no rays.
    pub fn clear(&mut self) {
        self.reach.clear();
        self.extras.clear();
    }
}

/// A schema's sight, prepared for use.
pub(crate) struct Eyes {
    yaws: Vec<f32>,
    pitches: Vec<f32>,
    /// The sine and cosine of each angle.
    columns: Vec<(f32, f32)>,
    rows: Vec<(f32, f32)>,
    /// Each cell's direction, relative to the view.
    directions: Vec<Vector>,
    range: f32,
    half_view_deg: f32,
    max_extras: usize,
    world_layer: usize,
    important: u32,
    hiding: u32,
}

impl Eyes {
    pub fn new(schema: &Schema) -> Option<Self> {
        let sight = schema.spec().sight.as_ref()?;
        let trigonometry =
            |angles: &[f32]| angles.iter().map(|&angle| sin_cos_degrees(angle)).collect();
        let row = |&pitch| sight.yaws.iter().map(move |&yaw| Basis::new(yaw, pitch).0[0]);
        let layers = || sight.layers.iter().enumerate();
        Some(Self {
            yaws: sight.yaws.clone(),
            pitches: sight.pitches.clone(),
            columns: trigonometry(&sight.yaws),
            rows: trigonometry(&sight.pitches),
            directions: sight.pitches.iter().flat_map(row).collect(),
            range: sight.range,
            half_view_deg: sight.field_of_view / 2.0,
            max_extras: sight.max_extra_rays,
            world_layer: sight.layers.iter().position(|layer| layer.classes.is_empty())?,
            important: layers().map(|(index, layer)| u32::from(layer.important) << index).sum(),
            hiding: layers().map(|(index, layer)| u32::from(layer.hides) << index).sum(),
        })
    }

    pub fn cells(&self) -> usize {
        self.directions.len()
    }

    /// The most rays that one look lists.
    pub fn most_rays(&self) -> usize {
        self.cells() + self.max_extras
    }

    /// Turns the host's distances into codes. Negative means that nothing was hit.
    pub fn coder(&self, space: &Space) -> impl Fn(f32) -> u16 + use<> {
        let per_unit = 1.0 / space.coordinates.length_to_host(self.range);
        move |distance| codes::from_share(if distance < 0.0 { 1.0 } else { distance * per_unit })
    }

    pub fn glimpse(&self) -> Glimpse {
        let mut glimpse = Glimpse { drawn: vec![0; self.cells()], reach: vec![], extras: vec![] };
        self.make_room(&mut glimpse);
        glimpse
    }

    /// Reserves all that a look can need.
    pub fn make_room(&self, glimpse: &mut Glimpse) {
        glimpse.reach.reserve(self.most_rays().saturating_sub(glimpse.reach.len()));
        glimpse.extras.reserve(self.max_extras.saturating_sub(glimpse.extras.len()));
    }

    /// Whether a glimpse read from a file is safe to use with `layers` layers.
    pub fn fits(&self, glimpse: &Glimpse, layers: usize) -> bool {
        let known = |mask: u32| bits(mask).all(|layer| layer < layers);
        let idle = glimpse.reach.is_empty() && glimpse.extras.is_empty();
        glimpse.drawn.len() == self.cells()
            && (idle || glimpse.reach.len() == self.cells() + glimpse.extras.len())
            && glimpse.drawn.iter().all(|&mask| known(mask))
            && glimpse
                .extras
                .iter()
                .all(|extra| known(extra.layers) && (extra.cell as usize) < self.cells())
    }

    /// Draws the `near` entities into `sight`, and appends the rays that will confirm them.
    pub fn look(
        &self,
        (space, viewer, eye, view): (&Space, Identity, [f64; 3], &Basis),
        near: &[Near],
        (glimpse, sight): (&mut Glimpse, &mut [u16]),
        rays: &mut Vec<Ray>,
    ) {
        let coordinates = &space.coordinates;
        let host_view = Basis(view.0.map(|axis| coordinates.direction_to_host(axis)));
        let (origin, length) = (space.point_to_host(eye), coordinates.length_to_host(self.range));
        let ray = |direction, length| Ray { origin, direction, length, viewer: viewer.entity };
        rays.extend(self.directions.iter().map(|&local| ray(host_view.globalise(local), length)));

        sight.fill(NOTHING);
        glimpse.drawn.fill(0);
        glimpse.extras.clear();
        for target in near.iter().filter(|near| near.interest.layers != 0) {
            let local = view.localise(target.offset);
            self.draw(target, local, view, glimpse, sight);
            if glimpse.extras.len() < self.max_extras
                && let Some((extra, direction, metres)) = self.aim_extra(target, local, near)
            {
                glimpse.extras.push(extra);
                // Engines refuse rays of no length, which an agent inside the entity would get.
                let length = coordinates.length_to_host(metres.max(0.01));
                rays.push(ray(coordinates.direction_to_host(direction), length));
            }
        }
        glimpse.reach.clear();
        glimpse.reach.resize(self.cells() + glimpse.extras.len(), UNANSWERED);
    }

    /// Tests only the rays whose column and row both pass through the entity's bounding sphere.
    fn draw(
        &self,
        target: &Near,
        [x, y, z]: Vector,
        view: &Basis,
        glimpse: &mut Glimpse,
        sight: &mut [u16],
    ) {
        let radius = target.body.radius * 1.001 + 1e-4;
        let crossing = |angles: &[(f32, f32)], along: f32, across: f32| {
            angles.iter().enumerate().fold(0u64, |mask, (index, (sin, cos))| {
                let passes = (across * cos - along * sin).abs() <= radius;
                mask | u64::from(passes & (along * cos + across * sin >= -radius)) << index
            })
        };
        let columns = crossing(&self.columns, x, y);
        if columns == 0 {
            return;
        }
        for row in bits(crossing(&self.rows, (x * x + y * y).sqrt(), z)) {
            for cell in bits(columns).map(|column| row * self.columns.len() + column) {
                let direction = view.globalise(self.directions[cell]);
                if let Some(metres) = target.body.solid.distance(target.offset, direction) {
                    glimpse.drawn[cell] |= target.interest.layers;
                    self.mark(
                        sight,
                        target.interest.layers,
                        cell,
                        codes::from_share(metres / self.range),
                    );
                }
            }
        }
    }

    /// The extra ray to an important entity in view, with its direction and length in metres.
    fn aim_extra(
        &self,
        target: &Near,
        [x, y, z]: Vector,
        near: &[Near],
    ) -> Option<(Extra, Vector, f32)> {
        let layers = target.interest.layers & self.important;
        if layers == 0 || target.distance < 1e-4 || (x < 0.0 && self.half_view_deg <= 90.0) {
            return None;
        }
        let within_view = |angle: &f32| angle.abs() <= self.half_view_deg;
        let yaw = Some(atan2_degrees(y, x)).filter(within_view)?;
        let pitch = Some(atan2_degrees(z, (x * x + y * y).sqrt())).filter(within_view)?;
        let direction = math::scale(target.offset, 1.0 / target.distance);
        let metres =
            target.body.solid.distance(target.offset, direction).unwrap_or(target.distance);
        let hides = |other: &Near| {
            other.interest.layers & self.hiding != 0
                && other
                    .body
                    .solid
                    .distance(other.offset, direction)
                    .is_some_and(|hit| hit < metres)
        };
        if metres >= self.range || near.iter().any(hides) {
            return None;
        }
        let cell =
            math::nearest(&self.pitches, pitch) * self.yaws.len() + math::nearest(&self.yaws, yaw);
        let distance = codes::from_share(metres / self.range);
        Some((
            Extra { entity: target.body.id, layers, cell: cell as u32, distance },
            direction,
            metres,
        ))
    }

    fn mark(&self, sight: &mut [u16], layers: u32, cell: usize, distance: u16) {
        for layer in bits(layers) {
            let seen = &mut sight[layer * self.cells() + cell];
            *seen = (*seen).min(distance);
        }
    }

    /// Takes the host's answer to one ray. `entity` is the id and layers of what it hit, unless
    /// that was the world.
    #[inline]
    pub fn answer(
        &self,
        (glimpse, sight): (&mut Glimpse, &mut [u16]),
        ray: usize,
        mut distance: u16,
        entity: Option<(u64, u32)>,
    ) {
        match (ray.checked_sub(self.cells()), entity) {
            (None, None) => {
                let seen = &mut sight[self.world_layer * self.cells() + ray];
                *seen = (*seen).min(distance);
            }
            (None, Some((_, layers))) => {
                glimpse.drawn[ray] |= layers;
                self.mark(sight, layers, ray, distance);
            }
            (Some(extra), Some((id, _))) if id == glimpse.extras[extra].entity => {
                distance = NOTHING
            }
            (Some(_), _) => {}
        }
        glimpse.reach[ray] = glimpse.reach[ray].min(distance.into());
    }

    /// Leaves only what is in clear view, and returns how many rays went unanswered. Those show the
    /// world as it was last seen, and no entities.
    pub fn resolve(&self, glimpse: &Glimpse, sight: &mut [u16], last_seen: &[u16]) -> usize {
        let cells = self.cells();
        for (cell, (&reach, &drawn)) in glimpse.reach.iter().zip(&glimpse.drawn).enumerate() {
            if reach == UNANSWERED {
                sight[self.world_layer * cells + cell] = last_seen[self.world_layer * cells + cell];
            }
            if drawn == 0 {
                continue;
            }
            let hidden_beyond =
                bits(drawn & self.hiding).map(|layer| sight[layer * cells + cell].into());
            let limit = hidden_beyond.fold(reach, u32::min);
            for layer in bits(drawn) {
                let seen = &mut sight[layer * cells + cell];
                if reach == UNANSWERED || u32::from(*seen) > limit {
                    *seen = NOTHING;
                }
            }
        }
        for (extra, &reach) in glimpse.extras.iter().zip(glimpse.reach.iter().skip(cells)) {
            // A hit at the very end of the ray is the entity's own surface, give or take rounding.
            if reach != UNANSWERED && reach + 1 >= extra.distance.into() {
                self.mark(sight, extra.layers, extra.cell as usize, extra.distance);
            }
        }
        glimpse.reach.iter().filter(|&&reach| reach == UNANSWERED).count()
    }

    /// Stands in for a buffer that the host did not feed: the world as last seen, and no entities.
    pub fn remember(&self, sight: &mut [u16], last_seen: &[u16]) {
        let world = self.world_layer * self.cells()..(self.world_layer + 1) * self.cells();
        sight.fill(NOTHING);
        sight[world.clone()].copy_from_slice(&last_seen[world]);
    }
}

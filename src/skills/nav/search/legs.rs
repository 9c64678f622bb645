//! What one query pays for the ground, and for a straight line over it.

use super::query::PathQuery;
use crate::skills::nav::ground::geometry::EPSILON;
use crate::skills::nav::ground::region::Region;
use crate::skills::nav::ground::surface::{Surface, SurfacePoint};
use crate::skills::nav::parts::Parts;
use glam::DVec2;
use std::cell::RefCell;

/// Squeezing past a wall costs at least this, so it is the last resort.
const SQUEEZE_COST: f64 = 1000.0;

#[derive(Clone, Copy)]
pub(crate) struct Prices<'a> {
    pub query: &'a PathQuery,
    pub parts: &'a Parts,
    pub surface: &'a Surface,
    /// Which of a region's visibilities count, and what a square metre of them costs.
    pub visibility: (Option<usize>, f32),
}

impl Prices<'_> {
    fn region(&self, cell: u32) -> &Region {
        &self.parts[self.surface.region_of(cell)]
    }

    /// What a metre costs: never less than a metre.
    pub fn rate(&self, cell: u32) -> f64 {
        let (query, region, (direction, per_area)) =
            (self.query, self.region(cell), self.visibility);
        let visible = region.sight.as_ref().filter(|_| per_area > 0.0).map_or(0.0, |sight| {
            direction.map_or_else(|| sight.visibility.iter().sum(), |at| sight.visibility[at])
        });
        let crouch = if region.crouch { query.crouch_cost.unwrap_or(0.0) } else { 0.0 };
        let danger = if query.frag_weight > 0.0 {
            query.frag_weight * (2.0 * region.danger() - 1.0).max(0.0)
        } else {
            0.0
        };
        1.0 + f64::from(
            query.region_weight * region.costs.base
                + per_area * visible
                + query.exposure_weight * region.exposure
                + danger
                + crouch,
        )
    }

    pub fn is_closed(&self, cell: u32) -> bool {
        let region = self.region(cell);
        region.costs.no_way != 0 || (region.crouch && self.query.crouch_cost.is_none())
    }

    /// Whoever is caught in closed ground may walk out through it.
    pub fn allows(&self, from: u32, to: u32) -> bool {
        !self.is_closed(to) || self.is_closed(from)
    }

    pub fn entry(&self, from: u32, to: u32) -> f64 {
        let is_new = self.surface.region_of(from) != self.surface.region_of(to);
        if is_new { f64::from(self.query.region_weight * self.region(to).costs.entry) } else { 0.0 }
    }
}

pub(crate) fn squeeze_cost(kept: f64, wanted: f64) -> f64 {
    if kept + EPSILON < wanted { SQUEEZE_COST * (5.0 - 4.0 * kept / wanted) } else { 0.0 }
}

/// A path, cut at its jumps.
pub(crate) type Walks = Vec<Vec<SurfacePoint>>;

/// What `step` makes of each place, given what it made of the one before on that walk, until it fails. Also returns
/// whether it never did.
pub(crate) fn carry_over(
    walks: &[Vec<SurfacePoint>],
    step: impl Fn(Option<SurfacePoint>, SurfacePoint) -> Option<SurfacePoint>,
) -> (Walks, bool) {
    let mut carried = Walks::new();
    let is_whole = walks.iter().all(|walk| {
        let places = walk.iter().scan(None, |last, &next| {
            *last = step(*last, next);
            *last
        });
        let own = Vec::from_iter(places);
        let is_whole = own.len() == walk.len();
        carried.extend((!own.is_empty()).then_some(own));
        is_whole
    });
    (carried, is_whole)
}

/// A straight line that can be walked.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub end: SurfacePoint,
    pub cost: f64,
    /// At most what was asked for.
    pub clearance: f64,
}

pub(crate) struct Walker<'a> {
    pub surface: &'a Surface,
    /// `None` where every metre costs a metre.
    pub prices: Option<Prices<'a>>,
    pub clearance: f64,
    pub step_height: f64,
    /// The cells of the last leg, and how far along it each was entered.
    pub crossed: &'a RefCell<Vec<(u32, f64)>>,
}

impl Walker<'_> {
    pub fn leg(&self, from: SurfacePoint, to: DVec2) -> Option<Leg> {
        let crossed = &mut *self.crossed.borrow_mut();
        let cell = self.surface.trace(
            from,
            to,
            |from, to| self.prices.is_none_or(|prices| prices.allows(from, to)),
            crossed,
        )?;
        let (end, flat) = (self.surface.spot(cell, to), from.flat().distance(to));
        let mut cost = from.point.distance(end.point);
        if let Some(prices) = self.prices.filter(|_| flat > 0.0) {
            let exits = crossed[1..].iter().copied().chain([(cell, flat)]);
            let each = |(&(cell, entered), (next, left)): (&(u32, f64), (u32, f64))| {
                (left.min(flat) - entered).max(0.0) * prices.rate(cell) * cost / flat
                    + prices.entry(cell, next)
            };
            cost = crossed.iter().zip(exits).map(each).sum();
        }
        Some(Leg { end, cost, clearance: self.surface.clearance(from, to, self.clearance) })
    }

    /// Like [`Self::leg`], but not to the same place on another storey.
    pub fn between(&self, from: SurfacePoint, to: SurfacePoint) -> Option<Leg> {
        let is_level = |leg: &Leg| {
            leg.end.cell == to.cell
                || (leg.end.point.z - to.point.z).abs() <= self.step_height + EPSILON
        };
        self.leg(from, to.flat()).filter(is_level)
    }

    /// A path from the other surface, for as far as it costs no more than its length on this one, and whether that
    /// is all of it.
    pub fn until_charged(&self, walks: &[Vec<SurfacePoint>]) -> (Walks, bool) {
        let step = |from: Option<SurfacePoint>, to: SurfacePoint| {
            let Some(from) = from else {
                let first = self.surface.locate(to.point, self.step_height)?;
                let is_free = |prices: Prices| {
                    !prices.region(first.cell).has_costs() && !prices.is_closed(first.cell)
                };
                return self.prices.is_none_or(is_free).then_some(first);
            };
            let Leg { end, cost, .. } = self.leg(from, to.flat())?;
            let is_level = (end.point.z - to.point.z).abs() <= self.step_height + EPSILON;
            (is_level && cost <= from.point.distance(end.point) * (1.0 + EPSILON) + EPSILON)
                .then_some(end)
        };
        carry_over(walks, step)
    }

    /// What a search pays for it.
    pub fn toll(&self, from: SurfacePoint, to: SurfacePoint) -> Option<f64> {
        let leg = self.between(from, to)?;
        Some(
            leg.cost.max(from.point.distance(to.point))
                + squeeze_cost(leg.clearance, self.clearance),
        )
    }
}

//! Which of a map's two graphs a query needs, and whether a search on it still holds.

use super::legs::{Prices, Walker};
use super::query::{PathQuery, SearchKind};
use crate::skills::nav::ground::geometry::direction;
use crate::skills::nav::ground::region::direction_of;
use crate::skills::nav::map::{NavMap, Revisions};
use std::cell::RefCell;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Basis {
    token: Arc<()>,
    /// The token when its search began.
    origin: Arc<()>,
    revisions: Revisions,
    pub on_corners: bool,
    is_priced: bool,
    /// Whether the shortest path is worth trying first, since most ground may be free.
    pub tries_corners: bool,
}

impl Basis {
    pub fn of(map: &NavMap, query: &PathQuery) -> Self {
        let (all, used) =
            (map.revisions, |weight: f32, revision| if weight > 0.0 { revision } else { 0 });
        let revisions = Revisions {
            costs: all.costs,
            visibility: used(query.visibility_weight, all.visibility),
            exposure: used(query.exposure_weight, all.exposure),
            frags: used(query.frag_weight, all.frags),
        };
        let (counts, crouches_freely) = (map.parts.counts, query.crouch_cost == Some(0.0));
        let charged = counts.costed + if crouches_freely { 0 } else { counts.crouched };
        let is_tactical = query.visibility_weight + query.exposure_weight + query.frag_weight > 0.0;
        let is_plain = !is_tactical
            && !map.lattice.is_grid
            && query.clearance + query.curvature_cost + query.heading_cost == 0.0;
        Self {
            token: map.token.clone(),
            origin: map.token.clone(),
            revisions,
            on_corners: is_plain && charged == 0,
            is_priced: is_tactical || charged > 0,
            tries_corners: is_plain
                && query.search == SearchKind::Automatic
                && (1..=counts.all / 16).contains(&charged),
        }
    }

    /// The same map, with no costs.
    pub fn on_corners(&self) -> Self {
        Self { on_corners: true, is_priced: false, ..self.clone() }
    }

    pub fn search(&self, query: &PathQuery) -> SearchKind {
        match query.search {
            SearchKind::Automatic if self.on_corners => SearchKind::Best,
            SearchKind::Automatic => SearchKind::Incremental,
            chosen => chosen,
        }
    }

    /// Whether its cells and nodes are still the map's.
    pub fn fits(&self, map: &NavMap) -> bool {
        Arc::ptr_eq(&self.token, &map.token)
    }

    /// Whether the parts have changed since its search began.
    pub fn is_outlived(&self) -> bool {
        !Arc::ptr_eq(&self.origin, &self.token)
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.origin, &other.origin) && self.revisions == other.revisions
    }

    /// For a search that goes on after the parts have changed, if the map still knows its nodes.
    pub fn carried_to(&self, map: &NavMap) -> Option<Self> {
        let is_known = map.past.iter().rev().any(|past| Arc::ptr_eq(past, &self.origin));
        is_known.then(|| Self { token: map.token.clone(), ..self.clone() })
    }

    pub fn walker<'a>(
        &self,
        map: &'a NavMap,
        query: &'a PathQuery,
        crossed: &'a RefCell<Vec<(u32, f64)>>,
    ) -> Walker<'a> {
        let surface = if self.on_corners { &map.corners.surface } else { &map.lattice.surface };
        let prices = self.is_priced.then(|| {
            let threat = query.threat_yaw_deg.map(|yaw| direction_of(direction(yaw)));
            let most = map.most_visible[usize::from(threat.is_none())];
            Prices {
                query,
                parts: &map.parts,
                surface,
                visibility: (threat, query.visibility_weight / most),
            }
        });
        let (clearance, step_height) = (query.clearance.into(), map.config.step_height.into());
        Walker { surface, prices, clearance, step_height, crossed }
    }
}

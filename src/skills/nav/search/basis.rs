//! Which of a map's two graphs a query needs, and whether a search on it still holds.

use super::legs::{Prices, Walker};
use super::query::{PathQuery, SearchKind};
use crate::skills::nav::ground::geometry::direction;
use crate::skills::nav::ground::input::Jump;
use crate::skills::nav::ground::region::direction_of;
use crate::skills::nav::ground::surface::SurfacePoint;
use crate::skills::nav::map::{NavMap, Revisions};
use std::cell::RefCell;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Basis {
    token: Arc<()>,
    revisions: Revisions,
    pub on_corners: bool,
    is_priced: bool,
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
        let is_tactical = query.visibility_weight + query.exposure_weight + query.frag_weight > 0.0;
        let is_priced =
            is_tactical || map.costed > 0 || (map.has_crouch && query.crouch_cost != Some(0.0));
        let on_corners = !is_priced
            && !map.is_grid()
            && query.clearance + query.curvature_cost + query.heading_cost == 0.0;
        Self { token: map.derived.token.clone(), revisions, on_corners, is_priced }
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
        Arc::ptr_eq(&self.token, &map.derived.token)
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.token, &other.token) && self.revisions == other.revisions
    }

    /// Brings what it needs of the map up to date, and returns the query's price of visibility.
    pub fn build(&self, map: &mut NavMap, query: &PathQuery) -> (Option<usize>, f32) {
        if self.on_corners {
            map.corners();
        } else if query.clearance > 0.0 {
            map.lattice().make_room_for_clearances();
        } else {
            map.lattice();
        }
        if query.exposure_weight > 0.0 {
            map.refresh_exposure();
        }
        let threat = query.threat_yaw_deg.map(|yaw| direction_of(direction(yaw)));
        let most = (query.visibility_weight > 0.0)
            .then(|| map.refresh_visibility()[usize::from(threat.is_none())]);
        (threat, most.map_or(0.0, |most| query.visibility_weight / most))
    }

    /// Those of its graph, once that is built.
    pub fn jumps<'a>(&self, map: &'a NavMap) -> &'a [Jump<SurfacePoint>] {
        match (&map.derived.corners, &map.derived.lattice) {
            (Some(corners), _) if self.on_corners => &corners.jumps,
            (_, lattice) => lattice.as_ref().map_or(&[], |lattice| &lattice.jumps),
        }
    }

    pub fn walker<'a>(
        &self,
        map: &'a NavMap,
        query: &'a PathQuery,
        visibility: (Option<usize>, f32),
        crossed: &'a RefCell<Vec<(u32, f64)>>,
    ) -> Walker<'a> {
        let derived = &map.derived;
        let surface = if self.on_corners {
            derived.corners.as_ref().map(|corners| &corners.surface)
        } else {
            derived.lattice.as_ref().map(|lattice| &lattice.surface)
        };
        Walker {
            surface: surface.expect("the basis has built its graph"),
            prices: self.is_priced.then_some(Prices {
                query,
                regions: &map.regions,
                region_of: &derived.region_of,
                visibility,
            }),
            clearance: query.clearance.into(),
            step_height: map.config.step_height.into(),
            crossed,
        }
    }
}

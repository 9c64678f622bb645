//! Searching for a path, and following it.

use super::StandinNav;
use super::query::StandinPathDef;
use crate::ffi::call::{Guarded, StandinError, StandinResult, call, with_feature};
use crate::ffi::pointers::{
    Destination, give, growable, lend, point, read_def, required, slice, unless_negative,
};
use crate::skills::plain::PathRule;

/// One character's way to a goal: a search, and the path that comes of it.
pub struct StandinRoute(#[cfg(feature = "nav")] Parts);

#[cfg(feature = "nav")]
struct Parts {
    nav: std::sync::Arc<Guarded<super::Held>>,
    /// With the waypoints that it has lent.
    own: Guarded<(crate::Route, Vec<StandinWaypoint>)>,
}

/// The route has no goal.
pub const STANDIN_ROUTE_IDLE: u32 = 0;
/// The path only leads towards the goal so far.
pub const STANDIN_ROUTE_SEARCHING: u32 = 1;
/// The path arrives, and a better one may follow.
pub const STANDIN_ROUTE_IMPROVING: u32 = 2;
/// The path arrives, and the search is over.
pub const STANDIN_ROUTE_FOUND: u32 = 3;
/// No path arrives. This one leads to the nearest place that can be reached.
pub const STANDIN_ROUTE_UNREACHABLE: u32 = 4;
/// There is no ground within the map's reach of the start, and no path.
pub const STANDIN_ROUTE_START_OFF_MAP: u32 = 5;
/// There is no ground within the map's reach of the goal, and no path.
pub const STANDIN_ROUTE_GOAL_OFF_MAP: u32 = 6;

/// On foot.
pub const STANDIN_MOVEMENT_WALK: u32 = 0;
/// On foot, through ground that is marked for crouching.
pub const STANDIN_MOVEMENT_CROUCH: u32 = 1;
/// Along a link.
pub const STANDIN_MOVEMENT_JUMP: u32 = 2;

#[cfg(feature = "nav")]
const _: () = {
    use crate::{Movement::*, RouteStatus::*};
    assert!(Idle as u32 == STANDIN_ROUTE_IDLE && Searching as u32 == STANDIN_ROUTE_SEARCHING);
    assert!(Improving as u32 == STANDIN_ROUTE_IMPROVING && Found as u32 == STANDIN_ROUTE_FOUND);
    assert!(Unreachable as u32 == STANDIN_ROUTE_UNREACHABLE);
    assert!(StartOffMap as u32 == STANDIN_ROUTE_START_OFF_MAP);
    assert!(GoalOffMap as u32 == STANDIN_ROUTE_GOAL_OFF_MAP);
    assert!(Walk as u32 == STANDIN_MOVEMENT_WALK && Crouch as u32 == STANDIN_MOVEMENT_CROUCH);
    assert!(Jump as u32 == STANDIN_MOVEMENT_JUMP);
};

/// How a search has gone.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinRouteInfo {
    /// The states expanded since the search last began or moved.
    pub expansions: u64,
    /// How many searches have begun or moved.
    pub searches: u64,
    /// One of `STANDIN_ROUTE_*`.
    pub status: u32,
    /// The path costs at most this many times the best; 0 unless it arrives.
    pub bound: f32,
    /// At most what the path as searched costs, in metres; 0 unless it arrives.
    pub cost: f32,
    /// Always 0.
    pub reserved: u32,
}

/// A point of a path. Frozen.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct StandinWaypoint {
    /// On the ground.
    pub position: [f64; 3],
    /// Along the path from its start.
    pub distance: f32,
    /// How it is reached: one of `STANDIN_MOVEMENT_*`.
    pub movement: u32,
}

/// What a character should do to follow its path.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinSteering {
    /// The point to head for. As a bearing's target, it sends a learned bot along the path.
    pub target: [f64; 3],
    /// Towards that along the ground, of unit length; zero at the path's end.
    pub direction: [f32; 3],
    /// To the path's end.
    pub remaining: f32,
    /// One of `STANDIN_MOVEMENT_*`. A jump's target is where it lands.
    pub movement: u32,
    /// 1 if it stands at the end of a path that reaches the goal.
    pub arrived: u32,
}

growable!(StandinRouteInfo: 32, StandinSteering: 48);

#[cfg(feature = "nav")]
impl From<crate::RouteInfo> for StandinRouteInfo {
    fn from(
        crate::RouteInfo { status, bound, cost, expansions, searches }: crate::RouteInfo,
    ) -> Self {
        Self {
            expansions,
            searches,
            status: status as u32,
            bound: bound.unwrap_or(0.0),
            cost,
            reserved: 0,
        }
    }
}

/// Runs `$body` on a route and its map.
macro_rules! with_route {
    ($handle:expr, $error:expr, |$route:ident, $map:pat_param $(, $lent:ident)?| $body:expr) => {
        call($error, || {
            with_feature!("nav", {
                let Parts { nav, own } = &required("route", $handle)?.0;
                own.with(|($route, $($lent,)? ..)| nav.with(|super::Held { map: $map, .. }| $body))
            })
        })
    };
}

/// Creates a route with no goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_route_create(
    nav: Option<&StandinNav>,
    def: *const StandinPathDef,
    out_route: Option<&mut *mut StandinRoute>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("nav", {
            // SAFETY: the host keeps the header's rule for sizes.
            let route = crate::Route::new(&unsafe { read_def("def", def) }?.query()?)?;
            let parts = Parts {
                nav: required("nav", nav)?.0.clone(),
                own: Guarded::new("route", (route, Vec::new())),
            };
            give(required("out_route", out_route)?, StandinRoute(parts))
        })
    })
}

/// Frees a route.
#[unsafe(no_mangle)]
pub extern "C" fn standin_route_destroy(route: Option<Box<StandinRoute>>) {
    drop(route);
}

/// Changes what is wanted. If that differs, the next advance searches again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_route_set_def(
    route: Option<&StandinRoute>,
    def: *const StandinPathDef,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, _| {
        // SAFETY: the host keeps the header's rule for sizes.
        let def = unsafe { read_def("def", def) }?;
        route.set_query(&def.query()?)
    })
}

/// Says which way the character faces, for the next search and the start of a smooth path. `yaw_deg` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn standin_route_set_heading(
    route: Option<&StandinRoute>,
    yaw_deg: Option<&f32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, _| route.set_heading(yaw_deg.copied()))
}

/// Replaces the table for `STANDIN_PATH_BY_RULES`. The usual one is straight under fire, in a hurry, or within 8 m
/// of an enemy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_route_set_rules(
    route: Option<&StandinRoute>,
    rules: *const PathRule,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    // SAFETY: the host keeps the header's rule for arrays.
    with_route!(route, error, |route, _| route.set_rules(unsafe { slice("rules", rules, count) }?))
}

/// Gives the rules their facts: `STANDIN_SITUATION_*` bits, and how many metres away the nearest enemy is, or a
/// negative number for none.
#[unsafe(no_mangle)]
pub extern "C" fn standin_route_set_situation(
    route: Option<&StandinRoute>,
    bits: u32,
    enemy_metres: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, _| route.set_situation(bits, unless_negative(enemy_metres)))
}

/// Sets out for a goal. Each end is three doubles. Nothing is searched until the route advances.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_route_start(
    route: Option<&StandinRoute>,
    from: *const f64,
    to: *const f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, map| {
        // SAFETY: the host keeps the header's rule for arrays.
        let (from, to) = unsafe { (point("from", from)?, point("to", to)?) };
        route.start(map, from, to)
    })
}

/// Forgets the goal and the path.
#[unsafe(no_mangle)]
pub extern "C" fn standin_route_stop(
    route: Option<&StandinRoute>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, _| {
        route.stop();
        Ok(())
    })
}

/// Does about the work of expanding `budget` states. If the map's parts or costs have changed, it starts again from
/// where the character was last steered, once it has a path to keep meanwhile. Call it each frame; with nothing to
/// do it costs next to nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_route_advance(
    route: Option<&StandinRoute>,
    budget: u64,
    out_info: *mut StandinRouteInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    // SAFETY: the host keeps the header's rule for sizes.
    with_route!(route, error, |route, map| unsafe {
        Destination::new("out_info", out_info, info_size)
    }?
    .write(route.advance(map, budget).into()))
}

/// Call it each frame in place of starting and advancing, for a target that moves. It searches again only once
/// `replan_share` of the path is walked, or the target has gone that far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_route_chase(
    route: Option<&StandinRoute>,
    from: *const f64,
    to: *const f64,
    budget: u64,
    out_info: *mut StandinRouteInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, map| {
        // SAFETY: the host keeps the header's rules for arrays and sizes.
        let (from, to, out) = unsafe {
            (
                point("from", from)?,
                point("to", to)?,
                Destination::new("out_info", out_info, info_size)?,
            )
        };
        out.write(route.chase(map, from, to, budget)?.into())
    })
}

/// Lends the best path so far, from its start. It lasts until the next such call.
#[unsafe(no_mangle)]
pub extern "C" fn standin_route_waypoints(
    route: Option<&StandinRoute>,
    out_waypoints: Option<&mut *const StandinWaypoint>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, map, lent| {
        let out = lend("out_waypoints", out_waypoints, out_count)?;
        lent.clear();
        lent.extend(route.waypoints(map).map(
            |crate::Waypoint { position, distance, movement }| StandinWaypoint {
                position,
                distance,
                movement: movement as u32,
            },
        ));
        out(lent)
    })
}

/// How near the path comes to the ground's edge, in metres, or the clearance asked for if that is less. It falls
/// short only where the search found no wider way.
#[unsafe(no_mangle)]
pub extern "C" fn standin_route_clearance(
    route: Option<&StandinRoute>,
    out_metres: Option<&mut f32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, map| required("out_metres", out_metres)
        .map(|metres| *metres = route.clearance(map)))
}

/// Says what a character should do, with its feet at three doubles. If it has lost its path, the next advance
/// searches again from there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_route_steer(
    route: Option<&StandinRoute>,
    position: *const f64,
    out_steering: *mut StandinSteering,
    steering_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_route!(route, error, |route, map| {
        // SAFETY: the host keeps the header's rules for arrays and sizes.
        let (position, out) = unsafe {
            (
                point("position", position)?,
                Destination::new("out_steering", out_steering, steering_size)?,
            )
        };
        let crate::Steering { target, direction, remaining, movement, arrived } =
            route.steer(map, position)?;
        out.write(StandinSteering {
            target,
            direction,
            remaining,
            movement: movement as u32,
            arrived: arrived.into(),
        })
    })
}

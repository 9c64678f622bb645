//! Tactical paths, after "Modelling Human-like Behavior through Reward-based Approach in a First-Person Shooter
//! Game". See `docs/paths.md`.
//!
//! A map keeps its ground twice. The host's own polygons carry a graph of their corners, which gives the
//! shortest paths exactly. Their Voronoi regions carry a graph of portals, which is searched once a cost differs
//! from a length. Both are linked as each part comes or goes, so that a search never has to build anything.

mod config;
mod debug;
mod file;
mod following;
mod ground;
mod map;
mod parts;
mod search;
mod tactics;

pub use super::plain::{DebugLine, NavLink, PathRule, RegionCosts};
pub use config::NavConfig;
pub use debug::DebugLayer;
pub use following::route::{Route, RouteInfo};
pub use following::steering::Steering;
pub use following::waypoints::{Movement, Waypoint};
pub use ground::input::{NavGrid, NavMesh};
pub use ground::region::{RegionId, RegionInfo};
pub use map::{NavMap, NavMapInfo};
pub use search::planner::RouteStatus;
pub use search::query::{PathQuery, PathShape, SearchKind};

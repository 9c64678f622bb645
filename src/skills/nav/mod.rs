//! Tactical paths, after "Modelling Human-like Behavior through Reward-based Approach in a First-Person Shooter
//! Game". See `docs/paths.md`.
//!
//! A map keeps its ground twice. The host's own polygons carry a graph of their corners, which gives the
//! shortest paths exactly. Their Voronoi regions carry a graph of portals, which is searched once a cost differs
//! from a length.

mod baking;
mod basis;
mod buckets;
mod corners;
mod debug;
mod file;
mod follow;
mod geometry;
mod graphs;
mod input;
mod landmarks;
mod lattice;
mod legs;
mod map;
mod polygons;
mod query;
mod region;
mod route;
mod search;
mod shaping;
mod sight;
mod states;
mod stitch;
mod surface;
mod tactics;
mod voronoi;
mod waypoints;

pub use super::plain::{DebugLine, NavLink, PathRule, RegionCosts};
pub use debug::DebugLayer;
pub use follow::Steering;
pub use input::{NavGrid, NavMesh};
pub use map::{NavConfig, NavMap, NavMapInfo};
pub use query::{PathQuery, PathShape, SearchKind};
pub use region::{RegionId, RegionInfo};
pub use route::{Route, RouteInfo, RouteStatus};
pub use waypoints::{Movement, Waypoint};

//! The graphs of a map, and the search for a way through them.

pub(super) mod ara;
pub(super) mod basis;
pub(super) mod corners;
pub(super) mod flood;
pub(super) mod graphs;
pub(super) mod jumps;
pub(super) mod landmarks;
pub(super) mod lattice;
pub(super) mod legs;
pub(super) mod planner;
pub(super) mod pool;
pub(super) mod query;
mod sectors;
mod states;

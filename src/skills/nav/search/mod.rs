//! The graphs of a map, and the search for a way through them.

pub(super) mod ara;
pub(super) mod basis;
mod corner_graph;
pub(super) mod corners;
mod ends;
pub(super) mod flood;
pub(super) mod jumps;
pub(super) mod landmarks;
pub(super) mod lattice;
mod lattice_graph;
pub(super) mod legs;
pub(super) mod planner;
pub(super) mod pool;
pub(super) mod query;
mod sectors;
mod states;

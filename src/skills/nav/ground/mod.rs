//! The ground as polygons and regions, and what can be walked on it.

pub(super) mod buckets;
pub(super) mod geometry;
pub(super) mod input;
pub(super) mod linking;
mod marks;
pub(super) mod polygons;
pub(super) mod region;
pub(super) mod sight;
pub(super) mod squares;
pub(super) mod stitch;
pub(super) mod surface;
mod voronoi;
mod walking;

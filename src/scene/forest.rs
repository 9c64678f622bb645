//! A tree for each part, under one tree of their boxes.

use super::bounds::Bounds;
use super::build::{BinaryTree, Primitive, collapse};
use super::bvh::{Bvh, LEVELS_IN_NODE, LINKS_ROW, Link, NODE_ROWS, SLACK, TOP_DEPTH};
use crate::math::offset;
use std::array::from_fn;
use std::sync::Arc;

/// Each change rebuilds the tree over all of them.
pub const MOST_PARTS: usize = 4096;

#[derive(Clone)]
pub struct Part {
    pub id: u64,
    pub bvh: Arc<Bvh>,
}

pub struct Forest {
    /// Oldest first.
    parts: Vec<Part>,
    top: Bvh,
}

impl Forest {
    pub fn new(parts: Vec<Part>) -> Self {
        let center = parts.first().map_or([0.0; 3], |part| part.bvh.center);
        let primitive = |(Part { bvh, .. }, index): (&Part, u32)| {
            let moved = |corner: [f32; 3]| {
                offset(center, from_fn(|axis| bvh.center[axis] + f64::from(corner[axis])))
            };
            let (low, high) = (bvh.bounds.low, bvh.bounds.high);
            let bounds = Bounds { low: moved(low), high: moved(high) };
            // A ray's origin is rounded one way up here and another way in the part.
            let corners = [low, high, bounds.low, bounds.high];
            let farthest =
                corners.as_flattened().iter().fold(0.0, |most, each| each.abs().max(most));
            Primitive { bounds: bounds.grown(farthest * SLACK), index }
        };
        let primitives = parts.iter().zip(0..).map(primitive).collect();
        let tree = BinaryTree::new(primitives, 1, LEVELS_IN_NODE * TOP_DEPTH);
        let mut top = collapse(&tree, TOP_DEPTH, center, |part, _| {
            Link::new(Link::LEAF, part[0].index as usize)
        });
        // A ray may come to any of these from inside a part. Parts are numbered first, then rows.
        for link in top.rows.chunks_mut(NODE_ROWS).flat_map(|node| &mut node[LINKS_ROW].0) {
            if Link(*link) == Link::END {
                continue;
            }
            let first = if Link(*link).has(Link::NODE) { parts.len() } else { 0 };
            *link = Link::new(Link::NODE | Link::ELSEWHERE, first + Link(*link).index()).0;
        }
        Self { parts, top }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The tree and the node that a link to elsewhere means.
    #[inline]
    pub fn follow(&self, link: Link) -> (&Bvh, Link) {
        let tree = self.parts.get(link.index()).map_or(&self.top, |part| &part.bvh);
        (tree, Link::new(Link::NODE, link.index().saturating_sub(self.parts.len())))
    }

    /// Where rays start. A lone part needs no tree over it.
    #[inline]
    pub fn root(&self) -> &Bvh {
        if let [part] = &self.parts[..] { &part.bvh } else { &self.top }
    }
}

//! The nodes of a graph. One that is gone keeps its number and its place for a while, so that a search under way
//! can still say where its path runs.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

/// Even a small map keeps this many nodes that are gone, since a search on a small budget outlasts many changes.
const SPARE: usize = 1 << 14;

#[derive(Clone)]
pub(crate) struct Pool<Node> {
    nodes: Vec<Node>,
    vacant: Vec<u32>,
    /// What each change took away, the oldest first.
    retired: VecDeque<Vec<u32>>,
    retired_count: usize,
}

impl<Node> Default for Pool<Node> {
    fn default() -> Self {
        Self { nodes: Vec::new(), vacant: Vec::new(), retired: VecDeque::new(), retired_count: 0 }
    }
}

impl<Node> Pool<Node> {
    /// Those that are gone too.
    pub fn len(&self) -> u32 {
        self.nodes.len() as u32
    }

    pub fn in_use(&self) -> usize {
        self.nodes.len() - self.vacant.len() - self.retired_count
    }

    pub fn add(&mut self, node: Node) -> u32 {
        let Some(vacant) = self.vacant.pop() else {
            self.nodes.push(node);
            return self.len() - 1;
        };
        self[vacant] = node;
        vacant
    }

    pub fn begin_change(&mut self) {
        self.retired.push_back(Vec::new());
    }

    pub fn retire(&mut self, number: u32) {
        self.retired.back_mut().expect("a change has begun").push(number);
        self.retired_count += 1;
    }

    pub fn is_crowded(&self) -> bool {
        self.retired_count > self.in_use() / 2 + SPARE
    }

    /// Lets the numbers that the oldest change took away be used again, and returns them.
    pub fn release_oldest(&mut self) -> &[u32] {
        let (mut oldest, first) = (self.retired.pop_front().unwrap_or_default(), self.vacant.len());
        // Neighbours with close numbers share a search's pages.
        oldest.sort_unstable_by(|a, b| b.cmp(a));
        self.retired_count -= oldest.len();
        self.vacant.append(&mut oldest);
        &self.vacant[first..]
    }
}

impl<Node> Index<u32> for Pool<Node> {
    type Output = Node;

    fn index(&self, number: u32) -> &Node {
        &self.nodes[number as usize]
    }
}

impl<Node> IndexMut<u32> for Pool<Node> {
    fn index_mut(&mut self, number: u32) -> &mut Node {
        &mut self.nodes[number as usize]
    }
}

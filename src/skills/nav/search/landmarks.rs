//! Each node's distance from a few far ones. The triangle inequality then says how far it is round the walls to a
//! goal, far better than a straight line does.
//!
//! The estimate is safe so long as no two neighbours' distances differ by more than the way between them. So ground
//! that goes needs no repair, and ground that comes needs it only as far as it makes a short cut.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const COUNT: usize = 16;
/// From a landmark that does not lead there. Unlike infinity, it can be subtracted from itself.
const FAR: f32 = 1e30;
/// A repair ignores gains that are only rounding, which would otherwise spread over the whole map.
const ROUNDING: f32 = 1.0 - 4.0 * f32::EPSILON;
/// The table grows by this many rows at once.
const ROWS: usize = 64;

type Distances = [f32; COUNT];

/// A straight walk to a node.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub to: u32,
    pub length: f32,
}

/// A graph whose edges all go both ways, and cost their lengths.
pub(crate) trait Network {
    fn len(&self) -> u32;
    /// Returns how many steps of work that was.
    fn visit_links(&self, node: u32, visit: impl FnMut(u32, f32)) -> u64;
}

#[derive(Clone, Default)]
pub(crate) struct Landmarks {
    distances: Vec<Distances>,
    placed: usize,
    placing: Placing,
    /// The nodes that have edges which the distances may not allow for.
    repairs: VecDeque<u32>,
    is_due: Vec<bool>,
    /// How many nodes have come since placing began, and how many repairs there have been since it was last ready.
    newcomers: usize,
    repaired: usize,
}

/// Dijkstra's search from one landmark on each separate piece of ground.
#[derive(Clone, Default)]
struct Placing {
    open: BinaryHeap<Reverse<(u32, u32)>>,
    /// The pieces are found by trying every node as a first landmark. This many have been.
    tried: u32,
    landmarks: Vec<u32>,
    /// For the next round: the node furthest from all landmarks, on the pieces before and on this one.
    next: Vec<u32>,
    furthest: (f32, u32),
}

/// For each landmark, an upper and a lower bound on its distance to a goal, by way of the nodes around that.
#[derive(Clone)]
pub(crate) struct GoalBounds([Distances; 2]);

impl Landmarks {
    fn is_ready(&self) -> bool {
        self.placed == COUNT && self.repairs.is_empty()
    }

    /// Takes note of the nodes that are new, and of others that may have new edges.
    pub fn change(&mut self, new: &[u32], others: &[u32], (len, in_use): (u32, usize)) {
        self.newcomers += new.len();
        // Landmarks that were chosen for other ground estimate badly.
        if self.placing.tried == 0 || self.newcomers > in_use / 2 {
            return *self = Self::default();
        }
        self.distances.resize(len as usize, [FAR; COUNT]);
        self.is_due.resize(len as usize, false);
        new.iter().for_each(|&node| self.distances[node as usize] = [FAR; COUNT]);
        new.iter().chain(others).for_each(|&node| self.queue(node));
    }

    fn queue(&mut self, node: u32) {
        if !std::mem::replace(&mut self.is_due[node as usize], true) {
            self.repairs.push_back(node);
        }
    }

    /// Takes what it spends from `steps`. Returns whether it is ready.
    pub fn prepare(&mut self, graph: &impl Network, steps: &mut u64) -> bool {
        let len = graph.len() as usize;
        // A graph with no nodes is ready whatever the budget.
        while !self.is_ready() && (*steps > 0 || len == 0) {
            let spent = if self.distances.len() < len {
                self.distances.reserve_exact(len - self.distances.len());
                self.distances.resize(len.min(self.distances.len() + ROWS), [FAR; COUNT]);
                ROWS as u64
            } else if self.placed < COUNT {
                self.place(graph)
            } else {
                self.repair(graph)
            };
            *steps = steps.saturating_sub(spent);
        }
        self.is_ready()
    }

    fn place(&mut self, graph: &impl Network) -> u64 {
        let Self { distances, placed, placing, .. } = self;
        let (slot, Placing { open, tried, landmarks, next, furthest }) = (*placed, placing);
        if let Some(Reverse((bits, node))) = open.pop() {
            let here = distances[node as usize][slot];
            if bits != here.to_bits() {
                return 1;
            }
            let apart = distances[node as usize][..slot].iter().copied().fold(here, f32::min);
            *furthest = if apart > furthest.0 { (apart, node) } else { *furthest };
            return 2 + graph.visit_links(node, |to, length| {
                let known = &mut distances[to as usize][slot];
                if here + length < *known {
                    *known = here + length;
                    open.push(Reverse((known.to_bits(), to)));
                }
            });
        }
        next.extend(Some(std::mem::take(furthest)).filter(|it| it.0 > 0.0).map(|it| it.1));
        let untried = (slot == 0 && *tried < graph.len()).then_some(*tried);
        *tried += u32::from(untried.is_some());
        match untried.or_else(|| landmarks.pop()) {
            Some(node) if distances[node as usize][slot] == FAR => {
                distances[node as usize][slot] = 0.0;
                open.push(Reverse((0, node)));
            }
            Some(_) => {}
            None => (*landmarks, *placed) = (std::mem::take(next), slot + 1),
        }
        1
    }

    /// Brings one node into line with its neighbours, and them with it, for all landmarks at once.
    fn repair(&mut self, graph: &impl Network) -> u64 {
        let Some(node) = self.repairs.pop_front() else { return 1 };
        self.is_due[node as usize] = false;
        let mut own = self.distances[node as usize];
        let spent = graph.visit_links(node, |to, length| {
            lower(&mut own, self.distances[to as usize], length);
        });
        self.distances[node as usize] = own;
        graph.visit_links(node, |to, length| {
            if lower(&mut self.distances[to as usize], own, length) {
                self.queue(to);
            }
        });
        self.repaired = if self.repairs.is_empty() { 0 } else { self.repaired + 1 };
        // A short cut that matters everywhere is quicker to allow for from the start.
        if self.repaired > COUNT * self.distances.len() {
            *self = Self::default();
        }
        2 + 2 * spent
    }

    pub fn goal_bounds(&self, exits: &[Hop]) -> Option<GoalBounds> {
        let widen = |GoalBounds([near, far]), exit: &Hop| {
            let own = &self.distances[exit.to as usize];
            GoalBounds([
                std::array::from_fn(|at| -larger(-near[at], -own[at] - exit.length)),
                std::array::from_fn(|at| larger(far[at], own[at] - exit.length)),
            ])
        };
        (self.is_ready() && !exits.is_empty())
            .then(|| exits.iter().fold(GoalBounds([[f32::MAX; COUNT], [f32::MIN; COUNT]]), widen))
    }

    pub fn estimate(&self, node: u32, GoalBounds([near, far]): &GoalBounds) -> f32 {
        // The bounds may be from a copy of the map that is further prepared.
        let Some(own) = self.distances.get(node as usize).filter(|_| self.is_ready()) else {
            return 0.0;
        };
        let each: Distances =
            std::array::from_fn(|at| larger(near[at] - own[at], own[at] - far[at]));
        let quarter: [f32; 4] = std::array::from_fn(|at| {
            larger(larger(each[at], each[at + 4]), larger(each[at + 8], each[at + 12]))
        });
        quarter.into_iter().fold(0.0, larger)
    }
}

/// Allows for a neighbour that is `length` away. Returns whether any distance fell.
fn lower(own: &mut Distances, beside: Distances, length: f32) -> bool {
    let mut fell = false;
    for (own, through) in own.iter_mut().zip(beside.map(|distance| distance + length)) {
        let falls = through < *own * ROUNDING;
        (*own, fell) = (if falls { through } else { *own }, fell | falls);
    }
    fell
}

/// Unlike `max`, this vectorises.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

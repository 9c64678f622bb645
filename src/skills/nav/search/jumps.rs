//! The jumps of a graph. Each end is a node wherever there is ground, whichever part that belongs to.

use crate::skills::nav::ground::geometry::{Area, NOWHERE, bounds, overlap};
use crate::skills::nav::ground::input::Jump;
use crate::skills::nav::ground::surface::SurfacePoint;
use foldhash::HashMap;
use glam::DVec3;
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub(crate) struct End {
    pub node: u32,
    pub spot: SurfacePoint,
}

/// A jump, as seen from one of its ends.
#[derive(Clone, Copy)]
pub(crate) struct Leap {
    pub to: End,
    pub length: f64,
    /// Whether it can be made from here, and whether to here.
    pub leaves: bool,
    pub arrives: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Jumps {
    /// By the slot of their part: where they lie, and each with the ends that are on the ground.
    of_part: Vec<(Area, Vec<Placed>)>,
    /// By node. One that is gone keeps its leap, until its number is released.
    leaps: HashMap<u32, Leap>,
    of_cell: HashMap<u32, SmallVec<[u32; 2]>>,
    /// The ends that are to be placed, as slot, jump and end.
    lifted: Vec<[usize; 3]>,
    /// How many have ground at both ends.
    pub joined: usize,
}

type Placed = (Jump, [Option<End>; 2]);

impl Jumps {
    pub fn from(&self, node: u32) -> Option<&Leap> {
        self.leaps.get(&node)
    }

    pub fn connects(&self, a: u32, b: u32) -> bool {
        [[a, b], [b, a]]
            .iter()
            .any(|&[from, to]| self.from(from).is_some_and(|it| it.to.node == to))
    }

    pub fn nodes_of(&self, cell: u32) -> &[u32] {
        self.of_cell.get(&cell).map_or(&[], |nodes| nodes)
    }

    /// The cells that can be jumped to from one.
    pub fn landings(&self, cell: u32) -> impl Iterator<Item = u32> {
        let leaps = self.nodes_of(cell).iter().filter_map(|&node| self.from(node));
        leaps.filter(|leap| leap.leaves).map(|leap| leap.to.spot.cell)
    }

    pub fn lines(&self) -> impl Iterator<Item = [DVec3; 2]> {
        let all = self.of_part.iter().flat_map(|part| &part.1);
        all.filter_map(|&(_, [from, to])| Some([from?.spot.point, to?.spot.point]))
    }

    /// Gives a slot new jumps. Returns its old ends, and the others' in an area, which are to be placed again.
    pub fn lift(&mut self, slot: u32, jumps: &[Jump], area: Area) -> Vec<End> {
        let (slot, flat) = (slot as usize, |end: [f64; 3]| DVec3::from(end).truncate());
        self.of_part.resize(self.of_part.len().max(slot + 1), (NOWHERE, Vec::new()));
        let own = ends_of(slot, self.of_part[slot].1.len());
        let mut old = Vec::from_iter(own.filter_map(|end| self.take(end)));
        self.of_part[slot] = (
            bounds(jumps.iter().flat_map(|jump| jump.ends).map(flat)),
            jumps.iter().map(|&jump| (jump, [None; 2])).collect(),
        );
        for (other, (span, placed)) in self.of_part.iter().enumerate() {
            if other == slot || overlap(*span, area) {
                self.lifted.extend(ends_of(other, placed.len()).filter(|&[_, jump, end]| {
                    other == slot || overlap([flat(placed[jump].0.ends[end]); 2], area)
                }));
            }
        }
        old.extend((0..self.lifted.len()).filter_map(|at| self.take(self.lifted[at])));
        old
    }

    fn take(&mut self, [slot, jump, end]: [usize; 3]) -> Option<End> {
        let ends = &mut self.of_part[slot].1[jump].1;
        let taken = ends[end].take()?;
        if let Some(other) = ends[1 - end] {
            self.leaps.remove(&other.node);
            self.joined -= 1;
        }
        let nodes = self.of_cell.entry(taken.spot.cell).or_default();
        nodes.retain(|node| *node != taken.node);
        if nodes.is_empty() {
            self.of_cell.remove(&taken.spot.cell);
        }
        Some(taken)
    }

    /// Places what was lifted. `add` makes a node on the ground near a point, if there is any.
    pub fn place(&mut self, mut add: impl FnMut(DVec3) -> Option<End>) {
        for [slot, jump, end] in self.lifted.drain(..) {
            let (jump, ends) = &mut self.of_part[slot].1[jump];
            ends[end] = add(jump.ends[end].into());
            let Some(new) = ends[end] else { continue };
            self.of_cell.entry(new.spot.cell).or_default().push(new.node);
            if let [Some(from), Some(to)] = *ends {
                let (length, back) = (from.spot.point.distance(to.spot.point), jump.both_ways);
                self.leaps.insert(from.node, Leap { to, length, leaves: true, arrives: back });
                self.leaps.insert(to.node, Leap { to: from, length, leaves: back, arrives: true });
                self.joined += 1;
            }
        }
    }

    pub fn forget(&mut self, released: &[u32]) {
        released.iter().for_each(|node| _ = self.leaps.remove(node));
    }
}

fn ends_of(slot: usize, jumps: usize) -> impl Iterator<Item = [usize; 3]> {
    (0..jumps).flat_map(move |jump| [[slot, jump, 0], [slot, jump, 1]])
}

//! The graph over regions. A mesh has a node on each portal, and a grid one in each cell. Its edges are not stored.

use super::jumps::{End, Jumps};
use super::landmarks::{Landmarks, Network};
use super::pool::Pool;
use crate::skills::nav::config::NavConfig;
use crate::skills::nav::ground::geometry::{grown, ring};
use crate::skills::nav::ground::input::Jump;
use crate::skills::nav::ground::linking::Change;
use crate::skills::nav::ground::stitch::WALL;
use crate::skills::nav::ground::surface::{Surface, SurfacePoint};
use glam::DVec3;
use smallvec::SmallVec;
use std::cell::RefCell;

const NO_NODE: u32 = u32::MAX;
const MOST_CLEARANCES: usize = 1 << 18;

#[derive(Clone, Copy)]
pub(crate) struct LatticeNode {
    pub point: DVec3,
    /// On the two sides of a portal, or the same one twice. [`WALL`] once it is gone.
    pub cells: [u32; 2],
}

impl LatticeNode {
    pub fn is_gone(&self) -> bool {
        self.cells[0] == WALL
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    /// Wholly within the edge's cell.
    Within,
    /// From the middle of one grid cell to that of the next.
    Across,
    Diagonal,
    /// One that does not leave only says where a node can be reached from.
    Jump {
        leaves: bool,
        arrives: bool,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub to: u32,
    pub length: f32,
    /// The cell that it enters.
    pub cell: u32,
    pub way: Way,
}

/// An edge's two nodes, and the bits of its clearance and of how far out that was measured. A table of zeros costs
/// nothing until it is used.
type Clearance = [u32; 4];

#[derive(Clone, Default)]
pub(crate) struct Lattice {
    pub surface: Surface,
    pub is_grid: bool,
    pub nodes: Pool<LatticeNode>,
    pub jumps: Jumps,
    pub landmarks: Landmarks,
    /// The nodes of each cell of a mesh.
    portals: Vec<SmallVec<[u32; 6]>>,
    /// The node of each cell of a grid.
    middles: Vec<u32>,
    /// The latest that were measured, by a hash.
    clearances: RefCell<Vec<Clearance>>,
}

impl Lattice {
    /// Follows a change of the surface. `jumps` are those of the part that came.
    pub fn relink(&mut self, change: &Change, jumps: &[Jump], config: &NavConfig) {
        let (reach, cells) = (f64::from(config.reach), self.surface.cell_count() as usize);
        for end in self.jumps.lift(change.slot, jumps, grown(change.area, reach)) {
            self.retire(end.node);
        }
        let (Self { surface, nodes, jumps, .. }, mut new) = (&mut *self, Vec::new());
        jumps.place(|point| {
            let spot = surface.locate(point, reach)?;
            new.push(nodes.add(LatticeNode { point: spot.point, cells: [spot.cell; 2] }));
            Some(End { node: *new.last()?, spot })
        });
        if self.is_grid {
            self.middles.resize(cells, NO_NODE);
            for &cell in &change.gone {
                let middle = std::mem::replace(&mut self.middles[cell as usize], NO_NODE);
                self.retire(middle);
            }
            change.linked.iter().for_each(|&cell| self.add_middle(cell));
        } else {
            self.portals.resize(cells, SmallVec::new());
            for &cell in &change.gone {
                for portal in std::mem::take(&mut self.portals[cell as usize]) {
                    for cell in self.nodes[portal].cells {
                        self.portals[cell as usize].retain(|other| *other != portal);
                    }
                    self.retire(portal);
                }
            }
            change.linked.iter().for_each(|&cell| self.add_portals(cell, &mut new));
            self.landmarks.change(&new, &[], (self.nodes.len(), self.nodes.in_use()));
        }
        self.clearances.take();
    }

    fn retire(&mut self, node: u32) {
        self.nodes[node].cells = [WALL; 2];
        self.nodes.retire(node);
    }

    fn add_middle(&mut self, cell: u32) {
        if self.middles[cell as usize] == NO_NODE {
            let outline = self.surface.outline(cell);
            let [low, high] = [DVec3::min, DVec3::max]
                .map(|pick| outline.iter().map(|side| side.from).reduce(pick).unwrap_or_default());
            self.middles[cell as usize] =
                self.nodes.add(LatticeNode { point: low.midpoint(high), cells: [cell; 2] });
        }
    }

    /// Two cells have one portal, however T-junctions have cut it: its longest piece.
    fn add_portals(&mut self, cell: u32, new: &mut Vec<u32>) {
        let Self { surface, nodes, portals, .. } = self;
        let outline = surface.outline(cell);
        for beyond in surface.neighbours(cell) {
            if portals[cell as usize].iter().any(|&portal| nodes[portal].cells.contains(&beyond)) {
                continue;
            }
            let pieces = ring(&outline).filter(|(side, _)| side.beyond == beyond);
            let pieces = pieces.map(|(a, b)| (a.from.distance(b.from), a.from.midpoint(b.from)));
            let longest = pieces.fold((-1.0, DVec3::ZERO), |a, b| if b.0 > a.0 { b } else { a });
            let node = nodes.add(LatticeNode { point: longest.1, cells: [cell, beyond] });
            [cell, beyond].into_iter().for_each(|cell| portals[cell as usize].push(node));
            new.push(node);
        }
    }

    pub fn prepare(&mut self, steps: &mut u64) -> bool {
        let mut landmarks = std::mem::take(&mut self.landmarks);
        let is_ready = landmarks.prepare(self, steps);
        self.landmarks = landmarks;
        is_ready
    }

    /// `None` on a mesh.
    pub fn middle(&self, cell: u32) -> Option<&u32> {
        self.middles.get(cell as usize)
    }

    pub fn nodes_of(&self, cell: u32) -> impl Iterator<Item = u32> {
        let portals = self.portals.get(cell as usize).map_or(&[][..], |portals| portals);
        self.jumps.nodes_of(cell).iter().chain(portals).chain(self.middle(cell)).copied()
    }

    #[inline(always)]
    pub fn visit_edges(&self, from: u32, mut visit: impl FnMut(Edge)) {
        let node @ LatticeNode { point, cells } = self.nodes[from];
        if node.is_gone() {
            return;
        }
        let edge = |to, cell, way| Edge {
            to,
            length: point.distance(self.nodes[to].point) as f32,
            cell,
            way,
        };
        for &cell in &cells[..1 + usize::from(cells[0] != cells[1])] {
            let others = self.nodes_of(cell).filter(|&to| to != from);
            others.for_each(|to| visit(edge(to, cell, Way::Within)));
        }
        if self.middle(cells[0]) == Some(&from) {
            self.visit_moves(cells[0], |cell, way, length| {
                let to = self.middles[cell as usize];
                visit(
                    length.map_or_else(
                        || edge(to, cell, way),
                        |length| Edge { to, length, cell, way },
                    ),
                );
            });
        } else if let Some(leap) = self.jumps.from(from) {
            let way = Way::Jump { leaves: leap.leaves, arrives: leap.arrives };
            visit(edge(leap.to.node, leap.to.spot.cell, way));
        }
    }

    /// The cells beside one of a grid, and those that can be reached both ways round a corner, so that none is cut.
    /// Within a part, it knows how far they are.
    #[inline(always)]
    fn visit_moves(&self, cell: u32, mut visit: impl FnMut(u32, Way, Option<f32>)) {
        let surface = &self.surface;
        if let Some((squares, square)) = surface.square_of(cell) {
            let ([beside, across], [side, corner]) =
                (squares.around(square), squares.layout.strides);
            for next in beside.into_iter().filter(|&next| next != WALL) {
                visit(next, Way::Across, Some(side));
            }
            for at in
                (0..4).filter(|&at| ![across[at], beside[at], beside[(at + 1) % 4]].contains(&WALL))
            {
                visit(across[at], Way::Diagonal, Some(corner));
            }
            return;
        }
        surface.neighbours(cell).for_each(|next| visit(next, Way::Across, None));
        for (a, b) in ring(&surface.outline(cell)).map(|(a, b)| (a.beyond, b.beyond)) {
            let is_shared = |&far: &u32| far != cell && surface.neighbours(b).any(|it| it == far);
            if a != WALL
                && b != WALL
                && a != b
                && let Some(far) = surface.neighbours(a).find(is_shared)
            {
                visit(far, Way::Diagonal, None);
            }
        }
    }

    /// How near an edge comes to a wall, or `most` if that is less.
    pub fn clearance(&self, from: u32, to: u32, most: f32) -> f32 {
        let (table, [low, high]) =
            (&mut *self.clearances.borrow_mut(), [from.min(to), from.max(to)]);
        let size = (8 * self.nodes.len() as usize).next_power_of_two().min(MOST_CLEARANCES);
        if table.is_empty() {
            *table = vec![[0; 4]; size];
        }
        // A node's edges lie together.
        let known =
            &mut table[(8 * low as usize + (high.wrapping_mul(0x9e37_79b9) >> 27) as usize) % size];
        if known[..2] != [low, high] || f32::from_bits(known[3]) < most {
            let LatticeNode { point, cells: [cell, _] } = self.nodes[low];
            let (from, to) = (SurfacePoint { point, cell }, self.nodes[high].point.truncate());
            *known = [
                low,
                high,
                (self.surface.clearance(from, to, most.into()) as f32).to_bits(),
                most.to_bits(),
            ];
        }
        f32::from_bits(known[2]).min(most)
    }
}

impl Network for Lattice {
    fn len(&self) -> u32 {
        self.nodes.len()
    }

    fn visit_links(&self, node: u32, mut visit: impl FnMut(u32, f32)) -> u64 {
        let mut count = 0;
        self.visit_edges(node, |edge| {
            visit(edge.to, edge.length);
            count += 1;
        });
        count / 2
    }
}

//! A map as coloured lines, for any renderer.

use super::ground::geometry::ring;
use super::ground::region::{Region, RegionId};
use super::ground::stitch::WALL;
use super::map::NavMap;
use crate::skills::plain::DebugLine;
use glam::DVec3;

/// What to draw of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DebugLayer {
    /// The ground's edges in white, and jumps in yellow.
    Edges,
    /// Each region's outline: grey, orange with costs, red with no way, and blue where it is crouched through.
    Regions,
    /// Outlines from green for hidden ground to red for the most visible.
    Visibility,
    /// The same for what the known enemies see.
    Exposure,
    /// The same for the frag map.
    Frags,
}

impl NavMap {
    /// Each convex piece of ground, with its region. A mesh has one for each region, and a grid one for each cell.
    pub fn outlines(&mut self) -> Vec<(RegionId, Vec<[f64; 3]>)> {
        let outline = |cell| {
            let (id, sides) =
                (self.lattice.surface.region_of(cell), self.lattice.surface.outline(cell));
            (
                self.parts.id_of(id),
                sides.iter().map(|side| self.config.outward(side.from)).collect(),
            )
        };
        self.cells().map(outline).collect()
    }

    fn cells(&self) -> impl Iterator<Item = u32> {
        self.parts.slots.values().flat_map(|&slot| self.lattice.surface.cells_of(slot))
    }

    /// The lines of one layer.
    pub fn debug_lines(&mut self, layer: DebugLayer) -> Vec<DebugLine> {
        let (surface, [_, most_visible]) = (&self.lattice.surface, self.most_visible);
        let line = |from: DVec3, to: DVec3, color| DebugLine {
            from: self.config.outward(from),
            to: self.config.outward(to),
            color,
            reserved: 0,
        };
        let jumps = self.lattice.jumps.lines().filter(|_| layer == DebugLayer::Edges);
        let mut lines: Vec<_> =
            jumps.map(|[from, to]| line(from, to, [255, 220, 0, 255])).collect();
        for cell in self.cells() {
            let own = surface.region_of(cell);
            let region = &self.parts[own];
            // Drawn a little inside, so that neighbours' colours do not hide each other.
            let inset = |point: DVec3| point.move_towards(region.center, 0.05);
            for (side, next) in ring(&surface.outline(cell)) {
                if layer == DebugLayer::Edges {
                    lines.extend(
                        (side.beyond == WALL).then(|| line(side.from, next.from, [255; 4])),
                    );
                } else if side.beyond == WALL || surface.region_of(side.beyond) != own {
                    lines.push(line(
                        inset(side.from),
                        inset(next.from),
                        color(layer, region, most_visible),
                    ));
                }
            }
        }
        lines
    }
}

fn color(layer: DebugLayer, region: &Region, most_visible: f32) -> [u8; 4] {
    let heat = |share: f32| [(510.0 * share) as u8, (510.0 * (1.0 - share)) as u8, 0, 255];
    let costs = region.costs;
    match layer {
        DebugLayer::Visibility => heat(region.visibility().iter().sum::<f32>() / most_visible),
        DebugLayer::Exposure => heat(region.exposure),
        DebugLayer::Frags => heat(region.danger()),
        _ if costs.no_way != 0 => [255, 0, 0, 255],
        _ if costs.base + costs.entry > 0.0 => [255, 140, 0, 255],
        _ if region.crouch => [60, 120, 255, 255],
        _ => [128, 128, 128, 255],
    }
}

//! The corners that a shortest path can bend around, and which of them it can pass between.

use super::jumps::{End, Jumps, Leap};
use super::landmarks::{Hop, Landmarks, Network};
use super::pool::Pool;
use crate::skills::nav::config::NavConfig;
use crate::skills::nav::ground::geometry::{Area, NOWHERE, bounds, grown, overlap, with_point};
use crate::skills::nav::ground::input::Jump;
use crate::skills::nav::ground::linking::Change;
use crate::skills::nav::ground::sight::COLLINEAR;
use crate::skills::nav::ground::stitch::WALL;
use crate::skills::nav::ground::surface::{Surface, SurfacePoint};
use glam::DVec2;
use smallvec::SmallVec;
use std::cell::{Cell, OnceCell};

/// Hops in the order of their bearings, and those bearings.
type SortedHops = (Box<[Hop]>, Box<[f32]>);

#[derive(Clone)]
pub(crate) struct Corner {
    spot: SurfacePoint,
    /// Along its two walls. They are zero at the end of a jump, which may be left in any direction.
    walls: [DVec2; 2],
    /// Between the walls, of unit length.
    middle: DVec2,
    /// Found when first needed, so that adding a part to a map is quick.
    hops: OnceCell<SortedHops>,
    is_gone: bool,
}

impl Corner {
    fn is_of_jump(&self) -> bool {
        self.walls[0] == DVec2::ZERO
    }

    /// A measure of the angle from the middle of the obstacle to a direction, from -2 to 2.
    fn bearing(&self, line: DVec2) -> f32 {
        let middle = self.middle;
        if middle == DVec2::ZERO {
            0.0
        } else {
            (1.0 - middle.dot(line.normalize_or(middle))).copysign(middle.perp_dot(line)) as f32
        }
    }

    fn is_grazed_along(&self, line: DVec2) -> bool {
        let [first, second] = self.walls.map(|wall| line.perp_dot(wall));
        ((first >= -COLLINEAR) & (second >= -COLLINEAR))
            | ((first <= COLLINEAR) & (second <= COLLINEAR))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Corners {
    pub surface: Surface,
    pub nodes: Pool<Corner>,
    pub jumps: Jumps,
    pub landmarks: Landmarks,
    /// The corners on each cell.
    of_cell: Vec<SmallVec<[u32; 4]>>,
    /// The bounds of each cell.
    areas: Vec<Area>,
    /// For each corner, where a change could alter its hops.
    views: Vec<Cell<Area>>,
    /// Not while a level is loading, so that its parts need not look through those.
    has_views: Cell<bool>,
}

impl Corners {
    /// Follows a change of the surface. `jumps` are those of the part that came.
    pub fn relink(&mut self, change: &Change, jumps: &[Jump], config: &NavConfig) {
        let (margin, reach) = (3.0 * f64::from(config.weld), f64::from(config.reach));
        let (area, near) = (grown(change.area, margin), grown(change.area, 2.0 * reach + margin));
        self.of_cell.resize(self.surface.cell_count() as usize, SmallVec::new());
        self.areas.resize(self.of_cell.len(), NOWHERE);
        for &cell in &change.linked {
            self.areas[cell as usize] =
                bounds(self.surface.outline(cell).sides().map(|side| side.0));
        }
        let cells = self.surface.cells_within(grown(area, margin));
        for &cell in change.gone.iter().chain(&cells) {
            for number in self.of_cell[cell as usize].clone() {
                let corner = &self.nodes[number];
                if !corner.is_gone && !corner.is_of_jump() && overlap([corner.spot.flat(); 2], area)
                {
                    self.retire(number);
                }
            }
        }

        // The far end of a jump changes the ground there too.
        let mut areas = vec![area];
        let mut include = |point: DVec2| match overlap([point; 2], near) {
            true => areas[0] = with_point(areas[0], point),
            false => areas.push([point; 2]),
        };
        let (mut all, mut new) = (std::mem::take(&mut self.jumps), Vec::new());
        for end in all.lift(change.slot, jumps, grown(area, reach)) {
            include(end.spot.flat());
            self.retire(end.node);
        }
        all.place(|point| {
            let spot = self.surface.locate(point, reach)?;
            include(spot.flat());
            new.push(self.add(spot, [DVec2::ZERO; 2]));
            Some(End { node: *new.last()?, spot })
        });
        self.jumps = all;
        for (spot, walls) in Vec::from_iter(cells.iter().flat_map(|&cell| self.bends_of(cell))) {
            new.extend(overlap([spot.flat(); 2], area).then(|| self.add(spot, walls)));
        }

        let Self { surface, nodes, of_cell, views, .. } = self;
        change.gone.iter().for_each(|&cell| of_cell[cell as usize].clear());
        for area in &mut areas {
            *area = grown(*area, margin);
            surface.visit_within(*area, |cell| {
                of_cell[cell as usize].retain(|it| !nodes[*it].is_gone)
            });
        }
        let (mut unsure, views) = (Vec::new(), if self.has_views.get() { &views[..] } else { &[] });
        for (view, number) in views.iter().zip(0..).filter(|(view, _)| view.get() != NOWHERE) {
            if areas.iter().any(|&area| overlap(view.get(), area)) {
                view.set(NOWHERE);
                nodes[number].hops.take();
                unsure.push(number);
            }
        }
        self.landmarks.change(&new, &unsure, (nodes.len(), nodes.in_use()));
    }

    /// Where a wall of a cell starts by turning away from the ground, with the wall before it and itself.
    fn bends_of(&self, cell: u32) -> Vec<(SurfacePoint, [DVec2; 2])> {
        let (surface, outline) = (&self.surface, self.surface.outline(cell));
        let walls = outline.iter().zip(outline.sides()).filter(|side| side.0.beyond == WALL);
        let bends = walls.filter_map(|(side, (here, onward, _))| {
            let (spot, onward) = (SurfacePoint { point: side.from, cell }, onward - here);
            let ends_here = |side: &(DVec2, DVec2, u32)| side.2 == WALL && side.1 == here;
            let mut homes = surface.homes(spot).into_iter();
            let back =
                homes.find_map(|home| surface.outline(home).sides().find(ends_here))?.0 - here;
            let bend = back.perp_dot(onward);
            // The end of a wall with no thickness is a corner too.
            (bend > COLLINEAR || (bend >= -COLLINEAR && back.dot(onward) > 0.0))
                .then_some((spot, [back, onward]))
        });
        bends.collect()
    }

    fn add(&mut self, spot: SurfacePoint, walls: [DVec2; 2]) -> u32 {
        let middle = walls.map(DVec2::normalize_or_zero).iter().sum::<DVec2>().normalize_or_zero();
        let number =
            self.nodes.add(Corner { spot, walls, middle, hops: OnceCell::new(), is_gone: false });
        self.views.resize(self.nodes.len() as usize, NOWHERE.into());
        self.surface.homes(spot).iter().for_each(|&cell| self.of_cell[cell as usize].push(number));
        number
    }

    fn retire(&mut self, number: u32) {
        (self.nodes[number].is_gone, self.nodes[number].hops) =
            (true, SortedHops::default().into());
        self.views[number as usize].set(NOWHERE);
        self.nodes.retire(number);
    }

    pub fn prepare(&mut self, steps: &mut u64) -> bool {
        let mut landmarks = std::mem::take(&mut self.landmarks);
        self.surface.take_visits();
        let is_ready = landmarks.prepare(self, steps);
        self.landmarks = landmarks;
        is_ready
    }

    pub fn spot(&self, corner: u32) -> SurfacePoint {
        self.nodes[corner].spot
    }

    /// The jump that has an end at a corner, if one does.
    pub fn leap(&self, number: u32) -> Option<&Leap> {
        let corner = &self.nodes[number];
        (corner.is_of_jump() && !corner.is_gone).then(|| self.jumps.from(number))?
    }

    /// The corners that a path from `spot` can bend around next, in order.
    pub fn in_view(&self, spot: SurfacePoint, hops: &mut Vec<Hop>) {
        self.look(spot, hops, |_| true, |_| {});
    }

    /// The same, leaving out most of those in directions that are not wanted. `seen` is shown the cells.
    fn look(
        &self,
        spot: SurfacePoint,
        hops: &mut Vec<Hop>,
        is_wanted: impl Fn(DVec2) -> bool,
        mut seen: impl FnMut(u32),
    ) {
        hops.clear();
        self.surface.visit_visible(spot, is_wanted, |cell, cone| {
            seen(cell);
            for &to in &self.of_cell[cell as usize] {
                let corner = &self.nodes[to];
                let line = corner.spot.flat() - spot.flat();
                // Cones come one beside another, so most repeats are recent.
                if cone.holds(line) & corner.is_grazed_along(line)
                    && hops.iter().rev().take(4).all(|hop| hop.to != to)
                {
                    hops.push(Hop { to, length: corner.spot.point.distance(spot.point) as f32 });
                }
            }
        });
        hops.sort_unstable_by_key(|hop| hop.to);
        hops.dedup_by_key(|hop| hop.to);
    }

    pub fn may_leave_for(&self, from: u32, to: SurfacePoint) -> bool {
        let corner = &self.nodes[from];
        !corner.is_gone && corner.is_grazed_along(to.flat() - corner.spot.flat())
    }

    pub fn hops(&self, from: u32) -> &[Hop] {
        &self.sorted_hops(from).0
    }

    /// The hops that pull tight around a corner, for a path that came to it from `before`.
    pub fn taut_hops(&self, from: u32, before: DVec2) -> &[Hop] {
        const SLACK: f32 = 1e-3;
        let (corner, (hops, bearings)) = (&self.nodes[from], self.sorted_hops(from));
        let line = corner.spot.flat() - before;
        let straight_on = corner.bearing(line);
        if straight_on.abs() > 2.0 - SLACK || line.length_squared() < 1e-6 {
            return hops;
        }
        let [first, end] = [straight_on.min(0.0) - SLACK, straight_on.max(0.0) + SLACK]
            .map(|limit| bearings.partition_point(|&bearing| bearing < limit));
        &hops[first..end]
    }

    fn sorted_hops(&self, from: u32) -> &SortedHops {
        let corner = &self.nodes[from];
        corner.hops.get_or_init(|| {
            let (mut hops, mut view) = (Vec::new(), NOWHERE);
            self.look(
                corner.spot,
                &mut hops,
                |line| corner.is_grazed_along(line),
                |cell| {
                    let [low, high] = self.areas[cell as usize];
                    // Unlike `min` and `max`, these need no care for NaN.
                    view = [
                        DVec2::select(low.cmplt(view[0]), low, view[0]),
                        DVec2::select(high.cmpgt(view[1]), high, view[1]),
                    ];
                },
            );
            self.views[from as usize].set(view);
            self.has_views.set(true);
            let lines =
                hops.into_iter().map(|hop| (hop, self.spot(hop.to).flat() - corner.spot.flat()));
            let grazing =
                lines.filter(|&(hop, line)| hop.to != from && corner.is_grazed_along(line));
            let mut found: Vec<_> =
                grazing.map(|(hop, line)| (hop, corner.bearing(line))).collect();
            found.sort_by(|a, b| a.1.total_cmp(&b.1));
            let (hops, bearings): (Vec<_>, Vec<_>) = found.into_iter().unzip();
            (hops.into(), bearings.into())
        })
    }
}

impl Network for Corners {
    fn len(&self) -> u32 {
        self.nodes.len()
    }

    fn visit_links(&self, node: u32, mut visit: impl FnMut(u32, f32)) -> u64 {
        let hops = self.hops(node);
        hops.iter().for_each(|hop| visit(hop.to, hop.length));
        self.leap(node).inspect(|leap| visit(leap.to.node, leap.length as f32));
        hops.len() as u64 / 8 + self.surface.take_visits()
    }
}

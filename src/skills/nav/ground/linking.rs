//! Adds a part's cells to a surface, or takes them away. Of the other parts, only the cells beside it are touched.

use super::buckets::Buckets;
use super::geometry::{Area, NOWHERE, bounds, grown, ring, with_point};
use super::input::Grid;
use super::polygons::{Polygons, Vertex};
use super::region::RegionAt;
use super::squares::Squares;
use super::stitch::{Seam, Side, WALL};
use super::surface::{Cells, Surface, SurfaceCell, Tile};
use crate::skills::nav::config::NavConfig;
use glam::DVec3;
use rstar::primitives::{GeomWithData, Rectangle};
use std::num::NonZeroU32;

/// What became of a surface.
pub(crate) struct Change {
    pub slot: u32,
    /// No side outside this is any different.
    pub area: Area,
    /// The cells that are new, or that may have new neighbours.
    pub linked: Vec<u32>,
    pub gone: Vec<u32>,
}

impl Tile {
    fn new(cells: Cells, has_crouch: bool, points: impl Iterator<Item = DVec3>) -> Self {
        let [low, high] = points
            .fold([DVec3::MAX, DVec3::MIN], |[low, high], point| [low.min(point), high.max(point)]);
        Self {
            area: [low.truncate(), high.truncate()],
            heights: [low.z, high.z],
            has_crouch,
            cells,
        }
    }

    fn own_cells(&self) -> impl Iterator<Item = u32> {
        let (Cells::Polygons(_, cells) | Cells::Grid(Squares { cells, .. })) = &self.cells;
        cells.iter().copied().filter(|&cell| cell != WALL)
    }

    /// Welding may move a vertex out of the area.
    fn surroundings(&self, config: &NavConfig) -> Area {
        grown(self.area, 3.0 * f64::from(config.weld))
    }

    /// `None` for a grid with no open square.
    fn entry(
        &self,
        slot: u32,
        config: &NavConfig,
    ) -> Option<GeomWithData<Rectangle<[f64; 2]>, u32>> {
        let [low, high] = self.surroundings(config).map(Into::into);
        (self.area != NOWHERE).then(|| GeomWithData::new(Rectangle::from_corners(low, high), slot))
    }
}

impl Surface {
    pub fn cells_of(&self, slot: u32) -> impl Iterator<Item = u32> {
        self.tiles[slot as usize].iter().flat_map(Tile::own_cells)
    }

    /// Each polygon is a region. Welding does not move the `anchors`.
    pub fn add_polygons(
        &mut self,
        slot: u32,
        (polygons, anchors): (&Polygons, &[Vertex]),
        config: &NavConfig,
    ) -> Change {
        let flat =
            |(polygon, _): (&[Vertex], _)| bounds(polygon.iter().map(|it| it.point.truncate()));
        let buckets = Buckets::new(Vec::from_iter(polygons.iter().map(flat)).into_iter());
        let occupy = |(&(_, crouch), index)| {
            self.occupy(SurfaceCell {
                region: RegionAt { slot, index },
                crouch,
                ..Default::default()
            })
        };
        let cells = Cells::Polygons(buckets, polygons.ends.iter().zip(0..).map(occupy).collect());
        let has_crouch = polygons.ends.iter().any(|end| end.1);
        let tile =
            Tile::new(cells, has_crouch, polygons.vertices.iter().map(|vertex| vertex.point));

        let beside = self.cells_beside(&tile, config);
        let mut seam = self.seam(&beside, config);
        anchors.iter().for_each(|vertex| seam.anchor(vertex.point.truncate()));
        for (cell, (polygon, _)) in tile.own_cells().zip(polygons.iter()) {
            seam.weld(cell, polygon.iter().map(|vertex| Side::loose(vertex.point, vertex.wall)));
        }
        self.settle(slot, tile, (seam, beside), config)
    }

    pub fn add_grid(&mut self, slot: u32, grid: &Grid, config: &NavConfig) -> Change {
        let mut squares = Squares { layout: grid.layout(), cells: vec![WALL; grid.kinds.len()] };
        self.cells.reserve(grid.regions.len().saturating_sub(self.vacant.len()));
        for (square, index, crouch) in grid.open_squares() {
            let (region, sides) = (RegionAt { slot, index }, Box::default());
            squares.cells[square as usize] = self.occupy(SurfaceCell {
                sides,
                region,
                square: NonZeroU32::new(square + 1),
                crouch,
            });
        }
        let layout = squares.layout;
        let corners = grid.open_squares().flat_map(|open| layout.corners(open.0));
        let tile = Tile::new(Cells::Grid(squares.clone()), grid.kinds.contains(&2), corners);

        // Squares know their neighbours, except where another part is near.
        let (beside, mut border) = (self.cells_beside(&tile, config), Vec::new());
        for other in self.tiles_beside(&tile, config) {
            tile.visit_within(other.surroundings(config), &mut |cell| border.push(cell));
        }
        border.sort_unstable();
        border.dedup();
        let mut seam = self.seam(&beside, config);
        for cell in border {
            let square = self.cells[cell as usize].square.map_or(0, |square| square.get() - 1);
            seam.weld(cell, squares.outline(square).into_iter());
        }
        self.settle(slot, tile, (seam, beside), config)
    }

    pub fn remove(&mut self, slot: u32, config: &NavConfig) -> Change {
        let tile = self.tiles[slot as usize].take().expect("a loaded part has a tile");
        tile.entry(slot, config).and_then(|entry| self.slots.remove(&entry));
        let (beside, mut seam) = (self.cells_beside(&tile, config), self.seam(&[], config));
        // What met this part may now meet another that lay in the same place.
        for &cell in &beside {
            seam.keep(cell, &self.sides_without(cell, slot));
        }
        let area = self.stitch(seam, &beside, tile.surroundings(config));
        let gone = Vec::from_iter(tile.own_cells());
        gone.iter().for_each(|&cell| self.cells[cell as usize] = SurfaceCell::default());
        self.vacant.extend(gone.iter().rev());
        self.note_plainness();
        Change { slot, area, linked: beside, gone }
    }

    /// A cell's sides as they would be had a part never been there.
    fn sides_without(&self, cell: u32, slot: u32) -> Vec<Side> {
        let mut sides = self.outline(cell).to_vec();
        for side in sides.iter_mut().filter(|side| side.beyond != WALL) {
            if self.region_of(side.beyond).slot == slot {
                side.beyond = WALL;
            }
        }
        let before = sides.last().into_iter().chain(&sides);
        let is_needed = |(side, before): &(&Side, &Side)| {
            !side.is_cut || side.beyond != WALL || before.beyond != WALL
        };
        sides.iter().zip(before).filter(is_needed).map(|pair| *pair.0).collect()
    }

    fn occupy(&mut self, cell: SurfaceCell) -> u32 {
        let Some(vacant) = self.vacant.pop() else {
            self.cells.push(cell);
            return self.cell_count() - 1;
        };
        self.cells[vacant as usize] = cell;
        vacant
    }

    fn tiles_beside(&self, tile: &Tile, config: &NavConfig) -> Vec<&Tile> {
        let (mut found, step) = (Vec::new(), f64::from(config.step_height));
        self.visit_slots(tile.area, |slot| found.extend(&self.tiles[slot as usize]));
        found.retain(|other: &&Tile| {
            other.heights[0] <= tile.heights[1] + step && tile.heights[0] <= other.heights[1] + step
        });
        found
    }

    fn cells_beside(&self, tile: &Tile, config: &NavConfig) -> Vec<u32> {
        let mut cells = Vec::new();
        for other in self.tiles_beside(tile, config) {
            other.visit_within(tile.surroundings(config), &mut |cell| cells.push(cell));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn seam(&self, kept: &[u32], config: &NavConfig) -> Seam {
        let mut seam = Seam::new(config.weld.into(), config.step_height.into());
        kept.iter().for_each(|&cell| seam.keep(cell, &self.outline(cell)));
        seam
    }

    /// Returns `area`, with every side that changed among the cells that were `kept`.
    fn stitch(&mut self, seam: Seam, kept: &[u32], mut area: Area) -> Area {
        let mut kept = kept.iter();
        seam.stitch(|cell, sides| {
            if kept.next().is_some() {
                let old = self.outline(cell);
                for [own, others] in [[&*old, &*sides], [&*sides, &*old]] {
                    let differ = ring(own).filter(|pair| ring(others).all(|other| other != *pair));
                    let ends = differ.flat_map(|(side, next)| [side.from, next.from]);
                    area = ends.map(DVec3::truncate).fold(area, with_point);
                }
            }
            self.cells[cell as usize].sides = sides;
        });
        area
    }

    fn settle(
        &mut self,
        slot: u32,
        tile: Tile,
        (seam, mut linked): (Seam, Vec<u32>),
        config: &NavConfig,
    ) -> Change {
        let area = self.stitch(seam, &linked, tile.surroundings(config));
        linked.extend(tile.own_cells());
        tile.entry(slot, config).into_iter().for_each(|entry| self.slots.insert(entry));
        self.tiles.resize(self.tiles.len().max(slot as usize + 1), None);
        self.tiles[slot as usize] = Some(tile);
        self.marks.get_mut().stamps.resize(self.cells.len(), 0);
        self.note_plainness();
        Change { slot, area, linked, gone: Vec::new() }
    }

    fn note_plainness(&mut self) {
        let mut tiles = self.tiles.iter().flatten().peekable();
        let level = tiles.peek().map_or(0.0, |first| first.heights[0]);
        self.is_plain = tiles.all(|tile| tile.heights == [level; 2] && !tile.has_crouch);
    }
}

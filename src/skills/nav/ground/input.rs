//! The ground that a host hands over, checked and turned into metres.

use super::geometry::ring;
use super::polygons::{Polygons, Vertex, measure};
use super::squares::Layout;
use super::voronoi;
use crate::error::{Result, ensure, error, length, within};
use crate::skills::nav::config::{MAX_REGIONS, NavConfig};
use crate::skills::plain::NavLink;
use crate::stored::{self, stored_as};
use glam::DVec3;

const MAX_POLYGON_VERTICES: u32 = 4096;
pub(crate) const MAX_GRID_CELLS: usize = 1 << 22;

/// An engine's navmesh: convex polygons, wound either way. They connect wherever their edges meet, so vertices
/// may be duplicated and may lie on other polygons' edges.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct NavMesh<'a> {
    /// In the host's axes and units.
    pub vertices: &'a [[f64; 3]],
    /// Each polygon's vertices in turn.
    pub indices: &'a [u32],
    /// How many vertices each polygon has; empty if all are triangles.
    pub sizes: &'a [u32],
    /// Not 0 for each polygon that must be crouched through; empty for none.
    pub crouch: &'a [u8],
    /// Not 0 for each index whose edge to the next is a wall even with ground beyond; empty for none.
    pub walls: &'a [u8],
    /// Jumps that start or end on it.
    pub links: &'a [NavLink],
}

/// Level square cells. Columns run along the host's first horizontal axis, and rows along its second.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NavGrid<'a> {
    /// The outer corner of the first cell.
    pub origin: [f64; 3],
    /// In the host's units.
    pub cell_size: f64,
    /// The cells in a row.
    pub columns: u32,
    /// Row after row: 0 is blocked, 1 is open, and 2 must be crouched through.
    pub cells: &'a [u8],
    /// Jumps that start or end on it.
    pub links: &'a [NavLink],
}

impl<'a> NavMesh<'a> {
    /// Triangles, until `sizes` says otherwise.
    pub fn new(vertices: &'a [[f64; 3]], indices: &'a [u32]) -> Self {
        Self { vertices, indices, ..Self::default() }
    }
}

impl<'a> NavGrid<'a> {
    /// Cells of one unit, from the origin.
    pub fn new(columns: u32, cells: &'a [u8]) -> Self {
        Self { origin: [0.0; 3], cell_size: 1.0, columns, cells, links: &[] }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Jump {
    pub ends: [[f64; 3]; 2],
    pub both_ways: bool,
}

stored_as!(Jump => stored::navmap::Jump { ends, both_ways });

#[derive(Clone)]
pub(crate) struct Grid {
    pub origin: [f64; 3],
    /// From one column to the next, and one row to the next.
    pub steps: [[f64; 3]; 2],
    pub columns: u32,
    pub kinds: Vec<u8>,
    /// For each open cell.
    pub regions: Vec<u32>,
}

stored_as!(Grid => stored::navmap::Grid { origin, steps, columns, kinds, regions });

#[derive(Clone)]
pub(crate) enum Ground {
    Mesh { polygons: Polygons, regions: Polygons },
    Grid(Grid),
}

impl Default for Ground {
    fn default() -> Self {
        Self::Mesh { polygons: Polygons::default(), regions: Polygons::default() }
    }
}

impl Grid {
    pub fn layout(&self) -> Layout {
        Layout::new(self.origin.into(), self.steps.map(DVec3::from), self.columns)
    }

    /// Each open square's number and region, and whether it is crouched through.
    pub fn open_squares(&self) -> impl Iterator<Item = (u32, u32, bool)> {
        let open = self.kinds.iter().zip(0..).filter(|square| *square.0 != 0);
        open.zip(&self.regions).map(|((&kind, square), &region)| (square, region, kind == 2))
    }
}

impl Ground {
    pub fn cell_size(&self) -> Option<f32> {
        match self {
            Self::Mesh { .. } => None,
            Self::Grid(grid) => Some(DVec3::from(grid.steps[0]).length() as f32),
        }
    }

    pub fn region_count(&self) -> usize {
        match self {
            Self::Mesh { regions, .. } => regions.len(),
            Self::Grid(grid) => grid.regions.iter().max().map_or(0, |&last| last as usize + 1),
        }
    }

    /// Shows `visit` each convex piece of a region, with that region and whether it is crouched through.
    pub fn visit_pieces(&self, mut visit: impl FnMut(&[Vertex], u32, bool)) {
        match self {
            Self::Mesh { regions, .. } => {
                regions.iter().zip(0..).for_each(|((piece, crouch), at)| visit(piece, at, crouch))
            }
            Self::Grid(grid) => {
                let layout = grid.layout();
                for (square, region, crouch) in grid.open_squares() {
                    let corners = layout.corners(square).map(|point| Vertex { point, wall: false });
                    visit(&corners, region, crouch);
                }
            }
        }
    }
}

impl NavConfig {
    pub(crate) fn read_links(&self, links: &[NavLink]) -> Result<Vec<Jump>> {
        let read = |(at, link): (usize, &NavLink)| {
            let end = |name, point| {
                self.inward(name, point)
                    .map(Into::into)
                    .map_err(|error| error.within(format_args!("links[{at}]")))
            };
            Ok(Jump {
                ends: [end("from", link.from)?, end("to", link.to)?],
                both_ways: link.both_ways != 0,
            })
        };
        links.iter().enumerate().map(read).collect()
    }

    /// Also returns how many polygons had no area.
    pub(crate) fn read_mesh(&self, mesh: &NavMesh) -> Result<(Ground, u32)> {
        let triangles =
            vec![3; if mesh.sizes.is_empty() { mesh.indices.len().div_ceil(3) } else { 0 }];
        let sizes = if mesh.sizes.is_empty() { &triangles } else { mesh.sizes };
        sizes
            .iter()
            .try_for_each(|&size| within("a polygon's size", size, 0, MAX_POLYGON_VERTICES))?;
        length("indices", mesh.indices.len(), sizes.iter().map(|&size| size as usize).sum())?;
        for (name, flags, count) in
            [("crouch", mesh.crouch, sizes.len()), ("walls", mesh.walls, mesh.indices.len())]
        {
            length(name, flags.len(), if flags.is_empty() { 0 } else { count })?;
        }
        let (mut polygons, mut indices, mut area) =
            (Polygons::default(), mesh.indices.iter().enumerate(), 0.0);
        for (number, &size) in sizes.iter().enumerate() {
            let vertex = |(at, &index): (usize, &u32)| {
                let point = mesh.vertices.get(index as usize).ok_or_else(|| {
                    error!(
                        InvalidArgument,
                        "it names vertex {index}; there are {}",
                        mesh.vertices.len()
                    )
                })?;
                Ok(Vertex {
                    point: self.inward("a vertex", *point)?,
                    wall: mesh.walls.get(at).is_some_and(|&wall| wall != 0),
                })
            };
            let polygon = indices
                .by_ref()
                .take(size as usize)
                .map(vertex)
                .collect::<Result<_>>()
                .and_then(|polygon| self.convex(polygon));
            if let Some(polygon) =
                polygon.map_err(|error| error.within(format_args!("polygon {number}")))?
            {
                area += measure(&polygon).0;
                polygons.push(&polygon, mesh.crouch.get(number).is_some_and(|&crouch| crouch != 0));
            }
        }
        ensure!(
            polygons.len() > 0,
            InvalidArgument,
            "none of the mesh's {} polygons has any area; check which axis is up",
            sizes.len()
        );
        ensure!(
            area / f64::from(self.region_area) <= MAX_REGIONS as f64,
            InvalidArgument,
            "the mesh covers {area:.0} square metres, which is more than {MAX_REGIONS} regions; raise region_area, or check units_per_metre"
        );
        let (skipped, regions) = (
            sizes.len() - polygons.len(),
            voronoi::of_polygons(&polygons, self.region_area.into()),
        );
        Ok((Ground::Mesh { polygons, regions }, skipped as u32))
    }

    /// The polygon wound our way, or `None` if it has no area.
    fn convex(&self, mut polygon: Vec<Vertex>) -> Result<Option<Vec<Vertex>>> {
        let area = measure(&polygon).0;
        if area < 0.0 {
            let turned = ring(&polygon).map(|(a, b)| Vertex { point: b.point, wall: a.wall });
            polygon = turned.collect::<Vec<_>>().into_iter().rev().collect();
        }
        let slack = f64::from(self.weld);
        let is_outside = |(a, b): (&Vertex, &Vertex)| {
            let edge = (b.point - a.point).truncate();
            // Moving an end of a short edge swings the line through it a long way.
            polygon
                .iter()
                .map(|vertex| (vertex.point - a.point).truncate())
                .any(|offset| edge.perp_dot(offset) < -slack * (edge.length() + offset.length()))
        };
        ensure!(
            !ring(&polygon).any(is_outside),
            InvalidArgument,
            "it is not convex; split it into triangles"
        );
        Ok((area.abs() > 1e-12).then_some(polygon))
    }

    pub(crate) fn read_grid(&self, grid: &NavGrid) -> Result<Ground> {
        let (count, columns) = (grid.cells.len(), grid.columns as usize);
        ensure!(
            columns > 0 && count.is_multiple_of(columns),
            WrongLength,
            "the grid has {count} cells, which are not whole rows of {columns}"
        );
        within("the number of cells", count as f64, 1.0, MAX_GRID_CELLS as f64)?;
        if let Some(at) = grid.cells.iter().position(|&kind| kind > 2) {
            return Err(error!(
                InvalidArgument,
                "cells[{at}] is {}; it must be 0, 1 or 2", grid.cells[at]
            ));
        }
        let scale = self.coordinates.units_per_metre();
        within("cell_size", grid.cell_size, 4.0 * f64::from(self.weld) * scale, 1e4 * scale)?;
        let up = self.coordinates.to_host([0.0, 0.0, 1.0]);
        let level: Vec<_> = (0..3).filter(|&axis| up[axis] == 0.0).collect();
        let steps = [0, 1].map(|which| {
            self.coordinates.to_metres((DVec3::AXES[level[which]] * grid.cell_size).into())
        });
        let stride = (f64::from(self.region_area).sqrt() * scale / grid.cell_size)
            .round()
            .clamp(1.0, 1e4) as usize;
        let (origin, regions) = (
            self.inward("origin", grid.origin)?.into(),
            voronoi::of_grid(grid.cells, columns, stride),
        );
        Ok(Ground::Grid(Grid {
            origin,
            steps,
            columns: grid.columns,
            kinds: grid.cells.to_vec(),
            regions,
        }))
    }
}

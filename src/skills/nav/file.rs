//! The `.navmap` file: parts with their regions, baked visibility, costs and frags. See `docs/formats.md`.

use super::input::{Grid, Ground, Jump, MAX_GRID_CELLS};
use super::map::{NavConfig, NavMap, Part};
use super::polygons::{Polygons, Vertex};
use super::region::{Record, Region};
use crate::error::{Result, ensure, error, within};
use crate::file::{FileKind, Tag, bytes, push_frame};
use serde::{Deserialize, Serialize};

const MAP: Tag = *b"NMAP";

#[derive(Serialize, Deserialize)]
struct Stored {
    parts: Vec<StoredPart>,
}

#[derive(Serialize, Deserialize)]
struct StoredPart {
    id: u32,
    ground: StoredGround,
    jumps: Vec<Jump<[f64; 3]>>,
    skipped_polygons: u32,
    regions: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredGround {
    Mesh { polygons: StoredPolygons, regions: StoredPolygons },
    Grid(Grid),
}

#[derive(Serialize, Deserialize)]
struct StoredPolygons {
    #[serde(with = "bytes")]
    points: Vec<f64>,
    #[serde(with = "serde_bytes")]
    walls: Vec<u8>,
    #[serde(with = "bytes")]
    ends: Vec<u32>,
    #[serde(with = "serde_bytes")]
    crouch: Vec<u8>,
}

fn is_near(values: &[f64]) -> bool {
    values.iter().all(|value| value.abs() <= 1e10)
}

impl StoredPolygons {
    fn new(polygons: &Polygons) -> Self {
        let (ends, crouch) =
            polygons.ends.iter().map(|&(end, crouch)| (end, u8::from(crouch))).unzip();
        let points = polygons.vertices.iter().flat_map(|vertex| vertex.point.to_array()).collect();
        Self {
            points,
            walls: polygons.vertices.iter().map(|vertex| vertex.wall.into()).collect(),
            ends,
            crouch,
        }
    }

    fn read(self) -> Option<Polygons> {
        let fits =
            self.points.len() == 3 * self.walls.len() && self.ends.len() == self.crouch.len();
        let is_whole = self.ends.is_sorted_by(|a, b| a < b)
            && self.ends.first() > Some(&0)
            && self.ends.last() == Some(&(self.walls.len() as u32));
        let vertices = self
            .points
            .as_chunks()
            .0
            .iter()
            .zip(&self.walls)
            .map(|(&point, &wall)| Vertex { point: point.into(), wall: wall != 0 });
        let ends = self.ends.iter().zip(&self.crouch).map(|(&end, &crouch)| (end, crouch != 0));
        (fits && is_whole && is_near(&self.points))
            .then(|| Polygons { vertices: vertices.collect(), ends: ends.collect() })
    }
}

impl StoredPart {
    fn read(self) -> Result<(Part, Vec<Region>)> {
        let broken = || error!(InvalidFile, "part {} of the map does not fit together", self.id);
        let ground = match self.ground {
            StoredGround::Mesh { polygons, regions } => polygons
                .read()
                .zip(regions.read())
                .map(|(polygons, regions)| Ground::Mesh { polygons, regions }),
            StoredGround::Grid(grid) => {
                let open = grid.kinds.iter().filter(|&&kind| kind != 0).count();
                let fits = grid.columns > 0
                    && grid.kinds.len() <= MAX_GRID_CELLS
                    && grid.regions.len() == open;
                let is_sound = is_near(&grid.origin)
                    && grid.steps.as_flattened().iter().all(|step| step.abs() <= 1e4);
                (fits && is_sound && grid.regions.iter().all(|&region| (region as usize) < open))
                    .then_some(Ground::Grid(grid))
            }
        };
        let ground = ground
            .filter(|_| self.jumps.iter().all(|jump| is_near(jump.ends.as_flattened())))
            .ok_or_else(broken)?;
        let part = Part {
            id: self.id,
            ground,
            jumps: self.jumps,
            skipped_polygons: self.skipped_polygons,
            regions: 0..0,
        };
        let mut regions = part.regions_of_ground();
        ensure!(regions.len() == self.regions.len(), InvalidFile, "{}", broken());
        for (region, record) in regions.iter_mut().zip(self.regions) {
            let counts = within("kills", record.kills, 0.0, 1e9).and(within(
                "deaths",
                record.deaths,
                0.0,
                1e9,
            ));
            counts.and(record.costs.check()).map_err(|_| broken())?;
            region.record = record;
        }
        Ok((part, regions))
    }
}

impl NavMap {
    /// The bytes of a `.navmap` file with one part, or with all. Positions are in Standin's own axes, so any host
    /// can load it.
    pub fn to_bytes(&self, part: Option<u32>) -> Result<Vec<u8>> {
        let chosen = part
            .map(|id| self.find_part(id))
            .transpose()?
            .map_or(0..self.parts.len(), |at| at..at + 1);
        let store = |part: &Part| StoredPart {
            id: part.id,
            ground: match &part.ground {
                Ground::Mesh { polygons, regions } => StoredGround::Mesh {
                    polygons: StoredPolygons::new(polygons),
                    regions: StoredPolygons::new(regions),
                },
                Ground::Grid(grid) => StoredGround::Grid(grid.clone()),
            },
            jumps: part.jumps.clone(),
            skipped_polygons: part.skipped_polygons,
            regions: self.regions[part.regions.clone()]
                .iter()
                .map(|region| region.record.clone())
                .collect(),
        };
        let mut file = FileKind::NavMap.begin();
        push_frame(
            &mut file,
            MAP,
            &Stored { parts: self.parts[chosen].iter().map(store).collect() },
        );
        Ok(file)
    }

    /// Adds the parts in the bytes of a `.navmap` file, under the ids that they were saved with.
    pub fn add_saved(&mut self, bytes: &[u8]) -> Result<()> {
        let stored: Stored = FileKind::NavMap.open(bytes)?.only(MAP)?;
        self.insert(stored.parts.into_iter().map(StoredPart::read).collect::<Result<_>>()?)
    }

    /// A new map with the parts in the bytes of a `.navmap` file.
    pub fn from_bytes(config: &NavConfig, bytes: &[u8]) -> Result<Self> {
        let mut map = Self::new(config)?;
        map.add_saved(bytes).map(|()| map)
    }
}

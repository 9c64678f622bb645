//! Paths, on floor plans whose geometry the tests work out for themselves.

mod following;
mod maps;
mod searches;
mod smoothing;
mod streaming;
mod tactics;

use crate::support::*;
use glam::{DVec2, DVec3};
use rand::RngExt;
use standin::*;

/// Open and blocked squares, with x along the rows.
struct Plan {
    cells: Vec<u8>,
    columns: usize,
    size: f64,
}

impl Plan {
    fn drawn(size: f64, rows: &str) -> Self {
        let cells = rows.bytes().filter_map(|mark| b"#.c".iter().position(|&known| known == mark));
        Self {
            cells: cells.map(|kind| kind as u8).collect(),
            columns: rows.split_whitespace().next().unwrap().len(),
            size,
        }
    }

    fn random(random: &mut Random, size: f64) -> Self {
        Self {
            cells: (0..12 * 12).map(|_| random.random_bool(0.75).into()).collect(),
            columns: 12,
            size,
        }
    }

    fn corner(&self, at: usize) -> DVec2 {
        DVec2::new((at % self.columns) as f64, (at / self.columns) as f64) * self.size
    }

    fn grid(&self) -> NavMap {
        let (mut map, mut grid) = (
            NavMap::new(&NavConfig::default()).unwrap(),
            NavGrid::new(self.columns as u32, &self.cells),
        );
        grid.cell_size = self.size;
        map.add_grid(0, &grid).unwrap();
        map
    }

    /// A rectangle with its own vertices for each run of a row, so that most joins are T-junctions.
    fn mesh(&self) -> NavMap {
        let (mut at, mut floors) = (0, Vec::new());
        for run in self.cells.chunks(self.columns).flat_map(|row| row.chunk_by(|a, b| a == b)) {
            let (low, high) = (self.corner(at), self.corner(at + run.len() - 1) + self.size);
            floors.extend(
                (run[0] > 0).then(|| (rectangle(low.into(), high.into(), [0.0; 2]), run[0] - 1)),
            );
            at += run.len();
        }
        let (corners, crouch): (Vec<_>, Vec<_>) = floors.into_iter().unzip();
        let mut map = NavMap::new(&NavConfig::default()).unwrap();
        add_quads(&mut map, 0, &corners, &crouch, &[]).unwrap();
        map
    }

    fn both(&self) -> [NavMap; 2] {
        [self.mesh(), self.grid()]
    }

    fn anywhere(&self, random: &mut Random) -> [f64; 3] {
        let at = std::iter::repeat_with(|| random.random_range(0..self.cells.len()))
            .find(|&at| self.cells[at] > 0)
            .unwrap();
        let within = DVec2::new(random.random_range(0.05..0.95), random.random_range(0.05..0.95));
        (self.corner(at) + within * self.size).extend(0.0).into()
    }

    /// How far a point is from the nearest wall; negative inside one.
    fn clearance(&self, point: DVec2) -> f64 {
        let from_box = |low: DVec2, high: DVec2| {
            let outside = (low - point).max(point - high);
            outside.max(DVec2::ZERO).length() + outside.max_element().min(0.0)
        };
        let blocked = (0..self.cells.len()).filter(|&at| self.cells[at] == 0);
        let border = -from_box(DVec2::ZERO, self.corner(self.cells.len() - 1) + self.size);
        blocked
            .map(|at| from_box(self.corner(at), self.corner(at) + self.size))
            .fold(border, f64::min)
    }
}

/// Its heights are at the least x and at the greatest.
fn rectangle(
    [left, near]: [f64; 2],
    [right, far]: [f64; 2],
    [low, high]: [f64; 2],
) -> [[f64; 3]; 4] {
    [[left, near, low], [right, near, high], [right, far, high], [left, far, low]]
}

fn add_quads(
    map: &mut NavMap,
    part: u32,
    quads: &[[[f64; 3]; 4]],
    crouch: &[u8],
    links: &[NavLink],
) -> Result<()> {
    let (indices, sizes) = (Vec::from_iter(0..4 * quads.len() as u32), vec![4; quads.len()]);
    let mut mesh = NavMesh::new(quads.as_flattened(), &indices);
    (mesh.sizes, mesh.crouch, mesh.links) = (&sizes, crouch, links);
    map.add_mesh(part, &mesh)
}

fn map_of(quads: &[[[f64; 3]; 4]], links: &[NavLink]) -> NavMap {
    let mut map = NavMap::new(&NavConfig::default()).unwrap();
    add_quads(&mut map, 0, quads, &[], links).unwrap();
    map
}

fn solve(map: &mut NavMap, query: &PathQuery, from: [f64; 3], to: [f64; 3]) -> Route {
    let mut route = Route::new(query).unwrap();
    route.start(map, from, to).unwrap();
    route.advance(map, u64::MAX);
    route
}

fn length(route: &mut Route, map: &mut NavMap) -> Option<f32> {
    let found = route.info().status == RouteStatus::Found;
    route.waypoints(map).last().filter(|_| found).map(|end| end.distance)
}

fn shortest(map: &mut NavMap, from: [f64; 3], to: [f64; 3]) -> Option<f32> {
    length(&mut solve(map, &PathQuery::default(), from, to), map)
}

/// Points along a path, at most 5 cm apart.
fn samples(route: &mut Route, map: &mut NavMap) -> Vec<DVec3> {
    let points: Vec<_> = route.waypoints(map).map(|point| DVec3::from(point.position)).collect();
    let along = |pair: &[DVec3]| {
        let ([from, to], count) =
            ([pair[0], pair[1]], (pair[0].distance(pair[1]) / 0.05) as u32 + 1);
        (0..=count).map(move |at| from.lerp(to, f64::from(at) / f64::from(count)))
    };
    points.windows(2).flat_map(along).collect()
}

fn charge(map: &mut NavMap, point: [f64; 3], radius: f32, costs: RegionCosts) {
    let regions = map.regions_near(point, radius).unwrap();
    map.set_costs(&regions, &costs).unwrap();
}

const NO_WAY: RegionCosts = RegionCosts { base: 0.0, entry: 0.0, no_way: 1 };

/// Two ways from the left to the right. The upper is the shorter.
const RING: &str = "......... .#######. .#######. .#######. .........";

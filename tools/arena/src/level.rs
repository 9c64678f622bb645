//! The level: a grid of columns of different heights.

use glam::{Vec2, Vec3};
use rand::{Rng, RngExt};
use standin::Scene;

const CELL: f32 = 2.0;

/// `#` is a wall, `C` tall cover, `c` a crate to jump on, and digits are steps up to a terrace.
/// `A` and `D` are where attackers and defenders start, and `S` is the bomb site.
const MAP: [&[u8; 22]; 15] = [
    b"######################",
    b"#.......#............#",
    b"#.......#......SSS...#",
    b"#...........c..SSS...#",
    b"#..............SSS...#",
    b"#...######..#......C.#",
    b"#AA.........#........#",
    b"#AA.........####..####",
    b"#AA....C.............#",
    b"#...............c....#",
    b"#...######..###....DD#",
    b"#....123321........DD#",
    b"#....123321........DD#",
    b"#.c..123321...C......#",
    b"######################",
];

fn height_of(cell: u8) -> f32 {
    match cell {
        b'#' => 4.0,
        b'C' => 2.2,
        b'c' => 0.9,
        b'1'..=b'9' => 0.4 * f32::from(cell - b'0'),
        _ => 0.0,
    }
}

/// An upright box that stands on the floor.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// The corner with the least x and y.
    pub min: Vec2,
    /// The opposite corner.
    pub max: Vec2,
    /// Above the floor.
    pub height: f32,
}

/// The geometry that players walk on and rays meet.
pub struct Level {
    scene: Scene,
    site: Block,
}

impl Default for Level {
    fn default() -> Self {
        let (vertices, triangles) = Self::mesh();
        let scene = Scene::new(&vertices, &triangles).expect("the map is fixed");
        Self { scene, site: area(b'S') }
    }
}

impl Level {
    /// Its vertices and triangles.
    pub fn mesh() -> (Vec<[f64; 3]>, Vec<[u32; 3]>) {
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        let floor = Block { min: Vec2::ZERO, max: Self::SIZE, height: 0.0 };
        for Block { min, max, height } in Self::blocks().chain([floor]) {
            let first = vertices.len() as u32;
            for z in [height, -1.0] {
                let corners = [[min.x, min.y], [max.x, min.y], [max.x, max.y], [min.x, max.y]];
                vertices.extend(corners.map(|[x, y]| [x, y, z].map(f64::from)));
            }
            for [a, b, c, d] in
                [[0, 1, 2, 3], [0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7]]
            {
                triangles
                    .extend([[a, b, c], [a, c, d]].map(|corners| corners.map(|at| first + at)));
            }
        }
        (vertices, triangles)
    }
}

/// The rectangle around the cells with this mark.
fn area(mark: u8) -> Block {
    let cells = || {
        let places =
            (0..MAP.len()).flat_map(|row| (0..MAP[0].len()).map(move |column| (column, row)));
        places
            .filter(|&(column, row)| MAP[row][column] == mark)
            .map(|(column, row)| corner(column, row))
    };
    Block {
        min: cells().fold(Vec2::MAX, Vec2::min),
        max: cells().fold(Vec2::MIN, Vec2::max) + CELL,
        height: 0.0,
    }
}

fn corner(column: usize, row: usize) -> Vec2 {
    Vec2::new(column as f32, row as f32) * CELL
}

impl Level {
    /// From the origin to the far corner.
    pub const SIZE: Vec2 = Vec2::new(MAP[0].len() as f32 * CELL, MAP.len() as f32 * CELL);

    /// Everything that rises above the floor.
    pub fn blocks() -> impl Iterator<Item = Block> {
        let runs = MAP.iter().enumerate().flat_map(|(row, cells)| {
            cells.chunk_by(|a, b| a == b).scan(0, move |column, run| {
                *column += run.len();
                let (min, max) = (corner(*column - run.len(), row), corner(*column, row + 1));
                Some(Block { min, max, height: height_of(run[0]) })
            })
        });
        runs.filter(|block| block.height > 0.0)
    }

    /// Where the bomb can be planted.
    pub fn site(&self) -> Block {
        self.site
    }

    /// The level as triangles.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn attack_spawn() -> Block {
        area(b'A')
    }

    pub(crate) fn defence_spawn() -> Block {
        area(b'D')
    }

    /// The highest ground within a square that reaches `margin` from `place`.
    pub(crate) fn ground(place: Vec2, margin: f32) -> f32 {
        let height = |x: f32, y: f32| {
            let cell = MAP.get((y / CELL) as usize).and_then(|row| row.get((x / CELL) as usize));
            height_of(cell.copied().unwrap_or(b'#'))
        };
        let (low, high) = (place - margin, place + margin);
        height(low.x, low.y)
            .max(height(low.x, high.y))
            .max(height(high.x, low.y))
            .max(height(high.x, high.y))
    }

    /// How far a line from `from` towards `to` gets, if something stops it.
    pub(crate) fn obstacle(&self, from: Vec3, to: Vec3) -> Option<f32> {
        let (direction, length) = (to - from).normalize_and_length();
        self.scene.distance(from.as_dvec3().into(), direction.into(), length)
    }
}

impl Block {
    pub(crate) fn center(&self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub(crate) fn contains(&self, place: Vec2) -> bool {
        place.cmpge(self.min).all() && place.cmple(self.max).all()
    }

    /// A spot inside it with bare floor all round.
    pub(crate) fn free_spot(&self, random: &mut impl Rng) -> Vec3 {
        loop {
            let spot =
                self.min + (self.max - self.min) * Vec2::new(random.random(), random.random());
            if Level::ground(spot, 0.5) == 0.0 {
                return spot.extend(0.0);
            }
        }
    }
}

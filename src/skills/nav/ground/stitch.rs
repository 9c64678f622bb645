//! Finds which polygons meet, through duplicate vertices and T-junctions, and not across storeys.

use super::buckets::Buckets;
use super::geometry::{bounds, nearest_on, ring, share_along};
use foldhash::{HashMap, HashMapExt};
use glam::{DVec2, DVec3};

pub(crate) const WALL: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Side {
    pub from: DVec3,
    /// The cell on its other side, or [`WALL`].
    pub beyond: u32,
    /// Whether it is a wall even with ground beyond.
    pub wall: bool,
    /// Whether it starts at a T-junction, and not at a vertex of its own polygon.
    pub is_cut: bool,
}

impl Side {
    pub fn loose(from: DVec3, wall: bool) -> Self {
        Self { from, beyond: WALL, wall, is_cut: false }
    }
}

/// A side whose start has a number, which is the same for all that start at that place on any storey.
#[derive(Clone, Copy)]
struct Numbered {
    place: u32,
    height: f64,
    wall: bool,
    is_cut: bool,
    beyond: u32,
}

#[derive(Default)]
struct Rings {
    sides: Vec<Numbered>,
    starts: Vec<u32>,
    cells: Vec<u32>,
}

/// Some cells whose loose sides are to be joined. A portal has the same ends from both sides.
pub(crate) struct Seam {
    places: Places,
    rings: Rings,
    step: f64,
    scratch: Vec<Numbered>,
}

impl Seam {
    pub fn new(weld: f64, step: f64) -> Self {
        let rings = Rings { starts: vec![0], ..Rings::default() };
        Self { places: Places { weld, ..Places::default() }, rings, step, scratch: Vec::new() }
    }

    /// Adds a cell whose vertices stay where they are, since others may share them. These come first.
    pub fn keep(&mut self, cell: u32, sides: &[Side]) {
        self.push(cell, sides.iter().copied(), Places::fix);
    }

    /// Later vertices move to this one, and not it to them.
    pub fn anchor(&mut self, point: DVec2) {
        self.places.number(point);
    }

    /// Adds a cell whose vertices move to any earlier ones nearby.
    pub fn weld(&mut self, cell: u32, sides: impl Iterator<Item = Side>) {
        self.push(cell, sides, Places::number);
    }

    fn push(
        &mut self,
        cell: u32,
        sides: impl Iterator<Item = Side>,
        number: impl Fn(&mut Places, DVec2) -> u32,
    ) {
        let Self { places, rings, scratch, .. } = self;
        scratch.clear();
        scratch.extend(sides.map(|Side { from, beyond, wall, is_cut }| Numbered {
            place: number(places, from.truncate()),
            height: from.z,
            wall,
            is_cut,
            beyond,
        }));
        let long = ring(scratch).filter(|(side, next)| side.place != next.place);
        rings.sides.extend(long.map(|(side, _)| *side));
        rings.starts.push(rings.sides.len() as u32);
        rings.cells.push(cell);
    }

    /// Gives `take` each cell with its sides, in the order that they were added.
    pub fn stitch(self, mut take: impl FnMut(u32, Box<[Side]>)) {
        let Self { places: Places { weld, points, .. }, mut rings, step, .. } = self;
        rings.join(step);
        let mut rings = rings.split_at_junctions(&points, weld, step);
        rings.join(step);
        let side = |&Numbered { place, height, wall, is_cut, beyond }: &Numbered| Side {
            from: points[place as usize].extend(height),
            beyond,
            wall,
            is_cut,
        };
        for (&cell, range) in rings.cells.iter().zip(rings.starts.windows(2)) {
            take(
                cell,
                rings.sides[range[0] as usize..range[1] as usize].iter().map(side).collect(),
            );
        }
    }
}

#[derive(Default)]
struct Places {
    weld: f64,
    points: Vec<DVec2>,
    /// In squares as wide as the tolerance, each of which holds one place.
    squares: HashMap<[i64; 2], u32>,
    /// The places that cannot move, by their bits. Several may be in one square.
    fixed: HashMap<[u64; 2], u32>,
}

impl Places {
    fn square(&self, point: DVec2) -> [i64; 2] {
        (point / self.weld).round().as_i64vec2().to_array()
    }

    fn fix(&mut self, point: DVec2) -> u32 {
        // Adding 0 makes the two zeros one.
        let (bits, square) = ((point + 0.0).to_array().map(f64::to_bits), self.square(point));
        *self.fixed.entry(bits).or_insert_with(|| {
            self.squares.entry(square).or_insert(self.points.len() as u32);
            self.points.push(point);
            self.points.len() as u32 - 1
        })
    }

    fn number(&mut self, point: DVec2) -> u32 {
        let [x, y] = self.square(point);
        if let Some(&known) = self.squares.get(&[x, y]) {
            return known;
        }
        let beside =
            (0..9).filter_map(|at| self.squares.get(&[x + at % 3 - 1, y + at / 3 - 1]).copied());
        let near =
            { beside }.find(|&other| self.points[other as usize].distance(point) <= self.weld);
        near.unwrap_or_else(|| {
            self.squares.insert([x, y], self.points.len() as u32);
            self.points.push(point);
            self.points.len() as u32 - 1
        })
    }
}

impl Rings {
    /// Each side's cell, its index, and the index of the next side.
    fn all(&self) -> impl Iterator<Item = (u32, usize, usize)> {
        self.starts.iter().zip(&self.starts[1..]).zip(&self.cells).flat_map(
            |((&start, &end), &polygon)| {
                (start..end).map(move |at| {
                    (polygon, at as usize, if at + 1 == end { start } else { at + 1 } as usize)
                })
            },
        )
    }

    fn is_loose(&self, at: usize) -> bool {
        self.sides[at].beyond == WALL && !self.sides[at].wall
    }

    fn join(&mut self, step: f64) {
        let loose: Vec<_> = self.all().filter(|side| self.is_loose(side.1)).collect();
        let mut waiting: HashMap<[u32; 2], smallvec::SmallVec<[u32; 2]>> = HashMap::new();
        for (&(polygon, at, next), number) in loose.iter().zip(0..) {
            let (from, to) = (self.sides[at], self.sides[next]);
            let is_level = |&other: &u32| {
                let (owner, start, end) = loose[other as usize];
                let rises =
                    [self.sides[start].height - to.height, self.sides[end].height - from.height];
                owner != polygon && rises.iter().all(|rise| rise.abs() <= step)
            };
            let facing = waiting.get_mut(&[to.place, from.place]);
            match facing.and_then(|facing| {
                facing.iter().position(is_level).map(|found| facing.remove(found))
            }) {
                Some(other) => {
                    let (owner, start, _) = loose[other as usize];
                    (self.sides[at].beyond, self.sides[start].beyond) = (owner, polygon);
                }
                None => waiting.entry([from.place, to.place]).or_default().push(number),
            }
        }
    }

    /// Cuts each loose side wherever another polygon's loose side ends on it.
    fn split_at_junctions(self, points: &[DVec2], weld: f64, step: f64) -> Self {
        let loose = self.all().filter(|side| self.is_loose(side.1));
        let ends: Vec<_> =
            loose.flat_map(|(_, at, next)| [self.sides[at], self.sides[next]]).collect();
        let buckets = Buckets::of_points(ends.iter().map(|end| points[end.place as usize]));
        let (mut split, mut cuts) = (Self { starts: vec![0], ..Self::default() }, Vec::new());
        for (&start, &end) in self.starts.iter().zip(&self.starts[1..]) {
            let own = &self.sides[start as usize..end as usize];
            for (side, next) in ring(own) {
                split.sides.push(*side);
                if side.beyond != WALL || side.wall {
                    continue;
                }
                let [a, b] = [side, next].map(|side| points[side.place as usize]);
                let [low, high] = bounds([a, b]);
                cuts.extend(buckets.within([low - weld, high + weld]).filter_map(|end| {
                    let Numbered { place, height: level, .. } = ends[end as usize];
                    let point = points[place as usize];
                    let share = share_along(point, a, b);
                    let height = side.height + (next.height - side.height) * share;
                    let touches = nearest_on(point, a, b).distance(point) <= weld
                        && (height - level).abs() <= step;
                    let is_new = touches
                        && share > 0.0
                        && share < 1.0
                        && own.iter().all(|side| side.place != place);
                    is_new.then_some((share, Numbered { place, height, is_cut: true, ..*side }))
                }));
                cuts.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.place.cmp(&b.1.place)));
                cuts.dedup_by_key(|cut| cut.1.place);
                split.sides.extend(cuts.drain(..).map(|cut| cut.1));
            }
            split.starts.push(split.sides.len() as u32);
        }
        Self { cells: self.cells, ..split }
    }
}

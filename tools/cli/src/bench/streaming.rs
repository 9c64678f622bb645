//! A mesh cut into tiles, one of which is taken away and put back in every second.

use crate::path::formats::Mesh;
use anyhow::Result;
use glam::DVec3;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use standin::{NavConfig, NavMap};
use std::collections::BTreeMap;

const FRAMES_PER_SWAP: u32 = 60;

pub struct Tiles {
    meshes: Vec<Mesh>,
    /// The middle of each polygon of the first copy.
    places: Vec<[f64; 3]>,
}

impl Tiles {
    /// Each polygon goes to the square that holds its middle. The copies lie in a row.
    pub fn cut(mesh: &Mesh, metres: f64, copies: u32) -> Self {
        let xs = || mesh.vertices.iter().map(|vertex| vertex[0]);
        let width = xs().fold(f64::MIN, f64::max) - xs().fold(f64::MAX, f64::min) + metres;
        let (mut squares, mut places) = (BTreeMap::<_, Mesh>::new(), Vec::new());
        for copy in 0..copies {
            let (mut sides, shift) =
                (mesh.indices.iter().zip(&mesh.walls), DVec3::X * width * f64::from(copy));
            for &size in mesh.sizes.iter().filter(|&&size| size > 0) {
                let side = |(&index, &wall): (&u32, &u8)| {
                    (DVec3::from(mesh.vertices[index as usize]) + shift, wall)
                };
                let (corners, walls): (Vec<_>, Vec<_>) =
                    sides.by_ref().take(size as usize).map(side).unzip();
                let middle = corners.iter().sum::<DVec3>() / f64::from(size);
                let tile =
                    squares.entry((middle / metres).floor().as_i64vec3().to_array()).or_default();
                tile.indices.extend((tile.vertices.len() as u32..).take(corners.len()));
                tile.vertices.extend(corners.iter().map(DVec3::to_array));
                tile.sizes.push(size);
                tile.walls.extend(walls);
                places.extend((copy == 0).then_some(middle.to_array()));
            }
        }
        Self { meshes: squares.into_values().collect(), places }
    }

    pub fn count(&self) -> usize {
        self.meshes.len()
    }

    pub fn load(&self) -> Result<NavMap> {
        let mut map = NavMap::new(&NavConfig::default())?;
        self.meshes.iter().zip(0..).try_for_each(|(mesh, id)| mesh.add_to(&mut map, id))?;
        Ok(map)
    }
}

pub struct Stream<'a> {
    pub map: NavMap,
    tiles: &'a Tiles,
    random: Random,
    frame: u32,
    absent: u32,
}

impl<'a> Stream<'a> {
    pub fn new(tiles: &'a Tiles, map: NavMap, seed: u64) -> Self {
        Self { map, tiles, random: Random::seed_from_u64(seed), frame: 0, absent: 0 }
    }

    pub fn anywhere(&mut self) -> [f64; 3] {
        self.tiles.places.choose(&mut self.random).copied().unwrap_or_default()
    }

    /// A tile is away for one frame. Returns whether one came or went.
    pub fn next_frame(&mut self) -> Result<bool> {
        self.frame += 1;
        match (self.frame + 1) % FRAMES_PER_SWAP {
            0 => {
                self.absent = self.random.random_range(0..self.tiles.count() as u32);
                self.map.remove_part(self.absent)?;
            }
            1 => self.tiles.meshes[self.absent as usize].add_to(&mut self.map, self.absent)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

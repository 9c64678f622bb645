//! Observations like a game's, different at every step.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The share of rays that meet something in a layer of entities, and of directions that hear something.
const SPARSE_SHARE: f32 = 0.03;

pub struct Observations(Xoshiro256PlusPlus);

impl Observations {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Metres for the first `dense` places and a few of the rest, and -1 elsewhere.
    pub fn distances(&mut self, count: usize, dense: usize) -> Vec<f32> {
        let distance = |at| {
            if at < dense || self.0.random::<f32>() < SPARSE_SHARE {
                self.0.random_range(0.5..50.0)
            } else {
                -1.0
            }
        };
        (0..count).map(distance).collect()
    }

    pub fn shares(&mut self, count: usize) -> Vec<f32> {
        (0..count).map(|_| self.0.random()).collect()
    }
}

//! Clocks, medians and cold caches.

use std::hint::black_box;
use std::time::Instant;

const SWEEP_BYTES: usize = 128 << 20;

/// What `work` returns, and the microseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1e6)
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Memory to read between steps, which empties the caches as the rest of a game's frame would.
pub struct Sweep(Vec<u64>);

impl Sweep {
    pub fn new() -> Self {
        // Pages of zeros would all be one page.
        Self((0..SWEEP_BYTES as u64 / 8).collect())
    }

    pub fn read(&self) {
        black_box(black_box(&self.0).iter().fold(0, |all, word| all ^ word));
    }
}

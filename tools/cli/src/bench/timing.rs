//! Clocks, medians and cold caches.

use anyhow::Result;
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

/// The least of each time over some runs, which is free of the machine's noise if they all do the same work.
pub fn least(runs: usize, mut run: impl FnMut() -> Result<Vec<f64>>) -> Result<Vec<f64>> {
    let mut times = run()?;
    for _ in 1..runs {
        times.iter_mut().zip(run()?).for_each(|(least, time)| *least = least.min(time));
    }
    Ok(times)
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

//! What weapon choice is set beside: LinUCB, from "A Contextual-Bandit Approach to Personalized News Article
//! Recommendation". Its weights are taken to drift, so that it can follow a game that changes.

use super::range::{Chooser, FASTEST, FURTHEST};

/// How a state is shown to it.
#[derive(Clone, Copy)]
pub enum Features {
    /// Distance and speed, their squares and their product.
    Quadratic,
    /// Which of so many bins of distance and of speed.
    Bins([usize; 2]),
}

#[derive(Clone, Copy)]
pub struct Tuning {
    pub features: Features,
    /// How many deviations of its estimate it adds, to try what it is unsure of.
    pub optimism: f32,
    /// The variance of a weight at first, and what each use adds to that, where a reward's is 1.
    pub prior: f32,
    pub drift: f32,
}

/// One weapon's weights, and their covariance.
#[derive(Clone)]
struct Arm {
    weights: Vec<f32>,
    covariance: Vec<Vec<f32>>,
}

pub struct Bandit {
    tuning: Tuning,
    arms: Vec<Arm>,
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Features {
    fn of(self, [distance, speed]: [f32; 2]) -> Vec<f32> {
        let [far, fast] = [distance / FURTHEST, speed / FASTEST];
        match self {
            Self::Quadratic => vec![1.0, far, fast, far * far, fast * fast, far * fast],
            Self::Bins([rows, columns]) => {
                let bin =
                    |share: f32, count: usize| ((share * count as f32) as usize).min(count - 1);
                let own = bin(far, rows) * columns + bin(fast, columns);
                (0..rows * columns).map(|at| f32::from(at == own)).collect()
            }
        }
    }
}

impl Bandit {
    pub fn new(tuning: Tuning) -> Self {
        let size = tuning.features.of([0.0; 2]).len();
        let row = |at| (0..size).map(|other| tuning.prior * f32::from(at == other)).collect();
        let arm = Arm { weights: vec![0.0; size], covariance: (0..size).map(row).collect() };
        Self { tuning, arms: vec![arm; 4] }
    }
}

impl Chooser for Bandit {
    fn try_one(
        &mut self,
        state: [f32; 2],
        fire: &mut dyn FnMut(usize) -> f32,
    ) -> standin::Result<()> {
        let features = self.tuning.features.of(state);
        let spread =
            |arm: &Arm| Vec::from_iter(arm.covariance.iter().map(|row| dot(row, &features)));
        let hope = |arm: &Arm| {
            dot(&arm.weights, &features)
                + self.tuning.optimism * dot(&spread(arm), &features).sqrt()
        };
        let hopes = self.arms.iter().map(hope).enumerate();
        let chosen = hopes.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0);

        let arm = &mut self.arms[chosen];
        let (spread, surprise) = (spread(arm), fire(chosen) - dot(&arm.weights, &features));
        let variance = 1.0 + dot(&spread, &features);
        for ((weight, row), own) in arm.weights.iter_mut().zip(&mut arm.covariance).zip(&spread) {
            *weight += own / variance * surprise;
            row.iter_mut().zip(&spread).for_each(|(cell, other)| *cell -= own * other / variance);
        }
        for (at, row) in self.arms.iter_mut().flat_map(|arm| arm.covariance.iter_mut().enumerate())
        {
            row[at] += self.tuning.drift;
        }
        Ok(())
    }
}

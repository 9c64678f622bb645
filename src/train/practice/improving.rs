//! A round's third stage: the policy moves towards what went well.

use super::learner::Learner;
use super::play::{Play, WINDOW};
use crate::train::adam::Adam;
use crate::train::parallel::{deal, in_parallel};
use crate::train::product::row;

pub(super) const EPOCHS: usize = 3;
const WARM_UP_UPDATES: usize = 8;

/// The share of the round's learning rate at an update, counted from 0, where an epoch has this many.
pub(in crate::train) fn warmth(update: usize, windows: usize) -> f32 {
    ((update + 1) as f32 / WARM_UP_UPDATES.min(windows) as f32).min(1.0)
}

pub(super) struct Improving {
    adam: Adam,
    pub updates: usize,
    memories: Vec<f32>,
    /// How far this epoch's steps have moved, summed, and their number.
    moved: (f64, usize),
}

impl Improving {
    pub fn new(learner: &Learner) -> Self {
        let adam = Adam::new(learner.weights.len());
        Self { adam, updates: 0, memories: Vec::new(), moved: (0.0, 0) }
    }

    /// Makes one update, and returns whether that was the last.
    pub fn advance(&mut self, play: &Play, learner: &mut Learner) -> bool {
        let Learner { clone, weights, workers, rate, .. } = learner;
        let (topology, tape) = (&clone.about.topology, &play.tape);
        let job = play.job(topology, weights, self.updates % tape.windows());
        if job.window == 0 {
            self.moved = (0.0, 0);
        }
        let shares = deal(tape.lanes(), workers.len(), &mut self.memories, topology.memory_width);
        let moves = in_parallel(workers.iter_mut().zip(shares), |(worker, (lanes, memories))| {
            let (mut moved, mut chances) = ((0.0, 0), Default::default());
            worker.read(job, lanes.clone());
            worker.run(topology, job.weights, memories);
            let rows = Vec::from_iter(play.rows(job.window, lanes, worker.targets()));
            let mut rows = rows.into_iter().peekable();
            worker.differentiate(job, |at, outputs, slopes| {
                let Some(it) = rows.next_if(|it| it.at == at) else { return };
                let Some((drawn, _)) = it.drawn else { return };
                let outputs = [outputs, row(&play.cloned, it.step)];
                let terms = (play.assessed[it.step], play.likeness);
                let (_, far) = drawn.learn(outputs, terms, &mut chances, slopes);
                moved = (moved.0 + f64::from(far), moved.1 + 1);
            });
            moved
        });
        let mut gradients =
            Vec::from_iter(workers[..moves.len()].iter_mut().map(|it| &mut it.policy.gradient[..]));
        // By a whole batch's steps, so that a lane that runs on alone does not count for them all.
        let (steps, rate) =
            ((tape.lanes() * WINDOW) as u64, *rate * warmth(self.updates, tape.windows()));
        self.adam.update(weights, &mut gradients, steps, (rate, 0.0));
        self.moved = moves.into_iter().fold(self.moved, |all, own| (all.0 + own.0, all.1 + own.1));

        self.updates += 1;
        let is_far = self.moved.0 > f64::from(2.0 * play.max_kl) * self.moved.1 as f64;
        is_far || self.updates == EPOCHS * tape.windows()
    }
}

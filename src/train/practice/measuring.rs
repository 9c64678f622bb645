//! A round's last stage: how far the policy has moved. One late update can undo a rare and vital action, so this
//! looks at the weights as they ended up.

use super::learner::Learner;
use super::objective::Chances;
use super::play::Play;
use crate::train::parallel::{deal, in_parallel};
use crate::train::product::row;

#[derive(Default)]
pub(super) struct Measuring {
    window: usize,
    memories: Vec<f32>,
    sum: f64,
}

impl Measuring {
    /// Does one window. After the last, it gives the mean in nats a decision.
    pub fn advance(&mut self, play: &Play, learner: &mut Learner) -> Option<f32> {
        let Learner { clone, weights, workers, .. } = learner;
        let (topology, tape) = (&clone.about.topology, &play.tape);
        let job = play.job(topology, weights, self.window);
        let shares = deal(tape.lanes(), workers.len(), &mut self.memories, topology.memory_width);
        let sums = in_parallel(workers.iter_mut().zip(shares), |(worker, (lanes, memories))| {
            let mut chances = Chances::default();
            worker.read(job, lanes.clone());
            worker.run(topology, job.weights, memories);
            let changes = play.rows(job.window, lanes, worker.targets()).filter_map(|it| {
                let outputs = row(worker.outputs(), it.at);
                Some(it.drawn?.0.change(outputs, play.assessed[it.step], &mut chances))
            });
            changes.map(|change| f64::from(change * change / 2.0)).sum::<f64>()
        });
        (self.window, self.sum) = (self.window + 1, self.sum + sums.iter().sum::<f64>());
        let steps = play.experience.drawn.iter().sum::<usize>();
        (self.window == tape.windows()).then(|| (self.sum / steps as f64) as f32)
    }
}

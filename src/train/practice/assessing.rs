//! A round's first stage: what the clone and the policy make of each step.

use super::learner::Learner;
use super::objective::{Assessed, Chances, divergence};
use super::play::Play;
use super::state;
use crate::train::parallel::{deal, in_parallel};
use crate::train::product::{row, row_mut};
use ndarray::Array2;

/// The most that a step of the policy before may count.
const MOST_WEIGHT: f32 = 2.0;

pub(super) struct Assessing {
    window: usize,
    /// Of the clone, the policy, and the policy before.
    memories: [Vec<f32>; 3],
    /// What the value head reads, by step.
    states: Array2<f32>,
}

/// What it found at one step.
struct Finding {
    step: usize,
    cloned: Vec<f32>,
    state: Vec<f32>,
    /// Under the policy, and under whichever drew the step.
    log_chances: [f32; 2],
    distance: f32,
}

impl Assessing {
    pub fn new(steps: usize, learner: &Learner) -> Self {
        let states = Array2::zeros((steps, state::width(&learner.clone)));
        Self { window: 0, memories: Default::default(), states }
    }

    /// Does one window. After the last, it gives up the states.
    pub fn advance(&mut self, play: &mut Play, learner: &mut Learner) -> Option<Array2<f32>> {
        for finding in self.findings(play, learner).into_iter().flatten() {
            let Finding { step, cloned, state, log_chances: [own, played], distance } = finding;
            row_mut(&mut play.cloned, step).copy_from_slice(&cloned);
            row_mut(&mut self.states, step).copy_from_slice(&state);
            let weight = (own - played).exp().min(MOST_WEIGHT);
            play.assessed[step] = Assessed { log_chance: own, weight, advantage: 0.0 };
            play.distance += f64::from(distance);
        }
        self.window += 1;
        (self.window == play.tape.windows()).then(|| std::mem::take(&mut self.states))
    }

    fn findings(&mut self, play: &Play, learner: &mut Learner) -> Vec<Vec<Finding>> {
        let Learner { clone, weights, before, workers, .. } = learner;
        let (topology, experience) = (&clone.about.topology, &play.experience);
        let job = play.job(topology, weights, self.window);
        let cloned = clone.float_weights().expect("a stripped clone was refused");
        let before = before.as_ref().filter(|_| experience.drawn[1] > 0);
        let [first, second, third] = (self.memories.each_mut())
            .map(|all| deal(play.tape.lanes(), workers.len(), all, topology.memory_width));
        let shares = workers.iter_mut().zip(first.zip(second.zip(third)));
        in_parallel(shares, |(worker, ((lanes, first), ((_, second), (_, third))))| {
            worker.read(job, lanes.clone());
            let rows = Vec::from_iter(play.rows(job.window, lanes, worker.targets()));
            worker.run(topology, cloned, first);
            let mut found = Vec::from_iter(rows.iter().map(|it| Finding {
                step: it.step,
                cloned: row(worker.outputs(), it.at).to_vec(),
                state: state::of(worker, it.at, &experience.progress[it.step]),
                log_chances: [0.0; 2],
                distance: 0.0,
            }));
            let [mut own, mut theirs]: [Chances; 2] = Default::default();
            let players = [Some((job.weights, second)), before.map(|it| (&it.1[..], third))];
            for (player, (weights, memories)) in players.into_iter().flatten().enumerate() {
                worker.run(topology, weights, memories);
                for (finding, it) in found.iter_mut().zip(&rows) {
                    let Some((drawn, drawer)) = it.drawn.as_ref().filter(|drawn| player <= drawn.1)
                    else {
                        continue;
                    };
                    let log_chance = drawn.weigh(row(worker.outputs(), it.at), &mut own);
                    finding.log_chances[player..].fill(log_chance);
                    if player == *drawer {
                        drawn.weigh(&finding.cloned, &mut theirs);
                        finding.distance = divergence(&theirs, &own);
                    }
                }
            }
            found
        })
    }
}

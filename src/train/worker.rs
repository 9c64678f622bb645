//! One thread's share of a window: some lanes, read, run forwards and perhaps backwards.

use super::backward::Backward;
use super::dataset::{Dataset, Reader};
use super::forward::{Dropout, Forward, Window};
use super::guidance::logits;
use super::loss::Loss;
use super::product::{resize, row, row_mut};
use super::tape::Tape;
use crate::policy::net::Topology;
use crate::schema::{Action, ActionParts, Mirror, Schema};
use ndarray::Array2;
use std::ops::Range;

/// What all workers share for one window.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub topology: &'a Topology,
    pub weights: &'a [f32],
    pub data: &'a Dataset,
    pub mirror: Option<&'a Mirror>,
    pub tape: &'a Tape,
    pub window: usize,
}

/// The small network that guides a policy, from its velocity and previous action alone.
#[derive(Clone, Copy)]
pub(super) struct HabitNetwork<'a> {
    pub topology: &'a Topology,
    pub weights: &'a [f32],
    /// Its part in the blend that is trained.
    pub share: f32,
}

/// One network's work on a window.
#[derive(Default)]
pub(super) struct Pass {
    forward: Forward,
    backward: Backward,
    /// Of the loss summed over the last window's steps.
    pub gradient: Vec<f32>,
}

impl Pass {
    /// Also leaves the loss's slopes for [`Self::differentiate`]. With a twin's outputs and share, it is
    /// the loss of the blend.
    fn loss(
        &mut self,
        (topology, schema): (&Topology, &Schema),
        targets: &[Option<(Action, ActionParts)>],
        twin: Option<(&Array2<f32>, f32)>,
    ) -> Loss {
        let slopes = self.backward.output_slopes(topology, &self.forward);
        let (mut loss, mut chances, mut blend) = (Loss::default(), Vec::new(), Vec::new());
        for (at, target) in targets.iter().enumerate() {
            let (outputs, slopes) = (row(self.forward.outputs(), at), row_mut(slopes, at));
            match (target, twin) {
                (None, _) => slopes.fill(0.0),
                (Some(action), None) => loss.add(schema, outputs, action, slopes, &mut chances),
                (Some(action), Some((habits, share))) => {
                    outputs.clone_into(&mut blend);
                    logits(schema).for_each(|i| blend[i] += share * (habits[[at, i]] - outputs[i]));
                    loss.add(schema, &blend, action, slopes, &mut chances);
                    logits(schema).for_each(|i| slopes[i] *= 1.0 - share);
                }
            }
        }
        loss
    }

    fn differentiate(&mut self, topology: &Topology, weights: &[f32], window: &Window) {
        self.gradient.resize(topology.parameters, 0.0);
        self.backward.run(topology, weights, window, &self.forward, &mut self.gradient);
    }
}

#[derive(Default)]
pub(super) struct Worker {
    window: Window,
    /// For each row, the action and which of its heads to predict, if it counts.
    targets: Vec<Option<(Action, ActionParts)>>,
    pub policy: Pass,
    pub twin: Pass,
}

impl Worker {
    /// The loss of `lanes`, whose `memories` move on to the end of the window.
    pub fn evaluate(&mut self, job: Job, lanes: Range<usize>, memories: &mut [f32]) -> Loss {
        self.read(job, lanes);
        self.policy.forward.run(job.topology, job.weights, &self.window, memories, None);
        self.policy.loss((job.topology, &job.data.schema), &self.targets, None)
    }

    /// Like [`Self::evaluate`], and leaves the gradients. `memories` are the policy's and the twin's.
    pub fn learn(
        &mut self,
        (job, twin): (Job, Option<HabitNetwork>),
        lanes: Range<usize>,
        [memories, twin_memories]: [&mut [f32]; 2],
        dropout: Option<Dropout>,
    ) -> Loss {
        self.read(job, lanes);
        let (schema, window) = (&job.data.schema, &self.window);
        if let Some(HabitNetwork { topology, weights, .. }) = twin {
            // It trains as the policy does. Whatever it learned sooner would be amplified as a fault.
            self.twin.forward.run(topology, weights, window, twin_memories, dropout.clone());
            self.twin.loss((topology, schema), &self.targets, None);
            self.twin.differentiate(topology, weights, window);
        }
        self.policy.forward.run(job.topology, job.weights, window, memories, dropout);
        let habits = twin.map(|twin| (self.twin.forward.outputs(), twin.share));
        let loss = self.policy.loss((job.topology, schema), &self.targets, habits);
        self.policy.differentiate(job.topology, job.weights, window);
        loss
    }

    pub fn outputs(&self) -> &Array2<f32> {
        self.policy.forward.outputs()
    }

    /// Runs `weights` on the window that was last read.
    pub fn run(&mut self, topology: &Topology, weights: &[f32], memories: &mut [f32]) {
        self.policy.forward.run(topology, weights, &self.window, memories, None);
    }

    /// Leaves the gradient of the last run. `loss` is given each row's outputs, and its slopes at zero.
    pub fn differentiate(&mut self, job: Job, mut loss: impl FnMut(usize, &[f32], &mut [f32])) {
        let Pass { forward, backward, .. } = &mut self.policy;
        let slopes = backward.output_slopes(job.topology, forward);
        slopes.fill(0.0);
        (0..self.window.rows())
            .for_each(|at| loss(at, row(forward.outputs(), at), row_mut(slopes, at)));
        self.policy.differentiate(job.topology, job.weights, &self.window);
    }

    /// A row's vector inputs, then what the two layers before the heads made of all its inputs.
    pub fn state(&self, at: usize) -> impl Iterator<Item = &[f32]> {
        let layers = self.policy.forward.traces.iter().rev().skip(1).take(2);
        [&self.window.vector]
            .into_iter()
            .chain(layers.map(|trace| &trace.output))
            .map(move |all| row(all, at))
    }

    /// A row's sight.
    pub fn seen(&self, at: usize) -> &[u16] {
        let cells = self.window.sight.len() / self.window.rows();
        &self.window.sight[at * cells..][..cells]
    }

    /// What the heads read.
    pub fn features(&self) -> &Array2<f32> {
        let traces = &self.policy.forward.traces;
        &traces[traces.len() - 2].output
    }

    pub fn targets(&self) -> &[Option<(Action, ActionParts)>] {
        &self.targets
    }

    pub fn read(&mut self, job: Job, lanes: Range<usize>) {
        let (schema, times, window) =
            (&job.data.schema, job.tape.times(job.window), &mut self.window);
        let (rows, sight) = (times.len() * lanes.len(), schema.layout().sight());
        window.lanes = lanes.len();
        window.sight.resize(rows * sight.len(), 0);
        resize(&mut window.vector, rows, job.topology.inputs.width());
        window.fresh.clear();
        window.fresh.resize(rows, true);
        self.targets.clear();
        self.targets.resize(rows, None);
        let (mut reader, mut vector) = (Reader::new(job.data), Vec::new());
        for (column, lane) in lanes.enumerate() {
            for (step, time) in times.clone().enumerate() {
                // A row past the lane's end keeps whatever it held, and counts for nothing.
                let Some(place) = job.tape.place(lane, time) else { break };
                let at = step * window.lanes + column;
                let example = reader.read_inputs(&place, job.mirror, &mut vector);
                window.sight[at * sight.len()..][..sight.len()]
                    .copy_from_slice(&example.observation.codes[sight.clone()]);
                row_mut(&mut window.vector, at).copy_from_slice(&vector);
                window.fresh[at] = place.fresh;
                self.targets[at] = example.counts.then_some((example.action, example.shown));
            }
        }
    }
}

//! One thread's share of a window: some lanes, read, run forwards and perhaps backwards.

use super::backward::Backward;
use super::dataset::{Dataset, Reader};
use super::forward::{Dropout, Forward, Window};
use super::loss::Loss;
use super::product::{resize, row, row_mut};
use super::tape::Tape;
use crate::policy::net::{Shape, vector_inputs};
use crate::schema::{Action, Mirror};
use std::ops::Range;

/// What all workers share for one window.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub shape: &'a Shape,
    pub weights: &'a [f32],
    pub data: &'a Dataset,
    pub mirror: Option<&'a Mirror>,
    pub tape: &'a Tape,
    pub window: usize,
}

#[derive(Default)]
pub(super) struct Worker {
    window: Window,
    /// For each row, the action to predict, if it counts.
    targets: Vec<Option<Action>>,
    pub forward: Forward,
    backward: Backward,
    /// Of the loss summed over the last window's steps.
    pub gradient: Vec<f32>,
}

impl Worker {
    /// The loss of `lanes`, whose `memories` move on to the end of the window.
    pub fn evaluate(
        &mut self,
        job: Job,
        lanes: Range<usize>,
        memories: &mut [f32],
        dropout: Option<Dropout>,
    ) -> Loss {
        self.read(job, lanes);
        self.forward.run(job.shape, job.weights, &self.window, memories, dropout);
        let slopes = self.backward.output_slopes(job.shape, &self.forward);
        let (mut loss, mut chances) = (Loss::default(), Vec::new());
        for (at, target) in self.targets.iter().enumerate() {
            let (outputs, slopes) = (row(self.forward.outputs(), at), row_mut(slopes, at));
            match target {
                Some(action) => loss.add(&job.data.schema, outputs, action, slopes, &mut chances),
                None => slopes.fill(0.0),
            }
        }
        loss
    }

    /// The gradient of what [`Self::evaluate`] last returned.
    pub fn differentiate(&mut self, job: Job) {
        self.gradient.resize(job.shape.parameters, 0.0);
        self.backward.run(job.shape, job.weights, &self.window, &self.forward, &mut self.gradient);
    }

    fn read(&mut self, job: Job, lanes: Range<usize>) {
        let (schema, times, window) =
            (&job.data.schema, job.tape.times(job.window), &mut self.window);
        let (rows, sight) = (times.len() * lanes.len(), schema.layout().sight());
        window.lanes = lanes.len();
        window.sight.resize(rows * sight.len(), 0);
        resize(&mut window.vector, rows, job.shape.vector_width());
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
                let example =
                    reader.read(place.episode, place.index, job.mirror.filter(|_| place.mirrored));
                let (codes, features) = (&example.observation.codes, &example.observation.features);
                window.sight[at * sight.len()..][..sight.len()]
                    .copy_from_slice(&codes[sight.clone()]);
                vector.clear();
                vector_inputs(schema, (codes, features), &example.previous, &mut vector);
                row_mut(&mut window.vector, at).copy_from_slice(&vector);
                window.fresh[at] = place.fresh;
                self.targets[at] = example.counts.then_some(example.action);
            }
        }
    }
}

/// Runs `work` on every item, each but the first on a thread of its own.
pub(super) fn in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut items = items.into_iter();
    let Some(first) = items.next() else { return Vec::new() };
    let rest: Vec<T> = items.collect();
    if rest.is_empty() {
        return vec![work(first)];
    }
    std::thread::scope(|scope| {
        let threads: Vec<_> = rest.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        let joined = threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(work(first)).chain(joined).collect()
    })
}

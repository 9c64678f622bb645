//! A trainer's data, network and schedule, for a trainer outside the library. It gets the very batches
//! that ours would.

use super::TrainConfig;
use super::dataset::{Dataset, Reader};
use super::guidance::Guide;
use super::tape::Tape;
use crate::error::{Result, ensure, finite};
use crate::policy::net::{Shape, closeness, vector_inputs};
use crate::policy::{Baselines, PolicyFile, TrainingSummary};
use crate::schema::{HeadKind, Mirror, Schema};
use parking_lot::Mutex;
use std::ops::Range;
use std::sync::Arc;

pub(crate) struct Feed {
    pub config: TrainConfig,
    pub shape: Shape,
    /// The policy's and then any twin's.
    pub weights: Vec<f32>,
    /// Those that count in one epoch.
    pub steps: u64,
    pub(super) guide: Option<Guide>,
    pub(super) train: Dataset,
    pub(super) validation: Dataset,
    pub(super) validation_tape: Arc<Tape>,
    /// The epoch that was last read, from 0, and its order.
    pub(super) train_tape: Mutex<(usize, Arc<Tape>)>,
    pub(super) mirror: Option<Mirror>,
    pub(super) baselines: Baselines,
    pub(super) sensing_delay_us: u32,
}

impl Feed {
    pub fn schema(&self) -> &Schema {
        &self.train.schema
    }

    pub fn twin(&self) -> Option<&Shape> {
        self.guide.as_ref().map(|guide| &guide.shape)
    }

    /// How many an epoch has, and how many the held-out episodes fill.
    pub fn windows(&self) -> [usize; 2] {
        [self.train_tape.lock().1.windows(), self.validation_tape.windows()]
    }

    /// The numbers in a row of sight, of other inputs, and of targets.
    pub fn widths(&self) -> [usize; 3] {
        let schema = self.schema();
        [schema.layout().sight().len(), self.shape.vector_width(), 2 + 2 * schema.heads().len()]
    }

    /// A hash of the settings, the episodes' lengths and the tally of their actions.
    pub fn fingerprint(&self) -> u64 {
        let config = TrainConfig { threads: 1, ..self.config.clone() };
        let lengths = [&self.train, &self.validation].map(|data| Vec::from_iter(data.lengths()));
        let all = rmp_serde::to_vec(&(self.schema().text(), config, lengths, &self.baselines));
        twox_hash::XxHash64::oneshot(0, &all.expect("plain data always encodes"))
    }

    /// The learning rate of an update, and the twin's share of the blend.
    pub fn pace(&self, update: u64) -> Result<[f32; 2]> {
        let updates = u64::from(self.config.epochs) * self.windows()[0] as u64;
        ensure!(update < updates, InvalidArgument, "update is {update}; the run has {updates}");
        let share = self.guide.as_ref().map_or(0.0, |guide| guide.share_at(update));
        Ok([self.config.rate_at(update, updates), share])
    }

    /// Fills arrays of [`Self::widths`], by time and then lane. Without an epoch, it reads the
    /// held-out episodes.
    pub fn read(
        &self,
        epoch: Option<usize>,
        window: usize,
        lanes: Range<usize>,
        mut arrays: [&mut [f32]; 3],
    ) -> Result<()> {
        let (data, tape) = match epoch {
            Some(epoch) => (&self.train, self.tape_of(epoch)),
            None => (&self.validation, self.validation_tape.clone()),
        };
        let (windows, batch, widths) = (tape.windows(), self.config.batch as usize, self.widths());
        ensure!(window < windows, InvalidArgument, "window is {window}; there are {windows}");
        let within = !lanes.is_empty() && lanes.end <= batch;
        ensure!(within, InvalidArgument, "the lanes are {lanes:?}; a batch has {batch}");
        for ((name, array), width) in ["sight", "inputs", "targets"].iter().zip(&arrays).zip(widths)
        {
            let (given, wanted) = (array.len(), tape.window * lanes.len() * width);
            ensure!(given == wanted, WrongLength, "{name}_count is {given}; it must be {wanted}");
        }

        arrays.iter_mut().for_each(|array| array.fill(0.0));
        let (schema, mut reader, mut vector) = (self.schema(), Reader::new(data), Vec::new());
        let (spec, layout) = (schema.spec(), schema.layout());
        for lane in lanes.start..lanes.end.min(tape.lanes()) {
            for (step, time) in tape.times(window).enumerate() {
                let Some(place) = tape.place(lane, time) else { break };
                let mirror = self.mirror.as_ref().filter(|_| place.mirrored);
                let example = reader.read(place.episode, place.index, mirror);
                let (codes, features) = (&example.observation.codes, &example.observation.features);
                let at = step * lanes.len() + lane - lanes.start;
                let [sight, inputs, targets] = &mut arrays;

                let sight = &mut sight[at * widths[0]..][..widths[0]];
                for layer in 0..layout.layers {
                    let cells =
                        sight.chunks_exact_mut(layout.layers).zip(&codes[layout.layer(layer)]);
                    cells
                        .filter(|(_, code)| **code != crate::schema::NOTHING)
                        .for_each(|(cell, &code)| cell[layer] = closeness(code));
                }
                vector.clear();
                vector_inputs(schema, (codes, features), &example.previous, &mut vector);
                inputs[at * widths[1]..][..widths[1]].copy_from_slice(&vector);

                let targets = targets[at * widths[2]..][..widths[2]].as_chunks_mut().0;
                targets[0] = [place.fresh, example.counts].map(f32::from);
                for (target, head) in targets[1..].iter_mut().zip(schema.heads()) {
                    let class = head.class_of(spec, &example.action) as f32;
                    let exact = match head.kind {
                        HeadKind::Axis(axis) => spec.axes[axis].in_bins(example.action.axes[axis]),
                        _ => class,
                    };
                    *target = [class, exact - class];
                }
            }
        }
        Ok(())
    }

    fn tape_of(&self, epoch: usize) -> Arc<Tape> {
        let mut last = self.train_tape.lock();
        if last.0 != epoch {
            let tape = Tape::of_epoch(&self.train, &self.config, self.mirror.is_some(), epoch);
            *last = (epoch, Arc::new(tape));
        }
        last.1.clone()
    }

    /// The policy with these weights, which have had `epochs` passes.
    pub fn policy(&self, weights: &[f32], epochs: u32, val_nll: Option<f64>) -> Result<PolicyFile> {
        let (given, wanted) = (weights.len(), self.shape.parameters);
        ensure!(given == wanted, WrongLength, "count is {given}; the policy has {wanted} weights");
        finite("weights", weights)?;
        let summary = TrainingSummary { steps: self.steps, epochs, val_nll };
        let about = (self.sensing_delay_us, self.baselines.clone(), summary);
        Ok(PolicyFile::new(self.schema(), self.shape.clone(), weights.to_vec(), about))
    }
}

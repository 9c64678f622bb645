//! A trainer's data, network and schedule, for a trainer outside the library. It gets the very batches
//! that ours would.

use super::TrainConfig;
use super::course::Course;
use super::dataset::{Dataset, Reader};
use super::plan::Rules;
use super::practice::{Play, warmth};
use super::tape::Tape;
use crate::error::{Result, ensure, error, finite};
use crate::policy::PolicyFile;
use crate::policy::net::{Topology, closeness};
use crate::schema::Schema;
use crate::stored::Store;
use parking_lot::Mutex;
use std::ops::Range;
use std::sync::Arc;

pub(crate) struct Feed {
    pub(super) course: Arc<Course>,
    /// The policy's and then any twin's.
    pub weights: Vec<f32>,
    /// The epoch that was last read, from 0, and its order.
    pub(super) train_tape: Mutex<(usize, Arc<Tape>)>,
    /// If it is a round of practice, whose epochs all have that order.
    pub(super) play: Option<Play>,
}

impl Feed {
    pub fn schema(&self) -> &Schema {
        &self.course.train.schema
    }

    pub fn config(&self) -> &TrainConfig {
        &self.course.plan.config
    }

    pub fn topology(&self) -> &Topology {
        &self.course.topology
    }

    /// Those that count in one epoch.
    pub fn steps(&self) -> u64 {
        self.course.steps
    }

    /// A later epoch is kept while its held-out score is within this many nats of the best.
    pub fn slack(&self) -> f32 {
        self.course.plan.rules.slack
    }

    /// More weight decay, for the weights by which the policy's LSTMs read their own last output.
    pub fn recurrent_decay(&self) -> f32 {
        self.course.plan.rules.recurrent_decay
    }

    pub fn max_kl(&self) -> f32 {
        self.play.as_ref().map_or(0.0, |play| play.max_kl)
    }

    pub fn twin(&self) -> Option<&Topology> {
        self.course.guide.as_ref().map(|guide| &guide.topology)
    }

    /// How many an epoch has, and how many the held-out episodes fill.
    pub fn windows(&self) -> [usize; 2] {
        [self.train_tape.lock().1.windows(), self.course.validation_tape.windows()]
    }

    /// The numbers in a row of sight, of other inputs, and of targets.
    pub fn widths(&self) -> [usize; 3] {
        let schema = self.schema();
        [
            schema.layout().sight().len(),
            self.topology().inputs.width(),
            2 + 2 * schema.heads().len(),
        ]
    }

    /// A hash of the settings, the episodes' lengths and the tally of their actions.
    pub fn fingerprint(&self) -> u64 {
        let Course { train, validation, baselines, .. } = &*self.course;
        let (c, lengths) =
            (self.config().store(), [train, validation].map(|data| Vec::from_iter(data.lengths())));
        // PyTorch's checkpoints store this, so the settings of release 0.1 keep their order.
        let settings = (
            &c.architecture,
            c.epochs,
            c.patience,
            c.batch,
            c.window,
            c.learning_rate,
            c.weight_decay,
            c.dropout,
            c.guidance,
            c.prune,
            c.validation_share,
            c.mirror,
            c.blind,
            &c.learn_from,
            c.seed,
            1,
        );
        let mut all =
            rmp_serde::to_vec(&(self.schema().text(), settings, lengths, baselines.store()));
        let (rules, later) = (
            self.course.plan.rules,
            (c.action_noise, c.coarse_sight, c.previous_action, c.standardise, c.unfitted),
        );
        if rules != Rules::default() || later != (0.0, 0.0, true, false, true) {
            all = all.and_then(|all| rmp_serde::to_vec(&(all, later, rules.store())));
        }
        twox_hash::XxHash64::oneshot(0, &all.expect("plain data always encodes"))
    }

    /// The learning rate of an update, and the twin's share of the blend.
    pub fn pace(&self, update: u64) -> Result<[f32; 2]> {
        let updates = u64::from(self.config().epochs) * self.windows()[0] as u64;
        ensure!(update < updates, InvalidArgument, "update is {update}; the run has {updates}");
        if self.play.is_some() {
            let rate = self.config().learning_rate.unwrap_or_default();
            return Ok([rate * warmth(update as usize, self.windows()[0]), 0.0]);
        }
        let share = self.course.guide.as_ref().map_or(0.0, |guide| guide.share_at(update));
        Ok([self.config().rate_at(update, updates), share])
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
        let (course, of_epoch) = (&self.course, epoch.map(|epoch| self.tape_of(epoch)));
        let ((data, tape), widths) =
            (self.batch(of_epoch.as_deref(), window, &lanes)?, self.widths());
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
                let example = reader.read_inputs(&place, course.mirror.as_ref(), &mut vector);
                let codes = &example.observation.codes;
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
                inputs[at * widths[1]..][..widths[1]].copy_from_slice(&vector);

                let targets = targets[at * widths[2]..][..widths[2]].as_chunks_mut().0;
                targets[0] = [place.fresh, example.counts].map(f32::from);
                for (target, head) in targets[1..].iter_mut().zip(schema.heads()) {
                    let class = head.class_of(spec, &example.action);
                    *target = [class as f32, head.offset_of(spec, &example.action, class)];
                }
            }
        }
        Ok(())
    }

    /// For the rows of [`Self::read`], whether each head is one to learn from.
    pub fn read_shown(
        &self,
        epoch: Option<usize>,
        window: usize,
        lanes: Range<usize>,
        out: &mut [f32],
    ) -> Result<()> {
        let of_epoch = epoch.map(|epoch| self.tape_of(epoch));
        let ((data, tape), heads) =
            (self.batch(of_epoch.as_deref(), window, &lanes)?, self.schema().heads());
        let (given, wanted) = (out.len(), tape.window * lanes.len() * heads.len());
        ensure!(given == wanted, WrongLength, "count is {given}; it must be {wanted}");
        out.fill(0.0);
        for (time, rows) in tape.times(window).zip(out.chunks_mut(lanes.len() * heads.len())) {
            for (lane, row) in (lanes.start..tape.lanes()).zip(rows.chunks_mut(heads.len())) {
                let Some(place) = tape.place(lane, time) else { continue };
                let mirror = self.course.mirror.as_ref().filter(|_| place.mirrored);
                let shown = data.shown(place.episode, place.index, mirror);
                row.iter_mut().zip(heads).for_each(|(flag, head)| *flag = shown.holds(head).into());
            }
        }
        Ok(())
    }

    /// For the rows of [`Self::read`], the terms of practice's loss.
    pub fn read_practice(&self, window: usize, lanes: Range<usize>, out: &mut [f32]) -> Result<()> {
        let other =
            || error!(InvalidArgument, "the data set is a trainer's, and not a round of practice");
        let play = self.play.as_ref().ok_or_else(other)?;
        self.batch(Some(&play.tape), window, &lanes)?;
        play.read_terms(self.topology(), window, lanes, out)
    }

    /// The data and the order of a batch, if there is such a one.
    fn batch<'a>(
        &'a self,
        of_epoch: Option<&'a Tape>,
        window: usize,
        lanes: &Range<usize>,
    ) -> Result<(&'a Dataset, &'a Tape)> {
        let (data, tape) = match of_epoch {
            Some(tape) => (&self.course.train, tape),
            None => (&self.course.validation, &self.course.validation_tape),
        };
        let (windows, batch) = (tape.windows(), self.config().batch as usize);
        ensure!(window < windows, InvalidArgument, "window is {window}; there are {windows}");
        let within = !lanes.is_empty() && lanes.end <= batch;
        ensure!(within, InvalidArgument, "the lanes are {lanes:?}; a batch has {batch}");
        Ok((data, tape))
    }

    fn tape_of(&self, epoch: usize) -> Arc<Tape> {
        let mut last = self.train_tape.lock();
        if last.0 != epoch && self.play.is_none() {
            *last = (epoch, Arc::new(self.course.tape(epoch)));
        }
        last.1.clone()
    }

    /// The policy with these weights, which have had `epochs` passes.
    pub fn policy(&self, weights: &[f32], epochs: u32, val_nll: Option<f64>) -> Result<PolicyFile> {
        ensure!(self.play.is_none(), InvalidArgument, "a round's weights go back to its practice");
        let (given, wanted) = (weights.len(), self.topology().parameters);
        ensure!(given == wanted, WrongLength, "count is {given}; the policy has {wanted} weights");
        finite("weights", weights)?;
        Ok(self.course.policy(weights, epochs, val_nll))
    }
}

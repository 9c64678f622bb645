//! A round's play, read by windows for our own stages and for a trainer outside the library.

use super::experience::Experience;
use super::objective::{Assessed, Drawn};
use crate::error::{Result, ensure};
use crate::policy::net::Topology;
use crate::schema::{Action, ActionParts};
use crate::train::product::row;
use crate::train::tape::Tape;
use crate::train::worker::{Job, Worker};
use ndarray::Array2;
use std::ops::Range;
use std::sync::Arc;

pub(super) const LANES: usize = 24;
pub(super) const WINDOW: usize = 32;

/// A round's play, and what its stages have made of each step.
#[derive(Clone)]
pub(in crate::train) struct Play {
    pub(super) experience: Experience,
    /// The order in which every stage reads it.
    pub tape: Arc<Tape>,
    /// The clone's outputs.
    pub(super) cloned: Array2<f32>,
    pub(super) assessed: Vec<Assessed>,
    /// The summed divergence from the clone.
    pub(super) distance: f64,
    pub(super) likeness: f32,
    /// How far the round may move the policy.
    pub max_kl: f32,
}

/// A row of a window that holds a step.
pub(super) struct Row<'a> {
    pub at: usize,
    /// Among all of the round's.
    pub step: usize,
    /// With which of the players drew it.
    pub drawn: Option<(Drawn<'a>, usize)>,
}

impl Play {
    pub(super) fn job<'a>(
        &'a self,
        topology: &'a Topology,
        weights: &'a [f32],
        window: usize,
    ) -> Job<'a> {
        Job {
            topology,
            weights,
            data: &self.experience.data,
            mirror: None,
            tape: &self.tape,
            window,
        }
    }

    /// `targets` are those of a worker that has read these lanes.
    pub(super) fn rows<'a>(
        &'a self,
        window: usize,
        lanes: Range<usize>,
        targets: &[Option<(Action, ActionParts)>],
    ) -> impl Iterator<Item = Row<'a>> {
        let (experience, schema) = (&self.experience, &self.experience.data.schema);
        targets.iter().enumerate().filter_map(move |(at, target)| {
            let time = window * self.tape.window + at / lanes.len();
            let place = self.tape.place(lanes.start + at % lanes.len(), time)?;
            let (step, drawing) = experience.drawing(place.episode, place.index);
            let drawn = target.zip(drawing).map(|((action, parts), (conduct, player))| {
                (Drawn { schema, conduct, action, parts }, player)
            });
            Some(Row { at, step, drawn })
        })
    }

    /// Fills in the terms of the loss, as `standin_dataset_read_practice` lays them out.
    pub(in crate::train) fn read_terms(
        &self,
        topology: &Topology,
        window: usize,
        lanes: Range<usize>,
        out: &mut [f32],
    ) -> Result<()> {
        let (heads, outputs) = (self.experience.data.schema.heads(), self.cloned.ncols());
        let width = 4 + heads.len() + 3 * outputs;
        let (given, wanted) = (out.len(), self.tape.window * lanes.len() * width);
        ensure!(given == wanted, WrongLength, "count is {given}; it must be {wanted}");
        out.fill(0.0);
        out.chunks_mut(width).for_each(|terms| terms[2] = 1.0);
        let mut worker = Worker::default();
        worker.read(self.job(topology, &[], window), lanes.clone());
        for Row { at, step, drawn } in self.rows(window, lanes, worker.targets()) {
            let Some((drawn, _)) = drawn else { continue };
            let (own, rest) = out[at * width..][..width].split_at_mut(4);
            let ((picked, rest), assessed) = (rest.split_at_mut(heads.len()), self.assessed[step]);
            let gain = assessed.weight * assessed.advantage;
            own.copy_from_slice(&[
                assessed.log_chance,
                gain,
                drawn.conduct.temperature,
                self.likeness,
            ]);
            picked.iter_mut().zip(heads).for_each(|(flag, head)| *flag = drawn.picked(head).into());
            let (cloned, rest) = rest.split_at_mut(outputs);
            cloned.copy_from_slice(row(&self.cloned, step));
            let (offsets, holds) = rest.split_at_mut(outputs);
            drawn.write_offsets(offsets);
            drawn.exact_outputs(outputs).for_each(|at| holds[at] = super::objective::HOLD);
        }
        Ok(())
    }
}

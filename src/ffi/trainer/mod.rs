//! Training and scoring from C.
#![cfg_attr(not(feature = "train"), allow(unused))]

mod dataset;
mod def;
mod diagnosis;
mod review;
mod rounds;

use super::buffer::StandinBuffer;
use super::call::{Guarded, StandinError, StandinResult, call, with_feature};
use super::lessons::StandinLessons;
use super::library::check_header;
use super::pointers::{Destination, bytes, give, growable, handles, read_def, required};
use super::policy::StandinPolicy;
use super::recording::StandinRecording;
use super::schema::StandinSchema;
use crate::{PolicyFile, Recording, Result};
#[cfg(feature = "train")]
use crate::{Score, Trainer};
use def::StandinTrainDef;
use libc::c_void;

/// Learns a policy from recordings. It belongs to no context. One thread at a time may use it, and any thread.
pub struct StandinTrainer(#[cfg(feature = "train")] pub(super) Guarded<Trainer>);

/// Where training stands. Scores are in nats a decision, lower is better, and negative means none yet.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinProgress {
    /// The steps learned from, over all epochs so far.
    pub steps_trained: u64,
    /// The last whole epoch's score on the training data.
    pub train_nll: f64,
    /// Its score on the held-out episodes.
    pub val_nll: f64,
    /// That of the epoch whose weights the policy gets: the best, or nearly the best and later.
    pub best_val_nll: f64,
    /// From 0 to 1. Stopping early jumps to 1.
    pub fraction: f32,
    /// 1 when there is nothing left to do.
    pub finished: u32,
    /// The epochs that are complete.
    pub epochs: u32,
    /// The one whose weights the policy gets, or 0.
    pub best_epoch: u32,
}

/// How well a policy predicts recordings, in nats a decision, summed over heads. Lower is better.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinScore {
    /// The decisions scored.
    pub steps: u64,
    /// The policy's negative log-likelihood.
    pub nll: f64,
    /// That of a baseline which ignores observations.
    pub marginal_nll: f64,
    /// That of a baseline which knows only the previous action.
    pub repeat_nll: f64,
}

growable!(StandinProgress: 48, StandinScore: 32);

#[cfg(feature = "train")]
impl From<Score> for StandinScore {
    fn from(Score { steps, nll, marginal_nll, repeat_nll, .. }: Score) -> Self {
        Self { steps, nll, marginal_nll, repeat_nll }
    }
}

/// # Safety
/// The array keeps the header's rule.
unsafe fn list(
    name: &str,
    first: *const *const StandinRecording,
    count: usize,
) -> Result<Vec<Recording>> {
    // SAFETY: the caller's promise is the same.
    unsafe { handles(name, first, count, |recording| recording.0.clone()) }
}

#[cfg(feature = "train")]
fn give_trainer(out: Option<&mut *mut StandinTrainer>, trainer: Trainer) -> Result<()> {
    give(required("out_trainer", out)?, StandinTrainer(Guarded::new("trainer", trainer)))
}

/// Creates a trainer that starts from random weights. The policy gets `schema`, which the recordings
/// must match by name. With no `validation` recordings, some of `train`'s episodes are held out. Pass
/// `STANDIN_VERSION` as `header_version`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_create(
    header_version: u32,
    schema: Option<&StandinSchema>,
    def: *const StandinTrainDef,
    train: *const *const StandinRecording,
    train_count: usize,
    validation: *const *const StandinRecording,
    validation_count: usize,
    out_trainer: Option<&mut *mut StandinTrainer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            check_header(header_version)?;
            // SAFETY: the host keeps the header's rules for sizes and arrays.
            let (def, train, validation) = unsafe {
                (
                    read_def("def", def)?,
                    list("train", train, train_count)?,
                    list("validation", validation, validation_count)?,
                )
            };
            give_trainer(
                out_trainer,
                Trainer::new(
                    &required("schema", schema)?.schema,
                    &def.config()?,
                    &train,
                    &validation,
                )?,
            )
        })
    })
}

/// Creates a trainer that teaches a network what `lessons` do, with nothing held out. `played` should
/// show the lessons playing. `data` is null, or a `.standin` file to fold them into, which then rehearses
/// what it knows on `played`: any play, and best its training data. The run cannot be resumed from a checkpoint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_distil(
    header_version: u32,
    lessons: Option<&StandinLessons>,
    data: *const c_void,
    size: usize,
    def: *const StandinTrainDef,
    played: *const *const StandinRecording,
    played_count: usize,
    out_trainer: Option<&mut *mut StandinTrainer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            check_header(header_version)?;
            // SAFETY: the host keeps the header's rules for sizes and arrays.
            let (file, def, played) = unsafe {
                (bytes(data, size)?, read_def("def", def)?, list("played", played, played_count)?)
            };
            let policy = (size > 0).then(|| PolicyFile::from_bytes(file)).transpose()?;
            let lessons = &required("lessons", lessons)?.0;
            give_trainer(
                out_trainer,
                Trainer::distil(lessons, policy.as_ref(), &def.config()?, &played)?,
            )
        })
    })
}

/// Like `standin_trainer_create`, but starts from the bytes of a `.standin` file that has not been
/// stripped, and keeps its schema and its widths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_from_policy(
    header_version: u32,
    data: *const c_void,
    size: usize,
    def: *const StandinTrainDef,
    train: *const *const StandinRecording,
    train_count: usize,
    validation: *const *const StandinRecording,
    validation_count: usize,
    out_trainer: Option<&mut *mut StandinTrainer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            check_header(header_version)?;
            // SAFETY: the host keeps the header's rules for sizes and arrays.
            let (file, def, train, validation) = unsafe {
                (
                    bytes(data, size)?,
                    read_def("def", def)?,
                    list("train", train, train_count)?,
                    list("validation", validation, validation_count)?,
                )
            };
            give_trainer(
                out_trainer,
                Trainer::from_policy(
                    &PolicyFile::from_bytes(file)?,
                    &def.config()?,
                    &train,
                    &validation,
                )?,
            )
        })
    })
}

/// Creates a trainer that goes on from a checkpoint's bytes, with the same recordings in the same order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_resume(
    header_version: u32,
    data: *const c_void,
    size: usize,
    threads: u32,
    train: *const *const StandinRecording,
    train_count: usize,
    validation: *const *const StandinRecording,
    validation_count: usize,
    out_trainer: Option<&mut *mut StandinTrainer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            check_header(header_version)?;
            // SAFETY: the host keeps the header's rule for arrays.
            let (file, train, validation) = unsafe {
                (
                    bytes(data, size)?,
                    list("train", train, train_count)?,
                    list("validation", validation, validation_count)?,
                )
            };
            give_trainer(out_trainer, Trainer::resume(file, threads, &train, &validation)?)
        })
    })
}

/// Frees a trainer. It fails, and frees nothing, only while another thread is using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_destroy(
    trainer: *mut StandinTrainer,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        // SAFETY: it is null or a live handle, and the host gives it up unless this fails.
        unsafe {
            let Some(handle) = trainer.as_ref() else { return Ok(()) };
            with_feature!("train", { handle.0.require_idle() })?;
            drop(Box::from_raw(trainer));
        }
        Ok(())
    })
}

/// Works through about `budget_steps` recorded steps, and at least one batch of them. Size A does
/// roughly ten thousand a second on one thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_advance(
    trainer: Option<&StandinTrainer>,
    budget_steps: u64,
    out_progress: *mut StandinProgress,
    progress_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for sizes.
            let out = unsafe { Destination::new("out_progress", out_progress, progress_size) }?;
            let progress =
                required("trainer", trainer)?.0.with(|trainer| trainer.advance(budget_steps))?;
            let [val_nll, best_val_nll] = [progress.latest, progress.best]
                .map(|report| report.and_then(|report| report.val_nll).unwrap_or(-1.0));
            let [epochs, best_epoch] = [progress.latest, progress.best]
                .map(|report| report.map_or(0, |report| report.epoch));
            out.write(StandinProgress {
                steps_trained: progress.steps_trained,
                train_nll: progress.latest.map_or(-1.0, |report| report.train_nll),
                val_nll,
                best_val_nll,
                fraction: progress.fraction,
                finished: progress.finished.into(),
                epochs,
                best_epoch,
            })
        })
    })
}

/// The bytes of a `.standin` file: the best epoch so far, or the weights as they stand if none has been
/// validated.
#[unsafe(no_mangle)]
pub extern "C" fn standin_trainer_policy(
    trainer: Option<&StandinTrainer>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_buffer", out_buffer)?;
            required("trainer", trainer)?
                .0
                .with(|trainer| give(out, StandinBuffer(trainer.policy().to_bytes())))
        })
    })
}

/// The trainer's whole state, for `standin_trainer_resume`.
#[unsafe(no_mangle)]
pub extern "C" fn standin_trainer_checkpoint(
    trainer: Option<&StandinTrainer>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_buffer", out_buffer)?;
            required("trainer", trainer)?
                .0
                .with(|trainer| give(out, StandinBuffer(trainer.checkpoint())))
        })
    })
}

/// Scores the trainer's policy as a game would run it: on the held-out episodes, or on the training
/// ones if none are held out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_score(
    trainer: Option<&StandinTrainer>,
    out_score: *mut StandinScore,
    score_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for sizes.
            let out = unsafe { Destination::new("out_score", out_score, score_size) }?;
            required("trainer", trainer)?.0.with(|trainer| out.write(trainer.score()?.into()))
        })
    })
}

/// Says what is wrong with the policy, its recordings or its training, each with the change to make. The buffer
/// holds UTF-8 with a line for each finding and no terminator, and is empty if all is well. It takes seconds.
#[unsafe(no_mangle)]
pub extern "C" fn standin_trainer_advice(
    trainer: Option<&StandinTrainer>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_buffer", out_buffer)?;
            required("trainer", trainer)?
                .0
                .with(|trainer| give(out, StandinBuffer(trainer.advice()?.join("\n").into())))
        })
    })
}

/// Names each setting that differs between a policy and some recordings, and that changes what their steps mean
/// to it, such as the sensing delay or a layer's team. The buffer holds lines, as for `standin_trainer_advice`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_policy_mismatches(
    policy: Option<&StandinPolicy>,
    recordings: *const *const StandinRecording,
    count: usize,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let recordings = unsafe { list("recordings", recordings, count) }?;
            let lines = required("policy", policy)?.0.mismatches(&recordings).join("\n");
            give(required("out_buffer", out_buffer)?, StandinBuffer(lines.into()))
        })
    })
}

/// Scores a policy on every step of some recordings, with memory kept through each episode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_policy_score(
    policy: Option<&StandinPolicy>,
    recordings: *const *const StandinRecording,
    count: usize,
    out_score: *mut StandinScore,
    score_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rules for arrays and sizes.
            let (recordings, out) = unsafe {
                (
                    list("recordings", recordings, count)?,
                    Destination::new("out_score", out_score, score_size)?,
                )
            };
            out.write(required("policy", policy)?.0.score(&recordings)?.into())
        })
    })
}

//! Practice from C.
#![cfg_attr(not(feature = "train"), allow(unused))]

use super::buffer::StandinBuffer;
use super::call::{Guarded, StandinError, StandinResult, call, with_feature};
use super::library::check_header;
use super::pointers::{Destination, bytes, give, growable, handles, read_def, required, text};
use super::policy::StandinPolicy;
use super::recording::StandinRecording;
use crate::PolicyFile;
use crate::error::error;
#[cfg(feature = "train")]
use crate::{Practice, PracticeConfig};
use libc::{c_char, c_void};

/// Improves a clone from the rewards in its own play, a round at a time. It belongs to no context. One thread at a
/// time may use it, and any thread.
pub struct StandinPractice(#[cfg(feature = "train")] pub(super) Guarded<Practice>);

/// How to practise. Start from `standin_practice_def_init`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinPracticeDef {
    /// Set by the init function.
    pub size: u32,
    /// How many threads a slice of practice may use; 1 by default.
    pub threads: u32,
    /// The same seed, play and thread count give the same policy on the same processor.
    pub seed: u64,
    /// The penalty for straying from the clone. More stays more like it, and less grows stronger.
    pub likeness: f32,
    /// A reward this far off counts half. 0 fits it to the first round's episodes.
    pub half_life_seconds: f32,
    /// How far one round may move the policy, in nats a decision.
    pub max_kl: f32,
    /// Leave it 0.
    pub reserved: u32,
}

/// Where practice stands.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinPracticeProgress {
    /// The rounds that are done.
    pub rounds: u32,
    /// 1 when none is under way.
    pub finished: u32,
}

/// The play that one round of practice learned from.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinPracticeRound {
    /// The episodes that the bot played.
    pub episodes: u64,
    /// The decisions that it drew.
    pub steps: u64,
    /// The mean of an episode's summed rewards.
    pub reward: f64,
    /// The standard error of that.
    pub reward_error: f64,
    /// For games in which an episode is no fixed task.
    pub reward_per_minute: f64,
    /// Its divergence from the clone, in nats a decision.
    pub distance: f64,
}

growable!(StandinPracticeDef: 32, StandinPracticeProgress: 8, StandinPracticeRound: 48);

/// Fills in the defaults. Pass `sizeof(StandinPracticeDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_def_init(
    def: *mut StandinPracticeDef,
    size: usize,
) -> StandinResult {
    call(None, || {
        with_feature!("train", {
            let PracticeConfig { threads, seed, likeness, half_life_seconds, max_kl, .. } =
                PracticeConfig::default();
            let usual = StandinPracticeDef {
                threads,
                seed,
                likeness,
                half_life_seconds,
                max_kl,
                ..Default::default()
            };
            // SAFETY: the host keeps the header's rule for sizes.
            unsafe { Destination::new("def", def, size) }?.write_def(usual)
        })
    })
}

/// Starts to practise from the bytes of a `.standin` file that has not been stripped. `rewards` says what each event
/// is worth, times its value, as in "kill=1,death=-1". Pass `STANDIN_VERSION` as `header_version`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_create(
    header_version: u32,
    data: *const c_void,
    size: usize,
    rewards: *const c_char,
    def: *const StandinPracticeDef,
    out_practice: Option<&mut *mut StandinPractice>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            check_header(header_version)?;
            // SAFETY: the host keeps the header's rules for sizes, arrays and strings.
            let (file, rewards, def) =
                unsafe { (bytes(data, size)?, text("rewards", rewards)?, read_def("def", def)?) };
            let StandinPracticeDef { threads, seed, likeness, half_life_seconds, max_kl, .. } = def;
            let rewards = PracticeConfig::parse_rewards(rewards)?;
            let config =
                PracticeConfig { rewards, threads, seed, likeness, half_life_seconds, max_kl };
            let practice = Practice::new(&PolicyFile::from_bytes(file)?, &config)?;
            give(
                required("out_practice", out_practice)?,
                StandinPractice(Guarded::new("practice", practice)),
            )
        })
    })
}

/// Frees a practice. Any round under way is lost.
#[unsafe(no_mangle)]
pub extern "C" fn standin_practice_destroy(practice: Option<Box<StandinPractice>>) {
    drop(practice);
}

/// Goes on from the bytes that `standin_practice_save` gave for the same clone. Other rewards start a new list of rounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_resume(
    practice: Option<&StandinPractice>,
    data: *const c_void,
    size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let saved = PolicyFile::from_bytes(unsafe { bytes(data, size) }?)?;
            required("practice", practice)?.0.with(|practice| practice.resume(&saved))
        })
    })
}

/// Begins a round with the bot's own play. Steps count if the newest policy drew them, or the one before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_begin_round(
    practice: Option<&StandinPractice>,
    recordings: *const *const StandinRecording,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let played = unsafe { handles("recordings", recordings, count, |it| it.0.clone()) }?;
            required("practice", practice)?.0.with(|practice| practice.begin_round(&played))
        })
    })
}

/// Works for about as long as training on `budget_steps` takes, and on at least one batch. A whole round is about six
/// times its steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_advance(
    practice: Option<&StandinPractice>,
    budget_steps: u64,
    out_progress: *mut StandinPracticeProgress,
    progress_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for sizes.
            let out = unsafe { Destination::new("out_progress", out_progress, progress_size) }?;
            required("practice", practice)?.0.with(|practice| {
                let finished = practice.advance(budget_steps)?.into();
                out.write(StandinPracticeProgress {
                    rounds: practice.rounds().len() as u32,
                    finished,
                })
            })
        })
    })
}

/// The policy to play, as the last whole round left it. Hand it to `standin_agent_replace_policy`.
#[unsafe(no_mangle)]
pub extern "C" fn standin_practice_policy(
    practice: Option<&StandinPractice>,
    out_policy: Option<&mut *mut StandinPolicy>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_policy", out_policy)?;
            required("practice", practice)?
                .0
                .with(|practice| give(out, StandinPolicy(practice.policy().clone())))
        })
    })
}

/// Gives the bytes of a `.standin` file with that policy, and with all that `standin_practice_resume` needs.
#[unsafe(no_mangle)]
pub extern "C" fn standin_practice_save(
    practice: Option<&StandinPractice>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_buffer", out_buffer)?;
            required("practice", practice)?
                .0
                .with(|practice| give(out, StandinBuffer(practice.file().to_bytes())))
        })
    })
}

/// The number of rounds that are done.
#[unsafe(no_mangle)]
pub extern "C" fn standin_practice_round_count(
    practice: Option<&StandinPractice>,
    out_count: Option<&mut u32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_count", out_count)?;
            *out = required("practice", practice)?
                .0
                .with(|practice| Ok(practice.rounds().len() as u32))?;
            Ok(())
        })
    })
}

/// Reads a point of the reward curve. Round 0 is the clone's own play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_round(
    practice: Option<&StandinPractice>,
    index: u32,
    out_round: *mut StandinPracticeRound,
    round_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for sizes.
            let out = unsafe { Destination::new("out_round", out_round, round_size) }?;
            required("practice", practice)?.0.with(|practice| {
                let rounds = practice.rounds();
                let lacking = || {
                    error!(InvalidArgument, "index is {index}; there are {} rounds", rounds.len())
                };
                let crate::PracticeRound {
                    episodes,
                    steps,
                    reward,
                    reward_error,
                    reward_per_minute,
                    distance,
                    ..
                } = *rounds.get(index as usize).ok_or_else(lacking)?;
                out.write(StandinPracticeRound {
                    episodes,
                    steps,
                    reward,
                    reward_error,
                    reward_per_minute,
                    distance,
                })
            })
        })
    })
}

/// Says what was amiss in the last round, such as a reward that never occurred. The buffer holds lines, as for
/// `standin_trainer_advice`.
#[unsafe(no_mangle)]
pub extern "C" fn standin_practice_warnings(
    practice: Option<&StandinPractice>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_buffer", out_buffer)?;
            required("practice", practice)?
                .0
                .with(|practice| give(out, StandinBuffer(practice.warnings().join("\n").into())))
        })
    })
}

//! Choosing by play from C.

use super::buffer::StandinBuffer;
use super::call::{Guarded, StandinError, StandinResult, call, with_feature};
use super::episode::{STANDIN_NAME_BYTES, fixed};
use super::library::check_header;
use super::pointers::{Destination, bytes, give, growable, read_def, required, text};
use super::policy::StandinPolicy;
use super::trainer::StandinTrainer;
use crate::error::within;
use crate::{Result, Tryout, TryoutConfig, TryoutProgress, TryoutRound, TryoutStanding};
use libc::{c_char, c_void};

/// The most temperatures that a tryout takes.
pub const STANDIN_MAX_TEMPERATURES: usize = 15;

/// Finds the policy and the temperature that score best in the host's game. All candidates meet the same
/// rounds, and the worse half is dropped after each heat. One thread at a time may use it, and any thread.
pub struct StandinTryout(Guarded<Tryout>);

/// A tryout's settings. Start from `standin_tryout_def_init`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct StandinTryoutDef {
    /// Set by the init function.
    pub size: u32,
    /// The most rounds to play, over all candidates. 0 gives 25 for each candidate, and at least 200.
    pub rounds: u32,
    /// Decides the rounds' seeds.
    pub seed: u64,
    /// How many of `temperatures` are used.
    pub temperature_count: u32,
    /// Each policy plays at the temperature that it holds, and at each of these.
    pub temperatures: [f32; STANDIN_MAX_TEMPERATURES],
}

impl Default for StandinTryoutDef {
    fn default() -> Self {
        let TryoutConfig { rounds, temperatures: usual, seed } = TryoutConfig::default();
        let temperatures = std::array::from_fn(|at| usual.get(at).copied().unwrap_or(0.0));
        Self { size: 0, rounds, seed, temperature_count: usual.len() as u32, temperatures }
    }
}

/// A round for the host to play.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinTryoutRound {
    /// Names it in `standin_tryout_report`. 0 if there is no round to play.
    pub ticket: u64,
    /// Who plays, for `standin_tryout_policy`.
    pub candidate: u32,
    /// Counts each candidate's rounds from 0, for a game that has a list of them.
    pub number: u32,
    /// To set the round up from: the same for each candidate's round of this number. From 1 to 2^31 - 1.
    pub seed: u32,
    /// Always 0.
    pub reserved: u32,
}

/// Where a tryout stands.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinTryoutProgress {
    /// The pairs of a policy and a temperature. Candidate 0 is the default.
    pub candidates: u32,
    /// The rounds that it takes in all. Until the first is handed out, the most that it may take.
    pub rounds: u32,
    /// Those reported.
    pub played: u32,
    /// The candidate to keep, on the scores so far: the default, unless another is clearly better.
    pub best: u32,
    /// 1 when every round has been reported.
    pub finished: u32,
}

/// How one candidate has done. Errors are standard errors, and negative until there are two scores.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct StandinTryoutStanding {
    /// Its mean score in a round.
    pub score: f64,
    /// The error of `score`.
    pub score_error: f64,
    /// Its mean score less the default's, in the rounds that both have played.
    pub lead: f64,
    /// The error of `lead`.
    pub lead_error: f64,
    /// What it plays at.
    pub temperature: f32,
    /// The rounds reported.
    pub rounds: u32,
    /// 1 if it has been dropped.
    pub dropped: u32,
    /// The name that its policy was added under.
    pub name: [c_char; STANDIN_NAME_BYTES],
}

impl Default for StandinTryoutStanding {
    fn default() -> Self {
        // SAFETY: it holds only numbers.
        unsafe { std::mem::zeroed() }
    }
}

growable!(StandinTryoutDef: 80, StandinTryoutRound: 24, StandinTryoutProgress: 20, StandinTryoutStanding: 112);

fn with_tryout(
    tryout: Option<&StandinTryout>,
    error: Option<&mut StandinError>,
    body: impl FnOnce(&mut Tryout) -> Result<()>,
) -> StandinResult {
    call(error, || required("tryout", tryout)?.0.with(body))
}

/// Fills in the defaults. Pass `sizeof(StandinTryoutDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_tryout_def_init(
    def: *mut StandinTryoutDef,
    size: usize,
) -> StandinResult {
    // SAFETY: the host keeps the header's rule for sizes.
    call(None, || unsafe { Destination::new("def", def, size) }?.write_def(Default::default()))
}

/// Creates a tryout with no candidates yet. Pass `STANDIN_VERSION` as `header_version`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_tryout_create(
    header_version: u32,
    def: *const StandinTryoutDef,
    out_tryout: Option<&mut *mut StandinTryout>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        check_header(header_version)?;
        // SAFETY: the host keeps the header's rule for sizes.
        let def = unsafe { read_def("def", def) }?;
        within("temperature_count", def.temperature_count, 0, STANDIN_MAX_TEMPERATURES as u32)?;
        let temperatures = def.temperatures[..def.temperature_count as usize].to_vec();
        let tryout =
            Tryout::new(&TryoutConfig { rounds: def.rounds, temperatures, seed: def.seed })?;
        give(required("out_tryout", out_tryout)?, StandinTryout(Guarded::new("tryout", tryout)))
    })
}

/// Frees a tryout.
#[unsafe(no_mangle)]
pub extern "C" fn standin_tryout_destroy(tryout: Option<Box<StandinTryout>>) {
    drop(tryout);
}

/// Adds the bytes of a `.standin` file, as one candidate for each temperature. Any that is there already
/// is left out. The first policy, as it was given, is the default. Add all before the first round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_tryout_add(
    tryout: Option<&StandinTryout>,
    name: *const c_char,
    data: *const c_void,
    size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    // SAFETY: the host keeps the header's rules for text and arrays.
    with_tryout(tryout, error, |tryout| unsafe {
        tryout.add(text("name", name)?, bytes(data, size)?)
    })
}

/// Adds a trainer's policy, and then its other checkpoints. `name` comes before their own names, and may
/// be empty.
#[unsafe(no_mangle)]
#[cfg_attr(not(feature = "train"), allow(unused))]
pub unsafe extern "C" fn standin_tryout_add_trainer(
    tryout: Option<&StandinTryout>,
    name: *const c_char,
    trainer: Option<&StandinTrainer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for text.
            let name = unsafe { text("name", name) }?;
            required("trainer", trainer)?.0.with(|trainer| tryout.add_trainer(name, trainer))
        })
    })
}

/// Hands out a round. Several may be played at once. The ticket is 0 when the tryout has finished, or
/// while the last rounds of a heat await their scores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_tryout_next_round(
    tryout: Option<&StandinTryout>,
    out_round: *mut StandinTryoutRound,
    round_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| {
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_round", out_round, round_size) }?;
        let round = tryout.next_round()?.map(|TryoutRound { ticket, candidate, number, seed }| {
            StandinTryoutRound { ticket, candidate, number, seed, reserved: 0 }
        });
        out.write(round.unwrap_or_default())
    })
}

/// A candidate, ready to play at its temperature.
#[unsafe(no_mangle)]
pub extern "C" fn standin_tryout_policy(
    tryout: Option<&StandinTryout>,
    candidate: u32,
    out_policy: Option<&mut *mut StandinPolicy>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| {
        give(required("out_policy", out_policy)?, StandinPolicy(tryout.policy(candidate)?))
    })
}

/// Says how a round went. Higher is better.
#[unsafe(no_mangle)]
pub extern "C" fn standin_tryout_report(
    tryout: Option<&StandinTryout>,
    ticket: u64,
    score: f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| tryout.report(ticket, score))
}

/// Gives back a round that could not be played, to be handed out again.
#[unsafe(no_mangle)]
pub extern "C" fn standin_tryout_abandon(
    tryout: Option<&StandinTryout>,
    ticket: u64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| tryout.abandon(ticket))
}

/// Says how far it has come, and which candidate is best.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_tryout_progress(
    tryout: Option<&StandinTryout>,
    out_progress: *mut StandinTryoutProgress,
    progress_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| {
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_progress", out_progress, progress_size) }?;
        let TryoutProgress { candidates, rounds, played, best, finished } = tryout.progress();
        out.write(StandinTryoutProgress {
            candidates,
            rounds,
            played,
            best,
            finished: finished.into(),
        })
    })
}

/// Says how a candidate has done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_tryout_standing(
    tryout: Option<&StandinTryout>,
    candidate: u32,
    out_standing: *mut StandinTryoutStanding,
    standing_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| {
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_standing", out_standing, standing_size) }?;
        let TryoutStanding { name, temperature, rounds, score, lead, dropped } =
            tryout.standing(candidate)?;
        out.write(StandinTryoutStanding {
            score: score.mean,
            score_error: score.error.unwrap_or(-1.0),
            lead: lead.mean,
            lead_error: lead.error.unwrap_or(-1.0),
            temperature,
            rounds,
            dropped: dropped.into(),
            name: fixed(&name),
        })
    })
}

/// The standings as a table, and the verdict on a last line. The buffer holds UTF-8 with no terminator.
#[unsafe(no_mangle)]
pub extern "C" fn standin_tryout_table(
    tryout: Option<&StandinTryout>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| {
        give(required("out_buffer", out_buffer)?, StandinBuffer(tryout.to_string().into()))
    })
}

/// The bytes of a candidate's `.standin` file, with its temperature stored.
#[unsafe(no_mangle)]
pub extern "C" fn standin_tryout_file(
    tryout: Option<&StandinTryout>,
    candidate: u32,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_tryout(tryout, error, |tryout| {
        give(required("out_buffer", out_buffer)?, StandinBuffer(tryout.file(candidate)?))
    })
}

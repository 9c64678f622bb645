//! Who acts for an agent, and how, for C.

use super::agent::{SOURCES, StandinAgent, with_agent};
use super::call::{StandinError, StandinResult, call};
use super::context::StandinContext;
use super::pointers::{Destination, growable, pick, read_def, required};
use super::policy::StandinPolicy;
use crate::{Action, Difficulty, Handicap, InputTiming, MAX_CHOICES, Mask, Override};

/// The input is given in this frame's state, and the game acts on it next.
pub const STANDIN_INPUT_BEFORE_MOVEMENT: u32 = 0;
/// This frame's pose already shows the input, which therefore answers an earlier observation.
pub const STANDIN_INPUT_AFTER_MOVEMENT: u32 = 1;

const TIMINGS: [(u32, InputTiming); 2] = [
    (STANDIN_INPUT_BEFORE_MOVEMENT, InputTiming::BeforeMovement),
    (STANDIN_INPUT_AFTER_MOVEMENT, InputTiming::AfterMovement),
];

/// Slow, and often misses.
pub const STANDIN_DIFFICULTY_EASY: u32 = 0;
/// A little slower and less exact than it was taught.
pub const STANDIN_DIFFICULTY_NORMAL: u32 = 1;
/// As it was taught: no handicap.
pub const STANDIN_DIFFICULTY_HARD: u32 = 2;

const DIFFICULTIES: [(u32, Difficulty); 3] = [
    (STANDIN_DIFFICULTY_EASY, Difficulty::Easy),
    (STANDIN_DIFFICULTY_NORMAL, Difficulty::Normal),
    (STANDIN_DIFFICULTY_HARD, Difficulty::Hard),
];

/// What a bot does in this frame.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinFrameAction {
    /// This frame's share of the turn, and the controls to hold.
    pub action: Action,
    /// The buttons that went down in this frame.
    pub pressed: u64,
    /// 1 if a new decision took effect in this frame.
    pub decided: u32,
    /// Always 0.
    pub reserved: u32,
}

/// Makes a bot weaker or more erratic, without retraining.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct StandinHandicap {
    /// Set by `standin_handicap_init`.
    pub size: u32,
    /// Each decision takes effect this many microseconds later. At most two seconds.
    pub reaction_delay_us: u32,
    /// The standard deviation of an error added to each decided turn, in degrees.
    pub aim_noise_deg: f32,
    /// Multiplies the policy's own temperature. More than 1 is more erratic, and 0 always takes the
    /// likeliest action.
    pub temperature: f32,
}

impl Default for StandinHandicap {
    fn default() -> Self {
        Handicap::default().into()
    }
}

impl From<Handicap> for StandinHandicap {
    fn from(Handicap { reaction_delay_us, aim_noise_deg, temperature }: Handicap) -> Self {
        Self { size: 0, reaction_delay_us, aim_noise_deg, temperature }
    }
}

/// What a bot may not do, such as fire with an empty magazine.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinMask {
    /// Set by `standin_mask_init`.
    pub size: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// Bit `i` keeps button `i` up.
    pub buttons: u64,
    /// For each choice, bit `i` forbids option `i`. One option must remain.
    pub options: [u64; MAX_CHOICES],
}

/// Parts of a bot's action that the host dictates, as in a cutscene. It outranks a mask.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinOverride {
    /// Set by `standin_override_init`.
    pub size: u32,
    /// Not 0 dictates the turn.
    pub aim: u32,
    /// Bit `i` dictates button `i`.
    pub buttons: u64,
    /// Bit `i` dictates choice `i`.
    pub choices: u64,
    /// Bit `i` dictates axis `i`.
    pub axes: u64,
    /// The values to use. Its turn is that of one decision period.
    pub action: Action,
}

growable!(StandinFrameAction: 304, StandinHandicap: 16, StandinMask: 144, StandinOverride: 320);

/// Fills in no handicap. Pass `sizeof(StandinHandicap)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_handicap_init(
    handicap: *mut StandinHandicap,
    size: usize,
) -> StandinResult {
    call(None, || {
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { Destination::new("handicap", handicap, size) }?.write_def(Default::default())
    })
}

/// Sets every field of a handicap to that of one of `STANDIN_DIFFICULTY_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_handicap_set_difficulty(
    handicap: *mut StandinHandicap,
    difficulty: u32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        let preset = Handicap::from(pick("difficulty", difficulty, &DIFFICULTIES)?);
        // SAFETY: the host keeps the header's rule for sizes.
        let size = unsafe { read_def("handicap", handicap) }?.size as usize;
        // SAFETY: as many bytes were just read from there.
        unsafe { Destination::new("handicap", handicap, size) }?.write_def(preset.into())
    })
}

/// Fills in a mask that forbids nothing. Pass `sizeof(StandinMask)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_mask_init(mask: *mut StandinMask, size: usize) -> StandinResult {
    // SAFETY: the host keeps the header's rule for sizes.
    call(None, || unsafe { Destination::new("mask", mask, size) }?.write_def(Default::default()))
}

/// Fills in an override that dictates nothing. Pass `sizeof(StandinOverride)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_override_init(
    dictated: *mut StandinOverride,
    size: usize,
) -> StandinResult {
    call(None, || {
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { Destination::new("dictated", dictated, size) }?.write_def(Default::default())
    })
}

/// Gives an agent a policy, or takes it away with null. A change clears the agent's memory. The policy
/// also runs while a person or a script is in control, so that it can stand in with its memory warm.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_set_policy(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    policy: Option<&StandinPolicy>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        context.set_policy(agent, policy.map(|policy| &policy.0))
    })
}

/// Has an agent go on with a policy that has the schema and the widths of its own, as practice gives. Its memory and
/// its style stay as they are.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_replace_policy(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    next: Option<&StandinPolicy>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        context.replace_policy(agent, &required("next", next)?.0)
    })
}

/// Hands an agent to one of `STANDIN_SOURCE_*`. A policy that takes over holds the last input until
/// its first decision.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_set_control(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    control: u32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        context.set_control(agent, pick("control", control, &SOURCES)?)
    })
}

/// Reports a person's or a script's input for this frame. Its controls stand until the next call, and
/// several calls in one frame add up. Its turn must be 0 unless the agent has `STANDIN_AIM_FROM_INPUT`.
/// `timing` is one of `STANDIN_INPUT_*`.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_set_input(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    input: Option<&Action>,
    timing: u32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        let timing = pick("timing", timing, &TIMINGS)?;
        context.set_input(agent, required("input", input)?, timing)
    })
}

/// Reads what a bot does in this frame, as of the last step. It is idle under a person or a script.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_action(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    out_action: *mut StandinFrameAction,
    action_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        let frame = context.action(agent)?;
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { Destination::new("out_action", out_action, action_size) }?.write(for_c(frame))
    })
}

/// Reads what a bot has done since the last call, for a host that acts at another rate than it steps, as in
/// fixed physics steps. Turns add up, each press is given once, and a tap is held for one call.
/// The first call gives this frame's action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_take_action(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    out_action: *mut StandinFrameAction,
    action_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_action", out_action, action_size) }?;
        out.write(for_c(context.take_action(agent)?))
    })
}

fn for_c(frame: crate::FrameAction) -> StandinFrameAction {
    let crate::FrameAction { action, pressed, decided } = frame;
    StandinFrameAction { action, pressed, decided: decided.into(), reserved: 0 }
}

/// Weakens a bot from its next decision on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_set_handicap(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    handicap: *const StandinHandicap,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        // SAFETY: the host keeps the header's rule for sizes.
        let StandinHandicap { reaction_delay_us, aim_noise_deg, temperature, .. } =
            unsafe { read_def("handicap", handicap) }?;
        context.set_handicap(agent, &Handicap { reaction_delay_us, aim_noise_deg, temperature })
    })
}

/// Forbids actions from the next step on, until another mask is set. Null forbids nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_set_mask(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    mask: *const StandinMask,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        if mask.is_null() {
            return context.set_mask(agent, &Mask::default());
        }
        // SAFETY: the host keeps the header's rule for sizes.
        let mask = unsafe { read_def("mask", mask) }?;
        context.set_mask(agent, &Mask { buttons: mask.buttons, options: mask.options })
    })
}

/// Dictates parts of a bot's action from the next step on, until null ends it. The bot goes on sensing
/// and remembering, and its steps are recorded as a script's, with the parts that were left to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_set_override(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    dictated: *const StandinOverride,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        if dictated.is_null() {
            return context.set_override(agent, None);
        }
        // SAFETY: the host keeps the header's rule for sizes.
        let StandinOverride { aim, buttons, choices, axes, action, .. } =
            unsafe { read_def("dictated", dictated) }?;
        context
            .set_override(agent, Some(&Override { action, aim: aim != 0, buttons, choices, axes }))
    })
}

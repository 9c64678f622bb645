//! The duel from C.
#![cfg_attr(not(feature = "duel"), allow(unused))]

use super::buffer::StandinBuffer;
use super::call::{Guarded, StandinError, StandinResult, call, with_feature, with_guarded};
use super::context::{STANDIN_LEFT_HANDED, STANDIN_POSITIVE_X, STANDIN_POSITIVE_Z, coordinates};
use super::library::check_header;
use super::pointers::{
    Destination, bytes, give, growable, optional_text, point, read_def, required, slice,
    unless_negative,
};
use libc::{c_char, c_void};

/// Guards a target against a player's hand, and learns the player's habits. One thread at a time may use it, and
/// any thread.
pub struct StandinDuel(#[cfg(feature = "duel")] Guarded<crate::Duel>);

/// Nobody touched anything.
pub const STANDIN_CONTACT_NONE: u32 = 0;
/// The duellist's paddle met the hand.
pub const STANDIN_CONTACT_BLOCKED: u32 = 1;
/// The hand reached the target.
pub const STANDIN_CONTACT_TOUCHED: u32 = 2;

/// The host's axes, and the seed.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinDuelDef {
    /// Set by `standin_duel_def_init`.
    pub size: u32,
    /// As in `StandinContextDef`.
    pub forward: u32,
    /// As in `StandinContextDef`.
    pub up: u32,
    /// As in `StandinContextDef`.
    pub handedness: u32,
    /// As in `StandinContextDef`.
    pub units_per_metre: f64,
    /// A saved duel has its own.
    pub seed: u64,
}

/// Where a duellist's hand or sword should be, for a rig to follow.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinDuelPose {
    /// In world space.
    pub position: [f64; 3],
    /// Relative to the target, in the host's units a second.
    pub velocity: [f32; 3],
    /// The index of the move under way: by default 0 attacks, 1 defends and 2 stops.
    pub chosen: u32,
    /// From 0 to 1 as an attack winds up, and 1 while it is made; otherwise 0.
    pub wind_up: f32,
    /// One of `STANDIN_CONTACT_*`, by the settings' radii. It is only a report: the host decides what scores.
    pub contact: u32,
}

/// How a duellist is doing.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinDuelInfo {
    /// The points that it has won.
    pub points_won: u64,
    /// The points that the player has won.
    pub points_lost: u64,
    /// The share of its speed that the dial lets it use.
    pub effort: f32,
    /// The states that it has weights for.
    pub weighted_states: u32,
    /// The states in its model of the player.
    pub modelled_states: u32,
    /// The nodes searched for the decision under way.
    pub nodes: u32,
    /// How many decisions ahead that search is complete.
    pub depth: u32,
    /// Always 0.
    pub reserved: u32,
}

growable!(StandinDuelDef: 32, StandinDuelPose: 48, StandinDuelInfo: 40);

/// Fills in the defaults. Pass `sizeof(StandinDuelDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_duel_def_init(
    def: *mut StandinDuelDef,
    size: usize,
) -> StandinResult {
    let usual = StandinDuelDef {
        forward: STANDIN_POSITIVE_X,
        up: STANDIN_POSITIVE_Z,
        handedness: STANDIN_LEFT_HANDED,
        units_per_metre: 1.0,
        ..Default::default()
    };
    // SAFETY: the host keeps the header's rule for sizes.
    call(None, || unsafe { Destination::new("def", def, size) }?.write_def(usual))
}

#[cfg(feature = "duel")]
fn give_duel(
    header_version: u32,
    def: StandinDuelDef,
    out: Option<&mut *mut StandinDuel>,
    make: impl FnOnce(crate::Coordinates) -> crate::Result<crate::Duel>,
) -> crate::Result<()> {
    check_header(header_version)?;
    let duel = make(coordinates([def.forward, def.up, def.handedness], def.units_per_metre)?)?;
    give(required("out_duel", out)?, StandinDuel(Guarded::new("duel", duel)))
}

/// Creates a duellist from TOML `settings`, which may be null. Pass `STANDIN_VERSION` as `header_version`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_duel_create(
    header_version: u32,
    def: *const StandinDuelDef,
    settings: *const c_char,
    out_duel: Option<&mut *mut StandinDuel>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("duel", {
            // SAFETY: the host keeps the header's rules for sizes and text.
            let (def, settings) =
                unsafe { (read_def("def", def)?, optional_text("settings", settings)?) };
            give_duel(header_version, def, out_duel, |axes| {
                crate::Duel::new(settings.unwrap_or_default(), axes, def.seed)
            })
        })
    })
}

/// Creates a duellist that goes on exactly as a saved one would have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_duel_from_memory(
    header_version: u32,
    def: *const StandinDuelDef,
    data: *const c_void,
    size: usize,
    out_duel: Option<&mut *mut StandinDuel>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("duel", {
            // SAFETY: the host keeps the header's rules for sizes and arrays.
            let (def, file) = unsafe { (read_def("def", def)?, bytes(data, size)?) };
            give_duel(header_version, def, out_duel, |axes| crate::Duel::from_bytes(file, axes))
        })
    })
}

/// Frees a duellist.
#[unsafe(no_mangle)]
pub extern "C" fn standin_duel_destroy(duel: Option<Box<StandinDuel>>) {
    drop(duel);
}

/// Its whole state, with its settings, for a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn standin_duel_save(
    duel: Option<&StandinDuel>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("duel", duel, error, |duel| give(
        required("out_buffer", out_buffer)?,
        StandinBuffer(duel.to_bytes())
    ))
}

/// Moves on by a frame, of at most a decision's length; 0 is a pause. `hand` is the player's and `target` is what
/// it tries to touch, as three doubles each. `yaw_deg` is the way that the duellist faces, so that what it learns
/// turns with it. `state` has a value for each entry of the settings' `state`, which is none by default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_duel_step(
    duel: Option<&StandinDuel>,
    hand: *const f64,
    target: *const f64,
    yaw_deg: f32,
    state: *const f32,
    state_count: usize,
    elapsed_us: u64,
    out_pose: *mut StandinDuelPose,
    pose_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("duel", duel, error, |duel| {
        // SAFETY: the host keeps the header's rules for arrays and sizes.
        let (hand, target, state, out) = unsafe {
            (
                point("hand", hand)?,
                point("target", target)?,
                slice("state", state, state_count)?,
                Destination::new("out_pose", out_pose, pose_size)?,
            )
        };
        let crate::DuelPose { position, velocity, chosen, wind_up, contact } =
            duel.step(&crate::DuelView { hand, target, yaw_deg, state }, elapsed_us)?;
        let contact = match contact {
            crate::DuelContact::None => STANDIN_CONTACT_NONE,
            crate::DuelContact::Blocked => STANDIN_CONTACT_BLOCKED,
            crate::DuelContact::Touched => STANDIN_CONTACT_TOUCHED,
        };
        out.write(StandinDuelPose { position, velocity, chosen, wind_up, contact })
    })
}

/// Says who won a point: the player if `player_won` is not 0. It learns from that, and turns the dial.
#[unsafe(no_mangle)]
pub extern "C" fn standin_duel_score(
    duel: Option<&StandinDuel>,
    player_won: u32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("duel", duel, error, |duel| {
        duel.score(player_won != 0);
        Ok(())
    })
}

/// Puts the paddle back on guard at the next step, as for a new round or after a teleport. It keeps what it has
/// learned.
#[unsafe(no_mangle)]
pub extern "C" fn standin_duel_reset(
    duel: Option<&StandinDuel>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("duel", duel, error, |duel| {
        duel.reset();
        Ok(())
    })
}

/// The dial: it slows down or speeds up until the player wins about this share of the points. A negative share lets
/// it play its best.
#[unsafe(no_mangle)]
pub extern "C" fn standin_duel_set_player_success(
    duel: Option<&StandinDuel>,
    share: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("duel", duel, error, |duel| duel.set_player_success(unless_negative(share)))
}

/// Says how it is doing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_duel_info(
    duel: Option<&StandinDuel>,
    out_info: *mut StandinDuelInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("duel", duel, error, |duel| {
        let crate::DuelInfo {
            points: [points_won, points_lost],
            effort,
            states: [weighted_states, modelled_states],
            nodes,
            depth,
        } = duel.info();
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { Destination::new("out_info", out_info, info_size) }?.write(StandinDuelInfo {
            points_won,
            points_lost,
            effort,
            weighted_states,
            modelled_states,
            nodes,
            depth,
            reserved: 0,
        })
    })
}

/// The names of its moves, in order. The buffer holds UTF-8 with a line for each, and no terminator.
#[unsafe(no_mangle)]
pub extern "C" fn standin_duel_move_names(
    duel: Option<&StandinDuel>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("duel", duel, error, |duel| give(
        required("out_buffer", out_buffer)?,
        StandinBuffer(Vec::from_iter(duel.move_names()).join("\n").into())
    ))
}

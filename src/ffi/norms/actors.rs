//! A society's actors.

use super::StandinNorms;
use super::society::StandinSociety;
use crate::ffi::call::{StandinError, StandinResult, call, with_guarded};
use crate::ffi::pointers::{Destination, growable, pick, point, read_def, slice, text};
use libc::c_char;

/// It wants nothing.
pub const STANDIN_PHASE_IDLE: u32 = 0;
/// It is on its way to a resource.
pub const STANDIN_PHASE_APPROACHING: u32 = 1;
/// It is there, and it is not its turn.
pub const STANDIN_PHASE_WAITING: u32 = 2;
/// It is its turn, and it is going in.
pub const STANDIN_PHASE_ENGAGING: u32 = 3;
/// It is using the resource, until `standin_society_leave`.
pub const STANDIN_PHASE_ENGAGED: u32 = 4;

/// One behind another.
pub const STANDIN_WAITING_IN_LINE: u32 = 0;
/// In half circles around the resource.
pub const STANDIN_WAITING_CROWDING: u32 = 1;
/// Wherever it was when it began to wait.
pub const STANDIN_WAITING_IN_PLACE: u32 = 2;

/// What kind of actor it is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinActorDef {
    /// Set by `standin_actor_def_init`.
    pub size: u32,
    /// One of `STANDIN_WAITING_*`.
    pub style: u32,
    /// Not 0 for a player, who decides for themselves. Their phase is read from how they move.
    pub untagged: u32,
}

/// What an actor should be doing.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinActorStatus {
    /// Where to walk to or stand, in world space.
    pub destination: [f64; 3],
    /// The resource that it has chosen, or 0.
    pub resource: u64,
    /// One of `STANDIN_PHASE_*`.
    pub phase: u32,
    /// How many it believes are before it.
    pub place: u32,
}

/// An actor's phase or resource has changed.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinPhaseChange {
    /// 0 if there was no change left to take.
    pub actor: u64,
    /// The resource that it has chosen, or 0.
    pub resource: u64,
    /// One of `STANDIN_PHASE_*`.
    pub phase: u32,
    /// Always 0.
    pub reserved: u32,
}

growable!(StandinActorDef: 12, StandinActorStatus: 40, StandinPhaseChange: 24);

#[cfg(feature = "norms")]
fn phase_number(phase: crate::Phase) -> u32 {
    match phase {
        crate::Phase::Idle => STANDIN_PHASE_IDLE,
        crate::Phase::Approaching => STANDIN_PHASE_APPROACHING,
        crate::Phase::Waiting => STANDIN_PHASE_WAITING,
        crate::Phase::Engaging => STANDIN_PHASE_ENGAGING,
        crate::Phase::Engaged => STANDIN_PHASE_ENGAGED,
    }
}

/// Fills in the defaults. Pass `sizeof(StandinActorDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_actor_def_init(
    def: *mut StandinActorDef,
    size: usize,
) -> StandinResult {
    // SAFETY: the host keeps the header's rule for sizes.
    call(None, || unsafe { Destination::new("def", def, size) }?.write_def(Default::default()))
}

/// Adds an actor, or changes its norms or its style at any time. With null `norms` it goes by arrival. A change of
/// `untagged` makes it idle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_set_actor(
    society: Option<&StandinSociety>,
    actor: u64,
    norms: Option<&StandinNorms>,
    def: *const StandinActorDef,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        use crate::WaitingStyle::{Crowding, InLine, InPlace};
        let styles = [
            (STANDIN_WAITING_IN_LINE, InLine),
            (STANDIN_WAITING_CROWDING, Crowding),
            (STANDIN_WAITING_IN_PLACE, InPlace),
        ];
        // SAFETY: the host keeps the header's rule for sizes.
        let def = unsafe { read_def("def", def) }?;
        let config = crate::ActorConfig {
            norms: norms.map(|norms| norms.0.clone()).unwrap_or_default(),
            style: pick("style", def.style, &styles)?,
            untagged: def.untagged != 0,
        };
        held.society.set_actor(actor, &config)
    })
}

/// Takes an actor away. Others forget it once they have not seen it for a while.
#[unsafe(no_mangle)]
pub extern "C" fn standin_society_remove_actor(
    society: Option<&StandinSociety>,
    actor: u64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| held.society.remove_actor(actor))
}

/// Sets a fact that norms may name as `actor.NAME`. A trait is a fact of 1, and one that was never set is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_set_actor_fact(
    society: Option<&StandinSociety>,
    actor: u64,
    name: *const c_char,
    value: f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        // SAFETY: the host keeps the header's rule for text.
        held.society.set_fact(crate::FactOwner::Actor(actor), unsafe { text("name", name) }?, value)
    })
}

/// Sets a fact that norms may name as `pair.NAME`, for when the first actor stands ahead of the second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_set_pair_fact(
    society: Option<&StandinSociety>,
    ahead: u64,
    behind: u64,
    name: *const c_char,
    value: f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        // SAFETY: the host keeps the header's rule for text.
        held.society.set_fact(
            crate::FactOwner::Pair(ahead, behind),
            unsafe { text("name", name) }?,
            value,
        )
    })
}

/// Says where an actor's feet are, as three doubles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_set_position(
    society: Option<&StandinSociety>,
    actor: u64,
    position: *const f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        held.society.set_position(actor, unsafe { point("position", position) }?)
    })
}

/// Makes an actor want one of these resources, or any if there are none. It gives up any place that it had.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_request(
    society: Option<&StandinSociety>,
    actor: u64,
    resources: *const u64,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        // SAFETY: the host keeps the header's rule for arrays.
        held.society.request(actor, unsafe { slice("resources", resources, count) }?)
    })
}

/// An actor is done with its resource, or no longer wants one.
#[unsafe(no_mangle)]
pub extern "C" fn standin_society_leave(
    society: Option<&StandinSociety>,
    actor: u64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| held.society.leave(actor))
}

/// Shows `viewer` another actor's tags as they are now, for a host with senses of its own.
#[unsafe(no_mangle)]
pub extern "C" fn standin_society_perceive(
    society: Option<&StandinSociety>,
    viewer: u64,
    seen: u64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| held.society.perceive(viewer, seen))
}

/// Says what an actor should be doing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_status(
    society: Option<&StandinSociety>,
    actor: u64,
    out_status: *mut StandinActorStatus,
    status_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        let crate::ActorStatus { phase, resource, place, destination } =
            held.society.status(actor)?;
        let status = StandinActorStatus {
            destination,
            resource: resource.unwrap_or(0),
            phase: phase_number(phase),
            place,
        };
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { Destination::new("out_status", out_status, status_size) }?.write(status)
    })
}

/// Takes the oldest change of phase, or one whose actor is 0. The latest 65,536 are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_poll_event(
    society: Option<&StandinSociety>,
    out_change: *mut StandinPhaseChange,
    change_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_change", out_change, change_size) }?;
        let change = held.society.poll_event().map(|change| StandinPhaseChange {
            actor: change.actor,
            resource: change.resource.unwrap_or(0),
            phase: phase_number(change.phase),
            reserved: 0,
        });
        out.write(change.unwrap_or_default())
    })
}

//! A society and its resources.

use crate::ffi::call::{Guarded, StandinError, StandinResult, call, with_feature, with_guarded};
use crate::ffi::context::{
    STANDIN_LEFT_HANDED, STANDIN_POSITIVE_X, STANDIN_POSITIVE_Z, coordinates,
};
use crate::ffi::library::check_header;
use crate::ffi::pointers::{Destination, give, growable, lend, read_def, required, text};
use libc::c_char;

/// Actors who queue for resources, under ids of the host's choosing that are not 0. It only passes on what each can
/// see: every actor decides alone. One thread at a time may use it, and any thread.
pub struct StandinSociety(#[cfg(feature = "norms")] pub(super) Guarded<HeldSociety>);

#[cfg(feature = "norms")]
pub(super) struct HeldSociety {
    pub society: crate::Society,
    /// The one that was last lent.
    queue: Vec<u64>,
}

/// The host's axes, and how actors perceive and how patient they are, in metres and seconds.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinSocietyDef {
    /// Set by `standin_society_def_init`.
    pub size: u32,
    /// As in `StandinContextDef`.
    pub forward: u32,
    /// As in `StandinContextDef`.
    pub up: u32,
    /// As in `StandinContextDef`.
    pub handedness: u32,
    /// As in `StandinContextDef`.
    pub units_per_metre: f64,
    /// An actor sees all others this near. 0 leaves it to `standin_society_perceive`.
    pub sight_range: f32,
    /// For how long it believes what it saw.
    pub memory: f32,
    /// How often it thinks.
    pub think_interval: f32,
    /// For how long it lets a free resource wait for someone else.
    pub patience: f32,
    /// One who takes longer than this to get in gives up its turn.
    pub turn_limit: f32,
    /// Leave it 0.
    pub reserved: u32,
}

/// A door, a counter or a task. Its radii and spacing are metres.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinResourceDef {
    /// Set by `standin_resource_def_init`.
    pub size: u32,
    /// How many can use it at once.
    pub capacity: u32,
    /// Where it is used, in world space.
    pub position: [f64; 3],
    /// Towards its queue, or for a door, its outside.
    pub yaw_deg: f32,
    /// Not 0 for a door, which has a queue on each side and lets only one side through at a time.
    pub two_sided: u32,
    /// An actor has arrived once it is this near, or as near as the end of the line.
    pub waiting_radius: f32,
    /// It is engaged once it is this near.
    pub use_radius: f32,
    /// Between those who wait.
    pub spacing: f32,
    /// Leave it 0.
    pub reserved: u32,
}

growable!(StandinSocietyDef: 48, StandinResourceDef: 56);

/// Fills in the defaults. Pass `sizeof(StandinSocietyDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_def_init(
    def: *mut StandinSocietyDef,
    size: usize,
) -> StandinResult {
    call(None, || {
        with_feature!("norms", {
            let crate::SocietyConfig {
                sight_range,
                memory,
                think_interval,
                patience,
                turn_limit,
                ..
            } = Default::default();
            let usual = StandinSocietyDef {
                forward: STANDIN_POSITIVE_X,
                up: STANDIN_POSITIVE_Z,
                handedness: STANDIN_LEFT_HANDED,
                units_per_metre: 1.0,
                sight_range,
                memory,
                think_interval,
                patience,
                turn_limit,
                ..Default::default()
            };
            // SAFETY: the host keeps the header's rule for sizes.
            unsafe { Destination::new("def", def, size) }?.write_def(usual)
        })
    })
}

/// Fills in the defaults. Pass `sizeof(StandinResourceDef)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_resource_def_init(
    def: *mut StandinResourceDef,
    size: usize,
) -> StandinResult {
    call(None, || {
        with_feature!("norms", {
            let crate::ResourceConfig { capacity, waiting_radius, use_radius, spacing, .. } =
                Default::default();
            let usual = StandinResourceDef {
                capacity,
                waiting_radius,
                use_radius,
                spacing,
                ..Default::default()
            };
            // SAFETY: the host keeps the header's rule for sizes.
            unsafe { Destination::new("def", def, size) }?.write_def(usual)
        })
    })
}

/// Creates a society with nobody in it. Pass `STANDIN_VERSION` as `header_version`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_create(
    header_version: u32,
    def: *const StandinSocietyDef,
    out_society: Option<&mut *mut StandinSociety>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("norms", {
            check_header(header_version)?;
            // SAFETY: the host keeps the header's rule for sizes.
            let def = unsafe { read_def("def", def) }?;
            let society = crate::Society::new(&crate::SocietyConfig {
                coordinates: coordinates(
                    [def.forward, def.up, def.handedness],
                    def.units_per_metre,
                )?,
                sight_range: def.sight_range,
                memory: def.memory,
                think_interval: def.think_interval,
                patience: def.patience,
                turn_limit: def.turn_limit,
            })?;
            let held = HeldSociety { society, queue: Vec::new() };
            give(
                required("out_society", out_society)?,
                StandinSociety(Guarded::new("society", held)),
            )
        })
    })
}

/// Frees a society.
#[unsafe(no_mangle)]
pub extern "C" fn standin_society_destroy(society: Option<Box<StandinSociety>>) {
    drop(society);
}

/// Adds a resource, or moves or changes it. Every actor knows of every resource.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_set_resource(
    society: Option<&StandinSociety>,
    resource: u64,
    def: *const StandinResourceDef,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        // SAFETY: the host keeps the header's rule for sizes.
        let def = unsafe { read_def("def", def) }?;
        let StandinResourceDef {
            position,
            yaw_deg,
            capacity,
            waiting_radius,
            use_radius,
            spacing,
            ..
        } = def;
        let two_sided = def.two_sided != 0;
        held.society.set_resource(
            resource,
            &crate::ResourceConfig {
                position,
                yaw_deg,
                capacity,
                two_sided,
                waiting_radius,
                use_radius,
                spacing,
            },
        )
    })
}

/// Takes a resource away. Those who wanted it choose another, or become idle.
#[unsafe(no_mangle)]
pub extern "C" fn standin_society_remove_resource(
    society: Option<&StandinSociety>,
    resource: u64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| held.society.remove_resource(resource))
}

/// Sets a fact that norms may name as `resource.NAME`. One that was never set is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_society_set_resource_fact(
    society: Option<&StandinSociety>,
    resource: u64,
    name: *const c_char,
    value: f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        // SAFETY: the host keeps the header's rule for text.
        held.society.set_fact(
            crate::FactOwner::Resource(resource),
            unsafe { text("name", name) }?,
            value,
        )
    })
}

/// Moves on by a frame; 0 is a pause. Those who are due all decide on the tags as they were before it.
#[unsafe(no_mangle)]
pub extern "C" fn standin_society_step(
    society: Option<&StandinSociety>,
    elapsed_us: u64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        held.society.step(elapsed_us);
        Ok(())
    })
}

/// Lends the queue for a resource as `viewer` believes it to be, first to go first, until the next such call. An idle
/// or untagged actor believes only what `standin_society_perceive` has shown it.
#[unsafe(no_mangle)]
pub extern "C" fn standin_society_queue(
    society: Option<&StandinSociety>,
    viewer: u64,
    resource: u64,
    out_actors: Option<&mut *const u64>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_guarded!("norms", society, error, |held| {
        let out = lend("out_actors", out_actors, out_count)?;
        held.queue = held.society.queue(viewer, resource)?;
        out(&held.queue)
    })
}

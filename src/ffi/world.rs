//! Entities, sounds and rays for C.

use super::agent::{StandinAgent, with_agent};
use super::call::{StandinError, StandinResult};
use super::context::{StandinContext, with_context};
use super::pointers::{growable, pick, read_array, required, slice};
use crate::{Entity, Hit, Ray, Shape, Sound};

/// Uses `radius`.
pub const STANDIN_SHAPE_SPHERE: u32 = 0;
/// Upright. Uses `radius` and `half_height`.
pub const STANDIN_SHAPE_CAPSULE: u32 = 1;
/// Uses `half_extents` and `yaw_deg`.
pub const STANDIN_SHAPE_BOX: u32 = 2;

/// Something that agents can see or take a bearing on. It needs no collider. Start from all zeros.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinEntity {
    /// The host's own number for it, or 0 if no agent, sound or hit refers to it.
    pub id: u64,
    /// In world space.
    pub center: [f64; 3],
    /// An index among the schema's classes.
    pub class_index: u32,
    /// Entities of the viewer's team are friends. Team 0 has no friends.
    pub team: u32,
    /// One of `STANDIN_SHAPE_*`.
    pub shape: u32,
    /// In the host's units.
    pub radius: f32,
    /// From the centre to the tip, in the host's units.
    pub half_height: f32,
    /// Along the world's axes, in the host's units.
    pub half_extents: [f32; 3],
    /// Turns the box to the right, in degrees.
    pub yaw_deg: f32,
    /// Leave it 0.
    pub reserved: u32,
}

/// One noise. Start from all zeros.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinSound {
    /// In world space.
    pub position: [f64; 3],
    /// The id of the entity that made it, whose agent does not hear it; or 0.
    pub source: u64,
    /// An index among the schema's sounds.
    pub kind: u32,
    /// How far it carries in the host's units, or 0 for as far as the schema hears.
    pub range: f32,
}

growable!(StandinEntity: 72, StandinSound: 40);

impl From<StandinSound> for Sound {
    fn from(StandinSound { position, source, kind, range }: StandinSound) -> Self {
        Self { kind, position, source, range }
    }
}

/// Replaces all entities. They stand until the next call. Pass `sizeof(StandinEntity)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_context_set_entities(
    context: Option<&StandinContext>,
    entities: *const StandinEntity,
    count: usize,
    entity_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| {
        // SAFETY: the host keeps the header's rules for arrays and sizes.
        let entities = unsafe { read_array("entities", entities, count, entity_size) }?;
        context.set_entities_from(entities.map(|entity| {
            let StandinEntity {
                id, center, team, radius, half_height, half_extents, yaw_deg, ..
            } = entity;
            let shapes = [
                (STANDIN_SHAPE_SPHERE, Shape::Sphere { radius }),
                (STANDIN_SHAPE_CAPSULE, Shape::Capsule { radius, half_height }),
                (STANDIN_SHAPE_BOX, Shape::Box { half_extents, yaw_deg }),
            ];
            Ok(Entity {
                id,
                class: entity.class_index,
                team,
                center,
                shape: pick("shape", entity.shape, &shapes)?,
            })
        }))
    })
}

/// Adds sounds. Each agent keeps what it hears until its next decision. Pass `sizeof(StandinSound)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_context_add_sounds(
    context: Option<&StandinContext>,
    sounds: *const StandinSound,
    count: usize,
    sound_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| {
        // SAFETY: the host keeps the header's rules for arrays and sizes.
        let sounds = unsafe { read_array("sounds", sounds, count, sound_size) }?;
        context.add_sounds_from(sounds.map(|sound| Ok(sound.into())))
    })
}

/// Has one agent hear a sound, from its last pose. This suits a host that decides who hears what.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_hear(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    sound: *const StandinSound,
    sound_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { read_array("sound", sound, 1, sound_size) }?
            .try_for_each(|sound| context.hear(agent, sound.into()))
    })
}

/// Has the agents that are due sense the world as it was reported, and lists the rays that they need.
/// The context owns the list, which lasts until the next call that steps, restores or creates an
/// agent. The ticket names it when its hits are submitted, in this frame or a later one.
#[unsafe(no_mangle)]
pub extern "C" fn standin_context_list_rays(
    context: Option<&StandinContext>,
    out_ticket: Option<&mut u64>,
    out_rays: Option<&mut *const Ray>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| {
        let (ticket, rays) = (required("out_ticket", out_ticket)?, required("out_rays", out_rays)?);
        let (count, list) = (required("out_count", out_count)?, context.list_rays());
        (*ticket, *rays, *count) = (list.ticket, list.rays.as_ptr(), list.rays.len());
        Ok(())
    })
}

/// Answers rays of the list with this ticket, in any order and any number of calls. A ray that has no
/// answer when its agent decides shows no entities, and an answer after that is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_context_submit_hits(
    context: Option<&StandinContext>,
    ticket: u64,
    hits: *const Hit,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| {
        // SAFETY: the host keeps the header's rule for arrays.
        context.submit_hits(ticket, unsafe { slice("hits", hits, count) }?)
    })
}

/// Says that the host's origin has moved to this point, given in the old coordinates. What was
/// reported before stays where it was, and recorded positions do not jump.
#[unsafe(no_mangle)]
pub extern "C" fn standin_context_shift_origin(
    context: Option<&StandinContext>,
    x: f64,
    y: f64,
    z: f64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| context.shift_origin([x, y, z]))
}

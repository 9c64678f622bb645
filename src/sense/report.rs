//! What a host reports and casts, in its own axes and units.

/// Where an agent is and where it looks. Frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Pose {
    /// The character's origin, in world space. Recordings hold this point.
    pub position: [f64; 3],
    /// From `position` to the eyes, along the world's axes. Rays and hearing start there.
    pub eye_offset: [f32; 3],
    /// Units a second, along the world's axes.
    pub velocity: [f32; 3],
    /// Degrees to the right of the forward axis, in any number of turns.
    pub yaw_deg: f32,
    /// Degrees above the horizon, in any number of turns.
    pub pitch_deg: f32,
}

/// The outline of an entity, around its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Shape {
    Sphere {
        radius: f32,
    },
    /// Upright. `half_height` reaches from the centre to the tip.
    Capsule {
        radius: f32,
        half_height: f32,
    },
    /// `half_extents` lie along the world's axes until `yaw_deg` turns the box to the right.
    Box {
        half_extents: [f32; 3],
        yaw_deg: f32,
    },
}

/// Something that agents can see or take a bearing on. It needs no collider.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entity {
    /// The host's own number for it, or 0 if no agent, sound or hit refers to it.
    pub id: u64,
    /// An index among the schema's classes.
    pub class: u32,
    /// Entities of the viewer's team are friends. Team 0 has no friends.
    pub team: u32,
    /// In world space.
    pub center: [f64; 3],
    /// Its outline.
    pub shape: Shape,
}

impl Entity {
    /// An entity without id or team.
    pub fn new(class: u32, center: [f64; 3], shape: Shape) -> Self {
        Self { id: 0, class, team: 0, center, shape }
    }

    /// Gives it an id.
    pub fn with_id(self, id: u64) -> Self {
        Self { id, ..self }
    }

    /// Puts it in a team.
    pub fn with_team(self, team: u32) -> Self {
        Self { team, ..self }
    }
}

/// One noise.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sound {
    /// An index among the schema's sounds.
    pub kind: u32,
    /// In world space.
    pub position: [f64; 3],
    /// The id of the entity that made it, whose agent does not hear it; or 0.
    pub source: u64,
    /// How far it carries, or 0 for as far as the schema hears.
    pub range: f32,
}

impl Sound {
    /// A sound that everyone in the schema's range hears.
    pub fn new(kind: u32, position: [f64; 3]) -> Self {
        Self { kind, position, source: 0, range: 0.0 }
    }

    /// Names the entity that made it.
    pub fn with_source(self, source: u64) -> Self {
        Self { source, ..self }
    }

    /// Limits how far it carries.
    pub fn with_range(self, range: f32) -> Self {
        Self { range, ..self }
    }
}

/// A ray for the host to cast against the world's geometry. Frozen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Ray {
    /// In world space.
    pub origin: [f64; 3],
    /// Of unit length.
    pub direction: [f32; 3],
    /// How far to cast, in the host's units.
    pub length: f32,
    /// The entity id of the agent that looks, whose own colliders the cast should ignore.
    pub viewer: u64,
}

/// The answer to one ray. Rays that met nothing need an answer too. Frozen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Hit {
    /// The ray's index in its list.
    pub ray: u32,
    /// To the first blocking surface, in the host's units; negative if the ray met nothing.
    pub distance: f32,
    /// The id of the reported entity that was hit, or 0 for the world.
    pub entity: u64,
}

impl Hit {
    /// The answer for a ray that met the world at `distance`, or met nothing.
    pub fn world(ray: u32, distance: Option<f32>) -> Self {
        Self { ray, distance: distance.unwrap_or(-1.0), entity: 0 }
    }
}

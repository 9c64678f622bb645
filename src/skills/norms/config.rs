//! How a society, its resources and its actors are set up.

use super::conduct::WaitingStyle;
use super::rules::Norms;
use crate::coordinates::Coordinates;

/// How actors perceive and how patient they are, in metres and seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SocietyConfig {
    /// The host's axes and units.
    pub coordinates: Coordinates,
    /// An actor sees all others this near. 0 leaves it to [`Society::perceive`].
    pub sight_range: f32,
    /// For how long it believes what it saw.
    pub memory: f32,
    /// How often it thinks.
    pub think_interval: f32,
    /// For how long it lets a free resource wait for someone else.
    pub patience: f32,
    /// One who takes longer than this to get in gives up its turn.
    pub turn_limit: f32,
}

impl Default for SocietyConfig {
    fn default() -> Self {
        Self {
            coordinates: Coordinates::default(),
            sight_range: 15.0,
            memory: 2.0,
            think_interval: 0.2,
            patience: 3.0,
            turn_limit: 15.0,
        }
    }
}

/// A door, a counter or a task. Its radii and spacing are metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ResourceConfig {
    /// Where it is used.
    pub position: [f64; 3],
    /// Towards its queue, or for a door, its outside.
    pub yaw_deg: f32,
    /// How many can use it at once.
    pub capacity: u32,
    /// A door has a queue on each side, and lets only one side through at a time.
    pub two_sided: bool,
    /// An actor has arrived once it is this near, or as near as the end of the line.
    pub waiting_radius: f32,
    /// It is engaged once it is this near.
    pub use_radius: f32,
    /// Between those who wait.
    pub spacing: f32,
}

impl Default for ResourceConfig {
    fn default() -> Self {
        Self {
            position: [0.0; 3],
            yaw_deg: 0.0,
            capacity: 1,
            two_sided: false,
            waiting_radius: 3.0,
            use_radius: 0.5,
            spacing: 0.8,
        }
    }
}

/// What kind of actor it is.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct ActorConfig {
    /// What it keeps to, and expects of others.
    pub norms: Norms,
    /// Where it waits.
    pub style: WaitingStyle,
    /// A player, who decides for themselves. Their tags are read from how they move.
    pub untagged: bool,
}

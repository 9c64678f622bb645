//! A headless two-against-two bomb game, by the rules in "Human-like Bots for Tactical Shooters Using
//! Compute-Efficient Sensors". It uses Standin as any game would, so it doubles as an example host.
//!
//! Lengths are metres, with x forward, y right and z up.

mod arena;
mod body;
mod bout;
mod charger;
mod controls;
mod crowd;
mod game;
mod level;
mod report;
mod senses;
mod teacher;
mod waypoints;

pub use arena::{Arena, Driver, Setup};
pub use bout::Bout;
pub use controls::{Controls, Key};
pub use crowd::{Crowd, Report};
pub use game::{Outcome, Side, Start};
pub use level::{Block, Level};
pub use report::{Frame, PlayerFrame, Round, Vantage};

type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The length of a frame: two to each decision.
pub const FRAME_US: u64 = 31_250;
const FRAME_SECONDS: f32 = FRAME_US as f32 / 1e6;

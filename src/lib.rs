//! Game characters that play like the people who taught them.
//!
//! A [`Schema`] says what a character senses and does. A [`Context`] holds agents: each frame the
//! host reports the world, casts the rays that the context lists, and steps it. A [`Recorder`] keeps
//! what people did, a trainer turns that into a [`Policy`], and the policy plays.
//!
//! ```
//! # #[cfg(feature = "train")] {
//! use standin::*;
//!
//! let schema = Schema::parse(r#"
//!     decisions_per_second = 10
//!     features = [{ name = "danger" }]
//!     buttons = [{ name = "duck" }]
//! "#)?;
//! let mut context = Context::new(&schema, &ContextConfig::default())?;
//! let agent = context.create_agent(&AgentConfig::default())?;
//!
//! // Record a script that ducks in danger.
//! let recorder = context.record_to_memory(&RecorderOptions::default())?;
//! context.set_recorder(agent, Some(&recorder))?;
//! context.set_control(agent, Source::Script)?;
//! for frame in 0..500 {
//!     let mut input = Action::default();
//!     input.set_button(0, frame % 3 == 0);
//!     context.set_feature(agent, 0, f32::from(frame % 3 == 0))?;
//!     context.set_input(agent, &input, InputTiming::BeforeMovement)?;
//!     context.step(100_000);
//! }
//! context.set_recorder(agent, None)?;
//! recorder.close()?;
//!
//! // Train on it.
//! let mut config = TrainConfig::default();
//! (config.window, config.architecture.lstm) = (4, vec![]);
//! let recording = Recording::from_bytes(&recorder.drain())?;
//! let mut trainer = Trainer::new(&schema, &config, &[recording], &[])?;
//! while !trainer.advance(1000)?.finished {}
//!
//! // Let the policy stand in.
//! context.set_policy(agent, Some(&trainer.policy().policy()?))?;
//! context.set_control(agent, Source::Policy)?;
//! context.set_feature(agent, 0, 1.0)?;
//! context.step(100_000);
//! assert!(context.action(agent)?.action.button(0));
//! # }
//! # Ok::<(), standin::Error>(())
//! ```
#![cfg_attr(test, allow(unused))]

mod act;
mod context;
mod coordinates;
mod error;
#[cfg(not(test))]
mod ffi;
mod file;
mod math;
mod memory;
mod policy;
mod record;
#[cfg(feature = "scene")]
mod scene;
mod schema;
mod sense;
mod skills;
/// cbindgen:ignore
mod stored;
#[cfg(feature = "train")]
mod train;
mod tryout;
// Shared with the command-line tool, and no part of the interface.
#[doc(hidden)]
pub mod typed;

pub use act::{Difficulty, FrameAction, Handicap, InputTiming, Mask, Override};
pub use context::{
    AgentConfig, AgentId, AgentStatus, AimSource, Context, ContextConfig, Counters, Explanation,
    Fallback, Order, OrderState, OrderStatus, RayList, Resensing, ResensingProgress, Warning,
    WarningKind,
};
pub use coordinates::{Coordinates, Direction, Handedness};
pub use error::{Error, ErrorKind, Result};
pub use file::{FileKind, write_file};
#[cfg(feature = "onnx")]
pub use policy::onnx::{LstmForm, OnnxImport, OnnxPolicyFile, import_onnx, load_onnx_runtime};
pub use policy::{
    Architecture, Kernel, LessonImport, LessonInfo, Lessons, Policy, PolicyFile, Style,
    TrainingSummary,
};
pub use record::{
    Episode, Event, Recorder, RecorderOptions, RecorderStats, Recording, Source, Splice, Step,
    Undictated,
};
#[cfg(feature = "scene")]
pub use scene::Scene;
pub use schema::{
    Action, ActionParts, Field, MAX_AXES, MAX_BUTTONS, MAX_CHOICES, ObservationLayout, Schema,
};
pub use sense::{Entity, Hit, Pose, Ray, Shape, SightLevel, Sound};
#[cfg(feature = "duel")]
pub use skills::duel::{Duel, DuelContact, DuelInfo, DuelPose, DuelView};
#[cfg(feature = "nav")]
pub use skills::nav::*;
#[cfg(feature = "norms")]
pub use skills::norms::{
    Actor, ActorConfig, ActorStatus, FactOwner, Facts, Norms, Phase, PhaseChange, Queues, Resource,
    ResourceConfig, Society, SocietyConfig, WaitingStyle,
};
#[cfg(feature = "weapons")]
pub use skills::weapons::{WeaponChoice, WeaponChooser};
#[cfg(feature = "train")]
pub use train::{Diagnosis, diagnosis};
#[cfg(feature = "train")]
pub use train::{
    EpochReport, HandScore, HeadScore, LessonsReview, Practice, PracticeConfig, PracticeRound,
    Progress, ReviewCounts, Score, TrainConfig, Trainer,
};
pub use tryout::{Estimate, Tryout, TryoutConfig, TryoutProgress, TryoutRound, TryoutStanding};

/// Unit tests leave out the exported functions, which would have them compile the whole library again.
#[cfg(test)]
mod ffi {
    #![allow(unsafe_code)]
    mod call;
    mod pointers;
}

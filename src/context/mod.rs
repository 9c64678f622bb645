//! Agents, their schedule, and the step.

mod agent;
mod binding;
mod config;
mod control;
mod orders;
mod queue;
mod rays;
mod resense;
mod roster;
#[cfg(feature = "nav")]
mod router;
#[cfg(feature = "nav")]
mod routing;
mod runner;
mod schedule;
mod senses;
mod sensors;
mod slots;
mod snapshot;
mod step;
mod teaching;
mod unlit;
mod warnings;

pub use agent::{Explanation, Fallback, Order, OrderState};
pub use config::{AgentConfig, AimSource, ContextConfig};
pub use orders::OrderStatus;
pub use rays::RayList;
pub use resense::{Resensing, ResensingProgress};
pub use roster::AgentStatus;
pub use slots::AgentId;
pub use warnings::{Warning, WarningKind};

use crate::error::{Result, within};
use crate::policy::Kernel;
use crate::policy::net::kernels::Engine;
use crate::record::{Recorder, RecorderOptions};
use crate::schema::Schema;
use crate::sense::{Entity, Sound};
use agent::Agent;
use binding::Bindings;
use queue::RayQueue;
use schedule::Clock;
use sensors::Sensors;
use slots::Slots;
use std::path::Path;
use warnings::Warnings;

/// The agents of one schema in one world.
///
/// Each frame: report poses, features, entities, sounds and people's input; call
/// [`Self::list_rays`], cast them and [`Self::submit_hits`]; call [`Self::step`]; read each bot's
/// [`Self::action`]. The same calls always give the same bits.
pub struct Context {
    schema: Schema,
    config: ContextConfig,
    clock: Clock,
    sensors: Sensors,
    agents: Slots<Agent>,
    bindings: Bindings,
    queue: RayQueue,
    warnings: Warnings,
    #[cfg(feature = "nav")]
    router: Option<router::Router>,
    /// For the frame in progress, and for the last whole one.
    counting: Counters,
    counters: Counters,
}

/// The work of one frame, for a host's statistics display.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// The bytes that the context and its agents hold, without policies and recorders.
    pub memory_bytes: u64,
    /// The bytes of the policies in use, which other contexts may share.
    pub policy_bytes: u64,
    /// The agents in the context.
    pub agents: u32,
    /// The rays listed.
    pub rays: u32,
    /// The decisions made.
    pub decisions: u32,
    /// The agents that were due, but that a cap put off to a later frame.
    pub deferred: u32,
    /// The rays that had no answer when their agent decided.
    pub unanswered_rays: u32,
    /// The hits that arrived after their agent had decided.
    pub late_hits: u32,
}

impl Context {
    /// An empty context.
    pub fn new(schema: &Schema, config: &ContextConfig) -> Result<Self> {
        within("sensing_delay_us", config.sensing_delay_us, 0, schema.period_us() as u32)?;
        Ok(Self {
            schema: schema.clone(),
            config: config.clone(),
            clock: Clock::default(),
            sensors: Sensors::new(schema, config.coordinates),
            agents: Slots::default(),
            bindings: Bindings::new(Engine::new(config.kernel)?),
            queue: RayQueue::default(),
            warnings: Warnings::new(schema),
            #[cfg(feature = "nav")]
            router: None,
            counting: Counters::default(),
            counters: Counters::default(),
        })
    }

    /// The schema of its agents.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// What runs its networks.
    pub fn kernel(&self) -> Kernel {
        self.bindings.engine.kernel()
    }

    /// The work of the last frame.
    pub fn counters(&self) -> Counters {
        let agents: usize = self.agents.iter().map(|(_, agent)| agent.heap_bytes()).sum();
        let batches: usize = self.bindings.iter().map(|binding| binding.heap_bytes()).sum();
        let shared = self.agents.heap_bytes() + self.sensors.heap_bytes() + self.queue.heap_bytes();
        Counters {
            memory_bytes: (agents + batches + shared) as u64,
            policy_bytes: self
                .bindings
                .iter()
                .map(|binding| binding.policy.memory_bytes() as u64)
                .sum(),
            agents: self.agents.len() as u32,
            ..self.counters
        }
    }

    /// Changes the caps of [`ContextConfig`]. 0 is no cap.
    pub fn set_caps(&mut self, max_decisions_per_frame: u32, max_rays_per_frame: u32) {
        self.config.max_decisions_per_frame = max_decisions_per_frame;
        self.config.max_rays_per_frame = max_rays_per_frame;
    }

    /// The next thing that the host should know about, though no call failed. Each kind comes at
    /// most once in ten seconds of play.
    pub fn poll_warning(&mut self) -> Option<Warning> {
        self.warnings.poll(&self.schema, self.clock.real_us)
    }

    /// Replaces all entities. They stand until the next call.
    pub fn set_entities(&mut self, entities: &[Entity]) -> Result<()> {
        self.set_entities_from(entities.iter().copied().map(Ok))
    }

    pub(crate) fn set_entities_from(
        &mut self,
        entities: impl Iterator<Item = Result<Entity>>,
    ) -> Result<()> {
        self.sensors.world.set_entities(&self.sensors.space, entities)
    }

    /// Adds sounds. Each agent keeps what it hears until its next decision.
    pub fn add_sounds(&mut self, sounds: &[Sound]) -> Result<()> {
        self.add_sounds_from(sounds.iter().copied().map(Ok))
    }

    pub(crate) fn add_sounds_from(
        &mut self,
        sounds: impl Iterator<Item = Result<Sound>>,
    ) -> Result<()> {
        self.sensors.world.add_sounds(&self.sensors.space, sounds)
    }

    /// Says that the host's origin has moved to `new_origin`, given in the old coordinates. What was
    /// reported before stays where it was, and recorded positions do not jump.
    pub fn shift_origin(&mut self, new_origin: [f64; 3]) -> Result<()> {
        self.sensors.space.origin = self.sensors.space.point("new_origin", new_origin)?;
        Ok(())
    }

    /// A recorder that writes a `.rec` file whenever it is flushed.
    pub fn record_to_file(
        &self,
        path: impl AsRef<Path>,
        options: &RecorderOptions,
    ) -> Result<Recorder> {
        Recorder::new(&self.schema, self.config.sensing_delay_us, Some(path.as_ref()), options)
    }

    /// A recorder whose bytes the host takes with [`Recorder::drain`].
    pub fn record_to_memory(&self, options: &RecorderOptions) -> Result<Recorder> {
        Recorder::new(&self.schema, self.config.sensing_delay_us, None, options)
    }
}

impl Drop for Context {
    /// Recordings keep each person's last decision.
    fn drop(&mut self) {
        // After a fault the agents cannot be trusted, and a second panic would abort the host.
        if !std::thread::panicking() {
            for agent in self.agents.values_mut() {
                agent.finish_answer(&self.schema, &self.clock, &mut self.warnings);
            }
        }
    }
}

//! Ties a policy to a context: the translation between their schemas, and room to run its agents.

use super::AgentId;
use super::agent::State;
use crate::act::{Mask, Sampler};
use crate::error::Result;
use crate::memory::held;
use crate::policy::Policy;
use crate::policy::net::Batch;
use crate::policy::net::kernels::Engine;
use crate::schema::{Action, ActionTranslation, Observation, ObservationTranslation, Schema};

/// For a policy trained with another version of the schema.
struct Translation {
    observations: ObservationTranslation,
    observation: Observation,
    previous: ActionTranslation,
    actions: ActionTranslation,
}

pub(super) struct Binding {
    pub policy: Policy,
    translation: Option<Translation>,
    batch: Batch,
    sampler: Sampler,
    users: usize,
    /// The agents that decide in this step.
    pub deciding: Vec<AgentId>,
}

impl Binding {
    fn new(schema: &Schema, policy: &Policy, engine: Engine) -> Result<Self> {
        let (context, trained) =
            ((schema, "the context's schema"), (policy.schema(), "the policy"));
        let translate = || {
            Ok(Translation {
                observations: ObservationTranslation::new(context, trained)?,
                observation: Observation::empty(policy.schema()),
                previous: ActionTranslation::lenient(schema, policy.schema())?,
                actions: ActionTranslation::new(trained, context)?,
            })
        };
        Ok(Self {
            policy: policy.clone(),
            translation: (schema != policy.schema()).then(translate).transpose()?,
            batch: Batch::new(policy.network(), engine, 1),
            sampler: Sampler::new(policy.schema()),
            users: 0,
            deciding: Vec::new(),
        })
    }

    pub fn heap_bytes(&self) -> usize {
        self.batch.heap_bytes() + held!(self.deciding)
    }

    pub fn batch_size(&self) -> usize {
        self.batch.capacity()
    }

    pub fn load(&mut self, row: usize, agent: &mut State) {
        let (mut observation, mut previous) = (&agent.observation, agent.previous);
        if let Some(translation) = &mut self.translation {
            translation.observations.apply(
                &observation.codes,
                &observation.features,
                &mut translation.observation,
            );
            (observation, previous) =
                (&translation.observation, translation.previous.apply(&previous));
        }
        self.batch.load(
            self.policy.network(),
            row,
            (&observation.codes, &observation.features),
            &previous,
            &mut agent.memory,
        );
    }

    pub fn run(&mut self, rows: usize) {
        self.batch.run(self.policy.network(), rows);
    }

    pub fn remember(&mut self, row: usize, agent: &mut State) {
        self.batch.give_back(row, &mut agent.memory);
    }

    pub fn sample(&mut self, row: usize, agent: &mut State) -> Action {
        let outputs = self.batch.outputs(self.policy.network(), row);
        let mut sample = |mask| {
            self.sampler.sample(outputs, agent.handicap.temperature, mask, &mut agent.random)
        };
        let Some(Translation { actions, .. }) = &self.translation else {
            return sample(&agent.mask);
        };
        let Mask { buttons, options } = &agent.mask;
        actions.apply(&sample(&Mask {
            buttons: actions.offered_buttons(*buttons),
            options: actions.offered_options(options),
        }))
    }
}

/// The policies in use. One is dropped with its last agent.
pub(super) struct Bindings {
    pub engine: Engine,
    slots: Vec<Option<Binding>>,
}

impl Bindings {
    pub fn new(engine: Engine) -> Self {
        Self { engine, slots: Vec::new() }
    }

    /// Counts one more user of `policy`, and returns its place.
    pub fn acquire(&mut self, schema: &Schema, policy: &Policy) -> Result<usize> {
        let known = self
            .slots
            .iter()
            .position(|slot| slot.as_ref().is_some_and(|binding| binding.policy.is(policy)));
        let place = known
            .or_else(|| self.slots.iter().position(Option::is_none))
            .unwrap_or(self.slots.len());
        if known.is_none() {
            let binding = Binding::new(schema, policy, self.engine)?;
            self.slots.resize_with(self.slots.len().max(place + 1), || None);
            self.slots[place] = Some(binding);
        }
        let engine = self.engine;
        let binding = self.get_mut(place);
        binding.users += 1;
        binding.deciding.reserve(binding.users);
        if binding.batch.capacity() < binding.users.min(Batch::MAX_ROWS) {
            binding.batch = Batch::new(policy.network(), engine, binding.users.next_power_of_two());
        }
        Ok(place)
    }

    pub fn release(&mut self, place: Option<usize>) {
        let Some(place) = place else { return };
        self.get_mut(place).users -= 1;
        self.slots[place].take_if(|binding| binding.users == 0);
    }

    pub fn policy(&self, place: Option<usize>) -> Option<&Policy> {
        Some(&self.slots[place?].as_ref()?.policy)
    }

    pub fn get_mut(&mut self, place: usize) -> &mut Binding {
        self.slots[place].as_mut().expect("a binding outlives its users")
    }

    pub fn iter(&self) -> impl Iterator<Item = &Binding> {
        self.slots.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Binding> {
        self.slots.iter_mut().flatten()
    }
}

//! Ties a policy to a context: the translation between their schemas, and room to run its agents.

use super::AgentId;
use super::runner::{self, Decider, Runner};
use crate::act::Mask;
use crate::error::Result;
use crate::math::{Basis, Vector};
use crate::memory::held;
use crate::policy::Policy;
use crate::policy::net::Batch;
use crate::policy::net::kernels::Engine;
use crate::record::{AppliedStyle, Conduct};
use crate::schema::{Action, ActionTranslation, Observation, ObservationTranslation, Schema};
use crate::sense::{NO_BEARING, bearing_to};
use std::sync::Arc;

/// The way from an agent to its goal, and its heading.
pub(super) type Goal = (Vector, Basis);

/// For a policy trained with another version of the schema.
struct Translation {
    observations: ObservationTranslation,
    previous: ActionTranslation,
    actions: ActionTranslation,
}

impl Translation {
    fn mask(&self, Mask { buttons, options }: &Mask) -> Mask {
        Mask {
            buttons: self.actions.offered_buttons(*buttons),
            options: self.actions.offered_options(options),
        }
    }
}

/// Which of its actions a policy is asked for.
#[derive(Clone, Copy)]
pub(super) enum Pick {
    Drawn,
    /// It leaves the agent's random stream as it is.
    Likeliest,
}

pub(super) struct Binding {
    pub policy: Policy,
    translation: Option<Translation>,
    /// Working space for an observation in the policy's own schema.
    translated: Observation,
    runner: Box<dyn Runner>,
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
                previous: ActionTranslation::lenient(schema, policy.schema())?,
                actions: ActionTranslation::new(trained, context)?,
            })
        };
        Ok(Self {
            policy: policy.clone(),
            translation: (schema != policy.schema()).then(translate).transpose()?,
            translated: Observation::empty(policy.schema()),
            runner: runner::new(policy, engine, 1),
            users: 0,
            deciding: Vec::new(),
        })
    }

    pub fn heap_bytes(&self) -> usize {
        self.runner.heap_bytes() + held!(self.deciding)
    }

    pub fn batch_size(&self) -> usize {
        self.runner.capacity()
    }

    pub fn row(&mut self, row: usize) -> BatchRow<'_> {
        BatchRow { binding: self, row }
    }

    pub fn run(&mut self, rows: usize) -> Result<()> {
        self.runner.run(rows)
    }
}

/// One agent's place in its policy's batch. A decider's temperature is a factor on the policy's.
pub(super) struct BatchRow<'a> {
    binding: &'a mut Binding,
    row: usize,
}

impl BatchRow<'_> {
    pub fn has_hand(&self) -> bool {
        self.binding.policy.has_hand()
    }

    /// How it draws for an agent with this mask, temperature and goal.
    pub fn conduct(
        &self,
        (mask, temperature): (&Mask, f32),
        goal: Option<Goal>,
        (style, noisy_aim): (Arc<AppliedStyle>, bool),
    ) -> Conduct {
        let Binding { policy, translation, .. } = &*self.binding;
        let (mask, spec) =
            (translation.as_ref().map_or(*mask, |it| it.mask(mask)), policy.schema().spec());
        Conduct {
            policy: policy.fingerprint(),
            temperature: temperature * policy.temperature(),
            masked_buttons: mask.buttons,
            masked_options: mask.options,
            noisy_aim,
            goal: goal
                .zip(spec.goal())
                .map(|((way, heading), at)| bearing_to(&spec.bearings[at], &heading, way)),
            style,
        }
    }

    /// An order's `goal` takes the place of whatever the bearing of that name holds.
    pub fn load(
        &mut self,
        (observation, goal): (&Observation, Option<Goal>),
        style: &[f32],
        decider: Decider,
    ) {
        let Binding { policy, translation, translated, runner, .. } = self.binding;
        let (mut previous, mut mask) = (*decider.previous, *decider.mask);
        let (spec, bearings) = (policy.schema().spec(), policy.schema().layout().bearings.clone());
        let goal = goal.and_then(|goal| Some((goal, spec.goal()?)));
        if let Some(translation) = translation {
            // The last agent's goal may still be there.
            spec.goal().inspect(|&at| {
                translated.codes[bearings.clone()].as_chunks_mut().0[at] = NO_BEARING
            });
            translation.observations.apply(&observation.codes, &observation.features, translated);
            (previous, mask) = (translation.previous.apply(&previous), translation.mask(&mask));
        } else if goal.is_some() {
            translated.codes.copy_from_slice(&observation.codes);
            translated.features.copy_from_slice(&observation.features);
        }
        if let Some(((way, heading), at)) = goal {
            translated.codes[bearings].as_chunks_mut().0[at] =
                bearing_to(&spec.bearings[at], &heading, way);
        }
        let observation =
            if translation.is_some() || goal.is_some() { translated } else { observation };
        let temperature = decider.temperature * policy.temperature();
        runner.load(
            self.row,
            observation,
            style,
            Decider { mask: &mask, temperature, previous: &previous, ..decider },
        );
    }

    /// Gives the memory back, and adds a style's offsets to the outputs.
    pub fn finish(&mut self, memory: &mut Vec<f32>, offsets: &[f32]) {
        self.binding.runner.remember(self.row, memory);
        self.binding.runner.offset(self.row, offsets);
    }

    pub fn sample(&mut self, decider: Decider, pick: Pick) -> Action {
        let Binding { policy, translation, runner, .. } = self.binding;
        let (temperature, random) = match pick {
            Pick::Drawn => (policy.temperature() * decider.temperature, decider.random),
            Pick::Likeliest => (0.0, &mut decider.random.clone()),
        };
        let decider = Decider { temperature, random, ..decider };
        let Some(translation) = translation else {
            return runner.sample(self.row, decider);
        };
        let mask = &translation.mask(decider.mask);
        let previous = &translation.previous.apply(decider.previous);
        translation.actions.apply(&runner.sample(self.row, Decider { mask, previous, ..decider }))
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
        if binding.runner.capacity() < binding.users.min(Batch::MAX_ROWS) {
            binding.runner = runner::new(policy, engine, binding.users.next_power_of_two());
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

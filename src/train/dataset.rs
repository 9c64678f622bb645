//! Recordings seen through one schema, whatever version of it each was made with.

use super::direction::{self, Direction};
use super::escapes;
use super::rivals::Rivals;
use super::scaling::Scaling;
use crate::error::{Result, ensure};
use crate::math::stream;
use crate::policy::Baselines;
use crate::policy::net::{InputName, Inputs};
use crate::record::{AppliedStyle, Cursor, Episode, Recording, Source, Step};
use crate::schema::{
    Action, ActionParts, ActionTranslation, Mirror, Observation, ObservationTranslation, Schema,
};
use crate::sense::{CoarseGrid, SightLevel};
use rand::seq::SliceRandom;
use std::sync::Arc;

struct Translated {
    recording: Recording,
    observations: ObservationTranslation,
    actions: ActionTranslation,
}

impl Translated {
    /// The parts of a step's action that one of `sources` chose, if any.
    fn chosen_by(&self, sources: &[Source], step: &Step) -> Option<ActionParts> {
        let imitated = |source| sources.contains(&source);
        let parts =
            match step.undictated.filter(|rest| imitated(rest.source) != imitated(step.source)) {
                None => return imitated(step.source).then_some(ActionParts::ALL),
                Some(rest) if imitated(rest.source) => rest.parts,
                Some(rest) => rest.parts.others(self.recording.schema()),
            };
        Some(self.actions.parts(parts)).filter(|parts| !parts.is_empty())
    }
}

#[derive(Clone)]
pub(super) struct Dataset {
    pub schema: Schema,
    pub inputs: Inputs,
    /// With the index of the world's layer.
    coarse: Option<(Arc<CoarseGrid>, usize)>,
    /// Whether sight, hearing and bearings read as empty.
    pub blind: bool,
    /// What the float network's inputs go through.
    pub scaling: Scaling,
    /// Stands in for every episode's own.
    pub style: Option<AppliedStyle>,
    /// Whether a bot's steps are shown with the goal and the style that it had.
    pub as_played: bool,
    sources: Vec<Source>,
    /// What a blocked step takes from its escape.
    escaping: ActionParts,
    rivals: Rivals,
    episodes: Vec<DatasetEpisode>,
}

#[derive(Clone)]
struct DatasetEpisode {
    translated: Arc<Translated>,
    /// The recording's place among those given, and the episode's within it.
    place: (usize, usize),
    corrections: Corrections,
    direction: Direction,
    /// For each step, how much later the teacher escaped from being blocked there, or 0. It may be empty.
    waits: Vec<u8>,
}

/// For each step of an episode, what a lesson would have done. It may be empty.
pub(super) type Corrections = Vec<Option<Box<Action>>>;

/// A step to read, and how to show it.
pub(super) struct Place {
    pub episode: usize,
    pub index: usize,
    pub mirrored: bool,
    pub sight_level: SightLevel,
    /// Picks its goal, and whether its style is shown. Without one it has its style, and no goal.
    pub draw: Option<u64>,
    /// Whether the memory is cleared before it.
    pub fresh: bool,
    /// Whether the agent is shown standing idle at this step, as a bot that has frozen would be.
    pub stalled: bool,
    /// The episode and step of an action to show in place of the previous one. The step wraps round.
    pub wrong_action: Option<(usize, usize)>,
}

/// One step to learn from.
pub(super) struct Example {
    pub observation: Observation,
    pub previous: Action,
    /// The weight of each style. Zeros at the end may be left out.
    pub style: Vec<f32>,
    pub action: Action,
    /// False where someone acted whom the trainer does not imitate.
    pub counts: bool,
    /// The heads to learn from.
    pub shown: ActionParts,
}

impl Dataset {
    /// Keeps the episodes in which one of `sources` acted. `owner` names the schema in messages.
    pub fn new(
        (schema, owner): (&Schema, &str),
        recordings: &[Recording],
        sources: &[Source],
    ) -> Result<Self> {
        let mut episodes = Vec::new();
        for (number, recording) in (1..).zip(recordings) {
            let name = if recordings.len() == 1 {
                "the recording".into()
            } else {
                format!("recording {number}")
            };
            let recording = recording.at_rate_of(&name, (schema, owner))?;
            let (from, to) = ((recording.schema(), name.as_str()), (schema, owner));
            let (observations, actions) =
                (ObservationTranslation::new(from, to)?, ActionTranslation::new(from, to)?);
            let translated =
                Arc::new(Translated { recording: recording.clone(), observations, actions });
            for (index, episode) in recording.episodes().iter().enumerate() {
                if episode.steps().any(|step| translated.chosen_by(sources, &step).is_some()) {
                    let place = (number - 1, index);
                    episodes.push(DatasetEpisode {
                        direction: Direction::of(schema, episode),
                        translated: translated.clone(),
                        place,
                        corrections: Vec::new(),
                        waits: Vec::new(),
                    });
                }
            }
        }
        let data =
            Self {
                schema: schema.clone(),
                inputs: Inputs::new(schema),
                coarse: schema.spec().sight.as_ref().and_then(|sight| {
                    Some((Arc::new(CoarseGrid::new(sight)), sight.world_layer()?))
                }),
                blind: false,
                scaling: Scaling::default(),
                style: None,
                as_played: false,
                sources: sources.to_vec(),
                escaping: ActionParts::default(),
                rivals: Rivals::default(),
                episodes,
            };
        Ok(Self { rivals: Rivals::find(schema, data.sample_with_goals(2000)), ..data })
    }

    /// The codes of at most `most` steps, evenly spread.
    fn sample_with_goals(&self, most: usize) -> impl Iterator<Item = Vec<u16>> {
        let mut reader = Reader::new(self);
        let places = self
            .lengths()
            .enumerate()
            .flat_map(|(episode, steps)| (0..steps).map(move |at| (episode, at)));
        places.step_by(1 + self.steps() / most).zip(0..).map(move |((episode, index), draw)| {
            reader.draw = Some(draw);
            reader.read(episode, index, None).observation.codes.clone()
        })
    }

    pub fn require_steps(self, purpose: &str) -> Result<Self> {
        let sources: Vec<_> = self.sources.iter().map(|source| source.name()).collect();
        ensure!(
            !self.episodes.is_empty(),
            InvalidArgument,
            "the recordings {purpose} hold no steps whose source is {}",
            sources.join(" or ")
        );
        Ok(self)
    }

    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        (0..self.episodes.len()).map(|index| self.episode(index).len())
    }

    pub fn steps(&self) -> usize {
        self.lengths().sum()
    }

    /// The index of an episode's recording among those given, and its own within that.
    pub fn place(&self, episode: usize) -> (usize, usize) {
        self.episodes[episode].place
    }

    /// As it was recorded, with its action in the recording's own schema.
    pub fn step(&self, episode: usize, index: usize) -> Step {
        self.episode(episode).step(index)
    }

    pub fn episode(&self, index: usize) -> &Episode {
        let DatasetEpisode { translated, place, .. } = &self.episodes[index];
        &translated.recording.episodes()[place.1]
    }

    pub fn episodes(&self) -> usize {
        self.episodes.len()
    }

    fn action(&self, episode: usize, index: usize) -> Action {
        self.episodes[episode].translated.actions.apply(&self.episode(episode).step(index).action)
    }

    /// The action before a step.
    pub fn previous(&self, episode: usize, index: usize, mirror: Option<&Mirror>) -> Action {
        let before = index.checked_sub(1).map(|before| self.action(episode, before));
        let action = before.unwrap_or_else(|| self.schema.idle_action());
        mirror.map_or(action, |mirror| mirror.action(&action))
    }

    /// What to learn at a step, if anything.
    fn target(
        &self,
        episode: usize,
        index: usize,
        step: &Step,
        taken: Action,
    ) -> Option<(Action, ActionParts)> {
        let DatasetEpisode { translated, corrections, waits, .. } = &self.episodes[episode];
        let correction = corrections.get(index).and_then(Option::as_deref);
        let wanted = match waits.get(index) {
            Some(&wait @ 1..) => {
                self.escaping.copied(&self.action(episode, index + usize::from(wait)), taken)
            }
            _ => taken,
        };
        let own = || Some((wanted, translated.chosen_by(&self.sources, step)?));
        correction.map(|&action| (action, ActionParts::ALL)).or_else(own)
    }

    /// The heads to learn from at a step, without unpacking what it sensed.
    pub fn shown(&self, episode: usize, index: usize, mirror: Option<&Mirror>) -> ActionParts {
        let step = self.episode(episode).step(index);
        let shown = self.target(episode, index, &step, step.action).unwrap_or_default().1;
        mirror.map_or(shown, |mirror| mirror.parts(shown))
    }

    /// Replaces what was done with `corrections`, which run by recording, episode and step. `direction` gives the goals
    /// and the style that an episode's were made under.
    pub fn correct(
        &mut self,
        mut corrections: Vec<Vec<Corrections>>,
        direction: impl Fn((usize, usize)) -> Direction,
    ) {
        for entry in &mut self.episodes {
            entry.direction = direction(entry.place);
            entry.corrections = std::mem::take(&mut corrections[entry.place.0][entry.place.1]);
        }
    }

    /// Has the steps at which the teacher pushed and got nowhere teach the move by which it got away.
    pub fn teach_escapes(&mut self) {
        let steps = |at: usize| {
            let actions = &self.episodes[at].translated.actions;
            let translated = |step: Step| Step { action: actions.apply(&step.action), ..step };
            self.episode(at).steps().map(translated).collect()
        };
        if let Some(found) =
            escapes::find((&self.schema, &self.sources), || (0..self.episodes()).map(steps))
        {
            self.escaping = found.parts;
            self.episodes.iter_mut().zip(found.waits).for_each(|(it, waits)| it.waits = waits);
        }
    }

    /// Keeps the episodes with these indices.
    pub fn retain(&mut self, keep: &[bool]) {
        let mut keep = keep.iter();
        self.episodes.retain(|_| keep.next() == Some(&true));
    }

    /// A sentence for each goal or style that it cannot teach.
    pub fn gaps(&self) -> Vec<String> {
        direction::gaps(&self.schema, &Vec::from_iter(self.episodes.iter().map(|it| &it.direction)))
    }

    pub fn extend(&mut self, other: &Self) {
        self.episodes.extend_from_slice(&other.episodes);
    }

    /// Moves whole episodes, about `share` of the steps, into a second set. One always stays, and one of each style.
    pub fn hold_out(&mut self, share: f32, seed: u64) -> Self {
        self.episodes.shuffle(&mut stream(&[seed, 1]));
        let lengths: Vec<usize> = self.lengths().collect();
        let wanted = (f64::from(share) * lengths.iter().sum::<usize>() as f64).round() as usize;
        let (mut held, mut chosen) = (0, vec![false; lengths.len()]);
        for (chosen, &length) in chosen.iter_mut().zip(&lengths) {
            *chosen = held < wanted && held + length <= wanted * 3 / 2;
            held += if *chosen { length } else { 0 };
        }
        // With a few long episodes, the shortest is the nearest there is.
        if let Some(shortest) = (0..lengths.len()).min_by_key(|&index| lengths[index]) {
            chosen[shortest] |= held == 0 && wanted > 0;
        }
        let styles = Vec::from_iter(self.episodes.iter().map(|it| it.direction.recorded_style()));
        for (at, style) in styles.iter().enumerate().filter(|it| it.1.is_some()) {
            chosen[at] = chosen[at]
                && styles.iter().zip(&chosen).any(|(other, &held)| other == style && !held);
        }
        if !chosen.contains(&false) {
            chosen.fill(false);
        }
        let mut chosen = chosen.into_iter();
        let episodes = self.episodes.extract_if(.., |_| chosen.next() == Some(true)).collect();
        Self { episodes, ..self.clone() }
    }

    /// The baselines of these steps, and how many of them count.
    pub fn baselines(&self) -> (Baselines, u64) {
        let (spec, mut baselines, mut steps) =
            (self.schema.spec(), Baselines::new(&self.schema), 0);
        for (episode, DatasetEpisode { translated, .. }) in self.episodes.iter().enumerate() {
            let mut previous = self.schema.idle_action();
            for (index, step) in self.episode(episode).steps().enumerate() {
                let action = translated.actions.apply(&step.action);
                if let Some((target, shown)) = self.target(episode, index, &step, action) {
                    let heads = self.schema.heads().iter().enumerate();
                    for (index, head) in heads.filter(|(_, head)| shown.holds(head)) {
                        baselines.count(
                            index,
                            head.class_of(spec, &previous),
                            head.class_of(spec, &target),
                        );
                    }
                    steps += 1;
                }
                previous = action;
            }
        }
        (baselines, steps)
    }
}

/// Reads examples. It is quickest on consecutive steps.
pub(super) struct Reader<'a> {
    data: &'a Dataset,
    /// As a [`Place`] has it.
    pub draw: Option<u64>,
    cursor: Cursor<'a>,
    empty: Observation,
    unmirrored: Observation,
    example: Example,
}

impl<'a> Reader<'a> {
    pub fn new(data: &'a Dataset) -> Self {
        let (empty, idle) = (Observation::empty(&data.schema), data.schema.idle_action());
        let example = Example {
            observation: empty.clone(),
            previous: idle,
            style: Vec::new(),
            action: idle,
            counts: false,
            shown: ActionParts::default(),
        };
        Self {
            data,
            draw: None,
            cursor: Cursor::default(),
            unmirrored: empty.clone(),
            empty,
            example,
        }
    }

    /// A step of a tape, with the network's vector inputs for it.
    pub fn read_inputs(
        &mut self,
        place: &Place,
        mirror: Option<&Mirror>,
        inputs: &mut Vec<f32>,
    ) -> &Example {
        let (data, mirror) = (self.data, mirror.filter(|_| place.mirrored));
        self.draw = place.draw;
        self.read(place.episode, place.index, mirror);
        let example = &mut self.example;
        if let Some((grid, layer)) =
            data.coarse.as_ref().filter(|_| place.sight_level != SightLevel::Full)
        {
            let world = &mut example.observation.codes[data.schema.layout().layer(*layer)];
            grid.fill(place.sight_level, data.step(place.episode, place.index).pitch_deg, world);
        }
        let previous = match place.wrong_action {
            _ if place.stalled => data.schema.idle_action(),
            Some((episode, index)) => {
                let action = data.action(episode, index % data.episode(episode).len());
                mirror.map_or(action, |mirror| mirror.action(&action))
            }
            None => example.previous,
        };
        let Observation { codes, features } = &example.observation;
        data.inputs.read((codes, features), (&previous, &example.style), inputs);
        if place.stalled {
            inputs[data.inputs.place(InputName::Velocity)].fill(0.0);
        }
        data.scaling.apply(inputs);
        example
    }

    /// Gives the example its goal and its style.
    fn direct(&mut self, number: usize, index: usize, yaw_deg: f32) {
        let Example { observation, style, .. } = &mut self.example;
        let direction = &self.data.episodes[number].direction;
        direction.show(
            &self.data.schema,
            (index, yaw_deg, self.draw),
            &mut observation.codes,
            style,
        );
        if let (Direction::Recorded { .. }, Some(draw)) = (direction, self.draw) {
            self.data.rivals.mislead(&self.data.schema, (index, draw), &mut observation.codes);
        }
        if let Some(conduct) =
            self.data.as_played.then(|| self.data.episode(number).conduct(index)).flatten()
        {
            style.clone_from(&conduct.style.weights);
            let bearings = &mut observation.codes[self.data.schema.layout().bearings.clone()];
            if let Some((at, goal)) = self.data.schema.spec().goal().zip(conduct.goal) {
                bearings.as_chunks_mut().0[at] = goal;
            }
        }
        self.data.style.iter().for_each(|given| style.clone_from(&given.weights));
    }

    pub fn read(&mut self, number: usize, index: usize, mirror: Option<&Mirror>) -> &Example {
        let (translated, episode) =
            (&self.data.episodes[number].translated, self.data.episode(number));
        let (example, step) = (&mut self.example, episode.step(index));
        let (codes, features) = self.cursor.observation(episode, index);
        example.observation.codes.copy_from_slice(&self.empty.codes);
        example.observation.features.copy_from_slice(&self.empty.features);
        translated.observations.apply(codes, features, &mut example.observation);
        self.direct(number, index, step.yaw_deg);
        let example = &mut self.example;
        if self.data.blind {
            let senses = ..self.data.schema.layout().velocity.start;
            example.observation.codes[senses].copy_from_slice(&self.empty.codes[senses]);
        }
        let taken = translated.actions.apply(&step.action);
        let target = self.data.target(number, index, &step, taken);
        (example.action, example.shown) = target.unwrap_or((taken, ActionParts::default()));
        example.counts = target.is_some();
        example.previous = self.data.previous(number, index, mirror);
        if let Some(mirror) = mirror {
            std::mem::swap(&mut example.observation, &mut self.unmirrored);
            mirror.observation(&self.unmirrored, &mut example.observation);
            example.action = mirror.action(&example.action);
            example.shown = mirror.parts(example.shown);
        }
        example
    }
}

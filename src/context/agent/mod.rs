//! One agent, which senses, decides and acts. A recorded person and a bot are the same kind of thing.

mod acting;
mod deciding;
mod errand;
mod following;
mod pending;
mod sensing;
mod targets;
mod way;

pub(super) use acting::Span;
pub use errand::{Order, OrderState};
pub use following::{Explanation, Fallback};
pub(super) use pending::{Moment, RayRequest};
pub(super) use sensing::Sensing;
#[cfg(feature = "nav")]
pub(super) use way::{Turn, Way};

use super::binding::{BatchRow, Goal};
use super::config::AgentConfig;
use super::schedule::{Clock, Schedule};
use super::sensors::Sensors;
use super::slots::AgentId;
use super::warnings::{WarningKind, Warnings};
use crate::error::{Result, ensure};
use crate::math::{Basis, offset};
use crate::policy::Policy;
use crate::record::world::Log;
use crate::record::{Conduct, Ending, Source, Step, Track};
use crate::schema::Schema;
use crate::sense::{Heard, HearingSensor, SightLevel};
use crate::stored::Store;
use crate::stored::snapshot::AgentState;
use acting::{Acting, Labelled};
use deciding::Deciding;
use errand::Errand;
use targets::Targets;

pub(super) struct Agent {
    pub sensing: Sensing,
    pub deciding: Deciding,
    pub acting: Acting,
    pub errand: Errand,
    /// Whether it is in play.
    pub active: bool,
    pub track: Track,
    /// Set only during a step in which it decides.
    pub decision: Option<(Moment, Span)>,
}

impl Agent {
    pub fn new(id: AgentId, sensors: &Sensors, config: &AgentConfig, schedule: Schedule) -> Self {
        Self {
            sensing: Sensing::new(sensors, config, schedule),
            deciding: Deciding::new(&sensors.schema, config.seed),
            acting: Acting::new(&sensors.schema, config),
            errand: Errand::default(),
            active: true,
            track: Track::new(id.to_bits(), config.team),
            decision: None,
        }
    }

    /// Hears a sound that nobody else does.
    pub fn hear(&mut self, sensor: &HearingSensor, sound: &Heard) {
        self.sensing.hear(sensor, sound);
        self.track.log(|log, track| log.heard(track, sound));
    }

    /// Begins a new track of its world, with what it has heard since it last sensed.
    pub fn begin_world(&mut self, sensors: &Sensors) {
        self.track.begin_world();
        let sounds = sensors.hearing.sounds_in(self.sensing.heard());
        self.track.log(|log, track| sounds.for_each(|sound| log.heard(track, &sound)));
    }

    /// Puts its latest observation into its policy's batch.
    pub fn load(&mut self, row: BatchRow) {
        let goal = self.goal();
        self.deciding.load(row, (self.sensing.observation(), goal), self.acting.limits());
    }

    fn goal(&self) -> Option<Goal> {
        self.errand.goal.zip(self.decision).map(|(goal, (moment, _))| {
            (offset(moment.position, goal), Basis::new(moment.view[0], 0.0))
        })
    }

    /// For its recording, if its policy's network is to decide.
    fn conduct(&self, row: &BatchRow) -> Option<Conduct> {
        let Self { deciding, acting, errand, track, .. } = self;
        let is_drawn = errand.order != Order::Stop && deciding.falls_back_on_network();
        (track.is_recording() && acting.is_bot() && is_drawn).then(|| {
            row.conduct(
                acting.limits(),
                self.goal(),
                (deciding.style.clone(), acting.has_aim_noise()),
            )
        })
    }

    /// A bot chooses, plans and records its action. `row` is where its policy has run, if it has one.
    pub fn decide(&mut self, schema: &Schema, mut row: Option<BatchRow>, warnings: &mut Warnings) {
        let (periods, conduct) = (self.interval(), row.as_ref().and_then(|row| self.conduct(row)));
        let Self { sensing, deciding, acting, .. } = self;
        row.iter_mut().for_each(|row| deciding.unload(row));
        if let Some((moment, span)) = self.decision.filter(|_| acting.is_bot()) {
            let timing = (span, periods, row.as_ref().is_some_and(BatchRow::has_hand));
            let chosen = match self.errand.order {
                Order::Stop => (Source::Policy, schema.idle_action()),
                _ => deciding.decide(schema, sensing.observation(), row, acting.limits()),
            };
            let conduct = conduct.filter(|_| chosen.0 == Source::Policy);
            let labelled = acting.plan(schema, chosen, timing, &mut deciding.random);
            self.record(moment, (labelled, conduct), warnings);
        } else if let Some(row) = row {
            deciding.note_intention(row, acting.limits());
        }
    }

    /// Records the latest observation with the action that answered it.
    fn record(
        &mut self,
        moment: Moment,
        (labelled, conduct): (Labelled, Option<Conduct>),
        warnings: &mut Warnings,
    ) {
        let Moment { real_us: time_us, position, view: [yaw_deg, pitch_deg] } = moment;
        let (Labelled { action, source, undictated }, seen) =
            (labelled, self.sensing.observation());
        let step = || Step { time_us, source, position, yaw_deg, pitch_deg, action, undictated };
        self.deciding.note_action(&action);
        if let Some(take_over) = self.deciding.take_over() {
            take_over.push(step(), (&seen.codes, &seen.features));
        }
        if self.track.is_recording() {
            let kept = self.track.step(step(), seen, conduct);
            warnings.count(WarningKind::RecorderFull, usize::from(!kept));
        }
    }

    /// Takes the input gathered since the last decision as the answer to it.
    pub fn take_answer(&mut self, schema: &Schema, warnings: &mut Warnings) {
        if let Some((moment, labelled)) = self.acting.take_answer(schema) {
            self.record(moment, (labelled, None), warnings);
        }
        if let Some(button) =
            self.acting.take_overworked_button(schema).filter(|_| self.keeps_every_step())
        {
            warnings.note(WarningKind::FastTaps, (button as u32, 0.0));
        }
    }

    /// Like [`Self::take_answer`] between steps, where input may be waiting for the next one.
    pub fn finish_answer(&mut self, schema: &Schema, clock: &Clock, warnings: &mut Warnings) {
        if self.acting.hasten_answer(clock.frame()) {
            self.take_answer(schema, warnings);
        }
    }

    /// Ends the episode, and forgets all that the agent sensed and planned in it.
    pub fn reset(&mut self, sensors: &Sensors, clock: &Clock, warnings: &mut Warnings) {
        self.finish_answer(&sensors.schema, clock, warnings);
        self.track.end_episode_as(Some(Ending::Ended));
        self.track.log(Log::reset);
        self.sensing.reset(&sensors.empty);
        self.errand.reset();
        self.deciding.reset(&sensors.schema);
        self.acting.reset(&sensors.schema);
    }

    /// A recording or a lesson must have every decision, whatever the host has set.
    pub fn keeps_every_step(&self) -> bool {
        self.track.is_recording() || self.deciding.is_taken_over()
    }

    /// The periods from one decision to the next.
    pub fn interval(&self) -> u32 {
        if self.keeps_every_step() { 1 } else { self.sensing.schedule.interval }
    }

    /// Whoever shows what to do gets every ray, since training derives the other levels from those.
    pub fn sight_level(&self) -> SightLevel {
        let is_teaching = !self.acting.is_bot() && self.keeps_every_step();
        if is_teaching { SightLevel::Full } else { self.sensing.sight_level() }
    }

    pub fn is_due(&self, clock: &Clock) -> bool {
        self.active && self.sensing.schedule.is_due(clock.now_us)
    }

    pub fn heap_bytes(&self) -> usize {
        self.sensing.heap_bytes()
            + self.deciding.heap_bytes()
            + self.acting.heap_bytes()
            + self.errand.way.heap_bytes()
    }

    /// Asks memory for what its policy is about to read.
    pub fn prefetch(&self) {
        self.sensing.prefetch();
        self.deciding.prefetch();
    }

    pub fn store(&self) -> AgentState {
        let mut stored = AgentState {
            active: self.active,
            errand: self.errand.store(),
            ..AgentState::default()
        };
        self.sensing.store_in(&mut stored);
        self.sensing.targets.store_in(&mut stored);
        self.deciding.store_in(&mut stored);
        self.acting.store_in(&mut stored);
        stored
    }

    /// An agent that is yet to be bound to its `policy`, with no lessons and no recorder.
    pub fn restore(
        id: AgentId,
        stored: &AgentState,
        sensors: &Sensors,
        policy: Option<&Policy>,
    ) -> Result<Self> {
        let (mut sensing, deciding, mut acting) = (
            Sensing::restore_from(stored),
            Deciding::restore_from(stored),
            Acting::restore_from(stored),
        );
        let (schema, errand) = (&sensors.schema, Errand::restore(&stored.errand));
        let targets = Targets::restore_from(stored, schema);
        ensure!(
            sensing.fits(sensors)
                && deciding.fits(schema, policy)
                && acting.fits(schema)
                && errand.is_sound()
                && targets.is_some(),
            InvalidFile,
            "the snapshot holds an agent that does not fit its schema"
        );
        sensing.targets = targets.unwrap_or_default();
        sensing.make_room(sensors);
        acting.make_room(schema);
        let track = Track::new(id.to_bits(), sensing.identity.team);
        Ok(Self { sensing, deciding, acting, errand, active: stored.active, track, decision: None })
    }

    /// Takes the recorder, the tags and the lessons of the agent that it replaces.
    pub fn inherit(&mut self, old: &mut Self, sensors: &Sensors) {
        std::mem::swap(&mut self.track, &mut old.track);
        self.track.set_team(self.sensing.identity.team);
        self.begin_world(sensors);
        // A take-over ends if the restored state is from before it.
        self.deciding.inherit_lessons(&mut old.deciding, !self.acting.is_bot());
    }
}

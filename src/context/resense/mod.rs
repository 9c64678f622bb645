//! Senses a recorded world again, with any schema.

mod agreement;
mod carry;
mod frames;
mod freshness;
mod retime;

use super::AgentConfig;
use super::agent::{RayRequest, Sensing};
use super::schedule::Schedule;
use super::sensors::Sensors;
use crate::coordinates::Coordinates;
use crate::error::{Result, ensure, error, finite, length};
use crate::record::world::FrameInput;
use crate::record::{Episode, Recording, Rewrite, Step};
use crate::schema::Schema;
use crate::sense::{Hit, Ray, SightLevel};
use crate::typed::no_such;
use agreement::Agreement;
use carry::Carry;
use frames::{Found, Frames};
use freshness::Freshness;
use retime::Retiming;

/// Makes a recording for another schema, from one whose recorder kept the world.
///
/// Call [`Self::list_rays`], cast them against the level and [`Self::submit_hits`], until no rays are listed.
/// Then [`Self::finish`].
pub struct Resensing {
    recording: Recording,
    /// The episodes that are left, the one in hand last.
    episodes: Vec<usize>,
    frames: Option<Frames>,
    carry: Carry,
    sensors: Sensors,
    sensing: Sensing,
    rays: Vec<Ray>,
    /// The frame whose rays are listed.
    listed: Option<Found>,
    run: Option<Run>,
    /// The episode's events up to this one are written.
    events: usize,
    /// `None` once it is finished.
    file: Option<Rewrite>,
    agreement: Agreement,
    freshness: Freshness,
    progress: ResensingProgress,
}

/// Recorded steps that follow each other without a gap, and become one episode.
struct Run {
    /// The latest, with its index.
    recorded: (usize, Step),
    /// `None` if the rate stays.
    retiming: Option<Retiming>,
}

/// How far a [`Resensing`] has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ResensingProgress {
    /// The recorded steps of its level.
    pub recorded_steps: u64,
    /// Those that it has sensed again. In the end, the rest lacked their world, as after a crash.
    pub found_steps: u64,
    /// The steps of the new recording.
    pub steps: u64,
    /// The share of the rays in both schemas that end where they did in the recording. Well under 1, the
    /// level is another, or has other axes or units. `None` if no ray could be compared.
    pub agreement: Option<f32>,
    /// Whether the rate is new, and the game seems to have reported its entities, features and targets only when
    /// an agent was due. They are then up to one recorded decision old.
    pub is_stale: bool,
}

fn level_of(episode: &Episode) -> &str {
    episode.tags().get("level").map_or("", String::as_str)
}

impl Resensing {
    /// It takes the episodes whose tag `level` has this value. `None` is for a recording of one level.
    pub fn new(recording: &Recording, schema: &Schema, level: Option<&str>) -> Result<Self> {
        ensure!(
            recording.world_bytes() > 0,
            InvalidArgument,
            "the recording does not hold the world, since its recorder had no `keep_world` or no room for a frame \
             of it; training can still leave out rays, shorten a range, or divide the rate"
        );
        let (levels, delay_us) = (recording.tag_values("level"), recording.sensing_delay_us());
        match level {
            Some(level) if !levels.contains(&level) => {
                return Err(error!(UnknownName, "{}", no_such("level", level, &levels)));
            }
            None if levels.len() > 1 => {
                return Err(error!(
                    InvalidArgument,
                    "the recording has the levels {levels:?}; name one"
                ));
            }
            _ => {}
        }
        ensure!(
            u64::from(delay_us) <= schema.period_us(),
            SchemaMismatch,
            "the recording's sensing delay of {delay_us} microseconds is longer than the new schema's period"
        );
        let all = recording.episodes();
        let is_wanted = |&at: &usize| level.is_none_or(|level| level_of(&all[at]) == level);
        let episodes: Vec<_> = (0..all.len()).rev().filter(is_wanted).collect();
        let recorded_steps = episodes.iter().map(|&at| all[at].len() as u64).sum();
        let sensors = Sensors::new(schema, Coordinates::default());
        let schedule = Schedule::new(0, None, 0, schema.period_us());
        Ok(Self {
            recording: recording.clone(),
            episodes,
            frames: None,
            carry: Carry::new(recording.schema(), schema)?,
            sensing: Sensing::new(&sensors, &AgentConfig::default(), schedule),
            sensors,
            rays: Vec::new(),
            listed: None,
            run: None,
            events: 0,
            file: Some(Rewrite::new(schema, delay_us)),
            agreement: Agreement::new(recording.schema(), schema),
            freshness: Freshness::default(),
            progress: ResensingProgress { recorded_steps, ..ResensingProgress::default() },
        })
    }

    /// The rays of the next observation, in the recorded game's axes and units, and around its first origin.
    /// They are the same until they are answered, and empty at the end.
    pub fn list_rays(&mut self) -> Result<&[Ray]> {
        let recording = self.recording.clone();
        while let (None, Some(&at)) = (&self.listed, self.episodes.last()) {
            let episode = &recording.episodes()[at];
            match self.frames.get_or_insert_with(|| Frames::new(episode)).next(episode)? {
                Some(found) => self.begin_frame(episode, found),
                None => self.end_episode(episode),
            }
        }
        Ok(&self.rays)
    }

    /// The axes and units of the listed rays.
    pub fn coordinates(&self) -> Coordinates {
        self.sensors.space.coordinates
    }

    /// Answers every listed ray, in any order. Cast them against the level alone: entities come from
    /// the recording.
    pub fn submit_hits(&mut self, hits: &[Hit]) -> Result<()> {
        ensure!(self.listed.is_some(), InvalidArgument, "no rays are listed");
        length("the hit array", hits.len(), self.rays.len())?;
        let mut answered = vec![false; hits.len()];
        for (at, hit) in hits.iter().enumerate() {
            let is_new =
                answered.get_mut(hit.ray as usize).is_some_and(|it| !std::mem::replace(it, true));
            ensure!(is_new, InvalidArgument, "hits[{at}].ray is {}; answer each ray once", hit.ray);
            finite("a hit's distance", &[hit.distance])?;
        }
        let hits: Vec<_> = hits.iter().map(|&hit| Hit { entity: 0, ..hit }).collect();
        self.sensing.answer(0, &self.sensors, &hits);
        self.rays.clear();
        let recording = self.recording.clone();
        if let Some((found, &at)) = self.listed.take().zip(self.episodes.last()) {
            self.observe(&recording.episodes()[at], &found);
        }
        Ok(())
    }

    /// How far it has come.
    pub fn progress(&self) -> ResensingProgress {
        ResensingProgress {
            agreement: self.agreement.share(),
            is_stale: self.freshness.is_stale(),
            ..self.progress
        }
    }

    /// Takes the bytes of the new `.rec` file, once no rays are left. That file does not hold the world.
    pub fn finish(&mut self) -> Result<Vec<u8>> {
        ensure!(self.list_rays()?.is_empty(), InvalidArgument, "there are still rays to cast");
        let file = self.file.take().map(Rewrite::finish);
        file.ok_or_else(|| error!(InvalidArgument, "the new recording was taken before"))
    }

    fn begin_frame(&mut self, episode: &Episode, found: Found) {
        let Found { frame, after_gap, step } = &found;
        let next = self.run.as_ref().map(|run| run.recorded.0 + 1);
        if *after_gap || (frame.sensed && *step != next) {
            self.end_run(episode, frame.time_us);
        }
        if *after_gap {
            self.sensing.reset(&self.sensors.empty);
        }
        self.carry.listen(frame, &mut self.sensing, &self.sensors);
        if let Some(index) = *step {
            self.reach_step(episode, index);
        }
        let is_due = match &self.run {
            Some(Run { retiming: Some(retiming), .. }) => {
                self.freshness.watch(frame, retiming.is_due());
                retiming.is_due()
            }
            _ => step.is_some(),
        };
        if !is_due {
            if self.run.is_none() && frame.sensed {
                self.sensing.reset(&self.sensors.empty);
            }
            return self.play(&frame.input);
        }

        self.carry.report(frame, &mut self.sensing, &mut self.sensors);
        self.sensing.begin((0, SightLevel::Full), &mut self.sensors, &mut self.rays, usize::MAX);
        let rays = self.rays.len() as u32;
        let request =
            RayRequest { sensed_us: 0, next_us: 0, ticket: 0, order: 0, first_ray: 0, rays };
        self.sensing.await_rays(0, request, frame.time_us);
        let step = self.run.as_ref().zip(self.frames.as_ref());
        if step.is_some_and(|(run, frames)| frames.blinded[run.recorded.0]) {
            let hits: Vec<_> = (0..rays).map(|ray| Hit::world(ray, Some(0.0))).collect();
            self.sensing.answer(0, &self.sensors, &hits);
            self.rays.clear();
        }
        match self.rays.is_empty() {
            true => self.observe(episode, &found),
            false => self.listed = Some(found),
        }
    }

    fn reach_step(&mut self, episode: &Episode, index: usize) {
        let recorded = (index, episode.step(index).carried(&self.carry.actions));
        self.progress.found_steps += 1;
        if let Some(run) = &mut self.run {
            run.recorded = recorded;
            return;
        }
        let schema = &self.sensors.schema;
        let retiming = (schema.period_us() != episode.schema().period_us())
            .then(|| Retiming::new(schema, self.recording.sensing_delay_us()));
        self.run = Some(Run { recorded, retiming });
        self.file.iter_mut().for_each(|file| file.begin_episode(episode));
    }

    fn observe(&mut self, episode: &Episode, found: &Found) {
        let (moment, _) = self.sensing.complete(0, &self.sensors);
        let seen = self.sensing.observation();
        found.step.inspect(|&index| self.agreement.compare(episode, index, seen));
        let Some((run, file)) = self.run.as_mut().zip(self.file.as_mut()) else { return };
        let (time_us, position, [yaw_deg, pitch_deg]) =
            (moment.real_us, moment.position, moment.view);
        let step = Step { time_us, position, yaw_deg, pitch_deg, ..run.recorded.1 };
        match &mut run.retiming {
            Some(retiming) => retiming.observe(step, seen),
            None => {
                file.push(&step, (&seen.codes, &seen.features));
                self.progress.steps += 1;
            }
        }
        self.play(&found.frame.input);
    }

    fn play(&mut self, input: &FrameInput) {
        if let (Some(Run { recorded, retiming: Some(retiming) }), Some(file)) =
            (&mut self.run, &mut self.file)
        {
            let aims = self.sensors.schema.spec().aim.is_some();
            let past_turn = if aims { input.past_turn } else { [0.0; 2] };
            let input =
                FrameInput { action: self.carry.actions.apply(&input.action), past_turn, ..*input };
            self.progress.steps += retiming.play(&input, &recorded.1, file);
        }
    }

    /// The run gets the events before `time_us`.
    fn end_run(&mut self, episode: &Episode, time_us: u64) {
        let Some((run, file)) = self.run.take().zip(self.file.as_mut()) else { return };
        self.progress.steps += run.retiming.map_or(0, |mut retiming| retiming.answer(file));
        let events = episode.events().skip(self.events).take_while(|event| event.time_us < time_us);
        file.add_events(events.inspect(|_| self.events += 1));
    }

    fn end_episode(&mut self, episode: &Episode) {
        if self.run.is_none() {
            self.file.iter_mut().for_each(|file| file.begin_episode(episode));
        }
        self.end_run(episode, 0);
        self.file.iter_mut().for_each(|file| file.add_events(episode.events().skip(self.events)));
        (self.frames, self.events) = (None, 0);
        self.episodes.pop();
    }
}

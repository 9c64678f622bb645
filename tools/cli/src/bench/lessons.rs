//! `standin bench lessons`: what long lessons cost a frame.

use super::timing::{least, median, timed};
use crate::output::{Figures, figures};
use anyhow::Result;
use standin::{
    Action, AgentConfig, AgentId, AimSource, Architecture, Context, ContextConfig, Fallback,
    InputTiming, LessonImport, Lessons, Policy, PolicyFile, RecorderOptions, Recording, Schema,
    Source,
};

const RUNS: usize = 5;
const FRAMES_PER_DECISION: usize = 4;
const SHORT_SECONDS: f64 = 2.0;
/// More than a recorder needs.
const STEP_BYTES: usize = 2048;
const SLICE_STEPS: u64 = 256;
const TIMED_DECISIONS: usize = 500;

#[derive(clap::Args)]
pub struct Arguments {
    /// The length of the long take-over
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..=120))]
    minutes: u32,
}

/// A bot of the deathmatch preset, whose walls and foe drift by.
struct Class {
    context: Context,
    bot: AgentId,
    lessons: Lessons,
    sight: Vec<f32>,
    frame_us: u64,
}

impl Class {
    fn new(schema: &Schema, policy: Option<&Policy>) -> Result<Self> {
        let (mut context, mut config) =
            (Context::new(schema, &ContextConfig::default())?, AgentConfig::default());
        (config.feeds_sight, config.aim_source, config.phase) = (true, AimSource::Input, Some(0.0));
        let (bot, lessons) = (context.create_agent(&config)?, Lessons::new(schema, "")?);
        context.set_policy(bot, policy)?;
        context.set_lessons(bot, Some(&lessons), Fallback::Network)?;
        let sight = vec![0.0; schema.observation_layout().sight.len()];
        let frame_us =
            (1e6 / schema.decisions_per_second() / FRAMES_PER_DECISION as f64).ceil() as u64;
        Ok(Self { context, bot, lessons, sight, frame_us })
    }

    /// Returns what the teacher does about it.
    fn look(&mut self, decision: usize) -> Result<Action> {
        let (time, cells) = (decision as f32 / 20.0, self.sight.len() / 2);
        let (walls, foes) = self.sight.split_at_mut(cells);
        for (cell, wall) in walls.iter_mut().enumerate() {
            *wall = 12.0 + 10.0 * (time * (1.0 + cell as f32 / 97.0)).sin();
        }
        let side = (0.37 * time).sin();
        foes.fill(f32::MAX);
        foes[cells / 2 - 7 + (7.5 + 7.4 * side) as usize] = 15.0 + 10.0 * time.cos();
        self.context.feed_sight(self.bot, &self.sight)?;
        Ok(Action {
            turn_right_deg: 2.0 * side,
            buttons: u64::from(side.abs() < 0.3),
            ..Action::default()
        })
    }

    /// The microseconds of each report of input, and last those of the lesson's end.
    fn take_over(&mut self, decisions: usize) -> Result<Vec<f64>> {
        let mut times = Vec::new();
        self.context.begin_lesson(self.bot, Source::Script)?;
        for decision in 0..decisions {
            let input = self.look(decision)?;
            for _ in 0..FRAMES_PER_DECISION {
                let (done, time) =
                    timed(|| self.context.set_input(self.bot, &input, InputTiming::BeforeMovement));
                times.push(done.map(|()| time)?);
                self.context.step(self.frame_us);
            }
        }
        let (done, time) = timed(|| self.context.end_lesson(self.bot));
        times.push(done.map(|_| time)?);
        Ok(times)
    }

    fn decision_us(&mut self) -> Result<f64> {
        let decide = |decision| {
            self.look(29 * decision)?;
            Ok(timed(|| (0..FRAMES_PER_DECISION).for_each(|_| self.context.step(self.frame_us))).1)
        };
        Ok(median((0..TIMED_DECISIONS).map(decide).collect::<Result<_>>()?))
    }
}

fn longest_ms(times_us: &[f64]) -> f64 {
    times_us.iter().copied().fold(0.0, f64::max) / 1e3
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let schema = Schema::preset("deathmatch")?;
    let [short, long] = [SHORT_SECONDS, 60.0 * f64::from(arguments.minutes)]
        .map(|seconds| (seconds * schema.decisions_per_second()) as usize);
    let take_over = |decisions| least(RUNS, || Class::new(&schema, None)?.take_over(decisions));
    let (short_times, long_times) = (take_over(short)?, take_over(long)?);
    let (inputs, end) = long_times.split_at(long_times.len() - 1);

    let policy = PolicyFile::untrained(&schema, &Architecture::default(), seed)?.policy()?;
    let mut class = Class::new(&schema, Some(&policy))?;
    let mut options = RecorderOptions::default();
    options.buffer_bytes = (long + 1) * STEP_BYTES;
    let recorder = class.context.record_to_memory(&options)?;
    let untaught_us = class.decision_us()?;
    class.context.set_recorder(class.bot, Some(&recorder))?;
    class.take_over(long)?;
    class.context.set_recorder(class.bot, None)?;
    recorder.close()?;
    let recording = Recording::from_bytes(&recorder.drain())?;
    let slices = least(RUNS, || {
        let (mut import, mut times) =
            (LessonImport::new(&Lessons::new(&schema, "")?, &recording)?, Vec::new());
        loop {
            let (added, time) = timed(|| import.advance(SLICE_STEPS));
            times.push(time);
            if added.is_some() {
                return Ok(times);
            }
        }
    })?;
    Ok(figures!(
        "steps": class.lessons.list()[0].steps,
        "end_short_ms": longest_ms(&short_times[short_times.len() - 1..]),
        "end_long_ms": longest_ms(end),
        "longest_input_ms": longest_ms(inputs),
        "take_over_total_ms": long_times.iter().sum::<f64>() / 1e3,
        "import_steps": recording.steps(),
        "longest_slice_ms": longest_ms(&slices),
        "import_total_ms": slices.iter().sum::<f64>() / 1e3,
        "decision_us": untaught_us,
        "decision_with_lessons_us": class.decision_us()?,
    ))
}

//! `standin practise`.

mod ladder;
mod sparring;

use crate::output::{Figures, figures, say};
use crate::train::every_core;
use crate::{compare, files};
use anyhow::{Context, Result};
use ladder::Ladder;
use standin::{PolicyFile, Practice, PracticeConfig, Recording, write_file};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The policy to stay close to. It is never changed
    clone: PathBuf,
    /// The bot's own play, or folders of it: the clone's at first, and then that of OUT.standin
    #[arg(required_unless_present = "arena", conflicts_with = "arena", value_name = "REC")]
    recordings: Vec<PathBuf>,
    /// The policy to write. If it is there, practice goes on from it
    #[arg(short, long, value_name = "OUT.standin")]
    output: PathBuf,
    /// What each event is worth [default: reward=1, and in the arena win=1,kill=0.5,death=-0.5]
    #[arg(long, value_name = "EVENT=WEIGHT,...")]
    reward: Vec<String>,
    /// Play in the demo's arena, against its teacher and the bot's past selves
    #[arg(long)]
    arena: bool,
    /// How long to practise in the arena
    #[arg(long, default_value_t = 5.0, requires = "arena", conflicts_with = "recordings")]
    minutes: f64,
    /// The penalty for straying from the clone. More stays more like it, and less grows stronger
    #[arg(long, default_value_t = PracticeConfig::default().likeness)]
    likeness: f32,
    /// A reward this far off counts half [default: fitted]
    #[arg(long, value_name = "SECONDS")]
    half_life: Option<f32>,
    /// How far one round may move the policy, in nats a decision
    #[arg(long, default_value_t = PracticeConfig::default().max_kl)]
    max_kl: f32,
    /// People's play on the same levels, for the judge to tell the bot from [default: the arena's teacher, or none]
    #[arg(long, num_args = 1.., value_name = "REC")]
    human: Vec<PathBuf>,
    /// Keep each policy that is clearly stronger than the last one kept here, as a ladder of difficulties
    #[arg(long, value_name = "DIR")]
    ladder: Option<PathBuf>,
    /// [default: every core]
    #[arg(long)]
    threads: Option<u32>,
}

/// A practice, and where its results go.
struct Session<'a> {
    arguments: &'a Arguments,
    practice: Practice,
    people: Vec<Recording>,
    ladder: Option<Ladder>,
    seed: u64,
    judge_auc: Option<f64>,
}

impl Arguments {
    fn threads(&self) -> u32 {
        self.threads.unwrap_or_else(every_core)
    }

    fn config(&self, seed: u64) -> Result<PracticeConfig> {
        let mut config = PracticeConfig::default();
        (config.likeness, config.max_kl, config.seed) = (self.likeness, self.max_kl, seed);
        (config.half_life_seconds, config.threads) =
            (self.half_life.unwrap_or(0.0), self.threads());
        if !self.reward.is_empty() {
            config.rewards = PracticeConfig::parse_rewards(&self.reward.join(","))?;
        } else if self.arena {
            config.rewards = PracticeConfig::parse_rewards(sparring::REWARDS)?;
        }
        Ok(config)
    }

    fn start(&self, config: &PracticeConfig) -> Result<Practice> {
        let mut practice = Practice::new(&PolicyFile::load(&self.clone)?, config)?;
        if !self.output.exists() {
            return Ok(practice);
        }
        let going_on =
            || format!("cannot go on from {}; remove it to start again", self.output.display());
        let kept = PolicyFile::load(&self.output).with_context(going_on)?;
        // A loop may begin by copying the clone there.
        if kept.policy()?.fingerprint() != practice.policy().fingerprint() {
            practice.resume(&kept).with_context(going_on)?;
        }
        Ok(practice)
    }
}

impl Session<'_> {
    /// Learns from one round's play, and saves all, so that a kill loses no more than a round.
    fn learn(&mut self, played: &[Recording], is_judged: bool) -> Result<()> {
        let (player, practice) = (self.practice.file().stripped(), &mut self.practice);
        practice.begin_round(played)?;
        practice.advance(u64::MAX)?;
        write_file(&self.arguments.output, &practice.file().to_bytes())?;
        let (number, round) =
            (practice.rounds().len(), practice.rounds()[practice.rounds().len() - 1]);
        let judge_auc =
            is_judged.then(|| compare::judged(&self.people, played, self.seed)).flatten();
        say!(
            "round {number}: reward {:.3} ± {:.3} over {} episodes, {:.3} nats from the clone{}",
            round.reward,
            round.reward_error,
            round.episodes,
            round.distance,
            judge_auc.map_or(String::new(), |area| format!(", judge {area:.2}")),
        );
        practice.warnings().iter().for_each(|warning| say!("warning: {warning}"));
        self.judge_auc = judge_auc.or(self.judge_auc);
        self.ladder.as_mut().map_or(Ok(()), |ladder| ladder.offer(&player, (number, round), played))
    }
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let [played, people] = [&arguments.recordings, &arguments.human]
        .map(|given| if given.is_empty() { Ok(Vec::new()) } else { files::find_recordings(given) });
    let (played, people) = (played?, people?);
    files::check_output(&arguments.output, played.iter().chain(&people).chain([&arguments.clone]))?;
    let config = arguments.config(seed)?;
    let mut session = Session {
        arguments,
        practice: arguments.start(&config)?,
        people: files::load_recordings(&people)?,
        ladder: arguments
            .ladder
            .as_deref()
            .map(|it| Ladder::open(it, config.rewards))
            .transpose()?,
        seed,
        judge_auc: None,
    };
    if arguments.arena {
        sparring::run(&mut session)?;
    } else {
        session.learn(&files::load_recordings(&played)?, true)?;
    }
    let rounds = session.practice.rounds();
    let (first, last) = (rounds[0], rounds[rounds.len() - 1]);
    Ok(figures!(
        "rounds": rounds.len(),
        "steps": last.steps,
        "episodes": last.episodes,
        "reward": last.reward,
        "reward_error": last.reward_error,
        "reward_per_minute": last.reward_per_minute,
        "first_reward": first.reward,
        "distance": last.distance,
        "judge_auc": session.judge_auc,
        "warnings": session.practice.warnings(),
    ))
}

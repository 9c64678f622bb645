//! `standin bench`. `docs/performance.md` gives the method.

mod bandit;
mod budgets;
mod chase;
mod duel;
mod frame;
mod games;
mod lessons;
mod norms;
mod observations;
mod paddle;
mod peer;
mod players;
mod policy;
mod practice;
mod range;
mod streaming;
mod tactics;
mod teach;
mod timing;
mod weapons;

use crate::output::Figures;
use crate::train::size_letter;
use anyhow::{Context, Result};
use standin::{Architecture, Kernel, PolicyFile, Schema};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Time one step of a batch of bots, from finished observations to sampled actions
    Policy(policy::Arguments),
    /// Time whole frames of many bots in the arena, ray casts included
    Frame(frame::Arguments),
    /// Record, train and play the proving ground's games, and set each bot beside its teacher
    Games(Box<games::Arguments>),
    /// Clone three minutes of each such game, and have the clone practise
    Practice(practice::Arguments),
    /// Teach a bot to attack in the arena, see how much it learned, and time its look-ups
    Teach(teach::Arguments),
    /// Time what a long take-over, and making lessons of a long recording, cost a frame
    Lessons(lessons::Arguments),
    /// Chase a moving target on random grids, searching at every move and less often
    Chase(chase::Arguments),
    /// Set the worst slice of each call that takes a budget beside its median
    Budgets(budgets::Arguments),
    /// Compare tactical paths on a level with the shortest ones
    Tactics(tactics::Arguments),
    /// Learn to choose weapons on a firing range, beside an oracle and a plain bandit
    Weapons(weapons::Arguments),
    /// Play the paddle game against scripted players
    Duel(duel::Arguments),
    /// Time one actor's solve among 100 and 1,000, or that of a scene
    Norms(norms::Arguments),
}

pub fn run(command: &Command, seed: u64) -> Result<Figures> {
    match command {
        Command::Policy(arguments) => policy::run(arguments, seed),
        Command::Frame(arguments) => frame::run(arguments, seed),
        Command::Practice(arguments) => practice::run(arguments, seed),
        Command::Games(arguments) => games::run(arguments, seed),
        Command::Budgets(arguments) => budgets::run(arguments, seed),
        Command::Chase(arguments) => chase::run(arguments, seed),
        Command::Tactics(arguments) => tactics::run(arguments, seed),
        Command::Weapons(arguments) => weapons::run(arguments, seed),
        Command::Duel(arguments) => duel::run(arguments, seed),
        Command::Norms(arguments) => norms::run(arguments, seed),
        Command::Teach(arguments) => teach::run(arguments, seed),
        Command::Lessons(arguments) => lessons::run(arguments, seed),
    }
}

/// What is timed.
#[derive(clap::Args)]
struct Subject {
    /// One of the paper's networks, with random weights
    #[arg(long, default_value = "A", ignore_case = true, value_parser = size_letter())]
    size: char,
    /// A .standin file to time instead
    #[arg(long, conflicts_with = "size")]
    policy: Option<PathBuf>,
    /// [default: the fastest that this processor has]
    #[arg(long, value_parser = kernel)]
    kernel: Option<Kernel>,
}

fn kernel(name: &str) -> Result<Kernel> {
    let known = || Kernel::available().map(Kernel::name).collect::<Vec<_>>().join(", ");
    Kernel::available()
        .find(|kernel| kernel.name() == name)
        .with_context(|| format!("this processor has {}", known()))
}

impl Subject {
    fn file(&self, seed: u64) -> Result<PolicyFile> {
        Ok(match &self.policy {
            Some(path) => PolicyFile::load(path)?,
            None => PolicyFile::untrained(
                &Schema::preset("tactical-shooter")?,
                &Architecture::size(self.size)?,
                seed,
            )?,
        })
    }
}

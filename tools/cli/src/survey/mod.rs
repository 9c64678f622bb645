//! `standin survey`: can people tell the bots from people? See `docs/survey.md`.

mod build;
mod interval;
mod score;

use crate::output::Figures;
use serde::{Deserialize, Serialize};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a blind questionnaire from recordings or video clips
    Build(build::Arguments),
    /// Score the answer files that raters sent back
    Score(score::Arguments),
}

/// Which clip is which. Raters never get it.
#[derive(Serialize, Deserialize)]
struct Key {
    format_version: u32,
    survey: String,
    clips: Vec<Origin>,
}

#[derive(Serialize, Deserialize)]
struct Origin {
    bot: bool,
    source: String,
}

const FORMAT_VERSION: u32 = 1;

pub fn run(command: &Command, seed: u64) -> anyhow::Result<Figures> {
    match command {
        Command::Build(arguments) => build::run(arguments, seed),
        Command::Score(arguments) => score::run(arguments, seed),
    }
}

//! `standin import`.

#[allow(dead_code)]
mod layout;
mod telemetry;

use crate::output::Figures;
pub use telemetry::Axes;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a recording from a table of poses and inputs, recomputing every sensor on the level
    Telemetry(telemetry::Arguments),
}

pub fn run(command: &Command) -> anyhow::Result<Figures> {
    match command {
        Command::Telemetry(arguments) => telemetry::run(arguments),
    }
}

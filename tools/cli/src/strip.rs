//! `standin strip`.

use crate::files;
use crate::output::{Figures, figures};
use anyhow::{Context, Result};
use standin::{Policy, write_file};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .standin file
    policy: PathBuf,
    /// The smaller file, which plays the same but cannot be trained further
    #[arg(short, long, value_name = "OUT.standin")]
    output: PathBuf,
}

pub fn run(Arguments { policy, output }: &Arguments) -> Result<Figures> {
    let bytes =
        Policy::strip(&files::read(policy)?).with_context(|| policy.display().to_string())?;
    files::check_output(output, [policy])?;
    write_file(output, &bytes)?;
    Ok(figures!("bytes": bytes.len()))
}

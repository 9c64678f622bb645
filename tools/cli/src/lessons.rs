//! `standin lessons`.

use crate::output::{Figures, figures};
use crate::{files, schema, text};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use standin::{Lessons, write_file};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// The lessons to list or change; without them, --add starts a new set
    #[arg(value_name = "IN.lessons", required_unless_present = "add")]
    lessons: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    /// Where to write the changed set
    #[arg(short, long, value_name = "OUT.lessons")]
    output: Option<PathBuf>,
}

#[derive(clap::Args)]
#[group(multiple = true, requires = "output")]
struct Changes {
    /// Make a lesson of each run of a person's or a script's steps
    #[arg(long, num_args = 1.., value_name = "REC")]
    add: Vec<PathBuf>,
    /// Look lessons up by these cues and bins
    #[arg(long, value_name = "CUES.toml")]
    settings: Option<PathBuf>,
    /// Carry the lessons over to this later version of their schema
    #[arg(long)]
    schema: Option<PathBuf>,
    #[arg(long, value_name = "ID=NAME", value_parser = renaming)]
    rename: Vec<(u64, String)>,
    #[arg(long, value_name = "ID")]
    mute: Vec<u64>,
    #[arg(long, value_name = "ID")]
    unmute: Vec<u64>,
    #[arg(long, value_name = "ID")]
    remove: Vec<u64>,
}

fn renaming(text: &str) -> Result<(u64, String)> {
    let (id, name) = text.split_once('=').context("write it as ID=NAME")?;
    Ok((id.parse()?, name.to_owned()))
}

pub fn run(Arguments { lessons: input, changes, output }: &Arguments) -> Result<Figures> {
    let paths = files::find_recordings(&changes.add)?;
    let recordings = files::load_recordings(&paths)?;
    let settings = changes.settings.as_deref().map(text::read).transpose()?;
    let given =
        changes.schema.as_deref().map(|name| schema::find(name, Path::new(""))).transpose()?;
    let lessons = match input {
        Some(path) => Lessons::load(path, given.as_ref(), settings.as_deref())?,
        None => {
            let schema = given
                .as_ref()
                .or(schema::richest(&recordings))
                .context("there are no recordings")?;
            Lessons::new(schema, &settings.unwrap_or_default())?
        }
    };
    for (path, recording) in paths.iter().zip(&recordings) {
        let added = lessons.add_recording(recording).with_context(|| path.display().to_string())?;
        ensure!(added > 0, "{} holds no steps of a person or a script", path.display());
    }
    changes.rename.iter().try_for_each(|(id, name)| lessons.set_name(*id, name))?;
    changes.mute.iter().try_for_each(|&id| lessons.set_muted(id, true))?;
    changes.unmute.iter().try_for_each(|&id| lessons.set_muted(id, false))?;
    changes.remove.iter().try_for_each(|&id| lessons.remove(id))?;
    if let Some(output) = output {
        files::check_output(
            output,
            paths.iter().chain(input).chain(&changes.settings).chain(&changes.schema),
        )?;
        write_file(output, &lessons.to_bytes())?;
    }

    let (all, rate) = (lessons.list(), lessons.schema().decisions_per_second());
    let entries = all
        .iter()
        .map(|it| json!({"id": it.id, "name": it.name, "steps": it.steps, "muted": it.muted}));
    let lines = all.iter().map(|it| {
        let muted = if it.muted { " (muted)" } else { "" };
        format!("{:>4}  {:>6.1} s  {}{muted}\n", it.id, it.steps as f64 / rate, it.name)
    });
    let text = if all.is_empty() { "no lessons\n".into() } else { lines.collect() };
    Ok(figures!("lessons": entries.collect::<Vec<_>>()).shown_as(text))
}

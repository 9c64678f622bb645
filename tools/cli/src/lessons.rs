//! `standin lessons`.

use crate::output::{Figures, figures, joined, say};
use crate::{files, schema, text};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use standin::{Lessons, LessonsReview, Policy, ReviewCounts, write_file};
use std::path::{Path, PathBuf};

/// The lessons that a review names.
const MOST_NAMED: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The lessons to list or change; without them, --add starts a new set
    #[arg(value_name = "IN.lessons", required_unless_present = "add")]
    lessons: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    /// Say how far the lessons would overrule this policy
    #[arg(long, value_name = "POLICY", requires = "on")]
    review: Option<PathBuf>,
    /// The recordings to review them on: the policy's training data
    #[arg(long, num_args = 1.., value_name = "REC", requires = "review")]
    on: Vec<PathBuf>,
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

pub fn run(
    Arguments { lessons: input, changes, review, on, output }: &Arguments,
) -> Result<Figures> {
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
    let reviewed = files::find_recordings(on)?;
    let found =
        review.as_deref().map(|policy| review_on(&lessons, policy, &reviewed)).transpose()?;
    if let Some(output) = output {
        files::check_output(
            output,
            paths
                .iter()
                .chain(input)
                .chain(&changes.settings)
                .chain(&changes.schema)
                .chain(review)
                .chain(&reviewed),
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
    let mut text = if all.is_empty() { "no lessons\n".into() } else { lines.collect::<String>() };
    let cues = if all.is_empty() { Vec::new() } else { lessons.chosen_cues() };
    if !cues.is_empty() {
        text += &format!("Corrections of a policy go by {}.\n", cues.join("; "));
    }
    let listed = figures!("lessons": entries.collect::<Vec<_>>(), "chosen_cues": cues);
    Ok(match found {
        Some(found) => {
            listed.and(figures!("review": values(&found))).shown_as(text + &sentences(&found))
        }
        None => listed.shown_as(text),
    })
}

fn review_on(lessons: &Lessons, policy: &Path, recordings: &[PathBuf]) -> Result<LessonsReview> {
    let (policy, recordings) = (Policy::load(policy)?, files::load_recordings(recordings)?);
    policy.mismatches(&recordings).iter().for_each(|mismatch| say!("warning: {mismatch}"));
    Ok(lessons.review(&policy, &recordings)?)
}

fn values(review: &LessonsReview) -> Value {
    let counts = |it: &ReviewCounts| json!({"answered": it.answered, "overruled": it.overruled, "nearer": it.nearer, "farther": it.farther});
    let each = review.lessons.iter().map(|(id, its)| joined(json!({"id": id}), counts(its)));
    let share = review.total.overruled as f64 / review.steps as f64;
    let whole =
        json!({"steps": review.steps, "overruled_share": share, "lessons": Vec::from_iter(each)});
    joined(counts(&review.total), whole)
}

fn sentences(LessonsReview { steps, total, lessons, .. }: &LessonsReview) -> String {
    let straying = lessons.iter().take(MOST_NAMED).filter(|(_, its)| its.farther > its.nearer);
    let straying = straying.map(|(id, its)| {
        format!("Lesson {id} strays: {} nearer, {} farther.\n", its.nearer, its.farther)
    });
    format!(
        "The lessons overrule {} of the policy's {steps} decisions ({:.1}%): {} come nearer to what was recorded, \
         and {} go farther.\n{}",
        total.overruled,
        100.0 * total.overruled as f64 / *steps as f64,
        total.nearer,
        total.farther,
        straying.collect::<String>()
    )
}

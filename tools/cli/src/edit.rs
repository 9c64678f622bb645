//! `standin trim`, `merge` and `filter`, which each write a new recording.

use crate::output::Figures;
use crate::{files, inspect};
use anyhow::{Context, Result, ensure};
use standin::{Episode, Recording, Splice, write_file};
use std::ops::Range;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Files {
    /// Recordings with one schema, or folders of them
    #[arg(required = true, value_name = "REC")]
    recordings: Vec<PathBuf>,
    /// The recording to write
    #[arg(short, long, value_name = "OUT.rec")]
    output: PathBuf,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("span").args(["from", "to"]).required(true).multiple(true))]
pub struct Trim {
    #[command(flatten)]
    files: Files,
    /// Keep what happened from this many seconds after a recording's first step
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    from: Option<f64>,
    /// Keep what happened before this many
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    to: Option<f64>,
}

#[derive(clap::Args)]
pub struct Filter {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    tests: Tests,
    /// Keep the episodes that fail a test, and drop the rest
    #[arg(long)]
    invert: bool,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct Tests {
    /// It has this tag; several values for one key are alternatives
    #[arg(long, value_name = "KEY=VALUE", value_parser = tag)]
    tag: Vec<(String, String)>,
    /// It holds this event
    #[arg(long, value_name = "NAME")]
    event: Vec<String>,
    /// All its steps have this source
    #[arg(long, value_parser = ["human", "script", "policy", "lesson"])]
    source: Option<String>,
    /// It lasts at least this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    min_seconds: Option<f64>,
}

fn seconds(text: &str) -> Result<f64> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds >= 0.0 && seconds.is_finite(), "it must be 0 or more");
    Ok(seconds)
}

pub fn tag(text: &str) -> Result<(String, String)> {
    let (key, value) = text.split_once('=').context("write a tag as KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}

pub fn merge(files: &Files) -> Result<Figures> {
    files.splice(|_| 0..u64::MAX, |_| true)
}

pub fn trim(Trim { files, from, to }: &Trim) -> Result<Figures> {
    let span = [from.unwrap_or(0.0), to.unwrap_or(f64::MAX)];
    ensure!(span[0] < span[1], "--to must be later than --from");
    let times_us = |recording: &Recording| {
        let firsts = recording.episodes().iter().filter_map(|episode| episode.steps().next());
        let start_us = firsts.map(|step| step.time_us).min().unwrap_or(0);
        let [from, to] =
            span.map(|seconds| start_us.saturating_add((seconds * 1e6).round() as u64));
        (if span[0] > 0.0 { from } else { 0 })..to
    };
    files.splice(times_us, |_| true)
}

pub fn filter(Filter { files, tests, invert }: &Filter) -> Result<Figures> {
    files.splice(|_| 0..u64::MAX, |episode| tests.pass(episode) != *invert)
}

impl Tests {
    fn pass(&self, episode: &Episode) -> bool {
        let has_one_for = |key: &String| {
            let mut values = self.tag.iter().filter(|tag| tag.0 == *key);
            values.any(|tag| episode.tags().get(key) == Some(&tag.1))
        };
        let seconds = episode.len() as f64 / episode.schema().decisions_per_second();
        let all_by = |source: &String| episode.steps().all(|step| step.source.name() == source);
        self.tag.iter().all(|tag| has_one_for(&tag.0))
            && self.event.iter().all(|name| episode.events().any(|event| event.name == *name))
            && self.source.as_ref().is_none_or(all_by)
            && self.min_seconds.is_none_or(|least| seconds >= least)
    }
}

impl Files {
    fn splice(
        &self,
        times_us: impl Fn(&Recording) -> Range<u64>,
        wanted: impl Fn(&Episode) -> bool,
    ) -> Result<Figures> {
        let paths = files::find_recordings(&self.recordings)?;
        files::check_output(&self.output, &paths)?;
        let recordings = files::load_recordings(&paths)?;
        let mut splice = Splice::new(&recordings[0]);
        for (path, recording) in paths.iter().zip(&recordings) {
            splice
                .add(recording, times_us(recording), &wanted)
                .with_context(|| path.display().to_string())?;
        }
        let bytes = splice.finish();
        let recording = Recording::from_bytes(&bytes)?;
        ensure!(
            recording.steps() > 0,
            "no step would be left; `standin inspect` shows a recording's length, tags and events"
        );
        write_file(&self.output, &bytes)?;
        Ok(inspect::describe_recording(&recording))
    }
}

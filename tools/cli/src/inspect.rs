//! `standin inspect`.

use crate::output::{Figures, figures};
use crate::{files, schema, temperature};
use anyhow::{Context, Result};
use standin::{Episode, FileKind, Lessons, NavMap, OnnxPolicyFile, PolicyFile, Recording};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Any file that Standin wrote
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> Result<Figures> {
    let (bytes, name) = (files::read(file)?, || file.display().to_string());
    let (kind, version) = FileKind::check(&bytes).with_context(name)?;
    let figures = figures!("kind": kind.name(), "format_version": version, "bytes": bytes.len());
    Ok(match kind {
        FileKind::Recording => {
            let recording = Recording::from_bytes(&bytes).with_context(name)?;
            files::warn_of_losses(file, &recording);
            figures.and(describe_recording(&recording)).and(schema::describe(recording.schema()))
        }
        FileKind::Policy => figures.and(describe_policy(&bytes).with_context(name)?),
        FileKind::Lessons => {
            let lessons = Lessons::from_bytes(&bytes, None, None).with_context(name)?;
            let steps: usize = lessons.list().iter().map(|lesson| lesson.steps).sum();
            let counts = figures!("lessons": lessons.count(), "steps": steps);
            figures.and(counts).and(schema::describe(&lessons.schema()))
        }
        FileKind::NavMap => {
            let info = NavMap::from_bytes(&Default::default(), &bytes).with_context(name)?.info();
            figures.and(figures!("parts": info.parts, "regions": info.regions, "baked_regions": info.baked_regions))
        }
        FileKind::Style => {
            standin::Style::from_bytes(&bytes).with_context(name).map(|_| figures)?
        }
        _ => figures,
    })
}

pub fn describe_recording(recording: &Recording) -> Figures {
    let episodes = || recording.episodes().iter();
    let (mut sources, mut events) = (BTreeMap::new(), BTreeMap::new());
    episodes()
        .flat_map(Episode::steps)
        .for_each(|step| *sources.entry(step.source.name()).or_insert(0) += 1);
    episodes()
        .flat_map(Episode::events)
        .for_each(|event| *events.entry(&event.name).or_insert(0) += 1);
    let mut tags: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (key, value) in episodes().flat_map(Episode::tags) {
        tags.entry(key).or_default().insert(value);
    }
    figures!(
        "steps": recording.steps(),
        "episodes": episodes().count(),
        "player_minutes": recording.steps() as f64 / recording.schema().decisions_per_second() / 60.0,
        "digest": format!("{:016x}", recording.digest()),
        "world_bytes": recording.world_bytes(),
        "sources": sources,
        "events": events,
        "tags": tags,
        "sensing_delay_us": recording.sensing_delay_us(),
        "closed": recording.was_closed(),
        "damaged_bytes": recording.damaged_bytes(),
        "dropped_steps": recording.dropped_steps(),
    )
}

fn describe_policy(bytes: &[u8]) -> Result<Figures> {
    if let Some(graph) = OnnxPolicyFile::from_bytes(bytes)? {
        let about = figures!("parameters": graph.parameters(), "temperature": temperature::shown(graph.temperature()), "needs_onnx_runtime": true, "mapping": graph.mapping());
        return Ok(about.and(schema::describe(graph.schema())));
    }
    let policy = PolicyFile::from_bytes(bytes)?;
    let loaded = policy.policy()?;
    Ok(figures!(
        "parameters": policy.parameters(),
        "network": policy.architecture(),
        "temperature": temperature::shown(policy.temperature()),
        "hand": loaded.has_hand(),
        "stripped": policy.is_stripped(),
        "fingerprint": format!("{:016x}", loaded.fingerprint()),
        "training": policy.training(),
        "sensing_delay_us": policy.sensing_delay_us(),
    )
    .and(schema::describe(policy.schema())))
}

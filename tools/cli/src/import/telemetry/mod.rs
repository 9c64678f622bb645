//! `standin import telemetry`. `docs/telemetry.md` describes the mapping.

mod mapping;
mod plan;
mod replay;
mod signal;
mod table;

use crate::output::Figures;
use crate::{edit, files, inspect, obj, schema, text};
use anyhow::{Context, Result, ensure};
pub use mapping::Axes;
use mapping::Mapping;
use plan::Plan;
use standin::{Field, Recording, Scene, write_file};
use std::path::{Path, PathBuf};
use table::Table;

#[derive(clap::Args)]
pub struct Arguments {
    /// A table with one row for each player at each tick
    #[arg(value_name = "TICKS.csv")]
    ticks: PathBuf,
    /// The level, in the table's axes and units. A schema without sight needs none
    #[arg(long, value_name = "LEVEL.obj")]
    level: Option<PathBuf>,
    /// Says what the columns mean
    #[arg(long, value_name = "MAP.toml")]
    mapping: PathBuf,
    /// The recording to write
    #[arg(short, long, value_name = "OUT.rec")]
    output: PathBuf,
    /// Give every episode this tag, such as its level
    #[arg(long, value_name = "KEY=VALUE", value_parser = edit::tag)]
    tag: Vec<(String, String)>,
}

pub fn run(
    Arguments { ticks, level, mapping: mapping_path, output, tag }: &Arguments,
) -> Result<Figures> {
    let named = |path: &Path| path.display().to_string();
    let mapping = text::parse_toml::<Mapping>(&text::read(mapping_path)?)
        .with_context(|| named(mapping_path))?;
    let folder = mapping_path.parent().unwrap_or(Path::new(""));
    let schema = schema::find(&mapping.schema, folder).with_context(|| named(mapping_path))?;
    let schema_path = folder.join(&mapping.schema);
    files::check_output(output, [ticks, mapping_path, &schema_path].into_iter().chain(level))?;
    let (plan, columns) = Plan::new(mapping, &schema).with_context(|| named(mapping_path))?;

    let blind = schema.names(Field::Layer).is_empty();
    ensure!(blind || level.is_some(), "the schema has sight, so give the level with --level");
    let load = |path: &Path| -> Result<Scene> {
        let mesh = obj::load(path)?;
        Scene::new(&mesh.vertices, &mesh.triangles).with_context(|| named(path))
    };
    let scene = level.as_deref().map(load).transpose()?;
    let table = Table::parse(&text::read(ticks)?, &columns).with_context(|| named(ticks))?;

    let bytes = replay::record(&plan, &table, scene.as_ref(), tag).with_context(|| named(ticks))?;
    let recording = Recording::from_bytes(&bytes)?;
    ensure!(recording.steps() > 0, "{}: no player is alive for a whole decision", ticks.display());
    write_file(output, &bytes)?;
    Ok(inspect::describe_recording(&recording))
}

//! `standin bench budgets`. `docs/performance.md` gives the method.

mod learning;
mod paths;

use super::streaming::{Stream, Tiles};
use super::timing::{least, median, timed};
use crate::output::{Figures, figures};
use crate::path::formats;
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use learning::learning;
use paths::{Watcher, baking, finding_ways, preparing, searching};
use serde_json::{Map, Value, json};
use standin::{NavMap, PathQuery, RegionCosts};
use std::path::PathBuf;

/// On the map with costs, this many patches of mud.
const PATCHES: usize = 200;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .mesh file, which is cut into tiles
    mesh: PathBuf,
    /// The width of a tile, in metres
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..))]
    tile: u32,
    /// Make the map, and the play that is learned from, this many times as large
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: u32,
    /// The game's time that each call is watched for
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// Each slice counts with its least time over this many runs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=100))]
    runs: u32,
}

fn summary(times: Vec<f64>) -> Value {
    if times.is_empty() {
        return json!({"slices": 0});
    }
    let (slices, worst) = (times.len(), times.iter().copied().fold(0.0, f64::max));
    let usual = median(times);
    json!({"slices": slices, "median_us": usual, "worst_us": worst, "worst_over_median": worst / usual})
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let read = || formats::mesh(&text::decode(files::read(&arguments.mesh)?)?);
    let mesh = read().with_context(|| arguments.mesh.display().to_string())?;
    let tiles = Tiles::cut(&mesh, arguments.tile.into(), arguments.scale);
    ensure!(tiles.count() > 1, "the mesh fits in one tile; give a smaller --tile");
    let (plain, load_us) = timed(|| tiles.load());
    let mut plain = plain?;
    let mut muddy = Stream::new(&tiles, plain.clone(), seed);
    for _ in 0..PATCHES {
        let (place, mut costs) = (muddy.anywhere(), RegionCosts::default());
        let patch = muddy.map.regions_near(place, 10.0)?;
        costs.base = 2.0;
        muddy.map.set_costs(&patch, &costs)?;
    }

    let watch = |map: &NavMap, watcher: &dyn Fn() -> Result<Watcher>| {
        least(arguments.runs as usize, || {
            let (mut stream, mut watcher) = (Stream::new(&tiles, map.clone(), seed), watcher()?);
            let frames = (0..60 * arguments.seconds)
                .map(|_| stream.next_frame().and_then(|_| watcher(&mut stream)));
            frames.filter_map(Result::transpose).collect()
        })
    };
    let swaps = least(arguments.runs as usize, || {
        let mut stream = Stream::new(&tiles, plain.clone(), seed);
        let frames = (0..60 * arguments.seconds).map(|_| timed(|| stream.next_frame()));
        frames
            .filter_map(|(changed, time)| changed.map(|it| it.then_some(time)).transpose())
            .collect()
    })?;
    let swap_us = swaps.iter().sum::<f64>() / f64::from(arguments.seconds);
    let (usual, mut wide) = (PathQuery::default(), PathQuery::tactical());
    (wide.clearance, wide.curvature_cost) = (0.3, 1.0);
    let [training, practising, importing] = learning(arguments, seed)?;
    let calls = [
        ("prepare", watch(&plain, &preparing)?),
        ("prepare_with_costs", watch(&muddy.map, &preparing)?),
        ("advance", watch(&plain, &|| searching(usual, false))?),
        ("advance_with_costs", watch(&muddy.map, &|| searching(usual, false))?),
        ("advance_with_clearance_and_curves", watch(&muddy.map, &|| searching(wide, false))?),
        ("chase_with_costs", watch(&muddy.map, &|| searching(usual, true))?),
        ("find_ways", watch(&plain, &finding_ways)?),
        ("find_ways_with_costs", watch(&muddy.map, &finding_ways)?),
        ("bake", watch(&plain, &baking)?),
        ("train", training),
        ("practise", practising),
        ("import_lessons", importing),
    ];
    Ok(figures!(
        "tiles": tiles.count(),
        "regions": plain.info().regions,
        "load_ms": load_us / 1e3,
        "swap_ms": swap_us / 1e3,
        "calls": Map::from_iter(calls.map(|(name, times)| (name.into(), summary(times)))),
    ))
}

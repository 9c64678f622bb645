//! `standin bench budgets`. `docs/performance.md` gives the method.

use super::streaming::{Stream, Tiles};
use super::timing::{least, median, timed};
use crate::output::{Figures, figures};
use crate::path::formats;
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};
use standin::{
    Hit, NavMap, PathQuery, Practice, PracticeConfig, Recording, RegionCosts, Route, RouteStatus,
    TrainConfig, Trainer,
};
use standin_games::{GAMES, Player, Rounds};
use std::path::PathBuf;

/// The budgets that the engines' components have by default.
const CORNERS: u32 = 200;
const EXPANSIONS: u64 = 500;
const RAYS: u32 = 2000;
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

/// Does a frame's work, and gives the microseconds of the call if that had anything to do.
type Watcher = Box<dyn FnMut(&mut Stream) -> Result<Option<f64>>>;

fn preparing() -> Result<Watcher> {
    Ok(Box::new(|stream| {
        let is_due = !stream.map.prepare(0);
        Ok(is_due.then(|| timed(|| stream.map.prepare(CORNERS)).1))
    }))
}

/// Every ray is clear, which leaves the most to note.
fn baking() -> Result<Watcher> {
    Ok(Box::new(|stream| {
        let (count, listing) = timed(|| stream.map.list_bake_rays(RAYS).len() as u32);
        let hits = Vec::from_iter((0..count).map(|ray| Hit::world(ray, None)));
        let (done, noting) = timed(|| stream.map.submit_bake_hits(&hits));
        Ok(done.map(|()| (count > 0).then_some(listing + noting))?)
    }))
}

/// One trip after another. In a chase, the goal moves on whenever there is a path to it.
fn searching(query: PathQuery, chases: bool) -> Result<Watcher> {
    let (mut route, mut ends) = (Route::new(&query)?, [[0.0; 3]; 2]);
    Ok(Box::new(move |stream| {
        stream.map.prepare(CORNERS);
        let (info, mut is_new) = (route.info(), false);
        let has_path = chases && info.bound.is_some();
        if has_path || !matches!(info.status, RouteStatus::Searching | RouteStatus::Improving) {
            (ends, is_new) =
                ([if has_path { ends[0] } else { stream.anywhere() }, stream.anywhere()], true);
        }
        let (map, [from, to]) = (&mut stream.map, ends);
        if is_new && !chases {
            route.start(map, from, to)?;
        }
        let (done, time) = match chases {
            true => timed(|| route.chase(map, from, to, EXPANSIONS)),
            false => timed(|| Ok(route.advance(map, EXPANSIONS))),
        };
        Ok(done.map(|_| Some(time))?)
    }))
}

fn summary(times: Vec<f64>) -> Value {
    if times.is_empty() {
        return json!({"slices": 0});
    }
    let (slices, worst) = (times.len(), times.iter().copied().fold(0.0, f64::max));
    let usual = median(times);
    json!({"slices": slices, "median_us": usual, "worst_us": worst, "worst_over_median": worst / usual})
}

/// The time of each slice, until `slice` says that it is done.
fn slices(mut slice: impl FnMut() -> standin::Result<bool>) -> Result<Vec<f64>> {
    let mut times = Vec::new();
    loop {
        let (is_done, time) = timed(&mut slice);
        times.push(time);
        if is_done? {
            return Ok(times);
        }
    }
}

/// Training and practice in their smallest slices, on a minute of the first game.
fn learning(arguments: &Arguments, seed: u64) -> Result<[Vec<f64>; 2]> {
    let (game, runs) = (&GAMES[0], arguments.runs as usize);
    let record = |player: &Player| -> Result<[Recording; 1]> {
        let seconds = 60.0 * arguments.scale as f32;
        Ok([Recording::from_bytes(&game.record(player, Rounds::Recorded(seed), seconds)?)?])
    };
    let (shown, mut config, mut clone) = (record(&Player::Teacher)?, TrainConfig::default(), None);
    (config.seed, config.threads, config.epochs) = (seed, 1, 4);
    let training = least(runs, || {
        let mut trainer = Trainer::new(&game.schema()?, &config, &shown, &[])?;
        let times = slices(|| Ok(trainer.advance(1)?.finished));
        clone = Some(trainer.policy());
        times
    })?;
    let (clone, mut config) = (clone.context("nothing was trained")?, PracticeConfig::default());
    (config.rewards, config.seed, config.threads) = ([(game.measure.into(), 1.0)].into(), seed, 1);
    let played = record(&Player::Bot(clone.policy()?, None))?;
    let practising = least(runs, || {
        let mut practice = Practice::new(&clone, &config)?;
        practice.begin_round(&played)?;
        slices(|| practice.advance(1))
    })?;
    Ok([training, practising])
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
    let [training, practising] = learning(arguments, seed)?;
    let calls = [
        ("prepare", watch(&plain, &preparing)?),
        ("prepare_with_costs", watch(&muddy.map, &preparing)?),
        ("advance", watch(&plain, &|| searching(usual, false))?),
        ("advance_with_costs", watch(&muddy.map, &|| searching(usual, false))?),
        ("advance_with_clearance_and_curves", watch(&muddy.map, &|| searching(wide, false))?),
        ("chase_with_costs", watch(&muddy.map, &|| searching(usual, true))?),
        ("bake", watch(&plain, &baking)?),
        ("train", training),
        ("practise", practising),
    ];
    Ok(figures!(
        "tiles": tiles.count(),
        "regions": plain.info().regions,
        "load_ms": load_us / 1e3,
        "swap_ms": swap_us / 1e3,
        "calls": Map::from_iter(calls.map(|(name, times)| (name.into(), summary(times)))),
    ))
}

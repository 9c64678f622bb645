//! `standin bench norms`.

use super::timing::{median, timed};
use crate::norms::{Choice, Scene};
use crate::output::{Figures, figures};
use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use standin::{Actor, Facts, Norms, Phase, Resource};
use std::hint::black_box;
use std::path::PathBuf;

const ROUNDS: usize = 201;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene to time, instead of crowds at one resource and at three
    #[arg(value_name = "SCENE.json")]
    scene: Option<PathBuf>,
    #[command(flatten)]
    norms: Choice,
}

fn microseconds(norms: &Norms, actors: &[Actor], resources: &[Resource]) -> Result<f64> {
    let (solved, microseconds) =
        timed(|| norms.solve(black_box(actors), resources).map(|queues| drop(black_box(queues))));
    Ok(solved.map(|()| microseconds)?)
}

fn crowd(count: u64, random: &mut Random) -> Vec<Actor> {
    let one = |id| {
        let mut actor = Actor::default();
        (actor.id, actor.arrived, actor.phase) =
            (id, random.random_range(0.0..600.0), Phase::Waiting);
        actor.facts = Facts::from([("elderly".into(), random.random_bool(0.2).into())]).into();
        actor
    };
    (0..count).map(one).collect()
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let norms = arguments.norms.load()?;
    if let Some(path) = &arguments.scene {
        let Scene { actors, resources, .. } = Scene::load(path)?;
        let times = (0..ROUNDS).map(|_| microseconds(&norms, &actors, &resources));
        return Ok(figures!("median_us": median(times.collect::<Result<_>>()?)));
    }
    let (mut random, mut figures) = (Random::seed_from_u64(seed), figures!("rounds": ROUNDS));
    for (name, count) in [("one_resource", 1), ("three_resources", 3)] {
        let mut resources = vec![Resource::default(); count];
        resources.iter_mut().zip(0..).for_each(|(resource, id)| resource.id = id);
        // A new crowd each time, or the processor would learn the small one's branches by heart.
        let mut times = [Vec::new(), Vec::new()];
        for (size, which) in std::iter::repeat_n([(100, 0), (1000, 1)], ROUNDS).flatten() {
            times[which].push(microseconds(&norms, &crowd(size, &mut random), &resources)?);
        }
        let [few, many] = times.map(median);
        figures = figures
            .and(figures!(name: {"us_among_100": few, "us_among_1000": many, "ratio": many / few}));
    }
    Ok(figures)
}

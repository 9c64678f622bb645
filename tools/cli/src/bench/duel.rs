//! `standin bench duel`.

use super::paddle::{Player, Points, Table, find};
use super::players::{Erratic, Trick, Watcher};
use crate::output::{Figures, figures, progress_bar};
use anyhow::Result;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use serde_json::{Map, Value, json};

const STAGES: [&str; 6] = ["attack", "defend", "stop", "machine", "weights", "minimax"];
const DIALS: [f64; 3] = [0.3, 0.5, 0.8];
const ATTEMPTS: u32 = 50;
/// What is counted, in the order of [`Cast::play`].
const ROWS: [&str; 7] = [
    "feint",
    "just_changed",
    "changed",
    "random",
    "watcher",
    "watcher_against_defence",
    "watcher_against_machine",
];

#[derive(clap::Args)]
pub struct Arguments {
    /// How many players of each kind, each with habits of their own
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
}

struct Cast {
    feints: [Trick; 2],
    watchers: [Watcher; 3],
}

impl Cast {
    fn new(seed: u64) -> Result<Self> {
        let feint = |seed| find("machine", seed, Trick::random);
        let watcher = |stage| find(stage, seed, Watcher::random);
        let any = Watcher::random(&mut Random::seed_from_u64(!seed));
        Ok(Self {
            feints: [feint(seed)?, feint(seed.wrapping_add(1))?],
            watchers: [any, watcher("defend")?, watcher("machine")?],
        })
    }

    /// The points in attempts 50 to 100 of each player, and in the first ten with a second feint. Then the most
    /// nodes in a decision.
    fn play(&self, settings: &str, seed: u64) -> Result<(Vec<Points>, u32)> {
        let (mut table, [feint, other]) = (Table::new(settings, seed)?, &self.feints);
        let mut rows = vec![
            table.play(ATTEMPTS, feint).and(table.play(ATTEMPTS, feint))?,
            table.play(10, other)?,
            table.play(ATTEMPTS - 10, other).and(table.play(ATTEMPTS, other))?,
        ];
        let (mut most_nodes, [any, first, second]) = (table.most_nodes, &self.watchers);
        for player in [&Erratic as &dyn Player, any, first, second] {
            let mut table = Table::new(settings, seed)?;
            rows.push(table.play(ATTEMPTS, player).and(table.play(ATTEMPTS, player))?);
            most_nodes = most_nodes.max(table.most_nodes);
        }
        Ok((rows, most_nodes))
    }
}

pub fn run(Arguments { seeds }: &Arguments, seed: u64) -> Result<Figures> {
    let stages = STAGES.map(|stage| format!("stage = '{stage}'"));
    let all: Vec<_> =
        stages.into_iter().chain(DIALS.map(|share| format!("player_success = {share}"))).collect();
    let (mut means, mut most_nodes, bar) =
        (vec![[Points::default(); ROWS.len()]; all.len()], 0, progress_bar("Duelling", *seeds));
    for number in bar.wrap_iter(0..*seeds) {
        let own = seed.wrapping_add(number).wrapping_mul(3);
        let cast = Cast::new(own)?;
        for (settings, means) in all.iter().zip(&mut means) {
            let (rows, nodes) = cast.play(settings, own.wrapping_add(2))?;
            for (mean, points) in means.iter_mut().zip(rows) {
                mean.player += points.player / *seeds as f64;
                mean.duellist += points.duellist / *seeds as f64;
            }
            most_nodes = most_nodes.max(nodes);
        }
    }
    bar.finish_and_clear();
    let by_stage = |row: usize, figure: fn(Points) -> Value| {
        Map::from_iter(
            STAGES.iter().zip(&means).map(|(&stage, means)| (stage.into(), figure(means[row]))),
        )
    };
    let success = |row| by_stage(row, |points| points.player.into());
    let both = |points: Points| json!({"player": points.player, "duellist": points.duellist});
    let points =
        ROWS.iter().enumerate().map(|(row, &name)| (name.into(), by_stage(row, both).into()));
    let dials = DIALS.iter().zip(&means[STAGES.len()..]).map(|(share, means)| {
        let rows =
            ROWS.iter().zip(means).map(|(&name, points)| (name.into(), points.player.into()));
        (share.to_string(), Map::from_iter(rows).into())
    });
    Ok(figures!(
        "trick_success": success(0),
        "just_after_a_change": success(1),
        "after_a_change": success(2),
        "random_success": success(3),
        "points": Map::from_iter(points),
        "dial": Map::from_iter(dials),
        "most_nodes": most_nodes,
    ))
}

//! `standin bench duel`.

use super::paddle::{Table, Trick, find_feint};
use crate::output::{Figures, figures, progress_bar};
use anyhow::Result;
use serde_json::{Map, json};

const STAGES: [&str; 6] = ["attack", "defend", "stop", "machine", "weights", "minimax"];
const DIALS: [f64; 3] = [0.3, 0.5, 0.8];
const ATTEMPTS: u32 = 50;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many players, each with feints of their own
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
}

/// The player's success: in attempts 50 to 100 with a feint; in the first ten with another, and its attempts 50 to
/// 100; and in attempts 50 to 100 at random. Then the most nodes in a decision.
fn play(settings: &str, [feint, other]: [Trick; 2], seed: u64) -> Result<([f64; 4], u32)> {
    let (mut table, mut wild) = (Table::new(settings, seed)?, Table::new(settings, seed)?);
    let with_feint = table.success(ATTEMPTS, |_| feint).and(table.success(ATTEMPTS, |_| feint))?;
    let surprised = table.success(10, |_| other)?;
    let with_other =
        table.success(ATTEMPTS - 10, |_| other).and(table.success(ATTEMPTS, |_| other))?;
    let at_random =
        wild.success(ATTEMPTS, Trick::random).and(wild.success(ATTEMPTS, Trick::random))?;
    Ok(([with_feint, surprised, with_other, at_random], table.most_nodes.max(wild.most_nodes)))
}

pub fn run(Arguments { seeds }: &Arguments, seed: u64) -> Result<Figures> {
    let stages = STAGES.map(|stage| format!("stage = '{stage}'"));
    let all: Vec<_> =
        stages.into_iter().chain(DIALS.map(|share| format!("player_success = {share}"))).collect();
    let (mut means, mut most_nodes, bar) =
        (vec![[0.0; 4]; all.len()], 0, progress_bar("Duelling", *seeds));
    for number in bar.wrap_iter(0..*seeds) {
        let own = seed.wrapping_add(number).wrapping_mul(3);
        let feints = [find_feint(own)?, find_feint(own.wrapping_add(1))?];
        for (settings, means) in all.iter().zip(&mut means) {
            let (successes, nodes) = play(settings, feints, own.wrapping_add(2))?;
            means
                .iter_mut()
                .zip(successes)
                .for_each(|(mean, success)| *mean += success / *seeds as f64);
            most_nodes = most_nodes.max(nodes);
        }
    }
    bar.finish_and_clear();
    let by_stage = |column: usize| {
        Map::from_iter(
            STAGES.iter().zip(&means).map(|(&stage, means)| (stage.into(), means[column].into())),
        )
    };
    let dials = DIALS.iter().zip(&means[STAGES.len()..]).map(|(share, means)| {
        (share.to_string(), json!({"feint": means[0], "changed": means[2], "random": means[3]}))
    });
    Ok(figures!(
        "trick_success": by_stage(0),
        "just_after_a_change": by_stage(1),
        "after_a_change": by_stage(2),
        "random_success": by_stage(3),
        "dial": Map::from_iter(dials),
        "most_nodes": most_nodes,
    ))
}

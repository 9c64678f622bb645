//! `standin bench weapons`.

use super::range::{ARMOURY, Range, Tally, rebalanced};
use crate::output::{Figures, figures};
use anyhow::Result;
use serde_json::{Map, Value, json};

const LEARNING_USES: u32 = 300;
const TALLIED_USES: u32 = 100;
const UNMODIFIED: &str =
    "drop_failing = false\ndrop_after_zeros = 0\nmax_nodes = 0\npositive_only = false";

#[derive(clap::Args)]
pub struct Arguments {
    /// How many choosers learn from nothing
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// For how many uses the first is then watched for its number of nodes
    #[arg(long, default_value_t = 1_000_000)]
    soak: u32,
}

/// Returns its share of the oracle's reward, and all its figures.
fn trial(settings: &str, arguments: &Arguments, seed: u64) -> Result<(f64, Value)> {
    let (mut tallies, mut most_nodes, mut weapons) =
        ([(); 3].map(|()| Tally::default()), 0, Map::new());
    let [learned, patched, recovered] = &mut tallies;
    for number in 0..arguments.seeds {
        let mut range = Range::new(settings, seed.wrapping_add(number))?;
        range.shoot(&ARMOURY, LEARNING_USES, None)?;
        range.shoot(&ARMOURY, TALLIED_USES, Some(learned))?;
        range.shoot(&rebalanced(), 20, Some(patched))?;
        range.shoot(&rebalanced(), LEARNING_USES - 20, None)?;
        range.shoot(&rebalanced(), TALLIED_USES, Some(recovered))?;
        for _ in 0..if number == 0 { arguments.soak } else { 0 } {
            range.shoot(&ARMOURY, 1, None)?;
            most_nodes = most_nodes.max(range.chooser.nodes());
        }
        let all: f64 = learned.usage.iter().map(|usage| usage.uses).sum();
        let each = range.chooser.option_names().zip(learned.usage).map(|(name, usage)| {
            let [range, speed, reward] = [usage.distance, usage.speed, usage.reward].map(|sum| sum / usage.uses);
            (name.into(), json!({"use": usage.uses / all, "mean_range": range, "mean_enemy_speed": speed, "mean_reward": reward}))
        });
        weapons = each.collect();
    }
    let figures = json!({
        "best_single_weapon": learned.best_single_share(),
        "just_after_rebalancing": patched.share_of_oracle(),
        "recovered": recovered.share_of_oracle(),
        "best_single_weapon_rebalanced": recovered.best_single_share(),
        "most_nodes": most_nodes,
        "weapons": weapons,
    });
    Ok((learned.share_of_oracle(), figures))
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let ((share, changed), (plain_share, plain)) =
        (trial("", arguments, seed)?, trial(UNMODIFIED, arguments, seed)?);
    Ok(
        figures!("share_of_oracle": share, "share_of_oracle_unmodified": plain_share, "with_the_changes": changed, "unmodified": plain),
    )
}

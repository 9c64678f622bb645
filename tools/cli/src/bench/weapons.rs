//! `standin bench weapons`.

use super::bandit::{Bandit, Features, Tuning};
use super::range::{ARMOURY, Chooser, Range, Tally, rebalanced};
use crate::output::{Figures, figures, joined};
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use standin::WeaponChooser;

const LEARNING_USES: u32 = 300;
const TALLIED_USES: u32 = 100;
const UNMODIFIED: &str =
    "drop_failing = false\ndrop_after_zeros = 0\nmax_nodes = 0\npositive_only = false";
/// The best of each kind among 72 tunings, on other seeds.
const BINNED: Tuning =
    Tuning { features: Features::Bins([4, 1]), optimism: 0.2, prior: 30.0, drift: 0.001 };
const QUADRATIC: Tuning =
    Tuning { features: Features::Quadratic, optimism: 0.2, prior: 30.0, drift: 0.005 };

#[derive(clap::Args)]
pub struct Arguments {
    /// How many choosers learn from nothing
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// For how many uses the first is then watched for its number of nodes
    #[arg(long, default_value_t = 1_000_000)]
    soak: u32,
}

/// Its shares of the oracle's reward, and the first range with what it had learned before the rebalance.
fn trial<C: Chooser>(
    new: impl Fn(u64) -> standin::Result<C>,
    seeds: u64,
    seed: u64,
) -> Result<(Value, Range<C>, Tally)> {
    let [mut early, mut learned, mut patched, mut recovering, mut recovered] =
        [(); 5].map(|()| Tally::default());
    let mut first = None;
    for seed in (0..seeds).map(|number| seed.wrapping_add(number)) {
        let mut range = Range::new(new(seed)?, seed);
        range.shoot(&ARMOURY, LEARNING_USES, None)?;
        range.shoot(&ARMOURY, TALLIED_USES, Some(&mut learned))?;
        range.shoot(&rebalanced(), 20, Some(&mut patched))?;
        range.shoot(&rebalanced(), LEARNING_USES - 20, None)?;
        range.shoot(&rebalanced(), TALLIED_USES, Some(&mut recovered))?;
        first.get_or_insert(range);

        let mut range = Range::new(new(seed)?, seed);
        range.shoot(&ARMOURY, TALLIED_USES, Some(&mut early))?;
        range.shoot(&ARMOURY, LEARNING_USES, None)?;
        range.shoot(&rebalanced(), TALLIED_USES, Some(&mut recovering))?;
    }
    let figures = json!({
        "at_first": early.share_of_oracle(),
        "learned": learned.share_of_oracle(),
        "best_single_weapon": learned.best_single_share(),
        "just_after_rebalancing": patched.share_of_oracle(),
        "recovering": recovering.share_of_oracle(),
        "recovered": recovered.share_of_oracle(),
        "best_single_weapon_rebalanced": recovered.best_single_share(),
    });
    Ok((figures, first.context("there are no seeds")?, learned))
}

/// The same for one of the library's learners, with its size and how it used each weapon.
fn own_trial(settings: &str, arguments: &Arguments, seed: u64) -> Result<Value> {
    let (figures, mut range, learned) =
        trial(|seed| WeaponChooser::new(settings, seed), arguments.seeds, seed)?;
    let mut most_nodes = 0;
    for _ in 0..arguments.soak {
        range.shoot(&ARMOURY, 1, None)?;
        most_nodes = most_nodes.max(range.chooser.nodes());
    }
    let all: f64 = learned.usage.iter().map(|usage| usage.uses).sum();
    let weapons = range.chooser.option_names().zip(learned.usage).map(|(name, usage)| {
        let [range, speed, reward] = [usage.distance, usage.speed, usage.reward].map(|sum| sum / usage.uses);
        (name.into(), json!({"use": usage.uses / all, "mean_range": range, "mean_enemy_speed": speed, "mean_reward": reward}))
    });
    Ok(joined(figures, json!({"most_nodes": most_nodes, "weapons": Map::from_iter(weapons)})))
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let (changed, plain) =
        (own_trial("", arguments, seed)?, own_trial(UNMODIFIED, arguments, seed)?);
    let lin_ucb =
        |tuning| trial(|_| Ok(Bandit::new(tuning)), arguments.seeds, seed).map(|found| found.0);
    Ok(figures!(
        "share_of_oracle": changed["learned"],
        "share_of_oracle_unmodified": plain["learned"],
        "with_the_changes": changed,
        "unmodified": plain,
        "bandit": own_trial("learner = 'bandit'", arguments, seed)?,
        "lin_ucb_binned": lin_ucb(BINNED)?,
        "lin_ucb_quadratic": lin_ucb(QUADRATIC)?,
    ))
}

//! What is wrong with a trained policy or its data, in plain words.

use super::dataset::Dataset;
use super::score::{Senses, score};
use super::{EpochReport, Score};
use crate::policy::Policy;

/// About ten minutes of a shooter.
const FEW_STEPS: u64 = 10_000;
/// A policy whose surprise is under this share of the marginal baseline's has nothing left to learn.
const SOLVED: f64 = 0.1;
/// The share of what it learned that may fail to carry over to held-out episodes.
const MOST_MEMORISED: f64 = 0.3;
/// Wrong senses must cost it this share of the repeat baseline's surprise.
const LEAST_RELIANCE: f64 = 0.02;

/// `data` is held out if the `last` epoch was validated.
pub(super) fn advise(
    (policy, &Score { nll, marginal_nll, repeat_nll, .. }): (&Policy, &Score),
    data: &Dataset,
    steps: u64,
    last: Option<EpochReport>,
) -> Vec<String> {
    let minutes = steps as f64 / policy.schema().decisions_per_second() / 60.0;
    let amount = format!("{steps} decisions ({minutes:.1} minutes)");
    let mut advice = Vec::new();
    match last.map(|last| (last.train_nll, last.val_nll)) {
        None => return vec!["Training stopped before its first epoch ended, so the bot has learned little.".into()],
        Some((_, None)) => advice.push(format!(
            "No episode of the {amount} was held out, so the score flatters the bot. Record more episodes."
        )),
        Some((train, Some(held_out))) if held_out - train > MOST_MEMORISED * (marginal_nll - train).max(SOLVED * marginal_nll) => {
            advice.push(format!(
                "There is too little data for this network: it memorised the {amount} that it saw, scoring \
                 {train:.2} on them and {held_out:.2} on others. Record more play, in more places."
            ));
        }
        Some(_) if steps < FEW_STEPS && nll > SOLVED * marginal_nll => advice.push(format!(
            "There is too little data: {amount}. Record at least {FEW_STEPS} decisions, and many more for a whole game."
        )),
        Some(_) => {}
    }
    let reliance = score(policy, data, Senses::FromElsewhere).nll - nll;
    if reliance < LEAST_RELIANCE * repeat_nll {
        advice.push(
            "The bot ignores its senses: it predicts about as well with those of another moment. Check that \
             it can sense what players react to, and that their input is reported with the right timing. \
             Then record more play."
                .into(),
        );
    }
    advice
}

//! The settings of practice.

use crate::error::{Result, ensure, error, within};
use std::collections::BTreeMap;

/// What to practise for, and how far to stray for it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PracticeConfig {
    /// What each event is worth, times its value. By default only `reward` counts, as it is.
    pub rewards: BTreeMap<String, f32>,
    /// The penalty for straying from the clone. More stays more like it, and less grows stronger.
    pub likeness: f32,
    /// A reward this far off counts half. 0 fits it to the first round's episodes.
    pub half_life_seconds: f32,
    /// How far one round may move the policy, in nats a decision.
    pub max_kl: f32,
    /// The same seed, play and thread count give the same policy on the same processor.
    pub seed: u64,
    /// How many threads a slice of practice may use.
    pub threads: u32,
}

impl Default for PracticeConfig {
    fn default() -> Self {
        Self {
            rewards: [("reward".to_owned(), 1.0)].into(),
            likeness: 0.02,
            half_life_seconds: 0.0,
            max_kl: 0.02,
            seed: 0,
            threads: 1,
        }
    }
}

impl PracticeConfig {
    /// Reads rewards as users type them: `kill=1,death=-1,win=5`. An event alone is worth 1.
    pub fn parse_rewards(text: &str) -> Result<BTreeMap<String, f32>> {
        let mut rewards = BTreeMap::new();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            let (event, weight) = part.rsplit_once('=').unwrap_or((part, "1"));
            let weight =
                weight.trim().parse().ok().filter(|_| !event.is_empty()).ok_or_else(|| {
                    error!(
                        InvalidArgument,
                        "`{part}` is no reward; write them as in kill=1,death=-0.5"
                    )
                })?;
            let is_new = rewards.insert(event.trim().to_owned(), weight).is_none();
            ensure!(is_new, InvalidArgument, "the rewards name `{}` twice", event.trim());
        }
        Ok(rewards)
    }

    pub(super) fn check(&self) -> Result<()> {
        for (event, &weight) in &self.rewards {
            within(&format!("the weight of `{event}`"), weight, -1e6, 1e6)?;
        }
        let any = self.rewards.values().any(|&weight| weight != 0.0);
        ensure!(any, InvalidArgument, "the rewards give no event any weight");
        within("likeness", self.likeness, 0.0, 100.0)?;
        within("half_life_seconds", self.half_life_seconds, 0.0, 1e4)?;
        within("max_kl", self.max_kl, 1e-4, 1.0)?;
        within("threads", self.threads, 1, 1024)
    }
}

//! What a chooser sees, what it chooses among, and how it learns. `docs/opponents.md` describes every key.

use crate::error::{Result, ensure, within};
use crate::skills::settings::{check_names, parse};
use serde::Deserialize;

pub(super) const MAX_NODES: u32 = 4096;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Measure {
    pub name: String,
    pub range: [f32; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Learner {
    Falcon,
    Bandit,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Settings {
    pub learner: Learner,
    pub state: Vec<Measure>,
    pub options: Vec<String>,
    pub vigilance: f32,
    pub learning_rate: f32,
    pub exploration: f32,
    pub drop_failing: bool,
    pub drop_after_zeros: u32,
    pub max_nodes: u32,
    pub positive_only: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let measure = |name: &str, most| Measure { name: name.into(), range: [0.0, most] };
        Self {
            learner: Learner::Falcon,
            state: vec![measure("distance", 50.0), measure("enemy_speed", 8.0)],
            options: ["rifle", "shotgun", "machine_gun", "knife"].map(String::from).into(),
            vigilance: 0.85,
            learning_rate: 1.0,
            exploration: 0.04,
            drop_failing: true,
            drop_after_zeros: 3,
            max_nodes: 128,
            positive_only: true,
        }
    }
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self> {
        let settings: Self = parse(text)?;
        check_names("state", settings.state.iter().map(|measure| &measure.name), 1..=16)?;
        check_names("options", settings.options.iter(), 1..=64)?;
        for Measure { name, range: [low, high] } in &settings.state {
            ensure!(
                (1e-9..1e18).contains(&(high - low)),
                InvalidArgument,
                "the range of `{name}` is [{low}, {high}]; it must run from low to high"
            );
        }
        within("vigilance", settings.vigilance, 0.0, 1.0)?;
        within("learning_rate", settings.learning_rate, 0.0, 1.0)?;
        within("exploration", settings.exploration, 0.0, 1.0)?;
        within("max_nodes", settings.max_nodes, 0, MAX_NODES)?;
        Ok(settings)
    }
}

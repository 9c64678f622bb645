//! The mapping as its author wrote it.

use super::signal::Signal;
use crate::text;
use anyhow::{Context, Result};
use serde::Deserialize;
use standin::{Coordinates, Direction, Handedness, Source};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mapping {
    pub schema: PathBuf,
    pub source: Option<Source>,
    pub coordinates: Axes,
    pub time: Time,
    #[serde(default)]
    pub player: Player,
    pub body: Option<Body>,
    pub pose: Pose,
    #[serde(default)]
    pub buttons: BTreeMap<String, Signal>,
    /// The column for each choice.
    #[serde(default)]
    pub choices: BTreeMap<String, String>,
    #[serde(default)]
    pub axes: BTreeMap<String, Signal>,
    #[serde(default)]
    pub features: BTreeMap<String, Signal>,
    /// The three columns of each bearing's target.
    #[serde(default)]
    pub targets: BTreeMap<String, [Signal; 3]>,
    #[serde(default)]
    pub sounds: BTreeMap<String, Signal>,
    #[serde(default)]
    pub events: BTreeMap<String, Signal>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Axes {
    pub forward: Direction,
    pub up: Direction,
    pub handedness: Handedness,
    pub units_per_metre: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Time {
    pub column: String,
    pub per_second: f64,
    #[serde(default = "half_a_second")]
    pub max_gap_seconds: f64,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub column: Option<String>,
    pub team: Option<String>,
    pub alive: Option<Signal>,
}

/// Lengths are in the table's units, and heights are above the position.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub class: Option<String>,
    pub radius: f32,
    pub height: f32,
    pub eye_height: f32,
    #[serde(default)]
    pub feet_height: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    pub position: [Signal; 3],
    pub yaw: Signal,
    pub pitch: Option<Signal>,
    pub velocity: Option<[Signal; 3]>,
    pub max_jump: Option<f64>,
}

fn half_a_second() -> f64 {
    0.5
}

impl Axes {
    /// The `[coordinates]` of any TOML file.
    pub fn load(path: &Path) -> Result<Coordinates> {
        #[derive(Deserialize)]
        struct File {
            coordinates: Axes,
        }
        let file = text::parse_toml::<File>(&text::read(path)?);
        file.and_then(|file| file.coordinates.resolve()).with_context(|| path.display().to_string())
    }

    pub fn resolve(&self) -> Result<Coordinates> {
        Ok(Coordinates::new(self.forward, self.up, self.handedness, self.units_per_metre)?)
    }
}

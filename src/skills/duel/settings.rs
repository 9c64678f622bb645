//! How a duellist moves and thinks, in metres and seconds. `docs/opponents.md` describes every key.

use crate::error::{Result, ensure, within};
use crate::skills::settings::{check_names, parse};
use serde::Deserialize;

pub(super) const MAX_MOVES: usize = 8;
pub(super) const MAX_EXTRAS: usize = 4;

/// How a duellist decides.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    Attack,
    Defend,
    Stop,
    Machine,
    Weights,
    Minimax,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Attack,
    Defend,
    Stop,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Move {
    pub name: String,
    pub kind: Kind,
    /// A share of the top speed.
    pub speed: Option<f32>,
}

/// One more number of the game's that tells states apart.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Extra {
    pub name: String,
    pub voxel: f32,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Settings {
    pub stage: Stage,
    pub moves: Vec<Move>,
    pub state: Vec<Extra>,
    pub top_speed: f32,
    pub acceleration: f32,
    pub reach: f32,
    pub block_radius: f32,
    pub target_radius: f32,
    pub attack_distance: f32,
    pub wind_up: f32,
    pub decision_seconds: f32,
    pub voxel: f32,
    pub max_states: u32,
    pub lead_seconds: f32,
    pub lunge_speed: f32,
    pub depth: u32,
    pub node_budget: u32,
    pub nodes_per_step: u32,
    pub player_success: Option<f32>,
}

impl Default for Settings {
    fn default() -> Self {
        let moves = [("attack", Kind::Attack), ("defend", Kind::Defend), ("stop", Kind::Stop)];
        Self {
            stage: Stage::Minimax,
            moves: moves.map(|(name, kind)| Move { name: name.into(), kind, speed: None }).into(),
            state: Vec::new(),
            top_speed: 5.0,
            acceleration: 10.0,
            reach: 1.2,
            block_radius: 0.1,
            target_radius: 0.08,
            attack_distance: 0.63,
            wind_up: 0.1,
            decision_seconds: 0.1,
            voxel: 0.25,
            max_states: 4096,
            lead_seconds: 0.1,
            lunge_speed: 3.0,
            depth: 4,
            node_budget: 600,
            nodes_per_step: 300,
            player_success: None,
        }
    }
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self> {
        let settings: Self = parse(text)?;
        check_names("moves", settings.moves.iter().map(|each| &each.name), 1..=MAX_MOVES)?;
        check_names("state", settings.state.iter().map(|extra| &extra.name), 0..=MAX_EXTRAS)?;
        let sizes = [
            ("top_speed", settings.top_speed),
            ("acceleration", settings.acceleration),
            ("reach", settings.reach),
            ("block_radius", settings.block_radius),
            ("target_radius", settings.target_radius),
            ("attack_distance", settings.attack_distance),
            ("voxel", settings.voxel),
        ];
        let voxels = settings.state.iter().map(|extra| ("a state's voxel", extra.voxel));
        sizes
            .into_iter()
            .chain(voxels)
            .try_for_each(|(name, size)| within(name, size, 0.001, 1000.0))?;
        settings
            .moves
            .iter()
            .try_for_each(|each| within("a move's speed", each.speed.unwrap_or(1.0), 0.0, 1.0))?;
        within("wind_up", settings.wind_up, 0.0, 10.0)?;
        within("decision_seconds", settings.decision_seconds, 0.01, 1.0)?;
        within("max_states", settings.max_states, 16, 1 << 18)?;
        within("lead_seconds", settings.lead_seconds, 0.0, 1.0)?;
        within("lunge_speed", settings.lunge_speed, 0.0, 100.0)?;
        within("depth", settings.depth, 1, 16)?;
        within("node_budget", settings.node_budget, 0, 1_000_000)?;
        within("player_success", settings.player_success.unwrap_or(0.0), 0.0, 1.0)?;
        let lacks = settings
            .fixed_kind()
            .is_some_and(|kind| settings.moves.iter().all(|each| each.kind != kind));
        ensure!(!lacks, InvalidArgument, "the stage is a kind of move that `moves` does not have");
        Ok(settings)
    }

    pub fn fixed_kind(&self) -> Option<Kind> {
        match self.stage {
            Stage::Attack => Some(Kind::Attack),
            Stage::Defend => Some(Kind::Defend),
            Stage::Stop => Some(Kind::Stop),
            _ => None,
        }
    }

    /// The first move of that kind, or else the first of all.
    pub fn first(&self, kind: Kind) -> usize {
        self.moves.iter().position(|each| each.kind == kind).unwrap_or(0)
    }
}

//! A `.standin` file with another trainer's graph, version 1, and what our own exports carry.

use super::common::Architecture;
use super::policy::{ONNX_GRAPH, Training, Transitions};
use crate::error::{Result, error};
use crate::file::{FileKind, Tag, decode, push_frame};
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

const HEADER: Tag = *b"MAPS";

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub schema: String,
    /// Unknown for other toolkits' graphs.
    pub sensing_delay_us: Option<u32>,
    pub parameters: u64,
    pub mapping: Mapping,
    /// 1 if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub temperature: Option<f32>,
}

/// Users write the same keys in TOML.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Mapping {
    #[serde(skip_serializing)]
    pub decisions_per_second: Option<f64>,
    /// Keeps a graph of our own architecture on ONNX Runtime.
    #[serde(skip_serializing)]
    pub keep_onnx: bool,
    /// A Godot agent's actions, from which the import makes `actions`.
    #[serde(skip_serializing)]
    pub action_space: Vec<GodotAction>,
    /// Whether log deviations follow each continuous action of those. By default, the output's width tells.
    #[serde(skip_serializing)]
    pub skip_deviations: Option<bool>,
    pub inputs: Vec<Input>,
    pub actions: Vec<Part>,
}

/// An entry of `get_action_space()`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GodotAction {
    pub name: Option<String>,
    pub action_type: ActionType,
    pub size: usize,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActionType {
    Continuous,
    Discrete,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    pub name: String,
    pub from: Origin,
    /// The first feature to read, or the output that holds the state.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// A constant, or the default of generated features.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<f32>,
    /// Where the graph leaves sizes open. The batch is -1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Vec<i64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Features,
    Observation,
    Sight,
    Hearing,
    Bearings,
    Velocity,
    PreviousAction,
    PreviousChoices,
    Masks,
    State,
    Constant,
    Noise,
}

/// The next columns of an output.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub output: String,
    pub to: Target,
    /// By default, the schema's next control of that kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// How many options or controls. By default, as many as the output has columns left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holds: Option<Holds>,
    /// An output with the standard deviation of each of this output's columns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deviation: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tanh: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scale: Option<f32>,
    /// That of generated axes.
    #[serde(default, skip_serializing)]
    pub range: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// Every control, as our own networks' logits.
    Heads,
    /// The exact turns and axes within what the heads pick.
    Hand,
    Choice,
    Button,
    Axis,
    TurnRight,
    TurnUp,
    #[default]
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    Logits,
    Probabilities,
    /// The highest wins, or for a button, any above zero.
    Scores,
    /// The number itself, or the index of an option.
    Value,
    /// One number for two options: the second if it is above zero.
    Sign,
}

/// The rest of a policy's file, in an export's metadata, so that the way back loses nothing.
#[derive(Serialize, Deserialize)]
pub struct Provenance {
    pub network: Architecture,
    pub baselines: Vec<Transitions>,
    pub training: Training,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hand: bool,
}

/// The header and the model.
pub fn read(bytes: &[u8]) -> Result<(Header, &[u8])> {
    let [header, model] = FileKind::Policy.open(bytes)?.whole([HEADER, ONNX_GRAPH])?;
    let (header, model) =
        header.zip(model).ok_or_else(|| error!(InvalidFile, "the policy has no mapping"))?;
    Ok((decode(header)?, decode::<&Bytes>(model)?))
}

pub fn write(header: &Header, model: &[u8]) -> Vec<u8> {
    let mut file = FileKind::Policy.begin_version(1);
    push_frame(&mut file, HEADER, header);
    push_frame(&mut file, ONNX_GRAPH, &Bytes::new(model));
    file
}

//! What feeds each input of a graph, and what its outputs mean, as users write it in TOML.

use crate::error::{Result, error};
use crate::typed::parse_toml;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Mapping {
    #[serde(skip_serializing)]
    pub decisions_per_second: Option<f64>,
    /// Keeps a graph of our own architecture on ONNX Runtime.
    #[serde(skip_serializing)]
    pub keep_onnx: bool,
    pub inputs: Vec<Input>,
    pub actions: Vec<Part>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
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
pub(super) enum Origin {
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
pub(super) struct Part {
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
pub(super) enum Target {
    /// Every control, as our own networks' logits.
    Heads,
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
pub(crate) enum Holds {
    Logits,
    Probabilities,
    /// The highest wins, or for a button, any above zero.
    Scores,
    /// The number itself, or the index of an option.
    Value,
}

impl Mapping {
    pub fn parse(text: &str) -> Result<Self> {
        parse_toml(text).map_err(|cause| error!(InvalidArgument, "the mapping, {cause}"))
    }

    /// Every value that is read from the graph, once each.
    pub fn outputs(&self) -> Vec<&str> {
        let states = self.inputs.iter().filter(|input| input.from == Origin::State);
        let parts =
            self.actions.iter().flat_map(|part| part.deviation.iter().chain([&part.output]));
        let mut names: Vec<_> =
            states.flat_map(|input| &input.source).chain(parts).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

impl Input {
    pub fn new(name: &str, from: Origin) -> Self {
        Self { name: name.into(), from, ..Self::default() }
    }

    pub fn state(name: &str, output: &str) -> Self {
        Self { source: Some(output.into()), ..Self::new(name, Origin::State) }
    }
}

impl Part {
    pub fn new(output: &str, to: Target) -> Self {
        Self { output: output.into(), to, ..Self::default() }
    }

    pub fn holds(&self) -> Holds {
        let discrete = matches!(self.to, Target::Choice | Target::Button);
        self.holds.unwrap_or(if discrete { Holds::Logits } else { Holds::Value })
    }

    /// Whether all its columns decide one control, rather than one each.
    pub fn is_one_pick(&self) -> bool {
        self.to == Target::Choice || (self.to == Target::Axis && self.holds() != Holds::Value)
    }

    /// The names of the controls that a named part sets.
    pub fn names(&self) -> Option<Vec<String>> {
        let name = self.name.as_ref()?;
        Some(match self.size {
            Some(size @ 2..) if !self.is_one_pick() => {
                (0..size).map(|at| format!("{name}.{at}")).collect()
            }
            _ => vec![name.clone()],
        })
    }
}

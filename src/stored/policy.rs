//! A `.standin` file with a network of our own, version 1.

use super::bytes;
use super::common::Architecture;
use crate::error::{Result, error};
use crate::file::{FileKind, Tag, decode, push_frame};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const HEADER: Tag = *b"HEAD";
const INT8: Tag = *b"INT8";
const FLOAT: Tag = *b"FP32";
const PRACTICE: Tag = *b"PRAC";
pub(super) const ONNX_GRAPH: Tag = *b"ONNX";

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub schema: String,
    pub sensing_delay_us: u32,
    pub network: Architecture,
    pub baselines: Vec<Transitions>,
    pub training: Training,
    pub has_float_weights: bool,
    /// 1 if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub temperature: Option<f32>,
    /// Whether the last layer goes on with a hand's outputs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hand: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Transitions {
    pub head: String,
    #[serde(with = "bytes")]
    pub counts: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Training {
    pub steps: u64,
    pub epochs: u32,
    pub val_nll: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Int8Weights {
    /// The convolution stays in floats, so that it resolves a wall at arm's length.
    #[serde(with = "bytes")]
    pub sight_weights: Vec<f32>,
    #[serde(with = "bytes")]
    pub sight_bias: Vec<f32>,
    /// The linear encoders, multiplied into the first dense layer. Their inputs stay floats.
    pub vector: Int8Matrix,
    /// The first layer's `input` reads only the convolution.
    pub stack: Vec<Int8Layer>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Int8Layer {
    pub name: String,
    pub input: Int8Matrix,
    /// Empty but in an LSTM.
    pub recurrent: Int8Matrix,
    #[serde(with = "bytes")]
    pub bias: Vec<f32>,
}

/// By input, then output.
#[derive(Clone, Serialize, Deserialize)]
pub struct Int8Matrix {
    #[serde(with = "bytes")]
    pub weights: Vec<i8>,
    /// One for each output, or for each input in [`Int8Weights::vector`].
    #[serde(with = "bytes")]
    pub scales: Vec<f32>,
}

#[derive(Serialize, Deserialize)]
pub struct FloatLayer {
    pub name: String,
    #[serde(with = "bytes")]
    pub weights: Vec<f32>,
    #[serde(with = "bytes")]
    pub bias: Vec<f32>,
}

/// A file whose weights are decoded on demand, since a game needs only the int8 ones.
pub struct File<'a> {
    pub header: Header,
    pub int8_frame: &'a [u8],
    float_frame: Option<&'a [u8]>,
    practice_frame: Option<&'a [u8]>,
}

/// What practice needs to go on from a policy.
#[derive(Clone, Serialize, Deserialize)]
pub struct Practice {
    /// The fingerprint of the clone.
    pub clone: u64,
    pub rewards: BTreeMap<String, f32>,
    pub half_life_seconds: f32,
    pub learning_rate: f32,
    pub rounds: Vec<Round>,
    pub value_head: Option<ValueHead>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub policy: u64,
    pub episodes: u64,
    pub steps: u64,
    pub reward: f64,
    pub reward_error: f64,
    pub reward_per_minute: f64,
    pub distance: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ValueHead {
    pub unit: f32,
    #[serde(with = "bytes")]
    pub centres: Vec<f32>,
    #[serde(with = "bytes")]
    pub gains: Vec<f32>,
    #[serde(with = "bytes")]
    pub weights: Vec<f32>,
}

impl File<'_> {
    pub fn int8(&self) -> Result<Int8Weights> {
        decode(self.int8_frame)
    }

    pub fn float(&self) -> Result<Option<Vec<FloatLayer>>> {
        self.float_frame.map(decode).transpose()
    }

    pub fn practice(&self) -> Result<Option<Practice>> {
        self.practice_frame.map(decode).transpose()
    }
}

/// Whether a policy's file holds another trainer's graph, in place of a network.
pub fn holds_onnx(bytes: &[u8]) -> Result<bool> {
    Ok(FileKind::Policy.open(bytes)?.any(|frame| frame.0 == ONNX_GRAPH))
}

/// `None` if it holds another trainer's graph.
pub fn read(bytes: &[u8]) -> Result<Option<File<'_>>> {
    let cut_short = || error!(InvalidFile, "the policy is cut short");
    let [header, int8, float_frame, practice_frame, graph] =
        FileKind::Policy.open(bytes)?.whole([HEADER, INT8, FLOAT, PRACTICE, ONNX_GRAPH])?;
    if graph.is_some() {
        return Ok(None);
    }
    let (header, int8_frame) = header.zip(int8).ok_or_else(cut_short)?;
    let header: Header = decode(header)?;
    if header.has_float_weights && float_frame.is_none() {
        return Err(cut_short());
    }
    Ok(Some(File { header, int8_frame, float_frame, practice_frame }))
}

pub fn write(
    header: &Header,
    int8: &Int8Weights,
    float: Option<Vec<FloatLayer>>,
    practice: Option<&Practice>,
) -> Vec<u8> {
    let mut file = FileKind::Policy.begin_version(if header.hand { 2 } else { 1 });
    push_frame(&mut file, HEADER, header);
    push_frame(&mut file, INT8, int8);
    if let Some(layers) = float {
        push_frame(&mut file, FLOAT, &layers);
    }
    if let Some(practice) = practice {
        push_frame(&mut file, PRACTICE, practice);
    }
    file
}

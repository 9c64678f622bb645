//! A duellist's file, version 1.

use super::common::Random;
use crate::error::Result;
use crate::file::{FileKind, Tag};
use serde::{Deserialize, Serialize};

const CONTENTS: Tag = *b"DUEL";

#[derive(Serialize, Deserialize)]
pub struct Duel {
    pub settings: String,
    pub habits: Habits,
    pub paddle: Paddle,
    pub hand: Option<Hand>,
    pub decision: Option<(Root, f32)>,
    pub nodes: u32,
    pub player_success: Option<f32>,
    pub effort: f32,
    pub points: [u64; 2],
    pub random: Random,
    /// Not in a file of 0.1, whose duellist neither leads the hand nor expects a lunge.
    #[serde(default)]
    pub anticipates: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Habits {
    pub weights: Memory<[f32; 8]>,
    pub model: Memory<[Way; 3]>,
    pub trail: Vec<([i16; 16], usize)>,
}

#[derive(Serialize, Deserialize)]
pub struct Memory<T> {
    pub entries: Vec<KnownState<T>>,
    pub clock: u64,
}

#[derive(Serialize, Deserialize)]
pub struct KnownState<T> {
    pub voxel: [i16; 16],
    pub value: T,
    pub met: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Way {
    pub shift: [f32; 3],
    pub velocity: [f32; 3],
    pub strength: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Paddle {
    pub position: [f32; 3],
    pub velocity: [f32; 3],
    pub wound: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Hand {
    pub position: [f32; 3],
    pub velocity: [f32; 3],
}

#[derive(Serialize, Deserialize)]
pub struct Root {
    pub hand: Hand,
    pub paddle: Paddle,
    pub extras: [f32; 4],
    pub effort: f32,
    pub favourite: usize,
}

pub fn read(bytes: &[u8]) -> Result<Duel> {
    FileKind::Duel.open(bytes)?.only(CONTENTS)
}

pub fn write(duel: &Duel) -> Vec<u8> {
    FileKind::Duel.of_one_frame(CONTENTS, duel)
}

//! A weapon chooser's file, version 1.

use super::common::Random;
use crate::error::Result;
use crate::file::{FileKind, Tag};
use serde::{Deserialize, Serialize};

const CONTENTS: Tag = *b"WPNS";

#[derive(Serialize, Deserialize)]
pub struct Chooser {
    pub settings: String,
    pub field: Field,
    pub pending: Vec<Pending>,
    pub tickets: u64,
    pub curiosity: f32,
    pub random: Random,
}

#[derive(Serialize, Deserialize)]
pub struct Field {
    pub nodes: Vec<Category>,
}

#[derive(Serialize, Deserialize)]
pub struct Category {
    pub sensory: Vec<[f32; 2]>,
    pub option: u32,
    pub feedback: [f32; 2],
    pub mean_reward: f32,
    pub successes: u32,
    pub failures: u32,
    pub zeros_in_a_row: u32,
    /// Only a bandit has any.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub votes: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Pending {
    pub ticket: u64,
    pub state: Vec<[f32; 2]>,
    pub option: u32,
}

fn is_zero(votes: &f32) -> bool {
    *votes == 0.0
}

pub fn read(bytes: &[u8]) -> Result<Chooser> {
    FileKind::WeaponChooser.open(bytes)?.only(CONTENTS)
}

pub fn write(chooser: &Chooser) -> Vec<u8> {
    FileKind::WeaponChooser.of_one_frame(CONTENTS, chooser)
}

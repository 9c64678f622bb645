//! A style's file, version 1.

use super::bytes;
use crate::error::Result;
use crate::file::{FileKind, Tag};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const CONTENTS: Tag = *b"STYL";

#[derive(Serialize, Deserialize)]
pub struct Style {
    pub weights: BTreeMap<String, f32>,
    /// In 32nds of a logit.
    #[serde(with = "bytes")]
    pub offsets: Vec<i8>,
    #[serde(default)]
    pub controls: Vec<String>,
}

pub fn read(bytes: &[u8]) -> Result<Style> {
    FileKind::Style.open(bytes)?.only(CONTENTS)
}

pub fn write(style: &Style) -> Vec<u8> {
    FileKind::Style.of_one_frame(CONTENTS, style)
}

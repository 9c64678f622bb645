//! A way for a policy to play: a blend of the styles that it learned, and what a fit adds to its outputs.

use super::Policy;
use crate::error::{Result, ensure, within};
use crate::file::read_with;
use crate::record::AppliedStyle;
use crate::schema::{Field, Schema};
use crate::stored;
use std::collections::BTreeMap;
use std::path::Path;

const STEPS_PER_LOGIT: f32 = 32.0;
/// Far beyond this, a network has seen nothing like it.
pub(crate) const MOST_WEIGHT: f32 = 4.0;

/// A way for a policy to play. Agents of any styles share their policy's batch. The default is no style.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    weights: BTreeMap<String, f32>,
    /// For each of the network's outputs, or empty.
    offsets: Vec<i8>,
    /// What those outputs are for.
    controls: Vec<String>,
}

/// The names of the buttons, the axes, and the choices with their options, in order.
fn controls_of(schema: &Schema) -> Vec<String> {
    let options = (0..schema.names(Field::Choice).len() as u32).map(Field::OptionOf);
    let fields = [Field::Button, Field::Axis, Field::Choice].into_iter().chain(options);
    fields.flat_map(|field| schema.names(field)).map(String::from).collect()
}

impl AppliedStyle {
    /// Whether one read from a file is safe to use.
    pub fn fits(&self, policy: Option<&Policy>) -> bool {
        let schema = policy.filter(|policy| !policy.is_onnx()).map(Policy::schema);
        [0, schema.map_or(0, |it| it.spec().style_names().len())].contains(&self.weights.len())
            && [0, schema.map_or(0, |it| it.outputs())].contains(&self.offsets.len())
            && self.weights.iter().chain(&self.offsets).all(|value| value.abs() <= MOST_WEIGHT)
    }
}

impl Style {
    /// One of the styles that a policy's schema lists.
    pub fn named(name: &str) -> Self {
        Self { weights: [(name.to_owned(), 1.0)].into(), ..Self::default() }
    }

    #[cfg(feature = "train")]
    pub(crate) fn fitted(
        schema: &Schema,
        weights: BTreeMap<String, f32>,
        offsets: impl Iterator<Item = f32>,
    ) -> Self {
        Self::new(weights, offsets, controls_of(schema))
    }

    fn new(
        weights: BTreeMap<String, f32>,
        offsets: impl Iterator<Item = f32>,
        controls: Vec<String>,
    ) -> Self {
        let offsets = offsets.map(|offset| (offset * STEPS_PER_LOGIT).round() as i8).collect();
        Self { weights, offsets, controls }
    }

    fn suits(&self, outputs: usize, controls: &[String]) -> bool {
        [0, outputs].contains(&self.offsets.len())
            && (self.controls.is_empty() || self.controls == controls)
    }

    /// This style, moved `share` of the way to `other`, from 0 to 1. Blend with the default to weaken one.
    pub fn blend(&self, other: &Self, share: f32) -> Result<Self> {
        within("share", share, 0.0, 1.0)?;
        let (parts, mut weights) = ([(self, 1.0 - share), (other, share)], BTreeMap::new());
        let mut offsets = vec![0.0; self.offsets.len().max(other.offsets.len())];
        let controls = (&self.controls).max(&other.controls);
        for (style, share) in parts {
            ensure!(
                style.suits(offsets.len(), controls),
                SchemaMismatch,
                "the two styles were fitted to policies with different controls"
            );
            for (name, weight) in &style.weights {
                *weights.entry(name.clone()).or_default() += share * weight;
            }
            offsets.iter_mut().zip(style.logits()).for_each(|(sum, part)| *sum += share * part);
        }
        Ok(Self::new(weights, offsets.into_iter(), controls.clone()))
    }

    /// How much it has of each named style.
    pub fn weights(&self) -> &BTreeMap<String, f32> {
        &self.weights
    }

    /// Reads a `.style` file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read_with(path.as_ref(), Self::from_bytes)
    }

    /// Reads the bytes of a `.style` file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let stored::style::Style { weights, offsets, controls } = stored::style::read(bytes)?;
        let is_sound = weights.values().all(|weight| weight.abs() <= MOST_WEIGHT);
        ensure!(is_sound, InvalidFile, "the style holds a weight beyond {MOST_WEIGHT}");
        Ok(Self { weights, offsets, controls })
    }

    /// The bytes of a `.style` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { weights, offsets, controls } = self.clone();
        stored::style::write(&stored::style::Style { weights, offsets, controls })
    }

    fn logits(&self) -> impl Iterator<Item = f32> {
        self.offsets.iter().map(|&steps| f32::from(steps) / STEPS_PER_LOGIT)
    }

    pub(crate) fn applied_to(&self, policy: &Policy) -> Result<AppliedStyle> {
        let schema = policy.schema();
        ensure!(!policy.is_onnx(), Unsupported, "an imported ONNX graph takes no style");
        ensure!(
            self.suits(schema.outputs(), &controls_of(schema)),
            SchemaMismatch,
            "the style was fitted to a policy with other controls; fit it again"
        );
        let mut weights = vec![0.0; schema.spec().style_names().len()];
        for (name, &weight) in &self.weights {
            weights[schema.index(Field::Style, name)? as usize] =
                weight.clamp(-MOST_WEIGHT, MOST_WEIGHT);
        }
        Ok(AppliedStyle { weights, offsets: self.logits().collect() })
    }
}

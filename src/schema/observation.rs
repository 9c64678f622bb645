//! What an agent sensed, rounded once for both the recorder and the policy.

use super::Schema;
use super::spec::{Spec, resting};
use crate::file::bytes;
use crate::memory::held;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The distance code of a ray that met nothing, or of a bearing without a target.
pub(crate) const NOTHING: u16 = u16::MAX;

/// Conversions between measures and their 16-bit codes.
pub(crate) mod codes {
    use super::NOTHING;

    /// The code of zero among signed codes, which lie symmetrically around it.
    pub(crate) const ZERO: u16 = 1 << 15;
    const STEPS_EACH_WAY: f32 = 32767.0;

    /// From a share of the range, which is not negative; 1 and beyond is [`NOTHING`].
    #[inline(always)]
    pub fn from_share(share: f32) -> u16 {
        // Unlike a cast, this vectorises.
        let share = if share < 1.0 { share } else { 1.0 };
        (share * f32::from(NOTHING) + crate::math::ROUNDER).to_bits() as u16
    }

    #[inline(always)]
    pub fn to_share(code: u16) -> f32 {
        f32::from(code) * (1.0 / f32::from(NOTHING))
    }

    pub fn from_signed(value: f32) -> u16 {
        let steps = (value.abs().min(1.0) * STEPS_EACH_WAY + 0.5) as u16;
        if value < 0.0 { ZERO - steps } else { ZERO + steps }
    }

    pub fn to_signed(code: u16) -> f32 {
        (f32::from(code) - f32::from(ZERO)) * (1.0 / STEPS_EACH_WAY)
    }

    /// A feature or an axis in `0..=1`, or in `-1..=1` if its range starts below zero.
    pub fn scaled(value: f32, [low, high]: [f32; 2]) -> f32 {
        let share = (value.clamp(low, high) - low) / (high - low);
        if low < 0.0 { 2.0 * share - 1.0 } else { share }
    }
}

/// Where each sense lies among an observation's codes. Sight comes first.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub layers: usize,
    pub rows: usize,
    pub columns: usize,
    pub hearing: Range<usize>,
    /// Distance, ahead and right for each bearing.
    pub bearings: Range<usize>,
    pub velocity: Range<usize>,
    pub codes: usize,
    pub features: usize,
}

impl Layout {
    pub(super) fn new(spec: &Spec) -> Self {
        let grid = spec.sight.as_ref().map(|sight| (sight.pitches.len(), sight.yaws.len()));
        let (layers, (rows, columns)) = (spec.layers().len(), grid.unwrap_or_default());
        let mut end = layers * rows * columns;
        let mut next = |count: usize| {
            end += count;
            end - count..end
        };
        let hearing = next(spec.sounds.len() * spec.hearing.directions);
        let bearings = next(spec.bearings.len() * 3);
        let velocity = next(if spec.velocity.is_some() { 3 } else { 0 });
        let features = spec.features.len();
        Self { layers, rows, columns, hearing, bearings, velocity, codes: end, features }
    }

    pub fn cells(&self) -> usize {
        self.rows * self.columns
    }

    pub fn sight(&self) -> Range<usize> {
        0..self.hearing.start
    }

    pub fn layer(&self, index: usize) -> Range<usize> {
        index * self.cells()..(index + 1) * self.cells()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Observation {
    #[serde(with = "bytes")]
    pub codes: Vec<u16>,
    /// In the host's own units, so that a later schema may change their ranges.
    #[serde(with = "bytes")]
    pub features: Vec<f32>,
}

impl Observation {
    /// Sees nothing, hears nothing, stands still.
    pub fn empty(schema: &Schema) -> Self {
        let layout = schema.layout();
        let mut codes = vec![codes::ZERO; layout.codes];
        codes[layout.sight()].fill(NOTHING);
        codes[layout.hearing.clone()].fill(0);
        codes[layout.bearings.clone()].iter_mut().step_by(3).for_each(|code| *code = NOTHING);
        let features = schema.spec().features.iter();
        Self {
            codes,
            features: features.map(|field| resting(field.default, field.range)).collect(),
        }
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.codes, self.features)
    }

    pub fn fits(&self, layout: &Layout) -> bool {
        self.codes.len() == layout.codes && self.features.len() == layout.features
    }
}

impl Schema {
    /// Writes an observation as [`super::ObservationLayout`] describes.
    pub(crate) fn read_out(&self, codes: &[u16], features: &[f32], floats: &mut [f32]) {
        let layout = self.layout();
        for (index, (float, &code)) in floats.iter_mut().zip(codes).enumerate() {
            let unsigned = index < layout.bearings.start
                || (index < layout.bearings.end
                    && (index - layout.bearings.start).is_multiple_of(3));
            *float = if unsigned { codes::to_share(code) } else { codes::to_signed(code) };
        }
        let fields = features.iter().zip(&self.spec().features);
        for (float, (&value, field)) in floats[layout.codes..].iter_mut().zip(fields) {
            *float = codes::scaled(value, field.range);
        }
    }
}

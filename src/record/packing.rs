//! Compresses a run of observations. Each is stored as its difference from the one before, split
//! into byte planes, which leaves LZ4 long runs of zeros.

use crate::error::{Result, ensure, error};
use crate::schema::Layout;

/// The most that one chunk's observations may unpack to.
pub(super) const MAX_UNPACKED_BYTES: usize = 16 << 20;

pub(super) fn step_bytes(layout: &Layout) -> usize {
    2 * layout.codes + 4 * layout.features
}

/// Observations, one after another.
#[derive(Debug, Default)]
pub(super) struct Observations {
    pub codes: Vec<u16>,
    pub features: Vec<f32>,
}

impl Observations {
    pub fn get(&self, layout: &Layout, step: usize) -> (&[u16], &[f32]) {
        (
            &self.codes[step * layout.codes..][..layout.codes],
            &self.features[step * layout.features..][..layout.features],
        )
    }

    pub fn push(&mut self, (codes, features): (&[u16], &[f32])) {
        self.codes.extend_from_slice(codes);
        self.features.extend_from_slice(features);
    }

    pub fn clear(&mut self) {
        self.codes.clear();
        self.features.clear();
    }

    pub fn pack(&self, layout: &Layout) -> Vec<u8> {
        let mut planes = Vec::with_capacity(2 * self.codes.len() + 4 * self.features.len());
        for byte in 0..2 {
            let before = std::iter::repeat_n(&0, layout.codes).chain(&self.codes);
            planes.extend(
                self.codes
                    .iter()
                    .zip(before)
                    .map(|(now, before)| now.wrapping_sub(*before).to_le_bytes()[byte]),
            );
        }
        for byte in 0..4 {
            let before = std::iter::repeat_n(&0.0, layout.features).chain(&self.features);
            planes.extend(
                self.features
                    .iter()
                    .zip(before)
                    .map(|(now, before)| (now.to_bits() ^ before.to_bits()).to_le_bytes()[byte]),
            );
        }
        lz4_flex::block::compress(&planes)
    }

    /// Replaces the contents with `steps` observations. `planes` is working space.
    pub fn unpack(
        &mut self,
        layout: &Layout,
        steps: usize,
        packed: &[u8],
        planes: &mut Vec<u8>,
    ) -> Result<()> {
        let size = steps.saturating_mul(step_bytes(layout));
        ensure!(
            size <= MAX_UNPACKED_BYTES,
            InvalidFile,
            "a chunk claims {size} bytes of observations; the limit is {MAX_UNPACKED_BYTES}"
        );
        planes.resize(size, 0);
        let unpacked = lz4_flex::block::decompress_into(packed, planes)
            .map_err(|cause| error!(InvalidFile, "a chunk does not unpack: {cause}"))?;
        ensure!(unpacked == size, InvalidFile, "a chunk unpacks to {unpacked} bytes, not {size}");

        let (code_count, feature_count) = (steps * layout.codes, steps * layout.features);
        let (low, rest) = planes.split_at(code_count);
        let (high, features) = rest.split_at(code_count);
        self.clear();
        self.codes
            .extend(low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high])));
        for step in 1..steps {
            let (before, now) = self.codes[(step - 1) * layout.codes..].split_at_mut(layout.codes);
            now.iter_mut().zip(before).for_each(|(now, before)| *now = now.wrapping_add(*before));
        }
        for index in 0..feature_count {
            let change = u32::from_le_bytes(std::array::from_fn(|byte| {
                features[byte * feature_count + index]
            }));
            let before =
                index.checked_sub(layout.features).map_or(0, |at| self.features[at].to_bits());
            self.features.push(f32::from_bits(change ^ before));
        }
        ensure!(
            self.features.iter().all(|value| value.is_finite()),
            InvalidFile,
            "a feature is not finite"
        );
        Ok(())
    }
}

//! Compresses a run of frames. Each word is stored as its change since the frame before, and each byte of it
//! over all the frames in turn, so that what stands still is a run of zeros.

use super::frame::Frame;
use crate::error::{Error, ErrorKind, Result, ensure, error};
use crate::file::push_frame;
use crate::schema::Schema;
use crate::stored::{self, Store, stored_as};

/// The most that a chunk may unpack to.
pub(super) const MAX_WORDS: usize = 4 << 20;
/// No input makes LZ4 shrink by more than this.
const BEST_RATIO: usize = 256;

/// Under two seconds of one agent's world, readable without any other chunk.
#[derive(Clone, Debug)]
pub(crate) struct WorldChunk {
    /// What the chunks of its agent's steps call it.
    pub track: u32,
    pub first_us: u64,
    frames: u32,
    /// The words of the longest frame. The others end in zeros.
    width: u32,
    packed: Vec<u8>,
}

stored_as!(WorldChunk => stored::recording::WorldChunk { track, first_us, frames, width, packed });

impl WorldChunk {
    pub(super) fn pack((track, first_us): (u32, u64), frames: &[Vec<u32>]) -> Self {
        let width = frames.iter().map(Vec::len).max().unwrap_or(0);
        let mut planes = vec![0; 4 * width * frames.len()];
        for (column, planes) in planes.chunks_exact_mut(4 * frames.len()).enumerate() {
            let mut before = 0;
            for (row, frame) in frames.iter().enumerate() {
                let word = frame.get(column).copied().unwrap_or(0);
                for (plane, byte) in word.wrapping_sub(before).to_le_bytes().into_iter().enumerate()
                {
                    planes[plane * frames.len() + row] = byte;
                }
                before = word;
            }
        }
        let packed = lz4_flex::block::compress(&planes);
        Self { track, first_us, frames: frames.len() as u32, width: width as u32, packed }
    }

    pub(in crate::record) fn write(&self, file: &mut Vec<u8>) {
        push_frame(file, stored::recording::WORLD, &self.store());
    }

    pub fn bytes(&self) -> usize {
        self.packed.len()
    }

    pub fn unpack(&self, schema: &Schema) -> Result<Vec<Frame>> {
        let (frames, width) = (self.frames as usize, self.width as usize);
        let size = frames.saturating_mul(width).saturating_mul(4);
        ensure!(
            size <= 4 * MAX_WORDS,
            InvalidFile,
            "a chunk of the world claims {size} bytes; the limit is {}",
            4 * MAX_WORDS
        );
        ensure!(
            (1..=self.packed.len().saturating_mul(BEST_RATIO)).contains(&size),
            InvalidFile,
            "a chunk of the world claims {size} bytes"
        );
        let planes = lz4_flex::block::decompress(&self.packed, size)
            .ok()
            .filter(|planes| planes.len() == size)
            .ok_or_else(|| error!(InvalidFile, "a chunk of the world does not unpack"))?;
        let mut words = vec![0u32; width];
        let read = |row: usize| {
            for (word, planes) in words.iter_mut().zip(planes.chunks_exact(4 * frames)) {
                let change = std::array::from_fn(|plane| planes[plane * frames + row]);
                *word = word.wrapping_add(u32::from_le_bytes(change));
            }
            Frame::read(schema, &words)
                .map_err(|cause| Error::new(ErrorKind::InvalidFile, cause.to_string()))
        };
        (0..frames).map(read).collect()
    }
}

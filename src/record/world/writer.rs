//! Joins the log's entries into frames, and frames into chunks.

use super::chunk::{MAX_WORDS, WorldChunk};
use super::log::{Kind, Log};
use std::collections::BTreeMap;

/// A chunk is written once it is this long, so that a crash loses no more of the world than of the steps.
const CHUNK_US: u64 = 1_750_000;
const WORDS_HEARD: usize = 4;

#[derive(Default)]
pub(in crate::record) struct Writer {
    /// Trades places with the game's log.
    pub spare: Log,
    open: BTreeMap<u32, Open>,
}

/// What a track has that is not yet in the file.
#[derive(Default)]
struct Open {
    frames: Vec<Vec<u32>>,
    widest: usize,
    first_us: u64,
    /// Whether the next frame is the first since a reset.
    fresh: bool,
    /// The parts of the frame in progress. Without a report, there is none.
    report: Vec<u32>,
    bodies: Vec<u32>,
    noises: Vec<u32>,
    heard: Vec<u32>,
    /// How much of `heard` came before the report. The rest is for the next frame.
    heard_before: usize,
}

fn long(words: &[u32]) -> u64 {
    u64::from(words[0]) | u64::from(words[1]) << 32
}

impl Writer {
    pub fn new(spare: Log) -> Self {
        Self { spare, ..Self::default() }
    }

    pub fn compress(&mut self, file: &mut Vec<u8>) {
        let mut bodies: &[u32] = &[];
        for (kind, track, words) in self.spare.entries() {
            match kind {
                Kind::Bodies => bodies = words,
                Kind::Report => {
                    let open = self.open.entry(track).or_default();
                    (open.report, open.bodies) = (words.to_vec(), bodies.to_vec());
                    open.heard_before = open.heard.len();
                }
                Kind::Noises => self.open.entry(track).or_default().noises = words.to_vec(),
                Kind::Heard => self.open.entry(track).or_default().heard.extend(words),
                Kind::Input => self.open.entry(track).or_default().end_frame(track, words, file),
                Kind::End => {
                    self.open.remove(&track).iter_mut().for_each(|open| open.seal(track, file))
                }
                Kind::Reset => {
                    self.open.remove(&track).iter_mut().for_each(|open| open.seal(track, file));
                    self.open.insert(track, Open { fresh: true, ..Open::default() });
                }
            }
        }
        if self.spare.overflowed {
            self.seal_all(file);
        }
        self.spare.clear();
    }

    pub fn seal_all(&mut self, file: &mut Vec<u8>) {
        std::mem::take(&mut self.open).iter_mut().for_each(|(&track, open)| open.seal(track, file));
    }
}

impl Open {
    fn end_frame(&mut self, track: u32, input: &[u32], file: &mut Vec<u8>) {
        let report = std::mem::take(&mut self.report);
        let [sensed, time @ .., _] = report.as_slice() else { return };
        let (time_us, elapsed_us) = (long(time), long(input));
        // A long pause takes no room.
        if (elapsed_us, *sensed, self.noises[0]) == (0, 0, 0) {
            return;
        }
        let heard: Vec<_> = self.heard.drain(..self.heard_before).collect();
        let (fresh, count) = (std::mem::take(&mut self.fresh), (heard.len() / WORDS_HEARD) as u32);
        let frame =
            [&[fresh.into()], &*report, input, &self.bodies, &self.noises, &[count], &heard]
                .concat();
        // It leaves a gap, as one that finds the buffer full does.
        if frame.len() > MAX_WORDS {
            return;
        }
        if (self.frames.len() + 1) * self.widest.max(frame.len()) > MAX_WORDS {
            self.seal(track, file);
        }
        if self.frames.is_empty() {
            self.first_us = time_us;
        }
        self.widest = self.widest.max(frame.len());
        self.frames.push(frame);
        if time_us.saturating_add(elapsed_us).abs_diff(self.first_us) >= CHUNK_US {
            self.seal(track, file);
        }
    }

    fn seal(&mut self, track: u32, file: &mut Vec<u8>) {
        if !self.frames.is_empty() {
            WorldChunk::pack((track, self.first_us), &self.frames).write(file);
        }
        self.frames.clear();
        self.widest = 0;
    }
}

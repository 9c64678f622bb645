//! The order in which one pass reads a data set: lanes side by side, each a chain of segments.
//!
//! A lane carries its memory from one window to the next and clears it where a segment starts, so
//! no window is padded and the network learns to run for longer than one.

use super::TrainConfig;
use super::dataset::Dataset;
use crate::math::stream;
use rand::RngExt;
use rand::seq::SliceRandom;

/// Long enough for the memory to settle, short enough to mix the data well.
const SEGMENT_WINDOWS: usize = 4;

#[derive(Clone, Copy)]
struct Segment {
    episode: usize,
    start: usize,
    length: usize,
    mirrored: bool,
}

/// One step of a lane.
pub(super) struct Place {
    pub episode: usize,
    pub index: usize,
    pub mirrored: bool,
    /// Whether the memory is cleared before it.
    pub fresh: bool,
}

#[derive(Clone, Default)]
struct Lane {
    /// Each with the number of the lane's steps before it.
    segments: Vec<(usize, Segment)>,
    length: usize,
}

impl Lane {
    fn push(&mut self, segment: Segment) {
        self.segments.push((self.length, segment));
        self.length += segment.length;
    }
}

#[derive(Clone)]
pub(super) struct Tape {
    lanes: Vec<Lane>,
    pub window: usize,
}

impl Tape {
    /// Episodes cut at random places, shuffled, and dealt into lanes of equal length.
    pub fn of_epoch(data: &Dataset, config: &TrainConfig, mirror: bool, epoch: usize) -> Self {
        let (lanes, window) = (config.batch as usize, config.window as usize);
        let mut random = stream(&[config.seed, 3, epoch as u64]);
        let (longest, mut segments) = (SEGMENT_WINDOWS * window, Vec::new());
        for (episode, steps) in data.lengths().enumerate() {
            let (mut start, mut length) = (0, random.random_range(1..=longest as u32) as usize);
            while start < steps {
                length = if steps <= longest { steps } else { length.min(steps - start) };
                segments.push(Segment {
                    episode,
                    start,
                    length,
                    mirrored: mirror && random.random(),
                });
                (start, length) = (start + length, longest);
            }
        }
        segments.shuffle(&mut random);
        let per_lane = data.lengths().sum::<usize>().div_ceil(lanes);
        let (mut tape, mut dealt) = (Self::empty(lanes, window), 0);
        for mut segment in segments {
            while segment.length > 0 {
                let length = segment.length.min(per_lane - dealt % per_lane);
                tape.lanes[dealt / per_lane].push(Segment { length, ..segment });
                (segment.start, segment.length, dealt) =
                    (segment.start + length, segment.length - length, dealt + length);
            }
        }
        tape
    }

    /// Whole episodes, as a bot would live through them.
    pub fn whole(data: &Dataset, lanes: usize, window: usize) -> Self {
        let mut episodes: Vec<_> = data.lengths().enumerate().collect();
        episodes.sort_by_key(|&(_, length)| std::cmp::Reverse(length));
        let mut tape = Self::empty(lanes.min(episodes.len()), window);
        for (episode, length) in episodes {
            if let Some(shortest) = tape.lanes.iter_mut().min_by_key(|lane| lane.length) {
                shortest.push(Segment { episode, start: 0, length, mirrored: false });
            }
        }
        tape
    }

    fn empty(lanes: usize, window: usize) -> Self {
        Self { lanes: std::iter::repeat_with(Lane::default).take(lanes).collect(), window }
    }

    pub fn lanes(&self) -> usize {
        self.lanes.len()
    }

    fn longest(&self) -> usize {
        self.lanes.iter().map(|lane| lane.length).max().unwrap_or(0)
    }

    pub fn windows(&self) -> usize {
        self.longest().div_ceil(self.window)
    }

    /// The times that a window covers. The last one may be short.
    pub fn times(&self, window: usize) -> std::ops::Range<usize> {
        window * self.window..self.longest().min((window + 1) * self.window)
    }

    /// `None` past the end of the lane.
    pub fn place(&self, lane: usize, time: usize) -> Option<Place> {
        let lane = Some(&self.lanes[lane]).filter(|lane| time < lane.length)?;
        let (before, segment) =
            lane.segments[lane.segments.partition_point(|entry| entry.0 <= time) - 1];
        let Segment { episode, start, mirrored, .. } = segment;
        Some(Place { episode, index: start + time - before, mirrored, fresh: time == before })
    }
}

//! Finds which of many boxes lie near a place.

use super::geometry::{Area, bounds};
use glam::DVec2;

#[derive(Clone, Default)]
pub(crate) struct Buckets {
    low: DVec2,
    size: f64,
    counts: [usize; 2],
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Buckets {
    pub fn new(boxes: impl DoubleEndedIterator<Item = Area> + ExactSizeIterator + Clone) -> Self {
        if boxes.len() == 0 {
            return Self::default();
        }
        let [low, high] = bounds(boxes.clone().flatten());
        let (extent, count) = (high - low, boxes.len() as f64);
        let usual = boxes.clone().map(|[low, high]| (high - low).element_sum()).sum::<f64>()
            / (2.0 * count);
        // There are never many more buckets than boxes, however these are spread.
        let size = usual
            .max((extent.element_product() / count).sqrt())
            .max(extent.max_element() / count)
            .max(1e-3);
        let counts = (extent / size).to_array().map(|count| count as usize + 1);
        let mut buckets = Self { low, size, counts, ..Self::default() };
        let mut starts = vec![0; counts[0] * counts[1] + 1];
        boxes
            .clone()
            .flat_map(|area| buckets.covering(area))
            .for_each(|bucket| starts[bucket] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut items = vec![0; starts[starts.len() - 1] as usize];
        for (item, area) in boxes.enumerate().rev() {
            for bucket in buckets.covering(area) {
                starts[bucket] -= 1;
                items[starts[bucket] as usize] = item as u32;
            }
        }
        (buckets.starts, buckets.items) = (starts, items);
        buckets
    }

    pub fn of_points(
        points: impl DoubleEndedIterator<Item = DVec2> + ExactSizeIterator + Clone,
    ) -> Self {
        Self::new(points.map(|point| [point; 2]))
    }

    fn covering(&self, area: Area) -> impl Iterator<Item = usize> + use<> {
        let index = |point: DVec2, axis: usize| {
            (((point[axis] - self.low[axis]) / self.size) as usize)
                .min(self.counts[axis].max(1) - 1)
        };
        let ([left, right], [first, last]) =
            (area.map(|point| index(point, 0)), area.map(|point| index(point, 1)));
        let (columns, end) = (self.counts[0], (last + 1).min(self.counts[1]));
        (first..end).flat_map(move |row| row * columns + left..row * columns + right + 1)
    }

    /// Every item that reaches into an area, and some others. A box may come more than once.
    pub fn within(&self, area: Area) -> impl Iterator<Item = u32> {
        self.covering(area)
            .flat_map(|bucket| {
                &self.items[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
            })
            .copied()
    }

    pub fn around(&self, point: DVec2, radius: f64) -> impl Iterator<Item = u32> {
        self.within([point - radius, point + radius])
    }
}

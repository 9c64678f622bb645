//! Finds the points near a place, so that an agent's cost does not grow with the size of the world.

use crate::memory::held;

/// Points sorted by the square of ground that they stand on.
pub(crate) struct NearbyIndex {
    cell_metres: f64,
    entries: Vec<([i64; 2], u32)>,
}

impl NearbyIndex {
    /// `reach` is about the radius that will be searched.
    pub fn new(reach: f32) -> Self {
        Self { cell_metres: f64::from(reach).max(1.0), entries: Vec::new() }
    }

    /// Makes room, so that rebuilding with `count` points does not allocate.
    pub fn reserve(&mut self, count: usize) {
        self.entries.reserve(count.saturating_sub(self.entries.len()));
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.entries)
    }

    pub fn rebuild(&mut self, points: impl Iterator<Item = [f64; 3]>) {
        self.entries.clear();
        for (index, point) in points.enumerate() {
            self.entries.push((self.cell(point, 0.0), index as u32));
        }
        self.entries.sort_unstable();
    }

    fn cell(&self, point: [f64; 3], shift: f64) -> [i64; 2] {
        let along = |axis: usize| libm::floor((point[axis] + shift) / self.cell_metres) as i32;
        [along(0).into(), along(1).into()]
    }

    /// Visits the index of every point within `radius`, and of some beyond.
    pub fn visit(&self, center: [f64; 3], radius: f32, mut visit: impl FnMut(usize)) {
        let (low, high) = (self.cell(center, -f64::from(radius)), self.cell(center, radius.into()));
        let seek = |cell: [i64; 2]| self.entries.partition_point(|entry| entry.0 < cell);
        let mut at = seek(low);
        while let Some(&([x, y], index)) =
            self.entries.get(at).filter(|entry| entry.0[0] <= high[0])
        {
            if y < low[1] {
                at = seek([x, low[1]]);
            } else if y > high[1] {
                at = seek([x + 1, low[1]]);
            } else {
                visit(index as usize);
                at += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{stream, uniform};

    #[test]
    fn finds_all_that_are_near_and_few_that_are_not() {
        let mut random = stream(&[2]);
        let mut coordinate = || f64::from(uniform(&mut random)) * 400.0 - 200.0;
        let points: Vec<_> = (0..1000).map(|_| [coordinate(), coordinate(), 0.0]).collect();
        let mut index = NearbyIndex::new(20.0);
        index.rebuild(points.iter().copied());
        for center in &points[..50] {
            let mut found = Vec::new();
            index.visit(*center, 25.0, |point| found.push(point));
            let near = |point: &usize| {
                (points[*point][0] - center[0]).hypot(points[*point][1] - center[1]) <= 25.0
            };
            assert!((0..1000).filter(near).all(|point| found.contains(&point)));
            assert!(found.len() < 100);
        }
    }
}

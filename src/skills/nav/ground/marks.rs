//! The cells that one walk has been to.

use super::stitch::WALL;

#[derive(Clone, Default)]
pub(super) struct Marks {
    pub stamps: Vec<u32>,
    pub now: u32,
    pub pending: Vec<u32>,
}

impl Marks {
    pub fn begin(&mut self, cell: u32) {
        self.now = self.now.checked_add(1).unwrap_or_else(|| {
            self.stamps.fill(0);
            1
        });
        self.stamps[cell as usize] = self.now;
    }

    pub fn is_new(&self, cell: u32) -> bool {
        cell != WALL && self.stamps[cell as usize] != self.now
    }
}

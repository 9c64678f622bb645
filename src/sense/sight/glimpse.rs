//! What one look still waits for.

use super::Eyes;
use crate::file::bytes;
use crate::math::bits;
use crate::memory::held;
use serde::{Deserialize, Serialize};

/// The reach of a ray that the host has not answered. Read as signed, it is short of any distance.
pub(super) const UNANSWERED: u32 = u32::MAX;

/// A ray aimed at one important entity.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Extra {
    pub entity: u64,
    pub layers: u32,
    pub cell: u32,
    pub distance: u16,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Glimpse {
    /// The layers that entities were drawn into.
    pub(super) drawn: u32,
    /// For each ray, grid rays first: the distance code up to which it is known to be clear.
    #[serde(with = "bytes")]
    pub(super) reach: Vec<u32>,
    pub(super) extras: Vec<Extra>,
}

impl Glimpse {
    pub fn heap_bytes(&self) -> usize {
        held!(self.reach, self.extras)
    }

    pub fn rays(&self) -> usize {
        self.reach.len()
    }

    /// For a look that lists no rays.
    pub fn clear(&mut self) {
        self.drawn = 0;
        self.reach.clear();
        self.extras.clear();
    }
}

impl Eyes {
    /// Reserves all that a look can need.
    pub fn make_room(&self, glimpse: &mut Glimpse) {
        glimpse.reach.reserve_exact(self.most_rays().saturating_sub(glimpse.reach.len()));
        glimpse.extras.reserve_exact(self.max_extras.saturating_sub(glimpse.extras.len()));
    }

    /// Whether a glimpse read from a file is safe to use with `layers` layers.
    pub fn fits(&self, glimpse: &Glimpse, layers: usize) -> bool {
        let known = |mask: u32| bits(mask).all(|layer| layer < layers);
        let idle = glimpse.reach.is_empty() && glimpse.extras.is_empty();
        (idle || glimpse.reach.len() == self.cells() + glimpse.extras.len())
            && known(glimpse.drawn)
            && glimpse
                .extras
                .iter()
                .all(|extra| known(extra.layers) && (extra.cell as usize) < self.cells())
    }
}

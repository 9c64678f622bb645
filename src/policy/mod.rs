//! What decides: trained networks and lessons, and the files that hold them.

mod baselines;
pub(crate) mod ensemble;
mod file;
pub(crate) mod net;
#[cfg(feature = "onnx")]
mod onnx;

pub(crate) use baselines::Baselines;
pub use ensemble::{LessonInfo, Lessons};
pub use file::{PolicyFile, TrainingSummary};
pub use net::{Architecture, Kernel};

#[cfg(feature = "onnx")]
pub use onnx::LstmForm;

use crate::error::Result;
use crate::file::{decode, read_with};
use crate::schema::Schema;
use net::Network;
use std::path::Path;
use std::sync::Arc;
use twox_hash::XxHash64;

/// A trained network, ready to run. Immutable and cheap to clone; contexts and threads share it.
#[derive(Clone)]
pub struct Policy(Arc<Loaded>);

struct Loaded {
    about: file::About,
    network: Network,
    fingerprint: u64,
}

impl Policy {
    /// Reads a `.standin` file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read_with(path.as_ref(), Self::from_bytes)
    }

    /// Reads the bytes of a `.standin` file. Its float weights are not kept.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let (about, int8, _) = file::read(bytes)?;
        let network = Network::new(&about.schema, &about.shape, &decode(int8)?)?;
        Ok(Self(Arc::new(Loaded { about, network, fingerprint: XxHash64::oneshot(0, int8) })))
    }

    /// The schema that it was trained with.
    pub fn schema(&self) -> &Schema {
        &self.0.about.schema
    }

    /// The number of weights and biases in the network as trained.
    pub fn parameters(&self) -> usize {
        self.0.about.shape.parameters
    }

    /// The delay from sensing to acting in the recordings that it learned from.
    pub fn sensing_delay_us(&self) -> u32 {
        self.0.about.sensing_delay_us
    }

    /// A hash of its int8 weights, by which snapshots name it. Stripping a file does not change it.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    /// The bytes that its weights and tables take in memory.
    pub fn memory_bytes(&self) -> usize {
        self.0.network.heap_bytes() + self.0.about.baselines.heap_bytes()
    }

    pub(crate) fn has_learned(&self) -> bool {
        self.0.about.training.steps > 0
    }

    pub(crate) fn network(&self) -> &Network {
        &self.0.network
    }

    #[cfg(feature = "train")]
    pub(crate) fn baselines(&self) -> &Baselines {
        &self.0.about.baselines
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

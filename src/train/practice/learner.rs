//! What lasts from one round to the next.

use super::config::PracticeConfig;
use super::value::Critic;
use crate::policy::PolicyFile;
use crate::policy::net::Topology;
use crate::train::worker::Worker;

/// All that a round changes, and what it needs for that.
pub(super) struct Learner {
    pub clone: PolicyFile,
    pub config: PracticeConfig,
    pub weights: Vec<f32>,
    /// The fingerprint and the weights of the policy before, whose play may still be coming in.
    pub before: Option<(u64, Vec<f32>)>,
    pub rate: f32,
    /// 0 until it is fitted.
    pub half_life_seconds: f32,
    pub critic: Option<Critic>,
    pub workers: Vec<Worker>,
}

impl Learner {
    pub fn topology(&self) -> &Topology {
        &self.clone.about.topology
    }
}

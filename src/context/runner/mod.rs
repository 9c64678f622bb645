//! Runs one policy for batches of agents, on our kernels or on ONNX Runtime.

mod native;
#[cfg(feature = "onnx")]
mod onnx;

use crate::act::Mask;
use crate::error::Result;
use crate::math::Random;
use crate::policy::net::kernels::Engine;
use crate::policy::{Brain, Policy};
use crate::schema::{Action, Observation};

/// An agent that is deciding, in the terms of the policy's own schema.
pub(super) struct Decider<'a> {
    pub mask: &'a Mask,
    pub temperature: f32,
    pub random: &'a mut Random,
    pub memory: &'a mut Vec<f32>,
}

/// Load each row, run, then for each row remember and, if wanted, sample.
pub(super) trait Runner: Send {
    fn capacity(&self) -> usize;
    fn heap_bytes(&self) -> usize;
    fn load(&mut self, row: usize, observation: &Observation, previous: &Action, agent: Decider);
    /// After a failure, its agents forget what they knew and are idle.
    fn run(&mut self, rows: usize) -> Result<()>;
    fn remember(&mut self, row: usize, memory: &mut Vec<f32>);
    fn sample(&mut self, row: usize, agent: Decider) -> Action;
}

pub(super) fn new(policy: &Policy, engine: Engine, rows: usize) -> Box<dyn Runner> {
    match policy.brain() {
        Brain::Network(network, _) => {
            Box::new(native::Native::new(policy.schema(), network, engine, rows))
        }
        #[cfg(feature = "onnx")]
        Brain::Graph(graph) => Box::new(onnx::Onnx::new(policy.schema(), graph)),
    }
}

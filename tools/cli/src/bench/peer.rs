//! ONNX Runtime as a contestant: one thread, with its inputs and outputs bound beforehand.

use super::observations::Observations;
use super::policy::Contestant;
use anyhow::{Context, Result, anyhow};
use ort::environment::Environment;
use ort::session::{IoBinding, Session};
use ort::value::{Outlet, Tensor};
use std::path::Path;

pub fn runtime() -> Result<Environment> {
    let path = std::env::var_os("ORT_DYLIB_PATH")
        .context("set ORT_DYLIB_PATH to ONNX Runtime's shared library")?;
    let loaded = ort::init_from(&path)
        .map_err(|cause| anyhow!("cannot load ONNX Runtime from {}: {cause}", path.display()))?;
    Ok(loaded.with_telemetry(false).build()?)
}

pub struct Peer {
    binding: IoBinding,
    session: Session,
    agents: usize,
}

impl Peer {
    pub fn new(runtime: &Environment, model: &Path, agents: usize) -> Result<Self> {
        let refused = |cause| anyhow!("{cause}");
        let builder = Session::builder(runtime)?.with_intra_threads(1).map_err(refused)?;
        let session = builder.with_inter_threads(1).map_err(refused)?.commit_from_file(model)?;
        let mut binding = session.create_binding()?;
        for output in session.outputs() {
            binding.bind_output(
                output.name(),
                Tensor::<f32>::new(session.allocator(), sizes(output, agents)?)?,
            )?;
        }
        Ok(Self { binding, session, agents })
    }
}

fn sizes(port: &Outlet, agents: usize) -> Result<Vec<usize>> {
    let shape = port
        .dtype()
        .tensor_shape()
        .with_context(|| format!("`{}` is not a tensor", port.name()))?;
    Ok(shape.iter().map(|&size| usize::try_from(size).unwrap_or(agents)).collect())
}

impl Contestant for Peer {
    fn observe(&mut self, observations: &mut Observations) -> Result<()> {
        for input in self.session.inputs() {
            let sizes = sizes(input, self.agents)?;
            let values = match sizes[..] {
                [agents, layers, rows, columns] => {
                    let distances = (0..agents).flat_map(|_| {
                        observations.distances(layers * rows * columns, rows * columns)
                    });
                    distances
                        .map(|metres| if metres < 0.0 { 0.0 } else { 1.0 / (1.0 + metres) })
                        .collect()
                }
                _ => observations.shares(sizes.iter().product()),
            };
            self.binding.bind_input(input.name(), &Tensor::from_array((sizes, values))?)?;
        }
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        self.session.run_binding(&self.binding)?;
        Ok(())
    }
}

//! A network's weights, laid out for the kernels.

use super::kernels::{Convolution, Matrix, Rows};
use super::quantise::{Int8Matrix, Int8Weights};
use super::{Role, Shape};
use crate::error::{Result, ensure};
use crate::memory::held;
use crate::schema::Schema;

pub(super) struct Stage {
    pub input: Matrix,
    /// In an LSTM.
    pub recurrent: Option<Matrix>,
    pub bias: Vec<f32>,
    /// How many numbers it passes on.
    pub width: usize,
}

pub(crate) struct Network {
    pub(super) schema: Schema,
    pub(super) convolution: Option<Convolution>,
    pub(super) vector: Rows,
    /// Never empty.
    pub(super) stages: Vec<Stage>,
    memory_width: usize,
}

impl Network {
    pub fn new(schema: &Schema, shape: &Shape, stored: &Int8Weights) -> Result<Self> {
        let fit = |name: &str, fits: bool| {
            ensure!(fits, InvalidFile, "the policy's weights for `{name}` do not fit its network");
            Ok(())
        };
        let sizes =
            shape.convolution.as_ref().map(|(_, layer)| (layer.weights.len(), layer.bias.len()));
        fit(
            "sight",
            (stored.sight_weights.len(), stored.sight_bias.len()) == sizes.unwrap_or_default(),
        )?;
        let (inputs, outputs) = (shape.vector_width(), shape.stack[0].outputs);
        let Int8Matrix { weights, scales } = &stored.vector;
        fit("vector", weights.len() == inputs * outputs && scales.len() == inputs)?;
        fit("stack", stored.stack.len() == shape.stack.len())?;

        let (mut stages, mut inputs, mut signed) = (Vec::new(), shape.sight_width(), false);
        for (layer, stored) in shape.stack.iter().zip(&stored.stack) {
            let pack = |Int8Matrix { weights, scales }: &Int8Matrix, inputs: usize, signed| {
                let scaled = if inputs == 0 { 0 } else { layer.outputs };
                fit(
                    &layer.name,
                    weights.len() == inputs * layer.outputs && scales.len() == scaled,
                )?;
                Matrix::pack(weights, scales, layer.outputs, signed)
                    .map_err(|error| error.within(&layer.name))
            };
            fit(&layer.name, stored.name == layer.name && stored.bias.len() == layer.outputs)?;
            let is_lstm = layer.role == Role::Lstm;
            stages.push(Stage {
                input: pack(&stored.input, inputs, signed)?,
                recurrent: is_lstm
                    .then(|| pack(&stored.recurrent, layer.recurrent(), true))
                    .transpose()?,
                bias: stored.bias.clone(),
                width: layer.width(),
            });
            (inputs, signed) = (layer.width(), is_lstm);
        }
        let sight = shape.convolution.as_ref();
        Ok(Self {
            schema: schema.clone(),
            convolution: sight.map(|(grid, _)| {
                Convolution::new(*grid, &stored.sight_weights, &stored.sight_bias)
            }),
            vector: Rows::new(weights, scales, outputs),
            stages,
            memory_width: shape.memory_width(),
        })
    }

    pub fn heap_bytes(&self) -> usize {
        let stage = |stage: &Stage| {
            stage.input.heap_bytes()
                + stage.recurrent.as_ref().map_or(0, Matrix::heap_bytes)
                + held!(stage.bias)
        };
        self.convolution.as_ref().map_or(0, Convolution::heap_bytes)
            + self.vector.heap_bytes()
            + self.stages.iter().map(stage).sum::<usize>()
    }

    /// The number of floats that an agent remembers.
    pub fn memory_width(&self) -> usize {
        self.memory_width
    }
}

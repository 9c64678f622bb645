//! The network in floats, over a window of steps, keeping what the backward pass needs.

use super::product::{self, flat, flat_mut, resize, row, row_mut};
use crate::math::{Random, sigmoid};
use crate::policy::net::kernels::{Canvas, Convolution, Engine};
use crate::policy::net::{Layer, Role, Shape};
use ndarray::{Array2, s};
use rand::Rng;

/// The inputs of some lanes over one window. Rows run by time, then lane.
#[derive(Default)]
pub(super) struct Window {
    pub lanes: usize,
    pub sight: Vec<u16>,
    pub vector: Array2<f32>,
    /// Whether the memory is cleared before each row.
    pub fresh: Vec<bool>,
}

impl Window {
    pub fn rows(&self) -> usize {
        self.fresh.len()
    }

    pub fn sight(&self, row: usize) -> &[u16] {
        let codes = self.sight.len() / self.rows();
        &self.sight[row * codes..][..codes]
    }
}

/// What one layer of the stack computed.
#[derive(Default)]
pub(super) struct Trace {
    /// What it passes on, after dropout.
    pub output: Array2<f32>,
    /// What dropout multiplied that by; empty without dropout.
    pub kept: Vec<f32>,
    /// In an LSTM: the gates, the output and cells that each row started from, and tanh of its cells.
    pub gates: Array2<f32>,
    pub last_output: Array2<f32>,
    pub last_cells: Array2<f32>,
    pub squashed: Array2<f32>,
}

#[derive(Default)]
pub(super) struct Forward {
    /// The convolution after its ReLU, then the encoders.
    pub encoded: Array2<f32>,
    pub traces: Vec<Trace>,
}

#[derive(Clone)]
pub(super) struct Dropout {
    pub share: f32,
    pub random: Random,
}

fn tanh(x: f32) -> f32 {
    2.0 * sigmoid(2.0 * x) - 1.0
}

impl Forward {
    /// `memories` holds each lane's memory, and is left as it is after the window.
    pub fn run(
        &mut self,
        shape: &Shape,
        weights: &[f32],
        window: &Window,
        memories: &mut [f32],
        mut dropout: Option<Dropout>,
    ) {
        self.encode(shape, weights, window);
        self.traces.resize_with(shape.stack.len(), Trace::default);
        let (mut input, mut memory_start) = (&self.encoded, 0);
        let last_before = shape.architecture.before.len() - 1;
        for (index, (layer, trace)) in shape.stack.iter().zip(&mut self.traces).enumerate() {
            let (kernel, bias) = (product::weights(layer, weights), &weights[layer.bias.clone()]);
            resize(&mut trace.output, window.rows(), layer.width());
            if layer.role == Role::Lstm {
                resize(&mut trace.gates, window.rows(), layer.outputs);
                product::affine(
                    input.view(),
                    kernel.slice(s![..input.ncols(), ..]),
                    bias,
                    trace.gates.view_mut(),
                );
                let lanes = memories.chunks_mut(shape.memory_width());
                let memories = lanes.map(|memory| &mut memory[memory_start..][..2 * layer.width()]);
                trace.recur(layer, weights, window, &mut memories.collect::<Vec<_>>());
                memory_start += 2 * layer.width();
            } else {
                product::affine(input.view(), kernel, bias, trace.output.view_mut());
            }
            if layer.role == Role::Relu {
                trace.output.mapv_inplace(|value| value.max(0.0));
            }
            trace.kept.clear();
            if let Some(dropout) =
                dropout.as_mut().filter(|_| index == last_before || layer.role == Role::Lstm)
            {
                trace.drop_out(dropout);
            }
            input = &trace.output;
        }
    }

    pub fn outputs(&self) -> &Array2<f32> {
        &self.traces[self.traces.len() - 1].output
    }

    fn encode(&mut self, shape: &Shape, weights: &[f32], window: &Window) {
        resize(&mut self.encoded, window.rows(), shape.stack[0].inputs);
        let mut column = shape.sight_width();
        if let Some((grid, layer)) = &shape.convolution {
            let filters = Convolution::new(
                *grid,
                &weights[layer.weights.clone()],
                &weights[layer.bias.clone()],
            );
            let (engine, mut canvas) = (Engine::best(), Canvas::new(&filters));
            for index in 0..window.rows() {
                let out = &mut row_mut(&mut self.encoded, index)[..column];
                engine.convolve(&filters, window.sight(index), &mut canvas, out);
                out.iter_mut().for_each(|value| *value = value.max(0.0));
            }
        }
        for (inputs, layer) in &shape.encoders {
            let out = self.encoded.slice_mut(s![.., column..column + layer.outputs]);
            let inputs = window.vector.slice(s![.., inputs.clone()]);
            product::affine(
                inputs,
                product::weights(layer, weights),
                &weights[layer.bias.clone()],
                out,
            );
            column += layer.outputs;
        }
    }
}

impl Trace {
    /// Steps an LSTM through the window. `gates` arrives holding the sums of its inputs.
    fn recur(
        &mut self,
        layer: &Layer,
        weights: &[f32],
        window: &Window,
        memories: &mut [&mut [f32]],
    ) {
        let width = layer.width();
        let recurrent = product::weights(layer, weights).slice_move(s![layer.inputs - width.., ..]);
        for array in [&mut self.last_output, &mut self.last_cells, &mut self.squashed] {
            resize(array, window.rows(), width);
        }
        for first in (0..window.rows()).step_by(window.lanes) {
            for (at, memory) in (first..).zip(memories.iter_mut()) {
                if window.fresh[at] {
                    memory.fill(0.0);
                }
                row_mut(&mut self.last_output, at).copy_from_slice(&memory[..width]);
                row_mut(&mut self.last_cells, at).copy_from_slice(&memory[width..]);
            }
            let now = s![first..first + window.lanes, ..];
            product::add(self.last_output.slice(now), recurrent, self.gates.slice_mut(now));
            for (at, memory) in (first..).zip(memories.iter_mut()) {
                for (gate, sums) in row_mut(&mut self.gates, at).chunks_mut(width).enumerate() {
                    match gate {
                        2 => sums.iter_mut().for_each(|sum| *sum = tanh(*sum)),
                        _ => sums.iter_mut().for_each(|sum| *sum = sigmoid(*sum)),
                    }
                }
                let [input, forget, candidate, reveal] = gates(row(&self.gates, at));
                let (output, cells) = memory.split_at_mut(width);
                let squashed = row_mut(&mut self.squashed, at);
                for i in 0..width {
                    cells[i] = forget[i] * cells[i] + input[i] * candidate[i];
                    squashed[i] = tanh(cells[i]);
                    output[i] = reveal[i] * squashed[i];
                }
                row_mut(&mut self.output, at).copy_from_slice(output);
            }
        }
    }

    fn drop_out(&mut self, Dropout { share, random }: &mut Dropout) {
        let (threshold, boost) = ((*share * u32::MAX as f32) as u32, 1.0 / (1.0 - *share));
        let draws =
            flat(&self.output).iter().map(|_| f32::from(random.next_u32() >= threshold) * boost);
        self.kept.extend(draws);
        flat_mut(&mut self.output)
            .iter_mut()
            .zip(&self.kept)
            .for_each(|(value, kept)| *value *= kept);
    }
}

/// The input, forget, cell and output gates of one row.
pub(super) fn gates(row: &[f32]) -> [&[f32]; 4] {
    let width = row.len() / 4;
    std::array::from_fn(|gate| &row[gate * width..][..width])
}

//! An architecture applied to a schema: every layer's size, and its place in one flat array of weights.

use super::Architecture;
use super::inputs::group_sizes;
use crate::error::{Result, ensure};
use crate::math::{stream, uniform};
use crate::schema::{Layout, Schema};
use std::ops::Range;

const MAX_PARAMETERS: u64 = 128_000_000;

/// What follows a layer's product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Linear,
    Relu,
    /// Its inputs end with its own last output. Its outputs are the input, forget, cell and output gates.
    Lstm,
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub name: String,
    pub role: Role,
    pub inputs: usize,
    pub outputs: usize,
    /// By input, then output.
    pub weights: Range<usize>,
    pub bias: Range<usize>,
}

impl Layer {
    /// How many of its inputs are its own last output.
    pub fn recurrent(&self) -> usize {
        if self.role == Role::Lstm { self.outputs / 4 } else { 0 }
    }

    /// How many numbers it passes on.
    pub fn width(&self) -> usize {
        if self.role == Role::Lstm { self.outputs / 4 } else { self.outputs }
    }
}

/// The sight grid and the window that slides over it, without padding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub layers: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    pub(crate) const WINDOW: usize = 3;

    /// Rows and columns. A grid narrower than the window narrows it.
    pub fn window(&self) -> (usize, usize) {
        (self.rows.min(Self::WINDOW), self.columns.min(Self::WINDOW))
    }

    /// The rows and columns of the places where the window fits.
    pub fn places(&self) -> (usize, usize) {
        (self.rows + 1 - self.window().0, self.columns + 1 - self.window().1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub architecture: Architecture,
    /// Its inputs run by layer, window row and window column.
    pub convolution: Option<(Grid, Layer)>,
    /// Each reads its own part of the vector inputs.
    pub encoders: Vec<(Range<usize>, Layer)>,
    /// From the layer that reads the convolution and then the encoders, to the heads.
    pub stack: Vec<Layer>,
    pub parameters: usize,
}

impl Shape {
    pub fn new(schema: &Schema, architecture: &Architecture) -> Result<Self> {
        let Layout { layers, rows, columns, .. } = *schema.layout();
        let grid = Grid { layers, rows, columns };
        Self::reading(schema, architecture, grid, (0, group_sizes(schema)))
    }

    /// A network that reads only the agent's velocity and previous action.
    #[cfg(feature = "train")]
    pub fn of_habits(schema: &Schema, architecture: &Architecture) -> Result<Self> {
        let (grid, first) = (Grid { layers: 0, rows: 0, columns: 0 }, schema.layout().features);
        Self::reading(schema, architecture, grid, (first, [group_sizes(schema)[0] - first, 0, 0]))
    }

    /// The encoders read `groups` of the vector inputs, from `start` on.
    fn reading(
        schema: &Schema,
        architecture: &Architecture,
        grid: Grid,
        (mut start, groups): (usize, [usize; 3]),
    ) -> Result<Self> {
        architecture.check()?;
        let mut parameters = 0;
        let mut add = |name: &str, role, inputs: usize, outputs: usize| {
            let end = parameters as u64 + (inputs as u64 + 1) * outputs as u64;
            ensure!(
                end <= MAX_PARAMETERS,
                InvalidArgument,
                "layer `{name}` takes the network past {MAX_PARAMETERS} parameters"
            );
            let weights = parameters..parameters + inputs * outputs;
            parameters = end as usize;
            Ok(Layer {
                name: name.to_owned(),
                role,
                inputs,
                outputs,
                bias: weights.end..parameters,
                weights,
            })
        };

        let filters = architecture.filters as usize;
        let (mut convolution, mut width) = (None, 0);
        if grid.layers > 0 {
            let inputs = grid.layers * grid.window().0 * grid.window().1;
            convolution = Some((grid, add("sight", Role::Relu, inputs, filters)?));
            width = grid.places().0 * grid.places().1 * filters;
        }

        let widths = [
            architecture.state_encoder,
            architecture.hearing_encoder,
            architecture.bearing_encoder,
        ];
        let mut encoders = Vec::new();
        for ((name, inputs), outputs) in
            ["state", "hearing", "bearings"].into_iter().zip(groups).zip(widths)
        {
            if inputs > 0 {
                encoders.push((
                    start..start + inputs,
                    add(name, Role::Linear, inputs, outputs as usize)?,
                ));
                (start, width) = (start + inputs, width + outputs as usize);
            }
        }

        let Architecture { before, lstm, after, .. } = architecture;
        let mut stack = Vec::new();
        for (block, role, widths) in [
            ("before", Role::Relu, before),
            ("lstm", Role::Lstm, lstm),
            ("after", Role::Relu, after),
        ] {
            for (index, next) in widths.iter().map(|&next| next as usize).enumerate() {
                let (inputs, outputs) =
                    if role == Role::Lstm { (width + next, 4 * next) } else { (width, next) };
                stack.push(add(&format!("{block}{index}"), role, inputs, outputs)?);
                width = next;
            }
        }
        stack.push(add("heads", Role::Linear, width, schema.outputs())?);
        Ok(Self { architecture: architecture.clone(), convolution, encoders, stack, parameters })
    }

    /// In the order of their weights.
    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        let convolution = self.convolution.iter().map(|(_, layer)| layer);
        convolution.chain(self.encoders.iter().map(|(_, layer)| layer)).chain(&self.stack)
    }

    /// How many numbers the convolution gives, by place and then filter.
    pub fn sight_width(&self) -> usize {
        self.convolution
            .as_ref()
            .map_or(0, |(grid, layer)| grid.places().0 * grid.places().1 * layer.outputs)
    }

    /// Whether training drops some outputs of this layer of the stack: on the way into and out of the memory.
    #[cfg(feature = "train")]
    pub fn drops_out(&self, index: usize) -> bool {
        index + 1 == self.architecture.before.len() || self.stack[index].role == Role::Lstm
    }

    pub fn vector_width(&self) -> usize {
        self.encoders.last().map_or(0, |(inputs, _)| inputs.end)
    }

    /// The size of an agent's memory: each LSTM's output, then its cells.
    pub fn memory_width(&self) -> usize {
        self.stack.iter().map(|layer| 2 * layer.recurrent()).sum()
    }

    pub fn initial_weights(&self, seed: u64) -> Vec<f32> {
        let (mut weights, mut random) = (vec![0.0; self.parameters], stream(&[seed]));
        for layer in self.layers() {
            let gain = if layer.role == Role::Relu { 6.0 } else { 3.0 };
            let bound = (gain / layer.inputs as f32).sqrt();
            weights[layer.weights.clone()].fill_with(|| bound * (2.0 * uniform(&mut random) - 1.0));
            // An LSTM starts out remembering.
            let cells = layer.recurrent();
            weights[layer.bias.clone()][cells..2 * cells].fill(1.0);
        }
        weights
    }
}

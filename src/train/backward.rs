//! Back-propagation through one window.

use super::forward::{Forward, Trace, Window, gates};
use super::product::{self, flat, flat_mut, resize, row, row_mut};
use crate::policy::net::{Grid, Layer, Role, Shape, closeness};
use crate::schema::NOTHING;
use ndarray::{Array2, s};

/// The loss's slope with respect to what the forward pass computed.
#[derive(Default)]
pub(super) struct Backward {
    /// With respect to each layer's input, and last to the network's outputs.
    slopes: Vec<Array2<f32>>,
    gates: Array2<f32>,
}

impl Backward {
    /// Where the loss writes its slope with respect to the network's outputs.
    pub fn output_slopes(&mut self, shape: &Shape, forward: &Forward) -> &mut Array2<f32> {
        self.slopes.resize_with(shape.stack.len() + 1, Default::default);
        let (slopes, (rows, columns)) =
            (&mut self.slopes[shape.stack.len()], forward.outputs().dim());
        resize(slopes, rows, columns);
        slopes
    }

    /// Overwrites `gradient` with the slope of every weight.
    pub fn run(
        &mut self,
        shape: &Shape,
        weights: &[f32],
        window: &Window,
        forward: &Forward,
        gradient: &mut [f32],
    ) {
        for (index, (layer, trace)) in shape.stack.iter().zip(&forward.traces).enumerate().rev() {
            let input = index
                .checked_sub(1)
                .map_or(&forward.encoded, |before| &forward.traces[before].output);
            let (before, after) = self.slopes.split_at_mut(index + 1);
            let (input_slopes, mut slopes) = (&mut before[index], &mut after[0]);
            flat_mut(slopes).iter_mut().zip(&trace.kept).for_each(|(slope, kept)| *slope *= kept);
            let (own, recurrent) = (s![..input.ncols(), ..], s![input.ncols().., ..]);
            match layer.role {
                Role::Linear => {}
                Role::Relu => through_relu(flat_mut(slopes), flat(&trace.output)),
                Role::Lstm => {
                    through_time(layer, weights, window, trace, slopes, &mut self.gates);
                    slopes = &mut self.gates;
                    let out = product::weights_mut(layer, gradient).slice_move(recurrent);
                    product::set(trace.last_output.t(), slopes.view(), out);
                }
            }
            product::set(
                input.t(),
                slopes.view(),
                product::weights_mut(layer, gradient).slice_move(own),
            );
            product::sum_rows(slopes.view(), &mut gradient[layer.bias.clone()]);
            resize(input_slopes, input.nrows(), input.ncols());
            product::set(
                slopes.view(),
                product::weights(layer, weights).slice(own).t(),
                input_slopes.view_mut(),
            );
        }

        let (slopes, mut column) = (&mut self.slopes[0], shape.sight_width());
        if let Some((grid, layer)) = &shape.convolution {
            gradient[layer.weights.start..layer.bias.end].fill(0.0);
            for index in 0..window.rows() {
                let slopes = &mut row_mut(slopes, index)[..column];
                through_relu(slopes, row(&forward.encoded, index));
                add_convolution(*grid, layer, window.sight(index), slopes, gradient);
            }
        }
        for (inputs, layer) in &shape.encoders {
            let slopes = slopes.slice(s![.., column..column + layer.outputs]);
            product::set(
                window.vector.slice(s![.., inputs.clone()]).t(),
                slopes,
                product::weights_mut(layer, gradient),
            );
            product::sum_rows(slopes, &mut gradient[layer.bias.clone()]);
            column += layer.outputs;
        }
    }
}

fn through_relu(slopes: &mut [f32], outputs: &[f32]) {
    slopes
        .iter_mut()
        .zip(outputs)
        .for_each(|(slope, &output)| *slope = if output > 0.0 { *slope } else { 0.0 });
}

/// From the slopes of an LSTM's outputs to those of its gates' sums. Nothing flows past a reset.
fn through_time(
    layer: &Layer,
    weights: &[f32],
    window: &Window,
    trace: &Trace,
    slopes: &Array2<f32>,
    out: &mut Array2<f32>,
) {
    let width = layer.width();
    let recurrent = product::weights(layer, weights).slice_move(s![layer.inputs - width.., ..]);
    // Transposing once is cheaper than in each of the small products below.
    let transposed = recurrent.t().as_standard_layout().into_owned();
    let mut later_output = Array2::zeros((window.lanes, width));
    let mut later_cells = later_output.clone();
    resize(out, window.rows(), layer.outputs);
    for first in (0..window.rows()).step_by(window.lanes).rev() {
        for (lane, at) in (first..first + window.lanes).enumerate() {
            let [input, forget, candidate, reveal] = gates(row(&trace.gates, at));
            let (squashed, last_cells) = (row(&trace.squashed, at), row(&trace.last_cells, at));
            let (direct, later, cells) =
                (row(slopes, at), row(&later_output, lane), row_mut(&mut later_cells, lane));
            let (first_two, last_two) = row_mut(out, at).split_at_mut(2 * width);
            let ((to_input, to_forget), (to_candidate, to_reveal)) =
                (first_two.split_at_mut(width), last_two.split_at_mut(width));
            for i in 0..width {
                let output = direct[i] + later[i];
                let cell = cells[i] + output * reveal[i] * (1.0 - squashed[i] * squashed[i]);
                to_input[i] = flushed(cell * candidate[i] * input[i] * (1.0 - input[i]));
                to_forget[i] = flushed(cell * last_cells[i] * forget[i] * (1.0 - forget[i]));
                to_candidate[i] = flushed(cell * input[i] * (1.0 - candidate[i] * candidate[i]));
                to_reveal[i] = flushed(output * squashed[i] * reveal[i] * (1.0 - reveal[i]));
                cells[i] = flushed(cell * forget[i]);
            }
        }
        product::set(
            out.slice(s![first..first + window.lanes, ..]),
            transposed.view(),
            later_output.view_mut(),
        );
        for lane in (0..window.lanes).filter(|lane| window.fresh[first + lane]) {
            row_mut(&mut later_output, lane).fill(0.0);
            row_mut(&mut later_cells, lane).fill(0.0);
        }
    }
}

/// Subnormal numbers slow some processors a hundredfold.
pub(super) fn flushed(value: f32) -> f32 {
    if value.abs() < 1e-18 { 0.0 } else { value }
}

/// Adds one step's share of the convolution's gradient. Only rays that hit have one.
fn add_convolution(grid: Grid, layer: &Layer, sight: &[u16], slopes: &[f32], gradient: &mut [f32]) {
    let (filters, (window_rows, window_columns), (rows, columns)) =
        (layer.outputs, grid.window(), grid.places());
    for slopes in slopes.chunks_exact(filters) {
        gradient[layer.bias.clone()].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope);
    }
    let taps = gradient[layer.weights.clone()].chunks_mut(window_rows * window_columns * filters);
    for (codes, taps) in sight.chunks(grid.rows * grid.columns).zip(taps) {
        for (cell, &code) in codes.iter().enumerate().filter(|(_, code)| **code != NOTHING) {
            let (row, column, value) = (cell / grid.columns, cell % grid.columns, closeness(code));
            for tap_row in (row + 1).saturating_sub(rows)..window_rows.min(row + 1) {
                for tap_column in
                    (column + 1).saturating_sub(columns)..window_columns.min(column + 1)
                {
                    let place = (row - tap_row) * columns + column - tap_column;
                    let sums =
                        &mut taps[(tap_row * window_columns + tap_column) * filters..][..filters];
                    add_scaled(sums, &slopes[place * filters..][..filters], value);
                }
            }
        }
    }
}

/// In blocks of eight, since the compiler's own vector loop starts at more than we usually have.
fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    let ((blocks, rest), (value_blocks, value_rest)) =
        (sums.as_chunks_mut::<8>(), values.as_chunks::<8>());
    for (sums, values) in blocks.iter_mut().zip(value_blocks) {
        *sums = std::array::from_fn(|i| sums[i] + values[i] * factor);
    }
    rest.iter_mut().zip(value_rest).for_each(|(sum, value)| *sum += value * factor);
}

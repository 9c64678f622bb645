//! Training outside the library, such as in PyTorch.

use super::StandinTrainer;
use crate::error::{Result, ensure, finite};
use crate::ffi::buffer::StandinBuffer;
use crate::ffi::call::{StandinError, StandinResult, call, with_feature};
use crate::ffi::episode::{STANDIN_NAME_BYTES, fixed};
use crate::ffi::pointers::{Destination, give, growable, required, slice, slice_mut};
use crate::policy::net::{LayerKind, Topology};
use crate::schema::Distribution;
use libc::c_char;

/// A trainer's batches, network and schedule, for training elsewhere. Immutable, and shared by any
/// number of threads.
pub struct StandinDataset(#[cfg(feature = "train")] pub(super) crate::train::Feed);

/// The sizes of a data set and of its network.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinDatasetInfo {
    /// The steps to learn from in one epoch.
    pub steps: u64,
    /// The batches in one epoch.
    pub windows: u64,
    /// The batches that the held-out episodes fill; 0 if there are none.
    pub validation_windows: u64,
    /// A hash of the settings, the episodes' lengths and the tally of their actions.
    pub fingerprint: u64,
    /// The policy's weights and biases.
    pub parameters: u64,
    /// Those of the twin that guides it; 0 if there is none.
    pub twin_parameters: u64,
    /// The most passes over the data.
    pub epochs: u32,
    /// As in StandinTrainDef.
    pub patience: u32,
    /// The sequences in a batch.
    pub lanes: u32,
    /// The steps of each sequence in a batch.
    pub window: u32,
    /// As in StandinTrainDef.
    pub weight_decay: f32,
    /// As in StandinTrainDef.
    pub dropout: f32,
    /// As in StandinTrainDef.
    pub seed: u64,
    /// The rows of the sight grid.
    pub sight_rows: u32,
    /// Its columns.
    pub sight_columns: u32,
    /// Its layers; 0 without sight.
    pub sight_layers: u32,
    /// A step's other inputs.
    pub inputs: u32,
    /// The parts of an action.
    pub heads: u32,
    /// The policy's layers and the twin's.
    pub layers: u32,
    /// Keep the last epoch whose held-out score is within this many nats of the lowest.
    pub slack: f32,
    /// After each update, shrink the weights by which the policy's LSTMs read their own last output by
    /// this, times the learning rate.
    pub recurrent_decay: f32,
    /// How far a round of practice may move the policy, in nats a decision. 0 for a trainer's.
    pub max_kl: f32,
    /// 0.
    pub reserved: u32,
}

/// Slides a window of up to 3 x 3 over sight, without padding, and then a ReLU. Its inputs run by
/// layer, row and column, and its outputs by place and then filter.
pub const STANDIN_LAYER_CONVOLUTION: u32 = 0;
/// Linear, over some of a step's other inputs. The layer after the last one reads the convolution and
/// every encoder.
pub const STANDIN_LAYER_ENCODER: u32 = 1;
/// Dense, with a ReLU.
pub const STANDIN_LAYER_RELU: u32 = 2;
/// Its inputs end with its own last output. Its outputs are the input, forget, cell and output gates.
pub const STANDIN_LAYER_LSTM: u32 = 3;
/// Linear, and gives the outputs of every head.
pub const STANDIN_LAYER_HEADS: u32 = 4;

/// One layer of a network. Its weights run by input and then output, and its biases follow. Frozen.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct StandinLayer {
    /// One of `STANDIN_LAYER_*`.
    pub kind: u32,
    /// The rows of its weights.
    pub inputs: u32,
    /// Their columns.
    pub outputs: u32,
    /// Where an encoder starts to read.
    pub first_input: u32,
    /// 1 if dropout follows it.
    pub dropout: u32,
    /// 1 if it is the twin's.
    pub twin: u32,
    /// Such as "lstm0".
    pub name: [c_char; STANDIN_NAME_BYTES],
}

/// The aim or a choice: one logit for each class.
pub const STANDIN_HEAD_CHOICE: u32 = 0;
/// The logit of down, then what each of the buttons before it adds while down, nearest first.
pub const STANDIN_HEAD_BUTTON: u32 = 1;
/// One logit for each bin, then for each bin an offset from its centre, in bins.
pub const STANDIN_HEAD_AXIS: u32 = 2;

/// One part of an action. Its outputs follow those of the head before. Frozen.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct StandinHead {
    /// One of `STANDIN_HEAD_*`.
    pub kind: u32,
    /// How many things it can pick.
    pub classes: u32,
    /// How many of the network's outputs are its own.
    pub outputs: u32,
    /// "aim", or the name of a button, choice or axis.
    pub name: [c_char; STANDIN_NAME_BYTES],
}

growable!(StandinDatasetInfo: 104);

/// # Safety
/// The array keeps the header's rule.
pub(super) unsafe fn fill<T: Copy>(
    name: &str,
    first: *mut T,
    count: usize,
    values: &[T],
) -> Result<()> {
    let wanted = values.len();
    ensure!(count == wanted, WrongLength, "the count of `{name}` is {count}; it must be {wanted}");
    // SAFETY: the caller's promise is the same.
    unsafe { slice_mut(name, first, count) }?.copy_from_slice(values);
    Ok(())
}

#[cfg(feature = "train")]
fn layers(topology: &Topology, twin: bool) -> impl Iterator<Item = StandinLayer> {
    topology.layers().map(move |layer| {
        let (kind, first_input) = match &layer.kind {
            LayerKind::Convolution(_) => (STANDIN_LAYER_CONVOLUTION, 0),
            LayerKind::Encoder(inputs) => (STANDIN_LAYER_ENCODER, inputs.start),
            LayerKind::Dense => (STANDIN_LAYER_RELU, 0),
            LayerKind::Lstm => (STANDIN_LAYER_LSTM, 0),
            LayerKind::Heads => (STANDIN_LAYER_HEADS, 0),
        };
        StandinLayer {
            kind,
            inputs: layer.inputs as u32,
            outputs: layer.outputs as u32,
            first_input: first_input as u32,
            dropout: layer.dropout.into(),
            twin: twin.into(),
            name: fixed(&layer.name),
        }
    })
}

/// Takes what a trainer learns from, and its weights as they stand. The trainer is left as it was.
#[unsafe(no_mangle)]
pub extern "C" fn standin_dataset_create(
    trainer: Option<&StandinTrainer>,
    out_dataset: Option<&mut *mut StandinDataset>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_dataset", out_dataset)?;
            required("trainer", trainer)?
                .0
                .with(|trainer| give(out, StandinDataset(trainer.feed())))
        })
    })
}

/// Frees a data set.
#[unsafe(no_mangle)]
pub extern "C" fn standin_dataset_destroy(dataset: Option<Box<StandinDataset>>) {
    drop(dataset);
}

/// Describes a data set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_info(
    dataset: Option<&StandinDataset>,
    out_info: *mut StandinDatasetInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let feed = &required("dataset", dataset)?.0;
            let (config, layout, twin) = (feed.config(), feed.schema().layout(), feed.twin());
            let [windows, validation_windows] = feed.windows().map(|count| count as u64);
            // SAFETY: the host keeps the header's rule for sizes.
            unsafe { Destination::new("out_info", out_info, info_size) }?.write(
                StandinDatasetInfo {
                    steps: feed.steps(),
                    windows,
                    validation_windows,
                    fingerprint: feed.fingerprint(),
                    parameters: feed.topology().parameters as u64,
                    twin_parameters: twin.map_or(0, |twin| twin.parameters as u64),
                    epochs: config.epochs,
                    patience: config.patience,
                    lanes: config.batch,
                    window: config.window,
                    weight_decay: config.weight_decay,
                    dropout: config.dropout,
                    seed: config.seed,
                    sight_rows: layout.rows as u32,
                    sight_columns: layout.columns as u32,
                    sight_layers: layout.layers as u32,
                    inputs: feed.topology().inputs.width() as u32,
                    heads: feed.schema().heads().len() as u32,
                    layers: twin
                        .into_iter()
                        .chain([feed.topology()])
                        .flat_map(Topology::layers)
                        .count() as u32,
                    slack: feed.slack(),
                    recurrent_decay: feed.recurrent_decay(),
                    max_kl: feed.max_kl(),
                    reserved: 0,
                },
            )
        })
    })
}

/// Copies the policy's layers and then the twin's, in the order of their weights. Pass their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_layers(
    dataset: Option<&StandinDataset>,
    out_layers: *mut StandinLayer,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let feed = &required("dataset", dataset)?.0;
            let twin = feed.twin().into_iter().flat_map(|twin| layers(twin, true));
            let all: Vec<_> = layers(feed.topology(), false).chain(twin).collect();
            // SAFETY: the host keeps the header's rule for arrays.
            unsafe { fill("out_layers", out_layers, count, &all) }
        })
    })
}

/// Copies the heads, in the order of their outputs. Pass their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_heads(
    dataset: Option<&StandinDataset>,
    out_heads: *mut StandinHead,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let heads = required("dataset", dataset)?.0.schema().heads().iter();
            let heads = heads.map(|head| StandinHead {
                kind: match head.distribution {
                    Distribution::Categorical => STANDIN_HEAD_CHOICE,
                    Distribution::Bernoulli { .. } => STANDIN_HEAD_BUTTON,
                    Distribution::Binned => STANDIN_HEAD_AXIS,
                },
                classes: head.classes as u32,
                outputs: head.outputs.len() as u32,
                name: fixed(&head.name),
            });
            // SAFETY: the host keeps the header's rule for arrays.
            unsafe { fill("out_heads", out_heads, count, &Vec::from_iter(heads)) }
        })
    })
}

/// Copies the weights to start from: the policy's, and then the twin's. Pass their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_weights(
    dataset: Option<&StandinDataset>,
    out_weights: *mut f32,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let weights = &required("dataset", dataset)?.0.weights;
            // SAFETY: the host keeps the header's rule for arrays.
            unsafe { fill("out_weights", out_weights, count, weights) }
        })
    })
}

/// Unpacks some lanes of one batch, shuffled, mirrored and scaled as the trainer has them. Epochs count
/// from 1, and 0 reads the held-out episodes. Each lane carries on in the next `window`.
///
/// Each array has a row for each of a window's steps and then each of `lanes`, and is zero past a
/// lane's end. Sight runs by row, column and layer. Targets are pairs: first whether the memory is
/// cleared before the step and whether the step counts, then for each head its class and, for an
/// axis, its offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_read(
    dataset: Option<&StandinDataset>,
    epoch: u32,
    window: u32,
    first_lane: u32,
    lanes: u32,
    out_sight: *mut f32,
    sight_count: usize,
    out_inputs: *mut f32,
    inputs_count: usize,
    out_targets: *mut f32,
    targets_count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let arrays = unsafe {
                [
                    slice_mut("out_sight", out_sight, sight_count)?,
                    slice_mut("out_inputs", out_inputs, inputs_count)?,
                    slice_mut("out_targets", out_targets, targets_count)?,
                ]
            };
            let lanes = first_lane as usize..first_lane.saturating_add(lanes) as usize;
            let epoch = (epoch as usize).checked_sub(1);
            required("dataset", dataset)?.0.read(epoch, window as usize, lanes, arrays)
        })
    })
}

/// For the rows of `standin_dataset_read`, 1 for each head to learn from and 0 for the rest. They differ
/// within a step that counts where an override left some heads to the bot. `count` is rows times heads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_read_shown(
    dataset: Option<&StandinDataset>,
    epoch: u32,
    window: u32,
    first_lane: u32,
    lanes: u32,
    out_shown: *mut f32,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let shown = unsafe { slice_mut("out_shown", out_shown, count) }?;
            let lanes = first_lane as usize..first_lane.saturating_add(lanes) as usize;
            let epoch = (epoch as usize).checked_sub(1);
            required("dataset", dataset)?.0.read_shown(epoch, window as usize, lanes, shown)
        })
    })
}

/// The learning rate of an update, counted from 0 over all epochs, and the twin's share of the logits
/// that the policy's loss is then taken on.
#[unsafe(no_mangle)]
pub extern "C" fn standin_dataset_schedule(
    dataset: Option<&StandinDataset>,
    update: u64,
    out_rate: Option<&mut f32>,
    out_twin_share: Option<&mut f32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let rate = required("out_rate", out_rate)?;
            let share = required("out_twin_share", out_twin_share)?;
            [*rate, *share] = required("dataset", dataset)?.0.pace(update)?;
            Ok(())
        })
    })
}

/// The bytes of a `.standin` file with these weights, which are the policy's alone, and with the data's
/// baselines, sensing delay and scaling, and a temperature. `epochs` and `val_nll` say how training
/// went; negative means no score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_policy(
    dataset: Option<&StandinDataset>,
    weights: *const f32,
    count: usize,
    epochs: u32,
    val_nll: f64,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let weights = unsafe { slice("weights", weights, count) }?;
            finite("val_nll", &[val_nll])?;
            let val_nll = Some(val_nll).filter(|&nll| nll >= 0.0);
            let file = required("dataset", dataset)?.0.policy(weights, epochs, val_nll)?;
            give(required("out_buffer", out_buffer)?, StandinBuffer(file.to_bytes()))
        })
    })
}

/// The loss and the unclipped gradient of the batch that a trainer last learned from, as means over
/// its steps, for checking another trainer against. The order and count are those of
/// `standin_dataset_weights`. The loss is the policy's, with its axes' offsets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_trainer_gradient(
    trainer: Option<&StandinTrainer>,
    out_gradient: *mut f32,
    count: usize,
    out_loss: Option<&mut f64>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out_loss = required("out_loss", out_loss)?;
            let (loss, gradient) = required("trainer", trainer)?.0.with(|own| own.gradient())?;
            // SAFETY: the host keeps the header's rule for arrays.
            unsafe { fill("out_gradient", out_gradient, count, &gradient) }?;
            *out_loss = loss;
            Ok(())
        })
    })
}

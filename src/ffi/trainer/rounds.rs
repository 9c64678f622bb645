//! Rounds of practice that are learned outside the library, such as in PyTorch.

use super::dataset::{StandinDataset, fill};
use crate::ffi::call::{StandinError, StandinResult, call, with_feature};
use crate::ffi::pointers::{give, required, slice, slice_mut};
use crate::ffi::practice::StandinPractice;

/// Values the play of the round under way, which takes a third of a round's time, and gives its batches and the
/// policy's weights. Every epoch has the same order, and there is none until a reward has occurred. The last layer also
/// gives the outputs of any hand.
#[unsafe(no_mangle)]
pub extern "C" fn standin_dataset_from_practice(
    practice: Option<&StandinPractice>,
    out_dataset: Option<&mut *mut StandinDataset>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let out = required("out_dataset", out_dataset)?;
            required("practice", practice)?.0.with(|own| give(out, StandinDataset(own.feed()?)))
        })
    })
}

/// For the rows of `standin_dataset_read`, the terms of practice's loss. A row starts with the log of its action's
/// chance as the round began, its advantage, its temperature and the likeness. Then comes 1 for each head that the
/// network picked. Then, for all outputs in turn: the clone's, what is added to them before the temperature divides
/// them, and the weight of their squared difference from the clone's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_dataset_read_practice(
    dataset: Option<&StandinDataset>,
    window: u32,
    first_lane: u32,
    lanes: u32,
    out_terms: *mut f32,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let terms = unsafe { slice_mut("out_terms", out_terms, count) }?;
            let lanes = first_lane as usize..first_lane.saturating_add(lanes) as usize;
            required("dataset", dataset)?.0.read_practice(window as usize, lanes, terms)
        })
    })
}

/// Ends a round with the weights that were learned from its data set. One that went beyond `max_kl` is shortened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_end_round(
    practice: Option<&StandinPractice>,
    weights: *const f32,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            // SAFETY: the host keeps the header's rule for arrays.
            let weights = unsafe { slice("weights", weights, count) }?;
            required("practice", practice)?.0.with(|own| own.end_with(weights))
        })
    })
}

/// The unclipped gradient of the batch that the round under way last learned from, as a mean over its rows, for
/// checking another trainer against.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_practice_gradient(
    practice: Option<&StandinPractice>,
    out_gradient: *mut f32,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("train", {
            let gradient = required("practice", practice)?.0.with(|own| own.gradient())?;
            // SAFETY: the host keeps the header's rule for arrays.
            unsafe { fill("out_gradient", out_gradient, count, &gradient) }
        })
    })
}

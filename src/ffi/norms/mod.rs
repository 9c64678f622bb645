//! Social norms from C.
#![cfg_attr(not(feature = "norms"), allow(unused))]

mod actors;
mod society;

use super::call::{StandinError, StandinResult, call, with_feature};
use super::pointers::{give, required, text};
use libc::c_char;

/// How someone thinks that queues should form. Immutable, so any number of threads and actors may share it.
pub struct StandinNorms(#[cfg(feature = "norms")] crate::Norms);

/// Parses TOML text. An error gives the line and the cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_norms_parse(
    toml: *const c_char,
    out_norms: Option<&mut *mut StandinNorms>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("norms", {
            // SAFETY: the host keeps the header's rule for text.
            let norms = crate::Norms::parse(unsafe { text("toml", toml) }?)?;
            give(required("out_norms", out_norms)?, StandinNorms(norms))
        })
    })
}

/// Any of "arrival", "elders-first", "shortest-queue", "exits-first", "nearest-free-task" and "panic", with commas
/// between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_norms_preset(
    names: *const c_char,
    out_norms: Option<&mut *mut StandinNorms>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("norms", {
            // SAFETY: the host keeps the header's rule for text.
            let norms = crate::Norms::preset(unsafe { text("names", names) }?)?;
            give(required("out_norms", out_norms)?, StandinNorms(norms))
        })
    })
}

/// Frees norms. Actors that have them keep them.
#[unsafe(no_mangle)]
pub extern "C" fn standin_norms_destroy(norms: Option<Box<StandinNorms>>) {
    drop(norms);
}

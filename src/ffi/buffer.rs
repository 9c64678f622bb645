//! Bytes that the library hands to the host.

use super::call::{StandinError, StandinResult, call};
use super::pointers::{bytes, text};
use libc::{c_char, c_void};

/// Bytes that the host owns until `standin_buffer_destroy`. Immutable.
pub struct StandinBuffer(pub(super) Vec<u8>);

/// The first byte, valid as long as the buffer; null for a null buffer.
#[unsafe(no_mangle)]
pub extern "C" fn standin_buffer_data(buffer: Option<&StandinBuffer>) -> *const c_void {
    buffer.map_or(std::ptr::null(), |buffer| buffer.0.as_ptr().cast())
}

/// The number of bytes; 0 for a null buffer.
#[unsafe(no_mangle)]
pub extern "C" fn standin_buffer_size(buffer: Option<&StandinBuffer>) -> usize {
    buffer.map_or(0, |buffer| buffer.0.len())
}

/// Frees a buffer.
#[unsafe(no_mangle)]
pub extern "C" fn standin_buffer_destroy(buffer: Option<Box<StandinBuffer>>) {
    drop(buffer);
}

/// Writes a whole file under a temporary name and renames it, so that a crash or a full disk never
/// damages an older file at `path`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_write_file(
    path: *const c_char,
    data: *const c_void,
    size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    // SAFETY: the host keeps the header's rules for text and arrays.
    call(error, || unsafe { crate::write_file(text("path", path)?, bytes(data, size)?) })
}

//! Policies for C.

use super::buffer::StandinBuffer;
use super::call::{StandinError, StandinResult, call};
use super::pointers::{Destination, bytes, give, growable, required, text};
use super::schema::StandinSchema;
use crate::Policy;
use libc::{c_char, c_void};

/// A trained network, ready to run. Immutable, and shared by any number of contexts and threads.
pub struct StandinPolicy(pub(super) Policy);

/// What a policy is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinPolicyInfo {
    /// The weights and biases in the network as trained.
    pub parameters: u64,
    /// A hash of its weights and temperature, by which snapshots name it. Stripping does not change it.
    pub fingerprint: u64,
    /// What it holds in memory.
    pub memory_bytes: u64,
    /// The delay in the recordings that it learned from, in microseconds.
    pub sensing_delay_us: u32,
    /// 1 if it is an imported graph that ONNX Runtime runs.
    pub is_onnx: u32,
    /// 1 if it picks exact turns and axes within its grid's cells.
    pub has_hand: u32,
    /// 0.
    pub reserved: u32,
}

growable!(StandinPolicyInfo: 32);

/// Reads the bytes of a `.standin` file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_policy_from_memory(
    data: *const c_void,
    size: usize,
    out_policy: Option<&mut *mut StandinPolicy>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        // SAFETY: the host keeps the header's rule for arrays.
        let file = unsafe { bytes(data, size) }?;
        give(required("out_policy", out_policy)?, StandinPolicy(Policy::from_bytes(file)?))
    })
}

/// Reads a `.standin` file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_policy_load(
    path: *const c_char,
    out_policy: Option<&mut *mut StandinPolicy>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        // SAFETY: the host keeps the header's rule for text.
        let path = unsafe { text("path", path) }?;
        give(required("out_policy", out_policy)?, StandinPolicy(Policy::load(path)?))
    })
}

/// Gives up the host's reference to a policy. Agents that have it keep it.
#[unsafe(no_mangle)]
pub extern "C" fn standin_policy_destroy(policy: Option<Box<StandinPolicy>>) {
    drop(policy);
}

/// Describes a policy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_policy_info(
    policy: Option<&StandinPolicy>,
    out_info: *mut StandinPolicyInfo,
    info_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        let policy = &required("policy", policy)?.0;
        // SAFETY: the host keeps the header's rule for sizes.
        unsafe { Destination::new("out_info", out_info, info_size) }?.write(StandinPolicyInfo {
            parameters: policy.parameters() as u64,
            fingerprint: policy.fingerprint(),
            memory_bytes: policy.memory_bytes() as u64,
            sensing_delay_us: policy.sensing_delay_us(),
            is_onnx: policy.is_onnx().into(),
            has_hand: policy.has_hand().into(),
            reserved: 0,
        })
    })
}

/// Creates the schema that it was trained with.
#[unsafe(no_mangle)]
pub extern "C" fn standin_policy_schema(
    policy: Option<&StandinPolicy>,
    out_schema: Option<&mut *mut StandinSchema>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        give(
            required("out_schema", out_schema)?,
            StandinSchema::new(required("policy", policy)?.0.schema().clone()),
        )
    })
}

/// Copies the bytes of a `.standin` file without its float weights: a fifth of the size and the same
/// play, but no further training.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_policy_strip(
    data: *const c_void,
    size: usize,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        // SAFETY: the host keeps the header's rule for arrays.
        let file = unsafe { bytes(data, size) }?;
        give(required("out_buffer", out_buffer)?, StandinBuffer(Policy::strip(file)?))
    })
}

/// Reads the temperature that it plays at, which an agent's handicap multiplies.
#[unsafe(no_mangle)]
pub extern "C" fn standin_policy_temperature(
    policy: Option<&StandinPolicy>,
    out_temperature: Option<&mut f32>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        *required("out_temperature", out_temperature)? =
            required("policy", policy)?.0.temperature();
        Ok(())
    })
}

/// Copies the bytes of a `.standin` file, to play at `temperature`, from 0 to 100. At 1 a bot acts as
/// variously as its teacher did. Below 1 it keeps more to its likeliest actions, and so slips less.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_policy_with_temperature(
    data: *const c_void,
    size: usize,
    temperature: f32,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        // SAFETY: the host keeps the header's rule for arrays.
        let file = unsafe { bytes(data, size) }?;
        let out_buffer = required("out_buffer", out_buffer)?;
        give(out_buffer, StandinBuffer(Policy::rewrite_temperature(file, temperature)?))
    })
}

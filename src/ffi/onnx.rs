//! ONNX models from C.
#![cfg_attr(not(feature = "onnx"), allow(unused))]

use super::agent::{StandinAgent, with_agent};
use super::buffer::StandinBuffer;
use super::call::{StandinError, StandinResult, call, with_feature};
use super::context::StandinContext;
use super::pointers::{bytes, give, lend, optional_text, required, text};
use super::schema::StandinSchema;
use libc::{c_char, c_void};

/// Opens ONNX Runtime's shared library, 1.17 or later, for the whole process and for good. Call it before
/// loading a policy that was imported from another trainer; no other needs it. Calling it again with the
/// same file does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_onnx_load_runtime(
    path: *const c_char,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("onnx", {
            // SAFETY: the host keeps the header's rule for text.
            crate::load_onnx_runtime(unsafe { text("path", path) }?)
        })
    })
}

/// Makes the bytes of a `.standin` file from those of an ONNX model. Unless the graph has Standin's own
/// architecture, the runtime must be loaded. `mapping` is TOML, and may be null for a graph from ML-Agents or
/// Godot RL Agents. With a null `schema`, one is made from the graph. `out_notes` may be null; it gets UTF-8
/// with a line for each thing that the user should know, and no terminator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_onnx_import(
    data: *const c_void,
    size: usize,
    mapping: *const c_char,
    schema: Option<&StandinSchema>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    out_notes: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("onnx", {
            // SAFETY: the host keeps the header's rules for arrays and text.
            let (model, mapping) =
                unsafe { (bytes(data, size)?, optional_text("mapping", mapping)?) };
            let out = required("out_buffer", out_buffer)?;
            let made = crate::import_onnx(
                model,
                mapping.unwrap_or_default(),
                schema.map(|schema| &schema.schema),
            )?;
            give(out, StandinBuffer(made.file))?;
            out_notes.map_or(Ok(()), |out| give(out, StandinBuffer(made.notes.join("\n").into())))
        })
    })
}

/// Lends one of the outputs that an agent's imported graph gave for its latest decision, before any
/// sampling. It may be any that the policy's mapping reads, recurrent state included. The values last until
/// the next call that changes the context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_onnx_output(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    name: *const c_char,
    out_values: Option<&mut *const f32>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        with_feature!("onnx", {
            let out = lend("out_values", out_values, out_count)?;
            // SAFETY: the host keeps the header's rule for text.
            out(context.onnx_output(agent, unsafe { text("name", name) }?)?)
        })
    })
}

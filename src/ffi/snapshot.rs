//! Saving and restoring from C.

use super::agent::{StandinAgent, with_agent};
use super::buffer::StandinBuffer;
use super::call::{StandinError, StandinResult};
use super::context::{StandinContext, with_context};
use super::pointers::{bytes, give, handles, required};
use super::policy::StandinPolicy;
use libc::c_void;

/// Saves every agent, the schedule and the reported world. Call it between frames. The snapshot names
/// policies but does not hold them.
#[unsafe(no_mangle)]
pub extern "C" fn standin_context_save(
    context: Option<&StandinContext>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| {
        give(required("out_buffer", out_buffer)?, StandinBuffer(context.save()?))
    })
}

/// Goes back to a saved state, with the same agent ids, and from there repeats it bit for bit. The
/// agents' policies are found among `policies` and those that the context has now. An agent that
/// exists both now and then keeps its recorder and tags, in a new episode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_context_restore(
    context: Option<&StandinContext>,
    data: *const c_void,
    size: usize,
    policies: *const *const StandinPolicy,
    policy_count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| {
        // SAFETY: the host keeps the header's rule for arrays.
        unsafe {
            context.restore(
                bytes(data, size)?,
                &handles("policies", policies, policy_count, |policy| policy.0.clone())?,
            )
        }
    })
}

/// Saves one agent: its memory, its random stream and all that it has sensed and planned.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_save(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        give(required("out_buffer", out_buffer)?, StandinBuffer(context.save_agent(agent)?))
    })
}

/// Puts a saved agent's state into `agent`, in any context of the same schema. That agent must already
/// have the saved one's policy, and keeps its own entity, team and recorder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_restore(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    data: *const c_void,
    size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        // SAFETY: the host keeps the header's rule for arrays.
        context.restore_agent(agent, unsafe { bytes(data, size) }?)
    })
}

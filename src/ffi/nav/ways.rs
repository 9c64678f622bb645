//! Where a map meets a context.

use super::StandinNav;
use super::query::StandinPathDef;
use crate::ffi::call::{StandinError, StandinResult, with_feature};
use crate::ffi::context::{StandinContext, with_context};
use crate::ffi::pointers::{read_def, required};

/// Searches a map for the agents' ways: to where their orders send them, and to the targets of their routed bearings.
/// Call it in each frame, after reporting and before listing the rays. It does about the work of expanding `budget`
/// states, and a longer search goes on in the next call. Each way is searched twice a second if the budget allows, and
/// is followed meanwhile. The map is in the context's axes and units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_context_find_ways(
    context: Option<&StandinContext>,
    nav: Option<&StandinNav>,
    def: *const StandinPathDef,
    budget: u64,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_context(context, error, |context| {
        with_feature!("nav", {
            // SAFETY: the host keeps the header's rule for sizes.
            let query = unsafe { read_def("def", def) }?.query()?;
            required("nav", nav)?.0.with(|held| context.find_ways(&mut held.map, &query, budget))
        })
    })
}

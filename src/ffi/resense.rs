//! Sensing a recording again, from C.

use super::buffer::StandinBuffer;
use super::call::{Guarded, StandinError, StandinResult, call};
use super::pointers::{Destination, give, growable, optional_text, required, slice};
use super::recording::StandinRecording;
use super::schema::StandinSchema;
use crate::{Hit, Ray, Resensing, ResensingProgress};
use libc::c_char;

/// Makes a recording for another schema, from one whose recorder kept the world. One thread may use it at a time.
pub struct StandinResensing(Guarded<Resensing>);

/// How far sensing again has come.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinResensingProgress {
    /// The recorded steps of its level.
    pub recorded_steps: u64,
    /// Those that it has sensed again. In the end, the rest lacked their world, as after a crash.
    pub found_steps: u64,
    /// The steps of the new recording.
    pub steps: u64,
    /// The share of the rays in both schemas that end where they did in the recording. Well under 1, the level is
    /// another, or has other axes or units. Negative if no ray could be compared.
    pub agreement: f64,
    /// 1 if the rate is new, and the game seems to have reported its entities, features and targets only when an agent
    /// was due. They are then up to one recorded decision old.
    pub stale: u32,
    /// Always 0.
    pub reserved: u32,
}

growable!(StandinResensingProgress: 40);

/// Starts sensing a recording again with `schema`. It takes the episodes whose tag "level" has the value `level`.
/// For a recording of one level, `level` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_resensing_create(
    recording: Option<&StandinRecording>,
    schema: Option<&StandinSchema>,
    level: *const c_char,
    out_resensing: Option<&mut *mut StandinResensing>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        // SAFETY: the host keeps the header's rule for text.
        let level = unsafe { optional_text("level", level) }?;
        let (recording, schema) = (required("recording", recording)?, required("schema", schema)?);
        let resensing = Resensing::new(&recording.0, &schema.schema, level)?;
        let out = required("out_resensing", out_resensing)?;
        give(out, StandinResensing(Guarded::new("resensing", resensing)))
    })
}

/// Frees it, finished or not.
#[unsafe(no_mangle)]
pub extern "C" fn standin_resensing_destroy(resensing: Option<Box<StandinResensing>>) {
    drop(resensing);
}

/// Lists the rays of the next observation, in the recorded game's axes and units, and around its first origin. They
/// are lent until the next call on `resensing`. At the end there are none.
#[unsafe(no_mangle)]
pub extern "C" fn standin_resensing_list_rays(
    resensing: Option<&StandinResensing>,
    out_rays: Option<&mut *const Ray>,
    out_count: Option<&mut usize>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        let (first, count) = (required("out_rays", out_rays)?, required("out_count", out_count)?);
        required("resensing", resensing)?.0.with(|resensing| {
            resensing.list_rays().map(|rays| (*first, *count) = (rays.as_ptr(), rays.len()))
        })
    })
}

/// Answers every listed ray, in any order. Cast them against the level alone: entities come from the recording.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_resensing_submit_hits(
    resensing: Option<&StandinResensing>,
    hits: *const Hit,
    count: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        // SAFETY: the host keeps the header's rule for arrays.
        let hits = unsafe { slice("hits", hits, count) }?;
        required("resensing", resensing)?.0.with(|resensing| resensing.submit_hits(hits))
    })
}

/// Reads how far it has come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_resensing_progress(
    resensing: Option<&StandinResensing>,
    out_progress: *mut StandinResensingProgress,
    progress_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        let ResensingProgress { recorded_steps, found_steps, steps, agreement, is_stale, .. } =
            required("resensing", resensing)?.0.with(|resensing| Ok(resensing.progress()))?;
        let agreement = agreement.map_or(-1.0, f64::from);
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_progress", out_progress, progress_size) }?;
        out.write(StandinResensingProgress {
            recorded_steps,
            found_steps,
            steps,
            agreement,
            stale: is_stale.into(),
            reserved: 0,
        })
    })
}

/// Takes the bytes of the new `.rec` file, once no rays are left. That file does not hold the world.
#[unsafe(no_mangle)]
pub extern "C" fn standin_resensing_finish(
    resensing: Option<&StandinResensing>,
    out_buffer: Option<&mut *mut StandinBuffer>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        let out = required("out_buffer", out_buffer)?;
        give(out, StandinBuffer(required("resensing", resensing)?.0.with(Resensing::finish)?))
    })
}

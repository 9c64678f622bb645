//! After a game's frame the caches are cold. Asking for many small arrays at once overlaps their waits.

/// Only a hint. It has been measured on x86-64 alone, and elsewhere does nothing.
#[inline(always)]
pub(crate) fn prefetch<T>(_values: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of_val(_values)).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
        unsafe { _mm_prefetch(_values.as_ptr().cast::<i8>().wrapping_add(offset), _MM_HINT_T0) };
    }
}

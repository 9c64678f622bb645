//! Lets a C host supply the memory.
#![cfg_attr(not(feature = "host-allocator"), allow(unused))]

use super::call::{StandinError, StandinResult, call, with_feature};
use super::pointers::required;
use crate::error::error;
use libc::c_void;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;

/// Returns `size` bytes aligned to `alignment`, a power of two. Returning null ends the process.
pub type StandinAllocate =
    Option<unsafe extern "C" fn(size: usize, alignment: usize, user: *mut c_void) -> *mut c_void>;
/// Takes back what `StandinAllocate` returned for the same `size` and `alignment`.
pub type StandinRelease = Option<
    unsafe extern "C" fn(memory: *mut c_void, size: usize, alignment: usize, user: *mut c_void),
>;

/// Routes all later allocations through the host. Call it at most once, before creating anything.
/// Both functions must work on any thread, for as long as the library is loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_set_allocator(
    allocate: StandinAllocate,
    release: StandinRelease,
    user: *mut c_void,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        with_feature!("host-allocator", {
            let (allocate, release) =
                (required("allocate", allocate)?, required("release", release)?);
            let host = Host { allocate, release, user: user.expose_provenance() };
            HOST.set(host).map_err(|_| error!(InvalidArgument, "an allocator is already installed"))
        })
    })
}

struct Host {
    allocate: unsafe extern "C" fn(usize, usize, *mut c_void) -> *mut c_void,
    release: unsafe extern "C" fn(*mut c_void, usize, usize, *mut c_void),
    user: usize,
}

static HOST: OnceLock<Host> = OnceLock::new();

/// A byte after each block says whether it is the host's, so that a block from before the host's
/// allocator was installed still goes back to the system.
struct Router;

#[cfg(feature = "host-allocator")]
#[global_allocator]
static ROUTER: Router = Router;

fn with_mark(layout: Layout) -> Option<Layout> {
    Layout::from_size_align(layout.size() + 1, layout.align()).ok()
}

impl Router {
    /// # Safety
    /// `from_system` is one of the system allocator's ways to allocate.
    unsafe fn obtain(
        layout: Layout,
        zeroed: bool,
        from_system: unsafe fn(&System, Layout) -> *mut u8,
    ) -> *mut u8 {
        let (Some(marked), host) = (with_mark(layout), HOST.get()) else {
            return std::ptr::null_mut();
        };
        // SAFETY: the size is not zero, the host vouches for its functions, and the block has room
        // for the mark.
        unsafe {
            let block = match host {
                Some(host) => {
                    (host.allocate)(marked.size(), marked.align(), host.user as *mut c_void).cast()
                }
                None => from_system(&System, marked),
            };
            if !block.is_null() {
                block.write_bytes(0, if zeroed && host.is_some() { layout.size() } else { 0 });
                block.add(layout.size()).write(host.is_some().into());
            }
            block
        }
    }
}

// SAFETY: every block has the layout asked for, and goes back to the allocator that it came from.
unsafe impl GlobalAlloc for Router {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: that is the system's way to allocate.
        unsafe { Self::obtain(layout, false, System::alloc) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: that is the system's way to allocate zeros.
        unsafe { Self::obtain(layout, true, System::alloc_zeroed) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let Some(marked) = with_mark(layout) else { return };
        // SAFETY: `obtain` made this block with this layout, and marked it.
        unsafe {
            match HOST.get().filter(|_| block.add(layout.size()).read() == 1) {
                Some(host) => (host.release)(
                    block.cast(),
                    marked.size(),
                    marked.align(),
                    host.user as *mut c_void,
                ),
                None => System.dealloc(block, marked),
            }
        }
    }
}

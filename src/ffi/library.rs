//! What a host can ask before it creates anything.

use super::call::StandinResult;
use crate::Kernel;
use crate::error::{Result, ensure};
use libc::c_char;
use std::ffi::CStr;

/// This header's release, as `major << 16 | minor << 8 | patch`.
pub const STANDIN_VERSION: u32 = 0x0000_0200;

/// The build can train and score policies.
pub const STANDIN_CAPABILITY_TRAIN: u32 = 1;
/// The build has the ray caster, `StandinScene`.
pub const STANDIN_CAPABILITY_SCENE: u32 = 2;
/// The build takes a host's allocator.
pub const STANDIN_CAPABILITY_ALLOCATOR: u32 = 4;
/// The build imports ONNX models, and runs them on a runtime that the host supplies.
pub const STANDIN_CAPABILITY_ONNX: u32 = 8;
/// The build has maps and routes.
pub const STANDIN_CAPABILITY_NAV: u32 = 16;
/// The build has weapon choice.
pub const STANDIN_CAPABILITY_WEAPONS: u32 = 32;
/// The build has the duel.
pub const STANDIN_CAPABILITY_DUEL: u32 = 64;
/// The build has social norms.
pub const STANDIN_CAPABILITY_NORMS: u32 = 128;

/// The fastest kernel that the processor has. All kernels give the same bits.
pub const STANDIN_KERNEL_BEST: u32 = 0;
/// Plain code for any processor.
pub const STANDIN_KERNEL_SCALAR: u32 = 1;
/// x86-64 with AVX2.
pub const STANDIN_KERNEL_AVX2: u32 = 2;
/// x86-64 with AVX-VNNI.
pub const STANDIN_KERNEL_AVX_VNNI: u32 = 3;
/// x86-64 with AVX-512 VNNI.
pub const STANDIN_KERNEL_AVX512_VNNI: u32 = 4;
/// 64-bit Arm.
pub const STANDIN_KERNEL_NEON: u32 = 5;
/// 64-bit Arm with `sdot`.
pub const STANDIN_KERNEL_NEON_DOT: u32 = 6;

pub(super) const KERNELS: [(u32, Option<Kernel>); 7] = [
    (STANDIN_KERNEL_BEST, None),
    (STANDIN_KERNEL_SCALAR, Some(Kernel::Scalar)),
    (STANDIN_KERNEL_AVX2, Some(Kernel::Avx2)),
    (STANDIN_KERNEL_AVX_VNNI, Some(Kernel::AvxVnni)),
    (STANDIN_KERNEL_AVX512_VNNI, Some(Kernel::Avx512Vnni)),
    (STANDIN_KERNEL_NEON, Some(Kernel::Neon)),
    (STANDIN_KERNEL_NEON_DOT, Some(Kernel::NeonDot)),
];

pub(super) fn kernel_number(kernel: Kernel) -> u32 {
    KERNELS
        .iter()
        .find(|known| known.1 == Some(kernel))
        .map_or(STANDIN_KERNEL_BEST, |known| known.0)
}

/// A library serves its own header and every older one. Patches change no interface.
pub(super) fn check_header(version: u32) -> Result<()> {
    let dotted =
        |version: u32| format!("{}.{}.{}", version >> 16, version >> 8 & 0xff, version & 0xff);
    ensure!(version >= 0x100, InvalidArgument, "header_version is {version}; pass STANDIN_VERSION");
    ensure!(
        version >> 8 <= STANDIN_VERSION >> 8,
        NewerVersion,
        "the header is of version {}, but the library is of {}; update the library",
        dotted(version),
        dotted(STANDIN_VERSION)
    );
    Ok(())
}

/// The library's release, in the form of `STANDIN_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn standin_version() -> u32 {
    STANDIN_VERSION
}

/// The `STANDIN_CAPABILITY_*` bits of this build. Calls that need a missing one return
/// `STANDIN_ERROR_UNSUPPORTED`.
#[unsafe(no_mangle)]
pub extern "C" fn standin_capabilities() -> u32 {
    let held = [
        (cfg!(feature = "train"), STANDIN_CAPABILITY_TRAIN),
        (cfg!(feature = "scene"), STANDIN_CAPABILITY_SCENE),
        (cfg!(feature = "host-allocator"), STANDIN_CAPABILITY_ALLOCATOR),
        (cfg!(feature = "onnx"), STANDIN_CAPABILITY_ONNX),
        (cfg!(feature = "nav"), STANDIN_CAPABILITY_NAV),
        (cfg!(feature = "weapons"), STANDIN_CAPABILITY_WEAPONS),
        (cfg!(feature = "duel"), STANDIN_CAPABILITY_DUEL),
        (cfg!(feature = "norms"), STANDIN_CAPABILITY_NORMS),
    ];
    held.iter().filter(|capability| capability.0).map(|capability| capability.1).sum()
}

/// A result in words, such as "stale id". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn standin_result_name(result: StandinResult) -> *const c_char {
    const NAMES: [&CStr; 15] = [
        c"ok",
        c"null pointer",
        c"invalid argument",
        c"stale id",
        c"wrong length",
        c"not finite",
        c"unknown name",
        c"invalid schema",
        c"schema mismatch",
        c"invalid file",
        c"newer version",
        c"io",
        c"unsupported",
        c"busy",
        c"poisoned",
    ];
    NAMES.get(result as usize).unwrap_or(&c"unknown").as_ptr()
}

/// One of `STANDIN_KERNEL_*` in words, such as "avx2". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn standin_kernel_name(kernel: u32) -> *const c_char {
    let known = KERNELS.get(kernel as usize);
    known.map_or(c"unknown", |known| known.1.unwrap_or_else(Kernel::best).c_name()).as_ptr()
}

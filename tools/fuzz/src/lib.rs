//! One target for each parser. A target reads bytes, and uses whatever it gets. It may refuse them, but never panic.
//! Some write files in the working folder.

#[path = "../../cli/tests/commands/demo_files.rs"]
mod demo_files;
mod frames;
mod game;
mod maps;
mod saved;
mod written;

use std::sync::LazyLock;

/// A parser, and sound files to start from.
pub struct Target {
    /// As `.ci/fuzz` names it.
    pub name: &'static str,
    /// Each is accepted.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// An error is a refusal.
    pub run: fn(&[u8]) -> anyhow::Result<()>,
}

/// All of them.
pub fn targets() -> impl Iterator<Item = &'static Target> {
    saved::TARGETS.iter().chain(&maps::TARGETS).chain(&written::TARGETS)
}

static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
    let name = std::env::var("STANDIN_FUZZ").unwrap_or_default();
    targets().find(|target| target.name == name).expect("STANDIN_FUZZ names a target")
});

/// The way in for libFuzzer, to the target that `STANDIN_FUZZ` names. A panic aborts.
///
/// # Safety
/// `data` starts `size` bytes.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fuzz_parser(data: *const u8, size: usize) {
    // SAFETY: the caller vouches for them.
    let _ = (CHOSEN.run)(unsafe { std::slice::from_raw_parts(data, size) });
}

/// Writes that target's seeds into the folder `corpus`.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn write_seeds() {
    for (number, seed) in (CHOSEN.seeds)().iter().enumerate() {
        std::fs::write(format!("corpus/seed-{number}"), seed).expect("the folder is there");
    }
}

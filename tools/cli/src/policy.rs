//! Loading policies, some of which need ONNX Runtime.

use anyhow::{Context, Result};
use standin::{ErrorKind, Policy, load_onnx_runtime};
use std::path::Path;

pub fn load(path: impl AsRef<Path>) -> Result<Policy> {
    with_runtime(|| Policy::load(&path))
}

/// Opens the runtime only for work that fails without it, so that a stale variable harms nothing else.
pub fn with_runtime<T>(work: impl Fn() -> standin::Result<T>) -> Result<T> {
    match (work(), std::env::var_os("ORT_DYLIB_PATH").filter(|path| !path.is_empty())) {
        (Err(error), Some(path)) if error.kind() == ErrorKind::Unsupported => {
            load_onnx_runtime(path).context("ORT_DYLIB_PATH")?;
            Ok(work()?)
        }
        (done, _) => Ok(done?),
    }
}

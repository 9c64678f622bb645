//! Reading and writing whole files.

use crate::error::{Error, Result, error};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) fn io_error(doing: &str, path: &Path, cause: io::Error) -> Error {
    error!(Io, "cannot {doing} {}: {cause}", path.display())
}

/// Reads a file and parses it, naming the file in any error.
pub(crate) fn read_with<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let bytes = fs::read(path).map_err(|cause| io_error("read", path, cause))?;
    parse(&bytes).map_err(|error| error.within(path.display()))
}

/// Writes a whole file under a temporary name and renames it, so that a crash or a full disk never
/// damages an older file at `path`. That one keeps its permissions, and is not replaced if it is read-only.
pub fn write_file(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = path.as_ref();
    replace(path, bytes).map_err(|cause| io_error("write", path, cause))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follow a link to its file, and never rename over a device or a pipe.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = match fs::metadata(path) {
        Ok(older) if !older.is_file() => return fs::write(path, bytes),
        older => older.ok().map(|older| older.permissions()),
    };
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let (temporary, mut file) = create_beside(path)?;
    // Some file systems have no permissions to set.
    let _ = permissions.map(|permissions| file.set_permissions(permissions));
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| {
        // The first failure is the one worth reporting.
        let _ = fs::remove_file(&temporary);
    })
}

/// Opens a file that starts with `header`, for adding to. A failure leaves the folder as it was.
pub(crate) fn start_file(path: &Path, header: &[u8], overwrite: bool) -> Result<File> {
    let start = || {
        if overwrite && path.is_file() {
            replace(path, header)?;
            return File::options().append(true).open(path);
        }
        let is_new = !path.exists();
        let mut file = if overwrite { File::create(path) } else { File::create_new(path) }?;
        file.write_all(header)
            .map(|()| file)
            .inspect_err(|_| _ = is_new.then(|| fs::remove_file(path)))
    };
    start().map_err(|cause| io_error("create", path, cause))
}

fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut attempt = 0;
    loop {
        let temporary = path.with_added_extension(format!("{attempt}.tmp"));
        match File::create_new(&temporary) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists && attempt < 1000 => {
                attempt += 1;
            }
            created => return created.map(|file| (temporary, file)),
        }
    }
}

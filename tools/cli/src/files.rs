//! The files that commands read and write.

use crate::output::say;
use anyhow::{Context, Result, ensure};
use standin::{Recording, Source, Step};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Refuses, before any long work, an output that is one of the inputs or that cannot be written.
pub fn check_output(output: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    let name = output.display();
    ensure!(!output.is_dir(), "{name} is a folder; name a file to write");
    if output.exists() && !output.is_file() {
        return Ok(());
    }
    for input in inputs {
        let same = same_file::is_same_file(output, input).unwrap_or(false);
        ensure!(!same, "{name} is also an input; write to another file");
    }
    let is_locked = output.metadata().is_ok_and(|older| older.permissions().readonly());
    ensure!(!is_locked, "cannot write {name}: it is read-only");
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::tempfile_in(folder))
        .with_context(|| format!("cannot write {name}"))?;
    Ok(())
}

/// As [`check_output`], and also refuses one file for two purposes.
pub fn check_outputs(
    outputs: impl IntoIterator<Item: AsRef<Path>>,
    inputs: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<()> {
    let (inputs, mut taken) = (Vec::from_iter(inputs), BTreeSet::new());
    for output in outputs {
        check_output(output.as_ref(), &inputs)?;
        let path = std::path::absolute(&output)?;
        let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        let is_device = path.exists() && !path.is_file();
        let is_free =
            is_device || taken.insert(path.canonicalize().ok().or_else(in_folder).unwrap_or(path));
        ensure!(
            is_free,
            "{} is named for two outputs; give each its own file",
            output.as_ref().display()
        );
    }
    Ok(())
}

/// New files that are of no use without each other. Dropping it removes them.
#[derive(Default)]
pub struct Batch(Vec<PathBuf>);

impl Batch {
    pub fn write(&mut self, path: impl Into<PathBuf>, bytes: &[u8]) -> Result<()> {
        let path = path.into();
        standin::write_file(&path, bytes)?;
        self.0.push(path);
        Ok(())
    }

    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.0.iter().for_each(|path| _ = fs::remove_file(path));
    }
}

pub fn find_recordings(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    find(paths, &["rec"])
}

/// The given files, with each folder replaced by the files in it that have one of these extensions.
pub fn find(paths: &[PathBuf], kinds: &[&str]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        let mut inside = fs::read_dir(path)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>()
            })
            .with_context(|| format!("cannot read {}", path.display()))?;
        inside.retain(|file| {
            file.extension()
                .is_some_and(|end| kinds.iter().any(|kind| end.eq_ignore_ascii_case(kind)))
        });
        ensure!(
            !inside.is_empty(),
            "the folder {} holds no .{} files",
            path.display(),
            kinds.join(" or .")
        );
        inside.sort();
        found.append(&mut inside);
    }
    Ok(found)
}

/// Reads recordings, and says what each has lost.
pub fn load_recordings(paths: &[PathBuf]) -> Result<Vec<Recording>> {
    let load = |path: &PathBuf| {
        let recording = Recording::load(path)?;
        warn_of_losses(path, &recording);
        Ok(recording)
    };
    paths.iter().map(load).collect()
}

/// Returns whether it had to.
pub fn warn_unless_human(mut steps: impl Iterator<Item = Step>) -> bool {
    let other = steps.any(|step| step.source != Source::Human);
    if other {
        say!("warning: some of the steps given as --human were played by a script or a policy");
    }
    other
}

pub fn warn_of_losses(path: &Path, recording: &Recording) {
    let (name, steps) = (path.display(), recording.steps());
    match recording.damaged_bytes() {
        0 if recording.was_closed() => {}
        0 => {
            say!("warning: {name} was never closed, so its end may be missing; {steps} steps read")
        }
        bytes => say!("warning: {name} has {bytes} damaged or cut-off bytes; {steps} steps read"),
    }
    if recording.dropped_steps() > 0 {
        say!("warning: {name} lost {} steps to a full buffer", recording.dropped_steps());
    }
}

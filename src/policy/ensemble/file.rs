//! The `.lessons` file. See `docs/formats.md`.

use super::binning::Binning;
use super::set::Set;
use super::settings::Settings;
use crate::error::{Result, ensure};
use crate::file::{FileKind, Tag, push_frame};
use crate::schema::{MAX_NAME_BYTES, Schema};
use serde::{Deserialize, Serialize};

const CONTENTS: Tag = *b"LSNS";

#[derive(Serialize, Deserialize)]
struct Contents<'a> {
    schema: &'a str,
    settings: Settings,
    last_id: u64,
    #[serde(borrow)]
    lessons: Vec<Stored<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    id: u64,
    name: &'a str,
    muted: bool,
    binning: Binning,
    #[serde(borrow, with = "serde_bytes")]
    recording: &'a [u8],
}

pub(super) fn write(set: &Set) -> Vec<u8> {
    let lessons = set.lessons.iter().map(|lesson| Stored {
        id: lesson.id,
        name: &lesson.name,
        muted: lesson.muted,
        binning: lesson.binning.clone(),
        recording: &lesson.shown.recording,
    });
    let (schema, settings) = (set.schema.text(), set.settings.clone());
    let mut file = FileKind::Lessons.begin();
    push_frame(
        &mut file,
        CONTENTS,
        &Contents { schema, settings, last_id: set.last_id, lessons: lessons.collect() },
    );
    file
}

pub(super) fn read(bytes: &[u8], schema: Option<&Schema>, settings: Option<&str>) -> Result<Set> {
    let stored: Contents = FileKind::Lessons.open(bytes)?.only(CONTENTS)?;
    let ids = stored.lessons.iter().map(|lesson| lesson.id);
    let sound = |lesson: &Stored| {
        lesson.binning.fits(stored.settings.cues.len())
            && lesson.name.len() <= MAX_NAME_BYTES
            && lesson.id <= stored.last_id
    };
    ensure!(
        [0].into_iter().chain(ids).is_sorted_by(|a, b| a < b)
            && stored.lessons.iter().all(sound)
            && stored.last_id < u64::MAX / 2,
        InvalidFile,
        "the lessons do not fit their own settings"
    );
    let own = Schema::parse(stored.schema).map_err(|error| error.within("the lessons' schema"))?;
    let schema = schema.unwrap_or(&own);
    let mut set = match settings {
        Some(text) => Set::new(schema, Settings::parse(text, schema)?)?,
        None => Set::new(schema, stored.settings.clone())
            .or_else(|_| Set::new(schema, stored.settings.carried_over(&own, schema)))?,
    };

    let shown = stored.lessons.iter().map(|lesson| set.read(lesson.recording.to_vec()));
    let shown: Vec<_> = shown.collect::<Result<_>>()?;
    let refitted = (set.settings != stored.settings).then(|| set.binning_for(&shown));
    for (Stored { id, name, muted, binning, .. }, shown) in stored.lessons.into_iter().zip(shown) {
        let mut lesson = set.lesson(id, shown, refitted.clone().unwrap_or(binning));
        (lesson.name, lesson.muted) = (name.to_owned(), muted);
        set.lessons.push(lesson);
    }
    set.last_id = stored.last_id;
    set.reindex();
    Ok(set)
}

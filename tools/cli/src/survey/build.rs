//! `standin survey build`.

use super::{FORMAT_VERSION, Key, Origin};
use crate::files;
use crate::files::Batch;
use crate::output::{Figures, figures, say};
use crate::pages::{self, Camera, Scenery};
use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};
use standin::{Episode, Recording};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

const VIDEOS: [&str; 5] = ["mp4", "webm", "m4v", "mov", "ogv"];

#[derive(clap::Args)]
pub struct Arguments {
    /// People's recordings or video clips, or folders of them
    #[arg(long, required = true, num_args = 1.., value_name = "FILE")]
    human: Vec<PathBuf>,
    /// The same for bots
    #[arg(long, required = true, num_args = 1.., value_name = "FILE")]
    bots: Vec<PathBuf>,
    /// A new folder, for the raters. The key goes beside it, as DIR.key.json
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The most clips of each side
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..))]
    clips: u16,
    /// The length of a replay
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    #[command(flatten)]
    scenery: Scenery,
}

enum Clip<'a> {
    Video,
    Replay { episode: &'a Episode, number: usize, start_seconds: u64 },
}

fn video_format(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase()).filter(|end| VIDEOS.contains(&end.as_str()))
}

/// Stretches that do not overlap, each within one episode, so that nobody is dead or respawning.
fn replays(recording: &Recording, seconds: u64) -> impl Iterator<Item = Clip<'_>> {
    recording.episodes().iter().enumerate().flat_map(move |(number, episode)| {
        let times: Vec<u64> = episode.steps().map(|step| step.time_us).collect();
        let length_us = times.last().map_or(0, |last| last.saturating_sub(times[0]));
        let count = (length_us / (seconds * 1_000_000)).min(times.len() as u64);
        (0..count).map(move |at| Clip::Replay { episode, number, start_seconds: at * seconds })
    })
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let kinds = [&["rec"][..], &VIDEOS].concat();
    let paths = [files::find(&arguments.human, &kinds)?, files::find(&arguments.bots, &kinds)?];
    for (human, bot) in
        paths[0].iter().flat_map(|human| paths[1].iter().map(move |bot| (human, bot)))
    {
        let same = same_file::is_same_file(human, bot).unwrap_or(false);
        ensure!(!same, "{} is given both as a person's and as a bot's", human.display());
    }
    let formats: BTreeSet<_> = paths.iter().flatten().map(|path| video_format(path)).collect();
    ensure!(
        formats.len() == 1,
        "give only recordings, or only videos of one format; a mix would give the answers away"
    );
    let format = formats.into_iter().flatten().next();
    let load =
        |paths| if format.is_some() { Ok(Vec::new()) } else { files::load_recordings(paths) };
    let recordings = [load(&paths[0])?, load(&paths[1])?];
    let steps = recordings[0].iter().flat_map(Recording::episodes).flat_map(Episode::steps);
    files::warn_unless_human(steps);
    let walls = arguments.scenery.walls()?;

    // Replacing a key would orphan the answers that are already out.
    let folder = std::path::absolute(&arguments.output)?.components().collect::<PathBuf>();
    let (page, key) = (folder.join("index.html"), folder.with_added_extension("key.json"));
    let in_use = folder.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    ensure!(
        !in_use && !key.exists(),
        "{} or its key is already there; name a new folder",
        folder.display()
    );

    // With the seed alone, every survey would have the same order.
    let mut hasher = DefaultHasher::new();
    (seed, &paths, arguments.clips, arguments.seconds).hash(&mut hasher);
    recordings.iter().flatten().for_each(|recording| recording.digest().hash(&mut hasher));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(hasher.finish());
    let mut pools = [0, 1].map(|side| {
        let clips_of = |at: usize| match recordings[side].get(at) {
            Some(recording) => replays(recording, arguments.seconds).collect(),
            None => vec![Clip::Video],
        };
        let files = paths[side].iter().enumerate();
        Vec::from_iter(files.flat_map(|(at, path)| {
            clips_of(at).into_iter().map(move |clip| (side == 1, path, clip))
        }))
    });
    let found = pools.each_ref().map(Vec::len);
    let count = found[0].min(found[1]).min(arguments.clips.into());
    let supply = format!("the people have {} clips and the bots {}", found[0], found[1]);
    ensure!(count > 0, "{supply}; a replay needs an episode of {} seconds", arguments.seconds);
    if count < arguments.clips.into() {
        say!("warning: {supply}, so each side gets {count}");
    }
    pools.iter_mut().for_each(|pool| pool.shuffle(&mut random));
    let mut chosen: Vec<_> =
        pools.into_iter().flat_map(|pool| pool.into_iter().take(count)).collect();
    chosen.shuffle(&mut random);
    for (_, path, _) in &chosen {
        ensure!(path.is_file(), "cannot read {}", path.display());
    }

    files::check_output(&page, paths.iter().flatten())?;
    let mut written = Batch::default();
    let camera = Camera::new(&arguments.scenery.foes, recordings.iter().flatten());
    let (mut clips, mut origins) = (Vec::<Value>::new(), Vec::new());
    for (index, (bot, path, clip)) in chosen.into_iter().enumerate() {
        let mut source = path.display().to_string();
        clips.push(match clip {
            Clip::Video => {
                let name = format!("clip{}.{}", index + 1, format.as_deref().unwrap_or_default());
                let video = files::read(path)?;
                video.hash(&mut hasher);
                written.write(folder.join(&name), &video)?;
                json!({"video": name})
            }
            Clip::Replay { episode, number, start_seconds } => {
                source += &format!(", episode {number}, from {start_seconds} s");
                let [from, to] =
                    [start_seconds, start_seconds + arguments.seconds].map(|time| time * 1_000_000);
                camera.film(episode, from..to)
            }
        });
        origins.push(Origin { bot, source });
    }
    // Hashed again, so that the id does not show the shuffle's seed.
    "id".hash(&mut hasher);
    let survey = format!("{:016x}", hasher.finish());
    let data =
        json!({"survey": survey, "formatVersion": FORMAT_VERSION, "walls": walls, "clips": clips});
    let answers = Key { format_version: FORMAT_VERSION, survey, clips: origins };
    written.write(&key, &serde_json::to_vec_pretty(&answers)?)?;
    written.write(
        &page,
        pages::render(include_str!("page.html"), include_str!("page.js"), &data).as_bytes(),
    )?;
    written.keep();
    Ok(
        figures!("clips": 2 * count, "page": page.display().to_string(), "key": key.display().to_string()),
    )
}

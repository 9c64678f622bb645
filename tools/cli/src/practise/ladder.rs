//! Policies from along the way, each clearly stronger than the one before.

use crate::files;
use crate::output::say;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use standin::{PolicyFile, PracticeRound, Recording, write_file};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const INDEX: &str = "ladder.json";
/// In standard errors of the difference. Many rounds are tried, so luck alone would soon pass a lower bar.
const CLEARLY: f64 = 3.0;
/// Fewer do not show how much episodes vary.
const FEWEST_EPISODES: u64 = 10;

#[derive(Serialize, Deserialize)]
struct Rung {
    file: String,
    rewards: BTreeMap<String, f32>,
    round: usize,
    episodes: u64,
    reward: f64,
    reward_error: f64,
    /// The share of its episodes that hold the event `win`, if any do and the recordings hold nobody else's.
    win_rate: Option<f64>,
    distance: f64,
}

pub struct Ladder {
    folder: PathBuf,
    rewards: BTreeMap<String, f32>,
    rungs: Vec<Rung>,
}

impl Ladder {
    pub fn open(folder: &Path, rewards: BTreeMap<String, f32>) -> Result<Self> {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let index = folder.join(INDEX);
        let read = || {
            serde_json::from_slice(&files::read(&index)?)
                .with_context(|| index.display().to_string())
        };
        Ok(Self {
            folder: folder.to_owned(),
            rewards,
            rungs: if index.exists() { read()? } else { Vec::new() },
        })
    }

    /// Keeps `player` if the round that it played was clearly better than the last rung's.
    pub fn offer(
        &mut self,
        player: &PolicyFile,
        (number, round): (usize, PracticeRound),
        played: &[Recording],
    ) -> Result<()> {
        let PracticeRound { episodes, reward, reward_error, distance, .. } = round;
        let is_near =
            |last: &Rung| reward - last.reward <= CLEARLY * reward_error.hypot(last.reward_error);
        if let Some(last) =
            self.rungs.last().filter(|last| last.round >= number || last.rewards != self.rewards)
        {
            say!(
                "warning: the ladder is of another practice, which reached round {}; give another folder",
                last.round
            );
            return Ok(());
        }
        if episodes < FEWEST_EPISODES || self.rungs.last().is_some_and(is_near) {
            return Ok(());
        }
        let all = || played.iter().flat_map(Recording::episodes);
        let wins =
            all().filter(|episode| episode.events().any(|event| event.name == "win")).count();
        let win_rate =
            (wins > 0 && all().count() as u64 == episodes).then(|| wins as f64 / episodes as f64);
        let file = format!("rung-{}.standin", self.rungs.len());
        write_file(self.folder.join(&file), &player.to_bytes())?;
        self.rungs.push(Rung {
            file,
            rewards: self.rewards.clone(),
            round: number,
            episodes,
            reward,
            reward_error,
            win_rate,
            distance,
        });
        Ok(write_file(self.folder.join(INDEX), &serde_json::to_vec_pretty(&self.rungs)?)?)
    }
}

//! The sliced calls that learn from play.

use super::Arguments;
use crate::bench::timing::{least, timed};
use anyhow::{Context, Result};
use standin::{LessonImport, Lessons, Practice, PracticeConfig, Recording, TrainConfig, Trainer};
use standin_games::{GAMES, Player, Rounds};

/// The default of Unreal's node.
const LESSON_STEPS: u64 = 256;

/// The time of each slice, until `slice` says that it is done.
fn slices(mut slice: impl FnMut() -> standin::Result<bool>) -> Result<Vec<f64>> {
    let mut times = Vec::new();
    loop {
        let (is_done, time) = timed(&mut slice);
        times.push(time);
        if is_done? {
            return Ok(times);
        }
    }
}

/// Training and practice in their smallest slices, and making lessons, on a minute of the first game.
pub fn learning(arguments: &Arguments, seed: u64) -> Result<[Vec<f64>; 3]> {
    let (game, runs) = (&GAMES[0], arguments.runs as usize);
    let record = |player: &Player| -> Result<[Recording; 1]> {
        let seconds = 60.0 * arguments.scale as f32;
        Ok([Recording::from_bytes(&game.record(player, Rounds::Recorded(seed), seconds)?)?])
    };
    let (shown, mut config, mut clone) = (record(&Player::Teacher)?, TrainConfig::default(), None);
    (config.seed, config.threads, config.epochs) = (seed, 1, 4);
    let training = least(runs, || {
        let mut trainer = Trainer::new(&game.schema()?, &config, &shown, &[])?;
        let times = slices(|| Ok(trainer.advance(1)?.finished));
        clone = Some(trainer.policy());
        times
    })?;
    let (clone, mut config) = (clone.context("nothing was trained")?, PracticeConfig::default());
    (config.rewards, config.seed, config.threads) = ([(game.measure.into(), 1.0)].into(), seed, 1);
    let played = record(&Player::Bot(clone.policy()?, None))?;
    let practising = least(runs, || {
        let mut practice = Practice::new(&clone, &config)?;
        practice.begin_round(&played)?;
        slices(|| practice.advance(1))
    })?;
    let importing = least(runs, || {
        let mut import = LessonImport::new(&Lessons::new(&game.schema()?, "")?, &shown[0])?;
        slices(|| Ok(import.advance(LESSON_STEPS).is_some()))
    })?;
    Ok([training, practising, importing])
}

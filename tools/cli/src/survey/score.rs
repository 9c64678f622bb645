//! `standin survey score`.

use super::interval::{Share, share};
use super::{FORMAT_VERSION, Key};
use crate::output::{Figures, figures, say};
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const ANSWERS: [&str; 5] =
    ["surely_human", "probably_human", "unsure", "probably_bot", "surely_bot"];
const UNSURE: u8 = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The key that `survey build` wrote
    #[arg(value_name = "KEY.json")]
    key: PathBuf,
    /// The raters' files, or folders of them
    #[arg(required = true, value_name = "ANSWERS.json")]
    answers: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Sheet {
    survey: String,
    rater: String,
    #[serde(default)]
    saved_ms: u64,
    /// For each of the key's clips, from 1 for surely human to 5 for surely a bot.
    answers: Vec<Option<u8>>,
}

fn read<T: DeserializeOwned>(path: &Path, what: &str) -> Result<T> {
    let wrong = || format!("{} is not {what}", path.display());
    let file: Value = serde_json::from_str(&text::read(path)?).with_context(wrong)?;
    let newer = file["format_version"].as_u64() > Some(FORMAT_VERSION.into());
    ensure!(!newer, "{} comes from a newer release of Standin", path.display());
    serde_json::from_value(file).with_context(wrong)
}

/// A rater who saved twice counts once, with the later file.
fn read_sheets(arguments: &Arguments, key: &Key) -> Result<Vec<Vec<Option<u8>>>> {
    let mut sheets: BTreeMap<String, (u64, Vec<Option<u8>>)> = BTreeMap::new();
    for path in files::find(&arguments.answers, &["json"])? {
        if same_file::is_same_file(&path, &arguments.key).unwrap_or(false) {
            continue;
        }
        let (Sheet { survey, rater, saved_ms, answers }, name) =
            (read(&path, "a file of answers")?, path.display());
        ensure!(survey == key.survey, "{name} answers another survey than the key's");
        let (given, clips) = (answers.len(), key.clips.len());
        ensure!(given == clips, "{name} has {given} answers for {clips} clips");
        for answer in answers.iter().flatten() {
            ensure!(
                (1..=5).contains(answer),
                "{name} has the answer {answer}; they run from 1 to 5"
            );
        }
        if let Some(other) = sheets.get(&rater) {
            say!(
                "warning: {name} is from the same rater as another file; the one saved last counts"
            );
            if other.0 > saved_ms {
                continue;
            }
        }
        sheets.insert(rater, (saved_ms, answers));
    }
    Ok(sheets.into_values().map(|sheet| sheet.1).collect())
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let key: Key = read(&arguments.key, "a survey's key")?;
    let (sheets, mut random) =
        (read_sheets(arguments, &key)?, Xoshiro256PlusPlus::seed_from_u64(seed));
    ensure!(sheets.iter().flatten().any(Option::is_some), "the files hold no answers");
    // `judge` takes whether a clip shows a bot, and an answer. It gives `None` for what does not count.
    let mut rate = |judge: &dyn Fn(bool, u8) -> Option<bool>| {
        let cases = sheets.iter().map(|sheet| {
            sheet.iter().zip(&key.clips).map(|(answer, clip)| judge(clip.bot, (*answer)?)).collect()
        });
        share(&cases.collect::<Vec<_>>(), &mut random)
    };
    let taken_for_human = |side: bool| move |bot, answer| (bot == side).then_some(answer < UNSURE);
    let (bots, people) = (rate(&taken_for_human(true)), rate(&taken_for_human(false)));
    let right = rate(&|bot, answer| (answer != UNSURE).then_some(bot == (answer > UNSURE)));

    let counts = |wanted: &dyn Fn(usize) -> bool| -> Map<_, _> {
        let given = || {
            sheets
                .iter()
                .flat_map(|sheet| sheet.iter().enumerate())
                .filter(|(clip, _)| wanted(*clip))
        };
        let count = |answer| given().filter(|given| *given.1 == Some(answer)).count();
        ANSWERS.iter().zip(1..).map(|(&name, answer)| (name.into(), count(answer).into())).collect()
    };
    let clips = key.clips.iter().enumerate().map(|(index, clip)| {
        json!({"bot": clip.bot, "source": clip.source, "answers": counts(&|at| at == index)})
    });
    let verdict = verdict(right.as_ref());
    let lines = [
        ("Bots taken for people", &bots),
        ("People taken for people", &people),
        ("Right, when not unsure", &right),
    ];
    let shown = lines.map(|(label, found)| {
        match found.as_ref().map(|it| [it.share, it.low, it.high].map(|end| 100.0 * end)) {
            Some([share, low, high]) => {
                format!("{label:24} {share:3.0}%, or {low:.0} to {high:.0}% with 95% confidence\n")
            }
            None => format!("{label:24} no answers\n"),
        }
    });
    let text = format!("{:24} {:3}\n{}{verdict}\n", "Raters", sheets.len(), shown.concat());
    Ok(figures!(
        "raters": sheets.len(),
        "bots_taken_for_human": bots,
        "people_taken_for_human": people,
        "accuracy": right,
        "verdict": verdict,
        "answers_on_bots": counts(&|clip| key.clips[clip].bot),
        "answers_on_people": counts(&|clip| !key.clips[clip].bot),
        "clips": clips.collect::<Vec<_>>(),
    )
    .shown_as(text))
}

fn verdict(accuracy: Option<&Share>) -> &'static str {
    match accuracy {
        Some(right) if right.low > 0.5 => {
            "Raters tell the bots from people more often than chance."
        }
        Some(right) if right.high < 0.5 => "Raters find the bots more human than the people.",
        _ => "These answers do not show that raters can tell the bots from people.",
    }
}

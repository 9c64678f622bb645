//! Reads a `.demo` file of any age into records of one kind, as far as it is whole.

use super::proto::{ActionSpec, Brain, Floats, Info, Metadata, Observation, Pair, Probe};
use crate::import::layout::{Kind, Layout};
use anyhow::{Context, Result, bail, ensure};
use prost::Message;

/// The room for the metadata, which the recorder writes again on closing.
const METADATA_BYTES: usize = 33;

/// How the format's age bears on what a record means.
#[derive(Clone, Copy, PartialEq)]
pub enum Age {
    /// Records are the agent's state alone, with its stored action inside.
    Bare,
    /// Records pair a state with an action, and actions are all floats.
    Paired,
    /// The brain has an action spec.
    Current,
}

pub struct File {
    pub behaviour: String,
    pub age: Age,
    pub layout: Layout,
    /// Never empty. All have the sensors of the first.
    pub records: Vec<Record>,
    /// What is wrong with the file's end.
    pub damage: Option<String>,
    pub lost_bytes: usize,
}

pub struct Record {
    /// Without its legacy fields, whose contents are where a current file has them.
    pub info: Info,
    /// Continuous actions and then branches; empty if the record has none.
    pub action: Vec<f32>,
}

impl File {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let (metadata, brain, mut rest) = header(bytes)?;
        let bare = take::<Probe>(&mut { rest }).is_ok_and(|first| !first.legacy_action.is_empty());
        let age = match brain.actions {
            _ if bare => Age::Bare,
            None => Age::Paired,
            Some(_) => Age::Current,
        };
        // The recorder ends a file with a second copy of the metadata, without a length.
        let is_end = |rest: &[u8]| {
            rest.len() <= METADATA_BYTES
                && Metadata::decode(rest).is_ok_and(|copy| copy.name == metadata.name)
        };
        let (promised, mut records, mut fault) = (metadata.steps as usize, Vec::new(), None);
        while !rest.is_empty() && fault.is_none() {
            let mut after = rest;
            match record(&mut after, age, records.first()) {
                Ok(record) => {
                    records.push(record);
                    rest = after;
                }
                Err(_) if is_end(rest) => break,
                Err(cause) => {
                    let (number, at) = (records.len() + 1, bytes.len() - rest.len());
                    fault = Some(format!("record {number}, at byte {at}, {cause}"));
                }
            }
        }
        let (whole, lost_bytes) = (records.len(), fault.as_ref().map_or(0, |_| rest.len()));
        if whole == 0 {
            bail!(fault.unwrap_or(
                "it holds no steps; the agent made no decision while it was recorded".into()
            ));
        }
        let count = match promised {
            0 => Some(format!("it was never closed, as after a crash; {whole} records are whole")),
            _ if promised == whole => None,
            _ => Some(format!("it promises {promised} records, and {whole} are whole")),
        };
        let fault = fault.map(|fault| format!("{fault}, so the last {lost_bytes} bytes are lost"));
        let damage = count.into_iter().chain(fault).reduce(|count, fault| count + "; " + &fault);
        let name = String::from_utf8_lossy(&brain.name);
        // After the name comes `?team=0`.
        let behaviour = name.split('?').next().unwrap_or_default().to_owned();
        Ok(Self { behaviour, age, layout: layout(brain)?, records, damage, lost_bytes })
    }
}

fn header(bytes: &[u8]) -> Result<(Metadata, Brain, &[u8])> {
    ensure!(!bytes.is_empty(), "it is empty");
    ensure!(
        !bytes.starts_with(b"version https://git-lfs"),
        "it is a Git LFS pointer; fetch the demo with `git lfs pull`"
    );
    let mut after = bytes;
    let metadata = take::<Metadata>(&mut after).ok();
    let metadata = metadata.context("it is not an ML-Agents demo: it starts with no metadata")?;
    let version = metadata.api_version;
    ensure!((0..=1).contains(&version), "its format version is {version}; 0 and 1 can be read");
    let overran = bytes.len() - after.len() > METADATA_BYTES;
    ensure!(!overran, "its name was too long, and the recorder wrote it over the brain parameters");
    let mut rest = bytes.get(METADATA_BYTES..).unwrap_or_default();
    match take(&mut rest) {
        Ok(brain) => Ok((metadata, brain, rest)),
        Err(cause) => bail!("it is not a whole ML-Agents demo: its brain {cause}"),
    }
}

/// Takes a message and its length off the front. The error reads on from the message's name.
fn take<T: Message + Default>(bytes: &mut &[u8]) -> Result<T> {
    let length = prost::decode_length_delimiter(&mut *bytes).ok();
    let message = length.and_then(|length| bytes.split_off(..length)).context("is cut short")?;
    // A crash can leave zeroes where the disk had not yet been written.
    ensure!(!message.is_empty(), "is blank");
    T::decode(message).ok().context("is damaged")
}

fn record(bytes: &mut &[u8], age: Age, first: Option<&Record>) -> Result<Record> {
    let (mut info, action) = if age == Age::Bare {
        let mut info: Info = take(bytes)?;
        let action = std::mem::take(&mut info.legacy_action);
        (info, action)
    } else {
        let Pair { info, action } = take(bytes)?;
        let mut numbers = action.continuous;
        numbers.extend(action.discrete.iter().map(|&option| option as f32));
        (info, if numbers.is_empty() { action.legacy } else { numbers })
    };
    let values = std::mem::take(&mut info.legacy_vector);
    // Files that Unity converted have the same numbers in both places.
    if !values.is_empty() && info.observations.iter().all(|seen| seen.floats.values.is_empty()) {
        let (shape, floats) = (vec![values.len() as u32], Floats { values });
        info.observations.insert(0, Observation { shape, floats, ..Observation::default() });
    }
    let image = |_| Observation { compression: 1, ..Observation::default() };
    info.observations.extend(std::mem::take(&mut info.legacy_images).into_iter().map(image));
    let sizes = |info: &Info| {
        info.observations.iter().map(|seen| seen.floats.values.len()).collect::<Vec<_>>()
    };
    if let Some(first) = first {
        let (own, first) = (sizes(&info), sizes(&first.info));
        ensure!(own == first, "has sensors of sizes {own:?} where the first had {first:?}");
    }
    Ok(Record { info, action })
}

fn layout(brain: Brain) -> Result<Layout> {
    let ActionSpec { continuous, branches } = match brain.actions {
        Some(spec) if spec.continuous > 0 || !spec.branches.is_empty() => spec,
        _ if brain.legacy_continuous => {
            let continuous = brain.legacy_sizes.first().copied().unwrap_or(0);
            ActionSpec { continuous, branches: Vec::new() }
        }
        _ => ActionSpec { continuous: 0, branches: brain.legacy_sizes },
    };
    // Branches without a choice escape the layout's own limit.
    ensure!(branches.len() <= 1024, "it claims {} discrete branches", branches.len());
    let mut layout = Layout::default();
    if continuous > 0 {
        layout.push(None, Kind::Continuous, continuous as usize)?;
    }
    for size in branches {
        layout.push(None, Kind::Discrete, size.max(1) as usize)?;
    }
    let acts = layout.parts().iter().any(|part| !part.fields.is_empty());
    ensure!(acts, "the agent has no actions to choose among");
    Ok(layout)
}

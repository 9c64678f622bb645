//! A file is a magic, a format version and a series of checksummed frames. See `docs/formats.md`.

use crate::error::{Result, ensure, error};
use serde::{Deserialize, Serialize};

const MAGIC_BYTES: usize = 8;
const PREAMBLE_BYTES: usize = MAGIC_BYTES + 4;
/// Tag, payload length, payload checksum, and a checksum of those three.
const FRAME_HEADER_BYTES: usize = 16;

/// Says what a frame holds.
pub(crate) type Tag = [u8; 4];

/// The kinds of file that Standin writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// Demonstrations, by convention `.rec`.
    Recording,
    /// A trained network, by convention `.standin`.
    Policy,
    /// A trainer's state.
    Checkpoint,
    /// The saved state of one agent.
    AgentSnapshot,
    /// The saved state of a whole context.
    ContextSnapshot,
    /// Take-overs that a bot repeats, by convention `.lessons`.
    Lessons,
    /// Ground for paths, by convention `.navmap`.
    NavMap,
    /// What a chooser of weapons has learned.
    WeaponChooser,
    /// What a duellist has learned, and where it stands.
    Duel,
    /// A way for a policy to play, by convention `.style`.
    Style,
}

impl FileKind {
    const ALL: [Self; 10] = [
        Self::Recording,
        Self::Policy,
        Self::Checkpoint,
        Self::AgentSnapshot,
        Self::ContextSnapshot,
        Self::Lessons,
        Self::NavMap,
        Self::WeaponChooser,
        Self::Duel,
        Self::Style,
    ];

    /// The magic, the name, and the newest format version.
    fn identity(self) -> (&'static [u8; MAGIC_BYTES], &'static str, u32) {
        match self {
            Self::Recording => (b"\x89STNDREC", "recording", 1),
            Self::Policy => (b"\x89STNDPOL", "policy", 2),
            Self::Checkpoint => (b"\x89STNDCKP", "checkpoint", 2),
            Self::AgentSnapshot => (b"\x89STNDAGT", "single-agent snapshot", 1),
            Self::ContextSnapshot => (b"\x89STNDCTX", "context snapshot", 1),
            Self::Lessons => (b"\x89STNDLSN", "set of lessons", 1),
            Self::NavMap => (b"\x89STNDNAV", "map", 1),
            Self::WeaponChooser => (b"\x89STNDWPN", "weapon chooser", 1),
            Self::Duel => (b"\x89STNDDUE", "duel", 1),
            Self::Style => (b"\x89STNDSTY", "style", 1),
        }
    }

    /// The kind in words, such as `recording`.
    pub fn name(self) -> &'static str {
        self.identity().1
    }

    /// The kind and the format version of the file that starts with `bytes`.
    pub fn identify(bytes: &[u8]) -> Option<(Self, u32)> {
        let kind = Self::ALL.into_iter().find(|kind| bytes.starts_with(kind.identity().0))?;
        Some((kind, word(bytes.get(MAGIC_BYTES..PREAMBLE_BYTES)?, 0)))
    }

    /// Like [`Self::identify`], but also refuses a file from a newer release, and a damaged one of
    /// any kind but a recording, which can be read in part.
    pub fn check(bytes: &[u8]) -> Result<(Self, u32)> {
        let (kind, version) = Self::identify(bytes)
            .ok_or_else(|| error!(InvalidFile, "not a Standin file ({} bytes)", bytes.len()))?;
        let frames = kind.open(bytes)?;
        if kind != Self::Recording {
            frames.whole([])?;
        }
        Ok((kind, version))
    }

    /// The first bytes of a new file.
    pub(crate) fn begin(self) -> Vec<u8> {
        self.begin_version(self.identity().2)
    }

    /// The same, for a file that needs nothing of a later version, so that older releases can read it.
    pub(crate) fn begin_version(self, version: u32) -> Vec<u8> {
        [self.identity().0.as_slice(), &version.to_le_bytes()].concat()
    }

    /// A whole file that holds only `value`.
    pub(crate) fn of_one_frame(self, tag: Tag, value: &impl Serialize) -> Vec<u8> {
        let mut file = self.begin();
        push_frame(&mut file, tag, value);
        file
    }

    /// Checks the preamble, and returns the frames after it.
    pub(crate) fn open(self, bytes: &[u8]) -> Result<Frames<'_>> {
        let (_, name, newest) = self.identity();
        let (kind, version) = Self::identify(bytes)
            .ok_or_else(|| error!(InvalidFile, "not a Standin {name} ({} bytes)", bytes.len()))?;
        ensure!(kind == self, InvalidFile, "this is a {}, not a {name}", kind.name());
        ensure!(version > 0, InvalidFile, "the {name} is damaged: its format version is 0");
        ensure!(
            version <= newest,
            NewerVersion,
            "the {name} has format version {version}, and this release reads up to {newest}; update Standin"
        );
        Ok(Frames { kind, version, rest: &bytes[PREAMBLE_BYTES..], damaged_bytes: 0 })
    }
}

fn word(bytes: &[u8], index: usize) -> u32 {
    u32::from_le_bytes(bytes.as_chunks().0[index])
}

/// Appends `value` as a frame of MessagePack with named fields.
pub(crate) fn push_frame(file: &mut Vec<u8>, tag: Tag, value: &impl Serialize) {
    let start = file.len();
    file.resize(start + FRAME_HEADER_BYTES, 0);
    rmp_serde::encode::write_named(file, value).expect("writing to memory cannot fail");
    let (header, payload) = file[start..].split_at_mut(FRAME_HEADER_BYTES);
    let length = u32::try_from(payload.len()).expect("the stated limits keep frames under 4 GB");
    header[..4].copy_from_slice(&tag);
    header[4..8].copy_from_slice(&length.to_le_bytes());
    header[8..12].copy_from_slice(&crc32fast::hash(payload).to_le_bytes());
    let check = crc32fast::hash(&header[..12]);
    header[12..].copy_from_slice(&check.to_le_bytes());
}

/// Parses a frame's payload.
pub(crate) fn decode<'a, T: Deserialize<'a>>(payload: &'a [u8]) -> Result<T> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(payload);
    reader.set_max_depth(32);
    T::deserialize(&mut reader).map_err(|cause| error!(InvalidFile, "malformed contents: {cause}"))
}

/// The intact frames of a file, in order. Damage is skipped and counted.
#[derive(Clone)]
pub(crate) struct Frames<'a> {
    kind: FileKind,
    #[cfg_attr(
        not(feature = "train"),
        expect(dead_code, reason = "only checkpoints are read by their version")
    )]
    pub version: u32,
    rest: &'a [u8],
    pub damaged_bytes: usize,
}

impl<'a> Iterator for Frames<'a> {
    type Item = (Tag, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        while let Some((header, body)) = self.rest.split_at_checked(FRAME_HEADER_BYTES) {
            let mut skip = 1;
            if crc32fast::hash(&header[..12]) == word(header, 3) {
                let Some((payload, rest)) = body.split_at_checked(word(header, 1) as usize) else {
                    break;
                };
                if crc32fast::hash(payload) == word(header, 2) {
                    self.rest = rest;
                    return Some((word(header, 0).to_le_bytes(), payload));
                }
                skip = FRAME_HEADER_BYTES + payload.len();
            }
            self.damaged_bytes += skip;
            self.rest = &self.rest[skip..];
        }
        self.damaged_bytes += std::mem::take(&mut self.rest).len();
        None
    }
}

impl<'a> Frames<'a> {
    /// The payloads under `tags`, from a file that must be whole.
    pub fn whole<const N: usize>(mut self, tags: [Tag; N]) -> Result<[Option<&'a [u8]>; N]> {
        let frames: Vec<_> = self.by_ref().collect();
        ensure!(
            self.damaged_bytes == 0,
            InvalidFile,
            "the {} is damaged or cut short: {} bytes fail their checksum",
            self.kind.name(),
            self.damaged_bytes
        );
        Ok(tags.map(|tag| frames.iter().find(|frame| frame.0 == tag).map(|frame| frame.1)))
    }

    /// The contents of a file of one frame.
    pub fn only<T: Deserialize<'a>>(self, tag: Tag) -> Result<T> {
        let name = self.kind.name();
        let [payload] = self.whole([tag])?;
        decode(payload.ok_or_else(|| error!(InvalidFile, "the {name} is cut short"))?)
    }
}

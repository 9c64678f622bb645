//! Snapshots of a context and of one agent, version 1.

use super::bytes;
use super::common::{Action, Random, Source, Style};
use crate::error::Result;
use crate::file::{FileKind, Tag};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const CONTENTS: Tag = *b"STAT";

/// Of a [`Context`] or an [`Agent`].
#[derive(Serialize, Deserialize)]
pub struct Snapshot<T> {
    pub schema: String,
    pub sensing_delay_us: u32,
    pub clock: Clock,
    pub contents: T,
}

#[derive(Serialize, Deserialize)]
pub struct Clock {
    pub real_us: u64,
    pub now_us: u64,
    pub frame_us: u32,
    #[serde(default)]
    pub elapsed_us: u64,
    #[serde(default)]
    pub overtime_us: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Context {
    pub origin: [f64; 3],
    pub tickets: Tickets,
    pub world: World,
    pub agents: Vec<Slot>,
}

#[derive(Serialize, Deserialize)]
pub struct Tickets {
    pub latest: u64,
    pub sizes: [u32; 16],
}

#[derive(Serialize, Deserialize)]
pub struct World {
    pub bodies: Vec<Body>,
    pub noises: Vec<Noise>,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    pub id: u64,
    pub class: u32,
    pub team: u32,
    pub center: [f64; 3],
    pub solid: Solid,
    pub radius: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solid {
    Capsule { radius: f32, half_segment: f32 },
    Box { half_extents: [f32; 3], sin_yaw: f32, cos_yaw: f32 },
}

#[derive(Serialize, Deserialize)]
pub struct Noise {
    pub kind: u32,
    pub position: [f64; 3],
    pub source: u64,
    pub range: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Slot {
    pub generation: u32,
    pub agent: Option<Agent>,
}

#[derive(Serialize, Deserialize)]
pub struct Agent {
    /// The policy's fingerprint.
    pub policy: Option<u64>,
    pub state: AgentState,
}

#[derive(Default, Serialize, Deserialize)]
pub struct AgentState {
    pub setup: Setup,
    pub control: Source,
    pub active: bool,
    pub schedule: Schedule,
    pub placement: Placement,
    #[serde(with = "bytes")]
    pub features: Vec<f32>,
    pub targets: Vec<Option<[f64; 3]>>,
    #[serde(with = "bytes")]
    pub heard: Vec<u16>,
    #[serde(with = "bytes")]
    pub fed: Vec<u16>,
    pub looks: [PendingObservation; 2],
    #[serde(default)]
    pub colliders: Colliders,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sight_level: SightLevel,
    pub observation: Observation,
    pub decisions: u64,
    pub previous: Action,
    pub recent: Vec<Action>,
    pub explanation: Explanation,
    #[serde(with = "bytes")]
    pub memory: Vec<f32>,
    pub random: Random,
    pub handicap: Handicap,
    pub mask: Mask,
    pub dictated: Override,
    pub motor: Motor,
    pub latch: Latch,
    pub timing: InputTiming,
    pub last_view: Option<[f32; 2]>,
    pub answering: Option<Moment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ways: Vec<Option<Way>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub errand: Errand,
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Style,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    pub order: Order,
    pub way: Way,
    pub state: OrderState,
    pub goal: Option<[f64; 3]>,
    pub remaining: f32,
    pub seconds: f32,
    pub has_arrived: bool,
    pub best: Option<(f32, f32)>,
    pub rut: Option<([f64; 3], f32)>,
    pub detour: Option<([f64; 3], f32)>,
    pub followed: Option<[f64; 3]>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Roam,
    GoTo {
        point: [f64; 3],
        radius: f32,
    },
    Follow {
        entity: u64,
        radius: f32,
    },
    Hold {
        point: [f64; 3],
        radius: f32,
    },
    Stop,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OrderState {
    #[default]
    Idle,
    UnderWay,
    Arrived,
    Stuck,
    NoWay,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub destination: Option<[f64; 3]>,
    pub points: Vec<[f64; 3]>,
    pub arrives: bool,
    pub age_seconds: f32,
    pub unattended_seconds: f32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Setup {
    pub identity: Identity,
    pub aim_source: AimSource,
    pub feeds_sight: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Identity {
    pub entity: u64,
    pub team: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AimSource {
    #[default]
    Pose,
    Input,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Schedule {
    pub due_us: u64,
    pub phase: u32,
    pub interval: u32,
    pub staggered_for: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Placement {
    pub position: [f64; 3],
    pub eye: [f64; 3],
    pub velocity: [f32; 3],
    pub view: [f32; 2],
}

#[derive(Default, Serialize, Deserialize)]
pub struct PendingObservation {
    pub observation: Observation,
    pub glimpse: Option<PendingSight>,
    pub moment: Moment,
    pub wait: Option<Request>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Observation {
    #[serde(with = "bytes")]
    pub codes: Vec<u16>,
    #[serde(with = "bytes")]
    pub features: Vec<f32>,
}

#[derive(Serialize, Deserialize)]
pub struct PendingSight {
    pub drawn: u32,
    #[serde(with = "bytes")]
    pub reach: Vec<u32>,
    pub extras: Vec<ExtraRay>,
    #[serde(default)]
    pub onward: Vec<OnwardRay>,
    #[serde(default)]
    pub stopped_by: Vec<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: SightLevel,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pitch_deg: f32,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "bytes")]
    pub listed: Vec<u16>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patches: Vec<Patch>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SightLevel {
    #[default]
    Full,
    Medium,
    Low,
}

#[derive(Serialize, Deserialize)]
pub struct Patch {
    pub bounds: [u8; 4],
    pub layers: u32,
    pub cell: u16,
    pub distance: u16,
    pub nearest: u16,
}

#[derive(Serialize, Deserialize)]
pub struct ExtraRay {
    pub entity: u64,
    pub layers: u32,
    pub cell: u32,
    pub distance: u16,
}

#[derive(Serialize, Deserialize)]
pub struct OnwardRay {
    pub ray: u32,
    pub entity: u64,
    pub start: u16,
    pub inside: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Moment {
    pub real_us: u64,
    pub position: [f64; 3],
    pub view: [f32; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub sensed_us: u64,
    pub next_us: u64,
    pub ticket: u64,
    pub turn: u32,
    pub first_ray: u32,
    pub rays: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Colliders {
    pub classes: [u64; 4],
    pub escaped: bool,
    pub trapped: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Explanation {
    pub lesson: u64,
    pub resolution: i32,
    pub history: u32,
    pub fallback: Option<Fallback>,
    pub decisions: u64,
    pub covered: u64,
    pub covered_closely: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fallback {
    Network,
    Idle,
    Random,
    Host,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Handicap {
    pub reaction_delay_us: u32,
    pub aim_noise_deg: f32,
    pub temperature: f32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Mask {
    pub buttons: u64,
    pub options: [u64; 16],
}

#[derive(Default, Serialize, Deserialize)]
pub struct Override {
    pub action: Action,
    pub aim: bool,
    pub buttons: u64,
    pub choices: u64,
    pub axes: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Motor {
    pub waiting: Vec<Planned>,
    pub current: Action,
    pub turn_end_us: u64,
    #[serde(default)]
    pub sweeps: [Sweep; 2],
    #[serde(default)]
    pub skipped: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub easing: Option<Easing>,
    pub frame: FrameAction,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub backlog: Option<FrameAction>,
}

#[derive(Serialize, Deserialize)]
pub struct Planned {
    pub action: Action,
    #[serde(default)]
    pub pace: Pace,
    pub start_us: u64,
    pub end_us: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Pace {
    pub turn: [f32; 2],
    pub skipped: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub eased: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Easing {
    pub speed: [f32; 2],
    pub end_speed: [f32; 2],
    pub pace: [f32; 2],
    pub start: Action,
    pub progress: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Sweep {
    pub pace: f32,
    pub limit: f32,
    pub spare: Option<f32>,
    pub streak: u8,
    pub reversals: u8,
}

impl Default for Sweep {
    fn default() -> Self {
        Self { pace: 0.0, limit: 65_536.0, spare: None, streak: 0, reversals: 0 }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct FrameAction {
    pub action: Action,
    pub pressed: u64,
    pub decided: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Latch {
    pub staged: Option<Action>,
    pub held: Action,
    pub before: (u64, [u8; 16]),
    pub gathered: Action,
    pub total_us: u32,
    #[serde(default)]
    pub overtime_us: u32,
    #[serde(default)]
    pub taps: Taps,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Taps {
    pub recorded: (u64, [u8; 16]),
    pub owed: (u64, [u8; 16]),
    pub from_rest: u16,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputTiming {
    #[default]
    BeforeMovement,
    AfterMovement,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn read<T: DeserializeOwned>(kind: FileKind, bytes: &[u8]) -> Result<Snapshot<T>> {
    kind.open(bytes)?.only(CONTENTS)
}

pub fn write(kind: FileKind, snapshot: &Snapshot<impl Serialize>) -> Vec<u8> {
    kind.of_one_frame(CONTENTS, snapshot)
}

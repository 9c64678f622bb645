//! What is worth a line in the host's log, though no call failed. Noting one in a step never allocates.

use super::unlit::Unlit;
use crate::act::FrameTime;
use crate::error::Error;
use crate::schema::Schema;

const QUIET_US: u64 = 10_000_000;
/// Frames lag once their overtime, beyond a tenth of their length, adds up to this. It takes at least ten frames.
const MOST_LAG_US: u32 = 500_000;

/// What a [`Warning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// Agents decided without answers to some of their rays, or without a fed sight buffer.
    UnansweredRays,
    /// Hits arrived after their agents had decided.
    LateHits,
    /// A recorder's buffer was full, and steps or events were lost.
    RecorderFull,
    /// A feature was set outside its range. The network sees the range's end.
    FeatureOutOfRange,
    /// A policy or a lesson learned from recordings with another sensing delay than the context's.
    DelayMismatch,
    /// An imported ONNX graph failed or gave NaN, so its agents were idle for a decision.
    PolicyFailed,
    /// A recorded button is tapped faster than half the decision rate, so presses are lost.
    FastTaps,
    /// Frames keep coming more slowly than the schema's decisions.
    SlowFrames,
    /// Rays stopped on their viewers' own colliders, or started inside others.
    OwnCollider,
    /// A policy or lessons learned with settings that give a sense or an action another meaning here.
    SchemaDrift,
    /// A layer, a sound, a bearing or the velocity sensed nothing in the first two minutes of recording.
    UnlitSense,
    /// A routed bearing had no path from the host's map, and pointed straight at its target.
    Unrouted,
}

const KINDS: [WarningKind; 12] = {
    use WarningKind::*;
    [
        UnansweredRays,
        LateHits,
        RecorderFull,
        FeatureOutOfRange,
        DelayMismatch,
        PolicyFailed,
        FastTaps,
        SlowFrames,
        OwnCollider,
        SchemaDrift,
        UnlitSense,
        Unrouted,
    ]
};

/// All occurrences of one kind since it was last polled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What it is about.
    pub kind: WarningKind,
    /// What happened, and what to do.
    pub message: String,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: u64,
    /// The latest feature's or button's index and value, the delay learned and the context's, or a frame rate.
    detail: (u32, f32),
    polled_us: Option<u64>,
}

pub(super) struct Warnings {
    tallies: [Tally; KINDS.len()],
    last_failure: Option<Error>,
    last_drift: String,
    lag_us: u32,
    pub unlit: Unlit,
}

impl Warnings {
    pub fn new(schema: &Schema) -> Self {
        Self {
            tallies: Default::default(),
            last_failure: None,
            last_drift: String::new(),
            lag_us: 0,
            unlit: Unlit::new(schema),
        }
    }

    pub fn count(&mut self, kind: WarningKind, count: usize) {
        self.tallies[kind as usize].count += count as u64;
    }

    pub fn note(&mut self, kind: WarningKind, detail: (u32, f32)) {
        self.count(kind, 1);
        self.tallies[kind as usize].detail = detail;
    }

    pub fn fail(&mut self, failure: Error) {
        self.count(WarningKind::PolicyFailed, 1);
        self.last_failure = Some(failure);
    }

    /// Notes how `owner`, which is about to play in a context, was made under other settings.
    pub fn compare(
        &mut self,
        (schema, delay_us): (&Schema, u32),
        owner: &str,
        (learned, learned_delay_us): (&Schema, Option<u32>),
    ) {
        if let Some(learned) = learned_delay_us.filter(|&learned| learned != delay_us) {
            self.note(WarningKind::DelayMismatch, (learned, delay_us as f32));
        }
        let drifts = learned.drifts(schema);
        if !drifts.is_empty() {
            let sentences = drifts.iter().map(|drift| drift.between(owner, "the context"));
            self.last_drift = Vec::from_iter(sentences).join("; ");
            self.count(WarningKind::SchemaDrift, 1);
        }
    }

    /// Whether this frame completes a run of slow ones.
    pub fn frames_lag(&mut self, FrameTime { counted_us, overtime_us }: FrameTime) -> bool {
        let (lag_us, allowed_us) = (self.lag_us + overtime_us, counted_us / 10);
        self.lag_us = lag_us.saturating_sub(allowed_us).min(self.lag_us + MOST_LAG_US / 10);
        let lags = self.lag_us >= MOST_LAG_US;
        self.lag_us %= MOST_LAG_US;
        lags
    }

    pub fn poll(&mut self, schema: &Schema, now_us: u64) -> Option<Warning> {
        let ripe = |tally: &Tally| {
            tally.count > 0 && tally.polled_us.is_none_or(|at| now_us.abs_diff(at) >= QUIET_US)
        };
        let (tally, kind) = self.tallies.iter_mut().zip(KINDS).find(|(tally, _)| ripe(tally))?;
        let (count, (number, value)) = (std::mem::take(&mut tally.count), tally.detail);
        tally.polled_us = Some(now_us);
        let message = match kind {
            WarningKind::UnansweredRays => format!(
                "{count} rays had no answer when their agents decided; answer every ray, also those that meet nothing"
            ),
            WarningKind::LateHits => {
                format!(
                    "{count} hits came after their agents had decided; submit them sooner or raise sensing_delay_us"
                )
            }
            WarningKind::RecorderFull => {
                format!(
                    "a full recorder lost {count} steps, events or frames of the world; flush more often or raise buffer_bytes"
                )
            }
            WarningKind::FeatureOutOfRange => {
                let feature = &schema.spec().features[number as usize];
                format!(
                    "feature `{}` was set to {value}, outside its range {:?}",
                    feature.name, feature.range
                )
            }
            WarningKind::DelayMismatch => {
                format!(
                    "a policy or a lesson learned with sensing_delay_us {number} but plays with {value}, so its timing will be off"
                )
            }
            WarningKind::PolicyFailed => {
                format!(
                    "an ONNX policy failed {count} times, and its agents were idle: {}",
                    self.last_failure.take()?
                )
            }
            WarningKind::FastTaps => {
                let rate = schema.decisions_per_second();
                format!(
                    "button `{}` is tapped faster than the {} times a second that {rate} decisions can show, \
                     so presses are lost; raise decisions_per_second, or report it as held",
                    schema.spec().buttons[number as usize].name,
                    rate / 2.0
                )
            }
            WarningKind::SlowFrames => format!(
                "frames come {value:.1} times a second, and decisions_per_second is {}; an agent decides at most \
                 once a frame, so it reacts and aims more coarsely. Lower that rate, or step more often",
                schema.decisions_per_second()
            ),
            WarningKind::OwnCollider => format!(
                "{count} rays stopped on their agent's own collider, or inside another, so it is blind there; \
                 have each cast ignore the body that the ray's `viewer` names"
            ),
            WarningKind::SchemaDrift => format!(
                "a bot will not play as it learned, until the schema is put back or it learns again: {}",
                self.last_drift
            ),
            WarningKind::UnlitSense => self.unlit.message()?,
            WarningKind::Unrouted => format!(
                "a routed bearing pointed straight at its target {count} times; give the engine's manager a map to \
                 find ways on, or call find_ways in each frame between the poses and the rays; or raise its budget"
            ),
        };
        Some(Warning { kind, message })
    }
}

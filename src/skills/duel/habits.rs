//! What a duellist learns: which moves have paid in which states, and what the player's hand does next.

use super::memory::{Memory, Voxel};
use super::motion::{Hand, Paddle};
use super::settings::{MAX_EXTRAS, MAX_MOVES, Settings};
use crate::stored::{self, stored_as};
use glam::Vec3;
use std::collections::VecDeque;

const WEIGHT_STEP: f32 = 0.1;
/// A velocity counts as the way that it covers in this time, so that one voxel size serves both.
const VELOCITY_SECONDS: f32 = 0.2;
/// A point is put down to the decisions of this long before it.
const CREDIT_SECONDS: f32 = 1.0;
/// How far off, in voxels squared, a known state still speaks for a new one.
const WEIGHTS_REACH: i64 = 6;
const MODEL_REACH: i64 = 3;
/// Each time the hand does something else, a predicted movement keeps this share of its strength.
const FADE: f32 = 0.7;
const WAYS: usize = 3;

pub(super) type Extras = [f32; MAX_EXTRAS];
/// Where the hand may be next.
pub(super) type Prospects = [Option<Hand>; WAYS + 1];
type Weights = [f32; MAX_MOVES];

/// One thing that the hand has done next: how far it went, and at what velocity it ended.
#[derive(Clone, Copy, Default)]
pub(super) struct HandMove {
    pub shift: Vec3,
    pub velocity: Vec3,
    pub strength: f32,
}

stored_as!(HandMove => stored::duel::Way { shift, velocity, strength });

#[derive(Clone, Default)]
pub(super) struct Habits {
    pub weights: Memory<Weights>,
    /// The strongest first.
    pub model: Memory<[HandMove; WAYS]>,
    /// The latest decisions, each with its move.
    pub trail: VecDeque<(Voxel, usize)>,
}

stored_as!(Habits => stored::duel::Habits { weights, model, trail });

pub(super) fn voxel(settings: &Settings, hand: &Hand, paddle: &Paddle, extras: &Extras) -> Voxel {
    let parts = [
        hand.position,
        hand.velocity * VELOCITY_SECONDS,
        paddle.position,
        paddle.velocity * VELOCITY_SECONDS,
    ];
    let extras = extras.iter().zip(&settings.state).map(|(value, extra)| value / extra.voxel);
    let mut values =
        parts.into_iter().flat_map(|part| (part / settings.voxel).to_array()).chain(extras);
    std::array::from_fn(|_| values.next().unwrap_or(0.0).round() as i16)
}

/// The model ignores the paddle, and so can afford finer voxels.
fn hand_voxel(settings: &Settings, hand: &Hand, extras: &Extras) -> Voxel {
    voxel(
        settings,
        &Hand { position: 2.0 * hand.position, velocity: 2.0 * hand.velocity },
        &Paddle::default(),
        extras,
    )
}

impl Habits {
    /// The move with the most weight. `instinct` wins a tie.
    pub fn favourite(&self, settings: &Settings, state: &Voxel, instinct: usize) -> usize {
        let Some(weights) = self.weights.nearest(state, WEIGHTS_REACH) else { return instinct };
        (0..settings.moves.len()).fold(instinct, |best, other| {
            if weights[other] > weights[best] + 1e-4 { other } else { best }
        })
    }

    pub fn note(&mut self, settings: &Settings, state: Voxel, chosen: usize) {
        let most = (CREDIT_SECONDS / settings.decision_seconds).ceil() as usize;
        self.trail.drain(..(self.trail.len() + 1).saturating_sub(most));
        self.trail.push_back((state, chosen));
    }

    pub fn credit(&mut self, settings: &Settings, won: bool) {
        let step = if won { WEIGHT_STEP } else { -WEIGHT_STEP };
        for (state, chosen) in self.trail.drain(..) {
            let inherited = |known: &Memory<Weights>| {
                known.nearest(&state, WEIGHTS_REACH).copied().unwrap_or([0.5; MAX_MOVES])
            };
            for (at, weight) in self
                .weights
                .meet(state, settings.max_states as usize, inherited)
                .iter_mut()
                .enumerate()
            {
                *weight = (*weight + if at == chosen { step } else { -step / 3.0 }).clamp(0.0, 1.0);
            }
        }
    }

    pub fn watch(&mut self, settings: &Settings, before: &Hand, extras: &Extras, after: &Hand) {
        let ways = self.model.meet(
            hand_voxel(settings, before, extras),
            settings.max_states as usize,
            |_| Default::default(),
        );
        let seen = HandMove {
            shift: after.position - before.position,
            velocity: after.velocity,
            strength: 1.0,
        };
        ways.iter_mut().for_each(|way| {
            way.strength = if way.strength > 0.01 { way.strength * FADE } else { 0.0 }
        });
        let is_same = |way: &&mut HandMove| {
            way.strength > 0.0
                && way.velocity.distance(seen.velocity) * VELOCITY_SECONDS < settings.voxel / 2.0
        };
        match ways.iter_mut().find(is_same) {
            Some(way) => {
                *way = HandMove {
                    shift: way.shift.lerp(seen.shift, 0.3),
                    velocity: way.velocity.lerp(seen.velocity, 0.3),
                    strength: way.strength + 1.0,
                }
            }
            None => ways[WAYS - 1] = seen,
        }
        ways.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    }

    /// Where the hand may be at the next decision, likeliest first. One that is new to it keeps its velocity.
    /// Whatever its habits, it may also lunge.
    pub fn foresee(&self, settings: &Settings, hand: &Hand, extras: &Extras) -> Prospects {
        let coasting = HandMove {
            shift: hand.velocity * settings.decision_seconds,
            velocity: hand.velocity,
            strength: 1.0,
        };
        let ways = self
            .model
            .nearest(&hand_voxel(settings, hand, extras), MODEL_REACH)
            .copied()
            .unwrap_or([coasting, HandMove::default(), HandMove::default()]);
        let likely = ways.iter().filter(|way| way.strength > 0.3 * ways[0].strength);
        let mut all = likely
            .map(|way| Hand { position: hand.position + way.shift, velocity: way.velocity })
            .chain(hand.lunging(settings));
        std::array::from_fn(|_| all.next())
    }
}

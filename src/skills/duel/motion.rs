//! The three movements and the state machine. The guarded target is at the origin.

use super::settings::{Kind, Move, Settings, Stage};
use crate::stored::{self, stored_as};
use glam::Vec3;

/// How far from the target a defence stands, as a share of the reach.
const GUARD: f32 = 0.25;
const DEFENCE_SPEED: f32 = 0.5;
/// Stopping is this many times as sharp as setting off.
const BRAKING: f32 = 4.0;
/// It gives up an attack once the hand is leaving, and more than this many seconds past.
const OVERSHOOT_SECONDS: f32 = 0.1;
/// It leads a hand by at most this share of that hand's way to the target.
const LEAD_SHARE: f32 = 0.7;
/// What a lunge is taken to have, in metres a second squared.
const ARM_ACCELERATION: f32 = 40.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Hand {
    pub position: Vec3,
    pub velocity: Vec3,
}

stored_as!(Hand => stored::duel::Hand { position, velocity });

impl Hand {
    /// Where a duellist that searches heads for: a little ahead of the hand, and never past the target.
    pub fn led(&self, settings: &Settings) -> Vec3 {
        let (outward, distance) = self.position.normalize_and_length();
        let arrival = distance / (-self.velocity.dot(outward)).max(1e-3);
        let lead = if settings.stage == Stage::Minimax { settings.lead_seconds } else { 0.0 };
        self.position + self.velocity * lead.min(LEAD_SHARE * arrival)
    }

    /// The hand at the next decision, if it makes straight for the target.
    pub fn lunging(&self, settings: &Settings) -> Option<Self> {
        let (speed, seconds) =
            (self.velocity.length().max(settings.lunge_speed), settings.decision_seconds);
        let wanted = -self.position.normalize_or_zero() * speed;
        let velocity = self.velocity.move_towards(wanted, ARM_ACCELERATION * seconds);
        let position = self.position + self.velocity.midpoint(velocity) * seconds;
        (settings.lunge_speed > 0.0).then_some(Self { position, velocity })
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Paddle {
    pub position: Vec3,
    pub velocity: Vec3,
    /// For how long it has meant to attack.
    pub wound: f32,
}

stored_as!(Paddle => stored::duel::Paddle { position, velocity, wound });

impl Paddle {
    /// With less effort it starts further to one side, since even a paddle that never moves is in the way.
    pub fn on_guard(settings: &Settings, hand: Vec3, effort: f32, [sin, cos]: [f32; 2]) -> Self {
        let towards = hand.normalize_or(Vec3::X);
        let (first, second) = towards.any_orthonormal_pair();
        let aside = (first * sin + second * cos) * 2.0 * (1.0 - effort);
        Self { position: (towards + aside) * GUARD * settings.reach, ..Self::default() }
    }

    pub fn is_winding_up(&self, settings: &Settings, chosen: &Move) -> bool {
        chosen.kind == Kind::Attack && self.wound + 1e-4 < settings.wind_up
    }

    /// `effort` is a share of its speed and acceleration.
    pub fn advance(
        &mut self,
        settings: &Settings,
        chosen: &Move,
        effort: f32,
        hand: Vec3,
        seconds: f32,
    ) {
        let (push, top) = (effort * settings.acceleration, effort * settings.top_speed);
        let is_winding_up = self.is_winding_up(settings, chosen);
        self.wound = if chosen.kind == Kind::Attack {
            (self.wound + seconds).min(settings.wind_up)
        } else {
            0.0
        };
        self.velocity = match chosen.kind {
            Kind::Stop => {
                self.velocity.move_towards(Vec3::ZERO, BRAKING * settings.acceleration * seconds)
            }
            Kind::Attack if !is_winding_up => {
                let charge = (hand - self.position).normalize_or_zero() * push * seconds;
                (self.velocity + charge).clamp_length_max(top * chosen.speed.unwrap_or(1.0))
            }
            _ => {
                let (way, distance) = (hand.normalize_or_zero() * GUARD * settings.reach
                    - self.position)
                    .normalize_and_length();
                let share = chosen.speed.filter(|_| !is_winding_up).unwrap_or(DEFENCE_SPEED);
                let arriving = (push * distance).sqrt().min(top * share).min(distance / seconds);
                self.velocity.move_towards(way * arriving, push * seconds)
            }
        };
        self.position += self.velocity * seconds;
        if self.position.length_squared() > settings.reach * settings.reach {
            let outward = self.position.normalize();
            (self.position, self.velocity) = (
                outward * settings.reach,
                self.velocity - outward * self.velocity.dot(outward).max(0.0),
            );
        }
    }

    /// What the state machine does, by the time to collision and the distance.
    pub fn instinct(&self, settings: &Settings, hand: &Hand) -> Kind {
        let (way, distance) = (hand.position - self.position).normalize_and_length();
        let closing = (self.velocity - hand.velocity).dot(way);
        match distance {
            _ if closing < -0.05 && distance / closing < -OVERSHOOT_SECONDS => Kind::Stop,
            _ if distance > settings.attack_distance => Kind::Defend,
            _ => Kind::Attack,
        }
    }
}

/// How near a point comes to the origin, moving straight from one place to another.
pub(super) fn nearest_approach(from: Vec3, to: Vec3) -> f32 {
    let way = to - from;
    (from + way * (-from.dot(way) / way.length_squared().max(1e-12)).clamp(0.0, 1.0)).length()
}

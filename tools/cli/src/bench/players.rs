//! The scripted players of the paddle game.

use super::paddle::{FRAME_SECONDS, Moves, Player};
use glam::{DVec3, Quat, Vec3};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use std::f32::consts::TAU;

const REST: Vec3 = Vec3::new(1.5, 0.0, 0.0);
/// How far each place that the hand makes for differs between attempts, at most.
const WOBBLE: f32 = 0.04;

fn wobbled(place: Vec3, random: &mut Random) -> Vec3 {
    place + Vec3::from([(); 3].map(|()| random.random_range(-WOBBLE..WOBBLE)))
}

/// The places that a hand passes on its way from rest to the target, each with its speed and a pause there. It
/// never looks at the paddle.
pub struct Trick([(Vec3, f32, f32); 3]);

impl Trick {
    pub fn random(random: &mut Random) -> Self {
        Self([(); 3].map(|()| {
            let way = Quat::from_rotation_x(random.random_range(0.0..TAU))
                * Quat::from_rotation_z(random.random_range(0.0..2.0))
                * Vec3::X;
            (
                way * random.random_range(0.2..1.1),
                random.random_range(1.5..4.0),
                random.random_range(-0.2f32..0.2).max(0.0),
            )
        }))
    }
}

impl Player for Trick {
    fn set_out(&self, random: &mut Random) -> (Vec3, Moves) {
        let start = wobbled(REST, random);
        let mut legs =
            self.0.map(|(place, speed, pause)| (wobbled(place, random), speed, pause)).to_vec();
        legs.insert(0, (start, 0.0, random.random_range(0.3..0.5)));
        legs.push((Vec3::ZERO, self.0[2].1, f32::MAX));
        let (mut leg, mut paused) = (0, None);
        let moves = move |hand: Vec3, _: &[_]| {
            let (place, speed, pause) = legs[leg];
            paused = paused
                .map(|it| it + FRAME_SECONDS)
                .or((hand.distance(place) < 0.08).then_some(0.0));
            if paused >= Some(pause) {
                (leg, paused) = (leg + 1, None);
            }
            ((place - hand) * 20.0).clamp_length_max(speed)
        };
        (start, Box::new(moves))
    }
}

/// Another trick at every attempt.
pub struct Erratic;

impl Player for Erratic {
    fn set_out(&self, random: &mut Random) -> (Vec3, Moves) {
        Trick::random(random).set_out(random)
    }
}

/// Circles the target to and fro, keeps away from the paddle, and lunges when that is out of the way.
#[derive(Clone, Copy)]
pub struct Watcher {
    range: f32,
    speed: f32,
    /// What it circles round.
    axis: Vec3,
    /// About how many seconds it goes one way.
    swing: f32,
    /// It sees the paddle this late, and guesses that it has kept its velocity.
    reaction: f32,
    /// How far from its line the paddle must seem to be.
    opening: f32,
    /// It backs away from a paddle that is this near.
    shyness: f32,
}

impl Watcher {
    pub fn random(random: &mut Random) -> Self {
        Self {
            range: random.random_range(0.45..1.0),
            speed: random.random_range(2.0..4.0),
            axis: Quat::from_rotation_x(random.random_range(0.0..TAU)) * Vec3::Z,
            swing: random.random_range(0.2..1.0),
            reaction: random.random_range(0.15..0.25),
            opening: random.random_range(0.12..0.35),
            shyness: random.random_range(0.2..0.5),
        }
    }
}

impl Player for Watcher {
    fn set_out(&self, random: &mut Random) -> (Vec3, Moves) {
        let Self { range, speed, axis, swing, reaction, opening, shyness } = *self;
        let (start, axis) = (wobbled(REST, random), wobbled(axis, random));
        let mut random = Random::from_rng(random);
        let (mut way, mut left, mut lunges) =
            (if random.random() { 1.0 } else { -1.0 }, 0.0, false);
        let moves = move |hand: Vec3, poses: &[standin::DuelPose]| {
            let Some(seen) = poses.iter().rev().nth((reaction / FRAME_SECONDS) as usize) else {
                return Vec3::ZERO;
            };
            let paddle =
                DVec3::from(seen.position).as_vec3() + Vec3::from(seen.velocity) * reaction;
            let (outward, distance) = hand.normalize_and_length();
            let off_line = paddle - outward * paddle.dot(outward).clamp(0.0, distance);
            lunges |= distance < range + 0.15 && off_line.length() > opening;
            if lunges {
                return -outward * speed;
            }
            left -= FRAME_SECONDS;
            if left <= 0.0 {
                (way, left) = (-way, swing * random.random_range(0.7..1.3));
            }
            let (away, gap) = (hand - paddle).normalize_and_length();
            let round = if distance < range + 0.15 {
                way * speed * axis.cross(outward)
            } else {
                Vec3::ZERO
            };
            let wanted = round
                + 10.0 * (range - distance) * outward
                + 30.0 * (shyness - gap).max(0.0) * away;
            wanted.clamp_length_max(speed)
        };
        (start, Box::new(moves))
    }
}

//! The paddle game: a scripted hand tries to touch a block at the origin, which a duellist guards.

use glam::{Quat, Vec3};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use standin::{Coordinates, Duel, DuelContact, DuelView};

const FRAME_US: u64 = 11_111;
const FRAME_SECONDS: f32 = FRAME_US as f32 / 1e6;
/// An attempt that takes longer has failed.
const MOST_FRAMES: u32 = 360;
/// Of a quick arm.
const HAND_ACCELERATION: f32 = 40.0;
/// How far each place that the hand makes for differs between attempts, at most.
const WOBBLE: f32 = 0.04;

/// The places that a hand passes on its way from rest to the target, each with its speed and a pause there.
#[derive(Clone, Copy, Debug)]
pub struct Trick(pub [([f32; 3], f32, f32); 3]);

impl Trick {
    pub fn random(random: &mut Random) -> Self {
        Self([(); 3].map(|()| {
            let way = Quat::from_rotation_x(random.random_range(0.0..std::f32::consts::TAU))
                * Quat::from_rotation_z(random.random_range(0.0..2.0))
                * Vec3::X;
            (
                (way * random.random_range(0.2..1.1)).into(),
                random.random_range(1.5..4.0),
                random.random_range(-0.2f32..0.2).max(0.0),
            )
        }))
    }
}

pub struct Table {
    pub duel: Duel,
    pub random: Random,
    /// The most that any decision has searched.
    pub most_nodes: u32,
}

impl Table {
    pub fn new(settings: &str, seed: u64) -> standin::Result<Self> {
        Ok(Self {
            duel: Duel::new(settings, Coordinates::default(), seed)?,
            random: Random::seed_from_u64(seed),
            most_nodes: 0,
        })
    }

    /// Returns whether the player scored.
    pub fn attempt(&mut self, Trick(places): &Trick) -> standin::Result<bool> {
        let mut wobbled = |place: [f32; 3]| {
            Vec3::from(place.map(|value| value + self.random.random_range(-WOBBLE..WOBBLE)))
        };
        let (mut hand, mut velocity) = (wobbled([1.5, 0.0, 0.0]), Vec3::ZERO);
        let mut legs = places.map(|(place, speed, pause)| (wobbled(place), speed, pause)).to_vec();
        legs.insert(0, (hand, 0.0, self.random.random_range(0.3..0.5)));
        legs.push((Vec3::ZERO, places[2].1, f32::MAX));
        let (mut leg, mut paused, mut contact) = (0, None, DuelContact::None);
        for _ in 0..MOST_FRAMES {
            let (place, speed, pause) = legs[leg];
            paused = paused
                .map(|paused| paused + FRAME_SECONDS)
                .or((hand.distance(place) < 0.08).then_some(0.0));
            if paused >= Some(pause) {
                (leg, paused) = (leg + 1, None);
            }
            velocity = velocity.move_towards(
                ((place - hand) * 20.0).clamp_length_max(speed),
                HAND_ACCELERATION * FRAME_SECONDS,
            );
            hand += velocity * FRAME_SECONDS;
            let mut view = DuelView::default();
            view.hand = hand.as_dvec3().into();
            contact = self.duel.step(&view, FRAME_US)?.contact;
            self.most_nodes = self.most_nodes.max(self.duel.info().nodes);
            if contact != DuelContact::None {
                break;
            }
        }
        self.duel.score(contact == DuelContact::Touched);
        self.duel.reset();
        Ok(contact == DuelContact::Touched)
    }

    /// The player's share of some attempts.
    pub fn success(
        &mut self,
        attempts: u32,
        mut trick: impl FnMut(&mut Random) -> Trick,
    ) -> standin::Result<f64> {
        let mut scored = 0;
        for _ in 0..attempts {
            let next = trick(&mut self.random);
            scored += u32::from(self.attempt(&next)?);
        }
        Ok(f64::from(scored) / f64::from(attempts))
    }
}

/// What a player does: tries things against the state machine until one scores nine times in ten, and keeps to it.
pub fn find_feint(seed: u64) -> standin::Result<Trick> {
    let mut table = Table::new("stage = 'machine'", seed)?;
    loop {
        let trick = Trick::random(&mut table.random);
        if table.attempt(&trick)? && table.success(30, |_| trick)? >= 0.9 {
            return Ok(trick);
        }
    }
}

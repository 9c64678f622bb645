//! The paddle game: a scripted hand tries to touch a block at the origin, which a duellist guards.

use glam::Vec3;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use standin::{Coordinates, Duel, DuelContact, DuelPose, DuelView, Result};

const FRAME_US: u64 = 11_111;
pub const FRAME_SECONDS: f32 = FRAME_US as f32 / 1e6;
/// An attempt that takes longer is nobody's point.
const MOST_FRAMES: u32 = 360;
/// Of a quick arm.
const HAND_ACCELERATION: f32 = 40.0;

/// Gives the velocity that a player wants, from where the hand is and every pose of the paddle so far.
pub type Moves = Box<dyn FnMut(Vec3, &[DuelPose]) -> Vec3>;

pub trait Player {
    /// Where the hand starts an attempt, and how it goes on.
    fn set_out(&self, random: &mut Random) -> (Vec3, Moves);
}

/// Each side's share of some attempts.
#[derive(Clone, Copy, Default)]
pub struct Points {
    pub player: f64,
    pub duellist: f64,
}

pub struct Table {
    duel: Duel,
    pub random: Random,
    /// The most that any decision has searched.
    pub most_nodes: u32,
}

impl Table {
    pub fn new(settings: &str, seed: u64) -> Result<Self> {
        Ok(Self {
            duel: Duel::new(settings, Coordinates::default(), seed)?,
            random: Random::seed_from_u64(seed),
            most_nodes: 0,
        })
    }

    fn attempt(&mut self, player: &dyn Player) -> Result<DuelContact> {
        let (mut hand, mut moves) = player.set_out(&mut self.random);
        let (mut velocity, mut poses, mut contact) = (Vec3::ZERO, Vec::new(), DuelContact::None);
        while contact == DuelContact::None && poses.len() < MOST_FRAMES as usize {
            velocity =
                velocity.move_towards(moves(hand, &poses), HAND_ACCELERATION * FRAME_SECONDS);
            hand += velocity * FRAME_SECONDS;
            let mut view = DuelView::default();
            view.hand = hand.as_dvec3().into();
            poses.push(self.duel.step(&view, FRAME_US)?);
            contact = poses[poses.len() - 1].contact;
            self.most_nodes = self.most_nodes.max(self.duel.info().nodes);
        }
        self.duel.score(contact == DuelContact::Touched);
        self.duel.reset();
        Ok(contact)
    }

    pub fn play(&mut self, attempts: u32, player: &dyn Player) -> Result<Points> {
        let contacts = (0..attempts).map(|_| self.attempt(player)).collect::<Result<Vec<_>>>()?;
        let share =
            |kind| contacts.iter().filter(|&&it| it == kind).count() as f64 / f64::from(attempts);
        Ok(Points { player: share(DuelContact::Touched), duellist: share(DuelContact::Blocked) })
    }
}

/// What a player does: tries things against a `stage` until one scores nine times in ten, and keeps to it.
pub fn find<P: Player>(stage: &str, seed: u64, draw: fn(&mut Random) -> P) -> Result<P> {
    let mut table = Table::new(&format!("stage = '{stage}'"), seed)?;
    loop {
        let player = draw(&mut table.random);
        if table.play(1, &player)?.player > 0.0 && table.play(30, &player)?.player >= 0.9 {
            return Ok(player);
        }
    }
}

//! The rules of one round.

mod abilities;
mod bomb;
mod pistol;
mod player;
#[cfg(test)]
mod tests;

pub use abilities::{Ability, Cloud, Grenade};
pub use bomb::{Bomb, FUSE_SECONDS};
pub use pistol::{MAGAZINE, SHOT_SECONDS};
pub use player::{Player, Side};

use crate::level::{Block, Level};
use crate::{FRAME_SECONDS, Random};
use glam::{Vec2, Vec3};
use rand::RngExt;
use standin::Action;

pub const ROUND_SECONDS: f32 = 120.0;
pub const PLAYERS: usize = 4;
const STRIDE: f32 = 1.8;

/// How a round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Each side at its spawn, and an attacker with the bomb.
    Spawns,
    /// The bomb just planted, the attackers on the site, and the defenders at their spawn.
    Planted,
    /// Everyone anywhere, which shows a learner how to get back from where its mistakes lead.
    Scattered {
        /// Whether the bomb is already planted.
        planted: bool,
    },
    /// One against one, 10 to 20 m apart with nothing between them, and facing anywhere.
    FaceOff,
}

/// How a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outcome {
    Exploded,
    DefendersEliminated,
    Defused,
    AttackersEliminated,
    TimeUp,
}

impl Outcome {
    /// Who won.
    pub fn winner(self) -> Side {
        match self {
            Self::Exploded | Self::DefendersEliminated => Side::Attack,
            Self::Defused | Self::AttackersEliminated | Self::TimeUp => Side::Defence,
        }
    }
}

/// In the order of the schema's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoiseKind {
    Footstep,
    Jump,
    Shot,
    BombBeep,
    GrenadeExplosion,
    BombDrop,
}

impl NoiseKind {
    /// How far it carries.
    pub fn range(self) -> f32 {
        match self {
            Self::Footstep | Self::Jump | Self::BombDrop => 20.0,
            Self::Shot | Self::BombBeep | Self::GrenadeExplosion => 60.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Noise {
    pub kind: NoiseKind,
    pub position: Vec3,
    pub maker: Option<usize>,
}

pub struct Game<'a> {
    pub level: &'a Level,
    /// The attackers, then the defenders.
    pub players: [Player; PLAYERS],
    pub bomb: Bomb,
    pub grenades: Vec<Grenade>,
    pub clouds: Vec<Cloud>,
    pub seconds_left: f32,
    pub outcome: Option<Outcome>,
    /// What the last frame made.
    pub noises: Vec<Noise>,
    pub events: Vec<(usize, &'static str)>,
    random: Random,
}

impl<'a> Game<'a> {
    pub fn new(level: &'a Level, start: Start, mut random: Random) -> Self {
        let anywhere = Block { min: Vec2::ZERO, max: Level::SIZE, height: 0.0 };
        let (areas, planted) = match start {
            Start::Spawns => ([Level::attack_spawn(), Level::defence_spawn()], false),
            Start::Planted => ([level.site(), Level::defence_spawn()], true),
            Start::Scattered { planted } => ([anywhere; 2], planted),
            Start::FaceOff => ([anywhere; 2], false),
        };
        let mut players: [Player; PLAYERS] = std::array::from_fn(|index| {
            let mut player = Player::new(index, areas[index / 2].free_spot(&mut random));
            player.body.yaw = random.random_range(0.0..360.0);
            if let Start::Scattered { .. } = start {
                player.body.pitch = random.random_range(-60.0..60.0);
            }
            player
        });
        if start == Start::FaceOff {
            let [first, mate, foe, other] = &mut players;
            (mate.health, other.health) = (0.0, 0.0);
            while !(10.0..20.0).contains(&first.body.place().distance(foe.body.place()))
                || level.obstacle(first.body.eye(), foe.body.center()).is_some()
            {
                [first.body.position, foe.body.position] =
                    [(); 2].map(|()| anywhere.free_spot(&mut random));
            }
        }
        let bomb = match planted {
            true => {
                Bomb::Planted { position: level.site().free_spot(&mut random), fuse: FUSE_SECONDS }
            }
            false => Bomb::Carried(random.random_range(0..2)),
        };
        Self {
            level,
            players,
            bomb,
            grenades: Vec::new(),
            clouds: Vec::new(),
            seconds_left: ROUND_SECONDS,
            outcome: None,
            noises: Vec::new(),
            events: Vec::new(),
            random,
        }
    }

    /// Plays one frame.
    pub fn advance(&mut self, inputs: &[Action; PLAYERS]) {
        self.noises.clear();
        self.events.clear();
        // All who began the frame alive get their shot, so that neither side fires first.
        let living = self.players.each_ref().map(Player::is_alive);
        for (index, input) in inputs.iter().enumerate().filter(|(index, _)| living[*index]) {
            self.players[index].count_down();
            self.walk(index, input);
        }
        for (index, input) in inputs.iter().enumerate().filter(|(index, _)| living[*index]) {
            self.use_pistol(index, input);
            self.use_abilities(index, input);
        }
        self.advance_abilities();
        self.advance_bomb(inputs);
        self.seconds_left = (self.seconds_left - FRAME_SECONDS).max(0.0);
        self.outcome = self.outcome.or_else(|| self.judge());
    }

    fn walk(&mut self, index: usize, input: &Action) {
        let player = &mut self.players[index];
        let jumped = player.body.advance(input);
        if !player.body.airborne {
            player.walked += player.body.velocity.length() * FRAME_SECONDS;
        }
        let stepped = player.walked >= STRIDE;
        player.walked %= STRIDE;
        for (made, kind) in [(jumped, NoiseKind::Jump), (stepped, NoiseKind::Footstep)] {
            self.noises.extend(made.then_some(Noise {
                kind,
                position: player.body.position,
                maker: Some(index),
            }));
        }
    }

    /// Once the bomb is planted, only it can end the round for the defenders.
    fn judge(&self) -> Option<Outcome> {
        let gone =
            |side| !self.players.iter().any(|player| player.side == side && player.is_alive());
        match self.bomb {
            _ if gone(Side::Defence) => Some(Outcome::DefendersEliminated),
            Bomb::Planted { .. } => None,
            _ if gone(Side::Attack) => Some(Outcome::AttackersEliminated),
            _ => (self.seconds_left == 0.0).then_some(Outcome::TimeUp),
        }
    }

    /// The living players who are not on `side`.
    pub fn foes_of(&self, side: Side) -> impl Iterator<Item = (usize, &Player)> {
        self.players
            .iter()
            .enumerate()
            .filter(move |(_, player)| player.side != side && player.is_alive())
    }

    fn hurt(&mut self, victim: usize, attacker: usize, damage: f32) {
        let player = &mut self.players[victim];
        player.health = (player.health - damage).max(0.0);
        if !player.is_alive() {
            self.events.extend([(victim, "death"), (attacker, "kill")]);
        }
    }
}

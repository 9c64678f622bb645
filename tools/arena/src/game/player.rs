//! One player's state.

use super::Ability;
use super::pistol::{MAGAZINE, RESERVE};
use crate::FRAME_SECONDS;
use crate::body::Body;
use glam::Vec3;

/// One of the two teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Plants the bomb.
    Attack,
    /// Prevents that, or defuses it.
    Defence,
}

impl Side {
    /// `attack` or `defence`.
    pub fn name(self) -> &'static str {
        ["attack", "defence"][self as usize]
    }
}

/// Each counts down to zero, in seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timers {
    pub next_shot: f32,
    pub reload: f32,
    pub being_shot: f32,
    pub blinded: f32,
    pub abilities_blocked: f32,
    pub next_pickup: f32,
    pub cooldowns: [f32; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub side: Side,
    /// Main and secondary.
    pub abilities: [Ability; 2],
    pub body: Body,
    pub health: f32,
    pub magazine: u32,
    pub reserve: u32,
    pub timers: Timers,
    /// For how long it has been planting or defusing, and holding the key that drops the bomb.
    pub working: f32,
    pub dropping: f32,
    /// Since the last footstep.
    pub walked: f32,
}

impl Player {
    /// Each side has a Controller, then an Initiator.
    pub(super) fn new(index: usize, position: Vec3) -> Self {
        Self {
            side: [Side::Attack, Side::Defence][index / 2],
            abilities: [[Ability::Smoke, Ability::Incendiary], [Ability::Blocker, Ability::Flash]]
                [index % 2],
            body: Body { position, ..Body::default() },
            health: 100.0,
            magazine: MAGAZINE,
            reserve: RESERVE,
            timers: Timers::default(),
            working: 0.0,
            dropping: 0.0,
            walked: 0.0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// Whether the ability in this slot can be used now.
    pub fn is_ready(&self, slot: usize) -> bool {
        self.timers.cooldowns[slot] == 0.0 && self.timers.abilities_blocked == 0.0
    }

    pub(super) fn count_down(&mut self) {
        let was_reloading = self.timers.reload > 0.0;
        let Timers {
            next_shot,
            reload,
            being_shot,
            blinded,
            abilities_blocked,
            next_pickup,
            cooldowns,
        } = &mut self.timers;
        for timer in [next_shot, reload, being_shot, blinded, abilities_blocked, next_pickup]
            .into_iter()
            .chain(cooldowns)
        {
            *timer = (*timer - FRAME_SECONDS).max(0.0);
        }
        if was_reloading && self.timers.reload == 0.0 {
            let rounds = self.reserve.min(MAGAZINE - self.magazine);
            (self.magazine, self.reserve) = (self.magazine + rounds, self.reserve - rounds);
        }
    }
}

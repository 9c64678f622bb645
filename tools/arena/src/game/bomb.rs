//! Carrying, dropping, planting and defusing.

use super::{Game, Noise, NoiseKind, Outcome, PLAYERS, Side};
use crate::FRAME_SECONDS;
use crate::controls::{Controls, Key};
use crate::level::Level;
use glam::Vec3;
use standin::Action;

pub const PLANT_SECONDS: f32 = 4.0;
pub const DEFUSE_SECONDS: f32 = 7.0;
pub const FUSE_SECONDS: f32 = 45.0;
const DROP_SECONDS: f32 = 0.25;
const PICKUP_REACH: f32 = 1.0;
const DEFUSE_REACH: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bomb {
    Carried(usize),
    Dropped(Vec3),
    Planted { position: Vec3, fuse: f32 },
}

impl Game<'_> {
    /// Whether holding the use key would plant or defuse now.
    pub fn can_work(&self, index: usize) -> bool {
        let player = &self.players[index];
        let in_place = match self.bomb {
            Bomb::Carried(carrier) => {
                carrier == index && self.level.site().contains(player.body.place())
            }
            Bomb::Dropped(_) => false,
            Bomb::Planted { position, .. } => {
                player.side == Side::Defence
                    && position.distance(player.body.position) <= DEFUSE_REACH
            }
        };
        in_place && player.is_alive() && !player.body.airborne
    }

    pub(super) fn advance_bomb(&mut self, inputs: &[Action; PLAYERS]) {
        for (index, input) in inputs.iter().enumerate() {
            self.work(index, input.holds(Key::Use) && self.can_work(index));
        }
        match &mut self.bomb {
            &mut Bomb::Carried(carrier) => self.carry(carrier, inputs[carrier].holds(Key::Drop)),
            &mut Bomb::Dropped(position) => {
                let mut attackers = self
                    .foes_of(Side::Defence)
                    .filter(|(_, player)| player.timers.next_pickup == 0.0);
                let finder = attackers
                    .find(|(_, player)| player.body.position.distance(position) <= PICKUP_REACH);
                let finder = finder.map(|(index, _)| index);
                drop(attackers);
                self.bomb = finder.map_or(self.bomb, Bomb::Carried);
            }
            Bomb::Planted { position, fuse } => {
                if fuse.fract() == 0.0 {
                    self.noises.push(Noise {
                        kind: NoiseKind::BombBeep,
                        position: *position,
                        maker: None,
                    });
                }
                *fuse -= FRAME_SECONDS;
                self.outcome = self.outcome.or((*fuse <= 0.0).then_some(Outcome::Exploded));
            }
        }
    }

    /// Letting go loses all progress.
    fn work(&mut self, index: usize, working: bool) {
        let player = &mut self.players[index];
        let (attempt, success, seconds) = match player.side {
            Side::Attack => ("plant_attempt", "plant", PLANT_SECONDS),
            Side::Defence => ("defuse_attempt", "defuse", DEFUSE_SECONDS),
        };
        self.events.extend((working && player.working == 0.0).then_some((index, attempt)));
        player.working = if working { player.working + FRAME_SECONDS } else { 0.0 };
        player.body.crouching = working;
        if player.working >= seconds {
            self.events.push((index, success));
            match player.side {
                Side::Attack => {
                    self.bomb = Bomb::Planted { position: player.body.position, fuse: FUSE_SECONDS }
                }
                Side::Defence => self.outcome = Some(Outcome::Defused),
            }
            player.working = 0.0;
        }
    }

    fn carry(&mut self, carrier: usize, dropping: bool) {
        let player = &mut self.players[carrier];
        player.dropping = if dropping { player.dropping + FRAME_SECONDS } else { 0.0 };
        if player.dropping >= DROP_SECONDS || !player.is_alive() {
            let position = player.body.position.with_z(Level::ground(player.body.place(), 0.0));
            (self.bomb, player.dropping, player.timers.next_pickup) =
                (Bomb::Dropped(position), 0.0, 2.0);
            self.noises.push(Noise { kind: NoiseKind::BombDrop, position, maker: None });
        }
    }
}

//! The four abilities. Each is a grenade, and only smoke affects the side that threw it.

use super::{Game, Noise, NoiseKind, PLAYERS};
use crate::FRAME_SECONDS;
use crate::body::GRAVITY;
use crate::controls::{Controls, Key};
use crate::level::Level;
use glam::Vec3;
use standin::Action;

const COOLDOWN_SECONDS: [f32; 2] = [60.0, 40.0];
const FUSE_SECONDS: f32 = 1.0;
const CLOUD_SECONDS: f32 = 7.0;
const FIRE_DAMAGE_PER_SECOND: f32 = 30.0;
const BLOCKER_RADIUS: f32 = 8.0;
const BLOCKED_SECONDS: f32 = 8.0;
const FLASH_RADIUS: f32 = 20.0;
const BLINDED_SECONDS: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Smoke,
    Incendiary,
    Blocker,
    Flash,
}

#[derive(Clone, Copy, Debug)]
pub struct Grenade {
    pub ability: Ability,
    pub thrower: usize,
    pub position: Vec3,
    velocity: Vec3,
    fuse: f32,
}

/// Smoke or fire on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Cloud {
    pub burns: bool,
    pub position: Vec3,
    thrower: usize,
    seconds_left: f32,
}

impl Cloud {
    pub const RADIUS: f32 = 2.5;

    fn hides(&self, from: Vec3, to: Vec3) -> bool {
        let along = (self.position - from).dot(to - from) / from.distance_squared(to);
        !self.burns && from.lerp(to, along.clamp(0.0, 1.0)).distance(self.position) < Self::RADIUS
    }
}

impl Game<'_> {
    /// Whether neither a wall nor smoke lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        !self.clouds.iter().any(|cloud| cloud.hides(from, to))
            && self.level.obstacle(from, to).is_none()
    }

    pub(super) fn use_abilities(&mut self, thrower: usize, input: &Action) {
        let player = &mut self.players[thrower];
        for (slot, key) in [Key::MainAbility, Key::SecondaryAbility].into_iter().enumerate() {
            if input.holds(key) && player.is_ready(slot) && !player.body.crouching {
                player.timers.cooldowns[slot] = COOLDOWN_SECONDS[slot];
                let (ability, position) = (player.abilities[slot], player.body.eye());
                let velocity = player.body.aim() * 14.0 + Vec3::Z * 5.0;
                self.grenades.push(Grenade {
                    ability,
                    thrower,
                    position,
                    velocity,
                    fuse: FUSE_SECONDS,
                });
                let name = ["smoke", "incendiary", "blocker", "flash"][ability as usize];
                self.events.extend([(thrower, name), (thrower, "ability")]);
            }
        }
    }

    pub(super) fn advance_abilities(&mut self) {
        for mut grenade in std::mem::take(&mut self.grenades) {
            grenade.velocity.z -= GRAVITY * FRAME_SECONDS;
            grenade.fuse -= FRAME_SECONDS;
            let next = grenade.position + grenade.velocity * FRAME_SECONDS;
            if grenade.fuse <= 0.0 || next.z <= Level::ground(next.truncate(), 0.1) {
                self.explode(grenade);
            } else {
                self.grenades.push(Grenade { position: next, ..grenade });
            }
        }
        self.clouds.iter_mut().for_each(|cloud| cloud.seconds_left -= FRAME_SECONDS);
        self.clouds.retain(|cloud| cloud.seconds_left > 0.0);
        for victim in 0..PLAYERS {
            let player = self.players[victim];
            let burns = |cloud: &&Cloud| {
                let inside = cloud.position.distance(player.body.position) < Cloud::RADIUS;
                cloud.burns && inside && self.players[cloud.thrower].side != player.side
            };
            if let Some(fire) = self.clouds.iter().find(burns).filter(|_| player.is_alive()) {
                self.hurt(victim, fire.thrower, FIRE_DAMAGE_PER_SECOND * FRAME_SECONDS);
            }
        }
    }

    fn explode(&mut self, Grenade { ability, thrower, position, .. }: Grenade) {
        self.noises.push(Noise { kind: NoiseKind::GrenadeExplosion, position, maker: None });
        if let Ability::Smoke | Ability::Incendiary = ability {
            let (burns, position) = (
                ability == Ability::Incendiary,
                position.with_z(Level::ground(position.truncate(), 0.0)),
            );
            return self.clouds.push(Cloud {
                burns,
                position,
                thrower,
                seconds_left: CLOUD_SECONDS,
            });
        }
        let foes: Vec<_> = self
            .foes_of(self.players[thrower].side)
            .map(|(foe, player)| (foe, player.body))
            .collect();
        for (foe, body) in foes {
            let (distance, facing) =
                (body.eye().distance(position), body.aim().dot(position - body.eye()) > 0.0);
            if ability == Ability::Blocker && distance < BLOCKER_RADIUS {
                self.players[foe].timers.abilities_blocked = BLOCKED_SECONDS;
            }
            if ability == Ability::Flash
                && distance < FLASH_RADIUS
                && facing
                && self.is_clear(body.eye(), position)
            {
                self.players[foe].timers.blinded = BLINDED_SECONDS;
            }
        }
    }
}

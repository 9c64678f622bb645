//! The one weapon.

use super::{Game, Noise, NoiseKind};
use crate::controls::{Controls, Key};
use rand::RngExt;
use standin::Action;

pub const MAGAZINE: u32 = 12;
pub const RESERVE: u32 = 48;
const DAMAGE: f32 = 26.0;
pub const SHOT_SECONDS: f32 = 0.25;
const RELOAD_SECONDS: f32 = 1.75;
const RANGE: f32 = 100.0;
/// Degrees of spread for a shot taken standing, and more for each metre a second.
const SPREAD: f32 = 0.3;
const SPREAD_PER_SPEED: f32 = 0.4;
/// Degrees by which firing, and being hit, jolt the view.
const RECOIL: f32 = 1.0;
const FLINCH: f32 = 3.0;

impl Game<'_> {
    pub(super) fn use_pistol(&mut self, index: usize, input: &Action) {
        let player = &mut self.players[index];
        if player.timers.reload > 0.0 || player.body.crouching {
            return;
        }
        if input.holds(Key::Fire) && player.magazine > 0 {
            if player.timers.next_shot == 0.0 {
                self.shoot(index);
            }
        } else if input.holds(Key::Reload) && player.magazine < MAGAZINE && player.reserve > 0 {
            player.timers.reload = RELOAD_SECONDS;
        }
    }

    fn shoot(&mut self, index: usize) {
        let player = &mut self.players[index];
        (player.magazine, player.timers.next_shot) = (player.magazine - 1, SHOT_SECONDS);
        let (mut barrel, side) = (player.body, player.side);
        let spread = SPREAD + SPREAD_PER_SPEED * barrel.velocity.length();
        barrel.turn(
            self.random.random_range(-spread..spread),
            self.random.random_range(-spread..spread),
        );
        player.body.turn(self.random.random_range(-RECOIL..RECOIL) / 2.0, RECOIL);

        let (origin, direction) = (barrel.eye(), barrel.aim());
        self.noises.push(Noise { kind: NoiseKind::Shot, position: origin, maker: Some(index) });
        self.events.push((index, "shot"));
        let reach = self.level.obstacle(origin, origin + direction * RANGE).unwrap_or(RANGE);
        let hits = self
            .foes_of(side)
            .filter_map(|(foe, player)| Some((foe, player.body.hit_by(origin, direction)?)));
        if let Some((foe, _)) = hits.filter(|hit| hit.1 < reach).min_by(|a, b| a.1.total_cmp(&b.1))
        {
            let victim = &mut self.players[foe];
            victim.timers.being_shot = 0.5;
            victim.body.turn(
                self.random.random_range(-FLINCH..FLINCH),
                self.random.random_range(-FLINCH..FLINCH),
            );
            self.hurt(foe, index, DAMAGE);
        }
    }
}

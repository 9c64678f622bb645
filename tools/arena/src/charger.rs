//! A script for one kind of play: look for a foe, close in, and shoot. It knows only what it sees, and
//! its aim wanders as a person's does.

use crate::Random;
use crate::controls::{Controls, Key};
use crate::game::Game;
use glam::Vec2;
use rand::RngExt;
use standin::Action;

const HALF_VIEW_DEG: f32 = 45.0;
/// The share of the remaining turn that a frame makes.
const AIM_GAIN: f32 = 0.25;
const SEARCH_DEG_PER_FRAME: f32 = 5.0;
/// It opens fire within the first, and stops at the second.
const FIRING_DISTANCE: f32 = 7.0;
const CLOSEST_DISTANCE: f32 = 1.5;
/// How far the aim's error moves in a frame, and the share of it that stays.
const AIM_DRIFT_DEG: f32 = 2.0;
const AIM_DRIFT_KEPT: f32 = 0.8;

pub struct Charger {
    random: Random,
    aim_error: Vec2,
}

impl Charger {
    pub fn new(random: Random) -> Self {
        Self { random, aim_error: Vec2::ZERO }
    }

    /// The first attacker's input for one frame.
    pub fn act(&mut self, game: &Game) -> Action {
        let mut drift = || self.random.random_range(-AIM_DRIFT_DEG..AIM_DRIFT_DEG);
        self.aim_error = self.aim_error * AIM_DRIFT_KEPT + Vec2::new(drift(), drift());
        let (me, mut input) = (&game.players[0], Action::default());
        let in_view = game.foes_of(me.side).filter_map(|(_, foe)| {
            let (off, center) = (me.body.turn_towards(foe.body.center()), foe.body.center());
            let seen =
                off.abs().max_element() <= HALF_VIEW_DEG && game.is_clear(me.body.eye(), center);
            (seen && me.timers.blinded == 0.0).then_some((off, center.distance(me.body.center())))
        });
        let turn = match in_view.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((off, distance)) => {
                input.hold(Key::Forward, distance > CLOSEST_DISTANCE);
                let on_target = off.x.abs().to_radians() * distance < 0.4;
                input.hold(Key::Fire, distance < FIRING_DISTANCE && on_target);
                (off + self.aim_error) * AIM_GAIN
            }
            None => Vec2::new(SEARCH_DEG_PER_FRAME, -me.body.pitch * AIM_GAIN),
        };
        [input.turn_right_deg, input.turn_up_deg] = turn.into();
        input.hold(Key::Reload, !input.holds(Key::Fire) || me.magazine == 0);
        input
    }
}

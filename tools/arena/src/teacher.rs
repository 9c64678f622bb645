//! A scripted player with a person's limits: it takes time to react, its aim wanders, and it knows
//! of foes only what it sees and hears. Like a person, it knows the level and where the bomb is.

use crate::body::Body;
use crate::controls::{Controls, Key};
use crate::game::{Bomb, Game, MAGAZINE, NoiseKind, Player, Side};
use crate::waypoints::Waypoints;
use crate::{FRAME_SECONDS, Random};
use glam::{Vec2, Vec3};
use rand::RngExt;
use standin::Action;

const REACTION_SECONDS: f32 = 0.25;
const HALF_VIEW_DEG: f32 = 45.0;
const MAX_TURN_DEG_PER_SECOND: f32 = 480.0;
/// The share of the remaining turn that a frame makes.
const AIM_GAIN: f32 = 0.3;
const WALK_GAIN: f32 = 0.15;
const SCAN_DEG_PER_SECOND: f32 = 96.0;
/// How far the aim's error moves in a frame, and the share of it that stays.
const AIM_DRIFT_DEG: f32 = 0.6;
const AIM_DRIFT_KEPT: f32 = 0.9;
/// It closes in on foes beyond this distance, and stands still to shoot at nearer ones.
const FIGHTING_DISTANCE: f32 = 14.0;

pub struct Teacher {
    index: usize,
    random: Random,
    /// For how long some foe has been in view.
    seen_seconds: f32,
    /// Where a foe was last heard, and for how much longer that is worth a look.
    heard: (Vec3, f32),
    aim_error: Vec2,
}

impl Teacher {
    pub fn new(index: usize, random: Random) -> Self {
        Self { index, random, seen_seconds: 0.0, heard: (Vec3::ZERO, 0.0), aim_error: Vec2::ZERO }
    }

    /// The input for one frame.
    pub fn act(&mut self, game: &Game, waypoints: &Waypoints) -> Action {
        let (me, mut input) = (&game.players[self.index], Action::default());
        let foe = self.watch(game, me);
        self.listen(game, me);
        let (goal, near_enough) = self.goal(game, me);
        let distance = goal.distance(me.body.place());
        let threatened = me.timers.being_shot > 0.0;

        if me.working > 0.0 && !threatened {
            input.hold(Key::Use, true);
        } else if let Some(foe) = foe.filter(|_| me.magazine + me.reserve > 0) {
            self.fight(me, foe, &mut input);
        } else if self.heard.1 > 0.0 && threatened {
            turn(&mut input, me.body.turn_towards(self.heard.0) * AIM_GAIN);
        } else if distance > near_enough {
            walk(&me.body, waypoints.next(me.body.place(), goal), &mut input);
            input.hold(Key::Jump, distance > 8.0 && self.now_and_then(0.05));
        } else if game.can_work(self.index) {
            input.hold(Key::Use, true);
        } else {
            let scan = Vec2::new(SCAN_DEG_PER_SECOND * FRAME_SECONDS, -me.body.pitch * WALK_GAIN);
            turn(
                &mut input,
                if self.heard.1 > 0.0 {
                    me.body.turn_towards(self.heard.0) * WALK_GAIN
                } else {
                    scan
                },
            );
        }
        input.hold(
            Key::Reload,
            me.reserve > 0 && me.magazine <= if foe.is_some() { 0 } else { MAGAZINE / 2 },
        );
        let mate = &game.players[self.index ^ 1];
        let fitter_mate = me.health < 30.0
            && mate.health > 70.0
            && mate.body.position.distance(me.body.position) < 4.0;
        input.hold(
            Key::Drop,
            game.bomb == Bomb::Carried(self.index) && fitter_mate && me.working == 0.0,
        );
        input
    }

    /// The foe nearest to the crosshair, once there has been time to react.
    fn watch<'a>(&mut self, game: &'a Game, me: &Player) -> Option<&'a Body> {
        let off_center = |body: &Body| me.body.turn_towards(body.center()).abs().max_element();
        let bodies =
            game.foes_of(me.side).map(|(_, foe)| &foe.body).filter(|_| me.timers.blinded == 0.0);
        let visible = bodies.filter(|body| {
            off_center(body) <= HALF_VIEW_DEG && game.is_clear(me.body.eye(), body.center())
        });
        let nearest = visible.min_by(|a, b| off_center(a).total_cmp(&off_center(b)));
        self.seen_seconds = if nearest.is_some() { self.seen_seconds + FRAME_SECONDS } else { 0.0 };
        nearest.filter(|_| self.seen_seconds >= REACTION_SECONDS)
    }

    fn listen(&mut self, game: &Game, me: &Player) {
        self.heard.1 -= FRAME_SECONDS;
        for noise in game.noises.iter().filter(|noise| noise.kind == NoiseKind::Shot) {
            let from_foe = noise.maker.is_some_and(|maker| game.players[maker].side != me.side);
            if from_foe && noise.position.distance(me.body.eye()) < noise.kind.range() / 3.0 {
                self.heard = (noise.position, 0.5);
            }
        }
    }

    fn now_and_then(&mut self, per_second: f32) -> bool {
        self.random.random::<f32>() < per_second * FRAME_SECONDS
    }

    /// Where to be, and how near to it.
    fn goal(&self, game: &Game, me: &Player) -> (Vec2, f32) {
        let site = game.level.site().center();
        match (game.bomb, me.side) {
            (Bomb::Dropped(position), Side::Attack) => (position.truncate(), 0.5),
            (Bomb::Planted { position, .. }, _) => (position.truncate(), 1.3),
            _ => (site, 2.2),
        }
    }

    fn fight(&mut self, me: &Player, foe: &Body, input: &mut Action) {
        let mut drift = || self.random.random_range(-AIM_DRIFT_DEG..AIM_DRIFT_DEG);
        self.aim_error = self.aim_error * AIM_DRIFT_KEPT + Vec2::new(drift(), drift());
        let (off, distance) = (
            me.body.turn_towards(foe.center()) + self.aim_error,
            foe.position.distance(me.body.position),
        );
        turn(input, off * AIM_GAIN);
        let target_deg = Vec2::new(0.5, 0.9) / distance * 1f32.to_degrees() + 0.5;
        input.hold(Key::Fire, off.abs().cmple(target_deg).all());
        input.hold(Key::Forward, distance > FIGHTING_DISTANCE);

        let in_throwing_range = (5.0..16.0).contains(&distance) && off.x.abs() < 10.0;
        input.hold(
            Key::SecondaryAbility,
            in_throwing_range && me.is_ready(1) && self.now_and_then(0.7),
        );
        input.hold(
            Key::MainAbility,
            in_throwing_range && me.is_ready(0) && me.health < 60.0 && self.now_and_then(1.5),
        );
        input.hold(
            Key::Jump,
            me.timers.being_shot > 0.0 && me.timers.reload > 0.0 && self.now_and_then(3.0),
        );
    }
}

/// Faces `target` and walks there, sidestepping while the turn is still under way.
fn walk(body: &Body, target: Vec2, input: &mut Action) {
    let off = body.turn_towards(target.extend(body.eye().z));
    turn(input, off * WALK_GAIN);
    input.hold(Key::Forward, off.x.abs() < 65.0);
    input.hold(Key::Right, (30.0..120.0).contains(&off.x));
    input.hold(Key::Left, (30.0..120.0).contains(&-off.x));
    input.hold(Key::Back, off.x.abs() >= 120.0);
}

fn turn(input: &mut Action, degrees: Vec2) {
    [input.turn_right_deg, input.turn_up_deg] =
        degrees.clamp_length_max(MAX_TURN_DEG_PER_SECOND * FRAME_SECONDS).into();
}

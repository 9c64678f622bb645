use super::*;
use crate::controls::{Controls, Key};
use rand::SeedableRng;

/// Everyone in a row across the open ground by the site, the sides facing each other 8 m apart.
fn face_to_face(level: &Level, start: Start) -> Game<'_> {
    let mut game = Game::new(level, start, Random::seed_from_u64(0));
    for (index, player) in game.players.iter_mut().enumerate() {
        player.body.position = Vec3::new([31.0, 39.0][index / 2], [5.0, 9.0][index % 2], 0.0);
        player.body.yaw = [0.0, 180.0][index / 2];
    }
    game
}

/// The seconds for which `player` holds `key` until `done`.
fn hold(game: &mut Game, player: usize, key: Key, done: impl Fn(&Game) -> bool) -> f32 {
    let mut inputs = [Action::default(); PLAYERS];
    inputs[player].hold(key, true);
    let frames = (1..=5000).find(|_| {
        game.advance(&inputs);
        done(game)
    });
    frames.expect("it never happened") as f32 * FRAME_SECONDS
}

fn wait(game: &mut Game, done: impl Fn(&Game) -> bool) -> f32 {
    hold(game, 3, Key::Drop, done)
}

#[test]
fn planting_takes_four_seconds_and_the_fuse_forty_five() {
    let level = Level::default();
    let mut game = face_to_face(&level, Start::Spawns);
    game.bomb = Bomb::Carried(0);
    assert_eq!(hold(&mut game, 0, Key::Use, |game| matches!(game.bomb, Bomb::Planted { .. })), 4.0);
    game.players[..2].iter_mut().for_each(|player| player.health = 0.0);
    assert!((wait(&mut game, |game| game.outcome.is_some()) - 45.0).abs() <= FRAME_SECONDS);
    assert_eq!(game.outcome, Some(Outcome::Exploded));
}

#[test]
fn defusing_takes_seven_unbroken_seconds() {
    let level = Level::default();
    let mut game = face_to_face(&level, Start::Planted);
    game.bomb = Bomb::Planted { position: game.players[2].body.position, fuse: FUSE_SECONDS };
    hold(&mut game, 2, Key::Use, |game| game.players[2].working > 6.0);
    wait(&mut game, |_| true);
    assert_eq!(hold(&mut game, 2, Key::Use, |game| game.outcome.is_some()), 7.0);
    assert_eq!(game.outcome, Some(Outcome::Defused));
}

#[test]
fn the_defenders_win_after_two_minutes_without_a_plant() {
    let level = Level::default();
    let mut game = face_to_face(&level, Start::Spawns);
    assert_eq!(wait(&mut game, |game| game.outcome.is_some()), 120.0);
    assert_eq!(game.outcome.map(Outcome::winner), Some(Side::Defence));
}

#[test]
fn four_hits_kill_the_carrier_who_drops_the_bomb_and_a_reload_refills() {
    let level = Level::default();
    let mut game = face_to_face(&level, Start::Spawns);
    (game.bomb, game.players[2].body.pitch) = (Bomb::Carried(0), -6.0);
    hold(&mut game, 2, Key::Fire, |game| !game.players[0].is_alive());
    assert_eq!(
        (game.players[2].magazine, game.bomb),
        (8, Bomb::Dropped(game.players[0].body.position))
    );
    assert!(game.events.contains(&(2, "kill")));
    hold(&mut game, 2, Key::Reload, |game| game.players[2].magazine == 12);
    assert_eq!(game.players[2].reserve, 44);
}

#[test]
fn each_ability_has_its_effect() {
    let level = Level::default();
    let throw = |player: usize, key: Key, effect: fn(&Game) -> bool| {
        let mut game = face_to_face(&level, Start::Spawns);
        game.players[player].body.pitch = -18.0;
        assert!(!effect(&game) && hold(&mut game, player, key, effect) < 1.0);
    };
    throw(0, Key::MainAbility, |game| {
        !game.is_clear(game.players[0].body.eye(), game.players[2].body.eye())
    });
    throw(0, Key::SecondaryAbility, |game| game.players[2].health < 100.0);
    throw(1, Key::MainAbility, |game| !game.players[3].is_ready(0));
    throw(1, Key::SecondaryAbility, |game| game.players[3].timers.blinded > 0.0);
}

#[test]
fn a_crate_stops_a_walk_but_not_a_jump() {
    let level = Level::default();
    let mut game = face_to_face(&level, Start::Spawns);
    game.players[0].body.position = Vec3::new(22.0, 7.0, 0.0);
    hold(&mut game, 0, Key::Forward, |game| game.seconds_left < 118.0);
    assert!((23.4..23.6).contains(&game.players[0].body.position.x));
    hold(&mut game, 0, Key::Jump, |game| game.players[0].body.position.z > 0.7);
    hold(&mut game, 0, Key::Forward, |game| !game.players[0].body.airborne);
    assert_eq!(game.players[0].body.position.z, 0.9);
}

//! The game's state in the terms of the `tactical-shooter` schema.

use crate::body::RADIUS;
use crate::game::{Ability, Bomb, Cloud, Game, Player, Side};
use glam::Vec3;
use standin::{Entity, Pose, Shape, Sound};

/// In the order of the schema's classes.
#[derive(Clone, Copy)]
enum Class {
    Player,
    Grenade,
    Smoke,
    Fire,
    DroppedBomb,
    PlantedBomb,
    BombSite,
}

pub fn entity_id(player: usize) -> u64 {
    player as u64 + 1
}

pub const fn team(side: Side) -> u32 {
    side as u32 + 1
}

pub fn pose(Player { body, .. }: &Player) -> Pose {
    Pose {
        position: body.position.as_dvec3().into(),
        eye_offset: (body.eye() - body.position).into(),
        velocity: body.velocity.into(),
        yaw_deg: body.yaw,
        pitch_deg: body.pitch,
    }
}

pub fn entities(game: &Game) -> Vec<Entity> {
    let entity = |class: Class, center: Vec3, shape| {
        Entity::new(class as u32, center.as_dvec3().into(), shape)
    };
    let ball = |radius| Shape::Sphere { radius };
    let slab = |half: Vec3| Shape::Box { half_extents: half.into(), yaw_deg: 0.0 };
    let site = game.level.site();
    let mut all = vec![entity(
        Class::BombSite,
        site.center().extend(0.05),
        slab((site.max - site.center()).extend(0.05)),
    )];
    for (index, Player { body, side, .. }) in
        game.players.iter().enumerate().filter(|(_, player)| player.is_alive())
    {
        let shape = Shape::Capsule { radius: RADIUS, half_height: body.height() / 2.0 };
        all.push(
            entity(Class::Player, body.center(), shape)
                .with_id(entity_id(index))
                .with_team(team(*side)),
        );
    }
    for grenade in &game.grenades {
        all.push(
            entity(Class::Grenade, grenade.position, ball(0.15))
                .with_team(team(game.players[grenade.thrower].side)),
        );
    }
    all.extend(game.clouds.iter().map(|cloud| match cloud.burns {
        true => entity(Class::Fire, cloud.position + Vec3::Z * 0.3, slab(Vec3::new(2.2, 2.2, 0.3))),
        false => entity(Class::Smoke, cloud.position, ball(Cloud::RADIUS)),
    }));
    all.extend(match game.bomb {
        Bomb::Carried(_) => None,
        Bomb::Dropped(position) => {
            Some(entity(Class::DroppedBomb, position + Vec3::Z * 0.25, ball(0.25)))
        }
        Bomb::Planted { position, .. } => {
            Some(entity(Class::PlantedBomb, position + Vec3::Z * 0.25, ball(0.25)))
        }
    });
    all
}

pub fn sounds(game: &Game) -> Vec<Sound> {
    let sounds = game.noises.iter().map(|noise| {
        let sound = Sound::new(noise.kind as u32, noise.position.as_dvec3().into())
            .with_range(noise.kind.range());
        sound.with_source(noise.maker.map_or(0, entity_id))
    });
    sounds.collect()
}

/// Named, so that a test can hold them against the schema.
pub fn features(game: &Game, index: usize) -> [(&'static str, f32); 27] {
    let player = &game.players[index];
    let (body, timers, attacking) = (&player.body, &player.timers, player.side == Side::Attack);
    let has = |ability: Ability| {
        (0..2).any(|slot| player.abilities[slot] == ability && player.is_ready(slot)).into()
    };
    let (planting, defusing) =
        if attacking { (player.working, 0.0) } else { (0.0, player.working) };
    let fuse = if let Bomb::Planted { fuse, .. } = game.bomb { fuse } else { 0.0 };
    [
        ("attacking", attacking.into()),
        ("jumping", (body.airborne && body.velocity.z > 0.0).into()),
        ("falling", (body.airborne && body.velocity.z <= 0.0).into()),
        ("shooting", (timers.next_shot > 0.0).into()),
        ("being_shot", (timers.being_shot > 0.0).into()),
        ("crouching", body.crouching.into()),
        ("has_ability_blocker", has(Ability::Blocker)),
        ("has_smoke", has(Ability::Smoke)),
        ("has_incendiary", has(Ability::Incendiary)),
        ("has_flash", has(Ability::Flash)),
        ("main_cooldown", timers.cooldowns[0]),
        ("secondary_cooldown", timers.cooldowns[1]),
        ("health", player.health),
        ("pitch", body.pitch),
        ("yaw", body.yaw),
        ("reserve_ammo", player.reserve as f32),
        ("magazine_ammo", player.magazine as f32),
        ("has_bomb", (game.bomb == Bomb::Carried(index)).into()),
        ("teammate_has_bomb", (game.bomb == Bomb::Carried(index ^ 1)).into()),
        ("dropping_bomb", (player.dropping > 0.0).into()),
        ("planting", (planting > 0.0).into()),
        ("defusing", (defusing > 0.0).into()),
        ("bomb_planted", (fuse > 0.0).into()),
        ("plant_seconds", planting),
        ("defuse_seconds", defusing),
        ("fuse_seconds", fuse),
        ("round_seconds", game.seconds_left),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::NoiseKind;
    use crate::{Level, Random, Start};
    use rand::SeedableRng;
    use standin::{Field, Schema};

    #[test]
    fn indices_follow_the_schema() {
        let (schema, level) = (Schema::preset("tactical-shooter").unwrap(), Level::default());
        let game = Game::new(&level, Start::Spawns, Random::seed_from_u64(0));
        assert_eq!(schema.names(Field::Feature), features(&game, 0).map(|feature| feature.0));
        use Class::*;
        let classes = [Player, Grenade, Smoke, Fire, DroppedBomb, PlantedBomb, BombSite];
        assert_eq!(
            classes.map(|class| schema.names(Field::Class)[class as usize]),
            ["player", "grenade", "smoke", "fire", "dropped_bomb", "planted_bomb", "bomb_site"]
        );
        use NoiseKind::*;
        assert_eq!(
            [Footstep, Jump, Shot, BombBeep, GrenadeExplosion, BombDrop]
                .map(|kind| schema.names(Field::Sound)[kind as usize]),
            ["footstep", "jump", "shot", "bomb_beep", "grenade_explosion", "bomb_drop"]
        );
    }
}

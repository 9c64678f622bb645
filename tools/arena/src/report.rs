//! What happened in a round.

use crate::game::{Bomb, Game, PLAYERS, SHOT_SECONDS};
use crate::{Outcome, Side};
use glam::Vec2;

/// A played round.
#[derive(Clone, Debug)]
pub struct Round {
    /// How it ended.
    pub outcome: Outcome,
    /// Its length.
    pub seconds: f32,
    /// The state at each decision.
    pub frames: Vec<Frame>,
}

/// The round from above, at one decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The attackers, then the defenders.
    pub players: [PlayerFrame; PLAYERS],
    /// Where the bomb is, carried or not.
    pub bomb: Vec2,
    /// Whether it is planted.
    pub planted: bool,
    /// The centres of smoke.
    pub smoke: Vec<Vec2>,
    /// The centres of fire.
    pub fire: Vec<Vec2>,
}

/// One player in a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerFrame {
    /// On the ground plan.
    pub place: Vec2,
    /// Degrees from x towards y.
    pub yaw: f32,
    /// 0 once dead.
    pub health: f32,
    /// Whether it has fired since the last decision.
    pub fired: bool,
    /// Whether it holds a move key until the next decision.
    pub moving: bool,
}

impl Frame {
    /// The time from one to the next.
    pub const SECONDS: f32 = 2.0 * crate::FRAME_SECONDS;

    pub(crate) fn new(game: &Game, moving: [bool; PLAYERS]) -> Self {
        let clouds = |burns| {
            game.clouds
                .iter()
                .filter(move |cloud| cloud.burns == burns)
                .map(|cloud| cloud.position.truncate())
        };
        let player = |index: usize| {
            let player = &game.players[index];
            let fired = player.is_alive() && player.timers.next_shot > SHOT_SECONDS - Self::SECONDS;
            PlayerFrame {
                place: player.body.place(),
                yaw: player.body.yaw,
                health: player.health,
                fired,
                moving: moving[index],
            }
        };
        Self {
            players: std::array::from_fn(player),
            bomb: match game.bomb {
                Bomb::Carried(carrier) => game.players[carrier].body.place(),
                Bomb::Dropped(position) | Bomb::Planted { position, .. } => position.truncate(),
            },
            planted: matches!(game.bomb, Bomb::Planted { .. }),
            smoke: clouds(false).collect(),
            fire: clouds(true).collect(),
        }
    }
}

impl Round {
    /// For each decision of a living player on `side`, whether it was stuck: holding a move key at
    /// under a metre a second.
    pub fn stuck(&self, side: Side) -> impl Iterator<Item = bool> {
        self.frames.windows(2).flat_map(move |pair| {
            let players =
                pair[0].players.iter().zip(&pair[1].players).skip(2 * side as usize).take(2);
            let living = players.filter(|(_, after)| after.health > 0.0);
            living.map(|(before, after)| {
                before.moving && before.place.distance(after.place) < Frame::SECONDS
            })
        })
    }
}

//! Minimax over the model of the player, ever deeper, a node at a time.

use super::habits::{Extras, Habits, Prospects};
use super::motion::{Hand, Paddle, nearest_approach};
use super::settings::Settings;
use crate::stored::{self, stored_as};

const SUBSTEPS: u32 = 3;
/// A point counts this much less for each decision that it lies ahead.
const DISCOUNT: f32 = 0.95;

/// Where a decision starts from. With the count of nodes, it is all that need be saved.
#[derive(Clone, Copy, Default)]
pub(super) struct Root {
    pub hand: Hand,
    pub paddle: Paddle,
    pub extras: Extras,
    pub effort: f32,
    /// It is tried first, and wins a tie.
    pub favourite: usize,
}

stored_as!(Root => stored::duel::Root { hand, paddle, extras, effort, favourite });

#[derive(Clone, Copy)]
struct Frame {
    hand: Hand,
    paddle: Paddle,
    ways: Prospects,
    /// The move and the way that are being tried.
    tried: usize,
    way: usize,
    /// The value and the number of the best move so far, and the worst outcome so far of this one.
    best: (f32, usize),
    worst: f32,
    /// At this value, the player would not come here.
    enough: f32,
}

#[derive(Clone, Default)]
pub(super) struct Minimax {
    stack: Vec<Frame>,
    /// The deepest search that is complete.
    pub depth: u32,
    pub best: usize,
    pub nodes: u32,
}

impl Minimax {
    pub fn begin(&mut self, root: &Root) {
        self.stack.clear();
        (self.depth, self.best, self.nodes) = (0, root.favourite, 0);
    }

    /// Goes on until it has visited `limit` nodes in all.
    pub fn advance(&mut self, settings: &Settings, habits: &Habits, root: &Root, limit: u32) {
        let count = settings.moves.len();
        let frame = |hand, paddle, enough| Frame {
            hand,
            paddle,
            ways: habits.foresee(settings, &hand, &root.extras),
            tried: 0,
            way: 0,
            best: (f32::MIN, root.favourite),
            worst: f32::MAX,
            enough,
        };
        while self.depth < settings.depth {
            let level = self.stack.len() as u32;
            let Some(top) = self.stack.last_mut() else {
                self.stack.push(frame(root.hand, root.paddle, f32::MAX));
                continue;
            };
            let chosen = (root.favourite + top.tried) % count;
            if top.tried == count || top.best.0 >= top.enough {
                let (value, best) = top.best;
                self.stack.pop();
                match self.stack.last_mut() {
                    Some(parent) => parent.take(DISCOUNT * value),
                    None => (self.depth, self.best) = (self.depth + 1, best),
                }
            } else if let Some(next) =
                top.ways.get(top.way).copied().flatten().filter(|_| top.worst > top.best.0)
            {
                if self.nodes >= limit {
                    return;
                }
                self.nodes += 1;
                let (paddle, outcome) = play(settings, top, chosen, root.effort, &next);
                match outcome
                    .or_else(|| (level > self.depth).then(|| cover(settings, &next, &paddle)))
                {
                    Some(value) => top.take(value),
                    None => {
                        let enough = (top.worst / DISCOUNT).min(f32::MAX);
                        self.stack.push(frame(next, paddle, enough));
                    }
                }
            } else {
                if top.way > 0 && top.worst > top.best.0 {
                    top.best = (top.worst, chosen);
                }
                (top.tried, top.way, top.worst) = (top.tried + 1, 0, f32::MAX);
            }
        }
    }
}

impl Frame {
    fn take(&mut self, value: f32) {
        (self.worst, self.way) = (self.worst.min(value), self.way + 1);
    }
}

/// Simulates one decision. The outcome is above 1 for a block, more so for a sure one, and below -1 for a touch.
fn play(
    settings: &Settings,
    from: &Frame,
    chosen: usize,
    effort: f32,
    next: &Hand,
) -> (Paddle, Option<f32>) {
    let (mut paddle, mut hand, mut gap) = (from.paddle, from.hand.position, f32::MAX);
    let velocity = (next.position - hand) / settings.decision_seconds;
    for substep in 1..=SUBSTEPS {
        let (before, after) = (
            paddle.position - hand,
            from.hand.position.lerp(next.position, substep as f32 / SUBSTEPS as f32),
        );
        paddle.advance(
            settings,
            &settings.moves[chosen],
            effort,
            Hand { position: hand, velocity }.led(settings),
            settings.decision_seconds / SUBSTEPS as f32,
        );
        gap = gap.min(nearest_approach(before, paddle.position - after) / settings.block_radius);
        if gap > 1.0 && nearest_approach(hand, after) <= settings.target_radius {
            return (paddle, Some(-1.0 - gap.min(5.0) / 10.0));
        }
        hand = after;
    }
    (paddle, (gap <= 1.0).then_some(2.0 - gap))
}

/// Between -1 and 0: how near the paddle is to the line from the hand to the target.
fn cover(settings: &Settings, hand: &Hand, paddle: &Paddle) -> f32 {
    let soon = paddle.position + paddle.velocity * settings.decision_seconds;
    let off = nearest_approach(soon - hand.position, soon);
    -off / (off + settings.reach)
}

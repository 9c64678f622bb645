//! A melee opponent that learns the player's habits. See `docs/opponents.md`.

mod habits;
mod memory;
mod minimax;
mod motion;
mod settings;

use crate::coordinates::Coordinates;
use crate::error::{Result, ensure, error, finite, length, within};
use crate::math::{Random, sin_cos_degrees, stream, uniform};
use crate::stored::{self, Store, stored_as};
use glam::{DVec3, Vec2, Vec3};
use habits::{Habits, voxel};
use minimax::{Minimax, Root};
use motion::{Hand, Paddle, nearest_approach};
use settings::{Settings, Stage};

/// How far one point moves the dial.
const DIAL_STEP: f32 = 0.12;
/// A hand further off than this many reaches is no nearer for the purpose.
const FURTHEST_HAND: f32 = 8.0;

/// What a duellist sees in one frame, in the host's axes and units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DuelView<'a> {
    /// The player's hand, or the tip of their weapon.
    pub hand: [f64; 3],
    /// What the player is trying to touch.
    pub target: [f64; 3],
    /// The way that the duellist faces, so that what it learns turns with it.
    pub yaw_deg: f32,
    /// One value for each entry of the settings' `state`.
    pub state: &'a [f32],
}

/// Who touched what in a frame, by the settings' radii.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DuelContact {
    /// Nobody.
    #[default]
    None,
    /// The duellist's paddle met the hand.
    Blocked,
    /// The hand reached the target.
    Touched,
}

/// Where a duellist's hand or sword should be, for a rig to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DuelPose {
    /// In the host's axes and units.
    pub position: [f64; 3],
    /// Relative to the target, in the host's units a second.
    pub velocity: [f32; 3],
    /// The index of the move under way.
    pub chosen: u32,
    /// From 0 to 1 as an attack winds up, and 1 while it is made; otherwise 0.
    pub wind_up: f32,
    /// Only a report: the host decides what counts as a point.
    pub contact: DuelContact,
}

/// How a duellist is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DuelInfo {
    /// The points that it has won and lost.
    pub points: [u64; 2],
    /// The share of its speed that the dial lets it use.
    pub effort: f32,
    /// The states that it remembers, for its weights and for its model of the player.
    pub states: [u32; 2],
    /// The nodes searched for the decision under way.
    pub nodes: u32,
    /// How many decisions ahead that search is complete.
    pub depth: u32,
}

#[derive(Clone)]
struct DuelState {
    settings: String,
    habits: Habits,
    paddle: Paddle,
    /// As of the last step, unless it has been reset since.
    hand: Option<Hand>,
    /// The decision under way, and how long it has lasted.
    decision: Option<(Root, f32)>,
    nodes: u32,
    player_success: Option<f32>,
    effort: f32,
    points: [u64; 2],
    random: Random,
    anticipates: bool,
}

stored_as!(DuelState => stored::duel::Duel {
    settings, habits, paddle, hand, decision, nodes, player_success, effort, points, random, anticipates,
});

/// Guards a target against a player's hand, with a paddle that attacks, defends or stops.
#[derive(Clone)]
pub struct Duel {
    coordinates: Coordinates,
    settings: Settings,
    own: DuelState,
    minimax: Minimax,
}

impl Duel {
    /// `settings` is TOML, and may be empty.
    pub fn new(settings: &str, coordinates: Coordinates, seed: u64) -> Result<Self> {
        let (text, settings) = (settings.into(), Settings::parse(settings)?);
        let own = DuelState {
            settings: text,
            habits: Habits::default(),
            paddle: Paddle::default(),
            hand: None,
            decision: None,
            nodes: 0,
            player_success: settings.player_success,
            effort: 1.0,
            points: [0; 2],
            random: stream(&[seed]),
            anticipates: true,
        };
        Ok(Self { coordinates, settings, own, minimax: Minimax::default() })
    }

    /// The names of its moves, in order.
    pub fn move_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.settings.moves.iter().map(|each| each.name.as_str())
    }

    /// Moves on by a frame, of at most a decision's length. 0 is a pause.
    pub fn step(&mut self, view: &DuelView, elapsed_us: u64) -> Result<DuelPose> {
        let [hand, target] = [
            self.coordinates.checked("hand", view.hand)?,
            self.coordinates.checked("target", view.target)?,
        ]
        .map(DVec3::from);
        finite("yaw_deg", &[view.yaw_deg])?;
        finite("state", view.state)?;
        length("the state", view.state.len(), self.settings.state.len())?;
        let (sin, cos) = sin_cos_degrees(view.yaw_deg);
        let turned =
            |vector: Vec3, sin| Vec2::new(cos, sin).rotate(vector.truncate()).extend(vector.z);
        let position = turned((hand - target).as_vec3(), -sin)
            .clamp_length_max(FURTHEST_HAND * self.settings.reach);
        let seconds = (elapsed_us as f32 / 1e6).min(self.settings.decision_seconds);
        let contact = if seconds > 0.0 {
            self.advance(position, view.state, seconds)
        } else {
            DuelContact::None
        };

        let (paddle, settings) = (self.own.paddle, &self.settings);
        let attacks = self.own.decision.is_some()
            && settings.moves[self.minimax.best].kind == settings::Kind::Attack;
        Ok(DuelPose {
            position: self
                .coordinates
                .to_host((target + turned(paddle.position, sin).as_dvec3()).into()),
            velocity: self
                .coordinates
                .to_host(turned(paddle.velocity, sin).as_dvec3().into())
                .map(|speed| speed as f32),
            chosen: self.minimax.best as u32,
            wind_up: if attacks && settings.wind_up > 0.0 {
                paddle.wound / settings.wind_up
            } else {
                attacks.into()
            },
            contact,
        })
    }

    fn advance(&mut self, position: Vec3, state: &[f32], seconds: f32) -> DuelContact {
        let before = self.own.hand.map_or(position, |hand| hand.position);
        let hand =
            Hand { position, velocity: ((position - before) / seconds).clamp_length_max(100.0) };
        if self.own.hand.replace(hand).is_none() {
            let (sin, cos) = sin_cos_degrees(360.0 * uniform(&mut self.own.random));
            self.own.paddle =
                Paddle::on_guard(&self.settings, position, self.own.effort, [sin, cos]);
        }
        if self
            .own
            .decision
            .is_none_or(|(_, age)| age + seconds / 2.0 >= self.settings.decision_seconds)
        {
            self.decide(hand, std::array::from_fn(|at| state.get(at).copied().unwrap_or(0.0)));
        }
        let Self { settings, own, minimax, .. } = self;
        if let Some((root, age)) = &mut own.decision {
            *age += seconds;
            if settings.stage == Stage::Minimax {
                minimax.advance(
                    settings,
                    &own.habits,
                    root,
                    minimax.nodes.saturating_add(settings.nodes_per_step).min(settings.node_budget),
                );
            }
        }
        own.nodes = minimax.nodes;
        own.habits.trail.back_mut().into_iter().for_each(|last| last.1 = minimax.best);
        let apart = own.paddle.position - before;
        own.paddle.advance(
            settings,
            &settings.moves[minimax.best],
            own.effort,
            hand.led(settings),
            seconds,
        );
        if nearest_approach(apart, own.paddle.position - position) <= settings.block_radius {
            DuelContact::Blocked
        } else if nearest_approach(before, position) <= settings.target_radius {
            DuelContact::Touched
        } else {
            DuelContact::None
        }
    }

    fn decide(&mut self, hand: Hand, extras: habits::Extras) {
        let Self {
            settings, own: DuelState { habits, paddle, decision, effort, random, .. }, ..
        } = self;
        if let Some((last, _)) = decision {
            habits.watch(settings, &last.hand, &last.extras, &hand);
        }
        let kind = settings.fixed_kind().unwrap_or_else(|| paddle.instinct(settings, &hand));
        // Moves of one kind take turns by chance, so that each gets tried.
        let alike = || (0..settings.moves.len()).filter(|&at| settings.moves[at].kind == kind);
        let instinct = alike()
            .nth((uniform(random) * alike().count() as f32) as usize)
            .unwrap_or_else(|| settings.first(settings::Kind::Defend));
        let state = voxel(settings, &hand, paddle, &extras);
        let learns = matches!(settings.stage, Stage::Weights | Stage::Minimax);
        let favourite =
            if learns { habits.favourite(settings, &state, instinct) } else { instinct };
        habits.note(settings, state, favourite);
        let root = Root { hand, paddle: *paddle, extras, effort: *effort, favourite };
        *decision = Some((root, 0.0));
        self.minimax.begin(&root);
    }

    /// Says who won a point. It learns from that, and turns the dial.
    pub fn score(&mut self, player_won: bool) {
        let own = &mut self.own;
        own.habits.credit(&self.settings, !player_won);
        own.points[usize::from(player_won)] = own.points[usize::from(player_won)].saturating_add(1);
        if let Some(wanted) = own.player_success {
            own.effort =
                (own.effort + DIAL_STEP * (f32::from(player_won) - wanted)).clamp(0.0, 1.0);
        }
    }

    /// Puts the paddle back on guard at the next step, as for a new round or after a teleport. It keeps what it
    /// has learned.
    pub fn reset(&mut self) {
        if let Some(((root, age), hand)) = self
            .own
            .decision
            .zip(self.own.hand)
            .filter(|known| known.0.1 > self.settings.decision_seconds / 4.0)
        {
            // The end of a lunge is the part most worth knowing.
            let position =
                root.hand.position.lerp(hand.position, self.settings.decision_seconds / age);
            self.own.habits.watch(
                &self.settings,
                &root.hand,
                &root.extras,
                &Hand { position, ..hand },
            );
        }
        (self.own.hand, self.own.decision, self.own.nodes, self.minimax) =
            (None, None, 0, Minimax::default());
        self.own.habits.trail.clear();
    }

    /// The dial: it slows down or speeds up until the player wins about this share of the points. `None` lets it
    /// play its best.
    pub fn set_player_success(&mut self, share: Option<f32>) -> Result<()> {
        within("player_success", share.unwrap_or(0.0), 0.0, 1.0)?;
        (self.own.player_success, self.own.effort) =
            (share, share.map_or(1.0, |_| self.own.effort));
        Ok(())
    }

    /// How it is doing.
    pub fn info(&self) -> DuelInfo {
        let (DuelState { habits, points, effort, nodes, .. }, depth) =
            (&self.own, self.minimax.depth);
        DuelInfo {
            points: *points,
            effort: *effort,
            states: [habits.weights.entries.len() as u32, habits.model.entries.len() as u32],
            nodes: *nodes,
            depth,
        }
    }

    /// Its whole state, for a saved game.
    pub fn to_bytes(&self) -> Vec<u8> {
        stored::duel::write(&self.own.store())
    }

    /// Goes on exactly as the saved one would have, in any host's axes.
    pub fn from_bytes(bytes: &[u8], coordinates: Coordinates) -> Result<Self> {
        let mut own = DuelState::restore(&stored::duel::read(bytes)?);
        let mut settings = Settings::parse(&own.settings)
            .map_err(|cause| error!(InvalidFile, "its settings: {cause}"))?;
        if !own.anticipates {
            (settings.lead_seconds, settings.lunge_speed) = (0.0, 0.0);
        }
        ensure!(own.fits(&settings), InvalidFile, "the duel does not fit its own settings");
        own.habits.weights.rebuild();
        own.habits.model.rebuild();
        let mut minimax = Minimax::default();
        if let Some((root, _)) = &own.decision {
            minimax.begin(root);
            minimax.advance(&settings, &own.habits, root, own.nodes);
        }
        Ok(Self { coordinates, settings, own, minimax })
    }
}

impl DuelState {
    fn fits(&self, settings: &Settings) -> bool {
        let (root, age) = self.decision.unwrap_or_default();
        let hands = self
            .hand
            .into_iter()
            .chain([root.hand])
            .flat_map(|hand| [hand.position, hand.velocity]);
        let paddles = [self.paddle, root.paddle]
            .into_iter()
            .flat_map(|paddle| [paddle.position, paddle.velocity, Vec3::splat(paddle.wound)]);
        let ways = self
            .habits
            .model
            .entries
            .iter()
            .flat_map(|entry| entry.value)
            .flat_map(|way| [way.shift, way.velocity]);
        hands.chain(paddles).chain(ways).all(|vector| vector.abs().cmple(Vec3::splat(1e6)).all())
            && [self.effort, root.effort, self.player_success.unwrap_or(0.0), age / 2.0]
                .iter()
                .all(|share| (0.0..=1.0).contains(share))
            && root.favourite < settings.moves.len()
            && self.nodes <= settings.node_budget
            && self.habits.weights.entries.len().max(self.habits.model.entries.len())
                <= settings.max_states as usize
    }
}

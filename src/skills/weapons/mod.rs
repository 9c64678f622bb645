//! Learning which weapon suits a situation, after "Modelling Human-like Behavior through Reward-based Approach in a
//! First-Person Shooter Game". See `docs/opponents.md`.

mod bandit;
mod field;
mod settings;

use crate::error::{Result, ensure, error, finite, index, length, within};
use crate::math::{Random, bits, stream, uniform};
use crate::stored::{self, Store, stored_as};
use field::{Coded, Field, code};
use settings::{Learner, MAX_NODES, Settings};
use std::collections::VecDeque;
use std::fmt::Write;

const MAX_PENDING: usize = 256;
/// Curiosity falls by this factor at each reward, and disappointment raises it again.
const CURIOSITY_KEPT: f32 = 0.985;

/// What to use now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeaponChoice {
    /// Its index among the options.
    pub option: u32,
    /// Names this use in [`WeaponChooser::reward`]. Never 0.
    pub ticket: u64,
    /// The reward that it expects; `None` if it has not seen this option work in such a state.
    pub expected: Option<f32>,
    /// Whether it is trying something other than the best that it knows.
    pub explores: bool,
}

#[derive(Clone)]
struct Pending {
    ticket: u64,
    state: Vec<Coded>,
    option: u32,
}

stored_as!(Pending => stored::weapons::Pending { ticket, state, option });

#[derive(Clone)]
struct ChooserState {
    settings: String,
    field: Field,
    pending: VecDeque<Pending>,
    tickets: u64,
    /// From 0 to 1: how much more it explores than the settings' least.
    curiosity: f32,
    random: Random,
}

stored_as!(ChooserState => stored::weapons::Chooser {
    settings, field, pending, tickets, curiosity, random,
});

/// Learns which of some options earns most in which state: a FALCON network, with four changes that make it forget
/// as people do, or else a contextual bandit.
#[derive(Clone)]
pub struct WeaponChooser {
    settings: Settings,
    memory: ChooserState,
}

impl WeaponChooser {
    /// `settings` is TOML. Empty gives the preset: a rifle, a shotgun, a machine gun and a knife, by the enemy's
    /// distance and speed.
    pub fn new(settings: &str, seed: u64) -> Result<Self> {
        let memory = ChooserState {
            settings: settings.into(),
            field: Field::default(),
            pending: VecDeque::new(),
            tickets: 0,
            curiosity: 1.0,
            random: stream(&[seed]),
        };
        Ok(Self { settings: Settings::parse(settings)?, memory })
    }

    /// The paper's reward, scaled to 1 at most: damage counts ten times as much at the greatest distance. Each
    /// argument is a share of its greatest value, and is clamped.
    pub fn shot_reward(distance: f32, damage: f32) -> f32 {
        (1.0 + 9.0 * distance.clamp(0.0, 1.0)) * damage.clamp(0.0, 1.0) / 10.0
    }

    /// The names of the state's values, in order.
    pub fn state_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.settings.state.iter().map(|measure| measure.name.as_str())
    }

    /// The names of the options, in order.
    pub fn option_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.settings.options.iter().map(String::as_str)
    }

    /// How many rules it holds.
    pub fn nodes(&self) -> usize {
        self.memory.field.nodes.len()
    }

    fn coded(&self, state: &[f32]) -> Result<Vec<Coded>> {
        length("the state", state.len(), self.settings.state.len())?;
        finite("state", state)?;
        let share =
            |(value, [low, high]): (&f32, [f32; 2])| (value.clamp(low, high) - low) / (high - low);
        Ok(state
            .iter()
            .zip(self.settings.state.iter().map(|measure| measure.range))
            .map(share)
            .map(code)
            .collect())
    }

    fn expected(&self, state: &[Coded], option: u32) -> Option<f32> {
        let field = &self.memory.field;
        field.winner(&self.settings, state, option).map(|at| field.nodes[at].mean_reward)
    }

    /// Picks one of the options whose bits are set in `in_hand`. Bits past the last option are ignored.
    pub fn choose(&mut self, state: &[f32], in_hand: u64) -> Result<WeaponChoice> {
        let state = self.coded(state)?;
        let held = bits(in_hand).take_while(|&option| option < self.settings.options.len());
        let options = Vec::from_iter(held.map(|option| option as u32));
        ensure!(
            !options.is_empty(),
            InvalidArgument,
            "in_hand is {in_hand:#b}, which holds none of the {} options",
            self.settings.options.len()
        );
        let (option, expected, explores) = match self.settings.learner {
            Learner::Falcon => self.best_or_by_chance(&state, &options),
            Learner::Bandit => self.memory.field.most_hoped(&self.settings, &state, &options),
        };
        let ChooserState { tickets, pending, .. } = &mut self.memory;
        *tickets = tickets.wrapping_add(1).max(1);
        pending.drain(..(pending.len() + 1).saturating_sub(MAX_PENDING));
        pending.push_back(Pending { ticket: *tickets, state, option });
        Ok(WeaponChoice { option, ticket: *tickets, expected, explores })
    }

    /// An option, what it is expected to earn, and whether it is other than the best.
    fn best_or_by_chance(&mut self, state: &[Coded], options: &[u32]) -> (u32, Option<f32>, bool) {
        let mut options =
            Vec::from_iter(options.iter().map(|&option| (option, self.expected(state, option))));
        let rewarding = options
            .iter()
            .enumerate()
            .filter_map(|(at, option)| Some((at, option.1.filter(|&reward| reward > 0.0)?)));
        let best = rewarding.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| options.remove(best.0));

        let ChooserState { random, curiosity, .. } = &mut self.memory;
        let least = self.settings.exploration;
        let is_curious = uniform(random) < least + (1.0 - least) * *curiosity && least > 0.0;
        let other = options.get((uniform(random) * options.len() as f32) as usize).copied();
        let (option, expected) =
            if is_curious { other.or(best) } else { best.or(other) }.unwrap_or_default();
        (option, expected, best.is_none_or(|best| best.0 != option))
    }

    /// Says how a choice turned out, from 0 to 1. It may come late and in any order, or never: the latest 256
    /// choices wait for theirs.
    pub fn reward(&mut self, ticket: u64, reward: f32) -> Result<()> {
        within("reward", reward, 0.0, 1.0)?;
        let pending = &mut self.memory.pending;
        let found = pending
            .iter()
            .position(|known| known.ticket == ticket)
            .and_then(|at| pending.remove(at));
        let stale = || {
            error!(
                StaleId,
                "ticket {ticket} has had its reward, or is not among the latest {MAX_PENDING} choices"
            )
        };
        let Pending { state, option, .. } = found.ok_or_else(stale)?;
        self.learn(&state, option, reward);
        Ok(())
    }

    /// Learns from a use that it did not choose, such as a player's.
    pub fn observe(&mut self, state: &[f32], option: u32, reward: f32) -> Result<()> {
        index("option", option, self.settings.options.len())?;
        within("reward", reward, 0.0, 1.0)?;
        self.learn(&self.coded(state)?, option, reward);
        Ok(())
    }

    fn learn(&mut self, state: &[Coded], option: u32, reward: f32) {
        if self.settings.learner == Learner::Bandit {
            return self.memory.field.vote(&self.settings, state, option, reward);
        }
        let is_let_down =
            self.expected(state, option).is_some_and(|expected| reward < 0.5 * expected);
        let curiosity = &mut self.memory.curiosity;
        *curiosity =
            (*curiosity * CURIOSITY_KEPT + if is_let_down { 0.005 } else { 0.0 }).clamp(1e-6, 1.0);
        self.memory.field.learn(&self.settings, state, option, reward);
    }

    /// What it has learned, a sentence for each node, with the most rewarding first.
    pub fn rules(&self) -> Vec<String> {
        let mut nodes = Vec::from_iter(&self.memory.field.nodes);
        nodes.sort_by(|a, b| b.mean_reward.total_cmp(&a.mean_reward));
        let rule = |node: &field::Category| {
            let mut text = String::new();
            for (measure, [above, below]) in self.settings.state.iter().zip(&node.sensory) {
                let [low, high] = measure.range;
                let digits = (2.0 - libm::log10f(high - low)).ceil().max(0.0) as usize;
                let [least, most] = [*above, 1.0 - below]
                    .map(|share| format!("{:.digits$}", low + share * (high - low)));
                let span = if least == most { least } else { format!("{least} to {most}") };
                let _ = write!(
                    text,
                    "{} {} is {span}",
                    if text.is_empty() { "If" } else { " and" },
                    measure.name
                );
            }
            let (option, uses) = (
                &self.settings.options[node.option as usize],
                u64::from(node.successes) + u64::from(node.failures),
            );
            format!(
                "{text}, {option} earns {:.2}; it worked in {} of {uses} uses.",
                node.mean_reward, node.successes
            )
        };
        nodes.into_iter().map(rule).collect()
    }

    /// Its whole state, for a saved game.
    pub fn to_bytes(&self) -> Vec<u8> {
        stored::weapons::write(&self.memory.store())
    }

    /// Goes on exactly as the saved one would have.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let memory = ChooserState::restore(&stored::weapons::read(bytes)?);
        let settings = Settings::parse(&memory.settings)
            .map_err(|cause| error!(InvalidFile, "its settings: {cause}"))?;
        let are_shares = |values: &[f32]| values.iter().all(|value| (-1e-6..=1.0).contains(value));
        let fits = |state: &[Coded], option: u32| {
            state.len() == settings.state.len()
                && are_shares(state.as_flattened())
                && (option as usize) < settings.options.len()
        };
        let nodes = &memory.field.nodes;
        let is_sound =
            nodes.iter().all(|node| {
                fits(&node.sensory, node.option)
                    && are_shares(&node.feedback)
                    && are_shares(&[node.mean_reward, node.votes / 1e6])
            }) && memory.pending.iter().all(|pending| fits(&pending.state, pending.option))
                && nodes.len() <= MAX_NODES as usize
                && are_shares(&[memory.curiosity]);
        ensure!(is_sound, InvalidFile, "the weapon chooser does not fit its own settings");
        Ok(Self { settings, memory })
    }
}

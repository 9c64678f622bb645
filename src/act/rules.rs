//! The host's say in what a bot does.

use crate::error::{Result, ensure, within};
use crate::schema::{Action, ActionParts, MAX_CHOICES, Schema, check_bits};
use crate::stored::{self, stored_as};
use serde::{Deserialize, Serialize};

/// Makes a bot weaker or more erratic, without retraining.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Handicap {
    /// Each decision takes effect this much later. At most two seconds.
    pub reaction_delay_us: u32,
    /// The standard deviation of an error added to each decided turn, in degrees.
    pub aim_noise_deg: f32,
    /// Multiplies the policy's own temperature. More than 1 is more erratic, and 0 always takes the
    /// likeliest action.
    pub temperature: f32,
}

stored_as!(Handicap => stored::snapshot::Handicap {
    reaction_delay_us, aim_noise_deg, temperature,
});

impl Default for Handicap {
    fn default() -> Self {
        Self { reaction_delay_us: 0, aim_noise_deg: 0.0, temperature: 1.0 }
    }
}

/// A ready-made [`Handicap`]. `docs/human-likeness.md` measures each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// Slow, and often misses.
    Easy,
    /// A little slower and less exact than it was taught.
    Normal,
    /// As it was taught.
    Hard,
}

impl From<Difficulty> for Handicap {
    fn from(difficulty: Difficulty) -> Self {
        let (reaction_delay_us, aim_noise_deg, temperature) = match difficulty {
            Difficulty::Easy => (60_000, 1.0, 1.25),
            Difficulty::Normal => (30_000, 0.5, 1.0),
            Difficulty::Hard => return Self::default(),
        };
        Self { reaction_delay_us, aim_noise_deg, temperature }
    }
}

impl Handicap {
    pub(crate) fn check(&self) -> Result<()> {
        within("reaction_delay_us", self.reaction_delay_us, 0, 2_000_000)?;
        within("aim_noise_deg", self.aim_noise_deg, 0.0, 180.0)?;
        within("temperature", self.temperature, 0.0, 100.0)
    }
}

/// What a bot may not do, such as fire with an empty magazine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mask {
    /// Bit `i` keeps button `i` up.
    pub buttons: u64,
    /// For each choice, bit `i` forbids option `i`. One option must remain.
    pub options: [u64; MAX_CHOICES],
}

stored_as!(Mask => stored::snapshot::Mask { buttons, options });

impl Mask {
    pub(crate) fn check(&self, schema: &Schema) -> Result<()> {
        let spec = schema.spec();
        check_bits("the mask's buttons", self.buttons, spec.buttons.len())?;
        for (choice, &forbidden) in spec.choices.iter().zip(&self.options) {
            check_bits("the mask's options", forbidden, choice.options.len())?;
            ensure!(
                (forbidden.count_ones() as usize) < choice.options.len(),
                InvalidArgument,
                "the mask forbids every option of choice `{}`",
                choice.name
            );
        }
        let beyond = self.options[spec.choices.len()..].iter().all(|&forbidden| forbidden == 0);
        ensure!(
            beyond,
            InvalidArgument,
            "the mask names more choices than the schema's {}",
            spec.choices.len()
        );
        Ok(())
    }

    /// Also covers an action that was decided before the mask was set.
    pub(crate) fn apply(&self, action: &mut Action) {
        action.buttons &= !self.buttons;
        for (option, forbidden) in action.choices.iter_mut().zip(&self.options) {
            if forbidden.wrapping_shr((*option).into()) & 1 == 1 {
                *option = forbidden.trailing_ones() as u8;
            }
        }
    }
}

/// Parts of a bot's action that the host dictates, as in a cutscene. It outranks a [`Mask`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Override {
    /// The values to use. Its turn is that of one decision period.
    pub action: Action,
    /// Whether the turn is dictated.
    pub aim: bool,
    /// Bit `i` dictates button `i`.
    pub buttons: u64,
    /// Bit `i` dictates choice `i`.
    pub choices: u64,
    /// Bit `i` dictates axis `i`.
    pub axes: u64,
}

stored_as!(Override => stored::snapshot::Override { action, aim, buttons, choices, axes });

impl Override {
    /// Dictates every part of the action.
    pub fn everything(action: Action) -> Self {
        Self { action, aim: true, buttons: u64::MAX, choices: u64::MAX, axes: u64::MAX }
    }

    /// Drops the bits that the schema has no control for.
    pub(crate) fn checked(&self, schema: &Schema) -> Result<Self> {
        let ActionParts { aim, buttons, choices, axes } = self.parts().within(schema);
        Ok(Self { action: schema.checked_action(&self.action)?, aim, buttons, choices, axes })
    }

    pub(crate) fn parts(&self) -> ActionParts {
        ActionParts { aim: self.aim, buttons: self.buttons, choices: self.choices, axes: self.axes }
    }

    pub(crate) fn is_active(&self) -> bool {
        !self.parts().is_empty()
    }

    /// Everything but the turn.
    pub(crate) fn apply_controls(&self, action: &mut Action) {
        *action = self.parts().copied(&self.action, *action);
    }
}

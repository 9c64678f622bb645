//! Some of an action's parts, without their values.

use super::Schema;
use crate::stored::{self, stored_as};

/// A set of a schema's aim, buttons, choices and axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActionParts {
    /// Whether it holds the turn.
    pub aim: bool,
    /// Bit `i` is button `i`.
    pub buttons: u64,
    /// Bit `i` is choice `i`.
    pub choices: u64,
    /// Bit `i` is axis `i`.
    pub axes: u64,
}

stored_as!(ActionParts => stored::recording::ActionParts { aim, buttons, choices, axes });

impl ActionParts {
    #[cfg(feature = "train")]
    pub(crate) const ALL: Self =
        Self { aim: true, buttons: u64::MAX, choices: u64::MAX, axes: u64::MAX };

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those that `schema` has.
    pub(crate) fn within(self, schema: &Schema) -> Self {
        let spec = schema.spec();
        let first = |count: usize| u64::MAX.checked_shr(u64::BITS - count as u32).unwrap_or(0);
        Self {
            aim: self.aim && spec.aim.is_some(),
            buttons: self.buttons & first(spec.buttons.len()),
            choices: self.choices & first(spec.choices.len()),
            axes: self.axes & first(spec.axes.len()),
        }
    }

    /// The rest of those that `schema` has.
    pub(crate) fn others(self, schema: &Schema) -> Self {
        Self { aim: !self.aim, buttons: !self.buttons, choices: !self.choices, axes: !self.axes }
            .within(schema)
    }

    /// `to`, with these controls as in `from`.
    pub(crate) fn copied(&self, from: &super::Action, mut to: super::Action) -> super::Action {
        use crate::math::bits;
        to.buttons = to.buttons & !self.buttons | from.buttons & self.buttons;
        bits(self.choices).for_each(|index| to.choices[index] = from.choices[index]);
        bits(self.axes).for_each(|index| to.axes[index] = from.axes[index]);
        to
    }

    #[cfg(feature = "train")]
    pub(crate) fn holds(&self, head: &super::Head) -> bool {
        use super::HeadKind::*;
        match head.kind {
            Aim => self.aim,
            Button(index) => self.buttons >> index & 1 == 1,
            Choice(index) => self.choices >> index & 1 == 1,
            Axis(index) => self.axes >> index & 1 == 1,
        }
    }
}

//! What an agent does in one decision or one frame.

use super::spec::resting;
use super::{MAX_AXES, MAX_CHOICES, Schema};
use crate::error::{Result, ensure, finite, within};
use serde::{Deserialize, Serialize};

/// A turn and the state of every control. Entries past the schema's counts are zero. Frozen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[repr(C)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Action {
    /// Degrees to the right.
    pub turn_right_deg: f32,
    /// Degrees upwards.
    pub turn_up_deg: f32,
    /// Bit `i` is set while button `i` is down.
    pub buttons: u64,
    /// The index of the option picked for each choice.
    pub choices: [u8; MAX_CHOICES],
    /// The value of each axis, within its range.
    pub axes: [f32; MAX_AXES],
}

impl Default for Action {
    fn default() -> Self {
        let (choices, axes) = ([0; MAX_CHOICES], [0.0; MAX_AXES]);
        Self { turn_right_deg: 0.0, turn_up_deg: 0.0, buttons: 0, choices, axes }
    }
}

impl Action {
    pub(crate) const MAX_TURN_DEG: f32 = 1e6;

    /// Whether the button with this index is down.
    pub fn button(&self, index: u32) -> bool {
        self.buttons.checked_shr(index).is_some_and(|bits| bits & 1 == 1)
    }

    /// Presses or releases the button with this index.
    pub fn set_button(&mut self, index: u32, down: bool) {
        let bit = 1u64.checked_shl(index).unwrap_or(0);
        self.buttons = if down { self.buttons | bit } else { self.buttons & !bit };
    }

    pub(crate) fn turn(&self) -> [f32; 2] {
        [self.turn_right_deg, self.turn_up_deg]
    }

    pub(crate) fn with_turn(self, [turn_right_deg, turn_up_deg]: [f32; 2]) -> Self {
        Self { turn_right_deg, turn_up_deg, ..self }
    }
}

/// An action in a snapshot, without the unused ends of its arrays.
#[derive(Serialize, Deserialize)]
struct Stored {
    turn: [f32; 2],
    buttons: u64,
    choices: Vec<u8>,
    axes: Vec<f32>,
}

impl From<Action> for Stored {
    fn from(action: Action) -> Self {
        let used = |last: Option<usize>| last.map_or(0, |index| index + 1);
        let choices = used(action.choices.iter().rposition(|&option| option != 0));
        let axes = used(action.axes.iter().rposition(|value| value.to_bits() != 0));
        Self {
            turn: action.turn(),
            buttons: action.buttons,
            choices: action.choices[..choices].to_vec(),
            axes: action.axes[..axes].to_vec(),
        }
    }
}

impl TryFrom<Stored> for Action {
    type Error = &'static str;

    fn try_from(stored: Stored) -> std::result::Result<Self, Self::Error> {
        let mut action = Self { buttons: stored.buttons, ..Self::default() }.with_turn(stored.turn);
        let choices = action.choices.get_mut(..stored.choices.len()).ok_or("too many choices")?;
        choices.copy_from_slice(&stored.choices);
        let axes = action.axes.get_mut(..stored.axes.len()).ok_or("too many axes")?;
        axes.copy_from_slice(&stored.axes);
        Ok(action)
    }
}

impl Schema {
    /// No turn, and every control at its default.
    pub fn idle_action(&self) -> Action {
        let (spec, mut action) = (self.spec(), Action::default());
        for (index, button) in spec.buttons.iter().enumerate() {
            action.set_button(index as u32, button.default == Some(true));
        }
        for (option, choice) in action.choices.iter_mut().zip(&spec.choices) {
            *option = choice.default_option().unwrap_or(0);
        }
        for (value, axis) in action.axes.iter_mut().zip(&spec.axes) {
            *value = resting(axis.default, axis.range);
        }
        action
    }

    /// Refuses what the schema has no place for, and clamps axes to their ranges.
    pub(crate) fn checked_action(&self, action: &Action) -> Result<Action> {
        let (spec, mut checked) = (self.spec(), Action::default().with_turn(action.turn()));
        within(
            "turn_right_deg",
            action.turn_right_deg,
            -Action::MAX_TURN_DEG,
            Action::MAX_TURN_DEG,
        )?;
        within("turn_up_deg", action.turn_up_deg, -Action::MAX_TURN_DEG, Action::MAX_TURN_DEG)?;
        check_bits("buttons", action.buttons, spec.buttons.len())?;
        checked.buttons = action.buttons;
        for (index, choice) in spec.choices.iter().enumerate() {
            let (option, count) = (action.choices[index], choice.options.len());
            ensure!(
                usize::from(option) < count,
                InvalidArgument,
                "choices[{index}] is {option}; choice `{}` has {count} options",
                choice.name
            );
            checked.choices[index] = option;
        }
        finite("axes", &action.axes[..spec.axes.len()])?;
        for (index, axis) in spec.axes.iter().enumerate() {
            checked.axes[index] = action.axes[index].clamp(axis.range[0], axis.range[1]);
        }
        Ok(checked)
    }
}

/// Refuses a bit set that names more than `count` things.
pub(crate) fn check_bits(name: &str, bits: u64, count: usize) -> Result<()> {
    let needed = (u64::BITS - bits.leading_zeros()) as usize;
    ensure!(
        needed <= count,
        InvalidArgument,
        "{name} has bit {} set; the schema has {count}",
        needed - 1
    );
    Ok(())
}

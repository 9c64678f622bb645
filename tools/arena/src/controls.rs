//! The keys of the `tactical-shooter` schema.

use crate::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;
use standin::{Action, Schema};

/// In the order of the schema's buttons.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Key {
    Forward,
    Left,
    Back,
    Right,
    Jump,
    Use,
    Drop,
    Reload,
    MainAbility,
    SecondaryAbility,
    Fire,
}

const KEYS: u32 = Key::Fire as u32 + 1;

/// An [`Action`] read and written by key.
pub trait Controls {
    /// Whether the key is down.
    fn holds(&self, key: Key) -> bool;
    /// Presses or releases the key.
    fn hold(&mut self, key: Key, down: bool);

    /// Whether any move key is down.
    fn is_moving(&self) -> bool {
        [Key::Forward, Key::Left, Key::Back, Key::Right].into_iter().any(|key| self.holds(key))
    }
}

impl Controls for Action {
    fn holds(&self, key: Key) -> bool {
        self.button(key as u32)
    }

    fn hold(&mut self, key: Key, down: bool) {
        self.set_button(key as u32, down);
    }
}

/// One frame of a decision drawn evenly from all that a bot could make.
pub fn random_action(schema: &Schema, frames_per_decision: f32, random: &mut Random) -> Action {
    let (yaws, pitches) = schema.aim_angles();
    let mut pick =
        |angles: &[f32]| angles.choose(random).map_or(0.0, |angle| angle / frames_per_decision);
    let (turn_right_deg, turn_up_deg) = (pick(yaws), pick(pitches));
    Action {
        turn_right_deg,
        turn_up_deg,
        buttons: random.random_range(0..1 << KEYS),
        ..Action::default()
    }
}

#[cfg(test)]
mod tests {
    use super::Key::*;

    #[test]
    fn keys_follow_the_schema() {
        let keys = [
            Forward,
            Left,
            Back,
            Right,
            Jump,
            Use,
            Drop,
            Reload,
            MainAbility,
            SecondaryAbility,
            Fire,
        ];
        let schema = standin::Schema::preset("tactical-shooter").unwrap();
        let names = schema.names(standin::Field::Button);
        assert_eq!(names.len(), keys.len());
        for key in keys {
            assert_eq!(names[key as usize].replace('_', ""), format!("{key:?}").to_lowercase());
        }
    }
}

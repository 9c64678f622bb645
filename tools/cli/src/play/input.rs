//! The keyboard and the mouse.

use macroquad::prelude::*;
use standin::Action;
use standin_arena::{Controls, Key};

const ARROW_DEG_PER_SECOND: f32 = 140.0;
const KEYS: [(KeyCode, Key); 11] = [
    (KeyCode::W, Key::Forward),
    (KeyCode::A, Key::Left),
    (KeyCode::S, Key::Back),
    (KeyCode::D, Key::Right),
    (KeyCode::Space, Key::Jump),
    (KeyCode::E, Key::Use),
    (KeyCode::G, Key::Drop),
    (KeyCode::R, Key::Reload),
    (KeyCode::Q, Key::MainAbility),
    (KeyCode::F, Key::SecondaryAbility),
    (KeyCode::LeftControl, Key::Fire),
];

#[derive(Clone, Copy)]
pub enum Command {
    TakeOver,
    Undo,
    Record,
    Train,
    Opponents,
    Senses,
    NewRound,
}

/// Each with the line that explains it.
pub const COMMANDS: [(KeyCode, Command, &str); 7] = [
    (KeyCode::Tab, Command::TakeOver, "Tab  take over, or let go"),
    (KeyCode::U, Command::Undo, "U    undo a lesson"),
    (KeyCode::C, Command::Record, "C    play and record, or stop"),
    (KeyCode::T, Command::Train, "T    train your clone"),
    (KeyCode::O, Command::Opponents, "O    other opponents"),
    (KeyCode::V, Command::Senses, "V    rays and sounds"),
    (KeyCode::N, Command::NewRound, "N    new round"),
];

pub fn commands() -> impl Iterator<Item = Command> {
    COMMANDS.into_iter().filter(|entry| is_key_pressed(entry.0)).map(|entry| entry.1)
}

/// Gathers input over the window's frames, which are not the game's.
pub struct Hands {
    sensitivity: f32,
    /// Where the mouse was, while it is held.
    mouse: Option<Vec2>,
    held: Action,
    /// The turn and the taps that the game has not yet had.
    pub pending: Action,
}

impl Hands {
    pub fn new(sensitivity: f32) -> Self {
        Self { sensitivity, mouse: None, held: Action::default(), pending: Action::default() }
    }

    pub fn follow(&mut self, in_control: bool) {
        if in_control != self.mouse.is_some() {
            set_cursor_grab(in_control);
            show_mouse(!in_control);
            self.pending = Action::default();
        }
        let now = Vec2::from(mouse_position());
        let before = std::mem::replace(&mut self.mouse, in_control.then_some(now));
        let Some(before) = before.filter(|_| in_control) else { return };
        let arrows = |more, less| f32::from(is_key_down(more)) - f32::from(is_key_down(less));
        let (moved, arrow) =
            ((now - before) * self.sensitivity, ARROW_DEG_PER_SECOND * get_frame_time());
        self.pending.turn_right_deg += moved.x + arrow * arrows(KeyCode::Right, KeyCode::Left);
        self.pending.turn_up_deg += arrow * arrows(KeyCode::Up, KeyCode::Down) - moved.y;
        for (code, key) in KEYS {
            let clicks =
                |test: fn(MouseButton) -> bool| matches!(key, Key::Fire) && test(MouseButton::Left);
            self.held.hold(key, is_key_down(code) || clicks(is_mouse_button_down));
            self.pending.hold(
                key,
                self.pending.holds(key) || is_key_pressed(code) || clicks(is_mouse_button_pressed),
            );
        }
    }

    /// The input for one of the `frames` that the game is about to play.
    pub fn take(&mut self, frames: u32) -> Action {
        let Action { turn_right_deg: right, turn_up_deg: up, buttons, .. } = &mut self.pending;
        let (turn_right_deg, turn_up_deg) = (*right / frames as f32, *up / frames as f32);
        (*right, *up) = (*right - turn_right_deg, *up - turn_up_deg);
        Action {
            turn_right_deg,
            turn_up_deg,
            buttons: std::mem::take(buttons) | self.held.buttons,
            ..self.held
        }
    }
}

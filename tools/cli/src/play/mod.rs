//! `standin play`: the arena in a window.

mod hud;
mod input;
mod session;
mod studio;
mod world;

use crate::output::Figures;
use anyhow::{Context, Result, ensure};
use input::Hands;
use macroquad::prelude::{
    Conf, KeyCode, get_frame_time, is_key_pressed, is_quit_requested, next_frame, prevent_quit,
};
use session::Session;
use standin_arena::Arena;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc;
use studio::Studio;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for lessons, recordings and the clone. What it already holds is loaded
    #[arg(long, default_value = "standin-play", value_name = "DIR")]
    out: PathBuf,
    /// What the bot does where no lesson applies, such as the demo's bot.standin
    #[arg(long)]
    policy: Option<PathBuf>,
    /// The lessons' cues and bins
    #[arg(long, value_name = "CUES.toml")]
    settings: Option<PathBuf>,
    /// Degrees turned for each pixel that the mouse moves
    #[arg(long, default_value_t = 0.12, allow_negative_numbers = true)]
    sensitivity: f32,
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    ensure!((0.0..=10.0).contains(&arguments.sensitivity), "--sensitivity must be from 0 to 10");
    let needs_x11 = cfg!(all(unix, not(target_os = "macos")));
    let has_x11 = std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
    ensure!(
        has_x11 || !needs_x11,
        "there is no display to open a window on; `standin demo` needs none"
    );
    let arena = Arena::default();
    let (studio, hands) =
        (Studio::open(arguments, &arena, seed)?, Hands::new(arguments.sensitivity));

    let (sender, results) = mpsc::channel();
    let window = Conf {
        window_title: "Standin".into(),
        window_width: 1280,
        window_height: 720,
        ..Conf::default()
    };
    // The window library reports a display that it cannot use by panicking.
    let usual_hook = std::sync::Arc::new(panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(window, async move {
            panic::set_hook(Box::new(move |fault| usual_hook(fault)));
            let _ = sender.send(play(&arena, studio, hands, seed).await);
        });
    }));
    opened
        .ok()
        .and(results.try_recv().ok())
        .context("cannot keep a window open; it needs a display with OpenGL")?
}

async fn play(arena: &Arena, studio: Studio, mut hands: Hands, seed: u64) -> Result<Figures> {
    let (mut session, scenery) = (Session::new(arena, studio, seed)?, world::Scenery::new(arena));
    prevent_quit();
    while !is_quit_requested() && !is_key_pressed(KeyCode::Escape) {
        input::commands().try_for_each(|command| session.obey(command))?;
        hands.follow(session.is_manual());
        session.advance(get_frame_time(), &mut hands)?;
        let vantage = session.vantage(&hands);
        scenery.draw(&vantage);
        hud::draw(&mut session, &vantage, arena.schema())?;
        next_frame().await;
    }
    session.close()
}

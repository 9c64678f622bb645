//! What is drawn over the arena: senses, the lessons, and the competence graph.

use super::input::COMMANDS;
use super::session::{Mode, Opponents, Session, TIMELINE_FRAMES};
use super::world::{FIELD_OF_VIEW_DEG, FOE, FRIEND};
use anyhow::Result;
use macroquad::prelude::*;
use standin::{Explanation, Fallback, Field, Schema};
use standin_arena::Vantage;

const LINE: f32 = 20.0;
const PANEL: Color = Color::new(0.08, 0.1, 0.13, 0.78);
const GOOD: Color = Color::from_hex(0x5fd38d);
const LESSONS_SHOWN: usize = 8;
/// Competence is the share covered of this many frames: two seconds.
const SMOOTHING_FRAMES: usize = 64;

pub fn draw(session: &mut Session, vantage: &Vantage, schema: &Schema) -> Result<()> {
    let (size, why) = (vec2(screen_width(), screen_height()), session.explanation()?);
    if vantage.blinded {
        draw_rectangle(0.0, 0.0, size.x, size.y, WHITE);
    }
    if session.shows_senses {
        let (mut seen, (context, lead)) =
            (vec![0.0; schema.observation_layout().features.end], session.bout.lead());
        context.observation(lead, &mut seen)?;
        draw_rays(schema, &seen, size);
        draw_sounds(schema, &seen, size);
    }
    draw_circle_lines(size.x / 2.0, size.y / 2.0, 7.0, 1.5, BLACK);

    let opponents = match session.opponents {
        Opponents::Random => "random",
        Opponents::Scripted => "scripted",
        Opponents::Clone => "your clone",
    };
    let state = format!(
        "Health {:.0}   Rounds {}   Against: {opponents}",
        vantage.health, vantage.magazine
    );
    let training = session.studio.training_percent().map(|percent| format!("Training: {percent}%"));
    panel(
        vec2(12.0, 12.0),
        470.0,
        &[
            headline(&session.mode, &why),
            (state, WHITE),
            (training.unwrap_or(session.news.clone()), LIGHTGRAY),
        ],
    );

    let all = session.studio.lessons.list();
    let lessons = all.iter().rev().take(LESSONS_SHOWN).map(|lesson| {
        let seconds = lesson.steps as f64 / schema.decisions_per_second();
        let answering = lesson.id == why.lesson && !session.is_manual();
        (
            format!("{seconds:5.1} s  {}", lesson.name),
            if answering {
                GOOD
            } else if lesson.muted {
                GRAY
            } else {
                WHITE
            },
        )
    });
    let title = (format!("Lessons: {}", all.len()), LIGHTGRAY);
    panel(vec2(size.x - 232.0, 12.0), 220.0, &Vec::from_iter([title].into_iter().chain(lessons)));

    let controls = ["WASD, mouse, Space: move, aim, jump", "E use, R reload, Q F throw, Esc quit"];
    let help = Vec::from_iter(
        COMMANDS
            .iter()
            .map(|entry| entry.2)
            .chain(controls)
            .map(|line| (line.to_owned(), LIGHTGRAY)),
    );
    panel(vec2(12.0, size.y - 24.0 - LINE * help.len() as f32), 340.0, &help);
    draw_competence(
        session.timeline.make_contiguous(),
        Rect::new(size.x - 492.0, size.y - 132.0, 480.0, 120.0),
    );
    Ok(())
}

fn headline(mode: &Mode, why: &Explanation) -> (String, Color) {
    let Explanation { lesson, resolution, history, .. } = why;
    match (mode, why.fallback) {
        (Mode::Teaching, _) => ("You are teaching. Press Tab to let go".into(), GOLD),
        (Mode::Recording(_), _) => ("You are being recorded. Press C to stop".into(), GOLD),
        (_, None) if *lesson != 0 => {
            (format!("Bot: lesson {lesson}, resolution {resolution}, history {history}"), GOOD)
        }
        (_, Some(Fallback::Network)) => ("Bot: its network. Press Tab to correct it".into(), WHITE),
        _ => ("Bot: no lesson applies. Press Tab to teach it".into(), WHITE),
    }
}

fn panel(corner: Vec2, width: f32, lines: &[(String, Color)]) {
    draw_rectangle(corner.x, corner.y, width, LINE * lines.len() as f32 + 12.0, PANEL);
    for (row, (text, colour)) in lines.iter().enumerate() {
        draw_text(text, corner.x + 10.0, corner.y + LINE * (row + 1) as f32, LINE, *colour);
    }
}

/// A dot for each ray that met something, larger when nearer.
fn draw_rays(schema: &Schema, seen: &[f32], size: Vec2) {
    let (yaws, pitches) = schema.sight_angles();
    let focal = size.y / 2.0 / (FIELD_OF_VIEW_DEG / 2.0).to_radians().tan();
    for (name, grid) in
        schema.names(Field::Layer).into_iter().zip(seen.chunks(yaws.len() * pitches.len()))
    {
        let (colour, radius) = match name {
            "world" => (Color::new(0.1, 0.15, 0.2, 0.55), 1.2),
            "enemy" => (Color { g: 0.9, ..FOE }, 3.0),
            _ => (FRIEND, 2.5),
        };
        for (cell, share) in grid.iter().enumerate().filter(|cell| *cell.1 < 1.0) {
            let [yaw, pitch] =
                [yaws[cell % yaws.len()], pitches[cell / yaws.len()]].map(f32::to_radians);
            let at = size / 2.0 + focal * vec2(yaw.tan(), -pitch.tan() / yaw.cos());
            draw_circle(at.x, at.y, radius + 6.0 / (2.0 + share * schema.sight_range()), colour);
        }
    }
}

/// Around the crosshair, with ahead at the top.
fn draw_sounds(schema: &Schema, seen: &[f32], size: Vec2) {
    let (names, heard) = (schema.names(Field::Sound), &seen[schema.observation_layout().hearing]);
    let directions = heard.len() / names.len();
    for (index, &loudness) in heard.iter().enumerate().filter(|cell| *cell.1 > 0.0) {
        let way = Vec2::from_angle(
            std::f32::consts::TAU * (index % directions) as f32 / directions as f32,
        );
        let at = size / 2.0 + vec2(way.y, -way.x) * (190.0 + 14.0 * (index / directions) as f32);
        draw_circle(at.x, at.y, 9.0 * loudness, ORANGE);
        draw_text(names[index / directions], at.x + 12.0, at.y + 5.0, LINE, BLACK);
    }
}

fn draw_competence(timeline: &[Option<bool>], area: Rect) {
    draw_rectangle(area.x, area.y, area.w, area.h, PANEL);
    let (top, height, step) =
        (area.y + LINE + 10.0, area.h - LINE - 16.0, area.w / TIMELINE_FRAMES as f32);
    let mut latest = None;
    for end in (0..timeline.len()).step_by(4) {
        let x = area.x + step * end as f32;
        let recent = || timeline[end.saturating_sub(SMOOTHING_FRAMES)..=end].iter().flatten();
        if timeline[end].is_none() {
            draw_rectangle(x, top, 4.0 * step, height, Color { a: 0.45, ..GOLD });
            continue;
        }
        let share = *latest
            .insert(recent().filter(|&&covered| covered).count() as f32 / recent().count() as f32);
        draw_rectangle(x, top + height * (1.0 - share), 4.0 * step, height * share + 1.0, GOOD);
    }
    let title =
        format!("Competence: {:.0}%. Gold is where you played", 100.0 * latest.unwrap_or(0.0));
    draw_text(&title, area.x + 10.0, area.y + LINE, LINE, LIGHTGRAY);
}

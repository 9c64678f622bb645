//! Are the players players, alive when they should be, and on the right sides?

use super::declared::Declared;
use super::findings::{Findings, percent, some_of};
use super::motion::share;
use crate::import::telemetry::mapping::Check;
use crate::import::telemetry::play::{Match, Play, Players, Row, Track};
use standin::Field;
use std::collections::BTreeSet;

/// Whether the right rows are in play.
pub fn check_alive(players: &Players, findings: &mut Findings) {
    if let Some(message) = alive(players) {
        findings.warn(Check::Players, "player.alive", message);
    }
}

pub fn check(play: &Play, declared: &Declared, findings: &mut Findings) {
    let players = &play.players;
    if let Some(message) = idlers(players) {
        findings.warn(Check::Players, "player", message);
    }
    if let Some(message) = teams(play, declared) {
        findings.warn(Check::Teams, "player.team", message);
    }
    let classes = players.plan.schema.names(Field::Class);
    let has_company = players.matches.iter().any(|game| game.tracks.len() > 1);
    let is_sensed = |class: &str| declared.senses(class, None);
    let is_invisible = !players.plan.class.is_some_and(|class| is_sensed(classes[class as usize]));
    let reported = BTreeSet::from_iter(
        play.spans.iter().flatten().filter_map(|span| Some(span.entity?.class)),
    );
    let vacant =
        (0..).zip(&classes).filter(|(at, class)| is_sensed(class) && !reported.contains(at));
    let vacant = Vec::from_iter(vacant.map(|(_, class)| *class));
    if has_company && is_invisible && !vacant.is_empty() {
        let message = format!(
            "players cannot sense each other; give [body] their class (nothing has {} yet)",
            some_of(&vacant)
        );
        findings.warn(Check::Players, "body.class", message);
    }
}

fn alive(players: &Players) -> Option<String> {
    let (plan, table) = (players.plan, &players.table);
    if plan.alive.is_none() {
        let column = table
            .name(plan.unmapped.alive)
            .filter(|_| table.labels(plan.unmapped.alive).len() == 2)?;
        return Some(format!(
            "the column `{column}` is not mapped, so the dead are recorded and seen as if they played"
        ));
    }
    let pairs = || players.tracks().flat_map(|track| track.rows.windows(2));
    let moving = |in_play: bool| {
        let both = pairs().filter(|pair| {
            pair.iter().all(|row| row.in_play == in_play && row.position.is_finite())
        });
        share(both.map(|pair| pair[0].position != pair[1].position))
    };
    let dead = share(pairs().map(|pair| !pair[0].in_play));
    // Spectators may roam, but not for most of a match, nor far more than the living do.
    let least = if dead > 0.8 { moving(true).min(0.5) } else { 2.0 * moving(true) };
    (dead > 0.5 && moving(false) > least).then(|| {
        format!(
            "players are out of play in {} of the rows, and keep moving then; if the column says who is \
             dead, write {{ column = \"...\", max = 0 }}",
            percent(dead)
        )
    })
}

fn idlers(players: &Players) -> Option<String> {
    let is_idle = |track: &&Track| {
        let mut rows = track.rows.iter().filter(|row| players.is_recorded(row));
        let state =
            |row: &Row| (row.position, row.yaw, row.pitch, players.plan.input(players.cells(row)));
        let Some(first) = rows.next() else { return false };
        let is_long = track.rows[track.rows.len() - 1].time_us - first.time_us >= 10_000_000;
        is_long && rows.all(|row| state(row) == state(first))
    };
    let names = BTreeSet::from_iter(
        players.tracks().filter(is_idle).filter_map(|track| players.name(track)),
    );
    (!names.is_empty()).then(|| {
        format!(
            "bots would learn to stand still from {}, who never move, turn or act; choose the players' \
             rows with `where`, or leave some unlearned with `recorded`",
            some_of(&Vec::from_iter(names))
        )
    })
}

fn teams(play: &Play, declared: &Declared) -> Option<String> {
    let (players, plan) = (&play.players, play.players.plan);
    let classes = plan.schema.names(Field::Class);
    let has_sides = |class: u32| {
        ["foe", "friend"].iter().any(|team| declared.senses(classes[class as usize], Some(team)))
    };
    plan.class.filter(|&class| has_sides(class))?;
    let sides = |game: &Match, slot: usize| {
        let rows = game.tracks.iter().flat_map(|track| &track.rows).filter(|row| row.in_play);
        BTreeSet::from_iter(rows.filter_map(|row| players.table.label(row.index, slot))).len()
    };
    let crowds = || players.matches.iter().filter(|game| game.tracks.len() > 1);
    let Some(slot) = plan.team else {
        let column = players.table.name(plan.unmapped.team)?;
        let has_teams =
            crowds().any(|game| (2..game.tracks.len()).contains(&sides(game, plan.unmapped.team)));
        return has_teams.then(|| {
            format!("all players are foes, but the table has teams; set team = \"{column}\"")
        });
    };

    let moves = || players.runs().flat_map(|run| run.windows(2));
    let changes = moves().filter(|pair| players.team(&pair[0]) != players.team(&pair[1])).count();
    let seconds = moves().count() as f64 * players.cadence.usual_us as f64 / 1e6;
    if changes >= 10 && seconds < 20.0 * changes as f64 {
        return Some(format!(
            "players change team {changes} times in mid-play; is this the right column?"
        ));
    }
    // In a co-operative game the foes are entities.
    let mut entities = play.spans.iter().flatten().filter_map(|span| span.entity);
    let has_other_foes =
        entities.any(|entity| declared.senses(classes[entity.class as usize], Some("foe")));
    let friendly = crowds().filter(|game| sides(game, slot) == 1).count();
    let has_foes = classes.iter().any(|class| declared.senses(class, Some("foe")));
    (friendly > 0 && has_foes && !has_other_foes).then(|| {
        let scope = if players.matches.len() > 1 { format!(" in {friendly} of the matches") } else { String::new() };
        format!("all players are on one team{scope}, so nobody has a foe; for a free-for-all, remove `team`")
    })
}

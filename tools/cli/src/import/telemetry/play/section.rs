//! The rows of one `[[entities]]` or `[[log]]`, each placed in its match and its time.

use super::matches::Match;
use super::players::Players;
use crate::import::telemetry::plan::Origin;
use crate::import::telemetry::table::Table;

/// A key of the mapping, and what is doubtful about it.
pub type Doubt = (String, String);

pub struct Section<'a> {
    pub players: &'a Players<'a>,
    pub origin: &'a Origin,
    pub table: &'a Table,
    pub doubts: &'a mut Vec<Doubt>,
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub game: usize,
    /// Below 0 before the match's first row.
    pub time_us: i64,
    pub index: usize,
}

/// Far from overflow, even when a duration is added.
const FAR_US: f64 = 1e18;

impl Section<'_> {
    pub fn doubt(&mut self, key: &str, message: String) {
        self.doubts.push((format!("{}{key}", self.origin.key), message));
    }

    /// By match, time and line. Rows of matches that no player is in are left out.
    pub fn rows(&mut self) -> Vec<Placed> {
        let (plan, matches, mut rows) = (self.players.plan, &self.players.matches, Vec::new());
        for index in 0..self.table.len() {
            let time = self.origin.time.map(|(slot, scale)| self.table.row(index)[slot] * scale);
            let since_us = |game: &Match| time.map_or(0.0, |time| game.since_start_us(time, plan));
            rows.extend(self.matches_of(index, since_us).into_iter().map(|game| Placed {
                game,
                time_us: since_us(&matches[game]).clamp(-FAR_US, FAR_US) as i64,
                index,
            }));
        }
        rows.sort_unstable_by_key(|row| (row.game, row.time_us, row.index));
        if let Some(lack) = self.table.lack() {
            self.doubt(".where", lack);
        } else if rows.is_empty() {
            self.doubt(
                "",
                "no row is from one of the players' matches; are they named alike?".into(),
            );
        } else if self.origin.time.is_some() {
            self.check_clock(&rows);
        }
        rows
    }

    fn matches_of(&self, index: usize, since_us: impl Fn(&Match) -> f64) -> Vec<usize> {
        let (matches, line) = (&self.players.matches, self.table.line(index));
        if self.players.plan.restarts && self.origin.table.is_none() {
            // Between the players of two matches, the clock tells which one a row belongs to.
            let at = matches.partition_point(|game| game.lines[0] <= line).saturating_sub(1);
            let past_end_us = (since_us(&matches[at]) - matches[at].end_us as f64).abs();
            let next = matches.get(at + 1).filter(|_| line > matches[at].lines[1]);
            return vec![
                at + usize::from(next.is_some_and(|next| since_us(next).abs() < past_end_us)),
            ];
        }
        let name =
            Vec::from_iter(self.origin.matches.iter().map(|&slot| self.table.label(index, slot)));
        if !name.is_empty() && name.iter().all(Option::is_some) {
            let order = |game: &Match| {
                game.name.iter().map(String::as_str).cmp(name.iter().flatten().copied())
            };
            return matches.binary_search_by(order).into_iter().collect();
        }
        let fits =
            |game: &Match| name.iter().zip(&game.name).all(|(a, b)| a.is_none_or(|a| a == b));
        (0..matches.len()).filter(|&at| fits(&matches[at])).collect()
    }

    fn check_clock(&mut self, rows: &[Placed]) {
        const SECOND_US: i64 = 1_000_000;
        let end_us = |row: &Placed| self.players.matches[row.game].end_us as i64;
        let during = |row: &&Placed| (-SECOND_US..=end_us(row) + SECOND_US).contains(&row.time_us);
        let (inside, count) = (rows.iter().filter(during).count(), rows.len());
        let games = || rows.chunk_by(|a, b| a.game == b.game);
        let span_us = |rows: &[Placed]| rows[rows.len() - 1].time_us - rows[0].time_us;
        let is_squeezed = count >= 10
            && games().any(|rows| span_us(rows) > 0)
            && rows.iter().all(|row| row.time_us < end_us(row) / 15);
        // Things may all be placed at once, before the players come.
        let is_outside =
            inside * 2 < count && games().any(|rows| span_us(rows) > 0 || rows[0].time_us > 0);
        let advice =
            "it must be on the players' clock; if its unit differs, give `per_second` here";
        if is_outside {
            self.doubt(
                ".time",
                format!("only {inside} of {count} rows fall within the play; {advice}"),
            );
        } else if is_squeezed && self.origin.table.is_some() {
            self.doubt(
                ".time",
                format!("all {count} rows fall at the very start of play; {advice}"),
            );
        }
    }

    /// Doubts a column in which most names are not among those `known`.
    pub fn check_names(&mut self, key: &str, slot: Option<usize>, known: Option<usize>) {
        let (players, table) = (self.players, self.table);
        let names = slot.map_or(&[][..], |slot| table.labels(slot));
        let known = known.map_or(&[][..], |slot| players.table.labels(slot));
        let strange =
            Vec::from_iter(names.iter().filter(|name| known.binary_search(name).is_err()));
        // One strange name among known ones may stand for nobody, such as the world.
        if strange.len() * 2 > names.len() {
            let example = known.first().map_or("none".to_owned(), |name| format!("`{name}`"));
            let message = format!(
                "names such as `{}` are not among the players' rows, which have {example}; both must be \
                 named alike",
                strange[0]
            );
            self.doubt(key, message);
        } else if let Some((name, player)) = strange.iter().find_map(|name| {
            Some((name, known.iter().find(|player| player.to_lowercase() == name.to_lowercase())?))
        }) {
            self.doubt(key, format!("`{name}` is not the player `{player}`, so its rows count for nobody; both must be named alike"));
        }
    }
}

//! A tryout in words.

use super::{Estimate, Heats, Tryout, TryoutStanding};
use std::fmt;

/// A table of the candidates, with those that lasted longest first, and then the verdict.
impl fmt::Display for Tryout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (standings, progress) = (self.standings(), self.progress());
        let mut order: Vec<_> = standings.iter().enumerate().collect();
        order.sort_by(|(_, a), (_, b)| {
            let lasted = |it: &TryoutStanding| if it.dropped { it.rounds } else { u32::MAX };
            lasted(b).cmp(&lasted(a)).then(b.score.mean.total_cmp(&a.score.mean))
        });
        let mut rows = vec![["Policy", "Temperature", "Rounds", "Score", "Lead"].map(String::from)];
        rows.extend(order.iter().map(|&(candidate, it)| {
            let shown = |value: Estimate| if it.rounds > 0 { value.to_string() } else { "".into() };
            let lead = if candidate == 0 { "the default".into() } else { shown(it.lead) };
            [
                it.name.clone(),
                it.temperature.to_string(),
                it.rounds.to_string(),
                shown(it.score),
                lead,
            ]
        }));
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let widths: [usize; 5] = std::array::from_fn(|column| width(column).unwrap_or(0));
        for row in &rows {
            let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
            writeln!(out, "{}", cells.collect::<String>().trim_end())?;
        }

        let best = standings.get(progress.best as usize).filter(|_| progress.played > 0);
        let Some(TryoutStanding { name, temperature, .. }) = best else {
            return write!(out, "No round has been played.");
        };
        if progress.finished {
            write!(out, "Chosen after {} rounds", progress.played)?;
        } else {
            write!(out, "Best after {} of {} rounds", progress.played, progress.rounds)?;
        }
        write!(out, ": {name}, at temperature {temperature}.")?;
        if progress.played > 1 && self.heats.as_ref().is_some_and(Heats::is_flat) {
            write!(out, " Every round scored the same, so give a score that tells more apart.")?;
        } else if progress.best == 0 && standings.len() > 1 {
            write!(out, " No other was clearly better than the default.")?;
        }
        Ok(())
    }
}

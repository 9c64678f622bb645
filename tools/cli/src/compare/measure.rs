//! The quantities whose distributions are compared. Their bins come from the people alone, so that one
//! policy's figures do not depend on the others.

use super::life::Life;
use anyhow::{Result, ensure};
use serde::Serialize;
use standin::Schema;
use std::borrow::Cow;
use std::collections::BTreeSet;

const MOST_BINS: f64 = 200.0;

enum Quantity {
    Duration,
    Speed,
    Turn,
    InputChanges,
    Count(String),
    Ratio(String, String),
}

#[derive(Serialize)]
pub struct Measure {
    /// Its key in the results.
    pub name: String,
    pub title: String,
    /// Where one bin ends and the next begins. The first starts at 0, and the last has no end.
    pub edges: Vec<f64>,
    #[serde(skip)]
    quantity: Quantity,
    /// The people's.
    #[serde(skip)]
    schema: Schema,
}

#[derive(Serialize)]
pub struct Histogram {
    pub counts: Vec<u64>,
    pub mean: f64,
}

/// The largest of 1, 2 and 5 times a power of ten that is at most `value`, or 1 if there is none.
pub fn round_down(value: f64) -> f64 {
    let power = 10f64.powf(value.log10().floor());
    let mut steps = [5.0, 2.0, 1.0].into_iter().map(|factor| factor * power);
    steps.find(|&step| step <= value && step.is_normal()).unwrap_or(1.0)
}

impl Measure {
    pub fn all(
        people: &[&Life],
        everyone: &[&Life],
        ratios: &[(String, String)],
        speed_bin: Option<f64>,
    ) -> Result<Vec<Self>> {
        let fastest = 1.5 * Quantity::Speed.high(people).0;
        ensure!(
            speed_bin.is_none_or(|width| fastest <= width * MOST_BINS),
            "--speed-bin must be at least {:.3} for these speeds, as there are at most {MOST_BINS} bins",
            fastest / MOST_BINS + 0.0005
        );
        let schema = people[0].episode.schema();
        let mut measures = Vec::new();
        let mut add = |name: &str, title: &str, quantity: Quantity| {
            let edges = quantity.edges(people, speed_bin);
            measures.push(Self {
                name: name.into(),
                title: title.into(),
                edges,
                quantity,
                schema: schema.clone(),
            });
        };
        add("duration", "Seconds in an episode", Quantity::Duration);
        add("speed", "Speed, in metres a second", Quantity::Speed);
        add("turn", "Degrees turned in a decision", Quantity::Turn);
        add("input_changes", "Input changes a second", Quantity::InputChanges);
        let events: BTreeSet<_> = everyone.iter().flat_map(|life| life.events.keys()).collect();
        for &&event in &events {
            let title = format!("“{event}” events in an episode");
            add(&format!("count:{event}"), &title, Quantity::Count(event.into()));
        }
        let usual = [("shot".to_owned(), "kill".to_owned())];
        for (above, below) in if ratios.is_empty() { &usual } else { ratios } {
            let title = format!("“{above}” events for each “{below}”");
            add(
                &format!("ratio:{above}/{below}"),
                &title,
                Quantity::Ratio(above.clone(), below.clone()),
            );
        }
        Ok(measures)
    }

    /// `None` if their recordings do not hold this quantity.
    pub fn histogram(&self, lives: &[&Life]) -> Option<Histogram> {
        // With the people's schema, no events means that none happened. With another, nobody may log any.
        let is_silent =
            |life: &&Life| life.events.is_empty() && *life.episode.schema() != self.schema;
        if matches!(self.quantity, Quantity::Count(_)) && lives.iter().all(is_silent) {
            return None;
        }
        let (mut counts, mut sum) = (vec![0; self.edges.len() + 1], 0.0);
        for life in lives {
            for &value in self.quantity.values(life).iter() {
                counts[self.edges.partition_point(|&edge| edge <= value)] += 1;
                sum += value;
            }
        }
        let total: u64 = counts.iter().sum();
        (total > 0).then(|| Histogram { counts, mean: sum / total as f64 })
    }
}

impl Quantity {
    fn values<'a>(&self, life: &'a Life) -> Cow<'a, [f64]> {
        let count = |event: &String| life.events.get(event.as_str()).map(|&count| f64::from(count));
        match self {
            Self::Duration => vec![life.seconds].into(),
            Self::Speed => (&life.speeds).into(),
            Self::Turn => (&life.turns).into(),
            Self::InputChanges => (&life.input_changes).into(),
            Self::Count(event) => vec![count(event).unwrap_or(0.0)].into(),
            Self::Ratio(above, below) => {
                count(below).map(|below| count(above).unwrap_or(0.0) / below).into_iter().collect()
            }
        }
    }

    /// The 99th percentile of the people's values, and how many there are.
    fn high(&self, people: &[&Life]) -> (f64, usize) {
        let mut values: Vec<f64> =
            people.iter().flat_map(|life| self.values(life).into_owned()).collect();
        values.sort_unstable_by(f64::total_cmp);
        (values.get(values.len() * 99 / 100).copied().unwrap_or(0.0), values.len())
    }

    fn edges(&self, people: &[&Life], speed_bin: Option<f64>) -> Vec<f64> {
        // A bot can only turn by the aim grid's steps, so finer bins would measure the grid.
        let mut steps: Vec<f32> =
            people[0].episode.schema().aim_angles().0.iter().map(|yaw| yaw.abs()).collect();
        steps.sort_by(f32::total_cmp);
        steps.dedup();
        if matches!(self, Self::Turn) && steps.len() > 1 {
            return steps.windows(2).map(|pair| f64::from(pair[0] + pair[1]) / 2.0).collect();
        }
        let (high, count) = self.high(people);
        let width = round_down(high / (count as f64).sqrt().clamp(4.0, 32.0) * 2.0);
        let width = match self {
            Self::Speed => speed_bin.unwrap_or(width),
            Self::InputChanges | Self::Count(_) => width.max(1.0),
            _ => width,
        };
        let bins = (1.5 * high / width).ceil().clamp(2.0, MOST_BINS) as u32;
        (1..=bins).map(|bin| f64::from(bin) * width).collect()
    }
}

//! Where a bot gets nowhere, whether it pushes at a wall, stands or circles. The player's pace is the measure.

use super::played::{Played, PlayedMoment, place};
use crate::schema::HeadKind;
use crate::train::study::{Trace, percent, quantile};
use serde::Serialize;
use std::collections::BTreeMap;

/// A character is stuck if for this long it stays within `NOWHERE` of the way that the player mostly makes.
const SECONDS: f64 = 3.0;
const NOWHERE: f64 = 0.15;
/// The bot's sticking counts where it is this many times the player's, who may have had reason to wait.
const WORSE: f64 = 2.0;
const LEAST_LISTED: f64 = 0.01;
const MOST_LISTED: usize = 8;
/// The share of its time that a sound bot may be stuck, beyond `WORSE` times the player's.
const MOST_STUCK: f64 = 0.05;

/// How much of its time a bot gets nowhere.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sticking {
    /// Of the bot's steps.
    pub share: f64,
    /// Of the player's, by the same rule.
    pub player_share: f64,
    /// Staying within this many metres for three seconds is being stuck.
    pub radius: f64,
    /// Where the bot sticks and the player does not, the worst first.
    pub places: Vec<StuckPlace>,
}

/// One place where a bot sticks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StuckPlace {
    /// In metres forward, right and up.
    pub position: [f64; 3],
    /// Of all the bot's steps.
    pub share: f64,
    /// How often it stuck there, in the steps that were sampled.
    pub times: usize,
    /// The share of its steps there in which it held a button, a choice or an axis away from rest.
    pub pushing_share: f64,
    /// The start of its longest stay.
    pub example: PlayedMoment,
}

type Cell = [i64; 3];

/// For each moment that has room: how far the character gets from there within `steps`.
fn reaches(trace: &Trace, steps: usize) -> impl Iterator<Item = (usize, f64)> {
    let reach = move |at: usize| {
        (at..=at + steps).map(|later| trace.distance(at, later)).fold(0.0, f64::max)
    };
    trace.within(0, steps).map(move |at| (at, reach(at)))
}

/// The stuck moments, in cells as wide as the radius.
fn stuck_cells(trace: &Trace, steps: usize, radius: f64) -> BTreeMap<Cell, Vec<usize>> {
    let (mut cells, mut done) = (BTreeMap::<Cell, Vec<usize>>::new(), 0);
    for (start, _) in reaches(trace, steps).filter(|&(_, reach)| reach < radius) {
        for at in done.max(start)..=start + steps {
            let cell =
                trace.moments[at].step.position.map(|metres| (metres / radius).round() as i64);
            cells.entry(cell).or_default().push(at);
        }
        done = start + steps + 1;
    }
    cells
}

/// Removes the moments in a cell and in those that touch it.
fn take_around(cells: &mut BTreeMap<Cell, Vec<usize>>, centre: Cell) -> Vec<usize> {
    let touches =
        |cell: &Cell| cell.iter().zip(centre).all(|(own, centre)| own.abs_diff(centre) <= 1);
    let mut taken: Vec<_> =
        cells.extract_if(.., |cell, _| touches(cell)).flat_map(|(_, moments)| moments).collect();
    taken.sort_unstable();
    taken
}

fn share_of(trace: &Trace, moments: usize) -> f64 {
    moments as f64 / trace.moments.len().max(1) as f64
}

impl StuckPlace {
    fn new(played: &Played, moments: &[usize]) -> Self {
        let (trace, count) = (&played.trace, moments.len() as f64);
        let (spec, idle) = (trace.schema.spec(), trace.schema.idle_action());
        let steps = || moments.iter().map(|&at| &trace.moments[at].step);
        let pushing = steps().filter(|step| {
            let mut controls =
                trace.schema.heads().iter().filter(|head| head.kind != HeadKind::Aim);
            controls.any(|head| head.class_of(spec, &step.action) != head.class_of(spec, &idle))
        });
        let stays = moments
            .chunk_by(|&a, &b| a + 1 == b && trace.moments[a].episode == trace.moments[b].episode);
        Self {
            position: [0, 1, 2]
                .map(|axis| steps().map(|step| step.position[axis]).sum::<f64>() / count),
            share: share_of(trace, moments.len()),
            times: stays.clone().count(),
            pushing_share: pushing.count() as f64 / count,
            example: played.moment(stays.max_by_key(|stay| stay.len()).unwrap_or(moments)[0]),
        }
    }
}

impl Sticking {
    pub(super) fn new(shown: &Trace, played: &Played) -> Option<Self> {
        let steps = shown.steps_in(SECONDS);
        let ways = reaches(shown, steps).map(|(_, reach)| reach).filter(|&reach| reach > 0.0);
        let radius = Some(NOWHERE * quantile(ways, 0.75)).filter(|&radius| radius > 0.0)?;
        let [(mut own, share), (mut player, player_share)] = [&played.trace, shown].map(|trace| {
            let cells = stuck_cells(trace, steps, radius);
            let share = share_of(trace, cells.values().map(Vec::len).sum());
            (cells, share)
        });
        let mut places = Vec::new();
        while let Some((&fullest, _)) = own.iter().max_by_key(|(_, moments)| moments.len()) {
            let place = StuckPlace::new(played, &take_around(&mut own, fullest));
            let waited = share_of(shown, take_around(&mut player, fullest).len());
            places.extend((place.share > LEAST_LISTED.max(WORSE * waited)).then_some(place));
        }
        places.sort_by(|a, b| b.share.total_cmp(&a.share));
        places.truncate(MOST_LISTED);
        Some(Self { share, player_share, radius, places })
    }

    pub(super) fn advice(&self) -> Option<String> {
        let listed: f64 = self.places.iter().map(|place| place.share).sum();
        let worst = self
            .places
            .first()
            .map(|worst| format!(", most of all near {}", place(worst.position)));
        (listed.max(self.share - WORSE * self.player_share) > MOST_STUCK).then(|| {
            format!(
                "The bot is stuck for {} of its time, and the player for {}{}. Take over where it sticks and show \
                 the way out, then train again with that recording added. If it cannot sense the way, give it a \
                 routed bearing, and record again.",
                percent(self.share),
                percent(self.player_share),
                worst.unwrap_or_default()
            )
        })
    }
}

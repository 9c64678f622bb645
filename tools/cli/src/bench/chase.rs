//! `standin bench chase`: a hunter and a moving target on the random grids of "Modelling Human-like Behavior through
//! Reward-based Approach in a First-Person Shooter Game".

use super::timing::timed;
use crate::output::{Figures, figures, progress_bar};
use anyhow::{Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use serde_json::json;
use standin::{NavConfig, NavGrid, NavMap, PathQuery, PathShape, Route, SearchKind};
use std::collections::VecDeque;
use std::fmt::Write;

const BLOCKED: [f64; 4] = [0.1, 0.2, 0.3, 0.4];
const SHARES: [f32; 4] = [0.1, 0.25, 0.5, 0.75];

type Place = [f64; 3];

#[derive(clap::Args)]
pub struct Arguments {
    /// The grids' widths
    #[arg(long, value_delimiter = ',', default_value = "300,600", value_parser = clap::value_parser!(u32).range(10..=2000))]
    sizes: Vec<u32>,
    /// How many chases on each grid
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Leave out plain A* at every move, which takes most of the time
    #[arg(long)]
    no_plain: bool,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    microseconds: f64,
    moves: f64,
}

impl Totals {
    fn and(self, other: Self) -> Self {
        Self {
            microseconds: self.microseconds + other.microseconds,
            moves: self.moves + other.moves,
        }
    }

    /// How many times less time than `base`, and the share more moves.
    fn against(self, base: Self) -> (f64, f64) {
        (base.microseconds / self.microseconds, self.moves / base.moves - 1.0)
    }
}

fn query(search: SearchKind, replan_share: f32) -> PathQuery {
    let mut query = PathQuery::default();
    (query.search, query.replan_share, query.shape) = (search, replan_share, PathShape::Raw);
    query
}

/// A grid, and the cells of its largest connected part.
fn grid(size: usize, blocked: f64, random: &mut Random) -> Result<(NavMap, Vec<Place>)> {
    let cells: Vec<u8> = (0..size * size).map(|_| (!random.random_bool(blocked)).into()).collect();
    let mut map = NavMap::new(&NavConfig::default())?;
    map.add_grid(0, &NavGrid::new(size as u32, &cells))?;
    map.prepare(u32::MAX);
    let mut open = cells;
    let parts = (0..size * size).map(|first| {
        let (mut part, mut pending) = (Vec::new(), vec![first]);
        while let Some(at) = pending.pop() {
            if open.get_mut(at).is_some_and(|open| std::mem::take(open) == 1) {
                let (x, y) = (at % size, at / size);
                part.push([x as f64 + 0.5, y as f64 + 0.5, 0.0]);
                pending.extend(
                    [
                        (x > 0).then(|| at - 1),
                        (x + 1 < size).then_some(at + 1),
                        at.checked_sub(size),
                        Some(at + size),
                    ]
                    .into_iter()
                    .flatten(),
                );
            }
        }
        part
    });
    Ok((map, parts.max_by_key(Vec::len).unwrap_or_default()))
}

/// Walks to one random cell after another, and rests at every tenth move. Every hunter chases the same walk.
struct Target<'a> {
    trail: Vec<Place>,
    cells: &'a [Place],
    random: Random,
}

impl Target<'_> {
    fn at(&mut self, map: &mut NavMap, moves: usize) -> Result<Place> {
        let walked = moves - moves / 10;
        while self.trail.len() <= walked {
            let (mut route, here) =
                (Route::new(&query(SearchKind::Best, 0.0))?, self.trail[self.trail.len() - 1]);
            route.start(map, here, *self.cells.choose(&mut self.random).unwrap_or(&here))?;
            route.advance(map, u64::MAX);
            self.trail.extend(route.waypoints(map).skip(1).map(|point| point.position));
        }
        Ok(self.trail[walked])
    }
}

fn chase(
    map: &mut NavMap,
    query: &PathQuery,
    mut hunter: Place,
    target: &mut Target,
) -> Result<Totals> {
    let (mut route, mut totals, mut searches, mut ahead) =
        (Route::new(query)?, Totals::default(), 0, VecDeque::new());
    for moves in 0.. {
        let prey = target.at(map, moves)?;
        if hunter == prey {
            break;
        }
        let (info, microseconds) = timed(|| route.chase(map, hunter, prey, u64::MAX));
        if std::mem::replace(&mut searches, info?.searches) != searches {
            ahead = route.waypoints(map).skip(1).map(|point| point.position).collect();
        }
        (hunter, totals) =
            (ahead.pop_front().unwrap_or(hunter), totals.and(Totals { microseconds, moves: 1.0 }));
        ensure!(moves < 100 * target.cells.len(), "the hunter never caught its target");
        if hunter == prey {
            break;
        }
    }
    Ok(totals)
}

pub fn run(arguments: &Arguments, seed: u64) -> Result<Figures> {
    let usual = PathQuery::default();
    let mut hunters = vec![
        query(SearchKind::Incremental, 0.0),
        query(SearchKind::Incremental, usual.replan_share),
    ];
    hunters.extend(SHARES.map(|share| query(SearchKind::Incremental, share)));
    hunters.extend((!arguments.no_plain).then(|| query(SearchKind::Best, 0.0)));
    let bar = progress_bar(
        "Chasing",
        (arguments.sizes.len() * BLOCKED.len()) as u64 * u64::from(arguments.pairs),
    );
    let (mut random, mut rows, mut overall) =
        (Random::seed_from_u64(seed), Vec::new(), [Totals::default(); 2]);
    let titles = SHARES
        .map(|share| format!("P = {share}"))
        .into_iter()
        .chain((!arguments.no_plain).then(|| "Plain A*".into()));
    let mut text = format!(
        "Against I-ARA* at every move, from epsilon {}: times less search time, and extra moves\nSize  Blocked  Its ms a chase{}\n",
        usual.epsilon,
        titles.map(|title| format!("{title:>16}")).collect::<String>()
    );
    for (&size, blocked) in
        arguments.sizes.iter().flat_map(|size| BLOCKED.map(|blocked| (size, blocked)))
    {
        let ((mut map, cells), mut totals) =
            (grid(size as usize, blocked, &mut random)?, vec![Totals::default(); hunters.len()]);
        ensure!(cells.len() > 1, "the grid is too small to chase on");
        for _ in bar.wrap_iter(0..arguments.pairs) {
            let ends: Vec<_> = cells.sample(&mut random, 2).copied().collect();
            let mut target = Target {
                trail: vec![ends[1]],
                cells: &cells,
                random: Random::seed_from_u64(random.random()),
            };
            for (query, total) in hunters.iter().zip(&mut totals) {
                *total = total.and(chase(&mut map, query, ends[0], &mut target)?);
            }
        }
        overall = [0, 1].map(|which| overall[which].and(totals[which]));
        let ratios: Vec<_> = totals[2..].iter().map(|total| total.against(totals[0])).collect();
        let cells = ratios
            .iter()
            .map(|(speedup, extra)| format!("{speedup:>8.2} {:>+6.1}%", 100.0 * extra));
        let milliseconds = totals[0].microseconds / 1e3 / f64::from(arguments.pairs);
        writeln!(
            text,
            "{size:<4}  {blocked:<7}  {milliseconds:>14.1}{}",
            cells.collect::<String>()
        )?;
        let entry =
            |(speedup, extra): (f64, f64)| json!({"speedup": speedup, "extra_moves": extra});
        let by_share: serde_json::Map<_, _> = SHARES
            .iter()
            .zip(&ratios)
            .map(|(share, &ratio)| (share.to_string(), entry(ratio)))
            .collect();
        rows.push(json!({"size": size, "blocked": blocked, "every_move_ms": milliseconds, "by_share": by_share, "plain_a_star": ratios.get(SHARES.len()).copied().map(entry)}));
    }
    bar.finish_and_clear();
    let (speedup, extra_moves) = overall[1].against(overall[0]);
    writeln!(
        text,
        "In all, at the default P of {}: {speedup:.1} times less, and {:+.1}% moves",
        usual.replan_share,
        100.0 * extra_moves
    )?;
    let settings =
        figures!("replan_share": usual.replan_share, "epsilon": usual.epsilon, "table": rows);
    Ok(figures!("speedup": speedup, "extra_moves": extra_moves).and(settings).shown_as(text))
}

//! What the value head reads at a step. It never plays, so it may know more than the bot does.

use super::experience::Progress;
use crate::policy::PolicyFile;
use crate::policy::net::closeness;
use crate::train::worker::Worker;

/// It reads no more than this of a network's vector inputs, nor of any layer.
const MOST_OF_A_PART: usize = 384;
/// A larger grid is read as the nearest hit of each run of cells.
const MOST_CELLS: usize = 128;

fn cells_per_run(cells: usize) -> usize {
    cells.div_ceil(MOST_CELLS).max(1)
}

pub(super) fn width(clone: &PolicyFile) -> usize {
    let (topology, cells) = (&clone.about.topology, clone.schema().layout().sight().len());
    let layers = topology.stack.iter().rev().skip(1).take(2).map(|layer| layer.results.len());
    let parts = layers.chain([topology.inputs.width()]).map(|width| width.min(MOST_OF_A_PART));
    parts.sum::<usize>() + cells.div_ceil(cells_per_run(cells)) + Progress::default().len()
}

/// For a row that `worker` has run the clone on.
pub(super) fn of(worker: &Worker, at: usize, progress: &Progress) -> Vec<f32> {
    let seen = worker.seen(at);
    let nearest = (seen.chunks(cells_per_run(seen.len())))
        .map(|run| run.iter().min().map_or(0.0, |&code| closeness(code)));
    let parts = worker.state(at).flat_map(|part| part.iter().copied().take(MOST_OF_A_PART));
    parts.chain(nearest).chain(progress.map(f32::sqrt)).collect()
}

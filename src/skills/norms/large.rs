//! A good configuration of a large scene. It starts from the queues that everyone is seen to have chosen, and never
//! from an earlier answer, so that all who know the same get the same.

use super::penalty::{Penalty, Problem};

const MAX_PASSES: usize = 4;
/// Past this many actors, one pass over every pair would take a frame, so only the ranking norms order a queue.
const MAX_SEARCHED: usize = 128;

pub(super) fn solve(problem: &Problem) -> Vec<Vec<usize>> {
    let mut queues = deal_and_sort(problem);
    let is_settled = problem.is_a_ranking() && problem.resources.len() == 1;
    if !is_settled && problem.actors.len() <= if problem.is_a_ranking() { 32 } else { MAX_SEARCHED }
    {
        let movable =
            || (0..problem.actors.len()).filter(|&actor| !problem.actors[actor].holds_on());
        (0..MAX_PASSES).find(|_| {
            movable().filter(|&actor| reinsert(problem, &mut queues, actor)).count() == 0
        });
    }
    queues
}

/// Deals by what does not depend on who else is in a queue.
fn deal_and_sort(problem: &Problem) -> Vec<Vec<usize>> {
    let count = problem.resources.len();
    let any_pair = Vec::from_iter((0..count).map(|resource| problem.any_pair(resource)));
    let chosen = |actor: usize| {
        let found = problem
            .resources
            .binary_search_by_key(&problem.actors[actor].resource, |resource| Some(resource.id));
        found.ok().filter(|&resource| problem.may_use(resource, actor))
    };
    let (mut places, mut lengths) =
        (Vec::from_iter((0..problem.actors.len()).map(chosen)), vec![0; count]);
    places.iter().flatten().for_each(|&resource| lengths[resource] += 1);
    let mut rejoin = |actor: usize, place: &mut Option<usize>| {
        place.inspect(|&resource| lengths[resource] -= 1);
        let added = |&resource: &usize| {
            let length = lengths[resource];
            let growth = problem.length(resource, length + 1) - problem.length(resource, length);
            (
                problem.alone(resource, actor) + any_pair[resource].times(length) + growth,
                *place != Some(resource),
            )
        };
        let mut usable = (0..count).filter(|&resource| problem.may_use(resource, actor));
        let best = if count == 1 { usable.next() } else { usable.min_by_key(added) };
        best.inspect(|&resource| lengths[resource] += 1);
        std::mem::replace(place, best) != best
    };
    // Newcomers join in their order, and then the last in line are the first to look for a better one.
    places
        .iter_mut()
        .enumerate()
        .filter(|entry| entry.1.is_none())
        .for_each(|(actor, place)| _ = rejoin(actor, place));
    (0..MAX_PASSES).find(|_| {
        places
            .iter_mut()
            .enumerate()
            .rev()
            .map(|(actor, place)| rejoin(actor, place))
            .filter(|&moved| moved)
            .count()
            == 0
    });
    let mut queues = vec![Vec::new(); count];
    places.iter().enumerate().for_each(|(actor, place)| queues[place.unwrap_or(0)].push(actor));
    // A rank may depend on the resource, and the first order took each actor's nearest.
    for (queue, &resource) in queues.iter_mut().zip(&problem.resources).filter(|_| count > 1) {
        *queue = problem
            .ranked(queue.iter().map(|&actor| (actor, problem.actors[actor], resource)).collect());
    }
    queues
}

/// Moves an actor to its best place in any queue. Returns whether that is another.
fn reinsert(problem: &Problem, queues: &mut [Vec<usize>], actor: usize) -> bool {
    let found = |(resource, queue): (usize, &Vec<usize>)| {
        Some((resource, queue.iter().position(|&other| other == actor)?))
    };
    let Some(before) = queues.iter().enumerate().find_map(found) else { return false };
    queues[before.0].remove(before.1);
    let mut best: Option<(Penalty, bool, (usize, usize))> = None;
    for (resource, queue) in
        queues.iter().enumerate().filter(|&(resource, _)| problem.may_use(resource, actor))
    {
        let joining = problem.alone(resource, actor) + problem.length(resource, queue.len() + 1)
            - problem.length(resource, queue.len());
        let leading: Vec<_> =
            queue.iter().map(|&other| problem.pair(resource, actor, other)).collect();
        let mut cost = leading.iter().fold(joining, |sum, &pair| sum + pair);
        for (place, next) in queue.iter().map(Some).chain([None]).enumerate() {
            let offer = (cost, (resource, place) != before, (resource, place));
            if next.is_none_or(|&next| !problem.actors[next].holds_on())
                && best.is_none_or(|best| offer < best)
            {
                best = Some(offer);
            }
            cost = next
                .map_or(cost, |&next| cost - leading[place] + problem.pair(resource, next, actor));
        }
    }
    let (resource, place) = best.map_or(before, |best| best.2);
    queues[resource].insert(place, actor);
    (resource, place) != before
}

//! The best configuration of a small scene: the best order of every subset at each resource, and then the best way
//! to deal the subsets out.

use super::penalty::{Penalty, Problem};
use crate::math::bits;

/// The most actors, and the most work in dealing them out.
const MAX_ACTORS: usize = 10;
const MAX_DEALS: usize = 60_000;

/// By subset: the least that it costs, and the choice that gives that.
type Best<Choice> = Vec<Option<(Penalty, Choice)>>;

pub(super) fn is_small(problem: &Problem) -> bool {
    let count = problem.actors.len();
    count <= MAX_ACTORS
        && 3usize.pow(count as u32) * problem.resources.len().saturating_sub(1) <= MAX_DEALS
}

/// For each subset that may queue there, what its best order costs, and who is last in that.
fn orders(problem: &Problem, resource: usize) -> Best<u8> {
    let count = problem.actors.len();
    let mask = |holds: &dyn Fn(usize) -> bool| {
        (0..count).filter(|&actor| holds(actor)).map(|actor| 1 << actor).sum::<usize>()
    };
    let (usable, held) = (
        mask(&|actor| problem.may_use(resource, actor)),
        mask(&|actor| problem.actors[actor].holds_on()),
    );
    // What each actor pays behind any subset is the sum of two small tables, one for each half of the bits.
    let half = count / 2;
    let tables = |behind: usize| {
        [(0..half, problem.alone(resource, behind)), (half..count, Penalty::default())].map(
            |(aheads, start)| {
                let mut table = Vec::with_capacity(1 << aheads.len());
                table.push(start);
                for ahead in aheads {
                    let pair = if ahead != behind && usable >> ahead & usable >> behind & 1 == 1 {
                        problem.pair(resource, ahead, behind)
                    } else {
                        Penalty::default()
                    };
                    (0..table.len()).for_each(|without| table.push(table[without] + pair));
                }
                table
            },
        )
    };
    let tables: Vec<_> = (0..count).map(tables).collect();
    let mut best = vec![None; 1 << count];
    best[0] = Some((Penalty::default(), 0));
    for subset in (1..best.len()).filter(|subset| subset & !usable == 0) {
        // Those who hold on stay in front, in their order.
        let free = subset & !held;
        let lasts = if free == 0 { 1 << subset.ilog2() } else { free };
        let ending_with = |last: usize| {
            let (rest, [low, high]) = (subset ^ 1 << last, &tables[last]);
            best[rest].map(|(cost, _)| {
                (cost + low[rest & ((1 << half) - 1)] + high[rest >> half], last as u8)
            })
        };
        best[subset] = bits(lasts as u64).filter_map(ending_with).min();
    }
    let lengths: Vec<_> = (0..=count).map(|length| problem.length(resource, length)).collect();
    for (subset, found) in best.iter_mut().enumerate() {
        *found = found.map(|(cost, last)| (cost + lengths[subset.count_ones() as usize], last));
    }
    best
}

pub(super) fn solve(problem: &Problem) -> Vec<Vec<usize>> {
    let orders: Vec<_> =
        (0..problem.resources.len()).map(|resource| orders(problem, resource)).collect();
    let everyone = (1usize << problem.actors.len()) - 1;
    // For the resources from each on: the least that a subset costs there, and the part of it that the first takes.
    let mut deals: Vec<Best<usize>> = Vec::new();
    for (resource, orders) in orders.iter().enumerate().rev() {
        let deal = |subset: usize| {
            let Some(later) = deals.last() else {
                return orders[subset].map(|(cost, _)| (cost, subset));
            };
            let parts = std::iter::successors(Some(subset), |&part| {
                part.checked_sub(1).map(|lower| lower & subset)
            });
            let mut best: Option<(Penalty, usize)> = None;
            for part in parts {
                let (Some((own, _)), Some((rest, _))) = (&orders[part], &later[subset ^ part])
                else {
                    continue;
                };
                // Of equals, the first resource gets the earliest actors.
                let is_better = |&(least, taken): &(Penalty, usize)| {
                    (*own + *rest)
                        .cmp(&least)
                        .then(taken.reverse_bits().cmp(&part.reverse_bits()))
                        .is_lt()
                };
                if best.as_ref().is_none_or(is_better) {
                    best = Some((*own + *rest, part));
                }
            }
            best
        };
        let next = (0..=everyone)
            .map(|subset| (resource > 0 || subset == everyone).then(|| deal(subset))?)
            .collect();
        deals.push(next);
    }
    let mut left = everyone;
    let queue = |(orders, deals): (&Best<u8>, &Best<usize>)| {
        let (mut part, mut queue) = (deals[left].map_or(0, |deal| deal.1), Vec::new());
        left ^= part;
        while let Some((_, last)) = orders[part].filter(|_| part > 0) {
            queue.insert(0, usize::from(last));
            part ^= 1 << last;
        }
        queue
    };
    orders.iter().zip(deals.iter().rev()).map(queue).collect()
}

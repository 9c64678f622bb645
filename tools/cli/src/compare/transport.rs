//! The exact earth mover's distance on a grid, by the network simplex method.

use super::life::Cell;
use glam::IVec2;

/// A smaller gain than this, in cells, is rounding.
const TOLERANCE: f64 = 1e-9;

/// Each look over all arcs adds this many of each source to the few that are tried.
const CANDIDATES: usize = 6;

/// The least total of mass times distance that evens out `excess`, whose masses add up to zero.
pub fn least_work(excess: &[(Cell, i64)]) -> f64 {
    let mut nodes: Vec<_> = excess.iter().copied().filter(|node| node.1 != 0).collect();
    nodes.sort_by_key(|node| node.1 < 0);
    let (sources, count) = (nodes.partition_point(|node| node.1 > 0), nodes.len());
    let places = Vec::from_iter(nodes.iter().map(|node| IVec2::from(node.0).as_dvec2()));
    let distance = |a: usize, b: usize| places[a].distance(places[b]);
    // At first all mass goes through an extra node, at a cost that no direct move reaches.
    let detour = 1.0 + (0..count).map(|node| distance(0, node)).fold(0.0, f64::max);
    let links = nodes.iter().map(|node| Link { parent: count, flow: node.1.abs(), cost: detour });
    let mut tree = Tree::new(sources, links.collect());

    // Few arcs ever carry mass, so it pivots among the likely ones, and seldom looks at them all.
    let (mut likely, mut offers) = (vec![Vec::new(); sources], Vec::new());
    let price = |tree: &Tree, source, (sink, cost): (usize, f64)| {
        Some(cost - tree.potential(source) + tree.potential(sink))
            .filter(|&it| it < -TOLERANCE * detour)
    };
    loop {
        let mut is_best = true;
        for (source, arcs) in likely.iter_mut().enumerate() {
            let all = (sources..count).map(|sink| (sink, distance(source, sink)));
            offers.clear();
            offers.extend(all.filter_map(|arc| Some((price(&tree, source, arc)?, arc))));
            if offers.len() > CANDIDATES {
                offers.select_nth_unstable_by(CANDIDATES, |a, b| a.0.total_cmp(&b.0));
            }
            arcs.extend(offers.iter().take(CANDIDATES).map(|offer| offer.1));
            if let Some(&(_, (sink, cost))) = offers.iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
                tree.pivot(source, sink, cost);
                is_best = false;
            }
        }
        if is_best {
            break;
        }
        let (mut source, mut settled) = (0, 0);
        while settled < sources {
            let offers =
                likely[source].iter().filter_map(|&arc| Some((price(&tree, source, arc)?, arc)));
            settled += 1;
            if let Some((_, (sink, cost))) = offers.min_by(|a, b| a.0.total_cmp(&b.0)) {
                tree.pivot(source, sink, cost);
                settled = 0;
            }
            source = (source + 1) % sources;
        }
    }
    tree.links.iter().map(|link| link.flow as f64 * link.cost).fold(0.0, |sum, work| sum + work)
}

/// The arc between a node and its parent. It leads away from a source, and into a sink.
#[derive(Clone, Copy)]
struct Link {
    parent: usize,
    flow: i64,
    cost: f64,
}

/// The arcs that may carry mass. Sources come first, then sinks, and the root last.
struct Tree {
    sources: usize,
    links: Vec<Link>,
    children: Vec<Vec<usize>>,
    /// Each node's depth and potential.
    levels: Vec<(usize, f64)>,
}

impl Tree {
    /// Every node hangs from the root.
    fn new(sources: usize, links: Vec<Link>) -> Self {
        let (count, mut children) = (links.len(), vec![Vec::new(); links.len()]);
        children.push((0..count).collect());
        let mut tree = Self { sources, links, children, levels: vec![(0, 0.0); count + 1] };
        (0..count).for_each(|node| tree.measure(node));
        tree
    }

    fn potential(&self, node: usize) -> f64 {
        self.levels[node].1
    }

    /// Finds the levels of a node that has moved, and of all below it.
    fn measure(&mut self, top: usize) {
        let mut pending = vec![top];
        while let Some(node) = pending.pop() {
            let Link { parent, cost, .. } = self.links[node];
            let (depth, potential) = self.levels[parent];
            let rise = if node < self.sources { cost } else { -cost };
            self.levels[node] = (depth + 1, potential + rise);
            pending.extend(&self.children[node]);
        }
    }

    /// Sends all it can around the cycle that a new arc closes, and drops an arc that this empties.
    fn pivot(&mut self, source: usize, sink: usize, cost: f64) {
        let (ends, mut paths) = ([source, sink], [Vec::new(), Vec::new()]);
        let mut tips = ends;
        while tips[0] != tips[1] {
            let side = usize::from(self.levels[tips[1]].0 > self.levels[tips[0]].0);
            paths[side].push(tips[side]);
            tips[side] = self.links[tips[side]].parent;
        }
        // Taking the last of equal arcs around the cycle keeps the method from looping.
        let down = paths[0].iter().enumerate().rev().map(|(at, &node)| (0, at, node));
        let cycle = down.chain(paths[1].iter().enumerate().map(|(at, &node)| (1, at, node)));
        let sources = self.sources;
        let shrinks = |side: usize, node: usize| (node < sources) == (side == 0);
        let against = cycle.clone().filter(|&(side, _, node)| shrinks(side, node));
        let (side, last, emptied) = against
            .rev()
            .min_by_key(|&(_, _, node)| self.links[node].flow)
            .expect("no cycle runs one way only");
        let flow = self.links[emptied].flow;
        for (side, _, node) in cycle {
            self.links[node].flow += if shrinks(side, node) { -flow } else { flow };
        }
        let mut link = Link { parent: ends[1 - side], flow, cost };
        for &node in &paths[side][..=last] {
            self.children[self.links[node].parent].retain(|&child| child != node);
            self.children[link.parent].push(node);
            link = Link { parent: node, ..std::mem::replace(&mut self.links[node], link) };
        }
        self.measure(ends[side]);
    }
}

#[cfg(test)]
mod tests {
    use super::least_work;

    #[test]
    fn mass_moves_by_the_cheapest_plan_and_not_the_greedy_one() {
        assert_eq!(least_work(&[([0, 0], 0)]), 0.0);
        assert_eq!(least_work(&[([0, 0], 2), ([3, 4], -2)]), 10.0);
        assert_eq!(least_work(&[([0, 0], 1), ([2, 0], -1), ([3, 0], 1), ([5, 0], -1)]), 4.0);
    }

    #[test]
    fn shifting_a_whole_grid_costs_the_shift() {
        let square = (0..400).map(|at| [at % 20, at / 20]);
        let excess: Vec<_> =
            square.flat_map(|[x, y]| [([x, y], 1), ([x + 30, y + 40], -1)]).collect();
        assert!((least_work(&excess) / 400.0 - 50.0).abs() < 1e-6);
    }
}

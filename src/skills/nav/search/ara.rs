//! ARA* in slices, and its reuse for a moving target, after "Incremental ARA*: An Incremental Anytime Search
//! Algorithm for Moving-Target Search". A* and weighted A* are its first pass alone.

use super::query::{PathQuery, SearchKind};
use super::states::{NOBODY, State, States};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) const START: u32 = 0;
pub(crate) const GOAL: u32 = 1;
/// Costs closer than this are equal, so that rounding neither reopens a state nor spoils a tie.
const TICK: f64 = 1.0 / 65536.0;

/// The start's cost. It is above 0, so that a later start can have a lower one.
const FIRST_COST: f64 = 64.0;

/// Costs stay the same for as long as a search is kept.
pub(crate) trait SearchGraph {
    fn states(&self) -> usize;
    /// Never above the cost to the goal, nor above a step's cost plus the next state's estimate.
    fn estimate(&self, state: u32) -> f64;
    /// To the goal, through any walls.
    fn distance(&self, state: u32) -> f64 {
        self.estimate(state)
    }
    fn successors(&self, state: u32, visit: impl FnMut(u32, f64));
    /// The successors that a best path from `parent` can take. Only plain A* may skip the others.
    fn onward(&self, state: u32, _parent: u32, visit: impl FnMut(u32, f64)) {
        self.successors(state, visit);
    }
    /// All but [`START`].
    fn predecessors(&self, state: u32, visit: impl FnMut(u32, f64));
}

/// The key, then the estimate, so that ties go to the state that has come further, then the state.
type OpenKey = Reverse<u128>;

fn entry(cost: f64, estimate: f64, epsilon: f64, state: u32) -> OpenKey {
    let key = ((cost + epsilon * estimate) / TICK) as u64;
    Reverse(
        u128::from(key) << 64 | u128::from((estimate as f32).to_bits()) << 32 | u128::from(state),
    )
}

#[derive(Clone, Default)]
pub(crate) struct Search {
    states: States,
    /// ARA*'s OPEN list. It may hold a state twice, or one that is out of date.
    open: BinaryHeap<OpenKey>,
    /// ARA*'s INCONS list: states whose cost fell after this pass had expanded them.
    waiting: Vec<u32>,
    /// The start's successors.
    seeds: Vec<u32>,
    pass: u32,
    epsilon: f64,
    /// The expanded state that seems nearest to the goal.
    nearest: (f64, u32),
    /// The best path so far, without [`START`]. Until there is one, it leads towards the goal.
    pub path: Vec<u32>,
    pub cost: f64,
    /// That path costs at most this many times the best; infinite if it does not arrive.
    pub bound: f64,
    pub finished: bool,
    pub expansions: u64,
}

fn first_epsilon(query: &PathQuery) -> f64 {
    if query.search == SearchKind::Best { 1.0 } else { query.epsilon.into() }
}

impl Search {
    pub fn begin(&mut self, graph: &impl SearchGraph, query: &PathQuery) {
        self.states.reset(graph.states());
        self.open.clear();
        self.waiting.clear();
        (self.pass, self.epsilon) = (1, first_epsilon(query));
        self.sow(graph, FIRST_COST);
    }

    fn sow(&mut self, graph: &impl SearchGraph, cost: f64) {
        *self.states.get_mut(START) = State { cost, expanded_at: cost, ..State::UNSEEN };
        (self.bound, self.cost, self.finished, self.expansions, self.nearest) =
            (f64::INFINITY, 0.0, false, 0, (f64::INFINITY, START));
        self.path.clear();
        self.seeds.clear();
        graph.successors(START, |next, step| {
            self.seeds.push(next);
            self.relax(graph, START, next, cost + step);
        });
    }

    /// Keeps what lies beyond the new start, on a graph whose start and goal have moved.
    pub fn follow(&mut self, graph: &impl SearchGraph, query: &PathQuery) {
        // The root is the last state of the old path that the new start leads to.
        let mut root: Option<(usize, u32, f64)> = None;
        graph.successors(START, |next, step| {
            let place = self.path.iter().position(|&state| state == next).filter(|_| next != GOAL);
            if let Some(place) = place.filter(|&place| root.is_none_or(|root| place > root.0)) {
                root = Some((place, next, step));
            }
        });
        // Costs go on from the old start's, and must stay in the range that keys can hold.
        let is_usable = |start: f64| (0.0..1e9).contains(&start) && self.pass < u32::MAX / 2;
        // Further along, so much lies behind that forgetting it takes longer than a new search.
        let is_early = |place: usize| place <= 2 + self.path.len() / 32;
        let Some((_, root, step)) = root.filter(|&(place, root, step)| {
            is_early(place) && is_usable(self.states.get(root).cost - step)
        }) else {
            return self.begin(graph, query);
        };
        self.pass += 1;
        for state in self.uproot(graph, root) {
            graph.predecessors(state, |before, step| {
                let cost = self.states.get(before).expanded_at + step;
                if cost < self.states.get(state).cost {
                    *self.states.get_mut(state) = State { cost, parent: before, ..State::UNSEEN };
                }
            });
            self.waiting.push(state);
        }
        self.states.get_mut(root).parent = START;
        self.sow(graph, self.states.get(root).cost - step);

        let open = self.take_open(graph);
        let lowered = (self.epsilon - f64::from(query.epsilon_step)).max(1.0);
        let holds = open.iter().all(|&(cost, estimate, _)| {
            cost + lowered * estimate + TICK >= self.states.get(GOAL).cost
        });
        self.reopen(open, if holds { lowered } else { first_epsilon(query) });
    }

    /// Forgets the goal, and every state that was not reached through `root`. Returns them.
    fn uproot(&mut self, graph: &impl SearchGraph, root: u32) -> Vec<u32> {
        *self.states.get_mut(GOAL) = State::UNSEEN;
        let is_sown = |&seed: &u32| seed != root && self.states.get(seed).parent == START;
        let mut gone: Vec<_> = self.seeds.iter().copied().filter(is_sown).collect();
        let mut next = 0;
        while let Some(&state) = gone.get(next) {
            if std::mem::replace(self.states.get_mut(state), State::UNSEEN).expanded_at.is_finite()
            {
                graph.successors(state, |child, _| {
                    gone.extend(
                        (child != root && self.states.get(child).parent == state).then_some(child),
                    )
                });
            }
            next += 1;
        }
        gone.push(GOAL);
        gone
    }

    #[inline(always)]
    fn relax(&mut self, graph: &impl SearchGraph, parent: u32, state: u32, cost: f64) {
        if cost + TICK / 16.0 < self.states.get(state).cost {
            self.improve(graph, parent, state, cost);
        }
    }

    fn improve(&mut self, graph: &impl SearchGraph, parent: u32, state: u32, cost: f64) {
        let notes = self.states.get_mut(state);
        (notes.cost, notes.parent) = (cost, parent);
        if notes.closed_in == self.pass {
            self.waiting.push(state);
        } else if state != GOAL {
            let estimate = graph.estimate(state);
            self.open.push(entry(cost, estimate, self.epsilon, state));
        }
    }

    /// Empties both lists into each state's cost, estimate and number.
    fn take_open(&mut self, graph: &impl SearchGraph) -> Vec<(f64, f64, u32)> {
        let (mut open, listed) =
            (Vec::with_capacity(self.open.len() + self.waiting.len()), self.pass + 1);
        for state in self.open.drain().map(|entry| entry.0 as u32).chain(self.waiting.drain(..)) {
            if state != GOAL
                && self.states.get(state).needs_expanding()
                && self.states.get(state).closed_in != listed
            {
                self.states.get_mut(state).closed_in = listed;
                open.push((self.states.get(state).cost, graph.estimate(state), state));
            }
        }
        self.pass += 2;
        open
    }

    fn reopen(&mut self, open: Vec<(f64, f64, u32)>, epsilon: f64) {
        self.epsilon = epsilon;
        self.open.extend(
            open.into_iter().map(|(cost, estimate, state)| entry(cost, estimate, epsilon, state)),
        );
    }

    /// Expands at most `budget` states, and takes them from that. Returns whether the path has changed.
    pub fn advance(
        &mut self,
        graph: &impl SearchGraph,
        query: &PathQuery,
        budget: &mut u64,
    ) -> bool {
        let mut changed = false;
        while !self.finished && self.run_pass(graph, budget) {
            changed |= self.end_pass(graph, query);
        }
        changed || (self.bound.is_infinite() && self.publish(self.nearest.1))
    }

    /// Returns whether the pass is complete.
    fn run_pass(&mut self, graph: &impl SearchGraph, budget: &mut u64) -> bool {
        while let Some(&Reverse(top)) = self.open.peek() {
            let state = top as u32;
            if (top >> 64) as u64 >= (self.states.get(GOAL).cost / TICK) as u64 {
                break;
            }
            let notes = self.states.get_mut(state);
            let is_due = notes.needs_expanding() && notes.closed_in != self.pass;
            if is_due && *budget == 0 {
                return false;
            }
            self.open.pop();
            if is_due {
                let (cost, parent) = (notes.cost, notes.parent);
                (notes.expanded_at, notes.closed_in) = (cost, self.pass);
                (*budget, self.expansions) = (*budget - 1, self.expansions + 1);
                if self.bound.is_infinite() && graph.distance(state) < self.nearest.0 {
                    self.nearest = (graph.distance(state), state);
                }
                graph.onward(state, parent, |next, step| {
                    self.relax(graph, state, next, cost + step)
                });
            }
        }
        true
    }

    fn end_pass(&mut self, graph: &impl SearchGraph, query: &PathQuery) -> bool {
        let (start, cost) = (self.states.get(START).cost, self.states.get(GOAL).cost);
        if cost.is_infinite() {
            self.finished = true;
            return false;
        }
        (self.cost, self.bound) = (cost - start, self.bound.min(self.epsilon));
        self.finished = self.epsilon <= 1.0 || query.search == SearchKind::Weighted;
        if !self.finished {
            // Nothing that is still open can lead to a cheaper path than its own plain estimate.
            let open = self.take_open(graph);
            let least = open.iter().map(|(cost, estimate, _)| cost + estimate).fold(cost, f64::min);
            self.finished = least + TICK >= cost;
            self.bound = if self.finished {
                1.0
            } else {
                self.bound.min(self.cost / (least - start).max(TICK))
            };
            self.reopen(
                open,
                self.bound.min(self.epsilon - f64::from(query.epsilon_step)).max(1.0),
            );
        }
        self.publish(GOAL)
    }

    /// Returns whether the path to `last` is a new one.
    fn publish(&mut self, last: u32) -> bool {
        let parent =
            |&state: &u32| Some(self.states.get(state).parent).filter(|&parent| parent != NOBODY);
        let backwards =
            || std::iter::successors(Some(last), parent).take_while(|&state| state != START);
        if backwards().eq(self.path.iter().rev().copied()) {
            return false;
        }
        self.path.clear();
        self.path.extend(backwards());
        self.path.reverse();
        true
    }
}

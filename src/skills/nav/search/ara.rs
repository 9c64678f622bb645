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

/// Moving this many states between lists is about as much work as expanding one.
const MOVES_PER_EXPANSION: u64 = 4;

/// Costs stay the same for as long as a search is kept.
pub(crate) trait SearchGraph {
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
    /// Takes from a budget whatever those calls have had to find out about the ground.
    fn charge(&self, budget: &mut u64);
}

/// The key, then the estimate, so that ties go to the state that has come further, then the state.
type OpenKey = Reverse<u128>;

fn entry(cost: f64, estimate: f64, epsilon: f64, state: u32) -> OpenKey {
    let key = ((cost + epsilon * estimate) / TICK) as u64;
    Reverse(
        u128::from(key) << 64 | u128::from((estimate as f32).to_bits()) << 32 | u128::from(state),
    )
}

/// What is being done between passes. It is as much work as a pass, so it is sliced too.
#[derive(Clone, Copy, Default, PartialEq)]
enum Chore {
    #[default]
    None,
    /// Forgetting each state that was not reached through the new root, which is `step` from the start.
    Uproot {
        root: u32,
        step: f64,
        next: usize,
    },
    /// Finding those other ways in.
    Mend {
        root: u32,
        step: f64,
    },
    /// Emptying both lists. `least` is the lowest key so far at this `epsilon`.
    Gather {
        has_moved: bool,
        epsilon: f64,
        least: f64,
    },
    Reopen,
}

#[derive(Clone, Default)]
pub(crate) struct Search {
    states: States,
    /// ARA*'s OPEN list. It may hold a state twice, or one that is out of date.
    open: BinaryHeap<OpenKey>,
    /// ARA*'s INCONS list: states whose cost fell after this pass had expanded them.
    waiting: Vec<u32>,
    chore: Chore,
    uprooted: Vec<u32>,
    /// What was on the OPEN list; and what will be, as each state's cost, estimate and number.
    backlog: Vec<OpenKey>,
    gathered: Vec<(f64, f64, u32)>,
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
        self.states.clear();
        self.open.clear();
        self.waiting.clear();
        self.backlog.clear();
        self.gathered.clear();
        (self.pass, self.epsilon, self.chore) = (1, first_epsilon(query), Chore::None);
        self.forget_path();
        self.sow(graph, FIRST_COST);
    }

    /// Whether it is within a pass.
    pub fn is_expanding(&self) -> bool {
        self.chore == Chore::None
    }

    fn forget_path(&mut self) {
        (self.bound, self.cost, self.finished, self.expansions, self.nearest) =
            (f64::INFINITY, 0.0, false, 0, (f64::INFINITY, START));
        self.path.clear();
    }

    fn sow(&mut self, graph: &impl SearchGraph, cost: f64) {
        *self.states.get_mut(START) = State { cost, expanded_at: cost, ..State::UNSEEN };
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
            is_early(place)
                && self.chore == Chore::None
                && is_usable(self.states.get(root).cost - step)
        }) else {
            return self.begin(graph, query);
        };
        self.pass += 1;
        self.forget_path();
        *self.states.get_mut(GOAL) = State::UNSEEN;
        let is_sown = |&seed: &u32| seed != root && self.states.get(seed).parent == START;
        self.uprooted.clear();
        self.uprooted.extend(self.seeds.iter().copied().filter(is_sown));
        self.chore = Chore::Uproot { root, step, next: 0 };
    }

    /// Returns whether it is done.
    fn do_chores(&mut self, graph: &impl SearchGraph, query: &PathQuery, budget: &mut u64) -> bool {
        while self.chore != Chore::None && *budget > 0 {
            *budget -= 1;
            self.chore = match self.chore {
                Chore::Uproot { root, step, next } => match self.uprooted.get(next) {
                    Some(&state) => {
                        self.uproot(graph, state, root);
                        Chore::Uproot { root, step, next: next + 1 }
                    }
                    None => {
                        self.uprooted.push(GOAL);
                        Chore::Mend { root, step }
                    }
                },
                chore @ Chore::Mend { root, step } => match self.uprooted.pop() {
                    Some(state) => {
                        self.mend(graph, state);
                        chore
                    }
                    None => {
                        self.states.get_mut(root).parent = START;
                        self.sow(graph, self.states.get(root).cost - step);
                        self.begin_gathering(true, self.lowered(query))
                    }
                },
                Chore::Gather { has_moved, epsilon, least } => match self.gather(graph, epsilon) {
                    Some(key) => Chore::Gather { has_moved, epsilon, least: least.min(key) },
                    None if has_moved => {
                        let holds = least + TICK >= self.states.get(GOAL).cost;
                        self.epsilon = if holds { epsilon } else { first_epsilon(query) };
                        Chore::Reopen
                    }
                    None => self.tighten(least, query),
                },
                Chore::Reopen | Chore::None => self.reopen(),
            };
            graph.charge(budget);
        }
        self.chore == Chore::None
    }

    fn lowered(&self, query: &PathQuery) -> f64 {
        (self.epsilon - f64::from(query.epsilon_step)).max(1.0)
    }

    fn uproot(&mut self, graph: &impl SearchGraph, state: u32, root: u32) {
        if std::mem::replace(self.states.get_mut(state), State::UNSEEN).expanded_at.is_finite() {
            graph.successors(state, |child, _| {
                let is_own = child != root && self.states.get(child).parent == state;
                self.uprooted.extend(is_own.then_some(child));
            });
        }
    }

    fn mend(&mut self, graph: &impl SearchGraph, state: u32) {
        graph.predecessors(state, |before, step| {
            let cost = self.states.get(before).expanded_at + step;
            if cost < self.states.get(state).cost {
                *self.states.get_mut(state) = State { cost, parent: before, ..State::UNSEEN };
            }
        });
        self.waiting.push(state);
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

    fn begin_gathering(&mut self, has_moved: bool, epsilon: f64) -> Chore {
        let spare = BinaryHeap::from(std::mem::take(&mut self.backlog));
        self.backlog = std::mem::replace(&mut self.open, spare).into_vec();
        // The pass between marks the states that have been gathered.
        self.pass += 2;
        Chore::Gather { has_moved, epsilon, least: f64::INFINITY }
    }

    /// Takes a few states from the two lists, and returns the lowest of their keys. `None` once both are empty.
    fn gather(&mut self, graph: &impl SearchGraph, epsilon: f64) -> Option<f64> {
        let mut least = None;
        for _ in 0..MOVES_PER_EXPANSION {
            let Some(state) =
                self.backlog.pop().map(|it| it.0 as u32).or_else(|| self.waiting.pop())
            else {
                break;
            };
            let (notes, least) = (*self.states.get(state), least.get_or_insert(f64::INFINITY));
            if state != GOAL && notes.needs_expanding() && notes.closed_in != self.pass - 1 {
                self.states.get_mut(state).closed_in = self.pass - 1;
                let estimate = graph.estimate(state);
                self.gathered.push((notes.cost, estimate, state));
                *least = least.min(notes.cost + epsilon * estimate);
            }
        }
        least
    }

    /// Nothing that is still open can lead to a cheaper path than `least`.
    fn tighten(&mut self, least: f64, query: &PathQuery) -> Chore {
        let (start, cost) = (self.states.get(START).cost, self.states.get(GOAL).cost);
        let proven = if least + TICK >= cost { 1.0 } else { self.cost / (least - start).max(TICK) };
        self.bound = self.bound.min(proven);
        self.epsilon = self.lowered(query).min(self.bound).max(1.0);
        Chore::Reopen
    }

    fn reopen(&mut self) -> Chore {
        let first = self.gathered.len().saturating_sub(MOVES_PER_EXPANSION as usize);
        for (cost, estimate, state) in self.gathered.drain(first..) {
            self.open.push(entry(cost, estimate, self.epsilon, state));
        }
        self.finished = first == 0 && self.bound == 1.0;
        if first == 0 { Chore::None } else { Chore::Reopen }
    }

    /// Does at most the work of expanding `budget` states, and takes it from that. Returns whether the path has
    /// changed.
    pub fn advance(
        &mut self,
        graph: &impl SearchGraph,
        query: &PathQuery,
        budget: &mut u64,
    ) -> bool {
        let mut changed = false;
        graph.charge(budget);
        while self.do_chores(graph, query, budget) && !self.finished && self.run_pass(graph, budget)
        {
            changed |= self.end_pass(query);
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
                graph.charge(budget);
            }
        }
        true
    }

    fn end_pass(&mut self, query: &PathQuery) -> bool {
        let (start, cost) = (self.states.get(START).cost, self.states.get(GOAL).cost);
        if cost.is_infinite() {
            self.finished = true;
            return false;
        }
        (self.cost, self.bound) = (cost - start, self.bound.min(self.epsilon));
        self.finished = self.epsilon <= 1.0 || query.search == SearchKind::Weighted;
        if !self.finished {
            self.chore = self.begin_gathering(false, 1.0);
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

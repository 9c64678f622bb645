//! A path over a map. A step follows it without the map, and a snapshot holds all of it.

use crate::math::Vector;
use crate::stored::{self, stored_as};

/// It is searched again this often, or once its destination has moved this far.
#[cfg(feature = "nav")]
const REPLAN_SECONDS: f32 = 0.5;
const MOVED_METRES: f64 = 2.0;
/// Until then it is followed, unless that has moved by this share of its distance.
const MOVED_SHARE: f64 = 0.25;
/// By then a host has stopped routing.
const STALE_SECONDS: f32 = 3.0;
/// An agent heads for the point this far along, or further at speed.
const AHEAD_METRES: f64 = 2.0;
const AHEAD_SECONDS: f64 = 0.3;

type Point = [f64; 3];

#[derive(Clone, Default)]
pub(in crate::context) struct Way {
    /// `None` until it has been searched for.
    destination: Option<Point>,
    /// From where the agent was then. Empty if the search found no ground.
    points: Vec<Point>,
    arrives: bool,
    /// Since that search began.
    age_seconds: f32,
    /// Since the host last looked for ways while the agent was about to sense.
    unattended_seconds: f32,
    turn: Turn,
}

stored_as!(Way => stored::snapshot::Way { destination, points, arrives, age_seconds, unattended_seconds } unsaved { turn });

/// Where a way stands with the context's one search.
#[derive(Clone, Copy, Default)]
#[cfg_attr(not(feature = "nav"), expect(dead_code))]
pub(in crate::context) enum Turn {
    #[default]
    NotDue,
    Waiting {
        to: Point,
    },
    Searching {
        to: Point,
        since_age: f32,
    },
}

/// Where to head for now.
#[derive(Clone, Copy)]
pub(in crate::context) struct Lead {
    pub point: Point,
    /// In metres.
    pub remaining: f64,
    /// False if no path arrives, and this one only leads near.
    pub arrives: bool,
}

pub(in crate::context) fn apart(from: Point, to: Point) -> f64 {
    let [x, y] = [0, 1].map(|axis| to[axis] - from[axis]);
    (x * x + y * y).sqrt()
}

pub(super) fn towards(from: Point, to: Point, share: f64) -> Point {
    std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

#[cfg(feature = "nav")]
impl Way {
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Says where it should lead now. A search under way is finished first, or a moving target could starve it.
    pub fn want(&mut self, destination: Option<Point>) {
        let Some(to) = destination else { return self.forget() };
        self.turn = match self.turn {
            Turn::Searching { .. } => self.turn,
            _ if self.age_seconds < REPLAN_SECONDS && self.is_within(MOVED_METRES, to) => {
                Turn::NotDue
            }
            _ => Turn::Waiting { to },
        };
        self.unattended_seconds = 0.0;
    }

    /// The most urgent is searched for first. `None` unless it is due.
    pub fn urgency(&self) -> Option<f32> {
        match self.turn {
            Turn::NotDue => None,
            Turn::Waiting { to } if self.leads_to(to) => Some(self.age_seconds),
            Turn::Waiting { .. } => Some(self.age_seconds + STALE_SECONDS),
            Turn::Searching { .. } => Some(f32::INFINITY),
        }
    }

    pub fn begin_search(&mut self, to: Point) {
        self.turn = Turn::Searching { to, since_age: self.age_seconds };
    }

    /// Whether it has no path that leads to where its search is going.
    pub fn is_lost(&self) -> bool {
        matches!(self.turn, Turn::Searching { to, .. } if self.points.is_empty() || !self.leads_to(to))
    }

    /// Takes a search's path, and whether that arrives. An agent in the air gets none, and keeps the one that it has.
    pub fn end_search(&mut self, path: Option<(impl Iterator<Item = Point>, bool)>) {
        let Turn::Searching { to, since_age } = std::mem::take(&mut self.turn) else { return };
        if path.is_some() || !self.leads_to(to) {
            self.points.clear();
            self.arrives = true;
        }
        (self.destination, self.age_seconds) = (Some(to), self.age_seconds - since_age);
        if let Some((points, arrives)) = path {
            self.points.extend(points);
            self.arrives = arrives;
        }
    }

    pub fn abandon_search(&mut self) {
        let is_lost = self.is_lost();
        self.end_search(None::<(std::iter::Empty<Point>, bool)>);
        if is_lost {
            self.forget();
        }
    }
}

impl Way {
    pub fn forget(&mut self) {
        (self.destination, self.turn) = (None, Turn::NotDue);
        self.points.clear();
    }

    pub fn pass(&mut self, seconds: f32) {
        self.age_seconds += seconds;
        self.unattended_seconds += seconds;
    }

    /// Whether the host has yet to find out if anything lies between the agent and `to`.
    pub fn is_awaited(&self, to: Point) -> bool {
        !matches!(self.turn, Turn::NotDue)
            && self.unattended_seconds < STALE_SECONDS
            && !self.leads_to(to)
    }

    fn is_within(&self, metres: f64, to: Point) -> bool {
        self.destination.is_some_and(|own| apart(own, to) + (own[2] - to[2]).abs() <= metres)
    }

    /// While a new search is awaited, a long way still serves for a destination that has moved.
    fn leads_to(&self, to: Point) -> bool {
        let length =
            self.points.first().filter(|_| self.arrives).map_or(0.0, |&start| apart(start, to));
        self.is_within(MOVED_METRES.max(MOVED_SHARE * length), to)
            && self.unattended_seconds < STALE_SECONDS
    }

    /// `None` unless it leads there.
    pub fn lead(&self, (here, velocity): (Point, Vector), destination: Point) -> Option<Lead> {
        let arrives = Some(self.arrives).filter(|_| self.leads_to(destination))?;
        let Some(&last) = self.points.last() else {
            return Some(Lead { point: destination, remaining: apart(here, destination), arrives });
        };
        let speed = apart([0.0; 3], velocity.map(f64::from));
        // The destination may have moved a little since.
        let end = if arrives { destination } else { last };
        let point = |at: usize| if at + 1 < self.points.len() { self.points[at] } else { end };
        let nearest = |leg: usize| {
            let (from, to) = (point(leg), point(leg + 1));
            let along: f64 =
                (0..2).map(|axis| (here[axis] - from[axis]) * (to[axis] - from[axis])).sum();
            let on = towards(from, to, (along / apart(from, to).powi(2).max(1e-9)).clamp(0.0, 1.0));
            (apart(here, on) + (here[2] - on[2]).abs() / 2.0, leg, on)
        };
        // Only as far as it can have come, so that a path which doubles back is not cut.
        let mut reach = AHEAD_METRES + 2.0 * speed.max(5.0) * f64::from(self.age_seconds);
        let reached = (0..self.points.len()).take_while(|&leg| {
            let was_in_reach = reach >= 0.0;
            reach -= apart(point(leg), point(leg + 1));
            was_in_reach
        });
        let (_, leg, on) = reached.map(nearest).min_by(|a, b| a.0.total_cmp(&b.0))?;

        let ahead = AHEAD_METRES.max(AHEAD_SECONDS * speed);
        let (mut from, mut walked, mut aim) = (on, 0.0, None);
        for to in (leg + 1..self.points.len()).map(point) {
            let metres = apart(from, to);
            if aim.is_none() && walked + metres > ahead {
                aim = Some(towards(from, to, (ahead - walked) / metres));
            }
            (from, walked) = (to, walked + metres);
        }
        let remaining = apart(here, on) + walked;
        Some(Lead { point: aim.unwrap_or(end), remaining, arrives })
    }

    pub fn heap_bytes(&self) -> usize {
        crate::memory::held!(self.points)
    }

    /// Whether one read from a file is safe to use.
    pub fn is_sound(&self) -> bool {
        let numbers = self.points.iter().chain(&self.destination).flatten();
        let times = [self.age_seconds, self.unattended_seconds];
        numbers.copied().all(|it| it.abs() <= 1e12)
            && times.iter().all(|it| (0.0..=1e12).contains(it))
    }
}

//! Actors and resources as someone knows them, in metres forward, right and up.

use glam::DVec3;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Named numbers. A trait is a fact of 1, and one that is missing is 0.
pub type Facts = BTreeMap<String, f64>;

/// What an actor is doing about a resource. Others can see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Phase {
    /// It wants nothing.
    #[default]
    Idle,
    /// It is on its way.
    Approaching,
    /// It is there, and it is not its turn.
    Waiting,
    /// It is its turn, and it is going in.
    Engaging,
    /// It is using the resource.
    Engaged,
}

/// Someone who wants a resource.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Actor {
    /// It breaks every tie, so it must be unique.
    pub id: u64,
    /// When it came, in seconds.
    pub arrived: f64,
    /// Where it is.
    pub position: [f64; 3],
    /// From [`Phase::Engaging`] on, it keeps its resource and its place.
    pub phase: Phase,
    /// The resource that it has chosen, which it changes only for a reason.
    pub resource: Option<u64>,
    /// Whether it came from inside a door; `None` goes by its position.
    pub exiting: Option<bool>,
    /// The resources that would do; empty for any.
    pub wanted: Arc<[u64]>,
    /// Its own facts.
    pub facts: Arc<Facts>,
    /// Its facts towards other actors, by their ids.
    pub relations: Arc<BTreeMap<u64, Facts>>,
}

/// A door, a counter or a task.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Resource {
    /// It breaks ties, so it must be unique.
    pub id: u64,
    /// How many can use it at once.
    pub capacity: u32,
    /// Where it is used.
    pub position: [f64; 3],
    /// Towards its queue, or for a door, its outside.
    pub facing: [f64; 3],
    /// A door has a queue on each side, and lets only one side through at a time.
    pub two_sided: bool,
    /// Its facts.
    pub facts: Facts,
}

impl Default for Resource {
    fn default() -> Self {
        Self {
            id: 0,
            capacity: 1,
            position: [0.0; 3],
            facing: [1.0, 0.0, 0.0],
            two_sided: false,
            facts: Facts::new(),
        }
    }
}

#[derive(Clone)]
pub(super) enum Fact {
    Arrived,
    Distance,
    Exiting,
    Waiting,
    Capacity,
    Length,
    Named(String),
}

impl Actor {
    pub(super) fn distance(&self, resource: &Resource) -> f64 {
        DVec3::from(self.position).distance(resource.position.into())
    }

    pub(super) fn is_exiting(&self, resource: &Resource) -> bool {
        let is_inside = || {
            (DVec3::from(self.position) - DVec3::from(resource.position))
                .dot(resource.facing.into())
                < 0.0
        };
        self.exiting.unwrap_or_else(|| resource.two_sided && is_inside())
    }

    pub(super) fn holds_on(&self) -> bool {
        self.phase >= Phase::Engaging
    }

    pub(super) fn may_use(&self, resource: u64) -> bool {
        match self.resource.filter(|_| self.holds_on()) {
            Some(held) => held == resource,
            None => self.wanted.is_empty() || self.wanted.contains(&resource),
        }
    }

    pub(super) fn read(&self, fact: &Fact, resource: &Resource) -> f64 {
        match fact {
            Fact::Arrived => self.arrived,
            Fact::Distance => self.distance(resource),
            Fact::Exiting => self.is_exiting(resource).into(),
            Fact::Waiting => (self.phase >= Phase::Waiting).into(),
            _ => named(&self.facts, fact),
        }
    }
}

pub(super) fn named(facts: &Facts, fact: &Fact) -> f64 {
    if let Fact::Named(name) = fact { facts.get(name).copied().unwrap_or(0.0) } else { 0.0 }
}

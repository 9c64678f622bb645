//! Actors and resources over time. It only keeps them and passes on what each can see: every actor decides alone.

use super::config::{ActorConfig, ResourceConfig, SocietyConfig};
use super::member::{Member, NOT_YET};
use super::scene::{Phase, Resource};
use super::site::Site;
use super::{MAX_ACTORS, MAX_RESOURCES};
use crate::error::{Error, Result, ensure, error, finite, within};
use crate::math::sin_cos_degrees;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

const MAX_EVENTS: usize = 1 << 16;
/// A step has at most this many times its share of the thoughts, unless they are few.
const CATCHING_UP: f64 = 2.0;
const FEW_THOUGHTS: usize = 32;

/// What an actor should be doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ActorStatus {
    /// What it is doing.
    pub phase: Phase,
    /// The resource that it has chosen.
    pub resource: Option<u64>,
    /// How many it believes are before it.
    pub place: u32,
    /// Where to walk to or stand.
    pub destination: [f64; 3],
}

/// An actor's phase or resource has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct PhaseChange {
    pub actor: u64,
    pub phase: Phase,
    pub resource: Option<u64>,
}

/// Whose fact it is, by ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FactOwner {
    Actor(u64),
    Resource(u64),
    /// Two actors. The fact counts while the first queues ahead of the second.
    Pair(u64, u64),
}

/// Actors who queue for resources, under ids of the host's choosing.
#[derive(Clone)]
pub struct Society {
    config: SocietyConfig,
    sites: BTreeMap<u64, Site>,
    members: BTreeMap<u64, Member>,
    events: VecDeque<PhaseChange>,
    now: f64,
}

fn found<'a, T>(all: &'a mut BTreeMap<u64, T>, kind: &str, id: u64) -> Result<&'a mut T> {
    all.get_mut(&id).ok_or_else(|| missing(kind, id))
}

fn missing(kind: &str, id: u64) -> Error {
    error!(StaleId, "there is no {kind} {id}")
}

fn check_room<T>(all: &BTreeMap<u64, T>, kind: &str, id: u64, most: usize) -> Result<()> {
    ensure!(id != 0, InvalidArgument, "the {kind}'s id must not be 0");
    ensure!(
        all.len() < most || all.contains_key(&id),
        InvalidArgument,
        "there are already {most} {kind}s, which is the limit"
    );
    Ok(())
}

impl Society {
    /// One with nobody in it.
    pub fn new(config: &SocietyConfig) -> Result<Self> {
        let SocietyConfig { sight_range, memory, think_interval, patience, turn_limit, .. } =
            *config;
        let sizes = [
            ("sight_range", sight_range),
            ("memory", memory),
            ("think_interval", think_interval),
            ("patience", patience),
            ("turn_limit", turn_limit),
        ];
        sizes.into_iter().try_for_each(|(name, size)| within(name, size, 0.0, 1e6))?;
        Ok(Self {
            config: *config,
            sites: BTreeMap::new(),
            members: BTreeMap::new(),
            events: VecDeque::new(),
            now: 0.0,
        })
    }

    /// Adds a resource, or changes it. Every actor knows of every resource.
    pub fn set_resource(&mut self, id: u64, config: &ResourceConfig) -> Result<()> {
        check_room(&self.sites, "resource", id, MAX_RESOURCES)?;
        let position = self.config.coordinates.checked("position", config.position)?;
        finite("yaw_deg", &[config.yaw_deg])?;
        within("capacity", config.capacity, 1, MAX_ACTORS as u32)?;
        within("use_radius", config.use_radius, 0.0, 1e6)?;
        within("waiting_radius", config.waiting_radius, config.use_radius, 1e6)?;
        within("spacing", config.spacing, 0.01, 1000.0)?;
        let ((sin, cos), facts) = (
            sin_cos_degrees(config.yaw_deg),
            self.sites.remove(&id).map(|site| site.resource.facts).unwrap_or_default(),
        );
        let resource = Resource {
            id,
            capacity: config.capacity,
            position,
            facing: [cos.into(), sin.into(), 0.0],
            two_sided: config.two_sided,
            facts,
        };
        self.sites.insert(
            id,
            Site {
                resource,
                waiting_radius: config.waiting_radius.into(),
                use_radius: config.use_radius.into(),
                spacing: config.spacing.into(),
            },
        );
        Ok(())
    }

    /// Those who wanted it choose another, or become idle.
    pub fn remove_resource(&mut self, id: u64) -> Result<()> {
        found(&mut self.sites, "resource", id)?;
        self.sites.remove(&id);
        Ok(())
    }

    /// Adds an actor, or changes its norms or its style. Taking it over, or letting it go, makes it idle.
    pub fn set_actor(&mut self, id: u64, config: &ActorConfig) -> Result<()> {
        check_room(&self.members, "actor", id, MAX_ACTORS)?;
        self.members.entry(id).or_default().tags.id = id;
        self.change(id, |member| {
            if std::mem::replace(&mut member.config, config.clone()).untagged != config.untagged {
                member.begin(Phase::Idle);
                member.gait = Default::default();
            }
        });
        Ok(())
    }

    /// Others forget it once they have not seen it for a while.
    pub fn remove_actor(&mut self, id: u64) -> Result<()> {
        found(&mut self.members, "actor", id)?;
        self.members.remove(&id);
        for other in
            self.members.values_mut().filter(|other| other.tags.relations.contains_key(&id))
        {
            Arc::make_mut(&mut other.tags.relations).remove(&id);
        }
        Ok(())
    }

    /// Sets a trait or another fact that norms may name. 0 removes it.
    pub fn set_fact(&mut self, owner: FactOwner, name: &str, value: f64) -> Result<()> {
        finite(name, &[value])?;
        if let FactOwner::Pair(_, other) = owner {
            found(&mut self.members, "actor", other)?;
        }
        let facts = match owner {
            FactOwner::Actor(id) => {
                Arc::make_mut(&mut found(&mut self.members, "actor", id)?.tags.facts)
            }
            FactOwner::Resource(id) => &mut found(&mut self.sites, "resource", id)?.resource.facts,
            FactOwner::Pair(id, other) => {
                Arc::make_mut(&mut found(&mut self.members, "actor", id)?.tags.relations)
                    .entry(other)
                    .or_default()
            }
        };
        _ = if value == 0.0 { facts.remove(name) } else { facts.insert(name.into(), value) };
        Ok(())
    }

    /// Says where an actor's feet are.
    pub fn set_position(&mut self, id: u64, position: [f64; 3]) -> Result<()> {
        let position = self.config.coordinates.checked("position", position)?;
        found(&mut self.members, "actor", id).map(|member| member.tags.position = position)
    }

    /// Makes an actor want one of these resources, or any if there are none. It gives up any place that it had.
    pub fn request(&mut self, id: u64, resources: &[u64]) -> Result<()> {
        resources
            .iter()
            .try_for_each(|&resource| found(&mut self.sites, "resource", resource).map(drop))?;
        let member = found(&mut self.members, "actor", id)?;
        ensure!(
            !member.config.untagged,
            InvalidArgument,
            "actor {id} is untagged, so what it wants is read from its movement"
        );
        self.change(id, |member| {
            member.begin(Phase::Approaching);
            (member.tags.wanted, member.next_thought) = (resources.into(), 0.0);
        });
        Ok(())
    }

    /// An actor is done with its resource, or no longer wants one.
    pub fn leave(&mut self, id: u64) -> Result<()> {
        found(&mut self.members, "actor", id)?;
        self.change(id, |member| member.begin(Phase::Idle));
        Ok(())
    }

    /// Shows one actor another's tags as they are now, for a host with senses of its own.
    pub fn perceive(&mut self, viewer: u64, seen: u64) -> Result<()> {
        let tags = found(&mut self.members, "actor", seen)?.tags.clone();
        found(&mut self.members, "actor", viewer)?
            .beliefs
            .extend((viewer != seen).then_some((seen, (tags, self.now))));
        Ok(())
    }

    /// Moves on by a frame. Those who are due all decide on the tags as they were before it.
    pub fn step(&mut self, elapsed_us: u64) {
        if elapsed_us == 0 {
            return;
        }
        // A hitch must not use up everyone's patience.
        let seconds = (elapsed_us as f64 / 1e6).min(1.0);
        self.now += seconds;
        self.watch_players(seconds);
        let due = self.due(seconds);
        let shown: Vec<_> = self
            .members
            .values()
            .filter(|_| !due.is_empty())
            .map(|member| member.tags.clone())
            .collect();
        let (config, now, sites) = (self.config, self.now, std::mem::take(&mut self.sites));
        for onlooker in self
            .members
            .values_mut()
            .filter(|member| member.config.untagged || member.tags.phase == Phase::Idle)
        {
            onlooker.forget(&config, now);
        }
        for id in due {
            self.change(id, |member| {
                member.look(&shown, &config, now);
                member.forget(&config, now);
                member.think(&sites, &config, now);
            });
        }
        self.sites = sites;
    }

    /// Those who think in this step. If too many are due, as when a crowd sets out at once, the longest overdue go first.
    fn due(&self, seconds: f64) -> Vec<u64> {
        let is_busy =
            |member: &&Member| !member.config.untagged && member.tags.phase != Phase::Idle;
        let busy = || self.members.values().filter(is_busy);
        let usual = busy().count() as f64 * seconds / f64::from(self.config.think_interval);
        let mut due = Vec::from_iter(busy().filter(|member| member.next_thought <= self.now));
        due.sort_by(|a, b| a.next_thought.total_cmp(&b.next_thought));
        due.truncate(((CATCHING_UP * usual) as usize).max(FEW_THOUGHTS));
        due.sort_by_key(|member| member.tags.id);
        due.into_iter().map(|member| member.tags.id).collect()
    }

    fn change(&mut self, id: u64, change: impl FnOnce(&mut Member)) {
        let Some(member) = self.members.get_mut(&id) else { return };
        let before = (member.tags.phase, member.tags.resource);
        change(member);
        let (phase, resource) = (member.tags.phase, member.tags.resource);
        if (phase, resource) != before {
            self.events.drain(..self.events.len() / MAX_EVENTS);
            self.events.push_back(PhaseChange { actor: id, phase, resource });
        }
    }

    fn watch_players(&mut self, seconds: f64) {
        let players: Vec<_> = self
            .members
            .values()
            .filter(|member| member.config.untagged)
            .map(|member| member.tags.id)
            .collect();
        let (now, sites) = (self.now, std::mem::take(&mut self.sites));
        let mut waiting = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
        for id in players {
            self.change(id, |Member { tags, gait, .. }| {
                gait.follow(tags.position.into(), seconds);
                gait.infer(tags, sites.values(), now);
                tags.wanted = tags.resource.into_iter().collect();
                tags.arrived = if tags.phase >= Phase::Waiting { gait.since } else { NOT_YET };
                let site = tags.resource.and_then(|id| sites.get(&id));
                if let Some(site) = site.filter(|_| tags.phase == Phase::Approaching) {
                    tags.arrived += tags.distance(&site.resource);
                }
                if let Some(site) = site.filter(|_| tags.phase == Phase::Waiting) {
                    let (order, turns) = waiting.entry(site.resource.id).or_default();
                    order.push((tags.distance(&site.resource), id));
                    turns.push(gait.since);
                }
            });
        }
        self.sites = sites;
        // Players keep the turns that they came for, but among themselves the nearest takes the first.
        for (mut order, mut turns) in waiting.into_values() {
            order.sort_by(|a, b| a.0.total_cmp(&b.0));
            turns.sort_by(f64::total_cmp);
            for (place, ((_, id), turn)) in order.into_iter().zip(turns).enumerate() {
                self.change(id, |member| member.tags.arrived = turn + 1e-6 * place as f64);
            }
        }
    }

    /// What an actor should be doing.
    pub fn status(&self, id: u64) -> Result<ActorStatus> {
        let Member { tags, place, destination, .. } =
            self.members.get(&id).ok_or_else(|| missing("actor", id))?;
        let destination =
            self.config.coordinates.to_host(destination.map_or(tags.position, Into::into));
        Ok(ActorStatus { phase: tags.phase, resource: tags.resource, place: *place, destination })
    }

    /// The queue for a resource as one actor believes it to be, first to go first. An idle or untagged actor believes
    /// only what [`Self::perceive`] has shown it.
    pub fn queue(&self, viewer: u64, resource: u64) -> Result<Vec<u64>> {
        self.sites.get(&resource).ok_or_else(|| missing("resource", resource))?;
        let queues =
            self.members.get(&viewer).ok_or_else(|| missing("actor", viewer))?.solve(&self.sites);
        Ok(queues
            .iter()
            .filter(|queue| queue.0.id == resource)
            .flat_map(|queue| queue.1)
            .map(|actor| actor.id)
            .collect())
    }

    /// The oldest change that has not been taken. The latest 65,536 are kept.
    pub fn poll_event(&mut self) -> Option<PhaseChange> {
        self.events.pop_front()
    }
}

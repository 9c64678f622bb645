//! Where an agent's bearings point: at the host's targets, or along the way to them.

use super::way::{Way, apart, towards};
use crate::schema::Schema;
use crate::sense::{Near, Placement};
use crate::stored::Store;
use crate::stored::snapshot::AgentState;

type Target = Option<[f64; 3]>;

#[derive(Default)]
pub(in crate::context) struct Targets {
    given: Vec<Target>,
    /// For each bearing, or empty if none is routed.
    ways: Vec<Option<Way>>,
    /// As given, but a routed one lies in the way's direction, as far off as the way is long.
    shown: Vec<Target>,
}

impl Targets {
    pub fn new(schema: &Schema) -> Self {
        let bearings = &schema.spec().bearings;
        let mut ways = Vec::from_iter(bearings.iter().map(|it| it.routed.then(Way::default)));
        if ways.iter().all(Option::is_none) {
            ways = Vec::new();
        }
        Self { given: vec![None; bearings.len()], ways, shown: vec![None; bearings.len()] }
    }

    pub fn set(&mut self, bearing: usize, target: Target) {
        self.given[bearing] = target;
        if self.ways.get(bearing).is_none_or(Option::is_none) {
            self.shown[bearing] = target;
        }
    }

    pub fn shown(&self) -> &[Target] {
        &self.shown
    }

    #[cfg(feature = "nav")]
    pub fn are_routed(&self) -> bool {
        !self.ways.is_empty()
    }

    pub fn ways(&mut self) -> impl Iterator<Item = &mut Way> {
        self.ways.iter_mut().flatten()
    }

    /// Each routed bearing's index, destination and way.
    pub fn routed<'a>(
        &'a mut self,
        nearest: &[Option<&Near>],
    ) -> impl Iterator<Item = (usize, Target, &'a mut Way)> {
        let given = &self.given;
        self.ways.iter_mut().enumerate().filter_map(move |(at, way)| {
            Some((at, given[at].or(nearest[at].map(|near| near.body.center)), way.as_mut()?))
        })
    }

    /// Moves the routed ones on, for an observation that lasts `seconds`. Returns how many had no way.
    pub fn follow_ways(
        &mut self,
        at: &Placement,
        nearest: &[Option<&Near>],
        seconds: f32,
    ) -> usize {
        let (mut shown, mut unrouted) = (std::mem::take(&mut self.shown), 0);
        for (bearing, destination, way) in self.routed(nearest) {
            let lead = destination.and_then(|to| way.lead((at.position, at.velocity), to));
            way.pass(seconds);
            unrouted += usize::from(destination.is_some() && lead.is_none());
            shown[bearing] = lead.map(|lead| {
                towards(
                    at.position,
                    lead.point,
                    lead.remaining / apart(at.position, lead.point).max(1e-3),
                )
            });
        }
        for (shown, given) in shown.iter_mut().zip(&self.given) {
            *shown = shown.or(*given);
        }
        self.shown = shown;
        unrouted
    }

    pub fn forget_ways(&mut self) {
        self.ways().for_each(Way::forget);
    }

    pub fn heap_bytes(&self) -> usize {
        crate::memory::held!(self.given, self.ways, self.shown)
            + self.ways.iter().flatten().map(Way::heap_bytes).sum::<usize>()
    }

    pub fn store_in(&self, stored: &mut AgentState) {
        (stored.targets, stored.ways) = (self.given.clone(), self.ways.store());
    }

    /// `None` unless they fit the schema.
    pub fn restore_from(stored: &AgentState, schema: &Schema) -> Option<Self> {
        let (ways, usual): (Vec<Option<Way>>, _) =
            (Store::restore(&stored.ways), Self::new(schema));
        let fits = stored.targets.len() == usual.given.len()
            && ways.iter().map(Option::is_some).eq(usual.ways.iter().map(Option::is_some))
            && ways.iter().flatten().all(Way::is_sound);
        fits.then(|| Self { given: stored.targets.clone(), ways, shown: stored.targets.clone() })
    }
}

//! Generational ids. The lowest free slot is always the next, so a restored context hands out the
//! same ids as the original; slotmap's order depends on history that it does not save.

use crate::error::{Result, ensure, error};
use crate::memory::held;
use crate::stored::snapshot;

const MAX_AGENTS: usize = 1 << 20;

/// Names an agent in its context. It is never reused, so a stale one is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AgentId(u64);

impl AgentId {
    /// The number that recordings and the C interface use. Never 0.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    fn new(slot: usize, generation: u32) -> Self {
        Self(u64::from(generation) << 32 | slot as u64)
    }

    pub(super) fn slot(self) -> usize {
        self.0 as u32 as usize
    }
}

pub(super) struct Slots<T> {
    slots: Vec<Slot<T>>,
    /// No slot before this one is free.
    first_free: usize,
}

struct Slot<T> {
    generation: u32,
    agent: Option<T>,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), first_free: 0 }
    }
}

impl<T> Slots<T> {
    pub fn insert(&mut self, make: impl FnOnce(AgentId) -> T) -> Result<AgentId> {
        let is_free =
            |&at: &usize| self.slots[at].agent.is_none() && self.slots[at].generation < u32::MAX;
        let free = (self.first_free..self.slots.len()).find(is_free);
        let index = free.unwrap_or(self.slots.len());
        ensure!(index < MAX_AGENTS, InvalidArgument, "a context holds at most {MAX_AGENTS} agents");
        if free.is_none() {
            self.slots.push(Slot { generation: 0, agent: None });
        }
        let slot = &mut self.slots[index];
        slot.generation += 1;
        let id = AgentId::new(index, slot.generation);
        (slot.agent, self.first_free) = (Some(make(id)), index + 1);
        Ok(id)
    }

    pub fn remove(&mut self, id: AgentId) -> Option<T> {
        self.get(id).ok()?;
        self.first_free = self.first_free.min(id.slot());
        self.slots[id.slot()].agent.take()
    }

    pub fn get(&self, id: AgentId) -> Result<&T> {
        let slot =
            self.slots.get(id.slot()).filter(|slot| AgentId::new(id.slot(), slot.generation) == id);
        slot.and_then(|slot| slot.agent.as_ref()).ok_or_else(|| stale(id))
    }

    pub fn get_mut(&mut self, id: AgentId) -> Result<&mut T> {
        let slot = self
            .slots
            .get_mut(id.slot())
            .filter(|slot| AgentId::new(id.slot(), slot.generation) == id);
        slot.and_then(|slot| slot.agent.as_mut()).ok_or_else(|| stale(id))
    }

    pub fn heap_bytes(&self) -> usize {
        held!(self.slots)
    }

    pub fn len(&self) -> usize {
        self.iter().count()
    }

    pub fn iter(&self) -> impl Iterator<Item = (AgentId, &T)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(index, slot)| {
            Some((AgentId::new(index, slot.generation), slot.agent.as_ref()?))
        })
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|slot| slot.agent.as_mut())
    }

    pub fn store(&self, store: impl Fn(&T) -> snapshot::Agent) -> Vec<snapshot::Slot> {
        let each = |slot: &Slot<T>| snapshot::Slot {
            generation: slot.generation,
            agent: slot.agent.as_ref().map(&store),
        };
        self.slots.iter().map(each).collect()
    }

    /// With the same ids as when it was stored.
    pub fn restore(
        stored: &[snapshot::Slot],
        mut restore: impl FnMut(AgentId, &snapshot::Agent) -> Result<T>,
    ) -> Result<Self> {
        let slots =
            stored.iter().enumerate().map(|(index, snapshot::Slot { generation, agent })| {
                let agent =
                    agent.as_ref().map(|agent| restore(AgentId::new(index, *generation), agent));
                Ok(Slot { generation: *generation, agent: agent.transpose()? })
            });
        Ok(Self { slots: slots.collect::<Result<_>>()?, first_free: 0 })
    }
}

/// For ids that the context keeps itself, and drops along with their agents.
impl<T> std::ops::Index<AgentId> for Slots<T> {
    type Output = T;

    fn index(&self, id: AgentId) -> &T {
        self.get(id).expect("the context forgets an id with its agent")
    }
}

impl<T> std::ops::IndexMut<AgentId> for Slots<T> {
    fn index_mut(&mut self, id: AgentId) -> &mut T {
        self.get_mut(id).expect("the context forgets an id with its agent")
    }
}

#[cold]
fn stale(id: AgentId) -> crate::Error {
    match id.0 {
        0 => error!(StaleId, "the agent id is 0, which is null"),
        id => error!(StaleId, "agent {id:#x} was destroyed, or is not from this context"),
    }
}

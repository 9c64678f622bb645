//! The rays of a frame, and the observations that wait for their answers.

use super::agent::RayRequest;
use super::slots::AgentId;
use crate::error::{Result, ensure, error, finite};
use crate::memory::held;
use crate::sense::{Hit, Ray};
use crate::stored::{self, stored_as};

/// For how many tickets a ray's index can still be checked.
const RECENT_TICKETS: usize = 16;

/// An observation that awaits its decision.
#[derive(Clone, Copy)]
pub(super) struct Queued {
    pub agent: AgentId,
    /// Which of its agent's pending observations it is.
    pub slot: usize,
    pub request: RayRequest,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tickets {
    pub latest: u64,
    /// The number of rays under each recent ticket.
    sizes: [u32; RECENT_TICKETS],
}

stored_as!(Tickets => stored::snapshot::Tickets { latest, sizes });

#[derive(Default)]
pub(super) struct RayQueue {
    /// Whether this frame's agents have sensed.
    pub sensed: bool,
    pub tickets: Tickets,
    pub rays: Vec<Ray>,
    /// Set once an agent may list more rays. The host may still be reading the list, so it grows later.
    pub cramped: bool,
    /// At least the agents, and the rays that they may list.
    promised: [usize; 2],
    /// Sorts into the order of service: recorded agents, then whoever has waited longest.
    pub due: Vec<(bool, u64, AgentId)>,
    /// By ticket, then first ray.
    pub waiting: Vec<Queued>,
    /// Recent tickets whose answers may find their agent gone or reset, through no fault of the host.
    cancelled: [u64; RECENT_TICKETS],
}

impl RayQueue {
    pub fn heap_bytes(&self) -> usize {
        held!(self.rays, self.due, self.waiting)
    }

    /// Reserves what a frame needs if every agent is due in it, as after a hitch.
    pub fn make_room(&mut self, agents: usize, rays: usize) {
        fn reserve<T>(list: &mut Vec<T>, count: usize) {
            list.reserve(count.saturating_sub(list.len()));
        }
        reserve(&mut self.due, agents);
        reserve(&mut self.waiting, 2 * agents);
        reserve(&mut self.rays, rays);
        self.promised = [agents, rays];
    }

    /// Counts in one more agent, and returns whether there is still room for all.
    pub fn admits(&mut self, rays: usize) -> bool {
        let [agents, rays] = [self.promised[0] + 1, self.promised[1] + rays];
        self.promised = [agents, rays];
        agents <= self.due.capacity().min(self.waiting.capacity() / 2)
            && rays <= self.rays.capacity()
    }

    pub fn begin_list(&mut self) {
        self.tickets.latest += 1;
        self.rays.clear();
        self.due.clear();
    }

    pub fn end_list(&mut self) {
        self.tickets.sizes[self.tickets.latest as usize % RECENT_TICKETS] = self.rays.len() as u32;
    }

    pub fn forget(&mut self, agent: AgentId) {
        for Queued { request, .. } in self.waiting.extract_if(.., |queued| queued.agent == agent) {
            self.cancelled[request.ticket as usize % RECENT_TICKETS] = request.ticket;
        }
    }

    pub fn was_cancelled(&self, ticket: u64) -> bool {
        self.cancelled[ticket as usize % RECENT_TICKETS] == ticket
    }

    /// The observation that still waits for this ray.
    pub fn owner(&self, ticket: u64, ray: u32) -> Option<Queued> {
        let is_before =
            |other: &Queued| (other.request.ticket, other.request.span().end) <= (ticket, ray);
        let owner = self.waiting.get(self.waiting.partition_point(is_before))?;
        (owner.request.ticket == ticket && owner.request.first_ray <= ray).then_some(*owner)
    }

    pub fn check_hits(&self, ticket: u64, hits: &[Hit]) -> Result<()> {
        let Tickets { latest, sizes } = &self.tickets;
        ensure!(
            (1..=*latest).contains(&ticket),
            StaleId,
            "ticket {ticket} was never issued; the latest is {latest}"
        );
        let recent = latest - ticket < RECENT_TICKETS as u64;
        let rays = if recent { sizes[ticket as usize % RECENT_TICKETS] } else { u32::MAX };
        let Some(at) = hits.iter().position(|hit| hit.ray >= rays || !hit.distance.is_finite())
        else {
            return Ok(());
        };
        finite(&format!("hits[{at}].distance"), &[hits[at].distance])?;
        Err(error!(
            InvalidArgument,
            "hits[{at}].ray is {}; ticket {ticket} lists {rays} rays", hits[at].ray
        ))
    }
}

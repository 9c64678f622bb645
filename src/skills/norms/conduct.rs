//! What one actor does next, from its own view of the queue.

use super::scene::{Actor, Phase, Resource};
use crate::math::sin_cos_degrees;
use glam::{DVec2, DVec3};

/// Where an actor stands while it waits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum WaitingStyle {
    /// One behind another.
    #[default]
    InLine,
    /// In half circles around the resource.
    Crowding,
    /// Wherever it was when it began to wait.
    InPlace,
}

/// An actor's own place in the queue that it believes in.
pub(super) struct Standing<'a> {
    pub own: &'a Actor,
    pub resource: &'a Resource,
    pub queue: &'a [&'a Actor],
}

impl Standing<'_> {
    fn ahead(&self) -> impl Iterator<Item = &&Actor> {
        self.queue.iter().take_while(|other| other.id != self.own.id)
    }

    fn leave_room<'a>(&self, others: impl Iterator<Item = &'a &'a Actor>) -> bool {
        let (side, mut count) = (self.own.is_exiting(self.resource), 0);
        let is_one_way = others
            .inspect(|_| count += 1)
            .all(|other| other.is_exiting(self.resource) == side || !self.resource.two_sided);
        is_one_way && count < self.resource.capacity
    }

    /// Nobody waits for someone who is not there yet. For those who hold on, the order is by phase and then id, so
    /// this also says who must step back from a resource that is overfull.
    pub fn is_its_turn(&self) -> bool {
        self.leave_room(self.ahead().filter(|other| other.phase >= Phase::Waiting))
    }

    /// Whether it could go in, if it did not mind whose turn it is.
    pub fn is_free(&self) -> bool {
        self.leave_room(
            self.queue.iter().filter(|other| other.holds_on() && other.id != self.own.id),
        )
    }

    /// Whether it has come as near as the end of the line. Those nearer still join it first.
    pub fn has_reached(&self, end: DVec3, spacing: f64) -> bool {
        let is_behind = |phase| self.ahead().any(|other| other.phase == phase);
        self.own.distance(self.resource) <= end.distance(self.resource.position.into()) + spacing
            && !(is_behind(Phase::Waiting) && is_behind(Phase::Approaching))
    }

    /// How many are before it.
    pub fn place(&self) -> usize {
        self.ahead().count()
    }

    /// `gap` is from the resource to the first place, and `spacing` between places.
    pub fn spot(&self, style: WaitingStyle, gap: f64, spacing: f64) -> Option<DVec3> {
        let is_exiting = self.resource.two_sided && self.own.is_exiting(self.resource);
        // No place is kept for those still on the way, or the last to come would reach theirs first.
        let beside = |other: &&&Actor| {
            other.phase == Phase::Waiting
                && (self.resource.two_sided && other.is_exiting(self.resource)) == is_exiting
        };
        let facing =
            DVec3::from(self.resource.facing).truncate() * if is_exiting { -1.0 } else { 1.0 };
        let mut place = self.ahead().filter(beside).count();
        let offset = match style {
            WaitingStyle::InPlace => return None,
            // At a door the line keeps to one side, out of the way of those who come through.
            WaitingStyle::InLine => DVec2::new(
                gap + spacing * place as f64,
                if self.resource.two_sided { -spacing } else { 0.0 },
            ),
            WaitingStyle::Crowding => {
                let mut radius = gap.max(spacing);
                let seats = |radius: f64| (2.5 * radius / spacing) as usize;
                while place >= seats(radius) {
                    (place, radius) = (place - seats(radius), radius + spacing);
                }
                let from_middle =
                    place.div_ceil(2) as f64 * if place.is_multiple_of(2) { 1.0 } else { -1.0 };
                let (sin, cos) =
                    sin_cos_degrees((from_middle * spacing / radius).to_degrees() as f32);
                DVec2::new(cos.into(), sin.into()) * radius
            }
        };
        Some(DVec3::from(self.resource.position) + facing.rotate(offset).extend(0.0))
    }
}

//! The part of an agent that carries out an order, by giving its policy a goal.

use super::way::{Lead, Way, apart};
use crate::math::{Random, Vector, sin_cos_degrees, uniform};
use crate::sense::World;
use crate::stored::{self, Store, stored_as};

/// A place on another floor is not reached from below it.
const STOREY_METRES: f64 = 2.5;
/// A bot that stays within this of one spot for this long is sent on a detour, of this length.
const RUT_METRES: f64 = 1.5;
const RUT_SECONDS: f32 = 1.5;
const DETOUR_METRES: f32 = 6.0;
const DETOUR_SECONDS: f32 = 0.8;
/// It is stuck once it has come no nearer by this much for this long.
const PROGRESS_METRES: f32 = 1.0;
const STUCK_SECONDS: f32 = 5.0;

/// What a bot is told to do. It goes on fighting, and doing all else that it learned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Order {
    /// Goes wherever its policy likes, or where the host points the bearing `goal`.
    #[default]
    Roam,
    /// Goes to within `radius` of a point. Once it has, it counts as arrived for good, and stays near.
    GoTo { point: [f64; 3], radius: f32 },
    /// Keeps within `radius` of a reported entity.
    Follow { entity: u64, radius: f32 },
    /// Keeps within `radius` of a point, and goes back whenever it has left.
    Hold { point: [f64; 3], radius: f32 },
    /// Does nothing, but goes on sensing.
    Stop,
}

/// How an order stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OrderState {
    /// It roams, or is stopped.
    #[default]
    Idle,
    /// It is getting nearer.
    UnderWay,
    /// It is within the radius, or has been since it was told to go there.
    Arrived,
    /// It has come no nearer for five seconds. It keeps trying, with detours.
    Stuck,
    /// No path arrives, or the entity to follow is not reported. It goes as near as it can, or roams.
    NoWay,
}

stored_as!(enum OrderState => stored::snapshot::OrderState { Idle, UnderWay, Arrived, Stuck, NoWay });

impl Store<stored::snapshot::Order> for Order {
    fn store(&self) -> stored::snapshot::Order {
        use stored::snapshot::Order as Stored;
        match *self {
            Self::Roam => Stored::Roam,
            Self::GoTo { point, radius } => Stored::GoTo { point, radius },
            Self::Follow { entity, radius } => Stored::Follow { entity, radius },
            Self::Hold { point, radius } => Stored::Hold { point, radius },
            Self::Stop => Stored::Stop,
        }
    }

    fn restore(stored: &stored::snapshot::Order) -> Self {
        use stored::snapshot::Order as Stored;
        match *stored {
            Stored::Roam => Self::Roam,
            Stored::GoTo { point, radius } => Self::GoTo { point, radius },
            Stored::Follow { entity, radius } => Self::Follow { entity, radius },
            Stored::Hold { point, radius } => Self::Hold { point, radius },
            Stored::Stop => Self::Stop,
        }
    }
}

impl Order {
    /// `None` unless it sends the bot somewhere.
    pub(in crate::context) fn radius(&self) -> Option<f32> {
        match *self {
            Self::GoTo { radius, .. } | Self::Follow { radius, .. } | Self::Hold { radius, .. } => {
                Some(radius)
            }
            Self::Roam | Self::Stop => None,
        }
    }
}

/// An order in Standin's axes and metres, and how it goes.
#[derive(Clone, Default)]
pub(in crate::context) struct Errand {
    pub order: Order,
    pub way: Way,
    pub state: OrderState,
    /// What its policy is shown, until the next decision.
    pub goal: Option<[f64; 3]>,
    pub remaining: f32,
    /// Since the order was given, up to a first arrival.
    pub seconds: f32,
    has_arrived: bool,
    /// The least that has remained, and the time since.
    best: Option<(f32, f32)>,
    /// A spot that it has not left, and the time since.
    rut: Option<([f64; 3], f32)>,
    /// Where it is sent instead, and for how much longer.
    detour: Option<([f64; 3], f32)>,
    /// Where the followed entity was when it last kept up.
    followed: Option<[f64; 3]>,
}

stored_as!(Errand => stored::snapshot::Errand {
    order, way, state, goal, remaining, seconds, has_arrived, best, rut, detour, followed,
});

impl Errand {
    /// The same order again changes nothing, so a host may give it in every frame. So does one whose point has
    /// moved a little, but for that.
    pub fn give(&mut self, order: Order) {
        use Order::{GoTo, Hold};
        if let (GoTo { point: from, radius }, GoTo { point: to, .. })
        | (Hold { point: from, radius }, Hold { point: to, .. }) = (self.order, order)
        {
            let moved = (apart(from, to) + (from[2] - to[2]).abs()) as f32;
            let has_left = self.has_arrived && self.remaining + moved > radius;
            if order.radius() == Some(radius) && moved <= PROGRESS_METRES && !has_left {
                self.order = order;
            }
        }
        if order != self.order {
            let state = order.radius().map_or(OrderState::Idle, |_| OrderState::UnderWay);
            *self = Self {
                order,
                state,
                way: std::mem::take(&mut self.way),
                rut: self.rut,
                ..Self::default()
            };
        }
    }

    /// Whether it has set out for somewhere, and has yet to get there.
    pub fn is_unfinished(&self) -> bool {
        self.seconds > 0.0 && !self.has_arrived
    }

    /// The order stands, and begins again.
    pub fn reset(&mut self) {
        let order = std::mem::take(&mut self.order);
        self.way.forget();
        self.give(order);
        self.rut = None;
    }

    pub fn destination(&self, world: &World) -> Option<[f64; 3]> {
        match self.order {
            Order::GoTo { point, .. } | Order::Hold { point, .. } => Some(point),
            Order::Follow { entity, .. } => world.center_of(entity),
            Order::Roam | Order::Stop => None,
        }
    }

    /// Sets the goal for a decision that lasts `seconds`. There is no `destination` where the order cannot be obeyed.
    /// Returns the events that a recording is to hold.
    pub fn advance(
        &mut self,
        motion: ([f64; 3], Vector),
        destination: Option<[f64; 3]>,
        seconds: f32,
        random: &mut Random,
    ) -> [Option<&'static str>; 2] {
        let (was, had_arrived, is_new) = (self.state, self.has_arrived, self.seconds == 0.0);
        self.steer(motion, destination, seconds, random);
        let change = match self.state {
            OrderState::Arrived if !had_arrived => Some("order_arrived"),
            OrderState::Stuck if was != self.state => Some("order_stuck"),
            OrderState::NoWay if was != self.state => Some("order_no_way"),
            _ => None,
        };
        let was_given = is_new && !had_arrived && self.state != OrderState::Idle;
        [was_given.then_some("order_given"), change]
    }

    fn steer(
        &mut self,
        (here, velocity): ([f64; 3], Vector),
        destination: Option<[f64; 3]>,
        seconds: f32,
        random: &mut Random,
    ) {
        let Some(radius) = self.order.radius().map(f64::from) else { return };
        let Some(destination) = destination else {
            (self.state, self.goal, self.best) = (OrderState::NoWay, None, None);
            self.seconds += if self.has_arrived { 0.0 } else { seconds };
            return;
        };
        let straight =
            Lead { point: destination, remaining: apart(here, destination), arrives: true };
        let lead = self.way.lead((here, velocity), destination).unwrap_or(straight);
        // This arrival would be for good.
        let is_unsure = matches!(self.order, Order::GoTo { .. })
            && !self.has_arrived
            && self.way.is_awaited(destination);
        self.way.pass(seconds);
        let height = (here[2] - destination[2]).abs();
        self.remaining =
            lead.remaining.max(if height > STOREY_METRES { height } else { 0.0 }) as f32;
        // The path's length keeps it from arriving through a wall.
        let is_there = straight.remaining <= radius
            && !is_unsure
            && lead.remaining <= 1.5 * radius + 1.0
            && height <= STOREY_METRES.max(radius);
        self.has_arrived |= is_there;
        self.seconds += if self.has_arrived { 0.0 } else { seconds };
        if is_there || (!lead.arrives && lead.remaining <= radius) {
            (self.goal, self.best, self.rut, self.detour) = (Some(here), None, None, None);
        } else {
            self.watch_progress(seconds);
            self.goal = Some(self.detour(here, seconds, random).unwrap_or(lead.point));
        }
        self.state = match self.order {
            Order::GoTo { .. } if self.has_arrived => OrderState::Arrived,
            _ if is_there => OrderState::Arrived,
            _ if !lead.arrives => OrderState::NoWay,
            // Whoever is followed may be as fast.
            Order::Follow { .. }
                if self.detour.is_none()
                    && self.rut.is_some_and(|rut| rut.1 < seconds)
                    && self.followed.is_none_or(|was| apart(was, destination) > RUT_METRES) =>
            {
                (self.best, self.followed) = (None, Some(destination));
                OrderState::UnderWay
            }
            _ if self.best.is_some_and(|best| best.1 >= STUCK_SECONDS) => OrderState::Stuck,
            _ => OrderState::UnderWay,
        };
    }

    fn watch_progress(&mut self, seconds: f32) {
        let stands = self.best.filter(|best| self.remaining > best.0 - PROGRESS_METRES);
        self.best = Some(stands.map_or((self.remaining, 0.0), |best| (best.0, best.1 + seconds)));
    }

    /// Where to go instead, while it is being got out of a rut.
    fn detour(&mut self, here: [f64; 3], seconds: f32, random: &mut Random) -> Option<[f64; 3]> {
        if let Some((point, left)) = self.detour.take().filter(|detour| detour.1 > 0.0) {
            self.detour = Some((point, left - seconds));
            return Some(point);
        }
        let stands = self.rut.filter(|rut| apart(rut.0, here) <= RUT_METRES);
        let rut = stands.map_or((here, 0.0), |rut| (rut.0, rut.1 + seconds));
        self.rut = Some(rut);
        if rut.1 >= RUT_SECONDS {
            let (right, ahead) = sin_cos_degrees(360.0 * uniform(random));
            let away = [ahead, right, 0.0].map(|part| f64::from(DETOUR_METRES * part));
            // Longer each time, since a dead end may be deep.
            let failing = self.best.map_or(0.0, |best| best.1 / STUCK_SECONDS).min(3.0);
            let point = std::array::from_fn(|axis| here[axis] + away[axis]);
            (self.detour, self.rut) =
                (Some((point, DETOUR_SECONDS * (1.0 + failing))), Some((here, seconds)));
        }
        self.detour.map(|detour| detour.0)
    }

    /// Whether one read from a file is safe to use.
    pub fn is_sound(&self) -> bool {
        let ordered = match self.order {
            Order::GoTo { point, .. } | Order::Hold { point, .. } => Some(point),
            _ => None,
        };
        let points = [
            ordered,
            self.followed,
            self.goal,
            self.rut.map(|it| it.0),
            self.detour.map(|it| it.0),
        ];
        self.way.is_sound() && points.iter().flatten().flatten().all(|value| value.abs() <= 1e12)
    }
}

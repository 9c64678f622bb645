//! Directing a bot: where to go, and in whose style.

use super::agent::{Order, OrderState};
use super::warnings::WarningKind;
use super::{AgentId, Context};
use crate::error::{Result, ensure, error};
use crate::policy::Style;

/// The radius of an order that gives none, in metres.
const USUAL_RADIUS: f32 = 1.5;

/// How a bot's order stands, as of its latest decision. Points and lengths are in the host's axes and units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OrderStatus {
    /// As it stands, with the radius in use.
    pub order: Order,
    /// Whether it is under way, has arrived, is stuck or has no way.
    pub state: OrderState,
    /// Along the path, or in a straight line without a map.
    pub remaining: f32,
    /// Since the order was given, until it first arrived.
    pub seconds: f32,
    /// The point that it heads for now.
    pub goal: Option<[f64; 3]>,
}

/// The same order in other units.
fn converted(
    order: Order,
    place: impl Fn([f64; 3]) -> Result<[f64; 3]>,
    length: impl Fn(f32) -> Result<f32>,
) -> Result<Order> {
    Ok(match order {
        Order::GoTo { point, radius } => {
            Order::GoTo { point: place(point)?, radius: length(radius)? }
        }
        Order::Hold { point, radius } => {
            Order::Hold { point: place(point)?, radius: length(radius)? }
        }
        Order::Follow { entity, radius } => Order::Follow { entity, radius: length(radius)? },
        Order::Roam | Order::Stop => order,
    })
}

impl Context {
    /// Tells a bot what to do, until its next order. The order outlasts a reset. A radius of 0 is a metre and a half.
    ///
    /// To be sent anywhere, its policy needs the bearing `goal`, which the context's schema need not have. It heads
    /// straight there, unless the host has the context find its ways on a map.
    pub fn set_order(&mut self, agent: AgentId, order: Order) -> Result<()> {
        let (agent, space) = (self.agents.get_mut(agent)?, &self.sensors.space);
        let radius = |radius| {
            let metres = space.coordinates.checked_length("radius", radius)?;
            Ok(if metres == 0.0 { USUAL_RADIUS } else { metres })
        };
        let order = converted(order, |point| space.point("point", point), radius)?;
        let policy = self.bindings.policy(agent.deciding.binding());
        ensure!(
            order.radius().is_none()
                || policy.is_some_and(|it| it.schema().spec().goal().is_some()),
            InvalidArgument,
            "the agent has no policy with the bearing `goal`, so it cannot be sent anywhere; train one with --goals, or an editor's Learn goals"
        );
        ensure!(
            !matches!(order, Order::Follow { entity, .. } if entity == 0 || entity == agent.sensing.identity.entity),
            InvalidArgument,
            "the entity to follow must have an id, and not be the agent's own"
        );
        if order.radius().is_none() && agent.errand.is_unfinished() {
            let kept = agent.track.event(
                self.clock.real_us,
                "order_ended",
                agent.errand.seconds,
                agent.active,
            )?;
            self.warnings.count(WarningKind::RecorderFull, usize::from(!kept));
        }
        agent.errand.give(order);
        Ok(())
    }

    /// How a bot's order stands.
    pub fn order_status(&self, agent: AgentId) -> Result<OrderStatus> {
        let (errand, space) = (&self.agents.get(agent)?.errand, &self.sensors.space);
        let length = |metres| space.coordinates.length_to_host(metres);
        Ok(OrderStatus {
            order: converted(errand.order, |it| Ok(space.point_to_host(it)), |it| Ok(length(it)))?,
            state: errand.state,
            remaining: length(errand.remaining),
            seconds: errand.seconds,
            goal: errand.goal.map(|goal| space.point_to_host(goal)),
        })
    }

    /// Has a bot play in a style from its next decision on, or in none. Set its policy first: another policy starts
    /// in no style.
    pub fn set_style(&mut self, agent: AgentId, style: Option<&Style>) -> Result<()> {
        let deciding = &mut self.agents.get_mut(agent)?.deciding;
        let policy = self.bindings.policy(deciding.binding());
        let lacking = || {
            error!(InvalidArgument, "the agent has no policy to play in a style; set that first")
        };
        let applied = style.map(|style| style.applied_to(policy.ok_or_else(lacking)?));
        deciding.style = applied.transpose()?.unwrap_or_default().into();
        Ok(())
    }
}

//! Orders for C.

use super::agent::{StandinAgent, with_agent};
use super::call::{StandinError, StandinResult, call};
use super::context::StandinContext;
use super::pointers::{Destination, give, growable, point, required};
use super::schema::StandinSchema;
use crate::{Order, OrderState, OrderStatus};

/// The bot goes wherever its policy likes.
pub const STANDIN_ORDER_ROAM: u32 = 0;
/// It goes to a point.
pub const STANDIN_ORDER_GO_TO: u32 = 1;
/// It keeps near an entity.
pub const STANDIN_ORDER_FOLLOW: u32 = 2;
/// It keeps near a point.
pub const STANDIN_ORDER_HOLD: u32 = 3;
/// It does nothing.
pub const STANDIN_ORDER_STOP: u32 = 4;

/// The bot roams, or is stopped.
pub const STANDIN_ORDER_STATE_IDLE: u32 = 0;
/// It is getting nearer.
pub const STANDIN_ORDER_STATE_UNDER_WAY: u32 = 1;
/// It is within the radius, or has been since it was told to go there.
pub const STANDIN_ORDER_STATE_ARRIVED: u32 = 2;
/// It has come no nearer for five seconds. It keeps trying, with detours.
pub const STANDIN_ORDER_STATE_STUCK: u32 = 3;
/// No path arrives, or the entity to follow is not reported. It goes as near as it can, or roams.
pub const STANDIN_ORDER_STATE_NO_WAY: u32 = 4;

/// How a bot's order stands, as of its latest decision.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StandinOrderStatus {
    /// The point that it heads for now, in the host's axes and units, if `has_goal`.
    pub goal: [f64; 3],
    /// One of `STANDIN_ORDER_*`.
    pub order: u32,
    /// One of `STANDIN_ORDER_STATE_*`.
    pub state: u32,
    /// In the host's units: along the path, or in a straight line without a map.
    pub remaining: f32,
    /// Since the order was given, until it first arrived.
    pub seconds: f32,
    /// 1 if it heads for `goal`.
    pub has_goal: u32,
    /// Always 0.
    pub reserved: u32,
}

growable!(StandinOrderStatus: 48);

/// Creates the same schema with `goals = true`. A policy that is trained with it gains a bearing named "goal", which
/// is labelled from where each player really went next, and so takes orders.
#[unsafe(no_mangle)]
pub extern "C" fn standin_schema_with_goals(
    schema: Option<&StandinSchema>,
    out_schema: Option<&mut *mut StandinSchema>,
    error: Option<&mut StandinError>,
) -> StandinResult {
    call(error, || {
        let changed = required("schema", schema)?.schema.with_goals()?;
        give(required("out_schema", out_schema)?, StandinSchema::new(changed))
    })
}

/// Sends a bot to within `radius` of a point, in the host's units; 0 is a metre and a half. Once there, it counts as
/// arrived for good, and stays near. Its policy needs the bearing "goal", and the context's schema need not have that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_go_to(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    place: *const f64,
    radius: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        // SAFETY: the host passes three doubles.
        context.set_order(agent, Order::GoTo { point: unsafe { point("place", place) }?, radius })
    })
}

/// Has a bot keep within `radius` of a point, and go back whenever it has left. A radius of 0 is a metre and a half.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_hold(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    place: *const f64,
    radius: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        // SAFETY: the host passes three doubles.
        context.set_order(agent, Order::Hold { point: unsafe { point("place", place) }?, radius })
    })
}

/// Has a bot keep within `radius` of the reported entity with this id. A radius of 0 is a metre and a half.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_follow(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    entity: u64,
    radius: f32,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        context.set_order(agent, Order::Follow { entity, radius })
    })
}

/// Ends a bot's order, so that it goes wherever its policy likes.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_roam(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| context.set_order(agent, Order::Roam))
}

/// Has a bot do nothing until its next order. It goes on sensing.
#[unsafe(no_mangle)]
pub extern "C" fn standin_agent_stop(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| context.set_order(agent, Order::Stop))
}

/// Reads how a bot's order stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn standin_agent_order_status(
    context: Option<&StandinContext>,
    agent: StandinAgent,
    out_status: *mut StandinOrderStatus,
    status_size: usize,
    error: Option<&mut StandinError>,
) -> StandinResult {
    with_agent(context, agent, error, |context, agent| {
        let OrderStatus { order, state, remaining, seconds, goal } = context.order_status(agent)?;
        let order = match order {
            Order::Roam => STANDIN_ORDER_ROAM,
            Order::GoTo { .. } => STANDIN_ORDER_GO_TO,
            Order::Follow { .. } => STANDIN_ORDER_FOLLOW,
            Order::Hold { .. } => STANDIN_ORDER_HOLD,
            Order::Stop => STANDIN_ORDER_STOP,
        };
        let state = match state {
            OrderState::Idle => STANDIN_ORDER_STATE_IDLE,
            OrderState::UnderWay => STANDIN_ORDER_STATE_UNDER_WAY,
            OrderState::Arrived => STANDIN_ORDER_STATE_ARRIVED,
            OrderState::Stuck => STANDIN_ORDER_STATE_STUCK,
            OrderState::NoWay => STANDIN_ORDER_STATE_NO_WAY,
        };
        let (has_goal, goal) = (goal.is_some().into(), goal.unwrap_or_default());
        // SAFETY: the host keeps the header's rule for sizes.
        let out = unsafe { Destination::new("out_status", out_status, status_size) }?;
        out.write(StandinOrderStatus {
            goal,
            order,
            state,
            remaining,
            seconds,
            has_goal,
            reserved: 0,
        })
    })
}

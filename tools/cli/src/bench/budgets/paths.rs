//! The sliced calls on a map, a frame at a time.

use crate::bench::streaming::Stream;
use crate::bench::timing::timed;
use anyhow::Result;
use standin::{
    AgentConfig, Context, ContextConfig, Hit, PathQuery, Pose, Route, RouteStatus, Schema,
};

/// The budgets that the engines' components have by default.
const CORNERS: u32 = 200;
const EXPANSIONS: u64 = 500;
const RAYS: u32 = 2000;
const WAY_EXPANSIONS: u64 = 2000;
/// Enough to keep every frame busy on a large map.
const BOTS: usize = 64;

/// Does a frame's work, and gives the microseconds of the call if that had anything to do.
pub type Watcher = Box<dyn FnMut(&mut Stream) -> Result<Option<f64>>>;

pub fn preparing() -> Result<Watcher> {
    Ok(Box::new(|stream| {
        let is_due = !stream.map.prepare(0);
        Ok(is_due.then(|| timed(|| stream.map.prepare(CORNERS)).1))
    }))
}

/// Every ray is clear, which leaves the most to note.
pub fn baking() -> Result<Watcher> {
    Ok(Box::new(|stream| {
        let (count, listing) = timed(|| stream.map.list_bake_rays(RAYS).len() as u32);
        let hits = Vec::from_iter((0..count).map(|ray| Hit::world(ray, None)));
        let (done, noting) = timed(|| stream.map.submit_bake_hits(&hits));
        Ok(done.map(|()| (count > 0).then_some(listing + noting))?)
    }))
}

/// One trip after another. In a chase, the goal moves on whenever there is a path to it.
pub fn searching(query: PathQuery, chases: bool) -> Result<Watcher> {
    let (mut route, mut ends) = (Route::new(&query)?, [[0.0; 3]; 2]);
    Ok(Box::new(move |stream| {
        stream.map.prepare(CORNERS);
        let (info, mut is_new) = (route.info(), false);
        let has_path = chases && info.bound.is_some();
        if has_path || !matches!(info.status, RouteStatus::Searching | RouteStatus::Improving) {
            (ends, is_new) =
                ([if has_path { ends[0] } else { stream.anywhere() }, stream.anywhere()], true);
        }
        let (map, [from, to]) = (&mut stream.map, ends);
        if is_new && !chases {
            route.start(map, from, to)?;
        }
        let (done, time) = match chases {
            true => timed(|| route.chase(map, from, to, EXPANSIONS)),
            false => timed(|| Ok(route.advance(map, EXPANSIONS))),
        };
        Ok(done.map(|_| Some(time))?)
    }))
}

/// Bots that stand anywhere, each with a routed bearing to anywhere else.
pub fn finding_ways() -> Result<Watcher> {
    let schema = Schema::parse(
        "decisions_per_second = 10\nbearings = [{ name = 'key', routed = true }]\nbuttons = [{ name = 'use' }]",
    )?;
    let (mut context, mut bots) = (Context::new(&schema, &ContextConfig::default())?, 0);
    Ok(Box::new(move |stream| {
        while bots < BOTS {
            let (bot, mut pose) = (context.create_agent(&AgentConfig::default())?, Pose::default());
            pose.position = stream.anywhere();
            context.set_pose(bot, &pose)?;
            context.set_target(bot, 0, Some(stream.anywhere()))?;
            bots += 1;
        }
        stream.map.prepare(CORNERS);
        let (done, time) =
            timed(|| context.find_ways(&mut stream.map, &PathQuery::default(), WAY_EXPANSIONS));
        context.step(16_667);
        Ok(done.map(|()| Some(time))?)
    }))
}

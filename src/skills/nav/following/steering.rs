//! Walking a route: where to head for now, and when to search again for a target that moves.

use super::route::{Route, RouteInfo};
use super::waypoints::{Movement, Point};
use crate::error::Result;
use crate::skills::nav::ground::geometry::share_along;
use crate::skills::nav::map::NavMap;
use crate::skills::nav::search::planner::{RouteStatus, Trip};
use glam::DVec3;

/// A point of the path counts as reached from this near, in metres.
const ARRIVAL: f64 = 0.3;
/// Someone this far from the path has been moved, and needs another.
const ASTRAY: f64 = 3.0;
/// Someone within this of a jump's line, seen from above, may be making that jump.
const LEAP_WIDTH: f64 = 1.0;

/// What a character should do to follow its path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Steering {
    /// The point to head for. As a bearing's target, it sends a learned bot along the path.
    pub target: [f64; 3],
    /// Towards that along the ground, of unit length; zero at the path's end.
    pub direction: [f32; 3],
    /// To the path's end, in the host's units.
    pub remaining: f32,
    /// How to get there. A jump's target is where it lands.
    pub movement: Movement,
    /// Whether it stands at the end of a path that reaches the goal.
    pub arrived: bool,
}

impl Route {
    /// Call it each frame in place of [`Self::start`] and [`Self::advance`], for a target that moves. It searches
    /// again only once `replan_share` of the path is walked, or the target has gone that far.
    pub fn chase(
        &mut self,
        map: &mut NavMap,
        from: [f64; 3],
        to: [f64; 3],
        budget: u64,
    ) -> Result<RouteInfo> {
        let trip =
            Trip { from: map.config.inward("from", from)?, to: map.config.inward("to", to)? };
        self.move_to(trip.from);
        let is_due = self.trip.is_none_or(|last| {
            let (share, moved) = (f64::from(self.query.replan_share), last.to.distance(trip.to));
            match self.status {
                // A search that always started again would never end.
                RouteStatus::Searching => false,
                RouteStatus::StartOffMap | RouteStatus::GoalOffMap => {
                    moved > 0.0 || last.from != trip.from
                }
                RouteStatus::Unreachable => {
                    moved >= (share * last.from.distance(last.to)).max(ARRIVAL)
                }
                _ => {
                    share == 0.0
                        || (moved > 0.0
                            && self.progress.walked.max(moved)
                                >= share * self.progress.planned.unwrap_or(0.0))
                }
            }
        });
        if is_due {
            self.set_trip(trip, self.trip.is_some());
        }
        self.quarry = Some(trip.to);
        let info = self.advance(map, budget);
        if info.bound.is_some() && self.progress.planned.is_none() {
            let pairs = self.walks.iter().flat_map(|walk| walk.windows(2));
            self.progress.planned =
                Some(pairs.map(|pair| pair[0].point.distance(pair[1].point)).sum());
        }
        self.move_to(trip.from);
        Ok(info)
    }

    fn move_to(&mut self, position: DVec3) {
        self.progress.walked +=
            self.progress.position.replace(position).map_or(0.0, |last| last.distance(position));
    }

    /// What a character with its feet at `position` should do. If it has lost its path, the next advance searches
    /// again from there.
    pub fn steer(&mut self, map: &mut NavMap, position: [f64; 3]) -> Result<Steering> {
        let (config, here) = (map.config, map.config.inward("position", position)?);
        self.move_to(here);
        let is_current = self.shape_path(map);
        // A search may have begun meanwhile, and its path starts where the jump ends.
        if let Some(landing) = self.landing_from(map, here) {
            let onward = self.points.iter().find(|it| it.point.distance(landing) <= ARRIVAL);
            let left = self
                .points
                .last()
                .map_or(0.0, |end| end.distance - onward.map_or(0.0, |it| it.distance));
            let direction = (landing - here).with_z(0.0).normalize_or_zero();
            return Ok(Steering {
                target: config.outward(landing),
                direction: config.coordinates.direction_to_host(direction.as_vec3().into()),
                remaining: config.host_length(left + here.distance(landing)),
                movement: Movement::Jump,
                arrived: false,
            });
        }
        self.leap = None;
        let Some(&end) = self.points.last().filter(|_| is_current) else {
            // The start may have been off the map only because the character was in the air.
            let is_off = self.status == RouteStatus::StartOffMap;
            if let Some(trip) = self.trip.filter(|trip| is_off && trip.from != here) {
                self.set_trip(Trip { from: here, ..trip }, false);
            }
            return Ok(Steering { target: position, ..Steering::default() });
        };
        let (index, on_path) = self.find(here);
        self.progress.index = Some(index);
        let aim = match self.points[index] {
            landing @ Point { movement: Movement::Jump, .. } => {
                self.leap = Some([self.points[index - 1].point, landing.point]);
                Some(landing)
            }
            _ => self
                .with_walker(map, |route, walker| {
                    route.aim(walker, here, config.reach.into(), index, on_path)
                })
                .flatten(),
        };
        let (target, movement) =
            (aim.unwrap_or(on_path).point, aim.map_or(on_path.movement, |aim| aim.movement));
        let (off_path, left) =
            ((here - on_path.point).truncate().length(), end.distance - on_path.distance);
        let is_at_end = left <= ARRIVAL && (end.point - here).truncate().length() <= ARRIVAL;
        let arrived = is_at_end && self.kept.unwrap_or(self.info().bound.is_some());
        if let Some(trip) = self.trip.filter(|trip| {
            (aim.is_none() || here.distance(on_path.point) > ASTRAY)
                && trip.from.distance(here) > ARRIVAL
                && self.status != RouteStatus::Searching
        }) {
            self.set_trip(Trip { from: here, ..trip }, true);
        }
        let direction =
            if is_at_end { DVec3::ZERO } else { (target - here).with_z(0.0).normalize_or_zero() };
        Ok(Steering {
            target: config.outward(target),
            direction: config.coordinates.direction_to_host(direction.as_vec3().into()),
            remaining: config.host_length(left + off_path),
            movement,
            arrived,
        })
    }

    /// Where a character lands, if it has left the ground for the jump that it was steered along.
    pub(super) fn landing_from(&self, map: &NavMap, here: DVec3) -> Option<DVec3> {
        let [takeoff, landing] = self.leap?;
        let line = landing - takeoff;
        let share = (here - takeoff).dot(line) / line.length_squared().max(1e-12);
        let off = here - takeoff.lerp(landing, share.clamp(0.0, 1.0));
        let is_on_it =
            share > 0.0 && off.length() <= ASTRAY && off.truncate().length() <= LEAP_WIDTH;
        let is_aloft = is_on_it
            && !has_landed(takeoff, landing, here)
            && map.ground_near(here, ARRIVAL).is_none();
        is_aloft.then_some(landing)
    }

    /// The point being headed for, and the nearest place on the way to it.
    fn find(&self, here: DVec3) -> (usize, Point) {
        let (points, last) = (&self.points, self.points.len() - 1);
        let nearest = |index: usize| {
            let (from, to) = (points[index.max(1) - 1], points[index]);
            let share = share_along(here.truncate(), from.point.truncate(), to.point.truncate());
            (index, between(from, to, share))
        };
        let is_at = |index: usize, rise: f64| {
            (points[index].point - here).truncate().length() <= ARRIVAL
                && (points[index].point.z - here.z).abs() <= rise
        };
        let mut first = self.progress.index.unwrap_or(1).clamp(last.min(1), last);
        if points[first].movement == Movement::Jump {
            let has_landed = has_landed(points[first - 1].point, points[first].point, here);
            if !has_landed || first == last {
                return if has_landed { (first, points[first]) } else { nearest(first) };
            }
            first += 1;
        }
        // Only a little further on, so that a path which doubles back is not cut; on a new path, anywhere.
        let horizon =
            self.progress.index.map_or(f64::MAX, |_| points[first].distance + 2.0 * ASTRAY);
        let is_in_reach = |&index: &usize| {
            index == first
                || (points[index].distance <= horizon || points[index - 1].distance <= horizon)
                    && (self.progress.index.is_none() || points[index].movement != Movement::Jump)
        };
        let walks = (first..=last).take_while(is_in_reach).map(nearest);
        let distance = |found: &(usize, Point)| found.1.point.distance(here);
        let found = walks
            .reduce(|best, next| if distance(&next) < distance(&best) { next } else { best })
            .unwrap_or(nearest(first));
        let takes_off =
            found.0 < last && points[found.0 + 1].movement == Movement::Jump && is_at(found.0, 1.5);
        if takes_off { nearest(found.0 + 1) } else { found }
    }

    /// A point ahead that can be walked to in a straight line. Its movement is the one needed now.
    fn aim(
        &self,
        walker: &crate::skills::nav::search::legs::Walker,
        here: DVec3,
        reach: f64,
        index: usize,
        on_path: Point,
    ) -> Option<Point> {
        let own = walker.surface.locate(here, reach)?;
        let room = walker.surface.clearance(own, own.flat(), walker.clearance);
        let ahead = |metres: f64| {
            let (wanted, mut from, mut movement) =
                (on_path.distance + metres, on_path, on_path.movement);
            for &to in self.points[index..].iter().take_while(|to| to.movement != Movement::Jump) {
                movement = if to.movement == Movement::Crouch { to.movement } else { movement };
                if to.distance > wanted {
                    return Point {
                        movement,
                        ..between(
                            from,
                            to,
                            (wanted - from.distance) / (to.distance - from.distance),
                        )
                    };
                }
                from = to;
            }
            Point { movement, ..from }
        };
        let lookahead = f64::from(self.query.lookahead);
        let until = |point: &Point| (point.distance - on_path.distance).min(lookahead);
        let wide = [lookahead, lookahead / 2.0, until(&self.points[index]).max(0.05)];
        // Hard by a corner, only the next few points are in view.
        let close = self.points[index..].iter().take(3).rev().map(until);
        let tries = || wide.into_iter().chain(close.clone()).chain([0.0]).map(ahead);
        let keeps = |least: f64| {
            move |aim: &Point| {
                walker.leg(own, aim.point.truncate()).is_some_and(|leg| leg.clearance >= least)
            }
        };
        tries().take(6).find(keeps(0.9 * room)).or_else(|| tries().find(keeps(0.0)))
    }
}

fn has_landed(takeoff: DVec3, landing: DVec3, here: DVec3) -> bool {
    let off = landing - here;
    (off.truncate().length() <= ARRIVAL && off.z.abs() <= 1.0)
        || off.length() < takeoff.distance(here).min(1.0)
}

fn between(from: Point, to: Point, share: f64) -> Point {
    let distance = from.distance + (to.distance - from.distance) * share;
    Point { point: from.point.lerp(to.point, share), distance, movement: to.movement }
}

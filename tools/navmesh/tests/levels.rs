//! Ordinary levels, baked for the default walker. They are right-handed metres with y up.

use glam::{DQuat, DVec3};
use standin::{
    Coordinates, Direction, Handedness, NavConfig, NavMap, PathQuery, Route, RouteStatus,
};
use standin_navmesh::{Walker, bake};

type Quad = [DVec3; 4];

fn ground(
    [left, right]: [f64; 2],
    [near, far]: [f64; 2],
    height: impl Fn(f64, f64) -> f64,
) -> Quad {
    [(left, near), (left, far), (right, far), (right, near)]
        .map(|(x, z)| DVec3::new(x, height(x, z), z))
}

fn floor(half: f64) -> Vec<Quad> {
    vec![ground([-half, half], [-half, half], |_, _| 0.0)]
}

fn solid(x: [f64; 2], [low, high]: [f64; 2], z: [f64; 2]) -> Vec<Quad> {
    let [top, mut bottom] = [high, low].map(|y| ground(x, z, |_, _| y));
    let sides = Vec::from_iter(
        (0..4).map(|at| [top[at], bottom[at], bottom[(at + 1) % 4], top[(at + 1) % 4]]),
    );
    bottom.reverse();
    [sides, vec![top, bottom]].concat()
}

struct Baked(NavMap, DQuat);

impl Baked {
    /// The level is turned about the vertical, and so is each point that is asked about.
    fn new(parts: &[Vec<Quad>], turn_deg: f64) -> Self {
        let (turn, mut config) =
            (DQuat::from_rotation_y(turn_deg.to_radians()), NavConfig::default());
        config.coordinates =
            Coordinates::new(Direction::NegativeZ, Direction::PositiveY, Handedness::Right, 1.0)
                .unwrap();
        let vertices =
            Vec::from_iter(parts.iter().flatten().flatten().map(|&it| (turn * it).to_array()));
        let triangles = Vec::from_iter(
            (0..vertices.len() as u32)
                .step_by(4)
                .flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]]),
        );
        let mut map = NavMap::new(&config).unwrap();
        bake(&mut map, 0, (&vertices, &triangles), &config.coordinates, &Walker::default())
            .unwrap();
        Self(map, turn)
    }

    fn nearest(&mut self, point: [f64; 3]) -> Option<DVec3> {
        let found = self.0.nearest_point((self.1 * DVec3::from(point)).into()).unwrap()?;
        Some(self.1.inverse() * DVec3::from(found))
    }

    fn metres(&mut self, from: [f64; 3], to: [f64; 3]) -> Option<f32> {
        let ([from, to], mut route) = (
            [from, to].map(|it| (self.1 * DVec3::from(it)).into()),
            Route::new(&PathQuery::default()).unwrap(),
        );
        route.start(&self.0, from, to).unwrap();
        let is_found = route.advance(&mut self.0, u64::MAX).status == RouteStatus::Found;
        route.waypoints(&mut self.0).last().map(|end| end.distance).filter(|_| is_found)
    }
}

#[test]
fn hills_and_hollows_are_followed_everywhere() {
    let height = |x: f64, z: f64| 1.5 * (x / 4.0).sin() * (z / 5.0).cos();
    let places = || (-14..14).flat_map(|x| (-14..14).map(move |z| (f64::from(x), f64::from(z))));
    let mut map = Baked::new(
        &[places().map(|(x, z)| ground([x, x + 1.0], [z, z + 1.0], height)).collect()],
        20.0,
    );
    for (x, z) in places().filter(|(x, z)| x.abs().max(z.abs()) < 13.0) {
        let place = [x, height(x, z), z];
        assert!(map.nearest(place).unwrap().distance(place.into()) < 0.3, "{place:?}");
        let straight = x.hypot(z) as f32;
        assert!(
            map.metres([0.0; 3], place).is_some_and(|metres| metres < 1.15 * straight + 0.3),
            "{place:?}"
        );
    }
}

#[test]
fn a_door_is_open_by_its_width_alone_and_a_wall_may_have_no_thickness() {
    for (at, turn, thickness) in
        [(0.0, 0.0, 0.2), (0.03, 0.0, 0.0), (0.05, 30.0, 0.2), (0.1, 45.0, 0.02), (0.02, 7.0, 1.0)]
    {
        let is_open = |width: f64| {
            let wall = |z| solid([0.0, thickness], [0.0, 3.0], z);
            let mut map =
                Baked::new(&[floor(4.0), wall([-4.0, at]), wall([at + width, 4.0])], turn);
            map.metres([-3.0, 0.0, 0.5], [3.0, 0.0, 0.5]).is_some()
        };
        assert_eq!([1.0, 0.6].map(is_open), [true, false], "at {at}, turned {turn}");
    }
}

#[test]
fn stairs_and_ramps_join_floors_and_a_ledge_does_not() {
    for (rise, tread, turn, is_climbed) in [
        (0.25, 0.25, 0.0, true),
        (0.25, 0.25, 45.0, true),
        (0.18, 0.28, 20.0, true),
        (0.4, 0.4, 0.0, true),
        (0.6, 1.0, 0.0, false),
    ] {
        let steps = (0..8)
            .map(f64::from)
            .flat_map(|at| solid([at * tread, 10.0], [at * rise, (at + 1.0) * rise], [0.0, 2.0]));
        let mut map = Baked::new(&[floor(4.0), steps.collect()], turn);
        assert_eq!(
            map.metres([-3.0, 0.0, 1.0], [9.0, 8.0 * rise, 1.0]).is_some(),
            is_climbed,
            "{rise} by {tread}"
        );
    }
    let ramp = vec![ground([-4.0, 0.0], [-4.0, -2.0], |x, _| 0.75 * (x + 4.0))];
    let mut map = Baked::new(&[floor(7.0), ramp, solid([0.0, 6.0], [2.8, 3.0], [-4.0, 4.0])], 10.0);
    assert!(map.metres([3.0, 0.0, 2.0], [3.0, 3.0, 2.0]).is_some_and(|metres| metres > 15.0));
}

#[test]
fn there_is_no_ground_inside_solids_however_they_overlap_but_there_is_in_a_closed_room() {
    let crates = [
        solid([-8.0, -4.0], [0.0, 3.0], [-2.0, 2.0]),
        solid([-5.0, -1.0], [-0.5, 4.0], [0.0, 4.0]),
    ];
    let room = [
        ([2.0, 2.2], [2.0, 7.0]),
        ([6.8, 7.0], [2.0, 7.0]),
        ([2.0, 7.0], [2.0, 2.2]),
        ([2.0, 7.0], [6.8, 7.0]),
    ];
    let room = room.into_iter().flat_map(|(x, z)| solid(x, [0.0, 3.0], z)).collect();
    let mut map = Baked::new(&[floor(10.0), crates.concat(), room], 0.0);
    assert!(map.metres([0.0, 0.0, -5.0], [-6.0, 0.0, -1.2]).is_some());
    assert!(map.nearest([-2.0, 0.0, 3.0]).unwrap().distance([-2.0, 0.0, 3.0].into()) > 1.0);
    assert!(map.metres([3.0, 0.0, 3.0], [6.0, 0.0, 6.0]).is_some());
    assert!(map.metres([-7.0, 3.0, -1.0], [-6.0, 3.0, 1.0]).is_some());
}

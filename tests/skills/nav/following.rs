use super::*;

/// Walks a frame, or lands a jump.
pub fn follow(route: &mut Route, map: &mut NavMap, feet: &mut [f64; 3], stride: f64) -> Steering {
    let steering = route.steer(map, *feet).unwrap();
    let reach = if steering.movement == Movement::Jump { 2.0 * stride } else { stride };
    *feet = DVec3::from(*feet).move_towards(steering.target.into(), reach).into();
    steering
}

#[test]
fn steering_brings_a_walker_to_the_goal_without_touching_a_wall() {
    for seed in 0..200 {
        let random = &mut random(seed);
        let plan = Plan::random(random, 2.0);
        let (map, [mut feet, goal]) = (
            &mut if seed % 2 == 0 { plan.mesh() } else { plan.grid() },
            [(); 2].map(|()| plan.anywhere(random)),
        );
        let query = with(|query: &mut PathQuery| {
            (query.shape, query.clearance) = (
                [PathShape::Smooth, PathShape::Straight][seed as usize / 2 % 2],
                [0.0, 0.3][seed as usize / 4 % 2],
            )
        });
        let Some(metres) = shortest(map, feet, goal) else { continue };
        let mut route = Route::new(&query).unwrap();
        route.start(map, feet, goal).unwrap();
        let arrives = (0..(metres * 13.0) as u32 + 80).any(|_| {
            route.advance(map, 40);
            assert!(plan.clearance(DVec3::from(feet).truncate()) > -1e-4, "seed {seed}");
            follow(&mut route, map, &mut feet, 0.1).arrived
        });
        assert!(arrives && DVec3::from(feet).distance(goal.into()) < 0.8, "seed {seed}: {feet:?}");
    }
}

#[test]
fn a_walker_jumps_where_the_path_does() {
    let link = NavLink { from: [3.0, 1.0, 3.0], to: [7.0, 1.0, 0.0], ..NavLink::default() };
    let map = &mut map_of(
        &[rectangle([0.0; 2], [4.0, 2.0], [3.0; 2]), rectangle([6.0, 0.0], [12.0, 2.0], [0.0; 2])],
        &[link],
    );
    let (mut feet, mut movements) = ([1.0, 1.0, 3.0], Vec::new());
    let mut route = solve(map, &PathQuery::default(), feet, [11.0, 1.0, 0.0]);
    let arrives = (0..200).any(|_| {
        let steering = follow(&mut route, map, &mut feet, 0.1);
        movements.push(steering.movement);
        route.advance(map, 99).searches == 1 && steering.arrived
    });
    movements.dedup();
    assert!(
        arrives && movements == [Movement::Walk, Movement::Jump, Movement::Walk],
        "{movements:?}"
    );
}

#[test]
fn a_door_that_shuts_or_a_teleport_sends_a_walker_on_from_where_it_is() {
    let (map, mut feet) = (&mut Plan::drawn(2.0, RING).mesh(), [1.0, 3.0, 0.0]);
    let mut route = solve(map, &PathQuery::default(), feet, [17.0, 3.0, 0.0]);
    (0..40).for_each(|_| _ = follow(&mut route, map, &mut feet, 0.1));
    charge(map, [12.0, 1.0, 0.0], 2.0, NO_WAY);
    route.advance(map, u64::MAX);
    assert!(route.steer(map, feet).unwrap().direction[0] < -0.5);
    route.steer(map, [17.0, 7.0, 0.0]).unwrap();
    route.steer(map, [17.0, 1.0, 0.0]).unwrap();
    route.advance(map, u64::MAX);
    assert_near(route.steer(map, [17.0, 1.0, 0.0]).unwrap().remaining, 2.0, 0.05);
}

#[test]
fn a_chase_searches_seldom_and_catches_up() {
    for mut map in Plan::drawn(4.0, RING).both() {
        let (map, mut feet, mut prey) = (&mut map, [2.0, 2.0, 0.0], [34.0, 2.0, 0.0]);
        let (mut route, mut flight) = (
            Route::new(&PathQuery::default()).unwrap(),
            solve(map, &PathQuery::default(), prey, [14.0, 18.0, 0.0]),
        );
        let frames = (1..900).find(|_| {
            route.chase(map, feet, prey, 50).unwrap();
            follow(&mut route, map, &mut feet, 0.1);
            follow(&mut flight, map, &mut prey, 0.05);
            DVec3::from(feet).distance(prey.into()) < 0.5
        });
        assert!(
            (3..frames.unwrap() / 15).contains(&route.info().searches),
            "{frames:?} {:?}",
            route.info()
        );
    }
}

#[test]
fn a_walker_that_set_out_in_the_air_finds_its_path_on_landing() {
    let map = &mut Plan::drawn(2.0, RING).mesh();
    let mut route = solve(map, &PathQuery::default(), [1.0, 3.0, 20.0], [17.0, 3.0, 0.0]);
    assert_eq!(route.info().status, RouteStatus::StartOffMap);
    route.steer(map, [1.0, 3.0, 0.0]).unwrap();
    assert_eq!(route.advance(map, u64::MAX).status, RouteStatus::Found);
}

#[test]
fn a_climber_whose_route_searches_again_goes_on_up() {
    let ladder = NavLink { from: [9.5, 5.0, 0.0], to: [10.5, 5.0, 6.0], ..NavLink::default() };
    let floors =
        [rectangle([0.0; 2], [10.0; 2], [0.0; 2]), rectangle([10.0, 0.0], [28.0, 10.0], [6.0; 2])];
    for why in ["costs", "parts", "a new goal", "a chase"] {
        let (map, mut feet, goal) =
            (&mut map_of(&floors, &[ladder]), [2.0, 5.0, 0.0], [25.0, 5.0, 6.0]);
        let mut route = solve(map, &PathQuery::default(), feet, goal);
        let arrives = (0..600u32).any(|frame| {
            let is_climbing = (1.0..5.0).contains(&feet[2]);
            let island = [rectangle([40.0, 0.0], [41.0, 1.0], [0.0; 2])];
            match why {
                _ if !is_climbing => {}
                "costs" => charge(
                    map,
                    [1.0, 9.0, 0.0],
                    0.0,
                    RegionCosts { base: frame as f32, ..RegionCosts::default() },
                ),
                "parts" => {
                    add_quads(map, 1, &island, &[], &[]).and_then(|()| map.remove_part(1)).unwrap()
                }
                "a new goal" => route.start(map, feet, goal).unwrap(),
                _ => {
                    _ = route
                        .chase(map, feet, [25.0, 1.0 + 8.0 * f64::from(frame % 2), 6.0], 999)
                        .unwrap()
                }
            }
            route.advance(map, 999);
            let steering = follow(&mut route, map, &mut feet, 0.1);
            assert!(!is_climbing || steering.movement == Movement::Jump, "{why} at {feet:?}");
            steering.arrived
        });
        assert!(arrives, "{why} left it at {feet:?}");
    }
}

#[test]
fn two_hundred_walkers_arrive_on_a_small_budget_while_costs_change_in_every_frame() {
    let random = &mut random(1);
    let plan = Plan::random(random, 4.0);
    for mut map in plan.both() {
        let map = &mut map;
        let trips = std::iter::repeat_with(|| [(); 2].map(|()| plan.anywhere(random)));
        let trips =
            Vec::from_iter(trips.filter(|&[from, to]| shortest(map, from, to).is_some()).take(200));
        let mut walkers = Vec::from_iter(trips.into_iter().map(|[feet, goal]| {
            let mut route = Route::new(&PathQuery::default()).unwrap();
            route.start(map, feet, goal).unwrap();
            (route, feet)
        }));
        for _ in 0..1500 {
            let costs =
                RegionCosts { base: random.random_range(0.0..2.0), ..RegionCosts::default() };
            charge(map, plan.anywhere(random), 2.0, costs);
            walkers.retain_mut(|(route, feet)| {
                route.advance(map, 30);
                !follow(route, map, feet, 0.15).arrived
            });
        }
        assert_eq!(Vec::from_iter(walkers.iter().map(|it| (it.0.info(), it.1))), []);
    }
}

#[test]
fn a_walker_that_missed_its_jump_takes_a_new_goal() {
    let up = NavLink { from: [9.0, 5.0, 0.0], to: [10.5, 5.0, 2.0], ..NavLink::default() };
    let map = &mut map_of(
        &[rectangle([0.0; 2], [10.0; 2], [0.0; 2]), rectangle([10.0, 0.0], [20.0, 10.0], [2.0; 2])],
        &[up],
    );
    let mut route = solve(map, &PathQuery::default(), [8.0, 5.0, 0.0], [15.0, 5.0, 2.0]);
    assert_eq!(route.steer(map, up.from).unwrap().movement, Movement::Jump);
    route.start(map, [9.8, 5.0, 0.0], [1.0, 5.0, 0.0]).unwrap();
    route.advance(map, u64::MAX);
    assert!(route.steer(map, [9.8, 5.0, 0.0]).unwrap().direction[0] < -0.9);
}

#[test]
fn a_chase_follows_its_target_while_costs_change_in_every_frame() {
    let (map, mut feet) = (&mut Plan::drawn(4.0, RING).mesh(), [2.0, 2.0, 0.0]);
    let mut route = Route::new(&PathQuery::default()).unwrap();
    let catches = (0..1500u16).any(|frame| {
        let prey = if frame < 100 { [34.0, 2.0, 0.0] } else { [18.0, 18.0, 0.0] };
        charge(
            map,
            [34.0, 18.0, 0.0],
            0.0,
            RegionCosts { base: 1.0 + f32::from(frame % 2), ..RegionCosts::default() },
        );
        route.chase(map, feet, prey, 30).unwrap();
        assert!(feet[0] < 30.0 || feet[1] > 4.0, "it went on to where its target had been");
        follow(&mut route, map, &mut feet, 0.1);
        DVec3::from(feet).distance(prey.into()) < 0.5
    });
    assert!(catches, "{feet:?}");
}

use super::*;

#[test]
fn regions_cover_the_ground_at_about_the_size_asked_for() {
    for mut map in [
        map_of(&[rectangle([0.0; 2], [30.0, 20.0], [0.0; 2])], &[]),
        Plan::drawn(0.5, &vec![".".repeat(60); 40].join(" ")).grid(),
    ] {
        let regions: Vec<_> = map.regions().map(|id| map.region(id).unwrap()).collect();
        assert_near(regions.iter().map(|region| region.area).sum::<f32>(), 600.0, 0.01);
        assert_near(600.0 / regions.len() as f64, 2.0, 0.5);
        assert!(
            regions.iter().all(|region| map.region_at(region.center).unwrap() == Some(region.id))
        );
    }
}

#[test]
fn storeys_stay_apart_and_a_path_follows_the_ramp_between_them() {
    // The upper floor misses the ramp by 5 mm and 20 cm.
    let quads = [
        rectangle([0.0; 2], [10.0, 4.0], [0.0; 2]),
        rectangle([10.0, 0.0], [14.0, 2.0], [0.0, 3.0]),
        rectangle([14.0, 0.0], [16.0, 4.0], [3.0; 2]),
        rectangle([0.0, 2.005], [13.995, 4.0], [3.2; 2]),
    ];
    let mut map = map_of(&quads, &[]);
    for query in [PathQuery::default(), PathQuery::tactical()] {
        let mut route = solve(&mut map, &query, [1.0, 3.0, 0.0], [1.0, 3.0, 3.2]);
        assert_near(length(&mut route, &mut map).unwrap(), 27.5, 1.5);
        for point in samples(&mut route, &mut map) {
            assert!(
                DVec3::from(map.nearest_point(point.into()).unwrap().unwrap()).distance(point)
                    < 0.3,
                "{point}"
            );
        }
    }
}

#[test]
fn a_jump_goes_one_way_at_its_cost_and_can_be_forbidden() {
    let link = NavLink { from: [3.0, 1.0, 3.0], to: [7.0, 1.0, 0.0], ..NavLink::default() };
    let quads =
        [rectangle([0.0; 2], [4.0, 2.0], [3.0; 2]), rectangle([6.0, 0.0], [10.0, 2.0], [0.0; 2])];
    let mut map = map_of(&quads, &[link, NavLink { to: [50.0; 3], ..link }]);
    assert_eq!(map.info().loose_links, 1);
    let (top, bottom) = ([1.0, 1.0, 3.0], [9.0, 1.0, 0.0]);
    for mut query in [PathQuery::default(), with(|query: &mut PathQuery| query.clearance = 0.1)] {
        let mut route = solve(&mut map, &query, top, bottom);
        assert_near(route.info().cost, 2.0 + 5.0 + 2.0 + 2.0, 1e-3);
        let movements: Vec<_> = route.waypoints(&mut map).map(|point| point.movement).collect();
        assert_eq!(movements, [Movement::Walk, Movement::Walk, Movement::Jump, Movement::Walk]);
        assert_eq!(solve(&mut map, &query, bottom, top).info().status, RouteStatus::Unreachable);
        query.jump_cost = None;
        assert_eq!(solve(&mut map, &query, top, bottom).info().status, RouteStatus::Unreachable);
    }
}

#[test]
fn crouching_is_marked_priced_and_can_be_forbidden() {
    for mut map in Plan::drawn(2.0, "..c.. .###. .....").both() {
        let mut crouched = |cost| {
            let mut route = solve(
                &mut map,
                &with(|query: &mut PathQuery| query.crouch_cost = cost),
                [1.0, 1.0, 0.0],
                [9.0, 1.0, 0.0],
            );
            let points: Vec<_> = route.waypoints(&mut map).collect();
            points
                .windows(2)
                .filter(|pair| pair[1].movement == Movement::Crouch)
                .map(|pair| pair[1].distance - pair[0].distance)
                .sum::<f32>()
        };
        assert_near(crouched(Some(1.0)), 2.0, 0.01);
        assert_near(crouched(Some(0.0)), 2.0, 0.01);
        assert_eq!([crouched(Some(9.0)), crouched(None)], [0.0; 2]);
    }
}

#[test]
fn parts_come_and_go_and_keep_what_was_saved() {
    let mut map = map_of(&[rectangle([0.0; 2], [4.0; 2], [0.0; 2])], &[]);
    let (from, to) = ([1.0, 1.0, 0.0], [11.0, 1.0, 0.0]);
    let mut route = solve(&mut map, &PathQuery::default(), from, to);
    assert_eq!(
        (route.info().status, route.waypoints(&mut map).len()),
        (RouteStatus::GoalOffMap, 0)
    );
    add_quads(&mut map, 9, &[rectangle([8.0, 0.0], [12.0, 4.0], [0.0; 2])], &[], &[]).unwrap();
    assert_eq!(route.advance(&mut map, 99).status, RouteStatus::Unreachable);
    add_quads(&mut map, 5, &[rectangle([4.0, 0.5], [8.0, 1.5], [0.0; 2])], &[], &[]).unwrap();
    assert_near(route.advance(&mut map, 99).cost, 10.0, 1e-4);

    let bridge = map.region_at([6.0, 1.0, 0.0]).unwrap().unwrap();
    map.set_costs(&[bridge], &RegionCosts { entry: 7.0, ..RegionCosts::default() }).unwrap();
    let saved = map.to_bytes(Some(5)).unwrap();
    assert_fails(map.add_saved(&saved), ErrorKind::InvalidArgument, "already has a part 5");
    map.remove_part(5).unwrap();
    assert_eq!(route.waypoints(&mut map).len(), 0);
    assert_fails(map.region(bridge), ErrorKind::StaleId, "no region");
    map.add_saved(&saved).unwrap();
    assert_near(route.advance(&mut map, 999).cost, 17.0, 1e-3);

    let config = with(|config: &mut NavConfig| config.coordinates = Coordinates::UNITY);
    let mut unity = NavMap::from_bytes(&config, &map.to_bytes(None).unwrap()).unwrap();
    unity.shift_origin([0.0, 0.0, 1.0]).unwrap();
    assert_near(
        solve(&mut unity, &PathQuery::default(), [1.0, 0.0, 0.0], [1.0, 0.0, 10.0]).info().cost,
        17.0,
        1e-3,
    );
    assert_fails(map.add_saved(&saved[..saved.len() - 1]), ErrorKind::InvalidFile, "cut short");
    assert_fails(
        map.add_grid(1, &NavGrid::new(1, &[1])),
        ErrorKind::InvalidArgument,
        "either meshes",
    );
}

#[test]
fn bad_polygons_are_skipped_or_named() {
    let (mut map, good) =
        (NavMap::new(&NavConfig::default()).unwrap(), rectangle([0.0; 2], [4.0; 2], [0.0; 2]));
    let (line, dot, upright) = (
        rectangle([4.0, 0.0], [4.0, 4.0], [0.0; 2]),
        [[1.0; 3]; 4],
        rectangle([4.0, 0.0], [4.0, 4.0], [0.0, 2.0]),
    );
    let (mut dented, mut crossed, mut endless) = (good, good, good);
    (dented[2], endless[1][0]) = ([1.0, 1.0, 0.0], f64::NAN);
    crossed.swap(0, 1);
    for (bad, kind, words) in [
        (dented, ErrorKind::InvalidArgument, "polygon 1: it is not convex"),
        (crossed, ErrorKind::InvalidArgument, "not convex"),
        (endless, ErrorKind::NotFinite, "polygon 1: a vertex[0] is NaN"),
    ] {
        assert_fails(add_quads(&mut map, 0, &[good, bad], &[], &[]), kind, words);
    }
    assert_fails(
        add_quads(&mut map, 0, &[line], &[], &[]),
        ErrorKind::InvalidArgument,
        "which axis is up",
    );
    assert_fails(
        map.add_mesh(0, &NavMesh::new(&good, &[0, 1, 4])),
        ErrorKind::InvalidArgument,
        "names vertex 4",
    );
    assert_fails(map.add_grid(0, &NavGrid::new(2, &[1; 3])), ErrorKind::WrongLength, "whole rows");
    assert_eq!(
        solve(&mut map, &PathQuery::default(), [0.0; 3], [0.0; 3]).info().status,
        RouteStatus::StartOffMap
    );

    let mut backwards = rectangle([4.0, 0.0], [8.0, 4.0], [0.0; 2]);
    backwards.reverse();
    add_quads(&mut map, 0, &[good, line, dot, upright, backwards], &[], &[]).unwrap();
    assert_eq!(
        (map.info().skipped_polygons, shortest(&mut map, [1.0, 1.0, 0.0], [7.0, 1.0, 0.0])),
        (3, Some(6.0))
    );
}

#[test]
fn an_unreachable_goal_gets_the_way_to_the_nearest_place() {
    for mut map in Plan::drawn(2.0, ".#... ...#. ...## ...#.").both() {
        let mut route = solve(&mut map, &PathQuery::default(), [1.0, 1.0, 0.0], [9.0, 7.0, 0.0]);
        assert_eq!((route.info().status, route.info().bound), (RouteStatus::Unreachable, None));
        assert!(route.waypoints(&mut map).last().unwrap().position[0] >= 2.0);
    }
}

#[test]
fn that_place_may_lie_on_open_ground_or_beyond_a_jump_and_never_in_closed_ground() {
    let floors = [
        rectangle([0.0; 2], [20.0; 2], [0.0; 2]),
        rectangle([13.0, 8.0], [17.0, 12.0], [4.0; 2]),
        rectangle([23.0, 0.0], [25.0, 20.0], [0.0; 2]),
        rectangle([28.0, 8.0], [32.0, 12.0], [0.0; 2]),
    ];
    let map = &mut map_of(
        &floors,
        &[NavLink { from: [19.0, 1.0, 0.0], to: [24.0, 1.0, 0.0], ..NavLink::default() }],
    );
    let end = |map: &mut NavMap, query: &PathQuery, goal| {
        let mut route = Route::new(query).unwrap();
        route.start(map, [1.0, 10.0, 0.0], goal).unwrap();
        while route.advance(map, 3).status != RouteStatus::Unreachable {
            assert_eq!(route.info().status, RouteStatus::Searching);
        }
        DVec3::from(route.waypoints(map).last().unwrap().position)
    };
    let grounded = with(|query: &mut PathQuery| query.jump_cost = None);
    for (query, goal, nearest) in [
        (PathQuery::default(), [15.0, 10.0, 4.0], [15.0, 10.0, 0.0]),
        (PathQuery::default(), [30.0, 10.0, 0.0], [25.0, 10.0, 0.0]),
        (PathQuery::tactical(), [30.0, 10.0, 0.0], [25.0, 10.0, 0.0]),
        (grounded, [30.0, 10.0, 0.0], [20.0, 10.0, 0.0]),
    ] {
        let found = end(map, &query, goal);
        assert!(found.distance(nearest.into()) < 0.6, "{found} for {goal:?}");
    }
    charge(map, [15.0, 10.0, 0.0], 3.0, NO_WAY);
    let short =
        end(map, &PathQuery::default(), [15.0, 10.0, 4.0]).distance([15.0, 10.0, 0.0].into());
    assert!((1.5..4.0).contains(&short), "{short}");
}

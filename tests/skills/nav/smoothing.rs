use super::*;

fn smooth(
    map: &mut NavMap,
    [from, to]: [[f64; 3]; 2],
    heading: f32,
    change: impl FnOnce(&mut PathQuery),
) -> Route {
    let mut query = with(change);
    query.shape = PathShape::Smooth;
    let mut route = Route::new(&query).unwrap();
    route.set_heading(Some(heading)).unwrap();
    route.start(map, from, to).unwrap();
    route.advance(map, u64::MAX);
    route
}

#[test]
fn a_smooth_path_keeps_to_the_ground_its_clearance_and_open_regions() {
    let mut found = 0;
    for seed in 0..400 {
        let random = &mut random(seed);
        let plan = Plan::random(random, 2.0);
        let (map, ends) = (
            &mut if seed % 2 == 0 { plan.mesh() } else { plan.grid() },
            [(); 2].map(|()| plan.anywhere(random)),
        );
        let (clearance, closed) = (
            [0.0, 0.2, 0.5][seed as usize % 3],
            Some(plan.anywhere(random)).filter(|_| seed % 5 == 0),
        );
        closed.inspect(|&point| charge(map, point, 0.0, NO_WAY));
        let mut route = smooth(map, ends, random.random_range(0.0..360.0), |query| {
            (query.clearance, query.seed, query.variation) = (clearance, seed, 1.5)
        });
        found += u32::from(route.info().status == RouteStatus::Found);
        // Every gap is four times the widest clearance, until a region is closed.
        let (kept, points) = (route.clearance(map), samples(&mut route, map));
        assert!(
            kept >= clearance - 1e-4 || closed.is_some() || route.info().bound.is_none(),
            "seed {seed}: {kept}"
        );
        assert!(
            points.iter().all(|point| plan.clearance(point.truncate()) >= f64::from(kept) - 1e-4),
            "seed {seed}"
        );
        let mut is_closed = |point: DVec3| {
            let around = [DVec3::X, DVec3::Y, -DVec3::X, -DVec3::Y]
                .map(|side| map.region_at((point + side * 1e-3).into()).unwrap().unwrap());
            around.iter().all(|&region| map.region(region).unwrap().costs.no_way != 0)
        };
        assert!(
            points.first().is_none_or(|&first| is_closed(first))
                || !points.into_iter().any(is_closed),
            "seed {seed}"
        );
    }
    assert!(found > 300);
}

#[test]
fn a_narrow_gap_is_avoided_and_reported_where_it_is_the_only_way() {
    let (ends, wide) = (
        [[1.5, 1.5, 0.0], [9.5, 1.5, 0.0]],
        " .....#..... .....#..... ........... ........... ...........",
    );
    for (below, kept, is_direct) in [(wide, 0.7, false), ("", 0.5, true)] {
        for mut map in
            Plan::drawn(1.0, &format!(".....#..... ........... .....#.....{below}")).both()
        {
            let mut route = smooth(&mut map, ends, 0.0, |query| query.clearance = 0.7);
            assert_near(route.clearance(&mut map), kept, if is_direct { 0.15 } else { 1e-4 });
            assert_eq!(length(&mut route, &mut map).unwrap() < 9.0, is_direct);
        }
    }
}

#[test]
fn it_starts_along_the_heading_turns_gently_and_varies_with_the_seed() {
    let (map, ends) = (
        &mut Plan::drawn(6.0, ".... .#.. .#.. ....").mesh(),
        [[3.0, 12.0, 0.0], [21.0, 13.0, 0.0]],
    );
    let mut line = |seed| {
        Vec::from_iter(
            smooth(map, ends, 150.0, |query| query.seed = seed)
                .waypoints(map)
                .map(|point| DVec3::from(point.position).truncate()),
        )
    };
    let (first, again, other) = (line(1), line(1), line(2));
    let steps: Vec<_> = first.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_near(steps[0].to_angle().to_degrees(), 150.0, 5.0);
    assert!(steps.windows(2).all(|pair| pair[0].angle_to(pair[1]).abs().to_degrees() < 35.0));
    assert!(first == again && first.iter().zip(&other).any(|(a, b)| a.distance(*b) > 0.2));
}

#[test]
fn the_rules_pick_a_straight_path_in_combat() {
    let map = &mut Plan::drawn(4.0, "....").mesh();
    let mut route = solve(
        map,
        &with(|query: &mut PathQuery| query.shape = PathShape::ByRules),
        [1.0, 1.0, 0.0],
        [15.0, 3.0, 0.0],
    );
    let mut is_straight = |route: &mut Route, bits, enemy| {
        route.set_situation(bits, enemy).is_ok() && route.waypoints(map).len() == 2
    };
    let usual = [
        (0, None),
        (PathRule::UNDER_FIRE, None),
        (0, Some(20.0)),
        (0, Some(5.0)),
        (PathRule::HURRYING, None),
    ];
    assert_eq!(
        usual.map(|(bits, enemy)| is_straight(&mut route, bits, enemy)),
        [false, true, false, true, true]
    );
    route.set_rules(&[PathRule { when: 8, unless: 16, ..PathRule::default() }]).unwrap();
    assert_eq!([1, 8, 24].map(|bits| is_straight(&mut route, bits, None)), [false, true, false]);
}

#[test]
fn a_path_through_regions_is_pulled_tight_round_its_corners() {
    let map = &mut Plan::drawn(4.0, "... .#. ...").mesh();
    let weighted = with(|query: &mut PathQuery| query.frag_weight = 1.0);
    for (from, to) in [([2.0, 5.0, 0.0], [10.0, 5.0, 0.0]), ([2.0, 3.5, 0.0], [9.0, 9.0, 0.0])] {
        let tight = length(&mut solve(map, &weighted, from, to), map).unwrap();
        assert_near(tight, shortest(map, from, to).unwrap().into(), 0.06);
    }
}

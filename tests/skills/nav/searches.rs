use super::*;

/// Dijkstra over every corner of the plan, with lines checked against its squares.
fn true_shortest(plan: &Plan, from: DVec2, to: DVec2) -> Option<f64> {
    let is_open = |point: DVec2| {
        let cell = (point / plan.size).floor();
        cell.min_element() >= 0.0
            && cell.max_element() < 12.0
            && plan.cells[(cell.y * 12.0 + cell.x) as usize] > 0
    };
    // Each is nudged away from a wall's corner, so no line grazes one.
    let nudged = (0..144).filter(|&at| plan.cells[at] == 0).flat_map(|at| {
        [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]
            .map(|side| plan.corner(at) + DVec2::from(side) * (plan.size + 2e-5) - 1e-5)
    });
    let places: Vec<_> = [from, to]
        .into_iter()
        .chain(nudged.filter(|&point| is_open(point) && plan.clearance(point) > 0.0))
        .collect();
    let hits = |a: DVec2, b: DVec2, at: usize| {
        let [near, far] =
            [-1e-7, plan.size + 1e-7].map(|side| (plan.corner(at) + side - a) / (b - a));
        near.min(far).max_element().max(0.0) <= near.max(far).min_element().min(1.0)
    };
    let (mut costs, mut left) =
        (vec![f64::INFINITY; places.len()], Vec::from_iter(0..places.len()));
    costs[0] = 0.0;
    while let Some(at) = (0..left.len()).min_by(|&a, &b| costs[left[a]].total_cmp(&costs[left[b]]))
    {
        let own = left.swap_remove(at);
        for &next in &left {
            let cost = costs[own] + places[own].distance(places[next]);
            if cost < costs[next]
                && !(0..144).any(|at| plan.cells[at] == 0 && hits(places[own], places[next], at))
            {
                costs[next] = cost;
            }
        }
    }
    costs[1].is_finite().then_some(costs[1])
}

#[test]
fn a_plain_path_on_a_mesh_is_the_shortest_there_is() {
    for seed in 0..150 {
        let random = &mut random(seed);
        let plan = Plan::random(random, 1.7);
        let ([from, to], map) = ([(); 2].map(|()| plan.anywhere(random)), &mut plan.mesh());
        map.prepare(if seed % 3 == 0 { 5 } else { u32::MAX });
        match (
            shortest(map, from, to),
            true_shortest(&plan, DVec3::from(from).truncate(), DVec3::from(to).truncate()),
        ) {
            (Some(found), Some(expected)) => assert_near(found, expected, 2e-3),
            (found, expected) => assert_eq!(found.is_some(), expected.is_some(), "seed {seed}"),
        }
    }
}

fn any_query(random: &mut Random) -> PathQuery {
    let mut sometimes =
        |most: f32| if random.random_bool(0.3) { random.random_range(0.0..most) } else { 0.0 };
    with(|query: &mut PathQuery| {
        (query.curvature_cost, query.heading_cost, query.clearance) =
            (sometimes(3.0), sometimes(3.0), sometimes(0.4));
        (query.frag_weight, query.epsilon, query.epsilon_step) =
            (sometimes(4.0), 1.2 + sometimes(3.0), 0.1 + sometimes(1.0));
        query.shape = PathShape::Raw;
    })
}

fn change_costs(map: &mut NavMap, plan: &Plan, random: &mut Random) {
    let costs = RegionCosts {
        base: random.random_range(0.0..4.0),
        entry: random.random_range(0.0..2.0),
        no_way: random.random_bool(0.2).into(),
    };
    charge(
        map,
        plan.anywhere(random),
        random.random_range(0.0..3.0),
        if random.random_bool(0.2) { RegionCosts::default() } else { costs },
    );
    map.record_kill(None, Some(plan.anywhere(random))).unwrap();
}

/// Checks a route's claims against a fresh A* on the map as it now is. Returns whether it has a path.
fn keeps_its_bound(
    route: &Route,
    map: &mut NavMap,
    mut query: PathQuery,
    [from, to]: [[f64; 3]; 2],
) -> bool {
    query.search = SearchKind::Best;
    let (info, mut best) = (route.info(), Route::new(&query).unwrap());
    best.set_heading(Some(40.0)).unwrap();
    best.start(map, from, to).unwrap();
    let best = best.advance(map, u64::MAX);
    if let Some(bound) = info.bound {
        assert!(
            best.cost - 1e-2 <= info.cost && info.cost <= bound * best.cost + 1e-2,
            "{info:?} against {best:?}"
        );
        assert!((1.0..=query.epsilon).contains(&bound), "{info:?}");
    }
    assert!(info.status != RouteStatus::Unreachable || best.status == info.status);
    info.bound.is_some()
}

#[test]
fn every_slice_keeps_its_budget_and_its_bound_while_costs_change() {
    let (mut inexact, mut after_changes) = (0, 0);
    for seed in 0..300 {
        let random = &mut random(seed);
        let (plan, mut query) = (Plan::random(random, 2.0), any_query(random));
        query.search =
            [SearchKind::Best, SearchKind::Weighted, SearchKind::Anytime, SearchKind::Incremental]
                [seed as usize / 2 % 4];
        let (map, ends) = (
            &mut if seed % 2 == 0 { plan.mesh() } else { plan.grid() },
            [(); 2].map(|()| plan.anywhere(random)),
        );
        map.prepare(u32::MAX);
        let mut route = Route::new(&query).unwrap();
        route.set_heading(Some(40.0)).unwrap();
        route.start(map, ends[0], ends[1]).unwrap();
        for slice in 0.. {
            if slice < 30 && slice % 8 == 7 {
                change_costs(map, &plan, random);
            }
            let (before, budget) = (route.info(), random.random_range(0..60));
            let info = route.advance(map, budget);
            assert!(
                info.expansions
                    <= budget
                        + if info.searches == before.searches { before.expansions } else { 0 }
            );
            if info != before && keeps_its_bound(&route, map, query, ends) {
                (inexact, after_changes) = (
                    inexact + u32::from(info.bound > Some(1.0)),
                    after_changes + u32::from(info.searches > 1),
                );
                assert!(length(&mut route, map).is_none_or(|length| length <= info.cost + 1e-2));
            }
            if slice > 30 && !matches!(info.status, RouteStatus::Searching | RouteStatus::Improving)
            {
                assert!(
                    info.bound
                        .is_none_or(|bound| bound == 1.0 || query.search == SearchKind::Weighted)
                );
                break;
            }
        }
    }
    assert!(inexact > 200 && after_changes > 200, "{inexact} {after_changes}");
}

#[test]
fn a_reused_search_keeps_its_bound_and_does_less_work() {
    let mut expansions = [0; 2];
    for seed in 0..120 {
        for (total, search) in
            expansions.iter_mut().zip([SearchKind::Incremental, SearchKind::Anytime])
        {
            let random = &mut random(seed);
            let (plan, mut query) = (Plan::random(random, 2.0), any_query(random));
            (query.search, query.replan_share, query.curvature_cost, query.heading_cost) =
                (search, 0.0, 0.0, 0.0);
            let (map, mut ends) = (
                &mut if seed % 2 == 0 { plan.mesh() } else { plan.grid() },
                [(); 2].map(|()| plan.anywhere(random)),
            );
            let (mut route, away) = (Route::new(&query).unwrap(), plan.anywhere(random));
            map.prepare(u32::MAX);
            let flight = samples(&mut solve(map, &PathQuery::default(), ends[1], away), map);
            for turn in 0..12 {
                if turn % 5 == 4 && seed % 3 == 0 {
                    change_costs(map, &plan, random);
                }
                route.chase(map, ends[0], ends[1], 15).unwrap();
                while route.info().status == RouteStatus::Searching {
                    route.advance(map, 15);
                }
                keeps_its_bound(&route, map, query, ends);
                *total += route.advance(map, u64::MAX).expansions;
                assert!(
                    !keeps_its_bound(&route, map, query, ends) || route.info().bound == Some(1.0)
                );
                ends[0] = samples(&mut route, map).get(20).map_or(ends[0], |&point| point.into());
                ends[1] = flight.get(15 * turn).map_or(ends[1], |&point| point.into());
            }
        }
    }
    assert!(4 * expansions[0] < 3 * expansions[1], "{expansions:?}");
}

#[test]
fn costs_turn_a_path_aside_and_back_and_closed_ground_can_be_left() {
    for mut map in Plan::drawn(2.0, RING).both() {
        let (map, upper) = (&mut map, [9.0, 1.0, 0.0]);
        let mut route = solve(map, &PathQuery::default(), [1.0, 3.0, 0.0], [17.0, 3.0, 0.0]);
        let mut goes_below = |map: &mut NavMap, costs| {
            charge(map, upper, 2.0, costs);
            assert_eq!(route.advance(map, u64::MAX).status, RouteStatus::Found);
            samples(&mut route, map).iter().any(|point| point.y > 7.9)
        };
        let priced = |base, entry| RegionCosts { base, entry, no_way: 0 };
        let taken = [
            priced(0.5, 0.0),
            priced(9.0, 0.0),
            priced(0.0, 0.1),
            priced(0.0, 20.0),
            priced(0.0, 0.0),
            NO_WAY,
        ]
        .map(|costs| goes_below(map, costs));
        assert_eq!(taken, [false, true, false, true, false, true]);
        assert!(
            shortest(map, upper, [1.0, 1.0, 0.0]).is_some()
                && shortest(map, [1.0, 1.0, 0.0], upper).is_none()
        );
        assert_fails(
            map.set_costs(&[1], &priced(-1.0, 0.0)),
            ErrorKind::InvalidArgument,
            "base is -1",
        );
    }
}

#[test]
fn a_diagonal_line_of_closed_cells_has_no_gaps() {
    let map = &mut Plan::drawn(1.0, "... ... ...").grid();
    [[2.5, 0.5, 0.0], [1.5, 1.5, 0.0], [0.5, 2.5, 0.0]]
        .into_iter()
        .for_each(|cell| charge(map, cell, 0.0, NO_WAY));
    assert_eq!(shortest(map, [0.5, 0.5, 0.0], [2.5, 2.5, 0.0]), None);
}

#[test]
fn the_heading_and_curvature_choose_between_near_equals() {
    for mut map in Plan::drawn(2.0, RING).both() {
        let mut goes_below = |heading_cost| {
            let mut route =
                Route::new(&with(|query: &mut PathQuery| query.heading_cost = heading_cost))
                    .unwrap();
            route.set_heading(Some(90.0)).unwrap();
            route.start(&map, [1.0, 4.5, 0.0], [17.0, 4.5, 0.0]).unwrap();
            route.advance(&mut map, u64::MAX);
            samples(&mut route, &mut map).iter().any(|point| point.y > 7.9)
        };
        assert!(!goes_below(0.0) && goes_below(2.0));
    }
    // A staircase of turns, or a longer way round with two.
    let map =
        &mut Plan::drawn(1.0, "...#...#... .#...#...#. .#########. .#########. ...........").grid();
    let mut goes_round = |curvature_cost| {
        let mut route = solve(
            map,
            &with(|query: &mut PathQuery| query.curvature_cost = curvature_cost),
            [0.5, 0.5, 0.0],
            [10.5, 0.5, 0.0],
        );
        samples(&mut route, map).iter().any(|point| point.y > 3.9)
    };
    assert!(!goes_round(0.0) && goes_round(3.0));
}

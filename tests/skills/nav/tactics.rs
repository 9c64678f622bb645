use super::*;

/// A hall, and a corridor along it behind a wall.
const HALL: &str = "......... .#######. ......... ......... .........";
const ENDS: [[f64; 3]; 2] = [[1.0, 4.1, 0.0], [17.0, 4.1, 0.0]];

fn wall() -> Scene {
    Scene::new(
        &[[2.0, 3.0, 0.0], [16.0, 3.0, 0.0], [16.0, 3.0, 3.0], [2.0, 3.0, 3.0]],
        &[[0, 1, 2], [0, 2, 3]],
    )
    .unwrap()
}

fn baked(mut map: NavMap, budget: u32) -> NavMap {
    while !map.bake_with(&wall(), budget).unwrap() {}
    map
}

fn region(map: &mut NavMap, point: [f64; 3]) -> RegionInfo {
    let id = map.region_at(point).unwrap().unwrap();
    map.region(id).unwrap()
}

fn takes_the_corridor(route: &mut Route, map: &mut NavMap) -> bool {
    route.advance(map, u64::MAX);
    samples(route, map).iter().any(|point| point.y < 2.01)
}

#[test]
fn visibility_has_directions_and_does_not_depend_on_slices_or_saving() {
    let plan = Plan::drawn(2.0, HALL);
    let map = &mut baked(plan.mesh(), 1);
    let (hidden, open) =
        (region(map, [9.0, 1.0, 0.0]).visibility, region(map, [9.0, 4.5, 0.0]).visibility);
    assert!(
        hidden[0] > 10.0 && hidden[4] > 10.0 && hidden[2] < 3.0 && open[2] > 5.0 && open[6] == 0.0,
        "{hidden:?} {open:?}"
    );
    assert_near(open.iter().sum::<f32>(), 18.0 * 6.0, 12.0);
    let saved = map.to_bytes(None).unwrap();
    assert!(saved == baked(plan.mesh(), u32::MAX).to_bytes(None).unwrap());
    let loaded = &mut NavMap::from_bytes(&NavConfig::default(), &saved).unwrap();
    assert!(
        loaded.list_bake_rays(99).is_empty()
            && region(loaded, [9.0, 1.0, 0.0]).visibility == hidden
    );
    assert!(
        loaded
            .debug_lines(DebugLayer::Visibility)
            .iter()
            .any(|line| line.color == [255, 0, 0, 255])
    );
}

#[test]
fn the_hosts_answers_must_match_its_rays() {
    let mut map = Plan::drawn(2.0, HALL).mesh();
    let count = map.list_bake_rays(30).len();
    assert_fails(map.submit_bake_hits(&[]), ErrorKind::WrongLength, "0 hits");
    assert_fails(
        map.submit_bake_hits(&vec![Hit::world(0, None); count]),
        ErrorKind::InvalidArgument,
        "two answers",
    );
    assert_eq!(map.info().baked_regions, 0);
}

#[test]
fn a_part_that_streams_in_is_baked_against_those_already_there() {
    let mut map = baked(map_of(&[rectangle([0.0, 5.0], [4.0, 9.0], [0.0; 2])], &[]), 99);
    let seen = |map: &mut NavMap| region(map, [1.0, 6.0, 0.0]).visibility.iter().sum::<f32>();
    let alone = f64::from(seen(&mut map));
    for _ in 0..2 {
        add_quads(&mut map, 1, &[rectangle([4.0, 5.0], [8.0, 9.0], [0.0; 2])], &[], &[]).unwrap();
        map = baked(map, 99);
        assert_near(seen(&mut map), alone + 16.0, 0.01);
        map.remove_part(1).unwrap();
        assert_near(seen(&mut map), alone, 0.01);
    }
}

#[test]
fn each_layer_sends_a_path_behind_the_wall() {
    for map in Plan::drawn(2.0, HALL).both() {
        let map = &mut baked(map, 999);
        let route = |map: &mut NavMap, change: fn(&mut PathQuery)| {
            solve(map, &with(change), ENDS[0], ENDS[1])
        };
        assert!(!takes_the_corridor(&mut route(map, |_| {}), map));
        assert!(takes_the_corridor(&mut route(map, |query| query.visibility_weight = 30.0), map));
        // The wall already hides the straight line from one side.
        for (threat, is_direct) in [(90.0, false), (-90.0, true)] {
            let query = with(|query: &mut PathQuery| {
                (query.visibility_weight, query.threat_yaw_deg) = (9.0, Some(threat))
            });
            assert_eq!(
                length(&mut solve(map, &query, ENDS[0], ENDS[1]), map) < Some(17.0),
                is_direct
            );
        }

        let mut wary = route(map, |query| query.exposure_weight = 1.0);
        assert!(!takes_the_corridor(&mut wary, map));
        map.set_enemies(&[[9.3, 9.3, 0.0]]).unwrap();
        assert!(takes_the_corridor(&mut wary, map) && region(map, [9.0, 1.0, 0.0]).exposure == 0.0);
        map.set_enemies(&[[9.31, 9.3, 0.0]]).unwrap();
        assert_eq!(wary.advance(map, 9).searches, 2);

        let mut haunted = route(map, |query| query.frag_weight = 9.0);
        (0..5)
            .for_each(|_| map.record_kill(Some([17.0, 9.0, 0.0]), Some([9.0, 6.5, 0.0])).unwrap());
        assert!(
            takes_the_corridor(&mut haunted, map) && region(map, [17.0, 9.0, 0.0]).danger < 0.2
        );
        map.fade_frags(0.0).unwrap();
        assert!(!takes_the_corridor(&mut haunted, map));
    }
}

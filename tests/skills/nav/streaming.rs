use super::following::follow;
use super::*;

/// Nine of these make a plan.
const TILE: usize = 4;

impl Plan {
    fn tile(&self, id: u32) -> impl Iterator<Item = usize> + use<> {
        let (columns, across) = (self.columns, self.columns / TILE);
        let first = id as usize / across * TILE * columns + id as usize % across * TILE;
        (0..TILE * TILE).map(move |at| first + at / TILE * columns + at % TILE)
    }

    /// Returns whether there was any ground to add.
    fn add_tile(&self, map: &mut NavMap, id: u32, as_grid: bool, links: &[NavLink]) -> bool {
        let squares = Vec::from_iter(self.tile(id));
        let kinds = Vec::from_iter(squares.iter().map(|&at| self.cells[at]));
        if as_grid {
            let mut grid = NavGrid::new(TILE as u32, &kinds);
            (grid.origin, grid.cell_size, grid.links) =
                (self.corner(squares[0]).extend(0.0).into(), self.size, links);
            return map.add_grid(id, &grid).is_ok();
        }
        let runs = squares
            .chunks(TILE)
            .flat_map(|row| row.chunk_by(|&a, &b| self.cells[a] == self.cells[b]));
        let floors = runs.filter(|run| self.cells[run[0]] > 0).map(|run| {
            let (low, high) = (self.corner(run[0]), self.corner(run[run.len() - 1]) + self.size);
            rectangle(low.into(), high.into(), [0.0; 2])
        });
        add_quads(map, id, &Vec::from_iter(floors), &[], links).is_ok()
    }

    fn tiled(&self, as_grid: bool) -> NavMap {
        let mut map = NavMap::new(&with(|config: &mut NavConfig| config.reach = 0.1)).unwrap();
        (0..(self.cells.len() / TILE / TILE) as u32)
            .for_each(|id| _ = self.add_tile(&mut map, id, as_grid, &[]));
        map
    }
}

fn best_cost(map: &mut NavMap, from: [f64; 3], to: [f64; 3]) -> Option<f32> {
    let query = with(|query: &mut PathQuery| query.search = SearchKind::Best);
    let info = solve(map, &query, from, to).info();
    info.bound.map(|_| info.cost)
}

#[track_caller]
fn assert_alike(a: Option<f32>, b: Option<f32>, seed: u64) {
    let is_alike = a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-3);
    assert!(is_alike, "seed {seed}: {a:?} and {b:?}");
}

#[test]
fn a_map_whose_tiles_come_and_go_has_the_paths_of_one_made_whole() {
    for seed in 0..60 {
        let (random, as_grid) = (&mut random(seed), seed % 3 == 0);
        let mut plan = Plan::random(random, 2.0);
        let map = &mut plan.tiled(as_grid);
        for _ in 0..25 {
            let (id, comes) = (random.random_range(0..9), random.random_bool(0.8));
            _ = map.remove_part(id);
            plan.tile(id).for_each(|at| plan.cells[at] = (comes && random.random_bool(0.8)).into());
            if comes {
                plan.add_tile(map, id, as_grid, &[]);
            }
            map.prepare([0, 1, 3, u32::MAX][random.random_range(0..4)]);
            let whole = &mut if as_grid { plan.grid() } else { plan.mesh() };
            for _ in 0..4 {
                let [from, to] = [(); 2].map(|()| plan.anywhere(random));
                assert_alike(best_cost(map, from, to), best_cost(whole, from, to), seed);
            }
        }
    }
}

#[test]
fn jumps_and_costs_give_the_same_paths_after_any_changes_as_on_a_map_just_loaded() {
    for seed in 0..60 {
        let random = &mut random(seed);
        let (plan, as_grid) = (Plan::random(random, 2.0), seed % 4 == 0);
        let map = &mut plan.tiled(as_grid);
        for _ in 0..25 {
            let (id, [from, to]) =
                (random.random_range(0..9), [(); 2].map(|()| plan.anywhere(random)));
            _ = map.remove_part(id);
            if random.random_bool(0.8) {
                let both_ways = random.random_range(0..2);
                plan.add_tile(map, id, as_grid, &[NavLink { from, to, both_ways, reserved: 0 }]);
            }
            if seed % 2 == 0 {
                charge(
                    map,
                    plan.anywhere(random),
                    3.0,
                    RegionCosts { base: 2.0, entry: 1.0, no_way: 0 },
                );
            }
            map.prepare([0, 2, u32::MAX, u32::MAX][random.random_range(0..4)]);
            let config = with(|config: &mut NavConfig| config.reach = 0.1);
            let loaded = &mut NavMap::from_bytes(&config, &map.to_bytes(None).unwrap()).unwrap();
            assert_eq!(map.info(), loaded.info(), "seed {seed}");
            for _ in 0..4 {
                let [from, to] = [(); 2].map(|()| plan.anywhere(random));
                assert_alike(best_cost(map, from, to), best_cost(loaded, from, to), seed);
            }
        }
    }
}

#[test]
fn a_tile_may_be_added_before_the_one_that_it_replaces_is_removed() {
    let floor = |x: f64| [rectangle([x, 0.0], [x + 4.0, 4.0], [0.0; 2])];
    let map = &mut map_of(&floor(0.0), &[]);
    for (id, x) in [(1, 4.0), (2, 8.004), (3, 4.0)] {
        add_quads(map, id, &floor(x), &[], &[]).unwrap();
    }
    map.remove_part(1).unwrap();
    assert_eq!(shortest(map, [1.0, 2.0, 0.0], [11.0, 2.0, 0.0]), Some(10.0));
    map.remove_part(3).unwrap();
    assert_eq!(shortest(map, [1.0, 2.0, 0.0], [11.0, 2.0, 0.0]), None);
}

/// A corridor that winds to and fro through every tile.
fn serpent(side: usize) -> Plan {
    let is_open =
        |x: usize, y: usize| y.is_multiple_of(2) || x == if y % 4 == 1 { side - 1 } else { 0 };
    let cells = (0..side * side).map(|at| is_open(at % side, at / side).into()).collect();
    Plan { cells, columns: side, size: 2.0 }
}

#[test]
fn a_walker_arrives_though_a_tile_on_its_way_is_swapped_more_often_than_a_search_ends() {
    let plan = serpent(16);
    for (as_grid, base) in [(false, 0.0), (false, 1.0), (true, 0.0)] {
        let map = &mut plan.tiled(as_grid);
        charge(map, [30.0, 1.0, 0.0], 12.0, RegionCosts { base, ..RegionCosts::default() });
        let (mut feet, goal) = ([1.0, 1.0, 0.0], [1.0, 29.0, 0.0]);
        let mut route = Route::new(&PathQuery::default()).unwrap();
        route.start(map, feet, goal).unwrap();
        let frames = (0..4000).position(|frame| {
            if frame % 7 == 0 {
                map.remove_part(5).unwrap();
                plan.add_tile(map, 5, as_grid, &[]);
            }
            route.advance(map, 3);
            assert!(plan.clearance(DVec3::from(feet).truncate()) > -1e-4, "{feet:?}");
            follow(&mut route, map, &mut feet, 0.2).arrived
        });
        assert!(
            frames.is_some() && DVec3::from(feet).distance(goal.into()) < 0.5,
            "{as_grid} {base}: {feet:?}"
        );
    }
}

#[test]
fn swapping_a_tile_leaves_little_to_prepare_and_never_starves_preparing() {
    let random = &mut random(1);
    let cells = (0..48 * 48).map(|_| random.random_bool(0.75).into()).collect();
    let plan = Plan { cells, columns: 48, size: 2.0 };
    let swap = |map: &mut NavMap| {
        map.remove_part(77).unwrap();
        assert!(plan.add_tile(map, 77, false, &[]));
    };
    let slices = |map: &mut NavMap| (0..100_000).position(|_| map.prepare(1)).unwrap();
    let map = &mut plan.tiled(false);
    let (busy, at_first) = (&mut map.clone(), slices(map));
    swap(map);
    let again = slices(map);
    assert!(0 < again && again < at_first / 8, "{again} of {at_first}");

    let is_ready = (0..3 * at_first).any(|frame| {
        (frame % (at_first / 4) == 0).then(|| swap(busy));
        busy.prepare(1)
    });
    assert!(is_ready);
}

#[test]
fn a_slice_of_baking_has_about_its_budget_of_rays_however_much_a_region_sees() {
    let floor = [rectangle([0.0; 2], [20.0; 2], [0.0; 2])];
    let [sliced, whole] = [30, u32::MAX].map(|budget| {
        let mut map = map_of(&floor, &[]);
        loop {
            let count = map.list_bake_rays(budget).len() as u32;
            assert!(count <= budget);
            if count == 0 {
                break map.to_bytes(None).unwrap();
            }
            map.submit_bake_hits(&Vec::from_iter((0..count).map(|ray| Hit::world(ray, None))))
                .unwrap();
        }
    });
    assert!(sliced == whole);
}

#[test]
fn a_cost_that_is_out_of_the_way_leaves_the_shortest_path_as_it_was() {
    for seed in 0..100 {
        let random = &mut random(seed);
        let plan = Plan::random(random, 2.0);
        let (map, [from, to]) = (&mut plan.mesh(), [(); 2].map(|()| plan.anywhere(random)));
        let free = shortest(map, from, to);
        add_quads(map, 1, &[rectangle([50.0; 2], [52.0; 2], [0.0; 2])], &[], &[]).unwrap();
        charge(map, [51.0, 51.0, 0.0], 2.0, NO_WAY);
        assert_alike(shortest(map, from, to), free, seed);
    }
}

#[test]
fn a_bake_that_is_saved_or_interrupted_in_mid_region_comes_out_the_same() {
    let floor = |x: f64| [rectangle([x, 0.0], [x + 8.0, 8.0], [0.0; 2])];
    let slice = |map: &mut NavMap| {
        let count = map.list_bake_rays(21).len() as u32;
        map.submit_bake_hits(&Vec::from_iter((0..count).map(|ray| Hit::world(ray, None)))).unwrap();
        count > 0
    };
    let finish = |mut map: NavMap| {
        while slice(&mut map) {}
        let seen = |id| map.region(id).unwrap().visibility.iter().sum::<f32>();
        Vec::from_iter((0..30).map(|at| 1 + at).map(seen))
    };
    let mut map = map_of(&floor(0.0), &[]);
    add_quads(&mut map, 1, &floor(8.0), &[], &[]).unwrap();
    let (unbaked, wanted) = (map.to_bytes(Some(1)).unwrap(), finish(map.clone()));
    for _ in 0..7 {
        (0..37).for_each(|_| _ = slice(&mut map));
        let saved =
            NavMap::from_bytes(&NavConfig::default(), &map.to_bytes(None).unwrap()).unwrap();
        let mut swapped = map.clone();
        swapped.remove_part(1).unwrap();
        swapped.add_saved(&unbaked).unwrap();
        for found in [saved, swapped].map(finish) {
            found
                .iter()
                .zip(&wanted)
                .for_each(|(&found, &wanted)| assert_near(found, wanted.into(), 1e-2));
        }
    }
}

#[test]
fn a_bake_goes_on_while_a_far_part_comes_and_goes() {
    let map = &mut map_of(&[rectangle([0.0; 2], [8.0; 2], [0.0; 2])], &[]);
    let regions = map.info().regions;
    let is_baked = (0..2000).any(|_| {
        add_quads(map, 1, &[rectangle([90.0; 2], [91.0; 2], [0.0; 2])], &[], &[]).unwrap();
        map.remove_part(1).unwrap();
        let count = map.list_bake_rays(3).len() as u32;
        map.submit_bake_hits(&Vec::from_iter((0..count).map(|ray| Hit::world(ray, None)))).unwrap();
        map.info().baked_regions == regions
    });
    assert!(is_baked);
}

#[test]
fn no_path_crosses_a_wall_however_parts_and_costs_change_under_a_search() {
    for seed in 0..40 {
        let (random, as_grid) = (&mut random(seed), seed % 2 == 0);
        let plan = serpent(16);
        let (map, mut route) =
            (&mut plan.tiled(as_grid), Route::new(&PathQuery::default()).unwrap());
        let (from, mut to) = (plan.anywhere(random), plan.anywhere(random));
        for _ in 0..400 {
            match random.random_range(0..8) {
                0 => to = plan.anywhere(random),
                1 => charge(
                    map,
                    plan.anywhere(random),
                    2.0,
                    [NO_WAY, RegionCosts::default()][random.random_range(0..2)],
                ),
                2.. if seed % 4 < 2 => {
                    let id = random.random_range(0..16);
                    map.remove_part(id).unwrap();
                    plan.add_tile(map, id, as_grid, &[]);
                }
                _ => {}
            }
            route.chase(map, from, to, 2).unwrap();
            let points =
                Vec::from_iter(route.waypoints(map).map(|it| DVec3::from(it.position).truncate()));
            let is_clear = |pair: &[DVec2]| plan.clearance(pair[0].midpoint(pair[1])) > -1e-4;
            assert!(points.windows(2).all(is_clear), "seed {seed}: {points:?}");
        }
    }
}

"""Maps and routes, on eight squares of 4 m round a pillar."""

import numpy as np
import pytest
from pytest import approx

import standin
from standin import Link, Movement, NavMap, PathQuery, PathRule, RegionCosts, Route, RouteStatus, StandinError

VERTICES = np.array([(x, y, 0) for y in (0, 4, 8, 12) for x in (0, 4, 8, 12)])
SQUARES = np.add.outer([0, 1, 2, 4, 6, 8, 9, 10], [0, 1, 5, 4])
WEST, EAST = (2, 5, 0), (10, 5, 0)
# Where regions have costs, a path may be a little longer than the shortest.
BY_SOUTH, BY_NORTH = approx(8.472, abs=0.1), approx(11.211, abs=0.4)


def ring(**options):
    nav = NavMap()
    nav.add_mesh(VERTICES, SQUARES, **options)
    return nav


def crossing(nav, **query):
    route = Route(nav, PathQuery(**query))
    route.start(WEST, EAST)
    assert route.advance().status == RouteStatus.FOUND
    return route.waypoints()


def region_at(nav, place):
    return nav.region(nav.regions_near(place)[0])


def test_crouching_walls_and_links_change_the_way():
    assert crossing(ring())["distance"][-1] == BY_SOUTH
    assert crossing(ring(walls=np.isin(np.arange(32), [1, 7])))["distance"][-1] == BY_NORTH
    low = ring(crouch=np.arange(8) == 1)
    assert crossing(low)["distance"][-1] == BY_NORTH and region_at(low, (6, 2, 0)).crouch
    assert Movement.CROUCH in crossing(low, crouch_cost=0)["movement"]
    path = crossing(ring(links=[Link((9, 5, 0), (3, 5, 0), both_ways=True)]), jump_cost=0)
    assert path["position"][path["movement"] == Movement.JUMP].tolist() == [approx([9, 5, 0])]


def test_polygons_of_mixed_sizes_in_the_hosts_axes_and_units():
    nav = NavMap(standin.Coordinates("+z", "+y", units_per_metre=100), reach=0.5)
    nav.add_mesh(VERTICES[:, [0, 2, 1]] * 100, [[0, 1, 5], [0, 5, 4], *SQUARES[1:].tolist()])
    assert nav.prepare() and nav.nearest_point((200, 40, 500)) == approx([200, 0, 500])
    assert nav.nearest_point((200, 60, 500)) is None
    nav.shift_origin((1000, 0, 0))
    assert nav.nearest_point((-800, 40, 500)) == approx([-800, 0, 500])


def test_costs_frags_and_visibility_are_saved(tmp_path):
    nav, screen = ring(part=3), standin.Scene([(6, 4, -1), (6, 8, -1), (6, 8, 9), (6, 4, 9)], [(0, 1, 2), (0, 2, 3)])
    nav.submit_bake_hits(screen.cast(nav.list_bake_rays(50)))
    assert 0 < nav.info.baked_regions < nav.info.regions and not nav.bake(screen, 50)
    assert nav.bake(screen) and nav.list_bake_rays(50).size == 0
    nav.set_costs(nav.regions_near((6, 2, 0), 2.5), RegionCosts(no_way=True))
    nav.record_kill(None, EAST)
    (tmp_path / "ring.navmap").write_bytes(nav.save())

    copy = NavMap()
    copy.add_saved(nav.save(3))
    copy.remove_part(3)
    copy.add_file(tmp_path / "ring.navmap")
    copy.set_enemies([(2, 6, 0)])
    assert region_at(copy, (2, 10, 0)).exposure > 0.9 and region_at(copy, (10, 6, 0)).exposure == 0
    assert region_at(copy, (6, 2, 0)).costs == RegionCosts(no_way=True) and region_at(copy, WEST).visibility.sum() > 40
    assert crossing(copy)["distance"][-1] == BY_NORTH and region_at(copy, EAST).danger > 0.5
    copy.fade_frags(0)
    assert region_at(copy, EAST).danger == 0.5
    lines = copy.debug_lines()
    assert np.linalg.norm(lines["to"] - lines["from"], axis=1).sum() == approx(64)


def test_rules_pick_the_shape_and_a_chase_arrives():
    nav = NavMap()
    nav.add_grid([[1, 1, 1], [1, 0, 1], [1, 1, 1]], cell_size=4)
    route, query = Route(nav), PathQuery(clearance=0.25, frag_weight=7).tactical()
    del nav
    assert (query.shape, query.frag_weight, query.exposure_weight) == (standin.PathShape.BY_RULES, 7, 2.5)
    route.set_query(query)
    route.set_heading(0)
    assert route.chase(WEST, EAST).bound == 1 and route.clearance == approx(0.25, abs=0.01)
    smooth = len(route.waypoints())
    route.set_situation(standin.Situation.UNDER_FIRE)
    assert len(route.waypoints()) < smooth
    route.set_rules([PathRule(smooth=False, enemy_within=5)])
    assert len(route.waypoints()) == smooth
    route.set_situation(enemy_metres=4)
    assert len(route.waypoints()) < smooth

    feet = np.array(WEST, float)
    for frame in range(250):
        route.chase(feet, (10, min(10, 5 + frame / 20), 0), budget=50)
        feet += 0.1 * route.steer(feet).direction
    assert route.steer(feet).arrived and feet == approx([10, 10, 0], abs=0.8)
    route.stop()
    assert route.advance().status == RouteStatus.IDLE and route.advance().cost is None and route.waypoints().size == 0


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: ring(crouch=[1]), "`crouch` has 1 values; it must have 8"),
        (lambda: ring(walls=[1]), "`walls` has 1 values; it must have 32"),
        (lambda: NavMap().add_mesh(VERTICES[:, :2], SQUARES), "each row must have 3"),
        (lambda: NavMap().add_mesh(VERTICES, [0, 1, 5]), "a row of indices"),
        (lambda: NavMap().add_mesh(VERTICES, -SQUARES), "whole numbers"),
        (lambda: NavMap().add_grid([[256]]), "from 0 to 255"),
        (lambda: NavMap().add_grid([1, 1]), "rows and columns"),
        (lambda: NavMap(region_area=-1), "region_area"),
        (lambda: Route(ring(), PathQuery(epsilon=0.5)), "epsilon"),
        (lambda: Route(ring()).start((0, 0), EAST), "a vector has 3"),
        (lambda: Route("ring.navmap"), "expected a standin.NavMap"),
    ],
)
def test_misuse_is_named(misuse, words):
    with pytest.raises(StandinError, match=words):
        misuse()

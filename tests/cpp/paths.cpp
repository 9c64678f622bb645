// Maps and routes through the wrapper. It runs under valgrind.
#include <cmath>
#include <standin.hpp>
#include <string>
#include <vector>

#include "../c/ring.h"
#include "check.hpp"

using namespace standin;

static const Point west{2, 5, 0}, east{10, 5, 0};

static NavMesh ring() {
    static std::vector<Point> corners;
    if (corners.empty()) {
        for (const auto& corner : RING_VERTICES) corners.push_back({corner[0], corner[1], corner[2]});
    }
    return {corners, RING_INDICES, RING_SIZES};
}

static bool crosses_in(Route& route, double metres) {
    if (!route.start(west, east) || route.advance()->status != STANDIN_ROUTE_FOUND) return false;
    const Span<const StandinWaypoint> points = *route.waypoints();
    return std::abs(points[points.size() - 1].distance - metres) < SLACK;
}

static void meshes() {
    const std::uint8_t low[8] = {0, 1}, walls[32] = {0, 1, 0, 0, 0, 0, 0, 1};
    const StandinNavLink link{{3, 5, 0}, {9, 5, 0}, 0, 0};
    Nav nav = *Nav::create();
    Route route = *nav.create_route();
    NavMesh mesh = ring();
    mesh.crouch = {low, 7};
    CHECK(nav.add_mesh(0, mesh).code() == STANDIN_ERROR_WRONG_LENGTH);
    mesh.crouch = low;
    CHECK(nav.add_mesh(0, mesh) && crosses_in(route, BY_NORTH) && nav.remove_part(0));
    mesh = ring();
    mesh.walls = low;
    CHECK(std::string(nav.add_mesh(0, mesh).message()).find("`walls`") == 0);
    mesh.walls = walls;
    CHECK(nav.add_mesh(0, mesh) && crosses_in(route, BY_NORTH) && nav.remove_part(0));
    mesh.links = {&link, 1};
    CHECK(nav.add_mesh(0, mesh) && *nav.prepare() && crosses_in(route, 8));
    CHECK((*route.waypoints())[2].movement == STANDIN_MOVEMENT_JUMP);
    CHECK(Route().stop().code() == STANDIN_ERROR_NULL_POINTER && !Nav().create_route());
}

static void tactics(Nav& nav) {
    const auto at = [&](const Point& place) { return *nav.region((*nav.regions_near(place))[0]); };
    const Scene scene = *Scene::create(SCREEN_VERTICES, 4, SCREEN_TRIANGLES, 2);
    const Span<const StandinRay> rays = *nav.list_bake_rays(50);
    std::vector<StandinHit> hits(rays.size());
    CHECK(scene.cast(rays, hits.data()) && nav.submit_bake_hits(hits) && nav.info()->baked_regions > 0);
    CHECK(!*nav.bake(scene, 50) && *nav.bake(scene, 1000000));
    const Point enemies[] = {{2, 6, 0}};
    CHECK(nav.set_enemies(enemies) && at({2, 10, 0}).exposure > 0.9f && at({10, 6, 0}).exposure == 0);
    CHECK(nav.record_kill(std::nullopt, east) && at(east).danger > 0.5f && at(west).danger == 0.5f);
    CHECK(nav.fade_frags(0) && at(east).danger == 0.5f && nav.set_enemies({}));
    CHECK(nav.debug_lines(STANDIN_DRAW_REGIONS)->size() > nav.debug_lines(STANDIN_DRAW_EDGES)->size());

    Route route = *nav.create_route();
    CHECK(crosses_in(route, BY_SOUTH) && nav.set_costs(*nav.regions_near({6, 2, 0}, 2.5f), {0, 0, 1}));
    CHECK(crosses_in(route, BY_NORTH));
}

static void saving(const Nav& nav) {
    Nav copy = *Nav::create();
    CHECK(copy.add_saved(*nav.save(3)) && copy.remove_part(3) && write_file("ring.navmap", *nav.save()));
    CHECK(copy.add_file("ring.navmap") && copy.info()->baked_regions == nav.info()->regions);
    CHECK(copy.shift_origin(100, 0, 0) && !*copy.nearest_point(west));
    CHECK(std::abs(copy.nearest_point({-98, 5, 1})->value_or(Point{9, 9, 9})[2]) < 1e-6);
}

static void following() {
    const std::vector<std::uint8_t> cells = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    Nav nav = *Nav::create();
    StandinPathDef def = tactical_path();
    Route route = *nav.create_route(def);
    def.clearance = 0.25f;
    CHECK(nav.add_grid(0, {cells, 3, 4}) && route.set_def(def) && route.set_heading(0.f));
    nav.reset();
    CHECK(route.chase(west, east)->status == STANDIN_ROUTE_FOUND && std::abs(*route.clearance() - 0.25f) < 0.01f);
    const std::size_t smooth = route.waypoints()->size();
    CHECK(route.set_situation(0, 3) && route.waypoints()->size() < smooth);
    CHECK(route.set_rules({}) && route.waypoints()->size() == smooth && route.set_heading(std::nullopt));
    Point feet = west;
    for (int frame = 0; frame < 150; frame++) {
        const StandinSteering steering = *route.steer(feet);
        feet = {feet[0] + 0.1 * steering.direction[0], feet[1] + 0.1 * steering.direction[1], 0};
    }
    CHECK(route.steer(feet)->arrived && std::hypot(feet[0] - 10, feet[1] - 5) < 0.8);
    CHECK(route.stop() && route.advance(1)->status == STANDIN_ROUTE_IDLE);
}

int main() {
    meshes();
    Nav nav = *Nav::create();
    CHECK(nav.add_mesh(3, ring()));
    tactics(nav);
    saving(nav);
    following();
}

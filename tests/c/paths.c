/* Every function of maps and routes does its job, and refuses misuse. */
#include <math.h>

#include "check.h"
#include "ring.h"

static const double west[] = {2, 5, 0}, east[] = {10, 5, 0}, south[] = {6, 2, 0}, nowhere[] = {99, 99, 0};

static StandinNav* new_nav(void) {
    StandinNav* nav;
    DEFAULTS(StandinNavDef, def, standin_nav_def_init);
    OK(standin_nav_create(STANDIN_VERSION, &def, &nav, &error));
    return nav;
}

static StandinResult add_ring(const StandinNav* nav, size_t vertices, const StandinNavLink* link) {
    return standin_nav_add_mesh(nav, 7, RING_VERTICES[0], vertices, RING_INDICES, 32, RING_SIZES, 8, NULL, NULL, link,
                                link != NULL, &error);
}

static StandinRoute* new_route(const StandinNav* nav) {
    StandinRoute* route;
    DEFAULTS(StandinPathDef, def, standin_path_def_init);
    OK(standin_route_create(nav, &def, &route, &error));
    return route;
}

static StandinNavInfo info_of(const StandinNav* nav) {
    StandinNavInfo info;
    OK(standin_nav_info(nav, &info, sizeof info, &error));
    return info;
}

static StandinRegionInfo region_at(const StandinNav* nav, const double* place) {
    const uint64_t* ids;
    size_t count;
    StandinRegionInfo info;
    OK(standin_nav_regions_near(nav, place, 0, &ids, &count, &error));
    CHECK(count == 1);
    OK(standin_nav_region_info(nav, ids[0], &info, sizeof info, &error));
    return info;
}

static uint32_t finish(const StandinRoute* route) {
    StandinRouteInfo info;
    OK(standin_route_advance(route, UINT64_MAX, &info, sizeof info, &error));
    return info.status;
}

/* How many waypoints there are, and the length in `metres`. */
static size_t measure(const StandinRoute* route, double* metres) {
    const StandinWaypoint* points;
    size_t count;
    OK(standin_route_waypoints(route, &points, &count, &error));
    *metres = count ? points[count - 1].distance : 0;
    return count;
}

static int crosses_in(const StandinRoute* route, double expected) {
    double metres;
    OK(standin_route_start(route, west, east, &error));
    return finish(route) == STANDIN_ROUTE_FOUND && measure(route, &metres) && fabs(metres - expected) < SLACK;
}

static void costs(const StandinNav* nav, const StandinRoute* route) {
    const uint64_t* ids;
    size_t count;
    StandinRegionCosts shut = {0, 0, 1}, open = {0, 0, 0}, negative = {-1, 0, 0};
    CHECK(crosses_in(route, BY_SOUTH));
    OK(standin_nav_regions_near(nav, south, 2.5f, &ids, &count, &error));
    OK(standin_nav_set_costs(nav, ids, count, &shut, &error));
    CHECK(crosses_in(route, BY_NORTH));
    FAILS(standin_nav_set_costs(nav, ids, count, &negative, &error), STANDIN_ERROR_INVALID_ARGUMENT, "base");
    OK(standin_nav_set_costs(nav, ids, count, &open, &error));
    CHECK(crosses_in(route, BY_SOUTH));

    OK(standin_nav_record_kill(nav, west, east, &error));
    OK(standin_nav_record_kill(nav, NULL, east, &error));
    CHECK(region_at(nav, west).danger < 0.5f && region_at(nav, east).danger > 0.5f);
    OK(standin_nav_fade_frags(nav, 0, &error));
    CHECK(region_at(nav, east).danger == 0.5f);
}

static void visibility(const StandinNav* nav) {
    StandinScene* scene;
    const StandinRay* rays;
    const StandinDebugLine* lines;
    size_t count;
    uint32_t done = 0;
    OK(standin_scene_create(SCREEN_VERTICES, 4, SCREEN_TRIANGLES, 2, &scene, &error));
    OK(standin_nav_list_bake_rays(nav, 100, &rays, &count, &error));
    StandinHit* hits = malloc(count * sizeof *hits);
    OK(standin_scene_cast(scene, rays, count, hits, &error));
    FAILS(standin_nav_submit_bake_hits(nav, hits, count - 1, &error), STANDIN_ERROR_WRONG_LENGTH, "hits");
    OK(standin_nav_submit_bake_hits(nav, hits, count, &error));
    free(hits);
    CHECK(info_of(nav).baked_regions > 0 && info_of(nav).baked_regions < info_of(nav).regions);
    while (!done) OK(standin_nav_bake(nav, scene, 1000, &done, &error));
    CHECK(info_of(nav).baked_regions == info_of(nav).regions);
    standin_scene_destroy(scene);

    const double enemy[] = {2, 6, 0}, hidden[] = {10, 6, 0}, seen[] = {2, 10, 0};
    OK(standin_nav_set_enemies(nav, enemy, 1, &error));
    CHECK(region_at(nav, seen).exposure > 0.9f && region_at(nav, hidden).exposure == 0);
    OK(standin_nav_set_enemies(nav, NULL, 0, &error));
    double walls = 0;
    OK(standin_nav_debug_lines(nav, STANDIN_DRAW_EDGES, &lines, &count, &error));
    for (size_t i = 0; i < count; i++) {
        walls += hypot(lines[i].to[0] - lines[i].from[0], lines[i].to[1] - lines[i].from[1]);
    }
    CHECK(fabs(walls - 64) < 0.01);
    FAILS(standin_nav_debug_lines(nav, 99, &lines, &count, &error), STANDIN_ERROR_INVALID_ARGUMENT, "layer");
}

static void shapes(const StandinRoute* route) {
    const float yaw = 0;
    const StandinPathRule always_smooth = {0, 0, 0, 1};
    double metres;
    float clearance;
    DEFAULTS(StandinPathDef, def, standin_path_def_init);
    OK(standin_path_def_set_tactical(&def, &error));
    CHECK(def.shape == STANDIN_PATH_BY_RULES && def.exposure_weight > 0);
    def.visibility_weight = 0;
    def.clearance = 0.5f;
    OK(standin_route_set_def(route, &def, &error));
    OK(standin_route_set_heading(route, &yaw, &error));
    CHECK(finish(route) == STANDIN_ROUTE_FOUND);
    const size_t smooth = measure(route, &metres);
    OK(standin_route_clearance(route, &clearance, &error));
    CHECK(metres > BY_SOUTH + 0.2 && fabsf(clearance - 0.5f) < 0.01f);
    OK(standin_route_set_situation(route, STANDIN_SITUATION_UNDER_FIRE, -1, &error));
    CHECK(measure(route, &metres) < smooth);
    OK(standin_route_set_rules(route, &always_smooth, 1, &error));
    CHECK(measure(route, &metres) == smooth);
    OK(standin_route_set_heading(route, NULL, &error));
}

static void chasing(const StandinRoute* route) {
    double feet[] = {2, 5, 0}, prey[] = {10, 5, 0}, metres;
    StandinRouteInfo info;
    StandinSteering steering;
    for (int frame = 0; frame < 200; frame++) {
        prey[1] += frame < 100 ? 0.05 : 0;
        OK(standin_route_chase(route, feet, prey, 50, &info, sizeof info, &error));
        OK(standin_route_steer(route, feet, &steering, sizeof steering, &error));
        for (int axis = 0; axis < 2; axis++) feet[axis] += 0.1 * steering.direction[axis];
    }
    CHECK(steering.arrived && hypot(feet[0] - 10, feet[1] - 10) < 0.8 && info.searches > 2);
    OK(standin_route_stop(route, &error));
    CHECK(finish(route) == STANDIN_ROUTE_IDLE && measure(route, &metres) == 0);
}

static void saving(const StandinNav* nav) {
    StandinNav* copy = new_nav();
    StandinBuffer* file;
    const double above[] = {-98, 5, 1};
    double ground[3];
    uint32_t found;
    OK(standin_nav_save(nav, STANDIN_NAV_ALL_PARTS, &file, &error));
    FAILS(standin_nav_add_saved(copy, standin_buffer_data(file), 40, &error), STANDIN_ERROR_INVALID_FILE, "");
    OK(standin_nav_add_saved(copy, standin_buffer_data(file), standin_buffer_size(file), &error));
    OK(standin_nav_remove_part(copy, 7, &error));
    CHECK(info_of(copy).parts == 0);
    OK(standin_write_file("ring.navmap", standin_buffer_data(file), standin_buffer_size(file), &error));
    standin_buffer_destroy(file);
    FAILS(standin_nav_add_file(copy, "missing.navmap", &error), STANDIN_ERROR_IO, "missing.navmap");
    OK(standin_nav_add_file(copy, "ring.navmap", &error));
    CHECK(info_of(copy).baked_regions == info_of(nav).regions);
    OK(standin_nav_shift_origin(copy, 100, 0, 0, &error));
    OK(standin_nav_nearest_point(copy, above, ground, &found, &error));
    CHECK(found && fabs(ground[0] + 98) < 1e-6 && fabs(ground[2]) < 1e-6);
    OK(standin_nav_nearest_point(copy, west, ground, &found, &error));
    CHECK(!found);
    standin_nav_destroy(copy);
}

static void grids(void) {
    const uint8_t cells[] = {1, 2, 0, 1};
    const double origin[] = {0, 4, 0}, far[] = {11, 5, 0};
    const StandinNavLink link = {{4.5, 5.5, 0}, {10.5, 5.5, 0}, 0, 0};
    StandinNav* nav = new_nav();
    StandinRoute* route = new_route(nav);
    OK(standin_nav_add_grid(nav, 0, origin, 3, 4, cells, 4, &link, 1, &error));
    FAILS(add_ring(nav, 16, NULL), STANDIN_ERROR_INVALID_ARGUMENT, "grid");
    /* The route keeps the map. */
    standin_nav_destroy(nav);
    OK(standin_route_start(route, west, far, &error));
    CHECK(finish(route) == STANDIN_ROUTE_FOUND);
    OK(standin_route_start(route, far, west, &error));
    CHECK(finish(route) == STANDIN_ROUTE_UNREACHABLE);
    standin_route_destroy(route);
}

static void misuse(const StandinNav* nav, const StandinRoute* route) {
    const double broken[] = {NAN, 0, 0};
    StandinNav* unused;
    StandinNavDef blank = {0};
    StandinRegionInfo region;
    DEFAULTS(StandinPathDef, def, standin_path_def_init);
    def.epsilon = 0.5f;
    FAILS(standin_route_set_def(route, &def, &error), STANDIN_ERROR_INVALID_ARGUMENT, "epsilon");
    FAILS(standin_nav_create(STANDIN_VERSION, &blank, &unused, &error), STANDIN_ERROR_WRONG_LENGTH, "NavDef");
    FAILS(add_ring(NULL, 16, NULL), STANDIN_ERROR_NULL_POINTER, "`nav`");
    FAILS(add_ring(nav, 16, NULL), STANDIN_ERROR_INVALID_ARGUMENT, "7");
    FAILS(standin_nav_remove_part(nav, 8, &error), STANDIN_ERROR_STALE_ID, "8");
    FAILS(standin_nav_region_info(nav, 12345, &region, sizeof region, &error), STANDIN_ERROR_STALE_ID, "region");
    FAILS(standin_nav_fade_frags(nav, 2, &error), STANDIN_ERROR_INVALID_ARGUMENT, "kept");
    FAILS(standin_route_start(route, NULL, east, &error), STANDIN_ERROR_NULL_POINTER, "`from`");
    FAILS(standin_route_start(route, west, broken, &error), STANDIN_ERROR_NOT_FINITE, "to");
    FAILS(standin_route_stop(NULL, &error), STANDIN_ERROR_NULL_POINTER, "`route`");
    OK(standin_route_start(route, nowhere, east, &error));
    CHECK(finish(route) == STANDIN_ROUTE_START_OFF_MAP);
    OK(standin_route_start(route, west, nowhere, &error));
    CHECK(finish(route) == STANDIN_ROUTE_GOAL_OFF_MAP);
    standin_nav_destroy(NULL);
    standin_route_destroy(NULL);
}

int main(void) {
    const StandinNavLink loose = {{2, 2, 0}, {50, 50, 0}, 1, 0};
    StandinNav* nav = new_nav();
    StandinRoute* route = new_route(nav);
    uint32_t done = 0;
    FAILS(add_ring(nav, 15, NULL), STANDIN_ERROR_INVALID_ARGUMENT, "15");
    OK(add_ring(nav, 16, &loose));
    while (!done) OK(standin_nav_prepare(nav, 1000, &done, &error));
    CHECK(info_of(nav).parts == 1 && info_of(nav).loose_links == 1 && info_of(nav).regions > 30);
    misuse(nav, route);
    costs(nav, route);
    visibility(nav);
    shapes(route);
    chasing(route);
    saving(nav);
    grids();
    standin_route_destroy(route);
    standin_nav_destroy(nav);
    return 0;
}

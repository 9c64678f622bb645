/* Routes chase moving prey, on a map whose parts stream in and out and whose costs keep changing. */
#include "soak.h"

/* Each part is a quarter of the level: a ring of squares around a pillar. */
#include "../c/ring.h"

enum { PARTS = 4, PART_SIDE = SIDE / 2, CHASERS = RESIDENTS + 2 };

static StandinNav* nav;
static StandinBuffer* streamed;
static struct Chaser {
    StandinRoute* route;
    double feet[3], prey[3];
} chasers[CHASERS];
static unsigned long loads, catches;

static void add_part(uint32_t part) {
    double vertices[16][3];
    memcpy(vertices, RING_VERTICES, sizeof vertices);
    for (int vertex = 0; vertex < 16; vertex++) {
        vertices[vertex][0] += part % 2 * PART_SIDE;
        vertices[vertex][1] += part / 2 * PART_SIDE;
    }
    OK(standin_nav_add_mesh(nav, part, vertices[0], 16, RING_INDICES, 32, RING_SIZES, 8, NULL, NULL, NULL, 0, &error));
}

static void spawn(uint32_t slot) {
    struct Chaser* chaser = &chasers[slot];
    DEFAULTS(StandinPathDef, def, standin_path_def_init);
    if (slot % 2) OK(standin_path_def_set_tactical(&def, &error));
    def.seed = slot;
    standin_route_destroy(chaser->route);
    OK(standin_route_create(nav, &def, &chaser->route, &error));
    draw_place(chaser->feet);
    draw_place(chaser->prey);
}

void paths_begin(void) {
    StandinScene* level = new_level();
    uint32_t done = 0;
    DEFAULTS(StandinNavDef, def, standin_nav_def_init);
    def.region_area = 16;
    OK(standin_nav_create(STANDIN_VERSION, &def, &nav, &error));
    for (uint32_t part = 0; part < PARTS; part++) add_part(part);
    while (!done) OK(standin_nav_bake(nav, level, 10000, &done, &error));
    standin_scene_destroy(level);
    for (uint32_t slot = 0; slot < CHASERS; slot++) spawn(slot);
}

static void chase(struct Chaser* chaser) {
    StandinRouteInfo info;
    StandinSteering steering;
    chaser->prey[0] += chaser->prey[0] < SIDE - 1 ? 0.02 : 0;
    OK(standin_route_chase(chaser->route, chaser->feet, chaser->prey, 50, &info, sizeof info, &error));
    OK(standin_route_steer(chaser->route, chaser->feet, &steering, sizeof steering, &error));
    for (int axis = 0; axis < 2; axis++) chaser->feet[axis] += 0.15 * steering.direction[axis];
    if (hypot(chaser->feet[0] - chaser->prey[0], chaser->feet[1] - chaser->prey[1]) < 1) {
        catches++;
        draw_place(chaser->prey);
    }
    if (info.status == STANDIN_ROUTE_START_OFF_MAP) draw_place(chaser->feet);
    if (info.status == STANDIN_ROUTE_GOAL_OFF_MAP) draw_place(chaser->prey);
}

/* Puts back the part that was away, and takes out the next. */
static void stream(void) {
    uint32_t done = 0;
    if (streamed) OK(standin_nav_add_saved(nav, CONTENTS(streamed), &error));
    standin_buffer_destroy(streamed);
    const uint32_t absent_part = ++loads % PARTS;
    OK(standin_nav_save(nav, absent_part, &streamed, &error));
    OK(standin_nav_remove_part(nav, absent_part, &error));
    while (!done) OK(standin_nav_prepare(nav, 1000, &done, &error));
}

static void change_costs(void) {
    const StandinRegionCosts costs = {.base = (float)draw(3)};
    const uint64_t* regions;
    size_t count;
    double killer[3], victim[3];
    draw_place(killer);
    draw_place(victim);
    OK(standin_nav_record_kill(nav, killer, victim, &error));
    OK(standin_nav_fade_frags(nav, 0.9f, &error));
    OK(standin_nav_set_enemies(nav, killer, 1, &error));
    OK(standin_nav_regions_near(nav, victim, 3, &regions, &count, &error));
    OK(standin_nav_set_costs(nav, regions, count, &costs, &error));
}

void paths_frame(long frame) {
    for (int slot = 0; slot < CHASERS; slot++) chase(&chasers[slot]);
    if (every(frame, 10)) change_costs(), spawn(draw_visitor(CHASERS));
    /* A map remembers a bounded number of nodes that have gone. The first minutes fill that up. */
    if (every(frame, frame < 5 * 60 * FRAMES_PER_SECOND ? 1 : 30)) stream();
}

void paths_end(void) {
    printf("%lu parts streamed, %lu prey caught\n", loads, catches);
    CHECK(catches > loads);
    for (int slot = 0; slot < CHASERS; slot++) standin_route_destroy(chasers[slot].route);
    standin_buffer_destroy(streamed);
    standin_nav_destroy(nav);
}

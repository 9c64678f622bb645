/* Actors come, queue, are served and go, under ids that are never used again. Some vanish while they wait. */
#include "soak.h"

static const char NORMS[] =
    "presets = ['arrival', 'shortest-queue', 'elders-first']\n"
    "facts = ['owes']\n"
    "norms = [{ pair = 'pair.owes' }]\n";

enum { ACTORS = RESIDENTS + 4, COUNTERS = 2 };

static StandinSociety* society;
static struct Actor {
    uint64_t id;
    double feet[3];
} actors[ACTORS];
static uint64_t counters[COUNTERS];
static unsigned long arrivals, openings, served;

static void open_counter(uint32_t slot) {
    DEFAULTS(StandinResourceDef, def, standin_resource_def_init);
    def.position[0] = 8 + 8 * slot;
    def.position[1] = SIDE / 2;
    counters[slot] = ++openings;
    OK(standin_society_set_resource(society, counters[slot], &def, &error));
}

static void arrive(uint32_t slot) {
    struct Actor* actor = &actors[slot];
    StandinNorms* norms;
    DEFAULTS(StandinActorDef, def, standin_actor_def_init);
    *actor = (struct Actor){.id = ++arrivals};
    draw_place(actor->feet);
    OK(standin_norms_parse(NORMS, &norms, &error));
    OK(standin_society_set_actor(society, actor->id, norms, &def, &error));
    standin_norms_destroy(norms);
    OK(standin_society_set_actor_fact(society, actor->id, "elderly", draw(4) == 0, &error));
    if (slot < RESIDENTS) return;
    OK(standin_society_set_pair_fact(society, actor->id, actors[draw(RESIDENTS)].id, "owes", 1, &error));
    OK(standin_society_set_pair_fact(society, actors[draw(RESIDENTS)].id, actor->id, "owes", 1, &error));
}

void norms_begin(void) {
    DEFAULTS(StandinSocietyDef, def, standin_society_def_init);
    def.think_interval = 1;
    OK(standin_society_create(STANDIN_VERSION, &def, &society, &error));
    for (uint32_t slot = 0; slot < COUNTERS; slot++) open_counter(slot);
    for (uint32_t slot = 0; slot < ACTORS; slot++) arrive(slot);
}

static void behave(struct Actor* actor) {
    StandinActorStatus status;
    OK(standin_society_status(society, actor->id, &status, sizeof status, &error));
    if (status.phase == STANDIN_PHASE_IDLE) {
        if (draw(20 * FRAMES_PER_SECOND) == 0) OK(standin_society_request(society, actor->id, NULL, 0, &error));
    } else if (status.phase == STANDIN_PHASE_ENGAGED) {
        OK(standin_society_leave(society, actor->id, &error));
        draw_place(actor->feet);
    } else {
        for (int axis = 0; axis < 2; axis++) actor->feet[axis] += 0.1 * (status.destination[axis] - actor->feet[axis]);
    }
    OK(standin_society_set_position(society, actor->id, actor->feet, &error));
}

void norms_frame(long frame) {
    StandinPhaseChange change;
    for (int slot = 0; slot < ACTORS; slot++) behave(&actors[slot]);
    OK(standin_society_step(society, FRAME_US, &error));
    do {
        OK(standin_society_poll_event(society, &change, sizeof change, &error));
        served += change.actor && change.phase == STANDIN_PHASE_ENGAGED;
    } while (change.actor);
    if (every(frame, 3)) {
        const uint32_t slot = draw_visitor(ACTORS);
        OK(standin_society_remove_actor(society, actors[slot].id, &error));
        arrive(slot);
    }
    if (every(frame, 60)) {
        const uint32_t slot = draw(COUNTERS);
        OK(standin_society_remove_resource(society, counters[slot], &error));
        open_counter(slot);
    }
}

void norms_end(void) {
    printf("%lu actors, %lu turns at a counter\n", arrivals, served);
    CHECK(served > openings);
    standin_society_destroy(society);
}

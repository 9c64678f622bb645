/* Every function of social norms does its job, and refuses misuse. */
#include <math.h>

#include "check.h"

#define RUN(call) OK(standin_society_##call)
#define REFUSED(call, code, words) FAILS(standin_society_##call, STANDIN_ERROR_##code, words)

enum { DOOR = 100, ACTORS = 3, FRAME_US = 50000 };
static const uint64_t door = DOOR;

/* A door at the origin, and actors 1 to 3 that have asked for it from 1.5, 2 and 2.5 m. */
static StandinSociety* new_doorway(float sight_range) {
    StandinSociety* society;
    DEFAULTS(StandinSocietyDef, def, standin_society_def_init);
    DEFAULTS(StandinResourceDef, resource, standin_resource_def_init);
    DEFAULTS(StandinActorDef, kind, standin_actor_def_init);
    def.sight_range = sight_range;
    resource.two_sided = 1;
    RUN(create(STANDIN_VERSION, &def, &society, &error));
    RUN(set_resource(society, DOOR, &resource, &error));
    for (uint64_t actor = 1; actor <= ACTORS; actor++) {
        const double feet[] = {1 + 0.5 * (double)actor, 0, 0};
        RUN(set_actor(society, actor, NULL, &kind, &error));
        RUN(set_position(society, actor, feet, &error));
        RUN(request(society, actor, &door, 1, &error));
    }
    return society;
}

/* Frees the norms, which the actors keep. */
static void give_everyone(const StandinSociety* society, StandinNorms* norms) {
    DEFAULTS(StandinActorDef, kind, standin_actor_def_init);
    for (uint64_t actor = 1; actor <= ACTORS; actor++) RUN(set_actor(society, actor, norms, &kind, &error));
    standin_norms_destroy(norms);
}

static StandinActorStatus status_of(const StandinSociety* society, uint64_t actor) {
    StandinActorStatus status;
    RUN(status(society, actor, &status, sizeof status, &error));
    return status;
}

static void wait_frames(const StandinSociety* society, int frames) {
    while (frames--) RUN(step(society, FRAME_US, &error));
}

/* Walks everyone through and frees the society. The result has their ids as digits, in the order of passing. */
static uint64_t order_of_passing(StandinSociety* society) {
    double feet[ACTORS + 1][3] = {{0}, {1.5}, {2}, {2.5}};
    uint64_t order = 0, phases[ACTORS + 1] = {0};
    for (int frame = 0; frame < 400; frame++) {
        for (uint64_t actor = 1; actor <= ACTORS; actor++) {
            const StandinActorStatus status = status_of(society, actor);
            const double x = status.destination[0] - feet[actor][0], y = status.destination[1] - feet[actor][1];
            const double share = 0.07 / fmax(0.07, hypot(x, y));
            feet[actor][0] += x * share;
            feet[actor][1] += y * share;
            RUN(set_position(society, actor, feet[actor], &error));
        }
        wait_frames(society, 1);
        for (;;) {
            StandinPhaseChange change;
            RUN(poll_event(society, &change, sizeof change, &error));
            if (!change.actor) break;
            phases[change.actor] = phases[change.actor] * 10 + change.phase;
            if (change.phase != STANDIN_PHASE_ENGAGED) continue;
            CHECK(change.resource == DOOR && hypot(feet[change.actor][0], feet[change.actor][1]) <= 0.5);
            order = order * 10 + change.actor;
            RUN(leave(society, change.actor, &error));
        }
    }
    /* Approaching, waiting, engaging, engaged and idle, once each. */
    for (uint64_t actor = 1; actor <= ACTORS; actor++) CHECK(phases[actor] == 12340);
    standin_society_destroy(society);
    return order;
}

static void norms_and_facts_set_the_order(void) {
    StandinNorms* norms;
    CHECK(order_of_passing(new_doorway(15)) == 123);

    StandinSociety* society = new_doorway(15);
    OK(standin_norms_preset("arrival,elders-first", &norms, &error));
    give_everyone(society, norms);
    RUN(set_actor_fact(society, 3, "elderly", 1, &error));
    CHECK(order_of_passing(society) == 312);

    society = new_doorway(15);
    OK(standin_norms_parse("facts = ['owes', 'strict']\n[[norms]]\npair = 'pair.owes and resource.strict'", &norms,
                           &error));
    give_everyone(society, norms);
    RUN(set_pair_fact(society, 2, 3, "owes", 1, &error));
    RUN(set_resource_fact(society, DOOR, "strict", 1, &error));
    CHECK(order_of_passing(society) == 132);
}

static void an_actor_knows_only_whom_it_is_shown(void) {
    StandinSociety* society = new_doorway(0);
    const uint64_t* queue;
    size_t count;
    wait_frames(society, 1);
    RUN(queue(society, 3, DOOR, &queue, &count, &error));
    CHECK(count == 1 && queue[0] == 3);
    RUN(perceive(society, 3, 1, &error));
    RUN(queue(society, 3, DOOR, &queue, &count, &error));
    CHECK(count == 2 && queue[0] == 1 && queue[1] == 3);
    wait_frames(society, 10);
    CHECK(status_of(society, 3).place == 1 && status_of(society, 3).phase == STANDIN_PHASE_WAITING);
    CHECK(status_of(society, 2).place == 0 && status_of(society, 2).phase == STANDIN_PHASE_ENGAGING);
    standin_society_destroy(society);
}

static void a_player_is_waited_for_and_what_vanishes_is_not(void) {
    StandinSociety* society = new_doorway(15);
    const double doorway[] = {0, 0, 0};
    DEFAULTS(StandinActorDef, kind, standin_actor_def_init);
    kind.style = STANDIN_WAITING_IN_PLACE;
    RUN(set_actor(society, 3, NULL, &kind, &error));
    kind.untagged = 1;
    RUN(set_actor(society, 9, NULL, &kind, &error));
    RUN(set_position(society, 9, doorway, &error));
    REFUSED(request(society, 9, NULL, 0, &error), INVALID_ARGUMENT, "untagged");
    wait_frames(society, 100);
    CHECK(status_of(society, 9).phase == STANDIN_PHASE_ENGAGED && status_of(society, 1).phase == STANDIN_PHASE_WAITING);
    CHECK(fabs(status_of(society, 3).destination[0] - 2.5) < 1e-6 && status_of(society, 3).place == 3);

    RUN(remove_actor(society, 9, &error));
    wait_frames(society, 50);
    CHECK(status_of(society, 1).phase == STANDIN_PHASE_ENGAGING && status_of(society, 1).resource == DOOR);
    RUN(remove_resource(society, DOOR, &error));
    wait_frames(society, 5);
    CHECK(status_of(society, 1).phase == STANDIN_PHASE_IDLE && status_of(society, 1).resource == 0);
    standin_society_destroy(society);
}

static void creation_refuses_misuse(void) {
    StandinNorms* norms = NULL;
    StandinSociety* society = NULL;
    FAILS(standin_norms_parse("[[norms]]\nlevel = 2\nrank = 'actor.age'", &norms, &error),
          STANDIN_ERROR_INVALID_ARGUMENT, "line 3: there is no actor fact `age`");
    FAILS(standin_norms_parse(NULL, &norms, &error), STANDIN_ERROR_NULL_POINTER, "toml");
    FAILS(standin_norms_preset("arrival,rudeness", &norms, &error), STANDIN_ERROR_UNKNOWN_NAME, "`rudeness`");
    FAILS(standin_norms_preset("arrival", NULL, &error), STANDIN_ERROR_NULL_POINTER, "out_norms");
    CHECK(standin_society_def_init(NULL, sizeof(StandinSocietyDef)) == STANDIN_ERROR_NULL_POINTER);
    CHECK(standin_resource_def_init(NULL, sizeof(StandinResourceDef)) == STANDIN_ERROR_NULL_POINTER);
    CHECK(standin_actor_def_init(NULL, sizeof(StandinActorDef)) == STANDIN_ERROR_NULL_POINTER);

    DEFAULTS(StandinSocietyDef, def, standin_society_def_init);
    REFUSED(create(STANDIN_VERSION + (1 << 16), &def, &society, &error), NEWER_VERSION, "");
    REFUSED(create(STANDIN_VERSION, NULL, &society, &error), NULL_POINTER, "def");
    REFUSED(create(STANDIN_VERSION, &def, NULL, &error), NULL_POINTER, "out_society");
    def.patience = -1;
    REFUSED(create(STANDIN_VERSION, &def, &society, &error), INVALID_ARGUMENT, "patience");
    REFUSED(step(society, FRAME_US, &error), NULL_POINTER, "society");
    CHECK(!norms && !society);
    standin_norms_destroy(norms);
    standin_society_destroy(society);
}

static void a_society_refuses_misuse_and_keeps_working(void) {
    StandinSociety* society = new_doorway(15);
    StandinActorStatus status;
    const double nowhere[] = {NAN, 0, 0};
    const uint64_t doors[] = {DOOR, 7}, *queue;
    size_t count;
    DEFAULTS(StandinResourceDef, resource, standin_resource_def_init);
    REFUSED(set_resource(society, 0, &resource, &error), INVALID_ARGUMENT, "must not be 0");
    REFUSED(set_resource(society, DOOR, NULL, &error), NULL_POINTER, "def");
    resource.capacity = 0;
    REFUSED(set_resource(society, DOOR, &resource, &error), INVALID_ARGUMENT, "capacity");
    resource.yaw_deg = NAN;
    REFUSED(set_resource(society, DOOR, &resource, &error), NOT_FINITE, "yaw_deg");
    DEFAULTS(StandinActorDef, kind, standin_actor_def_init);
    REFUSED(set_actor(society, 0, NULL, &kind, &error), INVALID_ARGUMENT, "must not be 0");
    kind.style = 9;
    REFUSED(set_actor(society, 1, NULL, &kind, &error), INVALID_ARGUMENT, "style");

    REFUSED(set_position(society, 1, nowhere, &error), NOT_FINITE, "position");
    REFUSED(set_position(society, 1, NULL, &error), NULL_POINTER, "position");
    REFUSED(set_actor_fact(society, 1, "age", NAN, &error), NOT_FINITE, "age");
    REFUSED(set_actor_fact(society, 1, NULL, 1, &error), NULL_POINTER, "name");
    REFUSED(request(society, 1, NULL, 1, &error), NULL_POINTER, "resources");
    REFUSED(status(society, 1, NULL, sizeof status, &error), NULL_POINTER, "out_status");
    REFUSED(poll_event(society, NULL, sizeof(StandinPhaseChange), &error), NULL_POINTER, "out_change");
    REFUSED(queue(society, 1, DOOR, NULL, &count, &error), NULL_POINTER, "out_actors");

    REFUSED(request(society, 1, doors, 2, &error), STALE_ID, "no resource 7");
    REFUSED(remove_resource(society, 7, &error), STALE_ID, "no resource 7");
    REFUSED(set_resource_fact(society, 7, "strict", 1, &error), STALE_ID, "no resource 7");
    REFUSED(queue(society, 1, 7, &queue, &count, &error), STALE_ID, "no resource 7");
    REFUSED(remove_actor(society, 7, &error), STALE_ID, "no actor 7");
    REFUSED(set_pair_fact(society, 1, 7, "owes", 1, &error), STALE_ID, "no actor 7");
    REFUSED(leave(society, 7, &error), STALE_ID, "no actor 7");
    REFUSED(perceive(society, 1, 7, &error), STALE_ID, "no actor 7");
    REFUSED(status(society, 7, &status, sizeof status, &error), STALE_ID, "no actor 7");
    CHECK(order_of_passing(society) == 123);
}

int main(void) {
    CHECK(standin_capabilities() & STANDIN_CAPABILITY_NORMS);
    norms_and_facts_set_the_order();
    an_actor_knows_only_whom_it_is_shown();
    a_player_is_waited_for_and_what_vanishes_is_not();
    creation_refuses_misuse();
    a_society_refuses_misuse_and_keeps_working();
    return 0;
}

/* The surroundings and descriptions of the samples that hold a world, goals, styles, orders, a hand and practice. */
#include <inttypes.h>

static StandinPolicy* directed_policy(void) {
    StandinPolicy* policy;
    OK(standin_policy_load("files/0.2/directed.standin", &policy, &error));
    return policy;
}

static StandinPolicy* handed_policy(void) {
    StandinPolicy* policy;
    OK(standin_policy_load("files/0.2/handed.standin", &policy, &error));
    return policy;
}

static StandinPractice* new_practice(void) {
    static char clone[1 << 16];
    StandinPractice* practice;
    FILE* file = fopen("files/0.2/handed.standin", "rb");
    CHECK(file != NULL);
    const size_t length = fread(clone, 1, sizeof clone, file);
    CHECK(feof(file) && fclose(file) == 0);
    DEFAULTS(StandinPracticeDef, def, standin_practice_def_init);
    OK(standin_practice_create(STANDIN_VERSION, clone, length, "kill=2", &def, &practice, &error));
    return practice;
}

static StandinPractice* practise_on(const StandinRecording* recording) {
    StandinPractice* practice = new_practice();
    StandinPracticeProgress progress;
    OK(standin_practice_begin_round(practice, &recording, 1, &error));
    OK(standin_practice_advance(practice, UINT64_MAX, &progress, sizeof progress, &error));
    return practice;
}

static void describe_practice(const StandinPractice* practice) {
    StandinPracticeRound round;
    OK(standin_practice_round(practice, 0, &round, sizeof round, &error));
    printf("%" PRIu64 " steps in %" PRIu64 " episodes, reward %.3f\n", round.steps, round.episodes, round.reward);
}

/* By what is sensed again from it, between walls at seven metres. */
static void describe_world(const StandinRecording* recording) {
    StandinSchema* schema;
    StandinResensing* resensing;
    StandinBuffer* file;
    StandinRecording* again;
    const StandinRay* rays;
    size_t count;
    OK(standin_recording_schema(recording, &schema, &error));
    OK(standin_resensing_create(recording, schema, NULL, &resensing, &error));
    for (;;) {
        StandinHit hits[16];
        OK(standin_resensing_list_rays(resensing, &rays, &count, &error));
        if (!count) break;
        CHECK(count <= LENGTH(hits));
        for (uint32_t ray = 0; ray < count; ray++) hits[ray] = (StandinHit){ray, 7, 0};
        OK(standin_resensing_submit_hits(resensing, hits, count, &error));
    }
    OK(standin_resensing_finish(resensing, &file, &error));
    OK(standin_recording_from_memory(CONTENTS(file), &again, &error));
    describe_recording(again);
}

static void describe_style(const StandinStyle* style) {
    const StandinPolicy* policy = directed_policy();
    const StandinContext* context = context_for(policy);
    const StandinAgent bot = new_bot(context, policy);
    OK(standin_agent_set_style(context, bot, style, &error));
    describe_play(context, &bot, 1);
}

static void describe_errand(const StandinContext* context, StandinAgent bot) {
    StandinOrderStatus status;
    describe_play(context, &bot, 1);
    OK(standin_agent_order_status(context, bot, &status, sizeof status, &error));
    printf("order %" PRIu32 ", state %" PRIu32 ", %.3f to go after %.1f s, by %.3f %.3f\n", status.order, status.state,
           status.remaining, status.seconds, status.goal[0], status.goal[1]);
}

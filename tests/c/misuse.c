/* Each kind of misuse gets its own error, and changes nothing. */
#define _POSIX_C_SOURCE 200112L
#include <math.h>
#include <pthread.h>

#include "check.h"

static StandinSchema* schema;
static StandinContext* context;
static StandinAgent agent;

static void null_pointers(void) {
    StandinSchema* untouched = schema;
    uint64_t ticket;
    size_t count;
    FAILS(standin_context_step(NULL, 1, &error), STANDIN_ERROR_NULL_POINTER, "`context`");
    FAILS(standin_agent_set_pose(context, agent, NULL, &error), STANDIN_ERROR_NULL_POINTER, "`pose`");
    FAILS(standin_agent_set_features(context, agent, NULL, 27, &error), STANDIN_ERROR_NULL_POINTER, "`values`");
    FAILS(standin_context_list_rays(context, &ticket, NULL, &count, &error), STANDIN_ERROR_NULL_POINTER, "`out_rays`");
    FAILS(standin_agent_create(context, NULL, &ticket, &error), STANDIN_ERROR_NULL_POINTER, "`def`");
    FAILS(standin_schema_preset(NULL, &untouched, &error), STANDIN_ERROR_NULL_POINTER, "`name`");
    CHECK(untouched == schema);
    CHECK(standin_context_step(NULL, 1, NULL) == STANDIN_ERROR_NULL_POINTER);
    OK(standin_context_destroy(NULL, &error));
    standin_policy_destroy(NULL);
}

static void stale_ids(StandinAgent destroyed) {
    FAILS(standin_agent_reset(context, destroyed, &error), STANDIN_ERROR_STALE_ID, "was destroyed");
    FAILS(standin_agent_destroy(context, 0, &error), STANDIN_ERROR_STALE_ID, "null");
    FAILS(standin_context_submit_hits(context, 99, NULL, 0, &error), STANDIN_ERROR_STALE_ID, "ticket 99");
}

static void wrong_lengths(void) {
    float values[28] = {0};
    StandinEntity entity = {0};
    StandinAgentDef blank = {0};
    StandinAgent unused;
    FAILS(standin_agent_set_features(context, agent, values, 28, &error), STANDIN_ERROR_WRONG_LENGTH,
          "28 values; it must have 27");
    FAILS(standin_agent_set_features(context, agent, values, (size_t)-1, &error), STANDIN_ERROR_WRONG_LENGTH,
          "no array");
    FAILS(standin_agent_observation(context, agent, values, 28, &error), STANDIN_ERROR_WRONG_LENGTH, "must have 2340");
    FAILS(standin_context_set_entities(context, &entity, 1, 8, &error), STANDIN_ERROR_WRONG_LENGTH,
          "sizeof(StandinEntity)");
    FAILS(standin_agent_create(context, &blank, &unused, &error), STANDIN_ERROR_WRONG_LENGTH, "init function");
}

static void numbers_that_are_not(void) {
    float values[27] = {1};
    StandinPose pose = {{5, NAN, 0}, {0}, {0}, 0, 0};
    StandinEntity entities[2] = {{0}, {0}};
    StandinSound sound = {{0, 0, INFINITY}, 0, 0, 0};
    values[12] = entities[1].radius = NAN;
    FAILS(standin_agent_set_pose(context, agent, &pose, &error), STANDIN_ERROR_NOT_FINITE, "position[1] is NaN");
    FAILS(standin_agent_set_features(context, agent, values, 27, &error), STANDIN_ERROR_NOT_FINITE, "`health` is NaN");
    FAILS(standin_context_set_entities(context, entities, 2, sizeof *entities, &error), STANDIN_ERROR_NOT_FINITE,
          "entities[1]: radius");
    FAILS(standin_context_add_sounds(context, &sound, 1, sizeof sound, &error), STANDIN_ERROR_NOT_FINITE,
          "position[2] is inf");
}

static void wrong_values(void) {
    uint32_t index;
    StandinContext* unused;
    StandinPolicy* policy;
    DEFAULTS(StandinContextDef, def, standin_context_def_init);
    FAILS(standin_agent_set_control(context, agent, 7, &error), STANDIN_ERROR_INVALID_ARGUMENT, "control is 7");
    FAILS(standin_schema_index(schema, STANDIN_FIELD_BUTTON, "fir", &index, &error), STANDIN_ERROR_UNKNOWN_NAME,
          "no button `fir`");
    FAILS(standin_schema_index(schema, STANDIN_FIELD_BUTTON, "\xff", &index, &error), STANDIN_ERROR_INVALID_ARGUMENT,
          "UTF-8");
    FAILS(standin_context_create(STANDIN_VERSION + 256, schema, &def, &unused, &error), STANDIN_ERROR_NEWER_VERSION,
          "update the library");
    FAILS(standin_policy_from_memory("junk", 4, &policy, &error), STANDIN_ERROR_INVALID_FILE, "not a Standin policy");
    FAILS(standin_policy_load("missing.standin", &policy, &error), STANDIN_ERROR_IO, "missing.standin");
}

static void wrong_schemas(void) {
    StandinSchema* other =
        parse("decisions_per_second = 16\nfeatures = [{ name = 'mana' }]\nbuttons = [{ name = 'cast' }]");
    StandinRecording* recording = record_echo(other, "other.rec");
    const StandinRecording* recordings[] = {recording};
    StandinTrainDef def = tiny_training();
    StandinTrainer* trainer;
    OK(standin_trainer_create(STANDIN_VERSION, other, &def, recordings, 1, NULL, 0, &trainer, &error));
    StandinPolicy* policy = policy_of(trainer);
    FAILS(standin_agent_set_policy(context, agent, policy, &error), STANDIN_ERROR_SCHEMA_MISMATCH, "feature `mana`");
    FAILS(standin_schema_from_memory("\nrate = 3", 9, &other, &error), STANDIN_ERROR_INVALID_SCHEMA,
          "line 2: unknown field `rate`");
    standin_policy_destroy(policy);
    OK(standin_trainer_destroy(trainer, &error));
    standin_recording_destroy(recording);
    standin_schema_destroy(other);
}

/* The allocator runs inside a call, which lets a second thread arrive at a known moment. */
static int intrude_at_next_allocation;

static void* intrude(void* unused) {
    FAILS(standin_context_step(context, 1, &error), STANDIN_ERROR_BUSY, "another thread");
    FAILS(standin_context_destroy(context, &error), STANDIN_ERROR_BUSY, "another thread");
    return unused;
}

static void* allocate(size_t size, size_t alignment, void* live) {
    void* memory = NULL;
    if (intrude_at_next_allocation) {
        pthread_t thread;
        intrude_at_next_allocation = 0;
        CHECK(pthread_create(&thread, NULL, intrude, NULL) == 0 && pthread_join(thread, NULL) == 0);
    }
    *(size_t*)live += size;
    CHECK(posix_memalign(&memory, alignment < sizeof memory ? sizeof memory : alignment, size) == 0);
    return memory;
}

static void release(void* memory, size_t size, size_t alignment, void* live) {
    CHECK((uintptr_t)memory % alignment == 0);
    *(size_t*)live -= size;
    free(memory);
}

static StandinBuffer* snapshot(void) {
    StandinBuffer* buffer;
    OK(standin_context_save(context, &buffer, &error));
    return buffer;
}

int main(void) {
    static size_t live_bytes;
    OK(standin_set_allocator(allocate, release, &live_bytes, &error));
    FAILS(standin_set_allocator(allocate, release, NULL, &error), STANDIN_ERROR_INVALID_ARGUMENT, "already");
    OK(standin_schema_preset("tactical-shooter", &schema, &error));
    context = new_context(schema);
    StandinAgent destroyed = new_agent(context, STANDIN_SOURCE_POLICY);
    OK(standin_agent_destroy(context, destroyed, &error));
    agent = new_agent(context, STANDIN_SOURCE_POLICY);

    StandinBuffer* before = snapshot();
    null_pointers();
    stale_ids(destroyed);
    wrong_lengths();
    numbers_that_are_not();
    wrong_values();
    wrong_schemas();
    intrude_at_next_allocation = 1;
    StandinBuffer* after = snapshot();
    CHECK(!intrude_at_next_allocation);
    CHECK(standin_buffer_size(before) == standin_buffer_size(after));
    CHECK(memcmp(standin_buffer_data(before), standin_buffer_data(after), standin_buffer_size(after)) == 0);

    StandinCounters counters;
    OK(standin_context_step(context, 16000, &error));
    OK(standin_context_counters(context, &counters, sizeof counters, &error));
    CHECK(counters.decisions == 1 && counters.rays == 225 && error.message[0] == 0);

    standin_buffer_destroy(before);
    standin_buffer_destroy(after);
    standin_schema_destroy(schema);
    CHECK(live_bytes >= counters.memory_bytes);
    OK(standin_context_destroy(context, &error));
    CHECK(live_bytes == 0);
    return 0;
}

/* Agents come and go, see, hear, are recorded, swap policies, take lessons, and are saved and restored. */
#include "soak.h"

static const char SCHEMA[] =
    "decisions_per_second = 2\n"
    "classes = ['player']\n"
    "features = [{ name = 'cue' }]\n"
    "sounds = [{ name = 'shot' }]\n"
    "hearing = { directions = 4 }\n"
    "bearings = [{ name = 'goal' }]\n"
    "aim = { yaws = [-30, 0, 30] }\n"
    "buttons = [{ name = 'fire' }]\n"
    "[sight]\n"
    "yaws = [-30, 0, 30]\n"
    "range = 6\n"
    "layers = [{ name = 'world' }, { name = 'foe', classes = ['player'], team = 'foe' }]\n";

enum { POLICIES = 2, RAYS_EACH = 3, KEPT_LESSONS = 4, PUPIL = 0, SCRIPTED = 1 };
/* Agents walk through the walls, half a stride out of step with them, since an eye in a wall earns a warning. */
static const double STRIDE = 0.1;

static StandinContext *context, *replica;
static StandinScene* level;
static StandinRecorder* recorder;
static StandinLessons* lessons;
static StandinBuffer* policy_files[POLICIES];
static StandinPolicy* policies[POLICIES];
static StandinAgent agents[CROWD];
static StandinEntity bodies[CROWD];
static StandinPose poses[CROWD];
static unsigned long arrivals, swaps, reloads, taught, snapshots, walls_seen, shots;

/* Something to train on: a script that fires in every other decision. */
static StandinRecording* record_script(const StandinSchema* schema) {
    StandinContext* stage = new_context(schema);
    const StandinAgent script = new_agent(stage, STANDIN_SOURCE_SCRIPT);
    StandinRecorder* tape = new_tape(stage, script);
    for (int step = 0; step < 100; step++) {
        const StandinAction input = {.buttons = step % 2};
        OK(standin_agent_set_input(stage, script, &input, STANDIN_INPUT_BEFORE_MOVEMENT, &error));
        OK(standin_context_step(stage, 500000, &error));
    }
    return end_tape(stage, tape);
}

static StandinBuffer* train(const StandinSchema* schema, const StandinRecording* recording, uint32_t memory) {
    StandinTrainDef def = tiny_training();
    StandinTrainer* trainer;
    StandinProgress progress;
    StandinBuffer* file;
    def.filters = 2;
    def.lstm[0] = memory;
    OK(standin_trainer_create(STANDIN_VERSION, schema, &def, &recording, 1, &recording, 1, &trainer, &error));
    OK(standin_trainer_advance(trainer, 160, &progress, sizeof progress, &error));
    OK(standin_trainer_policy(trainer, &file, &error));
    OK(standin_trainer_destroy(trainer, &error));
    return file;
}

/* Agents may still hold the copy from before, which must go when the last of them lets go of it. */
static void reload_policy(int which) {
    standin_policy_destroy(policies[which]);
    OK(standin_policy_from_memory(CONTENTS(policy_files[which]), &policies[which], &error));
}

static void arrive(uint32_t slot) {
    char name[24];
    DEFAULTS(StandinAgentDef, def, standin_agent_def_init);
    def.entity = def.seed = ++arrivals;
    def.team = 1 + slot % 2;
    def.control = slot == SCRIPTED ? STANDIN_SOURCE_SCRIPT : STANDIN_SOURCE_POLICY;
    OK(standin_agent_create(context, &def, &agents[slot], &error));
    OK(standin_agent_set_policy(context, agents[slot], policies[draw(POLICIES)], &error));
    if (slot % 4 == PUPIL) {
        OK(standin_agent_set_lessons(context, agents[slot], lessons, STANDIN_FALLBACK_NETWORK, &error));
    }
    OK(standin_agent_set_recorder(context, agents[slot], recorder, &error));
    sprintf(name, "%06lu", arrivals);
    OK(standin_agent_set_tag(context, agents[slot], "name", name, &error));
    bodies[slot] = (StandinEntity){.id = def.entity, .team = def.team, .shape = STANDIN_SHAPE_SPHERE, .radius = 0.5f};
    poses[slot] = (StandinPose){.eye_offset = {0, 0, 0.25f}, .yaw_deg = (float)draw(360)};
    draw_place(poses[slot].position);
    for (int axis = 0; axis < 2; axis++) poses[slot].position[axis] += STRIDE / 2;
}

void agents_begin(void) {
    StandinSchema* schema = parse(SCHEMA);
    context = new_context(schema);
    replica = new_context(schema);
    level = new_level();
    OK(standin_lessons_create(schema, NULL, &lessons, &error));
    DEFAULTS(StandinRecorderDef, def, standin_recorder_def_init);
    def.buffer_bytes = 256 * 1024;
    OK(standin_recorder_create(context, NULL, &def, &recorder, &error));
    StandinRecording* recording = record_script(schema);
    for (int which = 0; which < POLICIES; which++) {
        policy_files[which] = train(schema, recording, 8 * which);
        reload_policy(which);
    }
    standin_recording_destroy(recording);
    standin_schema_destroy(schema);
    for (uint32_t slot = 0; slot < CROWD; slot++) arrive(slot);
}

static void report(long frame) {
    for (int slot = 0; slot < CROWD; slot++) {
        memcpy(bodies[slot].center, poses[slot].position, sizeof bodies[slot].center);
        OK(standin_agent_set_pose(context, agents[slot], &poses[slot], &error));
    }
    OK(standin_context_set_entities(context, bodies, CROWD, sizeof *bodies, &error));
    const uint32_t slot = draw(CROWD);
    StandinSound shot = {.source = bodies[slot].id};
    memcpy(shot.position, poses[slot].position, sizeof shot.position);
    OK(standin_context_add_sounds(context, &shot, 1, sizeof shot, &error));
    OK(standin_agent_record_event(context, agents[slot], "shot", 1, &error));
    OK(standin_agent_set_feature(context, agents[slot], 0, (float)draw(2), &error));
    OK(standin_agent_set_target(context, agents[slot], 0, poses[draw(CROWD)].position, &error));
    const StandinAction input = {.buttons = frame / 7 % 2};
    OK(standin_agent_set_input(context, agents[SCRIPTED], &input, STANDIN_INPUT_BEFORE_MOVEMENT, &error));
}

static void cast(void) {
    static StandinHit hits[CROWD * RAYS_EACH];
    const StandinRay* rays;
    uint64_t ticket;
    size_t count;
    OK(standin_context_list_rays(context, &ticket, &rays, &count, &error));
    CHECK(count <= CROWD * RAYS_EACH);
    OK(standin_scene_cast(level, rays, count, hits, &error));
    OK(standin_context_submit_hits(context, ticket, hits, count, &error));
    for (size_t ray = 0; ray < count; ray++) walls_seen += hits[ray].distance >= 0;
}

static void act(void) {
    for (int slot = 0; slot < CROWD; slot++) {
        StandinFrameAction now;
        OK(standin_agent_action(context, agents[slot], &now, sizeof now, &error));
        poses[slot].yaw_deg += now.action.turn_right_deg;
        double* along = &poses[slot].position[slot / 2 % 2];
        *along = *along > SIDE ? STRIDE / 2 : *along + STRIDE;
        shots += now.pressed;
    }
}

static void come_and_go(void) {
    const uint32_t leaver = draw_visitor(CROWD), dead = draw_visitor(CROWD);
    OK(standin_agent_destroy(context, agents[leaver], &error));
    arrive(leaver);
    OK(standin_agent_set_active(context, agents[dead], 0, &error));
    OK(standin_agent_set_active(context, agents[dead], 1, &error));
    /* In turn, so that the number of old copies in use does not wander. */
    OK(standin_agent_set_policy(context, agents[swaps++ % CROWD], policies[draw(POLICIES)], &error));
}

/* A script takes the pupil over for the last three seconds of every ten, and old lessons make way. */
static void teach(long frame) {
    const long moment = frame % (10 * FRAMES_PER_SECOND), start = 7 * FRAMES_PER_SECOND;
    const StandinAction input = {.buttons = frame / 9 % 2};
    if (moment < start) return;
    if (moment == start) OK(standin_agent_begin_lesson(context, agents[PUPIL], STANDIN_SOURCE_SCRIPT, &error));
    OK(standin_agent_set_input(context, agents[PUPIL], &input, STANDIN_INPUT_BEFORE_MOVEMENT, &error));
    if (!every(frame, 10)) return;
    uint64_t id;
    OK(standin_agent_end_lesson(context, agents[PUPIL], &id, &error));
    CHECK(id == ++taught);
    if (id > KEPT_LESSONS) OK(standin_lessons_remove(lessons, id - KEPT_LESSONS, &error));
}

/* The whole is restored elsewhere, since that would rid this context of anything that it had hoarded. */
static void save_and_restore(void) {
    const StandinAgent one = agents[draw_visitor(CROWD)];
    StandinBuffer* file;
    StandinLessons* copy;
    OK(standin_context_save(context, &file, &error));
    OK(standin_context_restore(replica, CONTENTS(file), (const StandinPolicy* const*)policies, POLICIES, &error));
    standin_buffer_destroy(file);
    OK(standin_agent_save(context, one, &file, &error));
    OK(standin_agent_restore(context, one, CONTENTS(file), &error));
    standin_buffer_destroy(file);
    OK(standin_lessons_save(lessons, &file, &error));
    OK(standin_lessons_from_memory(CONTENTS(file), NULL, NULL, &copy, &error));
    standin_buffer_destroy(file);
    standin_lessons_destroy(copy);
    snapshots++;
}

static void flush(void) {
    StandinBuffer* bytes;
    StandinWarning warning;
    OK(standin_recorder_flush(recorder, &error));
    OK(standin_recorder_drain(recorder, &bytes, &error));
    standin_buffer_destroy(bytes);
    OK(standin_context_poll_warning(context, &warning, &error));
    check(warning.kind == STANDIN_WARNING_NONE, warning.message, __LINE__);
}

void agents_frame(long frame) {
    report(frame);
    teach(frame);
    cast();
    OK(standin_context_step(context, FRAME_US, &error));
    act();
    if (every(frame, 1)) come_and_go(), flush();
    if (every(frame, 15)) reload_policy(reloads++ % POLICIES);
    if (every(frame, 30)) save_and_restore();
}

void agents_end(void) {
    StandinRecorderStats recorded;
    StandinExplanation pupil;
    OK(standin_recorder_stats(recorder, &recorded, sizeof recorded, &error));
    OK(standin_agent_explain(context, agents[PUPIL], &pupil, sizeof pupil, &error));
    printf("%lu agents, %lu recorded decisions, %lu changes of policy, %lu lessons, %lu snapshots\n", arrivals,
           (unsigned long)recorded.steps, swaps, taught, snapshots);
    CHECK(recorded.steps > 0 && recorded.dropped_steps == 0 && pupil.covered > 0 && walls_seen > 0 && shots > 0);
    OK(standin_context_destroy(context, &error));
    OK(standin_context_destroy(replica, &error));
    OK(standin_recorder_destroy(recorder, &error));
    standin_lessons_destroy(lessons);
    standin_scene_destroy(level);
    for (int which = 0; which < POLICIES; which++) {
        standin_policy_destroy(policies[which]);
        standin_buffer_destroy(policy_files[which]);
    }
}

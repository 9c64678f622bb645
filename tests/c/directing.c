/* Orders, ways, styles and sensing again. */
#include "check.h"

#define GAME                                                                           \
    "decisions_per_second = 10\nclasses = ['leader']\nfeatures = [{ name = 'cue' }]\n" \
    "buttons = [{ name = 'fire' }]\n"
#define SIGHT(yaws) GAME "sight = { yaws = " yaws ", pitches = [0], range = 50, layers = [{ name = 'walls' }] }"

/* Answers at most eight rays against a wall that lies across the x axis. */
static void cast(const StandinRay* rays, size_t count, double wall, StandinHit* hits) {
    CHECK(count <= 8);
    memset(hits, 0, count * sizeof *hits);
    for (uint32_t ray = 0; ray < count; ray++) {
        hits[ray].ray = ray;
        hits[ray].distance = (float)((wall - rays[ray].origin[0]) / rays[ray].direction[0]);
    }
}

static void stand(const StandinContext* context, StandinAgent agent, double x, double y) {
    const StandinPose pose = {.position = {x, y, 0}};
    OK(standin_agent_set_pose(context, agent, &pose, &error));
}

static StandinRecording* take_recording(StandinBuffer* file) {
    StandinRecording* recording;
    OK(standin_recording_from_memory(standin_buffer_data(file), standin_buffer_size(file), &recording, &error));
    standin_buffer_destroy(file);
    return recording;
}

/* A script that walks towards a wall at x = 20, and always fires or never does. */
static StandinRecording* record(const StandinSchema* schema, const char* player, uint32_t fires) {
    StandinContext* context = new_context(schema);
    const StandinAgent agent = new_agent(context, STANDIN_SOURCE_SCRIPT);
    const StandinAction input = {.buttons = fires};
    StandinRecorder* recorder;
    StandinBuffer* file;
    DEFAULTS(StandinRecorderDef, def, standin_recorder_def_init);
    def.keep_world = 1;
    OK(standin_recorder_create(context, NULL, &def, &recorder, &error));
    OK(standin_agent_set_tag(context, agent, "player", player, &error));
    OK(standin_agent_set_tag(context, agent, "level", "hall", &error));
    OK(standin_agent_set_recorder(context, agent, recorder, &error));
    for (int frame = 0; frame < 100; frame++) {
        const StandinRay* rays;
        StandinHit hits[8];
        uint64_t ticket;
        size_t count;
        if (frame % 20 == 0) OK(standin_agent_reset(context, agent, &error));
        stand(context, agent, frame % 20 * 0.5, 0);
        OK(standin_context_list_rays(context, &ticket, &rays, &count, &error));
        cast(rays, count, 20, hits);
        OK(standin_context_submit_hits(context, ticket, hits, count, &error));
        OK(standin_agent_set_input(context, agent, &input, STANDIN_INPUT_BEFORE_MOVEMENT, &error));
        OK(standin_context_step(context, 100000, &error));
    }
    OK(standin_context_destroy(context, &error));
    OK(standin_recorder_close(recorder, &error));
    OK(standin_recorder_drain(recorder, &file, &error));
    OK(standin_recorder_destroy(recorder, &error));
    return take_recording(file);
}

static StandinPolicy* train(const StandinSchema* schema, const StandinRecording* const* people,
                            StandinPolicy** untrained) {
    const StandinTrainDef def = tiny_training();
    StandinSchema *with_goals, *with_both;
    StandinTrainer* trainer;
    StandinProgress progress;
    const char* name;
    OK(standin_schema_with_goals(schema, &with_goals, &error));
    FAILS(standin_schema_with_styles(with_goals, "clan", people, 2, &with_both, &error), STANDIN_ERROR_INVALID_ARGUMENT,
          "`clan`");
    OK(standin_schema_with_styles(with_goals, "player", people, 2, &with_both, &error));
    OK(standin_schema_name(with_both, STANDIN_FIELD_STYLE, 1, &name, &error));
    CHECK(!strcmp(name, "shy"));
    OK(standin_trainer_create(STANDIN_VERSION, with_both, &def, people, 2, NULL, 0, &trainer, &error));
    *untrained = policy_of(trainer);
    OK(standin_trainer_advance(trainer, UINT64_MAX, &progress, sizeof progress, &error));
    StandinPolicy* policy = policy_of(trainer);
    OK(standin_trainer_destroy(trainer, &error));
    standin_schema_destroy(with_both);
    standin_schema_destroy(with_goals);
    return policy;
}

static StandinOrderStatus after_a_step(const StandinContext* context, StandinAgent bot) {
    StandinOrderStatus status;
    OK(standin_context_step(context, 100000, &error));
    OK(standin_agent_order_status(context, bot, &status, sizeof status, &error));
    return status;
}

/* The host carries the bot, so nothing here depends on how well it walks. */
static void orders(const StandinContext* context, StandinAgent bot) {
    static const uint8_t cells[] = {1, 0, 1, 1, 0, 1, 1, 1, 1};
    const double origin[3] = {0}, across[] = {10, 2, 0};
    StandinOrderStatus status;
    StandinNav* nav;
    DEFAULTS(StandinNavDef, nav_def, standin_nav_def_init);
    DEFAULTS(StandinPathDef, path, standin_path_def_init);
    OK(standin_nav_create(STANDIN_VERSION, &nav_def, &nav, &error));
    OK(standin_nav_add_grid(nav, 0, origin, 4, 3, cells, sizeof cells, NULL, 0, &error));

    stand(context, bot, 2, 2);
    FAILS(standin_agent_go_to(context, bot, NULL, 0, &error), STANDIN_ERROR_NULL_POINTER, "`place`");
    OK(standin_agent_go_to(context, bot, across, 0, &error));
    status = after_a_step(context, bot);
    CHECK(status.order == STANDIN_ORDER_GO_TO && status.state == STANDIN_ORDER_STATE_UNDER_WAY);
    CHECK(status.has_goal && status.goal[0] == 10 && status.remaining == 8);
    FAILS(standin_context_find_ways(context, NULL, &path, 100, &error), STANDIN_ERROR_NULL_POINTER, "`nav`");
    OK(standin_context_find_ways(context, nav, &path, UINT64_MAX, &error));
    CHECK(after_a_step(context, bot).remaining > 16);
    standin_nav_destroy(nav);

    OK(standin_agent_hold(context, bot, origin, 3, &error));
    status = after_a_step(context, bot);
    CHECK(status.order == STANDIN_ORDER_HOLD && status.state == STANDIN_ORDER_STATE_ARRIVED);
    stand(context, bot, 2, 9);
    for (int frame = 0; frame < 60; frame++) status = after_a_step(context, bot);
    CHECK(status.state == STANDIN_ORDER_STATE_STUCK);
    FAILS(standin_agent_follow(context, bot, 0, 0, &error), STANDIN_ERROR_INVALID_ARGUMENT, "an id");
    OK(standin_agent_follow(context, bot, 7, 0, &error));
    status = after_a_step(context, bot);
    CHECK(status.order == STANDIN_ORDER_FOLLOW && status.state == STANDIN_ORDER_STATE_NO_WAY && !status.has_goal);
    OK(standin_agent_stop(context, bot, &error));
    CHECK(after_a_step(context, bot).order == STANDIN_ORDER_STOP);
    OK(standin_agent_roam(context, bot, &error));
    status = after_a_step(context, bot);
    CHECK(status.order == STANDIN_ORDER_ROAM && status.state == STANDIN_ORDER_STATE_IDLE);
}

/* Of twenty decisions. It frees the style first, which the bot must outlast. */
static int shots(const StandinContext* context, StandinAgent bot, StandinStyle* style) {
    int fired = 0;
    DEFAULTS(StandinHandicap, sure, standin_handicap_init);
    sure.temperature = 0;
    OK(standin_agent_set_handicap(context, bot, &sure, &error));
    OK(standin_agent_set_style(context, bot, style, &error));
    standin_style_destroy(style);
    OK(standin_agent_reset(context, bot, &error));
    for (int frame = 0; frame < 20; frame++) {
        StandinFrameAction now;
        after_a_step(context, bot);
        OK(standin_agent_action(context, bot, &now, sizeof now, &error));
        fired += now.action.buttons == 1;
    }
    return fired;
}

static void named_styles(const StandinContext* context, StandinAgent bot) {
    StandinStyle *bold, *shy, *blend;
    OK(standin_style_named("bold", &bold, &error));
    OK(standin_style_named("shy", &shy, &error));
    FAILS(standin_style_blend(bold, NULL, 2, &blend, &error), STANDIN_ERROR_INVALID_ARGUMENT, "share");
    OK(standin_style_blend(bold, shy, 0.95f, &blend, &error));
    CHECK(shots(context, bot, bold) > 16 && shots(context, bot, shy) < 4 && shots(context, bot, blend) < 4);
    OK(standin_agent_set_style(context, bot, NULL, &error));
}

/* By way of its file. */
static StandinStyle* fit(const StandinPolicy* policy, const StandinRecording* person) {
    StandinStyle *fitted, *loaded;
    StandinBuffer* file;
    OK(standin_style_fit(policy, &person, 1, &fitted, &error));
    OK(standin_style_save(fitted, &file, &error));
    standin_style_destroy(fitted);
    FAILS(standin_style_from_memory("junk", 4, &loaded, &error), STANDIN_ERROR_INVALID_FILE, "style");
    OK(standin_style_from_memory(standin_buffer_data(file), standin_buffer_size(file), &loaded, &error));
    standin_buffer_destroy(file);
    return loaded;
}

/* Returns the agreement, with the wall at this x. */
static double sense_again(double wall) {
    StandinSchema *narrow = parse(SIGHT("[-10, 0, 10]")), *wide = parse(SIGHT("[-30, -10, 0, 10, 30]"));
    StandinRecording* recording = record(narrow, "shy", 0);
    StandinRecordingInfo before, after;
    StandinResensingProgress progress;
    StandinResensing* resensing;
    StandinBuffer* file;
    OK(standin_recording_info(recording, &before, sizeof before, &error));
    FAILS(standin_resensing_create(recording, wide, "hal", &resensing, &error), STANDIN_ERROR_UNKNOWN_NAME, "`hall`");
    OK(standin_resensing_create(recording, wide, NULL, &resensing, &error));
    standin_recording_destroy(recording);
    standin_schema_destroy(narrow);
    standin_schema_destroy(wide);
    for (;;) {
        const StandinRay* rays;
        StandinHit hits[8];
        size_t count;
        OK(standin_resensing_list_rays(resensing, &rays, &count, &error));
        if (count == 0) break;
        CHECK(count == 5);
        cast(rays, count, wall, hits);
        FAILS(standin_resensing_finish(resensing, &file, &error), STANDIN_ERROR_INVALID_ARGUMENT, "still rays");
        OK(standin_resensing_submit_hits(resensing, hits, count, &error));
    }
    OK(standin_resensing_progress(resensing, &progress, sizeof progress, &error));
    OK(standin_resensing_finish(resensing, &file, &error));
    standin_resensing_destroy(resensing);
    recording = take_recording(file);
    OK(standin_recording_info(recording, &after, sizeof after, &error));
    standin_recording_destroy(recording);
    CHECK(before.world_bytes > 0 && after.world_bytes == 0 && after.steps == 100 && progress.found_steps == 100);
    return progress.agreement;
}

int main(void) {
    StandinSchema* schema = parse(GAME);
    StandinRecording *bold = record(schema, "bold", 1), *shy = record(schema, "shy", 0);
    const StandinRecording* people[] = {bold, shy};
    StandinPolicy *untrained, *policy = train(schema, people, &untrained);
    StandinContext* context = new_context(schema);
    const StandinAgent bot = new_agent(context, STANDIN_SOURCE_POLICY);
    const double place[3] = {0};

    FAILS(standin_agent_hold(context, bot, place, 0, &error), STANDIN_ERROR_INVALID_ARGUMENT, "--goals");
    OK(standin_agent_set_policy(context, bot, policy, &error));
    orders(context, bot);
    named_styles(context, bot);
    OK(standin_agent_set_policy(context, bot, untrained, &error));
    CHECK(shots(context, bot, fit(untrained, bold)) > 16 && shots(context, bot, fit(untrained, shy)) < 4);
    CHECK(sense_again(20) == 1 && sense_again(30) == 0);

    OK(standin_context_destroy(context, &error));
    standin_policy_destroy(policy);
    standin_policy_destroy(untrained);
    standin_recording_destroy(shy);
    standin_recording_destroy(bold);
    standin_schema_destroy(schema);
    return 0;
}

/* Bots of another game take orders, styles and sight levels, while their play is recorded with its world. */
#include "soak.h"

static const char SCHEMA[] =
    "decisions_per_second = 2\n"
    "classes = ['player']\n"
    "buttons = [{ name = 'fire' }]\n"
    "[sight]\n"
    "yaws = [-40, -30, -20, -10, 0, 10, 20, 30, 40]\n"
    "pitches = [-20, -10, 0, 10, 20]\n"
    "range = 6\n"
    "layers = [{ name = 'world' }, { name = 'foe', classes = ['player'], team = 'foe' }]\n";
static const char* const STYLES[] = {"bold", "shy"};

enum { BOTS = RESIDENTS + 2, MOST_RAYS = 1024 };

static StandinContext* context;
static StandinScene* level;
static StandinNav* nav;
static StandinPolicy* policy;
static StandinRecorder* recorder;
static StandinAgent bots[BOTS];
static StandinEntity bodies[BOTS];
static unsigned long arrivals, orders, arrived, restyled;

static void cast(const StandinContext* stage) {
    static StandinHit hits[MOST_RAYS];
    const StandinRay* rays;
    uint64_t ticket;
    size_t count;
    OK(standin_context_list_rays(stage, &ticket, &rays, &count, &error));
    CHECK(count <= MOST_RAYS);
    OK(standin_scene_cast(level, rays, count, hits, &error));
    OK(standin_context_submit_hits(stage, ticket, hits, count, &error));
}

/* A script that walks to and fro, and always fires or never does. */
static StandinRecording* record_style(const StandinSchema* schema, uint32_t style) {
    StandinContext* stage = new_context(schema);
    const StandinAgent script = new_agent(stage, STANDIN_SOURCE_SCRIPT);
    const StandinAction input = {.buttons = style};
    StandinRecorder* tape = new_tape(stage, script);
    OK(standin_agent_set_tag(stage, script, "player", STYLES[style], &error));
    for (int step = 0; step < 40; step++) {
        const StandinPose pose = {.position = {1 + abs(step - 20) * 0.5, 1, 0}};
        OK(standin_agent_set_pose(stage, script, &pose, &error));
        cast(stage);
        OK(standin_agent_set_input(stage, script, &input, STANDIN_INPUT_BEFORE_MOVEMENT, &error));
        OK(standin_context_step(stage, 500000, &error));
    }
    return end_tape(stage, tape);
}

static void train(const StandinSchema* schema) {
    StandinRecording* own[] = {record_style(schema, 0), record_style(schema, 1)};
    const StandinRecording* people[] = {own[0], own[1]};
    StandinTrainDef def = tiny_training();
    StandinSchema *with_goals, *with_both;
    StandinTrainer* trainer;
    StandinProgress progress;
    def.filters = 1;
    OK(standin_schema_with_goals(schema, &with_goals, &error));
    OK(standin_schema_with_styles(with_goals, "player", people, 2, &with_both, &error));
    OK(standin_trainer_create(STANDIN_VERSION, with_both, &def, people, 2, NULL, 0, &trainer, &error));
    OK(standin_trainer_advance(trainer, 40, &progress, sizeof progress, &error));
    policy = policy_of(trainer);
    OK(standin_trainer_destroy(trainer, &error));
    standin_schema_destroy(with_both);
    standin_schema_destroy(with_goals);
    for (int style = 0; style < 2; style++) standin_recording_destroy(own[style]);
}

static void arrive(uint32_t slot) {
    DEFAULTS(StandinAgentDef, def, standin_agent_def_init);
    def.entity = def.seed = ++arrivals;
    def.team = 1 + slot % 2;
    def.control = STANDIN_SOURCE_POLICY;
    OK(standin_agent_create(context, &def, &bots[slot], &error));
    OK(standin_agent_set_policy(context, bots[slot], policy, &error));
    OK(standin_agent_set_recorder(context, bots[slot], recorder, &error));
    bodies[slot] = (StandinEntity){.id = def.entity, .team = def.team, .shape = STANDIN_SHAPE_SPHERE, .radius = 0.5f};
    draw_place(bodies[slot].center);
}

void orders_begin(void) {
    static const uint8_t cells[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    const double origin[3] = {0};
    StandinSchema* schema = parse(SCHEMA);
    level = new_level();
    train(schema);
    context = new_context(schema);
    standin_schema_destroy(schema);
    DEFAULTS(StandinNavDef, nav_def, standin_nav_def_init);
    OK(standin_nav_create(STANDIN_VERSION, &nav_def, &nav, &error));
    OK(standin_nav_add_grid(nav, 0, origin, SIDE / 3, 3, cells, sizeof cells, NULL, 0, &error));
    DEFAULTS(StandinRecorderDef, def, standin_recorder_def_init);
    def.buffer_bytes = 256 * 1024;
    def.keep_world = 1;
    OK(standin_recorder_create(context, NULL, &def, &recorder, &error));
    for (uint32_t slot = 0; slot < BOTS; slot++) arrive(slot);
}

static void direct(uint32_t slot) {
    const StandinAgent bot = bots[slot];
    StandinStyle *bold, *shy, *blend;
    double place[3];
    draw_place(place);
    switch (orders++ % 7) {
        case 0:
            OK(standin_agent_hold(context, bot, place, 2, &error));
            break;
        case 1:
            OK(standin_agent_follow(context, bot, bodies[(slot + 1) % BOTS].id, 2, &error));
            break;
        case 2:
            OK(standin_agent_stop(context, bot, &error));
            break;
        case 3:
            OK(standin_agent_roam(context, bot, &error));
            break;
        default:
            OK(standin_agent_go_to(context, bot, place, 1, &error));
    }
    OK(standin_agent_set_sight_level(context, bot, draw(3), &error));
    OK(standin_style_named(STYLES[0], &bold, &error));
    OK(standin_style_named(STYLES[1], &shy, &error));
    OK(standin_style_blend(bold, shy, (float)draw(11) / 10, &blend, &error));
    OK(standin_agent_set_style(context, bot, restyled++ % 4 ? blend : NULL, &error));
    standin_style_destroy(bold);
    standin_style_destroy(shy);
    standin_style_destroy(blend);
}

/* The host carries each bot towards its goal, so nothing here depends on how well it walks. */
static void carry(uint32_t slot) {
    StandinOrderStatus status;
    StandinPose pose = {.eye_offset = {0, 0, 1}};
    double* feet = bodies[slot].center;
    OK(standin_agent_order_status(context, bots[slot], &status, sizeof status, &error));
    arrived += status.order == STANDIN_ORDER_GO_TO && status.state == STANDIN_ORDER_STATE_ARRIVED;
    const double far = hypot(status.goal[0] - feet[0], status.goal[1] - feet[1]);
    for (int axis = 0; status.has_goal && far > 0.3 && axis < 2; axis++)
        feet[axis] += 0.3 * (status.goal[axis] - feet[axis]) / far;
    memcpy(pose.position, feet, sizeof pose.position);
    OK(standin_agent_set_pose(context, bots[slot], &pose, &error));
}

void orders_frame(long frame) {
    StandinBuffer* bytes;
    DEFAULTS(StandinPathDef, path, standin_path_def_init);
    for (uint32_t slot = 0; slot < BOTS; slot++) carry(slot);
    OK(standin_context_set_entities(context, bodies, BOTS, sizeof *bodies, &error));
    OK(standin_context_find_ways(context, nav, &path, 100, &error));
    cast(context);
    OK(standin_context_step(context, FRAME_US, &error));
    if (!every(frame, 1)) return;
    direct(draw(BOTS));
    OK(standin_recorder_flush(recorder, &error));
    OK(standin_recorder_drain(recorder, &bytes, &error));
    standin_buffer_destroy(bytes);
    if (!every(frame, 10)) return;
    const uint32_t leaver = draw_visitor(BOTS);
    OK(standin_agent_destroy(context, bots[leaver], &error));
    arrive(leaver);
}

void orders_end(void) {
    StandinRecorderStats recorded;
    OK(standin_recorder_stats(recorder, &recorded, sizeof recorded, &error));
    printf("%lu orders, styles and sight levels; %lu decisions recorded with their world\n", orders,
           (unsigned long)recorded.steps);
    CHECK(arrived > 0 && recorded.steps > 0 && recorded.dropped_steps == 0);
    OK(standin_context_destroy(context, &error));
    OK(standin_recorder_destroy(recorder, &error));
    standin_policy_destroy(policy);
    standin_nav_destroy(nav);
    standin_scene_destroy(level);
}

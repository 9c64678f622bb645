/* `write NAME PATH` makes one sample file in the library's newest format, and prints what it holds. */
#include "../c/ring.h"
#include "describe.h"

#define COMMON_SCHEMA                                                                                       \
    "decisions_per_second = 10\n"                                                                           \
    "classes = ['foe']\n"                                                                                   \
    "features = [{ name = 'cue' }, { name = 'health' }]\n"                                                  \
    "sounds = [{ name = 'shot' }]\n"                                                                        \
    "hearing = { directions = 4 }\n"                                                                        \
    "bearings = [{ name = 'foe', classes = ['foe'] }]\n"                                                    \
    "velocity = { range = 5 }\n"                                                                            \
    "sight = { yaws = [-20, 0, 20], layers = [{ name = 'world' }, { name = 'foe', classes = ['foe'] }] }\n" \
    "choices = [{ name = 'gun', options = ['a', 'b'] }]\n"

static const char SCHEMA[] = COMMON_SCHEMA
    "aim = { yaws = [-10, 0, 10] }\n"
    "buttons = [{ name = 'fire' }, { name = 'jump' }]\n"
    "axes = [{ name = 'lean', bins = 3 }]\n";

static const char* path;

static void save(StandinBuffer* file) { OK(standin_write_file(path, CONTENTS(file), &error)); }

static StandinRecording* record_script(const StandinRecorderDef* tape) {
    StandinContext* context = new_context(parse(SCHEMA));
    StandinAgent script;
    StandinRecorder* recorder;
    StandinRecording* written;
    DEFAULTS(StandinAgentDef, def, standin_agent_def_init);
    def.control = STANDIN_SOURCE_SCRIPT;
    def.aim_source = STANDIN_AIM_FROM_INPUT;
    def.team = 1;
    def.phase = 0;
    OK(standin_agent_create(context, &def, &script, &error));
    OK(standin_recorder_create(context, path, tape, &recorder, &error));
    OK(standin_agent_set_recorder(context, script, recorder, &error));
    for (int frame = 0; frame < 32; frame++) {
        const int cue = frame * frame % 7 < 2;
        const StandinAction input = {10.0f * cue, 0, cue ? 1 : 2, {(uint8_t)cue}, {(float)(frame % 5) / 4}};
        OK(standin_agent_set_tag(context, script, "side", frame < 24 ? "attack" : "défense", &error));
        OK(standin_agent_set_input(context, script, &input, STANDIN_INPUT_BEFORE_MOVEMENT, &error));
        sense_and_step(context, &script, 1, frame);
        if (frame % 16 == 12) OK(standin_agent_record_event(context, script, "kill", (float)frame, &error));
    }
    OK(standin_context_destroy(context, &error));
    OK(standin_recorder_destroy(recorder, &error));
    OK(standin_recording_load(path, &written, &error));
    return written;
}

static void recording(void) {
    DEFAULTS(StandinRecorderDef, tape, standin_recorder_def_init);
    describe_recording(record_script(&tape));
}

/* Only `jump` is dictated, and it is down in every other step. */
static void overridden(void) {
    StandinContext* context = new_context(parse(SCHEMA));
    const StandinAgent bot = new_bot(context, first_policy());
    StandinRecorder* recorder;
    StandinRecording* written;
    DEFAULTS(StandinRecorderDef, tape, standin_recorder_def_init);
    DEFAULTS(StandinOverride, dictated, standin_override_init);
    OK(standin_recorder_create(context, path, &tape, &recorder, &error));
    OK(standin_agent_set_recorder(context, bot, recorder, &error));
    for (int frame = 0; frame < 12; frame++) {
        dictated.buttons = 2;
        dictated.action.buttons = frame % 2 ? 2 : 0;
        OK(standin_agent_set_override(context, bot, &dictated, &error));
        sense_and_step(context, &bot, 1, frame);
    }
    OK(standin_context_destroy(context, &error));
    OK(standin_recorder_destroy(recorder, &error));
    OK(standin_recording_load(path, &written, &error));
    describe_shown(written);
}

static StandinTrainer* trained_for(const StandinSchema* schema, uint64_t steps) {
    const StandinRecording* shown = first_recording();
    StandinTrainer* trainer;
    StandinProgress progress;
    StandinTrainDef def = tiny_training();
    def.lstm[0] = 4;
    def.after[0] = 8;
    def.state_encoder = def.hearing_encoder = def.bearing_encoder = def.filters = 2;
    def.after[1] = def.patience = 0;
    def.epochs = 40;
    def.learning_rate = 0.02f;
    OK(standin_trainer_create(STANDIN_VERSION, schema, &def, &shown, 1, &shown, 1, &trainer, &error));
    OK(standin_trainer_advance(trainer, steps, &progress, sizeof progress, &error));
    return trainer;
}

static StandinTrainer* trained(uint64_t steps) { return trained_for(parse(SCHEMA), steps); }

static void policy(void) {
    const StandinTrainer* trainer = trained(UINT64_MAX);
    StandinBuffer* file;
    StandinScore score;
    OK(standin_trainer_policy(trainer, &file, &error));
    save(file);
    /* A policy that ignored its senses would play the same however its weights were misread. */
    OK(standin_trainer_score(trainer, &score, sizeof score, &error));
    CHECK(score.nll < 0.75 * score.marginal_nll);
    describe_policy(policy_of(trainer));
#ifdef STANDIN_ORDER_GO_TO
    /* Since 0.2, a new trainer's weights are for scaled inputs, and a file's are not. */
    const StandinRecording* shown = first_recording();
    const StandinTrainDef def = tiny_training();
    StandinTrainer* further;
    OK(standin_trainer_from_policy(STANDIN_VERSION, CONTENTS(file), &def, &shown, 1, &shown, 1, &further, &error));
    trainer = further;
#endif
    describe_float_weights(trainer);
}

static void stripped(void) {
    const StandinTrainer* trainer = trained(UINT64_MAX);
    StandinBuffer *whole, *file;
    OK(standin_trainer_policy(trainer, &whole, &error));
    OK(standin_policy_strip(CONTENTS(whole), &file, &error));
    save(file);
    describe_policy(policy_of(trainer));
}

/* The header of 0.1 lacks it. */
StandinResult standin_policy_with_temperature(const void*, size_t, float, StandinBuffer**, StandinError*);

static void cooled(void) {
    StandinBuffer *plain, *file;
    StandinPolicy* cool;
    OK(standin_trainer_policy(trained(640), &plain, &error));
    OK(standin_policy_with_temperature(CONTENTS(plain), 0.25f, &file, &error));
    save(file);
    OK(standin_policy_from_memory(CONTENTS(file), &cool, &error));
    describe_policy(cool);
}

/* The gun is the index of the smaller feature, which comes out alike on any runtime. */
static void imported(void) {
    /* A float tensor with an open batch and two columns, after its name. */
#define TWO_COLUMNS "\x12\x0f\x0a\x0d\x08\x01\x12\x09\x0a\x03\x12\x01n\x0a\x02\x08\x02"
    static const char model[] =
        "\x08\x08"                              /* IR 8 */
        "\x42\x02\x10\x11"                      /* opset 17 */
        "\x3a\x3c\x12\x01g"                     /* the graph g */
        "\x0a\x0b\x0a\x01x\x12\x01y\x22\x03Neg" /* y = -x */
        "\x5a\x14\x0a\x01x" TWO_COLUMNS "\x62\x14\x0a\x01y" TWO_COLUMNS;
    const char* mapping =
        "inputs = [{ name = 'x', from = 'features' }]\n"
        "actions = [{ output = 'y', to = 'choice', name = 'gun', holds = 'scores' }]\n";
    StandinBuffer* file;
    StandinPolicy* graph;
    need_runtime();
    OK(standin_onnx_import(model, sizeof model - 1, mapping, parse(COMMON_SCHEMA), &file, NULL, &error));
    save(file);
    OK(standin_policy_from_memory(CONTENTS(file), &graph, &error));
    describe_policy(graph);
}

static void checkpoint(void) {
    const StandinTrainer* trainer = trained(640);
    StandinBuffer* file;
    OK(standin_trainer_checkpoint(trainer, &file, &error));
    save(file);
    describe_trainer(trainer);
}

static void lessons_with(const char* cues) {
    StandinLessons* set;
    StandinBuffer* file;
    OK(standin_lessons_create(parse(SCHEMA), cues, &set, &error));
    OK(standin_lessons_add_recording(set, first_recording(), &error));
    OK(standin_lessons_set_name(set, 1, "Fire on cue", &error));
    OK(standin_lessons_set_muted(set, 2, 1, &error));
    OK(standin_lessons_save(set, &file, &error));
    save(file);
    describe_lessons(set);
}

static void lessons(void) { lessons_with("cues = [{ name = 'feature.cue' }, { name = 'sight.foe.yaw' }]"); }

/* Bots in mid-play, with decisions still on their way. */
static StandinContext* playing(StandinAgent* bots, size_t count) {
    StandinContext* context = new_context(parse(SCHEMA));
    const StandinPolicy* shared = first_policy();
    DEFAULTS(StandinHandicap, handicap, standin_handicap_init);
    handicap.reaction_delay_us = 200000;
    handicap.aim_noise_deg = 1;
    for (size_t i = 0; i < count; i++) bots[i] = new_bot(context, shared);
    OK(standin_agent_set_handicap(context, bots[0], &handicap, &error));
    for (int frame = 0; frame < 9; frame++) sense_and_step(context, bots, count, frame);
    return context;
}

static void agent(void) {
    StandinAgent bot;
    StandinBuffer* file;
    const StandinContext* context = playing(&bot, 1);
    OK(standin_agent_save(context, bot, &file, &error));
    save(file);
    describe_play(context, &bot, 1);
}

static void context(void) {
    StandinAgent bots[2];
    StandinBuffer* file;
    const StandinContext* whole = playing(bots, 2);
    OK(standin_context_save(whole, &file, &error));
    save(file);
    describe_play(whole, bots, 2);
}

static void save_nav(const StandinNav* nav) {
    const double killer[] = {2, 5, 0}, victim[] = {10, 5, 0};
    const StandinRegionCosts costs = {.base = 0.25f};
    const uint64_t* regions;
    size_t count;
    StandinBuffer* file;
    OK(standin_nav_record_kill(nav, killer, victim, &error));
    OK(standin_nav_regions_near(nav, victim, 0, &regions, &count, &error));
    OK(standin_nav_set_costs(nav, regions, count, &costs, &error));
    OK(standin_nav_save(nav, STANDIN_NAV_ALL_PARTS, &file, &error));
    save(file);
    describe_nav(nav);
}

/* A jump leads east over a wall, and the way back is crouched. */
static void grid(void) {
    const uint8_t cells[] = {1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 2, 1};
    const double origin[] = {0, 4, 0};
    const StandinNavLink jump = {{4.5, 5.5, 0}, {10.5, 5.5, 0}, 0, 0};
    const StandinNav* nav = new_nav();
    OK(standin_nav_add_grid(nav, 3, origin, 3, 4, cells, LENGTH(cells), &jump, 1, &error));
    save_nav(nav);
}

static void mesh(void) {
    const StandinNav* nav = new_nav();
    StandinScene* scene;
    uint32_t done = 0;
    OK(standin_nav_add_mesh(nav, 7, RING_VERTICES[0], 16, RING_INDICES, 32, RING_SIZES, 8, NULL, NULL, NULL, 0,
                            &error));
    OK(standin_scene_create(SCREEN_VERTICES, 4, SCREEN_TRIANGLES, 2, &scene, &error));
    while (!done) OK(standin_nav_bake(nav, scene, 1000, &done, &error));
    save_nav(nav);
}

#define TOYS "state = [{ name = 'wind', range = [0, 10] }]\noptions = ['kite', 'ball', 'dart']"

static void weapons_with(const char* settings) {
    StandinWeapons* chooser;
    StandinBuffer* file;
    OK(standin_weapons_create(settings, 5, &chooser, &error));
    for (int use = 0; use < 30; use++) {
        const float wind = (float)(use * 3 % 11);
        StandinWeaponChoice choice;
        OK(standin_weapons_choose(chooser, &wind, 1, 7, &choice, sizeof choice, &error));
        if (use) OK(standin_weapons_reward(chooser, choice.ticket, choice.option ? 0.4f : wind / 10, &error));
    }
    OK(standin_weapons_save(chooser, &file, &error));
    save(file);
    describe_weapons(chooser);
}

static void weapons(void) { weapons_with(TOYS); }

static void duel(void) {
    StandinDuel* duellist;
    StandinBuffer* file;
    DEFAULTS(StandinDuelDef, def, standin_duel_def_init);
    OK(standin_duel_create(STANDIN_VERSION, &def, "player_success = 0.5\nnode_budget = 20", &duellist, &error));
    for (int frame = 0; frame < 50; frame++) fence(duellist, frame);
    OK(standin_duel_save(duellist, &file, &error));
    save(file);
    describe_duel(duellist);
}

#ifdef STANDIN_ORDER_GO_TO
#include "directing.h"

static void corrections(void) { lessons_with(""); }

static void bandit(void) { weapons_with(TOYS "\nlearner = 'bandit'"); }

static void world(void) {
    DEFAULTS(StandinRecorderDef, tape, standin_recorder_def_init);
    tape.keep_world = 1;
    describe_world(record_script(&tape));
}

static void directed(void) {
    const StandinRecording* shown = first_recording();
    StandinSchema *with_goals, *with_both;
    StandinBuffer* file;
    OK(standin_schema_with_goals(parse(SCHEMA), &with_goals, &error));
    OK(standin_schema_with_styles(with_goals, "side", &shown, 1, &with_both, &error));
    const StandinTrainer* trainer = trained_for(with_both, UINT64_MAX);
    OK(standin_trainer_policy(trainer, &file, &error));
    save(file);
    describe_policy(policy_of(trainer));
}

static StandinStyle* fitted_style(void) {
    const StandinRecording* shown = first_recording();
    StandinStyle* fitted;
    OK(standin_style_fit(directed_policy(), &shown, 1, &fitted, &error));
    return fitted;
}

static void style(void) {
    const StandinStyle* fitted = fitted_style();
    StandinBuffer* file;
    OK(standin_style_save(fitted, &file, &error));
    save(file);
    describe_style(fitted);
}

/* A styled bot, on its way around a wall. */
static void ordered(void) {
    const uint8_t cells[] = {1, 0, 1, 1, 0, 1, 1, 1, 1};
    const double origin[] = {-1, -1, 0}, beyond[] = {6.5, 0.5, 0};
    const StandinNav* nav = new_nav();
    const StandinPolicy* obedient = directed_policy();
    const StandinContext* whole = context_for(obedient);
    const StandinAgent bot = new_bot(whole, obedient);
    StandinBuffer* file;
    DEFAULTS(StandinPathDef, def, standin_path_def_init);
    OK(standin_nav_add_grid(nav, 0, origin, 3, 3, cells, LENGTH(cells), NULL, 0, &error));
    OK(standin_agent_set_style(whole, bot, fitted_style(), &error));
    OK(standin_agent_go_to(whole, bot, beyond, 0, &error));
    for (int frame = 0; frame < 3; frame++) {
        OK(standin_context_find_ways(whole, nav, &def, UINT64_MAX, &error));
        sense_and_step(whole, &bot, 1, frame);
    }
    OK(standin_agent_save(whole, bot, &file, &error));
    save(file);
    describe_errand(whole, bot);
}

/* The script's axis leaves the grid, so today's defaults fit a hand. */
static void handed(void) {
    const StandinTrainer* trainer = trained(UINT64_MAX);
    StandinBuffer* file;
    OK(standin_trainer_policy(trainer, &file, &error));
    save(file);
    describe_policy(policy_of(trainer));
}

/* It holds the speed that the next decision eases from. */
static void eased(void) {
    const StandinPolicy* played = handed_policy();
    const StandinContext* whole = context_for(played);
    const StandinAgent bot = new_bot(whole, played);
    StandinBuffer* file;
    for (int frame = 0; frame < 7; frame++) sense_and_step(whole, &bot, 1, frame);
    OK(standin_agent_save(whole, bot, &file, &error));
    save(file);
    describe_play(whole, &bot, 1);
}

/* With episodes that end in each way. */
static void played(void) {
    const StandinPolicy* player = handed_policy();
    StandinContext* whole = context_for(player);
    const StandinAgent bot = new_bot(whole, player);
    StandinRecorder* recorder;
    StandinRecording* written;
    DEFAULTS(StandinRecorderDef, tape, standin_recorder_def_init);
    OK(standin_recorder_create(whole, path, &tape, &recorder, &error));
    OK(standin_agent_set_recorder(whole, bot, recorder, &error));
    for (int frame = 0; frame < 12; frame++) {
        sense_and_step(whole, &bot, 1, frame);
        if (frame % 5 == 2) OK(standin_agent_record_event(whole, bot, "kill", 1, &error));
        if (frame == 3) OK(standin_agent_reset(whole, bot, &error));
        if (frame == 7) OK(standin_agent_cut_episode(whole, bot, &error));
    }
    OK(standin_recorder_destroy(recorder, &error));
    OK(standin_recording_load(path, &written, &error));
    describe_practice(practise_on(written));
}

static void practised(void) {
    StandinRecording* shown;
    StandinBuffer* file;
    OK(standin_recording_load("files/0.2/played.rec", &shown, &error));
    const StandinPractice* practice = practise_on(shown);
    OK(standin_practice_save(practice, &file, &error));
    save(file);
    describe_practice(practice);
}
#endif

int main(int count, char** arguments) {
    CHECK(count == 3);
    path = arguments[2];
#define SAMPLE(function, name) \
    if (!strcmp(arguments[1], name)) return function(), 0;
#include "samples.h"
    fprintf(stderr, "there is no sample %s\n", arguments[1]);
    return 1;
}

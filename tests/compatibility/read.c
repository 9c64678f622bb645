/* `read NAME PATH` opens one sample file of any version, and prints what it holds. */
#include "describe.h"

static char bytes[1 << 16];
static size_t size;

static void recording(void) {
    StandinRecording* loaded;
    OK(standin_recording_from_memory(bytes, size, &loaded, &error));
    describe_recording(loaded);
}

static void overridden(void) {
    StandinRecording* loaded;
    OK(standin_recording_from_memory(bytes, size, &loaded, &error));
    describe_shown(loaded);
}

static void playable(void) {
    StandinPolicy* loaded;
    OK(standin_policy_from_memory(bytes, size, &loaded, &error));
    describe_policy(loaded);
}

static StandinResult train_further(StandinTrainer** trainer) {
    const StandinRecording* shown = first_recording();
    const StandinTrainDef def = tiny_training();
    return standin_trainer_from_policy(STANDIN_VERSION, bytes, size, &def, &shown, 1, &shown, 1, trainer, &error);
}

static void policy(void) {
    StandinTrainer* trainer;
    playable();
    OK(train_further(&trainer));
    describe_float_weights(trainer);
}

static void stripped(void) {
    StandinTrainer* trainer;
    playable();
    CHECK(train_further(&trainer) != STANDIN_OK && strstr(error.message, "stripped"));
}

static void cooled(void) { playable(); }

static void imported(void) {
    need_runtime();
    playable();
}

static void checkpoint(void) {
    const StandinRecording* shown = first_recording();
    StandinTrainer* trainer;
    OK(standin_trainer_resume(STANDIN_VERSION, bytes, size, 1, &shown, 1, &shown, 1, &trainer, &error));
    describe_trainer(trainer);
}

static void lessons(void) {
    StandinLessons* loaded;
    OK(standin_lessons_from_memory(bytes, size, NULL, NULL, &loaded, &error));
    describe_lessons(loaded);
}

static void agent(void) {
    const StandinPolicy* played = first_policy();
    const StandinContext* fresh = context_for(played);
    const StandinAgent bot = new_bot(fresh, played);
    OK(standin_agent_restore(fresh, bot, bytes, size, &error));
    describe_play(fresh, &bot, 1);
}

static void context(void) {
    const StandinPolicy* played = first_policy();
    const StandinContext* fresh = context_for(played);
    /* A saved game holds its agents' ids too, so these must stay good. */
    const StandinAgent bots[] = {0x100000000, 0x100000001};
    OK(standin_context_restore(fresh, bytes, size, &played, 1, &error));
    describe_play(fresh, bots, 2);
}

static void grid(void) {
    const StandinNav* nav = new_nav();
    OK(standin_nav_add_saved(nav, bytes, size, &error));
    describe_nav(nav);
}

static void mesh(void) { grid(); }

static void weapons(void) {
    StandinWeapons* loaded;
    OK(standin_weapons_from_memory(bytes, size, &loaded, &error));
    describe_weapons(loaded);
}

static void duel(void) {
    StandinDuel* loaded;
    DEFAULTS(StandinDuelDef, def, standin_duel_def_init);
    OK(standin_duel_from_memory(STANDIN_VERSION, &def, bytes, size, &loaded, &error));
    describe_duel(loaded);
}

#ifdef STANDIN_ORDER_GO_TO
#include "directing.h"

static void corrections(void) { lessons(); }

static void bandit(void) { weapons(); }

static void world(void) {
    StandinRecording* loaded;
    OK(standin_recording_from_memory(bytes, size, &loaded, &error));
    describe_world(loaded);
}

static void directed(void) { playable(); }

static void style(void) {
    StandinStyle* loaded;
    OK(standin_style_from_memory(bytes, size, &loaded, &error));
    describe_style(loaded);
}

static void ordered(void) {
    const StandinPolicy* played = directed_policy();
    const StandinContext* fresh = context_for(played);
    const StandinAgent bot = new_bot(fresh, played);
    OK(standin_agent_restore(fresh, bot, bytes, size, &error));
    describe_errand(fresh, bot);
}

static void handed(void) { playable(); }

static void eased(void) {
    const StandinPolicy* played = handed_policy();
    const StandinContext* fresh = context_for(played);
    const StandinAgent bot = new_bot(fresh, played);
    OK(standin_agent_restore(fresh, bot, bytes, size, &error));
    describe_play(fresh, &bot, 1);
}

static void played(void) {
    StandinRecording* loaded;
    OK(standin_recording_from_memory(bytes, size, &loaded, &error));
    describe_practice(practise_on(loaded));
}

static void practised(void) {
    const StandinPractice* practice = new_practice();
    OK(standin_practice_resume(practice, bytes, size, &error));
    describe_practice(practice);
}
#endif

int main(int count, char** arguments) {
    CHECK(count == 3);
    FILE* file = fopen(arguments[2], "rb");
    CHECK(file != NULL);
    size = fread(bytes, 1, sizeof bytes, file);
    CHECK(feof(file) && fclose(file) == 0);
#define SAMPLE(function, name) \
    if (!strcmp(arguments[1], name)) return function(), 0;
#include "samples.h"
    fprintf(stderr, "there is no sample %s\n", arguments[1]);
    return 1;
}

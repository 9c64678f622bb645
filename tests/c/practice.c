/* A bot that was taught to fire on cue learns, in slices and as it plays, that holding its fire pays. */
#include "check.h"

enum { FRAMES = 120 };

/* Returns its shots. A slice of any round under way goes between frames. */
static int play(const StandinContext* context, StandinAgent bot, const StandinPractice* practice) {
    StandinRecorder* recorder;
    StandinRecording* recording;
    StandinPracticeProgress progress;
    int shots = 0;
    DEFAULTS(StandinRecorderDef, def, standin_recorder_def_init);
    def.overwrite = 1;
    OK(standin_recorder_create(context, "played.rec", &def, &recorder, &error));
    OK(standin_agent_set_recorder(context, bot, recorder, &error));
    for (int frame = 0; frame < FRAMES; frame++) {
        StandinFrameAction now;
        OK(standin_agent_set_feature(context, bot, 0, (float)(frame % 2), &error));
        OK(standin_context_step(context, 100000, &error));
        OK(standin_agent_action(context, bot, &now, sizeof now, &error));
        if (now.action.buttons) OK(standin_agent_record_event(context, bot, "shot", 1, &error));
        if (frame % 4 == 3) OK(standin_agent_cut_episode(context, bot, &error));
        OK(standin_practice_advance(practice, 1, &progress, sizeof progress, &error));
        shots += (int)now.action.buttons;
    }
    CHECK(progress.finished);
    OK(standin_agent_set_recorder(context, bot, NULL, &error));
    OK(standin_recorder_destroy(recorder, &error));
    OK(standin_recording_load("played.rec", &recording, &error));
    const StandinRecording* all[] = {recording};
    OK(standin_practice_begin_round(practice, all, 1, &error));
    FAILS(standin_practice_begin_round(practice, all, 1, &error), STANDIN_ERROR_INVALID_ARGUMENT, "under way");
    standin_recording_destroy(recording);
    return shots;
}

static StandinBuffer* clone_of_echo(const StandinSchema* schema) {
    StandinRecording* recording = record_echo(schema, "echo.rec");
    const StandinRecording* all[] = {recording};
    StandinTrainDef training = tiny_training();
    StandinTrainer* trainer;
    StandinProgress trained;
    StandinBuffer* file;
    training.temperature = 3;
    OK(standin_trainer_create(STANDIN_VERSION, schema, &training, all, 1, NULL, 0, &trainer, &error));
    OK(standin_trainer_advance(trainer, UINT64_MAX, &trained, sizeof trained, &error));
    OK(standin_trainer_policy(trainer, &file, &error));
    OK(standin_trainer_destroy(trainer, &error));
    standin_recording_destroy(recording);
    return file;
}

int main(void) {
    StandinSchema* schema =
        parse("decisions_per_second = 10\nfeatures = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }]");
    StandinContext* context = new_context(schema);
    StandinAgent bot = new_agent(context, STANDIN_SOURCE_POLICY);
    StandinBuffer *clone = clone_of_echo(schema), *saved, *warnings;
    const void* bytes = standin_buffer_data(clone);
    const size_t size = standin_buffer_size(clone);
    StandinPractice *practice, *resumed;
    StandinPolicy *playing, *newest;
    StandinPracticeRound round;
    uint32_t rounds;
    DEFAULTS(StandinPracticeDef, def, standin_practice_def_init);
    FAILS(standin_practice_create(STANDIN_VERSION, bytes, size, "shot=little", &def, &practice, &error),
          STANDIN_ERROR_INVALID_ARGUMENT, "is no reward");
    def.max_kl = 0.1f;
    OK(standin_practice_create(STANDIN_VERSION, bytes, size, "shot=-1,win=1", &def, &practice, &error));
    OK(standin_practice_policy(practice, &playing, &error));
    OK(standin_agent_set_policy(context, bot, playing, &error));

    const int first = play(context, bot, practice);
    int last = first;
    for (int lap = 0; lap < 50; lap++) {
        last = play(context, bot, practice);
        OK(standin_practice_policy(practice, &newest, &error));
        OK(standin_agent_replace_policy(context, bot, newest, &error));
        standin_policy_destroy(playing);
        playing = newest;
    }
    CHECK(first > FRAMES / 4 && last < first / 2);
    OK(standin_practice_round(practice, 0, &round, sizeof round, &error));
    CHECK(round.steps == FRAMES && round.episodes == FRAMES / 4 && round.distance == 0 && round.reward < -1);
    FAILS(standin_practice_round(practice, 50, &round, sizeof round, &error), STANDIN_ERROR_INVALID_ARGUMENT,
          "there are 50 rounds");
    OK(standin_practice_warnings(practice, &warnings, &error));
    CHECK(!memcmp(standin_buffer_data(warnings), "a reward never occurs", 21));

    OK(standin_practice_save(practice, &saved, &error));
    OK(standin_practice_create(STANDIN_VERSION, bytes, size, "shot=-1,win=1", &def, &resumed, &error));
    FAILS(standin_practice_resume(resumed, bytes, size, &error), STANDIN_ERROR_INVALID_ARGUMENT, "never practised");
    OK(standin_practice_resume(resumed, standin_buffer_data(saved), standin_buffer_size(saved), &error));
    OK(standin_practice_round_count(resumed, &rounds, &error));
    CHECK(rounds == 50);

    standin_practice_destroy(practice);
    standin_practice_destroy(resumed);
    standin_buffer_destroy(clone);
    standin_buffer_destroy(saved);
    standin_buffer_destroy(warnings);
    standin_policy_destroy(playing);
    OK(standin_context_destroy(context, &error));
    standin_schema_destroy(schema);
    return 0;
}

/* A tryout of a trainer's checkpoints, in a game that pays for each shot fired on cue. */
#include "check.h"

static double play(const StandinContext* context, StandinAgent bot, uint32_t seed) {
    int right = 0;
    OK(standin_agent_reset(context, bot, &error));
    for (int frame = 0; frame < 8; frame++) {
        const unsigned cue = seed >> frame & 1;
        StandinFrameAction now;
        OK(standin_agent_set_feature(context, bot, 0, (float)cue, &error));
        OK(standin_context_step(context, 100000, &error));
        OK(standin_agent_action(context, bot, &now, sizeof now, &error));
        right += now.action.buttons == cue;
    }
    return right;
}

static StandinTryout* with_candidates(const StandinSchema* schema) {
    StandinRecording* recording = record_echo(schema, "echo.rec");
    const StandinRecording* all[] = {recording};
    const StandinTrainDef training = tiny_training();
    StandinTrainer* trainer;
    StandinProgress trained;
    StandinBuffer* untrained;
    StandinTryout* tryout;
    DEFAULTS(StandinTryoutDef, def, standin_tryout_def_init);
    def.temperature_count = STANDIN_MAX_TEMPERATURES + 1;
    FAILS(standin_tryout_create(STANDIN_VERSION, &def, &tryout, &error), STANDIN_ERROR_INVALID_ARGUMENT,
          "temperature_count is 16");
    def.temperature_count = 1;
    def.temperatures[0] = 50;
    def.rounds = 120;
    OK(standin_tryout_create(STANDIN_VERSION, &def, &tryout, &error));

    OK(standin_trainer_create(STANDIN_VERSION, schema, &training, all, 1, NULL, 0, &trainer, &error));
    OK(standin_trainer_policy(trainer, &untrained, &error));
    OK(standin_tryout_add(tryout, "untrained", standin_buffer_data(untrained), standin_buffer_size(untrained), &error));
    OK(standin_trainer_advance(trainer, UINT64_MAX, &trained, sizeof trained, &error));
    FAILS(standin_tryout_add_trainer(tryout, "", NULL, &error), STANDIN_ERROR_NULL_POINTER, "`trainer`");
    OK(standin_tryout_add_trainer(tryout, "taught", trainer, &error));
    OK(standin_trainer_destroy(trainer, &error));
    standin_buffer_destroy(untrained);
    standin_recording_destroy(recording);
    return tryout;
}

int main(void) {
    StandinSchema* schema =
        parse("decisions_per_second = 10\nfeatures = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }]");
    StandinContext* context = new_context(schema);
    const StandinAgent bot = new_agent(context, STANDIN_SOURCE_POLICY);
    StandinTryout* tryout = with_candidates(schema);
    StandinTryoutRound round;
    StandinTryoutStanding standing;
    StandinPolicy* policy;

    OK(standin_tryout_standing(tryout, 0, &standing, sizeof standing, &error));
    CHECK(!strcmp(standing.name, "untrained") && standing.rounds == 0 && standing.score_error < 0);
    OK(standin_tryout_next_round(tryout, &round, sizeof round, &error));
    OK(standin_tryout_abandon(tryout, round.ticket, &error));
    FAILS(standin_tryout_report(tryout, round.ticket, 1, &error), STANDIN_ERROR_STALE_ID, "ticket");
    for (;;) {
        OK(standin_tryout_next_round(tryout, &round, sizeof round, &error));
        if (!round.ticket) break;
        OK(standin_tryout_policy(tryout, round.candidate, &policy, &error));
        OK(standin_agent_set_policy(context, bot, policy, &error));
        standin_policy_destroy(policy);
        OK(standin_tryout_report(tryout, round.ticket, play(context, bot, round.seed), &error));
    }

    StandinTryoutProgress progress;
    StandinBuffer *best, *table;
    float temperature;
    OK(standin_tryout_progress(tryout, &progress, sizeof progress, &error));
    OK(standin_tryout_standing(tryout, progress.best, &standing, sizeof standing, &error));
    CHECK(progress.finished && progress.played == progress.rounds && progress.candidates > 4);
    CHECK(strstr(standing.name, "taught, ") && standing.score > 7 && standing.lead > 5 * standing.lead_error);
    OK(standin_tryout_file(tryout, progress.best, &best, &error));
    OK(standin_policy_from_memory(standin_buffer_data(best), standin_buffer_size(best), &policy, &error));
    OK(standin_policy_temperature(policy, &temperature, &error));
    CHECK(temperature == standing.temperature && temperature < 50);
    OK(standin_tryout_table(tryout, &table, &error));
    CHECK(!memcmp(standin_buffer_data(table), "Policy ", 7));

    standin_buffer_destroy(table);
    standin_buffer_destroy(best);
    standin_policy_destroy(policy);
    standin_tryout_destroy(tryout);
    standin_schema_destroy(schema);
    OK(standin_context_destroy(context, &error));
    return 0;
}

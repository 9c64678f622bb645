// A round of practice through the wrapper. It runs under valgrind.
#include <standin.hpp>

#include "check.hpp"

using namespace standin;

/// A script plays where there is no policy. Shots are events.
static Recording play(const Schema& schema, const Policy& policy) {
    Context context = *Context::create(schema);
    const Agent agent = *context.create_agent();
    const Recorder recorder = *context.create_recorder(nullptr);
    CHECK(agent.set_control(policy ? STANDIN_SOURCE_POLICY : STANDIN_SOURCE_SCRIPT) && agent.set_recorder(recorder));
    CHECK(!policy || (!agent.replace_policy(policy) && agent.set_policy(policy) && agent.replace_policy(policy)));
    for (std::uint64_t frame = 0; frame < 80; frame++) {
        StandinAction input{};
        input.buttons = frame / 2 % 2;
        CHECK((policy || agent.set_input(input, STANDIN_INPUT_BEFORE_MOVEMENT)) && context.step(100000));
        CHECK(!agent.action()->action.buttons || agent.record_event("shot"));
        CHECK(frame % 4 < 3 || agent.reset());
    }
    CHECK(recorder.close());
    return *Recording::from_memory(*recorder.drain());
}

int main() {
    const Schema schema =
        *Schema::parse("decisions_per_second = 10\nfeatures = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }]");
    const Recording shown[] = {play(schema, Policy())};
    auto def = defaults<StandinTrainDef>();
    def.epochs = 1, def.before[0] = 8, def.lstm[0] = 4, def.after[0] = 0;
    Trainer trainer = *Trainer::create(schema, def, shown);
    CHECK(trainer.advance(UINT64_MAX));
    const Buffer clone = *trainer.policy();

    Practice practice = *Practice::create(clone, "shot=-1,win"), resumed = *Practice::create(clone, "shot=-1,win");
    const Recording played[] = {play(schema, *practice.policy())};
    CHECK(!practice.begin_round(shown) && !Dataset::from_practice(practice) && practice.begin_round(played));
    CHECK(Dataset::from_practice(practice)->info()->max_kl > 0 && practice.advance(UINT64_MAX)->finished);
    CHECK(practice.round(0)->steps == 80 && practice.round(0)->reward < 0 && practice.warnings()->count() == 1);
    CHECK(resumed.resume(*practice.save()) && *resumed.round_count() == 1);
    CHECK(resumed.policy()->info()->fingerprint != Policy::from_memory(clone)->info()->fingerprint);
}

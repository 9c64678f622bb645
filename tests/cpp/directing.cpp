// Orders, styles and sensing again through the wrapper. It runs under valgrind.
#include <standin.hpp>
#include <string>
#include <vector>

#include "check.hpp"

using namespace standin;

namespace {

Schema sighted(const std::string& yaws) {
    const std::string toml = "decisions_per_second = 10\nbuttons = [{ name = 'fire' }]\n[sight]\nyaws = " + yaws +
                             "\npitches = [0]\nrange = 50\nlayers = [{ name = 'walls' }]";
    return *Schema::parse(toml.c_str());
}

Scene wall_at(double x) {
    const double corners[] = {x, -99, -9, x, 99, -9, x, 0, 99};
    const std::uint32_t triangle[] = {0, 1, 2};
    return *Scene::create(corners, 3, triangle, 1);
}

void frame(Context& context, Agent agent, const Scene& scene, Point place) {
    StandinPose pose{};
    std::copy(place.begin(), place.end(), pose.position);
    CHECK(agent.set_pose(pose));
    const RayList list = *context.list_rays();
    std::vector<StandinHit> hits(list.rays.size());
    CHECK(scene.cast(list.rays, hits.data()) && context.submit_hits(list.ticket, hits) && context.step(100'000));
}

// A script that walks towards a wall, and always fires or never does.
Recording record(const Schema& schema, const char* player, bool fires) {
    auto def = defaults<StandinRecorderDef>();
    def.keep_world = 1;
    Context context = *Context::create(schema);
    const Recorder recorder = *context.create_recorder(nullptr, def);
    const Agent agent = *context.create_agent();
    const Scene scene = wall_at(20);
    StandinAction input{};
    input.buttons = fires;
    CHECK(agent.set_control(STANDIN_SOURCE_SCRIPT) && agent.set_tag("player", player) && agent.set_recorder(recorder));
    for (int step = 0; step < 100; step++) {
        CHECK((step % 20 || agent.reset()) && agent.set_input(input, STANDIN_INPUT_BEFORE_MOVEMENT));
        frame(context, agent, scene, {step % 20 * 0.5, 0, 0});
    }
    CHECK(agent.destroy() && recorder.close());
    return *Recording::from_memory(*recorder.drain());
}

Trainer prepare(const Schema& schema, Recordings people) {
    auto def = defaults<StandinTrainDef>();
    def.filters = 2;
    def.before[0] = def.lstm[0] = def.state_encoder = def.bearing_encoder = def.epochs = 8;
    def.after[0] = 0;
    def.batch = def.window = 4;
    def.weight_decay = def.dropout = 0;
    def.learning_rate = 0.03f;
    const Schema directed = *schema.with_goals()->with_styles("player", people);
    const std::vector<std::string_view> names = *directed.names(STANDIN_FIELD_STYLE);
    CHECK(names == std::vector<std::string_view>{"bold", "shy"} && !Schema().names(STANDIN_FIELD_STYLE));
    return *Trainer::create(directed, def, people);
}

void orders(Context& context, Agent bot) {
    const std::uint8_t cells[] = {1, 0, 1, 1, 0, 1, 1, 1, 1};
    const Scene scene = wall_at(20);
    Nav nav = *Nav::create();
    CHECK(nav.add_grid(0, {cells, 3, 4}) && bot.go_to({10, 2, 0}));
    const auto status_at = [&](Point place) {
        for (int step = 0; step < 7; step++) {
            frame(context, bot, scene, place);
            CHECK(context.find_ways(nav));
        }
        return *bot.order_status();
    };
    const StandinOrderStatus status = status_at({2, 2, 0});
    CHECK(status.state == STANDIN_ORDER_STATE_UNDER_WAY && status.remaining > 16);
    CHECK(status_at({10, 3, 0}).state == STANDIN_ORDER_STATE_ARRIVED);
    CHECK(bot.hold({10, 6, 0}, 4) && status_at({10, 3, 0}).state == STANDIN_ORDER_STATE_ARRIVED);
    CHECK(bot.follow(7) && status_at({}).state == STANDIN_ORDER_STATE_NO_WAY);
    CHECK(bot.stop() && bot.order_status()->order == STANDIN_ORDER_STOP && bot.roam());
}

void styles(Context& context, Agent bot, const Policy& untrained, Recordings people) {
    auto sure = defaults<StandinHandicap>();
    sure.temperature = 0;
    CHECK(bot.set_handicap(sure));
    const Scene scene = wall_at(20);
    const auto shots = [&](const Result<Style>& style) {
        CHECK(style && bot.set_style(*style) && bot.reset());
        std::uint64_t fired = 0;
        for (int step = 0; step < 20; step++) {
            frame(context, bot, scene, {});
            fired += bot.action()->action.buttons;
        }
        return fired;
    };
    const Style bold = *Style::named("bold"), shy = *Style::named("shy");
    CHECK(shots(bold.blend(shy, 0.05f)) > 16 && shots(bold.blend(shy, 0.95f)) < 4);
    CHECK(bot.set_policy(untrained) && shots(Style::fit(untrained, {&people[1], 1})) < 4);
    CHECK(write_file("new.style", *Style::fit(untrained, {&people[0], 1})->save()) &&
          shots(Style::load("new.style")) > 16);
    CHECK(Style::load("missing.style").code() == STANDIN_ERROR_IO && Style::load(".").code() == STANDIN_ERROR_IO);
    CHECK(write_file("empty.style", {}) && Style::load("empty.style").code() == STANDIN_ERROR_INVALID_FILE);
}

void sensing_again(const Recording& first) {
    const Schema wide = sighted("[-30, 0, 30]");
    const Result<Resensed> again = resense(first, wide, wall_at(20));
    CHECK(again && again->progress.agreement == 1 && first.info()->world_bytes > 0);
    std::vector<float> found(3 * 20), direct(found.size());
    CHECK(Recording::from_memory(again->file)->read_observations(0, found));
    CHECK(record(wide, "shy", false).read_observations(0, direct) && found == direct);

    const Result<Resensed> elsewhere = resense(first, wide, wall_at(30));
    CHECK(std::strstr(elsewhere.message(), "few of the rays") && !elsewhere->file);
    CHECK(resense(first, wide, wall_at(30), nullptr, 0) && !resense(first, wide, Scene()));
    CHECK(resense(first, wide, wall_at(20), "attic").code() == STANDIN_ERROR_UNKNOWN_NAME);
}

}  // namespace

int main() {
    const Schema schema = sighted("[-10, 0, 10]");
    const Recording people[] = {record(schema, "bold", true), record(schema, "shy", false)};
    Trainer trainer = prepare(schema, people);
    const Policy untrained = *Policy::from_memory(*trainer.policy());
    CHECK(trainer.advance(UINT64_MAX));
    const Policy policy = *Policy::from_memory(*trainer.policy());
    Context context = *Context::create(schema);
    const Agent bot = *context.create_agent();
    CHECK(!bot.go_to({}) && bot.set_policy(policy));
    orders(context, bot);
    styles(context, bot, untrained, people);
    sensing_again(people[1]);
}

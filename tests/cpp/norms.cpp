// Social norms through the wrapper. It runs under valgrind.
#include <algorithm>
#include <cmath>
#include <map>
#include <standin.hpp>
#include <string_view>
#include <vector>

#include "check.hpp"

using namespace standin;
using Ids = std::vector<std::uint64_t>;

constexpr std::uint64_t door = 100, frame_us = 50000;

/// A door at the origin, and three actors that have asked for it.
struct Doorway {
    Society society = *Society::create();
    std::map<std::uint64_t, Point> feet{{1, {1.5, 0, 0}}, {2, {2, 0, 0}}, {3, {2.5, 0, 0}}};
    std::map<std::uint64_t, std::vector<std::uint32_t>> phases;

    explicit Doorway(const Norms& norms) {
        auto def = defaults<StandinResourceDef>();
        def.two_sided = 1;
        CHECK(society.set_resource(door, def));
        for (const auto& [actor, place] : feet) {
            CHECK(society.set_actor(actor, norms) && society.set_position(actor, place));
            CHECK(society.request(actor, door));
        }
    }

    Ids order_of_passing() {
        Ids order;
        for (int frame = 0; frame < 400; frame++) {
            for (auto& [actor, place] : feet) {
                const StandinActorStatus status = *society.status(actor);
                const double x = status.destination[0] - place[0], y = status.destination[1] - place[1];
                const double share = 0.07 / std::max(0.07, std::hypot(x, y));
                place = {place[0] + x * share, place[1] + y * share, 0};
                CHECK(society.set_position(actor, place));
            }
            CHECK(society.step(frame_us));
            for (StandinPhaseChange change; (change = *society.poll_event()).actor;) {
                phases[change.actor].push_back(change.phase);
                if (change.phase != STANDIN_PHASE_ENGAGED) continue;
                CHECK(change.resource == door && society.leave(change.actor));
                order.push_back(change.actor);
            }
        }
        return order;
    }
};

static void norms_and_facts_set_the_order() {
    Doorway polite(*Norms::preset("arrival,elders-first"));
    CHECK(polite.society.set_actor_fact(3, "elderly", 1) && polite.order_of_passing() == Ids{3, 1, 2});
    CHECK(polite.phases[2] == std::vector<std::uint32_t>{STANDIN_PHASE_APPROACHING, STANDIN_PHASE_WAITING,
                                                         STANDIN_PHASE_ENGAGING, STANDIN_PHASE_ENGAGED,
                                                         STANDIN_PHASE_IDLE});

    Doorway indebted(*Norms::parse("facts = ['owes', 'strict']\n[[norms]]\npair = 'pair.owes and resource.strict'"));
    CHECK(indebted.society.set_pair_fact(2, 3, "owes", 1) && indebted.society.set_resource_fact(door, "strict", 1));
    CHECK(indebted.order_of_passing() == Ids{1, 3, 2});
}

static void a_host_with_its_own_senses() {
    auto def = defaults<StandinSocietyDef>();
    def.sight_range = 0;
    Society society = *Society::create(def);
    auto player = defaults<StandinActorDef>();
    player.untagged = 1;
    CHECK(society.set_resource(door, defaults<StandinResourceDef>()) && society.set_actor(9, player));
    CHECK(society.set_actor(1) && society.set_position(1, {2, 0, 0}) && society.request_any(1));
    CHECK(society.step(frame_us) && society.queue(1, door)->size() == 1 && society.perceive(1, 9));
    const Span<const std::uint64_t> queue = *society.queue(1, door);
    CHECK(Ids(queue.begin(), queue.end()) == Ids{9, 1});

    CHECK(society.remove_actor(9) && society.status(9).code() == STANDIN_ERROR_STALE_ID);
    CHECK(society.remove_resource(door) && society.request_any(1, Ids{door}).code() == STANDIN_ERROR_STALE_ID);
}

static void norms_that_failed_are_not_taken_for_none() {
    const Result<Norms> broken = Norms::parse("[[norms]]\nrank = 'actor.age'");
    CHECK(!broken && std::string_view(broken.message()).find("line 2") != std::string_view::npos);
    CHECK(Society::create()->set_actor(1, *broken).code() == STANDIN_ERROR_NULL_POINTER);
}

int main() {
    norms_and_facts_set_the_order();
    a_host_with_its_own_senses();
    norms_that_failed_are_not_taken_for_none();
}

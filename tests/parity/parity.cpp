// parity POLICY: the scene through the C++ wrapper, in right-handed axes with y up and 32 units a metre.
#include <standin.hpp>
#include <vector>

#include "../cpp/check.hpp"
#include "scene.h"

static void to_host(const double metres[3], double host[3]) {
    host[0] = 32 * metres[1];
    host[1] = 32 * metres[2];
    host[2] = -32 * metres[0];
}

int main(int, char** arguments) {
    auto def = standin::defaults<StandinContextDef>();
    def.forward = STANDIN_NEGATIVE_Z;
    def.up = STANDIN_POSITIVE_Y;
    def.handedness = STANDIN_RIGHT_HANDED;
    def.units_per_metre = 32;
    def.sensing_delay_us = 1;
    auto agent = standin::defaults<StandinAgentDef>();
    agent.entity = agent.team = 1;
    agent.seed = SCENE_SEED;
    const standin::Schema schema = *standin::Schema::preset("tactical-shooter");
    standin::Context context = *standin::Context::create(schema, def);
    const standin::Agent bot = *context.create_agent(agent);
    auto handicap = standin::defaults<StandinHandicap>();
    handicap.temperature = SCENE_TEMPERATURE;
    CHECK(bot.set_policy(*standin::Policy::load(arguments[1])) && bot.set_handicap(handicap));

    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        const SceneFrame now = scene_frame(frame);
        StandinPose pose{{}, {0, 16, 0}, {}, now.yaw_deg, now.pitch_deg};
        StandinEntity foe{2, {}, 0, 2, STANDIN_SHAPE_CAPSULE, 16, 32, {}, 0, 0};
        StandinSound shot{{}, 2, *schema.index(STANDIN_FIELD_SOUND, "shot"), 0};
        to_host(now.bot, pose.position);
        to_host(now.foe, foe.center);
        to_host(now.foe, shot.position);
        CHECK(bot.set_pose(pose) && bot.set_feature(*schema.index(STANDIN_FIELD_FEATURE, "health"), now.health));
        CHECK(context.set_entities({&foe, 1}) && context.add_sounds({&shot, static_cast<size_t>(now.foe_shoots)}));

        const standin::RayList list = *context.list_rays();
        std::vector<StandinHit> hits;
        for (const StandinRay& ray : list.rays) {
            const double origin[] = {-ray.origin[2] / 32, ray.origin[0] / 32, ray.origin[1] / 32};
            const double direction[] = {-ray.direction[2], ray.direction[0], ray.direction[1]};
            hits.push_back({static_cast<uint32_t>(hits.size()), 32 * room_distance(origin, direction), 0});
        }
        CHECK(context.submit_hits(list.ticket, hits) && context.step(SCENE_FRAME_US));
        const StandinAction action = bot.action()->action;
        print_action(action.turn_right_deg, action.turn_up_deg, action.buttons);
    }
}

/* parity POLICY [wrong]: the scene in the library's own axes. `wrong` misstates them, which must show. */
#include "../c/check.h"
#include "scene.h"

int main(int count, char** arguments) {
    StandinSchema* schema;
    StandinPolicy* policy;
    StandinContext* context;
    StandinAgent bot;
    DEFAULTS(StandinContextDef, def, standin_context_def_init);
    DEFAULTS(StandinAgentDef, agent, standin_agent_def_init);
    def.sensing_delay_us = 1;
    def.handedness = count > 2 ? STANDIN_RIGHT_HANDED : STANDIN_LEFT_HANDED;
    agent.entity = agent.team = 1;
    agent.seed = SCENE_SEED;
    OK(standin_schema_preset("tactical-shooter", &schema, &error));
    OK(standin_policy_load(arguments[1], &policy, &error));
    OK(standin_context_create(STANDIN_VERSION, schema, &def, &context, &error));
    OK(standin_agent_create(context, &agent, &bot, &error));
    OK(standin_agent_set_policy(context, bot, policy, &error));
    DEFAULTS(StandinHandicap, handicap, standin_handicap_init);
    handicap.temperature = SCENE_TEMPERATURE;
    OK(standin_agent_set_handicap(context, bot, &handicap, &error));

    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        SceneFrame now = scene_frame(frame);
        StandinPose pose = {{now.bot[0], now.bot[1], now.bot[2]}, {0, 0, 0.5f}, {0}, now.yaw_deg, now.pitch_deg};
        StandinEntity foe = {2, {now.foe[0], now.foe[1], now.foe[2]}, 0, 2, STANDIN_SHAPE_CAPSULE, 0.5f, 1, {0}, 0, 0};
        StandinSound shot = {{now.foe[0], now.foe[1], now.foe[2]}, 2, 2, 0};
        OK(standin_agent_set_pose(context, bot, &pose, &error));
        OK(standin_agent_set_feature(context, bot, 12, now.health, &error));
        OK(standin_context_set_entities(context, &foe, 1, sizeof foe, &error));
        OK(standin_context_add_sounds(context, &shot, (size_t)now.foe_shoots, sizeof shot, &error));

        uint64_t ticket;
        const StandinRay* rays;
        size_t listed;
        OK(standin_context_list_rays(context, &ticket, &rays, &listed, &error));
        for (uint32_t at = 0; at < listed; at++) {
            const double direction[3] = {rays[at].direction[0], rays[at].direction[1], rays[at].direction[2]};
            StandinHit hit = {at, room_distance(rays[at].origin, direction), 0};
            OK(standin_context_submit_hits(context, ticket, &hit, 1, &error));
        }
        StandinFrameAction chosen;
        OK(standin_context_step(context, SCENE_FRAME_US, &error));
        OK(standin_agent_action(context, bot, &chosen, sizeof chosen, &error));
        print_action(chosen.action.turn_right_deg, chosen.action.turn_up_deg, chosen.action.buttons);
    }
    standin_policy_destroy(policy);
    standin_schema_destroy(schema);
    return standin_context_destroy(context, &error);
}

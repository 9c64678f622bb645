/* Every function of weapon choice and the duel does its job, and refuses misuse. */
#include <math.h>

#include "check.h"

#define NEAR(found, expected) CHECK(fabs((found) - (expected)) < 1e-4)

static const char toys[] = "state = [{ name = 'wind', range = [0, 10] }]\noptions = ['kite', 'ball']\nexploration = 0";
static const double centre[] = {0, 0, 0}, ahead[] = {1, 0, 0}, aside[] = {0, 1, 0}, guard[] = {0.3, 0, 0};

/* Frees the buffer. */
static int says(StandinBuffer* buffer, const char* text) {
    int same = standin_buffer_size(buffer) == strlen(text) && !memcmp(standin_buffer_data(buffer), text, strlen(text));
    standin_buffer_destroy(buffer);
    return same;
}

static StandinWeaponChoice choose(const StandinWeapons* weapons, float wind, uint64_t in_hand) {
    StandinWeaponChoice choice;
    OK(standin_weapons_choose(weapons, &wind, 1, in_hand, &choice, sizeof choice, &error));
    return choice;
}

static void weapons_learn(void) {
    StandinWeapons *weapons, *restored;
    StandinBuffer* buffer;
    StandinWeaponsInfo info;
    float gale = 8, reward;
    OK(standin_weapons_create(toys, 1, &weapons, &error));
    OK(standin_weapons_names(weapons, &buffer, &error));
    CHECK(says(buffer, "wind\nkite\nball"));
    OK(standin_weapons_observe(weapons, &gale, 1, 0, 0.75f, &error));
    OK(standin_weapons_rules(weapons, &buffer, &error));
    CHECK(says(buffer, "If wind is 8.0, kite earns 0.75; it worked in 1 of 1 uses."));
    StandinWeaponChoice best = choose(weapons, gale, 3), forced = choose(weapons, gale, 2);
    CHECK(best.option == 0 && best.expected == 0.75f && !best.explores);
    CHECK(forced.option == 1 && forced.expected < 0 && forced.explores);

    /* A ticket outlives a saved game. */
    OK(standin_weapons_save(weapons, &buffer, &error));
    OK(standin_weapons_from_memory(standin_buffer_data(buffer), standin_buffer_size(buffer), &restored, &error));
    standin_buffer_destroy(buffer);
    OK(standin_weapons_reward(restored, forced.ticket, 1, &error));
    FAILS(standin_weapons_reward(restored, forced.ticket, 1, &error), STANDIN_ERROR_STALE_ID, "has had its reward");
    CHECK(choose(restored, gale, 3).option == 1 && choose(weapons, gale, 3).option == 0);
    OK(standin_weapons_info(restored, &info, sizeof info, &error));
    CHECK(info.state_count == 1 && info.option_count == 2 && info.nodes == 2);
    OK(standin_weapons_shot_reward(0.5f, 0.4f, &reward, &error));
    NEAR(reward, 0.22);
    standin_weapons_destroy(restored);
    standin_weapons_destroy(weapons);
}

static void weapons_refuse_misuse(void) {
    StandinWeapons* weapons = NULL;
    StandinWeaponChoice choice;
    StandinWeaponsInfo info;
    float state[] = {10, 2}, unknown[] = {NAN, 2}, reward;
    FAILS(standin_weapons_create("vigilence = 1", 0, &weapons, &error), STANDIN_ERROR_INVALID_ARGUMENT, "vigilence");
    FAILS(standin_weapons_from_memory(toys, sizeof toys, &weapons, &error), STANDIN_ERROR_INVALID_FILE, "");
    FAILS(standin_weapons_create(NULL, 0, NULL, &error), STANDIN_ERROR_NULL_POINTER, "out_weapons");
    FAILS(standin_weapons_reward(weapons, 1, 1, &error), STANDIN_ERROR_NULL_POINTER, "weapons");
    standin_weapons_destroy(weapons);

    OK(standin_weapons_create(NULL, 0, &weapons, &error));
#define CHOOSE(values, count, in_hand) \
    standin_weapons_choose(weapons, values, count, in_hand, &choice, sizeof choice, &error)
    FAILS(CHOOSE(state, 1, 1), STANDIN_ERROR_WRONG_LENGTH, "must have 2");
    FAILS(CHOOSE(NULL, 2, 1), STANDIN_ERROR_NULL_POINTER, "state");
    FAILS(CHOOSE(unknown, 2, 1), STANDIN_ERROR_NOT_FINITE, "state");
    FAILS(CHOOSE(state, 2, 16), STANDIN_ERROR_INVALID_ARGUMENT, "none of the 4");
    OK(CHOOSE(state, 2, 8));
    CHECK(choice.option == 3 && choice.ticket == 1);
    FAILS(standin_weapons_reward(weapons, 1, 2, &error), STANDIN_ERROR_INVALID_ARGUMENT, "reward");
    FAILS(standin_weapons_observe(weapons, state, 2, 4, 1, &error), STANDIN_ERROR_INVALID_ARGUMENT, "option");
    FAILS(standin_weapons_save(weapons, NULL, &error), STANDIN_ERROR_NULL_POINTER, "out_buffer");
    FAILS(standin_weapons_shot_reward(NAN, 1, &reward, &error), STANDIN_ERROR_NOT_FINITE, "distance");
    OK(standin_weapons_reward(weapons, 1, 1, &error));
    OK(standin_weapons_info(weapons, &info, sizeof info, &error));
    CHECK(info.nodes == 1);
    standin_weapons_destroy(weapons);
}

static StandinDuel* new_duel(const char* settings) {
    StandinDuel* duel;
    DEFAULTS(StandinDuelDef, def, standin_duel_def_init);
    OK(standin_duel_create(STANDIN_VERSION, &def, settings, &duel, &error));
    return duel;
}

static StandinDuelPose step(const StandinDuel* duel, const double* hand) {
    StandinDuelPose pose;
    OK(standin_duel_step(duel, hand, centre, 0, NULL, 0, 10000, &pose, sizeof pose, &error));
    return pose;
}

static StandinDuelInfo info_of(const StandinDuel* duel) {
    StandinDuelInfo info;
    OK(standin_duel_info(duel, &info, sizeof info, &error));
    return info;
}

static void a_still_paddle_blocks_only_what_meets_it(void) {
    StandinDuel* duel = new_duel("stage = 'stop'");
    StandinBuffer* names;
    OK(standin_duel_move_names(duel, &names, &error));
    CHECK(says(names, "attack\ndefend\nstop"));
    StandinDuelPose pose = step(duel, ahead);
    CHECK(pose.chosen == 2 && pose.wind_up == 0 && pose.contact == STANDIN_CONTACT_NONE);
    NEAR(pose.position[0], 0.3);
    CHECK(step(duel, guard).contact == STANDIN_CONTACT_BLOCKED);
    OK(standin_duel_reset(duel, &error));
    NEAR(step(duel, aside).position[1], 0.3);
    CHECK(step(duel, ahead).contact == STANDIN_CONTACT_NONE && step(duel, centre).contact == STANDIN_CONTACT_TOUCHED);

    OK(standin_duel_score(duel, 1, &error));
    OK(standin_duel_set_player_success(duel, 0.5f, &error));
    OK(standin_duel_score(duel, 0, &error));
    OK(standin_duel_score(duel, 0, &error));
    CHECK(info_of(duel).points_won == 2 && info_of(duel).points_lost == 1);
    NEAR(info_of(duel).effort, 0.88);
    OK(standin_duel_set_player_success(duel, -1, &error));
    NEAR(info_of(duel).effort, 1);
    standin_duel_destroy(duel);
}

static void a_saved_attack_goes_on_in_other_units(void) {
    StandinDuel *duel = new_duel("stage = 'attack'\nwind_up = 0.2"), *restored;
    StandinBuffer* file;
    const double centimetres[] = {100, 0, 0};
    NEAR(step(duel, ahead).wind_up, 0.05);
    OK(standin_duel_save(duel, &file, &error));
    DEFAULTS(StandinDuelDef, def, standin_duel_def_init);
    def.units_per_metre = 100;
    const void* data = standin_buffer_data(file);
    const size_t size = standin_buffer_size(file);
    FAILS(standin_duel_from_memory(STANDIN_VERSION, &def, data, size - 1, &restored, &error),
          STANDIN_ERROR_INVALID_FILE, "");
    OK(standin_duel_from_memory(STANDIN_VERSION, &def, data, size, &restored, &error));
    standin_buffer_destroy(file);
    for (int frame = 0; frame < 30; frame++) {
        NEAR(step(duel, ahead).position[0], step(restored, centimetres).position[0] / 100);
    }
    StandinDuelPose pose = step(restored, centimetres);
    CHECK(pose.wind_up == 1 && pose.position[0] > 35 && pose.velocity[0] > 100);
    standin_duel_destroy(restored);
    standin_duel_destroy(duel);
}

static void a_duel_refuses_misuse(void) {
    StandinDuel* duel = NULL;
    StandinDuelPose pose;
    const double nowhere[] = {NAN, 0, 0};
    const float stance = 1;
    DEFAULTS(StandinDuelDef, def, standin_duel_def_init);
    CHECK(standin_duel_def_init(NULL, sizeof def) == STANDIN_ERROR_NULL_POINTER);
    FAILS(standin_duel_create(STANDIN_VERSION + (1 << 16), &def, NULL, &duel, &error), STANDIN_ERROR_NEWER_VERSION, "");
    FAILS(standin_duel_create(STANDIN_VERSION, NULL, NULL, &duel, &error), STANDIN_ERROR_NULL_POINTER, "def");
    FAILS(standin_duel_create(STANDIN_VERSION, &def, "reach = 0", &duel, &error), STANDIN_ERROR_INVALID_ARGUMENT,
          "reach");
    def.up = def.forward;
    FAILS(standin_duel_create(STANDIN_VERSION, &def, NULL, &duel, &error), STANDIN_ERROR_INVALID_ARGUMENT, "");
    FAILS(standin_duel_reset(duel, &error), STANDIN_ERROR_NULL_POINTER, "duel");
    standin_duel_destroy(duel);

    duel = new_duel("state = [{ name = 'stance', voxel = 1 }]\nnode_budget = 20");
#define STEP(hand, yaw, count, out) \
    standin_duel_step(duel, hand, centre, yaw, &stance, count, 10000, out, sizeof pose, &error)
    FAILS(STEP(NULL, 0, 1, &pose), STANDIN_ERROR_NULL_POINTER, "hand");
    FAILS(STEP(nowhere, 0, 1, &pose), STANDIN_ERROR_NOT_FINITE, "hand");
    FAILS(STEP(ahead, INFINITY, 1, &pose), STANDIN_ERROR_NOT_FINITE, "yaw_deg");
    FAILS(STEP(ahead, 0, 0, &pose), STANDIN_ERROR_WRONG_LENGTH, "must have 1");
    FAILS(STEP(ahead, 0, 1, NULL), STANDIN_ERROR_NULL_POINTER, "out_pose");
    FAILS(standin_duel_set_player_success(duel, 2, &error), STANDIN_ERROR_INVALID_ARGUMENT, "player_success");
    CHECK(info_of(duel).nodes == 0);
    OK(STEP(ahead, 0, 1, &pose));
    CHECK(info_of(duel).nodes > 0 && info_of(duel).nodes <= 20);
    standin_duel_destroy(duel);
}

int main(void) {
    weapons_learn();
    weapons_refuse_misuse();
    a_still_paddle_blocks_only_what_meets_it();
    a_saved_attack_goes_on_in_other_units();
    a_duel_refuses_misuse();
    return 0;
}

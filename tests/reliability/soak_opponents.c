/* A weapon chooser and a duellist learn without end, from a player who never settles. */
#include "soak.h"

static StandinWeapons* weapons;
static StandinDuel* duel;
static StandinDuelDef duel_def;
static double hand[3];
static unsigned long choices;

static void new_point(void) {
    const double angle = draw(628) / 100.0;
    hand[0] = 1.2 * cos(angle);
    hand[1] = 1.2 * sin(angle);
    hand[2] = draw(100) / 100.0 - 0.5;
    OK(standin_duel_reset(duel, &error));
}

void opponents_begin(void) {
    /* Small limits, which the warm-up reaches. */
    OK(standin_weapons_create("max_nodes = 32", 1, &weapons, &error));
    OK(standin_duel_def_init(&duel_def, sizeof duel_def));
    OK(standin_duel_create(STANDIN_VERSION, &duel_def, "max_states = 128\nnode_budget = 20", &duel, &error));
    new_point();
}

static void shoot(void) {
    float state[2];
    StandinWeaponChoice choice;
    state[0] = (float)draw(50);
    state[1] = (float)draw(8);
    OK(standin_weapons_choose(weapons, state, 2, 1 + draw(15), &choice, sizeof choice, &error));
    /* Some shots are never heard of again. */
    if (++choices % 5) OK(standin_weapons_reward(weapons, choice.ticket, draw(11) / 10.0f, &error));
}

static void fence(void) {
    const double target[3] = {0};
    StandinDuelPose pose;
    for (int axis = 0; axis < 3; axis++) hand[axis] *= 0.8;
    OK(standin_duel_step(duel, hand, target, 0, NULL, 0, FRAME_US, &pose, sizeof pose, &error));
    if (pose.contact == STANDIN_CONTACT_NONE) return;
    OK(standin_duel_score(duel, pose.contact == STANDIN_CONTACT_TOUCHED, &error));
    new_point();
}

static void save_and_load_copies(void) {
    StandinBuffer* file;
    StandinWeapons* chooser;
    StandinDuel* duellist;
    OK(standin_weapons_save(weapons, &file, &error));
    OK(standin_weapons_from_memory(CONTENTS(file), &chooser, &error));
    standin_weapons_destroy(chooser);
    standin_buffer_destroy(file);
    OK(standin_duel_save(duel, &file, &error));
    OK(standin_duel_from_memory(STANDIN_VERSION, &duel_def, CONTENTS(file), &duellist, &error));
    standin_duel_destroy(duellist);
    standin_buffer_destroy(file);
}

void opponents_frame(long frame) {
    shoot();
    fence();
    if (every(frame, 60)) save_and_load_copies();
}

void opponents_end(void) {
    StandinWeaponsInfo rules;
    StandinDuelInfo score;
    OK(standin_weapons_info(weapons, &rules, sizeof rules, &error));
    OK(standin_duel_info(duel, &score, sizeof score, &error));
    printf("%lu weapons chosen, %lu points duelled\n", choices, (unsigned long)(score.points_won + score.points_lost));
    CHECK(rules.nodes > 0 && score.modelled_states > 0 && score.points_won > 0);
    standin_weapons_destroy(weapons);
    standin_duel_destroy(duel);
}

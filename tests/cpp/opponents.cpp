// Weapon choice and the duel through the wrapper. It runs under valgrind.
#include <cmath>
#include <standin.hpp>

#include "check.hpp"

using namespace standin;

static bool near(double found, double expected) { return std::abs(found - expected) < 1e-4; }

static void weapons() {
    const float close[] = {1, 0}, one[] = {1};
    Weapons chooser = *Weapons::create("exploration = 0");
    const Lines names = *chooser.names();
    CHECK(names.count() == 6 && names[0] == "distance" && names[5] == "knife" && names[6].empty());
    CHECK(chooser.rules()->count() == 0 && chooser.observe(close, 3, 0.5f));
    CHECK(chooser.choose(close)->option == 3 && chooser.choose(close)->expected == 0.5f);

    const StandinWeaponChoice shotgun = *chooser.choose(close, 0b10);
    Weapons restored = *Weapons::from_memory(*chooser.save());
    CHECK(restored.reward(shotgun.ticket, 1) && restored.choose(close)->option == 1);
    CHECK(restored.info()->nodes == 2 && chooser.info()->nodes == 1);
    CHECK((*restored.rules())[1].find("knife earns 0.50") != std::string_view::npos);
    CHECK(near(*Weapons::shot_reward(1, 0.5f), 0.5));

    CHECK(chooser.choose(one).code() == STANDIN_ERROR_WRONG_LENGTH);
    Result<Weapons> broken = Weapons::create("options = []");
    CHECK(!broken && broken->choose(close).code() == STANDIN_ERROR_NULL_POINTER && broken->names()->count() == 0);
}

static void duel() {
    auto def = defaults<StandinDuelDef>();
    def.units_per_metre = 100;
    const float stance[] = {1};
    Duel guard = *Duel::create("stage = 'stop'\nstate = [{ name = 'stance', voxel = 1 }]", def);
    DuelView view{{600, 0, 0}, {500, 0, 0}, 90, stance};
    const StandinDuelPose pose = *guard.step(view, 10000);
    CHECK(near(pose.position[0], 530) && (*guard.move_names())[pose.chosen] == "stop");
    CHECK(guard.set_player_success(0.25f) && guard.score(false) && near(guard.info()->effort, 0.97));

    Duel restored = *Duel::from_memory(*guard.save(), def);
    view.hand = {530, 0, 0};
    CHECK(restored.step(view, 10000)->contact == STANDIN_CONTACT_BLOCKED);
    CHECK(restored.set_player_success(std::nullopt) && restored.score(true) && restored.new_round());
    view.hand = {500, 100, 0};
    CHECK(near(restored.step(view, 10000)->position[1], 30));
    CHECK(restored.info()->points_won == 1 && restored.info()->points_lost == 1);

    CHECK(guard.step({}, 10000).code() == STANDIN_ERROR_WRONG_LENGTH);
    CHECK(Duel::from_memory(*Weapons::create()->save()).code() == STANDIN_ERROR_INVALID_FILE);
}

int main() {
    weapons();
    duel();
}

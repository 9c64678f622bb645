// Opponents that adapt: weapon choice and the duel.
// SPDX-License-Identifier: MIT OR Apache-2.0
#pragma once

#include <optional>

#include "standin_base.hpp"

namespace standin {

namespace detail {

template <>
inline void destroy(StandinWeapons* raw) {
    standin_weapons_destroy(raw);
}
template <>
inline void destroy(StandinDuel* raw) {
    standin_duel_destroy(raw);
}
template <>
inline void init(StandinDuelDef& def) {
    standin_duel_def_init(&def, sizeof def);
}

}  // namespace detail

/// Learns which of some options earns most in which state.
class Weapons : public Handle<StandinWeapons> {
public:
    /// `settings` is TOML. Null gives the preset.
    static Result<Weapons> create(const char* settings = nullptr, std::uint64_t seed = 0) {
        return detail::create<Weapons>(standin_weapons_create, settings, seed);
    }
    static Result<Weapons> from_memory(Bytes saved) {
        return detail::create<Weapons>(standin_weapons_from_memory, saved.data(), saved.size());
    }
    static Result<float> shot_reward(float distance, float damage) {
        return detail::read<float>(standin_weapons_shot_reward, distance, damage);
    }

    /// `in_hand` has a bit for each option.
    Result<StandinWeaponChoice> choose(Span<const float> state, std::uint64_t in_hand = ~std::uint64_t{0}) {
        return detail::read_sized<StandinWeaponChoice>(standin_weapons_choose, get(), state.data(), state.size(),
                                                       in_hand);
    }
    Status reward(std::uint64_t ticket, float earned) { return Status(standin_weapons_reward, get(), ticket, earned); }
    Status observe(Span<const float> state, std::uint32_t option, float earned) {
        return Status(standin_weapons_observe, get(), state.data(), state.size(), option, earned);
    }

    Result<StandinWeaponsInfo> info() const {
        return detail::read_sized<StandinWeaponsInfo>(standin_weapons_info, get());
    }
    /// Those of the state's values, and then those of the options.
    Result<Lines> names() const { return detail::create<Lines>(standin_weapons_names, get()); }
    Result<Lines> rules() const { return detail::create<Lines>(standin_weapons_rules, get()); }
    Result<Buffer> save() const { return detail::create<Buffer>(standin_weapons_save, get()); }
};

/// What a duellist sees in one frame.
struct DuelView {
    /// The player's.
    Point hand{};
    /// What the player is trying to touch.
    Point target{};
    /// The way that the duellist faces.
    float yaw_deg = 0;
    /// A value for each entry of the settings' `state`.
    Span<const float> state{};
};

/// Guards a target against a player's hand, and learns the player's habits.
class Duel : public Handle<StandinDuel> {
public:
    /// `settings` is TOML, or null.
    static Result<Duel> create(const char* settings = nullptr, const StandinDuelDef& def = defaults<StandinDuelDef>()) {
        return detail::create<Duel>(standin_duel_create, std::uint32_t{STANDIN_VERSION}, &def, settings);
    }
    static Result<Duel> from_memory(Bytes saved, const StandinDuelDef& def = defaults<StandinDuelDef>()) {
        return detail::create<Duel>(standin_duel_from_memory, std::uint32_t{STANDIN_VERSION}, &def, saved.data(),
                                    saved.size());
    }

    Result<StandinDuelPose> step(const DuelView& view, std::uint64_t elapsed_us) {
        return detail::read_sized<StandinDuelPose>(standin_duel_step, get(), view.hand.data(), view.target.data(),
                                                   view.yaw_deg, view.state.data(), view.state.size(), elapsed_us);
    }
    Status score(bool player_won) { return Status(standin_duel_score, get(), std::uint32_t{player_won}); }
    /// Puts the paddle back on guard. `reset` would free the duellist, as it does any handle.
    Status new_round() { return Status(standin_duel_reset, get()); }
    /// The dial. Without a share it plays its best.
    Status set_player_success(std::optional<float> share) {
        return Status(standin_duel_set_player_success, get(), share.value_or(-1.f));
    }

    Result<StandinDuelInfo> info() const { return detail::read_sized<StandinDuelInfo>(standin_duel_info, get()); }
    Result<Lines> move_names() const { return detail::create<Lines>(standin_duel_move_names, get()); }
    Result<Buffer> save() const { return detail::create<Buffer>(standin_duel_save, get()); }
};

}  // namespace standin

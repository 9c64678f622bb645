// Social norms: characters that queue, give way and share work.
// SPDX-License-Identifier: MIT OR Apache-2.0
#pragma once

#include "standin_base.hpp"

namespace standin {

namespace detail {

template <>
inline void destroy(StandinNorms* raw) {
    standin_norms_destroy(raw);
}
template <>
inline void destroy(StandinSociety* raw) {
    standin_society_destroy(raw);
}
template <>
inline void init(StandinSocietyDef& def) {
    standin_society_def_init(&def, sizeof def);
}
template <>
inline void init(StandinResourceDef& def) {
    standin_resource_def_init(&def, sizeof def);
}
template <>
inline void init(StandinActorDef& def) {
    standin_actor_def_init(&def, sizeof def);
}

}  // namespace detail

/// How someone thinks that queues should form. Actors that are given them keep them.
class Norms : public Handle<StandinNorms> {
public:
    static Result<Norms> parse(const char* toml) { return detail::create<Norms>(standin_norms_parse, toml); }
    /// `names` has commas between them.
    static Result<Norms> preset(const char* names) { return detail::create<Norms>(standin_norms_preset, names); }
};

/// Actors who queue for resources, under ids of the host's choosing that are not 0.
class Society : public Handle<StandinSociety> {
public:
    static Result<Society> create(const StandinSocietyDef& def = defaults<StandinSocietyDef>()) {
        return detail::create<Society>(standin_society_create, std::uint32_t{STANDIN_VERSION}, &def);
    }

    /// Adds a resource, or moves or changes it.
    Status set_resource(std::uint64_t resource, const StandinResourceDef& def) {
        return Status(standin_society_set_resource, get(), resource, &def);
    }
    Status remove_resource(std::uint64_t resource) { return Status(standin_society_remove_resource, get(), resource); }

    /// Adds an actor that goes by arrival, or changes one to that.
    Status set_actor(std::uint64_t actor, const StandinActorDef& def = defaults<StandinActorDef>()) {
        return Status(standin_society_set_actor, get(), actor, nullptr, &def);
    }
    /// Adds an actor, or changes its norms or its style.
    Status set_actor(std::uint64_t actor, const Norms& norms,
                     const StandinActorDef& def = defaults<StandinActorDef>()) {
        // The library would take norms that failed to parse for a wish to have none.
        if (!norms) return Status(STANDIN_ERROR_NULL_POINTER, "`norms` is empty");
        return Status(standin_society_set_actor, get(), actor, norms.get(), &def);
    }
    Status remove_actor(std::uint64_t actor) { return Status(standin_society_remove_actor, get(), actor); }

    Status set_resource_fact(std::uint64_t resource, const char* name, double value) {
        return Status(standin_society_set_resource_fact, get(), resource, name, value);
    }
    Status set_actor_fact(std::uint64_t actor, const char* name, double value) {
        return Status(standin_society_set_actor_fact, get(), actor, name, value);
    }
    Status set_pair_fact(std::uint64_t ahead, std::uint64_t behind, const char* name, double value) {
        return Status(standin_society_set_pair_fact, get(), ahead, behind, name, value);
    }

    Status set_position(std::uint64_t actor, const Point& feet) {
        return Status(standin_society_set_position, get(), actor, feet.data());
    }
    Status request(std::uint64_t actor, std::uint64_t resource) { return request_any(actor, {&resource, 1}); }
    /// The actor chooses among these, or among all if there are none.
    Status request_any(std::uint64_t actor, Span<const std::uint64_t> resources = {}) {
        return Status(standin_society_request, get(), actor, resources.data(), resources.size());
    }
    Status leave(std::uint64_t actor) { return Status(standin_society_leave, get(), actor); }
    Status perceive(std::uint64_t viewer, std::uint64_t seen) {
        return Status(standin_society_perceive, get(), viewer, seen);
    }
    Status step(std::uint64_t elapsed_us) { return Status(standin_society_step, get(), elapsed_us); }

    Result<StandinActorStatus> status(std::uint64_t actor) const {
        return detail::read_sized<StandinActorStatus>(standin_society_status, get(), actor);
    }
    /// The oldest change of phase. Its actor is 0 once none is left.
    Result<StandinPhaseChange> poll_event() {
        return detail::read_sized<StandinPhaseChange>(standin_society_poll_event, get());
    }
    /// As `viewer` believes it to be, first to go first. It lasts until the next such call.
    Result<Span<const std::uint64_t>> queue(std::uint64_t viewer, std::uint64_t resource) {
        return detail::borrow<std::uint64_t>(standin_society_queue, get(), viewer, resource);
    }
};

}  // namespace standin

// What the C++ wrapper has by hand, where a call as the header has it would be awkward.
// Each class adds to its generated calls, in standin_calls.g.hpp.
// SPDX-License-Identifier: MIT OR Apache-2.0
#pragma once

#include <vector>

#include "standin_calls.g.hpp"

namespace standin {

using Recordings = Span<const Recording>;

/// Sets every width to those of one of the paper's networks, 'A' to 'F'.
inline Status set_network(StandinTrainDef& def, char letter) {
    return Status(standin_train_def_set_network, &def, static_cast<std::uint32_t>(letter));
}

/// The handicap of one of `STANDIN_DIFFICULTY_*`.
inline Result<StandinHandicap> difficulty(std::uint32_t level) {
    return Result<StandinHandicap>([&](StandinHandicap& handicap) {
        detail::init(handicap);
        return Status(standin_handicap_set_difficulty, &handicap, level);
    });
}

class Schema : public detail::SchemaCalls {
public:
    static Result<Schema> parse(const char* toml) {
        return detail::create<Schema>(standin_schema_from_memory, toml, toml ? std::strlen(toml) : 1);
    }

    /// One of its lists, such as `STANDIN_FIELD_STYLE`. The views last as long as it does.
    Result<std::vector<std::string_view>> names(std::uint32_t field) const {
        return Result<std::vector<std::string_view>>([&](std::vector<std::string_view>& all) -> Status {
            const Result<std::uint32_t> length = count(field);
            for (std::uint32_t index = 0; index < *length; index++) all.emplace_back(*name(field, index));
            return length;
        });
    }
};

class Policy : public detail::PolicyCalls {
public:
    /// The report for people. `json` gets its figures.
    Result<Lines> diagnose(Recordings shown, Recordings played = {}, Lines* json = nullptr) const {
        return Result<Lines>([&](Lines& text) {
            Lines unwanted;
            return Status(standin_policy_diagnose, get(), detail::pointers(shown), shown.size(),
                          detail::pointers(played), played.size(), text.put(), (json ? *json : unwanted).put());
        });
    }
};

/// The bytes of a `.standin` file. With an empty schema, one is made from the graph.
inline Result<Buffer> import_onnx(Bytes model, const char* mapping = nullptr, const Schema& schema = {},
                                  Lines* notes = nullptr) {
    return Result<Buffer>([&](Buffer& file) {
        return Status(standin_onnx_import, model.data(), model.size(), mapping, schema.get(), file.put(),
                      notes ? notes->put() : nullptr);
    });
}

/// An empty schema, or null settings, keeps a file's own.
class Lessons : public detail::LessonsCalls {
public:
    static Result<Lessons> load(const char* path, const Schema& schema = {}, const char* settings = nullptr) {
        return detail::create<Lessons>(standin_lessons_load, path, schema.get(), settings);
    }
    static Result<Lessons> from_memory(Bytes file, const Schema& schema = {}, const char* settings = nullptr) {
        return detail::create<Lessons>(standin_lessons_from_memory, file.data(), file.size(), schema.get(), settings);
    }
};

class Trainer : public detail::TrainerCalls {
public:
    /// With the bytes of a policy, it trains that one further.
    static Result<Trainer> distil(const Lessons& lessons, const StandinTrainDef& def, Recordings played,
                                  Bytes file = {}) {
        return detail::create<Trainer>(standin_trainer_distil, std::uint32_t{STANDIN_VERSION}, lessons.get(),
                                       file.data(), file.size(), &def, detail::pointers(played), played.size());
    }
};

/// What to train one update with.
struct Schedule {
    float rate = 0;
    float twin_share = 0;
};

class Dataset : public detail::DatasetCalls {
public:
    Result<Schedule> schedule(std::uint64_t update) const {
        return Result<Schedule>(
            [&](Schedule& at) { return Status(standin_dataset_schedule, get(), update, &at.rate, &at.twin_share); });
    }
};

/// Copies name the same agent, and none may outlive its context.
class Agent : public detail::AgentCalls {
public:
    using AgentCalls::AgentCalls;

    Status set_target(std::uint32_t bearing, double x, double y, double z) const {
        const double target[] = {x, y, z};
        return Status(standin_agent_set_target, context_, id_, bearing, target);
    }
    Status clear_target(std::uint32_t bearing) const {
        return Status(standin_agent_set_target, context_, id_, bearing, nullptr);
    }
    Status clear_override() const { return Status(standin_agent_set_override, context_, id_, nullptr); }
};

/// One frame's rays, valid until the context next steps, restores or creates an agent.
struct RayList {
    std::uint64_t ticket = 0;
    Span<const StandinRay> rays;
};

class Context : public detail::ContextCalls {
public:
    Result<Agent> create_agent(const StandinAgentDef& def = defaults<StandinAgentDef>()) {
        return Result<Agent>([&](Agent& agent) {
            StandinAgent id = 0;
            Status status(standin_agent_create, get(), &def, &id);
            agent = Agent(get(), id);
            return status;
        });
    }
    Result<RayList> list_rays() {
        return Result<RayList>([&](RayList& list) {
            const StandinRay* first = nullptr;
            std::size_t size = 0;
            Status status(standin_context_list_rays, get(), &list.ticket, &first, &size);
            list.rays = {first, size};
            return status;
        });
    }
};

class Tryout : public detail::TryoutCalls {
public:
    /// The file of the candidate to keep, on the scores so far.
    Result<Buffer> best() const {
        return Result<Buffer>([&](Buffer& made) {
            const Result<StandinTryoutProgress> now = progress();
            return now ? Status(standin_tryout_file, get(), now->best, made.put()) : static_cast<const Status&>(now);
        });
    }
};

class Scene : public detail::SceneCalls {
public:
    /// Three numbers for each vertex, and three indices for each triangle.
    static Result<Scene> create(const double* vertices, std::size_t vertex_count, const std::uint32_t* triangles,
                                std::size_t triangle_count) {
        return detail::create<Scene>(standin_scene_create, vertices, vertex_count, triangles, triangle_count);
    }

    /// Adds a mesh, given as to `create`, without rebuilding the others. The result is its id, for `remove_part`.
    Result<std::uint64_t> add_part(const double* vertices, std::size_t vertex_count, const std::uint32_t* triangles,
                                   std::size_t triangle_count) {
        return detail::read<std::uint64_t>(standin_scene_add_part, get(), vertices, vertex_count, triangles,
                                           triangle_count);
    }

    /// `hits` has room for one answer to each ray.
    Status cast(Span<const StandinRay> rays, StandinHit* hits) const {
        return Status(standin_scene_cast, get(), rays.data(), rays.size(), hits);
    }
};

/// A recording that was sensed again.
struct Resensed {
    /// The bytes of its `.rec` file.
    Buffer file;
    StandinResensingProgress progress{};
};

/// Makes a recording for `schema`, from one whose recorder kept the world. `scene` holds its level, in the game's axes
/// and units, and `level` picks one of several. It fails if a smaller share of the rays than `least_agreement` end
/// where they did. For a caster of your own, use `Resensing`.
inline Result<Resensed> resense(const Recording& recording, const Schema& schema, const Scene& scene,
                                const char* level = nullptr, double least_agreement = 0.8) {
    return Result<Resensed>([&](Resensed& made) -> Status {
        Result<Resensing> resensing = Resensing::create(recording, schema, level);
        if (!resensing) return resensing;
        for (std::vector<StandinHit> hits;;) {
            const Result<Span<const StandinRay>> rays = resensing->list_rays();
            if (!rays) return rays;
            if (rays->size() == 0) break;
            hits.resize(rays->size());
            if (const Status cast = scene.cast(*rays, hits.data()); !cast) return cast;
            if (const Status taken = resensing->submit_hits(hits); !taken) return taken;
        }
        made.progress = *resensing->progress();
        if (made.progress.agreement >= 0 && made.progress.agreement < least_agreement) {
            return Status(STANDIN_ERROR_INVALID_ARGUMENT,
                          "too few of the rays end where they did; check that the scene is the level that was played, "
                          "in the game's axes and units, or lower `least_agreement`");
        }
        return Status(standin_resensing_finish, resensing->get(), made.file.put());
    });
}

/// An engine's convex polygons. Only the first two members are needed.
struct NavMesh {
    Span<const Point> vertices;
    Span<const std::uint32_t> indices;
    /// How many indices each polygon has. Empty means triangles.
    Span<const std::uint32_t> sizes{};
    /// One for each polygon.
    Bytes crouch{};
    /// One for each index.
    Bytes walls{};
    Span<const StandinNavLink> links{};
};

/// Level square cells, row by row: 0 is blocked, 1 is open, and 2 must be crouched through.
struct NavGrid {
    Bytes cells;
    std::uint32_t columns = 0;
    double cell_size = 1;
    Point origin{};
    Span<const StandinNavLink> links{};
};

/// A path that keeps out of sight where that is cheap, and is smooth out of combat.
inline StandinPathDef tactical_path() {
    auto def = defaults<StandinPathDef>();
    standin_path_def_set_tactical(&def, nullptr);
    return def;
}

class Route : public detail::RouteCalls {
public:
    Status set_heading(std::optional<float> yaw_deg) {
        return Status(standin_route_set_heading, get(), yaw_deg ? &*yaw_deg : nullptr);
    }
};

class Nav : public detail::NavCalls {
public:
    Status add_mesh(std::uint32_t part, const NavMesh& mesh) {
        const std::size_t polygons = mesh.sizes.size() ? mesh.sizes.size() : mesh.indices.size() / 3;
        // The C interface takes no lengths for these, and would read past a short one.
        if (mesh.crouch.size() && mesh.crouch.size() != polygons) {
            return Status(STANDIN_ERROR_WRONG_LENGTH, "`crouch` must be empty, or have a value for each polygon");
        }
        if (mesh.walls.size() && mesh.walls.size() != mesh.indices.size()) {
            return Status(STANDIN_ERROR_WRONG_LENGTH, "`walls` must be empty, or have a value for each index");
        }
        return Status(standin_nav_add_mesh, get(), part, detail::numbers(mesh.vertices), mesh.vertices.size(),
                      mesh.indices.data(), mesh.indices.size(), or_null(mesh.sizes), polygons, or_null(mesh.crouch),
                      or_null(mesh.walls), mesh.links.data(), mesh.links.size());
    }
    Status add_grid(std::uint32_t part, const NavGrid& grid) {
        return Status(standin_nav_add_grid, get(), part, grid.origin.data(), grid.cell_size, grid.columns,
                      grid.cells.data(), grid.cells.size(), grid.links.data(), grid.links.size());
    }
    /// Its value is empty if there is no ground within reach.
    Result<std::optional<Point>> nearest_point(const Point& position) const {
        return Result<std::optional<Point>>([&](std::optional<Point>& nearest) {
            Point point{};
            std::uint32_t found = 0;
            Status status(standin_nav_nearest_point, get(), position.data(), point.data(), &found);
            if (found) nearest = point;
            return status;
        });
    }

private:
    template <class T>
    static const T* or_null(Span<const T> values) {
        return values.size() ? values.data() : nullptr;
    }
};

class Society : public detail::SocietyCalls {
public:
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
    Status request(std::uint64_t actor, std::uint64_t resource) { return request_any(actor, {&resource, 1}); }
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

class Duel : public detail::DuelCalls {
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
    /// The dial. Without a share it plays its best.
    Status set_player_success(std::optional<float> share) {
        return Status(standin_duel_set_player_success, get(), share.value_or(-1.f));
    }
};

}  // namespace standin

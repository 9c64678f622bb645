// Times whole frames of 64 bots against an earlier build of the library, in one run. See docs/performance.md.
#include <btBulletCollisionCommon.h>
#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "standin.h"

// Calls a function of the contestant's own library.
#define CALL(name, ...)                                                                        \
    do {                                                                                       \
        static Symbols symbols;                                                                \
        const auto function = reinterpret_cast<decltype(&name)>(symbols.find(library, #name)); \
        require(function(__VA_ARGS__) == STANDIN_OK, #name);                                   \
    } while (false)

namespace {

constexpr size_t burst_frames = 15, warm_up_bursts = 2;
StandinError error;

void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "error: %s %s\n", what, error.message);
    std::exit(1);
}

/// Looks a function up again only when the library changes.
struct Symbols {
    void *library = nullptr, *address = nullptr;

    void* find(void* in, const char* name) {
        if (in != library) address = dlsym(library = in, name);
        require(address != nullptr, name);
        return address;
    }
};

struct Frame {
    std::vector<StandinPose> poses;
    std::vector<uint32_t> teams;
    std::vector<StandinEntity> entities;
    std::vector<StandinSound> sounds;
};

struct Load {
    std::vector<double> vertices;
    std::vector<uint32_t> triangles;
    std::vector<Frame> frames;
};

Load read_load(std::istream& in) {
    Load load;
    for (std::string kind; in >> kind;) {
        if (kind == "vertex") {
            for (int axis = 0; axis < 3; axis++) in >> load.vertices.emplace_back();
        } else if (kind == "triangle") {
            for (int corner = 0; corner < 3; corner++) in >> load.triangles.emplace_back();
        } else if (kind == "frame") {
            load.frames.emplace_back();
        } else if (load.frames.empty()) {
            break;
        } else if (kind == "pose") {
            StandinPose& pose = load.frames.back().poses.emplace_back();
            in >> load.frames.back().teams.emplace_back();
            for (double& along : pose.position) in >> along;
            in >> pose.eye_offset[2] >> pose.yaw_deg >> pose.pitch_deg;
        } else if (kind == "entity") {
            StandinEntity& entity = load.frames.back().entities.emplace_back();
            in >> entity.id >> entity.class_index >> entity.team;
            for (double& along : entity.center) in >> along;
            in >> entity.shape;
            for (float& size : entity.half_extents) in >> size;
            entity.radius = entity.half_extents[0], entity.half_height = entity.half_extents[1];
        } else {
            StandinSound& sound = load.frames.back().sounds.emplace_back();
            in >> sound.kind >> sound.source;
            for (double& along : sound.position) in >> along;
            in >> sound.range;
        }
    }
    require(load.frames.size() > warm_up_bursts * burst_frames, "the input must be that of the arena's crowd example");
    return load;
}

class Bullet {
public:
    explicit Bullet(const Load& load) {
        const auto corner = [&](size_t at) {
            const double* point = &load.vertices[3 * load.triangles[at]];
            return btVector3(btScalar(point[0]), btScalar(point[1]), btScalar(point[2]));
        };
        for (size_t at = 0; at < load.triangles.size(); at += 3)
            mesh.addTriangle(corner(at), corner(at + 1), corner(at + 2));
        shape = std::make_unique<btBvhTriangleMeshShape>(&mesh, true);
        level.setCollisionShape(shape.get());
        world.addCollisionObject(&level);
    }

    float cast(const StandinRay& ray) const {
        const btVector3 from(btScalar(ray.origin[0]), btScalar(ray.origin[1]), btScalar(ray.origin[2]));
        const btVector3 to = from + ray.length * btVector3(ray.direction[0], ray.direction[1], ray.direction[2]);
        btCollisionWorld::ClosestRayResultCallback result(from, to);
        world.rayTest(from, to, result);
        return result.hasHit() ? result.m_closestHitFraction * ray.length : -1;
    }

private:
    btTriangleMesh mesh;
    std::unique_ptr<btBvhTriangleMeshShape> shape;
    btCollisionObject level;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

/// One library at one sight level, with Bullet or else its own scene.
struct Contestant {
    std::string name;
    void* library;
    const Bullet* bullet;
    StandinContext* context = nullptr;
    StandinScene* scene = nullptr;
    std::vector<StandinAgent> agents = {};
    std::vector<StandinHit> hits = {};
    /// The microseconds of CPU time that a frame took, in each burst.
    std::vector<double> bursts = {};

    void begin(const Load& load, const char* policy_path, uint32_t sight) {
        StandinPolicy* policy;
        StandinSchema* schema;
        StandinContextDef def;
        CALL(standin_policy_load, policy_path, &policy, &error);
        CALL(standin_policy_schema, policy, &schema, &error);
        CALL(standin_context_def_init, &def, sizeof def);
        CALL(standin_context_create, reinterpret_cast<uint32_t (*)()>(dlsym(library, "standin_version"))(), schema,
             &def, &context, &error);
        CALL(standin_scene_create, load.vertices.data(), load.vertices.size() / 3, load.triangles.data(),
             load.triangles.size() / 3, &scene, &error);
        for (const uint32_t team : load.frames[0].teams) {
            StandinAgentDef agent;
            CALL(standin_agent_def_init, &agent, sizeof agent);
            agent.team = team, agent.entity = agent.seed = agents.size() + 1;
            CALL(standin_agent_create, context, &agent, &agents.emplace_back(), &error);
            CALL(standin_agent_set_policy, context, agents.back(), policy, &error);
            if (sight != STANDIN_SIGHT_LEVEL_FULL)
                CALL(standin_agent_set_sight_level, context, agents.back(), sight, &error);
        }
    }

    void play(const Frame& frame) {
        for (size_t at = 0; at < agents.size(); at++)
            CALL(standin_agent_set_pose, context, agents[at], &frame.poses[at], &error);
        CALL(standin_context_set_entities, context, frame.entities.data(), frame.entities.size(), sizeof(StandinEntity),
             &error);
        CALL(standin_context_add_sounds, context, frame.sounds.data(), frame.sounds.size(), sizeof(StandinSound),
             &error);
        const StandinRay* rays;
        uint64_t ticket;
        size_t count;
        CALL(standin_context_list_rays, context, &ticket, &rays, &count, &error);
        hits.resize(count);
        if (bullet) {
            for (uint32_t at = 0; at < count; at++) hits[at] = {at, bullet->cast(rays[at]), 0};
        } else {
            CALL(standin_scene_cast, scene, rays, count, hits.data(), &error);
        }
        CALL(standin_context_submit_hits, context, ticket, hits.data(), count, &error);
        CALL(standin_context_step, context, 16667, &error);
        StandinFrameAction action;
        for (const StandinAgent agent : agents)
            CALL(standin_agent_action, context, agent, &action, sizeof action, &error);
    }
};

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

}  // namespace

int main(int count, char** arguments) {
    require(count == 5, "usage: versus_release EARLIER_LIBRARY LIBRARY EARLIER_POLICY POLICY <CROWD");
    void *earlier = dlopen(arguments[1], RTLD_NOW), *own = dlopen(arguments[2], RTLD_NOW);
    require(earlier && own, "a library did not load");
    const Load load = read_load(std::cin);
    const Bullet bullet(load);
    const char* const levels[] = {"full", "medium", "low"};
    for (const Bullet* caster : {&bullet, static_cast<const Bullet*>(nullptr)}) {
        std::vector<Contestant> all = {{"earlier", earlier, caster}};
        all[0].begin(load, arguments[3], STANDIN_SIGHT_LEVEL_FULL);
        for (uint32_t level = 0; level < 3; level++)
            all.emplace_back(Contestant{levels[level], own, caster}).begin(load, arguments[4], level);
        for (size_t burst = 0; burst < load.frames.size() / burst_frames; burst++) {
            for (Contestant& each : all) {
                const std::clock_t start = std::clock();
                for (size_t at = 0; at < burst_frames; at++) each.play(load.frames[burst * burst_frames + at]);
                const double us = 1e6 * double(std::clock() - start) / CLOCKS_PER_SEC / burst_frames;
                if (burst >= warm_up_bursts) each.bursts.push_back(us);
            }
        }
        for (const Contestant& each : all) {
            std::printf("%-8s %-8s %6.0f us a frame, %.3f of the earlier build's\n", caster ? "Bullet" : "built-in",
                        each.name.c_str(), median(each.bursts), median(each.bursts) / median(all[0].bursts));
        }
    }
}

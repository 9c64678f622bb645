// Maps, and the routes that characters take over them.
// SPDX-License-Identifier: MIT OR Apache-2.0
#pragma once

#include <optional>

#include "standin_scene.hpp"

namespace standin {

namespace detail {

template <>
inline void destroy(StandinNav* raw) {
    standin_nav_destroy(raw);
}
template <>
inline void destroy(StandinRoute* raw) {
    standin_route_destroy(raw);
}
template <>
inline void init(StandinNavDef& def) {
    standin_nav_def_init(&def, sizeof def);
}
template <>
inline void init(StandinPathDef& def) {
    standin_path_def_init(&def, sizeof def);
}

/// Calls a function whose output is 0 or 1.
template <class Function, class... Arguments>
Result<bool> read_flag(Function* function, Arguments... arguments) {
    return Result<bool>([&](bool& flag) {
        std::uint32_t value = 0;
        Status status(function, arguments..., &value);
        flag = value != 0;
        return status;
    });
}

}  // namespace detail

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

/// One character's way to a goal. It keeps its map alive.
class Route : public Handle<StandinRoute> {
public:
    Status set_def(const StandinPathDef& def) { return Status(standin_route_set_def, get(), &def); }
    Status set_heading(std::optional<float> yaw_deg) {
        return Status(standin_route_set_heading, get(), yaw_deg ? &*yaw_deg : nullptr);
    }
    Status set_rules(Span<const StandinPathRule> rules) {
        return Status(standin_route_set_rules, get(), rules.data(), rules.size());
    }
    Status set_situation(std::uint32_t bits, float enemy_metres = -1) {
        return Status(standin_route_set_situation, get(), bits, enemy_metres);
    }

    Status start(const Point& from, const Point& to) {
        return Status(standin_route_start, get(), from.data(), to.data());
    }
    Status stop() { return Status(standin_route_stop, get()); }
    Result<StandinRouteInfo> advance(std::uint64_t budget = UINT64_MAX) {
        return detail::read_sized<StandinRouteInfo>(standin_route_advance, get(), budget);
    }
    Result<StandinRouteInfo> chase(const Point& from, const Point& to, std::uint64_t budget = UINT64_MAX) {
        return detail::read_sized<StandinRouteInfo>(standin_route_chase, get(), from.data(), to.data(), budget);
    }

    /// They last until the next such call.
    Result<Span<const StandinWaypoint>> waypoints() {
        return detail::borrow<StandinWaypoint>(standin_route_waypoints, get());
    }
    Result<float> clearance() { return detail::read<float>(standin_route_clearance, get()); }
    Result<StandinSteering> steer(const Point& feet) {
        return detail::read_sized<StandinSteering>(standin_route_steer, get(), feet.data());
    }
};

/// Where characters can walk, and what each place costs. A span that it lends lasts until the next such call.
class Nav : public Handle<StandinNav> {
public:
    static Result<Nav> create(const StandinNavDef& def = defaults<StandinNavDef>()) {
        return detail::create<Nav>(standin_nav_create, std::uint32_t{STANDIN_VERSION}, &def);
    }
    Result<Route> create_route(const StandinPathDef& def = defaults<StandinPathDef>()) const {
        return detail::create<Route>(standin_route_create, get(), &def);
    }

    Status add_mesh(std::uint32_t part, const NavMesh& mesh) {
        const std::size_t polygons = mesh.sizes.size() ? mesh.sizes.size() : mesh.indices.size() / 3;
        // The C interface takes no lengths for these, and would read past a short one.
        if (mesh.crouch.size() && mesh.crouch.size() != polygons) {
            return Status(STANDIN_ERROR_WRONG_LENGTH, "`crouch` must be empty, or have a value for each polygon");
        }
        if (mesh.walls.size() && mesh.walls.size() != mesh.indices.size()) {
            return Status(STANDIN_ERROR_WRONG_LENGTH, "`walls` must be empty, or have a value for each index");
        }
        return Status(standin_nav_add_mesh, get(), part, numbers(mesh.vertices), mesh.vertices.size(),
                      mesh.indices.data(), mesh.indices.size(), or_null(mesh.sizes), polygons, or_null(mesh.crouch),
                      or_null(mesh.walls), mesh.links.data(), mesh.links.size());
    }
    Status add_grid(std::uint32_t part, const NavGrid& grid) {
        return Status(standin_nav_add_grid, get(), part, grid.origin.data(), grid.cell_size, grid.columns,
                      grid.cells.data(), grid.cells.size(), grid.links.data(), grid.links.size());
    }
    Status add_saved(Bytes file) { return Status(standin_nav_add_saved, get(), file.data(), file.size()); }
    Status add_file(const char* path) { return Status(standin_nav_add_file, get(), path); }
    Status remove_part(std::uint32_t part) { return Status(standin_nav_remove_part, get(), part); }
    Result<Buffer> save(std::uint32_t part = STANDIN_NAV_ALL_PARTS) const {
        return detail::create<Buffer>(standin_nav_save, get(), part);
    }
    /// Its value is true when nothing is left.
    Result<bool> prepare(std::uint32_t budget = UINT32_MAX) {
        return detail::read_flag(standin_nav_prepare, get(), budget);
    }
    Status shift_origin(double x, double y, double z) { return Status(standin_nav_shift_origin, get(), x, y, z); }

    Result<StandinNavInfo> info() const { return detail::read_sized<StandinNavInfo>(standin_nav_info, get()); }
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
    Result<Span<const std::uint64_t>> regions_near(const Point& position, float radius = 0) {
        return detail::borrow<std::uint64_t>(standin_nav_regions_near, get(), position.data(), radius);
    }
    Result<StandinRegionInfo> region(std::uint64_t id) const {
        return detail::read_sized<StandinRegionInfo>(standin_nav_region_info, get(), id);
    }
    Result<Span<const StandinDebugLine>> debug_lines(std::uint32_t layer) {
        return detail::borrow<StandinDebugLine>(standin_nav_debug_lines, get(), layer);
    }

    Status set_costs(Span<const std::uint64_t> regions, const StandinRegionCosts& costs) {
        return Status(standin_nav_set_costs, get(), regions.data(), regions.size(), &costs);
    }
    Status set_enemies(Span<const Point> feet) {
        return Status(standin_nav_set_enemies, get(), numbers(feet), feet.size());
    }
    Status record_kill(const std::optional<Point>& killer, const std::optional<Point>& victim) {
        return Status(standin_nav_record_kill, get(), killer ? killer->data() : nullptr,
                      victim ? victim->data() : nullptr);
    }
    Status fade_frags(float kept) { return Status(standin_nav_fade_frags, get(), kept); }

    /// Empty once all is baked. They last until the map changes.
    Result<Span<const StandinRay>> list_bake_rays(std::uint32_t budget) {
        return detail::borrow<StandinRay>(standin_nav_list_bake_rays, get(), budget);
    }
    Status submit_bake_hits(Span<const StandinHit> hits) {
        return Status(standin_nav_submit_bake_hits, get(), hits.data(), hits.size());
    }
    /// Its value is true when all is baked.
    Result<bool> bake(const Scene& scene, std::uint32_t budget) {
        return detail::read_flag(standin_nav_bake, get(), scene.get(), budget);
    }

private:
    static const double* numbers(Span<const Point> points) { return reinterpret_cast<const double*>(points.data()); }
    template <class T>
    static const T* or_null(Span<const T> values) {
        return values.size() ? values.data() : nullptr;
    }
};

}  // namespace standin

// Times Standin's paths against Detour's, on one mesh and one list of queries. See docs/paths.md.
#include <malloc.h>

#include <chrono>
#include <memory>

#include "detour.hpp"
#include "standin.h"

namespace {

constexpr int rounds = 5;
/// One tile holds any mesh with whole coordinates.
constexpr double whole_width = 0xffff;
constexpr double tile_width = 64, tile_step = 1.0 / 512;
constexpr size_t paths_per_swap = 20;

using Solver = std::function<void(const Trip&, std::vector<Point>&)>;
using IsMud = std::function<bool(const Polygon&)>;

StandinError error;

void check(StandinResult result) { require(result == STANDIN_OK, "Standin failed:", error.message); }

double milliseconds(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

double megabytes() { return double(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6; }

void print_cost(const char* what, const std::function<void()>& work) {
    const double before = megabytes(), time = milliseconds(work);
    std::printf("%s: %.1f ms, %.1f MB\n", what, time, megabytes() - before);
}

class Map {
public:
    /// With no `region_area`, it has the default.
    explicit Map(const Tiles& tiles, float region_area = 0) : tiles_(tiles) {
        StandinNavDef def;
        standin_nav_def_init(&def, sizeof def);
        if (region_area > 0) def.region_area = region_area;
        check(standin_nav_create(STANDIN_VERSION, &def, &nav_, &error));
        for (const auto& tile : tiles) add(tile.first);
        StandinPathDef path;
        standin_path_def_init(&path, sizeof path);
        check(standin_route_create(nav_, &path, &route_, &error));
    }

    Map(const Map&) = delete;

    ~Map() {
        standin_route_destroy(route_);
        standin_nav_destroy(nav_);
    }

    void prepare() {
        uint32_t done = 0;
        check(standin_nav_prepare(nav_, UINT32_MAX, &done, &error));
    }

    /// From saved bytes, as Detour's tiles are built beforehand too.
    void swap(const Square& square, const std::vector<uint8_t>& saved) {
        check(standin_nav_remove_part(nav_, part_of(square), &error));
        check(standin_nav_add_saved(nav_, saved.data(), saved.size(), &error));
    }

    std::vector<uint8_t> save(const Square& square) {
        StandinBuffer* buffer = nullptr;
        check(standin_nav_save(nav_, part_of(square), &buffer, &error));
        const auto* bytes = static_cast<const uint8_t*>(standin_buffer_data(buffer));
        const std::vector<uint8_t> saved(bytes, bytes + standin_buffer_size(buffer));
        standin_buffer_destroy(buffer);
        return saved;
    }

    void spread_mud(const IsMud& is_mud) {
        for (const auto& tile : tiles_) {
            for (const Polygon& polygon : tile.second) {
                if (is_mud(polygon)) spread_mud(polygon);
            }
        }
    }

    /// What a path costs, in steps of 10 cm.
    double cost_of(const std::vector<Point>& path) {
        double sum = 0;
        for (size_t at = 1; at < path.size(); at++) {
            const Point &from = path[at - 1], &to = path[at];
            const double length = std::hypot(to[0] - from[0], to[1] - from[1]), steps = std::ceil(length * 10);
            for (double step = 0.5; step < steps; step++) {
                const Point point{from[0] + (to[0] - from[0]) * step / steps,
                                  from[1] + (to[1] - from[1]) * step / steps};
                sum += length / steps * (1 + (has_mud_ ? regions_near(point, 0).at(0).second.costs.base : 0));
            }
        }
        return sum;
    }

    /// From the two points to the waypoints, as Detour is timed. Without `is_final`, it takes the first that arrives.
    Solver solver(bool is_final = true) {
        return [this, is_final](const Trip& trip, std::vector<Point>& path) {
            const double from[] = {trip[0][0], trip[0][1], 0}, to[] = {trip[1][0], trip[1][1], 0};
            StandinRouteInfo info;
            check(standin_route_start(route_, from, to, &error));
            do check(standin_route_advance(route_, is_final ? UINT64_MAX : 100, &info, sizeof info, &error));
            while (info.status == STANDIN_ROUTE_SEARCHING);
            require(info.status == STANDIN_ROUTE_FOUND || info.status == STANDIN_ROUTE_IMPROVING,
                    "Standin found no path");
            const StandinWaypoint* points = nullptr;
            size_t count = 0;
            check(standin_route_waypoints(route_, &points, &count, &error));
            for (size_t at = 0; at < count; at++) path.push_back({points[at].position[0], points[at].position[1]});
        };
    }

private:
    static uint32_t part_of(const Square& square) { return uint32_t(square[0] << 16 | square[1]); }

    void add(const Square& square) {
        std::vector<double> vertices;
        std::vector<uint32_t> indices, sizes;
        for (const Polygon& polygon : tiles_.at(square)) {
            for (const Point& corner : polygon) {
                vertices.insert(vertices.end(), {corner[0], corner[1], 0});
                indices.push_back(uint32_t(indices.size()));
            }
            sizes.push_back(uint32_t(polygon.size()));
        }
        check(standin_nav_add_mesh(nav_, part_of(square), vertices.data(), indices.size(), indices.data(),
                                   indices.size(), sizes.data(), sizes.size(), nullptr, nullptr, nullptr, 0, &error));
    }

    std::vector<std::pair<uint64_t, StandinRegionInfo>> regions_near(const Point& point, double radius) {
        const double place[] = {point[0], point[1], 0};
        const uint64_t* ids = nullptr;
        size_t count = 0;
        check(standin_nav_regions_near(nav_, place, float(radius), &ids, &count, &error));
        std::vector<std::pair<uint64_t, StandinRegionInfo>> regions(count);
        for (size_t at = 0; at < count; at++) regions[at].first = ids[at];
        for (auto& [id, info] : regions) check(standin_nav_region_info(nav_, id, &info, sizeof info, &error));
        return regions;
    }

    void spread_mud(const Polygon& polygon) {
        const Point middle = middle_of(polygon);
        double radius = 0;
        for (const Point& corner : polygon)
            radius = std::max(radius, std::hypot(corner[0] - middle[0], corner[1] - middle[1]));
        const StandinRegionCosts mud{mud_cost - 1, 0, 0};
        for (const auto& [id, info] : regions_near(middle, radius)) {
            if (encloses(polygon, {info.center[0], info.center[1]}))
                check(standin_nav_set_costs(nav_, &id, 1, &mud, &error));
        }
        has_mud_ = true;
    }

    const Tiles& tiles_;
    StandinNav* nav_ = nullptr;
    StandinRoute* route_ = nullptr;
    bool has_mud_ = false;
};

struct Entry {
    const char* name;
    Solver solve;
    int rounds = ::rounds;
};

/// Runs the entries in turn, and prints each beside the first. `judge` says what their paths cost.
void race(const std::vector<Entry>& entries, const std::vector<Trip>& trips, Map& judge) {
    std::vector<std::vector<double>> times(entries.size());
    std::vector<double> costs(entries.size());
    std::vector<std::vector<Point>> paths(trips.size());
    for (int round = 0; round < rounds; round++) {
        for (size_t at = 0; at < entries.size(); at++) {
            if (round >= entries[at].rounds) continue;
            for (auto& path : paths) path.clear();
            times[at].push_back(milliseconds([&] {
                for (size_t trip = 0; trip < trips.size(); trip++) entries[at].solve(trips[trip], paths[trip]);
            }));
            for (size_t trip = 0; round == 0 && trip < trips.size(); trip++) costs[at] += judge.cost_of(paths[trip]);
        }
    }
    for (auto& own : times) std::sort(own.begin(), own.end());
    for (size_t at = 0; at < entries.size(); at++) {
        const auto median = [&](size_t of) { return times[of][times[of].size() / 2]; };
        std::printf("| %s | %.1f us a path | %.2f of the time | %.4f of the cost |\n", entries[at].name,
                    1e3 * median(at) / double(trips.size()), median(at) / median(0), costs[at] / costs[0]);
    }
}

Solver solver_of(Detour& detour) {
    return [&detour](const Trip& trip, std::vector<Point>& path) { detour.solve(trip, path); };
}

bool is_dry(const Polygon&) { return false; }

void race_whole(const Tiles& tiles, const std::vector<Trip>& trips) {
    std::printf("\nOne part of %zu polygons\n", tiles.begin()->second.size());
    std::unique_ptr<Detour> detour;
    std::unique_ptr<Map> prepared;
    print_cost("Detour's load", [&] { detour = std::make_unique<Detour>(tiles, whole_width, 1, is_dry); });
    print_cost("Our load", [&] { prepared = std::make_unique<Map>(tiles); });
    print_cost("Our prepare", [&] { prepared->prepare(); });
    Map raw(tiles);
    race({{"Detour", solver_of(*detour)},
          {"Prepared", prepared->solver()},
          {"Never prepared, the first time", raw.solver(), 1},
          {"Never prepared, after that", raw.solver()}},
         trips, raw);
}

void race_streaming(const Tiles& tiles, const std::vector<Trip>& trips) {
    std::printf("\n%zu tiles, one swapped before every %zu paths\n", tiles.size(), paths_per_swap);
    const auto detour = std::make_unique<Detour>(tiles, tile_width, tile_step, is_dry);
    Map map(tiles);
    map.prepare();
    std::vector<std::pair<Square, std::vector<uint8_t>>> saved;
    for (const auto& tile : tiles) saved.emplace_back(tile.first, map.save(tile.first));
    double swaps[2] = {}, preparing = 0;
    size_t counts[2] = {};
    const auto streaming = [&](size_t side, const Solver& solve) -> Solver {
        return [&, side, solve](const Trip& trip, std::vector<Point>& path) {
            if (counts[side]++ % paths_per_swap == 0) {
                const auto& tile = saved[counts[side] / paths_per_swap * 37 % saved.size()];
                swaps[side] +=
                    milliseconds([&] { side == 0 ? detour->swap(tile.first) : map.swap(tile.first, tile.second); });
                if (side == 1) preparing += milliseconds([&] { map.prepare(); });
            }
            solve(trip, path);
        };
    };
    race({{"Detour", streaming(0, solver_of(*detour))}, {"With its swaps and prepares", streaming(1, map.solver())}},
         trips, map);
    race({{"Detour, after that", solver_of(*detour)}, {"The paths alone", map.solver()}}, trips, map);
    const double count = std::ceil(double(counts[0]) / paths_per_swap);
    std::printf("A swap: Detour %.2f ms; ours %.2f ms, and %.2f ms to prepare\n", swaps[0] / count, swaps[1] / count,
                preparing / count);
}

/// Mud lies in one of every `one_in` squares of 16 m.
void race_in_mud(const Tiles& tiles, const std::vector<Trip>& trips, uint32_t one_in) {
    std::printf("\nMud on 1 in %u of the ground\n", one_in);
    const IsMud is_mud = [one_in](const Polygon& polygon) {
        const Point middle = middle_of(polygon);
        return ((uint32_t(middle[0] / 16) * 4099 + uint32_t(middle[1] / 16)) * 2654435761u >> 12) % one_in == 0;
    };
    const auto detour = std::make_unique<Detour>(tiles, whole_width, 1, is_mud);
    Map fine(tiles), coarse(tiles, 1e9f);
    for (Map* map : {&fine, &coarse}) {
        map->spread_mud(is_mud);
        print_cost(map == &fine ? "Our prepare" : "With a region for each polygon", [&] { map->prepare(); });
    }
    race({{"Detour", solver_of(*detour)},
          {"The defaults, to the best path", fine.solver(), 1},
          {"The defaults, to the first", fine.solver(false)},
          {"A region for each polygon, to the best", coarse.solver()},
          {"A region for each polygon, to the first", coarse.solver(false)}},
         trips, coarse);
}

}  // namespace

int main(int count, char** arguments) {
    require(count == 3, "usage: versus_detour MESH TRIPS.csv");
    const std::vector<Polygon> polygons = read_mesh(arguments[1]);
    const std::vector<Trip> trips = read_trips(arguments[2]);
    const Tiles whole = cut(polygons, whole_width, 1);
    race_whole(whole, trips);
    race_streaming(cut(polygons, tile_width, tile_step), trips);
    race_in_mud(whole, trips, 500);
    race_in_mud(whole, trips, 5);
}

// Times Standin's paths against Detour's, on one mesh and one list of queries. See docs/paths.md.
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "standin.h"

namespace {

constexpr int most_corners = DT_VERTS_PER_POLYGON, most_points = 8192, rounds = 9;

using Point = std::array<double, 2>;
using Trip = std::array<Point, 2>;

struct Mesh {
    std::vector<Point> vertices;
    std::vector<std::vector<uint32_t>> polygons;
};

StandinError error;

void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "error: %s %s\n", what, error.message);
    std::exit(1);
}

/// Polygons are cut into pieces that Detour can hold, and both sides get those.
Mesh read_mesh(const char* path) {
    std::ifstream file(path);
    std::string magic;
    size_t format = 0, vertices = 0, polygons = 0, count = 0;
    long ignored = 0;
    file >> magic >> format >> vertices >> polygons;
    require(magic == "mesh" && format == 2 && vertices < 0xffff, "give a mesh of format 2, with under 65,535 vertices");
    Mesh mesh{std::vector<Point>(vertices), {}};
    for (Point& vertex : mesh.vertices) {
        for (file >> vertex[0] >> vertex[1] >> count; file && count > 0; count--) file >> ignored;
        for (double value : vertex)
            require(value == std::floor(value) && value >= 0 && value < 0xffff, "Detour needs whole coordinates");
    }
    while (polygons-- > 0 && file >> count) {
        std::vector<uint32_t> corners(count);
        for (uint32_t& corner : corners) file >> corner;
        while (count-- > 0) file >> ignored;
        for (; corners.size() > most_corners; corners.erase(corners.begin() + 1, corners.begin() + most_corners - 1)) {
            mesh.polygons.emplace_back(corners.begin(), corners.begin() + most_corners);
        }
        mesh.polygons.push_back(corners);
    }
    require(bool(file), "the mesh is cut short");
    return mesh;
}

std::vector<Trip> read_trips(const char* path) {
    std::ifstream file(path);
    std::vector<Trip> trips;
    Trip trip;
    for (std::string line; std::getline(file, line);) {
        if (std::sscanf(line.c_str(), "%lf,%lf,%lf,%lf", &trip[0][0], &trip[0][1], &trip[1][0], &trip[1][1]) == 4)
            trips.push_back(trip);
    }
    require(!trips.empty(), "give a table whose rows start sx,sy,gx,gy");
    return trips;
}

class Detour {
public:
    explicit Detour(const Mesh& mesh) {
        std::vector<unsigned short> vertices, polygons(mesh.polygons.size() * 2 * most_corners, 0xffff);
        dtNavMeshCreateParams params{};
        for (const Point& vertex : mesh.vertices) {
            vertices.insert(vertices.end(),
                            {static_cast<unsigned short>(vertex[0]), 0, static_cast<unsigned short>(vertex[1])});
            params.bmax[0] = std::max(params.bmax[0], float(vertex[0]));
            params.bmax[2] = std::max(params.bmax[2], float(vertex[1]));
        }
        std::map<std::pair<uint32_t, uint32_t>, size_t> edges;
        for (size_t at = 0; at < mesh.polygons.size(); at++) {
            // Detour's polygons run the other way.
            const std::vector<uint32_t> corners(mesh.polygons[at].rbegin(), mesh.polygons[at].rend());
            for (size_t side = 0; side < corners.size(); side++) {
                const size_t slot = at * 2 * most_corners + side;
                const uint32_t from = corners[side], to = corners[(side + 1) % corners.size()];
                polygons[slot] = static_cast<unsigned short>(from);
                edges[{from, to}] = slot;
                if (const auto facing = edges.find({to, from}); facing != edges.end()) {
                    polygons[slot + most_corners] = static_cast<unsigned short>(facing->second / (2 * most_corners));
                    polygons[facing->second + most_corners] = static_cast<unsigned short>(at);
                }
            }
        }
        const std::vector<unsigned short> flags(mesh.polygons.size(), 1);
        const std::vector<unsigned char> areas(mesh.polygons.size(), 0);
        params.verts = vertices.data(), params.vertCount = int(mesh.vertices.size());
        params.polys = polygons.data(), params.polyCount = int(mesh.polygons.size()), params.nvp = most_corners;
        params.polyFlags = flags.data(), params.polyAreas = areas.data();
        params.cs = params.ch = params.bmax[1] = params.walkableHeight = params.walkableClimb = 1;
        params.buildBvTree = true;
        unsigned char* data = nullptr;
        int size = 0;
        require(
            dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(mesh_.init(data, size, DT_TILE_FREE_DATA)),
            "Detour refuses the mesh");
        // Enough nodes that no search runs out, and no more, since each search clears their table.
        require(dtStatusSucceed(query_.init(&mesh_, std::clamp(params.polyCount + 1, 64, 65535))),
                "Detour did not start");
    }

    double length(const Trip& trip) {
        dtPolyRef ends[2] = {};
        float points[2][3];
        for (int end = 0; end < 2; end++) {
            const float place[] = {float(trip[end][0]), 0, float(trip[end][1])}, reach[] = {0.01f, 1, 0.01f};
            query_.findNearestPoly(place, reach, &filter_, &ends[end], points[end]);
        }
        int count = 0;
        const dtStatus status =
            query_.findPath(ends[0], ends[1], points[0], points[1], &filter_, corridor_, &count, most_points);
        require(status == DT_SUCCESS, "Detour found no whole path");
        query_.findStraightPath(points[0], points[1], corridor_, count, line_[0], nullptr, nullptr, &count,
                                most_points);
        double sum = 0;
        for (int at = 1; at < count; at++)
            sum += std::hypot(line_[at][0] - line_[at - 1][0], line_[at][2] - line_[at - 1][2]);
        return sum;
    }

private:
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    dtPolyRef corridor_[most_points];
    float line_[most_points][3];
};

StandinNav* new_map(const Mesh& mesh) {
    std::vector<double> vertices;
    std::vector<uint32_t> indices, sizes;
    for (const Point& vertex : mesh.vertices) vertices.insert(vertices.end(), {vertex[0], vertex[1], 0});
    for (const auto& corners : mesh.polygons) {
        indices.insert(indices.end(), corners.begin(), corners.end());
        sizes.push_back(uint32_t(corners.size()));
    }
    StandinNavDef def;
    StandinNav* nav = nullptr;
    StandinNavInfo info;
    standin_nav_def_init(&def, sizeof def);
    require(!standin_nav_create(STANDIN_VERSION, &def, &nav, &error) &&
                !standin_nav_add_mesh(nav, 0, vertices.data(), mesh.vertices.size(), indices.data(), indices.size(),
                                      sizes.data(), sizes.size(), nullptr, nullptr, nullptr, 0, &error) &&
                !standin_nav_info(nav, &info, sizeof info, &error),
            "Standin refuses the mesh:");
    return nav;
}

using Solver = std::function<double(const Trip&)>;

/// From the two points to the waypoints, as Detour is timed.
Solver new_solver(StandinNav* nav, const std::function<void(StandinPathDef&)>& change) {
    StandinPathDef def;
    StandinRoute* route = nullptr;
    standin_path_def_init(&def, sizeof def);
    change(def);
    require(!standin_route_create(nav, &def, &route, &error), "no route:");
    return [route](const Trip& trip) {
        const double from[] = {trip[0][0], trip[0][1], 0}, to[] = {trip[1][0], trip[1][1], 0};
        StandinRouteInfo info;
        const StandinWaypoint* path = nullptr;
        size_t count = 0;
        require(!standin_route_start(route, from, to, &error) &&
                    !standin_route_advance(route, UINT64_MAX, &info, sizeof info, &error) &&
                    !standin_route_waypoints(route, &path, &count, &error) && info.status == STANDIN_ROUTE_FOUND,
                "Standin found no path");
        return double(path[count - 1].distance);
    };
}

struct Entry {
    const char* name;
    Solver solve;
    std::vector<double> microseconds{};
    double length = 0;

    void run(const std::vector<Trip>& trips) {
        const auto began = std::chrono::steady_clock::now();
        length = 0;
        for (const Trip& trip : trips) length += solve(trip);
        microseconds.push_back(
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began).count() /
            double(trips.size()));
    }

    double median() {
        std::sort(microseconds.begin(), microseconds.end());
        return microseconds[microseconds.size() / 2];
    }
};

}  // namespace

int main(int count, char** arguments) {
    require(count == 3, "usage: versus_detour MESH TRIPS.csv");
    const Mesh mesh = read_mesh(arguments[1]);
    const std::vector<Trip> trips = read_trips(arguments[2]);
    static Detour detour(mesh);
    StandinNav* nav = new_map(mesh);
    const auto usual = [](StandinPathDef&) {};
    Entry unprepared{"The defaults, on a map that is not prepared", new_solver(nav, usual)};
    unprepared.run(trips);
    uint32_t done = 0;
    require(!standin_nav_prepare(nav, UINT32_MAX, &done, &error), "no map:");
    std::vector<Entry> entries = {
        {"Detour", [](const Trip& trip) { return detour.length(trip); }},
        {"The defaults", new_solver(nav, usual)},
        {"I-ARA*, to the end", new_solver(nav, [](StandinPathDef& def) { def.search = STANDIN_SEARCH_INCREMENTAL; })},
    };
    for (int round = 0; round < rounds; round++) {
        for (Entry& entry : entries) entry.run(trips);
    }
    entries.push_back(unprepared);
    std::printf(
        "| %zu polygons | Microseconds a path | Time over Detour's | Length over Detour's |\n|---|---|---|---|\n",
        mesh.polygons.size());
    for (Entry& entry : entries) {
        std::printf("| %s | %.1f | %.2f | %.4f |\n", entry.name, entry.median(), entry.median() / entries[0].median(),
                    entry.length / entries[0].length);
    }
}

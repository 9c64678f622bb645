// Detour, as the path benchmark uses it.
#pragma once

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

#include <functional>

#include "flat_mesh.hpp"

/// A metre of mud costs this many.
constexpr float mud_cost = 3;

class Detour {
public:
    Detour(const Tiles& tiles, double width, double step, const std::function<bool(const Polygon&)>& is_mud) {
        size_t most = 0, all = 0;
        for (const auto& [square, polygons] : tiles) {
            build(square, polygons, width, step, is_mud);
            most = std::max(most, polygons.size()), all += polygons.size();
        }
        const dtNavMeshParams params{{}, float(width), float(width), int(tiles.size()), int(most)};
        require(dtStatusSucceed(mesh_.init(&params)), "Detour refuses the mesh");
        for (const auto& tile : tiles) add(tile.first);
        // Enough nodes that no search runs out, and no more, since each search clears their table.
        require(dtStatusSucceed(query_.init(&mesh_, std::clamp(int(all) * 2, 64, 65535))), "Detour did not start");
        filter_.setAreaCost(1, mud_cost);
    }

    void swap(const Square& square) {
        mesh_.removeTile(mesh_.getTileRefAt(square[0], square[1], 0), nullptr, nullptr);
        add(square);
    }

    void solve(const Trip& trip, std::vector<Point>& path) {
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
        for (int at = 0; at < count; at++) path.push_back({line_[at][0], line_[at][2]});
    }

private:
    static constexpr int most_points = 8192;

    void add(const Square& square) {
        std::vector<unsigned char>& data = data_[square];
        require(dtStatusSucceed(mesh_.addTile(data.data(), int(data.size()), 0, 0, nullptr)), "Detour refuses a tile");
    }

    void build(const Square& square, const std::vector<Polygon>& polygons, double width, double step,
               const std::function<bool(const Polygon&)>& is_mud) {
        const Point low{square[0] * width, square[1] * width};
        std::vector<unsigned short> vertices, sides(polygons.size() * 2 * most_corners, 0xffff);
        std::vector<unsigned char> areas;
        std::map<Point, size_t> numbers;
        std::map<Trip, size_t> slots;
        for (const Polygon& polygon : polygons) {
            // Detour's polygons run the other way.
            const Polygon corners(polygon.rbegin(), polygon.rend());
            for (size_t side = 0; side < corners.size(); side++) {
                const size_t slot = areas.size() * 2 * most_corners + side;
                const Point &from = corners[side], &to = corners[(side + 1) % corners.size()];
                if (numbers.emplace(from, numbers.size()).second) {
                    for (double value : {from[0] - low[0], 0.0, from[1] - low[1]})
                        vertices.push_back(static_cast<unsigned short>(value / step));
                }
                sides[slot] = static_cast<unsigned short>(numbers[from]);
                slots[{from, to}] = slot;
                if (const auto facing = slots.find({to, from}); facing != slots.end()) {
                    sides[slot + most_corners] = static_cast<unsigned short>(facing->second / (2 * most_corners));
                    sides[facing->second + most_corners] = static_cast<unsigned short>(areas.size());
                }
                const double borders[] = {low[0], low[1] + width, low[0] + width, low[1]};
                for (unsigned short way = 0; way < 4; way++) {
                    if (from[way % 2] == borders[way] && to[way % 2] == borders[way])
                        sides[slot + most_corners] = DT_EXT_LINK | way;
                }
            }
            areas.push_back(is_mud(polygon));
        }
        const std::vector<unsigned short> flags(polygons.size(), 1);
        dtNavMeshCreateParams params{};
        params.verts = vertices.data(), params.vertCount = int(numbers.size());
        params.polys = sides.data(), params.polyCount = int(polygons.size()), params.nvp = most_corners;
        params.polyFlags = flags.data(), params.polyAreas = areas.data();
        params.tileX = square[0], params.tileY = square[1];
        params.bmin[0] = float(low[0]), params.bmax[0] = float(low[0] + width);
        params.bmin[2] = float(low[1]), params.bmax[2] = float(low[1] + width);
        params.cs = params.ch = float(step);
        params.bmax[1] = params.walkableHeight = params.walkableClimb = 1;
        params.buildBvTree = true;
        unsigned char* data = nullptr;
        int size = 0;
        require(dtCreateNavMeshData(&params, &data, &size), "Detour refuses a tile's polygons");
        data_[square].assign(data, data + size);
        dtFree(data);
    }

    std::map<Square, std::vector<unsigned char>> data_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    dtPolyRef corridor_[most_points];
    float line_[most_points][3];
};

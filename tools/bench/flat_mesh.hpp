// Level polygons for the path benchmark: reading them, and cutting them into square tiles.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <string>
#include <vector>

using Point = std::array<double, 2>;
using Trip = std::array<Point, 2>;
using Polygon = std::vector<Point>;
using Square = std::array<int, 2>;
using Tiles = std::map<Square, std::vector<Polygon>>;

/// Detour's polygons have no more corners than this.
constexpr size_t most_corners = 6;

inline void require(bool holds, const char* what, const char* detail = "") {
    if (holds) return;
    std::fprintf(stderr, "error: %s %s\n", what, detail);
    std::exit(1);
}

inline std::vector<Polygon> read_mesh(const char* path) {
    std::ifstream file(path);
    std::string magic;
    size_t format = 0, vertex_count = 0, polygon_count = 0, count = 0, index = 0;
    long ignored = 0;
    file >> magic >> format >> vertex_count >> polygon_count;
    require(magic == "mesh" && format == 2, "give a mesh of format 2");
    std::vector<Point> vertices(vertex_count);
    for (Point& vertex : vertices) {
        for (file >> vertex[0] >> vertex[1] >> count; file && count > 0; count--) file >> ignored;
        for (double value : vertex)
            require(value == std::floor(value) && value >= 0 && value < 0xffff, "Detour needs whole coordinates");
    }
    std::vector<Polygon> polygons(polygon_count);
    for (Polygon& polygon : polygons) {
        for (file >> count; polygon.size() < count && file >> index;) polygon.push_back(vertices.at(index));
        while (count-- > 0) file >> ignored;
    }
    require(bool(file), "the mesh is cut short");
    return polygons;
}

inline std::vector<Trip> read_trips(const char* path) {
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

inline Point middle_of(const Polygon& polygon) {
    Point sum{};
    for (const Point& corner : polygon) sum = {sum[0] + corner[0], sum[1] + corner[1]};
    return {sum[0] / double(polygon.size()), sum[1] / double(polygon.size())};
}

inline bool encloses(const Polygon& polygon, const Point& point) {
    for (size_t at = 0; at < polygon.size(); at++) {
        const Point &a = polygon[at], &b = polygon[(at + 1) % polygon.size()];
        if ((b[0] - a[0]) * (point[1] - a[1]) < (b[1] - a[1]) * (point[0] - a[0])) return false;
    }
    return true;
}

/// What lies on the `sign` side of a line across an axis.
inline Polygon clip(const Polygon& polygon, size_t axis, double line, double sign) {
    Polygon kept;
    for (size_t at = 0; at < polygon.size(); at++) {
        const Point &a = polygon[at], &b = polygon[(at + 1) % polygon.size()];
        if ((a[axis] - line) * sign >= 0) kept.push_back(a);
        if ((a[axis] - line) * (b[axis] - line) >= 0) continue;
        // From the same end for both polygons of an edge, so that they round alike.
        const auto [low, high] = std::minmax(a, b);
        const double share = (line - low[axis]) / (high[axis] - low[axis]);
        kept.push_back({low[0] + (high[0] - low[0]) * share, low[1] + (high[1] - low[1]) * share});
        kept.back()[axis] = line;
    }
    return kept;
}

/// Corners are rounded to `step`, and polygons cut into pieces that Detour can hold. Both sides get those.
inline Tiles cut(const std::vector<Polygon>& polygons, double width, double step) {
    Tiles tiles;
    for (const Polygon& polygon : polygons) {
        Square first{1 << 20, 1 << 20}, last{};
        for (const Point& corner : polygon) {
            for (size_t axis : {0, 1}) {
                first[axis] = std::min(first[axis], int(corner[axis] / width));
                last[axis] = std::max(last[axis], int(corner[axis] / width));
            }
        }
        for (int x = first[0]; x <= last[0]; x++) {
            for (int y = first[1]; y <= last[1]; y++) {
                Polygon piece = clip(clip(polygon, 0, x * width, 1), 0, (x + 1) * width, -1);
                piece = clip(clip(piece, 1, y * width, 1), 1, (y + 1) * width, -1);
                for (Point& corner : piece)
                    corner = {std::round(corner[0] / step) * step, std::round(corner[1] / step) * step};
                piece.erase(std::unique(piece.begin(), piece.end()), piece.end());
                if (piece.size() > 1 && piece.front() == piece.back()) piece.pop_back();
                const auto is_flat = [&](size_t axis) {
                    return std::all_of(piece.begin(), piece.end(),
                                       [&](const Point& it) { return it[axis] == piece[0][axis]; });
                };
                if (piece.size() < 3 || is_flat(0) || is_flat(1)) continue;
                for (; piece.size() > most_corners; piece.erase(piece.begin() + 1, piece.begin() + most_corners - 1))
                    tiles[{x, y}].emplace_back(piece.begin(), piece.begin() + most_corners);
                tiles[{x, y}].push_back(piece);
            }
        }
    }
    return tiles;
}

// The built-in ray caster.
// SPDX-License-Identifier: MIT OR Apache-2.0
#pragma once

#include "standin_base.hpp"

namespace standin {

namespace detail {

template <>
inline void destroy(StandinScene* raw) {
    standin_scene_destroy(raw);
}

}  // namespace detail

class Scene : public Handle<StandinScene> {
public:
    /// Three numbers for each vertex, and three indices for each triangle.
    static Result<Scene> create(const double* vertices, std::size_t vertex_count, const std::uint32_t* triangles,
                                std::size_t triangle_count) {
        return detail::create<Scene>(standin_scene_create, vertices, vertex_count, triangles, triangle_count);
    }

    /// `hits` has room for one answer to each ray.
    Status cast(Span<const StandinRay> rays, StandinHit* hits) const {
        return Status(standin_scene_cast, get(), rays.data(), rays.size(), hits);
    }
};

}  // namespace standin

// Between Godot's values and the library's. A `read` that fails has said why.
#pragma once

#include <cstring>
#include <type_traits>

#include "classes.hpp"

namespace gd {

/// Each handle has its own, which is generated.
template <class Raw>
const Class& class_of();

/// Each struct has its own, which is generated. It lists the fields.
template <class Record>
struct Fields;

using Point = std::array<double, 3>;

inline const double* numbers(const std::vector<Point>& points) { return points.empty() ? nullptr : points[0].data(); }

/// A packed array that is lent by a call's argument.
struct Bytes {
    const void* data = nullptr;
    std::size_t size = 0;
};

template <class T>
constexpr bool is_vector =
    std::is_array_v<T> && std::extent_v<T> == 3 && std::is_floating_point_v<std::remove_extent_t<T>>;

template <class T>
Variant wrap(const T& value);

template <class T>
Variant wrap_all(const T* first, std::size_t count) {
    if constexpr (std::is_same_v<T, float>) return Variant::packed(GD_TYPE(PACKED_FLOAT32_ARRAY), first, count);
    Variant all = Variant::make(GD_TYPE(ARRAY));
    for (std::size_t at = 0; at < count; at++) all.append(wrap(first[at]));
    return all;
}

template <class T>
Variant wrap(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        const GDExtensionBool flag = value;
        return Variant::of(GD_TYPE(BOOL), &flag);
    } else if constexpr (std::is_integral_v<T>) {
        const auto whole = static_cast<std::int64_t>(value);
        return Variant::of(GD_TYPE(INT), &whole);
    } else if constexpr (std::is_floating_point_v<T>) {
        const double real = value;
        return Variant::of(GD_TYPE(FLOAT), &real);
    } else if constexpr (std::is_convertible_v<const T&, const char*>) {
        return Variant::text(value);
    } else if constexpr (is_vector<T> || std::is_same_v<T, Point>) {
        const Vector3 vector{float(value[0]), float(value[1]), float(value[2])};
        return Variant::of(GD_TYPE(VECTOR3), &vector);
    } else if constexpr (std::is_array_v<T>) {
        return wrap_all(value, std::extent_v<T>);
    } else {
        Variant record = Variant::make(GD_TYPE(DICTIONARY));
        Fields<T>::each(value, [&](const char* name, const auto& field) { record.set(name, wrap(field)); });
        return record;
    }
}

/// It frees the buffer.
inline Variant take(StandinBuffer* buffer, bool is_text) {
    const auto* data = static_cast<const char*>(standin_buffer_data(buffer));
    const std::size_t size = standin_buffer_size(buffer);
    Variant taken = is_text ? Variant::text({data, size}) : Variant::packed(GD_TYPE(PACKED_BYTE_ARRAY), data, size);
    standin_buffer_destroy(buffer);
    return taken;
}

inline bool expect(bool holds, const char* name, const char* what) {
    return holds || fail(std::string("`") + name + "` must be " + what);
}

template <class T>
bool read(const char* name, const Variant& value, T& into);

template <class T>
bool read(const char* name, const Variant& value, std::optional<T>& into) {
    return value.type() == GD_TYPE(NIL) || read(name, value, into.emplace());
}

template <class T>
bool read(const char* name, const Variant& value, std::vector<T>& into) {
    if (!expect(value.type() >= GD_TYPE(ARRAY), name, "an array")) return false;
    into.resize(value.size());
    for (std::size_t at = 0; at < into.size(); at++) {
        if (!read(name, value.at(at), into[at])) return false;
    }
    return true;
}

/// A field that the dictionary lacks keeps its default.
template <class T>
bool read_record(const char* name, const Variant& value, T& into) {
    if (!expect(value.type() == GD_TYPE(DICTIONARY), name, "a Dictionary")) return false;
    bool is_sound = true;
    std::size_t found = 0;
    std::string known = "a Dictionary with no other keys than";
    Fields<T>::init(into);
    Fields<T>::each(into, [&](const char* key, auto& field) {
        Variant given;
        known.append(" ").append(key);
        if (value.get(key, given)) found++, is_sound = is_sound && read(key, given, field);
    });
    return is_sound && expect(found == value.size(), name, known.c_str());
}

template <class T>
bool read(const char* name, const Variant& value, T& into) {
    const Type type = value.type();
    if constexpr (std::is_same_v<T, Variant>) {
        into = value;
    } else if constexpr (std::is_integral_v<T>) {
        if (!expect(type == GD_TYPE(INT) || type == GD_TYPE(BOOL), name, "an int")) return false;
        const std::int64_t whole =
            type == GD_TYPE(INT) ? *static_cast<std::int64_t*>(value.inside()) : *static_cast<bool*>(value.inside());
        into = static_cast<T>(whole);
        // Godot has no unsigned type, so all 64 bits pass as they are.
        return expect(static_cast<std::int64_t>(into) == whole, name, "within its range, and not negative");
    } else if constexpr (std::is_floating_point_v<T>) {
        if (!expect(type == GD_TYPE(INT) || type == GD_TYPE(FLOAT), name, "a number")) return false;
        into = type == GD_TYPE(INT) ? T(*static_cast<std::int64_t*>(value.inside()))
                                    : T(*static_cast<double*>(value.inside()));
    } else if constexpr (std::is_same_v<T, std::string>) {
        into = value.to_text();
    } else if constexpr (std::is_same_v<T, Bytes>) {
        into = {value.elements(), value.size()};
    } else if constexpr (is_vector<T> || std::is_same_v<T, Point>) {
        if (!expect(type == GD_TYPE(VECTOR3), name, "a Vector3")) return false;
        for (std::size_t axis = 0; axis < 3; axis++) into[axis] = static_cast<float*>(value.inside())[axis];
    } else if constexpr (std::is_array_v<T>) {
        std::vector<std::remove_extent_t<T>> given;
        if (!read(name, value, given) || !expect(given.size() <= std::extent_v<T>, name, "shorter")) return false;
        given.resize(std::extent_v<T>);
        std::memcpy(into, given.data(), sizeof into);
    } else if constexpr (std::is_pointer_v<T>) {
        const Class& kind = class_of<std::remove_const_t<std::remove_pointer_t<T>>>();
        const Instance* instance = instance_of(value, kind);
        into = static_cast<T>(instance ? instance->raw : nullptr);
        return expect(into || !value.object(), name, kind.name);
    } else {
        return read_record(name, value, into);
    }
    return true;
}

/// One call of a method, whose arguments have their declared types.
class Call {
public:
    Call(const Method& method, Instance* instance, const Variant* arguments)
        : self(instance), method_(method), arguments_(arguments) {}

    template <class... T>
    bool read(T&... inputs) const {
        [[maybe_unused]] std::size_t at = 0;
        return ((at++, gd::read(method_.inputs[at - 1].name, arguments_[at - 1], inputs)) && ...);
    }
    template <class Raw>
    Raw* raw() const {
        return static_cast<Raw*>(self->raw);
    }
    template <class T>
    T& state() const {
        return self->state.has_value() ? *std::any_cast<T>(&self->state) : self->state.emplace<T>();
    }
    /// Whether a function that was given `error` succeeded.
    bool did(StandinResult result) const { return result == STANDIN_OK || fail(error.message); }

    Instance* const self;
    StandinError error;

private:
    const Method& method_;
    const Variant* arguments_;
};

}  // namespace gd

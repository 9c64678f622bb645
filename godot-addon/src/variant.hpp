// Godot's C interface, and its one type that holds any other.
#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gd {

using Type = GDExtensionVariantType;
#define GD_TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

/// Looks up one of the engine's functions, once for each place that calls it.
#define GD(name, Signature)                                                                              \
    ([] {                                                                                                \
        static const auto function = reinterpret_cast<GDExtensionInterface##Signature>(gd::find(#name)); \
        return function;                                                                                 \
    }())

inline GDExtensionInterfaceGetProcAddress find = nullptr;
inline GDExtensionClassLibraryPtr library = nullptr;

/// A StringName, of a literal. The engine keeps it until it quits.
class Name {
public:
    explicit Name(const char* literal);
    void* get() { return &data_; }

private:
    void* data_;
};

using Vector3 = std::array<float, 3>;

class Variant {
public:
    Variant() = default;
    Variant(const Variant& other);
    Variant(Variant&& other) noexcept : data_(other.data_) { other.data_ = {}; }
    Variant& operator=(Variant other) noexcept;
    ~Variant();

    /// From the engine's own form of a value of that type.
    static Variant of(Type type, const void* value);
    /// The type's default, or else `from` converted to it.
    static Variant make(Type type, const Variant* from = nullptr);
    static Variant text(std::string_view utf8);
    /// A packed array of bytes, 32-bit floats, 64-bit integers or vectors.
    static Variant packed(Type type, const void* elements, std::size_t count);

    Type type() const;
    /// The engine's own form of its value.
    void* inside() const;
    /// Those of a packed array; null if it has none.
    const void* elements() const;
    std::string to_text() const;
    /// Null unless it holds an object that still exists.
    GDExtensionObjectPtr object() const;

    std::size_t size() const;
    Variant at(std::size_t index) const;
    void append(const Variant& element);
    void set(const char* key, const Variant& value);
    /// False if a dictionary lacks the key.
    bool get(const char* key, Variant& value) const;

private:
    Variant call(Name& method, const Variant* argument = nullptr) const;

    // All zeros is null. Its size is that of a build in single precision.
    std::array<std::uint64_t, 3> data_{};
};

}  // namespace gd

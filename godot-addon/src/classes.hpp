// The library's objects as Godot's classes, and their methods.
#pragma once

#include <any>
#include <optional>
#include <vector>

#include "standin.h"
#include "variant.hpp"

namespace gd {

struct Class {
    const char* name;
    const char* doc;
    /// Null for the class that only has static methods.
    void (*destroy)(void* raw, StandinAgent agent);
};

/// What an object of such a class holds. One from `new()` is empty, and its calls fail.
struct Instance {
    const Class* kind;
    void* raw = nullptr;
    /// An agent's `raw` is its context, which `owner` keeps alive.
    StandinAgent agent = 0;
    Variant owner{};
    GDExtensionObjectPtr self = nullptr;
    /// What methods that are written by hand keep between calls.
    std::any state{};
};

struct Parameter {
    const char* name;
    /// NIL takes any.
    Type type;
    const Class* kind = nullptr;
    std::optional<Variant> usual{};
};

class Call;

struct Method {
    const Class* owner;
    bool is_static;
    const char* name;
    std::vector<Parameter> inputs;
    Parameter output;
    const char* doc;
    /// A null result becomes the default of the output's type.
    Variant (*body)(Call&);
};

/// These add to what the editor's help shows too.
void add(const Class& kind);
void add(Method method);
void add_constant(const Class& owner, const char* name, std::int64_t value);
void add_generated();
void add_by_hand();

/// Prints an error, and keeps it as this thread's last. It returns false.
bool fail(const std::string& message);
const std::string& last_failure();
/// Has this thread keep its errors without printing them, and forgets its last.
void set_quiet(bool quiet);

/// A new object that owns `raw`.
Variant adopt(const Class& kind, void* raw);
/// Null unless it holds an object of that class.
Instance* instance_of(const Variant& value, const Class& kind);

}  // namespace gd

// Registers the classes with Godot, and is the extension's entry.
#include "classes.hpp"

#include <deque>
#include <map>

#include "standin_godot_export.h"
#include "values.hpp"

namespace gd {
namespace {

constexpr std::size_t MOST_INPUTS = 8;
constexpr std::uint32_t USAGE_DEFAULT = 6, USAGE_NIL_IS_VARIANT = 131072;
constexpr GDExtensionInstanceBindingCallbacks NO_CALLBACKS{};

std::vector<const Class*> classes;
std::deque<Method> methods;
/// By class, the XML of its methods for the editor's help.
std::map<const Class*, std::string> help;
thread_local std::string failure;
thread_local bool is_quiet = false;

GDExtensionObjectPtr create(void* kind, GDExtensionBool) {
    auto* instance = new Instance{static_cast<const Class*>(kind)};
    instance->self = GD(classdb_construct_object2, ClassdbConstructObject2)(Name("RefCounted").get());
    GD(object_set_instance, ObjectSetInstance)(instance->self, Name(instance->kind->name).get(), instance);
    GD(object_set_instance_binding, ObjectSetInstanceBinding)(instance->self, library, instance, &NO_CALLBACKS);
    return instance->self;
}

void release(void*, GDExtensionClassInstancePtr pointer) {
    auto* instance = static_cast<Instance*>(pointer);
    if (instance->raw) instance->kind->destroy(instance->raw, instance->agent);
    delete instance;
}

Variant run(const Method& method, void* instance, const Variant* arguments) {
    Call call(method, static_cast<Instance*>(instance), arguments);
    Variant result = method.body(call);
    const bool is_blank = result.type() == GD_TYPE(NIL) && method.output.type != GD_TYPE(OBJECT);
    return is_blank ? Variant::make(method.output.type) : result;
}

/// For callers that have not checked the arguments.
void call_with_variants(void* data, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr* given,
                        GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const auto& method = *static_cast<const Method*>(data);
    const auto wanted = std::int32_t(method.inputs.size());
    Variant arguments[MOST_INPUTS];
    *error = {count > wanted ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS : GDEXTENSION_CALL_OK, 0, wanted};
    for (std::int32_t at = 0; at < wanted && error->error == GDEXTENSION_CALL_OK; at++) {
        const Parameter& input = method.inputs[std::size_t(at)];
        const Variant* own = at < count    ? static_cast<const Variant*>(given[at])
                             : input.usual ? &*input.usual
                                           : nullptr;
        if (!own) {
            error->error = GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS;
        } else if (input.type == GD_TYPE(NIL) || input.type == own->type()) {
            arguments[at] = *own;
        } else if (GD(variant_can_convert_strict, VariantCanConvertStrict)(own->type(), input.type)) {
            arguments[at] = Variant::make(input.type, own);
        } else {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, at, std::int32_t(input.type)};
        }
    }
    if (error->error == GDEXTENSION_CALL_OK) *static_cast<Variant*>(result) = run(method, instance, arguments);
}

/// For callers that have. `result` already holds a value.
void call_with_values(void* data, GDExtensionClassInstancePtr instance, const GDExtensionConstTypePtr* given,
                      GDExtensionTypePtr result) {
    const auto& method = *static_cast<const Method*>(data);
    Variant arguments[MOST_INPUTS];
    for (std::size_t at = 0; at < method.inputs.size(); at++) {
        if (given[at]) arguments[at] = Variant::of(method.inputs[at].type, given[at]);
    }
    Variant made = run(method, instance, arguments);
    const Type type = method.output.type;
    if (!result) return;
    if (type == GD_TYPE(NIL)) {
        *static_cast<Variant*>(result) = made;
    } else if (type == GD_TYPE(OBJECT)) {
        GD(ref_set_object, RefSetObject)(result, made.object());
    } else {
        if (const auto destroy = GD(variant_get_ptr_destructor, VariantGetPtrDestructor)(type)) destroy(result);
        GD(get_variant_to_type_constructor, GetVariantToTypeConstructor)(type)(result, &made);
    }
}

/// Holds the names that a description points at.
struct Described {
    explicit Described(const Parameter& it) : type(it.type), name(it.name), kind(it.kind ? it.kind->name : "") {}

    GDExtensionPropertyInfo info() {
        return {type, name.get(), kind.get(),
                0,    &no_hint,   USAGE_DEFAULT | (type == GD_TYPE(NIL) ? USAGE_NIL_IS_VARIANT : 0)};
    }

    Type type;
    Name name, kind;
    void* no_hint = nullptr;
};

std::string type_name(const Parameter& it) {
    if (it.kind) return it.kind->name;
    if (it.type == GD_TYPE(NIL)) return "Variant";
    const Variant name = Variant::make(GD_TYPE(STRING));
    GD(variant_get_type_name, VariantGetTypeName)(it.type, name.inside());
    return name.to_text();
}

std::string help_of(const Method& method) {
    std::string xml = std::string("<method name=\"") + method.name +
                      (method.is_static ? "\" qualifiers=\"static" : "") + "\"><return type=\"" +
                      type_name(method.output) + "\"/>";
    for (std::size_t at = 0; at < method.inputs.size(); at++) {
        const Parameter& input = method.inputs[at];
        xml += "<param index=\"" + std::to_string(at) + "\" name=\"" + input.name + "\" type=\"" + type_name(input) +
               "\"/>";
    }
    return xml + "<description>" + method.doc + "</description></method>";
}

void load_help() {
    // Only the editor has this.
    const auto load = reinterpret_cast<void (*)(const char*)>(find("editor_help_load_xml_from_utf8_chars"));
    for (const Class* kind : classes) {
        const std::string xml = std::string("<?xml version=\"1.0\" encoding=\"UTF-8\" ?><class name=\"") + kind->name +
                                "\" inherits=\"RefCounted\"><brief_description>" + kind->doc +
                                "</brief_description><methods>" + help[kind] + "</methods></class>";
        load(xml.c_str());
    }
}

void initialise(void*, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) add_generated(), add_by_hand();
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) load_help();
}

void deinitialise(void*, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (const Class* kind : classes) {
        GD(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)(library, Name(kind->name).get());
    }
    classes.clear(), methods.clear(), help.clear();
}

}  // namespace

void add(const Class& kind) {
    GDExtensionClassCreationInfo4 info{};
    info.is_exposed = true, info.class_userdata = const_cast<Class*>(&kind);
    info.create_instance_func = create, info.free_instance_func = release;
    GD(classdb_register_extension_class5, ClassdbRegisterExtensionClass5)(library, Name(kind.name).get(),
                                                                          Name("RefCounted").get(), &info);
    classes.push_back(&kind);
}

void add(Method given) {
    Method& method = methods.emplace_back(std::move(given));
    std::vector<Described> described(method.inputs.begin(), method.inputs.end());
    std::vector<GDExtensionPropertyInfo> inputs;
    std::vector<GDExtensionVariantPtr> defaults;
    for (Described& input : described) inputs.push_back(input.info());
    for (Parameter& input : method.inputs) {
        if (input.usual) defaults.push_back(&*input.usual);
    }
    Name name(method.name);
    Described output(method.output);
    GDExtensionPropertyInfo output_info = output.info();
    GDExtensionClassMethodArgumentMetadata plain[MOST_INPUTS]{};
    const std::uint32_t flags =
        GDEXTENSION_METHOD_FLAG_NORMAL | (method.is_static ? GDEXTENSION_METHOD_FLAG_STATIC : 0);
    const GDExtensionClassMethodInfo info{
        name.get(),     &method,  call_with_variants,           call_with_values, flags, true,
        &output_info,   plain[0], std::uint32_t(inputs.size()), inputs.data(),    plain, std::uint32_t(defaults.size()),
        defaults.data()};
    GD(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod)(
        library, Name(method.owner->name).get(), &info);
    help[method.owner] += help_of(method);
}

void add_constant(const Class& owner, const char* name, std::int64_t value) {
    GD(classdb_register_extension_class_integer_constant, ClassdbRegisterExtensionClassIntegerConstant)(
        library, Name(owner.name).get(), Name("").get(), Name(name).get(), value, false);
}

bool fail(const std::string& message) {
    failure = message;
    if (!is_quiet) GD(print_error, PrintError)(("Standin: " + message).c_str(), "", "", 0, false);
    return false;
}

const std::string& last_failure() { return failure; }

void set_quiet(bool quiet) { is_quiet = quiet, failure.clear(); }

Variant adopt(const Class& kind, void* raw) {
    const GDExtensionObjectPtr object = create(const_cast<Class*>(&kind), false);
    Variant made = Variant::of(GD_TYPE(OBJECT), &object);
    instance_of(made, kind)->raw = raw;
    return made;
}

Instance* instance_of(const Variant& value, const Class& kind) {
    const GDExtensionObjectPtr object = value.object();
    auto* found = static_cast<Instance*>(
        object ? GD(object_get_instance_binding, ObjectGetInstanceBinding)(object, library, nullptr) : nullptr);
    return found && found->kind == &kind ? found : nullptr;
}

}  // namespace gd

extern "C" STANDIN_GODOT_EXPORT GDExtensionBool standin_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                                   GDExtensionClassLibraryPtr library,
                                                                   GDExtensionInitialization* out) {
    gd::find = find, gd::library = library;
    *out = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, gd::initialise, gd::deinitialise};
    return true;
}

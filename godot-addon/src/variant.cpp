#include "variant.hpp"

#include <cstring>
#include <utility>

namespace gd {

Name::Name(const char* literal) {
    GD(string_name_new_with_latin1_chars, StringNameNewWithLatin1Chars)(&data_, literal, true);
}

Variant::Variant(const Variant& other) { GD(variant_new_copy, VariantNewCopy)(this, &other); }

Variant& Variant::operator=(Variant other) noexcept {
    std::swap(data_, other.data_);
    return *this;
}

Variant::~Variant() {
    if (data_[0] != 0) GD(variant_destroy, VariantDestroy)(this);
}

Variant Variant::of(Type type, const void* value) {
    if (type == GD_TYPE(NIL)) return *static_cast<const Variant*>(value);
    Variant made;
    GD(get_variant_from_type_constructor, GetVariantFromTypeConstructor)(type)(&made, const_cast<void*>(value));
    return made;
}

Variant Variant::make(Type type, const Variant* from) {
    Variant made;
    GDExtensionCallError error{};
    const void* arguments[] = {from};
    GD(variant_construct, VariantConstruct)(type, &made, arguments, from != nullptr, &error);
    return made;
}

Variant Variant::text(std::string_view utf8) {
    void* string = nullptr;
    GD(string_new_with_utf8_chars_and_len2, StringNewWithUtf8CharsAndLen2)(&string, utf8.data(),
                                                                           GDExtensionInt(utf8.size()));
    Variant made = of(GD_TYPE(STRING), &string);
    GD(variant_get_ptr_destructor, VariantGetPtrDestructor)(GD_TYPE(STRING))(&string);
    return made;
}

Variant Variant::packed(Type type, const void* elements, std::size_t count) {
    static Name resize("resize");
    const auto length = std::int64_t(count);
    const Variant size = of(GD_TYPE(INT), &length);
    Variant made = make(type);
    made.call(resize, &size);
    const std::size_t width = type == GD_TYPE(PACKED_BYTE_ARRAY)      ? 1
                              : type == GD_TYPE(PACKED_FLOAT32_ARRAY) ? 4
                              : type == GD_TYPE(PACKED_INT64_ARRAY)   ? 8
                                                                      : sizeof(Vector3);
    // Nothing shares the array yet, so it may be written through.
    if (count > 0) std::memcpy(const_cast<void*>(made.elements()), elements, count * width);
    return made;
}

Type Variant::type() const { return GD(variant_get_type, VariantGetType)(this); }

void* Variant::inside() const {
    return GD(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)(type())(const_cast<Variant*>(this));
}

const void* Variant::elements() const {
    if (size() == 0) return nullptr;
    switch (type()) {
        case GD_TYPE(PACKED_BYTE_ARRAY):
            return GD(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst)(inside(), 0);
        case GD_TYPE(PACKED_FLOAT32_ARRAY):
            return GD(packed_float32_array_operator_index_const, PackedFloat32ArrayOperatorIndexConst)(inside(), 0);
        case GD_TYPE(PACKED_INT64_ARRAY):
            return GD(packed_int64_array_operator_index_const, PackedInt64ArrayOperatorIndexConst)(inside(), 0);
        case GD_TYPE(PACKED_VECTOR3_ARRAY):
            return GD(packed_vector3_array_operator_index_const, PackedVector3ArrayOperatorIndexConst)(inside(), 0);
        default:
            return nullptr;
    }
}

std::string Variant::to_text() const {
    const Variant string = make(GD_TYPE(STRING), this);
    const auto encode = GD(string_to_utf8_chars, StringToUtf8Chars);
    std::string utf8(std::size_t(encode(string.inside(), nullptr, 0)), '\0');
    encode(string.inside(), utf8.data(), GDExtensionInt(utf8.size()));
    return utf8;
}

GDExtensionObjectPtr Variant::object() const {
    const auto id = GD(variant_get_object_instance_id, VariantGetObjectInstanceId)(this);
    return id == 0 ? nullptr : GD(object_get_instance_from_id, ObjectGetInstanceFromId)(id);
}

std::size_t Variant::size() const {
    static Name name("size");
    const Variant size = call(name);
    return size.type() == GD_TYPE(INT) ? std::size_t(*static_cast<std::int64_t*>(size.inside())) : 0;
}

Variant Variant::at(std::size_t index) const {
    Variant element;
    GDExtensionBool valid, beyond;
    GD(variant_get_indexed, VariantGetIndexed)(this, GDExtensionInt(index), &element, &valid, &beyond);
    return element;
}

void Variant::append(const Variant& element) {
    static Name name("append");
    call(name, &element);
}

void Variant::set(const char* key, const Variant& value) {
    const Variant name = text(key);
    GDExtensionBool valid;
    GD(variant_set_keyed, VariantSetKeyed)(this, &name, &value, &valid);
}

bool Variant::get(const char* key, Variant& value) const {
    const Variant name = text(key);
    GDExtensionBool valid;
    value = Variant();
    GD(variant_get_keyed, VariantGetKeyed)(this, &name, &value, &valid);
    return valid;
}

Variant Variant::call(Name& method, const Variant* argument) const {
    Variant result;
    GDExtensionCallError error{};
    const void* arguments[] = {argument};
    GD(variant_call, VariantCall)(const_cast<Variant*>(this), method.get(), arguments, argument != nullptr, &result,
                                  &error);
    return result;
}

}  // namespace gd

"""The Godot extension's classes, constants and methods. A struct is a Dictionary there."""

import json
import re
from html import escape
from pathlib import Path

from header import ROOT
from model import Call, Kind, Object, Record, Value
from prose import about
from spelling import Wrapper
from text import NOTICE, folded, indented, snake

FOLDER = ROOT / "godot-addon/src"
TYPES = {
    Kind.FLAG: "BOOL",
    Kind.CHOICE: "INT",
    Kind.TEXT: "STRING",
    Kind.PATH: "STRING",
    Kind.LINES: "STRING",
    Kind.BYTES: "PACKED_BYTE_ARRAY",
    Kind.POINT: "VECTOR3",
    Kind.POINTS: "PACKED_VECTOR3_ARRAY",
    Kind.STRUCT: "DICTIONARY",
    Kind.HANDLE: "OBJECT",
}
LIBRARY = "The engine-free layer's constants and defaults. A call that fails prints why, and returns false or nothing."


def quoted(doc: str) -> str:
    """For the editor's help."""
    return json.dumps(re.sub("`([^`]*)`", r"[code]\1[/code]", escape(doc, quote=False)))


def godot_type(value: Value | None) -> str:
    if value is None:
        return "BOOL"
    if value.kind is Kind.NUMBER:
        return "FLOAT" if value.type in ("float", "double") else "INT"
    if value.optional and value.kind in (Kind.POINT, Kind.STRUCT):
        return "NIL"
    return TYPES.get(value.kind, "PACKED_FLOAT32_ARRAY" if value.type == "float" else "ARRAY")


def inputs(call: Call) -> list[Value]:
    """The caller says how long an array to fill is, and gets it back."""
    return [Value("count", Kind.NUMBER, "uint32_t") if v.kind is Kind.ROOM else v for v in call.inputs]


def output(call: Call) -> Value | None:
    return next((value for value in call.inputs if value.kind is Kind.ROOM), call.output)


def default(w: Wrapper, value: Value) -> str:
    if value.default in ("none", "empty") or value.kind is Kind.STRUCT and w.model.records[value.type].init:
        kind = godot_type(value)
        return "Variant()" if kind in ("NIL", "OBJECT") else f"Variant::make(GD_TYPE({kind}))"
    number = "-1" if value.default == "max" else "STANDIN_" * value.default.isupper() + value.default
    return number and f"wrap({value.type}({number}))"


def parameter(value: Value | None, label: str, usual: str = "") -> str:
    kind = f"&{snake(value.type).upper()}" if value and value.kind is Kind.HANDLE else "nullptr"
    return f'{{"{label}", GD_TYPE({godot_type(value)}), {kind}{f", {usual}" * bool(usual)}}}'


def passed(value: Value) -> tuple[str, str]:
    """The type of the local that holds an input, and its C arguments."""
    it, size = value.name, f", sizeof({value.type})" * value.sized
    match value.kind:
        case Kind.TEXT | Kind.PATH:
            return "std::string", f"{it}.empty() ? nullptr : " * value.optional + f"{it}.c_str()"
        case Kind.BYTES:
            return "Bytes", f"{it}.data, {it}.size"
        case Kind.POINT if value.optional:
            return "std::optional<Point>", f"{it} ? {it}->data() : nullptr"
        case Kind.POINT:
            return "Point", f"{it}.data()"
        case Kind.POINTS:
            return "std::vector<Point>", f"numbers({it}), {it}.size()"
        case Kind.ARRAY | Kind.ROOM | Kind.HANDLES:
            element = f"const {value.type}*" if value.kind is Kind.HANDLES else value.type
            return f"std::vector<{element}>", f"{it}.data(), {it}.size(){size}"
        case Kind.STRUCT if value.optional:
            return f"std::optional<{value.type}>", f"{it} ? &*{it} : nullptr{size}"
        case Kind.STRUCT:
            return value.type, f"&{it}{size}"
        case Kind.HANDLE:
            return f"const {value.type}*", it
    return value.type, it


def returned(value: Value | None) -> tuple[str, str, str]:
    """The locals that take an output, its C arguments, and the result."""
    if value is None:
        return "", "", "wrap(true)"
    match value.kind:
        case Kind.ROOM:
            it = value.name
            return f"{passed(value)[0]} {it}(count);\n", "", f"wrap_all({it}.data(), {it}.size())"
        case Kind.BYTES | Kind.LINES:
            return "StandinBuffer* out{};\n", "&out", f"take(out, {str(value.kind is Kind.LINES).lower()})"
        case Kind.HANDLE:
            return f"{value.type}* out{{}};\n", "&out", f"adopt({snake(value.type).upper()}, out)"
        case Kind.ARRAY:
            return f"const {value.type}* out{{}};\nsize_t length{{}};\n", "&out, &length", "wrap_all(out, length)"
        case Kind.POINT:
            return "Point out{};\n", "out.data()", "wrap(out)"
    held = "const char*" if value.kind is Kind.TEXT else value.type
    result = "wrap(out != 0)" if value.kind is Kind.FLAG else "wrap(out)"
    return f"{held} out{{}};\n", "&out" + ", sizeof out" * value.sized, result


def name(w: Wrapper, call: Call) -> str:
    if call.name in ("get", "set", "call", "free"):
        raise w.refusal(call.function, f"every object has a `{call.name}` already, so it needs another name in `calls`")
    return call.name


def declaration(w: Wrapper, call: Call) -> str:
    given = ", ".join(f"{v.name}: {godot_type(v)}" + f" = {v.default}" * bool(v.default) for v in inputs(call))
    return "static " * call.static + f"{name(w, call)}({given}) -> {godot_type(output(call))}"


def method(w: Wrapper, call: Call) -> str:
    given, own = inputs(call), "STANDIN_VERSION" * call.versioned
    if not call.static:
        is_agent = call.owner == "agent"
        own = f"call.raw<{w.model.objects['context' if is_agent else call.owner].type}>()"
        own += ", call.self->agent" * is_agent
    # Only the last ones can be left out.
    usual = [default(w, v) if all(default(w, it) for it in given[at:]) else "" for at, v in enumerate(given)]
    room, out, result = returned(output(call))
    arguments = ", ".join(filter(None, [own, *(passed(value)[1] for value in call.inputs), out, "&call.error"]))
    body = "".join(f"{passed(value)[0]} {value.name}{{}};\n" for value in given)
    body += f"if (!call.read({', '.join(value.name for value in given)})) return Variant();\n" * bool(given)
    body += f"{room}return call.did(standin_{call.function}({arguments})) ? {result} : Variant();\n"
    parameters = ", ".join(parameter(value, value.name, it) for value, it in zip(given, usual, strict=True))
    head = f'&{call.owner.upper() or "LIBRARY"}, {str(call.static).lower()}, "{name(w, call)}", {{{parameters}}}'
    doc = quoted(about(call, copies=True))
    return folded(f"add({{{head}, {parameter(output(call), '')},\n") + (
        f"    {doc},\n    [](Call& call) {{\n{folded(indented(body, 8 * ' '))}    }}}});\n"
    )


def class_of(w: Wrapper, thing: Object) -> str:
    own, is_agent = thing.noun.upper(), thing.noun == "agent"
    raw = "static_cast<StandinContext*>(raw), agent" if is_agent else f"static_cast<{thing.type}*>(raw)"
    destroy = f"standin_{thing.noun}_destroy({raw}{', nullptr' * thing.destroy_reports});"
    text = f'inline const Class {own}{{"StandinNative{w.type_name(thing.type)}",\n    {quoted(thing.doc)},\n'
    text += f"    [](void* raw, StandinAgent{' agent' * is_agent}) {{ {destroy} }}}};\n"
    return text + f"template <> inline const Class& class_of<{thing.type}>() {{ return {own}; }}\n" * (not is_agent)


def fields_of(record: Record) -> str:
    init = f"standin_{record.init}(&it, sizeof it);" if record.init else "it = {};"
    each = "".join(f'field("{field.name}", it.{field.name});\n' for field in record.fields)
    members = f"static void init({record.type}& it) {{ {init} }}\n"
    members += f"template <class It, class Field> static void each(It& it, Field field) {{\n{indented(each)}}}\n"
    return f"template <> struct Fields<{record.type}> {{\n{indented(members)}}};\n"


def files(w: Wrapper) -> dict[Path, str]:
    opening = f"// {NOTICE}\n// clang-format off\n"
    types = [f'{opening}#pragma once\n\n#include "values.hpp"\n\nnamespace gd {{\n']
    types += [f'inline const Class LIBRARY{{"StandinNative",\n    {quoted(LIBRARY)},\n    nullptr}};\n']
    types += [class_of(w, thing) for thing in w.objects]
    types += [fields_of(record) for record in w.model.records.values() if record.init not in w.left_out]
    body = "add(LIBRARY);\n" + "".join(f"add({thing.noun.upper()});\n" for thing in w.objects)
    for constant, _, _ in w.model.header.constants:
        body += f'add_constant(LIBRARY, "{constant.removeprefix("STANDIN_")}", {constant});\n'
    body += "".join(method(w, call) for call in w.calls)
    calls = f'{opening}#include "types.g.hpp"\n\nvoid gd::add_generated() {{\n{indented(body)}}}\n'
    return {FOLDER / "types.g.hpp": "\n".join([*types, "}  // namespace gd\n"]), FOLDER / "calls.g.cpp": calls}

"""Prints C that calls each function of the header with drawn arguments, so that a new function is fuzzed too."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bindings"))

import header
from header import Function, Struct, Variable

HEADER = header.read()
STRUCTS = {struct.name: struct for struct in HEADER.structs if struct.name != "StandinError"}
INITS = {f.parameters[0].type.rstrip(" *"): f.name for f in HEADER.functions if f.name.endswith("_init")}
DESTROYS = {f.parameters[0].type.rstrip(" *"): f for f in HEADER.functions if f.name.endswith("_destroy")}
# An allocator is installed once for a whole process.
FUNCTIONS = [function for function in HEADER.functions if function.name != "standin_set_allocator"]
# A game moves characters by these.
ALWAYS_FINITE = {"StandinFrameAction", "StandinSteering", "StandinDuelPose", "StandinActorStatus"}
DRAWS = {"float": "(float)draw_real()", "double": "draw_real()", "uint64_t": "draw_id()", "StandinAgent": "draw_id()"}
NAMED_DRAWS = {
    "header_version": "rarely() ? draw_whole() : STANDIN_VERSION",
    "budget": "draw(256) * 8",
    "budget_steps": "draw(256)",
    "elapsed_us": "draw_time()",
    "path": "draw_path()",
}


def assignment(target: str, kind: str) -> str:
    if kind in STRUCTS:
        return f"draw_{kind}(&{target});"
    return f"{target} = {DRAWS.get(kind, f'({kind})draw_whole()')};"


def drawing(struct: Struct) -> str:
    """A struct with defaults gets a few fields changed, and any other gets them all."""
    cases = "".join(
        f"case {at}: "
        + assignment(f"value->{field.name}" + (f"[draw({field.length})]" if field.length else ""), field.type)
        + " break;\n"
        for at, field in enumerate(struct.fields)
    )
    count = len(struct.fields)
    if struct.name not in INITS:
        start, loop = "memset(value, 0, sizeof *value);", f"for (int at = 0; at < {count}; at++) switch (at)"
    else:
        start = f"{INITS[struct.name]}(value, sizeof *value);"
        start = "*value = tiny_training();" if struct.name == "StandinTrainDef" else start
        loop = f"for (int left = draw(4); left > 0; left--) switch (draw({count}))"
    return f"static inline void draw_{struct.name}({struct.name}* value) {{\n{start}\n{loop} {{\n{cases}}}\n}}\n"


def finite_checks(target: str, struct: Struct) -> str:
    checks = ""
    for field in struct.fields:
        name = f"{target}.{field.name}"
        if field.type in STRUCTS:
            checks += finite_checks(name, STRUCTS[field.type])
        elif field.type in ("float", "double"):
            each = f"{name}[at]" if field.length else name
            checks += f"for (int at = 0; at < {field.length or 1}; at++) CHECK(isfinite({each}));\n"
    return checks


def argument(function: Function, at: int) -> tuple[str, str, str]:
    """What comes before the call, the argument itself, and what comes after a success."""
    given: Variable = function.parameters[at]
    name, stars = given.name, given.type.count("*")
    kind = given.type.replace("const", "").replace("*", "").strip()
    or_null = f"rarely() ? NULL : {name}"
    if name == "error":
        return "", "&error", ""
    if name in NAMED_DRAWS:
        return "", NAMED_DRAWS[name], ""
    if kind in HEADER.handles:
        if function is DESTROYS[kind]:
            return "", f"take(&{kind}_pool)", ""
        if stars == 1:
            return f"{kind}* {name} = pick(&{kind}_pool);", or_null, ""
        if name.startswith("out_"):
            return f"{kind}* {name}[1];", or_null, f"keep(&{kind}_pool, *{name});"
        fill = f"for (size_t at = 0; at < room; at++) {name}[at] = at < 2 ? pick(&{kind}_pool) : {name}[0];"
        return f"const {kind}** {name} = allot(room, sizeof *{name}); {fill}", or_null, ""
    if stars == 2:
        read = f"read_all(*{name}, *out_count * sizeof **{name});"
        read = f"read_all(*{name}, strlen(*{name}));" if kind == "char" else read
        ids = f"if (*out_count) remember(**{name});" if kind == "uint64_t" else ""
        return f"const {kind}* {name}[1];", or_null, read + ids
    if kind == "char":
        return "", "draw_text()", ""
    if kind == "void":
        return "size_t size; const void* data = draw_file(&size);", or_null, ""
    if stars == 1:
        before = f"{kind}* {name} = allot(room, sizeof *{name});"
        if not name.startswith("out_"):
            each = f"if (at < MOST_DRAWN) {assignment(f'{name}[at]', kind)} else {name}[at] = {name}[at - MOST_DRAWN];"
            lone = kind in INITS or name in ("input", "pose", "costs", "sound")
            return f"{before} for (size_t at = 0; at < {1 if lone else 'room'}; at++) {{ {each} }}", or_null, ""
        after = finite_checks(f"{name}[0]", STRUCTS[kind]) if kind in ALWAYS_FINITE else ""
        after += f"remember(*{name});" if kind in ("uint64_t", "StandinAgent") else ""
        return before, or_null, after
    if kind == "size_t" and not name.endswith("count"):
        sized = next(p for p in reversed(function.parameters[:at]) if "*" in p.type).name
        return "", "size" if sized == "data" else f"sizeof *{sized} - (rarely() ? 4 : 0)", ""
    return ("", name, "") if kind == "size_t" else (f"{kind} {assignment(name, kind)}", name, "")


def calling(function: Function) -> str:
    counts = [p.name for p in function.parameters if p.type == "size_t" and p.name.endswith("count")]
    parts = [argument(function, at) for at in range(len(function.parameters))]
    # Points and triangles are three numbers each.
    lines = ["size_t room = 3;", *(f"size_t {n} = draw_count(); if (room < 3 * {n}) room = 3 * {n};" for n in counts)]
    lines += ["(void)room;", *(part[0] for part in parts)]
    call = f"{function.name}({', '.join(part[1] for part in parts)})"
    if function.result == "StandinResult":
        reports = int(function.parameters[-1].name == "error")
        lines += [f"if (succeeded({call}, {reports})) {{", *(part[2] for part in parts), "}"]
    else:
        lines += [f"{call};"]
    return f"static void call_{function.name}(void) {{\n" + "\n".join(filter(None, lines)) + "\n}\n"


def main() -> None:
    for kind in HEADER.handles:
        destroy = DESTROYS[kind]
        no_error = ", NULL" if len(destroy.parameters) > 1 else ""
        print(f"static void destroy_{kind}(void* handle) {{ {destroy.name}(handle{no_error}); }}")
        print(f"static Pool {kind}_pool = {{make_{kind}, destroy_{kind}, {{0}}}};")
    print(f"static Pool* const POOLS[] = {{{', '.join(f'&{kind}_pool' for kind in HEADER.handles)}}};")
    print(*map(drawing, STRUCTS.values()), *map(calling, FUNCTIONS), sep="\n")
    rows = "".join(f'{{"{function.name}", call_{function.name}, 0}},\n' for function in FUNCTIONS)
    print(f"static Call calls[] = {{\n{rows}}};")


if __name__ == "__main__":
    main()

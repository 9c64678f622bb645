"""Prints a C program that compiles against today's header, and links, only if that keeps a frozen one's promises."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from declarations import aliases, constants, fields, frozen_path, functions, structs


def must(condition: str, complaint: str) -> str:
    return f'_Static_assert({condition}, "{complaint}");'


def may_grow(name: str, body: str, text: str) -> bool:
    """Only if the library always learns how large the host's copy is."""
    if re.search(rf"\b{name} \w+(\[\w+\])?;$", "".join(other for _, other in structs(text)), re.M):
        return False
    uses = re.findall(rf"\b{name} \*+\w+(, (?:size_t count, )?size_t \w+_size\b)?", text)
    return fields(body)[0] == "size" or (bool(uses) and all(uses))


def layout(name: str, body: str, text: str) -> Iterator[str]:
    then = f"struct Frozen{name}"
    yield f"{then} {{{body}}};"
    yield must(f"sizeof({name}) {'>=' if may_grow(name, body, text) else '=='} sizeof({then})", f"{name} changed size")
    yield must(f"_Alignof({name}) == _Alignof({then})", f"{name} changed alignment")
    for field in fields(body):
        types = ", ".join(f"__typeof__(&(({owner} *)0)->{field})" for owner in (name, then))
        yield must(f"offsetof({name}, {field}) == offsetof({then}, {field})", f"{name}.{field} moved")
        yield must(f"__builtin_types_compatible_p({types})", f"{name}.{field} changed type")


def program(text: str) -> Iterator[str]:
    yield '#include "standin.h"'
    for name, value in constants(text):
        yield must(f"{name} {'>=' if name == 'STANDIN_VERSION' else '=='} {value}", f"{name} is no longer {value}")
    # Each name is used, which fails if it is gone, and then declared again, which fails if it differs.
    for alias, name in aliases(text):
        yield f"{name} *uses_{name};\n{alias}"
    for prototype, name in functions(text):
        yield f"void (*uses_{name})(void) = (void (*)(void)){name};\n{prototype}"
    for name, body in structs(text):
        yield from layout(name, body, text)
    yield "int main(void) { return 0; }"


def main(path: Path) -> None:
    if not frozen_path().exists():
        sys.exit(f"{frozen_path()} is missing; run `.ci/compatibility freeze`")
    text = path.read_text()
    read = [name for _, name in aliases(text) + functions(text)] + [name for name, _ in structs(text)]
    if missed := set(re.findall(r"\b(?:standin_|Standin)\w+", text)) - set(read):
        sys.exit(f"cannot read the declarations of {sorted(missed)} in {path}")
    print(*program(text), sep="\n")
    counts = f"{len(functions(text))} functions, {len(structs(text))} structs and {len(constants(text))} constants"
    print(f"{path.parent.name}: {counts}", file=sys.stderr)


main(Path(sys.argv[1]))

"""coverage.py WRAPPER [OBJECT...]: fails unless the wrapper calls each function of the header, or leaves it out on
purpose. spellings.toml gives the reasons.

Unreal calls through the C++ wrapper, so it is judged by its object files, compiled with STANDIN_LINKED=1.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator

from header import ROOT, read
from model import Model
from spelling import left_out

#: These declare every function, and call none.
DECLARATIONS = ("Native.g.cs", "_header.py")
#: How the Python package's helpers complete a name that they are given.
PYTHON_COMPLETIONS = {"defaults": "{}_init"}


def named_in(pattern: str) -> set[str]:
    """The functions that C++ or C# names, outside its comments."""
    code = "".join(path.read_text() for path in ROOT.glob(pattern) if path.name not in DECLARATIONS)
    return set(re.findall(r"\bstandin_(\w+)", re.sub(r"//[^\n]*|/\*.*?\*/", "", code, flags=re.S)))


def named_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Attribute(attr=name) if name.startswith("standin_"):
            yield name.removeprefix("standin_")
        case ast.Assign(targets=[ast.Name(id="_noun")], value=ast.Constant(value=str(noun))):
            yield f"{noun}_destroy"
        case ast.Call(func=ast.Name(id=helper) | ast.Attribute(attr=helper), args=arguments):
            for argument in arguments:
                if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                    yield PYTHON_COMPLETIONS.get(helper, "{}").format(argument.value)


def named_in_python() -> set[str]:
    paths = [path for path in ROOT.glob("bindings/python/src/**/*.py") if path.name not in DECLARATIONS]
    return {name for path in paths for node in ast.walk(ast.parse(path.read_text())) for name in named_by(node)}


def linked_by(objects: list[str]) -> set[str]:
    symbols = subprocess.check_output(["nm", "--undefined-only", "--format=just-symbols", *objects], text=True)
    return set(re.findall(r"^standin_(\w+)$", symbols, flags=re.M))


def faults(declared: set[str], called: set[str], omitted: set[str]) -> Iterator[str]:
    for name in sorted(declared - called - omitted):
        yield f"standin_{name} is never called; wrap it, or add it to `left_out` in spellings.toml"
    for name in sorted(omitted & called):
        yield f"standin_{name} is called; take it out of `left_out` in spellings.toml"


def main() -> None:
    match sys.argv[1:]:
        case ["cpp" as wrapper]:
            called = named_in("bindings/cpp/include/*.hpp")
        case ["python" as wrapper]:
            called = named_in_python()
        case ["godot" as wrapper]:
            called = named_in("godot-addon/src/*pp")
        case ["unity" as wrapper]:
            called = named_in("unity-package/Runtime/**/*.cs")
        case ["unreal" as wrapper, *objects] if objects:
            called = linked_by(objects)
        case _:
            sys.exit(__doc__)
    model = Model(read())
    if found := list(faults(set(model.functions), called, left_out(model, wrapper))):
        sys.exit("\n".join(f"{wrapper}: {fault}" for fault in found))


if __name__ == "__main__":
    main()

"""Writes a C program that prints the size and offset of everything in the header's structs."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools/bindings"))
from header import read  # noqa: E402

print('#include <stdio.h>\n#include "standin.h"\nint main(void) {')
for struct in read().structs:
    print(f'printf("{struct.name} %zu\\n", sizeof({struct.name}));')
    for field in struct.fields:
        place = f"offsetof({struct.name}, {field.name}), sizeof((({struct.name} *)0)->{field.name})"
        print(f'printf("{struct.name}.{field.name.replace("_", "")} %zu %zu\\n", {place});')
print("return 0;\n}")

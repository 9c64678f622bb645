"""Reads a frozen header, which has one declaration or field on each line."""

import re
from pathlib import Path

HERE = Path(__file__).resolve().parent
CURRENT = HERE.parents[1] / "include/standin.h"


def frozen_path() -> Path:
    """Where the frozen copy of today's release belongs."""
    version = int(dict(constants(CURRENT.read_text()))["STANDIN_VERSION"])
    return HERE / f"headers/{version >> 16}.{version >> 8 & 255}/standin.h"


def constants(text: str) -> list[tuple[str, str]]:
    return re.findall(r"^#define (\w+) (.+)$", text, re.M)


def aliases(text: str) -> list[tuple[str, str]]:
    """Each typedef that has no fields, and its name."""
    return re.findall(r"^(typedef [^{\n]*?(Standin\w+)(?:\)\(.*\))?;)$", text, re.M)


def structs(text: str) -> list[tuple[str, str]]:
    """Each struct's name and body."""
    return re.findall(r"^typedef struct (\w+) \{(.*?)\} \1;$", text, re.M | re.S)


def fields(body: str) -> list[str]:
    return re.findall(r"(\w+)(?:\[\w+\])*;", body)


def functions(text: str) -> list[tuple[str, str]]:
    """Each prototype, and its name."""
    return re.findall(r"^(.*\b(standin_\w+)\(.*\);)$", text, re.M)

"""Between a learner's names and the library's positions."""

from collections.abc import Mapping, Sequence
from typing import Any

from . import _header as c
from ._library import StandinError, index_of, read_bytes


def read_lines(name: str, *arguments: Any) -> tuple[str, ...]:
    """Calls a function whose output is lines of text. Only a line feed ends one."""
    text = read_bytes(name, *arguments).decode()
    return tuple(text.split("\n")) if text else ()


def floats(values: Sequence[float]) -> tuple[Any, int]:
    return (c.F32 * len(values))(*values), len(values)


def in_order(state: Mapping[str, float], names: Sequence[str]) -> list[float]:
    for name in state:
        index_of("state value", name, names)
    if missing := [name for name in names if name not in state]:
        raise StandinError(f"the state lacks {', '.join(missing)}", c.ERROR_WRONG_LENGTH)
    return [state[name] for name in names]

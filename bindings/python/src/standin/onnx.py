"""Models from other trainers."""

import ctypes
import importlib.util
import os
from dataclasses import dataclass
from pathlib import Path

from . import _header as c
from ._library import PathLike, StandinError, call, take_bytes
from .schema import Schema


@dataclass(frozen=True)
class OnnxImport:
    #: The bytes of a `.standin` file.
    file: bytes
    #: Sentences that the user should read.
    notes: list[str]


def load_onnx_runtime(path: PathLike | None = None) -> None:
    """Opens ONNX Runtime for good: by default the one at ORT_DYLIB_PATH, or else the `onnxruntime` package's."""
    found = path or os.environ.get("ORT_DYLIB_PATH") or _packaged_runtime()
    # The runtime's own switch still lets it write a device id.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    call("onnx_load_runtime", found)


def _packaged_runtime() -> Path:
    spec = importlib.util.find_spec("onnxruntime")
    if spec and spec.origin:
        for pattern in ("libonnxruntime.*", "onnxruntime.dll"):
            for library in Path(spec.origin).with_name("capi").glob(pattern):
                return library
    raise StandinError("ONNX Runtime is missing; run `pip install onnxruntime`, or give its path", c.ERROR_UNSUPPORTED)


def import_onnx(model: bytes, mapping: str | None = None, schema: Schema | None = None) -> OnnxImport:
    """`mapping` is TOML, which a graph from Standin, ML-Agents or Godot RL Agents does not need."""
    file, notes = c.POINTER(), c.POINTER()
    call("onnx_import", model, len(model), mapping, schema, ctypes.byref(file), ctypes.byref(notes))
    return OnnxImport(take_bytes(file.value), take_bytes(notes.value).decode().splitlines())

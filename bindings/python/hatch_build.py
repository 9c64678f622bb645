"""Puts the native library into the wheel: the one at STANDIN_LIBRARY, or else a fresh build."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

REPOSITORY = Path(__file__).resolve().parents[2]


def build_library() -> Path:
    if not shutil.which("cargo") or not (REPOSITORY / "Cargo.toml").exists():
        raise RuntimeError("install from a checkout with Rust on the path, or set STANDIN_LIBRARY to a built library")
    command = "cargo rustc --locked -p standin --profile dist --crate-type cdylib"
    messages = subprocess.check_output([*command.split(), "--message-format=json-render-diagnostics"], cwd=REPOSITORY)
    built = (Path(file) for line in messages.splitlines() for file in json.loads(line).get("filenames", []))
    return next(file for file in built if file.name in ("libstandin.so", "libstandin.dylib", "standin.dll"))


class NativeLibrary(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install finds the checkout's own build.
        if version == "editable":
            return
        library = Path(os.environ.get("STANDIN_LIBRARY") or build_library()).resolve()
        for file in (library, *REPOSITORY.glob("LICENSE-*")):
            build_data["force_include"][str(file)] = f"standin/{file.name}"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")

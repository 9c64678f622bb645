"""Faults, brought upon the release build. Under `.ci/reliability`, a missing tool is a failure."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import samples


@pytest.fixture(scope="session")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    samples.make(folder)
    return folder


@pytest.fixture
def folder(originals, tmp_path):
    """A copy of the samples."""
    return shutil.copytree(originals, tmp_path / "samples")


@pytest.fixture(scope="session")
def preload(tmp_path_factory):
    """Gives the environment of a program with some of the libraries in `preload/`."""
    if not shutil.which("cc"):
        (pytest.fail if os.environ.get("STANDIN_REQUIRE_TOOLS") else pytest.skip)("there is no C compiler")
    built = tmp_path_factory.mktemp("preload")
    for source in (Path(__file__).parent / "preload").glob("*.c"):
        flags = "-std=c99 -pedantic -Wall -Wextra -Werror -shared -fPIC".split()
        subprocess.run(["cc", *flags, source, "-o", built / source.stem], check=True)

    def environment(freeze_at=0, hurry=False):
        libraries = [built / "freeze", *[built / "hurry"] * hurry]
        return {"LD_PRELOAD": ":".join(map(str, libraries)), "FREEZE_AT": str(freeze_at)}

    return environment

"""Fails unless files/ has a file of every version of every format, and every sample as this release wrote it.

Its arguments are the names that read.c knows. Release 0.1's files are in v1.
"""

import re
import sys
from pathlib import Path

from declarations import frozen_path

HERE = Path(__file__).resolve().parent


def versions(path: str, pattern: str) -> dict[str, int]:
    return {magic: int(number) for magic, number in re.findall(pattern, (HERE.parents[1] / path).read_text())}


def identity(path: Path) -> tuple[str, int]:
    start = path.read_bytes()[:12]
    return start[1:8].decode("latin-1"), int.from_bytes(start[8:], "little")


def faults(names: list[str]) -> list[str]:
    written = versions("src/file/frames.rs", r'b"\\x89(\w{7})",\s*"[^"]*",\s*(\d+)')
    documented = versions("docs/formats.md", r"\| `(STND\w+)` \| (\d+) \|")
    if not written or written != documented:
        return [f"the library writes {written}, but docs/formats.md lists {documented}"]
    newest_folder = HERE / "files" / frozen_path().parent.name
    kept = {path: identity(path) for name in names for path in HERE.glob(f"files/*/{name}")}
    found = [f"{name} has no file in {newest_folder}" for name in names if newest_folder / name not in kept]
    for magic, newest in written.items():
        lacking = [version for version in range(1, newest + 1) if (magic, version) not in kept.values()]
        found += [f"{magic} has no file of version {version}" for version in lacking]
    survey = versions("tools/cli/src/survey/mod.rs", r"const (FORMAT_VERSION): u32 = (\d+)")["FORMAT_VERSION"]
    return found + [
        f"surveys have no files of version {n + 1}" for n in range(survey) if not survey_key(n + 1).exists()
    ]


def survey_key(version: int) -> Path:
    return HERE / f"files/v{version}/survey/key.json"


sys.exit("\n".join(faults(sys.argv[1:])) or None)

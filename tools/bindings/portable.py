"""portable.py PLATFORM FOLDER: fails if a release's binaries need something that a player's machine may lack."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

OLDEST_GLIBC = (2, 28)
PAGE_BYTES = 0x4000


def headers(path: Path) -> str:
    return subprocess.check_output(["objdump", "--private-headers", path], text=True)


def linux_faults(path: Path) -> Iterator[str]:
    needed = {(int(major), int(minor)) for major, minor in re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers(path))}
    if (newest := max(needed)) > OLDEST_GLIBC:
        yield "{} needs glibc {}.{}, and the limit is {}.{}".format(path, *newest, *OLDEST_GLIBC)


def windows_faults(path: Path) -> Iterator[str]:
    for name in re.findall(r"DLL Name: (\S+)", headers(path)):
        if name.lower().startswith(("vcruntime", "msvcp", "api-ms-win-crt")):
            yield f"{path} needs {name}; link the C runtime statically"


def android_faults(path: Path) -> Iterator[str]:
    if min(2 ** int(power) for power in re.findall(r"^ +LOAD .* align 2\*\*(\d+)", headers(path), re.M)) < PAGE_BYTES:
        yield f"{path} is not aligned to pages of 16 KB"


CHECKS = {
    "linux-x64": (linux_faults, ["libstandin.so", "standin"]),
    "windows-x64": (windows_faults, ["standin.dll", "standin.exe"]),
    "android-arm64": (android_faults, ["libstandin.so"]),
}

if __name__ == "__main__":
    check, names = CHECKS[sys.argv[1]]
    folder = Path(sys.argv[2])
    paths = [*(folder / name for name in names), *folder.glob("*standin_godot.*")]
    sys.exit("\n".join(fault for path in paths for fault in check(path)) or None)

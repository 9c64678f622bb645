"""Follows docs/tutorial.md and docs/cpp.md word for word, in an empty folder."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_the_tutorial_ends_in_a_bot_that_does_the_job(tmp_path):
    folders = [ROOT / "target/release", Path(sys.executable).parent, *os.get_exec_path()]
    paths = {"PATH": os.pathsep.join(map(str, folders)), "PYTHONPATH": str(ROOT / "bindings/python/src")}
    printed = ""
    for language, text in re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), flags=re.S):
        if language in ("python", "toml"):
            (tmp_path / text.split()[1]).write_text(text)
        elif language == "sh":
            printed += subprocess.check_output(["sh", "-ec", text], cwd=tmp_path, env=os.environ | paths, text=True)
    teacher, bot = (float(re.search(rf"^{name} ([\d.]+)$", printed, flags=re.M)[1]) for name in ("teacher", "bot"))
    assert teacher > 5 and bot >= 0.85 * teacher, printed
    assert re.search(r"^advice +none$", printed, flags=re.M), printed


def test_so_does_the_one_for_cpp(tmp_path):
    page = (ROOT / "docs/cpp.md").read_text()
    for name, text in re.findall(r"as `([\w.]+)`.*?```\w+\n(.*?) *```", page, flags=re.S)[:3]:
        (tmp_path / name).write_text(textwrap.dedent(text))
    package = [sys.executable, ROOT / "tools/bindings/package.py", "--reuse", ROOT / "target/release"]
    subprocess.run([*package, "--out", tmp_path / "dist"], check=True)
    lines = re.search(r"```sh\n(.*?)```", page, flags=re.S)[1].replace("/path/to", str(tmp_path))
    path = os.pathsep.join([str(tmp_path / "dist/command/linux-x64"), *os.get_exec_path()])
    line = ["sh", "-ec", lines.replace("PLATFORM", "linux-x64")]
    printed = subprocess.check_output(line, cwd=tmp_path, env=os.environ | {"PATH": path}, text=True)
    script, bot = map(int, re.findall(r"^(\d+) coins$", printed, flags=re.M))
    assert script > 100 and bot >= 0.85 * script, printed

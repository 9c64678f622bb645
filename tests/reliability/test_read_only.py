"""Folders that may not be written to. Root may write anywhere, so it becomes nobody."""

import os
import shutil
import tempfile
from pathlib import Path

import host
import pytest
from commands import PLAY, WRITERS, Use
from mishaps import COMMAND, NOBODY, contents, run

from standin import Lessons, StandinError

IS_ROOT = os.geteuid() == 0


@pytest.fixture(scope="module")
def locked(originals):
    """The samples and the command, outside the folders that only their owner may enter."""
    with tempfile.TemporaryDirectory() as place:
        Path(place).chmod(0o755)
        shutil.copy(COMMAND, place)
        folder = shutil.copytree(originals, Path(place) / "samples")
        for path in [Path(place) / COMMAND.name, folder, *folder.rglob("*")]:
            path.chmod(0o555)
        yield folder


def run_unprivileged(folder, words):
    identity = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if IS_ROOT else {}
    return run(folder, words, command=folder.parent / COMMAND.name, **identity)


@pytest.mark.parametrize("use", [*WRITERS, PLAY, Use("demo", ""), Use("norms demo", "")], ids=str)
def test_a_command_names_what_it_cannot_write_before_any_training(locked, originals, use):
    done = run_unprivileged(locked, use.words())
    assert done.returncode == 1 and "cannot write" in done.stderr and "Permission denied" in done.stderr
    assert "epoch" not in done.stderr and contents(locked) == contents(originals)


@pytest.mark.parametrize("line", ["inspect a.rec", "score bot.standin takes", "lessons in.lessons", "path grid.map"])
def test_reading_needs_no_right_to_write(locked, line):
    done = run_unprivileged(locked, line.split())
    assert (done.returncode, done.stderr) == (0, "")


def test_the_library_names_what_it_cannot_write(locked, originals):
    lessons, user = Lessons.load(locked / "in.lessons"), os.geteuid()
    lessons.remove(1)
    os.seteuid(NOBODY if IS_ROOT else user)
    try:
        with pytest.raises(StandinError, match="new.rec: Permission denied"):
            host.Game(locked / "new.rec")
        with pytest.raises(StandinError, match="in.lessons: it is read-only"):
            lessons.save(locked / "in.lessons")
    finally:
        os.seteuid(user)
    assert contents(locked) == contents(originals)

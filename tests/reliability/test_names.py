"""Paths with spaces and letters outside ASCII."""

import shutil

import host
import pytest
from commands import WRITERS
from mishaps import succeed

ODD = "Zoë's 録画 (копия) 🎮 "
# What these write holds the names of their inputs.
NAME_THEIR_INPUTS = ("import mlagents", "import godot", "compare", "survey build")


@pytest.mark.parametrize("use", WRITERS, ids=str)
def test_a_command_writes_the_same_under_odd_names(folder, use):
    elsewhere = shutil.copytree(folder, folder.parent / f"{ODD}folder")
    renamed = {name: str(elsewhere / (ODD + name.replace("/", " "))) for name in [*use.inputs, *use.outputs, "out"]}
    for name in use.inputs:
        shutil.copy(elsewhere / name, renamed[name])
    plain, odd = succeed(folder, use.words())[0], succeed(elsewhere, use.words(renamed), {"LC_ALL": "C"})[0]
    assert all(odd.get(key) == plain.get(key) for key in ("digest", "js"))
    for name in use.outputs or use.implied_outputs:
        written = (elsewhere / (ODD + name)).read_bytes()
        assert written and (use.command in NAME_THEIR_INPUTS or written == (folder / name).read_bytes())


def test_a_game_records_there_and_commands_read_it(folder):
    (folder / ODD).mkdir()
    path = f"{ODD}/{ODD}.rec"
    host.record(folder / path, 20)
    assert succeed(folder, ["inspect", path]) == succeed(folder, ["inspect", "a.rec"])
    assert succeed(folder, ["score", "bot.standin", ODD]) == succeed(folder, ["score", "bot.standin", "a.rec"])

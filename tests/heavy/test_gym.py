"""Lessons from the people of "Towards Interactive Training of Non-Player Characters in Video Games"."""

import json
import os
import subprocess
import sys

import pytest
from conftest import ROOT, outside_data

pytest.importorskip("gymnasium")
TEACH = [sys.executable, ROOT / "examples/gym/teach.py"]


def teach(game, *flags):
    table = outside_data("gym") / f"{game.replace('-', '_')}.csv"
    return json.loads(subprocess.check_output([*TEACH, game, "--table", table, *flags]))


def test_mountain_car_is_solved_by_the_lessons_and_by_their_network(tmp_path):
    found = teach("mountain-car", "--distil", tmp_path / "car.standin")
    assert found["lessons"] == 9 and found["solved"] >= 85
    assert found["distilled"]["solved"] >= 0.9 * found["solved"]


def test_the_lander_does_far_better_than_chance():
    assert teach("lunar-lander")["mean_return"] >= -100


@pytest.mark.parametrize("game", ["mountain-car", "lunar-lander"])
def test_keys_teach_two_lessons_and_undo_one(game, display, press):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(["timeout", "120", *TEACH, game, "--window", "--episodes", "1"], env=display, **pipes) as run:
        assert any("Hold Space" in line for line in run.stderr)
        lesson = "keydown space keydown Right sleep 1 keyup Right keyup space sleep 1"
        press(f"sleep 1 {lesson} {lesson} key u sleep 1 key Escape")
        assert json.load(run.stdout)["lessons"] == 1
    assert run.returncode == 0


def test_the_window_needs_a_display():
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    run = subprocess.run([*TEACH, "mountain-car", "--window"], env=bare, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1 and "needs a display" in run.stderr

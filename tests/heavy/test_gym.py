"""Lessons from the people of "Towards Interactive Training of Non-Player Characters in Video Games"."""

import json
import subprocess
import sys

import pytest
from conftest import ROOT, outside_data

pytest.importorskip("gymnasium")


def teach(game, *flags):
    table = outside_data("gym") / f"{game.replace('-', '_')}.csv"
    return json.loads(
        subprocess.check_output([sys.executable, ROOT / "examples/gym/teach.py", game, "--table", table, *flags])
    )


def test_mountain_car_is_solved_by_the_lessons_and_by_their_network(tmp_path):
    found = teach("mountain-car", "--distil", tmp_path / "car.standin")
    assert found["lessons"] == 9 and found["solved"] >= 85
    assert found["distilled"]["solved"] >= 0.9 * found["solved"]


def test_the_lander_does_far_better_than_chance():
    assert teach("lunar-lander")["mean_return"] >= -100

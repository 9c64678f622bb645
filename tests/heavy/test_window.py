"""`standin play` under Xvfb, with real key presses."""

import json
import subprocess
import time

from conftest import ROOT

from standin import Lessons, Recording, Source

PLAY = [ROOT / "target/release/standin", "play", "--json", "--out"]


def test_one_take_over_then_recording_training_and_playing_the_clone(display, press, tmp_path):
    def wait_for(words):
        assert any(words in line for line in game.stderr), words

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(["timeout", "300", *PLAY, tmp_path], env=display, **pipes) as game:
        press("search --sync --onlyvisible --name Standin windowfocus sleep 1")
        press("key Tab sleep 0.3 keydown Right keydown w sleep 2 keyup Right keyup w key Tab")
        wait_for("Learned lesson 1")
        time.sleep(1)
        press("key c sleep 0.3 keydown a mousemove_relative 100 0 sleep 1")
        press("mousemove_relative 100 0 sleep 0.5 keyup a key c")
        wait_for("Recorded")
        press("key t")
        wait_for("Your clone is your opponent")
        press("sleep 1 key Escape")
        found = json.load(game.stdout)

    assert game.returncode == 0 and found["has_clone"] and found["competence"] > 0
    assert Lessons.load(tmp_path / "bot.lessons").list()[0].steps >= 16
    (episode,) = Recording.load(tmp_path / "take-1.rec").episodes
    assert (episode.sources == Source.HUMAN).all() and episode.buttons[:, episode.schema.buttons.index("left")].any()
    assert episode.turns[:, 0].sum() > 10

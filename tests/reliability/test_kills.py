"""SIGKILL, while recording, training, practising and saving."""

import itertools
import json
import sys

import host
import pytest
from commands import TINY, WRITERS
from mishaps import COMMAND, contents, kill_once_stopped, succeed

# A save is a write, a sync and a rename.
STEPS_OF_A_SAVE = 3


def record_until_killed(folder, frames_between_flushes, last_frame, environment, *options):
    """The seconds lost before the last flush that returned, and what `inspect` says."""
    program = [sys.executable, host.__file__, "killed.rec", str(frames_between_flushes), str(last_frame), *options]
    flushes = kill_once_stopped(folder, program, environment).split()
    figures, messages = succeed(folder, ["inspect", "killed.rec"])
    assert not figures["closed"] and figures["steps"] > 0 and f"{figures['steps']} steps read" in messages
    return host.seconds_lost(folder / "killed.rec", folder / "a.rec", until=float(flushes[-1])), messages


@pytest.mark.parametrize(("frames_between_flushes", "last_frame"), [(1, 284), (50, 349), (50, 850)])
def test_a_killed_game_loses_at_most_two_seconds_and_says_so(folder, frames_between_flushes, last_frame):
    lost, messages = record_until_killed(folder, frames_between_flushes, last_frame, {})
    assert 0 < lost <= 2 and "never closed" in messages


@pytest.mark.parametrize("write", [3, 6])
def test_so_does_one_that_is_killed_halfway_through_a_flush(folder, preload, write):
    lost, messages = record_until_killed(folder, 50, 1000, preload(freeze_at=write))
    assert lost <= 2 and "cut-off bytes" in messages


@pytest.mark.parametrize("write", [0, 3, 4, 6])
def test_what_is_left_of_a_recording_with_its_world_can_be_sensed_again(folder, preload, write):
    lost, _ = record_until_killed(folder, 50, 850, preload(freeze_at=write), "world")
    again, _ = succeed(folder, "resense killed.rec --level level.obj -o again.rec".split())
    kept = succeed(folder, ["inspect", "killed.rec"])[0]["steps"]
    assert lost <= 2 and again["steps"] + again["lost_steps"] == kept and again["lost_steps"] <= 20 * host.PLAYERS
    assert host.seconds_lost(folder / "again.rec", folder / "killed.rec") <= 2


def test_no_moment_is_worse(folder):
    """A kill leaves what has been written, so the file is read as it stands after each frame's flush."""
    game, lost = host.Game(folder / "open.rec"), []
    while game.frame < 5 * host.FRAMES_PER_SECOND:
        game.play(1)
        game.recorder.flush()
        lost.append(host.seconds_lost(folder / "open.rec", folder / "a.rec", game.frame / host.FRAMES_PER_SECOND))
    print(f"\na kill loses at most {max(lost)} s")
    assert 1 < max(lost) <= 2


@pytest.mark.parametrize("step", range(1, STEPS_OF_A_SAVE + 1))
def test_training_that_is_killed_in_its_third_checkpoint_resumes_to_the_same_policy(folder, preload, step):
    train = f"train a.rec --val b.rec --epochs 20 --patience 0 {TINY} -o".split()
    succeed(folder, [*train, "unbroken.standin"])
    older, environment = (folder / "bot.standin").read_bytes(), preload(2 * STEPS_OF_A_SAVE + step, hurry=True)
    assert kill_once_stopped(folder, [COMMAND, *train, "bot.standin"], environment) is not None
    assert (folder / "bot.standin").read_bytes() == older

    _, messages = succeed(folder, [*train, "bot.standin", "--resume"])
    assert "epoch 1:" not in messages and "epoch 20:" in messages
    assert (folder / "bot.standin").read_bytes() == (folder / "unbroken.standin").read_bytes()
    assert not (folder / "bot.standin.checkpoint").exists()


@pytest.mark.parametrize("step", range(STEPS_OF_A_SAVE, 3 * STEPS_OF_A_SAVE + 1, STEPS_OF_A_SAVE))
def test_practice_that_is_killed_in_each_save_of_its_first_round_goes_on(folder, preload, step):
    """A round saves the policy, a rung and the ladder's index."""
    succeed(folder, "arena arena.standin --against teacher --rounds 10 -o own.rec".split())
    practise = "practise arena.standin own.rec --reward win=1,death=-1 --threads 1".split()
    succeed(folder, [*practise, "-o", "unbroken.standin"])
    clone, broken = (folder / "arena.standin").read_bytes(), [*practise, "--ladder", "rungs", "-o", "out.standin"]
    assert kill_once_stopped(folder, [COMMAND, *broken], preload(freeze_at=step)) is not None
    if not (folder / "out.standin").exists():
        succeed(folder, broken)
    assert (folder / "out.standin").read_bytes() == (folder / "unbroken.standin").read_bytes()

    succeed(folder, "arena out.standin --against teacher --rounds 10 -o own.rec".split())
    assert succeed(folder, broken)[0]["rounds"] == 2 and (folder / "arena.standin").read_bytes() == clone
    for rung in json.loads((folder / "rungs/ladder.json").read_text()):
        succeed(folder, ["inspect", f"rungs/{rung['file']}"])


@pytest.mark.parametrize("use", [use for use in WRITERS if use.outputs], ids=str)
def test_a_kill_at_any_step_of_a_save_leaves_the_older_file_or_the_whole_new_one(folder, preload, use):
    older, after_kills = (folder / use.older).read_bytes(), []
    for step in itertools.count(1):
        for output in use.outputs:
            (folder / output).write_bytes(older)
        if kill_once_stopped(folder, [COMMAND, *use.words()], preload(freeze_at=step)) is None:
            break
        after_kills.append(contents(folder))
    assert len(after_kills) >= STEPS_OF_A_SAVE * len(use.outputs)
    for output in use.outputs:
        newer = (folder / output).read_bytes()
        assert newer != older and all(files[output] in (older, newer) for files in after_kills)

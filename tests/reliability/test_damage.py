"""A flipped byte in the middle of a recording."""

import host
import pytest
from commands import WRITERS
from mishaps import succeed

from standin import Recording


def flip(path, place):
    flipped = path.read_bytes()[place] ^ 0xFF
    with path.open("r+b") as file:
        file.seek(place)
        file.write(bytes([flipped]))


def test_any_flipped_byte_costs_at_most_two_seconds_and_is_counted(folder, originals):
    path, lost = folder / "b.rec", []
    # Every byte of one chunk, so that each part of a frame is hit.
    start = path.read_bytes().index(b"CHNK", path.stat().st_size // 2)
    for place in range(start, path.read_bytes().index(b"CHNK", start + 1)):
        flip(path, place)
        assert Recording.load(path).damaged_bytes > 0
        lost.append(host.seconds_lost(path, originals / "b.rec"))
        flip(path, place)
    print(f"\neach of {len(lost)} flipped bytes loses at most {max(lost)} s")
    assert 0 < min(lost) and max(lost) <= 2


READERS = [use.words() for use in WRITERS if "a.rec" in use.inputs]
READERS += [["inspect", "a.rec"], ["score", "bot.standin", "a.rec"], "lessons --add a.rec -o out.lessons".split()]


@pytest.mark.parametrize("words", READERS, ids=lambda words: " ".join(words[:3]))
def test_commands_use_the_rest_and_report_the_loss(folder, words):
    flip(folder / "a.rec", (folder / "a.rec").stat().st_size // 2)
    left = Recording.load(folder / "a.rec")
    warning = f"a.rec has {left.damaged_bytes} damaged or cut-off bytes; {left.steps} steps read"
    assert warning in succeed(folder, words)[1]


def test_merging_makes_a_sound_file_of_the_rest(folder, originals):
    flip(folder / "a.rec", (folder / "a.rec").stat().st_size // 2)
    succeed(folder, "merge a.rec -o mended.rec".split())
    figures, messages = succeed(folder, ["inspect", "mended.rec"])
    assert figures["damaged_bytes"] == 0 and messages == ""
    assert 0 < host.seconds_lost(folder / "mended.rec", originals / "a.rec") <= 2

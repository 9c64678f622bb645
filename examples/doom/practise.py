#!/usr/bin/env python3
"""Lets a clone practise in ViZDoom against that game's own bots, on some levels in turn."""

import argparse
import itertools
import os
import tempfile
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import play

#: Frags are rare, so damage shows the way to them. 100 points of it kill.
REWARDS = "frag=1,damage=0.01"


def record(policy: Path, level: Path, seed: int, minutes: float, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    # A crowded level gives the most fights for the time.
    flags = ["--policy", policy, "--level", level, "--seed", seed, "--minutes", minutes, "--bots", 7]
    play.play(play.parse(list(map(str, flags))), folder, records_others=False)
    return folder / "clone.rec"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to `standin practise`.", allow_abbrev=False
    )
    parser.add_argument("clone", type=Path)
    parser.add_argument("levels", type=Path, nargs="+", help="folders with level.wad and level.obj")
    parser.add_argument("-o", "--output", type=Path, required=True, help="practice goes on from it, if it is there")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--matches", type=int, default=4, help="in each round")
    parser.add_argument("--minutes", type=float, default=4, help="of game time, in each match")
    parser.add_argument("--reward", default=REWARDS)
    options, others = parser.parse_known_args()
    levels = itertools.cycle(level.resolve() for level in options.levels)
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(os.cpu_count()) as pool:
        for _ in range(options.rounds):
            policy = (options.output if options.output.exists() else options.clone).resolve()
            first = zlib.crc32(policy.read_bytes()) // 2
            matches = [
                pool.submit(record, policy, next(levels), first + at, options.minutes, Path(scratch, str(at)))
                for at in range(options.matches)
            ]
            played = [match.result() for match in matches]
            found = play.standin(
                "practise", options.clone, *played, "--reward", options.reward, *others, "-o", options.output
            )
            print(f"round {found['rounds']}: {found['reward_per_minute']:.2f} a minute", flush=True)


if __name__ == "__main__":
    main()

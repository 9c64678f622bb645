#!/usr/bin/env python3
"""Plays a policy in ViZDoom against that game's own bots, and compares both with the level's people.

Needs `cargo build --release` and `pip install -r examples/doom/requirements.txt`.
"""

import argparse
import contextlib
import dataclasses
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parents[1]
# An installed package comes first, and the checkout's serves without one.
sys.path.append(str(REPOSITORY / "bindings/python/src"))

try:
    from doom import TICS_PER_SECOND, Doom
    from hosts import COORDINATES, Clone, Onlooker
    from items import CLASSES, read_items
    from level import read_scene
except ModuleNotFoundError as missing:
    sys.exit(f"error: {missing}; run `pip install -r {HERE / 'requirements.txt'}`")

from standin import Difficulty, Handicap, Policy, SightLevel, StandinError

UNIT_A_TIC = TICS_PER_SECOND / COORDINATES.units_per_metre
#: Bins of speed are one map unit a tic, as is the limit of being stuck, and cells are 128 units wide.
SCALES = ["--speed-bin", UNIT_A_TIC, "--stuck-speed", UNIT_A_TIC, "--cell", 128 / COORDINATES.units_per_metre]


def standin(*arguments: object) -> Any:
    folders = [str(REPOSITORY / "target/release"), *os.get_exec_path()]
    command = shutil.which("standin", path=os.pathsep.join(folders))
    if command is None:
        raise FileNotFoundError("the standin command is missing; run `cargo build --release`")
    return json.loads(subprocess.check_output([command, *map(str, arguments), "--json"]))


def play(options: argparse.Namespace, folder: Path, records_others: bool = True) -> tuple[list[float], float]:
    """Records a match into `folder`, and returns everyone's frags a minute and the clone's rays a decision."""
    changes = {"aim_noise_deg": options.aim_noise_deg, "temperature": options.temperature}
    if options.reaction_delay_ms is not None:
        changes["reaction_delay_us"] = 1000 * options.reaction_delay_ms
    handicap = Handicap.preset(Difficulty[options.difficulty.upper()])
    handicap = dataclasses.replace(handicap, **{name: value for name, value in changes.items() if value is not None})
    policy, scene = Policy.load(options.policy), read_scene(options.level / "level.obj")
    clone = Clone(policy, scene, folder / "clone.rec", handicap, options.seed, SightLevel[options.sight.upper()])
    onlooker = Onlooker(folder / "built-in.rec")
    wad = (options.level / "level.wad").resolve()
    if CLASSES.keys() & set(policy.schema.classes):
        clone.show(read_items(wad))
    # The game leaves files in the working folder.
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        doom = Doom(wad, Path(scratch), bots=options.bots, seed=options.seed, watch=options.watch)
        with contextlib.closing(doom), contextlib.closing(clone), contextlib.closing(onlooker):
            first, frame, began = doom.tic, 0, time.monotonic()
            while doom.tic - first < options.minutes * 60 * TICS_PER_SECOND:
                elapsed_us = (frame + 1) * 1_000_000 // TICS_PER_SECOND - frame * 1_000_000 // TICS_PER_SECOND
                if records_others:
                    onlooker.watch(doom, elapsed_us)
                action = clone.act(doom, elapsed_us)
                doom.advance(frozenset(action.buttons), action.turn_right_deg)
                frame += 1
                if frame % TICS_PER_SECOND == 0:
                    clone.recorder.flush()
                    onlooker.recorder.flush()
                if options.watch:
                    time.sleep(max(0, began + frame / TICS_PER_SECOND - time.monotonic()))
            return [frags / options.minutes for frags in doom.frags], clone.rays / max(clone.decisions, 1)


def summary(found: dict[str, Any]) -> dict[str, float]:
    kept = ["stuck_share", "key_changes_per_second", "asd", "emd_2d"]
    figures = {"speed_js": found["js"]["speed"], "turn_js": found["js"]["turn"]}
    if found.get("judge"):
        figures["judge_auc"] = found["judge"]["auc"]
    return figures | {key: found[key] for key in kept if found.get(key) is not None}


def measure(options: argparse.Namespace, folder: Path) -> dict[str, Any]:
    people, ticks = folder / "people.rec", options.level / "ticks.csv"
    scenery = ["--level", options.level / "level.obj", "--mapping", HERE / "mapping.toml"]
    players = standin("import", "telemetry", ticks, *scenery, "-o", people)["tags"]["player"]
    options.bots = options.bots or max(len(players) - 1, 1)
    (own, *others), rays_per_decision = play(options, folder)
    bots = [f"{name}={folder / name}.rec" for name in ("clone", "built-in")]
    found = standin("compare", "--human", people, "--bots", *bots, *SCALES, *scenery, "-o", folder / "report.html")
    built_in = next(entry for entry in found["ranking"] if entry["name"] == "built-in")
    return summary(found) | {
        "frags_per_minute": own,
        "rays_per_decision": rays_per_decision,
        "built_in_bots": summary(built_in) | {"frags_per_minute": sum(others) / len(others)},
        "people": summary(found["floor"] | found["people"]),
    }


def parse(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--policy", type=Path, required=True, help="trained with the deathmatch schema, or items/schema.toml"
    )
    parser.add_argument("--level", type=Path, required=True, help="a folder with level.wad, level.obj and ticks.csv")
    parser.add_argument("--minutes", type=float, default=10, help="of game time")
    parser.add_argument(
        "--bots", type=int, choices=range(1, 8), metavar="N", help="by default, as many as people faced"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a folder to keep the recordings and report.html in")
    parser.add_argument("--watch", action="store_true", help="show the game, at its own speed")
    parser.add_argument("--sight", choices=[level.name.lower() for level in SightLevel], default="full")
    parser.add_argument("--difficulty", choices=[level.name.lower() for level in Difficulty], default="hard")
    parser.add_argument("--reaction-delay-ms", type=int)
    parser.add_argument("--aim-noise-deg", type=float)
    parser.add_argument("--temperature", type=float)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args(arguments)
    if not 0.05 <= options.minutes <= 1e4:
        parser.error("--minutes must be from 0.05 to 10000")
    if not 0 <= options.seed < 2**32:
        parser.error("--seed must fit in 32 unsigned bits")
    return options


def run(options: argparse.Namespace) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            return measure(options, (options.out or Path(scratch)).resolve())
        except (OSError, ValueError, StandinError) as error:
            sys.exit(f"error: {error}")
        except subprocess.CalledProcessError:
            sys.exit(1)


def main() -> None:
    options = parse()
    # Whatever the game prints must not mix with the results.
    results = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with results:
        print(json.dumps(run(options), indent=None if options.json else 2), file=results)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Teaches a bot Mountain Car or Lunar Lander by take-over, and measures how well it plays.

Needs `cargo build --release` and `pip install -r examples/gym/requirements.txt`.
"""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# An installed package comes first, and the checkout's serves without one.
sys.path.append(str(HERE.parents[1] / "bindings/python/src"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import gymnasium
import pygame
from pilot import Pilot

from standin import Lessons, Recording, Schema, StandinError, Trainer

GAMES = {"mountain-car": "MountainCar-v0", "lunar-lander": "LunarLander-v3"}
KEYS = {pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up"}
#: Episodes that a network learns from have seeds from here on, so that no test repeats one.
BOOTSTRAP_SEEDS = 1_000_000


def teach_by_hand(pilot: Pilot, lessons: Lessons, name: str) -> None:
    game = gymnasium.make(name, render_mode="human")
    (observation, _), teaching = game.reset(), False
    game.unwrapped.metadata["render_fps"] = pilot.context.schema.decisions_per_second
    if pygame.display.get_driver() in ("offscreen", "dummy"):
        raise OSError("--window needs a display")
    print("Hold Space and steer with the arrows to teach. U undoes a lesson, and Escape ends.", file=sys.stderr)
    while not pygame.event.peek(pygame.QUIT):
        # A tap can begin and end within one frame, so only its event shows it.
        tapped = {event.key for event in pygame.event.get(exclude=pygame.QUIT) if event.type == pygame.KEYDOWN}
        if pygame.K_ESCAPE in tapped:
            break
        if pygame.K_u in tapped:
            lessons.undo()
        if (held := pygame.key.get_pressed())[pygame.K_SPACE] != teaching:
            teaching = not teaching
            (pilot.agent.begin_lesson if teaching else pilot.agent.end_lesson)()
        if teaching:
            wanted = (option for key, option in KEYS.items() if held[key] and option in pilot.options)
            pilot.show(observation, action := pilot.options.index(next(wanted, "nothing")))
        else:
            action = pilot.decide(observation)
        pygame.display.set_caption(f"{len(lessons.list())} lessons. Hold Space and steer with the arrows to teach")
        observation, _, ended, timed_out, _ = game.step(action)
        if ended or timed_out:
            observation, _ = game.reset()
            pilot.agent.reset()
    pilot.agent.end_lesson()
    game.close()


def measure(pilot: Pilot, game: Any, options: argparse.Namespace) -> dict[str, Any]:
    returns, ended = zip(*(pilot.play(game, options.seed + at) for at in range(options.episodes)), strict=True)
    solved = sum(ended) if options.game == "mountain-car" else sum(total >= 200 for total in returns)
    return {"mean_return": statistics.fmean(returns), "solved": solved}


def distil(pilot: Pilot, lessons: Lessons, game: Any, options: argparse.Namespace) -> dict[str, Any]:
    """Lets the lessons play, trains a network on that, and measures it without them."""
    with pilot.context.record() as recorder:
        pilot.agent.set_recorder(recorder)
        for episode in range(200):
            pilot.play(game, BOOTSTRAP_SEEDS + options.seed + episode)
            recorder.flush()
        pilot.agent.set_recorder(None)
    trainer = Trainer.distil(lessons, [Recording(recorder.drain())], settings={"seed": options.seed})
    pupil = Pilot(lessons.schema, options.seed)
    pupil.agent.set_policy(trainer.finish())
    trainer.save_policy(options.distil)
    return measure(pupil, game, options)


def run(options: argparse.Namespace) -> dict[str, Any]:
    schema, name = Schema.load(HERE / f"{options.game}.toml"), GAMES[options.game]
    lessons = Lessons.load(options.lessons, schema) if options.lessons and options.lessons.exists() else Lessons(schema)
    pilot = Pilot(schema, options.seed)
    pilot.agent.set_lessons(lessons)
    if options.table:
        pilot.learn(options.table)
    if options.window:
        teach_by_hand(pilot, lessons, name)
    if options.lessons:
        lessons.save(options.lessons)

    game, pilot = gymnasium.make(name), Pilot(schema, options.seed)
    pilot.agent.set_lessons(lessons)
    figures = {"lessons": len(lessons.list()), "episodes": options.episodes} | measure(pilot, game, options)
    figures["competence"] = pilot.agent.explain().competence
    return figures | ({"distilled": distil(pilot, lessons, game, options)} if options.distil else {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--window", action="store_true", help="teach it yourself, until Escape")
    parser.add_argument("--table", type=Path, help="learn from the human rows of episode,source,action,obs0,...")
    parser.add_argument("--lessons", type=Path, help="a .lessons file to go on from, and to keep them in")
    parser.add_argument("--distil", type=Path, metavar="OUT.standin", help="also turn the lessons into a network")
    parser.add_argument("--episodes", type=int, default=100, choices=range(1, 100_001), metavar="N")
    parser.add_argument("--seed", type=int, default=0)
    try:
        print(json.dumps(run(parser.parse_args())))
    except (OSError, ValueError, StandinError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()

"""Times trainers in turns of a few batches, so that a busy machine slows them alike."""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from standin import Trainer

TURN_BATCHES = 4

#: Learns from one batch, and returns the steps learned from so far.
Contestant = Callable[[], int]


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("--standin", type=Path, default=Path(__file__).parents[2] / "target/release/standin")
    made.add_argument("--rounds", type=int, default=21)
    made.add_argument("--cpu-time", action="store_true", help="time by processor use; for one thread on a busy machine")
    return made


def built_in(trainer: Trainer) -> Contestant:
    return lambda: trainer.advance(1).steps_trained


def race(contestants: list[Contestant], arguments: argparse.Namespace) -> list[list[float]]:
    """Each one's steps a second in each round."""
    clock = time.process_time if arguments.cpu_time else time.monotonic
    speeds: list[list[float]] = [[] for _ in contestants]
    for _ in range(arguments.rounds):
        for learn, own in zip(contestants, speeds, strict=True):
            # An untimed batch warms the caches, and lets the last contestant's threads fall asleep.
            before, began = learn(), clock()
            after = [learn() for _ in range(TURN_BATCHES)][-1]
            own.append((after - before) / (clock() - began))
    return speeds


def ratio(first: list[float], second: list[float]) -> float:
    return statistics.median(one / other for one, other in zip(first, second, strict=True))

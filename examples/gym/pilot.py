"""A Standin agent in a Gymnasium game whose observations are features and whose actions are one choice."""

import csv
import itertools
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from standin import Action, Context, Schema


class Pilot:
    def __init__(self, schema: Schema, seed: int) -> None:
        self.context = Context(schema)
        self.agent = self.context.create_agent(seed=seed, phase=0)
        self.options = schema.options["action"]

    def _step(self, observation: ArrayLike) -> None:
        self.agent.set_features(observation)
        self.context.step(round(1e6 / self.context.schema.decisions_per_second))

    def decide(self, observation: ArrayLike) -> int:
        self._step(observation)
        return self.options.index(self.agent.action().choices["action"])

    def show(self, observation: ArrayLike, action: int) -> None:
        """During a take-over, this is what the teacher did on seeing that."""
        self.agent.set_input(Action(choices={"action": self.options[action]}))
        self._step(observation)

    def learn(self, table: Path) -> None:
        """Replays each unbroken run of a table's human rows as a take-over."""
        with table.open(newline="", encoding="utf-8-sig") as file:
            rows = csv.DictReader(file)
            senses = [f"obs{index}" for index in range(len(self.context.schema.features))]
            if missing := {"episode", "source", "action", *senses} - set(rows.fieldnames or []):
                raise ValueError(f"{table} has no column `{min(missing)}`")
            for (_, source), run in itertools.groupby(rows, lambda row: (row["episode"], row["source"])):
                if source == "human":
                    self.agent.begin_lesson()
                    for row in run:
                        self.show([float(row[sense]) for sense in senses], int(row["action"]))
                    self.agent.end_lesson()

    def play(self, game: Any, seed: int) -> tuple[float, bool]:
        """One episode's return, and whether the game ended it before its time ran out."""
        (observation, _), total = game.reset(seed=seed), 0.0
        self.agent.reset()
        while True:
            observation, reward, ended, timed_out, _ = game.step(self.decide(observation))
            total += float(reward)
            if ended or timed_out:
                return total, bool(ended)

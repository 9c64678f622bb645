"""Improving a clone from the rewards in its own play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _calls
from . import _header as c
from ._library import StandinError, call, defaults, handles, plain, read_bytes, read_sized
from .recording import Recording


@dataclass(frozen=True)
class PracticeRound:
    """The play that one round learned from. `reward` is an episode's mean, and `distance` is from the clone."""

    episodes: int
    steps: int
    reward: float
    reward_error: float
    reward_per_minute: float
    distance: float


class Practice(_calls.Practice):
    """Goes in rounds: record `policy()` as it plays, and `learn` from that."""

    def __init__(
        self,
        clone: bytes,
        rewards: Mapping[str, float] | str = "reward",
        *,
        likeness: float | None = None,
        half_life_seconds: float | None = None,
        max_kl: float | None = None,
        seed: int = 0,
        threads: int = 1,
    ) -> None:
        """`clone` is the bytes of a `.standin` file. `rewards` says what each event is worth, times its value."""
        if not isinstance(clone, bytes):
            raise StandinError(f"expected the bytes of a .standin file, not {clone!r}")
        if not isinstance(rewards, str):
            rewards = ",".join(f"{event}={float(weight)}" for event, weight in rewards.items())
        given = {"likeness": likeness, "half_life_seconds": half_life_seconds, "max_kl": max_kl}
        settings = defaults(c.PracticeDef, "practice_def", seed=seed, threads=threads, **given)
        self._open("practice_create", c.VERSION, clone, len(clone), rewards, settings)

    def begin_round(self, recordings: Sequence[Recording]) -> None:
        """Steps count if the newest policy drew them, or the one before it."""
        call("practice_begin_round", self, *handles(recordings))

    def advance(self, budget_steps: int = 10_000) -> bool:
        """Does a slice of the round, and returns whether that is done."""
        return bool(read_sized(c.PracticeProgress, "practice_advance", self, budget_steps).finished)

    def learn(self, recordings: Sequence[Recording]) -> PracticeRound:
        """A whole round."""
        self.begin_round(recordings)
        while not self.advance():
            pass
        return self.rounds()[-1]

    def end_round(self, weights: ArrayLike) -> None:
        """Takes the weights that another trainer has learned from the round's `Dataset`."""
        flat = np.ascontiguousarray(weights, np.float32)
        call("practice_end_round", self, flat, flat.size)

    def gradient(self) -> NDArray[np.float32]:
        """Of the batch that the round last learned from, to check one's own against."""
        gradient = np.empty(self.policy().parameters, np.float32)
        call("practice_gradient", self, gradient, gradient.size)
        return gradient

    def rounds(self) -> list[PracticeRound]:
        """The reward curve. The first is the clone's own play."""
        rounds = (read_sized(c.PracticeRound, "practice_round", self, index) for index in range(self.round_count))
        return [plain(PracticeRound, it) for it in rounds]

    def warnings(self) -> list[str]:
        """What was amiss in the last round, such as a reward that never occurred."""
        return read_bytes("practice_warnings", self).decode().splitlines()

"""Choosing a policy and its temperature by how they play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import _calls
from . import _header as c
from ._library import PathLike, StandinError, call, defaults, read_bytes, read_sized
from .policy import Policy
from .recording import Recording
from .schema import Schema
from .training import Settings, Trainer


@dataclass(frozen=True)
class TryoutRound:
    """A round to play. Every candidate's round of this `number` has this `seed`, to set the round up from."""

    ticket: int
    candidate: int
    number: int
    seed: int
    policy: Policy


@dataclass(frozen=True)
class TryoutProgress:
    """`best` is the candidate to keep, on the scores so far."""

    candidates: int
    rounds: int
    played: int
    best: int

    @property
    def finished(self) -> bool:
        return self.played == self.rounds


@dataclass(frozen=True)
class TryoutStanding:
    """A candidate's mean score, and its lead over the default in the same rounds. A standard error takes two."""

    name: str
    temperature: float
    rounds: int
    score: float
    score_error: float | None
    lead: float
    lead_error: float | None
    dropped: bool


class Tryout(_calls.Tryout):
    """Finds the policy and the temperature that score best in a game. Printing it gives the table.

    The first policy, as it was given, is the default: it is kept unless another is clearly better.
    """

    def __init__(self, *, rounds: int = 0, temperatures: Sequence[float] | None = None, seed: int = 0) -> None:
        """Each policy plays at its own temperature, and at `temperatures`. 0 `rounds` is 25 for each candidate."""
        count = None if temperatures is None else len(temperatures)
        if count and count > c.MAX_TEMPERATURES:
            raise StandinError(f"there are {count} temperatures; the most is {c.MAX_TEMPERATURES}")
        settings = {"rounds": rounds, "seed": seed, "temperature_count": count, "temperatures": temperatures}
        self._open("tryout_create", c.VERSION, defaults(c.TryoutDef, "tryout_def", **settings))

    def add(self, name: str, file: bytes) -> None:
        """Adds the bytes of a `.standin` file."""
        if not isinstance(file, bytes):
            raise StandinError(f"expected the bytes of a .standin file, not {file!r}")
        call("tryout_add", self, name, file, len(file))

    def train(
        self,
        train: Sequence[Recording],
        validation: Sequence[Recording] = (),
        *,
        schema: Schema | None = None,
        size: str = "A",
        settings: Settings | None = None,
    ) -> list[Trainer]:
        """Trains with the previous action and without it, and adds both trainers.

        It trains once if the schema has no previous action, or `settings` says which to use.
        """
        given: Settings = settings or {}
        runs = {"": given}
        if train and (schema or train[-1].schema).sees_previous_action and "previous_action" not in given:
            runs["no previous action"] = {**given, "previous_action": False}
        trainers = []
        for name, each in runs.items():
            trainers.append(Trainer(train, validation, schema=schema, size=size, settings=each))
            trainers[-1].finish()
            self.add_trainer(name, trainers[-1])
        return trainers

    def run(self, play: Callable[[Policy, int], float]) -> Policy:
        """Has `play(policy, seed)` score each round, and returns the best. After an exception, it can go on."""
        while (turn := self.next_round()) is not None:
            try:
                self.report(turn.ticket, play(turn.policy, turn.seed))
            except BaseException:
                self.abandon(turn.ticket)
                raise
        if not self.progress.finished:
            raise StandinError("a round from `next_round` awaits its score; report it or abandon it")
        return self.policy(self.progress.best)

    def next_round(self) -> TryoutRound | None:
        """None when it has finished, or while the last rounds of a heat await their scores."""
        it = read_sized(c.TryoutRound, "tryout_next_round", self)
        return (
            TryoutRound(it.ticket, it.candidate, it.number, it.seed, self.policy(it.candidate)) if it.ticket else None
        )

    def report(self, ticket: int, score: float) -> None:
        """Higher is better."""
        call("tryout_report", self, ticket, float(score))

    def standings(self) -> list[TryoutStanding]:
        """One for each candidate, in the order in which they were added."""
        return [self._standing(candidate) for candidate in range(self.progress.candidates)]

    def save_best(self, path: PathLike) -> None:
        file = self.file(self.progress.best)
        call("write_file", path, file, len(file))

    def __str__(self) -> str:
        return read_bytes("tryout_table", self).decode()

    def _standing(self, candidate: int) -> TryoutStanding:
        it = read_sized(c.TryoutStanding, "tryout_standing", self, candidate)
        score_error, lead_error = (error if error >= 0 else None for error in (it.score_error, it.lead_error))
        name, dropped = it.name.decode(), bool(it.dropped)
        return TryoutStanding(name, it.temperature, it.rounds, it.score, score_error, it.lead, lead_error, dropped)

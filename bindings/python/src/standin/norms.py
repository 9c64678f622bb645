"""Characters that queue, give way and share work."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from . import _header as c
from ._library import Handle, call, defaults, read_array, read_sized, unsigned
from .context import Coordinates
from .world import Vector, point, vector


class Phase(IntEnum):
    """An actor stays `ENGAGED` until the host calls `leave`."""

    IDLE = c.PHASE_IDLE
    APPROACHING = c.PHASE_APPROACHING
    WAITING = c.PHASE_WAITING
    ENGAGING = c.PHASE_ENGAGING
    ENGAGED = c.PHASE_ENGAGED


class WaitingStyle(IntEnum):
    IN_LINE = c.WAITING_IN_LINE
    CROWDING = c.WAITING_CROWDING
    IN_PLACE = c.WAITING_IN_PLACE


@dataclass(frozen=True)
class ActorStatus:
    """What an actor should be doing. `place` is how many it believes are before it."""

    phase: Phase
    resource: int | None
    place: int
    destination: tuple[float, ...]


@dataclass(frozen=True)
class PhaseChange:
    """An actor's phase or resource has changed."""

    actor: int
    phase: Phase
    resource: int | None


class Norms(Handle):
    """How someone thinks that queues should form. Any number of actors may share them."""

    _noun = "norms"

    def __init__(self, toml: str) -> None:
        self._open("norms_parse", toml)

    @classmethod
    def preset(cls, names: str) -> "Norms":
        """`names` has commas between them."""
        return cls._create("norms_preset", names)


class Society(Handle):
    """Actors who queue for resources, under ids that are not 0. Each frame: `set_position`, `step` and `events`."""

    _noun = "society"

    def __init__(
        self,
        coordinates: Coordinates | None = None,
        *,
        sight_range: float | None = None,
        memory: float | None = None,
        think_interval: float | None = None,
        patience: float | None = None,
        turn_limit: float | None = None,
    ) -> None:
        """The header's `StandinSocietyDef`, in metres and seconds. None keeps a default."""
        definition = defaults(
            c.SocietyDef,
            "society_def",
            sight_range=sight_range,
            memory=memory,
            think_interval=think_interval,
            patience=patience,
            turn_limit=turn_limit,
            **(coordinates or Coordinates())._fields(),
        )
        self._open("society_create", c.VERSION, definition)

    def set_resource(
        self,
        resource: int,
        position: Vector,
        *,
        yaw_deg: float = 0,
        capacity: int = 1,
        two_sided: bool = False,
        waiting_radius: float | None = None,
        use_radius: float | None = None,
        spacing: float | None = None,
    ) -> None:
        """Adds a resource, or replaces all but its facts. It faces its queue, and its sizes are metres."""
        definition = defaults(
            c.ResourceDef,
            "resource_def",
            position=vector(position),
            yaw_deg=yaw_deg,
            capacity=capacity,
            two_sided=bool(two_sided),
            waiting_radius=waiting_radius,
            use_radius=use_radius,
            spacing=spacing,
        )
        call("society_set_resource", self, resource, definition)

    def remove_resource(self, resource: int) -> None:
        call("society_remove_resource", self, resource)

    def set_actor(
        self,
        actor: int,
        norms: Norms | None = None,
        *,
        style: WaitingStyle = WaitingStyle.IN_LINE,
        untagged: bool = False,
    ) -> None:
        """Adds an actor, or changes it. Without norms it goes by arrival. A player is `untagged`."""
        definition = defaults(c.ActorDef, "actor_def", style=style, untagged=bool(untagged))
        call("society_set_actor", self, actor, norms, definition)

    def remove_actor(self, actor: int) -> None:
        call("society_remove_actor", self, actor)

    def set_resource_fact(self, resource: int, name: str, value: float) -> None:
        call("society_set_resource_fact", self, resource, name, value)

    def set_actor_fact(self, actor: int, name: str, value: float) -> None:
        call("society_set_actor_fact", self, actor, name, value)

    def set_pair_fact(self, ahead: int, behind: int, name: str, value: float) -> None:
        call("society_set_pair_fact", self, ahead, behind, name, value)

    def set_position(self, actor: int, feet: Vector) -> None:
        call("society_set_position", self, actor, point(feet))

    def request(self, actor: int, *resources: int) -> None:
        """The actor chooses among these, or among all if there are none. It gives up any place that it had."""
        wanted = (c.U64 * len(resources))(*(unsigned(resource, c.U64) for resource in resources))
        call("society_request", self, actor, wanted, len(wanted))

    def leave(self, actor: int) -> None:
        call("society_leave", self, actor)

    def perceive(self, viewer: int, seen: int) -> None:
        """Shows one actor another's tags, for a host with senses of its own."""
        call("society_perceive", self, viewer, seen)

    def step(self, elapsed_us: int) -> None:
        call("society_step", self, elapsed_us)

    def status(self, actor: int) -> ActorStatus:
        now = read_sized(c.ActorStatus, "society_status", self, actor)
        return ActorStatus(Phase(now.phase), now.resource or None, now.place, tuple(now.destination))

    def events(self) -> Iterator[PhaseChange]:
        """Takes the changes that are waiting, oldest first."""
        while (change := read_sized(c.PhaseChange, "society_poll_event", self)).actor:
            yield PhaseChange(change.actor, Phase(change.phase), change.resource or None)

    def queue(self, viewer: int, resource: int) -> list[int]:
        """As `viewer` believes it to be, first to go first."""
        return [int(actor) for actor in read_array(np.dtype(np.uint64), "society_queue", self, viewer, resource)]

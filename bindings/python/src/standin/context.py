"""A world's agents, and the frame that steps them."""

import ctypes
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from . import _calls
from . import _header as c
from ._library import (
    PathLike,
    call,
    defaults,
    index_of,
    library,
    read,
    read_array,
)
from ._values import Vector, vector
from .agent import Agent
from .recorder import Recorder
from .recording import Source
from .schema import Schema
from .world import RAY, Entity, Sound

if TYPE_CHECKING:
    from .nav import NavMap
    from .route import PathQuery

Direction = Literal["+x", "-x", "+y", "-y", "+z", "-z"]
DIRECTIONS = ["+x", "-x", "+y", "-y", "+z", "-z"]


@dataclass(frozen=True)
class Coordinates:
    """The host's axes and units."""

    forward: Direction = "+x"
    up: Direction = "+z"
    handedness: Literal["left", "right"] = "left"
    units_per_metre: float = 1.0

    def _fields(self) -> dict[str, float]:
        return {
            "forward": index_of("direction", self.forward, DIRECTIONS),
            "up": index_of("direction", self.up, DIRECTIONS),
            "handedness": index_of("handedness", self.handedness, ["left", "right"]),
            "units_per_metre": self.units_per_metre,
        }


@dataclass(frozen=True)
class Counters:
    """The last frame's work, and the memory in use."""

    agents: int
    rays: int
    decisions: int
    deferred: int
    unanswered_rays: int
    late_hits: int
    memory_bytes: int
    policy_bytes: int


class Context(_calls.Context):
    """Each frame: report the world, answer `list_rays` with `submit_hits`, `step`, and read the actions."""

    def __init__(self, schema: Schema, coordinates: Coordinates | None = None, *, sensing_delay_us: int = 0) -> None:
        self.schema, axes = schema, coordinates or Coordinates()
        definition = defaults(c.ContextDef, "context_def", sensing_delay_us=sensing_delay_us, **axes._fields())
        self._open("context_create", c.VERSION, schema, definition)

    def create_agent(
        self,
        control: Source = Source.POLICY,
        *,
        entity: int = 0,
        team: int = 0,
        seed: int = 0,
        phase: float | None = None,
        aim_from_input: bool = False,
        feeds_sight: bool = False,
    ) -> Agent:
        """`phase` places its decisions within their period, from 0 to 1. Without one, agents are staggered."""
        definition = defaults(
            c.AgentDef,
            "agent_def",
            control=control,
            entity=entity,
            team=team,
            seed=seed,
            phase=phase,
            aim_source=c.AIM_FROM_INPUT if aim_from_input else c.AIM_FROM_POSE,
            feeds_sight=feeds_sight,
        )
        return Agent(self, read(c.U64, "agent_create", self, definition))

    def record(
        self,
        path: PathLike | None = None,
        *,
        overwrite: bool = False,
        buffer_bytes: int | None = None,
        keep_world: bool = False,
    ) -> Recorder:
        """A recorder to a file, or to memory. With `keep_world`, its recording can be sensed again by `resense`."""
        definition = defaults(
            c.RecorderDef, "recorder_def", overwrite=overwrite, buffer_bytes=buffer_bytes, keep_world=keep_world
        )
        return Recorder._create("recorder_create", self, path, definition)

    def set_entities(self, entities: Sequence[Entity]) -> None:
        packed = (c.Entity * len(entities))(*(entity._pack(self.schema) for entity in entities))
        call("context_set_entities", self, packed, len(packed), ctypes.sizeof(c.Entity))

    def add_sounds(self, sounds: Sequence[Sound]) -> None:
        packed = (c.Sound * len(sounds))(*(sound._pack(self.schema) for sound in sounds))
        call("context_add_sounds", self, packed, len(packed), ctypes.sizeof(c.Sound))

    def shift_origin(self, new_origin: Vector) -> None:
        call("context_shift_origin", self, *vector(new_origin))

    def find_ways(self, map: "NavMap", query: "PathQuery | None" = None, budget: int = 2**64 - 1) -> None:
        """Searches a map for the ways of orders and routed bearings: by default, the shortest. Call it in each frame,
        after reporting and before `list_rays`. It does about the work of expanding `budget` states, and a longer search
        goes on in the next call."""
        definition = defaults(c.PathDef, "path_def") if query is None else query._pack()
        call("context_find_ways", self, map, definition, budget)

    def list_rays(self) -> tuple[int, NDArray[np.void]]:
        """A ticket, and a copy of the `RAY`s to cast for it."""
        ticket = c.U64()
        rays = read_array(RAY, "context_list_rays", self, ctypes.byref(ticket))
        return ticket.value, rays

    def warnings(self) -> Iterator[str]:
        """Takes the warnings that are waiting."""
        warning = c.Warning()
        while True:
            call("context_poll_warning", self, warning)
            if warning.kind == c.WARNING_NONE:
                return
            yield warning.message.decode()

    @property
    def kernel(self) -> str:
        return str(library().standin_kernel_name(read(c.U32, "context_kernel", self)), "ascii")

"""One character's way to a goal."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, IntFlag

import numpy as np
from numpy.typing import NDArray

from . import _header as c
from ._library import Handle, call, defaults, filled, read, read_array, read_sized
from .nav import NavMap
from .world import Vector, point

#: Has `position`, `distance` from the start, and the `movement` that reaches it.
WAYPOINT = np.dtype(c.Waypoint)
UNLIMITED = 2**64 - 1


class Search(IntEnum):
    AUTOMATIC = c.SEARCH_AUTOMATIC
    BEST = c.SEARCH_BEST
    WEIGHTED = c.SEARCH_WEIGHTED
    ANYTIME = c.SEARCH_ANYTIME
    INCREMENTAL = c.SEARCH_INCREMENTAL


class PathShape(IntEnum):
    RAW = c.PATH_RAW
    STRAIGHT = c.PATH_STRAIGHT
    SMOOTH = c.PATH_SMOOTH
    BY_RULES = c.PATH_BY_RULES


class Situation(IntFlag):
    """The game may give the other bits meanings of its own."""

    UNDER_FIRE = c.SITUATION_UNDER_FIRE
    HURRYING = c.SITUATION_HURRYING


class RouteStatus(IntEnum):
    IDLE = c.ROUTE_IDLE
    SEARCHING = c.ROUTE_SEARCHING
    IMPROVING = c.ROUTE_IMPROVING
    FOUND = c.ROUTE_FOUND
    UNREACHABLE = c.ROUTE_UNREACHABLE
    START_OFF_MAP = c.ROUTE_START_OFF_MAP
    GOAL_OFF_MAP = c.ROUTE_GOAL_OFF_MAP


class Movement(IntEnum):
    WALK = c.MOVEMENT_WALK
    CROUCH = c.MOVEMENT_CROUCH
    JUMP = c.MOVEMENT_JUMP


@dataclass(frozen=True)
class PathQuery:
    """The header's `StandinPathDef`, in metres. None keeps a default, and those give the shortest path."""

    search: Search | None = None
    seed: int | None = None
    epsilon: float | None = None
    epsilon_step: float | None = None
    replan_share: float | None = None
    region_weight: float | None = None
    visibility_weight: float | None = None
    exposure_weight: float | None = None
    frag_weight: float | None = None
    threat_yaw_deg: float | None = None
    #: Negative never crouches.
    crouch_cost: float | None = None
    #: Negative never jumps.
    jump_cost: float | None = None
    curvature_cost: float | None = None
    heading_cost: float | None = None
    clearance: float | None = None
    shape: PathShape | None = None
    variation: float | None = None
    lookahead: float | None = None

    def tactical(self) -> "PathQuery":
        """With the weights and the shape that keep out of sight where that is cheap, unless it has its own."""
        preset = defaults(c.PathDef, "path_def")
        call("path_def_set_tactical", preset)
        filled(preset, **vars(self))
        return replace(
            self,
            visibility_weight=preset.visibility_weight,
            exposure_weight=preset.exposure_weight,
            frag_weight=preset.frag_weight,
            shape=PathShape(preset.shape),
        )

    def _pack(self) -> c.PathDef:
        return defaults(c.PathDef, "path_def", has_threat=self.threat_yaw_deg is not None, **vars(self))


@dataclass(frozen=True)
class PathRule:
    """The first rule that fits the situation picks the shape. `enemy_within` is metres, and 0 always fits."""

    smooth: bool
    when: int = 0
    unless: int = 0
    enemy_within: float = 0.0


@dataclass(frozen=True)
class RouteInfo:
    status: RouteStatus
    #: The path costs at most this many times the best. Like `cost`, it is None unless the path arrives.
    bound: float | None
    cost: float | None
    expansions: int
    searches: int


@dataclass(frozen=True)
class Steering:
    #: As a bearing's target, it sends a learned bot along the path.
    target: NDArray[np.float64]
    direction: NDArray[np.float32]
    remaining: float
    movement: Movement
    arrived: bool


class Route(Handle):
    """`start` it, and then `advance` and `steer` each frame. For a moving target, `chase` and `steer`."""

    _noun = "route"

    def __init__(self, nav: NavMap, query: PathQuery | None = None) -> None:
        self._open("route_create", nav, (query or PathQuery())._pack())

    def set_query(self, query: PathQuery) -> None:
        call("route_set_def", self, query._pack())

    def set_heading(self, yaw_deg: float | None) -> None:
        call("route_set_heading", self, None if yaw_deg is None else ctypes.byref(c.F32(yaw_deg)))

    def set_rules(self, rules: Sequence[PathRule]) -> None:
        table = (c.PathRule * len(rules))(*(filled(c.PathRule(), **vars(rule)) for rule in rules))
        call("route_set_rules", self, table, len(table))

    def set_situation(self, bits: int = 0, enemy_metres: float | None = None) -> None:
        call("route_set_situation", self, bits, -1 if enemy_metres is None else enemy_metres)

    def start(self, feet: Vector, goal: Vector) -> None:
        call("route_start", self, point(feet), point(goal))

    def stop(self) -> None:
        call("route_stop", self)

    def advance(self, budget: int = UNLIMITED) -> RouteInfo:
        """Expands at most `budget` states."""
        return self._search("route_advance", budget)

    def chase(self, feet: Vector, target: Vector, budget: int = UNLIMITED) -> RouteInfo:
        return self._search("route_chase", point(feet), point(target), budget)

    def waypoints(self) -> NDArray[np.void]:
        """The best path so far, as `WAYPOINT`s."""
        return read_array(WAYPOINT, "route_waypoints", self)

    @property
    def clearance(self) -> float:
        """How near the path comes to the ground's edge, in metres, or the clearance asked for if that is less."""
        return float(read(c.F32, "route_clearance", self))

    def steer(self, feet: Vector) -> Steering:
        now = read_sized(c.Steering, "route_steer", self, point(feet))
        target, direction = np.array(now.target), np.array(now.direction)
        return Steering(target, direction, now.remaining, Movement(now.movement), bool(now.arrived))

    def _search(self, name: str, *arguments: object) -> RouteInfo:
        info = read_sized(c.RouteInfo, name, self, *arguments)
        bound, cost = (info.bound, info.cost) if info.bound else (None, None)
        return RouteInfo(RouteStatus(info.status), bound, cost, info.expansions, info.searches)

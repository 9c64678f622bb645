"""All the calls into Standin: the clone's senses, as mapping.toml defines them, and the two recordings."""

import math
from pathlib import Path

from doom import Doom, Player
from items import RADIUS, Item

from standin import (
    Action,
    Agent,
    Capsule,
    Context,
    Coordinates,
    Entity,
    Handicap,
    NavMap,
    Policy,
    Scene,
    Schema,
    SightLevel,
    Sound,
    Source,
    Sphere,
)

COORDINATES = Coordinates(forward="+x", up="+z", handedness="right", units_per_metre=32)
BODY = Capsule(radius=16, half_height=28)
EYES = (0, 0, 41)
#: In map units a second.
FOOTSTEP_SPEED = 70
#: The game's bots show where they are and where they look, but not their keys.
ONLOOKER = """
decisions_per_second = 17.5
velocity = { range = 20 }
aim = { yaws = [-70, -45, -20, -10, -6, -3, -1, 0, 1, 3, 6, 10, 20, 45, 70] }
"""


def center(player: Player) -> tuple[float, float, float]:
    x, y, z = player.feet
    return x, y, z + BODY.half_height


def place(agent: Agent, player: Player) -> None:
    if player.jumped:
        agent.reset()
    agent.set_pose(player.feet, -player.angle_deg, eye_offset=EYES, velocity=player.velocity)


class Clone:
    """Plays our player with a policy, and records it."""

    def __init__(
        self,
        policy: Policy,
        scene: Scene,
        recording: Path,
        handicap: Handicap,
        seed: int,
        sight: SightLevel = SightLevel.FULL,
    ) -> None:
        self.context, self.scene = Context(policy.schema, COORDINATES), scene
        self.recorder = self.context.record(recording, overwrite=True)
        self.agent = self.context.create_agent(seed=seed, phase=0)
        self.agent.set_policy(policy)
        self.agent.set_handicap(handicap)
        self.agent.set_sight_level(sight)
        self.agent.set_recorder(self.recorder)
        #: Where its orders are routed.
        self.map: NavMap | None = None
        self._items: list[Entity] = []
        self.rays = self.decisions = 0
        self._alive = self._shooting = False
        self._tally: dict[str, float] = {}

    def show(self, items: list[Item]) -> None:
        """Those that its schema has a class for."""
        known = [item for item in items if item.kind in self.context.schema.classes]
        self._items = [Entity(item.kind, (item.x, item.y, item.z), Sphere(RADIUS)) for item in known]

    def act(self, doom: Doom, elapsed_us: int) -> Action:
        context, players = self.context, doom.players.values()
        for event, total in doom.tally.items():
            if gain := total - self._tally.get(event, total):
                self.agent.record_event(event, gain)
            self._tally[event] = total
        self.agent.set_active(doom.takes_input)
        if doom.own is not None:
            self.agent.set_identity(doom.own.id, 0)
            place(self.agent, doom.own)
            if doom.own.shooting_tics and not self._shooting:
                self.agent.record_event("shot")
        elif self._alive:
            self.agent.record_event("death")
        self._alive, self._shooting = doom.own is not None, bool(doom.own and doom.own.shooting_tics)
        context.set_entities([Entity("player", center(player), BODY, player.id) for player in players] + self._items)
        shooting = [player for player in players if player.shooting_tics]
        walking = [player for player in players if math.hypot(*player.velocity[:2]) >= FOOTSTEP_SPEED]
        for kind, makers in (("shot", shooting), ("footstep", walking)):
            context.add_sounds([Sound(kind, center(player), player.id) for player in makers])
        if self.map is not None:
            context.find_ways(self.map)
        ticket, rays = context.list_rays()
        context.submit_hits(ticket, self.scene.cast(rays))
        context.step(elapsed_us)
        self.rays += len(rays)
        self.decisions += len(rays) > 0
        return self.agent.action()

    def close(self) -> None:
        self.agent.set_recorder(None)
        self.recorder.close()


class Onlooker:
    """Records the game's own bots."""

    def __init__(self, recording: Path) -> None:
        self.context = Context(Schema(ONLOOKER), COORDINATES)
        self.recorder = self.context.record(recording, overwrite=True)
        self.agents: dict[int, Agent] = {}

    def watch(self, doom: Doom, elapsed_us: int) -> None:
        for gone in self.agents.keys() - doom.players.keys():
            self.agents.pop(gone).destroy()
        for player in doom.players.values():
            if player is doom.own:
                continue
            if player.id not in self.agents:
                self.agents[player.id] = self.context.create_agent(Source.SCRIPT, phase=0)
                self.agents[player.id].set_recorder(self.recorder)
            place(self.agents[player.id], player)
        self.context.step(elapsed_us)

    def close(self) -> None:
        for agent in self.agents.values():
            agent.set_recorder(None)
        self.recorder.close()

"""Orders, styles and sensing again, against the real library."""

import math
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pytest

import standin
from standin import Action, Context, Order, OrderState, Policy, Recording, Schema, StandinError, Style, Trainer

GAME = """
decisions_per_second = 10
classes = ["leader"]
features = [{ name = "health" }]
choices = [{ name = "walk", options = ["stay", "ahead", "right", "back", "left"] }]
buttons = [{ name = "fire" }]
"""
STRIDES = {"stay": (0, 0, 0), "ahead": (0.4, 0, 0), "right": (0, 0.4, 0), "back": (-0.4, 0, 0), "left": (0, -0.4, 0)}
NETWORK = {"before": [32], "lstm": [16], "after": [], "window": 8, "batch": 8, "dropout": 0, "threads": 1}
NEAR, BEHIND_THE_WALL = (2.5, 15.5, 0), (14.5, 3.5, 0)
#: 20 by 20 metres, by x and y. A wall at x = 10 has a gap at its far end.
OPEN = np.ones((20, 20), np.uint8)
OPEN[10, :16] = 0


def person(name: str, fires: float, steps: int) -> Recording:
    """A script that changes course for no reason that it senses."""
    context, chance, place = Context(Schema(GAME)), random.Random(name), np.zeros(3)
    agent = context.create_agent(standin.Source.SCRIPT)
    with context.record() as recorder:
        agent.set_recorder(recorder)
        agent.set_tag("player", name)
        for step in range(steps):
            if step % 500 == 0:
                agent.reset()
            if step % 25 == 0:
                walk = chance.choice(list(STRIDES))
            agent.set_pose(place)
            agent.set_input(Action(buttons={"fire"} if chance.random() < fires else set(), choices={"walk": walk}))
            context.step(100_000)
            place += STRIDES[walk]
        agent.destroy()
    return Recording(recorder.drain())


@pytest.fixture(scope="module")
def trainer() -> Trainer:
    people = [person("bold", 0.9, 3000), person("shy", 0.1, 3000)]
    schema = Schema(GAME).with_goals().with_styles("player", people)
    return Trainer(people, schema=schema, settings={**NETWORK, "epochs": 12, "learning_rate": 0.01})


@pytest.fixture(scope="module")
def policy(trainer: Trainer) -> Policy:
    return trainer.finish()


class Yard:
    def __init__(self, policy: Policy) -> None:
        self.context, self.place = Context(Schema(GAME)), np.array([5.5, 3.5, 0])
        self.bot = self.context.create_agent()
        self.bot.set_policy(policy)

    def frames(self, count: int, nav: standin.NavMap | None = None) -> Iterator[Action]:
        for _ in range(count):
            self.bot.set_pose(self.place)
            if nav:
                self.context.find_ways(nav)
            self.context.step(100_000)
            x, y, _ = ahead = self.place + STRIDES[self.bot.action().choices["walk"]]
            if 0 <= x < 20 and 0 <= y < 20 and OPEN[int(x), int(y)]:
                self.place = ahead
            yield self.bot.action()

    def run(self, count: int, nav: standin.NavMap | None = None) -> standin.OrderStatus:
        list(self.frames(count, nav))
        return self.bot.order_status()

    def fire_rate(self, style: Style | None) -> float:
        self.bot.set_style(style)
        shots = 0
        for _ in range(10):
            self.bot.reset()
            shots += sum("fire" in action.buttons for action in self.frames(30))
        return shots / 300


def test_a_bot_obeys_each_order(policy: Policy) -> None:
    yard = Yard(policy)
    assert yard.bot.order_status() == standin.OrderStatus(Order.ROAM, OrderState.IDLE, 0, 0, None)
    yard.bot.go_to(NEAR)
    status = yard.run(1)
    assert (status.order, status.state, status.goal) == (Order.GO_TO, OrderState.UNDER_WAY, NEAR)
    assert yard.run(150).state is OrderState.ARRIVED and math.dist(yard.place, NEAR) < 3
    yard.bot.hold((5, 3, 0), radius=30)
    assert (yard.run(1).order, yard.run(1).state) == (Order.HOLD, OrderState.ARRIVED)
    yard.bot.follow(2)
    assert yard.run(1).state is OrderState.NO_WAY
    yard.context.set_entities([standin.Entity("leader", (8, 1.5, 0), standin.Sphere(0.5), id=2)])
    assert yard.run(150).order is Order.FOLLOW and math.dist(yard.place, (8, 1.5, 0)) < 3
    yard.bot.stop()
    assert all(action == Action(choices={"walk": "stay"}) for action in yard.frames(30))
    yard.bot.roam()
    assert yard.run(1).order is Order.ROAM
    with pytest.raises(StandinError, match="--goals"):
        yard.context.create_agent().go_to(NEAR)


def test_a_map_leads_around_a_wall(policy: Policy) -> None:
    yard, nav = Yard(policy), standin.NavMap()
    nav.add_grid(OPEN.T)
    yard.bot.go_to(BEHIND_THE_WALL)
    assert yard.run(1, nav).remaining == pytest.approx(27.5, abs=2.5)
    assert yard.run(400, nav).state is OrderState.ARRIVED
    with pytest.raises(StandinError, match="epsilon"):
        yard.context.find_ways(nav, standin.PathQuery(epsilon=0.5), budget=100)


def test_styles_are_named_blended_fitted_and_saved(policy: Policy, tmp_path: Path) -> None:
    yard, bold, shy = Yard(policy), Style.named("bold"), Style.named("shy")
    assert policy.schema.styles == ("bold", "shy") and policy.schema.bearings == ("goal",)
    assert yard.fire_rate(shy) < 0.25 < yard.fire_rate(bold.blend(shy, 0.5)) < 0.75 < yard.fire_rate(bold)
    assert 0.25 < yard.fire_rate(None) < 0.75
    (tmp_path / "new.style").write_bytes(Style.fit(policy, [person("new", 0.95, 600)]).save())
    assert yard.fire_rate(Style.load(tmp_path / "new.style")) > 0.8

    (tmp_path / "junk.style").write_text("junk")
    for name in ("junk.style", "missing.style"):
        with pytest.raises(StandinError, match=name):
            Style.load(tmp_path / name)
    with pytest.raises(StandinError, match="bold"):
        yard.bot.set_style(Style.named("blod"))
    with pytest.raises(StandinError, match="Style.named"):
        Style()


def test_a_data_set_gives_other_frameworks_the_style_and_the_goal(trainer: Trainer) -> None:
    dataset = standin.Dataset(trainer)
    inputs = np.concatenate([dataset.read(1, window).inputs for window in range(dataset.plan.windows)])
    blocks = {
        layer.name: inputs[..., layer.first_input : layer.first_input + layer.inputs]
        for layer in dataset.layers
        if layer.kind == standin.LayerKind.ENCODER
    }
    assert sum(block.shape[-1] for block in blocks.values()) == dataset.plan.inputs
    assert (blocks["state"][..., -2:].std(axis=(0, 1)) > 0.1).all()
    assert (blocks["bearings"].std(axis=(0, 1)) > 0.01).all()


def sighted(yaws: list[int]) -> Schema:
    return Schema(f"{GAME}[sight]\nyaws = {yaws}\npitches = [0]\nrange = 50\nlayers = [{{ name = 'walls' }}]")


def wall_at(x: float) -> standin.Scene:
    return standin.Scene([(x, -99, -9), (x, 99, -9), (x, 0, 99)], [(0, 1, 2)])


def approach(schema: Schema, keep_world: bool) -> Recording:
    context, wall = Context(schema), wall_at(20)
    agent = context.create_agent(standin.Source.SCRIPT)
    with context.record(keep_world=keep_world) as recorder:
        agent.set_recorder(recorder)
        agent.set_tag("level", "hall")
        for step in range(30):
            agent.set_pose((step / 2, 0, 0))
            ticket, rays = context.list_rays()
            context.submit_hits(ticket, wall.cast(rays))
            agent.set_input(Action())
            context.step(100_000)
        agent.destroy()
    return Recording(recorder.drain())


def test_sensing_again_at_another_rate_warns_if_the_game_reported_only_when_due() -> None:
    lines = "features = [{ name = 'clock', range = [0, 999] }]\nbuttons = [{ name = 'go' }]"
    context = Context(Schema(f"decisions_per_second = 10\n{lines}"))
    agent = context.create_agent(standin.Source.HUMAN)
    with context.record(keep_world=True) as recorder:
        agent.set_recorder(recorder)
        for frame in range(400):
            agent.set_feature("clock", frame - frame % 4)
            context.step(25_000)
        agent.destroy()
    with pytest.warns(UserWarning, match="one decision late"):
        again = standin.resense(Recording(recorder.drain()), Schema(f"decisions_per_second = 20\n{lines}"), wall_at(20))
    assert again.progress.stale


def test_sensing_again_gives_what_recording_with_that_schema_gives() -> None:
    new = sighted([-30, 0, 30])
    first, direct = approach(sighted([-10, 0, 10]), keep_world=True), approach(new, keep_world=False)
    again = standin.resense(first, new, wall_at(20), "hall")
    assert first.world_bytes > 0 == direct.world_bytes
    assert again.progress == standin.ResensingProgress(30, 30, 30, 1, stale=False)
    assert Recording(again.file).steps == 30
    assert np.array_equal(again.recording.episodes[0].observations(), direct.episodes[0].observations())

    with pytest.raises(StandinError, match="only 0% of the rays"):
        standin.resense(first, new, wall_at(30))
    assert standin.resense(first, new, wall_at(30), least_agreement=0).progress.agreement == 0
    with pytest.raises(StandinError, match="keep_world"):
        standin.Resensing(direct, new)

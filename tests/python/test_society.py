"""Social norms."""

import math

import numpy as np
import pytest
from pytest import approx

from standin import Coordinates, Norms, Phase, PhaseChange, Society, StandinError, WaitingStyle

DOOR, FRAME_US = 100, 50_000
STARTS = {1: (1.5, 0, 0), 2: (2, 0, 0), 3: (2.5, 0, 0)}


def doorway(norms=None, **settings):
    society = Society(**settings)
    society.set_resource(DOOR, (0, 0, 0), two_sided=True)
    for actor, feet in STARTS.items():
        society.set_actor(actor, norms)
        society.set_position(actor, feet)
        society.request(actor, DOOR)
    return society


def walk_through(society):
    """Every change of phase, until all have passed."""
    places, changes = {actor: np.array(feet, float) for actor, feet in STARTS.items()}, []
    for _ in range(400):
        for actor, feet in places.items():
            way = society.status(actor).destination - feet
            feet += way * 0.07 / max(0.07, np.linalg.norm(way))
            society.set_position(actor, feet)
        society.step(FRAME_US)
        for change in society.events():
            changes.append(change)
            if change.phase == Phase.ENGAGED:
                society.leave(change.actor)
    return changes


def order_of(changes):
    return [change.actor for change in changes if change.phase == Phase.ENGAGED]


def wait(society, frames):
    for _ in range(frames):
        society.step(FRAME_US)


def test_an_elder_goes_first_and_each_phase_is_announced():
    society = doorway(Norms.preset("arrival,elders-first"))
    society.set_actor_fact(3, "elderly", True)
    changes = walk_through(society)
    assert order_of(changes) == [3, 1, 2]
    assert [change for change in changes if change.actor == 2] == [
        PhaseChange(2, Phase.APPROACHING, None),
        PhaseChange(2, Phase.WAITING, DOOR),
        PhaseChange(2, Phase.ENGAGING, DOOR),
        PhaseChange(2, Phase.ENGAGED, DOOR),
        PhaseChange(2, Phase.IDLE, None),
    ]


@pytest.mark.parametrize(("strict", "order"), [(0, [1, 2, 3]), (1, [1, 3, 2])])
def test_written_norms_read_the_facts_of_pairs_and_resources(strict, order):
    society = doorway(Norms("facts = ['owes', 'strict']\n[[norms]]\npair = 'pair.owes and resource.strict'"))
    society.set_pair_fact(2, 3, "owes", 1)
    society.set_resource_fact(DOOR, "strict", strict)
    assert order_of(walk_through(society)) == order


def test_an_actor_knows_only_whom_it_is_shown():
    society = doorway(sight_range=0)
    wait(society, 1)
    assert society.queue(3, DOOR) == [3]
    society.perceive(3, 1)
    assert society.queue(3, DOOR) == [1, 3]
    society.leave(2)
    assert society.queue(2, DOOR) == []


def test_actors_wait_for_a_player_in_the_hosts_axes():
    society = Society(Coordinates("+z", "+y", units_per_metre=100), memory=0.5)
    society.set_resource(DOOR, (0, 0, 0), yaw_deg=90, use_radius=0.4, spacing=1)
    society.set_actor(9, untagged=True)
    for actor, style in [(1, WaitingStyle.IN_LINE), (2, WaitingStyle.IN_PLACE)]:
        society.set_actor(actor, style=style)
        society.set_position(actor, (0, 0, 200))
        society.request(actor)
    wait(society, 20)
    assert [society.status(actor).place for actor in (1, 2)] == [1, 2] and society.status(9).phase == Phase.ENGAGED
    assert society.status(1).destination == approx((140, 0, 0), abs=0.01)
    assert society.status(2).destination == approx((0, 0, 200))

    society.remove_actor(9)
    wait(society, 20)
    assert (society.status(1).phase, society.status(1).resource) == (Phase.ENGAGING, DOOR)
    society.remove_resource(DOOR)
    wait(society, 5)
    assert (society.status(1).phase, society.status(1).resource) == (Phase.IDLE, None)


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: Norms("[[norms]]\nrank = 'actor.age'"), "line 2: there is no actor fact `age`"),
        (lambda: Norms.preset("rudeness"), "no preset `rudeness`"),
        (lambda: Society(patience=-1), "patience"),
        (lambda: doorway().set_actor(1, "arrival"), "expected a standin.Norms"),
        (lambda: doorway().set_resource(DOOR, (0, 0)), "a vector has 3"),
        (lambda: doorway().set_actor_fact(1, "age", math.nan), "age"),
        (lambda: doorway().request(1, DOOR, 7), "no resource 7"),
        (lambda: doorway().request(1, DOOR + 2**64), "does not fit"),
        (lambda: doorway().status(7), "no actor 7"),
    ],
)
def test_misuse_names_its_fault(misuse, words):
    with pytest.raises(StandinError, match=words):
        misuse()

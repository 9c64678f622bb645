"""Weapon choice and the duel."""

import math

import numpy as np
import pytest
from pytest import approx

from standin import Contact, Coordinates, Duel, StandinError, WeaponChooser

NEAR, FAR = {"enemy_speed": 1, "distance": 2}, {"enemy_speed": 1, "distance": 45}
CENTRE = (0, 0, 0)


def test_a_chooser_learns_a_weapon_for_each_range():
    chooser = WeaponChooser(seed=3)
    assert chooser.state_names == ("distance", "enemy_speed") and chooser.rules() == []
    assert chooser.options == ("rifle", "shotgun", "machine_gun", "knife")
    hits = []
    for state, best in [(NEAR, "knife"), (FAR, "rifle")] * 150:
        choice = chooser.choose(state)
        hits.append(choice.option == best)
        chooser.reward(choice.ticket, WeaponChooser.shot_reward(state["distance"] / 50, hits[-1]))
    assert sum(hits[-100:]) > 85 and chooser.nodes == 2
    assert chooser.rules()[0].startswith("If distance is 45.0 and") and "rifle earns 0.91" in chooser.rules()[0]


def test_a_chooser_keeps_to_what_is_in_hand_and_survives_a_save():
    chooser = WeaponChooser("exploration = 0")
    chooser.observe(np.array([2.0, 1.0]), "knife", 0.5)
    best, forced = chooser.choose(NEAR, ["knife", "rifle", "knife"]), chooser.choose(NEAR, "shotgun")
    assert (best.option, best.expected, best.explores) == ("knife", 0.5, False)
    assert (forced.option, forced.expected, forced.explores) == ("shotgun", None, True)
    restored = WeaponChooser.from_bytes(chooser.save())
    restored.reward(forced.ticket, 1)
    assert (restored.choose(NEAR).option, chooser.choose(NEAR).option) == ("shotgun", "knife")


def test_a_duel_reports_contacts_in_the_hosts_axes():
    duel = Duel("stage = 'stop'", Coordinates("+z", "+y", units_per_metre=100))
    pose = duel.step((0, 150, 100), (0, 150, 0), 10_000)
    assert pose.position == approx((0, 150, 30)) and (pose.move, pose.contact) == ("stop", Contact.NONE)
    assert duel.step((0, 150, 30), (0, 150, 0), 10_000).contact == Contact.BLOCKED
    duel.reset()
    contacts = [duel.step(hand, CENTRE, 10_000).contact for hand in [(100, 0, 0), (0, 100, 0), CENTRE]]
    assert contacts == [Contact.NONE, Contact.NONE, Contact.TOUCHED]


def test_a_duel_learns_from_points_by_the_hosts_state():
    duel = Duel("""stage = 'weights'
        state = [{ name = 'stance', voxel = 0.1 }]
        moves = [{ name = 'parry', kind = 'defend' }, { name = 'wait', kind = 'stop' }]""")
    moves = []
    for stance in [1, 1, 0, 1]:
        moves.append(duel.step((1.5, 0, 0), CENTRE, 10_000, state=[stance]).move)
        duel.score(player_won=moves[-1] != duel.moves[stance])
        duel.reset()
    assert moves == ["parry", "wait", "parry", "wait"] and (duel.info.points_won, duel.info.points_lost) == (3, 1)


def test_a_saved_duel_goes_on_the_same_with_its_dial():
    def play(duel):
        hands = [(0.7, math.sin(frame / 9), 0) for frame in range(80)]
        return [duel.step(hand, CENTRE, 10_000, yaw_deg=30) for hand in hands]

    duel = Duel(seed=5)
    duel.set_player_success(0.5)
    assert max(pose.wind_up for pose in play(duel)) > 0
    duel.score(player_won=False)
    restored = Duel.from_bytes(duel.save())
    assert play(restored) == play(duel) and restored.info.effort == approx(0.94)
    restored.set_player_success(None)
    assert restored.info.effort == 1


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: WeaponChooser("vigilence = 1"), "unknown field `vigilence`"),
        (lambda: WeaponChooser().choose({"distance": 1}), "lacks enemy_speed"),
        (lambda: WeaponChooser().choose({**NEAR, "wind": 1}), "no state value `wind`"),
        (lambda: WeaponChooser().choose(NEAR, ["bow"]), "no option `bow`; there are: rifle"),
        (lambda: WeaponChooser().choose(NEAR, []), "none of the 4"),
        (lambda: WeaponChooser().reward(7, 1), "ticket 7"),
        (lambda: Duel().step((1, 0), CENTRE, 1), "a vector has 3"),
        (lambda: Duel().step(CENTRE, CENTRE, -1), "does not fit"),
        (lambda: Duel().set_player_success(2), "player_success"),
        (lambda: Duel.from_bytes(WeaponChooser().save()), "duel"),
    ],
)
def test_misuse_names_its_fault(misuse, words):
    with pytest.raises(StandinError, match=words):
        misuse()

"""Non-lethal damage stuns and knocks out, but never kills."""

import pytest

from tests.rules.injury_points.patients import burned, patient, semi_conscious, unconscious


def bruised(scene, points):
    return scene.hit(f"{points} cr", lethality=5)


@pytest.mark.parametrize(
    ("points", "sheet", "target"),
    [(6, {}, 10), (9, {}, 7), (8, {"high_pain_threshold": True}, 11), (6, {"low_pain_threshold": True}, 6)],
)
def test_a_serious_bruise_rolls_against_stun(points, sheet, target):
    barney = bruised(patient(**sheet), points)
    assert (barney.owed, barney.target("stun")) == (["stun"], target)
    assert barney.roll("stun", target + 1).conditions == {"stunned"}


def test_a_medium_bruise_does_not():
    assert bruised(patient(), 5).owed == []


def test_the_stun_goes_with_a_bruise_that_is_shrunk_by_hand():
    barney = bruised(patient(), 8).roll("stun", 9)
    [bruise] = barney.bruises
    assert barney.do("change_injury", wound=bruise.number, points=6).conditions == {"stunned"}
    assert barney.do("change_injury", wound=bruise.number, points=5).conditions == set()


def test_a_knockout_brings_no_heart_roll_and_no_coma():
    barney = bruised(patient(), 10).roll("shock", 18)
    assert (barney.conditions, barney.owed) == ({"unconscious", "stable"}, ["waking"])
    # 15 minutes, and 10% more for each of the 8 points missed by.
    assert "unconscious" in barney.roll("waking", 18).wait(27 * 60 - 1).conditions
    assert barney.wait(1).conditions == set()


def test_shock_from_a_bruise_deepens_as_far_as_unconsciousness():
    barney = bruised(patient(), 10).roll("shock", 11).roll("stun", 3).wait(minutes=2, dice=[11, 18, 10])
    assert barney.conditions == {"unconscious", "stable"}


def test_a_scratch_does_not_endanger_somebody_who_is_only_knocked_out():
    barney = bruised(patient(), 10).roll("shock", 18).roll("waking", 10).hit("4 cr", lethality=4)
    assert (barney.wound.points, barney.owed) == (1, [])


def test_a_serious_wound_does():
    barney = bruised(patient(), 10).roll("shock", 18).roll("waking", 10).hit("6 burn")
    assert "cardiac_arrest" in barney.owed


@pytest.mark.parametrize("points", [1, 20])
def test_a_bruise_does_not_end_stability(points):
    barney = unconscious().roll("cardiac_arrest", 10, dice=[1]).wait(minutes=1, dice=[10, 10])
    assert (bruised(barney, points).conditions, barney.owed) == ({"unconscious", "stable"}, [])


def test_a_knockout_does_not_wake_the_danger_of_an_older_wound():
    barney = bruised(burned(6).pass_all(), 10).roll("shock", 18)
    assert barney.owed == ["waking"]
    assert barney.roll("waking", 18).conditions == {"unconscious", "stable"}


def test_a_bruise_has_no_part_in_a_roll_that_can_stop_the_heart():
    assert bruised(semi_conscious(), 15).target("semi_consciousness") == 10

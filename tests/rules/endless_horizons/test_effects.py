import pytest

from injuries.rules.endless_horizons.character import Ability
from tests.rules.endless_horizons.patients import hurt, needs, patient, totals

ON = {"wounding_effects": True}


def at_five():
    """At 29 of 30 HP, with the effect still to roll."""
    return patient(settings=ON).hit("6 pi", None).roll("wound", 1)


def test_they_are_off_by_default():
    assert patient().hit("6 pi", None).roll("wound", 1).owed == []


@pytest.mark.parametrize(("damage", "rolls"), [(5, 0), (6, 1), (10, 1), (11, 2), (17, 3)])
def test_every_multiple_of_five_rolls_once(damage, rolls):
    assert patient(settings=ON).hit(f"{damage} pi", None).roll("wound", 1).owed == ["wounding_effect"] * rolls


@pytest.mark.parametrize(
    ("roll", "after", "owed"),
    [
        (1, (28, 28), []),
        (2, (29, 29), []),
        (8, (26, 30), ["wound"]),
        (9, (28, 30), ["wound"]),
        (10, (29, 30), []),
    ],
)
def test_wounds_damage_or_nothing(roll, after, owed):
    jack = at_five().roll("wounding_effect", roll)
    assert (totals(jack), jack.owed, jack.conditions) == (after, owed, set())


def test_speed():
    assert at_five().roll("wounding_effect", 3).case.speed == 3


@pytest.mark.parametrize(
    ("roll", "ability"), [(4, Ability.STR), (5, Ability.DEX), (6, Ability.CON), (7, Ability.PER)]
)
def test_an_ability_loses_two_ranks_and_the_maximum_stays(roll, ability):
    jack = at_five().roll("wounding_effect", roll)
    assert {each: jack.case.rank(each) for each in Ability} == dict.fromkeys(Ability, 5) | {ability: 3}
    assert (totals(jack), jack.penalties) == ((29, 30), [-2])


def test_effects_stack_and_count_in_checks():
    jack = patient(settings=ON).hit("11 pi", None).roll("wound", 1)
    jack.roll("wounding_effect", 6).roll("wounding_effect", 6)
    assert needs(jack.hit("3 pi", None), "wound") == 7


def test_effects_cascade():
    jack = patient(settings=ON).hit("9 pi", None).roll("wound", 1).roll("wounding_effect", 1)
    assert (jack.case.wound_points, jack.owed) == (10, ["wounding_effect"])


def test_curing_a_point_ends_the_effect_and_regaining_it_rolls_anew():
    jack = patient(settings=ON).hit("11 pi", None).roll("wound", 1)
    jack.roll("wounding_effect", 3).roll("wounding_effect", 5).do("heal", wound_points=1)
    assert jack.conditions == {"reduced_speed"}
    assert jack.hit("2 pi", None).roll("wound", 1).owed == ["wounding_effect"]


def test_changes_by_hand_roll_nothing():
    assert hurt(10, 10, settings=ON).owed == []


def test_effects_added_by_hand_stack_and_leave_a_rolled_one_to_heal():
    jack = patient(settings=ON).hit("6 cr", None).roll("wound", 1).roll("wounding_effect", 3)
    assert jack.do("add_condition", condition="reduced_speed").case.speed == 1
    assert jack.do("heal", wound_points=1).case.speed == 3

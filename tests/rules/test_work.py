"""The work of a crowded sheet's rolls grows with its wounds, and not with their square."""

import pytest

from injuries.rules import play, registry
from injuries.rules.case import open_world
from injuries.rules.damage import Damage
from injuries.rules.dice import RandomDice
from injuries.rules.hit import Hit
from injuries.rules.profile import Profile
from injuries.rules.rolls import owed
from injuries.rules.typed import comparable


def battered(wounds, ruleset="injury_points", location="torso", seed=1):
    case = open_world(registry.ruleset(ruleset), RandomDice(seed)).admit(Profile())
    for _ in range(wounds):
        play.apply_hit(case, Hit(damage=Damage.parse("8 cut"), location=location))
    case.world.work = 0
    return case


def test_the_rolls_for_300_wounds_are_about_ten_times_the_work_of_those_for_30():
    few, many = battered(30), battered(300)

    for case in (few, many):
        play.settle(case, roll=True)

    assert many.world.work < 15 * few.world.work


@pytest.mark.parametrize("ruleset", ["injury_points", "semi_cumulative", "conditional"])
@pytest.mark.parametrize("location", ["torso", "left_arm", "random"])
@pytest.mark.parametrize("seed", range(3))
def test_rolls_made_together_come_to_the_same_as_one_by_one(ruleset, location, seed):
    together, singly = (battered(25, ruleset, location, seed) for _ in range(2))

    play.settle(together, roll=True)
    while rolls := owed(singly):
        play.answer_roll(singly, rolls[0])

    def outcome(case):
        conditions = [(each.kind, each.location, each.wound, each.value) for each in case.injuries.conditions]
        return case.log, conditions, sorted((due.at, due.event.key()) for due in case.injuries.dues)

    assert outcome(together) == outcome(singly)


def test_once_the_work_is_spent_rolls_are_left_owed():
    case = battered(30)
    case.world.most_work, before = 40, len(owed(case))

    play.settle(case, roll=True)

    assert case.cut_short
    assert 0 < len(owed(case)) < before


def test_a_name_is_compared_by_its_start_however_long_it_is():
    assert len(comparable("a" + "\u0301\u0316" * 200_000)) <= 500

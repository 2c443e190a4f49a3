"""A mook drops at its first serious injury, in every ruleset."""

import pytest

from injuries.rules import care, play, registry, turns
from injuries.rules.case import open_world
from injuries.rules.clock import pass_time
from injuries.rules.damage import Damage
from injuries.rules.dice import RandomDice, ScriptedDice
from injuries.rules.duration import YEAR
from injuries.rules.effects.presets import presets
from injuries.rules.fields import build
from injuries.rules.hit import Hit
from injuries.rules.overview import overview
from injuries.rules.profile import Profile
from injuries.rules.summary import State


@pytest.fixture(params=registry.KEYS)
def mook(request):
    world = open_world(registry.ruleset(request.param), RandomDice(seed=1))
    return world.admit(Profile(mook=True, auto_roll=True))


def hit(case, damage, **more):
    play.apply_hit(case, Hit(damage=Damage.parse(damage), location="torso", **more))


def hurt_seriously(case):
    hit(case, f"{case.full_hp // 2 + 1} cr" if case.ruleset.key != "injury_points" else "5 cut")


def do(case, kind, **values):
    play.perform(case, build(case.ruleset.action_kinds[kind], {"kind": kind, **values}))


def test_a_scratch_does_not_drop_it(mook):
    hit(mook, "1 cr")
    assert not mook.dropped


def test_it_drops_with_no_rolls_and_stays_down(mook):
    hurt_seriously(mook)

    assert [each.label for each in overview(mook).badges] == ["Dropped"]
    assert (mook.log.rolls, mook.injuries.dues, care.risks(mook)) == ([], [], [])
    assert not turns.needs_turn(mook)
    play.end_fight(mook)
    told = list(mook.log.facts)
    assert pass_time(mook.world, [mook], YEAR) is None
    assert (overview(mook).state, mook.injuries.dues, mook.log.facts) == (State.DOWN, [], told)


def test_more_blows_bring_no_rolls_until_one_kills_outright(mook):
    hurt_seriously(mook)
    hit(mook, "8 cut")
    assert (mook.log.rolls, mook.injuries.dues) == ([], [])
    hit(mook, "500 cut")
    assert mook.dead


def test_a_fire_drops_it_and_then_is_over(mook):
    play.start_effect(mook, presets(type(mook))["ablaze"].effect)
    while pass_time(mook.world, [mook], 600):
        pass
    assert (mook.dropped, mook.dead, mook.effects, mook.injuries.dues) == (True, False, [], [])


def test_it_gets_up_if_the_wound_was_a_mistake(mook):
    hurt_seriously(mook)
    do(mook, "remove_injury", wound=mook.wounds[0].number)
    assert overview(mook).state is State.UNHURT


def test_it_gets_up_if_the_wound_was_really_slight(mook):
    hurt_seriously(mook)
    do(mook, "change_injury", wound=mook.wounds[0].number, points=1)
    assert not mook.dropped


def test_a_serious_wound_added_by_hand_drops_it(mook):
    do(mook, "add_wound", points=mook.ruleset.points_for(mook, mook.full_hp * 3 // 4))
    assert (mook.dropped, mook.injuries.dues) == (True, [])


def test_the_gm_can_stand_it_up(mook):
    hurt_seriously(mook)
    do(mook, "remove_condition", condition=mook.condition("dropped").number)
    assert not mook.dropped
    assert mook.injuries.dues


@pytest.mark.parametrize(("blows", "drops"), [([5], False), ([6], True), ([3, 3], False), ([3, 4], True)])
def test_in_hit_points_it_takes_a_major_wound_or_less_than_a_third_left(blows, drops):
    case = open_world(registry.ruleset("hit_points"), RandomDice(seed=1)).admit(Profile(mook=True))
    for points in blows:
        hit(case, f"{points} cr")
    assert case.dropped is drops


def test_a_serious_bruise_drops_it():
    case = open_world(registry.ruleset("injury_points"), RandomDice(seed=1)).admit(Profile(mook=True))
    hit(case, "14 cr", options={"lethality": 5})
    assert (case.dropped, case.wounds) == (True, [])


def test_in_endless_horizons_a_major_wound_from_a_failed_check_drops_it():
    case = open_world(registry.ruleset("endless_horizons"), ScriptedDice([1])).admit(
        Profile(mook=True, auto_roll=True)
    )
    hit(case, "12 cr")
    assert (case.dropped, case.injuries.dues) == (True, [])

"""A halt comes before what could kill, and leaves time to act."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from injuries.rules import play, registry, turns
from injuries.rules.clock import Shown, pass_time, perils
from injuries.rules.duration import HOUR, MINUTE
from tests.rules.scene import Scene
from tests.rules.strategies import LENGTHS, cases, play_on
from tests.rules.test_contract import quick


def at_the_last_halt():
    barney = Scene("injury_points").do("add_condition", condition="cardiac_arrest")
    assert "about to die" in barney.wait(hours=1, halt="emergencies").stop.reason
    return barney


@pytest.mark.parametrize("key", registry.KEYS)
@quick
@given(st.data(), LENGTHS)
def test_whatever_is_open_a_step_that_showed_nothing_kills_nobody(key, data, seconds):
    case = data.draw(cases(key))
    list(play_on(data, case, with_time=False))
    alive = not case.dead

    pass_time(case.world, [case], seconds, shown=Shown.NONE)

    assert case.dead != alive


def test_an_open_death_roll_halts_a_step_once_and_nothing_is_rolled():
    barney = Scene("hit_points").hit("20 cr")
    owed = barney.owed

    barney.wait(minutes=1, halt="emergencies")

    assert (barney.stop.reason, barney.world.now) == ("must roll against death at -1×HP", 0)
    assert barney.owed == owed
    assert pass_time(barney.world, [barney.case], MINUTE, shown=Shown.NONE).due is barney.stop.due
    assert barney.wait(minutes=1, halt="emergencies", dice=[18]).case.dead


def test_an_open_roll_that_another_makes_deadly_halts_the_step():
    jack = Scene("endless_horizons", hp=20, settings={"wounding_effects": False})
    jack.hit("12 cr", None).hit("12 cr", None)
    assert perils(jack.case) == []

    jack.wait(minutes=1, dice=[1], halt="emergencies")

    assert (jack.stop.reason, jack.world.now) == ("may die of their wounds", 0)


@pytest.mark.parametrize(
    ("rescue", "dice", "outcome"),
    [("cpr", [10], "was kept alive by CPR"), ("resuscitate", [10, 10], "was resuscitated")],
)
def test_a_rescue_begun_at_the_last_halt_gets_its_roll(rescue, dice, outcome):
    barney = at_the_last_halt().do(rescue, skill=16)

    assert not barney.wait(minutes=1, dice=dice).case.dead
    assert outcome in barney.facts


def test_a_rescue_that_fails_after_the_count_ran_out_is_the_last():
    barney = at_the_last_halt().do("cpr", skill=10).wait(minutes=1, dice=[12], halt="emergencies")

    assert ("about to die" in barney.stop.reason, barney.offers("cpr")) == (True, False)
    assert barney.do("buy_time", seconds=5).offers("cpr")
    assert not barney.wait(4).case.dead
    assert barney.wait(1).case.dead


def bleeding_out():
    barney = Scene("injury_points")
    with barney.dice([1]):
        play.perform(
            barney.case, barney.world.ruleset.action_kinds["add_condition"]("severe_bleeding", "left_arm")
        )
    barney.do("set_bloodloss", points=barney.case.settings.fatal_bloodloss - 1)
    assert barney.wait(hours=1, halt="emergencies").stop.reason == "is about to bleed to death"
    return barney


def test_a_tourniquet_begun_at_the_halt_gets_its_roll_before_the_last_drop():
    barney = bleeding_out().do("tourniquet", skill=14).wait(minutes=1, dice=[10])

    assert barney.conditions == {"tourniquet"}


def test_the_last_drop_waits_for_one_treatment_only():
    barney = bleeding_out().do("tourniquet", skill=14).wait(59)

    play.stop_treatment(barney.case, barney.case.injuries.dues[-1])

    assert "cardiac_arrest" in barney.do("tourniquet", skill=14).wait(1).conditions


def test_a_bandage_begun_at_the_halt_is_on_before_the_bleeding_roll():
    barney = Scene("hit_points", settings={"bleeding": True}).do("add_wound", points=19)
    barney.do("add_condition", condition="bleeding", location="torso").wait(hours=1, halt="emergencies")
    assert barney.owed == ["bleeding"]

    assert "bleeding" not in barney.do("bandage").wait(minutes=1).conditions


def test_a_count_that_runs_out_in_a_fight_leaves_one_round_to_help():
    barney = Scene("injury_points").do("add_condition", condition="cardiac_arrest").wait(4 * MINUTE - 1)
    everyone = [barney.case]

    turns.next_round(barney.world, everyone, everyone, watched=everyone)
    turns.end_turn(barney.case)
    assert not barney.case.dead

    turns.next_round(barney.world, everyone, everyone, watched=everyone)
    assert barney.case.dead


def test_a_surgeon_who_dies_during_the_hour_stops_it_there():
    barney = Scene("hit_points").do("add_condition", condition="coma")
    surgeon = barney.world.admit(barney.case.profile, number=2)
    kinds = barney.world.ruleset.action_kinds
    play.perform(barney.case, kinds["surgery"](skill=16), healer=surgeon)
    play.perform(surgeon, kinds["add_condition"]("mortally_wounded"))

    with barney.dice([18]):
        stop = pass_time(barney.world, [barney.case, surgeon], HOUR, watched=[barney.case])

    assert (barney.world.now, stop.case, barney.conditions) == (
        HOUR // 2,
        barney.case,
        {"coma", "unconscious"},
    )
    assert not barney.case.pending(kinds["surgery"])

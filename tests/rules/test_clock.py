"""Long steps stay short in work and in what they leave in the history."""

import msgspec
import pytest

from injuries.rules import clock, play, registry
from injuries.rules.case import open_world
from injuries.rules.damage import DamageType
from injuries.rules.dice import RandomDice
from injuries.rules.duration import YEAR
from injuries.rules.facts import MOST_ROLLS
from injuries.rules.profile import Profile
from tests.rules.scene import Scene


def test_ten_years_in_a_coma_make_a_small_log():
    barney = Scene("injury_points", ht=10).do("add_condition", condition="coma")

    barney.wait(days=3650, dice=[12] * 3650)

    log = barney.case.log
    assert (barney.stop, "coma" in barney.conditions) == (None, True)
    assert (len(log.rolls), log.more_rolls) == (MOST_ROLLS, 3650 - MOST_ROLLS)
    assert len(msgspec.json.encode(log)) < 30_000


def test_a_step_that_would_never_run_out_of_events_halts_and_says_so():
    barney = Scene("hit_points", ht=10).do("add_wound", points=10).do("act_again").pass_all()

    barney.wait(days=3650, dice=[5] * clock.MOST_EVENTS)

    assert "one step can hold" in barney.stop.reason
    assert barney.world.now == clock.MOST_EVENTS


@pytest.mark.parametrize(("wounds", "halts"), [(30, False), (300, True)])
def test_a_step_halts_sooner_for_a_crowded_sheet_and_can_go_on(wounds, halts):
    world = open_world(registry.ruleset("injury_points"), RandomDice(1))
    case = world.admit(Profile())
    for _ in range(wounds):
        world.ruleset.write_wound(case, "torso", DamageType.CRUSHING, 2)
    play.settle(case)

    stop = clock.pass_time(world, [case], YEAR)

    assert (stop is not None, bool(case.wounds), world.now < YEAR) == (halts, halts, halts)
    while clock.pass_time(world, [case], YEAR):
        pass
    assert not case.wounds

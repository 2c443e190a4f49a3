import pytest

from injuries.rules import clock, play, registry
from injuries.rules.case import open_world
from injuries.rules.damage import DamageType
from injuries.rules.dice import RandomDice
from injuries.rules.duration import YEAR
from injuries.rules.profile import Profile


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

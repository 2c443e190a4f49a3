"""Long steps stay short in work and in what they leave in the history."""

import msgspec

from injuries.rules.clock import MOST_EVENTS
from injuries.rules.facts import MOST_ROLLS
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

    barney.wait(days=3650, dice=[5] * MOST_EVENTS)

    assert "one step can hold" in barney.stop.reason
    assert barney.world.now == MOST_EVENTS

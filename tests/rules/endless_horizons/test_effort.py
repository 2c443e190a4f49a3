"""Effort on the daily and weekly checks. With 27 of 35 HP gone to wound points, a wound is fatal."""

import pytest

from tests.rules.endless_horizons.patients import hurt, needs, totals


def cared_for(lost, wound_points):
    return hurt(lost, wound_points).do("first_aid", skill=0).roll("first_aid", 1).roll("treatment", 1)


def test_effort_can_be_declared_on_the_weekly_check():
    jack = cared_for(12, 8).wait(weeks=1, halt="rolls").roll("natural_recovery", 5, effort=3)
    assert (totals(jack), jack.case.effort) == ((24, 27), 7)


def test_effort_can_be_declared_on_a_daily_check():
    jack = hurt(20, 20).do("set_activity", activity="strenuous").wait(days=1, halt="rolls")
    assert jack.roll("major_wound", 6, effort=4).case.wound_points == 20
    assert jack.case.effort == 6


@pytest.mark.parametrize(("planned", "needed", "left"), [(0, 8, 10), (3, 5, 7), (10, 1, 3)])
def test_planned_effort_is_spent_as_far_as_it_is_needed(planned, needed, left):
    jack = cared_for(12, 8).do("plan_effort", points=planned).wait(weeks=1, halt="rolls")
    assert needs(jack, "natural_recovery") == needed
    assert jack.roll("natural_recovery", needed).case.effort == left
    assert totals(jack) == (24, 27)


def test_planned_effort_brings_recovery_within_reach_week_after_week():
    jack = cared_for(16, 12).wait(weeks=2).do("plan_effort", points=5)
    assert totals(jack.wait(weeks=2, dice=[7, 7])) == (21, 23)


def test_no_effort_is_wasted_on_a_hopeless_check():
    jack = hurt(27, 27).do("plan_effort", points=10).wait(days=1, dice=[10])
    assert (jack.case.wound_points, jack.case.effort) == (28, 10)


def test_the_unconscious_make_no_effort():
    jack = cared_for(12, 8).do("plan_effort", points=3).do("add_condition", condition="unconscious")
    check = jack.wait(weeks=1, halt="rolls").due("natural_recovery").event.check(jack.case)
    assert (check.lowest_success, check.most_effort) == (8, 0)

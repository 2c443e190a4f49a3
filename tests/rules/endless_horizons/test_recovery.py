import pytest

from injuries.rules import play
from injuries.rules.duration import DAY
from tests.rules.endless_horizons.patients import hurt, needs, patient, totals


def tended(lost, wound_points, **sheet):
    return (
        hurt(lost, wound_points, **sheet).do("first_aid", skill=0).roll("first_aid", 1).roll("treatment", 1)
    )


def test_a_week_of_rest_gives_one_hp_until_the_wound_is_gone():
    jack = hurt(2).wait(days=6)
    assert totals(jack.wait(days=1, dice=[1])) == (34, 35)
    jack.wait(weeks=9, dice=[1])
    assert (jack.wounds, jack.dues) == ([], [])
    assert "recovered from the wound to the torso" in jack.facts


@pytest.mark.parametrize(("roll", "hp"), [(3, 25), (4, 26)])
def test_recovery_is_con_against_the_wound_points(roll, hp):
    assert totals(tended(10, 6, con=7, hp=35).wait(weeks=1, dice=[roll])) == (hp, 29)


def test_there_is_none_until_the_wounds_are_cared_for():
    assert totals(hurt(10, 3).wait(weeks=5)) == (25, 35 - 3)


def test_new_wound_points_need_care_again():
    jack = tended(10, 3).hit("2 pi", None).roll("wound", 1)
    assert totals(jack.wait(weeks=5)) == (23, 31)


def test_wound_points_never_heal_by_themselves():
    assert totals(tended(4, 3).wait(weeks=50, dice=[9])) == (32, 32)


def test_a_check_that_cannot_succeed_is_not_rolled():
    assert tended(15, 11).dues == []


def test_any_strenuous_moment_spoils_its_week():
    jack = (
        hurt(5).wait(days=2).do("set_activity", activity="strenuous").do("set_activity", activity="resting")
    )
    assert totals(jack.wait(days=5)) == (30, 35)
    assert totals(jack.wait(weeks=1, dice=[5])) == (31, 35)


def test_a_frozen_week_goes_on_as_it_was():
    jack = hurt(5).wait(days=2)
    jack.world.now += 30 * DAY
    play.thaw(jack.case, 30 * DAY)
    assert totals(jack.wait(days=5, dice=[5])) == (31, 35)


def test_recovery_starts_when_a_long_journey_ends():
    jack = hurt(5).do("set_activity", activity="strenuous").wait(weeks=3)
    assert totals(jack.do("set_activity", activity="resting").wait(weeks=1, dice=[5])) == (31, 35)


@pytest.mark.parametrize(
    ("hp", "wound_points", "major", "fatal"),
    [
        (36, 18, False, False),
        (36, 19, True, False),
        (36, 27, True, False),
        (36, 28, True, True),
        (35, 17, False, False),
        (35, 18, True, False),
        (35, 26, True, False),
        (35, 27, True, True),
    ],
)
def test_major_and_fatal_thresholds(hp, wound_points, major, fatal):
    jack = hurt(wound_points, wound_points, hp=hp).do("set_activity", activity="strenuous")
    assert sorted(due.event.key() for due in jack.dues) == ["fatal_wound"] * fatal + ["major_wound"] * major


@pytest.mark.parametrize(("roll", "maximum"), [(8, 15), (9, 16)])
def test_a_major_wound_checks_half_its_points_on_a_strenuous_day_only(roll, maximum):
    jack = hurt(19, 19).wait(days=3).do("set_activity", activity="strenuous").wait(days=1, dice=[roll])
    assert totals(jack.do("set_activity", activity="resting").wait(days=3)) == (maximum, maximum)


def test_a_short_exertion_counts_for_its_day():
    jack = hurt(19, 19).do("set_activity", activity="strenuous").do("set_activity", activity="resting")
    assert jack.wait(days=3, dice=[1]).case.wound_points == 20


@pytest.mark.parametrize(("roll", "wound_points"), [(7, 11), (8, 10)])
def test_a_fatal_wound_checks_all_its_points_every_day(roll, wound_points):
    assert hurt(10, 10, hp=12, con=7).wait(days=1, dice=[roll]).case.wound_points == wound_points


def test_a_strenuous_day_with_a_fatal_wound_has_both_checks():
    jack = hurt(27, 27).do("set_activity", activity="strenuous")
    assert jack.wait(days=1, dice=[10, 10]).case.wound_points == 29


def test_the_clock_halts_for_a_fatal_wound_and_again_before_it_kills():
    jack = hurt(32, 32).wait(weeks=1, halt="emergencies")
    assert (jack.world.now, needs(jack, "fatal_wound")) == (DAY, 32)
    jack.wait(weeks=1, halt="emergencies", dice=[10, 10])
    assert (jack.world.now, jack.stop.reason) == (3 * DAY, "may die of their wounds")
    assert jack.roll("fatal_wound", 10).case.dead


def test_effort_returns_after_eight_hours_of_rest():
    jack = patient().do("spend_effort", points=4).wait(hours=7).do("spend_effort").wait(hours=7)
    assert jack.case.effort == 5
    assert jack.wait(hours=1).case.effort == 10


def test_effort_does_not_return_on_the_march():
    jack = patient().do("spend_effort", points=4).do("set_activity", activity="strenuous").wait(days=1)
    assert jack.case.effort == 6
    assert jack.do("regain_effort", points=9).case.effort == 10


@pytest.mark.parametrize(("wound_points", "warned"), [(10, False), (11, True)])
def test_the_sheet_says_when_no_roll_could_recover(wound_points, warned):
    warnings = hurt(15, wound_points).overview.summary.warnings
    assert (
        "No natural recovery with so many wound points. Treat those first, or plan effort." in warnings
    ) == warned


def test_a_turn_in_a_fight_makes_one_strenuous_day():
    jack = hurt(18, 18).begin_turn().end_round().begin_turn().end_fight()
    assert totals(jack.wait(days=3, dice=[8])) == (16, 16)


def test_lying_unconscious_through_a_fight_is_not_strenuous():
    jack = hurt(18, 18).do("add_condition", condition="unconscious").begin_turn().end_fight()
    assert totals(jack.wait(days=3)) == (17, 17)


def test_a_fight_starts_the_week_of_rest_over():
    jack = hurt(5).wait(days=6).begin_turn().end_fight()
    assert totals(jack.wait(days=6)) == (30, 35)
    assert totals(jack.wait(days=1, dice=[5])) == (31, 35)


def test_a_fight_starts_the_night_of_rest_over():
    jack = patient().do("spend_effort", points=3).wait(hours=7).begin_turn().end_fight()
    assert jack.wait(hours=7).case.effort == 7
    assert jack.wait(hours=1).case.effort == 10


def test_a_major_wound_taken_after_their_last_turn_still_brings_that_days_check():
    # A roll of 1 against DC 19 leaves a maximum of 17, under half of 35. The day's DC is half of 18.
    jack = patient().begin_turn().hit("19 pi", "left_arm").roll("wound", 1).end_fight()
    assert totals(jack.wait(days=1, dice=[8])) == (16, 16)


def test_the_end_of_other_peoples_fight_does_not_disturb_a_week_of_rest():
    assert totals(hurt(5).wait(days=6).end_fight().wait(days=1, dice=[5])) == (31, 35)

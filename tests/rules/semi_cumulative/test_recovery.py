import pytest

from injuries.rules.duration import DAY, HOUR, MINUTE, WEEK
from tests.rules.semi_cumulative.patients import Patient


def hurt(*points, **sheet):
    patient = Patient(no_blood=True, **sheet)
    for each in points:
        patient.give(each)
    return patient


def drained(points, **sheet):
    return Patient(**sheet).do("set_bloodloss", points=points)


def test_each_wound_rolls_weekly_to_drop_a_level():
    patient = hurt(9, 3, 1).wait(WEEK - 1).wait(1, dice=[10, 11, 10])
    assert [(wound.level, wound.points) for wound in patient.wounds] == [("moderate", 4), ("moderate", 3)]


def test_nothing_is_left_in_the_queue_once_healed():
    assert hurt(2).do("set_care", physician=3).wait(weeks=2, dice=[10, 10, 10]).dues == []


@pytest.mark.parametrize(
    ("sheet", "care", "target"),
    [
        ({}, {}, 10),
        ({}, {"rested": False}, 6),
        ({}, {"physician": 12}, 11),
        ({"rapid_healing": True}, {}, 15),
    ],
)
def test_what_modifies_recovery(sheet, care, target):
    assert hurt(3, **sheet).do("set_care", **care).wait(weeks=1, halt="rolls").target("recovery") == target


@pytest.mark.parametrize(
    ("tech_level", "hours"),
    [(0, 720), (3, 720), (4, 504), (5, 336), (6, 168), (8, 168), (9, 72), (10, 48), (11, 24), (12, 12)],
)
def test_a_healer_rolls_by_tech_level_to_lower_the_worst_wound(tech_level, hours):
    patient = hurt(3, 10, tech_level=tech_level).do("set_care", physician=14)
    patient.wait(hours=hours, dice=[16, 16] * (hours * HOUR // WEEK) + [14])
    assert patient.levels == ["moderate", "major"]
    assert patient.case.log.rolls[-1].at == hours * HOUR


def test_a_healers_failure_changes_nothing_and_a_setting_sizes_a_success():
    patient = hurt(10, tech_level=11, settings={"healer_levels": 2}).do("set_care", physician=14)
    assert patient.wait(days=1, dice=[15]).levels == ["critical"]
    assert patient.wait(days=1, dice=[14]).levels == ["moderate"]


@pytest.mark.parametrize(("total", "left"), [(11, 5), (10, 4), (4, 3)])
def test_blood_comes_back_by_a_daily_roll_and_not_by_rest(total, left):
    assert drained(5).wait(DAY - 1).wait(1, dice=[total]).blood == left


def test_rapid_healing_helps_with_blood():
    assert drained(5, rapid_healing=True).wait(days=1, dice=[15]).blood == 4


@pytest.mark.parametrize(
    ("regeneration", "seconds", "level"),
    [
        ("slow", 3 * DAY, "major"),
        ("regular", 6 * HOUR, "major"),
        ("fast", 6 * MINUTE, "major"),
        ("very_fast", 6, "major"),
        ("extreme", 1, "moderate"),
    ],
)
def test_regeneration_lowers_every_wound(regeneration, seconds, level):
    patient = hurt(10, 10, regeneration=regeneration)
    assert patient.wait(seconds - 1).levels == ["critical"] * 2
    assert patient.wait(1).levels == [level] * 2


def test_slow_regeneration_is_on_top_of_normal_healing():
    assert hurt(10, regeneration="slow").wait(weeks=1, dice=[10]).levels == ["minor"]


def test_the_sheet_says_when_regeneration_will_be_done():
    patient = hurt(10, regeneration="extreme")
    assert patient.case.ruleset.describe(patient.case, patient.wound).healed_at == 3
    assert patient.wait(3).wounds == []


@pytest.mark.parametrize(
    ("regeneration", "minutes"),
    [("slow", 720), ("regular", 60), ("fast", 10), ("very_fast", 10), ("extreme", 10)],
)
def test_regeneration_restores_blood_with_no_roll(regeneration, minutes):
    patient = drained(5, regeneration=regeneration)
    assert patient.wait(2 * minutes * MINUTE - 1).blood == 4
    assert patient.wait(1).blood == 3


def test_fast_regeneration_rests_off_blood_and_fatigue_at_one_rate():
    patient = drained(2, regeneration="fast").do("spend_fatigue", points=2)
    assert patient.wait(minutes=30).case.fp_left == 9


@pytest.mark.parametrize(("skill", "target"), [(11, 10), (12, 11)])
def test_only_a_competent_healer_adds_to_the_weekly_roll(skill, target):
    patient = Patient(tech_level=3).give(2, "cr").do("set_care", physician=skill)
    assert patient.wait(weeks=1, halt="rolls").target("recovery") == target

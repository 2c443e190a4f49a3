import pytest

from injuries.rules.checks import Modifier, Pick, RollOver, RollUnder


@pytest.mark.parametrize(
    ("target", "total", "margin", "critical"),
    [
        (10, 10, 0, False),
        (10, 11, -1, False),
        (2, 4, 0, True),
        (14, 5, 9, False),
        (15, 5, 10, True),
        (15, 6, 9, False),
        (16, 6, 10, True),
        (20, 7, 13, False),
        (15, 17, -2, True),
        (16, 17, -1, False),
        (20, 17, -1, False),
        (20, 18, -1, True),
        (6, 15, -9, False),
        (6, 16, -10, True),
        (-8, 3, 0, True),
    ],
)
def test_success_rolls(target, total, margin, critical):
    outcome = RollUnder("HT", target).judge(total)

    assert (outcome.success, outcome.margin, outcome.critical) == (margin >= 0, margin, critical)


def test_a_roll_shows_its_working_and_its_chance():
    check = RollUnder("Physical Will", 11, Modifier(-2, "an 8 IP wound"), Modifier(0, "nothing"))

    assert check.working == "Physical Will 11, -2 for an 8 IP wound"
    assert (check.instruction, check.chance) == ("Roll 9 or less", 37)


def test_a_check_must_meet_its_dc_and_effort_helps():
    check = RollOver("the damage", 8, Modifier(2, "CON"), most_effort=3)

    assert [check.judge(5).success, check.judge(6).success, check.judge(5, effort=1).success] == [
        False,
        True,
        True,
    ]
    assert check.chance == 50


def test_a_die_can_make_the_gms_choice():
    check = Pick({"bleed": "Bleeding", "paralysis": "Paralysis"})

    assert [check.judge(total).choice for total in (3, 4)] == ["bleed", "paralysis"]


@pytest.mark.parametrize(("target", "chance"), [(-5, 1), (4, 1), (10, 50), (16, 98), (30, 98)])
def test_a_success_roll_is_never_hopeless_or_certain(target, chance):
    assert RollUnder("HT", target).chance == chance


@pytest.mark.parametrize(("dc", "chance"), [(0, 100), (1, 100), (10, 10), (11, 0), (15, 0)])
def test_a_check_can_be_either(dc, chance):
    assert RollOver("the damage", dc).chance == chance

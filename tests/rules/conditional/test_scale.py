from fractions import Fraction

import pytest

from injuries.rules.armor import DR
from injuries.rules.conditional import RULESET
from injuries.rules.damage import Damage
from injuries.rules.scale import step_of, steps_for
from tests.rules.conditional.patients import patient, severity, struck

UPPER_BOUNDS = [3, 6, 8, 12, 18, 24, 36, 60, 84, 120, 180, 240, 360, 600, 840]


def test_both_ends_of_every_band():
    assert [step_of(points) for points in (1, 2, 3)] == [-2, 0, 1]
    for step, bound in enumerate(UPPER_BOUNDS, start=1):
        assert (step_of(bound), step_of(bound + 1)) == (step, step + 1)


def test_ten_times_as_much_is_six_steps_without_end():
    for bound in UPPER_BOUNDS[1:]:
        assert step_of(1000 * bound) == step_of(bound) + 18


@pytest.mark.parametrize(
    ("divisor", "steps"),
    [("0.2", -4), ("0.5", -2), ("1", 0), ("2", 2), ("3", 3), ("5", 4), ("10", 6), ("100", 12)],
)
def test_divisors(divisor, steps):
    assert steps_for(Fraction(divisor)) == steps


@pytest.mark.parametrize(
    ("dice", "potential"), [("2d+2", 4), ("4d+2", 5), ("7d", 7), ("6d×2", 8), ("6d×5", 10)]
)
def test_the_texts_weapons(dice, potential):
    assert RULESET.show_damage(Damage.parse(f"{dice} pi")) == f"{dice} pi (WP {potential})"
    assert severity(patient(robustness=10).hit(f"{dice} pi").roll("damage", 10)) == potential - 10


@pytest.mark.parametrize("damage", ["0 cut", "1d-6 cr", "2d fat"])
def test_damage_that_cannot_wound_has_no_potential(damage):
    assert RULESET.show_damage(Damage.parse(damage)) == damage


@pytest.mark.parametrize(
    ("dr", "shown"), [("0", "0"), ("8*", "8* (AP 3)"), ("12", "12 (AP 4)"), ("35", "35 (AP 7)")]
)
def test_the_texts_armor(dr, shown):
    assert RULESET.show_dr(DR.parse(dr)) == shown


def test_robustness_follows_hp_unless_it_is_given():
    assert RULESET.stat_notes(patient(hp=13).case) == {"hp": "Robustness 5"}
    assert patient(hp=13, robustness=0).overview.summary.track["robustness"] == 0


@pytest.mark.parametrize("robustness", [-6, -2, 4, 10, 28])
def test_it_works_alike_from_a_rat_to_a_ship(robustness):
    scene = struck(patient(robustness=robustness), robustness - 2)
    assert (scene.wound.level, severity(scene)) == ("major", -2)


def test_knives_do_not_whittle_down_a_longship():
    ship = patient(hp=100, body="object", injury_tolerance="homogenous", inanimate=True)
    for _ in range(100):
        ship.hit("4 cut", "body")
    assert ship.wounds == []
    assert ship.hit("10 cr", "body").wound.level == "scratch"


def test_the_chart_gives_this_characters_thresholds():
    rows = RULESET.chart(patient().case).rows
    assert rows[1] == ["Minor Wound", "-5 to -3", "-1 to 1", "2 to 3"]
    assert [row[3] for row in rows] == [
        "1",
        "2 to 3",
        "4 to 6",
        "7 to 8",
        "9 to 18",
        "19 to 36",
        "37 to 84",
        "85+",
    ]

"""Damage, armor and lengths of time, as people type them."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from injuries.rules.armor import DR, Armor
from injuries.rules.damage import Amount, Damage, DamageType, parse_divisor
from injuries.rules.duration import DAY, HOUR, MINUTE, forecast, game_time, parse_duration, spoken
from injuries.rules.errors import RuleError

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("9", "9"),
        (" 9 CUT ", "9 cut"),
        ("2d+2", "2d+2"),
        ("2D6 + 2", "2d+2"),
        ("2d−1 Impaling", "2d-1 imp"),
        ("2d–1imp", "2d-1 imp"),
        ("6dx2", "6d×2"),
        ("6d × 2 huge piercing", "6d×2 pi++"),
        ("3d(2) pi+", "3d(2) pi+"),
        ("1d (0,5) pi−", "1d(0.5) pi-"),
        ("4d cr ex [2d]", "4d cr ex [2d]"),
        ("1d10", "1d10"),
        ("d", "1d"),
    ],
)
def test_damage_reads_the_same_however_it_is_typed(typed, clean):
    assert str(Damage.parse(typed)) == clean
    assert Damage.parse(typed) == Damage.parse(clean)


def test_damage_is_taken_apart():
    assert Damage.parse("6d+1x2(3) burn ex [1d-1]") == Damage(
        Amount(dice=6, adds=1, times=2), DamageType.BURNING, Fraction(3), True, Amount(dice=1, adds=-1)
    )


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("2d+", 'Cannot read "2d\\+". Try "2d\\+1 cut"'),
        ("", "Cannot read"),
        ("1 2", "Cannot read"),
        ("9 hugs", "Cannot read"),
        ("-3", "cannot be negative"),
        ("1000d", "1 to 100 dice"),
        ("0d", "1 to 100 dice"),
        ("1d1", "2 to 100 sides"),
        ("1dx0", "1 or more"),
        ("1000001", "at most 1,000,000"),
        ("2d(0)", "not an armor divisor"),
        ("9" * 10_000, "at most 100 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_bad_damage_says_why(typed, message):
    with pytest.raises(RuleError, match=message):
        Damage.parse(typed)


@pytest.mark.parametrize(
    ("typed", "dr"), [("5", DR(5)), ("2 / 3", DR(2, 3)), ("5*", DR(2, 3)), ("DR 4*", DR(2, 2))]
)
def test_dr_notation(typed, dr):
    assert DR.parse(typed) == dr


def test_a_divisor_rounds_down_and_makes_bare_skin_dr_1():
    assert DR(3, 3).divided(Fraction(2)) == DR(1, 1)
    assert DR(3, 3).total_against(Fraction(2)) == 3
    assert DR(2).total_against(Fraction(1, 2)) == 4
    assert DR().total_against(Fraction(1, 5)) == 1


@pytest.mark.parametrize("typed", ["6, cr 2, fire 9", "6; Crushing: 2; FIRE 9", "6, 2 vs cr, 9 vs. fire,"])
def test_armor_can_differ_by_type_and_by_switch(typed):
    armor = Armor.parse(typed)

    assert str(armor) == "6, cr 2, fire 9"
    assert armor.switches == ["fire"]
    assert armor.facing(DamageType.CUTTING) == DR(6)
    assert armor.facing(DamageType.CRUSHING) == DR(2)
    assert armor.facing(DamageType.CRUSHING, {"fire"}) == DR(5)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("3d 4h", 3 * DAY + 4 * HOUR),
        ("10 Minutes", 10 * MINUTE),
        ("1 month, 1s", 30 * DAY + 1),
        ("+2 turns", 2),
    ],
)
def test_lengths_of_time(typed, seconds):
    assert parse_duration(typed) == seconds


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("10", "Add a unit"),
        ("1.5.2h", "Cannot read"),
        ("-1h", "Cannot read"),
        ("0s", "1 second to"),
        ("101y", "100 years"),
    ],
)
def test_bad_lengths_of_time_say_why(typed, message):
    with pytest.raises(RuleError, match=message):
        parse_duration(typed)


def test_time_in_words():
    assert spoken(3 * DAY + HOUR + 5) == "3 days 1 hour"
    assert game_time(2 * DAY + 14 * HOUR + 6 * MINUTE) == "Day 3, 14:06"


@pytest.mark.parametrize("parse", [Damage.parse, Armor.parse, parse_divisor, parse_duration])
@seeded
@given(st.text("0123456789dx×+-−()[]/*.,; cutrpiehmsv²٣", max_size=14) | st.text(max_size=30))
def test_any_text_is_read_or_refused_and_what_is_read_can_be_typed_back(parse, text):
    with suppress(RuleError):
        value = parse(text)
        assert isinstance(value, int) or parse(str(value)) == value


@pytest.mark.parametrize(("moment", "said"), [(DAY + 61, "Day 2, 00:01"), (2 * DAY + 61, "Day 3")])
def test_a_forecast_gives_the_hour_only_when_it_is_near(moment, said):
    assert forecast(moment, now=DAY) == said

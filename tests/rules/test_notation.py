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
from tests.rules.scene import Scene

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


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("2d+1 (2) cr dkb", "2d+1(2) cr dkb"),
        ("3d burn surge", "3d burn sur"),
        ("4 BURN tight beam", "4 burn tbb"),
        ("1d cr inc dkb", "1d cr dkb inc"),
        ("4 dkb", "4 dkb"),
        ("3d(∞) burn", "3d(∞) burn"),
        ("3d burn (inf)", "3d(∞) burn"),
        ("~1d pi+", "1d pi+"),
        ("4d [2d cut] cr ex", "4d cr ex [2d]"),
        ("4 cr iv", "4 cr IV"),
        ("1d-1 V", "1d-1 V"),
        ("2d pi I", "2d pi I"),
        ("2d II imp inc", "2d imp inc II"),
    ],
)
def test_modifiers_and_lethality_are_read_in_any_order(typed, clean):
    assert str(Damage.parse(typed)) == clean
    assert Damage.parse(typed) == Damage.parse(clean)


@pytest.mark.parametrize("typed", ["4 cr cut", "4 cr II IV", "4(2) cr (3)", "4 cr VI", "4 pii", "4 cr aff"])
def test_damage_that_is_not_wholly_understood_is_refused(typed):
    with pytest.raises(RuleError):
        Damage.parse(typed)


def test_a_punch_is_mostly_bruise_in_injury_points():
    case = Scene("injury_points").hit("4 cr IV").case

    assert [each.points for each in (*case.wounds, *case.injuries.bruises)] == [1, 3]


def test_two_lethalities_must_agree():
    with pytest.raises(RuleError, match="different lethality"):
        Scene("injury_points").hit("4 cr IV", lethality=2)


@pytest.mark.parametrize(
    ("armor", "damage", "location", "injury", "remark"),
    [
        ("0", "4 cr IV", "torso", 4, "these rules have no lethality"),
        ("0", "4 cr dkb", "torso", 4, "double knockback 1 yd against HP 10"),
        ("0", "2 burn tbb", "vitals", 4, "2 × 2 = 4"),
        ("90", "1(∞) burn", "skull", 4, "ignores DR"),
        ("0", "9 cr dkb nw", "torso", 0, "double knockback 2 yd against HP 10"),
        ("0", "4 tox rad", "torso", 0, "radiation is left to the GM"),
        ("10*", "10 cr nbt", "torso", 0, "DR 10 stops it all"),
    ],
)
def test_what_follows_the_type_is_applied_or_remarked_on(armor, damage, location, injury, remark):
    case = Scene("hit_points", armor={"all": armor}).hit(damage, location).case

    assert sum(each.points for each in case.wounds) == injury
    assert remark in case.log.facts[0].working


@pytest.mark.parametrize(
    ("typed", "covered"),
    [
        ("2, piercing 10", "pi- pi pi+ pi++"),
        ("2, pi+ 10", "pi+"),
        ("2, pi 10, pi- 2", "pi pi+ pi++"),
        ("2, pi/cut 10", "cut pi- pi pi+ pi++"),
        ("2, imp, cut 10", "cut imp"),
        ("2, 10 vs cutting, impaling and burning attacks, 2 vs cr", "cut imp burn"),
        ("2, non-crushing 10", "cut imp pi- pi pi+ pi++ burn cor tox fat"),
        ("2, all but cr and piercing 10, tox/fat 2", "cut imp burn cor"),
    ],
)
def test_armor_reads_names_families_lists_and_exceptions(typed, covered):
    armor = Armor.parse(typed)

    assert [type for type in DamageType if armor.facing(type) == DR(10)] == covered.split()
    assert armor.switches == []
    assert Armor.parse(str(armor)) == armor


@pytest.mark.parametrize("stored", ["pi", "pi/cut", "piercing and cutting", "non-crushing"])
def test_armor_that_was_stored_as_typed_needs_no_switch(stored):
    armor = Armor(DR(2), {stored: DR(10)})

    assert (armor.facing(DamageType.LARGE_PIERCING), armor.switches) == (DR(10), [])


def test_any_other_word_is_a_switch_and_counts_once():
    armor = Armor.parse("2, burn/acid 5, heat/fire 3, non-magical 4")

    assert armor.switches == ["acid", "heat/fire", "non-magical"]
    assert armor.facing(DamageType.BURNING, {"acid"}) == armor.facing(DamageType.TOXIC, {"acid"}) == DR(5)


def test_armor_potential_is_the_dr_that_stands_for_it():
    assert str(Armor.parse("AP 7, cr ap 4*, ap 3")) == "30, cr 5/5, ap 3"
    assert Armor.parse("ap -2").dr == DR(1)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("AP -1", "No DR is AP -1"),
        ("AP 99", "at most"),
        ("2, cr 1, crushing 3", "two DRs"),
        ("2, cr", "Cannot"),
    ],
)
def test_bad_armor_says_why(typed, message):
    with pytest.raises(RuleError, match=message):
        Armor.parse(typed)


@pytest.mark.parametrize(
    ("typed", "armor"),
    [
        ("2, piercing cutting 10", "2, pi/cut 10"),
        ("2, pi + cut 10", "2, pi/cut 10"),
        ("2, large piercing 10", "2, pi+ 10"),
        ("6, 2 DR vs crushing", "6, cr 2"),
        ("DR: 6; DR 2 v. crushing", "6, cr 2"),
        ("6 (2 vs cr)", "6, cr 2"),
        ("6, 2 (cuts)", "6, cut 2"),
        ("5 flexible", "2/3"),
        ("12*, cr 5", "6/6, cr 2/3"),
        ("12*, cr 5/0", "6/6, cr 5"),
        ("2, burning hands 4", "2, burning hands 4"),
    ],
)
def test_armor_as_gms_write_it(typed, armor):
    assert str(Armor.parse(typed)) == armor
    assert Armor.parse(armor) == Armor.parse(typed)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("4/2*", r'"4\*, cr 2"'), ("2, cr 5 pi 3", "Put a comma"), ("12, all others 5", "comes first")],
)
def test_armor_that_would_be_misread_is_refused_with_advice(typed, advice):
    with pytest.raises(RuleError, match=advice):
        Armor.parse(typed)

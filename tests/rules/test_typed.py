"""What keyboards other than an English desktop's type."""

from fractions import Fraction

import pytest

from injuries.rules.armor import Armor
from injuries.rules.body import Body, Location
from injuries.rules.damage import Damage, parse_divisor
from injuries.rules.duration import parse_duration
from injuries.rules.errors import RuleError
from injuries.rules.typed import parse_number
from injuries.rules.words import key_of, loose_key
from injuries.sheets.anatomy import key_for
from injuries.sheets.protection import Protection


@pytest.mark.parametrize(
    "typed", ["5.25", "5,25", "5¼", "5 1/4", "+5,25", "५.२५", "٥٫٢٥", "５．２５", "\u200f5,25"]
)
def test_a_number_reads_the_same_on_any_keyboard(typed):
    assert parse_number(typed) == Fraction(21, 4)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1,000", "could be 1 or 1000"),
        ("1.000", "could be 1 or 1000"),
        ("2,500", "could be 2.5 or 2500"),
        ("2²", "Cannot read"),
        ("1 2", "Cannot read"),
        ("1/0", "Cannot read"),
    ],
)
def test_a_number_in_doubt_is_refused(typed, message):
    with pytest.raises(RuleError, match=message):
        parse_number(typed)


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("1.5 hours", 90),
        ("1,5 h", 90),
        ("1½ hours", 90),
        ("1 1/2 hours", 90),
        ("1h,30m", 90),
        ("1 hr. 30 min.", 90),
        ("½ hour", 30),
        (".5h", 30),
        ("Half an hour", 30),
        ("an hour and a minute", 61),
        ("٩٠ min", 90),
        ("0,125 d", 180),
    ],
)
def test_parts_of_a_unit_of_time(typed, minutes):
    assert parse_duration(typed) == minutes * 60


@pytest.mark.parametrize(
    ("typed", "message"),
    [("1,5", "Add a unit"), ("1,000 days", "could be 1 or 1000"), ("1.5s", "whole number of seconds")],
)
def test_a_time_in_doubt_is_refused(typed, message):
    with pytest.raises(RuleError, match=message):
        parse_duration(typed)


def test_damage_armor_and_divisors_take_other_digits_and_signs():
    assert str(Damage.parse("２d‑１（½） pi—")) == "2d-1(0.5) pi-"
    assert str(Damage.parse("९ cut")) == "9 cut"
    assert str(Armor.parse("٦، cr ٢")) == "6, cr 2"
    assert [parse_divisor(each) for each in ("0,5", "½", "1 / 2", "1½")] == [0.5, 0.5, 0.5, 1.5]


@pytest.mark.parametrize(
    ("parse", "typed", "message"),
    [
        (parse_divisor, "1,000", "could be 1 or 1000"),
        (Armor.parse, "2,5", "whole number"),
        (Damage.parse, "٩ ٩", "Cannot read"),
        (Damage.parse, "2d(1½)", "Cannot read"),
    ],
)
def test_notation_in_doubt_is_refused(parse, typed, message):
    with pytest.raises(RuleError, match=message):
        parse(typed)


def test_keys_are_alike_however_a_label_is_typed_and_keep_every_script_whole():
    assert loose_key("Dragon’s  tail–tip") == loose_key("dragon's tail-tip")
    assert loose_key("E\u0301paule") == loose_key("Épaule")
    assert key_of("दायाँ हाथ") == key_for("दायाँ हाथ") == "दायाँ_हाथ"


def test_a_switch_keeps_its_name_in_any_script():
    assert Armor.parse("6, dragon’s breath 2").switches == ["dragon’s breath"]
    assert Protection({"all": 6, "अग्नि": 2}).armor(0).switches == ["अग्नि"]


def test_a_location_is_found_by_a_key_that_holds_a_curly_apostrophe():
    body = Body("dragon", (Location("dragon’s_maw", "Mouth"),))
    assert body.find("Dragon's maw").label == "Mouth"

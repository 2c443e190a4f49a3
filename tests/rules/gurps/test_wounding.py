from fractions import Fraction

import pytest

from injuries.rules.body import Kind
from injuries.rules.damage import DamageType
from injuries.rules.gurps.character import Traits
from injuries.rules.gurps.wounding import felt_as, multiplier

COLUMNS = ("torso groin", "arm leg hand foot wing", "face", "neck", "vitals", "skull eye")


@pytest.mark.parametrize(
    ("type", "row"),
    [
        ("cr", "1 1 1 1.5 1 4"),
        ("cut", "1.5 1.5 1.5 2 1.5 4"),
        ("imp", "2 1 2 2 3 4"),
        ("pi++", "2 1 2 2 3 4"),
        ("pi+", "1.5 1 1.5 1.5 3 4"),
        ("pi", "1 1 1 1 3 4"),
        ("pi-", "0.5 0.5 0.5 0.5 3 4"),
        ("burn", "1 1 1 1 1 4"),
        ("cor", "1 1 1.5 1.5 1 4"),
        ("tox", "1 1 1 1 1 1"),
    ],
)
def test_wounding_multipliers(type, row):
    for kinds, expected in zip(COLUMNS, row.split(), strict=True):
        assert {multiplier(DamageType(type), Kind(kind)) for kind in kinds.split()} == {Fraction(expected)}


def test_a_tight_beam_doubles_in_the_vitals():
    assert multiplier(DamageType.BURNING, Kind.VITALS, tight_beam=True) == 2


@pytest.mark.parametrize(
    ("trait", "kind", "felt"),
    [
        ("no_brain", "skull", "face"),
        ("no_brain", "eye", "face"),
        ("no_vitals", "vitals", "torso"),
        ("no_neck", "neck", "torso"),
    ],
)
def test_a_missing_weak_spot_is_an_ordinary_location(trait, kind, felt):
    assert felt_as(Kind(kind), Traits()) == kind
    assert felt_as(Kind(kind), Traits(**{trait: True})) == felt

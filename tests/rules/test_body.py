import pytest

from injuries.rules.armor import DR
from injuries.rules.bodies import HUMANOID, PRESETS
from injuries.rules.body import Body, Kind, Location
from injuries.rules.dice import ScriptedDice
from injuries.rules.errors import RuleError
from tests.rules.scene import Scene

HIT_TABLE = "skull skull face right_leg right_leg right_arm torso torso groin left_arm left_leg left_leg"


def test_the_humanoid_hit_table():
    assert [HUMANOID.random(ScriptedDice([total])).key for total in range(3, 15)] == HIT_TABLE.split()
    assert [HUMANOID.random(ScriptedDice([total])).key for total in (17, 18)] == ["neck", "neck"]
    assert HUMANOID.random(ScriptedDice([15, 3])).key == "right_hand"
    assert HUMANOID.random(ScriptedDice([16, 4])).key == "left_foot"


@pytest.mark.parametrize("body", PRESETS.values(), ids=PRESETS)
def test_every_preset_fills_the_table(body):
    assert {total for location in body.locations for total in location.rolls} == set(range(3, 19))


def test_a_gap_in_a_table_is_the_torso():
    body = Body("blob", (Location("maw", "Maw", Kind.FACE, (3,)), Location("bulk", "Bulk")))

    assert body.random(ScriptedDice([10])).key == "bulk"


def test_a_location_is_found_by_key_or_label():
    assert HUMANOID.find(" Left  ARM ").key == "left_arm"
    with pytest.raises(RuleError, match='no "tail"'):
        HUMANOID.find("tail")


def test_armor_comes_from_the_location_its_parent_its_group_or_all():
    case = Scene("hit_points", armor={"all": 1, "arms": 3, "left_arm": 4, "torso": "2/3", "spine": 9}).case

    assert {
        key: case.dr(case.body[key])
        for key in ("left_elbow", "right_elbow", "vitals", "spine", "skull", "eye")
    } == {
        "left_elbow": DR(4),
        "right_elbow": DR(3),
        "vitals": DR(2, 3),
        "spine": DR(9),
        "skull": DR(3),
        "eye": DR(1),
    }

"""Knockback in yards, and the roll to stay standing."""

import pytest

from tests.rules.scene import Scene

GURPS = ("hit_points", "injury_points", "semi_cumulative", "conditional")
RULE = {"knockback": True}


@pytest.mark.parametrize(
    ("sheet", "damage", "more", "yards"),
    [
        ({}, "7 cr", {}, 0),
        ({}, "8 cr", {}, 1),
        ({"st": 12}, "29 cr", {}, 2),
        ({"st": 2}, "3 cr", {}, 3),
        ({"st": 0, "hp": 22}, "20 cr", {}, 1),
        ({}, "12 cr dkb", {}, 3),
        ({}, "16 cr nkb", {}, 0),
        ({}, "16 cr", {"half": True}, 1),
        ({}, "16 cr", {"fall": True}, 0),
        ({}, "30 cut", {}, 3),
        ({}, "31 cut", {}, 0),
        ({}, "16 imp", {}, 0),
    ],
)
def test_yards_come_from_basic_damage_and_st(sheet, damage, more, yards):
    scene = Scene("hit_points", armor={"all": 30}, settings=RULE, **sheet).hit(damage, **more)

    assert [due.event.yards for due in scene.case.injuries.dues if due.event.key() == "knockback"] == (
        [yards] if yards else []
    )


@pytest.mark.parametrize("key", GURPS)
def test_a_missed_roll_knocks_down(key):
    scene = Scene(key, armor={"all": 30}, settings=RULE, dx=12).hit("24 cr")

    assert "was knocked back 3 yards" in scene.facts
    assert scene.target("knockback") == 10
    assert scene.roll("knockback", 11).conditions == {"prone"}
    assert scene.hit("24 cr").owed == []
    assert scene.wait(minutes=1).conditions == set()


def test_a_made_roll_does_not():
    scene = Scene("hit_points", armor={"all": 30}, settings=RULE).hit("8 cr").roll("knockback", 10)
    assert scene.conditions == set()


@pytest.mark.parametrize("key", GURPS)
def test_without_the_house_rule_it_is_only_in_the_working(key):
    scene = Scene(key, armor={"all": 30}, st=10).hit("24 cr")

    [fact] = scene.case.log.facts
    assert "knockback 3 yd against ST 10" in fact.working
    assert scene.owed == []


def test_an_object_is_moved_and_rolls_nothing():
    scene = Scene("hit_points", body="object", armor={"all": 30}, settings=RULE).hit(
        "8 cr", "random", dice=[9]
    )
    assert ("was knocked back 1 yard" in scene.facts, scene.owed) == (True, [])


def test_endless_horizons_has_it_only_by_the_house_rule():
    plain = Scene("endless_horizons", armor={"all": 30}).hit("16 cr")
    scene = Scene("endless_horizons", armor={"all": 30}, settings=RULE).hit("16 cr").roll("knockback", 1)

    assert "knockback" not in str(plain.case.log.facts)
    assert scene.facts[1:] == ["was knocked back 2 yards", "was knocked down"]

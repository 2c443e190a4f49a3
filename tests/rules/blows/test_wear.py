"""Ablative, semi-ablative and hardened armor, and corrosion."""

import msgspec
import pytest

from injuries.rules import DR, Armor, RuleError, registry
from tests.rules.scene import Scene

RULESETS = ("hit_points", "injury_points", "semi_cumulative", "conditional", "endless_horizons")


def left(scene, key="torso"):
    return scene.case.dr(scene.case.body[key]).total


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("30 ablative", "30 ablative"),
        ("30 Semi Ablative", "30 semi-ablative"),
        ("30 (semi-ablative)", "30 semi-ablative"),
        ("20 hardened", "20 hardened 1"),
        ("20, hardened 2", "20 hardened 2"),
        ("6*, cr 2 living ablative hardened 2", "3/3 ablative hardened 2 living, cr 1/1"),
        ("4, hardened steel 2", "4, hardened steel 2"),
    ],
)
def test_qualities_are_read_and_written(typed, read):
    assert str(Armor.parse(typed)) == read
    assert Armor.parse(read) == Armor.parse(typed)


@pytest.mark.parametrize("typed", ["ablative", "4 hardened 0", "4 hardened 7", "4 ablative semi-ablative"])
def test_nonsense_is_refused(typed):
    with pytest.raises(RuleError):
        Armor.parse(typed)


def test_plain_armor_is_stored_as_its_dr_alone():
    assert msgspec.json.encode(Armor.parse("4")) == b'{"dr":[4,0]}'


@pytest.mark.parametrize(
    ("armor", "damage", "after"),
    [
        ("30 ablative", "12 pi", 18),
        ("30 ablative", "45 pi", 0),
        ("30 ablative", "20(2) pi", 15),
        ("30 ablative", "5(∞) pi", 30),
        ("30 ablative", "10 cor", 18),
        ("30 semi-ablative", "9 pi", 30),
        ("30 semi-ablative", "39 pi", 27),
        ("30", "14 cor", 28),
        ("1", "14 cor", 0),
        ("30", "29 cut", 30),
        ("30 ablative", "31 pi, 9 cor", 0),
        ("30", "31 pi, 9 cor", 30),
    ],
)
def test_what_a_blow_leaves(armor, damage, after):
    assert left(Scene("hit_points", hp=100, armor={"all": armor}).hit(damage)) == after


@pytest.mark.parametrize("key", RULESETS)
def test_the_second_blow_meets_what_the_first_left(key):
    scene = Scene(key, armor={"all": "10 ablative"}).hit("8 imp")
    assert (scene.wounds, left(scene), left(scene, "left_arm")) == ([], 2, 10)

    assert scene.hit("8 imp").wounds
    assert registry.ruleset(key).load(msgspec.to_builtins(scene.case.injuries)).wear == {"torso": 10}


def test_the_vitals_wear_the_torsos_armor_down_and_the_skull_keeps_its_own():
    scene = Scene("hit_points", armor={"all": "5 ablative"}).hit("3 pi", "vitals").hit("7 pi", "skull")
    assert [left(scene, key) for key in ("torso", "vitals", "skull")] == [2, 2, 2]


def test_flexible_armor_stays_flexible():
    scene = Scene("hit_points", armor={"all": "10* ablative"}).hit("7 pi")
    assert scene.case.dr(scene.case.body["torso"]) == DR.flexible(3)


def test_a_large_area_wears_everywhere():
    scene = Scene("hit_points", armor={"all": "10 ablative"}).hit("4 burn", large_area=True)
    assert {left(scene, key) for key in ("torso", "vitals", "left_foot", "face")} == {6}


def test_an_effect_corrodes_armor_until_it_gets_through():
    scene = Scene("hit_points", armor={"all": 6}).under(damage="5 cor", every=1, cycles=3, armor=True).wait(5)
    assert (left(scene), scene.wound.points) == (3, 1)


@pytest.mark.parametrize(
    ("hardened", "divisor", "dr"),
    [
        (1, "2", 300),
        (2, "5", 150),
        (2, "10", 100),
        (1, "∞", 3),
        (6, "∞", 300),
        (1, "4", 100),
        (1, "0.5", 600),
    ],
)
def test_hardening_steps_the_divisor_down(hardened, divisor, dr):
    scene = Scene("hit_points", hp=1000, armor={"all": f"300 hardened {hardened}"})
    assert scene.hit(f"700({divisor}) pi").wound.points == 700 - dr


def test_removing_the_wound_by_hand_leaves_the_armor_worn():
    scene = Scene("hit_points", armor={"all": "5 ablative"}).hit("7 pi")
    assert left(scene.do("remove_injury", wound=scene.wound.number)) == 0


def test_only_living_armor_heals():
    scene = Scene("hit_points", armor={"all": "9 ablative", "torso": "9 ablative living"})
    scene.hit("3 pi").hit("3 pi", "left_arm")

    assert left(scene.wait(days=2)) == 8
    assert (left(scene.wait(days=9)), left(scene, "left_arm"), scene.dues) == (9, 6, [])


def test_it_is_repaired_in_part_or_whole_or_cleared_with_the_sheet():
    scene = Scene("hit_points", armor={"all": "9 ablative"})
    assert not scene.offers("repair_armor")

    scene.hit("5 pi").hit("5 pi", "left_arm").do("repair_armor", location="torso", points=2)
    assert (scene.wear, scene.facts[-1]) == (
        {"torso": 3, "left_arm": 5},
        "had the armor on the torso repaired by 2 DR",
    )
    assert scene.do("repair_armor").wear == {}
    assert scene.hit("5 pi").do("heal_fully").wear == {}

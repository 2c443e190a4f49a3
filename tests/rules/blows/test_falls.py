"""Falls by height and collisions by speed."""

import pytest

from injuries.rules import RuleError
from injuries.rules.aiming import blows_of
from injuries.rules.dice import HighestDice
from injuries.rules.hit import Hit
from tests.rules.scene import Scene


def blow(key="hit_points", sheet=None, **hit):
    scene = Scene(key, **sheet or {})
    scene.world.dice = HighestDice()
    [only] = blows_of(scene.case, Hit(location="torso", **hit))
    return only


@pytest.mark.parametrize(
    ("yards", "velocity"),
    [*enumerate([5, 7, 8, 9, 10, 11, 12, 13, 14, 15], 1), (17, 19), (5000, "60 (terminal)")],
)
def test_velocity_follows_from_height(yards, velocity):
    assert blow(yards=yards).working[0] == f"a fall of {yards} yd reaches velocity {velocity}"


@pytest.mark.parametrize(
    ("hp", "hit", "dice"),
    [
        (10, {"yards": 17}, "4d"),
        (10, {"yards": 17, "soft": True}, "2d"),
        (10, {"yards": 1}, "1d"),
        (5, {"yards": 1, "soft": True}, "1d-3"),
        (10, {"yards": 1, "soft": True}, "1d-2"),
        (10, {"yards": 4, "soft": True}, "1d-1"),
        (10, {"yards": 10, "soft": True}, "2d"),
        (10, {"yards": 10, "acrobatics": True}, "2d"),
        (10, {"yards": 5, "acrobatics": True}, "0"),
        (10, {"speed": 25}, "5d"),
        (10, {"speed": 20, "striker_hp": 60}, "12d"),
        (500, {"speed": 30}, "100d×3"),
    ],
)
def test_dice_follow_from_hp_and_velocity(hp, hit, dice):
    assert str(blow(sheet={"hp": hp}, **hit).hit.damage) == f"{dice} cr"


def test_the_greatest_collision_is_still_within_the_limit_on_damage():
    assert 990_000 < blow(speed=100_000, striker_hp=1_000_000).amount <= 1_000_000


@pytest.mark.parametrize(
    ("key", "sheet", "dice"),
    [
        ("injury_points", {}, 4),
        ("semi_cumulative", {}, 4),
        ("conditional", {}, 4),
        ("conditional", {"robustness": 6}, 8),
        ("endless_horizons", {}, 6),
    ],
)
def test_every_ruleset_has_falls(key, sheet, dice):
    fall = blow(key, sheet, yards=17)
    assert (fall.dice, fall.hit.fall, fall.knockback) == (dice, True, 0)


def test_plate_gives_against_a_fall():
    scene = Scene("hit_points", armor={"all": 20}).hit(yards=17, dice=[15])

    assert scene.wound.points == 3
    assert scene.facts[:2] == ["fell 17 yards", "took a 3 HP wound to the torso"]
    assert "HP 10 × 2 for a hard surface × 19 ÷ 100 is 4d" in scene.case.log.facts[1].working


def test_endless_horizons_has_no_zone_for_a_fall():
    assert Scene("endless_horizons").hit(yards=1, dice=[7]).wound.points == 7


@pytest.mark.parametrize(
    ("damage", "hit", "field"),
    [
        ("2d cr", {"yards": 3}, "yards"),
        ("0 imp", {"yards": 3}, "type"),
        (None, {"yards": 3, "speed": 3}, "speed"),
        (None, {"striker_hp": 3}, "speed"),
    ],
)
def test_what_contradicts_itself_is_refused(damage, hit, field):
    with pytest.raises(RuleError) as refused:
        Scene("hit_points").hit(damage, **hit)
    assert refused.value.field == field

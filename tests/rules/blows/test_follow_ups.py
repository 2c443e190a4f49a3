"""Follow-up damage, half damage and double blunt trauma."""

import pytest

from injuries.rules import Damage, Effect, RuleError
from tests.rules.scene import Scene


def wounds(scene):
    return [(each.location, each.type, each.points) for each in scene.wounds]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1d cut, 2 burn", "1d cut, 2 burn"),
        ("1D+1 CUT,d6 tox", "1d+1 cut, 1d tox"),
        ("9, 2 burn", "9, 2 burn"),
        ("2d(0,5) pi, 1d(2) cr ex", "2d(0.5) pi, 1d(2) cr ex"),
    ],
)
def test_a_follow_up_comes_after_a_comma(typed, read):
    assert str(Damage.parse(typed)) == read


@pytest.mark.parametrize("typed", ["1,000 cr", "1,5 cut", "1d cut, 2", "1 cut, 2 burn, 3 tox", "1d cut,"])
def test_other_commas_are_refused(typed):
    with pytest.raises(RuleError):
        Damage.parse(typed)


@pytest.mark.parametrize(
    ("damage", "more", "left"),
    [
        ("6 cut, 2 burn", {}, [("torso", "cut", 3), ("torso", "burn", 2)]),
        ("4 cut, 2 burn", {}, []),
        ("4 cut, 5 burn", {}, [("torso", "burn", 1)]),
        ("13 cut, 3 burn", {"half": True}, [("torso", "cut", 3), ("torso", "burn", 3)]),
        ("5 pi, 2(0.5) burn", {}, [("torso", "pi", 1), ("torso", "burn", 2)]),
    ],
)
def test_it_ignores_the_dr_that_its_carrier_got_through(damage, more, left):
    assert wounds(Scene("hit_points", armor={"all": 4}).hit(damage, **more)) == left


@pytest.mark.parametrize("key", ["injury_points", "semi_cumulative", "conditional", "endless_horizons"])
def test_it_lands_with_its_carrier_in_every_ruleset(key):
    scene = Scene(key, armor={"all": 4}).hit("8 imp, 3 burn", "left_leg")

    assert [(each.location, each.type) for each in scene.wounds] == [
        ("left_leg", "imp"),
        ("left_leg", "burn"),
    ]
    assert len(scene.case.log.hits) == 1


def test_inside_it_gives_no_knockback():
    scene = Scene("hit_points", hp=30, st=10, settings={"knockback": True}).hit("1 pi, 9 cr ex", "left_arm")
    assert (scene.owed, wounds(scene)[1]) == ([], ("left_arm", "cr", 9))


def test_a_flaming_arrow_can_ignite():
    assert Scene("hit_points").hit("1 imp, 3 burn").landed.kindles == "on_fire"


def test_a_flat_follow_up_counts_as_dice_where_damage_goes_by_the_die():
    scene = Scene("semi_cumulative", body="object", injury_tolerance="homogenous")
    assert len(scene.hit("1d cut, 2 burn", None, dice=[3]).wounds) == 2


def test_an_impossible_roll_for_it_changes_nothing():
    scene = Scene("hit_points")
    with pytest.raises(RuleError) as refused:
        scene.hit("3 cut, 1d burn", follow_up_rolled=7)
    assert (refused.value.field, scene.wounds) == ("follow_up_rolled", [])


@pytest.mark.parametrize(("half", "target"), [(False, 8), (True, 11)])
def test_half_damage_eases_the_roll_against_what_rides_on_it(half, target):
    venom = Effect(name="Venom", resist="HT-2", damage="2 tox")
    assert Scene("hit_points").hit("4 pi", half=half, effect=venom).target("resist") == target


def test_half_damage_is_two_steps_of_wound_potential():
    scene = Scene("conditional").hit("0 cr", wound_potential=4, half=True)
    assert scene.due("damage").event.attack.potential == 2


def test_double_blunt_trauma():
    def struck(key, damage):
        return Scene(key, armor={"all": "20*"}).hit(damage).wound

    assert struck("hit_points", "13 cr dbt").points == 5
    assert (
        struck("conditional", "15 cr dbt").detail.severity
        == struck("conditional", "15 cr").detail.severity + 2
    )

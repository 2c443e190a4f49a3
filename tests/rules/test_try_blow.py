import re
from functools import cache

import pytest

from injuries.rules import registry
from injuries.rules.armor import Armor
from injuries.rules.case import open_world
from injuries.rules.damage import Damage
from injuries.rules.dice import ScriptedDice
from injuries.rules.duration import DAY
from injuries.rules.prognosis import wording
from injuries.rules.prognosis.blows import READY_ATTACKS, Attack, Course, Victim, try_blow
from tests.outcomes.tables import page

AVERAGE = Victim()


def world(key, **settings):
    """Its own dice would fail if they were rolled."""
    return open_world(registry.ruleset(key), ScriptedDice(), settings=settings)


def tried(damage, *worlds, victim=AVERAGE, location="torso"):
    return try_blow(worlds, Attack(Damage.parse(damage)), location, victim)


@cache
def sword_cuts():
    outcomes = try_blow([*map(world, registry.KEYS)], READY_ATTACKS["Sword cut"], "torso", AVERAGE)
    return dict(zip(registry.KEYS, outcomes, strict=True))


@pytest.mark.parametrize("key", registry.KEYS)
def test_it_agrees_with_the_table_on_the_rulesets_page(key):
    rows = re.findall(r"^\| Sword cut.*?(\d+)% \| (\d+)% \| (\d+) days", page(key).read_text("utf-8"), re.M)
    outcome = sword_cuts()[key]
    for course, (dead, harmed, days) in zip((outcome.untreated, outcome.treated), rows, strict=True):
        assert course.dead == pytest.approx(int(dead) / 100, abs=0.1)
        assert course.harmed * (1 - course.dead) == pytest.approx(int(harmed) / 100, abs=0.15)
        assert course.heals_in / DAY == pytest.approx(int(days), rel=0.35)


def test_each_future_rolls_the_damage_and_every_ruleset_meets_the_same_throws():
    # 1d+2 is 3 at the tenth part and 8 at the ninth, and cutting adds half.
    for key in ("hit_points", "semi_cumulative"):
        outcome = sword_cuts()[key]
        assert (outcome.mild.size, outcome.bad.size) == ("4 HP", "12 HP")


def test_the_same_rules_give_the_same_figures_and_a_house_rule_changes_them():
    plain, again, bleeding = tried(
        "12 cut", *map(world, ["hit_points"] * 2), world("hit_points", bleeding=True)
    )
    assert plain == again
    assert bleeding.untreated.dead > plain.untreated.dead + 0.1
    assert bleeding.treated.dead < bleeding.untreated.dead


def test_armor_that_stops_the_blow_leaves_nothing_to_heal():
    for outcome in tried("3 cut", *map(world, registry.KEYS), victim=Victim(armor=Armor.parse("20"))):
        assert (outcome.bad.name, wording.spread(outcome)) == ("No injury", "")
        assert (wording.deaths(outcome.untreated), wording.healing(outcome.treated)) == (
            "almost none",
            "no time",
        )


def test_a_blow_that_always_kills_is_not_called_certain():
    [outcome] = tried("500 cut", world("hit_points"))
    assert outcome.mild.name == "Killed outright"
    assert wording.deaths(outcome.treated) == "nearly all"
    assert wording.healing(outcome.treated) == "too few live to tell"


@pytest.mark.parametrize(
    ("hp", "ht", "stats"), [(10, 10, (35, 5)), (20, 12, (70, 7)), (1, 1, (3, 1)), (9999, 30, (1000, 10))]
)
def test_endless_horizons_gets_a_victim_to_scale(hp, ht, stats):
    rules = world("endless_horizons")
    case = rules.admit(Victim(hp, ht).profile_in(rules.ruleset))
    assert (case.normal_hp, case.stats.constitution) == stats


def test_futures_that_were_cut_short_are_not_counted_as_lives():
    course = Course(runs=4, dead=0, unfinished=0.75)
    assert wording.deaths(course) == wording.healing(course) == "too long to play"
    assert wording.roughness(course) == "rough: 4 futures"

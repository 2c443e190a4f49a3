"""What the rules promise in the end, over many futures.

What must never happen is tried often enough that a rate of 3% would show 19 times in 20. Two patients are
compared by a sign test on pairs of futures with the same seed, so that no verdict hangs on the seeds.
"""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import comb

import pytest

from injuries.rules import registry
from injuries.rules.duration import DAY, WEEK
from injuries.rules.overview import is_whole
from tests.outcomes.trials import YEAR, Trial, is_healed

RUNS = 100
BY_CHANCE = Fraction(1, 10_000)

RULES = {
    **{key: (key, {}) for key in registry.KEYS},
    "hit_points_bleeding": ("hit_points", {"bleeding": True}),
    "conditional_rolled": ("conditional", {"procedure": "rolled_damage"}),
}
ADVANTAGES = {
    "care": {"treated": True},
    "health": {"stats": {"ht": 13, "con": 8}},
    "rigid_armor": {"armor": "7"},
    "flexible_armor": {"armor": "7*"},
    "all": {"treated": True, "stats": {"ht": 13, "con": 8}, "armor": "7"},
}


def trial(rules, damage, location, **more):
    key, settings = RULES[rules]
    return Trial(key, damage, location, settings=settings, **more)


@pytest.mark.parametrize(
    "beating",
    [
        Trial("injury_points", "10 cr", options={"lethality": 5}),
        Trial("injury_points", "10 pi", armor="0/12"),
        Trial("injury_points", "10d cr", "random", options={"lethality": 5}, blows=4),
        Trial("injury_points", "1d-2 cr", "face", options={"lethality": 4}, blows=10),
    ],
    ids=lambda each: each.damage,
)
def test_non_lethal_damage_never_kills_or_harms_for_good(beating):
    assert all(map(is_whole, beating.futures(RUNS)))


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("damage", "location"), [("1 imp", "torso"), ("1 cut", "neck")])
def test_a_scratch_never_kills(rules, damage, location):
    assert not any(case.dead for case in trial(rules, damage, location, lasts=DAY).futures(RUNS))


@pytest.mark.parametrize(
    "many",
    [
        Trial("injury_points", "3 cut"),
        Trial("injury_points", "1 imp", options={"no_bleeding": True}, blows=20),
        Trial("semi_cumulative", "1 cr", blows=20),
        Trial("conditional", "1 cr", blows=20),
    ],
    ids=lambda each: f"{each.ruleset} {each.damage}",
)
def test_small_hurts_do_not_add_up_to_death_or_unconsciousness(many):
    for case in replace(many, lasts=DAY).futures(RUNS):
        assert not case.dead
        assert not any("unconscious" in fact.text for fact in case.log.facts)


@cache
def grave_futures(rules, advantage=None):
    """Blows that sometimes kill in every ruleset."""
    trials = [trial(rules, damage, "random", lasts=2 * WEEK) for damage in ("4d cut", "6d pi")]
    return [
        case for each in trials for case in replace(each, **ADVANTAGES.get(advantage, {})).futures(RUNS // 2)
    ]


def beyond_chance(wins, losses):
    """Whether so many wins would be too rare if each were as likely as a loss."""
    tosses = wins + losses
    return Fraction(sum(comb(tosses, heads) for heads in range(wins, tosses + 1)), 2**tosses) < BY_CHANCE


def compared(rules, advantage, score):
    """How often the patient with the advantage scores higher, and how often lower."""
    pairs = zip(grave_futures(rules, advantage), grave_futures(rules), strict=True)
    scores = [(score(helped), score(plain)) for helped, plain in pairs]
    return sum(one > other for one, other in scores), sum(one < other for one, other in scores)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("advantage", ADVANTAGES)
def test_care_health_and_armor_never_hurt(rules, advantage):
    saved, lost = compared(rules, advantage, lambda case: not case.dead)
    assert not beyond_chance(lost, saved)
    better, worse = compared(rules, advantage, _welfare)
    assert not beyond_chance(worse, better)


@pytest.mark.parametrize("rules", RULES)
def test_together_they_help_by_enough_for_the_comparison_to_see(rules):
    assert beyond_chance(*compared(rules, "all", _welfare))


def _welfare(case):
    """Alive before dead, then the less hurt, then the sooner healed."""
    return (False, 0, 0) if case.dead else (True, -case.ruleset.injury_total(case), -case.now)


def cannot_heal(case):
    """What the texts leave to the GM: paralysis, a coma without end, and permanent harm to a limb."""
    if case.has("paralyzed", "coma"):
        return not case.injuries.dues
    left = {
        each.kind for each in case.injuries.conditions if not case.ruleset.condition_kinds[each.kind].lasting
    }
    return case.has("permanent_injury") and left <= {"crippled", "prone"} and not case.injuries_on_sheet


@pytest.mark.parametrize("rules", RULES)
def test_with_care_everything_that_can_heal_does(rules):
    damages = ("2d cut", "2d pi", "2d cr", "2d burn", "2d fat")
    trials = [trial(rules, damage, "random", treated=True, lasts=3 * YEAR) for damage in damages]
    survivors = [case for each in trials for case in each.futures(RUNS // len(damages)) if not case.dead]
    assert len(survivors) > RUNS // 2
    assert [case.injuries for case in survivors if not (is_healed(case) or cannot_heal(case))] == []


@pytest.mark.parametrize("key", registry.KEYS)
def test_a_moderate_blow_heals_by_itself(key):
    for case in Trial(key, "4 cr", lasts=3 * YEAR).futures(RUNS):
        # Only Endless Horizons has wounds that never heal untreated.
        assert is_whole(case) or (key == "endless_horizons" and case.wound_points)

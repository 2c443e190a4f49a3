"""The prognosis, against odds worked out from the rules and against really passing the time."""

from collections import Counter

import pytest

from injuries.rules import Halt, Profile, RandomDice, pass_time
from injuries.rules.duration import HOUR, MINUTE, YEAR
from injuries.rules.prognosis import forecast, prognose, wording
from injuries.rules.prognosis.dealing import RUNS, DealtDice
from injuries.rules.prognosis.results import Help, Prognosis, Span
from injuries.rules.prognosis.secrets import without_secrets
from tests.rules.casualties import CASUALTIES, given
from tests.rules.scene import Scene
from tests.rules.strategies import saved


@pytest.fixture
def little_work(monkeypatch):
    for name in ("WORK_LEFT_ALONE", "WORK_FOR_A_QUICK_ANSWER", "WORK_FOR_OPTIONS"):
        monkeypatch.setattr(forecast, name, 1200)


def healer(case, number, **skills):
    return case.world.admit(Profile(skills=skills), number=number)


@pytest.mark.parametrize(
    ("name", "within"),
    [
        ("shot", 4 * MINUTE),
        ("mortal wound", HOUR),
        ("conditional mortal wound", MINUTE),
        ("hemorrhage", 13),
        ("fatal wound", 4 * 24 * HOUR),
    ],
)
def test_it_is_within_five_points_of_passing_the_time(name, within):
    case, dice, dead = CASUALTIES[name]().case, RandomDice(0), 0
    for _ in range(1000):
        real = case.copy(dice)
        pass_time(real.world, [real], within, halt=Halt.NEVER)
        dead += real.dead
    assert prognose(case, within=within, options=False).dead == pytest.approx(dead / 1000, abs=0.05)


def test_one_roll_against_death_gives_its_exact_odds_and_changes_nobody():
    case = CASUALTIES["mortal wound"]().case
    before = saved(case)
    found = prognose(case, within=30 * MINUTE)
    assert (found.dead, found.runs, found.cause) == (0.5, RUNS, "of a mortal wound")
    assert found.curve[-2:] == [1, 0.5]
    assert (saved(case), case.now) == (before, 0)


def test_each_roll_is_dealt_every_throw_equally_often():
    totals = Counter(DealtDice(run).roll(3) for run in range(RUNS))
    assert (totals[3], totals[10], totals[18]) == (2, 54, 2)


def test_shock_is_blamed_and_the_best_help_comes_first(little_work):
    case = CASUALTIES["shot"]().case
    found = prognose(case, [healer(case, 2, first_aid=6), healer(case, 3, physician=15), healer(case, 4)])
    assert found.cause == "of shock"
    assert [each.healer for each in found.options if each.help is Help.HEALER] == [3, 2]
    assert found.options[0].dead < 0.1 < 0.8 < found.dead


def test_help_that_cannot_matter_meets_the_same_dice(little_work):
    case = CASUALTIES["mortal wound"]().case
    found = prognose(case, [healer(case, 2, first_aid=12)], within=2 * HOUR)
    surgery, first_aid = found.options
    assert (surgery.help, first_aid.dead) == (Help.SURGERY, pytest.approx(found.dead, abs=0.01))
    assert surgery.dead < found.dead - 0.2


def test_a_treatment_under_way_goes_on():
    scene = given("injury_points", "cardiac_arrest", "2 cr").do("resuscitate", skill=12)
    found = prognose(scene.case, within=HOUR, options=False)
    assert found.dead == pytest.approx(56 / 216, abs=0.01)
    assert wording.outlook(found).startswith("With only the treatment under way, 3 in 10 die within 1 hour")


def test_putting_out_the_fire_is_an_option(little_work):
    found = prognose(CASUALTIES["on fire"]().case)
    assert wording.outlook(found).endswith("of burns.")
    assert [(wording.label(each), each.dead) for each in found.options] == [("If “Ablaze” is ended now", 0)]


def test_the_cold_does_not_set_the_horizon_for_a_wound(little_work):
    scene = CASUALTIES["mortal wound"]()
    assert prognose(scene.case, options=False).within <= 3 * HOUR
    assert prognose(scene.under("cold").case, options=False).within <= 3 * HOUR


def test_endless_harm_is_played_for_a_bounded_time_and_says_so(little_work):
    scene = Scene("hit_points", armor={"all": 10}).under(every=1, damage="1 burn", armor=True)
    found = prognose(scene.case, within=100 * YEAR)
    assert (found.shortened, found.rough, found.dead) == (True, True, 0)
    assert found.within <= 20 * MINUTE
    assert "Rough figures" in wording.basis(found)


def test_somebody_knocked_out_is_told_when_they_wake():
    scene = Scene("hit_points").hit("6 cr").roll("knockdown", 17)
    found = prognose(scene.case)
    assert (found.dead, found.wakes) == (0, Span(15 * MINUTE, 15 * MINUTE))
    assert wording.recovery(found).startswith(
        "They should wake in about 15 minutes, and should be fit again in"
    )


def test_a_secret_healers_skill_makes_no_difference_to_what_players_know():
    def known(skill):
        scene = given("injury_points", "cardiac_arrest", "2 cr").do(
            "resuscitate", skill=skill, modifier=skill
        )
        scene.case.injuries.dues[-1].secret = True
        return saved(without_secrets(scene.case))

    assert known(5) == known(18)


@pytest.mark.parametrize(
    ("dead", "words"), [(0, "almost none"), (0.03, "under 1 in 20"), (0.55, "6 in 10"), (1, "nearly all")]
)
def test_a_sample_is_never_certain(dead, words):
    found = Prognosis(
        within=HOUR, runs=RUNS, dead=dead, in_danger=0, curve=[], cause="of shock", cause_share=0.7
    )
    assert wording.outlook(found).startswith(f"Left alone, {words} die within 1 hour")


def test_the_dead_have_no_odds_and_no_options():
    found = prognose(Scene("hit_points").hit("70 cr").case)
    assert (found.dead, found.options, wording.outlook(found)) == (1, [], "They are dead already.")

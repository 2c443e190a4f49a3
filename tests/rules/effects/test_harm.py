"""What effects do to a patient, under each ruleset."""

import pytest

from injuries.rules import RandomDice, pass_time, registry
from injuries.rules.clock import Halt
from injuries.rules.duration import DAY, HOUR, MINUTE, YEAR
from injuries.rules.effect import Effect
from injuries.rules.effects import sheet
from tests.rules.scene import Scene

every_ruleset = pytest.mark.parametrize("key", registry.KEYS)


def play_out(scene, seconds, seed=0):
    scene.world.dice = RandomDice(seed)
    assert not pass_time(scene.world, [scene.case], seconds, halt=Halt.NEVER)
    return scene


@every_ruleset
def test_one_effect_keeps_one_wound_which_does_not_heal_while_it_lasts(key):
    ann = Scene(key, hp=100).under(every=100 * DAY, damage="10", physical=True).pass_all()
    number, points = ann.wound.number, ann.wound.points
    assert play_out(ann, 99 * DAY).wound.points == points
    assert (play_out(ann, DAY).wound.number, ann.wound.points) == (number, 2 * points)
    assert sheet.describe(ann.case, ann.wound, secrets=True).healed_at is None


@pytest.mark.parametrize("key", [key for key in registry.KEYS if key != "endless_horizons"])
def test_the_wound_heals_once_the_effect_has_ended(key):
    ann = Scene(key).under(every=YEAR, damage="2", physical=True).pass_all().end_effect()
    assert play_out(ann, YEAR).wounds == []


@every_ruleset
def test_other_wounds_go_on_healing(key):
    ann = Scene(key, hp=40).hit("9 burn").pass_all().under(every=YEAR, damage="4", physical=True).pass_all()
    before = ann.wounds[0].points
    assert max(each.points for each in play_out(ann, 200 * DAY).wounds) < before


@every_ruleset
@pytest.mark.parametrize("preset", ["on_fire", "hunger", "thirst", "cold", "suffocation", "drowning"])
def test_left_alone_it_kills_in_the_end(key, preset):
    assert play_out(Scene(key).under(preset), YEAR).case.dead


@every_ruleset
@pytest.mark.parametrize("preset", ["no_sleep", "marching", "blade_venom"])
def test_these_never_kill(key, preset):
    assert not play_out(Scene(key).under(preset), 30 * DAY).case.dead


def test_injury_points_lose_nothing_to_rounding():
    troll = Scene("injury_points", hp=40).under(every=MINUTE, cycles=12, damage="1")
    assert troll.wait(minutes=12).wound.points == 3


def test_in_injury_points_small_doses_give_shock_only_from_critical():
    barney = Scene("injury_points").under(every=HOUR, damage="1").wait(hours=8)
    assert (barney.wound.points, barney.case.log.rolls) == (9, [])
    assert "shock" in barney.wait(hours=1, dice=[8]).conditions


@pytest.mark.parametrize(("physical", "fp", "wounds"), [(False, 3, 0), (True, 0, 1)])
def test_in_semi_cumulative_only_a_toxin_that_destroys_flesh_wounds(physical, fp, wounds):
    ann = Scene("semi_cumulative").under(damage="3 tox", physical=physical)
    assert (ann.case.fp_lost, len(ann.wounds)) == (fp, wounds)


def test_in_endless_horizons_a_disease_gives_wound_points_until_it_is_over():
    jack = Scene("endless_horizons").under("fever").wait(hours=36, dice=[1, 1])
    assert (jack.case.max_hp, jack.conditions) == (33, {"sickened"})
    assert (jack.wait(hours=12, dice=[8]).case.max_hp, jack.conditions) == (35, set())


def test_curing_the_sickness_ends_the_disease():
    jack = Scene("endless_horizons").under("fever").wait(hours=24, dice=[1]).do("cure_sickness")
    assert (jack.effects, jack.case.max_hp) == ([], 35)


def test_ending_the_effect_cures_a_sickness_that_was_set_by_hand():
    jack = Scene("endless_horizons").do("sicken", wound_points=4).end_effect()
    assert (jack.case.max_hp, jack.conditions) == (35, set())


def test_armor_protects_against_fire_but_not_against_poison():
    knight = Scene("hit_points", armor={"all": 2})
    assert knight.under("ablaze").wait(1, dice=[6]).wound.points == 3
    assert knight.end_effect().under(damage="2").wounds[1].points == 2


@every_ruleset
def test_rest_does_not_feed_the_hungry(key):
    ann = Scene(key).under("hunger").wait(days=2)
    assert ann.wait(hours=7).case.fp_lost == 6
    ann.end_effect()
    assert (ann.effects, [ann.wait(days=1).case.fp_lost for _ in range(2)]) == ([], [3, 0])
    assert ann.case.injuries.effects == []


def test_the_sheet_says_what_each_lost_fp_is_owed_to():
    ann = Scene("hit_points").under("hunger").under("thirst", secret=True).wait(hours=16).do("spend_fatigue")
    assert sheet.fatigue_owed(ann.case, secrets=False) == [
        sheet.FatigueOwed(2, "Hunger", "1 every 8 hours, once it has ended"),
        sheet.FatigueOwed(2, "Unknown cause", "not by rest, for now"),
        sheet.FatigueOwed(1, "Ordinary fatigue", "rest"),
    ]
    assert ann.wait(hours=1).case.fp_lost == 4


def test_magic_gives_back_what_rest_cannot():
    ann = Scene("hit_points").under("hunger").wait(days=1).do("regain_fatigue", points=2)
    assert (ann.case.fp_lost, ann.case.fp_held) == (1, 1)


def test_a_day_of_rest_and_water_ends_all_thirst():
    ann = Scene("hit_points").under("thirst").wait(days=2).end_effect()
    assert (ann.wait(days=1).case.fp_lost, ann.wait(minutes=1).case.fp_lost) == (6, 0)


def test_eight_hours_of_sleep_give_back_one_fp_and_each_further_hour_another():
    ann = Scene("hit_points").under("no_sleep").wait(hours=8).end_effect()
    assert [ann.wait(hours=hours).case.fp_lost for hours in (7, 1, 1)] == [3, 2, 1]


@pytest.mark.parametrize(("fit", "lost"), [(False, 4), ("very_fit", 2), ("unfit", 8)])
def test_fitness_changes_the_cost_of_marching(fit, lost):
    assert Scene("hit_points", fit=fit).under("marching").wait(hours=4).case.fp_lost == lost


def test_a_critical_failure_in_the_heat_costs_a_die_of_fp():
    assert Scene("hit_points").under("heat").wait(minutes=30, dice=[18, 5]).case.fp_lost == 5


def test_past_zero_fp_hunger_costs_hp_which_rest_does_not_bring_back():
    ann = Scene("hit_points").under("hunger").wait(days=5)
    assert (ann.case.fp_left, ann.wound.points) == (-5, 5)


def test_without_air_they_black_out_risk_their_wits_and_die_at_four_minutes():
    ann = Scene("hit_points").under("suffocation").wait(12, dice=[10, 11])
    assert (ann.case.fp_left, ann.wounds, ann.overview.state.key) == (-2, [], "down")
    assert ann.wait(minutes=2, dice=[11]).conditions == {"scar"}
    assert ann.wait(minutes=5, halt="emergencies").stop.reason == "is about to die for lack of air"
    assert ann.case.now == 4 * MINUTE + 1
    assert (ann.end_effect().wait(hours=2).overview.state.key, ann.case.fp_lost) == ("unhurt", 0)


@every_ruleset
def test_healing_goes_through_the_ruleset(key):
    ann = Scene(key).hit("3 burn").pass_all().under(name="Salve", every=MINUTE, heal="1")
    assert play_out(ann, 10 * MINUTE).wounds == []


@pytest.mark.parametrize(
    ("traits", "penalty"), [({}, -4), ({"high_pain_threshold": True}, -2), ({"low_pain_threshold": True}, -8)]
)
def test_pain_depends_on_the_threshold(traits, penalty):
    assert Scene("hit_points", **traits).under("severe_pain").overview.penalty == penalty


def test_agony_leaves_all_but_the_hardy_helpless():
    ann, hardy = (
        Scene("hit_points").under("agony"),
        Scene("hit_points", high_pain_threshold=True).under("agony"),
    )
    assert (ann.overview.state.key, ann.case.can_treat, ann.wait(minutes=2).case.fp_lost) == (
        "down",
        False,
        3,
    )
    assert (hardy.overview.penalty, hardy.case.can_treat) == (-3, True)


def test_a_resisted_affliction_lasts_a_minute_for_each_point_missed_and_a_seizure_costs_a_die_of_fp():
    ann = Scene("hit_points").under("seizure", resist="HT").roll("resist", 13)
    assert ann.wait(3 * MINUTE - 1).effects == ["Seizure"]
    assert (ann.wait(1, dice=[4]).effects, ann.case.fp_lost) == ([], 4)


def test_a_blow_ends_a_daze():
    assert Scene("hit_points").under("daze").hit("1 cr").effects == []


def test_a_thing_burns_but_is_not_poisoned():
    door = Scene("hit_points", body="object").under("blade_venom").under("hunger").under("on_fire")
    assert door.effects == ["On fire"]


@pytest.mark.parametrize(("damage", "poisoned"), [("2 imp", False), ("3 imp", True)])
def test_a_hit_starts_its_effect_only_if_damage_gets_through(damage, poisoned):
    ann = Scene("hit_points", armor={"all": 2}).hit(
        damage, effect=Effect(name="Venom", resist="HT", damage="2")
    )
    assert ("resist" in ann.owed) == poisoned


@pytest.mark.parametrize(
    ("damage", "kindles"),
    [
        ("2 burn", ""),
        ("3 burn", "on_fire"),
        ("2 burn inc", "on_fire"),
        ("9 burn", "on_fire"),
        ("10 burn", "ablaze"),
        ("29 burn tbb", ""),
        ("30 burn tbb", "on_fire"),
        ("12 cr", ""),
    ],
)
def test_a_burn_that_is_hot_enough_can_set_them_alight_even_in_armor(damage, kindles):
    knight = Scene("hit_points", armor={"all": 40})
    assert (knight.hit(damage).landed.kindles, knight.effects) == (kindles, [])
    assert bool(knight.hit(damage, ignites=True).effects) == bool(kindles)

"""What each ruleset says threatens a patient, and what to do about it next."""

import pytest

from injuries.rules import Halt, RandomDice, Regimen, Urgency, pass_time, play, registry
from injuries.rules.care import hired_healer, in_danger, needs, next_treatment, risks, set_care
from injuries.rules.duration import HOUR
from injuries.rules.needs import Activity
from tests.rules.scene import Scene


def threats(scene, **options):
    return [risk.name for risk in risks(scene.case, **options)]


def wanted(scene):
    return [need.treatment.key() for need in needs(scene.case)]


def next_by(scene, **skills):
    need = next_treatment(scene.case, Scene(scene.world.ruleset.key, **skills).case)
    return need and need.treatment.key()


@pytest.mark.parametrize("key", registry.KEYS)
def test_the_unhurt_are_in_no_danger_and_need_nothing(key):
    scene = Scene(key)
    assert not in_danger(scene.case)
    assert wanted(scene) == []


def test_shock_that_can_kill_is_treated_before_regular_bleeding():
    scene = Scene("injury_points").hit("5 cut").roll("shock", 11).pass_all()
    assert threats(scene) == ["shock", "blood loss"]
    assert wanted(scene) == ["treat_shock", "first_aid"]


def test_a_bandage_comes_first_for_those_who_would_bleed_out_meanwhile_or_whose_shock_is_harmless():
    bleeder = Scene("injury_points", hemophilia=True).hit("5 cut").roll("shock", 11).pass_all()
    drained = Scene("injury_points").hit("5 cut").roll("shock", 11).pass_all().do("set_bloodloss", points=10)
    grazed = Scene("injury_points").hit("2 cut").pass_all().do("add_condition", condition="shock")
    assert [wanted(each) for each in (bleeder, drained, grazed)] == [["first_aid", "treat_shock"]] * 3


@pytest.mark.parametrize("shock_roll", [10, 14], ids=["in shock", "semi-conscious"])
def test_the_first_treatment_named_for_somebody_shot_saves_the_most(shock_roll):
    case = Scene("injury_points").hit("8 pi").roll("shock", shock_roll).pass_all().case

    def deaths(treatment):
        dice, dead = RandomDice(0), 0
        for _ in range(60):
            future = case.copy(dice, reports=False)
            play.perform(future, treatment, healer=hired_healer(future.world, 12))
            pass_time(future.world, [future], HOUR, halt=Halt.NEVER)
            dead += future.dead
        return dead

    first, second = (deaths(need.treatment) for need in needs(case))
    assert first < second


def test_what_is_under_way_is_not_called_for_again():
    scene = Scene("injury_points").hit("5 cut").roll("shock", 11).pass_all().do("first_aid", skill=12)
    assert wanted(scene) == ["treat_shock"]


def test_a_scratch_is_bandaged_though_it_is_no_danger():
    scene = Scene("injury_points").hit("2 cut").pass_all()
    assert (threats(scene), wanted(scene)) == ([], ["first_aid"])


def test_only_a_physician_goes_on_from_cpr_to_resuscitation():
    scene = Scene("injury_points").do("add_condition", condition="cardiac_arrest")
    assert threats(scene) == ["cardiac arrest"]
    assert next_by(scene, physician=12) == "cpr"
    scene.do("add_condition", condition="cpr")
    assert (next_by(scene, physician=12), next_by(scene, first_aid=12)) == ("resuscitate", None)


def test_first_aid_on_hit_points_is_tried_once():
    scene = Scene("hit_points").hit("3 cr").pass_all()
    assert (next_by(scene, first_aid=12), next_by(scene)) == ("first_aid", "bandage")
    scene.do("first_aid", skill=12).wait(minutes=10, dice=[14])
    assert next_by(scene, first_aid=12) == "bandage"


@pytest.mark.parametrize("key", ["hit_points", "conditional"])
def test_a_mortal_wound_calls_for_a_surgeon_who_has_a_chance(key):
    scene = Scene(key).do("add_condition", condition="mortally_wounded").pass_all()
    assert [name.lower() for name in threats(scene)] == ["a mortal wound"]
    assert (next_by(scene, surgery=12), next_by(scene, surgery=3)) == ("surgery", None)


def test_a_failed_bandage_is_not_tried_again_on_semi_cumulative_wounds():
    scene = Scene("semi_cumulative").hit("5 cut").pass_all()
    assert (threats(scene), wanted(scene)) == (["blood loss"], ["first_aid", "stabilize", "surgery"])
    scene.do("first_aid", skill=12).wait(minutes=1, dice=[15])
    assert wanted(scene) == ["stabilize", "surgery"]


def test_a_treatment_that_takes_no_time_is_tried_once_a_day():
    scene = Scene("endless_horizons").hit("4 cut").pass_all()
    doctor = hired_healer(scene.world, 12)
    assert next_treatment(scene.case, doctor).treatment.key() == "medicine"
    assert next_treatment(scene.case, doctor, tried_today=True) is None


def test_a_healer_who_is_down_gives_nothing():
    scene = Scene("hit_points").hit("3 cr").pass_all()
    healer = Scene("hit_points", first_aid=12).do("add_condition", condition="unconscious")
    assert next_treatment(scene.case, healer.case) is None


def test_an_open_roll_against_death_is_a_danger():
    assert threats(Scene("hit_points").hit("21 cr")) == ["their wounds"]


def test_a_secret_effect_is_a_risk_only_for_those_who_know():
    scene = Scene("hit_points").under("snake_venom", secret=True)
    assert (threats(scene), threats(scene, secrets=False)) == (["Cobra venom"], [])


def test_hunger_becomes_a_danger_when_the_fp_run_low():
    scene = Scene("hit_points").under("hunger").wait(days=2)
    assert risks(scene.case) == []
    assert [(risk.name, risk.urgency) for risk in risks(scene.wait(days=1).case)] == [
        ("Hunger", Urgency.DAYS)
    ]


@pytest.mark.parametrize("key", registry.KEYS)
def test_a_regimen_is_reported_only_when_it_changes_something(key):
    scene = Scene(key)
    set_care(scene.case, Regimen())
    assert scene.facts == []
    for _ in range(2):
        set_care(scene.case, Regimen(Activity.STRENUOUS, physician=12))
    assert len(scene.facts) == 1


def test_a_hospital_keeps_the_mortally_wounded_on_life_support():
    scene = Scene("hit_points")
    set_care(scene.case, Regimen(physician=14, life_support=True))
    assert (scene.track.resting, scene.track.physician, scene.track.life_support) == (True, 14, True)


def test_a_hired_healer_can_begin_what_is_called_for():
    scene = Scene("hit_points").hit("3 cr").pass_all()
    healer = hired_healer(scene.world, 14)
    play.perform(scene.case, next_treatment(scene.case, healer).treatment, healer=healer)
    assert scene.wait(minutes=10, dice=[14, 3]).case.hp_lost == 0

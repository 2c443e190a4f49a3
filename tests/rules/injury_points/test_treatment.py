import pytest

from injuries.rules.errors import RuleError
from tests.rules.injury_points.patients import (
    bandaged,
    broken,
    burned,
    patient,
    spurting,
    treated,
    treatment_target,
    unconscious,
)


def test_bandaging_takes_a_minute_and_comes_before_that_minutes_bleeding_roll():
    barney = treated(patient().hit("2 cut"), "first_aid", 13, then=[11])
    assert barney.conditions == {"bleeding"}
    assert (treated(barney, "first_aid", 12).conditions, barney.bloodloss.points) == (set(), 1)
    assert not barney.offers("first_aid")


def test_only_one_bandaging_at_a_time():
    with pytest.raises(RuleError, match="under way"):
        patient().hit("2 cut").do("first_aid", skill=12).do("first_aid", skill=14)


def test_a_healer_rolls_their_own_skill_less_their_own_penalty():
    connie = patient(first_aid=13)
    assert treatment_target(patient().hit("2 cut"), "first_aid", healer=connie) == 13
    assert treatment_target(patient().hit("2 cut"), "first_aid", healer=connie.hit("4 burn", "face")) == 11


def test_an_unconscious_healer_is_refused():
    with pytest.raises(RuleError, match="no state"):
        patient().hit("2 cut").do("first_aid", healer=unconscious(first_aid=12))


def test_a_compound_open_fracture_hinders_every_treatment():
    for kind in ("tourniquet", "direct_pressure", "surgery", "amputate"):
        barney = broken(17).roll("severe_bleeding", 9, dice=[3])
        assert treatment_target(barney, kind, skill=12, wound=barney.wound.number) == 10
    assert treatment_target(broken(17), "first_aid", skill=12) == 10


def test_surgery_is_harder_for_a_critical_wound_and_a_loose_compound_fracture():
    for barney in (burned(10).roll("internal_bleeding", 9), broken(13)):
        assert treatment_target(barney, "surgery", skill=12, wound=barney.wound.number) == 10


def test_surgery_is_at_minus_two_for_each_retry_and_stops_internal_bleeding():
    barney = burned(6).roll("internal_bleeding", 11).pass_all()
    treated(barney, "surgery", 13, minutes=60, wound=barney.wound.number)
    treated(barney, "surgery", 11, minutes=60, then=[11], wound=barney.wound.number)
    assert barney.conditions == {"internal_bleeding"}
    assert treated(barney, "surgery", 8, minutes=60, wound=barney.wound.number).conditions == set()


def test_magic_stops_a_wounds_bleeding_and_sets_its_bone():
    barney = spurting(14, 6, "torso").do("heal", points=1)
    assert (barney.wound.points, barney.conditions) == (5, {"fracture", "bone_set"})


def test_magic_heals_only_the_chosen_injury():
    barney = patient(armor={"torso": "2/3"}).hit("9 cut")
    barney.do("heal", points=9, wound=barney.bruises[0].number)
    assert (barney.wound.points, barney.bruises) == (6, [])
    assert (barney.do("heal", points=9).owed, barney.conditions) == ([], set())


def test_a_bone_outlasts_a_wound_healed_by_magic():
    assert bandaged(broken(11)).do("heal", points=6).conditions == {"crippled", "fracture", "bone_set"}


def test_magic_too_weak_to_heal_a_point_is_refused():
    with pytest.raises(RuleError, match="heals nothing"):
        burned(9, hp=30).do("heal", points=1)


def test_transfusions_and_magic_restore_blood():
    barney = burned(2, hp=15).do("set_bloodloss", points=8)
    assert barney.do("transfusion", points=3).bloodloss.points == 5
    assert barney.do("heal", points=3, blood=True).bloodloss.points == 3
    assert barney.do("transfusion", points=9).bloodloss is None

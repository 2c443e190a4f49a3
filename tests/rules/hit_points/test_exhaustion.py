import pytest

from injuries.rules.errors import RuleError
from tests.rules.hit_points.patients import hp, patient


def spent(points=10, **sheet):
    return patient(**sheet).do("spend_fatigue", points=points)


def heart_attack(**sheet):
    return spent(**sheet).do("try_to_act").roll("act_exhausted", 18).roll("heart", 16)


def test_each_turn_at_no_fp_takes_a_will_roll():
    assert (spent(9).begin_turn().owed, spent(9).offers("try_to_act")) == ([], False)
    ann = spent(will=13).begin_turn()
    assert ann.target("act_exhausted") == 13
    assert ann.roll("act_exhausted", 13).end_round().begin_turn().owed == ["act_exhausted"]


@pytest.mark.parametrize(("points", "text"), [(1, "9.5 of 10 FP"), (21, "-0.5 of 10 FP")])
def test_the_gauge_shows_the_half_point_of_the_very_fit(points, text):
    assert spent(points, fit="very_fit").overview.summary.gauges[-1].text == text


def test_resting_takes_none():
    assert spent().wait(hours=2).fatigue is None


def test_a_failure_is_a_collapse_until_fp_are_positive():
    ann = spent(11).do("set_care", resting=False).do("try_to_act").roll("act_exhausted", 11)
    assert (ann.overview.state.key, ann.begin_turn().owed) == ("down", [])
    assert ann.wait(minutes=19).conditions == {"collapsed"}
    assert ann.wait(minutes=1).conditions == set()


@pytest.mark.parametrize(("sheet", "owed"), [({}, ["heart"]), ({"no_vitals": True}, [])])
def test_a_critical_failure_risks_the_heart(sheet, owed):
    assert spent(**sheet).do("try_to_act").roll("act_exhausted", 18).owed == owed


def test_a_heart_attack_kills_in_a_third_of_ht_in_minutes():
    ann = heart_attack(ht=12).wait(hours=1, halt="emergencies")
    assert (ann.world.now, ann.case.fp_left, ann.case.dead) == (240, -10, False)
    assert ann.wait(1).case.dead


@pytest.mark.parametrize(("skills", "target"), [({"physician": 12}, 12), ({"first_aid": 14}, 10)])
def test_the_resuscitated_are_at_no_hp(skills, target):
    ann = heart_attack().do("resuscitate", healer=patient(**skills)).wait(minutes=1, dice=[target + 1])
    ann.do("resuscitate", healer=patient(**skills)).wait(minutes=5, dice=[target])
    assert (hp(ann), ann.conditions) == (0, {"collapsed", "unconscious"})


def test_resuscitation_needs_a_skill_and_tech_level_seven():
    assert not heart_attack(tech_level=6).offers("resuscitate")
    with pytest.raises(RuleError, match="Physician or First Aid"):
        heart_attack().do("resuscitate", healer=patient())


def test_correcting_the_fatigue_takes_back_even_the_death():
    assert heart_attack().wait(hours=1).do("set_fatigue", points=2).conditions == set()

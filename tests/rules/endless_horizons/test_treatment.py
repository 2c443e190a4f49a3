import pytest

from injuries.rules.errors import RuleError
from injuries.rules.rolls import Ruling
from tests.rules.endless_horizons.patients import hurt, needs, patient, totals


def treated(scene, aim):
    return scene.do("medicine", skill=9, aim=aim).pass_all()


@pytest.mark.parametrize(
    ("kind", "aim", "dc"),
    [("first_aid", "hp", 9), ("medicine", "hp", 4), ("first_aid", "wounds", 5), ("medicine", "wounds", 2)],
)
@pytest.mark.parametrize("own", [False, True])
def test_both_rolls_have_the_same_dc(kind, aim, dc, own):
    jack = hurt(14, 5)
    jack.do(kind, aim=aim, skill=1, healer=jack if own else None)
    assert jack.target(kind) == dc + 2 * own
    assert jack.roll(kind, 5).target("treatment") == dc + 2 * own


@pytest.mark.parametrize(("diagnosis", "needed"), [(9, 3), (6, 6), (2, 10)])
def test_the_margin_of_the_diagnosis_carries_over(diagnosis, needed):
    assert needs(hurt(8).do("first_aid", skill=2).roll("first_aid", diagnosis), "treatment") == needed


def test_a_waived_diagnosis_still_leads_to_the_treatment():
    assert needs(hurt(8).do("first_aid", skill=2).roll("first_aid", ruling=Ruling.WAIVE), "treatment") == 6


@pytest.mark.parametrize(
    ("sheet", "states", "bonus"),
    [
        ({"first_aid_rank": 3, "int": 7, "per": 6}, [], 6),
        ({"first_aid_rank": 3, "morale": -2}, [], 1),
        ({"int": 8, "per": 4}, [], -1),
        ({"first_aid_rank": 0, "int": 8, "per": 4}, [], -1),
        ({"first_aid_learned": True, "int": 8, "per": 4}, [], 2),
        ({"first_aid_rank": 3}, ["nauseated"], 2),
        ({"first_aid_rank": 3, "per": 8}, ["blinded"], 3),
        ({"first_aid_rank": 3, "per": 8}, ["deafened"], 6),
        ({"first_aid_rank": 3, "per": 8}, ["blinded", "deafened"], -1),
    ],
)
def test_what_the_healer_adds(sheet, states, bonus):
    medic = patient(**sheet)
    for state in states:
        medic.do("add_condition", condition=state)
    assert needs(hurt(10).do("first_aid", healer=medic), "first_aid") == 10 - bonus


def test_medicine_at_rank_0_is_trained_once_it_is_learned_or_typed():
    with pytest.raises(RuleError, match="untrained"):
        hurt(10).do("medicine", healer=patient(medicine_rank=0, int=7))
    assert needs(hurt(10).do("medicine", healer=patient(medicine_learned=True, int=7)), "medicine") == 3
    assert needs(hurt(10).do("medicine", healer=patient(int=7), skill=0), "medicine") == 3


def test_a_sick_healer_and_good_equipment():
    medic = patient(medicine_rank=4).do("sicken", penalty=3)
    assert needs(hurt(20).do("medicine", healer=medic, modifier=2), "medicine") == 7


def test_effort_comes_out_of_the_healers_pool():
    medic = patient(first_aid_rank=3)
    jack = hurt(10).do("first_aid", healer=medic, diagnosis_effort=3, treatment_effort=1)
    assert needs(jack, "first_aid") == 4
    assert needs(jack.roll("first_aid", 4), "treatment") == 6
    assert (medic.case.effort, jack.case.effort) == (6, 10)


@pytest.mark.parametrize(
    ("kind", "values", "message"),
    [
        ("medicine", {}, "untrained"),
        ("first_aid", {"treatment_effort": 7}, "at most its rank"),
        ("first_aid", {"diagnosis_effort": 6, "treatment_effort": 5}, "only 10 effort"),
        ("first_aid", {"aim": "wounds", "diagnosis_effort": 1}, "no wound points"),
    ],
)
def test_refusals_cost_nothing(kind, values, message):
    medic, jack = patient(first_aid_rank=6), hurt(10)
    with pytest.raises(RuleError, match=message):
        jack.do(kind, healer=medic, **values)
    assert (medic.case.effort, jack.owed) == (10, [])


def test_it_takes_somebody_who_can_act():
    with pytest.raises(RuleError, match="Nobody"):
        hurt(10).do("first_aid")
    with pytest.raises(RuleError, match="cannot act"):
        hurt(10).do("first_aid", healer=patient().do("stun"))
    assert not patient().offers("first_aid")


def test_treated_hp_return_at_one_a_day_for_a_week_beside_natural_recovery():
    jack = treated(hurt(20), "hp")
    assert totals(jack.wait(days=6)) == (21, 35)
    assert totals(jack.wait(days=7, dice=[5])) == (23, 35)


def test_a_second_treatment_restarts_the_week():
    jack = treated(hurt(20).do("set_activity", activity="strenuous"), "hp").wait(days=3)
    assert totals(treated(jack, "hp").wait(days=1)) == (19, 35)
    assert totals(jack.wait(weeks=3)) == (25, 35)


def test_a_failed_treatment_heals_nothing():
    jack = hurt(10).do("first_aid", skill=2).roll("first_aid", 8).roll("treatment", 7)
    assert totals(jack.wait(days=6)) == (25, 35)


def test_treating_wounds_raises_the_maximum_but_not_the_hp():
    assert totals(treated(hurt(4, 4), "wounds")) == (31, 32)


def test_healing_with_no_roll_stops_at_the_maximum():
    jack = hurt(10, 4).do("heal", points=99)
    assert totals(jack) == (31, 31)
    with pytest.raises(RuleError, match="at their maximum"):
        jack.do("heal", points=1)
    assert jack.do("heal", points=4, wound_points=4).wounds == []


def test_the_chosen_wound_heals_first_and_otherwise_the_oldest():
    jack = patient().hit("3 pi", "left_arm").hit("4 pi", "left_leg").pass_all().do("heal", points=1)
    assert [wound.points for wound in jack.wounds] == [2, 4]
    assert jack.do("heal", points=5, wound=jack.wounds[1].number).wound.points == 1

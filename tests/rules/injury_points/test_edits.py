import pytest

from tests.rules.injury_points.patients import broken, burned, explained, patient, remove, unconscious


def test_a_wound_added_by_hand_cripples_but_calls_for_no_rolls():
    barney = patient().do("add_wound", points=12, location="left_arm", type="cut").wait(days=1)
    assert (barney.conditions, barney.owed) == ({"crippled"}, [])


def test_correcting_a_wound_corrects_its_rolls_and_its_crippling():
    barney = burned(9)
    assert barney.do("change_injury", wound=barney.wound.number, points=7).target("shock") == 9
    barney = burned(5, "left_arm")
    assert barney.do("change_injury", wound=barney.wound.number, points=6).conditions == {"crippled"}
    assert barney.do("change_injury", wound=barney.wound.number, points=5).conditions == set()


def test_correcting_a_wound_to_below_serious_withdraws_its_rolls():
    barney = patient().hit("8 pi")
    assert barney.do("change_injury", wound=barney.wound.number, points=5).owed == []


def test_removing_a_wound_takes_its_bleeding_and_its_fracture_along():
    barney = broken(11).do("add_condition", condition="splinted", location="left_arm")
    assert (barney.do("remove_injury", wound=barney.wound.number).conditions, barney.dues) == (set(), [])


def test_a_bruise_added_by_hand_replaces_the_one_there():
    barney = patient().hit("5 cr", lethality=5).do("add_bruise", points=2, location="torso")
    assert [bruise.points for bruise in barney.bruises] == [2]


def test_bloodloss_can_be_set_and_cleared():
    barney = patient().do("set_bloodloss", points=7)
    assert (barney.bloodloss.level, barney.owed) == ("serious", [])
    assert (barney.do("set_bloodloss", points=0).bloodloss, barney.dues) == (None, [])


@pytest.mark.parametrize("kind", ["severe_bleeding", "internal_bleeding"])
def test_bleeding_added_by_hand_gets_a_wound_to_treat(kind):
    barney = patient().do(
        "add_condition", condition=kind, location="torso", dice=[6] if kind == "severe_bleeding" else []
    )
    assert barney.offers("surgery")
    assert barney.wait(hours=2, dice=[11, 11] if kind == "severe_bleeding" else [11]).bloodloss


def test_any_fracture_can_be_added():
    barney = patient().do("add_fracture", location="left_leg", compound=True, open=True)
    assert explained(barney, "fracture") == "Compound open fracture, needs surgery or magic"
    assert barney.offers("surgery")


def test_a_knockout_by_hand_does_not_risk_the_heart():
    assert patient().do("add_condition", condition="unconscious").owed == ["waking"]


def test_those_brought_back_by_hand_stay_alive():
    barney = remove(unconscious().roll("cardiac_arrest", 11).wait(minutes=4), "dead")
    assert barney.wait(days=1).conditions == set()

import pytest

from tests.rules.semi_cumulative.patients import Patient

NEEDED = [("left_hand", 1), ("right_foot", 1), ("left_arm", 2), ("left_wing", 2), ("right_leg", 3)]


@pytest.mark.parametrize(("location", "needed"), NEEDED)
@pytest.mark.parametrize(("damage", "result"), [("5 pi", "crippled"), ("10 pi", "dismembered")])
def test_so_many_major_wounds_cripple_and_critical_ones_dismember(location, needed, damage, result):
    patient = Patient(body="winged").hits(needed - 1, damage, location)
    assert result not in patient.conditions
    assert patient.hit(damage, location).case.condition(result).location == location


@pytest.mark.parametrize(("damage", "result"), [("10 pi", "crippled"), ("20 pi", "dismembered")])
def test_one_worse_wound_is_enough(damage, result):
    assert Patient().hit(damage, "left_knee").case.condition(result).location == "left_leg"


def test_crippling_ends_when_the_count_no_longer_holds():
    patient = Patient().hits(2, "5 tox", "left_arm").pass_all().wait(weeks=1, dice=[11, 11])
    assert "crippled" in patient.conditions
    assert "crippled" not in patient.wait(weeks=1, dice=[11, 10]).conditions


def test_dismemberment_outlasts_the_wound():
    assert Patient().hit("10 tox", "left_hand").do("heal", points=10).wait(1).conditions == {"dismembered"}


def test_a_lost_limb_and_its_hand_take_no_more_damage():
    patient = Patient().hit("5 pi", "left_hand").hit("20 pi", "left_arm")
    for location in ("left_arm", "left_elbow", "left_hand"):
        assert patient.hit("5 pi", location).landed.result == "No injury"
    assert patient.levels == ["major", "massive"]
    assert "crippled" not in patient.conditions


def test_a_lost_hand_leaves_the_arm():
    assert len(Patient().hit("10 pi", "left_hand").hit("5 pi", "left_arm").wounds) == 2


def test_crippling_changed_by_hand_sticks():
    patient = Patient().hit("5 tox", "left_hand").pass_all()
    patient.do("remove_condition", condition=patient.case.condition("crippled").number)
    patient.do("add_condition", condition="crippled", location="right_leg").wait(days=1)
    assert [each.location for each in patient.case.conditions("crippled")] == ["right_leg"]


@pytest.mark.parametrize(("damage", "kind"), [("5 burn", "crippled"), ("10 burn", "dismembered")])
@pytest.mark.parametrize("slight", ["1 cr", "4 burn"])
def test_a_slight_blow_does_not_undo_what_was_mended_by_hand(damage, kind, slight):
    patient = Patient().hit(damage, "left_hand").pass_all()
    patient.do("remove_condition", condition=patient.case.condition(kind).number).hit(slight, "left_hand")
    assert not {"crippled", "dismembered"} & patient.conditions


def test_a_major_wound_cripples_a_reattached_hand_but_does_not_take_it_off():
    patient = Patient().give(10, location="left_hand")
    patient.do("remove_condition", condition=patient.case.condition("dismembered").number)
    assert patient.give(5, location="left_hand").conditions == {"bleeding", "crippled"}


def test_the_penalties_name_a_useless_part():
    patient = Patient().give(5, location="left_hand").give(10, location="right_foot")
    assert patient.effects == ["No use of the left hand", "No use of the right foot"]


def test_an_elbow_taken_off_by_hand_is_the_arm():
    patient = Patient().do("add_condition", condition="dismembered", location="left_elbow")
    assert patient.effects == ["No use of the left arm"]
    assert not patient.hit("5 cut", "left_hand").wounds


def test_counted_literally_a_leg_takes_three_wounds_of_any_size():
    patient = Patient(settings={"literal_limb_counts": True})
    fates = [patient.give(points, "cr", "left_leg").conditions - {"bleeding"} for points in (20, 10, 5, 10)]
    assert fates == [set(), set(), {"crippled", "prone"}, {"dismembered", "prone"}]


def test_counted_literally_six_wounds_that_combine_still_cripple():
    patient = Patient(settings={"literal_limb_counts": True})
    for _ in range(6):
        patient.give(5, "cr", "left_leg")
    assert (patient.levels, "crippled" in patient.conditions) == (["critical"], True)

import pytest

from injuries.rules.rolls import Ruling
from tests.rules.injury_points.patients import bandaged, burned, explained, patient, remove


@pytest.mark.parametrize(
    ("location", "points"),
    [("left_arm", 6), ("left_leg", 6), ("left_elbow", 4), ("left_hand", 4), ("left_foot", 4)],
)
def test_crippling_thresholds(location, points):
    assert "crippled" not in burned(points - 1, location).conditions
    assert burned(points, location).case.condition("crippled").location == location


def test_a_cut_arm_rolls_to_stay_on_and_then_for_bone_and_then_for_bleeding():
    barney = patient(hp=12).hit("20 cut", "left_arm")
    assert (barney.wound.points, barney.owed, barney.target("amputation")) == (6, ["amputation", "shock"], 13)
    assert barney.roll("amputation", 13).owed == ["fracture", "shock"]
    assert barney.roll("fracture", 10).owed == ["internal_bleeding", "shock"]


def test_a_waived_roll_still_brings_the_next():
    assert "fracture" in patient().hit("9 cut", "left_arm").roll("amputation", ruling=Ruling.WAIVE).owed


def test_a_lost_limb_bleeds_severely_at_minus_four():
    barney = patient().hit("9 cut", "left_arm").roll("amputation", 14)
    assert barney.conditions == {"amputated", "bleeding"}
    assert (barney.owed, barney.target("severe_bleeding")) == (["severe_bleeding", "shock"], 6)
    assert barney.pass_all().end_fight().owed == []
    assert barney.hit("9 cut", "left_arm").owed == ["shock"]


def test_a_joints_penalty_counts_from_medium_except_for_shock():
    barney = patient().hit("9 cut", "left_knee")
    assert (barney.target("amputation"), barney.target("shock")) == (11, 10)


@pytest.mark.parametrize(
    ("damage", "more", "first"),
    [
        ("10d pi", {"rolled": 30}, "fracture"),
        ("11d pi", {"rolled": 30}, "amputation"),
        ("11d burn", {"rolled": 30, "tight_beam": True}, "amputation"),
        ("11d cr", {"rolled": 30}, "fracture"),
        ("12 cr ex", {}, "amputation"),
        ("12 burn", {}, "internal_bleeding"),
    ],
)
def test_what_can_take_a_limb_off(damage, more, first):
    assert patient().hit(damage, "left_leg", **more).owed[0] == first


@pytest.mark.parametrize(("total", "fingers"), [(10, 0), (11, 1), (12, 1), (13, 2), (16, 3)])
def test_a_finger_goes_for_each_two_points_missed(total, fingers):
    barney = patient().hit("9 cut", "left_hand").roll("fingers", total)
    assert sum(each.value for each in barney.case.conditions("lost_fingers")) == fingers
    assert barney.owed == ["fracture"]
    assert barney.roll("fracture", 11).owed == []


def test_the_thumb_goes_last():
    barney = patient().hit("9 cut", "left_hand").roll("fingers", 16)
    assert explained(barney, "lost_fingers") == "3 fingers, but not the thumb"
    assert explained(barney.hit("9 cut", "left_hand").roll("fingers", 16), "lost_fingers") == "5 fingers"


def test_a_critical_miss_takes_the_hand():
    barney = patient().hit("9 cut", "left_hand").roll("fingers", 17)
    assert ("amputated" in barney.conditions, barney.owed, barney.target("severe_bleeding")) == (
        True,
        ["severe_bleeding"],
        10,
    )


def test_a_critical_neck_wound_can_behead():
    assert "decapitation" not in patient().hit("9 pi", "neck").owed
    assert "decapitation" not in patient(no_neck=True).hit("9 cut", "neck").owed
    barney = patient().hit("6 cut", "neck")
    assert (barney.owed[0], barney.target("decapitation")) == ("decapitation", 8)
    assert not barney.roll("decapitation", 8).case.dead
    assert patient().hit("6 cut", "neck").roll("decapitation", 9).case.dead


@pytest.mark.parametrize(("total", "points"), [(10, 0), (11, 5), (12, 5), (13, 10)])
def test_the_end_of_a_fight_rolls_for_each_crippled_limb(total, points):
    barney = burned(6, "left_arm").pass_all().end_fight().roll("lasting_harm", total)
    assert sum(each.value for each in barney.case.conditions("permanent_injury")) == points
    assert barney.end_fight().owed == []


def test_critical_body_wounds_roll_for_lasting_harm_from_critical():
    assert burned(9).pass_all().end_fight().owed == []
    assert burned(12).pass_all().end_fight().target("lasting_harm") == 8


def test_lasting_harm_is_rolled_after_an_hour_if_nobody_ends_the_fight_and_outlasts_the_wound():
    barney = burned(6, "left_arm").pass_all().wait(hours=1, dice=[13]).wait(weeks=4)
    assert (barney.wounds, barney.conditions) == ([], {"crippled", "permanent_injury"})


def test_a_limb_uncrippled_by_hand_has_no_lasting_roll():
    assert remove(bandaged(burned(6, "left_arm")), "crippled").end_fight().owed == []


@pytest.mark.parametrize(
    ("kind", "values"), [("heal", {"points": 6}), ("remove_injury", {}), ("change_injury", {"points": 2})]
)
def test_a_limb_stays_crippled_while_an_older_crippling_wound_is_left(kind, values):
    barney = burned(6, "left_arm").hit("6 burn", "left_arm").pass_all()
    older, newer = barney.wounds
    assert "crippled" in barney.do(kind, wound=newer.number, **values).conditions
    assert "crippled" not in barney.do("heal", wound=older.number, points=6).conditions

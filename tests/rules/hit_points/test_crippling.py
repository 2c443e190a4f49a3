import pytest

from injuries.rules.rolls import owed
from tests.rules.hit_points.patients import hp, patient

LEAST_TO_CRIPPLE = pytest.mark.parametrize(
    ("location", "most", "least"),
    [
        *(
            (limb, most, least)
            for limb in ("left_arm", "right_leg")
            for most, least in ((10, 6), (11, 6), (12, 7), (13, 7))
        ),
        *(
            (end, most, least)
            for end in ("left_hand", "right_foot")
            for most, least in ((9, 4), (10, 4), (11, 4), (12, 5))
        ),
    ],
)


def fallen(location):
    return {"prone"} if location in ("right_leg", "right_foot") else set()


@LEAST_TO_CRIPPLE
def test_just_under_the_threshold_does_not_cripple(location, most, least):
    scene = patient(hp=most).hit(f"{least - 1} cr", location)
    assert (scene.wound.points, scene.wound.level, scene.owed) == (least - 1, "minor", [])
    assert scene.conditions == {"shock"}


@LEAST_TO_CRIPPLE
def test_crippling_is_a_major_wound_and_caps_the_injury(location, most, least):
    for injury in (least, least + 1, 2 * least - 1):
        scene = patient(hp=most).hit(f"{injury} cr", location)
        assert (scene.wound.points, scene.wound.level, scene.owed) == (least, "major", ["knockdown"])
        assert scene.conditions == {"shock", "crippled"} | fallen(location)


@LEAST_TO_CRIPPLE
def test_twice_the_threshold_dismembers(location, most, least):
    scene = patient(hp=most).hit(f"{2 * least} cr", location)
    assert (scene.wound.points, scene.conditions) == (least, {"shock", "dismembered"} | fallen(location))


@pytest.mark.parametrize(("most", "least"), [(10, 2), (19, 2), (20, 3), (21, 3)])
def test_an_eye_is_crippled_over_a_tenth_of_hp_with_no_cap(most, least):
    assert "crippled" not in patient(hp=most).hit(f"{least - 1} tox", "eye").conditions
    assert "crippled" in patient(hp=most).hit(f"{least} tox", "eye").conditions
    assert patient(hp=most).hit("2 pi", "eye").wound.points == 8


def test_a_joint_counts_as_its_limb_and_a_wing_as_a_limb():
    assert patient().hit("6 cr", "left_knee").case.condition("crippled").location == "left_leg"
    assert patient(body="winged").hit("9 cr", "left_wing").wound.points == 6


def test_small_wounds_do_not_add_up_to_crippling():
    assert "crippled" not in patient().hit("4 cr", "left_arm").hit("4 cr", "left_arm").conditions


@pytest.mark.parametrize("location", ["left_arm", "left_elbow", "left_hand"])
def test_a_lost_limb_cannot_be_hit(location):
    scene = patient().hit("12 cr", "left_arm").hit("3 cr", location)
    assert (hp(scene), scene.landed.result) == (4, "No injury")


def crippled(**sheet):
    return patient(**sheet).hit("6 cr", "left_arm").pass_all()


def test_success_after_the_fight_lasts_until_full_hp():
    scene = crippled().end_fight().roll("crippling", 10)
    assert "crippled" in scene.do("heal", points=5).conditions
    assert "crippled" not in scene.do("heal", points=1).conditions


def test_failure_lasts_a_die_of_months():
    scene = crippled().end_fight().roll("crippling", 11, dice=[2]).do("heal", points=6)
    assert scene.case.ruleset.explain(scene.case, scene.case.condition("crippled")) == "until Day 61"
    assert scene.wait(-1, days=60).conditions == {"crippled"}
    assert scene.wait(1).conditions == set()


def test_crippling_it_again_does_not_shorten_the_months():
    scene = crippled().end_fight().roll("crippling", 11, dice=[2]).do("heal", points=6)
    scene.hit("6 cr", "left_arm").pass_all().end_fight().roll("crippling", 9).do("heal", points=6)
    assert scene.wait(days=59).conditions == {"crippled"}


def test_a_critical_failure_is_for_good():
    scene = crippled().end_fight().roll("crippling", 18).do("heal_fully")
    assert scene.conditions == {"permanently_crippled"}


def test_each_part_has_its_own_roll():
    scene = crippled().hit("4 cr", "left_foot").pass_all().end_fight()
    assert [due.event.check(scene.case).working for due in owed(scene.case)] == [
        "HT 10 for the left arm",
        "HT 10 for the left foot",
    ]


def test_rapid_healing_helps():
    assert crippled(rapid_healing=True).end_fight().target("crippling") == 15


def test_the_roll_comes_by_itself_when_no_fight_is_ended():
    assert "permanently_crippled" in crippled().wait(599).wait(1, dice=[18]).conditions


def test_a_crippled_hand_goes_with_its_arm():
    fighter = patient(hp=20).hit("7 cr", "left_hand").hit("22 cr", "left_arm").pass_all().end_fight()
    assert "crippled" not in fighter.conditions
    assert fighter.owed == []


@pytest.mark.parametrize("lasting", [False, True])
def test_somebody_brought_back_from_death_rolls_again_for_a_crippled_part(lasting):
    fighter = patient().hit("6 cr", "left_arm").pass_all()
    if lasting:
        fighter.end_fight().roll("crippling", 11, dice=[3])
    fighter.do("add_condition", condition="dead")
    fighter.do("remove_condition", condition=fighter.case.condition("dead").number)
    assert fighter.end_fight().owed == ["crippling"]


def lasting(months, **sheet):
    return crippled(**sheet).end_fight().roll("crippling", 11, dice=[months]).do("heal", points=6)


@pytest.mark.parametrize(
    ("tech_level", "rolled", "months"), [(4, 6, 6), (5, 6, 5), (6, 6, 4), (7, 6, 3), (9, 4, 1), (9, 2, 1)]
)
def test_a_physician_shortens_the_months_once(tech_level, rolled, months):
    scene = lasting(rolled, tech_level=tech_level).wait(days=2).do("set_care", physician=10)
    scene.do("set_care").do("set_care", physician=14)
    assert scene.wait(-1, days=30 * months - 2).conditions == {"crippled"}
    assert scene.wait(1).conditions == set()


def test_surgery_turns_the_months_into_weeks():
    scene = lasting(4).do("repair_crippling", location="left_arm", skill=12).wait(hours=2, dice=[12])
    assert not scene.offers("repair_crippling")
    assert scene.wait(days=27).conditions == {"crippled"}
    assert scene.wait(days=1).conditions == set()


@pytest.mark.parametrize(("total", "condition"), [(13, "crippled"), (18, "permanently_crippled")])
def test_surgery_that_fails_critically_ruins_the_part(total, condition):
    scene = lasting(4).do("repair_crippling", location="left_arm", skill=12).wait(days=90, dice=[total])
    assert scene.conditions == {condition}


def test_a_fall_onto_a_limb_has_no_cap():
    scene = patient().hit("15 cr", "left_leg", fall=True)
    assert (hp(scene), "dismembered" in scene.conditions) == (-5, True)
    assert "crippled" in scene.do("change_injury", wound=scene.wound.number, points=11).conditions

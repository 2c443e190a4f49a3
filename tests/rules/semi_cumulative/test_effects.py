import pytest

from tests.rules.semi_cumulative.patients import AT_HP_16, Patient


@pytest.mark.parametrize(
    ("level", "penalty"), [("scratch", -1), ("minor", -2), ("moderate", -3), ("major", -4), ("critical", -4)]
)
def test_shock_lasts_one_turn(level, penalty):
    patient = Patient(hp=16).hit(f"{AT_HP_16[level]} burn").pass_all()
    assert patient.penalties == [penalty]
    assert patient.wait(1).penalties == []


def test_only_a_wound_worse_than_any_on_record_shocks():
    patient = Patient().give(3)
    assert patient.hit("2 pi", "left_arm").hit("3 pi", "left_leg").penalties == []
    assert patient.hit("5 pi").penalties == [-4]


def test_pain_thresholds_remove_or_double_shock():
    assert Patient(high_pain_threshold=True).hit("3 pi").penalties == []
    assert Patient(low_pain_threshold=True).hit("3 pi").penalties == [-6]


@pytest.mark.parametrize(
    ("damage", "location", "target"),
    [
        ("1 tox", "face", None),
        ("2 tox", "face", 10),
        ("2 tox", "vitals", 10),
        ("3 tox", "neck", 8),
        ("5 tox", "eye", 5),
        ("10 tox", "face", 5),
        ("4 tox", "torso", None),
        ("4 tox", "groin", None),
        ("5 tox", "torso", 10),
        ("5 tox", "left_leg", 10),
    ],
)
def test_knockdown_and_stun_rolls(damage, location, target):
    patient = Patient().hit(damage, location)
    targets = [patient.target(kind) for kind in ("knockdown", "stun") if kind in patient.owed]
    assert targets == ([target] * 2 if target else [])


@pytest.mark.parametrize(("trait", "target"), [("high_pain_threshold", 13), ("low_pain_threshold", 6)])
def test_pain_threshold_modifies_all_three_rolls(trait, target):
    patient = Patient(**{trait: True}).hit("5 pi")
    assert [patient.target(kind) for kind in patient.owed] == [target] * 3


@pytest.mark.parametrize(
    ("knockdown", "stun", "expected"),
    [(10, 10, set()), (18, 10, {"prone"}), (10, 14, {"stunned"}), (10, 15, {"unconscious"})],
)
def test_knockdown_and_stun_are_separate(knockdown, stun, expected):
    patient = Patient().hit("5 tox").roll("knockdown", knockdown).roll("stun", stun)
    assert patient.conditions - {"shock"} == expected


def test_hard_to_subdue_turns_a_knockout_into_a_stun():
    assert "stunned" in Patient(hard_to_subdue=1).hit("5 tox").roll("stun", 15).conditions


def test_a_knockout_lasts_fifteen_minutes():
    patient = Patient().hit("5 tox").roll("stun", 15).pass_all()
    assert "unconscious" in patient.wait(899).conditions
    assert patient.wait(1).conditions == set()


def in_pain(damage, location="torso", **sheet):
    return Patient(**sheet).hit(damage, location).roll("impairment", 17).pass_all().wait(1)


def test_impairment_is_rolled_from_moderate_up():
    assert Patient().hit("2 tox").owed == []
    assert Patient().hit("3 tox").roll("impairment", 10).wait(1).penalties == []


def test_the_impairment_roll_is_a_setting():
    house = {"impairment_roll": "will", "impairment_high_pain_threshold": 1}
    assert Patient(will=14, high_pain_threshold=True, settings=house).hit("3 tox").target("impairment") == 15


def test_moderate_pain():
    assert in_pain("3 tox").penalties == [-2]
    assert in_pain("3 tox", high_pain_threshold=True).penalties == [-1]


def test_pain_with_a_wounded_leg_halves_move_and_takes_a_will_roll():
    patient = in_pain("3 tox", "left_leg", will=12)
    assert patient.effects[1:] == ["Move halved, to 3", "Will roll to use the left leg"]
    assert patient.do("use_limb", location="left_leg").target("limb_use") == 12
    assert patient.roll("limb_use", 13).facts[-1] == "could not bear to use the left leg"


def test_a_wounded_limb_works_while_the_pain_is_borne():
    assert not Patient().hit("3 tox", "left_arm").pass_all().offers("use_limb")


def test_severe_pain_halves_move_and_dodge():
    patient = in_pain("5 tox", move=6, dodge=9)
    assert (patient.penalties[0], patient.effects[1]) == (-4, "Move and Dodge halved, to 3 and 5")
    assert not patient.offers("try_to_act")


def test_terrible_pain_takes_a_roll_to_act():
    assert in_pain("10 tox").penalties[0] == -6
    patient = in_pain("10 tox", high_pain_threshold=True, hard_to_subdue=1).do("try_to_act")
    assert patient.target("act_in_pain") == 13
    assert patient.roll("act_in_pain", 14).facts[-1] == "lost the turn to pain"


def test_only_the_worst_pain_applies():
    assert in_pain("5 tox").hit("3 tox").roll("impairment", 11).penalties == [-4, None]


def test_pain_follows_its_wound_down():
    patient = in_pain("5 tox").wait(weeks=1, dice=[10])
    assert patient.penalties == [-2]
    assert patient.wait(weeks=1, dice=[10]).conditions == set()


def test_gawdawful_wounds_slow_and_cost_dx_each():
    patient = Patient().give(40, "tox").give(40, "tox")
    assert (patient.penalties, patient.effects) == (
        [None, -2],
        ["Move and Dodge halved, to 3 and 4", "to DX"],
    )


def test_a_knockout_still_ends_after_a_death_is_overruled():
    patient = Patient().hit("5 tox").roll("stun", 15).pass_all().do("add_condition", condition="dead")
    patient.do("remove_condition", condition=patient.case.condition("dead").number)
    assert "unconscious" in patient.wait(899).conditions
    assert "unconscious" not in patient.wait(1).conditions


def in_terrible_pain():
    return Patient().hit("10 tox").roll("impairment", 11)


def test_each_turn_in_a_fight_brings_up_the_rolls_to_act():
    patient = in_terrible_pain().pass_all()
    assert patient.end_round().owed == []
    assert patient.begin_turn().owed == ["act_in_pain"]
    patient.roll("act_in_pain", 11).do("spend_fatigue", points=10).end_round()
    assert patient.begin_turn().owed == ["act_in_pain", "act_exhausted"]
    assert patient.pass_all().end_fight().wait(60).owed == []


def test_the_stunned_have_no_action_to_roll_for():
    patient = in_terrible_pain().roll("stun", 11).pass_all()
    assert not patient.offers("try_to_act")
    assert patient.end_round().begin_turn().owed == []
    assert patient.end_round().owed == ["stun_recovery"]


def test_a_knockout_leaves_no_knockdown_to_roll():
    assert Patient(auto_roll=True).hit("5 tox", dice=[15, 10]).facts[-2] == "was knocked out"


def test_nobody_rolls_to_keep_their_feet_while_on_the_ground():
    patient = Patient().hit("5 tox").roll("knockdown", 11).pass_all().hit("5 tox")
    assert patient.owed == ["stun", "impairment"]


def test_the_finer_wounds_of_one_gawdawful_blow_cost_dx_once():
    # At HP 10, 70 is three quarters of the way from Gawdawful (40) to Destruction (80).
    patient = Patient(settings={"finer_wounds": True}, injury_tolerance="unliving").hit("70 tox")
    assert (patient.levels, patient.penalties[-1]) == (["gawdawful"] * 4, -1)
    assert patient.do("remove_injury", wound=patient.wounds[0].number).penalties[-1] == -1
    assert patient.hit("40 tox").penalties[-1] == -2

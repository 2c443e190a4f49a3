import pytest

from injuries.rules.errors import RuleError
from injuries.rules.rolls import Ruling
from tests.rules.semi_cumulative.patients import AT_HP_16, Patient


def spent(points, **sheet):
    return Patient(**sheet).do("spend_fatigue", points=points)


def test_lost_fp_never_injure():
    assert spent(35).pass_all().wounds == []


def test_acting_at_0_fp_takes_a_roll():
    assert not spent(9).offers("try_to_act")
    patient = spent(10, hard_to_subdue=2).do("try_to_act")
    assert patient.target("act_exhausted") == 12
    assert patient.roll("act_exhausted", 13).facts[-1] == "lost the turn to exhaustion"


def test_under_a_third_of_fp_halves_move_and_dodge():
    assert spent(6, fp=9).effects == []
    assert spent(7, fp=9).effects == ["Move and Dodge halved, to 3 and 4"]


@pytest.mark.parametrize(
    ("fp", "expected"),
    [(10, {-10: 10, -15: 10, -20: 5, -25: 5, -30: 0}), (11, {-11: 10, -17: 10, -22: 5, -28: 5, -33: 0})],
)
def test_a_roll_at_minus_fp_and_every_half_fp_after(fp, expected):
    patient, targets = Patient(fp=fp), {}
    for _ in range(4 * fp):
        if patient.do("spend_fatigue").owed:
            targets[patient.case.fp_left] = patient.target("collapse")
            patient.pass_all()
    assert targets == expected


def test_one_great_loss_owes_each_roll_in_turn():
    patient = spent(30).roll("collapse", 10).roll("collapse", ruling=Ruling.WAIVE)
    assert patient.target("collapse") == 5
    assert patient.roll("collapse", 5).owed == []


@pytest.mark.parametrize(
    ("traits", "total", "expected"),
    [
        ({}, 10, set()),
        ({}, 14, {"unconscious"}),
        ({}, 15, {"dead"}),
        ({"hard_to_subdue": 2}, 12, set()),
        ({"hard_to_subdue": 2}, 15, {"dead"}),
        ({"hard_to_kill": 2}, 11, {"unconscious"}),
        ({"hard_to_kill": 2}, 16, {"unconscious"}),
        ({"hard_to_kill": 2}, 17, {"dead"}),
    ],
)
def test_collapsing(traits, total, expected):
    assert spent(20, **traits).roll("collapse", total).conditions == expected


def test_someone_who_fainted_wakes_above_minus_fp():
    patient = spent(21).roll("collapse", 11).wait(hours=1)
    assert patient.conditions == {"unconscious"}
    assert patient.wait(hours=1).conditions == set()


def test_fainting_outlasts_a_knockout():
    patient = Patient().hit("5 tox").roll("stun", 15).pass_all().do("spend_fatigue", points=20)
    assert "unconscious" in patient.roll("collapse", 11).wait(minutes=59).conditions
    assert "unconscious" not in patient.wait(minutes=1).conditions


def test_rest_is_a_point_an_hour_below_zero():
    patient = spent(12).wait(minutes=119)
    assert patient.case.fp_left == -1
    assert patient.wait(minutes=21).case.fp_left == 2


def test_lost_blood_counts_toward_the_thresholds_and_slows_rest():
    patient = Patient().do("set_bloodloss", points=15).do("spend_fatigue", points=5)
    assert patient.roll("collapse", 10).wait(minutes=59).fatigue.lost == 5
    assert patient.do("transfusion").wait(minutes=10).fatigue.lost == 4


@pytest.mark.parametrize(
    ("damage", "lost"), list(zip([*AT_HP_16.values(), 128], [0, 1, 2, 5, 10, 20, 40, 80], strict=True))
)
def test_fatigue_damage_goes_by_severity_and_leaves_no_wound(damage, lost):
    patient = Patient(hp=16, fp=100).hit(f"{damage} fat", "eye")
    assert (patient.case.fp_lost, patient.wounds, patient.conditions) == (lost, [], set())


@pytest.mark.parametrize("type", ["fat", "tox"])
def test_resistible_attacks_and_toxins_go_straight_to_fp(type):
    patient = Patient().hit(f"7 {type}", None, straight_to_fp=True)
    assert (patient.case.fp_lost, patient.wounds) == (7, [])


def test_a_sword_cannot_go_straight_to_fp():
    with pytest.raises(RuleError, match="Only fatigue and toxic"):
        Patient().hit("7 cut", straight_to_fp=True)


def test_poison_costs_fp_and_shows_symptoms_at_its_share():
    patient = Patient().do("poison", points=4, symptoms="Fever")
    assert (patient.case.fp_lost, patient.wounds, patient.effects) == (4, [], [])
    assert patient.do("poison", points=1, symptoms=" fever ").effects == ["Fever"]
    assert patient.facts[-1] == "showed symptoms: Fever"
    assert patient.wait(minutes=10).effects == []
    assert patient.wait(minutes=40).conditions == set()


def test_venom_wounds_without_bleeding_and_shows_symptoms_at_its_severity():
    patient = Patient().do("poison", points=2, physical=True, symptoms="Swelling", onset="moderate")
    assert "Swelling" not in patient.effects
    assert "Swelling" in patient.do("poison", points=3, physical=True).effects
    assert (patient.levels, patient.rates, patient.fatigue) == (["minor", "moderate"], [], None)


def test_a_knockout_that_ends_first_leaves_the_fainted_unconscious():
    patient = Patient().hit("5 tox").roll("stun", 15).pass_all()
    patient.do("spend_fatigue", points=20).roll("collapse", 11)
    assert "unconscious" in patient.wait(minutes=59).conditions
    assert "unconscious" not in patient.wait(minutes=1).conditions


def test_an_object_makes_no_roll_to_act():
    door = Patient(inanimate=True).do("set_fatigue", points=10)
    assert not door.offers("try_to_act")
    assert "HT roll to do anything but talk or rest" not in door.effects

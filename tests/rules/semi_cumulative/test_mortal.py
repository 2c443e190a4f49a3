import pytest

from tests.rules.semi_cumulative.patients import Patient


@pytest.mark.parametrize("location", ["skull", "eye"])
@pytest.mark.parametrize(("total", "dead"), [(12, False), (13, True)])
def test_a_critical_brain_wound_kills_on_a_failed_roll(location, total, dead):
    patient = Patient(hard_to_kill=2).hit("3 pi", location, dr=0)
    assert patient.roll("brain_wound", total).case.dead is dead


def test_lesser_brain_wounds_and_the_face_call_for_no_death_roll():
    assert "brain_wound" not in Patient().hit("4 pi", "skull").hit("10 pi", "face").owed


@pytest.mark.parametrize(("location", "rate"), [("vitals", 2), ("neck", 1)])
def test_a_critical_wound_to_the_vitals_or_neck_can_hemorrhage(location, rate):
    patient = Patient(hard_to_kill=1).hit("10 tox", location).roll("vital_wound", 12)
    patient.roll("paralysis_or_hemorrhage", choice="hemorrhage").pass_all()
    assert patient.wait(3).blood == 3 * rate


@pytest.mark.parametrize(("die", "result"), [(3, "hemorrhage"), (4, "paralyzed")])
def test_a_die_can_make_the_choice(die, result):
    patient = Patient().hit("10 tox", "vitals").roll("vital_wound", 11).roll("paralysis_or_hemorrhage", die)
    assert patient.conditions == {"shock", result}


def test_a_success_escapes_both():
    patient = Patient(hard_to_kill=1).hit("10 tox", "vitals").roll("vital_wound", 11)
    assert patient.owed == ["stun", "knockdown", "impairment"]


def test_a_massive_wound_to_the_vitals_allows_no_roll():
    assert Patient().hit("7 pi", "vitals").owed[:2] == ["paralysis_or_hemorrhage", "breaking"]


def test_three_critical_cuts_behead():
    patient = Patient().hits(2, "5 cut", "neck").hit("10 pi", "neck").hit("7 cut", "face")
    assert not patient.case.dead
    assert patient.hit("5 cut", "neck").case.dead


@pytest.mark.parametrize("location", ["skull", "face", "neck"])
def test_a_massive_wound_to_the_head_kills(location):
    assert not Patient().hit("19 tox", location, dr=0).case.dead
    assert Patient().hit("20 tox", location, dr=0).case.dead


def test_the_brainless_go_on_without_a_head():
    patient = Patient(no_brain=True).hit("10 cut", "neck")
    assert not patient.case.dead
    assert "headless" in patient.conditions
    assert patient.hit("5 cut", "face").landed.result == "No injury"


@pytest.mark.parametrize(("damage", "target"), [("20 tox", 10), ("40 tox", 6)])
def test_breaking(damage, target):
    assert "broken" not in Patient().hit(damage).roll("breaking", target).conditions
    patient = Patient().hit(damage).roll("breaking", target + 1).pass_all().wait(2)
    assert ("broken" in patient.conditions, patient.blood) == (True, 4)


def test_being_broken_ends_with_the_massive_wound():
    patient = Patient(no_blood=True).hit("21 tox").roll("breaking", 11).pass_all().wait(1)
    assert patient.do("heal", points=1).conditions == {"broken"}
    assert patient.do("heal", points=1).conditions == set()


def test_one_wound_has_one_hemorrhage_and_two_wounds_add_up():
    patient = Patient().hit("20 tox", "vitals").roll("paralysis_or_hemorrhage", 1).roll("breaking", 11)
    assert patient.pass_all().wait(1).blood == 2
    assert patient.hit("20 tox").roll("breaking", 11).pass_all().wait(1).blood == 6


def test_destruction_kills_wherever_it_lands():
    assert not Patient().hit("79 pi", "left_foot").case.dead
    assert Patient().hit("80 pi", "left_foot").case.dead


def test_a_setting_lets_destruction_take_only_a_limb():
    house = {"limbs_survive_destruction": True}
    patient = Patient(settings=house).hit("80 pi", "left_arm")
    assert (patient.levels, patient.case.dead) == (["gawdawful"], False)
    assert "dismembered" in patient.conditions
    assert patient.hit("80 pi").case.dead


@pytest.mark.parametrize(
    ("damage", "location", "dead"),
    [
        ("9 tox", "torso", False),
        ("10 tox", "torso", True),
        ("10 tox", "face", True),
        ("20 tox", "left_leg", False),
    ],
)
def test_the_unnatural_die_of_a_critical_wound_to_head_or_torso(damage, location, dead):
    assert Patient(fragile=True).hit(damage, location).case.dead is dead


def test_destruction_leaves_no_body():
    assert {"destroyed", "dead"} <= Patient().hit("80 cr").conditions
    assert "destroyed" not in Patient().hit("79 cr", "face").conditions


@pytest.mark.parametrize("kind", ["paralyzed", "broken"])
def test_the_incapacitated_neither_fall_nor_get_up_nor_act(kind):
    patient = Patient().hit("10 tox").roll("knockdown", 11).roll("stun", 10).roll("impairment", 11)
    assert patient.offers("get_up")
    assert patient.offers("try_to_act")
    patient.do("add_condition", condition=kind)
    assert not patient.offers("get_up")
    assert not patient.offers("try_to_act")
    assert patient.hit("5 tox").owed == ["stun", "impairment"]

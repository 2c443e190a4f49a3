import pytest

from injuries.rules import play
from injuries.rules.errors import RuleError
from injuries.rules.healers import under_way
from injuries.rules.rolls import Answer
from tests.rules.semi_cumulative.patients import Patient


def hemorrhaging():
    return Patient(fp=10_000).hit("20 tox").roll("breaking", 11).pass_all()


def test_a_bandage_takes_a_minute_and_slows_every_wound():
    patient = Patient().give(5).give(3, "cr").do("first_aid", healer=Patient(first_aid=12))
    assert len(patient.wait(59).rates) == 2
    assert patient.wait(1, dice=[12]).rates == ["1 FP every hour"]


@pytest.mark.parametrize("kind", ["first_aid", "stabilize", "surgery"])
@pytest.mark.parametrize(("points", "target"), [(5, 14), (10, 12), (20, 10), (40, 8)])
def test_the_worst_wound_sets_the_penalty(kind, points, target):
    patient = Patient().give(3).give(points).do(kind, skill=14)
    [due] = patient.case.pending(patient.case.ruleset.action_kinds[kind])
    assert due.event.check(patient.case).target == target


@pytest.mark.parametrize(("tech_level", "minutes"), [(4, 30), (5, 20), (7, 20), (8, 10)])
def test_stabilizing_takes_full_first_aid_and_stops_the_bleeding(tech_level, minutes):
    patient = Patient(tech_level=tech_level).give(3).give(3).do("stabilize", skill=12)
    assert len(patient.wait(60 * minutes - 1).rates) == 2
    assert patient.wait(1, dice=[12]).rates == []


@pytest.mark.parametrize("kind", ["first_aid", "stabilize"])
def test_there_is_one_attempt_until_a_new_wound(kind):
    patient = Patient().give(3).do(kind, skill=12).wait(minutes=10, dice=[13])
    assert patient.rates == ["1 FP every hour"]
    with pytest.raises(RuleError, match="does not apply"):
        patient.do(kind, skill=12)
    assert not patient.hit("1 pi", "left_foot").offers(kind)  # A Scratch that does not bleed.
    assert patient.hit("1 cut").offers(kind)


@pytest.mark.parametrize(
    ("kind", "rates"),
    [("first_aid", ["1 FP every 2 minutes", "1 FP every 6 hours"]), ("stabilize", ["1 FP every 2 minutes"])],
)
def test_a_new_attempt_covers_only_the_new_wounds(kind, rates):
    patient = Patient().give(10).do(kind, skill=12)
    play.answer_roll(patient.case, *under_way(patient.case), Answer(total=11))
    patient.give(3, location="left_foot").do(kind, skill=12)
    [attempt] = under_way(patient.case)
    assert attempt.event.check(patient.case).target == 12  # Nothing off for the old Critical wound.
    play.answer_roll(patient.case, attempt, Answer(total=12))
    assert patient.rates == rates


def test_a_second_bandage_does_not_slow_the_first_wound_again():
    patient = Patient().give(5).do("first_aid", skill=12).wait(minutes=1, dice=[12])
    patient.give(3, location="left_foot").do("first_aid", skill=12).wait(minutes=1, dice=[12])
    assert patient.rates == ["1 FP every hour", "1 FP every 6 hours"]


def test_surgery_takes_an_hour_and_can_be_tried_again():
    patient = Patient().give(3).do("surgery", skill=12).wait(hours=1, dice=[13, 11])
    assert patient.blood == 1
    assert patient.do("surgery", skill=12).wait(hours=1, dice=[12]).rates == []


def test_first_aid_cannot_stop_a_hemorrhage():
    patient = hemorrhaging()
    assert not patient.offers("first_aid")
    assert "hemorrhage" in patient.give(3).do("stabilize", skill=16).wait(minutes=10, dice=[9]).conditions


def test_surgery_and_magic_stop_a_hemorrhage():
    assert "hemorrhage" not in hemorrhaging().do("surgery", skill=16).wait(hours=1, dice=[12]).conditions
    assert "hemorrhage" not in hemorrhaging().do("stop_bleeding").conditions
    assert "hemorrhage" not in hemorrhaging().do("heal", points=1).conditions


def test_a_transfusion_restores_blood_and_not_other_fatigue():
    patient = Patient().do("set_bloodloss", points=6).do("spend_fatigue", points=2)
    assert patient.do("transfusion", points=2).blood == 4
    assert (patient.do("transfusion").bloodloss, patient.fatigue.lost) == (None, 2)


def test_healing_takes_points_off_the_chosen_wound():
    patient = Patient().give(9).give(3)
    patient.do("heal", points=4, wound=patient.wounds[0].number)
    assert [(wound.level, wound.points) for wound in patient.wounds] == [("major", 5), ("moderate", 3)]


def test_healing_with_no_wound_chosen_starts_at_the_worst():
    patient = Patient().give(3).give(9).do("heal", points=10)
    assert (patient.wound.level, patient.wound.points) == ("minor", 2)


def test_a_wound_changed_by_hand_takes_its_new_severity():
    patient = Patient(hp=20).give(5, location="left_hand")
    patient.do("change_injury", wound=patient.wound.number, points=10)
    assert (patient.levels, patient.rates) == (["major"], ["1 FP every 10 minutes"])
    assert "crippled" in patient.conditions
    with pytest.raises(RuleError, match="at least 2 HP"):
        patient.do("change_injury", wound=patient.wound.number, points=1)


def test_bleeding_added_by_hand_allows_first_aid_again():
    patient = Patient().give(3).do("stabilize", skill=12).wait(minutes=10, dice=[10])
    assert "bleeding" not in patient.conditions
    assert patient.do("add_condition", condition="bleeding").offers("stabilize")

import pytest

from injuries.rules.duration import DAY, HOUR, MINUTE
from injuries.rules.errors import RuleError
from tests.rules.semi_cumulative.patients import AT_HP_16, Patient

INTERVALS = list(zip(AT_HP_16.values(), [DAY, 6 * HOUR, HOUR, 10 * MINUTE, 2 * MINUTE, 30, 5], strict=True))


@pytest.mark.parametrize(("points", "seconds"), INTERVALS)
def test_failed_rolls_cost_a_point_each_interval(points, seconds):
    patient = Patient(hp=16).give(points).wait(seconds - 1, dice=[11] * ((seconds - 1) // HOUR))
    assert patient.blood == 0
    assert patient.wait(1, dice=[11]).blood == 1


@pytest.mark.parametrize(("points", "seconds"), INTERVALS)
def test_a_hemophiliac_gets_no_roll_and_is_always_tracked(points, seconds):
    patient = Patient(hp=16, hemophilia=True, settings={"track_slight_bleeding": False}).give(points)
    assert patient.wait(seconds - 1).blood == 0
    assert patient.wait(1).blood == 1


@pytest.mark.parametrize(
    ("damage", "bite", "bleeds"),
    [
        ("1 cut", False, True),
        ("1 pi", False, False),
        ("1 cr", True, True),
        ("2 pi", False, True),
        ("2 burn", False, True),
        ("4 cr", False, True),
        ("16 tox", False, False),
    ],
)
def test_which_wounds_bleed(damage, bite, bleeds):
    assert bool(Patient(hp=16).hit(damage, bite=bite).rates) is bleeds


def test_no_blood_and_the_setting_leave_wounds_dry():
    assert Patient(no_blood=True).give(9).rates == []
    assert Patient(settings={"track_slight_bleeding": False}).give(2).give(3).rates == ["1 FP every hour"]


def test_each_wound_bleeds_by_itself_and_hard_to_kill_helps():
    assert Patient(hard_to_kill=2).give(5).give(5).give(5).wait(minutes=10, dice=[12, 13, 13]).blood == 2


def test_two_successes_in_a_row_slow_it():
    patient = Patient().give(5).wait(minutes=30, dice=[10, 11, 10])
    assert (patient.blood, patient.rates) == (1, ["1 FP every 10 minutes"])
    assert patient.wait(minutes=10, dice=[10]).rates == ["1 FP every hour"]
    assert patient.wait(hours=1, dice=[10]).rates == ["1 FP every hour"]


def test_a_critical_success_slows_it_at_once():
    assert Patient().give(5).wait(minutes=10, dice=[4]).rates == ["1 FP every hour"]


def test_it_stops_at_a_rate_where_its_type_does_not_bleed():
    assert Patient().give(3, "cr").wait(hours=1, dice=[4]).rates == []
    assert Patient().give(3, "pi").wait(hours=1, dice=[4]).rates == ["1 FP every 6 hours"]


def test_one_success_spares_a_slight_wound_its_interval_and_any_second_stops_it():
    patient = Patient().give(2).wait(hours=6, dice=[11, 10, 11, 11, 11, 11])
    assert patient.blood == 0
    assert patient.wait(hours=6, dice=[11] * 6).blood == 1
    assert patient.wait(hours=1, dice=[10]).rates == []


def test_bleeding_is_never_worse_than_the_wound():
    assert Patient().give(10).do("heal", points=7).rates == ["1 FP every hour"]


def test_the_clock_halts_at_zero_fp_and_again_before_the_first_roll_to_collapse():
    patient = Patient(hemophilia=True).give(40)
    assert patient.wait(days=1, halt="emergencies").stop.reason == "bled down to 0 FP"
    assert patient.wait(days=1, halt="emergencies").stop.reason == "is close to bleeding to death"
    assert patient.blood == 19
    assert patient.wait(days=1, halt="emergencies").owed == ["collapse"]
    assert patient.roll("collapse", 15).facts[-1] == "died of blood loss"


def test_bleeding_added_by_hand_runs_until_removed():
    patient = Patient().do("add_condition", condition="bleeding").wait(hours=1, dice=[11])
    patient.do("remove_condition", condition=patient.case.condition("bleeding").number)
    assert patient.wait(hours=9).blood == 1


def test_the_bloodless_cannot_be_marked_as_bleeding():
    with pytest.raises(RuleError, match="no blood"):
        Patient(no_blood=True).do("add_condition", condition="hemorrhage")

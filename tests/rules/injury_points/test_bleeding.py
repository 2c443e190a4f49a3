import pytest

from injuries.rules.duration import HOUR, MINUTE
from tests.rules.injury_points.patients import burned, explained, patient, spurting, treated


def lost(scene):
    return scene.case.blood_lost


def bleeding_inside(total, **sheet):
    return burned(6, **sheet).roll("internal_bleeding", total).pass_all()


@pytest.mark.parametrize(
    ("damage", "bleeds"),
    [("1 pi", False), ("2 pi", True), ("2 cut", True), ("1 imp", True), ("5 cr", False), ("5 burn", False)],
)
def test_light_or_worse_sharp_wounds_bleed(damage, bleeds):
    assert ("bleeding" in patient().hit(damage).conditions) == bleeds


def test_no_blood_stops_all_bleeding():
    golem = patient(no_blood=True).hit("8 pi").roll("fracture", 17)
    assert (golem.owed, golem.conditions) == (["shock"], {"fracture"})


def test_a_failed_roll_costs_a_point_each_minute():
    barney = patient().hit("2 cut").wait(59)
    assert lost(barney.wait(1, dice=[11])) == 1
    assert lost(barney.wait(minutes=1, dice=[10])) == 1


def test_the_penalty_is_a_fifth_of_all_wounds_and_not_of_bruises():
    barney = patient().hit("4 pi").hit("5 cr", lethality=5)
    assert lost(barney.wait(minutes=1, dice=[10])) == 0
    assert lost(barney.hit("1 burn").wait(minutes=1, dice=[10])) == 1


def test_three_successes_in_a_row_stop_it():
    barney = patient().hit("2 cut").wait(minutes=5, dice=[9, 9, 11, 9, 9])
    assert "bleeding" in barney.conditions
    assert barney.wait(hours=1, dice=[9]).conditions == set()


def test_a_new_wound_starts_the_three_over():
    barney = patient().hit("2 pi").wait(minutes=2, dice=[9, 9]).hit("2 pi")
    assert "bleeding" in barney.wait(minutes=2, dice=[9, 9]).conditions


def test_it_costs_at_most_the_size_of_its_wounds():
    barney = patient().hit("2 pi").wait(hours=1, dice=[11, 11])
    assert (lost(barney), barney.conditions) == (2, set())


def test_a_house_rule_lifts_that_limit():
    barney = patient(settings={"limit_bleeding": False}).hit("2 pi").wait(minutes=3, dice=[11, 11, 11])
    assert (lost(barney), barney.conditions) == (3, {"bleeding"})


def test_a_hit_that_is_marked_as_not_bleeding_breaks_a_bone_and_spills_no_blood():
    assert patient().hit("1 imp", no_bleeding=True).conditions == set()
    barney = patient().hit("6 pi", no_bleeding=True)
    assert barney.owed == ["fracture", "shock"]
    assert (barney.roll("fracture", 13).owed, barney.conditions) == (["shock"], {"fracture"})


@pytest.mark.parametrize(
    ("total", "seconds"), [(11, 20 * MINUTE), (13, 20 * MINUTE), (14, 2 * MINUTE), (16, 2 * MINUTE), (17, 20)]
)
def test_severe_bleeding_rates(total, seconds):
    barney = spurting(total, 2).wait(seconds - 1)
    assert lost(barney) == 0
    assert lost(barney.wait(1, dice=[11] if total < 14 else [])) == 1


def test_fast_bleeding_rolls_to_slow_every_ten_minutes_and_keeps_its_die():
    barney = spurting(14, 4).wait(minutes=20, dice=[11, 10])
    assert (lost(barney), explained(barney, "severe_bleeding")) == (5, "1 IP every 40 minutes")


@pytest.mark.parametrize(("total", "reopens"), [(10, False), (11, True)])
def test_severe_bleeding_clots_and_strain_may_reopen_it(total, reopens):
    barney = spurting(11, 1).wait(minutes=50, dice=[10])
    assert (lost(barney), "severe_bleeding" in barney.conditions) == (1, False)
    barney.do("strain").roll("severe_bleeding", total)
    assert ("severe_bleeding" in barney.conditions, "clotted" in barney.conditions) == (reopens, not reopens)


@pytest.mark.parametrize(
    ("total", "pace"), [(13, "1 IP every 6 minutes"), (12, "1 IP every hour"), (4, "held by pressure")]
)
def test_direct_pressure_slows_it_while_it_is_kept_up(total, pace):
    barney = spurting(14, 6, "torso")
    assert not barney.offers("tourniquet")
    treated(barney, "direct_pressure", total, wound=barney.wound.number)
    assert explained(barney, "severe_bleeding") == pace


def test_bleeding_that_pressure_held_resumes_when_it_is_released():
    barney = spurting(11, 1, "torso")
    treated(barney, "direct_pressure", 12, wound=barney.wound.number).wait(hours=5)
    assert lost(barney) == 0
    assert lost(barney.do("release_pressure", wound=barney.wound.number).wait(minutes=10, dice=[11])) == 1


def test_a_tourniquet_stops_a_limbs_severe_bleeding():
    barney = spurting(14, 6)
    assert "severe_bleeding" in treated(barney, "tourniquet", 13, wound=barney.wound.number).conditions
    assert lost(treated(barney, "tourniquet", 12, wound=barney.wound.number).wait(minutes=30)) == 0


@pytest.mark.parametrize(
    ("total", "seconds"), [(11, 2 * HOUR), (13, 2 * HOUR), (14, HOUR), (16, HOUR), (17, 30 * MINUTE)]
)
def test_internal_bleeding_rates(total, seconds):
    barney = bleeding_inside(total).wait(seconds - 1)
    assert lost(barney) == 0
    assert lost(barney.wait(1, dice=[11])) == 1


def test_internal_bleeding_slows_to_eight_hours_and_never_stops():
    barney = bleeding_inside(11).wait(hours=2 + 4 + 8, dice=[10, 10])
    assert (lost(barney), explained(barney, "internal_bleeding")) == (3, "1 IP every 8 hours")


def test_each_wound_bleeds_by_itself():
    barney = bleeding_inside(11).hit("6 burn").roll("internal_bleeding", 14).pass_all()
    assert lost(barney.wait(hours=2, dice=[11, 11, 11])) == 3


@pytest.mark.parametrize(("before", "target"), [(4, None), (5, 7), (6, 6), (9, 2)])
def test_from_serious_each_point_lost_rolls_for_shock(before, target):
    barney = (
        patient().hit("2 pi").do("set_bloodloss", points=before).wait(59).end_round().roll("bleeding", 11)
    )
    assert (barney.target("shock") if barney.owed else None) == target


def test_bloodloss_weakens_the_shock_roll_of_a_wound():
    assert patient().do("set_bloodloss", points=4).hit("7 burn").target("shock") == 7


def test_the_twentieth_point_stops_the_heart_after_a_halt():
    barney = patient().hit("2 pi").do("set_bloodloss", points=19).wait(hours=1, halt="emergencies")
    assert barney.stop.reason == "is about to bleed to death"
    assert "cardiac_arrest" in barney.roll("bleeding", 11).conditions
    assert barney.wait(minutes=4).facts[-1] == "died of blood loss"


def test_a_seep_that_the_body_keeps_up_with_costs_nothing_for_years():
    # At TL 10, HT 14 makes the 3 IP a day that the slowest internal bleeding loses.
    barney = bleeding_inside(15, ht=14, tech_level=10).wait(hours=6, dice=[10, 10])
    assert explained(barney, "internal_bleeding") == "no faster than new blood is made"
    barney.wait(days=3650)
    assert (lost(barney), barney.dues, barney.stop, barney.offers("surgery")) == (0, [], None, True)
    assert lost(barney.do("set_activity", activity="light").wait(hours=8)) == 1


@pytest.mark.parametrize(("ht", "bloodloss", "after"), [(13, 2, 3), (14, 5, 5), (14, 6, 7)])
def test_a_seep_goes_on_in_a_slower_body_or_one_that_has_lost_much(ht, bloodloss, after):
    barney = bleeding_inside(15, ht=ht, tech_level=10).wait(hours=6, dice=[10, 10])
    barney.do("set_bloodloss", points=bloodloss).wait(hours=8, dice=[5] if after > 5 else [])
    assert lost(barney) == after


@pytest.mark.parametrize(("recovered_to", "alarms"), [(6, 1), (5, 2)])
def test_critical_bloodloss_is_an_emergency_again_only_after_a_real_recovery(recovered_to, alarms):
    barney = patient(physical_will=20).hit("2 pi")
    for _ in range(2):
        barney.do("set_bloodloss", points=9).wait(minutes=1, dice=[11, 5])
        barney.do("set_bloodloss", points=recovered_to)
    assert barney.facts.count("reached Critical bloodloss") == alarms


def test_regular_bleeding_is_marked_where_a_wound_still_bleeds():
    barney = patient().hit("2 cut", "left_arm").hit("2 cut", "torso")
    barney.do("heal", points=1, wound=barney.wounds[0].number)
    assert [key for key, spot in barney.overview.spots.items() if spot.bleeding] == ["torso"]


@pytest.mark.parametrize("kind", ["bleeding", "severe_bleeding", "internal_bleeding"])
def test_lost_blood_has_no_date_while_more_is_being_lost(kind):
    barney = patient().do("set_bloodloss", points=2)
    assert "made up by Day 4" in barney.overview.summary.gauges[0].text  # 0.71 IP a day
    barney.do("add_condition", condition=kind, location="torso", dice=[3] * (kind == "severe_bleeding"))
    assert barney.overview.summary.gauges[0].text == "2 IP, Light (BloodL2)"

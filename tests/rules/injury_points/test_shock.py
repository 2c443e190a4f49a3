import pytest

from tests.rules.injury_points.patients import burned, explained, in_shock, patient, treated

STATES = {"shock", "semi_conscious", "unconscious"}


def stable_in_shock(**sheet):
    return in_shock(**sheet).end_fight().wait(minutes=1, dice=[4])


def critical():
    """The shock rolls are at 10."""
    return burned(10, physical_will=14).pass_all()


@pytest.mark.parametrize(
    ("total", "state"),
    [(10, set()), (11, {"shock"}), (14, {"shock"}), (15, {"semi_conscious"}), (17, {"unconscious"})],
)
def test_the_shock_roll(total, state):
    assert burned(6).roll("shock", total).conditions == state


@pytest.mark.parametrize(
    ("sheet", "target"),
    [
        ({"ht": 12}, 10),
        ({"physical_will": 13}, 11),
        ({"high_pain_threshold": True}, 9),
        ({"low_pain_threshold": True}, 7),
        ({"hard_to_subdue": 2}, 10),
    ],
)
def test_its_modifiers(sheet, target):
    assert burned(8, **sheet).target("shock") == target


def test_new_rolls_in_shock_are_at_minus_two_but_shock_does_not_double():
    barney = in_shock().hit("6 burn")
    assert barney.target("shock") == 8
    assert explained(barney.roll("shock", 9), "shock") == "Running on adrenaline"


def test_adrenaline_lasts_six_seconds_for_each_ht():
    barney = in_shock(ht=11).wait(65)
    assert barney.penalties == [-3, -2]
    assert barney.wait(1).penalties == [-3, -4]


@pytest.mark.parametrize(
    ("total", "state"),
    [(4, {"shock", "stable"}), (10, {"shock"}), (11, {"semi_conscious"}), (17, {"unconscious"})],
)
def test_the_giddy_roll_each_minute(total, state):
    assert in_shock().end_fight().wait(59).end_round().roll("giddiness", total).conditions == state


@pytest.mark.parametrize(("total", "falls"), [(7, False), (8, True)])
def test_moving_about_takes_a_dx_roll(total, falls):
    assert not in_shock().offers("stay_upright")
    barney = in_shock(dx=14).end_fight().do("stay_upright").roll("stay_upright", total)
    assert ("prone" in barney.conditions) == falls


def test_recovery_takes_a_point_an_hour_and_then_18_less_ht_hours():
    barney = stable_in_shock().wait(hours=4, dice=[10, 11, 10, 10])
    assert barney.wait(-1, hours=8).penalties == [-3, -1]
    assert barney.wait(1).conditions == set()


@pytest.mark.parametrize(
    ("regimen", "target"), [({}, 10), ({"care": "first_aid"}, 12), ({"poor_conditions": 3}, 7)]
)
def test_care_and_conditions_modify_recovery(regimen, target):
    assert (
        stable_in_shock().do("set_activity", **regimen).wait(3599).end_round().target("shock_recovery")
        == target
    )


def test_damage_and_stress_end_stability():
    for upset in (lambda scene: scene.hit("1 burn"), lambda scene: scene.do("stress")):
        barney = upset(stable_in_shock().wait(hours=1, dice=[10]))
        assert (barney.conditions, barney.penalties) == ({"shock"}, [-3, -4])


def test_the_dead_neither_turn_giddy_nor_lose_stability():
    for barney in (in_shock(), stable_in_shock()):
        barney.do("add_condition", condition="dead").hit("1 burn").end_fight()
        assert barney.facts[-1] == "took a Trivial wound to the torso"


def test_a_blow_that_armor_stops_does_not():
    assert "stable" in stable_in_shock().hit("3 pi", dr=3).conditions


@pytest.mark.parametrize(("tech_level", "minutes"), [(4, 30), (7, 20), (8, 10)])
def test_treating_shock_pauses_its_rolls_and_stabilizes(tech_level, minutes):
    barney = treated(in_shock(tech_level=tech_level), "treat_shock", 12, minutes=minutes)
    assert barney.conditions == {"shock", "stable"}
    assert barney.wait(3599).end_round().target("shock_recovery") == 12


def test_the_rolls_resume_when_treatment_fails():
    assert treated(in_shock(), "treat_shock", 13, minutes=10).wait(59).end_round().owed == ["giddiness"]


def test_a_critical_wound_rolls_every_ten_turns_until_a_critical_success():
    barney = critical().wait(9).end_round()
    assert barney.target("critical_wound") == 10
    assert barney.roll("critical_wound", 10).wait(minutes=30, dice=[10, 4]).conditions == set()


def test_bandaging_ends_those_rolls_but_acting_still_provokes_one():
    barney = critical().do("first_aid", skill=12).wait(minutes=30, dice=[10] * 5 + [12])
    assert barney.do("act").target("shock") == 10


def test_they_end_below_critical_and_stop_for_the_semi_conscious():
    barney = critical()
    assert barney.do("change_injury", wound=barney.wound.number, points=9).wait(minutes=1).owed == []
    assert critical().wait(59, dice=[15, 10]).conditions & STATES == {"semi_conscious"}


def test_a_critical_bruise_rolls_only_once():
    assert patient().hit("12 cr", lethality=5).pass_all().wait(minutes=1).owed == []


def test_mistreating_a_crippled_limb_rolls_for_shock():
    barney = burned(5, "left_knee").pass_all().do("mistreat_limb", location="left_knee")
    assert barney.target("mistreatment") == 9
    assert "shock" in barney.roll("mistreatment", 10).conditions


def test_pushing_through_critical_fatigue_gets_harder_and_can_cause_shock():
    assert not patient().do("spend_fatigue", points=9).offers("push_on")
    barney = patient().do("spend_fatigue", points=10).do("push_on").roll("push_on", 10).do("push_on")
    assert barney.target("push_on") == 9
    assert barney.roll("push_on", 16).conditions == set()
    assert barney.do("push_on").roll("push_on", 18).conditions == {"shock"}


def test_the_paralyzed_make_no_roll_to_stay_upright():
    barney = in_shock().end_fight()
    assert barney.offers("stay_upright")
    assert not barney.do("add_condition", condition="paralyzed").offers("stay_upright")

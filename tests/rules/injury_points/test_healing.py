import pytest

from injuries.rules import play
from injuries.rules.duration import DAY, HOUR
from tests.rules.injury_points.patients import described, patient


def wounded(points, location="torso", type="cr", **sheet):
    return patient(**sheet).do("add_wound", points=points, location=location, type=type)


def rate(scene):
    return described(scene).outlook.split()[0]


def test_a_medium_wound_has_a_point_left_after_a_week_and_is_gone_on_day_eight():
    barney = wounded(5)
    assert (rate(barney), described(barney).healed_at) == ("0.71", 8 * DAY)
    assert (barney.wait(days=7).wound.points, barney.wound.level) == (1, "trivial")
    assert barney.wait(DAY - 1).wounds
    assert (barney.wait(1).wounds, barney.dues) == ([], [])
    assert barney.facts[-1] == "healed fully from the wound to the torso"


@pytest.mark.parametrize(
    ("points", "sheet", "daily"),
    [
        (6, {}, "0.36"),
        (10, {"ht": 12}, "0.17"),
        (5, {"rapid_healing": True}, "1.43"),
        (5, {"slow_healing": True}, "0.36"),
        (6, {"ht": 7, "slow_healing": True}, "0.13"),
    ],
)
def test_the_rate_is_rounded_half_up_once(points, sheet, daily):
    assert rate(wounded(points, **sheet)) == daily


@pytest.mark.parametrize(
    ("tech_level", "times"),
    [(3, 1), (8, 1), (9, 2), (10, 3), (11, 4), (12, 5), (13, 6), (14, 8), (15, 10), (16, 10)],
)
def test_technology_multiplies_it(tech_level, times):
    assert rate(wounded(5, ht=14, tech_level=tech_level)) == f"{times}.00"


@pytest.mark.parametrize(("tech_level", "daily"), [(7, "0.43"), (8, "0.57"), (9, "1.43")])
@pytest.mark.parametrize(
    ("location", "type"), [("vitals", "cr"), ("skull", "cr"), ("eye", "cr"), ("torso", "burn")]
)
def test_organs_and_burns_heal_slower(location, type, tech_level, daily):
    assert rate(wounded(5, location, type, tech_level=tech_level)) == daily


@pytest.mark.parametrize(
    ("regimen", "ht", "daily"),
    [
        ({"activity": "light"}, 10, "0.57"),
        ({"activity": "strenuous"}, 10, "0.43"),
        ({"care": "physician"}, 10, "0.79"),
        ({"care": "first_aid"}, 10, "0.71"),
        ({"poor_conditions": 1}, 10, "0.57"),
        ({"activity": "strenuous"}, 3, "0.07"),
    ],
)
def test_activity_and_care_modify_ht(regimen, ht, daily):
    assert rate(wounded(5, ht=ht).do("set_activity", **regimen)) == daily


def test_the_rate_follows_the_original_level():
    barney = wounded(6).wait(days=9)
    assert (barney.wound.level, rate(barney), described(barney).healed_at) == ("light", "0.36", 17 * DAY)


def test_a_change_of_circumstances_keeps_what_has_built_up():
    barney = wounded(1).wait(hours=36).do("set_activity", activity="strenuous")
    assert described(barney).healed_at == 2 * DAY  # 0.71 + 0.43


def test_wounds_heal_in_parallel_each_from_its_own_hour():
    barney = wounded(2).wait(hours=5).do("add_wound", points=2, location="torso")
    assert [wound.points for wound in barney.wait(hours=43).wounds] == [1, 2]
    assert [wound.points for wound in barney.wait(hours=5).wounds] == [1, 1]


def test_bruises_heal_by_the_hour():
    barney = patient().hit("5 cr", lethality=5)
    assert described(barney).healed_at == 8 * HOUR
    assert barney.wait(hours=7).bruises[0].points == 1
    assert barney.wait(hours=1).bruises == []


def test_blood_comes_back_as_a_light_wound_whatever_was_lost():
    barney = patient().do("set_bloodloss", points=12)
    assert barney.wait(days=16).bloodloss.points == 1
    assert barney.wait(days=1).bloodloss is None


def test_time_spent_frozen_heals_nothing():
    barney = wounded(5).do("set_bloodloss", points=5)
    barney.world.now += 100 * DAY + HOUR
    play.thaw(barney.case, 100 * DAY + HOUR)
    assert (barney.wait(-1, days=8).wound.points, barney.bloodloss.points) == (1, 1)
    assert (barney.wait(1).wounds, barney.bloodloss) == ([], None)


def test_rapid_and_slow_healing_exclude_each_other():
    with pytest.raises(ValueError, match="not both"):
        patient(rapid_healing=True, slow_healing=True)

import pytest

from injuries.rules.duration import DAY, HOUR, MINUTE, WEEK
from injuries.rules.errors import RuleError
from tests.rules.hit_points.patients import hp, hurt, patient


def test_bandaging_restores_one_hp_once():
    scene = hurt(5).do("bandage").wait(minutes=1)
    assert (hp(scene), scene.offers("bandage")) == (6, False)
    assert scene.hit("1 cr").offers("bandage")


@pytest.mark.parametrize(
    ("tech_level", "minutes", "restored"),
    list(zip(range(11), [30] * 5 + [20] * 3 + [10] * 3, [2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 7], strict=True)),
)
def test_first_aid_by_tech_level(tech_level, minutes, restored):
    scene = hurt(9, tech_level=tech_level).do("first_aid", healer=patient(first_aid=12))
    assert hp(scene.wait(-1, minutes=minutes).wait(1, dice=[12, 6])) == 1 + restored


@pytest.mark.parametrize(("dice", "left"), [([12, 1], 6), ([4], 8), ([13], 5), ([18], 3)])
def test_first_aid_outcomes(dice, left):
    scene = hurt(5, tech_level=3).do("first_aid", skill=12).wait(minutes=30, dice=dice)
    assert (hp(scene), scene.offers("first_aid")) == (left, False)


def test_first_aid_includes_the_point_for_bandaging():
    scene = hurt(8).do("bandage").wait(minutes=1).do("first_aid", skill=12).wait(minutes=10, dice=[10, 4])
    assert hp(scene) == 6


def test_first_aid_restores_only_what_was_lost_since_the_last():
    scene = hurt(8).do("first_aid", skill=12).wait(minutes=10, dice=[10, 1]).hit("2 cr")
    assert hp(scene.do("first_aid", skill=12).wait(minutes=10, dice=[10, 6])) == 3


def test_first_aid_needs_a_skill():
    with pytest.raises(RuleError, match="no First Aid"):
        hurt(5).do("first_aid", healer=patient())


def test_healing_comes_off_the_oldest_wound_unless_one_is_chosen():
    scene = patient().hit("2 cr", "left_arm").hit("3 cr").hit("3 cr", "left_leg").do("heal", points=3)
    assert [(each.location, each.points) for each in scene.wounds] == [("torso", 2), ("left_leg", 3)]
    scene.do("heal", points=4, wound=scene.wounds[1].number)
    assert (scene.wound.location, scene.wound.points) == ("torso", 1)
    assert hp(scene.do("heal", points=50)) == 10


def test_a_day_of_rest_gives_a_roll():
    scene = hurt(5).wait(days=3, dice=[10, 11, 9])
    assert hp(scene) == 7
    assert hp(scene.do("set_care", resting=False).wait(weeks=4)) == 7


def test_a_physician_and_rapid_healing_help_the_daily_roll():
    assert hp(hurt(5, tech_level=3).do("set_care", physician=12).wait(days=2, dice=[11, 12])) == 6
    assert hp(hurt(5, rapid_healing=True).wait(days=2, dice=[15, 16])) == 6


@pytest.mark.parametrize(
    ("tech_level", "interval"),
    [
        (1, WEEK),
        (3, WEEK),
        (4, 3 * DAY),
        (5, 2 * DAY),
        (6, DAY),
        (8, DAY),
        (9, DAY // 2),
        (10, DAY // 3),
        (11, DAY // 4),
        (12, DAY // 5),
    ],
)
def test_how_often_a_physician_rolls(tech_level, interval):
    scene = hurt(5, tech_level=tech_level).do("set_care", resting=False, physician=12)
    assert hp(scene.wait(interval - 1).wait(1, dice=[12])) == 6


def test_there_is_no_physicians_roll_at_tech_level_zero():
    assert hp(hurt(5, tech_level=0).do("set_care", resting=False, physician=12).wait(weeks=4)) == 5


@pytest.mark.parametrize(("total", "left"), [(4, 7), (13, 5), (18, 4)])
def test_a_physicians_criticals(total, left):
    assert hp(hurt(5).do("set_care", resting=False, physician=12).wait(days=1, dice=[total])) == left


@pytest.mark.parametrize(("most", "times"), [(19, 1), (20, 2), (29, 2), (30, 3)])
def test_all_healing_is_multiplied_for_high_hp(most, times):
    scene = hurt(18, hp=most).do("first_aid", skill=12).wait(minutes=10, dice=[10, 2])
    scene.do("heal", points=1).do("set_care", physician=12).wait(days=1, dice=[10, 10])
    assert hp(scene) == most - 18 + 5 * times


def test_the_gauge_changes_hp_exactly():
    assert hp(patient(hp=30).do("lose_hp", points=5).do("regain_hp", points=2)) == 27


@pytest.mark.parametrize(
    ("speed", "interval", "points"),
    [
        ("slow", 12 * HOUR, 1),
        ("regular", HOUR, 1),
        ("fast", MINUTE, 1),
        ("very_fast", 1, 1),
        ("extreme", 1, 10),
    ],
)
def test_regeneration(speed, interval, points):
    scene = hurt(12, hp=15, regeneration=speed).wait(interval - 1)
    assert hp(scene) == 3
    assert hp(scene.wait(1)) == 3 + points


def test_the_sheet_estimates_when_each_wound_is_gone():
    case = hurt(2).do("add_wound", points=3).case
    assert [case.ruleset.describe(case, each).healed_at for each in case.wounds] == [4 * DAY, 10 * DAY]


def test_first_aid_that_adds_nothing_to_the_bandage_says_so():
    fighter = hurt(4).do("bandage").wait(minutes=1).do("first_aid", skill=12).wait(minutes=10, dice=[10, 1])
    assert (hp(fighter), fighter.facts[-1]) == (7, "regained no more HP from first aid")


def test_no_wound_is_forecast_to_heal_before_the_first_recovery_roll():
    giant = hurt(1, hp=100)  # 5 HP a day on average, but all of it at the day's end
    assert giant.case.ruleset.describe(giant.case, giant.wound).healed_at == DAY


def test_a_physician_under_skill_twelve_adds_nothing_to_the_daily_roll():
    assert hp(hurt(5, tech_level=3).do("set_care", physician=11).wait(days=1, dice=[11])) == 5


def test_very_rapid_healing_restores_two():
    assert hp(hurt(5, very_rapid_healing=True).wait(days=2, dice=[15, 16])) == 7


def test_regeneration_includes_rapid_healing():
    assert hp(hurt(5, regeneration="slow").wait(days=1, dice=[15])) == 8

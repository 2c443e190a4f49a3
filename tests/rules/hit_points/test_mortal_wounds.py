import pytest

from injuries.rules.duration import DAY, HOUR, MINUTE
from tests.rules.hit_points.patients import hp, patient


def dying(**sheet):
    """At -10 HP, and mortally wounded."""
    return patient(**sheet).hit("20 cr").roll("death", 11).pass_all()


def bandaged():
    return dying().do("bandage").wait(minutes=1)


def test_a_bandage_and_first_aid_do_not_end_it():
    ann = bandaged().do("first_aid", skill=12).wait(minutes=10, dice=[10, 6])
    assert (hp(ann), ann.conditions) == (-4, {"mortally_wounded", "keeping_still"})
    assert ann.wait(minutes=19, dice=[11]).case.dead


def test_nor_do_they_end_a_coma():
    ann = patient().hit("20 cr").roll("death", 10).roll("knockdown", 15).wait(hours=12, dice=[11])
    assert ann.do("bandage").wait(hours=11).conditions == {"unconscious", "coma"}


@pytest.mark.parametrize(("total", "target"), [(10, 10), (11, 9)])
def test_recovery_takes_an_ht_roll_or_a_point_of_ht(total, target):
    ann = dying().do("heal", points=20).roll("lasting_harm", total).do("heal_fully")
    assert ann.hit("6 cr").target("knockdown") == target


def test_a_critical_success_leaves_them_helpless_until_above_zero():
    ann = dying().wait(minutes=30, dice=[4, 10]).do("heal", points=10)
    assert (ann.conditions, ann.offers("act_again"), ann.begin_turn().owed) == ({"incapacitated"}, False, [])
    assert ann.do("heal", points=1).conditions == set()


@pytest.mark.parametrize(
    ("tech_level", "care", "interval", "target"),
    [
        (5, {"physician": 14}, 30 * MINUTE, 10),
        (6, {"physician": 14}, HOUR, 14),
        (6, {"physician": 9}, HOUR, 10),
        (8, {"physician": 14, "life_support": True}, DAY, 14),
        (8, {"life_support": True}, 30 * MINUTE, 10),
    ],
)
def test_a_physician_keeps_them_alive_from_tech_level_six(tech_level, care, interval, target):
    ann = (
        dying(tech_level=tech_level).wait(minutes=10).do("set_care", **care).wait(days=2, halt="emergencies")
    )
    assert (ann.world.now, ann.target("mortal_wound")) == (interval, target)


def test_the_roll_is_due_at_once_if_the_physician_leaves_after_half_an_hour():
    assert dying().do("set_care", physician=14).wait(minutes=45).do("set_care").owed == ["mortal_wound"]


def test_hard_to_kill_that_makes_the_difference_leaves_them_seemingly_dead():
    ann = patient(hard_to_kill=2).hit("20 cr").roll("death", 12)
    assert ann.conditions == {"unconscious"}
    assert ann.wait(hours=12, dice=[10]).conditions == set()


@pytest.mark.parametrize(("tech_level", "target"), [(1, 8), (3, 9), (4, 10), (5, 12), (6, 14), (8, 16)])
def test_surgery_by_tech_level(tech_level, target):
    ann = dying(tech_level=tech_level, settings={"surgery_by_tech_level": True})
    ann.do("surgery", skill=14).wait(hours=1, dice=[10, 5, 10])
    assert [roll.target for roll in ann.case.log.rolls if roll.kind == "surgery"] == [target]


def test_failed_surgery_can_cost_three_dice():
    ann = dying(settings={"failed_surgery_injures": True}).do("surgery", skill=12)
    assert hp(ann.wait(hours=1, dice=[10, 13, 9, 10])) == -19


def test_removing_a_mistaken_hit_leaves_a_bandaged_mortal_wound():
    ann = bandaged().hit("3 cr").roll("death", 11)
    assert ann.case.dead
    assert ann.do("remove_injury", wound=ann.wounds[-1].number).conditions == bandaged().conditions


def test_removing_the_bandaged_wound_itself_ends_it_with_no_roll():
    ann = bandaged()
    assert (ann.do("remove_injury", wound=ann.wound.number).conditions, ann.owed) == (set(), [])


def test_shrinking_the_wound_takes_back_only_the_second_failure():
    ann = patient().hit("30 cr").roll("death", 11).roll("death", 12)
    assert ann.do("change_injury", wound=ann.wound.number, points=25).conditions >= {"mortally_wounded"}
    assert not ann.case.dead


def test_lost_ht_goes_with_its_own_wound_and_not_with_a_later_one():
    ann = dying().wait(minutes=30, dice=[4, 11])
    assert ann.do("remove_injury", wound=ann.wound.number).conditions == set()
    ann = dying().do("heal", points=20).roll("lasting_harm", 11).wait(1).hit("25 cr")
    assert ann.do("remove_injury", wound=ann.wound.number).conditions == {"lost_ht"}


def awake_below_zero():
    return patient().hit("12 cr").roll("knockdown", 15).wait(hours=1, dice=[10])


def test_somebody_who_wakes_below_zero_acts_with_no_more_rolls():
    ann = awake_below_zero().begin_turn().end_round().end_fight().wait(hours=1)
    assert (ann.conditions, ann.owed) == (set(), [])


def test_until_they_are_hurt_again():
    assert awake_below_zero().do("lose_hp").begin_turn().owed == ["consciousness"]
    ann = awake_below_zero().hit("1 cr").begin_turn()
    assert ann.owed == ["consciousness"]
    assert ann.do("remove_injury", wound=ann.wounds[-1].number).owed == []

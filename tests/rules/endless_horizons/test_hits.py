import pytest

from injuries.rules.errors import RuleError
from injuries.rules.rolls import Ruling
from tests.rules.endless_horizons.patients import hurt, needs, patient, totals


def test_derived_numbers():
    track = patient(str=7, dex=6, con=8).overview.summary.track
    assert (track["max_hp"], track["speed"], track["effort"]) == (40, 8, 20)
    assert totals(patient(hp=12, con=8)) == (12, 12)


def test_seven_damage_through_armor_two_to_the_torso():
    jack = patient(armor={"torso": 2}).hit("7 pi")
    assert (totals(jack), jack.owed, jack.target("wound")) == ((25, 35), ["wound"], 5)
    assert jack.case.log.facts[0].working == ("7 pi", "armor stops 2", "5 × 2 for the torso = 10")
    assert totals(jack.roll("wound", 2)) == (25, 32)
    assert (jack.wound.location, jack.wound.points, jack.wound.detail.wound_points) == ("torso", 10, 3)


@pytest.mark.parametrize(
    ("locations", "multiplier"),
    [
        ("skull eye face neck", 3),
        ("torso groin spine", 2),
        ("vitals", 6),
        ("left_arm right_elbow left_hand right_leg left_knee right_foot", 1),
    ],
)
def test_zones(locations, multiplier):
    for location in locations.split():
        assert patient().hit("4 pi", location).wound.points == 4 * multiplier


@pytest.mark.parametrize(
    ("dice", "location"),
    [
        *(([total], "vitals") for total in (2, 12)),
        ([3, 1], "right_leg"),
        ([4, 2], "left_leg"),
        *(([total], "torso") for total in (5, 6, 7)),
        ([8, 1], "right_arm"),
        ([9, 2], "left_arm"),
        *(([total], "skull") for total in (10, 11)),
    ],
)
def test_the_random_zone_table(dice, location):
    assert patient().hit("2 pi", "random", dice=dice).wound.location == location


def test_a_zone_that_the_body_lacks_is_its_center():
    assert patient(body="object").hit("1 pi", "random", dice=[10]).wound.location == "body"


@pytest.mark.parametrize(
    ("damage", "location", "lost"), [("9 cr", "torso", 18), ("10 cr", "vitals", 60), ("11 cut", "torso", 22)]
)
def test_what_reaches_the_vitals(damage, location, lost):
    wound = patient().hit(damage, "vitals").wound
    assert (wound.location, wound.points) == (location, lost)


def test_damage_with_no_zone_is_not_multiplied():
    assert patient(armor={"all": 3}).hit("6 tox", None).wound.points == 6
    assert patient(armor={"all": 3}).hit("6 burn", large_area=True).wound.points == 3


def test_armor_can_stop_it_all_and_a_divisor_cuts_it():
    jack = patient(armor={"torso": "2/3"}).hit("5 pi")
    assert (jack.wounds, jack.owed, jack.landed.result) == ([], [], "No injury")
    assert jack.hit("5(2) pi").wound.points == 6


def test_fatigue_damage_costs_effort():
    jack = patient().hit("4 fat", None)
    assert (jack.case.effort, jack.wounds, jack.owed) == (6, [], [])


@pytest.mark.parametrize(("roll", "maximum"), [(1, 30), (5, 34), (6, 35), (7, 35)])
def test_wound_points_are_the_margin_of_failure(roll, maximum):
    assert totals(patient().hit("6 pi").roll("wound", roll))[1] == maximum


def test_the_wound_check_adds_con_str_morale_and_perks_but_no_effort():
    jack = patient(con=7, str=4, morale=2, wound_bonus=3).hit("9 pi")
    assert needs(jack, "wound") == 3
    with pytest.raises(RuleError, match="no effort"):
        jack.roll("wound", 2, effort=1)


def test_a_natural_ten_or_one_decides_nothing():
    assert patient().hit("12 pi").roll("wound", 10).case.wound_points == 2
    assert patient(con=9).hit("5 pi").roll("wound", 1).case.wound_points == 0


def test_hp_drop_to_a_lowered_maximum():
    assert totals(patient(con=1, str=1).hit("2 pi", "left_arm").roll("wound", 1)) == (18, 18)


@pytest.mark.parametrize(("before", "damage", "dc"), [(2, 6, 4), (-1, 8, 9), (1, 2, 1)])
def test_the_dc_to_stay_conscious_is_the_hp_below_zero(before, damage, dc):
    assert hurt(35 - before).hit(f"{damage} cr", None).target("consciousness") == dc


def test_there_is_no_check_at_exactly_zero():
    assert hurt(30).hit("5 cr", None).owed == ["wound"]


def test_each_hit_below_zero_has_its_own_check():
    jack = hurt(35).hit("2 cr", None).hit("3 cr", None)
    assert jack.target("consciousness") == 2
    assert jack.roll("consciousness", 2).target("consciousness") == 5


def test_failing_it_knocks_out_and_the_unconscious_roll_no_more():
    jack = hurt(33).hit("6 cr", None).roll("wound", 10).roll("consciousness", 3)
    assert jack.conditions == {"unconscious"}
    assert jack.hit("1 cr", None).owed == ["wound"]


def test_effort_helps_to_stay_conscious():
    jack = hurt(35, con=6, str=4, morale=1).hit("9 cr", None)
    with pytest.raises(RuleError, match="at most 10"):
        jack.roll("consciousness", 5, effort=11)
    jack.roll("consciousness", 5, effort=3)
    assert (jack.conditions, jack.case.effort) == (set(), 7)


@pytest.mark.parametrize(
    ("hp", "damage", "dead"), [(35, 69, False), (35, 70, True), (10, 19, False), (10, 21, True)]
)
def test_death_at_minus_the_maximum(hp, damage, dead):
    jack = patient(hp=hp).hit(f"{damage} burn", None)
    assert (jack.case.dead, bool(jack.owed)) == (dead, not dead)


@pytest.mark.parametrize(("roll", "dead"), [(6, False), (5, True)])
def test_wounds_move_the_death_threshold(roll, dead):
    assert hurt(55).hit("10 cr", None).roll("wound", roll).case.dead == dead


def test_death_at_a_maximum_of_zero():
    assert not hurt(34, 34).case.dead
    assert (
        hurt(34, 34).hit("1 cr", None).roll("wound", ruling=Ruling.FAIL).facts[-1] == "died of their wounds"
    )


def test_a_death_that_the_gm_overrules_stays_undone_until_more_harm():
    jack = hurt(80)
    jack.do("remove_condition", condition=jack.case.condition("dead").number).do("heal", points=1)
    assert not jack.case.dead
    assert jack.hit("1 cr", None).case.dead


def test_removing_a_wound_by_hand_takes_its_wound_points_along():
    jack = hurt(10, 4)
    assert totals(jack.do("remove_injury", wound=jack.wound.number)) == (35, 35)


@pytest.mark.parametrize(
    ("armor", "working"), [(0, ("6(2) pi",)), (5, ("6(2) pi", "armor 5 counts as 2", "armor stops 2"))]
)
def test_a_divisor_is_in_the_working_only_where_it_matters(armor, working):
    assert patient().hit("6(2) pi", None, dr=armor).case.log.facts[0].working == working


@pytest.mark.parametrize(
    ("damage", "armor", "result"),
    [
        ("1 pi", 0, "No injury"),
        ("1 imp", 0, "No injury"),
        ("2 pi", 0, "12 HP lost"),
        ("4 pi+", 3, "No injury"),
        ("5 pi+", 3, "12 HP lost"),
        ("1 burn", 0, "6 HP lost"),
        ("12 cr", 3, "18 HP lost"),
        ("13 cr", 3, "60 HP lost"),
        ("7 cut", 6, "2 HP lost"),
        ("7 cut", 9, "No injury"),
    ],
)
def test_the_vitals_judge_what_is_left_after_their_armor(damage, armor, result):
    assert patient().hit(damage, "vitals", dr=armor).landed.result == result

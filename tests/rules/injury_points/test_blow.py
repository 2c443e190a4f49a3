import pytest

from injuries.rules.armor import DR
from injuries.rules.errors import RuleError
from tests.rules.injury_points.patients import burned, described, patient


def sizes(scene):
    """The IP of the wounds, and of the bruises."""
    return tuple(sum(each.points for each in injuries) for injuries in (scene.wounds, scene.bruises))


def test_a_cut_through_armor_leaves_a_wound_a_bruise_and_three_rolls():
    barney = patient(armor={"torso": "2/3"}).hit("9 cut")
    assert sizes(barney) == (6, 3)
    assert barney.landed.result == "Serious wound"
    assert barney.facts == [
        "took a Serious wound to the torso",
        "took a Light bruise to the torso",
        "began to bleed",
    ]
    assert barney.case.log.facts[0].working == (
        "9 cut",
        "hard DR stops 2",
        "soft DR turns 3 to bruising",
        "armor holed",
        "4 × 1.5 = 6",
        "6 against HP 10 is 6 IP",
    )
    assert barney.owed == ["fracture", "internal_bleeding", "shock"]


def test_a_bullet_sets_each_rolls_penalty():
    barney = patient(physical_will=11).hit("8 pi")
    assert [barney.target(kind) for kind in barney.owed] == [6, 8, 9]


@pytest.mark.parametrize(
    ("damage", "left", "holed"), [(4, (0, 2), False), (5, (0, 3), True), (6, (2, 3), True)]
)
def test_armor_is_holed_from_its_total_dr(damage, left, holed):
    barney = patient(armor={"torso": "2/3"}).hit(f"{damage} imp")
    assert sizes(barney) == left
    assert ("armor holed" in barney.case.log.facts[0].working) == holed


def test_spare_hard_dr_stops_non_lethal_damage():
    assert sizes(patient(armor={"torso": "3/0"}).hit("7 cr", lethality=4)) == (0, 4)


def test_a_divisor_divides_hard_and_soft_dr_each():
    assert sizes(patient(armor={"torso": "3/5"}).hit("7(2) pi")) == (4, 2)


@pytest.mark.parametrize(
    ("lethality", "split"), [(1, (7, 0)), (2, (5, 2)), (3, (3, 4)), (4, (1, 6)), (5, (0, 7)), (None, (5, 2))]
)
def test_lethality_rounds_toward_bruising(lethality, split):
    assert sizes(patient().hit("7 cr", lethality=lethality)) == split


def test_lethality_stops_at_five():
    with pytest.raises(RuleError):
        patient().hit("7 cr", lethality=6)


def test_a_bruise_takes_no_multiplier():
    assert sizes(patient().hit("4 imp", "vitals", lethality=3)) == (6, 2)


@pytest.mark.parametrize(
    ("points", "level"),
    [
        (1, "trivial"),
        (2, "light"),
        (3, "light"),
        (4, "medium"),
        (5, "medium"),
        (6, "serious"),
        (9, "serious"),
        (10, "critical"),
    ],
)
def test_levels(points, level):
    assert burned(points).wound.level == level


def test_house_rules_move_levels_and_shares():
    settings = {"critical_starts": 8, "lethal_share_1": 80}
    assert burned(10, settings=settings).wound.level == "critical"
    assert sizes(burned(10, settings=settings)) == (8, 2)


@pytest.mark.parametrize("settings", [{"light_starts": 4}, {"open_from": 2}])
def test_house_rules_out_of_order_are_refused(settings):
    with pytest.raises(RuleError):
        patient(settings=settings)


@pytest.mark.parametrize("hp", [11, 12, 13])
@pytest.mark.parametrize(
    ("location", "cap"), [("left_arm", 6), ("left_knee", 6), ("left_hand", 4), ("left_foot", 4)]
)
def test_limbs_cap_wounds_and_bruises(hp, location, cap):
    assert sizes(patient(hp=hp).hit("40 cr", location, lethality=3)) == (cap, cap)


@pytest.mark.parametrize(("second", "points"), [(2, 3), (3, 4), (5, 5)])
def test_a_location_keeps_its_largest_bruise_and_equals_combine(second, points):
    barney = patient().hit("3 cr", lethality=5).hit(f"{second} cr", lethality=5)
    assert [bruise.points for bruise in barney.bruises] == [points]


@pytest.mark.parametrize(("points", "targets"), [(9, []), (10, [10]), (12, [8])])
def test_a_bruise_rolls_for_shock_only_from_critical(points, targets):
    barney = patient(settings={"bruises_stun": False}).hit(f"{points} cr", lethality=5)
    assert barney.owed == ["shock"] * len(targets)
    assert [barney.target(kind) for kind in barney.owed] == targets


def test_a_medium_body_wound_provokes_no_roll():
    assert patient().hit("5 pi").owed == []


def test_fatigue_damage_leaves_no_wound():
    barney = patient(fp=12, armor={"torso": "1/1"}).hit("7 fat")
    assert (barney.wounds, barney.fatigue.lost, barney.fatigue.points) == ([], 5, 4)


@pytest.mark.parametrize(("tolerance", "points"), [("unliving", 5), ("homogenous", 3), ("diffuse", 1)])
def test_injury_tolerance_works_as_in_standard_gurps(tolerance, points):
    assert patient(injury_tolerance=tolerance).hit("15 pi").wound.points == points


def test_a_diffuse_body_feels_an_area_attack_in_full_but_has_no_bones_or_blood():
    swarm = patient(injury_tolerance="diffuse").hit("6 cut", large_area=True)
    assert (swarm.wound.points, swarm.owed, swarm.conditions) == (9, ["shock"], set())


def test_notation():
    assert described(patient().hit("5 cut", dr=0, lethality=2)).notation == "Torso:CutM4"
    assert described(patient().hit("2 cr", "left_arm", lethality=5)).notation == "Left arm:BrL2"
    gauges = patient().do("set_bloodloss", points=6).do("spend_fatigue", points=3).overview.summary.gauges
    assert "BloodS6" in gauges[0].text
    assert "FatL3" in gauges[1].text


def test_dr_shows_as_hard_and_soft():
    assert patient().case.ruleset.show_dr(DR(2, 3)) == "2/3"

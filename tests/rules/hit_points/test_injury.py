import pytest

from tests.rules.hit_points.patients import hp, hurt, patient


def test_a_cut_through_armor_shows_its_working():
    scene = patient(armor={"torso": "2/3"}).hit("9 cut")
    assert (scene.wound.points, scene.wound.level, hp(scene)) == (6, "major", 4)
    assert scene.landed.result == "6 HP, major wound"
    assert scene.case.log.facts[0].working == (
        "9 cut",
        "DR 5 lets 4 through",
        "4 × 1.5 = 6",
        "4 of 10 HP left",
    )


@pytest.mark.parametrize(
    ("damage", "location", "dr", "injury"),
    [
        ("5 cr", "torso", 5, 0),
        ("6 pi-", "torso", 5, 1),
        ("6(2) pi", "torso", 5, 4),
        ("6(0.5) pi", "torso", 2, 2),
        ("6(0.5) pi", "torso", 0, 5),
        ("4 cr", "skull", None, 8),
        ("2 pi", "eye", None, 8),
        ("3 imp", "vitals", None, 9),
        ("3 cut", "neck", None, 6),
        ("3 imp", "left_elbow", None, 3),
        ("3 imp", "spine", None, 6),
    ],
)
def test_armor_divisors_and_locations(damage, location, dr, injury):
    assert hp(patient().hit(damage, location, dr=dr)) == 10 - injury


@pytest.mark.parametrize(
    ("type", "unliving", "homogenous", "diffuse"),
    [
        ("imp", 30, 15, 1),
        ("pi++", 30, 15, 1),
        ("pi+", 15, 10, 1),
        ("pi", 10, 6, 1),
        ("pi-", 6, 3, 1),
        ("cut", 45, 45, 2),
        ("cr", 30, 30, 2),
    ],
)
def test_injury_tolerance(type, unliving, homogenous, diffuse):
    for tolerance, injury in {"unliving": unliving, "homogenous": homogenous, "diffuse": diffuse}.items():
        assert patient(hp=100, injury_tolerance=tolerance).hit(f"30 {type}").wound.points == injury


@pytest.mark.parametrize(("location", "unliving"), [("skull", 40), ("eye", 40), ("vitals", 30)])
def test_only_the_unliving_keep_their_weak_spots(location, unliving):
    assert patient(hp=100, injury_tolerance="unliving").hit("10 pi", location, dr=0).wound.points == unliving
    assert patient(hp=100, injury_tolerance="homogenous").hit("10 pi", location, dr=0).wound.points == 2


@pytest.mark.parametrize(
    ("damage", "more"), [("8 cr ex", {}), ("8 cr", {"large_area": True}), ("8 cr", {"area": True})]
)
def test_area_attacks_ignore_the_diffuse_limit(damage, more):
    assert patient(injury_tolerance="diffuse").hit(damage, **more).wound.points == 8


@pytest.mark.parametrize(
    ("damage", "dr", "injury"),
    [
        ("4 cr", "20*", 0),
        ("5 cr", "20*", 1),
        ("20 cr", "20*", 4),
        ("21 cr", "20*", 1),
        ("9 cut", "20*", 0),
        ("10 cut", "20*", 1),
        ("20 imp", "20*", 2),
        ("19 pi", "20*", 1),
        ("20 burn", "20*", 0),
        ("20 cr", "20", 0),
    ],
)
def test_blunt_trauma_has_no_multiplier(damage, dr, injury):
    assert hp(patient().hit(damage, "vitals", dr=dr)) == 10 - injury


def test_blunt_trauma_can_cripple_and_keeps_the_diffuse_limit():
    assert "crippled" in patient().hit("20 cr", "left_hand", dr="20*").conditions
    assert patient(injury_tolerance="diffuse").hit("20 cr", dr="20*").wound.points == 2


def test_large_area_damage_is_a_torso_hit_against_the_mean_dr():
    scene = patient(armor={"torso": 5}).hit("7 burn", "skull", large_area=True)
    assert (scene.wound.location, scene.wound.points) == ("torso", 4)


@pytest.mark.parametrize(
    ("most", "injury", "shock"),
    [
        (10, 1, 1),
        (10, 4, 4),
        (10, 5, 4),
        (19, 3, 3),
        (20, 1, 0),
        (20, 3, 1),
        (29, 4, 2),
        (30, 8, 2),
        (30, 15, 4),
    ],
)
def test_shock(most, injury, shock):
    assert patient(hp=most).hit(f"{injury} cr").overview.penalty == -shock


def test_shock_adds_up_to_four_and_lasts_a_turn():
    scene = patient().hit("1 cr").hit("2 cr")
    assert scene.overview.penalty == -3
    assert scene.hit("2 cr").overview.penalty == -4
    assert scene.begin_turn().overview.penalty == -4
    assert scene.end_round().overview.penalty == 0


@pytest.mark.parametrize(("most", "least"), [(10, 6), (11, 6), (12, 7), (13, 7)])
def test_a_major_wound_is_over_half_of_hp(most, least):
    below, at = (patient(hp=most).hit(f"{points} cr") for points in (least - 1, least))
    assert (below.wound.level, below.owed) == ("minor", [])
    assert (at.wound.level, at.owed) == ("major", ["knockdown"])


@pytest.mark.parametrize(
    ("location", "target"),
    [
        ("torso", 12),
        ("neck", 12),
        ("left_arm", 12),
        ("face", 7),
        ("vitals", 7),
        ("groin", 7),
        ("skull", 2),
        ("eye", 2),
    ],
)
def test_knockdown_by_location(location, target):
    assert patient(ht=12).hit("6 burn", location, dr=0).target("knockdown") == target


@pytest.mark.parametrize(
    ("sheet", "location", "target"),
    [
        ({"injury_tolerance": "unliving"}, "skull", 0),
        ({"injury_tolerance": "homogenous"}, "skull", 10),
        ({"no_brain": True}, "skull", 5),
        ({"no_vitals": True}, "vitals", 10),
        ({"ordinary_groin": True}, "groin", 10),
    ],
)
def test_knockdown_by_body(sheet, location, target):
    assert patient(**sheet).hit("6 burn", location, dr=0).target("knockdown") == target


def test_a_head_or_vitals_hit_that_causes_shock_rolls_at_no_penalty():
    for location in ("skull", "face", "eye", "vitals"):
        assert patient().hit("1 tox", location, dr=0).target("knockdown") == 10
    assert patient().hit("1 cr", "groin").owed == []
    assert patient(hp=20).hit("1 cr", "face").owed == []
    assert patient(injury_tolerance="homogenous").hit("1 cr", "face").owed == []


@pytest.mark.parametrize(("most", "left"), [(9, 2), (10, 3), (11, 3), (12, 3)])
def test_under_a_third_of_hp_halves_move_and_dodge(most, left):
    assert hurt(most - left - 1, hp=most).penalties == []
    [penalty] = hurt(most - left, hp=most, move=5, dodge=9).overview.summary.penalties
    assert penalty.effect == "Move and Dodge halved (Move 3, Dodge 5)"


def test_fatigue_past_zero_costs_hp_as_one_wound():
    scene = patient().hit("12 fat", dr=2)
    assert (scene.fatigue.lost, scene.wounds) == (10, [])
    scene.hit("2 fat").do("spend_fatigue", points=9)
    assert (scene.fatigue.lost, scene.wound.points, hp(scene)) == (20, 11, -1)


def test_an_object_feels_nothing_and_does_not_heal():
    door = patient(body="object").hit("12 cut", "body").hit("5 fat", "body").wait(weeks=4)
    assert (hp(door), door.conditions, door.fatigue) == (-8, set(), None)
    assert not door.offers("set_care")


def test_an_object_holds_together_or_is_destroyed():
    cart = patient(inanimate=True).hit("30 cr").roll("breakage", 10)
    assert (cart.facts[-1], cart.overview.label) == ("held together at -1×HP", "Battered")
    cart.roll("breakage", 11)
    assert (cart.conditions, cart.facts[-1], cart.overview.label) == ({"dead"}, "was destroyed", "Destroyed")


@pytest.mark.parametrize(("damage", "last"), [(60, "was destroyed"), (110, "left nothing to repair")])
def test_an_object_is_destroyed_where_a_creature_would_die(damage, last):
    door = patient(body="object").hit(f"{damage} cr", "body")
    assert (door.landed.result, door.facts[-1]) == (f"{damage} HP, major wound, destroyed", last)
    assert door.case.ruleset.chart(door.case).rows[-2:] == [
        ["Rolls against destruction", "-10, -20, -30, -40"],
        ["Destroyed", "-50"],
    ]


def test_a_wound_changed_by_hand_changes_hp_and_level():
    scene = hurt(2)
    scene.do("change_injury", wound=scene.wound.number, points=60)
    assert (hp(scene), scene.wound.level, scene.owed) == (-50, "major", [])
    assert scene.overview.summary.warnings


def test_the_chart_gives_this_characters_thresholds():
    case = patient(hp=11).case
    assert [row[1] for row in case.ruleset.chart(case).rows] == [
        *(f"{points} in one blow" for points in (6, 6, 4, 2)),
        "3 left",
        "0 left",
        "-11, -22, -33, -44",
        "-55",
    ]


def test_rigid_armor_lets_blunt_trauma_through_only_in_a_fall():
    knight = patient(armor={"all": 12})
    assert hp(knight.hit("10 cr")) == 10
    assert hp(knight.hit("10 cr", fall=True)) == 8


@pytest.mark.parametrize(
    ("damage", "result"),
    [
        ("10 fat", "10 FP lost"),
        ("12 fat", "12 FP lost, 2 HP of injury"),
        ("70 fat", "70 FP lost, 60 HP of injury, dead"),
        ("109 cr", "109 HP, major wound, dead"),
        ("110 cr", "110 HP, major wound, destroyed"),
    ],
)
def test_the_result_of_a_hit_tells_the_worst_of_it(damage, result):
    assert patient().hit(damage).landed.result == result


def test_an_object_has_no_fatigue_to_spend():
    assert patient().offers("spend_fatigue")
    assert not patient(inanimate=True).offers("spend_fatigue")


@pytest.mark.parametrize(("location", "target"), [("skull", 10), ("eye", 10), ("face", 5)])
def test_toxic_damage_is_no_worse_for_hitting_the_brain(location, target):
    assert patient().hit("6 tox", location, dr=0).target("knockdown") == target


@pytest.mark.parametrize(
    ("damage", "sheet", "shock"),
    [
        ("2 cr", {}, -4),
        ("5 cr", {}, -8),
        ("2 pi", {}, -2),
        ("2 cr", {"ordinary_groin": True}, -2),
        ("2 cr", {"no_vitals": True}, -2),
        ("5 cr", {"low_pain_threshold": True}, -8),
    ],
)
def test_a_crushing_blow_to_the_groin_doubles_shock(damage, sheet, shock):
    assert patient(**sheet).hit(damage, "groin").overview.penalty == shock


def test_a_later_hit_does_not_lessen_that_shock():
    assert patient().hit("3 cr", "groin").hit("1 cr").overview.penalty == -6


@pytest.mark.parametrize(("worn", "damage", "left"), [(0, 2, 10), (4, 6, 10), (5, 7, 9)])
def test_only_what_is_worn_gives_in_a_fall(worn, damage, left):
    assert hp(patient(armor={"skull": worn}).hit(f"{damage} cr", "skull", fall=True)) == left


@pytest.mark.parametrize(("damage", "options"), [("8 cr ex", {}), ("8 cr", {"area": True})])
def test_explosions_and_area_effects_meet_the_mean_dr(damage, options):
    assert hp(patient(armor={"torso": 7}).hit(damage, **options)) == 6

import pytest

from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.rules.rolls import Ruling
from tests.rules.conditional.patients import ROLLED, patient, severity, struck


def test_the_texts_first_example_with_its_own_piercing_modifier():
    scene = patient(settings={**ROLLED, "living_piercing": -2}, armor={"torso": 1}).hit("2d+2 pi", dice=[7])
    assert (severity(scene), scene.wound.level) == (-3, "minor")
    assert scene.case.log.facts[0].working == (
        "2d+2 pi, rolled 9",
        "DR 1 lets 8 through",
        "8 is WP 3",
        "WP 3 less Robustness 4, -2 for pi: severity -3",
    )


@pytest.mark.parametrize(
    ("damage", "dr", "potential"),
    [(105, 35, 9), (100, 100, None), (100, 70, 7), (100, 50, 8), (100, 30, 9), (100, 20, 9), (100, 15, 10)],
)
def test_the_texts_cannon_and_its_table_for_100_damage(damage, dr, potential):
    scene = patient(settings=ROLLED, robustness=10).hit(f"{damage} cr", dr=dr)
    assert severity(scene) == (potential and potential - 10)


@pytest.mark.parametrize(
    ("dr", "potential"), [(150, None), (100, None), (70, 7), (50, 8), (30, 9), (20, 10), (0, 10)]
)
def test_armor_on_the_single_scale(dr, potential):
    assert severity(patient(robustness=10).hit("100 cr", dr=dr)) == (potential and potential - 10)


def test_no_armor_takes_nothing_off_the_smallest_blow():
    assert severity(patient(hp=1).hit("1 cr")) == 0


@pytest.mark.parametrize(("damage", "dr"), [("2d+2 pi", 12), ("7d pi", 35)])
def test_armor_is_proof_against_a_weapon_of_its_own_potential(damage, dr):
    assert patient().hit(damage, dr=dr).roll("damage", 10).wounds == []


def test_the_anti_materiel_rifle_goes_through_a_vest():
    assert patient().hit("6dx2 pi", dr=12).roll("damage", 10).wound.level == "instantly_fatal"
    assert patient(settings=ROLLED).hit("42 pi", dr=12).wound.level == "mortal"


def test_armor_piercing_ammunition():
    assert severity(patient().hit("7d(2) pi-", dr=35).roll("damage", 10)) == 7 - 2 - 4 - 1


@pytest.mark.parametrize(
    ("total", "shift"),
    [(3, 2), (4, 2), (5, 1), (7, 1), (8, 0), (13, 0), (14, -1), (16, -1), (17, -2), (18, -2)],
)
def test_the_damage_roll(total, shift):
    scene = patient().hit("2d+2 pi")
    assert (scene.owed, scene.wounds) == (["damage"], [])
    assert scene.landed.result == "Crippled (severity 0) on an average damage roll"
    assert severity(scene.roll("damage", total)) == shift


def test_the_damage_roll_comes_before_armor():
    assert severity(patient().hit("2d+2 pi", dr=12).roll("damage", 7)) == 5 - 3 - 4


def test_a_waived_damage_roll_leaves_the_potential_as_it_is():
    assert severity(patient().hit("2d+2 pi").roll("damage", ruling=Ruling.WAIVE)) == 0


def test_a_typed_total_needs_no_damage_roll():
    scene = patient().hit("8 cr")
    assert ("damage" in scene.owed, severity(scene), scene.wound.points) == (False, -1, 8)
    assert scene.case.ruleset.describe(scene.case, scene.wound).extra["severity"] == -1


def test_no_damage_is_no_wound():
    assert patient(hp=1).hit("0 cut").landed.result == "No injury"


def test_a_given_potential_falls_off_from_an_explosion():
    assert severity(struck(patient(), 8, "cr ex", distance=1)) == 1


@pytest.mark.parametrize(("settings", "damage"), [(ROLLED, "0 cr"), ({}, "0 fat")])
def test_potential_is_refused_where_points_are_needed(settings, damage):
    with pytest.raises(RuleError, match="Leave Wound Potential blank"):
        patient(settings=settings).hit(damage, wound_potential=4)


@pytest.mark.parametrize("settings", [{}, ROLLED])
@pytest.mark.parametrize(
    ("type", "dr", "expected"),
    [
        ("cr", "30*", -2),
        ("cut", "30*", -4),
        ("imp", "30*", -4),
        ("pi", "30*", -4),
        ("cr", "30", None),
    ],
)
def test_blunt_trauma_takes_no_modifier(settings, type, dr, expected):
    assert severity(patient(settings=settings).hit(f"20 {type}", "skull", dr=dr)) == expected


@pytest.mark.parametrize(
    ("types", "modifiers"),
    [
        ("cr burn cor tox", (0, 0, 0, -4)),
        ("cut", (1, 1, 1, -4)),
        ("pi-", (-1, -4, -6, -6)),
        ("pi", (0, -3, -4, -6)),
        ("pi+", (1, -2, -3, -6)),
        ("pi++ imp", (2, 0, -2, -6)),
    ],
)
def test_type_modifiers(types, modifiers):
    for type in types.split():
        for tolerance, modifier in zip(
            ("living", "unliving", "homogenous", "diffuse"), modifiers, strict=True
        ):
            assert severity(struck(patient(injury_tolerance=tolerance), 4, type)) == modifier


@pytest.mark.parametrize(
    ("location", "type", "modifier"),
    [
        ("skull", "pi-", 4),
        ("eye", "cut", 4),
        ("skull", "tox", 0),
        ("vitals", "imp", 3),
        ("vitals", "pi-", 3),
        ("vitals", "cut", 1),
        ("vitals", "burn", 0),
        ("neck", "cut", 2),
        ("neck", "cr", 1),
        ("neck", "cor", 1),
        ("face", "cor", 1),
        ("face", "imp", 2),
        ("left_arm", "imp", 0),
        ("left_hand", "pi+", 0),
        ("left_knee", "pi++", 0),
        ("left_arm", "cut", 1),
        ("left_arm", "pi-", -1),
    ],
)
def test_location_modifiers_replace_the_types(location, type, modifier):
    assert severity(struck(patient(), 0, type, location, dr=0)) == modifier - 4


def test_a_tight_beam_to_the_vitals():
    assert severity(struck(patient(), 0, "burn", "vitals", tight_beam=True)) == -2


@pytest.mark.parametrize(
    ("sheet", "location", "modifier"),
    [
        ({"injury_tolerance": "unliving"}, "vitals", 3),
        ({"injury_tolerance": "unliving"}, "left_arm", -2),
        ({"injury_tolerance": "homogenous"}, "skull", -3),
        ({"injury_tolerance": "diffuse"}, "vitals", -6),
        ({"no_brain": True}, "skull", 1),
        ({"no_vitals": True}, "vitals", 1),
    ],
)
def test_weak_spots_depend_on_the_body(sheet, location, modifier):
    assert struck(patient(**sheet), 4, "pi+", location, dr=0).wound.detail.severity == modifier


@pytest.mark.parametrize("type", ["burn", "cor", "tox"])
def test_on_the_single_scale_blunt_trauma_comes_of_any_type(type):
    # WP 4, less 6, less Robustness 4.
    assert patient().hit(f"10 {type}", dr="12*").landed.result == "Scratch (severity -6)"
    assert severity(patient(settings=ROLLED).hit(f"10 {type}", dr="12*")) is None


@pytest.mark.parametrize(
    ("settings", "expected"),
    [({}, -1), ({"living_piercing": -2}, -3), ({"living_piercing": -2, "living_small_piercing": -1}, -1)],
)
def test_small_piercing_is_a_step_below_piercing_unless_it_is_set(settings, expected):
    assert severity(struck(patient(settings=settings), 4, "pi-")) == expected


def test_an_average_pistol_shot_takes_off_an_arm_only_by_a_house_rule():
    # WP 4, less Robustness 4, and 2 more for the arm itself.
    usual, harsh = patient(), patient(settings={"part_destroyed": 2})
    assert usual.hit("9 pi", "left_arm").landed.result == "Major Wound (severity -2), left arm crippled"
    assert harsh.hit("9 pi", "left_arm").landed.result == "Major Wound (severity -2), left arm destroyed"


@pytest.mark.parametrize(("location", "cripples"), [("left_arm", 2), ("right_foot", 1), ("eye", -2)])
def test_a_part_is_crippled_at_0_and_destroyed_at_3(location, cripples):
    fates = [
        struck(patient(), cripples + more, "cr", location).conditions - {"shock"} for more in (-1, 0, 2, 3)
    ]
    fallen = {"prone"} if location == "right_foot" else set()
    assert fates == [set(), *({fate} | fallen for fate in ("crippled", "crippled", "dismembered"))]


@pytest.mark.parametrize(("location", "cap"), [("left_leg", -2), ("left_hand", -3)])
def test_a_limb_wound_counts_for_little_overall(location, cap):
    scene = struck(patient(), 12, "cr", location)
    assert (severity(scene), scene.case.dead) == (cap, False)
    assert scene.hit("9 cr", location).landed.result == "No injury"


def test_fatigue_damage_is_counted_in_points_and_wounds_past_zero():
    scene = patient().hit("2d fat", dr=2)
    assert (scene.fatigue.lost, scene.owed) == (5, [])
    assert severity(scene.do("spend_fatigue", points=8)) == -3


@pytest.mark.parametrize(("potential", "needed"), [(None, True), (0, False), (7, False)])
def test_a_wound_potential_needs_no_damage_beside_it(potential, needed):
    ruleset = patient().world.ruleset
    assert ruleset.needs_damage(ruleset.hit_options(wound_potential=potential)) is needed


def test_dice_that_average_nothing_but_can_hurt_count_as_one_point():
    rat = patient(hp=1).hit("1d-4 cr").roll("damage", 10)
    assert severity(rat) == 0
    assert rat.world.ruleset.show_damage(Damage.parse("1d-4 cr")) == "1d-4 cr (WP -2)"


@pytest.mark.parametrize(("damage", "distance"), [("1d-6 cr", 0), ("0 cr", 0), ("1d cr ex", 5)])
def test_a_blow_that_comes_to_nothing_spares_even_a_rat(damage, distance):
    rat = patient(hp=1).hit(damage, distance=distance)
    assert (rat.landed.result, rat.owed) == ("No injury", [])


@pytest.mark.parametrize("settings", [None, ROLLED])
def test_rigid_armor_lets_blunt_trauma_through_only_in_a_fall(settings):
    knight = patient(armor={"all": 12}, settings=settings)
    assert severity(knight.hit("10 cr")) is None
    assert severity(knight.hit("10 cr", fall=True)) == -4


@pytest.mark.parametrize(
    ("damage", "conditions"), [(2, set()), (3, {"crippled"}), (7, {"crippled"}), (9, {"dismembered"})]
)
def test_injury_tolerance_protects_the_eye_of_a_body_with_no_brain(damage, conditions):
    zombie = patient(injury_tolerance="unliving", no_brain=True).hit(f"{damage} pi", "eye")
    assert zombie.conditions - {"shock"} == conditions


def test_a_blow_is_reported_before_its_damage_roll():
    assert patient().hit("7d pi", "left_arm").facts == ["took a WP 7 blow to the left arm"]

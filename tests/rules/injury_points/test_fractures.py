import pytest

from tests.rules.injury_points.patients import bandaged, broken, explained, patient, treated, treatment_target


def severity(scene):
    return explained(scene, "fracture").split(" fracture")[0]


def without_lasting_harm(scene):
    return bandaged(scene).end_fight().pass_all()


@pytest.mark.parametrize(
    ("total", "name"),
    [
        (11, "Simple"),
        (12, "Simple"),
        (13, "Compound"),
        (14, "Compound"),
        (15, "Open"),
        (16, "Open"),
        (17, "Compound open"),
    ],
)
def test_the_miss_sets_the_fracture_and_any_fracture_bleeds(total, name):
    barney = broken(total)
    assert severity(barney) == name
    assert "bleeding" in barney.conditions


def test_a_miss_by_seven_or_a_critical_failure_is_compound_open():
    assert severity(broken(15, ht=8)) == severity(broken(18, ht=17)) == "Compound open"


def test_a_made_roll_breaks_nothing():
    assert broken(10).conditions == {"crippled"}


def test_a_fall_is_plus_four():
    assert patient().hit("7 cr", lethality=1, fall=True).target("fracture") == 13


@pytest.mark.parametrize(
    ("damage", "location"), [("8 burn", "torso"), ("8 cor", "torso"), ("8 tox", None), ("2 pi", "eye")]
)
def test_what_breaks_no_bones(damage, location):
    assert patient().hit(damage, location).owed == ["internal_bleeding", "shock"]


@pytest.mark.parametrize(
    ("total", "location", "rolls"),
    [
        (11, "left_arm", {"internal_bleeding": 10}),
        (15, "left_arm", {"severe_bleeding": 10}),
        (17, "left_arm", {"severe_bleeding": 8}),
        (15, "torso", {"severe_bleeding": 10, "internal_bleeding": 10}),
        (11, "face", {"internal_bleeding": 10, "unconsciousness": 10}),
        (11, "spine", {"paralysis": 10, "internal_bleeding": 10}),
        (11, "neck", {"paralysis": 7, "internal_bleeding": 7}),
    ],
)
def test_what_follows_a_fracture(total, location, rolls):
    barney = broken(total, location)
    assert barney.owed == [*rolls, "shock"]
    assert {kind: barney.target(kind) for kind in rolls} == rolls


@pytest.mark.parametrize(
    ("location", "roll", "condition"),
    [("face", "unconsciousness", "unconscious"), ("spine", "paralysis", "paralyzed")],
)
def test_a_broken_head_or_back(location, roll, condition):
    assert condition not in broken(11, location).roll(roll, 10).conditions
    assert condition in broken(11, location).roll(roll, 11).conditions


@pytest.mark.parametrize(
    ("total", "name", "rolls"),
    [(10, "Compound", []), (11, "Compound", []), (15, "Open", ["severe_bleeding"])],
)
def test_using_an_unsplinted_break_can_only_worsen_it(total, name, rolls):
    barney = bandaged(broken(13)).do("use_break", location="left_arm").roll("refracture", total)
    assert (severity(barney), barney.owed) == (name, rolls)


def test_moving_with_a_compound_chest_fracture_risks_lung_and_artery():
    assert not broken(11, "torso").offers("rough_handling")
    barney = bandaged(broken(13, "torso")).do("rough_handling")
    assert barney.owed == ["punctured_lung", "severe_bleeding"]
    assert "punctured_lung" not in barney.roll("punctured_lung", 10).pass_all().conditions
    assert "punctured_lung" in barney.do("rough_handling").roll("punctured_lung", 11).pass_all().conditions
    assert not treated(barney, "splint", 10, location="torso").offers("rough_handling")


@pytest.mark.parametrize(("total", "target"), [(11, 12), (13, 10), (15, 12), (17, 10)])
def test_a_compound_fracture_is_harder_to_splint(total, target):
    assert treatment_target(broken(total), "splint", skill=12, location="left_arm") == target


def test_a_failed_splint_can_be_tried_again():
    barney = treated(bandaged(broken(11)), "splint", 13, location="left_arm")
    assert barney.offers("use_break")
    assert not treated(barney, "splint", 12, location="left_arm").offers("use_break")


@pytest.mark.parametrize(
    ("total", "sheet", "weeks"),
    [(11, {}, 6), (13, {}, 8), (11, {"slow_healing": True}, 12), (13, {"tech_level": 9}, 4)],
)
def test_a_limb_works_again_once_wound_and_bone_have_both_healed(total, sheet, weeks):
    barney = without_lasting_harm(broken(total, **sheet))
    barney.do("add_condition", condition="splinted", location="left_arm").wait(-1, weeks=weeks)
    assert (barney.wounds, barney.conditions) == ([], {"crippled", "fracture", "splinted"})
    assert barney.wait(1).conditions == set()


def test_a_bone_heals_at_half_speed_until_it_is_set():
    barney = without_lasting_harm(broken(11)).wait(-60, weeks=4)
    treated(barney, "splint", 10, location="left_arm")
    assert "fracture" in barney.wait(-1, weeks=4).conditions
    assert barney.wait(1).conditions == set()


def test_an_open_fracture_and_its_wound_wait_for_surgery():
    barney = without_lasting_harm(broken(15)).wait(weeks=52)
    assert (barney.wound.points, severity(barney), barney.dues) == (1, "Open", [])
    assert "risks infection" in barney.overview.summary.warnings[0]
    treated(barney, "surgery", 12, minutes=60, wound=barney.wound.number)
    assert "fracture" in barney.wait(-1, weeks=10).conditions
    assert (barney.wait(1).conditions, barney.wounds) == (set(), [])


def test_below_tl_6_an_open_fracture_means_amputation():
    assert without_lasting_harm(broken(15, tech_level=6)).offers("surgery")
    barney = without_lasting_harm(broken(15, tech_level=5))
    assert not barney.offers("surgery")
    assert "amputation or magic" in barney.overview.summary.warnings[1]
    assert treated(barney, "amputate", 12, minutes=60, wound=barney.wound.number).conditions == {"amputated"}


def test_a_punctured_lung_keeps_its_wound_open_for_surgery():
    barney = bandaged(broken(13, "torso")).do("rough_handling").roll("punctured_lung", 11).pass_all()
    assert barney.wait(weeks=20).wound.points == 1
    treated(barney, "surgery", 8, minutes=60, wound=barney.wound.number)
    assert (barney.wait(weeks=1).conditions, barney.wounds) == (set(), [])


def test_a_lung_punctured_by_hand_can_be_treated():
    assert patient().do("add_condition", condition="punctured_lung").do("heal", points=1).conditions == set()


def test_surgery_says_when_it_could_not_set_the_bone():
    barney = bandaged(broken(15, "torso", tech_level=5).roll("severe_bleeding", 11, dice=[6]))
    barney.do("add_condition", condition="clotted", location="torso")
    treated(barney, "surgery", 8, minutes=60, wound=barney.wound.number)
    assert barney.facts[-1] == "had the torso repaired by surgery, except for the open fracture"


def test_a_new_closed_break_leaves_an_open_fracture_open():
    barney = bandaged(broken(15)).hit("6 cr", "left_arm", lethality=1).roll("fracture", 11)
    assert explained(barney, "fracture") == "Open fracture, needs surgery or magic"


def test_but_does_not_reopen_one_that_has_been_closed():
    barney = bandaged(broken(15)).do("heal", points=1)
    barney.hit("6 cr", "left_arm", lethality=1).roll("fracture", 11)
    assert (severity(barney), barney.offers("splint")) == ("Compound", True)

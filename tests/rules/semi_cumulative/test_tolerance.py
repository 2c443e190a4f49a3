import pytest

from injuries.rules.errors import RuleError
from tests.rules.semi_cumulative.patients import Patient


def golem(**sheet):
    return Patient(injury_tolerance="homogenous", **sheet)


@pytest.mark.parametrize("tolerance", ["unliving", "homogenous", "diffuse"])
def test_the_unliving_feel_nothing(tolerance):
    patient = Patient(injury_tolerance=tolerance).hit("6 burn", "face", area=True)
    assert (patient.levels, patient.owed, patient.penalties) == (["major"], [], [])


def test_the_unliving_take_full_piercing_and_impaling_damage():
    patient = Patient(injury_tolerance="unliving").hit("6 pi").hit("6 imp")
    assert [wound.points for wound in patient.wounds] == [6, 12]


@pytest.mark.parametrize(
    ("damage", "beam"), [("3d pi-", False), ("3d pi++", False), ("3d imp", False), ("3d burn", True)]
)
def test_the_homogenous_take_a_point_a_die_from_punctures(damage, beam):
    assert golem().hit(damage, "vitals", rolled=15, tight_beam=beam).wound.points == 3


def test_the_point_a_die_comes_before_armor_and_never_raises_the_roll():
    assert golem(armor={"all": 2}).hit("5d pi", rolled=20).wound.points == 3
    assert golem().hit("3d-2 pi", rolled=2).wound.points == 2


def test_the_animate_homogenous_take_other_damage_as_usual_but_have_no_brain():
    assert golem().hit("4 cut", "skull", dr=0).wound.points == 6


@pytest.mark.parametrize("rolled", [2, 12])
def test_a_homogenous_object_takes_a_flat_three_a_die(rolled):
    assert golem(inanimate=True, body="object").hit("2d cut", "body", rolled=rolled).wound.points == 6


def test_the_flat_three_falls_off_with_distance_from_an_explosion():
    assert golem(inanimate=True).hit("6d cr ex", rolled=30, distance=2).wound.points == 3


def test_a_typed_total_needs_its_number_of_dice():
    patient = golem()
    with pytest.raises(RuleError, match="number of dice") as refusal:
        patient.hit("12 pi")
    assert (refusal.value.field, patient.wounds) == ("number_of_dice", [])
    assert patient.hit("12 pi", number_of_dice=4).wound.points == 4


@pytest.mark.parametrize(
    ("damage", "options", "level"),
    [
        ("30 burn", {}, "minor"),
        ("1 burn", {}, "scratch"),
        ("9 burn", {"area": True}, "major"),
        ("9 burn ex", {}, "major"),
    ],
)
def test_the_diffuse_take_a_minor_wound_at_worst_unless_it_covers_an_area(damage, options, level):
    patient = Patient(injury_tolerance="diffuse").hit(damage, **options)
    assert ([each.level for each in patient.wounds if each.location == "torso"], patient.rates) == (
        [level],
        [],
    )


def test_minor_wounds_still_add_up_on_the_diffuse():
    assert Patient(injury_tolerance="diffuse").hits(6, "30 burn").levels == ["moderate"]


def test_an_object_breaks_but_neither_bleeds_nor_heals():
    door = Patient(inanimate=True, body="object").hit("40 burn", "body")
    assert door.owed == ["breaking"]
    door.roll("breaking", 7).wait(weeks=9)
    assert (door.conditions, door.levels) == ({"broken"}, ["gawdawful"])
    assert (door.penalties[-1], door.effects[-1]) == (-1, "to skill for anyone who uses it")


@pytest.mark.parametrize(
    ("trait", "location"), [("no_brain", "eye"), ("no_vitals", "vitals"), ("no_neck", "neck")]
)
def test_a_missing_organ_makes_an_ordinary_hit(trait, location):
    patient = Patient(**{trait: True}).hit("10 pi", location)
    assert (patient.wound.points, patient.owed) == (10, ["stun", "knockdown", "impairment"])


def test_an_object_has_no_fp_to_spend():
    assert not Patient(inanimate=True).offers("spend_fatigue")

import pytest

from tests.rules.semi_cumulative.patients import Patient


def by_location(patient):
    return {wound.location: wound.level for wound in patient.wounds}


def test_every_part_is_hit_and_the_outer_ones_less_hard():
    patient = Patient().hit("6 burn", large_area=True)
    assert by_location(patient) == {
        "torso": "major",
        **dict.fromkeys(["face", "left_arm", "right_arm", "left_leg", "right_leg"], "moderate"),
        **dict.fromkeys(["left_hand", "right_hand", "left_foot", "right_foot"], "minor"),
    }
    assert patient.landed.result == "Major wound and 9 more parts hurt"


def test_each_part_has_its_own_armor_and_the_torsos_multiplier():
    wounds = by_location(Patient(armor={"torso": 4, "legs": 9}).hit("5 imp", large_area=True))
    assert (wounds["torso"], wounds["left_arm"], wounds["left_hand"]) == ("minor", "major", "moderate")
    assert "left_leg" not in wounds


def test_a_wound_lowered_past_a_scratch_is_nothing():
    assert by_location(Patient().hit("1 burn", large_area=True)) == {"torso": "scratch"}


def test_each_kind_of_roll_is_made_once_for_the_worst():
    patient = Patient().hit("10 burn", large_area=True)
    assert patient.owed == ["stun", "knockdown", "impairment"]
    assert patient.target("stun") == 5  # The Major wound to the head is worse for this than the torso's.
    assert patient.case.wound(patient.due("impairment").event.wound).level == "critical"


def test_armor_can_stop_all_of_it():
    patient = Patient(armor={"all": 6}).hit("6 burn", large_area=True)
    assert (patient.wounds, patient.facts[-1]) == ([], "was not hurt")


@pytest.mark.parametrize("location", ["torso", "random", None])
@pytest.mark.parametrize(("damage", "options"), [("12 cr ex", {}), ("12 cr", {"area": True})])
def test_explosions_area_effects_and_cones_are_large_area_injuries(damage, options, location):
    wounds = by_location(Patient().hit(damage, location, **options))
    assert len(wounds) == 10
    assert [wounds[key] for key in ("torso", "left_leg", "left_foot")] == ["critical", "major", "moderate"]


def test_a_blast_on_one_named_part_hits_only_that():
    assert by_location(Patient().hit("3 cr ex", "left_arm")) == {"left_arm": "moderate"}

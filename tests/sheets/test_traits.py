import pytest

from tests.sheets.samples import gcs, one, says


def with_traits(*names):
    return one(gcs(traits=[{"name": name} for name in names]))


@pytest.mark.parametrize(
    ("name", "traits"),
    [
        ("Fit, Very", {"fit": True}),
        ("  RAPID healing, Very ", {"rapid_healing": True}),
        ("Unfit", {}),
        ("Temperature Tolerance (No Blood)", {}),
        ("Injury Tolerance (Homogeneous, No Blood)", {"injury_tolerance": "homogenous", "no_blood": True}),
        ("Injury Tolerance: Diffuse", {"injury_tolerance": "diffuse"}),
        ("No Brain", {"no_brain": True}),
        ("Hard to Subdue 99", {"hard_to_subdue": 20}),
        ("Slow Healing 2", {"slow_healing": True}),
        ("Hemophilia", {"hemophilia": True}),
        ("Regeneration (Very Fast: 1 HP a second)", {"regeneration": "very_fast"}),
        ("Regeneration", {"regeneration": "slow"}),
        ("Fragile (Unnatural)", {"fragile": True}),
        ("Fragile (Brittle)", {}),
    ],
)
def test_whole_names_in_any_spelling(name, traits):
    assert with_traits(name).traits == traits


def test_levels_from_two_sources_add_up():
    assert with_traits("Hard to Kill 1", "Hard to Kill 2").traits == {"hard_to_kill": 3}


def test_the_strongest_tolerance_holds():
    assert with_traits("Diffuse", "Unliving").traits == {"injury_tolerance": "diffuse"}


def test_opposite_pain_thresholds_cancel():
    sheet = with_traits("High Pain Threshold", "Low Pain Threshold")
    assert sheet.traits == {}
    assert says(sheet.assumed, "cancel out")


def test_what_no_ruleset_knows_is_listed_as_skipped():
    assert says(with_traits("Injury Tolerance (Damage Reduction 2)").skipped, "Damage Reduction")


def test_the_best_of_several_specialties():
    levels = {"First Aid/TL3 (Horse)": 14, "First Aid": 11, "Surgery": -2147483648, "Psychic Surgery": 15}
    skills = [{"name": name, "calc": {"level": level}} for name, level in levels.items()]
    assert one(gcs(skills=skills)).skills == {"first_aid": 14}

import pytest

from tests.sheets.samples import gcs, one, says


def with_traits(*names):
    return one(gcs(traits=[{"name": name} for name in names]))


@pytest.mark.parametrize(
    ("name", "traits"),
    [
        ("Fit, Very", {"fit": "very_fit"}),
        ("  RAPID healing, Very ", {"rapid_healing": True, "very_rapid_healing": True}),
        ("Unfit", {"fit": "unfit"}),
        ("Temperature Tolerance (No Blood)", {}),
        ("Injury Tolerance (Homogeneous, No Blood)", {"injury_tolerance": "homogenous", "no_blood": True}),
        ("Injury Tolerance: Diffuse", {"injury_tolerance": "diffuse"}),
        ("Fit", {"fit": True}),
        ("Unfit (Very Unfit)", {"fit": "very_unfit"}),
        ("Fit 2", {"fit": "very_fit"}),
        ("Hard to Kill (2)", {"hard_to_kill": 2}),
        ("Hard to Kill 2 [4]", {"hard_to_kill": 2}),
        ("Injury Tolerance - Unliving", {"injury_tolerance": "unliving"}),
        ("Regeneration, Fast", {"regeneration": "fast"}),
        ("Very Fast Regeneration", {"regeneration": "very_fast"}),
        ("No Brain", {"no_brain": True}),
        ("Hard to Subdue 99", {"hard_to_subdue": 20}),
        ("Slow Healing 2", {"slow_healing": True}),
        ("Hemophilia", {"hemophilia": True}),
        ("Regeneration (Very Fast: 1 HP a second)", {"regeneration": "very_fast"}),
        ("Regeneration", {"regeneration": "slow"}),
        ("Fragile (Unnatural)", {"fragile": True}),
        ("Fragile (Brittle)", {"brittle": True}),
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
    assert says(with_traits("Injury Tolerance (No Eyes)").skipped, "No Eyes")


def test_the_best_of_several_specialties():
    levels = {"First Aid/TL3 (Horse)": 14, "First Aid": 11, "Surgery": -2147483648, "Psychic Surgery": 15}
    skills = [{"name": name, "calc": {"level": level}} for name, level in levels.items()]
    assert one(gcs(skills=skills)).skills == {"first_aid": 14}


@pytest.mark.parametrize(
    ("limit", "said"),
    [
        ({"modifiers": [{"name": "Accessibility", "local_notes": "In water"}]}, "Accessibility: In water"),
        ({"modifiers": [{"name": "Moonlit", "cost_adj": "-30%"}]}, "Moonlit"),
        ({"modifiers": [{"name": "Moonlit", "cost": -30}]}, "Moonlit"),
        ({"local_notes": "Not in sunlight"}, "Not in sunlight"),
        ({"notes": "Works only while asleep."}, "only while asleep"),
    ],
)
def test_a_limited_trait_is_a_reminder_and_is_not_applied(limit, said):
    sheet = one(gcs(traits=[{"name": "Regeneration (Fast)", **limit}]))
    assert sheet.traits == {}
    assert says(sheet.reminders, said)


def test_a_containers_limitation_holds_for_what_is_in_it():
    form = {"name": "Wolf", "modifiers": [{"name": "By night", "cost": -20}], "children": [{"name": "Fit"}]}
    sheet = one(gcs(traits=[form]))
    assert (sheet.traits, says(sheet.reminders, "Fit (By night) is limited")) == ({}, True)


def test_a_power_source_is_a_reminder_beside_the_trait():
    sheet = one(gcs(traits=[{"name": "Hard to Kill", "modifiers": [{"name": "Magical", "cost": -10}]}]))
    assert (sheet.traits, says(sheet.reminders, "Magical")) == ({"hard_to_kill": 1}, True)


def test_the_rules_own_words_in_notes_limit_nothing():
    sheet = one(gcs(traits=[{"name": "Very Fit", "notes": "FP are lost at only half the rate"}]))
    assert (sheet.traits, sheet.reminders) == ({"fit": "very_fit"}, [])


def test_tolerance_may_be_named_in_notes_alone():
    sheet = one(gcs(traits=[{"name": "Injury Tolerance", "notes": "Unliving and No Blood\nNo Eyes"}]))
    assert sheet.traits == {"injury_tolerance": "unliving", "no_blood": True}
    assert says(sheet.reminders, "left to the GM: No Eyes")


@pytest.mark.parametrize(
    "name", ["Injury Tolerance", "Vulnerability (Fire)", "Immunity to Mind Control", "Damage Resistance 9"]
)
def test_what_is_not_applied_is_quoted_whole(name):
    assert says(with_traits(name).reminders, name)


@pytest.mark.parametrize(
    ("tech_level", "skills"), [("4", {"first_aid": 15, "physician": 15}), ("5", {"first_aid": 15})]
)
def test_esoteric_medicine_is_a_healer_skill(tech_level, skills):
    herbs = [
        {"name": "Esoteric Medicine", "calc": {"level": 15}},
        {"name": "First Aid", "calc": {"level": 11}},
    ]
    sheet = one(gcs(skills=herbs, profile={"tech_level": tech_level}))
    assert (sheet.skills, says(sheet.reminders, "Esoteric Medicine 15")) == (skills, True)

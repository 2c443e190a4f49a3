"""Players spell things their own way. Each is applied, or becomes a reminder."""

import json

import pytest

from tests.sheets.samples import FOUNDRY, GCA, gcs, one, row, says, worn


def trait(name, *modifiers, **more):
    return {"name": name, "modifiers": [{"name": each} for each in modifiers], **more}


def having(*traits):
    return one(gcs(traits=traits, equipment=[]))


def plate(points=4, **against):
    return {"type": "dr_bonus", "location": "torso", "amount": points, **against}


def wearing(dr=4, **piece):
    gear = {"description": "Harness", "equipped": True, "features": [plate()]} | piece
    body = {"body_type": {"locations": [row("Torso", "3-18", dr, id="torso")]}}
    return one(gcs(traits=[], skills=[], equipment=[gear], settings=body))


def foundry(**system):
    actor = json.loads(FOUNDRY) | {"items": []}
    return one(actor | {"system": actor["system"] | system})


@pytest.mark.parametrize(
    ("written", "traits"),
    [
        (trait("Injury Tolerance [Unliving]"), {"injury_tolerance": "unliving"}),
        (trait("Injury Tolerance Unliving"), {"injury_tolerance": "unliving"}),
        (trait("Injury Tolerance (Diffuse/No Blood)"), {"injury_tolerance": "diffuse", "no_blood": True}),
        (trait("Injury Tolerance (No Brain or Vitals)"), {"no_brain": True, "no_vitals": True}),
        (trait("Injury Tolerance", "No Head"), {"no_brain": True}),
        (trait("Racial High-Pain Threshold*"), {"high_pain_threshold": True}),
        (trait("Hard to Kill II"), {"hard_to_kill": 2}),
        (trait("Hard to Kill x3"), {"hard_to_kill": 3}),
        (trait("Hard to Subdue", notes="Level 3"), {"hard_to_subdue": 3}),
        (trait("Regeneration (1 HP/second)"), {"regeneration": "very_fast"}),
        (trait("Regeneration", notes="Heals 10 HP per second"), {"regeneration": "extreme"}),
        (trait("Regeneration (1 HP per 12 hours)"), {"regeneration": "slow"}),
        (trait("Unnatural"), {"fragile": True}),
    ],
)
def test_a_trait_is_read_however_it_is_spelled(written, traits):
    assert having(written).traits == traits


@pytest.mark.parametrize(
    "written",
    [
        trait("Troll Regeneration"),
        trait("High Pain Tolerance"),
        trait("Skeleton", notes="Unliving; No Blood"),
        trait("Dwarf", "Hard to Kill 2"),
        trait("Unkillable II (Achilles' Heel)"),
        trait("Immune to Fear"),
        trait("Vulnerable to Silver"),
        trait("Doesn't Breathe (Gills)"),
        trait("Self-Destruct"),
        trait("Extra Arm", levels=2),
        trait("High Pain Threshold", notes="When berserk"),
        trait("High Pain Threshold (while raging)"),
        trait("Regeneration (Fast; not fire or acid)"),
        trait("Regeneration (Energy Reserve)", "Fast"),
    ],
    ids=lambda written: written["name"],
)
def test_a_trait_that_cannot_be_applied_is_a_reminder(written):
    sheet = having(written)
    assert not sheet.traits
    assert says(sheet.reminders, written["name"])


def test_the_stronger_of_two_grades_holds_in_either_order():
    grades = [trait(name) for name in ("Very Fit", "Fit", "Regeneration (Fast)", "Regeneration (Slow)")]
    assert (
        having(*grades).traits == having(*grades[::-1]).traits == {"fit": "very_fit", "regeneration": "fast"}
    )


def test_alternative_abilities_do_not_all_hold_at_once():
    forms = [trait("Regeneration (Fast)"), trait("Mist", children=[trait("Diffuse")])]
    sheet = having(trait("Forms", container_type="alternative_abilities", children=forms))
    assert not sheet.traits
    assert says(sheet.reminders, "Diffuse (Alternative Ability) is limited")


def test_a_trait_of_the_form_that_is_switched_on_names_that_form():
    sheet = having(trait("Alternate Form (Wolf)", children=[trait("High Pain Threshold")]))
    assert sheet.traits == {"high_pain_threshold": True}
    assert says(sheet.reminders, "Alternate Form (Wolf)")


def test_natural_dr_of_another_name_keeps_its_modifiers():
    sheet = having(trait("Bark", "Ablative", "Directional", features=[plate()]))
    assert worn(sheet)["torso"].startswith("4 ablative")
    assert says(sheet.reminders, "Directional")


@pytest.mark.parametrize(
    ("piece", "armor"),
    [
        ({"notes": "Flexible, DR 2 vs crushing"}, "2/2, cr 1/1"),
        ({"notes": "-2DR vs. crushing"}, "4, cr 2"),
        ({"notes": "DR 2 vs cr, DR 6 vs pi, cut"}, "4, cr 2, cut 6, pi 6"),
        ({"tags": ["Flexible"]}, "2/2"),
    ],
)
def test_what_gear_says_of_its_dr_is_applied(piece, armor):
    sheet = wearing(**piece)
    assert worn(sheet) == {"torso": armor}
    assert not sheet.reminders


def test_a_note_adds_the_types_that_the_features_leave_out():
    features = [plate(), plate(-2, specialization="crushing")]
    sheet = wearing({"all": 4, "crushing": -2}, features=features, notes="-2 DR vs. cr; +1 DR vs. cutting")
    assert worn(sheet) == {"torso": "4, cr 2, cut 5"}


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        ({"notes": "Only 2 vs. cr"}, "Only 2 vs. cr"),
        ({"notes": "Combustible"}, "Combustible"),
        ({"notes": "Semi-flexible"}, "Semi-flexible"),
        ({"modifiers": [{"name": "Front Only"}]}, "Front Only"),
        ({"description": "Scale (front)"}, '"front"'),
    ],
)
def test_what_else_gear_says_of_its_dr_is_a_reminder(piece, words):
    sheet = wearing(**piece)
    assert worn(sheet) == {"torso": "4"}
    assert says(sheet.reminders, words)


def test_an_attack_keeps_the_effects_that_its_damage_does_not_show():
    def reminders(damage, *modifiers, **weapon):
        attack = trait("Blast", *modifiers, weapons=[{"calc": {"damage": damage}, **weapon}])
        return [each for each in having(attack).reminders if "Blast" in each]

    assert says(reminders("4d burn", "Explosion"), "Explosion")
    assert says(reminders("1d tox", usage_notes="Ignores all DR"), "Ignores all DR")
    assert not reminders("4d(2) cr dkb ex", "Explosion", "Armor Divisor", "Double Knockback", "Accurate")


def test_a_healer_is_known_by_any_spelling_or_by_their_spells():
    skills = [{"name": name, "calc": {"level": 13}} for name in ("First-Aid", "Surgery TL3", "Medic!")]
    spells = [{"name": name, "calc": {"level": 15}} for name in ("Major Healing", "Awaken", "Light")]
    sheet = one(gcs(skills=skills, spells=spells))
    assert sheet.skills == {"first_aid": 13, "surgery": 13}
    assert says(sheet.reminders, "Medic! 13")
    assert [(each.name, each.skill) for each in sheet.remedies] == [("Major Healing", 15)]
    assert "Spells are left to the GM: Awaken 15." in sheet.reminders


def test_foundry_spells_and_nameless_split_dr():
    sheet = foundry(
        ads={},
        equipment={},
        spells={"00000": {"name": "Stop Bleeding", "import": 14}},
        hitlocations={"00000": {"where": "Torso", "roll": "3-18", "import": "2", "split": {"undefined": 9}}},
    )
    assert worn(sheet) == {"torso": "2, special attack 9"}
    assert (sheet.remedies[0].name, sheet.remedies[0].skill) == ("Stop Bleeding", 14)


def test_gca_dr_for_the_front_is_kept():
    sheet = one(GCA.replace(b"1+4/2[note]*", b"5F"))
    assert worn(sheet)["torso"] == "5"
    assert says(sheet.reminders, "front only")


def test_gca_tough_skin_stays_soft_under_rigid_armor():
    skin = b"<advantages><trait><name>Tough Skin</name><level>2</level></trait>"
    assert worn(one(GCA.replace(b"1+4/2[note]*", b"8").replace(b"<advantages>", skin)))["torso"] == "7/1"

"""Monsters' traits, as GCS keeps them in modifiers, GCA in names, and Foundry in notes."""

import pytest

from injuries.rules.fields import build
from injuries.rules.gurps.character import Traits
from tests.sheets.samples import gcs, one, says
from tests.sheets.test_spellings import having, trait


def modified(name, *modifiers, **more):
    return {"name": name, "modifiers": list(modifiers), **more}


@pytest.mark.parametrize(
    ("written", "traits"),
    [
        (trait("Vulnerability", "Crushing attacks", "Wounding x2"), {"vulnerability": "cr x2"}),
        (trait("Vulnerability (Silver ×4) [-20]"), {"vulnerability": "silver x4"}),
        (trait("Vulnerability to Heat/Fire (x3)"), {"vulnerability": "heat x3, fire x3"}),
        (trait("Vulnerability", notes="Rare: Cold iron; Wounding x2"), {"vulnerability": "cold iron x2"}),
        (trait("Resistant", "Metabolic Hazards", "Immunity"), {"resistant": "metabolic hazards immune"}),
        (trait("Resistant to Poison", "+3 to all HT rolls to resist"), {"resistant": "poison +3"}),
        (trait("Resistant to Disease (+8)"), {"resistant": "disease +8"}),
        (trait("Immunity", "Poison"), {"resistant": "poison immune"}),
        (trait("Immunity to Fire"), {"immunity": "fire"}),
        (trait("Injury Tolerance (Damage Reduction)", levels=3), {"damage_reduction": 3}),
        (
            trait("Injury Tolerance (No Blood; Damage Reduction /2)"),
            {"no_blood": True, "damage_reduction": 2},
        ),
        (trait("Damage Reduction 4"), {"damage_reduction": 4}),
        (trait("Unkillable II"), {"unkillable": 2}),
        (trait("Unkillable 2 (Achilles’ Heel, Fire, -50%)"), {"unkillable": 2, "achilles_heel": "fire"}),
        (
            modified("Unkillable", {"name": "Achilles' Heel", "notes": "Wood", "cost": -30}, levels=3),
            {"unkillable": 3, "achilles_heel": "wood"},
        ),
        (
            trait("Supernatural Durability", notes="Can be killed by silver"),
            {"supernatural_durability": True, "durability_bane": "silver"},
        ),
        (
            trait("Regeneration (Very Fast; Not vs. damage from fire or acid, -40%)"),
            {"regeneration": "very_fast", "regeneration_bane": "fire, acid"},
        ),
        (
            modified("Regeneration (Fast)", {"name": "Bane (Silver)", "cost": -10}),
            {"regeneration": "fast", "regeneration_bane": "silver"},
        ),
        (trait("Unhealing (Total)"), {"unhealing": "total"}),
        (trait("Fragile (Brittle, Combustible)"), {"brittle": True, "combustible": True}),
        (trait("Fragile", "Explosive", "Unnatural"), {"explosive": True, "fragile": True}),
        (trait("Recovery"), {"recovery": True}),
        (trait("Doesn’t Breathe"), {"doesnt_breathe": True}),
    ],
)
def test_it_is_applied_whole(written, traits):
    sheet = having(written)
    assert sheet.traits == traits
    assert not says(sheet.reminders, written["name"].split()[0])
    build(Traits, sheet.traits)


@pytest.mark.parametrize(
    "written",
    [
        trait("Vulnerability", "Fire", "Wounding x2", "Fatigue Only"),
        trait("Vulnerability (Fire x2, Silver x4)"),
        trait("Vulnerability", "@Rare attack@", "Wounding x2"),
        trait("Resistant to Ingested Poison (+3)"),
        trait("Resistant to Fire (+3)"),
        trait("Injury Tolerance (Damage Reduction 2; Limited, Crushing)"),
        trait("Doesn't Breathe", notes="Oxygen Storage"),
        trait("Regeneration (Fast; Bane)"),
    ],
)
def test_what_is_only_partly_understood_is_a_reminder(written):
    sheet = having(written)
    assert not sheet.traits
    assert says(sheet.reminders, written["name"])


def test_several_of_a_kind_make_one_list():
    sheet = having(trait("Vulnerability (Crushing x2)"), trait("Vulnerability (Silver x4)"))
    assert sheet.traits == {"vulnerability": "cr x2, silver x4"}


@pytest.mark.parametrize(("lacking", "reminded"), [("fp", False), ("ht", True)])
def test_only_a_missing_stat_that_bears_on_a_hit_is_a_reminder(lacking, reminded):
    sheet = one(gcs(attributes=[each for each in gcs()["attributes"] if each["attr_id"] != lacking]))

    assert says(sheet.assumed, f"no {lacking.upper()}")
    assert says(sheet.reminders, f"no {lacking.upper()}") is reminded

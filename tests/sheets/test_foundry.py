import json
from decimal import Decimal

import pytest

from injuries.sheets import ImportedAttack
from tests.sheets.samples import FOUNDRY, one, says, worn


def test_a_whole_sheet():
    sheet = one(FOUNDRY)
    assert (sheet.name, sheet.tech_level, sheet.basic_speed) == ("Инга Ström", 8, Decimal("5.75"))
    assert [sheet.stats[key] for key in ("hp", "ht", "dx", "will", "dodge")] == [12, 11, 12, 14, 8]
    assert (sheet.hp_lost, sheet.fp_lost, sheet.body) == (3, 0, "humanoid")
    assert sheet.traits == {"hard_to_subdue": 2, "no_blood": True, "no_vitals": True}
    assert sheet.skills == {"physician": 14, "surgery": 13}
    assert sheet.portrait is None
    assert says(sheet.skipped, "only its address")


def test_dr_is_the_imported_figure_plus_equipped_items():
    assert worn(one(FOUNDRY)) == {"torso": "6", "right_arm": "3, cr 1", "left_arm": "3, cr 1"}


def test_a_bonus_covers_the_places_that_it_names_or_else_everything():
    file = json.loads(FOUNDRY)
    file["items"] = [{"system": {"bonuses": 'DR+1\r\nDR +2 "Left Leg"', "equipped": True}}]
    armor = worn(one(file))
    assert (armor["skull"], armor["left_leg"], armor["right_leg"]) == ("1", "3", "1")


def test_swing_damage_becomes_dice():
    assert one(FOUNDRY).attacks == [
        ImportedAttack("Baton (Swung)", "1d+2 cr"),
        ImportedAttack("Pistol", "2d+2 pi"),
        ImportedAttack("Stunner", "HT-3 aff", label_only=True),
    ]


def test_old_exports_say_data_for_system():
    assert one(FOUNDRY.replace(b'"system"', b'"data"')) == one(FOUNDRY)


def test_dodge_halved_by_injury_is_not_taken():
    file = json.loads(FOUNDRY)
    file["system"].update(HP={"value": 3, "max": 12}, currentdodge=4)
    assert one(file).stats["dodge"] == 8


def test_key_order_and_decimal_points_change_nothing():
    file = json.loads(FOUNDRY, parse_int=float, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    assert one(file) == one(FOUNDRY)


def actor(items=(), **system):
    file = json.loads(FOUNDRY)
    return one(file | {"system": file["system"] | system, "items": items})


def places(**rows):
    return {str(index): {"where": name.title(), **row} for index, (name, row) in enumerate(rows.items())}


def test_an_attributes_value_is_stale_beside_its_import():
    assert actor(attributes={"HT": {"import": 14, "value": 10}}).stats["ht"] == 14


def test_vitals_with_no_dr_of_their_own_wear_the_torsos():
    assert worn(actor(hitlocations=places(torso={"import": "4"}, vitals={"import": "0"}))) == {"torso": "4"}


@pytest.mark.parametrize(
    ("change", "dr"), [({"drMod": -1}, "3"), ({"drMod": 2, "drCap": 0}, "6"), ({"drMod": 2, "drCap": 2}, "2")]
)
def test_dr_changed_in_play_counts(change, dr):
    sheet = actor(hitlocations=places(torso={"import": 4, **change}))
    assert (worn(sheet), says(sheet.reminders, "changes made in play")) == ({"torso": dr}, True)


def test_flexible_gear_is_found_by_its_bonus_or_else_by_its_name():
    vest = {"name": "Vest", "system": {"bonuses": "DR +4 *torso\nHT +1", "eqt": {"notes": "Flexible"}}}
    gear = {"0": {"name": "Mail Coif", "notes": "Flexible"}, "1": {"name": "Wrap", "notes": "Flexible"}}
    rows = places(torso={"import": 0}, neck={"import": 4}, face={"import": 4})
    sheet = actor([vest], hitlocations=rows, equipment={"carried": gear})
    assert worn(sheet) == {"torso": "2/2", "neck": "2/2", "face": "4"}
    assert all(says(sheet.reminders, words) for words in ("Mail Coif", "Wrap", "HT +1"))


def test_encumbrance_lowers_move_and_dodge():
    sheet = actor(encumbrance={"0": {"dodge": 8}, "1": {"dodge": 7, "current": True}})
    assert (sheet.stats["move"], sheet.stats["dodge"]) == (4, 7)


def test_from_version_1_traits_skills_and_attacks_are_items():
    system = {
        "attributes": {"HT": {"import": 12}},
        "HP": {"max": 11, "damage": 4},
        "dodge": {"value": 9},
        "additionalresources": {"currentEncumbrance": 1},
        "profile": {"player": "Mo"},
        "hitlocationsV2": {"x": {"where": "Torso", "rollText": "3-18", "import": 3, "split": {}}},
    }
    swing = {"a": {"type": "meleeAttack", "name": "", "mode": "Swung", "damage": ["2d cut"]}}
    items = [
        {"name": "Hard to Kill", "type": "feature", "system": {"level": 2}},
        {"_id": "form", "name": "Bear", "type": "feature", "system": {"disabled": True}},
        {"name": "Fit", "type": "feature", "system": {"containedBy": "form"}},
        {"name": "No Blood", "type": "featureV2", "system": {"fea": {"level": None}}},
        {"name": "First Aid/TL3", "type": "skill", "system": {"importedLevel": 13}},
        {"name": "Axe", "type": "equipment", "system": {"actions": swing}},
    ]
    sheet = one({"name": "Ulf", "system": system, "items": items})
    assert (sheet.player, sheet.hp_lost, sheet.stats["dodge"], worn(sheet)) == ("Mo", 4, 8, {"torso": "3"})
    assert (sheet.traits, sheet.skills) == ({"hard_to_kill": 2, "no_blood": True}, {"first_aid": 13})
    assert sheet.attacks == [ImportedAttack("Axe (Swung)", "2d cut")]


def test_what_imported_armor_says_of_its_dr_is_a_reminder():
    gear = {"carried": {"0": {"name": "Scale Shirt", "notes": "-1 DR vs. crushing"}}}
    sheet = actor(hitlocations=places(torso={"import": 4}), equipment=gear)
    assert (worn(sheet), says(sheet.reminders, "-1 DR vs. crushing")) == ({"torso": "4"}, True)

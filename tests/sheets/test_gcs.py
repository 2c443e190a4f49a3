from decimal import Decimal

import pytest

from injuries.sheets import Attack
from tests.sheets.samples import GCS, gcs, one, says, worn


def with_attribute(key, **changes):
    file = gcs()
    next(each for each in file["attributes"] if each["attr_id"] == key).update(changes)
    return file


def test_a_whole_sheet():
    sheet = one(GCS)
    assert (sheet.name, sheet.player, sheet.source) == ("Zoë Brandt", "Player", "GCS version 5")
    assert (sheet.tech_level, sheet.basic_speed) == (3, Decimal("6.25"))
    assert sheet.stats == {
        "st": 12,
        "dx": 11,
        "iq": 10,
        "ht": 13,
        "hp": 14,
        "fp": 13,
        "will": 11,
        "mental_will": 11,
        "perception": 9,
        "move": 6,
        "dodge": 10,
    }
    assert sheet.traits == {"high_pain_threshold": True, "hard_to_kill": 2}
    assert sheet.skills == {"first_aid": 12}
    assert sheet.body == "humanoid"
    assert worn(sheet) == {"skull": "3", "torso": "4, cr 2", "right_foot": "1", "left_foot": "1"}
    assert sheet.attacks == [Attack("Broadsword (Swung)", "1d+3 cut"), Attack("Punch", "1d-2 cr")]
    assert (sheet.hp_lost, sheet.fp_lost, sheet.portrait, sheet.skipped) == (0, 0, None, [])
    assert "Traits: High Pain Threshold and Hard to Kill 2." in sheet.read


def test_early_version_2_has_other_keys_and_plain_dr():
    file = gcs(version=2, advantages=[{"name": "Hard to Kill", "levels": "3"}])
    del file["traits"], file["calc"]
    body = file["settings"]["hit_locations"] = file["settings"].pop("body_type")
    for location in body["locations"]:
        location["calc"]["dr"] = location["calc"]["dr"]["all"]
    sheet = one(file)
    assert (sheet.traits, sheet.stats["dodge"], worn(sheet)["torso"]) == ({"hard_to_kill": 3}, 9, "4")


def test_a_hurt_sheet_keeps_its_whole_move_and_dodge():
    file = with_attribute("hp", damage=12)
    file["calc"].update(move=[3], dodge=[5])
    sheet = one(file)
    assert (sheet.hp_lost, sheet.stats["hp"], sheet.stats["move"], sheet.stats["dodge"]) == (12, 14, 6, 10)


def test_no_hp_becomes_one_with_a_note():
    sheet = one(with_attribute("hp", calc={"value": 0}))
    assert sheet.stats["hp"] == 1
    assert says(sheet.assumed, "HP is 0")


def test_missing_fp_is_left_to_the_ruleset():
    sheet = one(with_attribute("fp", attr_id="mana"))
    assert "fp" not in sheet.stats
    assert says(sheet.assumed, "no FP")


@pytest.mark.parametrize("filename", ["Cave Bear.gcs", "C:\\sheets\\Cave Bear.GCS", "sheets/Cave Bear.gcs"])
def test_a_nameless_character_takes_the_file_name(filename):
    assert one(gcs(profile={}), filename).name == "Cave Bear"


@pytest.mark.parametrize(("written", "level"), [("5+4", 9), ("3^", 3), ("TL 8", 8), ("99", 12), ("", None)])
def test_tech_level(written, level):
    assert one(gcs(profile={"tech_level": written})).tech_level == level


def test_disabled_rows_and_modifiers_do_not_count():
    modifiers = [{"name": "Unliving"}, {"name": "No Blood", "disabled": True}]
    traits = [
        {"name": "Form", "disabled": True, "children": [{"name": "Fit"}]},
        {"name": "Injury Tolerance", "modifiers": modifiers},
    ]
    assert one(gcs(traits=traits)).traits == {"injury_tolerance": "unliving"}


def test_damage_that_cannot_be_rolled_is_a_label():
    sheet = one(
        gcs(traits=[], equipment=[{"description": "Net", "weapons": [{"calc": {"damage": "spec."}}]}])
    )
    assert sheet.attacks == [Attack("Net", "spec.", label_only=True)]
    assert says(sheet.skipped, "label only")


def test_an_armory_is_cut_to_thirty_attacks():
    swords = [{"description": f"Sword {n}", "weapons": [{"calc": {"damage": "2d cut"}}]} for n in range(31)]
    sheet = one(gcs(traits=[], equipment=swords))
    assert len(sheet.attacks) == 30
    assert says(sheet.skipped, "first 30 of 31")

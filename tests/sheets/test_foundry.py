import json
from decimal import Decimal

from injuries.sheets import Attack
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
        Attack("Baton (Swung)", "1d+2 cr"),
        Attack("Pistol", "2d+2 pi"),
        Attack("Stunner", "HT-3 aff", label_only=True),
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

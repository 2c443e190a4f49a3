from decimal import Decimal

import pytest

from injuries.rules.damage import Unarmed
from injuries.sheets import ImportedAttack
from tests.sheets.samples import GCS, gcs, one, row, says, worn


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
    assert sheet.attacks == [
        ImportedAttack("Broadsword (Swung)", "1d+3 cut"),
        ImportedAttack("Punch", "1d-2 cr", unarmed=Unarmed.PUNCH),
    ]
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
    assert sheet.attacks == [ImportedAttack("Net", "spec.", label_only=True)]
    assert says(sheet.skipped, "label only")


def test_an_armory_is_cut_to_thirty_attacks():
    swords = [{"description": f"Sword {n}", "weapons": [{"calc": {"damage": "2d cut"}}]} for n in range(31)]
    sheet = one(gcs(traits=[], equipment=swords))
    assert len(sheet.attacks) == 30
    assert says(sheet.skipped, "first 30 of 31")


def piece(points, notes="", **more):
    bonus = {"type": "dr_bonus", "locations": ["torso"], "amount": points}
    return {"description": "Shirt", "equipped": True, "local_notes": notes, "features": [bonus], **more}


def wearing(total, **changes):
    return one(
        gcs(settings={"body_type": {"locations": [row("Torso", "3-18", total, id="torso")]}}, **changes)
    )


@pytest.mark.parametrize(
    ("total", "gear", "armor"),
    [
        (5, [piece(5, "Concealable; flexible")], "2/3"),
        (5, [piece(5, "Not flexible")], "5"),
        (8, [piece(2, "Flexible"), piece(6)], "7/1"),
        (6, [piece(2, "Flexible", equipped=False), piece(6)], "6"),
        ({"all": 4, "crushing": -2}, [piece(4, "Flexible")], "2/2, cr 1/1"),
        (5, [piece(5, "Flexible (p. B379); -2 DR vs. crushing.")], "2/3, cr 1/2"),
        (6, [piece(4, "2 DR versus crushing"), piece(2)], "6, cr 4"),
    ],
)
def test_gear_tells_what_is_flexible_and_what_is_split(total, gear, armor):
    assert worn(wearing(total, equipment=gear)) == {"torso": armor}


def test_a_split_that_the_table_has_already_is_not_counted_twice():
    assert worn(wearing({"all": 4, "crushing": -2}, equipment=[piece(4, "-2 DR vs. crushing")])) == {
        "torso": "4, cr 2"
    }


@pytest.mark.parametrize(
    "features", [[], [{"type": "dr_bonus", "location": "all", "amount": 1, "leveled": True}]]
)
def test_tough_skin_is_flexible(features):
    skin = {
        "name": "Damage Resistance",
        "levels": 5,
        "modifiers": [{"name": "Tough Skin"}],
        "features": features,
    }
    assert worn(wearing(5, traits=[skin])) == {"torso": "2/3"}


def test_limited_dr_is_only_against_what_it_names():
    bonus = {"type": "dr_bonus", "locations": ["all"], "amount": 1, "per_level": True}
    ward = {"name": "Damage Resistance", "levels": 5, "features": [bonus], "replacements": {"Form": "Cold"}}
    sheet = wearing(5, traits=[ward | {"modifiers": [{"name": "Limited", "local_notes": "@Form@"}]}])
    assert worn(sheet) == {"torso": "0, cold 5"}


def test_what_else_gear_says_of_its_dr_is_a_reminder():
    sheet = wearing(4, equipment=[piece(4, "Holdout -2; Protects the front only", description="Mail")])
    assert says(sheet.reminders, 'left to the GM: "Protects the front only"')
    assert says(sheet.reminders, "does not say flexible: Mail")


def test_an_attribute_for_dodge_holds():
    assert (
        one(with_attribute("separator", attr_id="dodge", calc={"value": 12}) | {"calc": {}}).stats["dodge"]
        == 12
    )


@pytest.mark.parametrize(
    ("load", "move", "dodge"), [("20 lb", 6, 10), ("20.5 lb", 4, 9), ("25 kg", 3, 8), ("1,000 lb", 1, 6)]
)
def test_encumbrance_lowers_move_and_dodge(load, move, dodge):
    file = gcs(
        equipment=[{"calc": {"extended_weight": load}}], calc={"basic_lift": "20 lb", "dodge_bonus": 1}
    )
    assert [one(file).stats[key] for key in ("move", "dodge")] == [move, dodge]


def test_hidden_weapons_stay_out_and_blanks_are_filled():
    modes = [{"usage": "@Grip@", "calc": {"damage": "2d cut"}}, {"hide": True, "calc": {"damage": "1d cr"}}]
    gear = {"description": "Fine @Weapon@", "replacements": {"Weapon": "Axe"}, "weapons": modes}
    assert one(gcs(traits=[], equipment=[gear])).attacks == [ImportedAttack("Fine Axe (Grip)", "2d cut")]


@pytest.mark.parametrize(
    ("written", "rolled", "reminded"),
    [
        ("2d+1(2) cr dkb", "2d+1(2) cr dkb", False),
        ("1d cut, 2 burn", "1d cut, 2 burn", False),
        ("1d cut, 2 burn, HT-2 aff", "1d cut, 2 burn", True),
        ("4d cr ex [1d(0.2) burn]", "4d cr ex", True),
    ],
)
def test_as_much_of_an_attack_is_kept_as_can_be_rolled(written, rolled, reminded):
    sheet = one(
        gcs(traits=[], equipment=[{"description": "Maul", "weapons": [{"calc": {"damage": written}}]}])
    )
    assert (sheet.attacks, says(sheet.reminders, written)) == ([ImportedAttack("Maul", rolled)], reminded)


def test_punches_and_kicks_are_known_in_any_language_and_boots_count():
    modes = [
        {"usage": usage, "defaults": [{"name": skill}], "calc": {"damage": "1d cr"}}
        for usage, skill in (("Morsure", "Brawling"), ("Poing", "Boxing"), ("Pied", "Kicking"))
    ]
    boots = {
        "equipped": True,
        "features": [{"type": "weapon_bonus", "specialization": {"qualifier": "Kick"}}],
    }
    sheet = one(gcs(traits=[{"name": "Attaques", "weapons": modes}], equipment=[boots]))
    assert [each.unarmed for each in sheet.attacks] == [None, Unarmed.PUNCH, Unarmed.BOOTED_KICK]


@pytest.mark.parametrize(
    ("lost", "trait", "dead"),
    [(83, "Fit", False), (84, "Fit", True), (28, "Fragile (Unnatural)", True), (84, "Unkillable 1", False)],
)
def test_a_sheet_may_be_past_death(lost, trait, dead):
    assert one(with_attribute("hp", damage=lost) | {"traits": [{"name": trait}]}).dead is dead

import re
from decimal import Decimal

import pytest

from injuries.sheets import ImportedAttack, read
from injuries.sheets.protection import Protection
from tests.sheets.samples import GCA, one, says, worn


def test_a_whole_sheet():
    sheet = one(GCA)
    assert (sheet.name, sheet.tech_level, sheet.basic_speed, sheet.body) == ("Þórir", 3, 6, "humanoid")
    assert [sheet.stats[key] for key in ("hp", "ht", "fp", "will", "move", "dodge")] == [16, 12, 12, 10, 7, 9]
    assert sheet.skills == {"first_aid": 10}
    assert sheet.attacks == [ImportedAttack("Pick (Swing)", "2d+1(2) imp")]


def test_a_spell_is_not_the_advantage_that_it_is_named_like():
    assert one(GCA).traits == {"regeneration": "regular", "no_neck": True}


def test_armor_is_that_of_the_current_loadout():
    sheet = one(GCA)
    armor = worn(sheet)
    assert (armor["skull"], armor["torso"]) == ("2/2", "2/3, cr 1/2")
    assert (armor["right_hand"], armor["left_hand"]) == ("5", "1")
    assert says(sheet.assumed, "DR 5/3")


def test_with_no_loadout_the_body_itself_counts_and_skin_fills_the_gaps():
    sheet = one(GCA.replace(b"<currentloadout>Battle", b"<currentloadout>"))
    assert set(worn(sheet).values()) == {"1"}
    assert "eye" not in sheet.armor
    assert says(sheet.assumed, "no DR for the torso")


def test_every_character_of_a_file_is_read():
    character = re.search(rb"<character>.*</character>", GCA, re.DOTALL)[0]
    two = GCA.replace(character, character + character.replace("Þórir".encode(), b"Grim"))
    assert [sheet.name for sheet in read(two, "band.gca5")] == ["Þórir", "Grim"]


def test_a_decimal_comma():
    assert one(GCA.replace(b"<score>6<", b"<score>6,25<")).basic_speed == Decimal("6.25")


@pytest.mark.parametrize(
    ("written", "armor"),
    [("", "0"), ("4", "4"), ("5*", "2/3"), ("2 + 3", "5"), ("6/2", "6, cr 2"), ("3[1]", "3"), ("lots", "0")],
)
def test_dr_as_text(written, armor):
    assert str(Protection.parse(written).armor(0)) == armor


def character(body, traits=""):
    items = "".join(f"<bodyitem><name>{name}</name><dr>{dr}</dr></bodyitem>" for name, dr in body.items())
    return one(f"<gca5><character><body>{items}</body><traits>{traits}</traits></character></gca5>".encode())


def test_with_no_hit_table_the_armor_goes_on_a_humanoid():
    sheet = character({"Torso": 6, "Arms": 2})
    assert (sheet.body, worn(sheet)) == ("humanoid", {"torso": "6", "right_arm": "2", "left_arm": "2"})
    assert says(sheet.reminders, "no hit table")


@pytest.mark.parametrize(
    ("note", "armor"),
    [
        ("Use the lower DR against impaling attacks.", "8, imp 4"),
        (
            "Use the higher DR against piercing and cutting; use the lower DR against all others.",
            "4, cut 8, pi 8",
        ),
        ("Use the higher DR on the toe; use the lower DR against all other attacks.", "4, toe 8"),
        ("Ask the GM.", "8, cr 4"),
    ],
)
def test_a_split_dr_is_as_its_notes_say(note, armor):
    data = f"<chardr>8/4</chardr><charlocation>feet</charlocation><drnotes>{{{note}}}</drnotes>"
    boots = f"<equipment><trait><name>Boots</name><armordata>{data}</armordata></trait></equipment>"
    assert worn(character({"Feet": "8/4[note]"}, boots))["left_foot"] == armor


def test_the_second_level_of_fit_is_very_fit():
    fit = "<advantages><trait><name>Fit</name><level>2</level></trait></advantages>"
    assert character({}, fit).traits == {"fit": "very_fit"}

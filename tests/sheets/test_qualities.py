"""Ablative and hardened DR, from each format."""

import json

import pytest

from injuries.sheets.qualities import qualities_in
from tests.sheets.samples import FOUNDRY, GCA, gcs, one, row, says, worn
from tests.sheets.test_spellings import plate, trait, wearing


@pytest.mark.parametrize(
    ("written", "qualities"),
    [
        ("Flexible; Semi-Ablative, -20%", "semi-ablative"),
        ("Hardened (2); Ablative", "ablative hardened 2"),
        ("DR is hardened (treat as the enhancement).", "hardened 1"),
        ("Ablative against lasers", ""),
        ("Hardened steel", ""),
        ("Ablative; Semi-Ablative", ""),
    ],
)
def test_only_plain_words_count(written, qualities):
    assert qualities_in([written]) == qualities


def hide(dr):
    skin = trait("Damage Resistance", "Ablative", "Hardened 2", levels=4, features=[plate()])
    body = {"body_type": {"locations": [row("Torso", "3-18", dr, id="torso")]}}
    return one(gcs(traits=[skin], skills=[], equipment=[], settings=body))


def test_gcs_natural_dr_is_living():
    sheet = hide(4)
    assert worn(sheet) == {"torso": "4 ablative hardened 2 living"}
    assert not says(sheet.reminders, "Ablative")


def test_under_other_armor_it_is_a_reminder():
    sheet = hide(10)
    assert worn(sheet) == {"torso": "10"}
    assert says(sheet.reminders, "only part of the DR is Ablative Hardened 2")


def test_gcs_gear():
    sheet = wearing(notes="Semi-ablative.")
    assert worn(sheet) == {"torso": "4 semi-ablative"}
    assert not says(sheet.reminders, "blative")


def test_foundry():
    actor = json.loads(FOUNDRY) | {"items": []}
    actor["system"] |= {
        "ads": {"0": {"name": "Damage Resistance 6", "notes": "Semi-Ablative"}},
        "hitlocations": {"0": {"where": "Torso", "roll": "3-18", "import": "6"}},
        "equipment": {},
    }
    assert worn(one(actor)) == {"torso": "6 semi-ablative living"}


def test_gca():
    skin = b"""<advantages><trait><name>Damage Resistance</name><level>1</level>
        <modifiers><modifier><name>Ablative</name></modifier></modifiers></trait>"""
    assert "1 ablative living" in worn(one(GCA.replace(b"<advantages>", skin))).values()

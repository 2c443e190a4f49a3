"""Healers in character files."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.sheets.samples import FOUNDRY, GCA, gcs, one, says


def cleric(*traits, **spells):
    known = [{"name": name.replace("_", " "), "calc": {"level": level}} for name, level in spells.items()]
    return gcs(traits=list(traits), spells=known)


def gca():
    spell = b"<spells><trait><name>Major Healing</name><level>15</level></trait>"
    traits = b"""<advantages><trait><name>Magery</name><level>6</level></trait>
        <trait><name>Magery 0</name><level>1</level></trait>
        <trait><name>Energy Reserve</name><nameext>Magical</nameext><level>5</level></trait>"""
    return GCA.replace(b"<spells>", spell).replace(b"<advantages>", traits)


def foundry():
    actor = json.loads(FOUNDRY)
    actor["system"]["spells"] = {"00000": {"name": "Major Healing", "import": "15"}}
    actor["system"]["ads"] = {"00000": {"name": "Magery 6"}, "00001": {"name": "Energy Reserve (Magical) 5"}}
    return actor


MAGE = cleric(
    {"name": "Magery", "levels": 6}, {"name": "Energy Reserve (Magical)", "levels": 5}, Major_Healing=15
)


@pytest.mark.parametrize("file", [MAGE, gca(), foundry()], ids=["gcs", "gca", "foundry"])
def test_spells_magery_and_the_reserve_come_from_every_format(file):
    sheet = one(file)
    assert [(each.name, each.skill, each.most_energy) for each in sheet.remedies] == [
        ("Major Healing", 15, 6)
    ]
    assert sheet.stats["energy_reserve"] == 5


@pytest.mark.parametrize(
    ("trait", "most"),
    [
        ({"name": "Magery", "levels": 3}, 4),
        ({"name": "Power Investiture (Sun)", "levels": 5}, 5),
        ({"name": "Magery", "levels": 6, "modifiers": [{"name": "One College", "notes": "Fire"}]}, 4),
        ({"name": "Magery", "levels": 6, "modifiers": [{"name": "One College", "notes": "Healing"}]}, 6),
    ],
)
def test_what_raises_the_most_energy(trait, most):
    assert one(cleric(trait, Major_Healing=12)).remedies[0].most_energy == most


def test_the_healing_advantage_is_not_rapid_healing():
    sheet = one(
        cleric({"name": "Healing", "modifiers": [{"name": "Affects Self"}]}, {"name": "Rapid Healing"})
    )
    assert [(each.name, each.on_self) for each in sheet.remedies] == [("Healing", "freely")]
    assert sheet.traits["rapid_healing"]
    assert not says(sheet.reminders, "Healing has no rule")


def upload(person, path, document):
    file = SimpleUploadedFile("cleric.gcs", json.dumps(document).encode())
    response = person.api.post(f"/api/v1/{path}/imports/", {"file": file}, format="multipart")
    assert response.status_code < 300, response.content
    return response.json()


def test_an_update_keeps_what_was_made_by_hand(table):
    path = f"characters/{table.barney}"
    upload(table.gm, path, cleric(Minor_Healing=12, Major_Healing=12))
    table.gm.post(f"{path}/remedies/", {"preset": "paut", "doses": 3})
    table.gm.post(f"{path}/remedies/", {"remedy": "Major Healing", "doses": 2})
    upload(table.gm, path, cleric(Major_Healing=16, Lend_Energy=13))
    assert [
        (each["name"], each["skill"], each["doses"]) for each in table.sheet(table.barney)["remedies"]
    ] == [
        ("Major Healing", 16, 2),
        ("Paut", None, 3),
        ("Lend Energy", 13, None),
    ]


@pytest.mark.parametrize("players_edit", [True, False])
def test_a_player_imports_remedies_only_with_leave_to_edit(table, players_edit):
    table.gm.patch(f"campaigns/{table.id}/", {"players_edit": players_edit})
    reply = upload(table.owner, f"campaigns/{table.id}", MAGE)
    assert bool(reply["characters"][0]["remedies"]) == players_edit
    assert says(reply["notes"], "Only the GM can add remedies") != players_edit

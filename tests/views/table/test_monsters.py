"""Monsters and objects on the pages and in the API."""

from tests.views.table.browsing import preview, text


def test_a_trait_brings_its_switch_to_the_hit_form_and_its_working_to_the_preview(table):
    table.gm.patch(f"characters/{table.arnie}/", {"traits": {"vulnerability": "silver x4"}})
    assert "Silver" in text(table.gm, f"/characters/{table.arnie}/hit/")
    hit = {"damage": "2", "type": "burn", "location": "torso", "dr": "0", "switches[]": "silver"}
    assert "2 × 4 for Vulnerability to silver = 8" in preview(table.gm, table.arnie, **hit)[0]


def test_the_preview_shows_reminders_and_the_gms_note_to_the_gm_alone(table):
    notes = {"notes": "Reminders from the character file:\n• Berserk.", "gm_notes": "Is a werewolf."}
    table.gm.patch(f"characters/{table.arnie}/", notes)
    for person, shown in ((table.gm, True), (table.other, False)):
        words, _ = preview(person, table.arnie, damage="2", type="cut", location="torso")
        assert ("Is a werewolf." in words, "Berserk." in words) == (shown, shown)


def test_an_object_is_destroyed_in_the_api_and_in_what_players_read(table):
    door = table.sheet(table.add("Door", body="object", hidden=False))
    assert "destroyed" not in door
    table.gm.post(f"characters/{door['id']}/hits/", {"damage": "99 cut"})
    for person in (table.gm, table.other):
        seen = person.get(f"characters/{door['id']}/")
        assert (seen["state"], seen["destroyed"]) == ("dead", True)
    assert "Door was hit, and is destroyed." in text(table.other, f"/c/{table.id}/history/?view=entries")
    assert "Door was hit and destroyed." in text(table.other, f"/c/{table.id}/history/")

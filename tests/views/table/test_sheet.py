import pytest

from injuries.rules import registry
from tests.views.setup.page import Page
from tests.views.table.browsing import preview, send, text


def test_a_sheet_gives_each_penalty_its_cause_and_each_wound_its_outlook(table):
    table.hit(table.barney, "9 cut")
    words = text(table.owner, f"/characters/{table.barney}/")
    assert "−3 to Move, DX and physical skills Serious wound to the torso" in words
    assert "Should be gone by day" in words


def test_a_revealed_npcs_sheet_has_no_numbers(table):
    table.hit(table.orc, "1 cut")
    words = text(table.owner, f"/characters/{table.orc}/")
    assert "The GM keeps the rest" in words
    assert not any(secret in words for secret in ("IP", "HP", "torso"))


def test_gm_notes_and_their_edits_are_the_gms(table):
    table.gm.patch(f"characters/{table.barney}/", {"gm_notes": "A changeling"})
    assert "A changeling" in text(table.gm, f"/characters/{table.barney}/")
    words = text(table.owner, f"/characters/{table.barney}/")
    assert "changeling" not in words
    assert "notes" not in words


def test_a_body_with_no_figure_gets_its_locations_as_a_grid(table):
    blob = table.add("Blob", body={"locations": [{"label": "Core"}, {"label": "Pod"}]})
    table.hit(blob, "1 cut", "pod")
    assert "Core Pod" in text(table.gm, f"/characters/{blob}/")
    assert "Core Pod" in text(table.gm, f"/characters/{blob}/hit/")


@pytest.mark.parametrize("key", registry.KEYS)
def test_every_action_of_every_ruleset_has_a_form(cast, key):
    table = cast.begin(ruleset=key)
    table.hit(table.arnie, "6 cut")
    table.hit(table.arnie, "5 cut", "left_arm")
    for name, kind in registry.ruleset(key).action_kinds.items():
        assert kind.title() in text(table.gm, f"/characters/{table.arnie}/actions/{name}/")
        if kind.for_party:
            assert kind.title() in text(table.gm, f"/c/{table.id}/party/{name}/")


def test_the_gm_changes_a_wound_by_hand_from_its_row(table):
    wound = table.hit(table.arnie, "2 cut")["characters"][0]["wounds"][0]["id"]
    actions = f"/characters/{table.arnie}/actions/"
    assert f"{actions}change_injury/?about={wound}" in table.gm.web.get(actions, {"about": wound}).text
    form = Page.open(table.gm, f"{actions}change_injury/?about={wound}").fields
    send(table.gm, f"{actions}change_injury/", form | {"points": "1"})
    assert table.sheet(table.arnie)["wounds"][0]["points"] == 1


def test_another_player_is_offered_treatment_and_nothing_else(table):
    table.hit(table.arnie, "4 cut")
    words = text(table.owner, f"/characters/{table.arnie}/actions/")
    assert "Bandage" in words
    assert "What they do" not in words
    assert "For the GM" not in words


def test_a_sheet_does_not_announce_the_turn_that_followed_its_own(table):
    send(table.gm, f"/c/{table.id}/fight/start/")
    table.hit(table.barney, "9 cut")
    for _ in range(8):
        send(table.gm, f"/c/{table.id}/fight/next/")
        assert "passed the turn" not in text(table.gm, f"/characters/{table.barney}/")


def test_a_thing_is_intact_rather_than_unhurt(table):
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "hit_points"})
    door = table.add("Door", body="object")
    for path in (f"/c/{table.id}/", f"/characters/{door}/", f"/characters/{door}/hit/"):
        assert "Intact" in text(table.gm, path)
    assert "Door will be Damaged" in preview(table.gm, door, damage="2 cut", location="")[0]


def test_levels_that_begin_alike_are_marked_apart(table):
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "endless_horizons"})
    eve = table.add("Eve", npc=False, stats={"hp": 10})
    table.hit(eve, "4 cut", "left_arm")
    table.hit(eve, "6 cut", "right_arm")
    words = text(table.gm, f"/characters/{eve}/")
    assert "Sr Serious wound, left arm" in words
    assert "Sv Severe wound, right arm" in words

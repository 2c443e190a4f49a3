"""Encounters, and the fights that begin and end with them."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.sheets.samples import GCS
from tests.views.setup.page import Page
from tests.views.table.browsing import send, text

ROOM = [{"name": "Goblin", "count": 6, "mook": True}, {"name": "Troll", "stats": {"hp": 20}}]
PARTY = ["Barney", "Arnie"]
FOES = [*(f"Goblin {number}" for number in range(1, 7)), "Troll"]


def prepare(table, name="Room 12", members=ROOM):
    return table.gm.post(f"campaigns/{table.id}/encounters/", {"name": name, "members": members})


def address(table, made, step=""):
    return f"campaigns/{table.id}/encounters/{made['id']}/{step}"


def play(table, made, status=200, **data):
    return table.gm.post(address(table, made, "play/"), data, status=status)


def in_play(table):
    return {each["name"]: each for each in table.gm.get(f"campaigns/{table.id}/characters/")["results"]}


def names(table, ids):
    by_id = {each["id"]: name for name, each in in_play(table).items()}
    return [by_id[each] for each in ids]


def ticked(table):
    page = table.gm.web.get(f"/c/{table.id}/fight/").text
    return [name for name, each in in_play(table).items() if f'value="{each["id"]}" checked' in page]


def fight(table, step="", **data):
    return table.gm.post(f"campaigns/{table.id}/fight/{step}", data)


def test_it_is_prepared_off_the_board_and_put_into_play_once(table):
    before = list(in_play(table))
    made = prepare(table)
    assert list(in_play(table)) == before

    played = play(table, made)
    play(table, made, status=409)

    now = in_play(table)
    assert list(now) == before + FOES
    assert [(now[name]["hidden"], now[name]["mook"]) for name in FOES[-2:]] == [(True, True), (True, False)]
    assert now["Troll"]["stats"]["hp"] == 20
    table.undo(played)
    assert list(in_play(table)) == before
    play(table, made)
    assert play(table, made, again=True)["characters"][0]["name"] == "Goblin 7"


def test_edits_undo_and_outlive_an_export(table):
    made = prepare(table)
    [goblin, _] = table.gm.get(address(table, made))["members"]
    table.gm.patch(
        address(table, made), {"name": "Hall", "members": [{"template": goblin["template"], "count": 2}]}
    )
    play(table, made)
    table.undo(table.gm.delete(address(table, made)))

    file = SimpleUploadedFile(
        "c.jsonl", b"".join(table.gm.web.get(f"/c/{table.id}/export/").streaming_content)
    )
    copy = table.gm.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart").json()
    [hall] = table.gm.get(f"campaigns/{copy['id']}/encounters/")["results"]
    assert (hall["name"], hall["in_play"]) == ("Hall", 2)
    assert [(each["name"], each["count"]) for each in hall["members"]] == [("Goblin", 2)]


def test_a_deleted_template_leaves_it(table):
    made = prepare(table, members=ROOM[:1])
    table.gm.post(f"characters/{made['characters'][0]['id']}/delete/", {"name": "Goblin"})

    assert table.gm.get(address(table, made))["members"] == []
    assert "Nobody is in Room 12" in str(play(table, made, status=400))


@pytest.mark.parametrize(
    "members", [[{"count": 2}], [{"template": "nobody"}], [{"name": "Rat", "count": 50}] * 3, [{"count": 51}]]
)
def test_bad_members_save_nothing(table, members):
    table.gm.post(f"campaigns/{table.id}/encounters/", {"name": "Bad", "members": members}, status=400)
    assert table.gm.get(f"campaigns/{table.id}/characters/", {"status": "template"})["results"] == []


def test_players_never_learn_its_name(table):
    play(table, prepare(table), hidden=False)
    for path in ("", "history/", "history/?q=Room", "settings/", "history/csv/"):
        response = table.owner.web.get(f"/c/{table.id}/{path}")
        assert b"Room 12" not in response.getvalue()
    assert table.owner.get(f"campaigns/{table.id}/history/", {"q": "Room 12"})["results"] == []
    assert "Room 12" not in json.dumps(table.owner.get(f"campaigns/{table.id}/history/"))


def test_files_are_imported_straight_into_it(table):
    made, before = prepare(table, members=[]), list(in_play(table))
    form = {"encounter": made["id"], "file": SimpleUploadedFile("guard.gcs", GCS)}
    response = table.gm.web.post(f"/c/{table.id}/imports/", form)

    assert response.url == f"/c/{table.id}/encounters/{made['id']}/"
    assert [each["count"] for each in table.gm.get(address(table, made))["members"]] == [1]
    assert list(in_play(table)) == before


def test_its_page_saves_counts_and_refuses_a_stale_form(table):
    made = prepare(table)
    path = f"/c/{table.id}/encounters/{made['id']}/"
    [form] = [each for each in Page.open(table.gm, path).forms.values() if "members.0.count" in each]

    table.gm.web.post(path, form | {"members.0.count": "4", "members.1.count": "", "members.2.name": "Wolf"})

    assert "Goblin ×4 and Wolf" in text(table.gm, f"/c/{table.id}/encounters/")
    assert send(table.gm, path, form).status_code == 409


def test_a_fight_starts_with_the_party_and_this_encounter(table):
    old = prepare(table, "Last week", [{"name": "Kobold", "count": 2}])
    play(table, old)
    play(table, prepare(table))

    assert ticked(table) == PARTY + FOES
    assert names(table, fight(table)["fight"]["order"]) == PARTY + FOES
    fight(table, "end/")
    assert names(table, fight(table, encounter=old["id"])["fight"]["order"]) == [
        *PARTY,
        "Kobold 1",
        "Kobold 2",
    ]


def test_without_encounters_those_left_from_the_last_fight_are_not_ticked(table):
    assert ticked(table) == [*PARTY, "Orc", table.LURKER]
    table.gm.patch(f"characters/{table.lurker}/", {"status": "archived"})
    fight(table)
    fight(table, "end/")
    table.add("Wolf")
    table.gm.patch(f"characters/{table.lurker}/", {"status": "active"})

    assert ticked(table) == [*PARTY, table.LURKER, "Wolf"]


def test_it_joins_a_fight_that_is_under_way(table):
    fight(table, characters=[table.barney, table.arnie])
    fight(table, "next/")
    joined = play(table, prepare(table))["fight"]

    assert (names(table, joined["order"]), joined["turn"]) == (PARTY + FOES, table.arnie)
    assert [fight(table, "next/")["clock"] for _ in range(3)] == [0, 0, 1]


def test_a_dropped_mook_gets_no_turn_and_is_put_away_with_the_dead(table):
    play(table, prepare(table, members=[{"name": "Goblin", "mook": True}]))
    fight(table)
    [goblin] = table.hit(in_play(table)["Goblin"]["id"], "5 cut")["characters"]

    assert (goblin["state"], goblin["rolls"]) == ("down", [])
    assert [fight(table, "next/")["fight"]["turn"] for _ in range(2)] == [table.arnie, table.barney]
    fight(table, "end/", put_away=False)
    table.gm.patch(f"characters/{goblin['id']}/", {"basic_speed": 9})
    assert fight(table, characters=[goblin["id"], table.barney])["fight"]["turn"] == table.barney
    fight(table, "end/")
    assert "Goblin" not in in_play(table)


def test_ending_a_fight_can_put_away_every_enemy_in_it(table):
    before = list(in_play(table))
    play(table, prepare(table))
    fight(table)
    fight(table, "end/", put_away_enemies=True, keep=[in_play(table)["Goblin 2"]["id"]])

    assert list(in_play(table)) == [*before, "Goblin 2"]


def test_only_the_gm_makes_a_mook(table):
    table.owner.patch(f"characters/{table.barney}/", {"mook": False})
    table.owner.patch(f"characters/{table.barney}/", {"mook": True}, status=403)

"""What leaves the app, or is taken back, holds no more than it should."""

import csv
import io

from tests.history.scenes import fight_scene, history, note
from tests.routes import furnish, routes, visit
from tests.views.setup.page import Page


def test_a_gms_recap_is_the_players_version_unless_they_ask(table):
    session = fight_scene(table)
    for address in (f"/c/{table.id}/recap/", f"/c/{table.id}/recap/markdown/"):
        shared = table.gm.web.get(address, {"session": session}).text
        whole = table.gm.web.get(address, {"session": session, "for_players": "false"}).text
        assert "We keep the axe" in shared
        for secret in (table.LURKER, "Doppelganger", "For GMs only"):
            assert (secret in shared, secret in whole) == (False, True)


def test_csv_for_one_character_holds_only_their_rows(table):
    table.undo(
        table.hit(table.barney, "9 cut", hits=[{}, {"character": table.lurker}, {"character": table.orc}])
    )
    reply = table.gm.web.get(f"/c/{table.id}/history/csv/", {"character": table.barney})
    text = b"".join(reply.streaming_content).decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["Kind"] for row in rows] == ["Undo", "Hit", "Character"]
    assert all(row["Result"].startswith("Barney") for row in rows)
    assert table.LURKER not in text
    assert "Orc" not in text


def test_the_csv_button_sends_the_filters_beside_it(table):
    form = Page.open(table.gm, f"/c/{table.id}/history/").html.partition('role="search"')[2]
    assert f'formaction="/c/{table.id}/history/csv/"' in form.partition("</form>")[0]


def test_an_undone_note_is_gone_for_players_until_it_is_redone(table):
    values = furnish(table)
    entry = note(table, table.gm, "The ferryman is a Doppelganger")
    undo = table.gm.post(f"entries/{entry}/undo/")["entry"]["id"]
    for name in routes().keys() - {"live"}:
        for about in (entry, undo) if "entry_id" in routes()[name] else (entry,):
            sent = {"session": values["session_id"]} if "recap" in name else None
            assert "Doppel" not in visit(table.owner, "get", name, values | {"entry_id": about}, sent).body, (
                name
            )
    assert history(table, table.owner, q="ferryman") == []
    assert len(history(table, table.gm, q="ferryman")) == 1

    table.gm.post(f"entries/{entry}/redo/")
    assert len(history(table, table.owner, q="ferryman")) == 1


def test_a_past_sheet_shows_players_no_notes_that_were_taken_off_it(table):
    table.gm.patch(f"characters/{table.barney}/", {"notes": "Cursed, and does not know"})
    [edit, *_] = history(table, table.gm)
    table.undo({"entry": edit})
    then = f"entries/{edit['id']}/characters/{table.barney}/"
    assert ["Cursed" in str(each.get(then)) for each in (table.gm, table.owner)] == [True, False]


def test_a_gms_csv_is_the_players_version_unless_secrets_are_asked_for(table):
    values = furnish(table)
    assert 'name="for_players" value="true">Download CSV' in visit(table.gm, "get", "history", values).body
    shared, whole = (
        visit(table.gm, "get", "history-csv", values, sent).body for sent in ({"for_players": "true"}, {})
    )
    assert ["Zyxwold" in shared, "Barney" in shared, "Zyxwold" in whole] == [False, True, True]

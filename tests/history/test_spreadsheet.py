import csv
import io
from html import escape

import pytest

from tests.history.scenes import history, note


def rows(table, **filters):
    reply = table.gm.api.get(f"/api/v1/campaigns/{table.id}/history/csv/", filters, HTTP_ACCEPT="text/csv")
    assert reply.streaming
    content = reply.getvalue()
    assert content.startswith(b"\xef\xbb\xbfReal time,")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_every_entry_is_there_once(table, monkeypatch):
    monkeypatch.setattr("campaign.history.timeline.BATCH", 2)
    assert [row["Entry"] for row in rows(table)] == [each["id"] for each in history(table, table.gm)]


def test_a_row_is_one_characters_part(table):
    table.gm.post(
        f"characters/{table.barney}/hits/",
        {"damage": "9 cut", "location": "torso", "hits": [{}, {"character": table.arnie}]},
    )
    found = rows(table, kind="hit")
    assert [row["Character"] for row in found] == ["Barney", "Arnie"]
    assert "9 cut" in found[0]["Working and dice"]


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ('a;"=1+1', "a;'\"=1+1"),
        ("a\n=1", "a\n'=1"),
        ('Zoë said "hi", twice', 'Zoë said "hi", twice'),
    ],
)
def test_no_cell_can_become_a_formula(table, typed, cell):
    note(table, table.gm, typed)
    assert rows(table, kind="note")[0]["Note"] == cell


def test_adding_a_note_keeps_the_filters_that_the_download_uses(table):
    address = f"/c/{table.id}/notes/?kind=hit&view=entries"
    assert (
        f'action="{escape(address)}"'
        in table.gm.web.get(f"/c/{table.id}/history/?kind=hit&view=entries").text
    )
    reply = table.gm.web.post(address, {"text": "We keep the axe"})
    assert reply.url == f"/c/{table.id}/history/?kind=hit&view=entries"

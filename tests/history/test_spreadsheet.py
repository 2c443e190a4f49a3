import csv
import io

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

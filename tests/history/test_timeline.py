from datetime import UTC, datetime

import pytest

from campaign.history import timeline
from campaign.models import Entry
from tests.history.scenes import everything, fight_scene, history, note


def test_the_newest_entry_comes_first(table):
    hit = table.hit(table.barney, "9 cut")
    page = table.gm.get(f"campaigns/{table.id}/history/")
    assert page["results"][0]["id"] == hit["entry"]["id"]
    assert page["next"] is None


def test_pages_join_up_with_no_gap(table, monkeypatch):
    whole = history(table, table.gm)
    monkeypatch.setattr("campaign.api.history.PAGE_SIZE", 3)
    assert len(history(table, table.gm)) == 3
    assert everything(table, table.gm) == whole


def test_filters_combine(table):
    table.hit(table.arnie, "3 cut")
    wanted = table.hit(table.barney, "9 cut")["entry"]["id"]
    note(table, table.gm, "Barney bleeds")
    assert [each["id"] for each in history(table, table.gm, character=table.barney, kind=" Hit")] == [wanted]


def test_a_fight_is_named_by_its_first_entry(table):
    start = table.gm.post(f"campaigns/{table.id}/fight/")["entry"]["id"]
    hit = table.hit(table.barney, "9 cut")["entry"]["id"]
    table.gm.post(f"campaigns/{table.id}/fight/end/")
    note(table, table.gm, "Afterward")
    found = history(table, table.gm, fight=hit)
    assert [(each["kind"], each["fight"]) for each in found] == [
        ("fight", start),
        ("hit", start),
        ("fight", start),
    ]


def test_days_are_those_of_the_readers_time_zone(table):
    late = note(table, table.gm, "Late")
    Entry.objects.update(created=datetime(2026, 3, 1, tzinfo=UTC))
    Entry.objects.filter(public_id=late).update(created=datetime(2026, 3, 15, 2, tzinfo=UTC))
    day = {"since": "2026-03-14", "until": "2026-03-14"}
    assert history(table, table.gm, **day) == []
    assert [each["id"] for each in history(table, table.gm, **day, tz="America/Chicago")] == [late]
    table.gm.web.cookies["woundbook_zone"] = "America/Chicago"
    page = table.gm.web.get(f"/c/{table.id}/history/?view=entries").text
    assert "Saturday 14 March 2026" in page
    assert "21:00" in page


def test_a_search_ignores_case_in_any_script(table):
    wanted = note(table, table.gm, "Ölga found the ЗАМОК, 100% sure")
    note(table, table.gm, "Nothing here")
    for words in ("öLGA замок", "100%", "  found   SURE"):
        assert [each["id"] for each in history(table, table.gm, q=words)] == [wanted]


def test_a_search_reads_facts_in_any_script(table):
    scar = {"kind": "add_condition", "condition": "scar", "location": "face", "note": "Шрам"}
    wanted = table.gm.post(f"characters/{table.barney}/treatments/", scar)["entry"]["id"]
    assert [each["id"] for each in history(table, table.owner, q="шРАМ")] == [wanted]


@pytest.mark.parametrize("who", ["gm", "owner"])
def test_every_word_that_is_told_finds_its_entry(table, who):
    fight_scene(table)
    person = getattr(table, who)
    told = {each["id"]: f"{each['headline']} {each['summary']}".lower() for each in history(table, person)}
    for word in {word for text in told.values() for word in text.split() if word.isalpha()}:
        found = {each["id"] for each in history(table, person, q=word)}
        assert found >= {key for key, text in told.items() if word in text}, word


def test_a_search_goes_on_past_a_stretch_with_no_match(table, monkeypatch):
    wanted = note(table, table.gm, "A needle")
    for _ in range(5):
        note(table, table.gm, "Hay")
    monkeypatch.setattr(timeline, "SCANNED_AT_ONCE", 3)
    assert history(table, table.gm, q="needle") == []
    assert [each["id"] for each in everything(table, table.gm, q="needle")] == [wanted]


def test_only_the_latest_undo_offers_redo(table):
    first, second = table.hit(table.arnie, "2 cut"), table.hit(table.barney, "9 cut")
    table.undo(first)
    undo = table.undo(second)
    offered = {each["id"] for each in history(table, table.gm) if each["may_redo"]}
    assert offered == {second["entry"]["id"], undo["entry"]["id"]}
    assert not any(each["may_redo"] for each in history(table, table.owner))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("kind", "banana"),
        ("since", "yesterday"),
        ("until", "9999-12-31"),
        ("tz", "../x"),
        ("before", "nothing"),
        ("session", "nothing"),
        ("q", "x" * 101),
        ("colour", "red"),
    ],
)
def test_a_bad_filter_is_named(table, field, value):
    assert field in table.gm.get(f"campaigns/{table.id}/history/", {field: value}, status=400)

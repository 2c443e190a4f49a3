from base64 import b64encode
from codecs import BOM_UTF8
from datetime import timedelta

import pytest
from django.db import DatabaseError
from django.utils import timezone

from campaign.actions import loading
from campaign.models import Campaign, Character, Entry, GameSession, Portrait, Record
from campaign.transfer.lines import EntryLine, RecordLine, SessionLine
from injuries.models import Patient
from tests.transfer.files import bring_in, contents, export, parsed, picture, upload, with_portrait, written


@pytest.fixture
def file(table):
    table.hit(table.barney, "9 cut")
    return export(table.gm, table.id)


def counts():
    return [model.objects.count() for model in (Campaign, Character, Patient, Entry, Record, Portrait)]


def last(lines, kind, having="line"):
    return next(line for line in reversed(lines) if line["line"] == kind and having in line)


def test_the_file_holds_no_credentials_ids_or_owners(table):
    code = table.gm.post(f"campaigns/{table.id}/invites/", key="a-secret-key")["code"]
    file = export(table.gm, table.id)

    for secret in (code, "a-secret-key", table.id, table.barney, table.gm.user.password):
        assert secret.encode() not in file
    assert {line["card"]["owner_name"] for line in parsed(file) if line.get("card")} == {""}
    assert not any("owner" in line.get("input", {}) for line in parsed(file))


@pytest.mark.parametrize(
    ("model", "line", "left_out"),
    [
        (Entry, EntryLine, {"campaign", "public_id", "user", "key", "digest", "reply"}),
        (Record, RecordLine, {"entry", "number", "follows"}),
        (GameSession, SessionLine, {"campaign", "public_id"}),
    ],
)
def test_every_column_of_the_history_is_exported_or_left_out_on_purpose(model, line, left_out):
    assert {field.name for field in model._meta.fields} == {"id", *line.__struct_fields__, *left_out}


def test_only_the_gm_exports(table):
    for person, status in [(table.owner, 403), (table.outsider, 404)]:
        person.get(f"campaigns/{table.id}/export/", status=status)
        assert person.web.get(f"/c/{table.id}/export/").status_code == status
    response = table.gm.web.get(f"/c/{table.id}/export/")
    assert response.streaming
    assert response["Content-Disposition"].startswith('attachment; filename="the-salt-road-')


def test_characters_arrive_without_owners_and_the_importer_is_the_only_member(table, file):
    lines = parsed(file)
    last(lines, "record", "card")["card"]["owner_name"] = "outsider"
    copy = bring_in(table.outsider, written(lines))

    assert copy["role"] == "gm"
    assert len(table.outsider.get(f"campaigns/{copy['id']}/members/")["results"]) == 1
    cast = table.outsider.get(f"campaigns/{copy['id']}/characters/")["results"]
    assert [each["owner"] for each in cast] == [None] * 4
    assert table.barney not in [each["id"] for each in cast]


def test_sessions_and_deletions_survive(table):
    campaign = table.viewer(table.gm).campaign
    campaign.session = campaign.sessions.create(name="The ford")
    campaign.save()
    table.undo(table.hit(table.orc, "5 cut"))
    table.hit(table.barney, "5 cut", attacker=table.orc)
    table.gm.post(f"campaigns/{table.id}/fight/")
    table.gm.post(f"characters/{table.orc}/delete/", {"name": "Orc"})

    copy = bring_in(table.outsider, export(table.gm, table.id))
    assert contents(table.outsider, copy["id"]) == contents(table.gm, table.id)


def test_a_change_of_ruleset_can_still_be_undone(table):
    table.gm.patch(f"campaigns/{table.id}/", {"ruleset": "endless_horizons"})
    table.hit(table.barney, "9 cut")

    copy = bring_in(table.outsider, export(table.gm, table.id))["id"]
    switch = Entry.objects.get(campaign__public_id=copy, kind="settings")
    table.outsider.post(f"entries/{switch.public_id}/undo/", {"cascade": True})
    assert table.outsider.get(f"campaigns/{copy}/")["ruleset"] == "injury_points"


def test_portraits_travel_and_are_encoded_afresh(table):
    upload(table.gm, f"characters/{table.barney}/imports/", with_portrait())
    lines = parsed(export(table.gm, table.id))
    last(lines, "portrait")["image"] = b64encode(picture() + b"<script>").decode()

    copy = bring_in(table.outsider, written(lines))["id"]
    barney = Character.objects.get(campaign__public_id=copy, name="Barney")
    image = table.outsider.web.get(f"/characters/{barney.public_id}/portrait/").content
    assert image[8:12] == b"WEBP"
    assert b"script" not in image

    last(lines, "portrait")["image"] = b64encode(picture(size=5000, mode="1")).decode()
    assert "portrait is too large" in bring_in(table.outsider, written(lines), status=400)["file"][0]


def test_a_byte_order_mark_crlf_and_blank_lines_change_nothing(table, file):
    copy = bring_in(table.outsider, BOM_UTF8 + file.replace(b"\n", b"\r\n") + b"\r\n")
    assert contents(table.outsider, copy["id"]) == contents(table.gm, table.id)


def test_a_retry_imports_once(table, file):
    first = bring_in(table.outsider, file, key="once")
    assert bring_in(table.outsider, file, key="once") == first
    bring_in(table.outsider, file + b"\n", key="once", status=409)
    assert Campaign.objects.count() == 2


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda file: b"", "empty"),
        (lambda file: b"name,hp\nBarney,10\n", "not a campaign file"),
        (lambda file: b"\x1f\x8b\x08" + file, "not a campaign file"),
        (lambda file: b"[" * 100_000, "not a campaign file"),
        (lambda file: file.replace(b'"version":2', b'"version":3'), "Upgrade Woundbook"),
        (lambda file: file.replace(b'"version":2', b'"version":"2"'), "version must be a whole number"),
        (lambda file: file.replace(b'"version":2', b'"version":0'), "version must be a whole number"),
        (lambda file: file.replace(b'"version":2,', b""), "version must be a whole number"),
        (lambda file: file[:-200], "cut short"),
        (lambda file: file[: file.rindex(b'{"line":"end"')], "cut short"),
        (lambda file: file + file, "more after the end"),
        (lambda file: file + b"\n" * 1000, "blank lines"),
        (lambda file: file.replace(b"Barney", b"B" * 3_000_000), "at most 2 MB"),
        (lambda file: file.replace(b"Barney", b"Bar\\u0000ney"), "NUL"),
        (lambda file: file.replace(b"Barney", b"Bar\xffney"), "UTF-8"),
        (lambda file: file.replace(b'"serious"', b'"awful"'), 'no level "awful"'),
        (lambda file: file.replace(b'"injury_points"', b'"chess"'), "not a ruleset"),
    ],
)
def test_a_bad_file_gets_its_message_and_leaves_nothing(table, file, spoil, says, monkeypatch):
    monkeypatch.setattr(loading, "LINES_AT_ONCE", 3)
    before = counts()
    assert says in bring_in(table.outsider, spoil(file), status=400)["file"][0]
    assert counts() == before


@pytest.mark.parametrize(
    ("kind", "change", "says"),
    [
        ("entry", {"number": 2}, "out of order"),
        ("entry", {"actor": 99}, "no such attacker"),
        ("entry", {"session": 0}, "no such session"),
        ("entry", {"kind": "undo"}, "has a target"),
        ("entry", {"user": 1}, "unknown field"),
        ("entry", {"created": "0001-01-01T00:00:00+05:00"}, "date is out of range"),
        (
            "entry",
            {"play": {"clock": 0, "fight": {"number": 1, "order": [1], "turn": 2}}},
            "not in the fight",
        ),
        ("record", {"log": {"facts": [{"text": "", "at": 0, "count": 1}]}}, "no text"),
        ("record", {"log": {"facts": [{"text": "fell", "at": 0, "follows": 999}]}}, "a later entry"),
        ("record", {"log": {"shares": [{"agent": {"change": 999}}]}}, "a later entry"),
        ("record", {"log": {"readings": [[-5, 1, 0, 0, 0]]}}, "outside its entry's time"),
        ("record", {"log": {"readings": [[0, 1, 0, 0, 0]] * 33}}, "at most 32 turning points"),
        ("record", {"character": 99}, "needs a card"),
        ("record", {"profile": {"stats": {"hp": 0}}}, "hp"),
        ("record", {"injuries": {"track": {}, "counter": 10**20}}, "too large"),
        ("end", {"lines": 3}, "added or lost"),
    ],
)
def test_a_changed_line_is_named(table, file, kind, change, says):
    lines = parsed(file)
    line = last(lines, kind)
    line |= change
    [message] = bring_in(table.outsider, written(lines), status=400)["file"]
    assert f"line {lines.index(line) + 1}:" in message
    assert says in message


def test_a_fight_cannot_start_without_a_turn_order(table):
    table.gm.post(f"campaigns/{table.id}/fight/")
    lines = parsed(export(table.gm, table.id))
    last(lines, "entry")["play"]["fight"] = None
    assert "no turn order" in bring_in(table.outsider, written(lines), status=400)["file"][0]


def test_no_character_may_have_a_number_that_a_newcomer_could_be_given(table, file):
    header, *rest = parsed(file)
    header["last_character"] -= 1
    [message] = bring_in(table.outsider, written([header, *rest]), status=400)["file"]
    assert "beyond last_character" in message


def test_a_severity_too_large_to_compute_with_is_refused(cast):
    table = cast.begin(ruleset="conditional")
    lines = parsed(export(table.gm, table.id))
    last(lines, "record")["injuries"]["track"] = {"severity": 10**6}
    assert "track.severity" in bring_in(table.outsider, written(lines), status=400)["file"][0]


def test_nobody_sees_an_import_until_it_is_whole_and_a_failure_leaves_nothing(table, file, monkeypatch):
    before, seen = counts(), []

    def fail(unit):
        seen.append((Campaign.objects.count(), table.outsider.get("campaigns/")["results"]))
        raise DatabaseError("disk full")

    monkeypatch.setattr(loading.UnitOfWork, "save", fail)
    bring_in(table.outsider, file, status=503)
    assert seen == [(2, [])]
    assert counts() == before


def test_an_import_that_died_with_its_process_is_cleared_by_the_next(table, file):
    Campaign.objects.create(name="Abandoned", arriving_since=timezone.now() - timedelta(days=1))
    Campaign.objects.create(name="Under way", arriving_since=timezone.now())
    bring_in(table.outsider, file)
    assert [each.name for each in Campaign.objects.exclude(arriving_since=None)] == ["Under way"]

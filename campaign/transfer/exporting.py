"""Writes a campaign file. It holds only history: each sheet is its character's latest snapshots."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from campaign.access import Viewer
from campaign.models import Campaign, Record
from campaign.transfer.lines import (
    PROGRAM,
    VERSION,
    End,
    EntryLine,
    Header,
    Line,
    PortraitLine,
    RecordLine,
    SessionLine,
)
from injuries.rules.typed import words_in
from injuries.rules.words import key_of
from injuries.services.consistency import consistent_reads

MEDIA_TYPE = "application/jsonl"
BATCH = 50


def download(viewer: Viewer) -> StreamingHttpResponse:
    viewer.require_gm("export the campaign")
    stem = "-".join(words_in(viewer.campaign.name.lower())) or "campaign"
    disposition = content_disposition_header(True, f"{stem}-{timezone.localdate()}.woundbook.jsonl")
    return StreamingHttpResponse(
        export(viewer.campaign),
        content_type=MEDIA_TYPE,
        headers={"Content-Disposition": disposition},
    )


def export(campaign: Campaign) -> Iterator[bytes]:
    count = 0
    with consistent_reads():
        for line in _lines(Campaign.objects.get(pk=campaign.pk)):
            yield msgspec.json.encode(line) + b"\n"
            count += 1
            # This runs for seconds, so let other requests' threads have a turn.
            time.sleep(0)
    yield msgspec.json.encode(End(lines=count)) + b"\n"


def _lines(campaign: Campaign) -> Iterator[Line]:
    sessions = list(campaign.sessions.order_by("pk"))
    places: dict[int | None, int] = {session.pk: place for place, session in enumerate(sessions)}
    numbers = dict(campaign.characters.values_list("pk", "number"))
    yield Header(
        program=PROGRAM,
        version=VERSION,
        last_character=campaign.last_character,
        archived=campaign.archived,
        session=places.get(campaign.session_id),
    )
    for session in sessions:
        yield SessionLine(name=session.name, started=session.started, ended=session.ended)
    for portrait in campaign.portraits.order_by("digest").iterator(BATCH):
        yield PortraitLine(digest=portrait.digest, image=bytes(portrait.image))
    for entry, records in _history(campaign):
        entry["session"], entry["actor"] = places.get(entry["session"]), numbers.get(entry["actor"])
        entry["input"] = {name: value for name, value in entry["input"].items() if key_of(name) != "owner"}
        yield EntryLine(**entry)
        for record in records:
            record["character"] = numbers[record["character"]]
            record["card"] = record["card"] and record["card"] | {"owner_name": ""}
            yield RecordLine(**record)


def _history(campaign: Campaign) -> Iterator[tuple[dict[str, Any], Iterator[dict[str, Any]]]]:
    """Each entry's columns with its records', a few at a time. Read its records before the next entry."""
    entries = campaign.entries.order_by("number").values("id", *EntryLine.__struct_fields__)
    last = 0
    while batch := list(entries.filter(number__gt=last)[:BATCH]):
        rows = Record.objects.filter(entry__in=[entry["id"] for entry in batch])
        keys = list(rows.order_by("number", "pk").values_list("entry", "pk"))
        counts, records = Counter(entry for entry, _ in keys), _records([pk for _, pk in keys])
        for entry in batch:
            last = entry["number"]
            yield entry, islice(records, counts[entry.pop("id")])


def _records(keys: list[int]) -> Iterator[dict[str, Any]]:
    for start in range(0, len(keys), BATCH):
        rows = Record.objects.filter(pk__in=keys[start : start + BATCH]).order_by("number", "pk")
        yield from rows.values(*RecordLine.__struct_fields__)

"""The history a page at a time, newest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, tzinfo
from itertools import groupby

from msgspec import Struct
from msgspec.structs import asdict

from campaign.access import Viewer
from campaign.history import search
from campaign.history.dependents import latest_undo
from campaign.history.descriptions import (
    UNUSED_COLUMNS,
    EntryDescription,
    TooManyPartsError,
    describe_entries,
)
from campaign.history.selection import Selection
from campaign.models import Character, Entry, Kind

PAGE_SIZE = 25
BATCH = 200
MOST_PARTS = 2000
"""A page of entries that are each about hundreds of characters ends early."""
SCANNED_AT_ONCE = 500
"""A search looks no further back for one page, so that it is as quick in a long history as in a short one."""


class Session(Struct, frozen=True):
    id: str
    name: str


class TimelineEntry(EntryDescription):
    """An entry's description, with its session and fight."""

    session: Session | None
    fight: str | None
    """The id of the entry that started it."""
    may_redo: bool


@dataclass(frozen=True)
class TimelinePage:
    entries: list[TimelineEntry]
    last_read: Entry | None
    """Where the next page carries on, if there is more. Always an entry that the viewer may see."""


@dataclass(frozen=True)
class SessionGroup:
    """A session, or a day's play outside any."""

    session: Session | None
    day: date
    entries: list[TimelineEntry]


def read_page(selection: Selection, size: int = PAGE_SIZE, *, only: Character | None = None) -> TimelinePage:
    viewer, edge = selection.viewer, None
    if selection.needs_scan:
        ends = list(selection.indexed().only("number", "public_id", "created")[SCANNED_AT_ONCE - 1 :][:2])
        if len(ends) == 2:
            edge = ends[0]
            selection = selection.within(first=edge.number)
    selection = search.with_blows(selection)
    found: list[tuple[Entry, EntryDescription]] = []
    wanted = size + 1
    while len(found) <= size:
        batch = list(search.candidates(selection).defer(*UNUSED_COLUMNS)[:wanted])
        described = _describe_leading(viewer, batch, only)
        pairs = zip(batch, described, strict=False)
        found += [(entry, each) for entry, each in pairs if search.finds(selection, each)]
        if len(described) < len(batch):
            edge = batch[len(described) - 1]
        if len(described) < wanted:
            break
        selection, wanted = selection.within(last=batch[-1].number - 1), min(2 * wanted, BATCH)
    return TimelinePage(
        _timeline_entries(viewer, found[:size]), found[size - 1][0] if len(found) > size else edge
    )


def _describe_leading(viewer: Viewer, entries: list[Entry], only: Character | None) -> list[EntryDescription]:
    """Describe as many of the first entries as fit within `MOST_PARTS`, and at least one."""
    while len(entries) > 1:
        try:
            return describe_entries(viewer, entries, only=only, most_parts=MOST_PARTS)
        except TooManyPartsError:
            entries = entries[: (len(entries) + 3) // 4]
    return describe_entries(viewer, entries, only=only)


def read_all(selection: Selection) -> Iterator[list[TimelineEntry]]:
    """In batches, each read on its own, so that no transaction or cursor stays open between them.

    If a character is selected, only their part of each entry is described.
    """
    while True:
        page = read_page(selection, size=BATCH, only=selection.character)
        yield page.entries
        if not page.last_read:
            return
        selection = selection.within(last=page.last_read.number - 1)


def grouped(entries: list[TimelineEntry], zone: tzinfo) -> list[SessionGroup]:
    def day(entry: TimelineEntry) -> date:
        return entry.created.astimezone(zone).date()

    runs = (list(run) for _, run in groupby(entries, lambda entry: entry.session or day(entry)))
    return [SessionGroup(run[0].session, day(run[-1]), run) for run in runs]


def _timeline_entries(viewer: Viewer, found: list[tuple[Entry, EntryDescription]]) -> list[TimelineEntry]:
    campaign, entries = viewer.campaign, [entry for entry, _ in found]
    played = campaign.sessions.filter(pk__in={entry.session_id for entry in entries} - {None})
    sessions: dict[int | None, Session] = {each.pk: Session(each.public_id, each.name) for each in played}
    starts = campaign.entries.filter(number__in={entry.fight for entry in entries} - {None})
    fights: dict[int | None, str] = dict(starts.values_list("number", "public_id"))
    redoable: set[int | None] = set()
    if any(entry.undone or entry.kind == Kind.UNDO for entry in entries):
        undo = latest_undo(viewer)
        if undo and viewer.is_author_or_gm(undo):
            redoable = {undo.number, undo.target}
    return [
        TimelineEntry(
            **asdict(described),
            session=sessions.get(entry.session_id),
            fight=fights.get(entry.fight),
            may_redo=entry.number in redoable,
        )
        for entry, described in found
    ]

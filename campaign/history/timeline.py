"""The history a page at a time, newest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from itertools import groupby
from typing import Generic, Protocol, TypeVar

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


class Dated(Protocol):
    """An entry, or a passage of the story."""

    created: datetime
    session: Session | None


T = TypeVar("T", bound=Dated)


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
class SessionGroup(Generic[T]):
    """A session, or a day's play outside any."""

    session: Session | None
    day: date
    entries: list[T]


class Surroundings:
    """The sessions and fights of some entries, and which of the entries can be redone."""

    def __init__(self, viewer: Viewer, entries: Sequence[Entry]) -> None:
        played = viewer.campaign.sessions.filter(pk__in={entry.session_id for entry in entries} - {None})
        self._sessions = {each.pk: Session(each.public_id, each.name) for each in played}
        starts = viewer.campaign.entries.filter(number__in={entry.fight for entry in entries} - {None})
        self._fights = dict(starts.values_list("number", "public_id"))
        self._redoable: set[int | None] = set()
        if any(entry.undone or entry.kind == Kind.UNDO for entry in entries):
            undo = latest_undo(viewer)
            if undo and viewer.is_author_or_gm(undo):
                self._redoable = {undo.number, undo.target}

    def session_of(self, entry: Entry) -> Session | None:
        return self._sessions.get(entry.session_id or 0)

    def fight_of(self, entry: Entry) -> str | None:
        """The id of the entry that started it."""
        return self._fights.get(entry.fight or 0)

    def may_redo(self, entry: Entry) -> bool:
        return entry.number in self._redoable


def read_page(selection: Selection, size: int = PAGE_SIZE, *, only: Character | None = None) -> TimelinePage:
    viewer, edge = selection.viewer, None
    if selection.needs_scan:
        ends = list(selection.indexed().only("number", "public_id", "created")[SCANNED_AT_ONCE - 1 :][:2])
        if len(ends) == 2:
            edge = ends[0]
            selection = selection.within(first=edge.number)
    selection = search.with_blows(selection)
    found: list[tuple[Entry, EntryDescription]] = []
    # SQL cannot tell "broke the arm" from "broke no bone", so a search for a topic turns down many.
    wanted = 1 + (min(2 * size, BATCH) if any(term.topic for term in selection.words) else size)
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


def describe_in_timeline(viewer: Viewer, entries: list[Entry]) -> list[TimelineEntry]:
    """As many of the first entries as one page can hold."""
    return _timeline_entries(
        viewer, list(zip(entries, _describe_leading(viewer, entries, None), strict=False))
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


def grouped(entries: list[T], zone: tzinfo) -> list[SessionGroup[T]]:
    def day(entry: T) -> date:
        return entry.created.astimezone(zone).date()

    runs = (list(run) for _, run in groupby(entries, lambda entry: entry.session or day(entry)))
    return [SessionGroup(run[0].session, day(run[-1]), run) for run in runs]


def _timeline_entries(viewer: Viewer, found: list[tuple[Entry, EntryDescription]]) -> list[TimelineEntry]:
    around = Surroundings(viewer, [entry for entry, _ in found])
    return [
        TimelineEntry(
            **asdict(described),
            session=around.session_of(entry),
            fight=around.fight_of(entry),
            may_redo=around.may_redo(entry),
        )
        for entry, described in found
    ]

"""The history a page at a time, newest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, tzinfo
from itertools import groupby

from msgspec import Struct
from msgspec.structs import asdict

from campaign.access import Viewer
from campaign.actions.undo import latest_undo
from campaign.history import search
from campaign.history.selection import Selection
from campaign.history.telling import UNTOLD, Told, TooMuchToTellError, tell
from campaign.models import Character, Entry, Kind

PAGE_SIZE = 25
BATCH = 200
MOST_PARTS = 2000
"""A page of entries that are each about hundreds of characters ends early."""
SIFTED_AT_ONCE = 500
"""A search looks no further back for one page, so that it is as quick in a long history as in a short one."""


class Session(Struct, frozen=True):
    id: str
    name: str


class Moment(Told):
    """An entry in its place in the story."""

    session: Session | None
    fight: str | None
    """The id of the entry that started it."""
    may_redo: bool


@dataclass(frozen=True)
class Leaf:
    moments: list[Moment]
    last_read: Entry | None
    """Where the next page carries on, if there is more. Always an entry that the viewer may see."""


@dataclass(frozen=True)
class Scene:
    fight: str | None
    moments: list[Moment]


@dataclass(frozen=True)
class Chapter:
    """A session, or a day's play outside any."""

    session: Session | None
    day: date
    scenes: list[Scene]


def read_page(selection: Selection, size: int = PAGE_SIZE, *, only: Character | None = None) -> Leaf:
    viewer, edge = selection.viewer, None
    if selection.needs_sifting:
        ends = list(selection.run().only("number", "public_id", "created")[SIFTED_AT_ONCE - 1 :][:2])
        if len(ends) == 2:
            edge = ends[0]
            selection = selection.within(first=edge.number)
    found: list[tuple[Entry, Told]] = []
    wanted = size + 1
    while len(found) <= size:
        batch = list(search.candidates(selection).defer(*UNTOLD)[:wanted])
        told = _tell_start(viewer, batch, only)
        pairs = zip(batch, told, strict=False)
        found += [(entry, each) for entry, each in pairs if search.matches(each, selection.words)]
        if len(told) < len(batch):
            edge = batch[len(told) - 1]
        if len(told) < wanted:
            break
        selection, wanted = selection.within(last=batch[-1].number - 1), min(2 * wanted, BATCH)
    return Leaf(_place(viewer, found[:size]), found[size - 1][0] if len(found) > size else edge)


def _tell_start(viewer: Viewer, entries: list[Entry], only: Character | None) -> list[Told]:
    """As many of them as are not too much, and at least the first."""
    while len(entries) > 1:
        try:
            return tell(viewer, entries, only=only, most_parts=MOST_PARTS)
        except TooMuchToTellError:
            entries = entries[: (len(entries) + 3) // 4]
    return tell(viewer, entries, only=only)


def read_all(selection: Selection) -> Iterator[list[Moment]]:
    """In batches, each read on its own, so that no transaction or cursor stays open between them.

    If a character is selected, only their part of each entry is told.
    """
    while True:
        leaf = read_page(selection, size=BATCH, only=selection.character)
        yield leaf.moments
        if not leaf.last_read:
            return
        selection = selection.within(last=leaf.last_read.number - 1)


def chapters(moments: list[Moment], zone: tzinfo) -> list[Chapter]:
    def day(moment: Moment) -> date:
        return moment.created.astimezone(zone).date()

    found = []
    for _, group in groupby(moments, lambda moment: moment.session or day(moment)):
        run = list(group)
        scenes = [Scene(fight, list(scene)) for fight, scene in groupby(run, lambda moment: moment.fight)]
        found.append(Chapter(run[0].session, day(run[-1]), scenes))
    return found


def _place(viewer: Viewer, found: list[tuple[Entry, Told]]) -> list[Moment]:
    campaign, entries = viewer.campaign, [entry for entry, _ in found]
    played = campaign.sessions.filter(pk__in={entry.session_id for entry in entries} - {None})
    sessions: dict[int | None, Session] = {each.pk: Session(each.public_id, each.name) for each in played}
    starts = campaign.entries.filter(number__in={entry.fight for entry in entries} - {None})
    fights: dict[int | None, str] = dict(starts.values_list("number", "public_id"))
    redoable: set[int | None] = set()
    if any(entry.undone or entry.kind == Kind.UNDO for entry in entries):
        undo = latest_undo(campaign)
        if undo and viewer.answers_for(undo):
            redoable = {undo.number, undo.target}
    return [
        Moment(
            **asdict(told),
            session=sessions.get(entry.session_id),
            fight=fights.get(entry.fight),
            may_redo=entry.number in redoable,
        )
        for entry, told in found
    ]

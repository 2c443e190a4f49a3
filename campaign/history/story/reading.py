"""The story a page at a time. A passage stands where it began, and is whole on whichever page that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec import Struct

from campaign.history import timeline
from campaign.history.descriptions import EntryDescription, is_secret
from campaign.history.selection import Selection
from campaign.history.story.gathering import Episode, Gathering, for_gathering, round_of
from campaign.history.story.runs import joined
from campaign.history.story.telling import lines_of, opening_of
from campaign.history.timeline import Session, Surroundings
from campaign.models import Entry, Kind

ENTRIES_READ = 60
PAGE_SIZE = 20
LATEST_READ = 30
"""Fewer than for a page, since the latest are read again after every change."""


class Passage(Struct):
    """Something that happened and what came of it, with only what one viewer may know."""

    id: str
    """That of the entry that began it, whose `kind`, `author` and `created` these are."""
    kind: str
    author: str
    created: datetime
    clock: int
    """The game time after it."""
    opening: str
    """What sets the scene, if anything does: `7 days passed.`"""
    lines: list[str]
    """One for each character, or for several who fared alike. The party comes first."""
    note: str
    entries: list[str]
    """The ids of all that it tells of, oldest first."""
    through: str
    """The id of the last of a run of entries, such as steps of the clock. Otherwise the same as `id`."""
    session: Session | None
    fight: str | None
    round: int | None
    secret: bool
    undone: bool
    may_undo: bool
    may_redo: bool


@dataclass(frozen=True)
class StoryPage:
    passages: list[Passage]
    """Newest first."""
    last_read: Entry | None
    """The page before this one in time ends just short of it, if there is one."""
    following: Entry | None = None
    """Where the page after this one in time begins, when reading forward."""


def read_story(selection: Selection, size: int = PAGE_SIZE) -> StoryPage:
    """The newest page."""
    if is_search(selection):
        found = timeline.read_page(selection, size)
        return StoryPage(
            [passage for passage, _ in passages_about(selection, found.entries)], found.last_read
        )
    entries = list(for_gathering(selection.entries())[: ENTRIES_READ + 1])
    gathering = Gathering(selection, entries[:ENTRIES_READ])
    runs = _runs(gathering)
    last_read = gathering.entries[-1] if len(gathering.entries) < len(entries) else None
    if len(runs) > size or (last_read and len(runs) > 1):
        # The oldest may have begun before what was read, so the next page has it.
        runs = runs[1:][-size:]
        last_read = runs[0].head
    return StoryPage(_told(gathering, runs), last_read)


def read_story_forward(selection: Selection, start: Entry | None, size: int = PAGE_SIZE) -> StoryPage:
    """The page that begins at this entry, or else the oldest. Not for a search."""
    onward = selection.within(first=start.number) if start else selection
    entries = list(for_gathering(onward.entries()).reverse()[: ENTRIES_READ + 1])
    read = entries[:ENTRIES_READ]
    # A gathering that is too large leaves out its oldest entries, and here those are the ones to keep.
    while len((gathering := Gathering(selection, read[::-1])).entries) < len(read):
        read = read[: len(gathering.entries)]
    runs = _runs(gathering)
    following = entries[len(read)] if len(read) < len(entries) else None
    if len(runs) > size or (following and len(runs) > 1):
        # The newest may go on past what was read, so the next page has it.
        *runs, cut = runs[: size + 1]
        following = cut.head
    return StoryPage(_told(gathering, runs), start, following)


def read_latest(selection: Selection, size: int) -> list[Passage]:
    """For a running log, newest first. A late roll is news, so it is not told with its earlier blow."""
    gathering = Gathering(selection, list(for_gathering(selection.entries())[:LATEST_READ]), in_order=True)
    return _told(gathering, _runs(gathering)[-size:])


def is_search(selection: Selection) -> bool:
    """Whether it picks out passages, as opposed to reading through them."""
    return bool(selection.words or selection.kind)


def passages_about(selection: Selection, wanted: Sequence[EntryDescription]) -> list[tuple[Passage, Episode]]:
    """Those that tell of these entries, newest first. What the story passes over is told as listed."""
    listed = {each.id: each for each in wanted}
    entries = for_gathering(Entry.objects.filter(public_id__in=listed).order_by("-number"))
    gathering = Gathering(selection, list(entries))
    ids = {number: {entry.public_id for entry in each.entries} for number, each in gathering.episodes.items()}
    # Rolls are told with their blows. Somebody who asks for steps of the clock does not want those blows.
    eventful = {
        number
        for number, each in gathering.episodes.items()
        if each.is_eventful and selection.kind in ("", Kind.ROLL, each.head.kind)
    }
    untold = listed.keys() - {entry_id for number in eventful for entry_id in ids[number]}
    episodes = [
        each
        for number, each in reversed(gathering.episodes.items())
        if each.head.public_id in untold or (number in eventful and not ids[number].isdisjoint(listed))
    ]
    passages = passages_of(gathering, episodes)
    for passage in passages:
        if passage.id in untold or (passage.id in listed and _is_blank(passage)):
            passage.opening, passage.lines = f"{listed[passage.id].headline}.", listed[passage.id].sentences()
    return list(zip(passages, episodes, strict=True))


def passage_from(selection: Selection, first: Entry, last: Entry) -> tuple[Passage, Episode]:
    """The one that begins with one entry, and runs no further than another."""
    later = for_gathering(selection.within(first.number + 1, last.number).entries())
    entries = [*later[:ENTRIES_READ]] if last.number > first.number else []
    entries += for_gathering(Entry.objects.filter(pk=first.pk))
    gathering = Gathering(selection, entries)
    if first.number not in gathering.episodes:
        return passage_from(selection, first, first)
    episode = next(
        (each for each in _runs(gathering) if each.head == first), gathering.episodes[first.number]
    )
    return passages_of(gathering, [episode])[0], episode


def passages_of(gathering: Gathering, episodes: Sequence[Episode]) -> list[Passage]:
    viewer = gathering.viewer
    around = Surroundings(viewer, [each.head for each in episodes])
    return [
        Passage(
            id=(head := episode.head).public_id,
            kind=head.kind,
            author=head.author,
            created=head.created,
            clock=episode.run[-1].clock,
            opening=opening_of(viewer, episode, gathering.cast),
            lines=lines_of(viewer, episode),
            note=viewer.note_of(head),
            entries=[each.public_id for each in episode.entries],
            through=episode.run[-1].public_id,
            session=around.session_of(head),
            fight=around.fight_of(head),
            round=round_of(head),
            secret=is_secret(head, episode.records),
            undone=head.undone,
            may_undo=not head.undone and viewer.may_undo(head, episode.records),
            may_redo=around.may_redo(head),
        )
        for episode in episodes
    ]


def _told(gathering: Gathering, runs: Sequence[Episode]) -> list[Passage]:
    """Newest first. Some have nothing to say, such as the saving of an effect for later."""
    return [each for each in passages_of(gathering, runs[::-1]) if not _is_blank(each)]


def _is_blank(passage: Passage) -> bool:
    return not (passage.opening or passage.lines or passage.note)


def _runs(gathering: Gathering) -> list[Episode]:
    """Oldest first. What has just been undone stays, so that it can be redone."""
    entries = gathering.entries
    just_undone = entries[0].target if entries and entries[0].kind == Kind.UNDO else None
    standing = (each for each in reversed(entries) if not each.undone or each.number == just_undone)
    return joined((gathering.episodes[each.number] for each in standing), gathering.selection.zone)

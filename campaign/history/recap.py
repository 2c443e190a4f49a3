"""The summary of a session, a fight or a day."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import Any

from django.utils.dateformat import format as format_date
from msgspec import Struct

from campaign.access import Sight, Viewer
from campaign.history.highlights import Event, closest_call, open_matters, worst_wound
from campaign.history.past import state_at
from campaign.history.selection import Selection
from campaign.history.snapshots import characters_at
from campaign.models import Audience, Character, Entry, Kind, Record
from campaign.readmodel.characters import VisibleSheet
from injuries.rules.case import Case
from injuries.rules.duration import game_time
from injuries.rules.effects.harm import INJURED_BY
from injuries.rules.overview import state_label, state_of
from injuries.rules.summary import State
from injuries.rules.words import listed

MOST_ENTRIES = 5000
MOST_RECORDS = 10_000
RECORDS_AT_ONCE = 100
_TIMES = {1: "once", 2: "twice"}


class HurtCharacter(Struct):
    character: str
    name: str
    state: str
    """Their state at the end."""
    sentence: str
    label: str = ""
    """The state in a word that fits them: an object is `Destroyed`."""

    @property
    def rank(self) -> int:
        return State[self.state.upper()].value


class OpenMatters(Struct):
    character: str
    name: str
    matters: list[str]


class Note(Struct):
    author: str
    text: str
    secret: bool


class Recap(Struct):
    title: str
    started: datetime | None = None
    when: str = ""
    """The real date, and the span of game time."""
    complete: bool = True
    """False when it covers only the latest entries of a very long stretch."""
    hurt: list[HurtCharacter] = []
    worst_wound: str = ""
    closest_call: str = ""
    still_open: list[OpenMatters] = []
    notes: list[Note] = []
    secret: bool = False
    """It is the GM's version, which leaves nothing out."""


def recap(selection: Selection, *, for_players: bool = False) -> Recap:
    if for_players:
        selection = selection.for_players()
    viewer = selection.viewer
    live = selection.entries().filter(undone_by=None).exclude(kind__in=(Kind.UNDO, Kind.REDO))
    needed = ("number", "kind", "audience", "author", "created", "clock", "elapsed", "note", "actor")
    found = list(live.only(*needed)[: MOST_ENTRIES + 1])
    entries = _within_record_limit(found[:MOST_ENTRIES])[::-1]
    if not entries:
        return Recap(selection.session.name if selection.session else "Nothing to recap")
    first, last = entries[0], entries[-1]
    cast = {each.pk: each for each in viewer.campaign.characters.order_by("number")}
    events = _events(viewer, entries, cast)
    involved = [each for each in cast.values() if each in events or (not each.npc and viewer.sight(each))]
    # An undo at the very end of the stretch is not among the live entries, but it is how things were left.
    cases = state_at(viewer, selection.entries().values_list("number", flat=True)[0], involved).cases
    # Copies from the past are equal to the characters of today, whose names these are.
    ends = {each: cases[each] for each in involved if each in cases}
    full = {each: events.get(each, []) for each in ends if viewer.sight(each) is Sight.FULL}
    before = characters_at(full, first.number - 1)
    counters = {pk: past.injuries.get("counter", 0) for pk, past in before.items()}
    day = format_date(first.created.astimezone(selection.zone), "l j F Y")
    start, end = game_time(first.clock - first.elapsed), game_time(last.clock)
    return Recap(
        title=_title(selection, start, day),
        started=first.created,
        when=f"Played on {day}. In the game: {start if start == end else f'{start} to {end}'}.",
        complete=len(found) == len(entries),
        hurt=[hurt for each in ends if (hurt := _hurt(viewer, each, events.get(each, []), ends[each]))],
        worst_wound=worst_wound(full, ends, counters),
        closest_call=closest_call({each: theirs for each, theirs in full.items() if not ends[each].dead}),
        still_open=[
            OpenMatters(each.public_id, each.name, matters)
            for each in full
            if (matters := open_matters(VisibleSheet(viewer, each, ends[each])))
        ],
        notes=[
            Note(each.author, each.note, each.audience == Audience.GM)
            for each in entries
            if each.kind == Kind.NOTE
        ],
        secret=viewer.is_gm,
    )


def _within_record_limit(newest_first: list[Entry]) -> list[Entry]:
    """The newest entries that hold at most `MOST_RECORDS` records between them, and at least one."""
    numbers = Record.objects.filter(entry__in=[each.pk for each in newest_first]).values_list(
        "number", flat=True
    )
    beyond = numbers.order_by("-number")[MOST_RECORDS:].first() or 0
    return [each for each in newest_first if each.number > beyond] or newest_first[:1]


def _title(selection: Selection, start: str, day: str) -> str:
    if selection.fight:
        return f"The fight of {start}"
    return selection.session.name if selection.session else day


def _events(viewer: Viewer, entries: list[Entry], cast: dict[int, Character]) -> dict[Character, list[Event]]:
    by_key = {entry.pk: entry for entry in entries}
    events: dict[Character, list[Event]] = defaultdict(list)
    records = Record.objects.filter(entry__in=by_key).defer("profile", "card").order_by("number")
    for record in records.iterator(RECORDS_AT_ONCE):
        record.character = cast[record.character_id]
        if viewer.sees(record):
            entry = by_key[record.entry_id]
            actor = viewer.name_of(cast[entry.actor_id]) if entry.actor_id else ""
            theirs, log = events[record.character], viewer.log_of(record)
            seen = theirs[-1].record.injuries["counter"] if theirs else 0
            record.log, record.injuries = {}, _new_since(seen, record.injuries)
            theirs.append(Event(entry, record, log, actor))
    return dict(events)


def _new_since(counter: int, injuries: dict[str, Any]) -> dict[str, Any]:
    """A snapshot cut down to its new wounds. Thousands of whole ones would not fit in memory."""
    wounds = [each for each in injuries.get("wounds", ()) if each["number"] > counter]
    return {"counter": injuries.get("counter", 0), "wounds": wounds}


def _hurt(viewer: Viewer, character: Character, events: list[Event], end: Case[Any]) -> HurtCharacter | None:
    # An onlooker sees that an attack landed, but cannot count the hits of a burst.
    full = viewer.sight(character) is Sight.FULL
    attackers = Counter[str]()
    for event in events:
        if hits := event.log.hits:
            attackers[event.actor] += len(hits) if full else 1
    state, total = state_of(end), attackers.total()
    label = state_label(state, inanimate=end.inanimate)
    facts = (fact.text for event in events for fact in event.log.facts if full)
    causes = dict.fromkeys(text.removeprefix(INJURED_BY) for text in facts if text.startswith(INJURED_BY))
    harmed = f"Harmed by {listed(list(causes))}." if causes else ""
    if not total:
        sank = state >= State.DOWN and any(event.record.overt for event in events)
        return (
            HurtCharacter(character.public_id, character.name, state.key, harmed or "Took no new hit.", label)
            if sank or harmed
            else None
        )
    named = [
        name if count == total else f"{name} ({_times(count)})" for name, count in attackers.items() if name
    ]
    by = f" by {listed(named)}" if named else ""
    sentence = f"Hit {_times(total)}{',' if by and len(attackers) > 1 else ''}{by}. {harmed}".strip()
    return HurtCharacter(character.public_id, character.name, state.key, sentence, label)


def _times(count: int) -> str:
    return _TIMES.get(count, f"{count} times")

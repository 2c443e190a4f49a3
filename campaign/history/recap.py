"""What a session, a fight or a day came to."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import msgspec
from django.utils.dateformat import format as format_date
from msgspec import Struct

from campaign.access import Sight, Viewer
from campaign.history.past import things_at
from campaign.history.selection import Selection
from campaign.models import Audience, Character, Entry, Kind, Record, User
from injuries.rules.case import Case
from injuries.rules.duration import game_time
from injuries.rules.facts import Log, Weight
from injuries.rules.overview import overview, worst_first
from injuries.rules.rolls import owed
from injuries.rules.summary import State
from injuries.rules.words import label_of, listed, plural

MOST_ENTRIES = 5000
_TIMES = {1: "once", 2: "twice"}


class Hurt(Struct):
    character: str
    name: str
    state: str
    """At the end."""
    sentence: str


class Open(Struct):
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
    hurt: list[Hurt] = []
    worst_wound: str = ""
    closest_call: str = ""
    still_open: list[Open] = []
    notes: list[Note] = []


@dataclass(frozen=True)
class _Part:
    entry: Entry
    record: Record
    log: Log


def recap(selection: Selection, *, for_players: bool = False) -> Recap:
    if for_players:
        # A player who owns nobody sees just what all of them see.
        selection = replace(selection, viewer=Viewer(User(pk=0), selection.viewer.campaign, is_gm=False))
    viewer = selection.viewer
    live = selection.entries().filter(undone_by=None).exclude(kind__in=(Kind.UNDO, Kind.REDO))
    needed = ("number", "kind", "audience", "author", "created", "clock", "elapsed", "note", "actor")
    found = list(live.only(*needed)[: MOST_ENTRIES + 1])
    entries = found[:MOST_ENTRIES][::-1]
    if not entries:
        return Recap(selection.session.name if selection.session else "Nothing to recap")
    first, last = entries[0], entries[-1]
    cast = {each.pk: each for each in viewer.campaign.characters.order_by("number")}
    parts = _parts(viewer, entries, cast)
    involved = [each for each in cast.values() if each in parts or (not each.npc and viewer.sight(each))]
    # An undo at the very end of the stretch is not among the live entries, but it is how things were left.
    cases = things_at(viewer, selection.entries().values_list("number", flat=True)[0], involved).cases
    # Copies from the past are equal to the characters of today, whose names these are.
    ends = {each: cases[each] for each in involved if each in cases}
    full = {each: parts.get(each, []) for each in ends if viewer.sight(each) is Sight.FULL}
    day = format_date(first.created.astimezone(selection.zone), "l j F Y")
    start, end = game_time(first.clock - first.elapsed), game_time(last.clock)
    return Recap(
        title=_title(selection, start, day),
        started=first.created,
        when=f"Played on {day}. In the game: {start if start == end else f'{start} to {end}'}.",
        complete=len(found) <= MOST_ENTRIES,
        hurt=[hurt for each in ends if (hurt := _hurt(viewer, each, parts.get(each, []), ends[each], cast))],
        worst_wound=_worst_wound(viewer, full, ends, cast),
        closest_call=_closest_call({each: theirs for each, theirs in full.items() if not ends[each].dead}),
        still_open=[
            Open(each.public_id, each.name, matters) for each in full if (matters := _matters(ends[each]))
        ],
        notes=[
            Note(each.author, each.note, each.audience == Audience.GM)
            for each in entries
            if each.kind == Kind.NOTE
        ],
    )


def _title(selection: Selection, start: str, day: str) -> str:
    if selection.fight:
        return f"The fight of {start}"
    return selection.session.name if selection.session else day


def _parts(viewer: Viewer, entries: list[Entry], cast: dict[int, Character]) -> dict[Character, list[_Part]]:
    by_key = {entry.pk: entry for entry in entries}
    parts = defaultdict(list)
    for record in Record.objects.filter(entry__in=by_key).defer("profile", "card").order_by("number"):
        record.character = cast[record.character_id]
        if viewer.sees(record):
            parts[record.character].append(
                _Part(by_key[record.entry_id], record, msgspec.convert(record.log, Log))
            )
    return dict(parts)


def _hurt(
    viewer: Viewer, character: Character, parts: list[_Part], end: Case[Any], cast: dict[int, Character]
) -> Hurt | None:
    # An onlooker sees that an attack landed, but cannot count the hits of a burst.
    full = viewer.sight(character) is Sight.FULL
    attackers = Counter[str]()
    for part in parts:
        if hits := part.log.hits:
            attackers[_attacker(viewer, part, cast)] += len(hits) if full else 1
    if not attackers:
        return None
    state, total = overview(end).state, attackers.total()
    named = [
        name if count == total else f"{name} ({_times(count)})" for name, count in attackers.items() if name
    ]
    by = f" by {listed(named)}" if named else ""
    sentence = f"Hit {_times(total)}{',' if by and len(attackers) > 1 else ''}{by}."
    return Hurt(character.public_id, character.name, state.key, sentence)


def _worst_wound(
    viewer: Viewer,
    full: dict[Character, list[_Part]],
    ends: dict[Character, Case[Any]],
    cast: dict[int, Character],
) -> str:
    """Wounds are ranked by level, which allows for the victim's size, and then by the damage behind them."""
    worst, text = (0, 0), ""
    for character, parts in full.items():
        case = ends[character]
        for part in parts:
            told = {fact.wound for fact in part.log.facts}
            taken = [each for each in part.record.injuries.get("wounds", ()) if each["number"] in told]
            for hit in part.log.hits:
                grades = [
                    case.ruleset.levels.get(each["level"], 0)
                    for each in taken
                    if each["location"] == hit.location
                ]
                if (rank := (max(grades, default=0), hit.damage)) > worst:
                    where = f", {label_of(hit.location).lower()}" if hit.location else ""
                    attacker = _attacker(viewer, part, cast)
                    worst = rank
                    text = f"{character.name}: {hit.result}{where}{f', from {attacker}' if attacker else ''}."
    return text


def _closest_call(survivors: dict[Character, list[_Part]]) -> str:
    """The lowest that anybody sank and lived. A player's character comes before any NPC."""
    lows = [(character, part) for character, parts in survivors.items() for part in parts]
    lows = [(character, part) for character, part in lows if State.HURT <= part.record.state < State.DEAD]
    if not lows:
        return ""
    character, low = max(
        lows,
        key=lambda each: (
            not each[0].npc,
            each[1].record.state,
            each[1].record.injury + each[1].record.bloodloss,
        ),
    )
    logs = [part.log for part in survivors[character]]
    phrases = [f"was {State(low.record.state).key} at {game_time(low.entry.clock)}"]
    alarms = [str(fact) for log in logs for fact in log.facts if fact.weight is Weight.EMERGENCY]
    phrases += alarms[-1:]
    made = [roll for log in logs for roll in log.rolls if roll.margin is not None and 0 <= roll.margin <= 2]
    if narrowest := min(made, key=lambda roll: roll.margin or 0, default=None):
        spare = plural(narrowest.margin, "point") if narrowest.margin else "nothing"
        phrases.append(f"made a roll ({narrowest.label}) with {spare} to spare")
    return f"{character.name} {listed(phrases)}."


def _matters(case: Case[Any]) -> list[str]:
    if case.dead:
        return []
    ruleset, seen = case.ruleset, overview(case)
    injuries = [
        ruleset.name_injury(each) + (f", {case.body[each.location]}" if each.location else "")
        for each in worst_first(case)
    ]
    lost = [
        f"{label}: {label_of(total.level)}"
        for label, total in (("Bloodloss", case.injuries.bloodloss), ("Fatigue", case.injuries.fatigue))
        if total
    ]
    rolls = [f"Owes a roll: {due.event.title()}" for due in owed(case)]
    matters = [*(kind.label for kind in seen.badges), *injuries, *lost, *rolls]
    headline = [seen.summary.headline] if seen.summary.headline and seen.state else []
    return [text if count == 1 else f"{text} ×{count}" for text, count in Counter(headline + matters).items()]


def _attacker(viewer: Viewer, part: _Part, cast: dict[int, Character]) -> str:
    return viewer.name_of(cast[part.entry.actor_id]) if part.entry.actor_id else ""


def _times(count: int) -> str:
    return _TIMES.get(count, f"{count} times")

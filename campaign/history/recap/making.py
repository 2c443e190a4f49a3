"""Putting a recap together."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.dateformat import format as format_date

from campaign.access import Viewer
from campaign.history.credit import Cast
from campaign.history.highlights import open_matters, word_fall, word_wound
from campaign.history.recap.condition import party_condition
from campaign.history.recap.markdown import as_messages
from campaign.history.recap.people import People, lasting_marks, was_hurt
from campaign.history.recap.period import Period
from campaign.history.recap.shapes import Note, OpenMatters, Recap
from campaign.history.recap.tally import Tally, add_up
from campaign.history.selection import Selection
from campaign.history.snapshots import campaign_at
from campaign.models import Audience, Campaign, Character, Kind
from campaign.readmodel.characters import VisibleSheet
from injuries.rules.case import Case
from injuries.rules.duration import DAY, HOUR, MINUTE, game_time, time_of_day
from injuries.rules.summary import State
from injuries.rules.words import listed

MIXED_UNITS = "points"


def recap(selection: Selection, *, for_players: bool = False) -> Recap:
    period = Period(selection.for_players() if for_players else selection)
    empty = selection.session.name if selection.session else "Nothing to recap"
    made = _summarize(period) if period.entries else Recap(empty)
    made.messages = as_messages(made)
    return made


def _summarize(period: Period) -> Recap:
    viewer, first, last = period.viewer, period.entries[0], period.entries[-1]
    cast = Cast.of(viewer)
    tallies = add_up(period, cast)
    then = period.state_after(each.character for each in tallies.values() if _needs_sheet(each))
    # Copies from the past are equal to the characters of today, whose names these are.
    ends, in_play = then.cases, {each for each in then.cases if each.is_active}
    for tally in tallies.values():
        if tally.full and tally.character.on_players_side and tally.character in ends:
            tally.marks = lasting_marks(tally, ends[tally.character])
    party = [
        each
        for each in tallies.values()
        if each.character.on_players_side
        and each.character in ends
        and (each.character in in_play or was_hurt(each))
    ]
    everyone = party + [each for each in tallies.values() if not each.character.on_players_side]
    people = People(cast, tallies)
    heroes = [people.hero(each, ends[each.character], period.ids) for each in party]
    npcs = people.npc_groups()
    told = {each.character: each for group in npcs for each in group.members}
    told |= {each.hurt.character: each.hurt for each in heroes}

    days, end = _days(period), then.campaign.clock
    start = period.starts(end)[0]
    made = Recap(
        title=_title(period.selection, start, days),
        started=first.created,
        when=f"Played {'from' if days[1:] else 'on'} {' to '.join(days)}. In the game: {_span(start, end)}.",
        complete=period.complete,
        hurt=[told[each.character.public_id] for each in everyone if was_hurt(each)],
        still_open=_still_open(viewer, everyone, ends),
        notes=_notes(period),
        secret=viewer.is_gm,
        last_entry=last.public_id,
        unit=_unit(period, then.campaign),
        party=people.totals(party),
        heroes=heroes,
        npcs=npcs,
        condition=party_condition(period, party, end),
    )
    made.worst_wound, made.worst_wound_entry = _worst_wound(period, cast, everyone, ends)
    made.closest_call, made.closest_call_entry = _closest_call(period, everyone)
    return made


def _needs_sheet(tally: Tally) -> bool:
    """Opening one is most of a recap's work. Nothing is open for the dead, but a wound needs its body."""
    living = tally.now.state < State.DEAD
    return tally.character.on_players_side or (tally.full and (living or bool(tally.wounds)))


def _days(period: Period) -> list[str]:
    """The first real day, and the last if it is another. A session or a fight has only its first."""
    selection, first, last = period.selection, period.entries[0], period.entries[-1]
    ends = [first] if selection.session or selection.fight else [first, last]
    dates = sorted({each.created.astimezone(selection.zone).date() for each in ends})
    return [format_date(each, "l j F Y") for each in dates]


def _span(start: int, end: int) -> str:
    """`Day 3, 09:02 to 16:30`"""
    if end - start >= HOUR:
        start, end = start - start % MINUTE, end - end % MINUTE
    until = time_of_day(end) if start // DAY == end // DAY else game_time(end)
    return game_time(start) if start == end else f"{game_time(start)} to {until}"


def _title(selection: Selection, start: int, days: list[str]) -> str:
    if selection.fight:
        return f"The fight of {game_time(start)}"
    return selection.session.name if selection.session else " to ".join(days)


def _still_open(
    viewer: Viewer, tallies: Iterable[Tally], ends: Mapping[Character, Case[Any]]
) -> list[OpenMatters]:
    """Under the names of today."""
    pasts, found = {each.pk: each for each in ends}, []
    for who in (each.character for each in tallies if each.full and each.character in ends):
        if matters := open_matters(VisibleSheet(viewer, pasts[who.pk], ends[who])):
            found.append(OpenMatters(who.public_id, who.name, matters))
    return found


def _notes(period: Period) -> list[Note]:
    notes = (each for each in period.entries if each.kind == Kind.NOTE)
    return [Note(each.author, each.note, each.audience == Audience.GM, each.public_id) for each in notes]


def _unit(period: Period, then: Campaign) -> str:
    """Points under two rulesets have no one name."""
    rules_changed = any(each.kind == Kind.SETTINGS for each in period.entries)
    if rules_changed and campaign_at(then, "rules", period.entries[0].number)["ruleset"] != then.ruleset:
        return MIXED_UNITS
    return then.engine.unit


def _worst_wound(
    period: Period, cast: Cast, tallies: Iterable[Tally], ends: Mapping[Character, Case[Any]]
) -> tuple[str, str | None]:
    """Its sentence and entry. A hero's comes before any NPC's."""
    wounds = [(tally.character, wound) for tally in tallies for wound in tally.wounds.values()]
    if not wounds:
        return "", None
    who, (wounded, credit, number) = max(
        wounds, key=lambda each: (each[0].on_players_side, each[1].wounded.size)
    )
    place = ends[who].body[wounded.location].label if wounded.location else ""
    source = cast.name(credit).name if cast.knows(credit) else ""
    entry = period.ids.get(wounded.agent.change or 0, period.ids[number])
    return f"{who.name}: {word_wound(wounded, place, source)}.", entry


def _closest_call(period: Period, tallies: Iterable[Tally]) -> tuple[str, str | None]:
    """The sentence and entry for the survivor who came nearest to dying. A hero comes before any NPC."""
    lows = [(each, each.low) for each in tallies if each.low and each.now.state < State.DEAD]
    if not lows:
        return "", None
    who, low = max(lows, key=lambda each: (each[0].character.on_players_side, each[1].reading.gravity))
    state, when = low.reading.state, f"{'on' if low.exact else 'by'} {game_time(low.reading.at)}"
    fall = f"{word_fall(state, inanimate=who.inanimate)} {when}" if state >= State.HURT else ""
    phrases = [fall, who.alarm, who.narrowest.escape if who.narrowest else ""]
    return f"{who.character.name} {listed([each for each in phrases if each])}.", period.ids[low.number]

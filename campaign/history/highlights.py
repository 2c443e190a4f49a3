"""Picking out what a recap mentions, among characters that the viewer sees in full."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from campaign.history.descriptions import state_word
from campaign.history.snapshots import name_in_snapshot
from campaign.models import Character, Entry, Kind, Record
from campaign.readmodel.characters import VisibleSheet
from injuries.rules.case import Case
from injuries.rules.duration import game_time
from injuries.rules.facts import Log, Rolled, Weight, Wounded
from injuries.rules.overview import state_label
from injuries.rules.readings import Reading
from injuries.rules.summary import State
from injuries.rules.words import label_of, listed, plural

NARROW_MARGIN = 2


def word_wound(name: str, wound: Wounded, place: str = "", source: str = "") -> str:
    """`Ann: Serious wound, torso, from Ogre.`"""
    return (
        ", ".join(filter(None, [f"{name}: {wound.name}", place.lower(), source and f"from {source}"])) + "."
    )


def word_close_call(
    name: str,
    low: Reading,
    roll: Rolled | None = None,
    *,
    alarm: str = "",
    exact: bool = True,
    inanimate: bool = False,
) -> str:
    """`Ann was left dying on Day 2, 00:19 and made a roll (Death) with nothing to spare.`

    `alarm` is the text of an emergency. Without `exact`, the low came at some time up to the reading's.
    """
    state = state_label(low.state, inanimate=inanimate).lower()
    phrases = [f"was left {state} {'on' if exact else 'by'} {game_time(low.at)}", alarm]
    if roll:
        spare = plural(roll.margin, "point") if roll.margin else "nothing"
        phrases.append(f"made a roll ({roll.label}) with {spare} to spare")
    return f"{name} {listed([each for each in phrases if each])}."


@dataclass(frozen=True)
class Event:
    """One character's part in one entry."""

    entry: Entry
    record: Record
    log: Log
    actor: str
    """The attacker's or healer's name as the viewer knows it, or empty."""


def worst_wound(
    events: dict[Character, list[Event]], ends: dict[Character, Case[Any]], counters: dict[int, int]
) -> str:
    """The worst new wound, ranked by level. A wound is new if its number is past its owner's counter."""
    worst, text = (0, 0), ""
    for character, theirs in events.items():
        case, seen, attacker = ends[character], counters.get(character.pk, 0), ""
        for event in theirs:
            # A blow may become a wound only when a later roll is answered.
            if event.entry.kind != Kind.ROLL:
                attacker = event.actor if event.log.hits else ""
            for wound in event.record.injuries.get("wounds", ()):
                rank = (case.ruleset.levels.get(wound["level"], 0), wound["points"])
                if wound["number"] > seen and rank > worst:
                    where = f", {case.body[wound['location']]}" if wound["location"] else ""
                    by = f", from {attacker}" if attacker else ""
                    worst, text = (
                        rank,
                        f"{character.name}: {name_in_snapshot(case.ruleset, wound)}{where}{by}.",
                    )
            seen = event.record.injuries.get("counter", 0)
    return text


def closest_call(survivors: dict[Character, list[Event]]) -> str:
    """A sentence on the survivor who came nearest to dying. A player's character comes before any NPC."""
    lows = [(character, event) for character, events in survivors.items() for event in events]
    lows = [(character, event) for character, event in lows if State.HURT <= event.record.state < State.DEAD]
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
    logs = [event.log for event in survivors[character]]
    phrases = [f"was left {state_word(low.record)} on {game_time(low.entry.clock)}"]
    alarms = [str(fact) for log in logs for fact in log.facts if fact.weight is Weight.EMERGENCY]
    phrases += alarms[-1:]
    made = [
        roll
        for log in logs
        for roll in log.rolls
        if roll.margin is not None and 0 <= roll.margin <= NARROW_MARGIN
    ]
    if narrowest := min(made, key=lambda roll: roll.margin or 0, default=None):
        spare = plural(narrowest.margin, "point") if narrowest.margin else "nothing"
        phrases.append(f"made a roll ({narrowest.label}) with {spare} to spare")
    return f"{character.name} {listed(phrases)}."


def open_matters(sheet: VisibleSheet) -> list[str]:
    if sheet.dead:
        return []
    totals = (("Bloodloss", sheet.bloodloss), ("Fatigue", sheet.fatigue))
    matters = [
        *([sheet.measure] if sheet.measure and sheet.state else []),
        *(label for label, _ in sheet.badges),
        *(injury.name for injury in sheet.injuries),
        *(f"{label}: {label_of(total.level)}" for label, total in totals if total),
        *(f"Owes a roll: {roll.label}" for roll in sheet.rolls),
    ]
    return [text if count == 1 else f"{text} ×{count}" for text, count in Counter(matters).items()]

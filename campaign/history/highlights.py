"""What stands out in a stretch of history: a worst wound, a fall, and what is still open."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import TypeVar

from campaign.readmodel.characters import VisibleSheet
from injuries.rules.facts import Wounded
from injuries.rules.overview import state_label
from injuries.rules.summary import State
from injuries.rules.words import label_of

T = TypeVar("T")


def word_wound(wound: Wounded, place: str, source: str) -> str:
    """`Serious wound, torso, from Ogre`"""
    return ", ".join(filter(None, [wound.name, place.lower(), source and f"from {source}"]))


def word_fall(state: State, source: str = "", *, inanimate: bool = False) -> str:
    """`was left dying by Ogre`, of somebody who lived through it."""
    by = source and f" by {source}"
    if state is State.DEAD:
        return f"was killed{by}, and came back"
    if state is State.DOWN and not inanimate:
        return f"was brought down{by}"
    return f"was left {state_label(state, inanimate=inanimate).lower()}{by}"


def worst_and_last(changes: Sequence[T]) -> list[T]:
    """Of a run of things that have a `state`, what a chart needs so as to lose no low point."""
    worst = max(changes, key=attrgetter("state"))
    return [worst] if worst is changes[-1] else [worst, changes[-1]]


def open_matters(sheet: VisibleSheet) -> list[str]:
    if sheet.dead:
        return []
    totals = (("Bloodloss", sheet.bloodloss), ("Fatigue", sheet.fatigue))
    matters = [
        *([sheet.measure] if sheet.measure and sheet.state else []),
        *(name for label, _ in sheet.badges for name in _located(sheet, label)),
        *(injury.name for injury in sheet.injuries),
        *(f"{label}: {label_of(total.level)}" for label, total in totals if total),
        *(f"Owes a roll: {roll.label}" for roll in sheet.rolls),
    ]
    return [text if count == 1 else f"{text} ×{count}" for text, count in Counter(matters).items()]


def _located(sheet: VisibleSheet, badge: str) -> list[str]:
    """A badge says only `Crippled`. Its conditions say where."""
    return list(dict.fromkeys(each.name for each in sheet.conditions if each.label == badge)) or [badge]

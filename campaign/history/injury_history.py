"""What became of each wound and bruise, found by comparing each snapshot with the next."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from injuries.rules.facts import Log
from injuries.rules.ruleset import Ruleset
from injuries.rules.state import Wound
from injuries.rules.words import label_of


class Stage(Struct):
    entry: str
    at: int
    text: str


class InjuryHistory(Struct):
    bruise: bool
    location: str | None
    place: str
    attacker: str
    began: int
    name: str
    points: int
    """Its name and points at its worst."""
    left: int
    """Its points now."""
    stages: list[Stage] = []
    ended: int | None = None

    @property
    def lasted(self) -> int | None:
        return None if self.ended is None else self.ended - self.began


def name_in_snapshot(ruleset: Ruleset[Any], injury: dict[str, Any]) -> str:
    """`Serious wound`, for a wound or bruise in a snapshot, which may be from before a change of ruleset."""
    if "type" not in injury:
        return f"{label_of(injury['level'])} bruise"
    if injury["level"] in ruleset.levels:
        generic: Any = Wound
        with suppress(msgspec.ValidationError):
            return ruleset.name_injury(msgspec.convert(injury, generic[ruleset.detail]))
    return f"{label_of(injury['level'])} wound"


class InjuryTracker:
    """Builds the histories. It reads snapshots as plain values, since old ones may be of another ruleset."""

    def __init__(self, ruleset: Ruleset[Any], place: Callable[[str | None], str]) -> None:
        self._ruleset, self._place = ruleset, place
        self._all: list[InjuryHistory] = []
        self._open: dict[int, InjuryHistory] = {}

    def follow(self, entry: str, clock: int, injuries: dict[str, Any], log: Log, attacker: str) -> None:
        present = {each["number"]: each for part in ("wounds", "bruises") for each in injuries.get(part, ())}
        for number, injury in present.items():
            if number not in self._open:
                self._begin(injury, attacker if injury["at"] == clock else "")
        mentioned = set()
        for fact in log.facts:
            if history := self._open.get(fact.wound or 0):
                text = str(fact)
                history.stages.append(Stage(entry, fact.at, text[:1].upper() + text[1:]))
                mentioned.add(fact.wound)
        for number, history in list(self._open.items()):
            if now := present.get(number):
                if now["points"] != history.left:
                    name = name_in_snapshot(self._ruleset, now)
                    text = f"Went from {history.left} to {now['points']}: {name}"
                    history.stages.append(Stage(entry, clock, text))
                    history.left = now["points"]
                    if history.left > history.points:
                        history.name, history.points = name, history.left
            else:
                if number not in mentioned:
                    history.stages.append(Stage(entry, clock, "Left the sheet"))
                history.ended, history.left = history.stages[-1].at, 0
                del self._open[number]

    def newest_first(self) -> list[InjuryHistory]:
        return self._all[::-1]

    def _begin(self, injury: dict[str, Any], attacker: str) -> None:
        self._open[injury["number"]] = history = InjuryHistory(
            bruise="type" not in injury,
            location=injury["location"],
            place=self._place(injury["location"]),
            attacker=attacker,
            began=injury["at"],
            name=name_in_snapshot(self._ruleset, injury),
            points=injury["points"],
            left=injury["points"],
        )
        self._all.append(history)

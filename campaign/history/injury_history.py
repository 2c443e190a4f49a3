"""What became of each wound and bruise, from the logs and by comparing each snapshot with the next."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from campaign.access import Viewer
from campaign.history.causes import InjuryCause, name_causes
from campaign.history.parts import Part
from campaign.history.snapshots import name_in_snapshot
from campaign.models import Kind
from injuries.rules.causes import NOBODY, Agent
from injuries.rules.facts import Log, Rolled, Wounded

MOST_ALIKE = 3
"""More rolls of one kind than this in one entry are told as one line."""


class Stage(Struct):
    entry: str
    at: int
    text: str


class InjuryHistory(Struct):
    id: str
    bruise: bool
    location: str | None
    place: str
    began: int
    name: str
    points: int
    """Its name and points at its worst."""
    left: int
    """Its points now."""
    attacker: str = ""
    cause: InjuryCause = InjuryCause()
    stages: list[Stage] = []
    rolls: list[Stage] = []
    """Those that were about it, or that its blow called for."""
    ended: int | None = None

    @property
    def lasted(self) -> int | None:
        return None if self.ended is None else self.ended - self.began


class InjuryTracker:
    """Builds the histories. It reads snapshots as plain values, since old ones may be of another ruleset."""

    def __init__(
        self, viewer: Viewer, id_of: Callable[[int], str], place: Callable[[str | None], str]
    ) -> None:
        self._viewer, self._id_of, self._place = viewer, id_of, place
        self._ruleset = viewer.campaign.engine
        self._all: dict[int, InjuryHistory] = {}
        self._open: dict[int, InjuryHistory] = {}
        self._agents: dict[int, Agent] = {}
        self._made_by: dict[int | None, list[InjuryHistory]] = defaultdict(list)

    def follow(self, part: Part, log: Log) -> None:
        """`log` is the viewer's share of the part's."""
        present = {each["number"]: each for each in (*part.marks.wounds, *part.marks.bruises)}
        grown = {each.number: each for each in log.wounds}
        for number in sorted(present.keys() | grown.keys()):
            self._note(number, part, present.get(number), grown.get(number))
        mentioned = set()
        for fact in log.facts:
            if history := self._open.get(fact.wound or 0):
                text = str(fact)
                history.stages.append(Stage(part.entry.id, fact.at, text[:1].upper() + text[1:]))
                mentioned.add(fact.wound)
        self._add_rolls(part, log)
        for number, history in list(self._open.items()):
            if now := present.get(number):
                self._resize(history, now, part)
            else:
                if number not in mentioned:
                    history.stages.append(Stage(part.entry.id, part.clock, "Left the sheet"))
                history.ended, history.left = history.stages[-1].at, 0
                del self._open[number]

    def newest_first(self) -> list[InjuryHistory]:
        causes = name_causes(self._viewer, self._agents.values())
        for number, history in self._all.items():
            history.cause = causes[self._agents[number]]
            history.attacker = history.cause.attacker
        return list(self._all.values())[::-1]

    def _note(self, number: int, part: Part, now: dict[str, Any] | None, grown: Wounded | None) -> None:
        """A wound may be in the log alone, if it came and went within one step of the clock."""
        if number not in self._open:
            if grown:
                began = now["at"] if now else grown.at
                self._begin(number, False, grown.location, began, grown.name, grown.points)
            elif now:
                name = name_in_snapshot(self._ruleset, now)
                self._begin(number, "type" not in now, now["location"], now["at"], name, now["points"])
        history, known = self._open[number], self._agents.get(number)
        if grown and grown.points > history.points:
            history.name, history.points = grown.name, grown.points
        agent = grown.agent if grown else Agent.of(part.marks.causes.get(str(number)))
        if agent == NOBODY and now and self._is_fresh_old_bruise(history, now, part):
            agent = Agent(part.entry.number)
        # A bruise that a new blow has renewed is that blow's.
        if known is None or (history.bruise and agent not in (known, NOBODY)):
            self._agents[number] = agent
            if not agent.effect:
                self._made_by[agent.change].append(history)

    def _begin(
        self, number: int, bruise: bool, location: str | None, at: int, name: str, points: int
    ) -> None:
        self._all[number] = self._open[number] = InjuryHistory(
            self._id_of(number), bruise, location, self._place(location), at, name, points, left=points
        )

    @staticmethod
    def _is_fresh_old_bruise(history: InjuryHistory, now: dict[str, Any], part: Part) -> bool:
        """Format 1 kept no causes, but a hit to the place at the very time is proof enough."""
        struck = not part.exact and any(hit.location == history.location for hit in part.log.hits)
        larger = not history.stages or now["points"] > history.left
        return struck and history.bruise and larger and now["at"] == part.clock

    def _resize(self, history: InjuryHistory, now: dict[str, Any], part: Part) -> None:
        if now["points"] != history.left:
            name = name_in_snapshot(self._ruleset, now)
            text = f"Went from {history.left} to {now['points']}: {name}"
            history.stages.append(Stage(part.entry.id, part.clock, text))
            history.left = now["points"]
            if history.left > history.points:
                history.name, history.points = name, history.left

    def _add_rolls(self, part: Part, log: Log) -> None:
        rolls: dict[str, list[Rolled]] = defaultdict(list)
        histories = {}
        for roll in log.rolls:
            # The attack's own dice may be an NPC's.
            if self._viewer.is_gm or not (log.hits and roll.kind == "damage"):
                for history in self._concerned(roll, part):
                    histories[history.id] = history
                    rolls[history.id].append(roll)
        for key, history in histories.items():
            history.rolls += _told(part.entry.id, rolls[key])

    def _concerned(self, roll: Rolled, part: Part) -> list[InjuryHistory]:
        if roll.wound:
            return [self._open[roll.wound]] if roll.wound in self._open else []
        blow = roll.follows or (part.entry.number if part.entry.kind == Kind.HIT else None)
        made = self._made_by.get(blow, []) if blow else []
        return [each for each in made if not each.bruise] or made


def _told(entry: str, rolls: list[Rolled]) -> list[Stage]:
    counts, lasts = Counter(each.label for each in rolls), {each.label: each for each in rolls}
    stages = []
    for roll in rolls:
        text, count = f"{roll.label}: {roll.text}", counts[roll.label]
        if count <= MOST_ALIKE:
            stages.append(Stage(entry, roll.at, text))
        elif roll is lasts[roll.label]:
            stages.append(Stage(entry, roll.at, f"{text}, after {count - 1} earlier rolls"))
    return stages

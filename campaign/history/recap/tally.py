"""Adding up what happened to each character, in one pass over the records."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from campaign.access import Sight
from campaign.history.credit import Cast, Credit, Ledger
from campaign.history.highlights import worst_and_last
from campaign.history.parts import Part
from campaign.history.recap.period import Outset, Period
from campaign.models import Character, Kind
from injuries.rules.effects.harm import INJURED_BY
from injuries.rules.facts import Rolled, Weight, Wounded, narrowest_of
from injuries.rules.readings import Reading
from injuries.rules.summary import State

MOST_TURNS = 60


class Turn(NamedTuple):
    """A change of state. Turns sort in the order that they happened."""

    number: int
    clock: int
    place: int
    """Among its record's readings."""
    state: State


class Wound(NamedTuple):
    wounded: Wounded
    credit: Credit
    number: int
    """The entry in which it came to this size."""


class Low(NamedTuple):
    reading: Reading
    number: int
    exact: bool
    """If not, it came at some time up to the reading's."""


@dataclass
class Tally:
    """One character's share of a recap. Without `full` sight it holds only their states and the blows."""

    character: Character
    full: bool
    start: Reading
    now: Reading
    counter: int
    """Their sheet's, at the start."""
    inanimate: bool = False
    turns: list[Turn] = field(default_factory=list)
    attackers: Counter[int | None] = field(default_factory=Counter)
    """The hits that they took, by each attacker's key."""
    last_attacker: int | None = None
    fell: bool = False
    felled_by: int | None = None

    hits: Counter[str | None] = field(default_factory=Counter)
    last_hits: dict[str | None, int] = field(default_factory=dict)
    wounds: dict[str | None, Wound] = field(default_factory=dict)
    """The worst in each location."""
    ledger: Ledger = field(default_factory=Ledger)
    effects: dict[str, None] = field(default_factory=dict)
    """The names of those that injured them, in order."""
    marks: list[str] = field(default_factory=list)
    """A hero's new scars and permanent injuries."""
    low: Low | None = None
    alarm: str = ""
    narrowest: Rolled | None = None

    @property
    def worst_state(self) -> State:
        return max([self.start.state, *(each.state for each in self.turns)])

    def add(self, part: Part, cast: Cast) -> None:
        began, self.inanimate = self.now, part.log.inanimate
        if part.log.hits:
            self.attackers[part.entry.actor] += len(part.log.hits)
            self.last_attacker = part.entry.actor
        if self.full:
            self._add_injury(part, cast)
        # An onlooker is not told what happened inside a step of the clock.
        for index, reading in enumerate(part.readings if self.full else [part.end]):
            self._add_reading(part, index, reading)
        if self.full:
            self._add_dangers(part, began)

    def _add_injury(self, part: Part, cast: Cast) -> None:
        for hit in part.log.hits:
            self.hits[hit.location] += 1
            self.last_hits[hit.location] = part.entry.number
        for share in part.log.shares:
            self.ledger.add(cast.credit(part, share.agent), share)
        for each in part.log.wounds:
            wound = Wound(each, cast.credit(part, each.agent), part.entry.number)
            if each.size > self.wounds.setdefault(each.location, wound).wounded.size:
                self.wounds[each.location] = wound

    def _add_dangers(self, part: Part, began: Reading) -> None:
        for fact in part.log.facts:
            if fact.weight is Weight.EMERGENCY:
                self.alarm = str(fact)
            if fact.text.startswith(INJURED_BY):
                self.effects[fact.text.removeprefix(INJURED_BY)] = None
        if roll := part.log.narrowest:
            self.narrowest = narrowest_of([self.narrowest, roll])
            then = next((each for each in reversed(part.readings) if each.at <= roll.at), began)
            self._add_low(part, replace(then, at=roll.at))

    def _add_reading(self, part: Part, index: int, reading: Reading) -> None:
        before, self.now = self.now, reading
        if self.full and reading.state >= State.HURT and reading.gravity > before.gravity:
            self._add_low(part, reading)
        if reading.state == before.state:
            return
        if before.state < State.DOWN <= reading.state and not self.fell:
            self.fell, self.felled_by = True, None if part.entry.kind == Kind.BY_HAND else self.last_attacker
        self.turns.append(Turn(part.entry.number, reading.at, index, reading.state))
        if len(self.turns) > MOST_TURNS:
            self.turns = _thinned(self.turns)

    def _add_low(self, part: Part, reading: Reading) -> None:
        lowest = not self.low or reading.gravity > self.low.reading.gravity
        if lowest and reading.state < State.DEAD:
            self.low = Low(reading, part.entry.number, part.exact or not part.elapsed)


def add_up(period: Period, cast: Cast) -> dict[int, Tally]:
    """By key and in order of creation: the party, and whoever else was touched or struck a blow."""
    viewer = cast.viewer
    involved = period.characters | {each.actor for each in period.entries}
    seen = [
        each
        for key, each in cast.by_key.items()
        if (key in involved or each.on_players_side) and viewer.sight(each)
    ]
    before, tallies = period.outsets(seen), {}
    for character in seen:
        start, counter = before.get(character.pk, Outset())
        tallies[character.pk] = Tally(character, viewer.sight(character) is Sight.FULL, start, start, counter)
    for part in period.parts():
        if tally := tallies.get(part.character):
            tally.add(part, cast)
    return tallies


def _thinned(turns: list[Turn]) -> list[Turn]:
    """Of each four, only the worst and the last."""
    runs = (turns[start : start + 4] for start in range(0, len(turns), 4))
    return [turn for run in runs for turn in worst_and_last(run)]

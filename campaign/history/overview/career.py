"""One character's whole history, added up a record at a time into something of bounded size.

It names nobody and hides nothing, so one stored copy serves every viewer.
"""

from collections import Counter
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from campaign.history.credit import Cast, Credit, Ledger
from campaign.history.highlights import worst_and_last
from campaign.history.parts import Part
from campaign.models import Status
from injuries.rules.facts import Rolled, Wounded, narrowest_of
from injuries.rules.readings import Reading
from injuries.rules.summary import State

LAID_UP = State.WOUNDED
MOST_STEPS = 400
SLICES = 100
MOST_CLOSE_CALLS = 3


class Step(Struct, array_like=True):
    """Their state from this time until the next step."""

    at: int
    state: State


class Ordeal(Struct):
    """A time when they were laid up without a break, or a roll for their life at any other."""

    low: Reading
    entry: int
    """The number of the entry in which they were at their lowest."""
    roll: Rolled | None = None
    """The narrowest that they made."""
    blame: Credit | None = None
    blame_points: int = 0
    """Who did the most harm at one time, and how much."""

    @property
    def was_close(self) -> bool:
        return self.low.state >= State.DYING or self.roll is not None


class WorstWound(Struct):
    wound: Wounded
    credit: Credit
    entry: int


class Death(Struct):
    at: int
    entry: int
    how: str
    """`died of blood loss`"""
    blame: Credit | None


class Career(Struct):
    steps: list[Step] = []
    counted_to: int = 0
    laid_up: int = 0
    """In seconds, up to `counted_to`. Time out of play is left out."""
    in_play: bool = True
    hits: int = 0
    taken: list[tuple[Credit, int]] = []
    healed: list[tuple[Credit, int]] = []
    treatments: list[tuple[Credit, int]] = []
    worst: WorstWound | None = None
    ordeal: Ordeal | None = None
    """The one that is not over."""
    close_calls: list[Ordeal] = []
    """The gravest of those that are."""
    close_call_count: int = 0
    death: Death | None = None

    @property
    def state(self) -> State:
        return self.steps[-1].state if self.steps else State.UNHURT

    def laid_up_by(self, moment: int) -> int:
        abed = self.in_play and LAID_UP <= self.state < State.DEAD
        return self.laid_up + abed * max(moment - self.counted_to, 0)


class CareerWriter:
    """Carries a career on through later records."""

    def __init__(self, career: Career, cast: Cast) -> None:
        self._career, self._cast = career, cast
        sums = (career.taken, career.healed, career.treatments)
        self._ledger = Ledger(*(Counter(dict(each)) for each in sums))

    def career(self) -> Career:
        return replace(
            self._career, **{name: list(sums.items()) for name, sums in vars(self._ledger).items()}
        )

    def add(self, part: Part) -> None:
        if not part.card_only:
            self._add_injuries(part)
        if part.status and (part.status == Status.ACTIVE) != self._career.in_play:
            self._count_to(part.clock)
            self._career.in_play = not self._career.in_play

    def _add_injuries(self, part: Part) -> None:
        career = self._career
        career.hits += len(part.log.hits)
        if not part.exact and not LAID_UP <= part.end.state < State.DEAD:
            # It is not known when in the step they got up, so none of it counts.
            self._count_to(part.clock - part.elapsed)
            career.counted_to = part.clock
        harm, roll = self._add_shares(part), part.log.narrowest
        for reading in part.readings:
            if roll and roll.at < reading.at:
                self._add_roll(part, roll)
                roll = None
            self._add_reading(part, reading, harm)
        if roll:
            self._add_roll(part, roll)
        self._add_wounds(part)

    def _add_shares(self, part: Part) -> tuple[Credit | None, int]:
        """Gives who did the most harm in it, and how much."""
        most: tuple[Credit | None, int] = (None, 0)
        for share in part.log.shares:
            credit = self._cast.credit(part, share.agent)
            self._ledger.add(credit, share)
            if share.taken > most[1]:
                most = credit, share.taken
        return most

    def _add_wounds(self, part: Part) -> None:
        for wound in part.log.wounds:
            if not (worst := self._career.worst) or wound.size > worst.wound.size:
                credit = self._cast.credit(part, wound.agent)
                self._career.worst = WorstWound(wound, credit, part.entry.number)

    def _add_reading(self, part: Part, reading: Reading, harm: tuple[Credit | None, int]) -> None:
        career, number = self._career, part.entry.number
        self._count_to(reading.at)
        if reading.state >= LAID_UP:
            career.ordeal = ordeal = career.ordeal or Ordeal(reading, number)
            if reading.gravity > ordeal.low.gravity:
                ordeal.low, ordeal.entry = reading, number
            if harm[1] > ordeal.blame_points:
                ordeal.blame, ordeal.blame_points = harm
            if reading.state is State.DEAD and not career.death:
                career.death = Death(reading.at, number, _how_they_died(part), ordeal.blame)
        elif career.ordeal:
            self._survive(career.ordeal)
            career.ordeal = None
        if reading.state is not State.DEAD:
            career.death = None
        if not career.steps or reading.state != career.state:
            career.steps.append(Step(reading.at, reading.state))
            if len(career.steps) > MOST_STEPS:
                career.steps = _coarser(career.steps)

    def _add_roll(self, part: Part, roll: Rolled) -> None:
        if ordeal := self._career.ordeal:
            ordeal.roll = narrowest_of([roll, ordeal.roll])
        else:
            self._survive(Ordeal(Reading(roll.at, self._career.state, 0, 0, 0), part.entry.number, roll))

    def _survive(self, ordeal: Ordeal) -> None:
        if ordeal.was_close:
            self._career.close_call_count += 1
            self._career.close_calls = gravest([*self._career.close_calls, ordeal])

    def _count_to(self, moment: int) -> None:
        career = self._career
        career.laid_up, career.counted_to = career.laid_up_by(moment), max(moment, career.counted_to)


def gravest(ordeals: list[Ordeal]) -> list[Ordeal]:
    return sorted(ordeals, key=lambda each: each.low.gravity, reverse=True)[:MOST_CLOSE_CALLS]


def _how_they_died(part: Part) -> str:
    told = (fact.text for fact in part.log.facts if not fact.secret and fact.text.startswith("died"))
    return next(told, "was destroyed" if part.log.inanimate else "died")


def _coarser(steps: list[Step]) -> list[Step]:
    """Of each slice of time, only the worst step and the last, so that no low point is lost."""
    first, *rest = steps
    width = abs(steps[-1].at - first.at) // SLICES + 1
    kept = [first]
    for _, run in groupby(rest, lambda step: (step.at - first.at) // width):
        kept += worst_and_last(list(run))
    return kept

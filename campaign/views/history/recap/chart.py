"""The party's condition as one chart: a lane for each hero, across bands for the fights.

A fight lasts seconds and a night hours, so the axis is the order of events. Each stretch is as wide as what
happened in it needs, and is labeled with how long it took.
"""

from dataclasses import dataclass
from itertools import accumulate, count
from math import sqrt

from campaign.figures.steps import SIZE, step_line
from campaign.history.recap.shapes import HeroLine, PartyCondition, StateChange, Stretch
from injuries.rules.duration import DAY, HOUR, MINUTE, SECOND
from injuries.rules.summary import State

LETTER_WIDTH = 2.4
"""Of a label, as a percentage of the chart's width on the narrowest phone."""
_UNITS = ((DAY, "d"), (HOUR, "h"), (MINUTE, "min"), (SECOND, "s"))


@dataclass(frozen=True)
class Band:
    stretch: Stretch
    number: int | None
    """Which fight it is."""
    left: float
    width: float

    @property
    def middle(self) -> float:
        return round(self.left + self.width / 2, 2)

    @property
    def title(self) -> str:
        return self._fitting(f"Fight {self.number}", str(self.number)) if self.number else ""

    @property
    def duration(self) -> str:
        length = self.stretch.length
        return self._fitting(
            *[f"{round(length / size)} {unit}" for size, unit in _UNITS if length >= size][:1]
        )

    def _fitting(self, *labels: str) -> str:
        return next((each for each in labels if LETTER_WIDTH * len(each) <= self.width), "")


@dataclass(frozen=True)
class Lane:
    hero: HeroLine
    line: str
    fills: list[tuple[int, str]]
    """For each state but unhurt, its rank and the path of the blocks above the line."""
    worst: StateChange | None
    """None if they were never worse than at the start."""

    @property
    def verdict(self) -> str:
        hero, worst = self.hero, self.worst
        if not worst:
            return f"{hero.label} {'at first' if hero.changes else 'throughout'}"
        return (
            worst.label
            if worst.state == hero.changes[-1].state == State.DEAD.key
            else f"{worst.label} at worst"
        )


@dataclass(frozen=True)
class Chart:
    bands: list[Band]
    lanes: list[Lane]
    key: list[State]
    """The states that it colors."""

    @property
    def fights(self) -> list[Band]:
        return [each for each in self.bands if each.number]


def draw_chart(condition: PartyCondition) -> Chart | None:
    """None if there is nothing to show: the whole party was unhurt throughout."""
    if not condition.stretches or not any(each.changes or _rank(each.state) for each in condition.lines):
        return None
    weights = [sqrt(1 + each.changes) + bool(each.fight) for each in condition.stretches]
    scale, numbers = SIZE / sum(weights), count(1)
    bands = [
        Band(each, next(numbers) if each.fight else None, round(left * scale, 2), round(weight * scale, 2))
        for each, weight, left in zip(
            condition.stretches, weights, accumulate(weights, initial=0.0), strict=False
        )
    ]
    lanes = [_lane(each, bands) for each in condition.lines]
    return Chart(bands, lanes, sorted({State(rank) for lane in lanes for rank, _ in lane.fills}))


def _lane(hero: HeroLine, bands: list[Band]) -> Lane:
    def across(change: StateChange) -> float:
        band = bands[change.stretch]
        return round(band.left + band.width * (change.order + 1) / (band.stretch.changes + 1), 2)

    points = [(0.0, _rank(hero.state)), *((across(each), _rank(each.state)) for each in hero.changes)]
    fills: dict[int, str] = {}
    for (left, rank), right in zip(points, [*(x for x, _ in points[1:]), SIZE], strict=True):
        if rank:
            fills[rank] = f"{fills.get(rank, '')}M{left:g} 0V{_depth(rank):g}H{right:g}V0Z"
    line = step_line((x / SIZE, 1 - _depth(rank) / SIZE) for x, rank in points)
    worse = (each for each in hero.changes if _rank(each.state) > _rank(hero.state))
    return Lane(hero, line, list(fills.items()), max(worse, key=lambda each: _rank(each.state), default=None))


def _rank(key: str) -> int:
    return State[key.upper()].value


def _depth(rank: int) -> float:
    return round(SIZE * rank / State.DEAD, 2)

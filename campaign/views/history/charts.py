"""Totals over game time, as the lines of a drawing that is 100 units each way."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.figures.steps import SIZE, step_line
from campaign.history.character_history import CharacterHistory
from campaign.history.course import Peak, TurningPoint

Place = tuple[float, float]
"""A share of the width from the left, and of the height from the bottom."""


@dataclass(frozen=True)
class Plot:
    peak: Peak
    now: int
    line: str
    area: str
    unknown: str
    """The lines across time that was not kept."""
    dot: str
    """The peak, as a tiny line with round ends. Safari would stretch one of no length with the drawing."""


def plots(story: CharacterHistory, now: int) -> list[Plot]:
    return [_plot(peak, story.turning_points, now) for peak in story.peaks]


def start_of(points: Sequence[TurningPoint]) -> int:
    """The axis starts at the first harm: a year of good health before it would squeeze the rest."""
    first = next((each for each in points if any(each.totals)), None)
    return 0 if first is None else first.at if first.unknown_since is None else first.unknown_since


def landmarks(points: Sequence[TurningPoint]) -> list[TurningPoint]:
    """For a table: the end of each entry, and within one where a total peaked or came to nothing."""
    peaks: set[int] = set()
    for values in zip(*(each.totals for each in points), strict=True):
        risen = None
        for place in range(1, len(values)):
            if values[place] > values[place - 1]:
                risen = place
            elif values[place] < values[place - 1]:
                peaks |= {risen or 0, 0 if values[place] else place}
                risen = None
    ends = {each.entry: place for place, each in enumerate(points)}
    return [points[place] for place in sorted({*peaks, *ends.values()})]


def _plot(peak: Peak, points: Sequence[TurningPoint], now: int) -> Plot:
    start = start_of(points)

    def across(moment: int, index: int) -> float:
        # Until the clock has moved, changes can only be set out in their order.
        return min(max(moment - start, 0) / (now - start), 1) if now > start else index / len(points)

    values: list[int] = [getattr(each, peak.total) for each in points]
    places = [(across(each.at, index), values[index] / peak.points) for index, each in enumerate(points)]
    known: list[tuple[list[Place], float]] = []
    unknown: list[str] = []
    run: list[Place] = [(0, 0)]
    for index, (point, place) in enumerate(zip(points, places, strict=True)):
        if point.unknown_since is not None:
            until = across(point.unknown_since, index)
            known.append((run, until))
            unknown.append(f"M{_drawn((until, run[-1][1]))}L{_drawn(place)}")
            run = []
        run.append(place)
    lines = [(step_line(each, until), each[0][0]) for each, until in (*known, (run, 1))]
    return Plot(
        peak,
        now=values[-1],
        line="".join(line for line, _ in lines),
        area="".join(f"{line}V{SIZE}L{_drawn((left, 0))}Z" for line, left in lines),
        unknown="".join(unknown),
        dot=f"M{_drawn(places[values.index(peak.points)])}h.01",
    )


def _drawn(place: Place) -> str:
    return f"{round(SIZE * place[0], 2):g} {round(SIZE * (1 - place[1]), 2):g}"

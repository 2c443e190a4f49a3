"""Totals over game time, as the lines of a drawing that is 100 units each way."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.history.character_history import CharacterHistory, Reading

SIZE = 100


@dataclass(frozen=True)
class Plot:
    key: str
    label: str
    now: int
    peak: int
    peak_at: int
    line: str
    dots: str
    """Each dot is a tiny line with round ends. Safari would stretch one of no length with the drawing."""


def plots(story: CharacterHistory, now: int) -> list[Plot]:
    """One for each total that has ever been above zero."""
    labels = {"injury": "Injury", "bloodloss": "Bloodloss", "fatigue": "Fatigue"}
    return [
        _plot(key, label, story.readings, now)
        for key, label in labels.items()
        if any(getattr(each, key) for each in story.readings)
    ]


def start_of(readings: Sequence[Reading]) -> int:
    """The axis starts at the first harm: a year of good health before it would squeeze the rest."""
    return next((each.since for each in readings if any(each.totals)), 0)


def _plot(key: str, label: str, readings: Sequence[Reading], now: int) -> Plot:
    values: list[int] = [getattr(each, key) for each in readings]
    peak, start = max(values), start_of(readings)

    def across(moment: int, index: int) -> float:
        # Until the clock has moved, changes can only be set out in their order.
        share = max(moment - start, 0) / (now - start) if now > start else index / len(readings)
        return round(SIZE * min(share, 1), 2)

    line, dots = [], []
    for index, (reading, value) in enumerate(zip(readings, values, strict=True)):
        point = f"{across(reading.clock, index)} {round(SIZE * (1 - value / peak), 2)}"
        if not index:
            line.append(f"M0 {SIZE}L{point}")
        else:
            line.append(f"H{across(reading.since, index)}L{point}")
        if value != (values[index - 1] if index else 0):
            dots.append(f"M{point}h.01")
    peak_at = readings[values.index(peak)].clock
    return Plot(key, label, values[-1], peak, peak_at, f"{''.join(line)}H{SIZE}", "".join(dots))

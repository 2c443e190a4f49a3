"""A patient's totals over time, and cutting a long run of them down to its turning points."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from injuries.rules.summary import State

MOST_READINGS = 32
_STATE_WEIGHT = 4
"""A change of state matters as much as this many changes of a total across its whole range."""

Total = Annotated[int, Meta(ge=0)]


class Reading(Struct, frozen=True, array_like=True):
    """How a patient was from this time until the next reading."""

    at: int
    state: State
    injury: int
    bloodloss: Total
    fatigue: Total

    @property
    def values(self) -> tuple[int, int, int, int]:
        return self.state, self.injury, self.bloodloss, self.fatigue

    @property
    def gravity(self) -> tuple[int, int]:
        """For finding the worst moment."""
        return self.state, self.injury + self.bloodloss


def extend(readings: list[Reading], new: Reading, most: int = MOST_READINGS) -> None:
    """Add a reading to a list that holds at most `most`, dropping the one that will be missed least.

    The first, the last, the gravest and each total's first peak always stay.
    """
    if readings and readings[-1].at == new.at and _no_worse(readings[-1], new):
        readings.pop()
    readings.append(new)
    if len(readings) > most:
        del readings[_least_missed(readings)]


def _no_worse(one: Reading, other: Reading) -> bool:
    return all(map(int.__le__, one.values, other.values))


def _least_missed(readings: Sequence[Reading]) -> int:
    """Without a reading, the one before it stands for longer. That is wrong by so much, for so long."""
    series = list(zip(*(each.values for each in readings), strict=True))
    peaks = [max(values) for values in series]
    gravities = [each.gravity for each in readings]
    kept = {values.index(peak) for values, peak in zip(series, peaks, strict=True)}
    kept.add(gravities.index(max(gravities)))
    states, *totals = series

    def loss(place: int) -> tuple[bool, float]:
        error: float = _STATE_WEIGHT * (states[place] != states[place - 1])
        for values, peak in zip(totals, peaks[1:], strict=True):
            error += abs(values[place] - values[place - 1]) / (peak or 1)
        healed = states[place] < states[place - 1] or any(
            each[place - 1] and not each[place] for each in totals[:2]
        )
        return healed, error * (readings[place + 1].at - readings[place].at)

    return min((place for place in range(1, len(readings) - 1) if place not in kept), key=loss)

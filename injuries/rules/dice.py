"""Sources of dice rolls. The rules never reach for random numbers of their own."""

from collections import deque
from collections.abc import Iterable
from itertools import repeat
from random import Random
from typing import Protocol


class Dice(Protocol):
    def roll(self, count: int, sides: int = 6) -> int:
        """The total that so many dice show."""


class RandomDice:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def roll(self, count: int, sides: int = 6) -> int:
        return count + sum(map(self._random.randrange, repeat(sides, count)))


class HighestDice:
    """Every die shows its most, for finding the worst that damage can do."""

    def roll(self, count: int, sides: int = 6) -> int:
        return count * sides


class ScriptedDice:
    """Gives these totals in order, one for each throw."""

    def __init__(self, totals: Iterable[int] = ()) -> None:
        self.left = deque(totals)

    def roll(self, count: int, sides: int = 6) -> int:
        if not self.left:
            raise LookupError(f"The script has no total left for {count}d{sides}.")
        total = self.left.popleft()
        if not count <= total <= count * sides:
            raise LookupError(f"{count}d{sides} cannot show the scripted {total}.")
        return total

"""Dice for many futures, which are dealt like cards so that few futures are needed."""

from functools import lru_cache
from itertools import product
from random import Random

THROWS_OF_3D = 6**3
RUNS = 2 * THROWS_OF_3D


class DealtDice:
    """The dice of one future.

    The nth roll of each kind has a shuffled deck of every possible throw, and each future takes its own card.
    So luck evens out across the futures, and a future meets the same rolls whatever treatment is tried in it.
    """

    def __init__(self, run: int) -> None:
        self.run = run
        self.purpose = ""
        """The key of the event that is happening."""
        self._made: dict[tuple[str, int, int], int] = {}

    def roll(self, count: int, sides: int = 6) -> int:
        kind = self.purpose, count, sides
        self._made[kind] = nth = self._made.get(kind, 0) + 1
        if sides**count > THROWS_OF_3D:
            return sum(Random(f"{kind} {nth} {self.run}").choices(range(1, sides + 1), k=count))
        return _deck(*kind, nth)[self.run]


@lru_cache(maxsize=2048)
def _deck(purpose: str, count: int, sides: int, nth: int) -> bytes:
    """A card for each future, from one whole pack of throws after another."""
    shuffler, pack = Random(f"{purpose} {count}d{sides} {nth}"), _throws(count, sides)
    cards: list[int] = []
    while len(cards) < RUNS:
        packs = list(pack) * (THROWS_OF_3D // len(pack))
        shuffler.shuffle(packs)
        cards += packs
    return bytes(cards)


@lru_cache(maxsize=64)
def _throws(count: int, sides: int) -> bytes:
    return bytes(map(sum, product(range(1, sides + 1), repeat=count)))

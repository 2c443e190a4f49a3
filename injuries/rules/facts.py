"""What the rules report: facts with their working, and the dice behind them.

A fact is a phrase in the past tense with no subject ("went into shock"). Whoever shows it supplies the name.
"""

from collections.abc import Sequence
from enum import IntEnum, StrEnum

from msgspec import Struct
from msgspec.structs import replace

MOST_FACTS = 150
MOST_ROLLS = 100


class Weight(IntEnum):
    ROUTINE = 0
    """Folded away under the summary."""
    NOTABLE = 1
    """Part of the summary, and enough to end "until something happens"."""
    EMERGENCY = 2
    """Halts the clock when it befalls a player's character."""


class Fact(Struct, omit_defaults=True):
    text: str
    at: int
    weight: Weight = Weight.NOTABLE
    wound: int | None = None
    working: tuple[str, ...] = ()
    count: int | None = None
    """For a tally, the number that stands for `{}` in the text."""
    secret: bool = False
    """For the GM alone."""

    def __str__(self) -> str:
        return self.text if self.count is None else self.text.replace("{}", str(self.count), 1)


class Roller(StrEnum):
    APP = "app"
    TABLE = "table"
    GM = "gm"
    """A ruling in place of dice."""


class Rolled(Struct, omit_defaults=True):
    kind: str
    label: str
    text: str
    """`rolled 12 against 9, missed by 3`"""
    at: int
    by: Roller = Roller.APP
    total: int | None = None
    target: int | None = None
    margin: int | None = None
    wound: int | None = None
    working: str = ""
    secret: bool = False


class Landed(Struct, omit_defaults=True):
    """Where a hit landed and what its dice showed, which is all that it takes to repeat a preview."""

    location: str | None
    type: str
    damage: int
    result: str
    """`Serious wound`"""
    rolled: int | None = None
    kindles: str = ""
    """The key of the preset that it was hot enough to start."""
    follow_up_rolled: int | None = None
    follow_up_damage: int = 0


class Log(Struct, omit_defaults=True):
    """One patient's part of one action. It stays small however long a clock step is."""

    hits: list[Landed] = []
    facts: list[Fact] = []
    rolls: list[Rolled] = []
    more_facts: int = 0
    more_rolls: int = 0
    inanimate: bool = False
    """For whoever stores the log to set, so that the history can word the state of a thing."""

    def add(self, fact: Fact) -> None:
        if fact.count is not None:
            for earlier in self.facts:
                if earlier.count is not None and earlier.text == fact.text:
                    earlier.count += fact.count
                    earlier.at = fact.at
                    return
        # Each weight has room of its own, so that a flood of routine cannot push out a death.
        if _has_room(self.facts, fact.secret, MOST_FACTS * (1 + fact.weight)):
            self.facts.append(fact)
        elif not fact.secret:
            self.more_facts += 1

    def add_roll(self, roll: Rolled) -> None:
        if (roll.secret or not self.more_rolls) and _has_room(self.rolls, roll.secret, MOST_ROLLS):
            self.rolls.append(roll)
        elif not roll.secret:
            self.more_rolls += 1

    def without_secrets(self) -> "Log":
        facts = [each for each in self.facts if not each.secret]
        return replace(self, facts=facts, rolls=[each for each in self.rolls if not each.secret])


def _has_room(lines: Sequence[Fact | Rolled], secret: bool, most: int) -> bool:
    """Secret lines have room of their own and are not counted beyond it, so that nothing hints at them."""
    return len(lines) < most or [each.secret for each in lines].count(secret) < most

"""What a roll asks of the table, and how the dice are judged."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from operator import attrgetter
from typing import ClassVar, NamedTuple

from msgspec import Struct

from injuries.rules.words import listed

_VALUE = attrgetter("value")


class Modifier(NamedTuple):
    value: int
    reason: str
    """Reads after "for": "an 8 IP wound"."""

    def __str__(self) -> str:
        return f"{self.value:+} for {self.reason}"


class Outcome(Struct, frozen=True, kw_only=True):
    total: int | None = None
    """What the dice showed, or None for a ruling."""
    success: bool = True
    margin: int = 0
    """At least 0 on a success, and below 0 on a failure."""
    critical: bool = False
    choice: str = ""
    effort: int = 0

    @property
    def failure(self) -> bool:
        return not self.success

    @property
    def missed_by(self) -> int:
        return max(0, -self.margin)

    @property
    def critical_success(self) -> bool:
        return self.critical and self.success

    @property
    def critical_failure(self) -> bool:
        return self.critical and not self.success


class Check:
    """Dice read off a table, with no target. The subclasses are the other things that a roll can ask."""

    passes_or_fails: ClassVar[bool] = False
    target: int | None = None
    modifiers: tuple[Modifier, ...] = ()
    choices: dict[str, str] = {}
    most_effort = 0

    def __init__(self, dice: int, sides: int = 6, *, about: str = "") -> None:
        self.dice, self.sides, self.about = dice, sides, about

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def notation(self) -> str:
        return f"{self.dice}d{self.sides}"

    @property
    def working(self) -> str:
        """`Physical Will 11, -2 for an 8 IP wound`"""
        return ", ".join(filter(None, [self.about, *map(str, self.modifiers)]))

    @property
    def instruction(self) -> str:
        return f"Roll {self.notation}"

    @property
    def chance(self) -> int | None:
        """The chance of success, in percent, rounded down."""
        return None

    def judge(self, total: int, effort: int = 0) -> Outcome:
        return Outcome(total=total)

    def report(self, outcome: Outcome) -> str:
        return f"rolled {outcome.total}"


class RollUnder(Check):
    """A success roll: 3d6 at or under the target."""

    passes_or_fails = True
    target: int

    def __init__(self, name: str, level: int, *modifiers: Modifier) -> None:
        super().__init__(3, about=f"{name} {level}")
        self.modifiers = _counted(modifiers)
        self.target = level + sum(map(_VALUE, modifiers))

    @property
    def highest_success(self) -> int:
        return min(max(self.target, 4), 16)

    @property
    def instruction(self) -> str:
        return f"Roll {self.highest_success} or less"

    @property
    def chance(self) -> int:
        return _chance_of_at_most(self.highest_success)

    def judge(self, total: int, effort: int = 0) -> Outcome:
        margin = self.target - total
        if total <= 4 or (margin >= 0 and total <= 16):
            critical = total <= 4 or (total <= 6 and margin >= 10)
            return Outcome(total=total, margin=max(margin, 0), critical=critical)
        critical = total == 18 or (total == 17 and self.target <= 15) or margin <= -10
        return Outcome(total=total, success=False, margin=min(margin, -1), critical=critical)

    def report(self, outcome: Outcome) -> str:
        return f"rolled {outcome.total} against {self.target}, {_verdict(outcome)}"


class RollOver(Check):
    """One die plus modifiers, which must meet a difficulty class. Effort adds to the roll."""

    passes_or_fails = True
    target: int

    def __init__(self, about: str, dc: int, *modifiers: Modifier, most_effort: int = 0) -> None:
        super().__init__(1, 10, about=f"DC {dc} for {about}")
        self.modifiers = _counted(modifiers)
        self.bonus = sum(value for value, _ in self.modifiers)
        self.target, self.most_effort = dc, most_effort

    @property
    def lowest_success(self) -> int:
        return max(self.target - self.bonus, 1)

    @property
    def instruction(self) -> str:
        return f"Roll {self.lowest_success} or more on a d{self.sides}"

    @property
    def chance(self) -> int:
        return 100 * max(self.sides + 1 - self.lowest_success, 0) // self.sides

    def judge(self, total: int, effort: int = 0) -> Outcome:
        margin = total + self.bonus + effort - self.target
        return Outcome(total=total, success=margin >= 0, margin=margin, effort=effort)

    def report(self, outcome: Outcome) -> str:
        bonus = f"{self.bonus:+}" if self.bonus else ""
        effort = f" with {outcome.effort} effort" if outcome.effort else ""
        return f"rolled {outcome.total}{bonus}{effort} against DC {self.target}, {_verdict(outcome)}"


class Pick(Check):
    """The GM's choice, or a die's."""

    def __init__(self, choices: dict[str, str], *, about: str = "") -> None:
        super().__init__(1, 6 if 6 % len(choices) == 0 else len(choices), about=about)
        self.choices = choices

    @property
    def instruction(self) -> str:
        return f"The GM picks {listed(list(self.choices.values()), 'or')}, or roll {self.notation}"

    def judge(self, total: int, effort: int = 0) -> Outcome:
        return Outcome(total=total, choice=list(self.choices)[(total - 1) * len(self.choices) // self.sides])

    def report(self, outcome: Outcome) -> str:
        return f"rolled {outcome.total}: {self.choices[outcome.choice]}"


def _counted(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(filter(_VALUE, modifiers))


def _verdict(outcome: Outcome) -> str:
    verdict = f"made it by {outcome.margin}" if outcome.success else f"missed by {outcome.missed_by}"
    if outcome.critical:
        verdict += f", a critical {'success' if outcome.success else 'failure'}"
    return verdict


@cache
def _chance_of_at_most(total: int) -> int:
    throws = list(product(range(1, 7), repeat=3))
    return 100 * sum(sum(throw) <= total for throw in throws) // len(throws)

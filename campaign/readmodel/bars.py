"""The thin bars on a card. Each is full when all is well, and runs down."""

from dataclasses import dataclass

from injuries.rules.overview import Overview
from injuries.rules.summary import Grade

POOLS = ("fatigue", "effort")


@dataclass(frozen=True)
class Bar:
    label: str
    left: int
    most: int
    grade: Grade
    text: str = ""
    """`4 of 10`. Empty where the bar stands for a grade, which the card's headline puts in words."""

    @property
    def overdrawn(self) -> bool:
        return self.left < 0


def read_bars(overview: Overview) -> list[Bar]:
    """HP, or how grave the injuries are in a ruleset that counts none down. Then FP, or its like."""
    bars = {
        each.key: Bar(each.label, each.value, each.limit, each.grade, f"{each.value} of {each.limit}")
        for each in overview.summary.gauges
        if each.key in ("hp", *POOLS)
    }
    body = Bar("Body", Grade.GRAVE - overview.grade, int(Grade.GRAVE), overview.grade)
    return [bars.pop("hp", body), *bars.values()]

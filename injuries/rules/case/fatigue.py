"""Fatigue, as effects and remedies see it. A ruleset that keeps it overrides these methods."""

from __future__ import annotations

from typing import ClassVar

from injuries.rules.case.base import D
from injuries.rules.case.conditions import ConditionsMixin
from injuries.rules.case.reporting import ReportingMixin


def past_zero(fp_before: int, points: int) -> int:
    """Each FP that is lost below 0 also costs 1 HP."""
    return max(points - max(fp_before, 0), 0)


class FatigueMixin(ConditionsMixin[D], ReportingMixin[D]):
    fatigue_unit: ClassVar[str] = "FP"

    @property
    def tires(self) -> bool:
        return not (self.dead or self.inanimate)

    @property
    def fp_lost(self) -> int:
        return 0

    @property
    def fp_left(self) -> int:
        return 0

    @property
    def most_fp_lost(self) -> int:
        """Beyond this, more fatigue takes no more FP."""
        return 0

    def set_fp_lost(self, lost: int) -> None:
        """Record the total, with nothing following from it."""

    def cost_of_exertion(self, points: int) -> int:
        """The FP that so much effort or weather takes now."""
        return points

    def deplete(self, points: int) -> int:
        """Lose FP to an effect. Gives the HP of injury that it is to do for those that they did not have."""
        overdrawn = past_zero(self.fp_left, points)
        self.set_fp_lost(min(self.fp_lost + points, self.most_fp_lost))
        return overdrawn

    @property
    def fp_spent_on_magic(self) -> int:
        """All that are lost, for a ruleset that does not tell them apart."""
        return self.fp_lost

    def spend_on_magic(self, points: int) -> None:
        before = self.fp_left
        self.tell(f"spent {points} {self.fatigue_unit} on a spell or power")
        self.deplete(points)
        self.ruleset.combined.after_fp_loss(self, before, points)

    def regain_fp(self, points: int, *, spent_on_magic: bool = False) -> int:
        """Gives how many came back. With `spent_on_magic`, only such FP do."""
        if points := min(points, self.fp_spent_on_magic if spent_on_magic else self.fp_lost):
            self.set_fp_lost(self.fp_lost - points)
            self.tell(f"regained {points} {self.fatigue_unit}")
        return points

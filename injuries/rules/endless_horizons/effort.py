"""Effort: points spent to add to a roll, which a night's rest brings back."""

from typing import Annotated

from injuries.rules import Action, Mechanic, RuleError, Timer, about
from injuries.rules.duration import HOUR
from injuries.rules.endless_horizons.case import HorizonsCase

REST = 8 * HOUR

EffortPoints = Annotated[int, about("Effort", low=1, high=30)]


class EffortReturns(Timer[HorizonsCase]):
    def applies(self, case: HorizonsCase) -> bool:
        return case.track.effort_spent > case.fp_held and not case.strenuous

    def fire(self, case: HorizonsCase) -> None:
        case.track.effort_spent = case.fp_held
        case.tell(f"regained {'some of' if case.fp_held else 'all'} their effort by resting")


class SpendEffort(Action[HorizonsCase]):
    help = "For a roll that is made outside Woundbook."

    points: EffortPoints = 1

    @classmethod
    def offered(cls, case: HorizonsCase) -> bool:
        return not case.dead and case.effort > 0

    def perform(self, case: HorizonsCase) -> None:
        if self.points > case.effort:
            raise RuleError(f"Only {case.effort} effort is left.", field="points")
        spend(case, self.points)


class RegainEffort(Action[HorizonsCase]):
    heals_freely = True

    points: EffortPoints = 1

    @classmethod
    def offered(cls, case: HorizonsCase) -> bool:
        return not case.dead and case.track.effort_spent > 0

    def perform(self, case: HorizonsCase) -> None:
        case.regain_fp(self.points)


class PlanEffort(Action[HorizonsCase]):
    label = "Plan effort for recovery"
    help = "It is spent on each daily or weekly check, as far as it is needed, even when the app rolls."

    points: Annotated[int, about("Most effort on each check", low=0, high=30)] = 0

    @classmethod
    def offered(cls, case: HorizonsCase) -> bool:
        return not case.dead and bool(case.wounds or case.track.effort_planned)

    @classmethod
    def initial(cls, case: HorizonsCase) -> dict[str, int]:
        return {"points": case.track.effort_planned}

    def perform(self, case: HorizonsCase) -> None:
        case.track.effort_planned = self.points
        amount = f"up to {self.points}" if self.points else "no"
        case.tell(f"planned to spend {amount} effort on each daily or weekly check")


def spend(case: HorizonsCase, points: int) -> None:
    if points:
        case.tell(f"spent {points} effort")
        drain(case, points)


def drain(case: HorizonsCase, points: int) -> None:
    """Lose effort, which starts the rest over."""
    case.track.effort_spent += points
    case.cancel(EffortReturns)
    reconcile(case)


def _rest_anew(case: HorizonsCase, effort_before: int, points: int) -> None:
    case.cancel(EffortReturns)


def reconcile(case: HorizonsCase) -> None:
    case.keep(EffortReturns(), after=REST)


MECHANIC = Mechanic(
    events=(EffortReturns,),
    actions=(SpendEffort, RegainEffort, PlanEffort),
    reconcile=reconcile,
    after_fp_loss=_rest_anew,
)

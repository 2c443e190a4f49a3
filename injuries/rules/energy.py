"""What pays for spells and powers: the Energy Reserve of those who have one, and then FP."""

from collections.abc import Iterable
from typing import Annotated, Any

from injuries.rules.case import Case
from injuries.rules.duration import MINUTE
from injuries.rules.errors import RuleError
from injuries.rules.events import Action, Timer
from injuries.rules.fields import about
from injuries.rules.mechanics import Mechanic
from injuries.rules.remedy import MOST_RESERVE
from injuries.rules.summary import Gauge

RECHARGE = 10 * MINUTE

Energy = Annotated[int, about("Energy", low=1, high=MOST_RESERVE)]


def reserve_size(case: Case[Any]) -> int:
    return getattr(case.stats, "energy_reserve", None) or 0


def reserve_left(case: Case[Any]) -> int:
    return max(reserve_size(case) - case.injuries.reserve_spent, 0)


def available(case: Case[Any], *, reserve: bool, overdraw: bool = False) -> int:
    """The energy that they can pay. `overdraw` counts the FP below 0."""
    fp = case.most_fp_lost - case.fp_lost if overdraw else case.fp_left
    return (reserve_left(case) if reserve else 0) + (max(fp, 0) if case.tires else 0)


def spend(case: Case[Any], points: int, *, reserve: bool) -> None:
    drawn = min(points, reserve_left(case)) if reserve else 0
    if drawn:
        case.injuries.reserve_spent += drawn
        case.tell(f"spent {drawn} from their Energy Reserve")
    if points > drawn and case.tires:
        case.spend_on_magic(points - drawn)


def refill(case: Case[Any], points: int) -> int:
    """Gives how much the reserve had room for."""
    if points := min(points, case.injuries.reserve_spent):
        case.injuries.reserve_spent -= points
        case.tell(f"regained {points} of their Energy Reserve")
    return points


def charge_healers(patient: Case[Any], healers: Iterable[Case[Any]]) -> list[Case[Any]]:
    """Make these healers pay for the remedies that the patient has had. Gives those who need settling."""
    charged = []
    for healer in healers:
        if theirs := [each for each in patient.charges if each.healer == healer.number]:
            patient.charges = [each for each in patient.charges if each not in theirs]
            for charge in theirs:
                spend(healer, charge.points, reserve=charge.reserve)
            charged.append(healer)
    return charged


class Recharge(Timer[Case[Any]]):
    """Neither rest nor fitness has any bearing on it."""

    label = "Regains 1 of Energy Reserve"

    def applies(self, case: Case[Any]) -> bool:
        return case.injuries.reserve_spent > 0

    def fire(self, case: Case[Any]) -> None:
        case.injuries.reserve_spent -= 1
        case.tally("regained {} of their Energy Reserve")


class SpendReserve(Action[Case[Any]]):
    label = "Spend Energy Reserve"

    points: Energy = 1

    @classmethod
    def offered(cls, case: Case[Any]) -> bool:
        return not case.dead and reserve_left(case) > 0

    def perform(self, case: Case[Any]) -> None:
        if self.points > reserve_left(case):
            raise RuleError(f"Only {reserve_left(case)} is left in the reserve.", field="points")
        spend(case, self.points, reserve=True)


class RegainReserve(Action[Case[Any]]):
    label = "Regain Energy Reserve"
    heals_freely = True

    points: Energy = 1

    @classmethod
    def offered(cls, case: Case[Any]) -> bool:
        return not case.dead and case.injuries.reserve_spent > 0

    def perform(self, case: Case[Any]) -> None:
        refill(case, self.points)


def gauge(case: Case[Any]) -> Gauge:
    left, size = reserve_left(case), reserve_size(case)
    text = f"{left} of {size}"
    return Gauge(
        "reserve", "Energy Reserve", left, size, text, less=SpendReserve.key(), more=RegainReserve.key()
    )


def reconcile(case: Case[Any]) -> None:
    if spent := case.injuries.reserve_spent:
        case.injuries.reserve_spent = min(spent, reserve_size(case))
        case.keep(Recharge(), after=RECHARGE)


MECHANIC = Mechanic(events=(Recharge,), actions=(SpendReserve, RegainReserve), order=85, reconcile=reconcile)

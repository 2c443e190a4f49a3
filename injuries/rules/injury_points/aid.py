"""What all rolled treatments share, and treating shock, which the shock rolls wait for."""

from injuries.rules import Mechanic, Outcome
from injuries.rules.gurps.care import SkilledTreatment, first_aid_time
from injuries.rules.injury_points import penalties, states
from injuries.rules.injury_points.case import IPCase


class Aid(SkilledTreatment[IPCase], kw_only=True):
    def hindrance_of(self, healer: IPCase) -> int:
        return penalties.to_tasks(healer, mental=True)

    def takes(self, case: IPCase) -> int:
        return case.settings.quick_aid_takes


class TreatShock(Aid):
    help = "First Aid, for the full first-aid time. Success stabilizes. In able hands, shock's rolls pause."

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and cls().applies(case)

    def applies(self, case: IPCase) -> bool:
        return states.unstable(case) and not case.dying

    def takes(self, case: IPCase) -> int:
        return first_aid_time(case.tech_level)

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            states.stabilize(case, treated=True)
            case.tell("was treated for shock, and stabilized")
        else:
            case.tell("was treated for shock, but did not stabilize")


def shock_held(case: IPCase) -> bool:
    """Whether somebody is treating the shock, and well enough to pause its repeated rolls."""
    least = case.settings.holds_shock_from
    return any((due.event.check(case).target or 0) >= least for due in case.pending(TreatShock))


def slipping(case: IPCase) -> bool:
    return states.unstable(case) and not shock_held(case)


MECHANIC = Mechanic(actions=(TreatShock,))

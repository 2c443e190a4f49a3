"""What all rolled treatments share, and treating shock, which the shock rolls wait for."""

from typing import Self

from msgspec.structs import replace

from injuries.rules import Mechanic, Modifier, Outcome
from injuries.rules.gurps.care import SkilledTreatment, first_aid_time
from injuries.rules.injury_points import penalties, states
from injuries.rules.injury_points.case import IPCase


class Aid(SkilledTreatment[IPCase], kw_only=True):
    hindrance: int = 0
    """The healer's own penalty to mental tasks when they began."""

    def by(self, healer: IPCase | None, *, own: bool) -> Self:
        hindrance = penalties.to_tasks(healer, mental=True) if healer and not self.skill else 0
        return replace(super().by(healer, own=own), hindrance=hindrance)

    def takes(self, case: IPCase) -> int:
        return case.settings.quick_aid_takes

    def difficulties(self, case: IPCase) -> list[Modifier]:
        return []

    def modifiers(self, case: IPCase) -> list[Modifier]:
        return [*self.difficulties(case), Modifier(self.hindrance, "the healer's own state")]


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

"""Regeneration lowers the severity by one in the time that it takes to make up the HP between the two."""

from injuries.rules import Mechanic, Timer
from injuries.rules.arithmetic import divide_up
from injuries.rules.conditional import healing
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.severity import SCRATCH
from injuries.rules.facts import Weight
from injuries.rules.monsters.regeneration import PACES, step_in_hp


class Regenerates(Timer[ConditionalCase]):
    order = 5

    def applies(self, case: ConditionalCase) -> bool:
        """It stops at the severity of the worst wound from its bane."""
        if not case.nature.regenerates:
            return False
        baned = (wound.detail.severity for wound in case.wounds if not case.regenerates(wound))
        return case.severity > max(baned, default=SCRATCH - 1)

    def fire(self, case: ConditionalCase) -> None:
        severity = case.severity - 1
        healing.report(case, severity, weight=Weight.NOTABLE if severity < SCRATCH else Weight.ROUTINE)
        healing.lower(case, severity)


def reconcile(case: ConditionalCase) -> None:
    if Regenerates().applies(case):
        steps, seconds = PACES[case.nature.regeneration]
        below = case.points_at(case.severity - 1) if case.severity > SCRATCH else 0
        gap = case.points_at(case.severity) - below
        case.keep(Regenerates(), after=max(divide_up(gap * seconds, steps * step_in_hp(case)), 1))


MECHANIC = Mechanic(events=(Regenerates,), reconcile=reconcile)

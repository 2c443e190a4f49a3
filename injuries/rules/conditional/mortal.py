"""Mortal Wounds, and the severities that kill outright."""

from collections.abc import Iterator
from typing import ClassVar

from injuries.rules import Check, Danger, Mechanic, Modifier, Outcome, Roll
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.severity import DESTRUCTION, FATAL, MORTAL_WOUND
from injuries.rules.duration import HOUR, MINUTE
from injuries.rules.gurps.death import DESTROYED_KIND, MORTAL, MORTAL_KIND, destroy
from injuries.rules.monsters.unkillable import face_ruin
from injuries.rules.needs import Risk, Urgency

# The wait before each roll. The last repeats, and the condition's stage says which is next.
WAITS = (0, MINUTE, HOUR, 12 * HOUR)


class Death(Roll[ConditionalCase]):
    label = "Stay alive"
    order = 20
    needs = (MORTAL,)
    peril: ClassVar[str] = "may die of a Mortal Wound"
    reprieve: ClassVar[str] = "clung to life"

    def danger(self, case: ConditionalCase) -> Danger:
        return Danger(self.peril, fatal=True)

    def check(self, case: ConditionalCase) -> Check:
        severity = Modifier(min(MORTAL_WOUND - case.severity, 0), f"severity {case.severity}")
        return case.ht_roll(severity, case.traits.against_death)

    def resolve(self, case: ConditionalCase, outcome: Outcome) -> None:
        if outcome.success:
            case.aside(self.reprieve)
            self.waive(case)
        else:
            case.die("of a Mortal Wound")
            if case.traits.brittle:
                destroy(case)

    def waive(self, case: ConditionalCase) -> None:
        for condition in case.conditions(MORTAL):
            condition.stage = min(condition.stage + 1, len(WAITS) - 1)


class Breakage(Death):
    """The same roll, for a thing."""

    label = "Hold together"
    peril = "may fall apart"
    reprieve = "held together"


def threaten(case: ConditionalCase, severity: int) -> None:
    """A new Mortal Wound starts the rolls over, even for somebody who was stabilized."""
    if not case.killable:
        face_ruin(case)
    elif severity >= (MORTAL_WOUND if case.traits.fragile else FATAL):
        kill(case, severity)
    elif severity >= MORTAL_WOUND and not case.dead:
        if not case.has(MORTAL):
            case.alarm("began to fall apart" if case.inanimate else "was mortally wounded")
        case.afflict(MORTAL)
        case.cancel(Death)


def kill(case: ConditionalCase, severity: int) -> None:
    case.die("instantly")
    if severity >= DESTRUCTION or case.traits.brittle:
        destroy(case)


def reconcile(case: ConditionalCase) -> None:
    if (condition := case.condition(MORTAL)) and not case.pending(Death):
        case.owe(Breakage() if case.inanimate else Death(), after=WAITS[condition.stage])


def _risks(case: ConditionalCase) -> Iterator[Risk]:
    for due in case.pending(Death):
        yield Risk(Urgency.of_losses(due.at - case.now), "damage" if case.inanimate else "a Mortal Wound")


MECHANIC = Mechanic(
    conditions=(MORTAL_KIND, DESTROYED_KIND), events=(Death, Breakage), reconcile=reconcile, risks=_risks
)

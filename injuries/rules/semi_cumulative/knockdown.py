"""The two rolls to stay upright and alert after a blow."""

from typing import TYPE_CHECKING

from injuries.rules.checks import Check, Modifier, Outcome
from injuries.rules.events import Timer
from injuries.rules.gurps import effects
from injuries.rules.semi_cumulative.harm import BlowRoll
from injuries.rules.semi_cumulative.severity import Severity

if TYPE_CHECKING:
    from injuries.rules.semi_cumulative.case import SemiCase

KNOCKOUT_MISS = 5
HEAD_OR_VITALS = {Severity.MINOR: 0, Severity.MODERATE: -2, Severity.MAJOR: -5}


def modifier_for(severity: Severity, *, head_or_vitals: bool) -> int | None:
    """None where the blow calls for no rolls."""
    if head_or_vitals:
        return HEAD_OR_VITALS.get(min(severity, Severity.MAJOR))
    return 0 if severity >= Severity.MAJOR else None


class Stagger(BlowRoll, kw_only=True):
    modifier: int = 0

    def applies(self, case: "SemiCase") -> bool:
        return not case.has(effects.UNCONSCIOUS)

    def check(self, case: "SemiCase") -> Check:
        place = Modifier(self.modifier, "a blow to the head or vitals")
        return case.ht_roll(place, case.traits.against_knockdown)


class Knockdown(Stagger):
    order = 40

    def resolve(self, case: "SemiCase", outcome: Outcome) -> None:
        if case.has(effects.PRONE):
            case.tell("was already down")
        elif outcome.failure:
            effects.knock_down(case)
        else:
            case.tell("kept their feet")


class Stun(Stagger):
    order = 40

    def resolve(self, case: "SemiCase", outcome: Outcome) -> None:
        if outcome.missed_by - case.traits.hard_to_subdue >= KNOCKOUT_MISS:
            effects.knock_out(case)
            case.owe(ComesRound(), after=effects.KNOCKOUT)
        elif case.has(effects.STUNNED):
            case.tell("was already stunned")
        elif outcome.failure:
            effects.stun(case)
        else:
            case.tell("was not stunned")


class ComesRound(Timer["SemiCase"]):
    def applies(self, case: "SemiCase") -> bool:
        return case.has(effects.UNCONSCIOUS)

    def fire(self, case: "SemiCase") -> None:
        if not case.track.fainted:
            effects.wake(case)

"""The two rolls to stay upright and alert after a blow."""

from injuries.rules import Check, Mechanic, Modifier, Outcome, Timer
from injuries.rules.gurps import footing, trauma
from injuries.rules.gurps.standard import KNOCKOUT_MISS
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.harm import BlowRoll
from injuries.rules.semi_cumulative.severity import Severity

KNOCKED_OUT = 1
"""The cause of unconsciousness that comes of a blow, until its time is up."""
HEAD_OR_VITALS = {Severity.MINOR: 0, Severity.MODERATE: -2, Severity.MAJOR: -5}


def modifier_for(severity: Severity, *, head_or_vitals: bool) -> int | None:
    """None where the blow calls for no rolls."""
    if head_or_vitals:
        return HEAD_OR_VITALS.get(min(severity, Severity.MAJOR))
    return 0 if severity >= Severity.MAJOR else None


class Stagger(BlowRoll, kw_only=True):
    modifier: int = 0

    def check(self, case: SemiCase) -> Check:
        place = Modifier(self.modifier, "a blow to the head or vitals")
        return case.ht_roll(place, case.traits.against_knockdown)


class Knockdown(Stagger):
    label = "Avoid knockdown"
    order = 40

    def applies(self, case: SemiCase) -> bool:
        return not (case.has(footing.UNCONSCIOUS) or footing.knocked_down(case) or case.helpless)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.failure:
            footing.knock_down(case)
        else:
            case.aside("was not knocked down by the blow" if case.has(footing.PRONE) else "kept their feet")


class Stun(Stagger, footing.Stunning[SemiCase]):
    """It comes first, since a knockout settles the knockdown too."""

    label = "Avoid stun"
    order = 35

    def applies(self, case: SemiCase) -> bool:
        return not case.has(footing.UNCONSCIOUS)

    def resolve(self, case: SemiCase, outcome: Outcome) -> None:
        if outcome.missed_by - case.traits.hard_to_subdue >= KNOCKOUT_MISS:
            trauma.knock_out(case)
            case.afflict(footing.UNCONSCIOUS, cause=KNOCKED_OUT)
        elif case.has(footing.STUNNED):
            case.aside("was already stunned")
        elif outcome.failure:
            footing.stun(case)
        else:
            case.aside("was not stunned")


class ComesRound(Timer[SemiCase]):
    def applies(self, case: SemiCase) -> bool:
        return any(each.cause == KNOCKED_OUT for each in case.conditions(footing.UNCONSCIOUS))

    def fire(self, case: SemiCase) -> None:
        if case.track.fainted:
            case.afflict(footing.UNCONSCIOUS)
        else:
            trauma.wake(case)


def reconcile(case: SemiCase) -> None:
    case.keep(ComesRound(), after=case.nature.time_out(trauma.KNOCKOUT))
    if case.helpless:
        # Being knocked down ends by getting up, which they cannot do.
        case.cure(footing.PRONE)


MECHANIC = Mechanic(events=(Knockdown, Stun, ComesRound), reconcile=reconcile)

"""The overall severity going up and down. It is always the mildest row whose days cover the time left."""

from injuries.rules import Mechanic, Timer
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import PAIN
from injuries.rules.conditional.severity import MORTAL_WOUND, SCRATCH, named, row
from injuries.rules.facts import Weight
from injuries.rules.gurps import parts
from injuries.rules.gurps.death import MORTAL
from injuries.rules.words import listed


class Improves(Timer[ConditionalCase]):
    label = "Severity falls"

    def applies(self, case: ConditionalCase) -> bool:
        return case.track.healed_at is not None

    def fire(self, case: ConditionalCase) -> None:
        left = (case.track.healed_at or 0) - case.now
        severity = case.severity
        while severity > _floor(case) and case.settings.time_to_heal(severity - 1) >= left:
            severity -= 1
        if severity < case.severity:
            renamed = severity < SCRATCH or row(severity).name != row(case.severity).name
            report(case, severity, weight=Weight.NOTABLE if renamed else Weight.ROUTINE)
            lower(case, severity)


def reset(case: ConditionalCase, severity: int) -> None:
    """Make this the overall severity, with all its days still to go."""
    case.track.severity, case.track.healed_at, case.track.aided = severity, None, False
    case.cancel(Improves)


def hasten(case: ConditionalCase, healed_at: int) -> None:
    if case.track.healed_at is not None:
        case.track.healed_at = min(case.track.healed_at, healed_at)
        case.cancel(Improves)


def report(case: ConditionalCase, severity: int, *, weight: Weight = Weight.NOTABLE) -> None:
    if severity >= SCRATCH:
        text = f"improved to {named(severity)}"
    elif case.inanimate:
        text = "was fully repaired"
    elif crippled := [str(case.body[each.location]) for each in case.conditions(parts.CRIPPLED)]:
        text = f"was healed of all but the crippled {listed(crippled)}"
    else:
        text = "was fully healed"
    case.tell(text, weight=weight)


def lower(case: ConditionalCase, severity: int) -> None:
    """Bring the overall severity down to this, and with it every wound that is worse."""
    if severity < MORTAL_WOUND and case.cure(MORTAL):
        case.tell("was out of danger")
    if severity < SCRATCH:
        for wound in list(case.wounds):
            case.aside(f"was healed of the wound{case.where(wound.location)}", wound=wound.number)
            case.remove(wound)
        case.cure(PAIN)
        case.track.severity, case.track.healed_at, case.track.aided = None, None, False
        return
    case.track.severity = severity
    hasten(case, case.now + case.settings.time_to_heal(severity))
    for wound in case.wounds:
        if wound.detail.severity > severity:
            wound.detail.severity, wound.level = severity, row(severity).level
            wound.points = min(wound.points, case.points_at(severity))


def cripple(case: ConditionalCase, part: str, severity: int) -> None:
    """The condition's degree is the seconds that it takes. One that was added by hand has none, and stays."""
    seconds = case.settings.time_to_heal(severity)
    crippled = case.afflict(parts.CRIPPLED, location=part, degree=seconds)
    case.set_cause(crippled.number, case.cause)
    if case.feels:
        case.owe(parts.Mends(part), after=seconds)


def _floor(case: ConditionalCase) -> int:
    """The severity that rest cannot get below while effects are at work."""
    if not case.heals_by_rest:
        return case.severity
    held = [wound.detail.severity for wound in case.wounds if case.is_held(wound)] if case.effects else []
    return max([SCRATCH - 1, *held])


def _mend_parts(case: ConditionalCase) -> None:
    for condition in case.conditions(parts.CRIPPLED):
        if not condition.degree or not condition.location:
            continue
        if (case.nature.regenerates or not case.heals_by_rest) and case.track.severity is None:
            parts.restore(case, condition.location)
        elif case.feels and parts.mends_at(case, condition.location) is None:
            # Death empties the queue, so the days start over for somebody who is brought back.
            case.owe(parts.Mends(condition.location), after=condition.degree)


def reconcile(case: ConditionalCase) -> None:
    _mend_parts(case)
    track, time_to_heal = case.track, case.settings.time_to_heal
    if track.severity is None or track.severity <= _floor(case) or case.has(MORTAL) or not case.feels:
        track.healed_at = None
        return
    if track.healed_at is None:
        track.healed_at = case.now + time_to_heal(track.severity)
    case.keep(Improves(), after=max(track.healed_at - time_to_heal(track.severity - 1) - case.now, 0))


def _thaw(case: ConditionalCase, seconds: int) -> None:
    if case.track.healed_at is not None:
        case.track.healed_at += seconds


MECHANIC = Mechanic(events=(Improves,), reconcile=reconcile, thaw=_thaw)

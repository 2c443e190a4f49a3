"""Changes by hand, which move the overall severity and call for no rolls."""

from typing import Annotated, Any

from injuries.rules import Condition, DamageType, Mechanic, RuleError, Wound, about
from injuries.rules.conditional import causes, harm, healing, impact, mortal
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import Detail
from injuries.rules.conditional.severity import FATAL, MORTAL_WOUND, SCRATCH, named, row
from injuries.rules.corrections import correcting
from injuries.rules.edits import Edit
from injuries.rules.gurps import parts, trauma
from injuries.rules.gurps.death import MORTAL
from injuries.rules.origins import origin_of


class SetSeverity(Edit):
    label = "Set the severity"
    help = "Sets the overall severity and resets its days, with no rolls."

    severity: Annotated[int, about("Severity", low=SCRATCH, high=FATAL - 1)]

    @classmethod
    def initial(cls, case: Any) -> dict[str, Any]:
        return {} if case.track.severity is None else {"severity": case.track.severity}

    def perform(self, case: Any) -> None:
        case.tell(f"was set by hand to {named(self.severity)}")
        if not case.wounds:
            case.mark(None, DamageType.CRUSHING, Detail(self.severity))
        with correcting(case):
            healing.lower(case, self.severity)
            healing.reset(case, self.severity)


def write(case: ConditionalCase, location: str | None, type: DamageType, points: int) -> Wound[Detail] | None:
    severity = case.severity_of(points)
    if severity < SCRATCH:
        return None
    wound = case.mark(location, type, impact.placed(case, location, severity), points)
    impact.maim(case, wound)
    _reach(case, wound.detail.severity)
    return wound


def resize(case: ConditionalCase, wound: Wound[Detail], points: int) -> None:
    severity = case.severity_of(points)
    if severity < SCRATCH:
        raise RuleError("That is too little to make a wound on this character.", field="points")
    if points == wound.points:
        return
    grown, detail, overall = points > wound.points, wound.detail, causes.sum_of(case.wounds)
    before, part, placed = detail.severity, detail.part, impact.placed(case, wound.location, severity)
    if part is None or placed.part is None:
        # Only a blow says how bad a wound is for an eye, so that moves in step.
        detail.part = placed.part if part is None else part + severity - before
    else:
        detail.part = max(part, placed.part) if grown else min(part, placed.part)
    detail.severity = placed.severity
    wound.points, wound.level = case.points_of(detail, points), row(detail.severity).level
    for due in case.pending(harm.Accumulation, wound=wound.number):
        due.event.severity = detail.severity
    if grown and detail.part != part:
        impact.maim(case, wound)
    elif part is not None and detail.part is not None and impact.PART_CRIPPLED <= detail.part < part:
        _mend_sooner(case, wound, case.settings.time_to_heal(detail.part))
    if detail.severity > before:
        _reach(case, detail.severity)
    else:
        _withdraw(case, wound, overall)


def erase(case: ConditionalCase, wound: Wound[Detail]) -> None:
    overall = causes.sum_of(case.wounds)
    case.remove(wound)
    _withdraw(case, wound, overall)


def amend(case: ConditionalCase, withdrawn: list[Condition]) -> None:
    trauma.limit_shock(
        case, lambda wounds: max((case.settings.shock(causes.felt(case, each)) for each in wounds), default=0)
    )
    for wound in parts.wounds_regained(case, withdrawn):
        impact.maim(case, wound)


def _mend_sooner(case: ConditionalCase, wound: Wound[Detail], seconds: int) -> None:
    for due in case.pending(parts.Mends):
        if origin_of(case, due).injuries == [wound.number]:
            due.at = max(min(due.at, wound.at + seconds), case.now)


def _reach(case: ConditionalCase, severity: int) -> None:
    if severity >= case.severity:
        healing.reset(case, severity)
    if severity >= FATAL:
        mortal.kill(case, severity)


def _withdraw(case: ConditionalCase, wound: Wound[Detail], before: int) -> None:
    """Bring the overall severity down to what the wounds now come to, if that is less than `before`."""
    overall = causes.sum_of(case.wounds)
    if overall < before:
        healing.lower(case, min(overall, case.severity))
    if case.wounds and case.wounds[-1].number <= wound.number:
        _resume(case, wound)


def _resume(case: ConditionalCase, wound: Wound[Detail]) -> None:
    """Take up again the healing, or the rolls against death, that the latest wound should not have reset."""
    detail = wound.detail
    felt = causes.felt(case, wound) if wound in case.wounds else SCRATCH - 1
    if detail.time_left is not None and felt < causes.sum_of(
        [each for each in case.wounds if each is not wound]
    ):
        healed_at = max(wound.at + detail.time_left, case.now)
        case.track.healed_at = case.track.healed_at or healed_at
        healing.hasten(case, healed_at)
    if felt < MORTAL_WOUND and (dying := case.condition(MORTAL)) and dying.stage < detail.mortal_rolls:
        dying.stage = detail.mortal_rolls
        case.cancel(mortal.Death)


MECHANIC = Mechanic(actions=(SetSeverity,), order=90)

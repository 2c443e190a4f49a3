"""Changes by hand, which move the overall severity and call for no rolls."""

from typing import Annotated, Any

from injuries.rules.conditional import healing, impact, mortal
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.declarations import Detail
from injuries.rules.conditional.severity import FATAL, SCRATCH, named, row
from injuries.rules.damage import DamageType
from injuries.rules.edits import Edit
from injuries.rules.errors import RuleError
from injuries.rules.fields import about
from injuries.rules.state import Wound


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
    before, severity = wound.detail.severity, case.severity_of(points)
    if severity < SCRATCH:
        raise RuleError("That is too little to make a wound on this character.", field="points")
    grown, detail = points > wound.points, impact.placed(case, wound.location, severity)
    wound.points, wound.level, wound.detail = (
        case.points_of(detail, points),
        row(detail.severity).level,
        detail,
    )
    if grown:
        impact.maim(case, wound)
    if detail.severity > before:
        _reach(case, detail.severity)
    else:
        _withdraw(case, before)


def erase(case: ConditionalCase, wound: Wound[Detail]) -> None:
    case.remove(wound)
    _withdraw(case, wound.detail.severity)


def _reach(case: ConditionalCase, severity: int) -> None:
    if severity >= case.severity:
        healing.reset(case, severity)
    if severity >= FATAL:
        mortal.kill(case, severity)


def _withdraw(case: ConditionalCase, severity: int) -> None:
    """If the wound that had this severity was the worst, the worst that is left sets the overall one."""
    worst = max((wound.detail.severity for wound in case.wounds), default=SCRATCH - 1)
    if worst < severity:
        healing.lower(case, worst)

"""Crippling and dismemberment."""

from injuries.rules.body import Kind
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import CRIPPLED, DISMEMBERED, FROM_WOUNDS, HEADLESS
from injuries.rules.semi_cumulative.parts import THE_HEAD, Part, part_at, wounds_on
from injuries.rules.semi_cumulative.severity import Severity, severity_of

# Major wounds to cripple, and Critical wounds to dismember. Wings, tails and fins count as arms.
WOUNDS_NEEDED = {Kind.HAND: 1, Kind.FOOT: 1, Kind.LEG: 3}
WOUNDS_NEEDED_FOR_AN_ARM = 2


def is_gone(case: SemiCase, part: Part) -> bool:
    if part.key is None:
        return part == THE_HEAD and case.has(HEADLESS)
    lost = {part_at(case, each.location).key for each in case.conditions(DISMEMBERED)}
    # A body does not say which limb a hand or foot is on, but their keys do.
    limb = part.key.replace("hand", "arm").replace("foot", "leg")
    return part.key in lost or limb in lost


def maim(case: SemiCase, part: Part, wound: int | None) -> None:
    """Cripple or dismember a part that has just been wounded, if its wounds now add up to that."""
    if part.key is None or is_gone(case, part):
        return
    if _has_enough(case, part, Severity.CRITICAL):
        case.afflict(DISMEMBERED, location=part.key)
        case.tell(f"lost the {part}", wound=wound)
    elif _has_enough(case, part, Severity.MAJOR) and not case.condition(CRIPPLED, location=part.key):
        case.afflict(CRIPPLED, location=part.key, value=FROM_WOUNDS)
        case.tell(f"had the {part} crippled", wound=wound)


def reconcile(case: SemiCase) -> None:
    for condition in case.conditions(CRIPPLED):
        part = part_at(case, condition.location)
        if is_gone(case, part):
            case.cure(CRIPPLED, location=condition.location)
        elif condition.value == FROM_WOUNDS and not _has_enough(case, part, Severity.MAJOR):
            case.cure(CRIPPLED, location=condition.location)
            case.tell(f"regained the use of the {case.body[condition.location]}")


def _has_enough(case: SemiCase, part: Part, severity: Severity) -> bool:
    """A worse wound is enough by itself, since it stands for six of these."""
    severities = [severity_of(wound) for wound in wounds_on(case, part)]
    needed = WOUNDS_NEEDED.get(part.kind, WOUNDS_NEEDED_FOR_AN_ARM)
    return severities.count(severity) >= needed or any(each > severity for each in severities)

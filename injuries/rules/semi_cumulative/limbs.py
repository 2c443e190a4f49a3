"""Crippling and dismemberment."""

from injuries.rules import Kind, Mechanic, Wound
from injuries.rules.gurps import parts
from injuries.rules.gurps.parts import CRIPPLED
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import FROM_WOUNDS, HEADLESS
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.parts import THE_HEAD, Part, part_at, wounds_on
from injuries.rules.semi_cumulative.severity import Severity, severity_of

# Major wounds to cripple, and Critical wounds to dismember. Wings, tails and fins count as arms.
WOUNDS_NEEDED = {Kind.HAND: 1, Kind.FOOT: 1, Kind.LEG: 3}
WOUNDS_NEEDED_FOR_AN_ARM = 2


def is_gone(case: SemiCase, part: Part) -> bool:
    if part.key is None:
        return part == THE_HEAD and case.has(HEADLESS)
    return parts.is_gone(case, case.body[part.key])


def maim(case: SemiCase, wound: Wound[Detail]) -> None:
    """Cripple or dismember a part if its wounds add up to that.

    The new wound must be one that counts, or a Scratch would undo what the GM has mended by hand.
    """
    part, severity = part_at(case, wound.location), severity_of(wound)
    if (
        part.key is None
        or severity < Severity.MAJOR
        or is_gone(case, part)
        or not case.can_be_crippled(wound)
    ):
        return
    if severs(case, wound, part.key):
        parts.dismember(case, case.body[part.key], wound.number)
    elif _has_enough(case, part, Severity.MAJOR) and not case.condition(CRIPPLED, location=part.key):
        case.afflict(CRIPPLED, location=part.key, cause=FROM_WOUNDS)
        case.tell(f"had the {part} crippled", wound=wound.number)


def severs(case: SemiCase, wound: Wound[Detail], location: str | None) -> bool:
    """Whether this wound is one of those that are enough to take that part off."""
    part = part_at(case, wound.location)
    least = Severity.MAJOR if case.traits.brittle else Severity.CRITICAL
    return part.key == location and severity_of(wound) >= least and _has_enough(case, part, least)


def reconcile(case: SemiCase) -> None:
    for condition in case.conditions(CRIPPLED):
        part = part_at(case, condition.location)
        if is_gone(case, part):
            case.cure(CRIPPLED, location=condition.location)
        elif condition.cause == FROM_WOUNDS and not _has_enough(case, part, Severity.MAJOR):
            parts.restore(case, condition.location)


def _has_enough(case: SemiCase, part: Part, severity: Severity) -> bool:
    """A worse wound stands for six of these. Counted literally, it does only if it was made of six."""
    wounds = [wound for wound in wounds_on(case, part) if severity_of(wound) >= severity]
    literal = case.settings.literal_limb_counts
    return len(wounds) >= WOUNDS_NEEDED.get(part.kind, WOUNDS_NEEDED_FOR_AN_ARM) or any(
        severity_of(wound) > severity and (wound.detail.combined or not literal) for wound in wounds
    )


MECHANIC = Mechanic(reconcile=reconcile)

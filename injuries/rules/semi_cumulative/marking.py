"""Marking wounds on the chart, where six in a row make one in the next."""

from statistics import mode

from injuries.rules import DamageType, Wound
from injuries.rules.origins import hand_on
from injuries.rules.semi_cumulative import bleeding
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.semi_cumulative.conditions import HEMORRHAGE
from injuries.rules.semi_cumulative.declarations import Detail
from injuries.rules.semi_cumulative.harm import BlowRoll
from injuries.rules.semi_cumulative.parts import Part, part_at, wounds_on
from injuries.rules.semi_cumulative.severity import Severity, severity_of

FULL_ROW = 6


def mark(
    case: SemiCase, location: str | None, type: DamageType, severity: Severity, points: int, detail: Detail
) -> Wound[Detail]:
    case.allow_first_aid()
    wound = case.add_wound(location, type, severity.key, points, detail)
    bleeding.start(case, wound)
    return wound


def combine(case: SemiCase, newest: Wound[Detail]) -> Wound[Detail]:
    """Combine the row that a wound has landed in, and so on down the chart. Gives the wound that results."""
    part, severity = part_at(case, newest.location), severity_of(newest)
    if severity is Severity.DESTRUCTION:
        return newest
    row = [wound for wound in wounds_on(case, part) if wound.level == newest.level]
    made = [
        _merge(case, part, row[first : first + FULL_ROW], Severity(severity + 1))
        for first in range(0, len(row) - FULL_ROW + 1, FULL_ROW)
    ]
    return combine(case, made[-1]) if made else newest


def _merge(case: SemiCase, part: Part, six: list[Wound[Detail]], severity: Severity) -> Wound[Detail]:
    """The new wound takes after most of the six, and after the latest in a tie."""
    location = mode(wound.location for wound in reversed(six))
    type, bite = mode((wound.type, wound.detail.bite) for wound in reversed(six))
    merged = mark(case, location, type, severity, severity.threshold(case.stats.hp), Detail(bite, True))
    numbers = {wound.number for wound in six}
    hand_on(case, numbers, merged.number)
    for due in case.pending(BlowRoll):
        if due.event.wound in numbers:
            due.event.wound = merged.number
    if rate := sum(each.degree for each in case.conditions(HEMORRHAGE) if each.wound in numbers):
        case.afflict(HEMORRHAGE, location=location, wound=merged.number, degree=rate)
    for wound in six:
        case.aside(f"had the {case.name(wound)} become part of a worse wound", wound=wound.number)
        case.remove(wound)
    case.tell(f"had six wounds to the {part} combine into a {severity.noun}", wound=merged.number)
    return merged

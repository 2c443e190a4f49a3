"""Bruises. A location keeps only its largest."""

from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.healing import Healing
from injuries.rules.state import Bruise


def in_location(case: IPCase, location: str | None) -> Bruise | None:
    return next((bruise for bruise in case.injuries.bruises if bruise.location == location), None)


def record(case: IPCase, location: str | None, points: int) -> Bruise:
    """Put a fresh bruise in a location. It takes over the number and history of one that is there."""
    old = in_location(case, location)
    if old:
        case.injuries.bruises.remove(old)
        case.cancel(Healing, wound=old.number)
    number = old.number if old else case.next_number()
    bruise = Bruise(number, location, case.settings.level(points).value, points, case.now, points)
    case.injuries.bruises.append(bruise)
    return bruise


def merge(case: IPCase, location: str | None, points: int) -> tuple[Bruise | None, list[str]]:
    """The bruise that a new one leaves, or None if it is lost under a larger one, and the working."""
    old = in_location(case, location)
    if old is None:
        return record(case, location, points), []
    if points < old.points:
        return None, [f"lost under the {old.points} IP bruise already there"]
    if points == old.points:
        return record(case, location, points + 1), [f"joins an equal bruise, for {points + 1} IP"]
    return record(case, location, points), [f"replaces the {old.points} IP bruise already there"]

"""Keeping the books: each hit is a wound on the sheet, which holds its missing HP and its wound points."""

from injuries.rules import DamageType, Grade, Mechanic, Wound
from injuries.rules.endless_horizons.case import HorizonsCase
from injuries.rules.endless_horizons.character import Detail
from injuries.rules.words import plural

LEVELS = {"light": Grade.LIGHT, "serious": Grade.MODERATE, "severe": Grade.SEVERE, "grave": Grade.GRAVE}


def level(case: HorizonsCase, points: int) -> str:
    """The rules have no wound levels. These only color the sheet, by the share of normal HP."""
    normal = case.normal_hp
    if 4 * points < normal:
        return "light"
    return "serious" if 2 * points < normal else "severe" if points < normal else "grave"


def record(case: HorizonsCase, location: str | None, type: DamageType, points: int) -> Wound[Detail]:
    case.track.spared_at = None
    return case.add_wound(location, type, level(case, points), points, Detail())


def worst(case: HorizonsCase) -> Wound[Detail]:
    return max(case.wounds, key=lambda wound: (wound.detail.wound_points, wound.points))


def restore_hp(case: HorizonsCase, points: int, first: int | None = None, *, resting: bool = False) -> None:
    """Heal up to the current maximum, oldest wound first. A wound stays while it has wound points."""
    points = min(points, case.hp_lost)
    for wound in _in_order(case, first):
        if resting and case.is_held(wound):
            continue
        healed = min(points, max(wound.points - wound.detail.wound_points, 0))
        wound.points -= healed
        points -= healed
        if not wound.points:
            case.tell(f"recovered from the wound{case.where(wound.location)}", wound=wound.number)
            case.remove(wound)


def restore_maximum(case: HorizonsCase, points: int, first: int | None = None) -> None:
    """Cure wound points, oldest first. No HP come back with them."""
    for wound in _in_order(case, first):
        if cured := min(points, wound.detail.wound_points):
            wound.detail.wound_points -= cured
            points -= cured
            case.tell(
                f"was cured of {plural(cured, 'wound point')} (maximum {case.max_hp} HP)",
                wound=wound.number,
            )


def curable(case: HorizonsCase) -> int:
    """The wound points that a treatment can cure. Those of a sickness go only with the sickness."""
    return case.wound_points - case.track.sickness


def reconcile(case: HorizonsCase) -> None:
    if (excess := case.hp - case.max_hp) > 0:
        _drop_to_maximum(case, excess)
    for wound in case.wounds:
        wound.level = level(case, wound.points)
    if not case.wound_points:
        case.track.untended = False
    spared_at = case.track.spared_at
    if not case.dies_of():
        case.track.spared_at = None
    elif spared_at is None or case.max_hp < spared_at:
        case.die("of their wounds" if case.max_hp <= 0 else f"at {case.hp} HP")


def _drop_to_maximum(case: HorizonsCase, excess: int) -> None:
    """The HP go to the wounds whose wound points have outgrown them, and what is left is a sickness's."""
    for wound in case.wounds:
        taken = min(excess, max(wound.detail.wound_points - wound.points, 0))
        wound.points += taken
        excess -= taken
    if excess:
        wound = case.add_wound(None, DamageType.TOXIC, level(case, excess), excess, Detail())
        case.aside(f"lost {excess} HP to sickness", wound=wound.number)


def _in_order(case: HorizonsCase, first: int | None) -> list[Wound[Detail]]:
    return sorted(case.wounds, key=lambda wound: wound.number != first)


MECHANIC = Mechanic(reconcile=reconcile)

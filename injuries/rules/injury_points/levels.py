"""Injury Points, and the five levels that wounds, bruises, bloodloss and fatigue share."""

from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from injuries.rules import Grade
from injuries.rules.arithmetic import round_half_up


class Level(StrEnum):
    TRIVIAL = "trivial"
    LIGHT = "light"
    MEDIUM = "medium"
    SERIOUS = "serious"
    CRITICAL = "critical"


GRADES: dict[str, Grade] = {
    Level.TRIVIAL: Grade.SLIGHT,
    Level.LIGHT: Grade.LIGHT,
    Level.MEDIUM: Grade.MODERATE,
    Level.SERIOUS: Grade.SEVERE,
    Level.CRITICAL: Grade.GRAVE,
}
BODY_PENALTIES: dict[str, int] = dict(zip(Level, (0, 1, 2, 3, 4), strict=True))
LIMB_PENALTIES: dict[str, int] = dict(zip(Level, (1, 3, 5, 5, 5), strict=True))


@lru_cache(maxsize=1024)
def injury_points(damage: int, hp: int) -> int:
    return round_half_up(Fraction(damage * 10, hp))


def notation(type: str, level: str, points: int) -> str:
    """`CutM5`"""
    return f"{type.capitalize()}{level[0].upper()}{points}"

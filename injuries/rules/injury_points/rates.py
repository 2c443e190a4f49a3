"""How fast wounds, bruises and blood heal."""

from fractions import Fraction
from functools import lru_cache

from injuries.rules import DamageType, Kind, Wound
from injuries.rules.arithmetic import round_half_up
from injuries.rules.injury_points.case import Injury, IPCase, original
from injuries.rules.injury_points.character import Care
from injuries.rules.injury_points.levels import Level
from injuries.rules.needs import Activity

WHOLE_POINT = 100
ORGANS = frozenset({Kind.VITALS, Kind.SKULL, Kind.EYE})
HT_DIVISORS = {Level.TRIVIAL: 14, Level.LIGHT: 14, Level.MEDIUM: 14, Level.SERIOUS: 28, Level.CRITICAL: 70}
TECH_MULTIPLIERS = {8: 1, 9: 2, 10: 3, 11: 4, 12: 5, 13: 6, 14: 8, 15: 10}
ORGAN_OR_BURN_AT_TL_8 = -2


def speed(case: IPCase) -> int:
    """What technology and traits multiply all healing by, in percent."""
    percent = 200 if case.traits.rapid_healing else 50 if case.traits.slow_healing else 100
    return percent * TECH_MULTIPLIERS[min(max(case.tech_level, 8), 15)]


def rate(case: IPCase, injury: Injury | None) -> int:
    """Hundredths of an IP a day, or an hour for a bruise. With no injury given, it is the rate for blood."""
    track, known = case.track, case.known_rates
    what = injury and (original(injury), injury.location, isinstance(injury, Wound) and injury.type)
    key = what, track.activity, track.care, track.hardship, case.world.tech_level
    if key not in known:
        known[key] = _rate(case, injury)
    return known[key]


def _rate(case: IPCase, injury: Injury | None) -> int:
    level = case.settings.level(original(injury)) if injury else Level.LIGHT
    health = case.stats.ht + _circumstances(case)
    if isinstance(injury, Wound) and (
        injury.type is DamageType.BURNING or case.kind(injury.location) in ORGANS
    ):
        health += _organ_or_burn(case)
    return _rounded(max(health, 1) * speed(case), HT_DIVISORS[level])


def _circumstances(case: IPCase) -> int:
    settings, track = case.settings, case.track
    match track.activity:
        case Activity.RESTING:
            activity = settings.resting
        case Activity.LIGHT:
            activity = settings.light_activity
        case Activity.STRENUOUS:
            activity = settings.strenuous_activity
    care = settings.physician_care if track.care is Care.PHYSICIAN else 0
    return activity + care + (settings.poor_conditions if track.hardship else 0)


def _organ_or_burn(case: IPCase) -> int:
    if case.tech_level < 8:
        return case.settings.organ_or_burn
    return ORGAN_OR_BURN_AT_TL_8 if case.tech_level == 8 else 0


@lru_cache(maxsize=1024)
def _rounded(dividend: int, divisor: int) -> int:
    return round_half_up(Fraction(dividend, divisor))

"""What the damage type, the location and Injury Tolerance add to severity."""

from injuries.rules import DamageType, Kind, Modifier
from injuries.rules.body import EXTREMITIES, LIMBS
from injuries.rules.conditional.case import ConditionalCase
from injuries.rules.conditional.settings import Settings
from injuries.rules.gurps.character import Tolerance

# The row of the settings for each type that is not among the "other types".
ROWS = {
    DamageType.CUTTING: "cutting",
    DamageType.SMALL_PIERCING: "small_piercing",
    DamageType.PIERCING: "piercing",
    DamageType.LARGE_PIERCING: "large_piercing",
    DamageType.HUGE_PIERCING: "impaling",
    DamageType.IMPALING: "impaling",
}
WIDE_PUNCTURES = (DamageType.LARGE_PIERCING, DamageType.HUGE_PIERCING, DamageType.IMPALING)


def modifier(case: ConditionalCase, type: DamageType, kind: Kind, *, tight_beam: bool) -> Modifier:
    tolerance, settings = case.traits.injury_tolerance, case.settings
    value = settings.for_type(tolerance, ROWS.get(type, "other_types"))
    if case.has_weak_spots:
        if (special := _for_location(settings, type, kind, tight_beam)) is not None:
            return Modifier(special, f"{type} to the {kind}")
        if kind in LIMBS | EXTREMITIES and type in WIDE_PUNCTURES and value > settings.limb_piercing:
            return Modifier(settings.limb_piercing, f"{type} to the {kind}")
    return Modifier(value, type if tolerance is Tolerance.LIVING else f"{type} against {tolerance.title()}")


def _for_location(settings: Settings, type: DamageType, kind: Kind, tight_beam: bool) -> int | None:
    match kind, type:
        case Kind.SKULL | Kind.EYE, _ if type is not DamageType.TOXIC:
            return settings.brain
        case Kind.VITALS, _ if type.is_piercing or type is DamageType.IMPALING:
            return settings.vitals
        case Kind.VITALS, DamageType.BURNING if tight_beam:
            return settings.vitals_tight_beam
        case Kind.NECK, DamageType.CUTTING:
            return settings.neck_cutting
        case Kind.NECK, DamageType.CRUSHING | DamageType.CORROSION:
            return settings.neck_crushing
        case Kind.FACE, DamageType.CORROSION:
            return settings.face_corrosion
    return None

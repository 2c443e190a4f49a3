"""Wounding multipliers: how much injury each point of damage that gets through armor does."""

from fractions import Fraction

from injuries.rules import Blow, DamageType, Kind
from injuries.rules.body import EXTREMITIES, LIMBS
from injuries.rules.damage import DamageModifier, decimal
from injuries.rules.gurps.character import Tolerance, Traits
from injuries.rules.nature import Nature

HALF, ONE, ONE_AND_A_HALF, TWO = Fraction(1, 2), Fraction(1), Fraction(3, 2), Fraction(2)
BRAIN, VITALS = Fraction(4), Fraction(3)

_TORSO = {
    DamageType.CUTTING: ONE_AND_A_HALF,
    DamageType.IMPALING: TWO,
    DamageType.HUGE_PIERCING: TWO,
    DamageType.LARGE_PIERCING: ONE_AND_A_HALF,
    DamageType.SMALL_PIERCING: HALF,
}
_BY_LOCATION = {
    (Kind.NECK, DamageType.CRUSHING): ONE_AND_A_HALF,
    (Kind.NECK, DamageType.CUTTING): TWO,
    (Kind.NECK, DamageType.CORROSION): ONE_AND_A_HALF,
    (Kind.FACE, DamageType.CORROSION): ONE_AND_A_HALF,
}
# What piercing and impaling damage is divided by, for Unliving and for Homogenous bodies.
_TOLERATED = {
    DamageType.IMPALING: (1, 2),
    DamageType.HUGE_PIERCING: (1, 2),
    DamageType.LARGE_PIERCING: (2, 3),
    DamageType.PIERCING: (3, 5),
    DamageType.SMALL_PIERCING: (5, 10),
}


def felt_as(kind: Kind, traits: Traits) -> Kind:
    """No Brain, No Vitals and No Neck make those hits ordinary ones."""
    if kind in (Kind.SKULL, Kind.EYE) and traits.no_brain:
        return Kind.FACE
    if (kind in (Kind.VITALS, Kind.GROIN) and traits.no_vitals) or (kind is Kind.NECK and traits.no_neck):
        return Kind.TORSO
    return kind


def multiplier(type: DamageType, kind: Kind, *, tight_beam: bool = False) -> Fraction:
    """For a living body. `kind` is a whole location's, so an elbow is an arm."""
    usual = _TORSO.get(type, ONE)
    if kind in (Kind.SKULL, Kind.EYE):
        return ONE if type in (DamageType.TOXIC, DamageType.FATIGUE) else BRAIN
    if kind is Kind.VITALS and _punctures(type):
        return VITALS
    if kind is Kind.VITALS and type is DamageType.BURNING and tight_beam:
        return TWO
    if kind in LIMBS | EXTREMITIES and _punctures(type):
        return min(usual, ONE)
    return _BY_LOCATION.get((kind, type), usual)


def tolerant_multiplier(
    type: DamageType, kind: Kind, tolerance: Tolerance, *, tight_beam: bool = False
) -> Fraction:
    """The same with Injury Tolerance, as the standard rules have it. The Diffuse limit comes later."""
    if tolerance in (Tolerance.HOMOGENOUS, Tolerance.DIFFUSE):
        kind = Kind.TORSO
    if _punctures(type):
        if tolerance is Tolerance.HOMOGENOUS:
            return Fraction(1, _TOLERATED[type][1])
        if tolerance is Tolerance.UNLIVING and kind not in (Kind.SKULL, Kind.EYE, Kind.VITALS):
            return Fraction(1, _TOLERATED[type][0])
    return multiplier(type, kind, tight_beam=tight_beam)


def diffuse_limit(type: DamageType) -> int:
    """The most injury that a Diffuse body takes from one blow that does not cover an area."""
    return 1 if _punctures(type) else 2


def armor_gives(blow: Blow) -> bool:
    """Whether blunt trauma can get through. Against a fall, all that is worn counts as flexible."""
    if DamageModifier.NO_BLUNT_TRAUMA in blow.hit.damage.modifiers:
        return False
    return blow.dr.is_flexible or (blow.hit.fall and _worn(blow) > 0)


def cushioned(blow: Blow) -> int:
    """Of a blow that DR stopped whole, the damage that counts toward blunt trauma."""
    if not armor_gives(blow):
        return 0
    return min(blow.amount, _worn(blow)) if blow.hit.fall and _worn(blow) < blow.dr.total else blow.amount


def _worn(blow: Blow) -> int:
    """The DR, less the body's own."""
    return blow.dr.total - (blow.location.natural if blow.hit.dr is None else 0)


def doubles_trauma(blow: Blow) -> bool:
    return DamageModifier.DOUBLE_BLUNT_TRAUMA in blow.hit.damage.modifiers


def blunt_trauma(type: DamageType, stopped: int, *, doubled: bool = False) -> int:
    """The injury from a blow that flexible armor stopped whole."""
    if doubled:
        stopped *= 2
    if type is DamageType.CRUSHING:
        return stopped // 5
    return stopped // 10 if type.is_sharp else 0


def through_armor(blow: Blow) -> tuple[int, list[str]]:
    """The damage that gets past hard and soft DR taken together, and its working."""
    dr = blow.dr.total_against(blow.divisor)
    if not dr and not blow.dr.total:
        return blow.amount, []
    armor = f"DR {dr}" if dr == blow.dr.total else f"DR {blow.dr.total}, counting as {dr},"
    if dr >= blow.amount:
        return 0, [f"{armor} stops it all"]
    return blow.amount - dr, [f"{armor} lets {blow.amount - dr} through"]


def multiply(through: int, by: Fraction) -> tuple[int, list[str]]:
    """The injury, which is at least 1 if anything got through, and its working."""
    if through <= 0:
        return 0, []
    injury = max(through * by.numerator // by.denominator, 1)
    return injury, [] if by == 1 else [f"{through} × {decimal(by)} = {injury}"]


def injury_of(nature: Nature, blow: Blow, through: int, by: Fraction) -> tuple[int, list[str]]:
    """The same, with Vulnerability before the multiplier and Damage Reduction after it."""
    through, amplified = nature.amplify(blow.source, through)
    injury, multiplied = multiply(through, by)
    injury, reduced = (injury, []) if blow.type is DamageType.FATIGUE else nature.reduce(injury)
    return injury, amplified + multiplied + reduced


def _punctures(type: DamageType) -> bool:
    return type.is_piercing or type is DamageType.IMPALING

"""What each injury, and the loss of blood, can bring about."""

from injuries.rules import Bruise, Condition, Wound
from injuries.rules.case import DEAD
from injuries.rules.gurps.footing import STUNNED
from injuries.rules.injury_points import bruises, crippling, hemorrhage, states
from injuries.rules.injury_points import conditions as kinds
from injuries.rules.injury_points.case import Injury, IPCase, SpecialDamage, original
from injuries.rules.injury_points.character import Detail
from injuries.rules.injury_points.levels import Level
from injuries.rules.injury_points.settings import SERIOUS_STARTS
from injuries.rules.injury_points.shock import Mistreatment, Shock
from injuries.rules.origins import Aftereffect

# What comes of a wound's Special-Damage rolls, and of treating that.
SPECIAL = (
    kinds.FRACTURE,
    kinds.SEVERE_BLEEDING,
    kinds.INTERNAL_BLEEDING,
    kinds.PRESSURE,
    kinds.TOURNIQUET,
    kinds.CLOTTED,
    kinds.AMPUTATED,
    kinds.LOST_FINGERS,
    kinds.PARALYZED,
    kinds.PUNCTURED_LUNG,
    kinds.CRIPPLED,
)


def could_cause(case: IPCase, injury: Injury | None, effect: Aftereffect, by: str | None) -> bool:
    if isinstance(effect, Shock):
        return injury is not None and effect.wound is not None and _shocks(case, injury)
    if isinstance(effect, bruises.Stun) or (isinstance(effect, Condition) and effect.kind == STUNNED):
        return isinstance(injury, Bruise) and original(injury) >= SERIOUS_STARTS
    if isinstance(effect, Condition):
        if effect.kind == kinds.COMA and isinstance(injury, Bruise):
            return False
        if effect.kind in states.DEPTHS:
            mistreated = by == Mistreatment.key() and isinstance(injury, Wound) and _special(case, injury)
            return mistreated or _shocks(case, injury)
        if effect.kind == kinds.CARDIAC_ARREST:
            return case.has(kinds.UNCONSCIOUS) and case.life_at_stake
        if effect.kind == DEAD and by != crippling.Decapitation.key() and case.dying:
            return True
    return isinstance(injury, Wound) and _from_wound(case, injury, effect)


def bleeds(case: IPCase, wound: Wound[Detail]) -> bool:
    """Whether it can be a source of regular bleeding, by its edge or by a broken bone."""
    deep = case.settings.level(original(wound)) is not Level.TRIVIAL
    return (wound.type.is_sharp and deep) or _special(case, wound)


def _from_wound(case: IPCase, wound: Wound[Detail], effect: Aftereffect) -> bool:
    critical = original(wound) >= case.settings.critical_starts
    if isinstance(effect, crippling.Decapitation):
        return critical
    if not isinstance(effect, Condition):
        # A roll to clot follows the bleeding, whatever started that.
        provoked = isinstance(effect, SpecialDamage | Mistreatment)
        return provoked and not isinstance(effect, hemorrhage.Clotting) and _special(case, wound)
    if effect.kind == DEAD:
        return case.kills_outright(wound) or (critical and crippling.on_neck(case, wound))
    if effect.kind == kinds.BLEEDING:
        return bleeds(case, wound)
    if effect.location not in (None, case.site(wound)):
        return False
    if effect.kind == kinds.PERMANENT:
        return _special(case, wound) if case.on_limb(wound) else critical
    return effect.kind in SPECIAL and _special(case, wound)


def _special(case: IPCase, wound: Wound[Detail]) -> bool:
    return original(wound) >= case.threshold(wound.location)


def _shocks(case: IPCase, injury: Injury | None) -> bool:
    if injury is None:
        return case.blood_lost >= SERIOUS_STARTS
    return original(injury) >= (
        case.settings.critical_starts if isinstance(injury, Bruise) else SERIOUS_STARTS
    )

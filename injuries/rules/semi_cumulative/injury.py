"""From a blow's damage to its injury: Injury Tolerance, then armor, then the wounding multiplier."""

from msgspec.structs import replace

from injuries.rules import DR, Blow, DamageType, Kind, RuleError
from injuries.rules.damage import Amount
from injuries.rules.gurps.wounding import ONE, injury_of, multiplier, through_armor
from injuries.rules.semi_cumulative.case import SemiCase
from injuries.rules.words import plural

PUNCTURE_PER_DIE = 1
OBJECT_PER_DIE = 3


def injury_from(case: SemiCase, blow: Blow, dr: DR, kind: Kind) -> tuple[int, list[str]]:
    """The HP of injury, and the working."""
    damage, working = blow.amount, list(blow.working)
    by = multiplier(blow.type, kind, tight_beam=blow.hit.tight_beam)
    if per_die := _per_die(case, blow):
        dice = _dice(blow)
        flat = per_die * dice // (3 * blow.hit.distance or 1)
        damage, by = flat if per_die == OBJECT_PER_DIE else min(damage, flat), ONE
        working.append(f"Homogenous, {plural(per_die, 'point')} a die on {dice}d: {damage}")
    through, stopped = through_armor(replace(blow, amount=damage, dr=dr))
    injury, multiplied = injury_of(case.nature, blow, through, by)
    return injury, working + stopped + multiplied


def _per_die(case: SemiCase, blow: Blow) -> int | None:
    if not case.homogenous or blow.type is DamageType.FATIGUE or blow.options.straight_to_fp:
        return None
    beam = blow.type is DamageType.BURNING and blow.hit.tight_beam
    if beam or blow.type.is_piercing or blow.type is DamageType.IMPALING:
        return PUNCTURE_PER_DIE
    return OBJECT_PER_DIE if case.inanimate else None


def _dice(blow: Blow) -> int:
    dice: int | None = blow.dice or blow.options.number_of_dice
    if not dice and blow.follows:
        return max(round(blow.amount / Amount(dice=1).average), 1)
    if not dice:
        raise RuleError(
            'This target takes such damage by the die. Give the number of dice, or type them, as in "2d+1".',
            field="number_of_dice",
        )
    return dice

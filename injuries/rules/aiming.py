"""From a hit as the GM gives it to the blow that a ruleset judges."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from injuries.rules.arithmetic import divide_up, round_half_up
from injuries.rules.armor import DR
from injuries.rules.body import RANDOM, Location
from injuries.rules.case import Case
from injuries.rules.damage import IGNORES_DR, Damage, DamageModifier, DamageType, decimal
from injuries.rules.dice import Dice
from injuries.rules.errors import RuleError, quote
from injuries.rules.facts import Rolled
from injuries.rules.falls import with_impact
from injuries.rules.fields import build, fields_of
from injuries.rules.hit import Blow, Hit
from injuries.rules.knockback import with_knockback

LEFT_TO_THE_GM = (DamageModifier.RADIATION, DamageModifier.SURGE)


def blows_of(case: Case[Any], hit: Hit) -> list[Blow]:
    """The blow that a hit strikes, and its follow-up if it has one. Changes nothing on the sheet."""
    hit, impact = with_impact(case, hit)
    carrier = aim(case, replace(hit, damage=replace(hit.damage, follow_up=None)))
    blows = [replace(carrier, working=(*impact, *carrier.working))]
    if hit.damage.follow_up:
        blows.append(_follow_up(case, carrier, hit.damage.follow_up))
    return [with_knockback(case, each) for each in blows]


def aim(case: Case[Any], hit: Hit) -> Blow:
    """Roll a hit's dice, find its location and look up the armor there."""
    damage = hit.damage
    if damage.type is None:
        raise RuleError('Choose a damage type, or type it after the amount, as in "9 cut".', field="type")
    hit, remarks = _as_notation_says(case, hit)
    options = build(case.ruleset.hit_options, hit.options)
    if case.ruleset.is_large_area(hit, options) and _unaimed(case, hit):
        hit = replace(hit, large_area=True)
    location = _locate(case, hit)
    amount, rolled, working = _basic_damage(case, hit)
    working += remarks
    divisor = _divisor(case, hit, location, working)
    if divisor == IGNORES_DR:
        hit, divisor = replace(hit, dr=DR()), Fraction(1)
        working.append("ignores DR")
    if hit.half:
        amount //= 2
        working.append(f"half damage = {amount}")
    if hit.distance:
        amount //= 3 * hit.distance
        working.append(f"÷ {3 * hit.distance} at {hit.distance} yd = {amount}")
    return Blow(
        hit=hit,
        rolled=rolled,
        amount=amount,
        type=damage.type,
        key=location.key if location else None,
        location=location or case.body[None],
        dr=_protection(case, hit, damage.type, location),
        divisor=divisor,
        options=options,
        working=tuple(working),
    )


def _follow_up(case: Case[Any], carrier: Blow, damage: Damage) -> Blow:
    """It lands where its carrier did, and inside the armor if that got through."""
    first, inside = carrier.hit, case.ruleset.penetrates(case, carrier)
    hit = Hit(
        damage=damage,
        location=carrier.key,
        switches=first.switches,
        rolled=first.follow_up_rolled,
        dr=DR() if inside else first.dr,
        distance=first.distance,
        large_area=first.large_area,
    )
    try:
        blow = aim(case, hit)
    except RuleError as error:
        raise RuleError(str(error), field="follow_up_rolled" if error.field == "rolled" else None) from None
    if inside:
        within = replace(damage, modifiers=damage.modifiers | {DamageModifier.NO_KNOCKBACK})
        # An explosion that goes off inside covers no more of the body than its carrier did.
        hit = replace(blow.hit, damage=within, large_area=first.large_area)
        blow = replace(blow, hit=hit, key=carrier.key, location=carrier.location, divisor=Fraction(1))
    lead = "follow-up, inside any armor" if inside else "follow-up, outside the armor"
    return replace(blow, follows=True, working=(lead, *blow.working))


def _divisor(case: Case[Any], hit: Hit, location: Location | None, working: list[str]) -> Fraction:
    """The armor divisor, less any hardening, which is added to the working."""
    divisor = hit.damage.divisor or Fraction(1)
    if location is None or hit.dr is not None:
        return divisor
    armor = case.profile.worn(location)
    blunted = armor.blunted(divisor)
    if blunted == divisor or case.wear_at(location) >= armor.most:
        return divisor
    working.append(f"hardened armor makes the divisor {decimal(blunted)}")
    return blunted


def _as_notation_says(case: Case[Any], hit: Hit) -> tuple[Hit, list[str]]:
    """The hit with what its damage says of it, and a remark on each thing that no rule will act on."""
    damage = hit.damage
    remarks = [f"{each.label} is left to the GM" for each in LEFT_TO_THE_GM if each in damage.modifiers]
    if DamageModifier.TIGHT_BEAM in damage.modifiers:
        hit = replace(hit, tight_beam=True)
    if damage.lethality and all(field.key != "lethality" for field in fields_of(case.ruleset.hit_options)):
        remarks.append("these rules have no lethality")
    elif damage.lethality:
        if hit.options.get("lethality") not in (None, damage.lethality):
            message = f"{quote(str(damage))} has a different lethality. Give only one."
            raise RuleError(message, field="lethality")
        hit = replace(hit, options=hit.options | {"lethality": damage.lethality})
    return hit, remarks


def _unaimed(case: Case[Any], hit: Hit) -> bool:
    """A blast on any named part but the torso means that only that part was exposed."""
    if hit.location is None or hit.location.strip().lower() == RANDOM:
        return True
    return _locate(case, hit) == case.body.center


def _locate(case: Case[Any], hit: Hit) -> Location | None:
    if hit.large_area:
        return case.body.center
    if hit.location is None:
        return None
    if hit.location.strip().lower() == RANDOM:
        location = case.ruleset.random_location(case)
        case.log.add_roll(Rolled("location", "Hit location", f"rolled the {location}", case.now))
        return location
    try:
        return case.body.find(hit.location)
    except RuleError as error:
        raise RuleError(str(error), field="location") from None


def _basic_damage(case: Case[Any], hit: Hit) -> tuple[int, int | None, list[str]]:
    """The damage, what was rolled for it if anything, and the working."""
    amount = hit.damage.amount
    least = _least(hit.damage)
    if not amount.dice:
        return amount.total(0), None, [str(hit.damage)]
    if not case.ruleset.rolls_damage(case):
        average = max(round_half_up(amount.average), least)
        return average, None, [f"{hit.damage}, on average {average}"]
    if hit.rolled is None:
        rolled = roll_damage(hit.damage, case.world.dice)
    else:
        rolled = _possible(hit.rolled, hit.damage)
    case.log.add_roll(Rolled("damage", "Damage", f"rolled {rolled} on {amount}", case.now, total=rolled))
    return rolled, rolled, [f"{hit.damage}, rolled {rolled}"]


def roll_range(damage: Damage) -> range:
    """From the least to the most that its dice can come to."""
    least = _least(damage)
    return range(max(damage.amount.lowest, least), max(damage.amount.highest, least) + 1)


def roll_damage(damage: Damage, dice: Dice) -> int:
    amount = damage.amount
    return max(amount.total(dice.roll(amount.dice, amount.sides)), _least(damage))


def _least(damage: Damage) -> int:
    return 0 if damage.type is DamageType.CRUSHING else 1


def _possible(rolled: int, damage: Damage) -> int:
    if rolled not in (totals := roll_range(damage)):
        raise RuleError(f"{damage.amount} gives {totals[0]} to {totals[-1]}, not {rolled}.", field="rolled")
    return rolled


def _protection(case: Case[Any], hit: Hit, type: DamageType, location: Location | None) -> DR:
    if hit.dr is not None:
        return hit.dr
    if location is None:
        # Poison, fire from within, a spell: what has no location meets no armor.
        return DR()
    dr = case.dr(location, type, hit.switches)
    if not hit.large_area:
        return dr
    weakest = DR()
    if case.profile.armor or all(each.natural for each in case.body.locations):
        weakest = min(
            (case.dr(each, type, hit.switches) for each in case.body.locations), key=lambda dr: dr.total
        )
    total, soft = divide_up(dr.total + weakest.total, 2), divide_up(dr.soft + weakest.soft, 2)
    return DR(total - soft, soft)

"""The damage of a fall, by its height, and of a collision, by its speed."""

from fractions import Fraction
from math import sqrt
from typing import Any

from msgspec.structs import replace

from injuries.rules.arithmetic import divide_up, round_half_up
from injuries.rules.case import Case
from injuries.rules.damage import MOST_DAMAGE, MOST_DICE, Amount, DamageType
from injuries.rules.errors import RuleError
from injuries.rules.hit import Hit

TWICE_GRAVITY = 21.4
TERMINAL_VELOCITY = 60
YARDS_BROKEN = 5
OF_STRIKER = " of what hit them"
"""It marks the line of working that holds somebody else's HP."""
# What comes off a single die, for a share of one up to each of these.
UNDER_A_DIE = {Fraction(1, 4): -3, Fraction(1, 2): -2, Fraction(1): -1}


def with_impact(case: Case[Any], hit: Hit) -> tuple[Hit, list[str]]:
    """The hit with the dice that its height or speed comes to, and the working. Others stay as they are."""
    _check(hit)
    if hit.yards is not None:
        velocity, working = _fall(hit.yards, broken=hit.acrobatics)
    elif hit.speed is not None:
        velocity, working = hit.speed, [f"a collision at velocity {hit.speed}"]
    else:
        return hit, []
    hard = not (hit.soft or hit.striker_hp)
    mass = hit.striker_hp or case.mass
    amount = dice_for(Fraction(mass * (2 if hard else 1) * velocity, 100))
    detail = OF_STRIKER if hit.striker_hp else " × 2 for a hard surface" if hard else ""
    working.append(f"HP {mass}{detail} × {velocity} ÷ 100 is {amount}")
    damage = replace(hit.damage, amount=amount, type=DamageType.CRUSHING)
    return replace(hit, damage=damage, fall=hit.fall or hit.yards is not None), working


def dice_for(share: Fraction) -> Amount:
    if not share:
        return Amount()
    if share < 1:
        return Amount(1, adds=next(adds for most, adds in UNDER_A_DIE.items() if share <= most))
    dice = min(round_half_up(share), MOST_DAMAGE // 6)
    times = divide_up(dice, MOST_DICE)
    return Amount(dice // times, times=times)


def _fall(yards: int, *, broken: bool) -> tuple[int, list[str]]:
    height = max(yards - YARDS_BROKEN, 0) if broken else yards
    velocity = min(round(sqrt(TWICE_GRAVITY * height)), TERMINAL_VELOCITY)
    counted = f", broken to {height}," if broken else ""
    terminal = " (terminal)" if velocity == TERMINAL_VELOCITY else ""
    return velocity, [f"a fall of {yards} yd{counted} reaches velocity {velocity}{terminal}"]


def _check(hit: Hit) -> None:
    if hit.yards is not None and hit.speed is not None:
        raise RuleError("Give the height of a fall or the speed of a collision, not both.", field="speed")
    if hit.striker_hp and hit.speed is None:
        raise RuleError("Give the speed of the collision too.", field="speed")
    if hit.by_velocity and hit.damage.amount != Amount():
        raise RuleError(
            "A height or a speed gives its own damage. Leave it out, or leave out the damage.",
            field="speed" if hit.yards is None else "yards",
        )
    if hit.by_velocity and hit.damage.type not in (None, DamageType.CRUSHING):
        raise RuleError("A fall or a collision is crushing. For spikes, give the damage.", field="type")

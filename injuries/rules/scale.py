"""The one scale, on which HP are Robustness, damage is Wound Potential and DR is Armor Potential."""

from fractions import Fraction

from injuries.rules.arithmetic import round_half_up

# From step 2 up. They repeat, ten times as large, every six steps.
TYPICAL = (5, 7, 10, 15, 20, 30)
FIRST_REPEATING = 2
SMALLEST = {1: -2, 2: 0, 3: 1}


def step_of(points: int) -> int:
    """Where one point or more falls on the scale."""
    if points in SMALLEST:
        return SMALLEST[points]
    step = FIRST_REPEATING
    while points > highest(step):
        step += 1
    return step


def typical(step: int) -> int:
    """The number of points that stands for a step."""
    if step < FIRST_REPEATING:
        return max(step + 2, 1)
    tens, index = divmod(step - FIRST_REPEATING, len(TYPICAL))
    return int(TYPICAL[index] * 10**tens)


def highest(step: int) -> int:
    """The most points that are no higher than this step."""
    return 0 if step < SMALLEST[1] else typical(step) * 6 // 5


def steps_for(divisor: Fraction) -> int:
    """How many steps down the scale it is to divide by this. Negative for a divisor under 1."""
    if divisor < 1:
        return -steps_for(1 / divisor)
    return step_of(round_half_up(10 * divisor)) - step_of(10)

"""Exact rounding. Python's `round()` takes halves to the even number, which no rule here does."""

from fractions import Fraction


def round_half_up(value: Fraction) -> int:
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)

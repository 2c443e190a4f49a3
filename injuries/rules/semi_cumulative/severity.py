"""The eight severities, and how much injury it takes to reach each."""

from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from injuries.rules import Bruise, Wound

# Where thresholds round to the same number, one wound comes first, and then three.
COUNTS_BY_PRECEDENCE = (1, 3, 2, 4)
NUMBER_WORDS = ("no", "one", "two", "three", "four")


class Severity(IntEnum):
    SCRATCH = 1
    MINOR = 2
    MODERATE = 3
    MAJOR = 4
    CRITICAL = 5
    MASSIVE = 6
    GAWDAWFUL = 7
    DESTRUCTION = 8

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def noun(self) -> str:
        return self.label if self is Severity.SCRATCH else f"{self.label} wound"

    def threshold(self, hp: int, count: int = 1) -> int:
        """Critical starts at full HP, and each step doubles. Each quarter of the way on is one more wound."""
        return ceil(hp * Fraction(2) ** (self - Severity.CRITICAL) * Fraction(3 + count, 4))

    def nearest(self, points: int, hp: int) -> int:
        """The nearest number of points that is a wound of this severity."""
        if self is not Severity.DESTRUCTION:
            points = min(points, Severity(self + 1).threshold(hp) - 1)
        return max(points, self.threshold(hp))

    def lowered(self, levels: int) -> "Severity | None":
        return Severity(self - levels) if self > levels else None


class Band(NamedTuple):
    """What a blow of some size does: so many wounds of one severity."""

    severity: Severity
    wounds: int = 1

    def __str__(self) -> str:
        """`Major wound`, `two Major wounds`"""
        if self.wounds == 1:
            return self.severity.noun
        ending = "es" if self.severity is Severity.SCRATCH else "s"
        return f"{NUMBER_WORDS[self.wounds]} {self.severity.noun}{ending}"


_BY_KEY = {severity.key: severity for severity in Severity}


def severity_of(wound: Wound[Any] | Bruise) -> Severity:
    return _BY_KEY[wound.level]


@lru_cache(maxsize=256)
def bands(hp: int, finer: bool) -> dict[int, Band]:
    """Each band by the injury that it starts at, highest first. On a small body some have no room."""
    found: dict[int, Band] = {}
    for count in COUNTS_BY_PRECEDENCE if finer else (1,):
        for severity in reversed(Severity):
            if count == 1 or severity is not Severity.DESTRUCTION:
                found.setdefault(severity.threshold(hp, count), Band(severity, count))
    return dict(sorted(found.items(), reverse=True))


def band_for(injury: int, hp: int, *, finer: bool = False) -> Band | None:
    """None for an injury too small to count."""
    return next((band for start, band in bands(hp, finer).items() if injury >= start), None)

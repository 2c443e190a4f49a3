"""Severity is Wound Potential, less Robustness, plus a modifier."""

from typing import NamedTuple

from injuries.rules import Grade
from injuries.rules.gurps.trauma import Pain
from injuries.rules.words import key_of

# Where each name, and the effect that comes with it, starts.
SCRATCH = -6
MINOR = -5
MAJOR = -2
REELING = -1
CRIPPLING = 0
MORTAL_WOUND = 2
FATAL = 4
DESTRUCTION = 6


class Row(NamedTuple):
    name: str
    grade: Grade
    pain: Pain

    @property
    def level(self) -> str:
        return key_of(self.name.removesuffix(" Wound"))


ROWS = {
    SCRATCH: Row("Scratch", Grade.SLIGHT, Pain.MILD),
    MINOR: Row("Minor Wound", Grade.LIGHT, Pain.MILD),
    MINOR + 1: Row("Minor Wound", Grade.LIGHT, Pain.MODERATE),
    MAJOR: Row("Major Wound", Grade.MODERATE, Pain.SEVERE),
    REELING: Row("Reeling", Grade.SEVERE, Pain.TERRIBLE),
    CRIPPLING: Row("Crippled", Grade.SEVERE, Pain.AGONY),
    MORTAL_WOUND: Row("Mortal Wound", Grade.GRAVE, Pain.AGONY),
    FATAL: Row("Instantly Fatal", Grade.GRAVE, Pain.AGONY),
    DESTRUCTION: Row("Total Destruction", Grade.GRAVE, Pain.AGONY),
}


def row(severity: int) -> Row:
    return ROWS[max(start for start in ROWS if start <= severity)]


def named(severity: int) -> str:
    """`Minor Wound (severity -3)`"""
    return f"{row(severity).name} (severity {severity})"

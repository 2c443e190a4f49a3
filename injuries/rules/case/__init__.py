"""A case is one patient at one moment, with everything that a rule may read or change."""

from injuries.rules.case.base import AVERAGE, INANIMATE, Charge
from injuries.rules.case.conditions import ABLE_TO_HEAL, DEAD, DORMANT, DROPPED, SCAR
from injuries.rules.case.effects import source_of_effect
from injuries.rules.case.fatigue import past_zero
from injuries.rules.case.whole import Case
from injuries.rules.case.world import DEFAULT_TECH_LEVEL, World, open_world

__all__ = [
    "ABLE_TO_HEAL",
    "AVERAGE",
    "DEAD",
    "DEFAULT_TECH_LEVEL",
    "DORMANT",
    "DROPPED",
    "INANIMATE",
    "SCAR",
    "Case",
    "Charge",
    "World",
    "open_world",
    "past_zero",
    "source_of_effect",
]

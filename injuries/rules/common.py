"""The mechanics that every ruleset has."""

from injuries.rules import edits, energy, mooks, wear
from injuries.rules.case import DEAD, SCAR
from injuries.rules.effects import air, course
from injuries.rules.mechanics import Mechanic
from injuries.rules.monsters import fragile, regeneration, unhealing, unkillable
from injuries.rules.remedies import use
from injuries.rules.summary import ConditionKind, State

MARKS = Mechanic(
    conditions=(
        ConditionKind(DEAD, state=State.DEAD),
        ConditionKind(
            SCAR,
            "A mark for the story, with no effect on the rules.",
            badge=False,
            located=True,
            lasting=True,
        ),
        ConditionKind("other", "Anything else that the GM wants on the sheet.", name="Other effect"),
    )
)


def common_mechanics(unit: str) -> list[Mechanic]:
    """`unit` is what the ruleset measures wounds in."""
    return [
        MARKS,
        fragile.MECHANIC,
        mooks.MECHANIC,
        air.MECHANIC,
        course.MECHANIC,
        wear.MECHANIC,
        energy.MECHANIC,
        use.MECHANIC,
        regeneration.MECHANIC,
        unhealing.MECHANIC,
        unkillable.MECHANIC,
        edits.mechanic(unit),
    ]

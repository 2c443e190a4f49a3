"""Mortal wounds and destruction, as conditions. The rolls against them are each ruleset's own."""

from typing import Any

from injuries.rules import Case, ConditionKind, State
from injuries.rules.case import DEAD

MORTAL = "mortally_wounded"
DESTROYED = "destroyed"

MORTAL_KIND = ConditionKind(MORTAL, "Rolls against death until surgery stabilizes them.", State.DYING)
DESTROYED_KIND = ConditionKind(DESTROYED, "Nothing is left to revive or repair.", part_of=DEAD)


def fate(case: Case[Any]) -> str:
    """How the result of a hit ends: `, dead`, or nothing for a survivor."""
    if not case.dead:
        return ""
    return ", destroyed" if case.inanimate or case.has(DESTROYED) else ", dead"


def destroy(case: Case[Any]) -> None:
    if case.dead and not case.has(DESTROYED):
        case.afflict(DESTROYED)
        case.tell("left nothing to repair" if case.inanimate else "was destroyed, leaving no body")

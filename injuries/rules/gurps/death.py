"""Mortal wounds and destruction, as conditions. The rolls against them are each ruleset's own."""

from typing import Any

from injuries.rules.case import Case
from injuries.rules.summary import ConditionKind, State

MORTAL = "mortally_wounded"
DESTROYED = "destroyed"

CONDITIONS = (
    ConditionKind(MORTAL, "Rolls against death until surgery stabilizes them.", State.DYING),
    ConditionKind(DESTROYED, "No body is left."),
)


def destroy(case: Case[Any]) -> None:
    if not case.has(DESTROYED):
        case.afflict(DESTROYED)
        case.tell("was destroyed, leaving no body")

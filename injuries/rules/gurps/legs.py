"""Whether somebody's legs can carry them."""

from typing import Any

from injuries.rules import Case, Condition, Kind
from injuries.rules.gurps.parts import CRIPPLED

FEWEST_OF_MANY_LEGS = 3


def lameness(case: Case[Any]) -> list[int]:
    """The numbers of the conditions that keep them from standing unaided. Empty if they can."""
    kinds = case.ruleset.condition_kinds
    useless = [
        each
        for each in case.injuries.conditions
        if each.location and (each.kind == CRIPPLED or kinds[each.kind].broken) and _takes_a_leg(case, each)
    ]
    if not useless or case.inanimate:
        return []
    legs = sum(each.kind is Kind.LEG for each in case.body.locations)
    spare = max(legs - FEWEST_OF_MANY_LEGS, 1) if legs > 2 else 0
    lame = len({_leg(case, each.location) for each in useless}) > spare
    return [each.number for each in useless] if lame else []


def _takes_a_leg(case: Case[Any], condition: Condition) -> bool:
    if case.body[condition.location].whole_kind not in (Kind.LEG, Kind.FOOT):
        return False
    kind = case.ruleset.condition_kinds[condition.kind]
    if not (kind.broken and kind.lasting):
        return condition.kind == CRIPPLED
    # Once the wound that cost them a leg has healed, they are taken to have a crutch or a wooden one.
    leg = _leg(case, condition.location)
    return any(each.number < condition.number and _leg(case, each.location) == leg for each in case.wounds)


def _leg(case: Case[Any], location: str | None) -> str:
    return case.body.limb(case.body[location]).key

"""Limbs, hands, feet and eyes that are crippled or lost."""

from typing import Any

from injuries.rules import (
    Case,
    Condition,
    ConditionKind,
    Kind,
    Location,
    Mechanic,
    Penalty,
    State,
    Timer,
    Wound,
)

CRIPPLED = "crippled"
DISMEMBERED = "dismembered"


class Mends(Timer[Case[Any]]):
    label = "A crippled part recovers"

    location: str
    months: int = 0
    """As they were rolled, for as long as a physician could still shorten them."""
    repaired: bool = False
    """Whether surgery has shortened them."""

    def applies(self, case: Case[Any]) -> bool:
        return case.condition(CRIPPLED, location=self.location) is not None

    def is_moot(self, case: Case[Any]) -> bool:
        return super().is_moot(case) or not case.heals_by_rest

    def fire(self, case: Case[Any]) -> None:
        # A part that was crippled twice waits for the later date.
        if mends_at(case, self.location) is None:
            restore(case, self.location)


def mends_at(case: Case[Any], location: str | None) -> int | None:
    return max((due.at for due in case.pending(Mends) if due.event.location == location), default=None)


def is_gone(case: Case[Any], part: Location) -> bool:
    """The one eye location stands for all of them, so there is always another to hit."""
    keys = (part.key, case.body.limb(part).key)
    return part.kind is not Kind.EYE and any(each.location in keys for each in case.conditions(DISMEMBERED))


def restore(case: Case[Any], location: str | None) -> None:
    case.cure(CRIPPLED, location=location)
    case.tell(f"regained the use of the {case.body[location]}")


def dismember(case: Case[Any], part: Location, wound: int) -> None:
    case.cure(CRIPPLED, location=part.key)
    case.afflict(DISMEMBERED, location=part.key)
    for condition in case.conditions(CRIPPLED):
        if is_gone(case, case.body[condition.location]):
            case.cure(CRIPPLED, location=condition.location)
    case.tell(f"lost the {part}", wound=wound)


def wounds_regained(case: Case[Any], withdrawn: list[Condition]) -> list[Wound[Any]]:
    """The wounds on parts that turn out not to have been lost, which may still cripple them."""
    regained = {each.location for each in withdrawn if each.kind == DISMEMBERED}
    places = ((wound, case.body[wound.location]) for wound in case.wounds)
    return [wound for wound, at in places if regained & {case.body.whole(at).key, case.body.limb(at).key}]


def penalties(case: Case[Any]) -> list[Penalty]:
    kinds = case.ruleset.condition_kinds
    return [
        Penalty(None, f"No use of the {case.body[each.location]}", kinds[each.kind].label, general=False)
        for each in case.injuries.conditions
        if kinds[each.kind].broken
    ]


MECHANIC = Mechanic(
    conditions=(
        ConditionKind(CRIPPLED, "The part is useless for now.", State.WOUNDED, located=True, broken=True),
        ConditionKind(DISMEMBERED, "The part is gone for good.", located=True, lasting=True, broken=True),
    ),
    events=(Mends,),
    penalties=penalties,
)

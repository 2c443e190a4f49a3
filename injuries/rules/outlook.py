"""What a patient's nature adds to the description of an injury."""

from typing import Any

from msgspec.structs import replace

from injuries.rules.case import Case
from injuries.rules.state import Bruise, Wound
from injuries.rules.summary import Description


def describe(case: Case[Any], injury: Wound[Any] | Bruise) -> Description:
    description = case.ruleset.describe(case, injury)
    if case.dead:
        return description
    if case.dormant:
        return replace(description, healed_at=None, outlook="goes when the body comes back")
    if case.dropped:
        return replace(description, healed_at=None, outlook="stays as it is while they are dropped")
    if case.regenerates(injury):
        return replace(description, outlook="regenerating")
    if bane := case.bane_of(injury):
        description = replace(description, notes=[*description.notes, f"Does not regenerate ({bane})"])
    if not case.heals_by_rest:
        outlook = "needs repair" if case.inanimate else "does not heal by rest (Unhealing)"
        return replace(description, healed_at=None, outlook=outlook)
    return description

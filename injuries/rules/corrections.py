"""A change by hand is a correction, so what followed only from the mistake is withdrawn with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from injuries.rules.case import DEAD, Case
from injuries.rules.origins import Consequence, Origin, could_cause, effect_of, ledger_of, note, origin_of
from injuries.rules.state import Condition

TOTALS = 0
"""Stands among the injuries' numbers for lost blood and fatigue."""


class Correction:
    """Made before the change, to remember what could have caused each consequence as things stood."""

    def __init__(self, case: Case[Any], lessened: int | None = None) -> None:
        """`lessened` is the injury that is being shrunk or removed."""
        self.lessened = lessened
        self.before = {item.number: _possible_causes(case, item) for item in _consequences(case)}

    def follow_through(self, case: Case[Any]) -> None:
        self._return_blood(case)
        withdrawn = []
        # Oldest first, so that a death is judged after the cardiac arrest that led to it.
        for item in _consequences(case):
            if item.number not in self.before or self._stands(case, item):
                continue
            if isinstance(item, Condition):
                case.injuries.conditions.remove(item)
                withdrawn.append(item)
                _report(case, item)
            else:
                case.injuries.dues.remove(item)
        case.ruleset.amend(case, withdrawn)

    def _stands(self, case: Case[Any], item: Consequence) -> bool:
        origin, before = origin_of(case, item), self.before[item.number]
        causes = origin.injuries
        if causes is None:
            causes = [number for number in before if number < item.number]
        now = _possible_causes(case, item)
        # An injury that has healed since is too small to cause it now, but that is not this change's doing.
        left = [each for each in causes if each in now or (each != self.lessened and each not in before)]
        if left == causes:
            return True
        if isinstance(item, Condition):
            # While a condition holds, nothing later gets the chance to bring it on.
            left = sorted({*left, *(each for each in now if each > item.number or each == TOTALS)})
        note(case, Origin(item.number, origin.by, left))
        return bool(left)

    def _return_blood(self, case: Case[Any]) -> None:
        injury = next((each for each in case.wounds if each.number == self.lessened), None)
        blood, returned = case.injuries.bloodloss, 0
        for spill in ledger_of(case).spills:
            if self.lessened not in spill.wounds:
                continue
            bleeding = Condition(0, spill.kind, case.now, wound=self.lessened)
            if not (injury and case.ruleset.could_cause(case, injury, bleeding, None)):
                spill.wounds.remove(self.lessened)
            if not spill.wounds:
                returned, spill.points = returned + spill.points, 0
        if blood and returned:
            case.ruleset.set_bloodloss(case, max(blood.points - returned, 0))
            case.tell("had the blood lost from it restored")


@contextmanager
def correcting(case: Case[Any], lessened: int | None = None) -> Iterator[None]:
    correction = Correction(case, lessened)
    yield
    correction.follow_through(case)


def _consequences(case: Case[Any]) -> list[Consequence]:
    items: list[Consequence] = [*case.injuries.conditions, *case.injuries.dues]
    return sorted(items, key=lambda item: item.number)


def _possible_causes(case: Case[Any], item: Consequence) -> list[int]:
    effect, by = effect_of(item), origin_of(case, item).by
    tied = item.wound if isinstance(item, Condition) else item.event.subject
    injuries = [case.injury(tied)] if tied else [None, *case.injuries_on_sheet]
    return [each.number if each else TOTALS for each in injuries if could_cause(case, each, effect, by)]


def _report(case: Case[Any], condition: Condition) -> None:
    if condition.kind == DEAD:
        case.tell(f"was not {'destroyed' if case.inanimate else 'dead'} after all")
    else:
        case.tell(
            f"had a condition withdrawn with its cause: {case.marked(condition.kind, condition.location)}"
        )

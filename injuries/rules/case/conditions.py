"""Finding, adding and ending a patient's conditions.

In a search, `...` matches anything, and None matches none. Rules search constantly, and a plain loop is the
fastest way through a short list.
"""

from __future__ import annotations

from collections.abc import Callable
from types import EllipsisType

from injuries.rules.afflictions import Affliction
from injuries.rules.case.base import CaseBase, D
from injuries.rules.state import Condition
from injuries.rules.summary import ConditionKind

DEAD = "dead"
SCAR = "scar"
DORMANT = "dormant"
DROPPED = "dropped"
ABLE_TO_HEAL = "able_to_heal"


class ConditionsMixin(CaseBase[D]):
    def conditions(
        self, kind: str, *, location: str | EllipsisType | None = ..., wound: int | EllipsisType | None = ...
    ) -> list[Condition]:
        found = []
        for each in self.injuries.conditions:
            if each.kind == kind and location in (..., each.location) and wound in (..., each.wound):
                found.append(each)
        return found

    def condition(
        self, kind: str, *, location: str | EllipsisType | None = ..., wound: int | EllipsisType | None = ...
    ) -> Condition | None:
        for each in self.injuries.conditions:
            if each.kind == kind and location in (..., each.location) and wound in (..., each.wound):
                return each
        return None

    def has(self, *kinds: str) -> bool:
        for each in self.injuries.conditions:  # noqa: SIM110
            if each.kind in kinds:
                return True
        return False

    def afflict(
        self,
        kind: str,
        *,
        location: str | None = None,
        wound: int | None = None,
        degree: int = 0,
        stage: int = 0,
        cause: int = 0,
        note: str = "",
    ) -> Condition:
        """Add a condition, or update the same one if it is there. Give the one number that its kind keeps."""
        value = degree or stage or cause
        if condition := self.condition(kind, location=location, wound=wound):
            condition.value, condition.note = value, note or condition.note
        else:
            condition = Condition(self.next_number(), kind, self.now, location, wound, value, note)
            self.injuries.conditions.append(condition)
            if wound and self.world.change:
                self.set_cause(condition.number, self.cause_of(wound))
        if self._healer and self.ruleset.condition_kinds[kind].kept_up:
            condition.healer = self._healer
        return condition

    def cure(
        self, kind: str, *, location: str | EllipsisType | None = ..., wound: int | EllipsisType | None = ...
    ) -> bool:
        """End a condition, and say whether there was one."""
        if not self.has(kind):
            return False
        ended = self.conditions(kind, location=location, wound=wound)
        for condition in ended:
            self.injuries.conditions.remove(condition)
        return bool(ended)

    def cure_all(self, chosen: Callable[[ConditionKind], bool]) -> None:
        kinds, state = self.ruleset.condition_kinds, self.injuries
        state.conditions = [each for each in state.conditions if not chosen(kinds[each.kind])]

    @property
    def dead(self) -> bool:
        for each in self.injuries.conditions:  # noqa: SIM110
            if each.kind == DEAD:
                return True
        return False

    @property
    def out_cold(self) -> bool:
        kinds = self.ruleset.condition_kinds
        for each in self.injuries.conditions:
            if kinds[each.kind].out_cold:
                return True
        effects = self.injuries.effects
        return bool(effects) and any(each.affliction is Affliction.UNCONSCIOUS for each in effects)

    @property
    def dormant(self) -> bool:
        """Whether the body is gone for now, as only that of the Unkillable can be."""
        return self.has(DORMANT)

    @property
    def dropped(self) -> bool:
        """Whether they are out of the fight as a mook is, with nothing left to roll."""
        return self.has(DROPPED)

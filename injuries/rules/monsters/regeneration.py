"""The pace of Regeneration, and a timer for a ruleset whose text has no rule of its own for it."""

from typing import Any, TypeVar

from injuries.rules.case import Case
from injuries.rules.duration import HOUR, MINUTE, SECOND
from injuries.rules.events import Timer
from injuries.rules.mechanics import Mechanic
from injuries.rules.nature import Regeneration
from injuries.rules.state import Wound

C = TypeVar("C", bound=Case[Any])

# So many steps, so often. A step is 1 HP for every ten that they have.
PACES = {
    Regeneration.SLOW: (1, 12 * HOUR),
    Regeneration.REGULAR: (1, HOUR),
    Regeneration.FAST: (1, MINUTE),
    Regeneration.VERY_FAST: (1, SECOND),
    Regeneration.EXTREME: (10, SECOND),
}


class Regenerating(Timer[C]):
    order = 5

    def applies(self, case: C) -> bool:
        return case.nature.regenerates and self.has_work(case)

    def fire(self, case: C) -> None:
        self.mend(case, PACES[case.nature.regeneration][0])

    def has_work(self, case: C) -> bool:
        return any(map(case.regenerates, case.injuries_on_sheet))

    def mend(self, case: C, steps: int) -> None:
        raise NotImplementedError

    @classmethod
    def reconcile(cls, case: C) -> None:
        if case.nature.regenerates:
            case.keep(cls(), after=PACES[case.nature.regeneration][1])


def step_in_hp(case: Case[Any]) -> int:
    return max(case.full_hp // 10, 1)


def _tell_of_bane(case: Case[Any], wound: Wound[Any], points: int) -> None:
    if points == wound.points and (bane := case.bane_of(wound)):
        case.aside(f"could not regenerate that wound ({bane})", wound=wound.number)


MECHANIC = Mechanic(after_harm=_tell_of_bane)

"""One future of a prognosis, played for as long as its question is open."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from injuries.rules import play
from injuries.rules.care import in_danger
from injuries.rules.case import Case
from injuries.rules.duration import YEAR
from injuries.rules.future import Care, unfold
from injuries.rules.overview import is_bleeding, state_of
from injuries.rules.prognosis.dealing import DealtDice
from injuries.rules.prognosis.plans import Plan
from injuries.rules.summary import State

WORK_OF_A_COPY = 1


class Fate(NamedTuple):
    """How one future stood when it was left."""

    after: int
    """The seconds until they died or were safe, or until it was left."""
    cause: str | None = None
    """None for the living."""
    in_danger: bool = False
    unfinished: bool = False
    """It was left for lack of work."""


class Recovery(NamedTuple):
    """The seconds until each, or None if that did not come."""

    wakes: int | None
    fit: int | None


class Futures:
    """Plays futures of one patient until its work is spent."""

    def __init__(self, case: Case[Any], work: int, *, each: int, pause: Callable[[], object]) -> None:
        """`each` is the most work for one future."""
        self.case, self.work, self.each, self.pause = case, work, each, pause

    @property
    def spent(self) -> bool:
        return self.work <= 0

    def fate(self, run: int, within: int, plan: Plan | None = None, care: Care | None = None) -> Fate:
        """It is left as soon as the patient is safe."""
        start = self.case.now
        case, dice = self._begin(run)
        for number in plan.ends if plan else ():
            for effect in case.effects:
                if effect.number == number:
                    play.end_effect(case, effect)
        last, safe = start, False
        for _ in self._seconds(case, dice, start + within, care):
            if safe := is_safe(case):
                break
            last = case.now
        self.work -= case.world.work
        if case.dead:
            return Fate(case.now - start, case.ruleset.cause_of_death(self.case, case))
        if safe:
            return Fate(last - start)
        return Fate(case.now - start, in_danger=in_danger(case), unfinished=case.world.spent)

    def recovery(self, run: int) -> Recovery | None:
        """Left alone. None if they die after all, or the work runs out."""
        start = last = self.case.now
        case, dice = self._begin(run)
        woke: int | None = None
        for _ in self._seconds(case, dice, start + YEAR):
            if woke is None and not case.out_cold:
                woke = last - start
            if _is_fit(case) and is_safe(case):
                break
            last = case.now
        self.work -= case.world.work
        if case.dead or case.world.spent:
            return None
        if woke is None and not case.out_cold:
            woke = last - start
        return Recovery(woke, last - start if _is_fit(case) else None)

    def _begin(self, run: int) -> tuple[Case[Any], DealtDice]:
        dice = DealtDice(run)
        case = self.case.copy(dice, reports=False)
        case.world.work, case.world.most_work = WORK_OF_A_COPY, self.each
        return case, dice

    def _seconds(
        self, case: Case[Any], dice: DealtDice, end: int, care: Care | None = None
    ) -> Iterator[None]:
        """Stops each time that the clock has moved on, before anything happens in the new second."""
        now = case.now
        for due in unfold(case, end, care):
            self.pause()
            if case.now > now:
                now = case.now
                yield
            dice.purpose = due.event.key()


def is_safe(case: Case[Any]) -> bool:
    """Whether nothing at all is left that could kill them, which is stricter than being out of danger."""
    if is_bleeding(case) or any(each.definition.harms for each in case.effects):
        return False
    if case.ruleset.combined.risks(case):
        return False
    return not any(due.event.danger(case) for due in case.injuries.dues)


def _is_fit(case: Case[Any]) -> bool:
    kinds = case.ruleset.condition_kinds
    mending = (kinds[each.kind] for each in case.injuries.conditions)
    return state_of(case) <= State.SCRATCHED and not any(kind.broken and not kind.lasting for kind in mending)

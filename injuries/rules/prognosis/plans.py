"""The kinds of help that a prognosis tries, and the healers who give it in each future."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from injuries.rules import play
from injuries.rules.care import hired_healer, interrupts, needs, next_treatment, set_care, total_skill
from injuries.rules.case import Case
from injuries.rules.dice import HighestDice
from injuries.rules.duration import DAY, MINUTE
from injuries.rules.effects import course
from injuries.rules.errors import RuleError
from injuries.rules.healers import begun_since, under_way
from injuries.rules.needs import Priority, Regimen
from injuries.rules.overview import is_injured
from injuries.rules.prognosis.results import Help, Option
from injuries.rules.rolls import owed
from injuries.rules.state import Due

PROFESSIONAL = 12
SURGEON_COMES_IN = 30 * MINUTE
HOSPITAL = Regimen(physician=PROFESSIONAL, life_support=True)
MOST_HEALERS = 5
MOST_EFFECTS = 3


class Helper(NamedTuple):
    healer: Case[Any] | None
    """None for the patient themselves."""
    arrives: int
    regimen: Regimen | None = None
    operates: bool = True


class Plan(NamedTuple):
    option: Option
    helpers: Sequence[Helper] = ()
    ends: Sequence[int] = ()
    """The numbers of the effects that end at once."""


def plans_for(
    case: Case[Any], healers: Sequence[Case[Any]], within: int, *, in_hospital: bool = False
) -> Iterator[Plan]:
    hired = professional(case)
    able = {each.number: _helper(case, each) for each in _able(case, healers)}
    for number, helper in able.items():
        yield Plan(Option(help=Help.HEALER, healer=number), [helper])
    if not able and (next_treatment(case, hired) or owed(case)):
        yield Plan(Option(help=Help.MEDIC), [first_aider(case)])
    if not in_hospital and within > SURGEON_COMES_IN and (owed(case) or _needs_surgery(case)):
        arrives = case.now + SURGEON_COMES_IN
        first, meanwhile = next(iter(able.items()), (None, Helper(hired, arrives)))
        yield Plan(Option(help=Help.SURGERY, healer=first), [Helper(hired, arrives, HOSPITAL), meanwhile])
    # Doses of the same thing end together.
    doses: dict[str, list[int]] = {}
    for effect in case.effects:
        if course.can_kill(case, effect):
            doses.setdefault(effect.definition.name, []).append(effect.number)
    for name in list(doses)[:MOST_EFFECTS]:
        yield Plan(Option(help=Help.END_EFFECT, effect=name), ends=doses[name])


def first_aider(case: Case[Any]) -> Helper:
    return Helper(professional(case), case.now, operates=False)


def professional(case: Case[Any]) -> Case[Any]:
    return hired_healer(case.world, PROFESSIONAL).copy(HighestDice(), reports=False)


def _able(case: Case[Any], healers: Sequence[Case[Any]]) -> list[Case[Any]]:
    """The most skilled first. One of the unskilled counts only where nobody with a skill can help."""
    # Open rolls may yet call for treatment, and so may what follows one that is under way.
    undecided = owed(case) or under_way(case)
    standing = sorted((each for each in healers if each.can_treat), key=lambda each: -total_skill(each))
    skilled = [each for each in standing if total_skill(each) and (undecided or next_treatment(case, each))]
    others = [each for each in standing if each is not case and next_treatment(case, each)]
    return skilled[:MOST_HEALERS] or others[:1]


def _helper(case: Case[Any], healer: Case[Any]) -> Helper:
    return Helper(None if healer is case else healer.copy(HighestDice(), reports=False), case.now)


def _needs_surgery(case: Case[Any]) -> bool:
    return any(need.priority is Priority.OPERATE for need in needs(case))


@dataclass
class _Shift:
    """What one helper is doing in one future."""

    helper: Helper
    arrived: bool = False
    work: Due[Any] | None = None
    priority: Priority = Priority.MEND
    seen: int = 0
    """The number of the patient's newest condition when the helper last looked them over."""
    daily_at: int = 0


class Attendance:
    """The care in one future. A helper gives one treatment at a time, and leaves it only to save a life."""

    def __init__(self, helpers: Sequence[Helper]) -> None:
        self.shifts = [_Shift(helper) for helper in helpers]
        self.given: set[Priority] = set()

    def __call__(self, case: Case[Any]) -> int | None:
        visits = []
        for shift in self.shifts:
            if case.now < shift.helper.arrives:
                visits.append(shift.helper.arrives)
                continue
            if not shift.arrived and shift.helper.regimen:
                set_care(case, shift.helper.regimen)
            shift.arrived = True
            self._attend(case, shift)
            if shift.daily_at > case.now:
                visits.append(shift.daily_at)
        return min(visits, default=None)

    def _attend(self, case: Case[Any], shift: _Shift) -> None:
        state = case.injuries
        busy = shift.work if any(due is shift.work for due in state.dues) else None
        newest = state.conditions[-1].number if state.conditions else 0
        if busy and newest <= shift.seen:
            return
        shift.seen = newest
        case.world.work += 1
        need = next_treatment(case, shift.helper.healer or case, tried_today=shift.daily_at > case.now)
        if need is None or (busy and not interrupts(need.priority, shift.priority)):
            return
        if need.priority is Priority.OPERATE and not shift.helper.operates:
            return
        if busy:
            play.stop_treatment(case, busy)
        counter = state.counter
        case.world.work += 1
        play.perform(case, need.treatment, healer=shift.helper.healer or case)
        shift.work, shift.priority = begun_since(case, counter), need.priority
        self.given.add(need.priority)
        if need.daily:
            shift.daily_at = case.now + DAY


class Team:
    """The best care short of magic: enough healers to begin every treatment at once, who never give up."""

    def __init__(self, healer: Case[Any]) -> None:
        self.healer, self.daily_at = healer, 0

    def __call__(self, case: Case[Any]) -> int | None:
        tried_today = self.daily_at > case.now
        for need in needs(case):
            if need.daily and tried_today:
                continue
            # One treatment may have done away with the need for the next.
            with suppress(RuleError):
                case.world.work += 1
                play.perform(case, need.treatment, healer=self.healer)
                if need.daily:
                    self.daily_at = case.now + DAY
        return self.daily_at if self.daily_at > case.now and is_injured(case) else None

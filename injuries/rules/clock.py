"""Passing time. It is a queue of due items and not ticks, so a year costs only what happens in it."""

import heapq
from collections.abc import Callable, Collection, Sequence
from enum import Enum, StrEnum, auto
from typing import Any

from msgspec import Struct

from injuries.rules.case import Case, World
from injuries.rules.events import Danger, Roll
from injuries.rules.facts import Weight
from injuries.rules.healers import break_off, healers_of, is_healers_roll
from injuries.rules.play import collect_charges
from injuries.rules.rolls import place_in_queue
from injuries.rules.settling import run, tidy
from injuries.rules.state import Due

MOST_EVENTS = 10_000
MADE_IT_HALT = "made the clock halt"
TOO_MUCH = "As much has happened as one step can hold"


class Halt(StrEnum):
    EMERGENCIES = "emergencies"
    ROLLS = "rolls"
    NEVER = "never"


class Shown(Enum):
    """Which of the dangers that are due before a step the GM has just seen. The step halts for the others."""

    NONE = auto()
    HALTED = auto()
    """Those that an earlier step halted for."""
    ALL = auto()


class Stop(Struct, frozen=True):
    """Why a step ended early."""

    reason: str
    """It reads after the patient's name, if there is a patient."""
    case: Case[Any] | None = None
    due: Due[Any] | None = None
    """What it halted before. None if it halted after something."""


def pass_time(
    world: World,
    cases: Sequence[Case[Any]],
    seconds: int,
    *,
    halt: Halt = Halt.EMERGENCIES,
    watched: Collection[Case[Any]] | None = None,
    shown: Shown = Shown.HALTED,
    until_news: bool = False,
    until_quiet: bool = False,
    leave: Due[Any] | None = None,
    by_hand: Collection[int | None] | None = None,
    in_hand: Callable[[Case[Any]], bool] = lambda case: False,
) -> Stop | None:
    """Move the clock on, rolling what falls due in order of time, patient and kind.

    Only the `watched` patients halt it, which by default is all of them. `until_news` also halts for anything
    notable that happens to anyone, and `until_quiet` ends the step once nothing more is due.
    `leave` is a roll at the step's end that the table will make itself. It also halts for the rolls of
    the healers numbered in `by_hand`, who by default are the watched that do not roll automatically.
    A patient who is `in_hand` halts it neither after an emergency nor before a treatable danger.
    """
    halting = set() if halt is Halt.NEVER else set(cases if watched is None else watched)
    if stop := _halt_at_once([case for case in cases if case in halting], shown, in_hand):
        return stop
    end = world.now + seconds
    # Going ahead rolls what was open, unless an earlier roll makes a danger of it.
    seen = {(index, due.number) for index, case in enumerate(cases) for due in due_now(case)}
    at_work = {number for case in cases for number in healers_of(case)}
    if by_hand is None:
        by_hand = {case.number for case in halting if not case.profile.auto_roll}
    waiting: set[int] = set()
    queue = _queue(cases, waiting)
    most_work = world.work + MOST_EVENTS
    while queue and queue[0][0] <= end:
        if world.work >= most_work or world.spent:
            stop = Stop(TOO_MUCH)
            break
        at, index = heapq.heappop(queue)
        case = cases[index]
        due = min(case.injuries.dues, key=place_in_queue)
        world.now = max(world.now, at)
        if due is leave:
            waiting.add(index)
            continue
        reason = _new_danger(case, due, in_hand) if case in halting else None
        if not reason and (index, due.number) not in seen:
            reason = _reason_to_ask(case, due, by_hand, always=halt is Halt.ROLLS and case in halting)
        if reason:
            case.aside(MADE_IT_HALT, secret=due.secret)
            stop = stop or Stop(reason, case, due)
            end = world.now
            waiting.add(index)
            continue
        case.weightiest = Weight.ROUTINE
        run(case, due)
        changed = [case, *collect_charges(case, cases)] if case.charges else [case]
        for each in changed[:]:
            if each.number and each.number in at_work and not each.can_treat:
                changed += _leave_patients(each.number, cases)
        if len(changed) > 1:
            queue = _queue(cases, waiting)
        elif (following := _next_at(case)) is not None:
            heapq.heappush(queue, (following, index))
        for each in changed:
            alarming = each.weightiest is Weight.EMERGENCY and each in halting and not in_hand(each)
            if alarming or (until_news and each.weightiest):
                # The rest of this second still happens.
                stop = stop or Stop(each.headline, each)
                end = world.now
    else:
        if queue or not until_quiet:
            world.now = end
    return stop


def due_now(case: Case[Any]) -> list[Due[Any]]:
    """What any step would settle first: the open rolls, and the timers that have been left waiting."""
    return sorted((due for due in case.injuries.dues if due.at <= case.now), key=place_in_queue)


def perils(case: Case[Any]) -> list[tuple[Due[Any], Danger]]:
    """The dangers among what is due now."""
    return [(due, danger) for due in due_now(case) if (danger := due.event.warning(case))]


def awaiting_healer(case: Case[Any], due: Due[Any]) -> str:
    return f"is waiting for the healer's roll: {due.event.caption(case)}"


def _halt_at_once(
    cases: Sequence[Case[Any]], shown: Shown, in_hand: Callable[[Case[Any]], bool]
) -> Stop | None:
    """With a danger due that the GM has not seen, nothing at all is rolled."""
    stop = None
    for case in cases:
        unseen = [
            Stop(danger.reason, case, due)
            for due, danger in perils(case)
            if not (danger.treatable and in_hand(case))
            and ((_warn(case, due, danger) and shown is not Shown.ALL) or shown is Shown.NONE)
        ]
        if unseen:
            case.aside(MADE_IT_HALT, secret=all(each.due and each.due.secret for each in unseen))
            stop = stop or unseen[0]
    return stop


def _queue(cases: Sequence[Case[Any]], waiting: Collection[int]) -> list[tuple[int, int]]:
    """A heap of when each case next has something due, and its place among the cases."""
    return sorted(
        (at, index)
        for index, case in enumerate(cases)
        if index not in waiting and (at := _next_at(case)) is not None
    )


def _leave_patients(healer: int, cases: Sequence[Case[Any]]) -> list[Case[Any]]:
    patients = [case for case in cases if healer in healers_of(case)]
    for case in patients:
        case.weightiest = Weight.ROUTINE
        break_off(case, {healer})
        tidy(case)
    return patients


def _next_at(case: Case[Any]) -> int | None:
    return min((due.at for due in case.injuries.dues), default=None)


def _new_danger(case: Case[Any], due: Due[Any], in_hand: Callable[[Case[Any]], bool]) -> str | None:
    danger: Danger | None = due.event.warning(case)
    if not danger or (danger.treatable and in_hand(case)):
        return None
    return danger.reason if _warn(case, due, danger) else None


def _reason_to_ask(
    case: Case[Any], due: Due[Any], rolling_by_hand: Collection[int | None], *, always: bool
) -> str | None:
    """Why the table should make a roll itself."""
    if not isinstance(due.event, Roll):
        return None
    if is_healers_roll(due) and due.healer in rolling_by_hand:
        return awaiting_healer(case, due)
    return f"has a roll to make: {due.event.caption(case)}" if always else None


def _warn(case: Case[Any], due: Due[Any], danger: Danger) -> bool:
    """Note that the GM knows of a danger, and say whether it is news."""
    name = str(due.number) if danger.fatal else due.event.key()
    if name in case.injuries.warned:
        return False
    case.injuries.warned.append(name)
    return True

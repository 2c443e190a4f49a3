"""Passing time. It is a queue of due items and not ticks, so a year costs only what happens in it."""

import heapq
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct

from injuries.rules.case import Case, World
from injuries.rules.events import Roll
from injuries.rules.facts import Weight
from injuries.rules.play import run
from injuries.rules.rolls import owed, place_in_queue
from injuries.rules.state import Due

MOST_EVENTS = 10_000
CROWDED = 40
"""So many wounds, conditions and due items make each of a patient's events count for more than one."""


class Halt(StrEnum):
    EMERGENCIES = "emergencies"
    ROLLS = "rolls"
    NEVER = "never"


class Stop(Struct, frozen=True):
    """Why a step ended early."""

    reason: str
    """It reads after the patient's name, if there is a patient."""
    case: Case[Any] | None = None


def pass_time(
    world: World,
    cases: Sequence[Case[Any]],
    seconds: int,
    *,
    halt: Halt = Halt.EMERGENCIES,
    watched: Collection[Case[Any]] | None = None,
    until_news: bool = False,
    until_quiet: bool = False,
    leave: Due[Any] | None = None,
) -> Stop | None:
    """Move the clock on, rolling what falls due in order of time, patient and kind.

    Only the `watched` patients halt it, which by default is all of them. `until_news` also halts for anything
    notable that happens to anyone, and `until_quiet` ends the step once nothing more is due.
    `leave` is a roll at the step's end that the table will make itself.
    """
    end = world.now + seconds
    stop: Stop | None = None
    # Rolls that were open before the step have been seen, and going ahead rolls them.
    seen = {(index, due.number) for index, case in enumerate(cases) for due in owed(case)}
    queue = [(first, i) for i, case in enumerate(cases) if (first := _next_at(case)) is not None]
    heapq.heapify(queue)
    work = 0
    while queue and queue[0][0] <= end:
        if work >= MOST_EVENTS:
            stop = Stop("As much has happened as one step can hold")
            break
        at, index = heapq.heappop(queue)
        case = cases[index]
        due = min(case.injuries.dues, key=place_in_queue)
        world.now = max(world.now, at)
        if due is leave:
            continue
        halts = halt is not Halt.NEVER and (watched is None or case in watched)
        if halts and (index, due.number) not in seen and (reason := _reason_to_wait(case, due, halt)):
            case.aside("made the clock halt")
            stop = stop or Stop(reason, case)
            end = world.now
            continue
        case.weightiest = Weight.ROUTINE
        run(case, due)
        work += _weight(case)
        if (halts and case.weightiest is Weight.EMERGENCY) or (until_news and case.weightiest):
            # The rest of this second still happens.
            stop = stop or Stop(case.headline, case)
            end = world.now
        if (following := _next_at(case)) is not None:
            heapq.heappush(queue, (following, index))
    else:
        if queue or not until_quiet:
            world.now = end
    return stop


def _weight(case: Case[Any]) -> int:
    """After each event the rules check a sheet's items against each other, which costs their square."""
    state = case.injuries
    return 1 + (len(state.wounds) + len(state.conditions) + len(state.dues)) ** 2 // CROWDED**2


def _next_at(case: Case[Any]) -> int | None:
    return min((due.at for due in case.injuries.dues), default=None)


def _reason_to_wait(case: Case[Any], due: Due[Any], halt: Halt) -> str | None:
    danger = due.event.danger(case)
    if danger:
        name = str(due.number) if danger.fatal else due.event.key()
        if name not in case.injuries.warned:
            case.injuries.warned.append(name)
            return str(danger.reason)
    if halt is Halt.ROLLS and isinstance(due.event, Roll):
        return f"has a roll to make: {due.event.title()}"
    return None

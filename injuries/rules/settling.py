"""Letting everything happen to a patient that needs neither time nor the table."""

from collections import Counter
from collections.abc import Callable
from itertools import takewhile
from operator import attrgetter
from typing import Any

from injuries.rules import chronicle
from injuries.rules.case import Case
from injuries.rules.effects import course
from injuries.rules.events import Roll, Timer, Turn
from injuries.rules.healers import is_healers_roll
from injuries.rules.origins import prune
from injuries.rules.rolls import owed, place_in_queue, settle_roll
from injuries.rules.state import Due

MOST_IN_A_ROW = 5000
CROWDED = 25
"""Tidying so many wounds, conditions and due items is as much work as one event."""
MANY_ALIKE = 10
"""So many rolls of one kind, each for its own wound, are made together."""

_KIND, _NUMBER = attrgetter("kind"), attrgetter("number")


def settle(case: Case[Any], *, roll: bool | None = None) -> None:
    """Let everything happen that needs neither time nor the table.

    Owed rolls are rolled too if `roll` says so, and by default if the patient rolls automatically
    and they are not a healer's to make.
    """
    if roll is None:
        roll_owed(case, lambda due: case.profile.auto_roll and not is_healers_roll(due))
    else:
        roll_owed(case, lambda due: roll, cycles=roll)


def roll_owed(case: Case[Any], chosen: Callable[[Due[Any]], bool], *, cycles: bool = True) -> None:
    """Settle the case, and let the app make the chosen rolls, those that follow from them included.

    Without `cycles`, an effect's cycle stays due.
    """
    tidy(case)
    for _ in range(MOST_IN_A_ROW):
        ready = [
            due
            for due in case.injuries.dues
            if due.at <= case.now
            and (cycles or not isinstance(due.event, course.Cycle))
            and (_fires_at_once(case, due) if isinstance(due.event, Timer) else chosen(due))
        ]
        if case.world.spent:
            timers = [due for due in ready if isinstance(due.event, Timer)]
            case.cut_short |= len(timers) < len(ready)
            ready = timers
        if not ready:
            return
        if alike := _first_alike(ready):
            _roll_together(case, alike)
        else:
            run(case, min(ready, key=place_in_queue))
    raise RuntimeError(f"{case.ruleset.name} never settles: {owed(case)}")


def _first_alike(ready: list[Due[Any]]) -> list[Due[Any]]:
    """The rolls that come next, if they are of one kind and for many wounds."""
    ready = sorted(ready, key=place_in_queue)
    kind = type(ready[0].event)
    alike = list(takewhile(lambda due: type(due.event) is kind, ready))
    return alike if issubclass(kind, Roll) and len({due.event.subject for due in alike}) >= MANY_ALIKE else []


def _roll_together(case: Case[Any], rolls: list[Due[Any]]) -> None:
    """Tidying after each would cost the square of the wounds, so it waits for something new or ended."""
    state = case.injuries
    wounds, kinds = len(state.wounds), Counter(map(_KIND, state.conditions))
    for due in rolls:
        if case.world.spent or due not in state.dues or not due.event.applies(case):
            break
        settle_roll(case, due)
        case.world.work += 1
        before, kinds = kinds, Counter(map(_KIND, state.conditions))
        if len(state.wounds) != wounds or kinds.keys() != before.keys() or before - kinds:
            break
    tidy(case)


def run(case: Case[Any], due: Due[Any]) -> None:
    """Fire a timer, or let the app roll."""
    if isinstance(due.event, Timer):
        chronicle.follow(case, due)
        chronicle.count_treatment(case)
        case.injuries.dues.remove(due)
        due.event.fire(case)
    else:
        settle_roll(case, due)
    tidy(case)


def tidy(case: Case[Any]) -> None:
    """Reconcile the state, and withdraw what has stopped making sense."""
    case.ruleset.combined.reconcile(case)
    state = case.injuries
    # A bruise is renewed in its place, but saved state is read back in order of number.
    state.bruises.sort(key=_NUMBER)
    state.dues = [] if case.dead else [due for due in state.dues if due.event.applies(case)]
    if case.world.reports:
        prune(case)
        chronicle.conclude(case)
    case.world.work += 1 + (len(state.wounds) + len(state.conditions) + len(state.dues)) // CROWDED
    if state.warned:
        current = {name for due in state.dues for name in (due.event.key(), str(due.number))}
        state.warned = [name for name in state.warned if name in current]


def _fires_at_once(case: Case[Any], due: Due[Timer[Any]]) -> bool:
    # A timer that the clock has halted for waits for the GM to go on.
    return due.event.turn is not Turn.END and not due.event.warning(case)

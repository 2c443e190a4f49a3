"""Time in a fight, where a round is one second and some things wait for the patient's own turn."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from injuries.rules.case import Case, World
from injuries.rules.events import Timer, Turn
from injuries.rules.healers import under_way
from injuries.rules.rolls import place_in_queue
from injuries.rules.settling import run, settle
from injuries.rules.state import Due


def join_fight(case: Case[Any]) -> None:
    case.ruleset.combined.start_fight(case)
    settle(case)


def needs_turn(case: Case[Any]) -> bool:
    waits = any(due.event.turn and due.at <= case.now + 1 for due in case.injuries.dues)
    return not case.dead and (waits or not case.out_cold)


def begin_turn(case: Case[Any], *, watched: bool = False) -> None:
    """Bring up what waited for this turn. What is queued from here on waits for the next.

    For a `watched` patient, a timer that could kill waits until the round is over, so they can act first.
    """
    for due in case.injuries.dues:
        if due.event.turn and due.at == case.now + 1:
            due.at = case.now
    case.ruleset.combined.begin_turn(case)
    _fire_timers(
        case, lambda due: due.event.turn is Turn.START and not (watched and _warns_of_death(case, due))
    )
    settle(case)


def _warns_of_death(case: Case[Any], due: Due[Any]) -> bool:
    danger = due.event.warning(case)
    if danger and danger.fatal:
        case.tell(
            "had until the end of the round to be saved", f"otherwise, {danger.reason}", secret=due.secret
        )
    return bool(danger and danger.fatal)


def end_turn(case: Case[Any]) -> None:
    """No time passes, so a danger that is waiting for it goes on waiting."""
    _fire_timers(case, lambda due: due.event.turn is Turn.END or not due.event.warning(case))


def next_round(
    world: World,
    cases: Sequence[Case[Any]],
    fighters: Collection[Case[Any]],
    *,
    watched: Collection[Case[Any]] = (),
) -> None:
    """Pass one second. Unlike a clock step, it leaves the table's rolls for the table.

    A timer that would kill one of the `watched` waits one round, in which everyone has a turn to help.
    """
    for case in fighters:
        case.ruleset.combined.end_round(case)
        for due in case.injuries.dues:
            # Only the patient's own turn brings these up, wherever in the round it falls.
            if due.event.turn and due.at == world.now + 1:
                due.at += 1
    world.now += 1
    for case in cases:
        _fire_timers(
            case, partial(_comes_with_round, case, fighting=case in fighters, watched=case in watched)
        )


def _comes_with_round(case: Case[Any], due: Due[Any], *, fighting: bool, watched: bool) -> bool:
    if due.event.turn is Turn.END:
        return not fighting
    if due.put_off and any(work.at <= case.now for work in under_way(case)):
        return False
    danger = watched and due.at == case.now and due.event.warning(case)
    return not (danger and danger.fatal)


def _fire_timers(case: Case[Any], chosen: Callable[[Due[Any]], bool]) -> None:
    if not any(due.at <= case.now for due in case.injuries.dues):
        return
    while timers := [
        due
        for due in case.injuries.dues
        if due.at <= case.now and isinstance(due.event, Timer) and chosen(due)
    ]:
        run(case, min(timers, key=place_in_queue))
    settle(case)

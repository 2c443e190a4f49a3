"""Time in a fight, where a round is one second and some things wait for the patient's own turn."""

from collections.abc import Collection, Sequence
from typing import Any

from injuries.rules.case import Case, World
from injuries.rules.events import Timer, Turn
from injuries.rules.play import run, settle
from injuries.rules.rolls import place_in_queue


def join_fight(case: Case[Any]) -> None:
    case.ruleset.start_fight(case)
    settle(case)


def needs_turn(case: Case[Any]) -> bool:
    return not case.dead and (not case.out_cold or any(due.event.turn for due in case.injuries.dues))


def begin_turn(case: Case[Any]) -> None:
    """Bring up what waited for this turn. What is queued from here on waits for the next."""
    for due in case.injuries.dues:
        if due.event.turn and due.at == case.now + 1:
            due.at = case.now
    case.ruleset.begin_turn(case)
    settle(case)


def end_turn(case: Case[Any]) -> None:
    _fire_timers(case, ending_turn=True)


def next_round(world: World, cases: Sequence[Case[Any]], fighters: Collection[Case[Any]]) -> None:
    """Pass one second. Unlike a clock step, it leaves the table's rolls for the table."""
    for case in fighters:
        for due in case.injuries.dues:
            # Only the patient's own turn brings these up, wherever in the round it falls.
            if due.event.turn and due.at == world.now + 1:
                due.at += 1
    world.now += 1
    for case in cases:
        _fire_timers(case, ending_turn=case not in fighters)


def _fire_timers(case: Case[Any], *, ending_turn: bool) -> None:
    if not any(due.at <= case.now for due in case.injuries.dues):
        return
    while timers := [
        due
        for due in case.injuries.dues
        if due.at <= case.now
        and isinstance(due.event, Timer)
        and (ending_turn or due.event.turn is not Turn.END)
    ]:
        run(case, min(timers, key=place_in_queue))
    settle(case)

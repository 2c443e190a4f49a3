"""Playing a patient forward by the real rules, to see how one possible future goes."""

from collections.abc import Callable, Iterator
from typing import Any

from injuries.rules.case import Case
from injuries.rules.dice import Dice
from injuries.rules.healers import break_off, healers_of
from injuries.rules.rolls import place_in_queue
from injuries.rules.settling import run, tidy
from injuries.rules.state import Due

Care = Callable[[Case[Any]], int | None]
"""Starts whatever treatment is called for now. It may give a later game time at which to be asked again."""


def play_forward(case: Case[Any], seconds: int, dice: Dice, care: Care | None = None) -> Case[Any]:
    """A copy of the patient after so long, with every roll made by the app. The patient is not changed.

    The copy has a world and a log of its own. Its clock stops early once nothing more is due, as when the
    patient is dead or whole again, and once it has done the world's `most_work`. `care` is asked at the
    start, and whenever something has happened.
    """
    copy = case.copy(dice)
    for _ in unfold(copy, case.now + seconds, care):
        pass
    return copy


def unfold(case: Case[Any], end: int, care: Care | None = None) -> Iterator[Due[Any]]:
    """Play a patient who has a world to themselves, giving each due item just before it happens."""
    world, due = case.world, _first_due(case)
    # Only somebody who is treating themselves can lose their healer here.
    own_healer = case.number and (care or case.number in healers_of(case))
    while not world.spent:
        visit = None
        if care and not case.dead:
            visit = care(case)
            due = _first_due(case)
        at = visit if due is None or (visit is not None and visit < due.at) else due.at
        if at is None:
            return
        world.now = min(max(world.now, at), end)
        if at > end:
            return
        while due and due.at <= world.now and not world.spent:
            yield due
            run(case, due)
            if own_healer and case.number in healers_of(case) and not case.can_treat:
                break_off(case, {case.number or 0})
                tidy(case)
            due = _first_due(case)


def _first_due(case: Case[Any]) -> Due[Any] | None:
    return min(case.injuries.dues, key=place_in_queue, default=None)

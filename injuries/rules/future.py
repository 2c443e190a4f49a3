"""Playing a patient forward by the real rules, to see how one possible future goes."""

from collections.abc import Callable
from typing import Any

from injuries.rules.case import Case
from injuries.rules.clock import Halt, pass_time
from injuries.rules.dice import Dice

Care = Callable[[Case[Any]], int | None]
"""Starts whatever treatment is called for now. It may give a later game time at which to be asked again."""


def play_forward(case: Case[Any], seconds: int, dice: Dice, care: Care | None = None) -> Case[Any]:
    """A copy of the patient after so long, with every roll made by the app. The patient is not changed.

    The copy has a world and a log of its own. Its clock stops early once nothing more is due, as when the
    patient is dead or whole again, and once it has done the world's `most_work`. `care` is asked at the
    start, and whenever something has happened.
    """
    copy = case.copy(dice)
    world, end = copy.world, case.now + seconds
    while True:
        visit = care(copy) if care and not copy.dead else None
        times = [due.at for due in copy.injuries.dues] + ([] if visit is None else [visit])
        if not times or world.spent:
            return copy
        if min(times) > end:
            world.now = end
            return copy
        until = min(times) if care else end
        pass_time(world, [copy], max(until - world.now, 0), halt=Halt.NEVER, until_quiet=not care)

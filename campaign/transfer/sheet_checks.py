"""Proving that an imported sheet is one that the rules can show and play.

Types and declarations say what may be on a sheet. Only a ruleset's code knows which combinations make sense,
so each sheet is also read, and played on a copy that is thrown away.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from itertools import product
from typing import Any

from campaign.transfer.lines import HIGHEST_CHARACTER, FileError, require
from injuries.rules import play, settling
from injuries.rules.case import Case, World
from injuries.rules.errors import RuleError
from injuries.rules.events import Roll
from injuries.rules.hit import MOST_WOUNDS
from injuries.rules.invariants import check_state, read_everything
from injuries.rules.profile import Profile
from injuries.rules.rolls import Answer, Ruling, place_in_queue

MOST_ITEMS = 20 * MOST_WOUNDS
MOST_DICE = 10_000
HIGHEST_PROGRESS = 2**31 - 1
LONGEST_LEVEL = 40
LONGEST_LOCATION = 80


class AverageDice:
    def roll(self, count: int, sides: int = 6) -> int:
        require(count <= MOST_DICE, "a roll has too many dice")
        return count * (sides + 1) // 2


def check_playable(
    world: World, profile: Profile, injuries: dict[str, Any], *, thoroughly: bool = False
) -> None:
    """`thoroughly` also opens each action's form, and passes, fails and waives each kind of roll."""

    def fresh() -> Case[Any]:
        return copy(world).admit(profile, world.ruleset.load(injuries))

    case = fresh()
    _check_state(case)
    try:
        read_everything(case)
        _play_on(case)
        if thoroughly:
            _try_everything(fresh)
    except FileError:
        raise
    # Whatever goes wrong here would otherwise go wrong at the table.
    except Exception as error:
        raise FileError(f"a sheet makes no sense under {world.ruleset.name}") from error


def _check_state(case: Case[Any]) -> None:
    """The engine's invariants, and what the database's columns can hold."""
    state = case.injuries
    located: list[Any] = [*case.injuries_on_sheet, *state.conditions]
    require(len(located) + len(state.dues) <= MOST_ITEMS, "a sheet holds too much")
    try:
        check_state(case)
    except RuleError as error:
        raise FileError(str(error)) from None
    for bruise in state.bruises:
        require(bruise.original >= 0 and abs(bruise.progress) <= HIGHEST_PROGRESS, "a bruise is out of range")
    for each in located:
        require(len(each.location or "") <= LONGEST_LOCATION, "a location's key is too long")
    for total in (state.bloodloss, state.fatigue):
        require(not total or len(total.level) <= LONGEST_LEVEL, "bloodloss or fatigue is not valid")
    healers = {each.healer for kind in (state.dues, state.conditions) for each in kind}
    require(all(each is None or 0 < each <= HIGHEST_CHARACTER for each in healers), "there is no such healer")


def _play_on(case: Case[Any]) -> None:
    """Let one of each kind of thing in the queue happen."""
    settling.tidy(case)
    for due in sorted({type(due.event): due for due in case.injuries.dues}.values(), key=place_in_queue):
        if due in case.injuries.dues:
            case.world.now = max(case.now, due.at)
            settling.run(case, due)
    _check_state(case)


def _try_everything(fresh: Callable[[], Case[Any]]) -> None:
    case = fresh()
    for action in case.ruleset.action_kinds.values():
        if action.offered(case):
            action.initial(case)
    rolls = {type(due.event): due for due in case.injuries.dues if isinstance(due.event, Roll)}
    for due, ruling in product(rolls.values(), Ruling):
        case = fresh()
        # Some rolls cannot be passed or failed.
        with suppress(RuleError):
            play.answer_roll(case, due, Answer(ruling=ruling))
            read_everything(case)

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
from injuries.rules import play
from injuries.rules.case import Case, World
from injuries.rules.errors import RuleError, quote
from injuries.rules.events import Roll
from injuries.rules.hit import MOST_WOUNDS
from injuries.rules.overview import overview, worst_first
from injuries.rules.profile import Profile
from injuries.rules.rolls import Answer, Ruling, place_in_queue
from injuries.rules.ruleset import Ruleset
from injuries.rules.state import Bloodloss, Fatigue, Injuries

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
    _check_state(case.injuries, world.ruleset)
    try:
        _show(case)
        _play_on(case)
        if thoroughly:
            _try_everything(fresh)
    except FileError:
        raise
    # Whatever goes wrong here would otherwise go wrong at the table.
    except Exception as error:
        raise FileError(f"a sheet makes no sense under {world.ruleset.name}") from error


def _check_state(state: Injuries[Any, Any, Any], ruleset: Ruleset[Any]) -> None:
    injuries: list[Any] = [*state.wounds, *state.bruises]
    numbers = [each.number for each in (*injuries, *state.conditions, *state.dues)]
    require(len(numbers) <= MOST_ITEMS, "a sheet holds too much")
    require(len(set(numbers)) == len(numbers), "two things on a sheet have the same number")
    in_range = state.counter >= 0 and all(0 < number <= state.counter for number in numbers)
    require(in_range, "a number on a sheet is beyond its counter")
    for injury in injuries:
        if injury.level not in ruleset.levels:
            raise FileError(f"{ruleset.name} has no level {quote(injury.level)}")
        require(injury.points > 0, "an injury has no points")
    for bruise in state.bruises:
        require(bruise.original >= 0 and abs(bruise.progress) <= HIGHEST_PROGRESS, "a bruise is out of range")
    bruised = {bruise.location or "" for bruise in state.bruises}
    require(len(bruised) == len(state.bruises), "a location has two bruises")
    for condition in state.conditions:
        if condition.kind not in ruleset.condition_kinds:
            raise FileError(f"{ruleset.name} has no condition {quote(condition.kind)}")
    for each in (*injuries, *state.conditions):
        require(len(each.location or "") <= LONGEST_LOCATION, "a location's key is too long")
    totals: list[Bloodloss | Fatigue | None] = [state.bloodloss, state.fatigue]
    for total in filter(None, totals):
        require(total.points >= 0 and len(total.level) <= LONGEST_LEVEL, "bloodloss or fatigue is not valid")
    require(not state.fatigue or state.fatigue.lost >= 0, "fatigue is negative")
    subjects = {each.wound for each in state.conditions} | {due.event.subject for due in state.dues}
    require(subjects <= {None, *(each.number for each in injuries)}, "there is no such wound")
    healers = {each.healer for kind in (state.dues, state.conditions) for each in kind}
    require(all(each is None or 0 < each <= HIGHEST_CHARACTER for each in healers), "there is no such healer")


def _show(case: Case[Any]) -> None:
    ruleset, state = case.ruleset, case.injuries
    overview(case)
    ruleset.chart(case)
    ruleset.stat_notes(case)
    ruleset.injury_total(case)
    for injury in worst_first(case):
        ruleset.name_injury(injury)
        ruleset.describe(case, injury)
    for condition in state.conditions:
        ruleset.explain(case, condition)
    for due in state.dues:
        due.event.danger(case)
        if isinstance(due.event, Roll):
            due.event.check(case)


def _play_on(case: Case[Any]) -> None:
    """Let one of each kind of thing in the queue happen."""
    play.tidy(case)
    for due in sorted({type(due.event): due for due in case.injuries.dues}.values(), key=place_in_queue):
        if due in case.injuries.dues:
            case.world.now = max(case.now, due.at)
            play.run(case, due)
    _check_state(case.injuries, case.ruleset)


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
            _show(case)

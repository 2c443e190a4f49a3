"""Passing time. Nothing that the GM has not been shown is rolled if it could kill a player character."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from campaign.actions.change import Change
from campaign.actions.write import writes
from campaign.inputs.base import invalid
from campaign.inputs.play import ClockInput
from campaign.models import Campaign, Character, Kind
from campaign.models.campaign import END_OF_TIME
from injuries import services
from injuries.rules import clock
from injuries.rules.case import Case
from injuries.rules.clock import Shown
from injuries.rules.duration import YEAR, spoken
from injuries.rules.healers import healers_of
from injuries.rules.overview import state_of
from injuries.rules.state import Due
from injuries.rules.summary import State
from injuries.services import due_by, treated_by


class Cause(Struct):
    """Why a clock step halted. It holds characters' numbers, so it is never sent to anyone."""

    character: int
    state: State
    due: int | None
    dangerous: bool

    def stands(self, cases: Mapping[Character, Case[Any]]) -> bool:
        """Whether the cause of the halt still applies."""
        case = next((case for each, case in cases.items() if each.number == self.character), None)
        if case is None:
            return False
        if self.due is None:
            return state_of(case) >= self.state and case.dead == (self.state is State.DEAD)
        waiting = [due for due, _ in clock.perils(case)] if self.dangerous else clock.due_now(case)
        return any(due.number == self.due for due in waiting)


class ClockStep(Struct, omit_defaults=True):
    """The result of passing time."""

    clock: int
    halted: str | None
    """Why it ended early."""
    remaining: int
    """The seconds that did not pass."""
    cause: Cause | None = None


def clock_as_shown(campaign: Campaign, cases: Mapping[Character, Case[Any]]) -> object:
    """What a page shows before time passes: the clock, and what is due already for those in play."""
    due = {each.number: [due.number for due in clock.due_now(case)] for each, case in cases.items()}
    return campaign.clock, sorted(item for item in due.items() if item[1])


@writes(Kind.CLOCK)
def pass_time(change: Change) -> ClockStep:
    change.viewer.require_gm("pass time")
    values = change.read(ClockInput)
    if "seconds" not in values and not values["until_news"]:
        raise invalid('Say how long, as in "3d 4h".', "seconds")
    require_fresh_page(change, "so no time was passed")
    return advance(
        change,
        values.get("seconds"),
        halt=values.get("halt"),
        shown=dangers_shown(change),
        until_news=values["until_news"],
    )


def require_fresh_page(change: Change, consequence: str) -> None:
    if change.seen:
        change.open(change.campaign.characters.active().filter(due_by(change.world.now)))
        change.require_seen(
            clock_as_shown(change.campaign, {each: change.case(each) for each in change.in_play()}),
            f"The clock or the open rolls have changed, {consequence}. Look again before you go on.",
        )


def advance(
    change: Change,
    seconds: int | None,
    *,
    halt: str | None = None,
    shown: Shown = Shown.NONE,
    until_news: bool = False,
    leave: Due[Any] | None = None,
) -> ClockStep:
    """Pass time. With no `seconds`, stop as soon as nothing more is due."""
    world = change.world
    start, end = world.now, world.now + (YEAR if seconds is None else seconds)
    require_time(end, "seconds")
    characters = _affected_by(change, end)
    if seconds is None and not any(case.injuries.dues for case in change.cases(characters)):
        raise invalid("Nothing is due to happen. Choose a length of time.", "until_news")
    stop = services.pass_time(
        patients=[each.patient_id for each in characters],
        seconds=end - start,
        within=change.unit,
        halt=clock.Halt(halt or change.campaign.halt),
        watched=[each.patient_id for each in characters if not each.npc],
        shown=shown,
        until_news=until_news,
        until_quiet=seconds is None,
        leave=leave,
    )
    change.announce(f"passed {spoken(world.now - start)}")
    halted, cause = explain_stop(change, stop) if stop else (None, None)
    if stop and halted and not change.form:
        halted = " ".join([halted, *_others_in_peril(change, stop)])
    return ClockStep(world.now, halted, end - world.now if seconds else 0, cause)


def _others_in_peril(change: Change, stop: clock.Stop) -> list[str]:
    """The next step goes ahead for them too. A page lists them itself, but a program has only the reply."""
    reasons = (
        f"{each.name} {danger.reason}."
        for each in change.in_play()
        if not each.npc and change.case(each) is not stop.case
        for _, danger in clock.perils(change.case(each))
        if danger.fatal
    )
    return list(dict.fromkeys(reasons))


def require_time(moment: int, field: str | None = None) -> None:
    if moment > END_OF_TIME:
        raise invalid(f"The clock stops at {spoken(END_OF_TIME)}.", field)


def dangers_shown(change: Change) -> Shown:
    """Which dangers the sender knows of: a page lists all, and the API only what it halted for."""
    if change.seen:
        return Shown.ALL
    last = (
        change.campaign.entries.filter(number=change.entry.number - 1).values_list("reply", flat=True).first()
    )
    return Shown.HALTED if last and last.get("halted") else Shown.NONE


def _affected_by(change: Change, moment: int) -> list[Character]:
    """Everyone in play who is open already, has something due by then, or gives or gets treatment."""
    affected = due_by(moment) | treated_by()
    change.open(change.campaign.characters.active().filter(affected))
    change.open_numbered({number for case in change.cases(change.in_play()) for number in healers_of(case)})
    return change.in_play()


def explain_stop(change: Change, stop: clock.Stop) -> tuple[str, Cause | None]:
    for character in change.in_play():
        if (case := change.case(character)) is stop.case:
            due = stop.due
            cause = Cause(
                character.number,
                state_of(case),
                due.number if due else None,
                bool(due and due.event.warning(case)),
            )
            return f"{character.name} {stop.reason}.", cause
    return f"{stop.reason}.", None

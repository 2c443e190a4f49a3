from typing import Any

from campaign.actions.change import Change
from campaign.actions.write import writes
from campaign.inputs.base import invalid
from campaign.inputs.play import ClockInput
from campaign.models import Audience, Character, Kind
from injuries.rules import clock
from injuries.rules.duration import YEAR, spoken
from injuries.rules.state import Due
from injuries.services import due_by

END_OF_TIME = 1_000_000 * YEAR


@writes(Kind.CLOCK)
def pass_time(change: Change) -> None:
    """Replies with `clock`, `halted` (a reason or None) and `remaining`, the seconds that a halt left."""
    change.viewer.require_gm("pass time")
    values = change.read(ClockInput)
    if "seconds" not in values and not values["until_news"]:
        raise invalid('Say how long, as in "3d 4h".', "seconds")
    advance(change, values.get("seconds"), halt=values.get("halt"), until_news=values["until_news"])


def advance(
    change: Change,
    seconds: int | None,
    *,
    halt: str | None = None,
    until_news: bool = False,
    leave: Due[Any] | None = None,
) -> None:
    """With no seconds, go no further than there is anything to wait for."""
    world = change.world
    start, end = world.now, world.now + (YEAR if seconds is None else seconds)
    if end > END_OF_TIME:
        raise invalid(f"The clock stops at {spoken(END_OF_TIME)}.", "seconds")
    characters = affected_by(change, end)
    if seconds is None and not characters:
        raise invalid("Nothing is due to happen. Choose a length of time.", "until_news")
    stop = clock.pass_time(
        world,
        change.cases(characters),
        end - start,
        halt=clock.Halt(halt or change.campaign.halt),
        watched=change.cases(each for each in characters if not each.npc),
        until_news=until_news,
        until_quiet=seconds is None,
        leave=leave,
    )
    halted = None
    if stop:
        name = next((f"{each.name} " for each in characters if change.case(each) is stop.case), "")
        halted = f"{name}{stop.reason}."
    change.entry.audience = Audience.TABLE
    change.entry.text = f"passed {spoken(world.now - start)}"
    remaining = end - world.now if seconds else 0
    change.entry.reply = {"clock": world.now, "halted": halted, "remaining": remaining}


def affected_by(change: Change, moment: int) -> list[Character]:
    """Everyone in play who is open already or has something due by then, in the queue's order."""
    change.open(change.campaign.characters.active().filter(due_by(moment, patient="patient")))
    return sorted(
        (each for each in change.characters.values() if each.is_active), key=lambda each: each.number
    )

"""The fight under way, as one viewer may know it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from campaign.access import Viewer
from campaign.models import Campaign, Character
from campaign.models.snapshots import Fight
from campaign.roster import open_cases
from injuries.rules.case import Case
from injuries.rules.turns import needs_turn


class NextUp(NamedTuple):
    number: int
    new_round: bool


@dataclass(frozen=True)
class TurnOrder:
    """During the turn of a hidden character, the viewer is shown the next turn that they can see."""

    round: int
    clock: int
    order: list[Character]
    turn: Character | None
    """None when nobody whom the viewer can see is left to take one."""


def up_after(fight: Fight, cases: Mapping[int, Case[Any]], *, new_round: bool = False) -> NextUp | None:
    """The fighter who has the next turn, or with `new_round` the first turn of a round."""
    living = [number for number in fight.order if number in cases and not cases[number].dead]
    ready = [number for number in living if needs_turn(cases[number])]
    later = () if new_round else fight.order[fight.order.index(fight.turn) + 1 :]
    if this_round := [number for number in later if number in ready]:
        return NextUp(this_round[0], new_round=False)
    # With everyone out cold, the rounds still go by.
    return NextUp((ready or living)[0], new_round=True) if living else None


def turn_order(
    campaign: Campaign, visible: Iterable[Character], cases: Mapping[Character, Case[Any]] | None = None
) -> TurnOrder | None:
    """`visible` are the characters in play from `viewer.characters()`. The rest leave no gap.

    Give their cases if they are open already.
    """
    if not (fight := campaign.current_fight):
        return None
    by_number = {character.number: character for character in visible}
    order = [by_number[number] for number in fight.order if number in by_number]
    if fight.turn in by_number:
        return TurnOrder(fight.round, campaign.clock, order, by_number[fight.turn])
    cases = cases or open_cases(campaign, order)
    following = up_after(fight, {each.number: cases[each] for each in order})
    if following is None:
        return TurnOrder(fight.round, campaign.clock, order, None)
    number, ahead = following
    return TurnOrder(fight.round + ahead, campaign.clock + ahead, order, by_number[number])


def present_turn_order(viewer: Viewer) -> TurnOrder | None:
    return turn_order(viewer.campaign, viewer.characters().active().only("number", "public_id", "patient_id"))

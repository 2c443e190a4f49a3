"""The fight under way, as one viewer may know it."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign.models import Character
from campaign.models.snapshots import Fight


@dataclass(frozen=True)
class TurnOrder:
    round: int
    order: list[Character]
    turn: Character | None
    """None when it is the GM's turn, for somebody whom the viewer cannot see."""


def turn_order(fight: Fight | None, visible: Iterable[Character]) -> TurnOrder | None:
    """`visible` are the characters in play from `viewer.characters()`. The rest leave no gap."""
    if fight is None:
        return None
    by_number = {character.number: character for character in visible}
    order = [by_number[number] for number in fight.order if number in by_number]
    return TurnOrder(fight.round, order, by_number.get(fight.turn))

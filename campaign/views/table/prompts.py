"""What a player is told of the turn, and what the table is waiting for from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from campaign.access import Viewer
from campaign.models import Character
from campaign.turn_order import TurnOrder, group_name, next_up
from injuries.rules.case import Case


@dataclass(frozen=True)
class Prompt:
    """What templates/table/_prompt.html draws."""

    fight: TurnOrder | None
    acting: Character | None
    """The player's own character, if they are up."""
    next: str
    is_next: bool
    owes_roll: bool
    rolls_elsewhere: bool = False
    """What they owe is not on this page, so the banner leads to the board."""

    @property
    def title(self) -> str:
        if self.acting:
            return "Your turn: roll first" if self.owes_roll else "Your turn"
        return "You owe a roll" if self.owes_roll else ""

    @property
    def reasons(self) -> list[str]:
        """The phone buzzes when one of these is new."""
        turn = [f"{self.acting.public_id}-{self.fight.round}"] if self.fight and self.acting else []
        return [*turn, "roll"] if self.owes_roll else turn


def prompt_for(
    viewer: Viewer,
    fight: TurnOrder | None,
    *,
    owes_roll: bool,
    rolls_elsewhere: bool = False,
    cases: Mapping[Character, Case[Any]],
) -> Prompt | None:
    """None for a GM, and when there is nothing to say. `cases` are those that are open already."""
    if viewer.is_gm or not (fight or owes_roll or rolls_elsewhere):
        return None
    up, following = (fight.up, next_up(viewer.campaign, fight, cases)) if fight else ([], [])
    return Prompt(
        fight,
        acting=next(filter(viewer.owns, up), None),
        next=group_name(following) if following else "",
        is_next=any(map(viewer.owns, following)),
        owes_roll=owes_roll or rolls_elsewhere,
        rolls_elsewhere=rolls_elsewhere and not owes_roll,
    )


def owes_roll_elsewhere(viewer: Viewer, shown: Character, cases: Mapping[Character, Case[Any]]) -> bool:
    """Whether a player owes a roll for a character of theirs besides this one. `cases` include theirs."""
    theirs = (each for each in cases if each != shown and viewer.owns(each))
    return not viewer.is_gm and any(viewer.to_answer(each, cases[each]) for each in theirs)
